"""The file of unfinished games. Each window saves one game there, and leaves the others alone."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.app.storage.settings import name_the_daily_game
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import HIDDEN
from guessagain.solver.rules.game import Row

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
    clues: Clues = NO_CLUES
    suggested: tuple[str, ...] = ()
    hints_only: bool = False
    doubts: tuple[tuple[int, int, int | None], ...] = ()
    window: str = ""
    """The window that saved it."""

    def __post_init__(self) -> None:
        if not 0 <= self.waiting <= len(self.rows):
            raise ValueError(self.waiting)
        self.options.check_rules(self.clues)
        for text in (*self.rows, *filter(None, [self.draft])):
            self.parse(text)

    def parse(self, text: str) -> Row:
        row = Row.parse(text, self.options.length)
        if len(row.colours) != self.options.boards or (
            HIDDEN in text and not self.options.sequence
        ):
            raise ValueError(text)
        return row


@dataclass(frozen=True)
class _Games:
    games: tuple[SavedGame, ...] = ()
    """The latest first."""


def _as_list(content: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held one game, which was empty after a win."""
    game = {"id": f"game-{content.get('day')}", **content}
    return {"games": [game] if content.get("rows") or content.get("draft") else []}


def _with_suggested_words(content: dict[str, Any]) -> dict[str, Any]:
    """Version 2 said only whether all of a game's words were our suggestions."""
    for game in content.get("games", ()):
        if game.pop("followed", False):
            game["suggested"] = [row.partition(":")[0] for row in game.get("rows", ())]
    return content


def _with_named_games(content: dict[str, Any]) -> dict[str, Any]:
    """Version 3 had no named games."""
    for game in content.get("games", ()):
        name_the_daily_game(game.get("options", {}))
    return content


class Autosave:
    """One window's view of the saved games. A window holds a lock for as long as it is open."""

    def __init__(self, warn: Warn) -> None:
        migrations = [_as_list, _with_suggested_words, _with_named_games]
        self._document = Document(files.data_folder() / "game.json", _Games, warn, migrations)
        self._window = os.urandom(8).hex()
        self._own_lock: BaseFileLock | None = None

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
            self._own_lock = self._own_lock or self._lock(self._window)
            mine = [replace(game, window=self._window)] if game else []
            return _Games((*mine, *filter(stays, old.games)))

        self._document.update(change)

    def close(self) -> None:
        """Leave this window's game for the next one to take over."""
        if self._own_lock:
            _discard(self._own_lock)
            self._own_lock = None

    def _is_open(self, window: str) -> bool:
        if not (window.isalnum() and self._lock_path(window).exists()):
            return False
        if lock := self._lock(window):  # left by a window that was killed
            _discard(lock)
        return lock is None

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


def _discard(lock: "BaseFileLock") -> None:
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()
