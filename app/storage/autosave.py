"""Unfinished games. Each window has a place of its own in the file, and writes only that."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify
from guessagain.solver.rules.colours import parse_colours
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import parse_word

if TYPE_CHECKING:
    from filelock import BaseFileLock

_KEPT_FOR = timedelta(days=7)
"""Once another game is saved, a game that is older than this is given up."""


@dataclass(frozen=True)
class SavedGame:
    """Rows are spelt as on the command line: `house:goeeg`."""

    id: str
    day: date
    options: Options = field(default_factory=Options)
    rows: tuple[str, ...] = ()
    draft: str | None = None
    """The row not yet submitted, if the player touched it."""
    waiting: int = 0
    followed: bool = False
    hints_only: bool = False
    doubts: tuple[tuple[int, int, int | None], ...] = ()
    window: str = ""
    """The window that saved it."""

    def __post_init__(self) -> None:
        if not 0 <= self.waiting <= len(self.rows):
            raise ValueError(self.waiting)
        for text in (*self.rows, *filter(None, [self.draft])):
            self.parse(text)

    def parse(self, text: str) -> Row:
        word, _, boards = text.partition(":")
        length = self.options.length
        colours = tuple(each and parse_colours(each, length) for each in boards.split(","))
        if len(colours) != self.options.boards:
            raise ValueError(text)
        return Row(parse_word(word, length), colours)


@dataclass(frozen=True)
class _Games:
    games: tuple[SavedGame, ...] = ()
    """The latest first."""


def _as_list(content: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held one game, which was empty after a win."""
    game = {"id": f"game-{content.get('day')}", **content}
    return {"games": [game] if content.get("rows") or content.get("draft") else []}


class Autosave:
    """One window's view of the saved games. A window holds a lock for as long as it is open."""

    def __init__(self, notify: Notify) -> None:
        self._document = Document(files.data_folder() / "game.json", _Games, notify, [_as_list])
        self._window = os.urandom(8).hex()
        self._presence: BaseFileLock | None = None

    def games(self) -> tuple[SavedGame, ...]:
        """Every window's unfinished game, the latest first."""
        return self._document.load().games

    def save(self, game: SavedGame | None) -> None:
        """Replace this window's game. Raises FileError.

        A game that was resumed from a closed window leaves its old place. One that an open window
        is playing too stays there as well.
        """

        def stays(other: SavedGame) -> bool:
            if other.window == self._window:
                return False
            spent = game and (other.id == game.id or date.today() - other.day > _KEPT_FOR)
            return not spent or self._is_open(other.window)

        def change(old: _Games) -> _Games:
            self._show_presence()
            mine = [replace(game, window=self._window)] if game else []
            return _Games((*mine, *filter(stays, old.games)))

        self._document.update(change)

    def close(self) -> None:
        """Leave this window's game for the next one to take over."""
        if self._presence:
            self._presence.release()
            self._presence = None
            with suppress(OSError):
                self._lock_path(self._window).unlink()

    def _show_presence(self) -> None:
        if self._presence is None:
            self._presence = self._lock(self._window)

    def _is_open(self, window: str) -> bool:
        path = self._lock_path(window)
        if not (window.isalnum() and path.exists()):
            return False
        if (lock := self._lock(window)) is None:
            return True
        lock.release()
        with suppress(OSError):  # left by a window that was killed
            path.unlink()
        return False

    def _lock(self, window: str) -> "BaseFileLock | None":
        import filelock  # late: it takes a tenth of a second

        lock = filelock.FileLock(self._lock_path(window), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except OSError:
            return None
        return lock

    def _lock_path(self, window: str) -> Path:
        return self._document.path.with_name(f".window-{window}.lock")
