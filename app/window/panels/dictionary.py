"""Definitions for the main window, which must not wait while their file is read."""

from functools import partial

from guessagain.app.window.controller import Controller
from guessagain.solver.words.definitions import define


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
            self._controller.errands.run(partial(define, word), partial(self._done, len(word)))
        return (self._loaded[len(word)] and define(word)) or ""

    def _done(self, length: int, _: object) -> None:
        self._loaded[length] = True
        self._controller.changed.emit()
