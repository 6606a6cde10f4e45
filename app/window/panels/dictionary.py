"""Definitions for the main window, which must not wait while their file is read."""

from functools import partial

from PySide6.QtCore import QTimer

from guessagain.app.window.controller import Controller
from guessagain.solver.words.definitions import define

_LOAD_AFTER_MILLISECONDS = 150
"""The word itself comes first."""


class Dictionary:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._loaded: dict[int, bool] = {}
        """By word length. False while the file is being read."""

    def look_up(self, word: str) -> str:
        """Empty if there is no definition, or none yet: then a redraw follows."""
        if not (word and self._controller.session.game.lexicon.english):
            return ""
        if len(word) not in self._loaded:
            self._loaded[len(word)] = False
            QTimer.singleShot(_LOAD_AFTER_MILLISECONDS, self._controller, partial(self._load, word))
        return (self._loaded[len(word)] and define(word)) or ""

    def _load(self, word: str) -> None:
        self._controller.file_queue.run(partial(define, word), partial(self._done, len(word)))

    def _done(self, length: int, _: object) -> None:
        self._loaded[length] = True
        self._controller.changed.emit()
