"""Nope and restore, as edits that check themselves.

Every edit starts from the whole list, with its removed words back in place, and cuts out those
that are to stay removed. So the order of edits doesn't matter. The new text is then read, and must
hold just the words intended, of every length. If it doesn't, the edit raises MalformedError.
"""

import json
from collections.abc import Collection, Sequence, Set
from dataclasses import replace
from functools import lru_cache, partial
from itertools import compress, filterfalse

from guessagain.app.storage.wordlists import splicing
from guessagain.app.storage.wordlists.formats import read_layout
from guessagain.app.storage.wordlists.formats.layout import Layout
from guessagain.app.storage.wordlists.spelling import Spell, spell_all
from guessagain.app.storage.wordlists.splicing import Cut
from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import as_written, capitals


class Editor:
    """A list's text and the cuts made from it. An edit gives the new text and the new cuts."""

    def __init__(
        self,
        text: str,
        cuts: Sequence[Cut],
        spell: Spell,
        *,
        has_affixes: bool = False,
        edited_outside: bool = False,
    ) -> None:
        self._text, self._spell = text, spell
        self._read = lru_cache(maxsize=2)(partial(read_layout, has_affixes=has_affixes))
        self.removed = {spell(cut.spelling) for cut in cuts}
        if cuts and (edited_outside or not self._reads(splicing.put_back(text, cuts))):
            cuts = self._checked(cuts)
        self._cuts, self._whole = cuts, splicing.put_back(text, cuts)
        self._present = _less(self._read(self._whole).spellings, _placed(cuts))
        self.words = spell_all(spell, self._present)
        """Each entry that is in the text, as the tiles have it."""

    def without(self, words: Set[str]) -> tuple[str, list[Cut]]:
        """Cut every spelling of `words`."""
        found = compress(self._present, map(words.__contains__, self.words))
        return self._edit(self._whole, self._cuts, set(found))

    def with_words(self, words: Sequence[str]) -> tuple[str, list[Cut]]:
        """Put `words` back where they were cut, or else at the end."""
        asked, whole = set(words), self._whole
        own = [cut for cut in self._cuts if self._spell(cut.spelling) in asked]
        missing = asked.difference(self.words, map(self._spell, _placed(own)))
        if new := [word for word in words if word in missing]:
            old = {self._spell(cut.spelling): cut.text.rstrip("\r\n") for cut in own}
            try:  # a word's old entry has its count and its notes, but may not suit the file now
                whole = self._appended(new, old)
            except MalformedError:
                whole = self._appended(new, {})
        others = [cut for cut in self._cuts if self._spell(cut.spelling) not in asked]
        return self._edit(whole, others, set())

    def _appended(self, words: list[str], old: dict[str, str]) -> str:
        layout = self._read(self._whole)
        longer = layout.appended([(as_written(word), old.get(word, "")) for word in words])
        self._check(longer, [*layout.spellings, *words])
        if _is_strict_json(self._whole) and not _is_strict_json(longer):
            raise MalformedError(tr("That edit would spoil its form."))
        return longer

    def _edit(self, whole: str, cuts: Sequence[Cut], more: Set[str]) -> tuple[str, list[Cut]]:
        """Cut from the `whole` list the words of `cuts`, and the spellings in `more`."""
        gone, layout = more | _placed(cuts), self._read(whole)
        text, made = splicing.cut(whole, list(layout.find(gone)))
        self._check(text, _less(layout.spellings, gone))
        # A removed word that is no entry has nothing to put back, but stays on record.
        spare = sorted(gone - {cut.spelling for cut in made})
        lost = [cut for cut in cuts if cut.offset is None]
        return text, [*(Cut("", 0, spelling) for spelling in spare), *made, *lost]

    def _checked(self, cuts: Sequence[Cut]) -> list[Cut]:
        """The cuts of a text that was edited outside. They keep only places that prove right."""
        present = set(self._read(self._text).spellings) - {""}
        # A kill or the outside edit may have left a removed word in the file.
        stale = {cut.offset for cut in cuts if cut.spelling in present}
        cuts = [replace(cut, offset=None) if cut.offset in stale else cut for cut in cuts]
        cuts = splicing.relocated(self._text, [cut for cut in cuts if cut.spelling not in present])
        gone, whole = _placed(cuts), splicing.put_back(self._text, cuts)
        if (
            (layout := self._reads(whole))
            and set(layout.spellings) - {""} == present | gone
            and splicing.cut(whole, list(layout.find(gone)))[0] == self._text
            and (_is_strict_json(whole) or not _is_strict_json(self._text))
        ):
            return [cut for cut in cuts if cut.spelling or cut.offset is not None]
        return [replace(cut, offset=None) for cut in cuts if cut.spelling]

    def _check(self, text: str, wanted: list[str]) -> None:
        """Raise MalformedError unless the words of `text` are the `wanted` spellings."""
        if not (layout := self._reads(text)):
            raise MalformedError(tr("That edit would spoil its form."))
        if layout.spellings != wanted:
            now, due = (set(spell_all(self._spell, each)) for each in (layout.spellings, wanted))
            if word := capitals(min(filter(str.isalpha, now ^ due), default="")):
                raise MalformedError(
                    tr("That edit would change whether {word} is read.", word=word)
                )

    def _reads(self, text: str) -> Layout | None:
        try:
            return self._read(text)
        except MalformedError:
            return None


def _less(spellings: list[str], gone: Collection[str]) -> list[str]:
    return list(filterfalse(gone.__contains__, spellings)) if gone else spellings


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
