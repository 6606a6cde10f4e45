"""Tell which shipped language a list or a word is in. This may read every language's words."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from guessagain.solver.rules.language import ENGLISH, Language, find_language, languages

_ENOUGH_KNOWN = 0.75
"""A list is in a language whose dictionary has this share of its words."""
_ENOUGH_COVERED, _LEAST_KNOWN = 0.6, 0.3
"""So is a big list with many names, if it has this share of the language's everyday words."""
_MIXED, _MIXED_WORDS = 0.1, 800
"""A list is mixed if this share of it, or this many words, belong to another language alone."""
_PLAINLY_ENGLISH, _PLAIN_SIZE, _SAMPLE_SIZE = 0.97, 100, 1000
_KNOWN = 3.0
"""The frequency of a word that most players know, on the Zipf scale."""


class _Match(NamedTuple):
    """The words of a list that one language has."""

    language: Language
    known: set[str]
    everyday: set[str]
    covered: float
    """The share of the language's everyday words that the list has."""


def language_of_list(words: Collection[str]) -> Language | None:
    """The language of words of one length; None if it is none that we ship, or a mix."""
    if not words:
        return None
    english, length = find_language(ENGLISH), len(next(iter(words)))
    sample = [*islice(words, 0, None, 1 + len(words) // _SAMPLE_SIZE)]
    in_english = sum(map(english.words(length).weights.__contains__, sample))
    if in_english >= _PLAINLY_ENGLISH * len(sample) >= _PLAIN_SIZE:  # spare reading the others
        return english
    matches = [_match(language, words, length) for language in languages()]
    best = max(matches, key=lambda match: len(match.known) + len(match.everyday) / 2)
    share = len(best.known) / len(words)
    fits = share >= _ENOUGH_KNOWN or (best.covered >= _ENOUGH_COVERED and share >= _LEAST_KNOWN)
    foreign = max(len(other.everyday - best.known) for other in matches)
    mixed = foreign > min(_MIXED * len(words), _MIXED_WORDS)
    return best.language if fits and not mixed else None


def _match(language: Language, words: Collection[str], length: int) -> _Match:
    shipped = language.words_spelt_like(words, length)
    known = set(filter(shipped.weights.__contains__, words)) - shipped.doubtful
    everyday = known & shipped.everyday
    return _Match(language, known, everyday, len(everyday) / max(1, len(shipped.everyday)))


def language_of_word(text: str, length: int, besides: Language | None = None) -> Language | None:
    """The language in which `text`, as it was typed, is the best-known word of `length` tiles.

    Rare words don't count: any slip of the fingers is one in some language.
    """
    frequencies: dict[Language, float] = {}
    for language in languages():
        word = language.spell(text)
        if language != besides and len(word) == length:
            shipped = language.words(length)
            frequency = shipped.frequencies.get(word, 0)
            if word in shipped.everyday or (frequency >= _KNOWN and word not in shipped.doubtful):
                frequencies[language] = frequency
    return max(frequencies, key=frequencies.__getitem__, default=None)
