"""Recording games, and reading them back."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.journal.database import transaction
from guessagain.app.storage.journal.entry import Entry, Marks
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.game import Row

if TYPE_CHECKING:
    import sqlite3

_SAME_GAME = """SELECT number FROM games WHERE day = :day AND id != :id
    AND (rows = :rows OR (daily AND :daily AND answer = :answer))"""
_PUT = """REPLACE INTO games VALUES (
    (SELECT number FROM games WHERE id = :id), :id, :day, :rows, :options, :daily, :followed,
    :answer, :graded, :skill, :luck, :solver, :boards, :length, :guesses, :won)"""


class Journal:
    """Any thread or process may use it at any time. Every method raises `FileError` on trouble."""

    def __init__(self, notify: Notify) -> None:
        self.path = files.data_folder() / "journal.sqlite"
        self._notify = notify

    def record(self, entry: Entry) -> bool:
        """Add a game, or replace the one with its id. False if it is there under another id.

        Two games of one day are the same if they have the same rows, or if both are the daily
        puzzle and have the same answer. The first is kept, so deleting the second loses nothing.
        """
        with self._open(write=True) as database:
            return _put(database, entry)

    def merge(self, entries: Iterable[Entry]) -> int:
        """Add the games that are not here yet, all or none. Returns how many."""
        with self._open(write=True) as database:
            known = {row["id"] for row in database.execute("SELECT id FROM games")}
            return sum(_put(database, entry) for entry in entries if entry.id not in known)

    def delete(self, id: str) -> None:
        """Forget a game. An unknown id is no error."""
        with self._open(write=True) as database:
            database.execute("DELETE FROM games WHERE id = ?", (id,))

    def entries(self) -> list[Entry]:
        """Every game, oldest first."""
        return self._select("ORDER BY day, number")

    def _select(self, clause: str, *values: object) -> list[Entry]:
        with self._open() as database:
            rows = database.execute(f"SELECT * FROM games {clause}", values).fetchall()
        try:
            return list(map(_entry, rows))
        except (ValueError, TypeError, GuessAgainError) as error:
            raise files.FileError(f"{self.path} has a game that can't be read: {error}") from None

    def _open(self, *, write: bool = False) -> AbstractContextManager["sqlite3.Connection"]:
        return transaction(self.path, self._notify, write=write)


def _put(database: "sqlite3.Connection", entry: Entry) -> bool:
    values = _columns(entry)
    if twin := database.execute(_SAME_GAME, values).fetchone():
        database.execute("DELETE FROM games WHERE id = :id", values)
        database.execute(
            "UPDATE games SET daily = daily OR ? WHERE number = ?", (entry.daily, twin["number"])
        )
    else:
        database.execute(_PUT, values)
    return twin is None


def _columns(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "day": entry.day.isoformat(),
        "rows": entry.spelt,
        "options": _options_text(entry.options),
        "daily": entry.daily,
        "followed": entry.followed,
        "answer": entry.answer,
        "graded": entry.marks is not None,
        **(entry.marks or Marks())._asdict(),
        "boards": entry.options.boards,
        "length": entry.options.length,
        "guesses": len(entry.rows),
        "won": entry.won,
    }


def _entry(row: "sqlite3.Row") -> Entry:
    pairs = (text.split(":") for text in row["rows"].split())
    rows = tuple(Row(word, tuple(colours.split(","))) for word, colours in pairs)
    return Entry(
        row["id"],
        date.fromisoformat(row["day"]),
        rows,
        _options(row["options"]),
        daily=bool(row["daily"]),
        followed=bool(row["followed"]),
        revealed=None if row["answer"] == rows[-1].word else row["answer"],
        marks=Marks(row["skill"], row["luck"], row["solver"]) if row["graded"] else None,
    )


# Thousands of games share a few sets of options, and checking a set takes a while.
@lru_cache(maxsize=64)
def _options(text: str) -> Options:
    import msgspec

    return msgspec.convert(json.loads(text), Options)


@lru_cache(maxsize=64)
def _options_text(options: Options) -> str:
    return json.dumps(asdict(options))
