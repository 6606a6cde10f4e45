"""How likely each word is to be the answer. An everyday answer weighs 1; nothing weighs 0.

docs/solver.md explains the numbers.
"""

import math
from collections.abc import Collection, Mapping
from datetime import date
from functools import cache
from itertools import repeat
from typing import TypeAlias

from guessagain import resources
from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import LENGTHS
from guessagain.solver.rules.lexicon import Lexicon, Standing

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
_EVERYDAY_WORDS = 1000
_RECENT_REPEAT, _OLDEST_REPEAT, _UNDATED_REPEAT = 0.01, 0.3, 0.05


@cache
def english_weights(length: int) -> Mapping[str, float]:
    """The shipped words of one length, with their weights."""
    if length not in LENGTHS:
        raise MalformedError(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
    by_grade = _WORDLE_WEIGHTS if length == WORDLE_LENGTH else _SCOWL_WEIGHTS
    weights: dict[str, float] = {}
    for grade, words in resources.word_groups(f"english-{length}").items():
        weights |= dict.fromkeys(words, by_grade.get(grade, FLOOR))
    return weights


@cache
def slurs() -> frozenset[str]:
    return frozenset(resources.word_groups("slurs")["slurs"])


def shipped_history() -> dict[str, date | None]:
    return dict.fromkeys(resources.word_groups("past-answers")["past"])


def english(length: int = WORDLE_LENGTH) -> Lexicon:
    """The shipped English list, weighted for any game but the daily one."""
    return Lexicon(english_weights(length), dict.fromkeys(slurs(), Standing.OFFENSIVE))


def is_english(words: Collection[str]) -> bool:
    """Other languages share some spellings with English, but far fewer than this."""
    known = english_weights(len(next(iter(words))))
    if sum(map(str.isascii, words)) < 0.9 * len(words):
        return False
    shared = sum(map(known.__contains__, words))
    return shared >= 0.4 * len(words) or shared >= 0.7 * len(known)


def weigh(words: Mapping[str, float]) -> Lexicon:
    """A lexicon of someone's own words: by their counts, or as English, or else all alike."""
    weights = _from_counts(words)
    if not is_english(words):
        return Lexicon(weights or list(words))
    known = english_weights(len(next(iter(words))))
    doubtful = words.keys() - known.keys()
    weights = weights or dict(zip(words, map(known.get, words, repeat(FLOOR)), strict=True))
    for word in doubtful:
        weights[word] *= _DOUBTFUL_FACTOR
    standings = dict.fromkeys(doubtful, Standing.DOUBTFUL)
    return Lexicon(weights, standings | dict.fromkeys(slurs(), Standing.OFFENSIVE))


def _from_counts(counts: Mapping[str, float]) -> dict[str, float] | None:
    """Weights in proportion to counts, but nearly level among a long list's everyday words.

    A puzzle's editor doesn't pick THERE a thousand times as often as CRANE.
    """
    ordered = sorted((count for count in counts.values() if count > 0), reverse=True)
    if not ordered or min(counts.values()) == ordered[0]:
        return None
    unit = ordered[_EVERYDAY_WORDS if len(ordered) > 2 * _EVERYDAY_WORDS else 0]
    ratios = {word: count / unit for word, count in counts.items()}
    return {
        word: 1 + math.log(ratio) / 4 if ratio > 1 else FLOOR + (1 - FLOOR) * ratio
        for word, ratio in ratios.items()
    }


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
