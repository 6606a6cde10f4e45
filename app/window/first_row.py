"""Typing the row that begins a game such as Sutom, which gives a first letter and a length."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from guessagain.app.model.moves import NewGame
from guessagain.app.model.session import Session
from guessagain.app.model.state import Draft
from guessagain.app.model.typed_word import BACKSPACE, ENTER
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.clues import OPEN_MARKS

_PAUSE_MILLISECONDS = 500
"""Longer than the time between two dots, so that the lengths on the way begin no games."""


class FirstRow(QObject):
    """It takes `M.......`, `m8`, or a word that was played already.

    The game begins on Enter or, but for a word, at a pause. A dot after that still adds a tile.
    """

    def __init__(self, parent: QObject, session: Session, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self._session, self._changed = session, changed
        self._text = self._begun = ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._begin_if_whole)

    @property
    def busy(self) -> bool:
        return self._pause.isActive()

    @property
    def tiles(self) -> str:
        """What was typed, for as long as the board should show that in place of a game."""
        return self._text if self._session.needs_first_letter or self._text != self._begun else ""

    def clear(self) -> None:
        self._pause.stop()
        self._text = self._begun = ""

    def takes(self, key: str) -> bool:
        """Act on the key, unless it is for the game. Raises MalformedError for a wrong row."""
        options, is_gap = self._session.options, key in OPEN_MARKS
        goes_on = key in (ENTER, BACKSPACE) or (is_gap and self._text.endswith(key))
        if not (self._session.needs_first_letter or (self._text and goes_on)):
            self.clear()
            return False
        if key == ENTER:
            self._begin()
            self.clear()
            return True
        if key == BACKSPACE:
            self._text = self._text[:-1]
        elif key.isalpha() or (self._text and (is_gap or key.isdecimal())):
            self._text = options.spell(self._text + key)[: max(options.rules.lengths) + 1]
        if not self._text.isalpha():
            self._pause.start()
        return True

    def _begin_if_whole(self) -> None:
        with suppress(GuessAgainError):  # the player may still be counting
            self._begin()
        self._changed()

    def _begin(self) -> None:
        self._pause.stop()
        text, options = self._text, self._session.options
        if text and text == self._begun:
            return
        if text[1:].isalpha():
            move = NewGame.from_first_row(f"{text[0]}{len(text)}", options)
            move = replace(move, state=replace(move.state, draft=Draft(text, own=True)))
        else:
            move = NewGame.from_first_row(text, options)
        self._session.play(move)
        self._begun = text
