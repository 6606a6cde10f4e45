"""How likely each word is to be the answer, and how well known. A typical answer weighs 1.

docs/developers/words.md explains the numbers.
"""

import math
from bisect import bisect_left
from collections.abc import Collection, Mapping
from datetime import date
from functools import cache
from itertools import accumulate, filterfalse, repeat
from typing import TypeAlias

from guessagain import resources
from guessagain.solver.rules.language import ENGLISH, Language, ShippedWords, find_language
from guessagain.solver.rules.lexicon import Lexicon, Suitability

History: TypeAlias = Mapping[str, date | None]
"""Past daily answers, each with the last day that it was used, if that is known."""

FIRST_PUZZLE = date(2021, 6, 19)
WORDLE_LENGTH = 5

FLOOR = 0.001
"""Enough weight for the search to plan a win for the word."""
_DICTIONARY_COVER, _DICTIONARY_WEIGHT, _DICTIONARY_SIZE = 0.5, 0.05, 4
"""A dictionary has this share of the everyday words. Besides, either a quarter of it is this
light, or it has this many known words for each everyday one: nobody chose so many one by one."""
_STRANGER_WEIGHT, _LEAST_WEIGHT = 0.3, 0.05
"""In a list that is no dictionary: the weight of a word that we don't know, and of any word."""
_LEVEL_WORDS = 1000
"""In a list with counts, the weights of this many of the commonest words are nearly level."""
_EVERYDAY_USES, _MOST_EVERYDAY = 0.99, 5000
"""There the everyday words are those that make up this share of the uses, up to this many."""
_RECENT_REPEAT, _OLDEST_REPEAT, _UNDATED_REPEAT = 0.01, 0.3, 0.05
"""What a past answer's weight is multiplied by. Repeats have come mostly from the oldest."""
_BEFORE_REPEATS = date(2025, 9, 29)
"""No answer had come again by this day, so in a shorter history none counts as fully old."""


@cache
def shipped_answers() -> Mapping[date, str]:
    """The daily answers that we ship, by day: every one from the first puzzle on."""
    cells = resources.text("languages/en/past-answers.txt").split()
    return dict(zip(map(date.fromisoformat, cells[::2]), cells[1::2], strict=True))


def shipped_history() -> dict[str, date | None]:
    return {word: day for day, word in shipped_answers().items()}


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
        by_language, names, doubtful = _from_language(counts, shipped)
        if not weights and shipped.weights:
            weights, everyday, frequencies = by_language, shipped.everyday, shipped.frequencies
        elif weights:  # names are counted often, but seldom make answers
            weights |= {word: min(weights[word], by_language[word]) for word in names | doubtful}
            everyday = everyday and {*everyday} - names
        suitability = dict.fromkeys(doubtful.difference(answers or ()), Suitability.DOUBTFUL)
        if answers is not None:  # the optimum on a closed list is over all its words
            frequencies = shipped.frequencies
        else:
            suitability = dict.fromkeys(shipped.vulgar | names, Suitability.UNWELCOME) | suitability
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
) -> tuple[dict[str, float], set[str], set[str]]:
    """A language's weights for a list's words; its names; and the words that a game may reject.

    In a dictionary, a word that we don't know is mostly a name, and weighs like an obscure word.
    Any other list was chosen word by word, so all its words are likely enough. That is also why
    a wrong language costs only a little strength: the list is no dictionary of that language.
    """
    weights = dict(zip(words, map(shipped.weights.get, words, repeat(FLOOR)), strict=True))
    strangers = set(filterfalse(shipped.weights.__contains__, words))
    strangers |= set(filter(weights.__contains__, shipped.doubtful))
    names = set(filter(weights.__contains__, shipped.names))
    if shipped.is_most_of(words):
        return weights, names, strangers
    if _is_dictionary(weights, shipped):
        return weights | {word: max(weights[word], FLOOR) for word in strangers}, names, strangers
    raised = {word: max(weight, _LEAST_WEIGHT) for word, weight in weights.items()}
    return raised | dict.fromkeys(strangers | names, _STRANGER_WEIGHT), set(), set()


def _is_dictionary(weights: Mapping[str, float], shipped: ShippedWords) -> bool:
    if len(shipped.everyday.intersection(weights)) <= _DICTIONARY_COVER * len(shipped.everyday):
        return False
    known = sorted(weights[word] for word in weights if word in shipped.weights)
    long = len(known) > _DICTIONARY_SIZE * len(shipped.everyday)
    return long or known[len(known) // 4] < _DICTIONARY_WEIGHT


def _from_counts(counts: Mapping[str, float]) -> dict[str, float] | None:
    """Weights in proportion to counts, but nearly level among a long list's commonest words.

    A puzzle's editor doesn't pick THERE a thousand times as often as CRANE.
    """
    ordered = sorted((count for count in filter(None, counts.values()) if count > 0), reverse=True)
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
    latest = max((used or _BEFORE_REPEATS for used in history.values()), default=FIRST_PUZZLE)
    span = max(latest, _BEFORE_REPEATS) - FIRST_PUZZLE

    def factor(used: date | None) -> float:
        if used is None:
            return _UNDATED_REPEAT
        age = min(1.0, (latest - used) / span)
        return _RECENT_REPEAT + (_OLDEST_REPEAT - _RECENT_REPEAT) * age**8

    weighed = lexicon.scaled({word: factor(used) for word, used in history.items()})
    weighed.daily = True
    return weighed
