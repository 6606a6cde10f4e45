"""How likely each word is to be the answer, and how well known. A typical answer weighs 1.

docs/words.md explains the numbers.
"""

import math
from bisect import bisect_left
from collections.abc import Collection, Mapping
from datetime import date
from itertools import accumulate, filterfalse, repeat
from typing import TypeAlias

import numpy as np

from guessagain import resources
from guessagain.solver.rules.language import ENGLISH, Language, ShippedWords, find_language
from guessagain.solver.rules.lexicon import Lexicon, Suitability

History: TypeAlias = Mapping[str, date | None]
"""Past daily answers, each with the last day that it was used, if that is known."""

FIRST_PUZZLE = date(2021, 6, 19)
SHIPPED_HISTORY_ENDS = date(2025, 9, 29)
WORDLE_LENGTH = 5

FLOOR = 0.001
"""Enough weight for the search to plan a win for the word."""
_LEAST_SHARE_OF_TYPICAL = 0.1
"""No word of a player's own list weighs less than this share of the list's typical word."""
_DICTIONARY_WEIGHT = 0.05
"""A list whose typical word is lighter than this is a dictionary, not a choice of answers."""
_LEVEL_WORDS = 1000
_EVERYDAY_USES, _MOST_EVERYDAY = 0.99, 5000
_RECENT_REPEAT, _OLDEST_REPEAT, _UNDATED_REPEAT = 0.01, 0.3, 0.05


def shipped_history() -> dict[str, date | None]:
    return dict.fromkeys(resources.text("languages/en/past-answers.txt").split())


def lexicon_for(code: str, length: int = WORDLE_LENGTH, *, keep_letters: str = "") -> Lexicon:
    """A shipped list with its weights. `keep_letters` have tiles of their own, such as "äöü".

    >>> lexicon_for("en", 6).length
    6
    """
    language = find_language(code)
    language.check_length(length)
    return weigh(dict.fromkeys(language.words(length, keep_letters).weights, 0), language=language)


def english(length: int = WORDLE_LENGTH) -> Lexicon:
    """The shipped English list, weighted for any game but the daily one."""
    return lexicon_for(ENGLISH, length)


def weigh(
    counts: Mapping[str, float],
    answers: Collection[str] | None = None,
    length: int = WORDLE_LENGTH,
    language: Language | None = None,
) -> Lexicon:
    """A lexicon of any words: weighted by their counts, or by their language, or else all alike.

    With `answers`, only those can be the answer, all equally likely. `length` is that of an
    empty list.
    """
    length = len(next(iter(counts or answers or ()), "")) or length
    weights = _from_counts(counts)
    everyday: Collection[str] | None = _most_used(counts) if weights else None
    frequencies, suitability = None, {}
    if language:
        shipped = language.words_spelt_like(counts, length)
        by_language, doubtful = _from_language(counts, shipped)
        if not weights and shipped.weights:
            weights, everyday, frequencies = by_language, shipped.everyday, shipped.frequencies
        elif weights and doubtful:  # often names, which are counted often but make no answers
            weights |= {word: min(weights[word], by_language[word]) for word in doubtful}
        suitability = dict.fromkeys(doubtful.difference(answers or ()), Suitability.DOUBTFUL)
        if answers is not None:  # the optimum on a closed list is over all its words
            frequencies = shipped.frequencies
        else:
            suitability = dict.fromkeys(shipped.vulgar, Suitability.VULGAR) | suitability
            suitability |= dict.fromkeys(shipped.slurs, Suitability.OFFENSIVE)
    if answers is not None:
        weights = dict.fromkeys(counts, 0.0) | dict.fromkeys(answers, 1.0)
    return Lexicon(
        weights or list(counts),
        suitability,
        length=length,
        everyday=everyday,
        frequencies=frequencies,
        language=language,
    )


def _from_language(
    words: Collection[str], shipped: ShippedWords
) -> tuple[dict[str, float], set[str]]:
    """A language's weights for the words of a list, and the words that a game may reject.

    A player's own list has its words for a reason. One that the language's dictionary lacks
    weighs as much as the list's typical word, and none weighs far less. So a wrong language
    costs a little speed, and never rules a word out.
    """
    known = shipped.weights
    strangers = set(filterfalse(known.__contains__, words)) | shipped.doubtful.intersection(words)
    if shipped.is_most_of(words):
        weights = dict(zip(words, map(known.get, words, repeat(FLOOR)), strict=True))
        return weights, strangers
    listed = {word: known[word] for word in words if word not in strangers}
    # In a list that is mostly strange to us, the few words that we know say nothing of the rest.
    typical = float(np.median([*listed.values()])) if len(listed) > len(strangers) else 1.0
    least = _LEAST_SHARE_OF_TYPICAL * typical
    weights = {word: max(weight, least) for word, weight in listed.items()}
    doubtful = strangers if typical < _DICTIONARY_WEIGHT else set()
    return weights | dict.fromkeys(strangers, typical), doubtful


def _from_counts(counts: Mapping[str, float]) -> dict[str, float] | None:
    """Weights in proportion to counts, but nearly level among a long list's commonest words.

    A puzzle's editor doesn't pick THERE a thousand times as often as CRANE.
    """
    ordered = sorted((count for count in counts.values() if count > 0), reverse=True)
    if not ordered or min(counts.values()) == ordered[0]:
        return None
    unit = ordered[_LEVEL_WORDS if len(ordered) > 2 * _LEVEL_WORDS else 0]
    ratios = {word: count / unit for word, count in counts.items()}
    return {
        word: 1 + math.log(ratio) / 4 if ratio > 1 else FLOOR + (1 - FLOOR) * ratio
        for word, ratio in ratios.items()
    }


def _most_used(counts: Mapping[str, float]) -> list[str]:
    """The words that make up nearly all the uses counted. Equal counts are never parted."""
    ordered = sorted(counts.values(), reverse=True)
    uses = list(accumulate(count / ordered[0] for count in ordered))
    needed = min(_MOST_EVERYDAY, 1 + bisect_left(uses, _EVERYDAY_USES * uses[-1]))
    too_few = ordered[needed] if needed < len(ordered) else 0
    return [word for word, count in counts.items() if count > too_few or count == ordered[0]]


def for_daily(lexicon: Lexicon, history: History) -> Lexicon:
    """Make past answers less likely, never impossible. The oldest are the likeliest to return."""
    latest = max((used or SHIPPED_HISTORY_ENDS for used in history.values()), default=FIRST_PUZZLE)
    span = max(latest, SHIPPED_HISTORY_ENDS) - FIRST_PUZZLE

    def factor(used: date | None) -> float:
        if used is None:
            return _UNDATED_REPEAT
        age = min(1.0, (latest - used) / span)
        return _RECENT_REPEAT + (_OLDEST_REPEAT - _RECENT_REPEAT) * age**8

    return lexicon.scaled({word: factor(used) for word, used in history.items()})
