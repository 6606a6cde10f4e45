"""Which dictionary words a player would take for a name, a brand or a foreign word.

Spelling checkers hold many. Spanish has an obscure word `pablo`, but only Pablo is often written.
"""

import statistics
from enum import Enum, auto
from functools import cache

from guessagain import resources
from guessagain.resources.word_data import word_frequencies, zipf
from guessagain.solver.rules.language import ENGLISH, Language
from guessagain.solver.words.dictionaries import Sources, german_nouns, headwords, scowl

_ABROAD = "en de es fr it nl pt pl sv cs fi".split()
"""A name is written about as often in each of these languages, and an ordinary word is not."""
_NAME_DICTIONARIES = "es_ES fr it_IT nl pt_BR".split()
_NAME_LEAD, _ENGLISH_LEAD = 0.6, 0.3
"""On the Zipf scale, how much commoner than abroad a word must be to count as one's own."""
_LEAST_FREQUENCY = 2.5
"""Rarer words are neither dealt nor played to test letters, and their figures are too noisy."""


class Standing(Enum):
    ORDINARY = auto()
    MARGINAL = auto()
    """A loan, a clipped form or the like. A game may well choose it, but we don't."""
    NAME = auto()
    """An obscure word that is spelt like a well-known name or brand. Games choose some of these."""
    OUTSIDE = auto()
    """A foreign word, or a name that is no word at all."""


_LABELS = {
    "names": Standing.NAME,
    "foreign": Standing.OUTSIDE,
    "marginal": Standing.MARGINAL,
    "ordinary": Standing.ORDINARY,
}
"""The headings of a `labels.txt`, which overrules the evidence."""


class Evidence:
    """What dictionaries, frequencies and our own labels say of one language's words."""

    def __init__(self, language: Language, sources: Sources) -> None:
        self._language = language
        file = f"languages/{language.code}/labels.txt"
        groups = resources.word_groups(file) if resources.path(file).exists() else {}
        self._labels = {word: _LABELS[name] for name, words in groups.items() for word in words}
        self._names, self._english = _names(), scowl("english-words", "american-words", size=50)
        self._common_english = scowl("english-words", "american-words", size=35)
        self._no_nouns: set[str] = set()
        """The words that always have a capital, in a language where that alone proves nothing."""
        if sources.capital_nouns:
            entries = sources.listed()
            self._no_nouns = {entry.lower() for entry in entries + headwords(sources.hunspell)}
            self._no_nouns -= {*entries, *german_nouns().common}

    def standing(self, word: str) -> Standing:
        """Of a dictionary word, with its accents and in lower case."""
        standing = self._labels.get(self._language.spell(word)) or self._by_evidence(word)
        # Where every noun has a capital, a dictionary's name is not an obscure noun as well.
        return Standing.OUTSIDE if standing is Standing.NAME and self._no_nouns else standing

    def _by_evidence(self, word: str) -> Standing:
        if word in self._no_nouns:
            named = not self._names.isdisjoint([word, word.removesuffix("s")])
            return Standing.NAME if named else Standing.MARGINAL
        frequency = _frequency(word, self._language.code)
        if frequency < _LEAST_FREQUENCY:
            return Standing.ORDINARY
        others = (_frequency(word, code) for code in _ABROAD if code != self._language.code)
        lead = frequency - statistics.median_low(others)
        if word in self._names and lead < _NAME_LEAD:  # BLACK is a surname, but above all a loan
            return Standing.MARGINAL if word in self._common_english else Standing.NAME
        english = word in self._english and _frequency(word, ENGLISH) > frequency
        return Standing.MARGINAL if english and lead < _ENGLISH_LEAD else Standing.ORDINARY


@cache
def _names() -> set[str]:
    """The words that some dictionary has as a name, in lower case."""
    entries = (entry for name in _NAME_DICTIONARIES for entry in headwords(name))
    names = {entry.lower() for entry in entries if entry.istitle()}
    return names | scowl("english-upper", "english-proper-names", size=70) | german_nouns().proper


def _frequency(word: str, code: str) -> float:
    return zipf(word_frequencies(code).get(word, 0))
