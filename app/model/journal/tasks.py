"""Long work on the journal, which the window gives to the worker."""

from datetime import date
from pathlib import Path

from guessagain.app.engine.worker import Task
from guessagain.app.model.journal import sentences
from guessagain.app.model.journal.grading import grade_games
from guessagain.app.storage.journal import Journal, spreadsheet


def grade_waiting(task: Task) -> None:
    """Grade every game that waits. Its news is notices for the player."""
    journal = Journal(task.report)
    for _ in grade_games(journal, journal.ungraded(), task.report, task.stop):
        pass


def export_to(path: Path, task: Task) -> str:
    """Save the CSV file, and say what was done."""
    return sentences.exported(spreadsheet.export(Journal(task.report), path), path)


def import_from(path: Path, task: Task) -> str:
    """Add a CSV file's games, and say what was done."""
    entries = spreadsheet.read_games(path, date.today())
    return sentences.imported(len(entries), Journal(task.report).merge(entries))
