"""Adding a game that the player typed. `model/recorder` adds those played here."""

from collections.abc import Sequence
from datetime import date

from guessagain.app.model.coach.review import check_colours
from guessagain.app.model.journal import sentences
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.journal import Entry, Journal
from guessagain.app.storage.journal.entry import finished_rows, new_id
from guessagain.solver import IllegalError
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Turn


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
        return sentences.ALREADY_KEPT
    return "Kept in the journal" + f" as the daily puzzle of {day}" * entry.daily + "."
