"""The journal's figures. SQLite counts them from indexes, so no game has to be loaded."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple, Self, TypeAlias

import numpy as np

from guessagain.app.options import Options
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.named_games import ANY, find_game

CHART_POINTS = 60
_MOST_GUESSES = 100


class Kind(NamedTuple):
    """Each kind of game has figures and a streak of its own."""

    game: str = ANY
    boards: int = 1
    length: int = 5
    """0 in a game whose length changes daily."""

    @classmethod
    def of(cls, options: Options) -> Self:
        varies = len(find_game(options.game).lengths) > 1
        return cls(options.game, options.boards, 0 if varies else options.length)


Which: TypeAlias = tuple[object, ...]
"""The first fields of a `Kind`: none for every game, or only a game's name."""


def matching(which: Which) -> str:
    return " AND ".join(f"{name} = ?" for name in Kind._fields[: len(which)]) or "1"


class Point(NamedTuple):
    """The skill of a game, or the mean skill of the month that starts on `day`."""

    day: date
    skill: float


class Streaks(NamedTuple):
    """Daily puzzles won on days running."""

    current: int
    best: int


class Comparison(NamedTuple):
    """Mean guesses over the games that the solver has played too."""

    games: int
    player: float
    solver: float


@dataclass(frozen=True)
class Summary:
    """The figures for the games of one kind, or for all."""

    games: int
    followed: int
    """Games in which every word was our suggestion."""
    spread: Counter[int]
    """Games won, by their number of guesses."""
    guesses: float | None
    """The mean over every game."""
    comparison: Comparison | None
    skill: float | None
    mistakes: Counter[Mistake]
    """How often the player made each."""

    @property
    def won(self) -> int:
        return self.spread.total()


def summarise(database: Connection, which: Which) -> Summary:
    groups = database.execute(
        # An unsolved game would have taken at least one guess more.
        f"""SELECT guesses, won, count(*) AS games, total(followed) AS followed,
            count(skill) AS skills, total(skill) AS skill,
            count(solver) AS solvers, total(solver) AS solver,
            total(guesses + NOT solved) AS taken,
            ifnull(count(solver) * (guesses + NOT solved), 0) AS player,
            ifnull(group_concat(mistakes, ' '), '') AS mistakes
        FROM games WHERE {matching(which)} GROUP BY game, boards, length, guesses, solved, won""",
        which,
    ).fetchall()

    def total(column: str) -> int:
        return int(sum(group[column] for group in groups))

    def mean(column: str) -> float | None:
        return total(column) / count if (count := total(f"{column}s")) else None

    spread: Counter[int] = Counter()
    for group in groups:
        if group["won"] and group["guesses"] in range(_MOST_GUESSES):  # unless it is damaged
            spread[group["guesses"]] += group["games"]
    compared, solver = total("solvers"), mean("solver")
    mistakes = "".join(group["mistakes"] for group in groups)
    return Summary(
        total("games"),
        total("followed"),
        spread,
        total("taken") / total("games") if groups else None,
        Comparison(compared, total("player") / compared, solver) if solver else None,
        mean("skill"),
        +Counter({mistake: mistakes.count(mistake) for mistake in Mistake}),
    )


def kinds(database: Connection) -> list[Kind]:
    rows = database.execute("SELECT DISTINCT game, boards, length FROM games ORDER BY 1, 2, 3")
    return [Kind(*row) for row in rows]


def streaks(database: Connection, kind: Kind, today: date) -> Streaks | None:
    """A day's first daily game decides it. An unplayed today doesn't end the current streak."""
    # Python reads one string of all the days several times faster than a row for each.
    latest, won = database.execute(
        f"""SELECT max(day), group_concat(CASE WHEN won THEN day END) FROM (
            SELECT day, won, min(number) FROM games
            WHERE daily AND {matching(kind)} AND day <= ? GROUP BY day)""",
        (*kind, today.toordinal()),
    ).fetchone()
    if not won:
        return Streaks(0, 0) if latest else None
    days = np.sort(np.fromstring(won, np.int64, sep=","))
    # A day minus its index in the array is the same for all the days of one unbroken run.
    _, runs = np.unique(days - np.arange(len(days)), return_counts=True)
    alive = days[-1] == latest >= today.toordinal() - 1
    return Streaks(int(runs[-1]) if alive else 0, int(runs.max()))


def skills(database: Connection, kind: Kind, *, monthly: bool) -> list[Point]:
    """The latest graded games, or months with one, oldest first."""
    groups: dict[tuple[date, int], list[int]] = {}
    for ordinal, number, skill in database.execute(
        f"""SELECT day, number, skill FROM games WHERE {matching(kind)} AND skill IS NOT NULL
        ORDER BY day DESC, number DESC""",
        kind,
    ):
        day = date.fromordinal(ordinal)
        group = (day.replace(day=1), 0) if monthly else (day, number)
        if group not in groups and len(groups) == CHART_POINTS:
            break
        groups.setdefault(group, []).append(skill)
    return [Point(day, sum(each) / len(each)) for (day, _), each in reversed(groups.items())]
