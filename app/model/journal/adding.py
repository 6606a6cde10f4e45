"""Adding a game that the player typed. `model/recorder` adds those played here."""

from collections.abc import Sequence
from datetime import date

from guessagain.app.model.coach.review import check_colours
from guessagain.app.model.journal import sentences
from guessagain.app.model.journal.naming import as_kept
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.journal import Entry, Journal
from guessagain.app.storage.journal.entry import finished_rows, new_id
from guessagain.resources.translation import tr
from guessagain.solver import IllegalError, Mode
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Turn
from guessagain.solver.rules.letters import capitals


def typed_entry(
    setup: GameSetup, texts: Sequence[str], answer: str | None, day: date, clues: Clues
) -> Entry:
    """A game from rows that the player typed. Raises `GuessAgainError` unless it is finished."""
    options = setup.options
    rows = finished_rows(texts, options, options.spell)
    clues = options.with_first_letter(clues, [row.word for row in rows])
    options.check_rules(clues)
    for row in rows:
        if objection := clues.objection(Mode.NORMAL, row.word):
            raise IllegalError(objection)
    revealed, daily = None if answer == rows[-1].word else answer, options.rules.daily
    entry = Entry(new_id(), day, rows, as_kept(setup), daily, clues=clues, revealed=revealed)
    if entry.answer and not clues.fits(entry.answer):
        raise IllegalError(tr("{word} doesn't fit the clues.", word=capitals(entry.answer)))
    if answer:
        check_colours(entry.turns(), answer)
    return entry


def add(journal: Journal, entry: Entry, setup: GameSetup) -> bool:
    """Record a game, and Wordle's answer too. False if the journal has it already."""
    added = journal.record(entry)
    if added and setup.daily and entry.solved:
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
        return sentences.already_kept()
    if entry.daily:
        return tr("Kept in the journal as the daily puzzle of {day}.", day=day)
    return tr("Kept in the journal.")
