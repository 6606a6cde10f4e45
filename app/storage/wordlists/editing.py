"""Edits that prove themselves: the new text is read, and must hold just the words intended.

Errors are phrased to follow "Can't edit FILE: ".
"""

from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from guessagain.app.storage.wordlists import splicing
from guessagain.app.storage.wordlists.formats import (
    JsonList,
    Layout,
    NewEntry,
    Reading,
    Speller,
)
from guessagain.app.storage.wordlists.splicing import Cut
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import as_written, capitals

_MOST_NAMED = 3


@dataclass(frozen=True)
class Draft:
    """A list's text, and what has been cut from it. An edit gives a new draft or MalformedError."""

    text: str
    cuts: Sequence[Cut]
    spell: Speller
    detect: Callable[[str], Layout]
    intact: bool = True
    """Nothing but the cuts has changed the text, so each of them belongs in just one place."""

    @cached_property
    def layout(self) -> Layout:
        return self.detect(self.text)

    @cached_property
    def reading(self) -> Reading:
        return self.layout.read(self.spell)

    @cached_property
    def words(self) -> frozenset[str]:
        """Of every length: an edit for today's game must not spoil another's."""
        return frozenset(filter(str.isalpha, self.reading.spellings))

    def without(self, words: Set[str]) -> Self:
        """With every spelling of `words` cut."""
        entries = list(self.layout.find(words, self.spell))
        # A cut whose word is in the file again is stale: a kill or an outside edit left it.
        spellings = {entry.spelling for entry in entries}
        cuts = splicing.forget(self.cuts, lambda cut: cut.spelling in spellings)
        draft = self._holding(*splicing.cut(self.text, cuts, entries, self.layout.gap))
        if fault := self._fault(draft, self.words - words):
            raise MalformedError(f"if {_named(words)} left it, {fault}")
        return draft

    def with_words(self, words: Sequence[str]) -> Self:
        """With `words` back where they were cut, or else at the end."""
        # Release 1.0 may have misread the list, so for its cuts only the bytes count.
        unproven = {self.spell(cut.spelling) for cut in self.cuts if cut.unproven} & {*words}
        draft = self._holding(*splicing.put_back(self.text, self.cuts, self._of(unproven)))
        present = self._of(draft.words.intersection(words))
        draft = draft._holding(draft.text, splicing.forget(draft.cuts, present))
        if not (missing := [w for w in words if w not in draft.words and w not in unproven]):
            return draft
        faults = []
        for attempt in draft._ways_to_add(missing):
            if not (fault := draft._fault(attempt, draft.words.union(missing))):
                return attempt
            faults.append(fault)
        was_cut = any(map(self._of(set(missing)), self.cuts))
        cure = "; restore all its removed words at once" if was_cut and self.intact else ""
        raise MalformedError(f"if {_named(set(missing))} joined it, {faults[0]}{cure}")

    def _ways_to_add(self, words: list[str]) -> Iterator[Self]:
        """The most faithful first."""
        own = self._of(set(words))
        bodies = {
            self.spell(cut.spelling): cut.text.rstrip("\r\n") if cut.whole_line else cut.text
            for cut in reversed(self.cuts)
            if cut.spelling and own(cut)
        }
        others = self._holding(self.text, splicing.forget(self.cuts, own))
        if bodies:
            restored = self._holding(*splicing.put_back(self.text, self.cuts, own))
            new = [NewEntry(word) for word in words if word not in bodies]
            if self.intact:
                yield restored._appended(new)
                return
            with suppress(MalformedError):
                yield restored._appended(new)
            yield others._appended([NewEntry(word, bodies.get(word)) for word in words])
        yield others._appended(list(map(NewEntry, words)))

    def _appended(self, entries: list[NewEntry]) -> Self:
        if not entries:
            return self
        offset, new = self.layout.addition([NewEntry(as_written(w), body) for w, body in entries])
        text, cuts = splicing.insert(self.text, self.cuts, offset, new)
        return replace(self, text=text, cuts=cuts, intact=False)

    def _fault(self, draft: Self, wanted: Set[str]) -> str | None:
        """How `draft` differs from what was meant, if it does."""
        try:
            words = draft.words
        except MalformedError as error:
            return f"it could not be read again, as {error}"
        if lost := wanted - words:
            return f"{_named(lost)} would not be read"
        if gained := words - wanted:
            return f"{_named(gained)} would be read too"
        # A word that goes back into an edited file may bring a comma that only source code allows.
        was_json = isinstance(self.layout, JsonList) and not self.intact
        if was_json and not isinstance(draft.layout, JsonList):
            return "it would no longer be JSON"
        return None

    def _of(self, words: Set[str]) -> splicing.Chooser:
        return lambda cut: self.spell(cut.spelling) in words

    def _holding(self, text: str, cuts: Sequence[Cut]) -> Self:
        draft = replace(self, text=text, cuts=cuts)
        if text == self.text:  # then it needn't be read again
            vars(draft).update(vars(self) | {"cuts": cuts})
        return draft


def _named(words: Set[str]) -> str:
    names = list(map(capitals, sorted(words)[:_MOST_NAMED]))
    if len(words) > _MOST_NAMED:
        names[-1] = f"{len(words) - _MOST_NAMED + 1:,} more"
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
