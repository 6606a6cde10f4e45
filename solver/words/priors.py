"""How likely each word is to be the answer, and how well known. A typical answer weighs 1.

docs/words.md explains the numbers.
"""

import math
from bisect import bisect_left
from collections.abc import Collection, Mapping
from datetime import date
from functools import cache
from itertools import accumulate, filterfalse, repeat
from typing import TypeAlias

from guessagain import resources
from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import LENGTHS
from guessagain.solver.rules.lexicon import Lexicon, Suitability

History: TypeAlias = Mapping[str, date | None]
"""Past daily answers, each with the last day that it was used, if that is known."""

FIRST_PUZZLE = date(2021, 6, 19)
SHIPPED_HISTORY_ENDS = date(2025, 9, 29)
WORDLE_LENGTH = 5

FLOOR = 0.001
"""Enough weight for the search to plan a win for the word."""
_DOUBTFUL_FACTOR = 0.001
_WORDLE_WEIGHTS = {
    "original answer": 1.0,
    "plausible answer": 0.1,
    "common": 0.01,
    "familiar": 0.01,
    "rare": 0.003,
    "common inflected": 0.003,
}
_SCOWL_WEIGHTS = {
    "common": 1.0,
    "familiar": 0.2,
    "rare": 0.03,
    "common inflected": 0.15,
    "familiar inflected": 0.03,
    "rare inflected": 0.01,
}
_EVERYDAY_GRADES = ("original answer", "plausible answer", "common", "familiar")
_LEVEL_WORDS = 1000
_EVERYDAY_USES, _MOST_EVERYDAY = 0.99, 5000
_RECENT_REPEAT, _OLDEST_REPEAT, _UNDATED_REPEAT = 0.01, 0.3, 0.05


@cache
def _grades(length: int) -> Mapping[str, list[str]]:
    if length not in LENGTHS:
        raise MalformedError(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
    return resources.word_groups(f"english-{length}")


@cache
def english_weights(length: int) -> Mapping[str, float]:
    """The shipped words of one length, with their weights."""
    by_grade = _WORDLE_WEIGHTS if length == WORDLE_LENGTH else _SCOWL_WEIGHTS
    weights: dict[str, float] = {}
    for grade, words in _grades(length).items():
        weights |= dict.fromkeys(words, by_grade.get(grade, FLOOR))
    return weights


@cache
def english_everyday(length: int) -> frozenset[str]:
    """The shipped words of one length that most players know, inflected or not."""
    graded = _grades(length).items()
    return frozenset().union(*(w for grade, w in graded if grade.startswith(_EVERYDAY_GRADES)))


@cache
def slurs() -> frozenset[str]:
    return frozenset(resources.word_groups("slurs")["slurs"])


def shipped_history() -> dict[str, date | None]:
    return dict.fromkeys(resources.word_groups("past-answers")["past"])


def english(length: int = WORDLE_LENGTH) -> Lexicon:
    """The shipped English list, weighted for any game but the daily one."""
    offensive = dict.fromkeys(slurs(), Suitability.OFFENSIVE)
    weights, everyday = english_weights(length), english_everyday(length)
    return Lexicon(weights, offensive, everyday=everyday, english=True)


def is_english(words: Collection[str]) -> bool:
    """Other languages share some spellings with English, but far fewer than this."""
    if not words or sum(map(str.isascii, words)) < 0.9 * len(words):
        return False
    known = english_weights(len(next(iter(words))))
    shared = sum(map(known.__contains__, words))
    return shared >= 0.4 * len(words) or shared >= 0.7 * len(known)


def weigh(
    counts: Mapping[str, float],
    answers: Collection[str] | None = None,
    length: int = WORDLE_LENGTH,
) -> Lexicon:
    """A lexicon of someone's own words: by their counts, or as English, or else all alike.

    With `answers`, only those can be the answer, all equally likely. `length` is that of an
    empty list.
    """
    length = len(next(iter(counts or answers or ()), "")) or length
    in_english, weights = is_english(counts), _from_counts(counts)
    everyday: Collection[str] | None = _most_used(counts) if weights else None
    suitability: dict[str, Suitability] = {}
    if in_english:
        known = english_weights(length)
        everyday = everyday or english_everyday(length)
        weights = weights or dict(zip(counts, map(known.get, counts, repeat(FLOOR)), strict=True))
        for word in set(filterfalse(known.__contains__, counts)).difference(answers or ()):
            weights[word] *= _DOUBTFUL_FACTOR
            suitability[word] = Suitability.DOUBTFUL
        if answers is None:  # the optimum on a closed list is over all its words
            suitability |= dict.fromkeys(slurs(), Suitability.OFFENSIVE)
    if answers is not None:
        weights = dict.fromkeys(counts, 0.0) | dict.fromkeys(answers, 1.0)
    words = weights or list(counts)
    return Lexicon(words, suitability, length=length, everyday=everyday, english=in_english)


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
