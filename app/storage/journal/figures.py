"""The journal's figures. SQLite counts them from indexes, so no game has to be loaded."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from sqlite3 import Connection

CHART_POINTS = 60


class Kind(NamedTuple):
    """Games of other kinds take other numbers of guesses, so they don't share figures."""

    boards: int = 1
    length: int = 5


class Point(NamedTuple):
    """The skill of a game, or the mean skill of the month that starts on `day`."""

    day: date
    skill: float
    followed: bool = False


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
    """Of the games of one kind, or of all."""

    games: int
    followed: int
    spread: Counter[int]
    """Games won, by their number of guesses."""
    comparison: Comparison | None
    skill: float | None
    luck: float | None

    @property
    def won(self) -> int:
        return self.spread.total()


def summarise(database: "Connection", kind: Kind | None) -> Summary:
    groups = database.execute(
        f"""SELECT guesses, solved, won, count(*) AS games, sum(followed) AS followed,
            count(skill) AS graded, total(skill) AS skill, total(luck) AS luck,
            count(solver) AS compared, total(solver) AS solver
        FROM games {"WHERE boards = ? AND length = ?" if kind else ""}
        GROUP BY boards, length, guesses, solved, won""",
        kind or (),
    ).fetchall()

    def total(column: str) -> int:
        return int(sum(group[column] for group in groups))

    spread: Counter[int] = Counter()
    for group in groups:
        if group["won"]:
            spread[group["guesses"]] += group["games"]
    # An unsolved game would have taken at least one guess more.
    taken = sum((group["guesses"] + (not group["solved"])) * group["compared"] for group in groups)
    compared, graded = total("compared"), total("graded")
    return Summary(
        total("games"),
        total("followed"),
        spread,
        Comparison(compared, taken / compared, total("solver") / compared) if compared else None,
        skill=total("skill") / graded if graded else None,
        luck=total("luck") / graded if graded else None,
    )


def kinds(database: "Connection") -> list[Kind]:
    rows = database.execute("SELECT DISTINCT boards, length FROM games ORDER BY boards, length")
    return [Kind(*row) for row in rows]


def streaks(database: "Connection", today: date) -> Streaks:
    """A day's first daily game decides it. An unplayed today doesn't end the current streak."""
    # One string of days crosses into Python several times faster than a row for each.
    latest, won = database.execute(
        """SELECT max(day), group_concat(CASE WHEN won THEN day END) FROM (
            SELECT day, won, min(number) FROM games WHERE daily AND day <= ? GROUP BY day)""",
        (today.toordinal(),),
    ).fetchone()
    if not won:
        return Streaks(0, 0)
    days = np.sort(np.fromstring(won, np.int64, sep=","))
    # Within a run of days, a day less its place is constant.
    _, runs = np.unique(days - np.arange(len(days)), return_counts=True)
    alive = days[-1] == latest >= today.toordinal() - 1
    return Streaks(int(runs[-1]) if alive else 0, int(runs.max()))


def skill_by_game(database: "Connection", kind: Kind) -> list[Point]:
    """The latest graded games, oldest first."""
    rows = database.execute(
        """SELECT day, skill, followed FROM games
        WHERE boards = ? AND length = ? AND skill IS NOT NULL
        ORDER BY day DESC, number DESC LIMIT ?""",
        (*kind, CHART_POINTS),
    )
    return [Point(date.fromordinal(day), skill, bool(ours)) for day, skill, ours in rows][::-1]


def skill_by_month(database: "Connection", kind: Kind) -> list[Point]:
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
