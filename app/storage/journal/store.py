"""Recording games, and reading them back."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict, replace
from datetime import date
from functools import lru_cache

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.journal import figures
from guessagain.app.storage.journal.database import transaction
from guessagain.app.storage.journal.entry import DamagedGame, Entry, Grades, PoorTurn, allowing
from guessagain.app.storage.journal.figures import Kind, Point, Streaks, Summary, Which
from guessagain.solver import GuessAgainError
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import ANY

_SAME_GAME = """SELECT * FROM games WHERE day = :day AND id != :id AND (
    (rows = :rows AND (game = :game OR 'any' IN (game, :game)))
    OR (daily AND :daily AND game = :game AND answer = :answer AND number <= :last))"""
_PUT = "REPLACE INTO games (number, {}) VALUES ((SELECT number FROM games WHERE id = :id), :{})"
_NEWEST_FIRST = "ORDER BY day DESC, number DESC LIMIT ?"
_RECENT_GAMES = 200
"""The worst turns come from this many games with mistakes: older ones may be outgrown."""


class Journal:
    """The player's finished games. Any thread or process may call; trouble raises `FileError`."""

    def __init__(self, warn: Warn) -> None:
        self.path = files.data_folder() / "journal.sqlite"
        self.warn = warn

    def record(self, entry: Entry) -> bool:
        """Add a game, or replace the one with its id. False if it is there under another id.

        Two games of one day are the same if they have the same rows, or if both are one daily
        puzzle and have the same answer. The first is kept, so deleting the second loses nothing.
        """
        return bool(self.merge([entry]))

    def merge(self, entries: Iterable[Entry]) -> int:
        """Add the games that are not here yet, all or none. Returns how many."""
        with self._open(write=True) as database:
            (last,) = database.execute("SELECT max(number) FROM games").fetchone()
            return sum(_put(database, entry, last) for entry in entries)

    def set_grades(self, entry: Entry, grades: Grades) -> None:
        """Keep a game's grades, unless it has been corrected or deleted since it was read."""
        with self._open(write=True) as database:
            database.execute(
                """UPDATE games
                SET graded = 1, skill = :skill, luck = :luck, solver = :solver, mistakes = :mistakes
                WHERE id = :id AND rows = :rows AND suggested = :suggested AND clues = :clues""",
                _columns(entry) | grades.columns(),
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

    def games(self) -> list[Entry | DamagedGame]:
        """Every game, oldest first."""
        return self._select("NOT INDEXED ORDER BY day, number")  # a damaged index could hide some

    def latest(self, kind: Kind, count: int) -> list[Entry | DamagedGame]:
        """Up to `count` games of one kind, newest first."""
        return self._select(f"WHERE {figures.matching(kind)} {_NEWEST_FIRST}", *kind, count)

    def ungraded(self, most: int | None = None) -> list[Entry]:
        """The games that wait to be graded, newest first."""
        return _readable(self._select(f"WHERE NOT graded {_NEWEST_FIRST}", most or -1))

    def worst_turns(
        self, mistake: Mistake | None = None, most: int = 50
    ) -> list[tuple[Entry, int]]:
        """Recent games and rows, from 0, with this mistake or any. The lowest skill comes first."""
        pattern = f"%{mistake or '_'}%"
        games = self._select(f"WHERE mistakes LIKE ? {_NEWEST_FIRST}", pattern, _RECENT_GAMES)
        found = [(entry, turn) for entry in _readable(games) for turn in entry.grades.poor_turns]
        found.sort(key=lambda pair: pair[1].skill)
        wanted = [(entry, turn.row) for entry, turn in found if mistake in (None, *turn.mistakes)]
        return wanted[:most]

    def kinds(self) -> list[Kind]:
        """The kinds of game that have been played."""
        with self._open() as database:
            return figures.kinds(database)

    def summary(self, which: Which = ()) -> Summary:
        with self._open() as database:
            return figures.summarise(database, which)

    def streaks(self, kind: Kind, today: date) -> Streaks | None:
        """Up to `today`, and the best ever. None if no game of this kind was a daily puzzle."""
        with self._open() as database:
            return figures.streaks(database, kind, today)

    def skills(self, kind: Kind, *, monthly: bool = False) -> list[Point]:
        """The skill of the latest graded games or months, oldest first."""
        with self._open() as database:
            return figures.skills(database, kind, monthly=monthly)

    def _select(self, clause: str, *values: object) -> list[Entry | DamagedGame]:
        with self._open() as database:
            return list(map(_game, database.execute(f"SELECT * FROM games {clause}", values)))

    def _open(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.path, self.warn, write=write)


def _put(database: sqlite3.Connection, entry: Entry, last: int | None) -> bool:
    """Only the games up to number `last` can be twins by their answer, so a backup loses none."""
    values = _columns(entry)
    twins = map(_game, database.execute(_SAME_GAME, values | {"last": last}).fetchall())
    if twin := next((each for each in twins if isinstance(each, Entry)), None):
        database.execute("DELETE FROM games WHERE id = :id", values)
        if twin.options.game == ANY and (entry.daily > twin.daily or entry.options.game != ANY):
            values = _columns(replace(twin, options=entry.options, daily=entry.daily, graded=False))
        else:
            return False
    database.execute(_PUT.format(", ".join(values), ", :".join(values)), values)
    return twin is None


def _columns(entry: Entry) -> dict[str, object]:
    return entry.columns() | {
        "id": entry.id,
        "day": entry.day.toordinal(),
        "options": _options_text(entry.options),
        "solved": entry.solved,
        **Kind.of(entry.options)._asdict(),
    }


def _readable(games: list[Entry | DamagedGame]) -> list[Entry]:
    return [game for game in games if isinstance(game, Entry)]


def _game(row: sqlite3.Row) -> Entry | DamagedGame:
    try:
        return _entry(row)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, GuessAgainError):
        return DamagedGame(row["number"], str(row["rows"]))


def _entry(row: sqlite3.Row) -> Entry:
    options, clues = _rules(row["options"], row["game"], row["allowed"], row["clues"])
    rows = tuple(Row.parse(text, options.length, spell=str) for text in row["rows"].split())
    boards = {len(each.colours) for each in rows}
    if " ".join(map(str, rows)) != row["rows"] or boards != {options.boards}:
        raise ValueError(row["rows"])
    poor_turns = tuple(PoorTurn.parse(text, len(rows)) for text in row["mistakes"].split())
    skill, luck, solver = (row[name] and int(row[name]) for name in ("skill", "luck", "solver"))
    return Entry(
        row["id"],
        date.fromordinal(row["day"]),
        rows,
        options,
        bool(row["daily"]),
        frozenset(row["suggested"].split()),
        clues,
        revealed=None if row["answer"] in (None, rows[-1].word) else str(row["answer"]),
        grades=Grades(skill, luck, solver, poor_turns),
        graded=bool(row["graded"]),
    )


@lru_cache(maxsize=64)  # thousands of games share a few sets, and checking a set takes a while
def _rules(options_text: str, game: str, allowed: int, clues_text: str) -> tuple[Options, Clues]:
    import msgspec

    options = msgspec.convert(json.loads(options_text) | {"game": game}, Options)
    options.check_rules(clues := Clues.parse(clues_text))
    return allowing(options, allowed), clues


@lru_cache(maxsize=64)
def _options_text(options: Options) -> str:
    return json.dumps(asdict(options))
