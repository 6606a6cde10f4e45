"""Finding the answer of a past daily puzzle, to play it as practice."""

from datetime import date
from threading import Event

from guessagain.app.storage.history import HistoryFile, Past, puzzle_day, puzzle_number
from guessagain.resources.translation import tr
from guessagain.solver import IllegalError


class UnknownPuzzleError(IllegalError):
    """The puzzle is over, but the history has no answer for its day. A fetch would get it."""


def past_puzzle(history: HistoryFile, number: int) -> Past:
    """The daily puzzle with this number. IllegalError unless it is over and in the history."""
    last = puzzle_number(date.today()) - 1
    if not 0 <= number <= last:
        raise IllegalError(
            tr(
                "Puzzle {number} is not a past puzzle: those run from 0 to {last}.",
                number=number,
                last=last,
            )
        )
    day = puzzle_day(number)
    if past := next((past for past in history.entries() if past.day == day), None):
        return past
    raise UnknownPuzzleError(
        tr(
            "The history has no answer for puzzle {number}, of {day}: fetch or import it.",
            number=number,
            day=day,
        )
    )


def fetch_puzzle(history: HistoryFile, number: int, cancel: Event | None = None) -> Past:
    """As `past_puzzle`, but it asks nytimes.com for that one day if the history lacks it."""
    try:
        return past_puzzle(history, number)
    except UnknownPuzzleError:
        from guessagain.app.sources.answers import fetch_answers  # late: it is slow to import

        day = puzzle_day(number)
        fetch = fetch_answers(history, cancel=cancel, days=[day])
    if fetch.left_out:
        raise IllegalError(tr("You removed the answer for {day} from the past answers.", day=day))
    if not fetch.added:
        raise IllegalError(fetch.summary())
    return past_puzzle(history, number)
