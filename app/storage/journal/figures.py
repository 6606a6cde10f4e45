"""The journal's figures. SQLite counts them from indexes, so no game has to be loaded."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np

from guessagain.solver.coach.mistakes import Mistake

CHART_POINTS = 60
_MOST_GUESSES = 100


class Kind(NamedTuple):
    """A number of boards and a word length. Each kind of game has figures of its own."""

    boards: int = 1
    length: int = 5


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
    comparison: Comparison | None
    skill: float | None
    luck: float | None
    mistakes: Counter[Mistake]
    """How often the player made each."""

    @property
    def won(self) -> int:
        return self.spread.total()


def summarise(database: Connection, kind: Kind | None) -> Summary:
    groups = database.execute(
        # An unsolved game would have taken at least one guess more.
        f"""SELECT guesses, won, count(*) AS games, total(followed) AS followed,
            count(skill) AS skills, total(skill) AS skill,
            count(luck) AS lucks, total(luck) AS luck,
            count(solver) AS solvers, total(solver) AS solver,
            ifnull(count(solver) * (guesses + NOT solved), 0) AS player,
            ifnull(group_concat(mistakes, ' '), '') AS mistakes
        FROM games {"WHERE boards = ? AND length = ?" if kind else ""}
        GROUP BY boards, length, guesses, solved, won""",
        kind or (),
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
        Comparison(compared, total("player") / compared, solver) if solver else None,
        mean("skill"),
        mean("luck"),
        +Counter({mistake: mistakes.count(mistake) for mistake in Mistake}),
    )


def kinds(database: Connection) -> list[Kind]:
    rows = database.execute("SELECT DISTINCT boards, length FROM games ORDER BY boards, length")
    return [Kind(*row) for row in rows]


def streaks(database: Connection, today: date) -> Streaks:
    """A day's first daily game decides it. An unplayed today doesn't end the current streak."""
    # Python reads one string of all the days several times faster than a row for each.
    latest, won = database.execute(
        """SELECT max(day), group_concat(CASE WHEN won THEN day END) FROM (
            SELECT day, won, min(number) FROM games WHERE daily AND day <= ? GROUP BY day)""",
        (today.toordinal(),),
    ).fetchone()
    if not won:
        return Streaks(0, 0)
    days = np.sort(np.fromstring(won, np.int64, sep=","))
    # A day minus its index in the array is the same for all the days of one unbroken run.
    _, runs = np.unique(days - np.arange(len(days)), return_counts=True)
    alive = days[-1] == latest >= today.toordinal() - 1
    return Streaks(int(runs[-1]) if alive else 0, int(runs.max()))


def skill_by_game(database: Connection, kind: Kind) -> list[Point]:
    """The latest graded games, oldest first."""
    rows = database.execute(
        """SELECT day, skill FROM games
        WHERE boards = ? AND length = ? AND skill IS NOT NULL
        ORDER BY day DESC, number DESC LIMIT ?""",
        (*kind, CHART_POINTS),
    )
    return [Point(date.fromordinal(day), skill) for day, skill in rows][::-1]


def skill_by_month(database: Connection, kind: Kind) -> list[Point]:
    """The latest months with a graded game, oldest first."""
    months: dict[date, list[int]] = {}
    for day, skill in database.execute(
        """SELECT day, skill FROM games WHERE boards = ? AND length = ? AND skill IS NOT NULL
        ORDER BY day DESC""",
        kind,
    ):
        month = date.fromordinal(day).replace(day=1)
        if month not in months and len(months) == CHART_POINTS:
            break
        months.setdefault(month, []).append(skill)
    return [Point(month, sum(skills) / len(skills)) for month, skills in reversed(months.items())]
