"""What the past answers say, in sentences."""

from collections.abc import Iterable
from datetime import date, timedelta

from guessagain.app.storage.history import Past, missing_days
from guessagain.resources.translation import all_of, day_text, tr, tr_count
from guessagain.solver.rules.letters import capitals


def freshness(entries: Iterable[Past], today: date, fetched: Iterable[date] = ()) -> str:
    """The day up to which the history has no gap, and how many later days it lacks."""
    missing = missing_days(entries, today, fetched)
    if not missing:
        return tr("Past answers are up to date")
    return tr_count(
        "Past answers known to {day}; {count:,} later day missing",
        "Past answers known to {day}; {count:,} later days missing",
        len(missing),
        day=missing[-1] - timedelta(1),
    )


def uses(entries: Iterable[Past], word: str) -> str:
    """Whether `word` has been an answer, and when."""
    found, name = [past for past in entries if past.word == word], capitals(word)
    if days := [day_text(day) for _, day in found if day]:
        return tr("{word} was the answer on {days}.", word=name, days=all_of(days))
    if found:
        return tr("{word} was an answer, but its date is not known.", word=name)
    return tr("{word} is not among the past answers.", word=name)


def other_uses(entries: Iterable[Past], word: str, day: date) -> str:
    """What to add about a win with `word` on `day`. Mostly nothing."""
    days = [day_text(when) for each, when in entries if each == word and when and when != day]
    return tr("Also the answer on {days}.", days=all_of(days)) if days else ""
