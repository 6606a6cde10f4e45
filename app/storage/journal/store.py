"""Recording games, and reading them back."""

import json
import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.journal import figures
from guessagain.app.storage.journal.database import transaction
from guessagain.app.storage.journal.entry import DamagedGame, Entry, Marks
from guessagain.app.storage.journal.figures import Kind, Point, Streaks, Summary
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.game import Row

if TYPE_CHECKING:
    import sqlite3

_SAME_GAME = """SELECT number FROM games WHERE day = :day AND id != :id
    AND (rows = :rows OR (daily AND :daily AND answer = :answer))"""
_PUT = """REPLACE INTO games VALUES (
    (SELECT number FROM games WHERE id = :id), :id, :day, :rows, :options, :daily, :followed,
    :answer, :graded, :skill, :luck, :solver, :boards, :length, :guesses, :solved, :won)"""


class Journal:
    """Any thread or process may use it at any time. Every method raises `FileError` on trouble."""

    def __init__(self, notify: Notify) -> None:
        self.path = files.data_folder() / "journal.sqlite"
        self.notify = notify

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
            return sum(_put(database, entry) for entry in entries)

    def mark(self, entry: Entry, marks: Marks) -> None:
        """Keep a game's marks, unless it has been corrected or deleted since it was read."""
        with self._open(write=True) as database:
            database.execute(
                """UPDATE games SET graded = 1, skill = ?, luck = ?, solver = ?
                WHERE id = ? AND rows = ?""",
                (*marks, entry.id, entry.spelt),
            )

    def delete(self, *ids: str) -> None:
        """Forget games. An unknown id is no error."""
        with self._open(write=True) as database:
            database.executemany("DELETE FROM games WHERE id = ?", zip(ids))

    def delete_damaged(self, games: Iterable[DamagedGame]) -> None:
        with self._open(write=True) as database:
            database.execute("REINDEX")  # SQLite won't delete a row that its indexes contradict
            numbers = [(game.number,) for game in games]
            database.executemany("DELETE FROM games WHERE number = ?", numbers)

    def was_set_aside(self) -> bool:
        """Whether a damaged journal lies beside this one, which may therefore lack games."""
        return any(self.path.parent.glob(f"{self.path.name}.damaged-*"))

    def entries(self) -> list[Entry]:
        """Every game that can be read, oldest first."""
        return [game for game in self.games() if isinstance(game, Entry)]

    def games(self) -> list[Entry | DamagedGame]:
        """Every game, oldest first."""
        return self._select("NOT INDEXED ORDER BY day, number")  # a damaged index could hide some

    def latest(self, kind: Kind, count: int) -> list[Entry | DamagedGame]:
        """Up to `count` games of one kind, newest first."""
        clause = "WHERE boards = ? AND length = ? ORDER BY day DESC, number DESC LIMIT ?"
        return self._select(clause, *kind, count)

    def ungraded(self, most: int | None = None) -> list[Entry]:
        """The games that have no marks yet, newest first."""
        games = self._select("WHERE NOT graded ORDER BY day DESC, number DESC LIMIT ?", most or -1)
        return [game for game in games if isinstance(game, Entry)]

    def kinds(self) -> list[Kind]:
        """The kinds of game that have been played."""
        with self._open() as database:
            return figures.kinds(database)

    def summary(self, kind: Kind | None = None) -> Summary:
        """The figures for one kind of game, or for all."""
        with self._open() as database:
            return figures.summarise(database, kind)

    def streaks(self, today: date) -> Streaks:
        """The daily puzzles won on days running: up to `today`, and the most ever."""
        with self._open() as database:
            return figures.streaks(database, today)

    def skills(self, kind: Kind, *, monthly: bool = False) -> list[Point]:
        """The skill of the latest graded games or months, oldest first."""
        with self._open() as database:
            return (figures.skill_by_month if monthly else figures.skill_by_game)(database, kind)

    def _select(self, clause: str, *values: object) -> list[Entry | DamagedGame]:
        with self._open() as database:
            return list(map(_game, database.execute(f"SELECT * FROM games {clause}", values)))

    def _open(self, *, write: bool = False) -> AbstractContextManager["sqlite3.Connection"]:
        return transaction(self.path, self.notify, write=write)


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
        "day": entry.day.toordinal(),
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
        "solved": entry.solved,
        "won": entry.won,
    }


def _game(row: "sqlite3.Row") -> Entry | DamagedGame:
    try:
        return _entry(row)
    except (ValueError, TypeError, LookupError, OverflowError, GuessAgainError):
        return DamagedGame(row["number"], str(row["rows"]))


def _entry(row: "sqlite3.Row") -> Entry:
    options = _options(row["options"])
    word, colours = rf"[^\W\d_]{{{options.length}}}", f"([geo]{{{options.length}}})?"
    if not re.fullmatch(f"({word}:{','.join([colours] * options.boards)}( |$))+", row["rows"]):
        raise ValueError(row["rows"])
    pairs = (text.split(":") for text in row["rows"].split())
    rows = tuple(Row(word, tuple(colours.split(","))) for word, colours in pairs)
    return Entry(
        row["id"],
        date.fromordinal(row["day"]),
        rows,
        options,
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
