"""Past daily answers: the shipped list, and what the user has added to it or taken from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify
from guessagain.solver.words import priors


class Past(NamedTuple):
    word: str
    day: date | None = None


@dataclass(frozen=True)
class _Stored:
    dated: dict[str, str] | None = None
    """ISO date to answer."""
    undated: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    """Shipped answers that the user removed."""

    def __post_init__(self) -> None:
        for day in self.dated or {}:
            date.fromisoformat(day)


class HistoryFile:
    def __init__(self, notify: Notify) -> None:
        self._document = Document(files.data_folder() / "history.json", _Stored, notify)

    def entries(self) -> list[Past]:
        """Undated answers in alphabetical order, then dated ones by date."""
        stored = self._document.load()
        days = sorted((stored.dated or {}).items())
        dated = [Past(word, date.fromisoformat(day)) for day, word in days]
        undated = (priors.shipped_history().keys() - stored.hidden) | set(stored.undated)
        return [*map(Past, sorted(undated - {past.word for past in dated})), *dated]

    def add(self, entries: Iterable[Past]) -> int:
        """Add answers; one for a known date replaces the old one. Returns how many were news."""
        known, entries = set(self.entries()), list(entries)
        words = {past.word for past in known}
        news = {e for e in entries if (e not in known if e.day else e.word not in words)}

        def change(stored: _Stored) -> _Stored:
            dated = {day.isoformat(): word for word, day in entries if day}
            undated = {*stored.undated, *(word for word, day in news if not day)}
            return _Stored((stored.dated or {}) | dated, (*sorted(undated),), stored.hidden)

        self._document.update(change)
        return len(news)

    def record_win(self, word: str, day: date) -> bool:
        """Add the day's answer, unless that day has one."""
        return all(past.day != day for past in self.entries()) and self.add([Past(word, day)]) > 0

    def remove(self, word: str, day: date | None = None) -> bool:
        """Forget `word` on one day, or altogether. False if it wasn't known."""
        if not any(p.word == word and day in (None, p.day) for p in self.entries()):
            return False

        def change(stored: _Stored) -> _Stored:
            dated = {
                when: answer
                for when, answer in (stored.dated or {}).items()
                if answer != word or (day and date.fromisoformat(when) != day)
            }
            if day:
                return _Stored(dated, stored.undated, stored.hidden)
            hidden = {*stored.hidden, *({word} & priors.shipped_history().keys())}
            return _Stored(dated, (*sorted(set(stored.undated) - {word}),), (*sorted(hidden),))

        self._document.update(change)
        return True


def last_used(entries: Iterable[Past]) -> priors.History:
    """What the solver needs: each word with its latest date."""
    return dict(sorted(entries, key=lambda past: past.day or date.min))


def freshness(entries: Iterable[Past], today: date) -> str:
    """How up to date the history is, counting the days that it has no answer for."""
    shipped_end = priors.SHIPPED_HISTORY_ENDS
    days = {past.day for past in entries if past.day and shipped_end < past.day < today}
    missing = (today - shipped_end).days - 1 - len(days)
    latest = max([shipped_end, *(past.day for past in entries if past.day)])
    gaps = f"; {missing:,} day{'s' * (missing != 1)} missing" if missing > 0 else ""
    return f"Past answers known to {latest.day} {latest:%b %Y}{gaps}"
