"""What the journal's window needs done away from its own thread."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.marking import mark_games
from guessagain.app.storage import files
from guessagain.app.storage.journal import DamagedGame, Entry, Journal, spreadsheet
from guessagain.app.storage.journal.figures import Kind, Point, Streaks, Summary

_WAITING_NOTED = 5


@dataclass(frozen=True)
class Overview:
    """All that the window shows of one kind of game."""

    stamp: tuple[int, ...]
    """Of the file, from before it was read."""
    kinds: list[Kind]
    kind: Kind
    summary: Summary
    streaks: Streaks
    skills: list[Point]
    games: list[Entry]
    """The latest, newest first."""
    damaged: list[DamagedGame]
    """Those among the latest that can't be read."""
    waiting: list[Entry]
    """A few of the games that have yet to be graded."""


def overview(journal: Journal, kind: Kind, games: int, *, monthly: bool) -> Overview:
    """Read the journal, for `kind` or else for a kind that has been played."""
    stamp, kinds = files.stamp(journal.path), journal.kinds()
    kind = next(each for each in (kind, Kind(), *kinds) if each in kinds or not kinds)
    latest = journal.latest(kind, games)
    return Overview(
        stamp,
        kinds,
        kind,
        journal.summary(kind),
        journal.streaks(date.today()),
        journal.skills(kind, monthly=monthly),
        [game for game in latest if isinstance(game, Entry)],
        [game for game in latest if isinstance(game, DamagedGame)],
        journal.ungraded(_WAITING_NOTED),
    )


def grade_waiting(task: Task) -> None:
    """For the worker: grade every game that waits. Its news is notices for the player."""
    journal = Journal(task.report)
    for _ in mark_games(journal, journal.ungraded(), task.report, task.stop):
        pass


def export_to(path: Path, task: Task) -> str:
    """For the worker: save the CSV file, and say what was done."""
    return verdict_phrases.exported(spreadsheet.export(Journal(task.report), path), path)


def import_from(path: Path, task: Task) -> str:
    """For the worker: add a CSV file's games, and say what was done."""
    entries = spreadsheet.read_games(path, date.today())
    return verdict_phrases.imported(len(entries), Journal(task.report).merge(entries))
