"""Nope and restore, as edits that check themselves.

Every edit starts from the whole list, with its removed words back in place, and cuts out those
that are to stay removed. So the order of edits doesn't matter. The new text is then read, and must
hold just the words intended. Errors are MalformedError, phrased to follow "Can't edit FILE: ".
"""

import json
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from functools import lru_cache

from guessagain.app.storage.wordlists import splicing
from guessagain.app.storage.wordlists.formats.layout import Layout
from guessagain.app.storage.wordlists.splicing import Cut
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import as_written, capitals

_MOST_NAMED = 3


class Editor:
    """A list's text and the cuts made from it. An edit gives the new text and the new cuts."""

    def __init__(
        self,
        text: str,
        cuts: Sequence[Cut],
        spell: Callable[[str], str],
        read: Callable[[str], Layout],
        *,
        edited_outside: bool = False,
    ) -> None:
        self._text, self._spell, self._read = text, spell, lru_cache(maxsize=3)(read)
        if cuts and (edited_outside or not self._reads(splicing.put_back(text, cuts))):
            cuts = self._checked(cuts)
        self._cuts, self._whole = cuts, splicing.put_back(text, cuts)
        present = self._spellings(self._whole) - _placed(cuts)
        self._word_of = dict(zip(present, map(spell, present), strict=True))
        self.words = set(filter(str.isalpha, self._word_of.values()))
        """The words of every length: an edit for today's game must not spoil another's."""

    def without(self, words: Set[str]) -> tuple[str, list[Cut]]:
        """Cut every spelling of `words`."""
        found = {spelling for spelling, word in self._word_of.items() if word in words}
        return self._edit(self._whole, self._cuts, found, f"if {_named(words)} left it")

    def with_words(self, words: Sequence[str]) -> tuple[str, list[Cut]]:
        """Put `words` back where they were cut, or else at the end."""
        asked, whole = set(words), self._whole
        own = [cut for cut in self._cuts if self._spell(cut.spelling) in asked]
        placed = self.words | set(map(self._spell, _placed(own)))
        change = f"if {_named(asked)} joined it"
        if new := [word for word in words if word not in placed]:
            old_entries = {self._spell(cut.spelling): cut.text.rstrip("\r\n") for cut in own}
            whole = self._appended(whole, new, old_entries, change)
        others = [cut for cut in self._cuts if self._spell(cut.spelling) not in asked]
        cure = "; restore all its removed words at once" * bool(own)
        return self._edit(whole, others, set(), change, cure)

    def _appended(self, text: str, words: list[str], old: dict[str, str], change: str) -> str:
        """A word's old entry has its count and its notes, but may not suit the file any more."""
        layout, wanted = self._read(text), self._spellings(text).union(words)
        for entries in old, {}:
            longer = layout.appended([(as_written(w), entries.get(w, "")) for w in words])
            if not (fault := self._fault(longer, wanted)):
                return longer
        raise MalformedError(f"{change}, {fault}")

    def _edit(
        self, whole: str, cuts: Sequence[Cut], more: Set[str], change: str, cure: str = ""
    ) -> tuple[str, list[Cut]]:
        """Cut from the `whole` list the words of `cuts`, and the spellings in `more`."""
        gone = more | _placed(cuts)
        text, made = self._cut(whole, gone)
        if fault := self._fault(text, self._spellings(whole) - gone):
            raise MalformedError(f"{change}, {fault}{cure}")
        # A removed word that is no entry has nothing to put back, but stays on record.
        spare = sorted(gone - {cut.spelling for cut in made})
        lost = [cut for cut in cuts if cut.offset is None]
        return text, [*(Cut("", 0, spelling) for spelling in spare), *made, *lost]

    def _cut(self, whole: str, spellings: Set[str]) -> tuple[str, list[Cut]]:
        layout = self._read(whole)
        return splicing.cut(whole, list(layout.find(spellings)), layout.gap)

    def _checked(self, cuts: Sequence[Cut]) -> list[Cut]:
        """The cuts of a text that was edited outside. They keep only places that prove right."""
        present = self._spellings(self._text)
        # A kill or the outside edit may have left a removed word in the file.
        stale = {cut.offset for cut in cuts if cut.spelling in present}
        cuts = [replace(cut, offset=None) if cut.offset in stale else cut for cut in cuts]
        cuts = splicing.relocated(self._text, [cut for cut in cuts if cut.spelling not in present])
        gone = _placed(cuts)
        whole = splicing.put_back(self._text, cuts)
        if (
            self._reads(whole)
            and self._spellings(whole) == present | gone
            and self._cut(whole, gone)[0] == self._text
            and (_is_strict_json(whole) or not _is_strict_json(self._text))
        ):
            return [cut for cut in cuts if cut.spelling or cut.offset is not None]
        return [replace(cut, offset=None) for cut in cuts if cut.spelling]

    def _fault(self, text: str, wanted: Set[str]) -> str | None:
        """How the words of `text` differ from the `wanted` spellings, if they do."""
        try:
            spellings = self._spellings(text)
        except MalformedError as error:
            return f"it could not be read again, as {error}"
        if spellings == wanted:
            return None
        words, wanted = self._words(spellings), self._words(wanted)
        if lost := wanted - words:
            return f"{_named(lost)} would not be read"
        return f"{_named(gained)} would be read too" if (gained := words - wanted) else None

    def _reads(self, text: str) -> bool:
        try:
            return bool(self._read(text))
        except MalformedError:
            return False

    def _spellings(self, text: str) -> set[str]:
        return set(filter(None, self._read(text).spellings))

    def _words(self, spellings: Iterable[str]) -> set[str]:
        return set(filter(str.isalpha, map(self._spell, spellings)))


def _placed(cuts: Sequence[Cut]) -> set[str]:
    """The removed spellings that have a place to go back to."""
    return {cut.spelling for cut in cuts if cut.spelling and cut.offset is not None}


def _is_strict_json(text: str) -> bool:
    """We would read JSON with a comma too many, but the user's other programs would not."""
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _named(words: Set[str]) -> str:
    names = list(map(capitals, sorted(words)[:_MOST_NAMED]))
    if len(words) > _MOST_NAMED:
        names[-1] = f"{len(words) - _MOST_NAMED + 1:,} more"
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
