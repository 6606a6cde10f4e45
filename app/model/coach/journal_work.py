"""Work on the journal that waits on its file or searches, so the window does it elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach import journal_phrases
from guessagain.app.model.coach.journal_grading import grade_games
from guessagain.app.model.coach.review import check_colours
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage import files
from guessagain.app.storage.journal import DamagedGame, Entry, Journal, spreadsheet
from guessagain.app.storage.journal.entry import finished_rows, new_id
from guessagain.app.storage.journal.figures import Kind, Point, Streaks, Summary
from guessagain.solver import IllegalError
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Turn

_WAITING_NOTED = 5


@dataclass(frozen=True)
class Overview:
    """All that the window shows of one kind of game."""

    stamp: tuple[int, ...]
    """The file's stamp from before it was read, which shows any later change."""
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


def typed_entry(
    setup: GameSetup, texts: Sequence[str], answer: str | None, day: date, clues: Clues
) -> Entry:
    """A game from rows that the player typed. Raises `GuessAgainError` unless it is finished."""
    rows, start = finished_rows(texts, setup.options), setup.options.start(setup.plain, clues)
    if stray := next((row.word for row in rows if not row.word.startswith(clues.first_letter)), ""):
        raise IllegalError(start.objection(stray))
    revealed = None if answer == rows[-1].word else answer
    entry = Entry(new_id(), day, rows, setup.options, setup.daily, clues=clues, revealed=revealed)
    if answer:
        check_colours(entry.turns(), answer)
    return entry


def add(journal: Journal, entry: Entry, setup: GameSetup) -> bool:
    """Record a game, and a daily game's answer too. False if the journal has it already."""
    added = journal.record(entry)
    if added and entry.daily and entry.solved:
        setup.history.record_win(entry.rows[-1].word, entry.day)
    return added


def keep(
    journal: Journal,
    setup: GameSetup,
    turns: Sequence[Turn],
    answer: str | None = None,
    day: date | None = None,
    clues: Clues = NO_CLUES,
) -> str:
    """Record a game that was typed into the review, and say what was done.

    Raises `GuessAgainError` unless it is finished.
    """
    setup, day = setup.under(setup.options.changed(boards=1)), day or date.today()
    entry = typed_entry(setup, list(map(":".join, turns)), answer, day, clues)
    if not add(journal, entry, setup):
        return journal_phrases.ALREADY_KEPT
    return "Kept in the journal" + f" as the daily puzzle of {day}" * entry.daily + "."


def grade_waiting(task: Task) -> None:
    """For the worker: grade every game that waits. Its news is notices for the player."""
    journal = Journal(task.report)
    for _ in grade_games(journal, journal.ungraded(), task.report, task.stop):
        pass


def export_to(path: Path, task: Task) -> str:
    """For the worker: save the CSV file, and say what was done."""
    return journal_phrases.exported(spreadsheet.export(Journal(task.report), path), path)


def import_from(path: Path, task: Task) -> str:
    """For the worker: add a CSV file's games, and say what was done."""
    entries = spreadsheet.read_games(path, date.today())
    return journal_phrases.imported(len(entries), Journal(task.report).merge(entries))
