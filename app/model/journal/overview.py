"""All that the journal's window shows, read in one go away from its thread."""

from dataclasses import dataclass
from datetime import date

from guessagain.app.storage import files
from guessagain.app.storage.journal import DamagedGame, Entry, Journal
from guessagain.app.storage.journal.figures import Kind, Point, Streaks, Summary

_WAITING_NOTED = 5


@dataclass(frozen=True)
class Overview:
    """All that the window shows of one kind of game."""

    stamp: tuple[int, ...]
    """The file's stamp from before it was read, which shows any later change."""
    kinds: list[Kind]
    kind: Kind
    summary: Summary
    streaks: Streaks | None
    skills: list[Point]
    games: list[Entry]
    """The latest, newest first."""
    damaged: list[DamagedGame]
    """Those among the latest that can't be read."""
    waiting: list[Entry]
    """A few of the games that have yet to be graded."""


def read_overview(journal: Journal, kind: Kind, games: int, *, monthly: bool) -> Overview:
    """Read the journal, for `kind` or else for the kind that has been played most."""
    stamp, kinds = files.stamp(journal.path), journal.kinds()
    if kinds and kind not in kinds:
        kind = max(kinds, key=lambda each: journal.summary(each).games)
    latest = journal.latest(kind, games)
    return Overview(
        stamp,
        kinds,
        kind,
        journal.summary(kind),
        journal.streaks(kind, date.today()),
        journal.skills(kind, monthly=monthly),
        [game for game in latest if isinstance(game, Entry)],
        [game for game in latest if isinstance(game, DamagedGame)],
        journal.ungraded(_WAITING_NOTED),
    )
