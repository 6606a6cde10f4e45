"""Past daily answers: the shipped list, and what the user has added to it or taken from it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.solver.words import priors


class Past(NamedTuple):
    word: str
    day: date | None = None


class Merge(NamedTuple):
    """What becomes of some answers when they join the history."""

    new: list[Past]
    replaced: list[Past]
    """Answers in the history whose date gets another word."""
    overruled: list[tuple[Past, str]]
    """Answers whose date is given again further on, each with the word that is kept."""
    future: list[Past]
    too_early: list[Past]
    """Dated before the first puzzle."""


@dataclass(frozen=True)
class _Stored:
    dated: dict[str, str] | None = None
    """ISO date to answer."""
    undated: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    """Words that the user removed altogether, shipped or not."""
    removed: dict[str, tuple[str, ...]] | None = None
    """ISO date to the answers that the user removed from that day."""
    fetched: tuple[str, ...] = ()
    """The days that a fetch has had a reply for, whether or not their answers are still here."""

    def __post_init__(self) -> None:
        for day in (*(self.dated or {}), *(self.removed or {}), *self.fetched):
            date.fromisoformat(day)

    def entries(self) -> list[Past]:
        """The user's word for a day stands. The shipped one is then known without its date."""
        own = {date.fromisoformat(day): word for day, word in (self.dated or {}).items()}
        shipped = self.unremoved(priors.shipped_answers())
        dated = shipped | own
        undated = {*shipped.values(), *self.undated}.difference(dated.values())
        return [*map(Past, sorted(undated)), *(Past(dated[day], day) for day in sorted(dated))]

    def unremoved(self, answers: Mapping[date, str]) -> dict[date, str]:
        """Those that the user has taken neither from their day nor, for good, from every day."""
        hidden = set(self.hidden).difference(self.undated, (self.dated or {}).values())
        kept = {day: word for day, word in answers.items() if word not in hidden}
        for text, words in (self.removed or {}).items():
            if kept.get(day := date.fromisoformat(text)) in words:
                del kept[day]
        return kept

    def adding(self, entries: Collection[Past]) -> "_Stored":
        dated = (self.dated or {}) | {str(day): word for word, day in entries if day}
        undated = _sorted(*self.undated, *(word for word, day in entries if not day))
        return replace(self, dated=dated, undated=undated)

    def removing(self, entries: Collection[Past]) -> "_Stored":
        words = {word for word, day in entries if not day}
        own, removed = self.dated or {}, dict(self.removed or {})
        pairs = {(str(day), word) for word, day in entries if day}
        pairs |= {(day, word) for day, word in own.items() if word in words}
        for day, word in sorted(pairs):
            removed[day] = _sorted(*removed.get(day, ()), word)
        dated = {day: word for day, word in own.items() if (day, word) not in pairs}
        undated, hidden = _sorted(*set(self.undated) - words), _sorted(*self.hidden, *words)
        return replace(self, dated=dated, undated=undated, hidden=hidden, removed=removed)


class HistoryFile:
    """Each change is one write, under the file's lock. It raises FileError if it can't be saved."""

    def __init__(self, warn: Warn) -> None:
        self._document = Document(files.data_folder() / "history.json", _Stored, warn)
        self.fetched: frozenset[date] = frozenset()
        """The days that need no fetching again, as of the last call of `entries`."""

    def entries(self) -> list[Past]:
        """Undated answers in alphabetical order, then dated ones by date."""
        stored = self._document.load()
        self.fetched = frozenset(map(date.fromisoformat, stored.fetched))
        return stored.entries()

    def add(self, entries: Iterable[Past]) -> int:
        """Add answers as `merge` does. Returns how many were new."""
        return len(self.merge(list(entries)).new)

    def merge(self, entries: Collection[Past]) -> Merge:
        """Add answers as `preview` describes, and say what became of them."""
        merges = []

        def change(stored: _Stored) -> _Stored:
            merges.append(preview(entries, stored.entries(), date.today()))
            return stored.adding(merges[0].new)

        self._document.update(change)
        return merges[0]

    def record_win(self, word: str, day: date) -> bool:
        """Add the day's answer, unless that day has one."""
        return all(past.day != day for past in self.entries()) and self.add([Past(word, day)]) > 0

    def forget_win(self, word: str, day: date) -> None:
        """Undo `record_win`. Unlike a removal, this leaves a fetch free to bring the word back."""

        def change(stored: _Stored) -> _Stored:
            return replace(stored.removing([Past(word, day)]), removed=stored.removed)

        self._document.update(change)

    def record_fetched(self, word: str, day: date) -> bool:
        """Add a downloaded answer, unless the user removed it or that day has one by now."""
        wanted = False

        def change(stored: _Stored) -> _Stored:
            nonlocal wanted
            free = all(past.day != day for past in stored.entries())
            wanted = free and day in stored.unremoved({day: word})
            stored = replace(stored, fetched=_sorted(*stored.fetched, str(day)))
            return stored.adding([Past(word, day)]) if wanted else stored

        self._document.update(change)
        return wanted

    def remove_all(self, entries: Iterable[Past]) -> list[Past]:
        """Forget answers, an undated one on all of its days. Returns those that were known."""
        known = {each for past in self.entries() for each in (past, Past(past.word))}
        found = [past for past in dict.fromkeys(entries) if past in known]
        if found:
            self._document.update(lambda stored: stored.removing(found))
        return found


def preview(entries: Iterable[Past], known: Collection[Past], today: date) -> Merge:
    """What adding `entries` to the `known` answers would do.

    A date has one answer: the last that is given. A date that has had no puzzle gets none.
    """
    entries = list(entries)
    dated = [(day, word) for word, day in entries if day]
    kept = {day: word for day, word in dated if priors.FIRST_PUZZLE <= day <= today}
    before = {day: word for word, day in known if day}
    changes = {day: word for day, word in kept.items() if before.get(day) != word}
    words = {*(before | kept).values(), *(word for word, day in known if not day)}
    undated = dict.fromkeys(past for past in entries if not past.day and past.word not in words)
    distinct = dict.fromkeys(dated)
    return Merge(
        new=[*(Past(word, day) for day, word in changes.items()), *undated],
        replaced=[Past(before[day], day) for day in changes if day in before],
        overruled=[(Past(w, day), kept[day]) for day, w in distinct if kept.get(day, w) != w],
        future=[Past(word, day) for day, word in distinct if day > today],
        too_early=[Past(word, day) for day, word in distinct if day < priors.FIRST_PUZZLE],
    )


def last_used(entries: Iterable[Past]) -> priors.History:
    """What the solver needs: each word with its latest date."""
    return dict(sorted(entries, key=lambda past: past.day or date.min))


def known_before(entries: Collection[Past], day: date | None, answer: str | None) -> list[Past]:
    """What a player could know on `day`. The history has grown since, and may hold the answer."""
    if day is None:
        return [past for past in entries if past.word != answer]
    undated = [past for past in entries if not past.day and past.word != answer]
    earlier = [past for past in entries if past.day and past.day < day]
    # Up to the end of the shipped answers, every earlier one has its date.
    return earlier if day in priors.shipped_answers() else undated + earlier


def puzzle_day(number: int) -> date:
    return priors.FIRST_PUZZLE + timedelta(number)


def puzzle_number(day: date) -> int:
    return (day - priors.FIRST_PUZZLE).days


def missing_days(entries: Iterable[Past], today: date, fetched: Iterable[date] = ()) -> list[date]:
    """The days after the shipped history and before today that lack an answer, newest first.

    A `fetched` day whose answer the user removed is not missing.
    """
    settled = {*(past.day for past in entries), *fetched}
    numbers = reversed(range(len(priors.shipped_answers()), puzzle_number(today)))
    return [day for day in map(puzzle_day, numbers) if day not in settled]


def _sorted(*texts: str) -> tuple[str, ...]:
    return tuple(sorted(set(texts)))
