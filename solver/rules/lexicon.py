"""A word list, with how likely each word is to be the answer."""

from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from functools import cached_property
from typing import Any, Self

import numpy as np

from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import LENGTHS, normalise, with_final_forms
from guessagain.solver.rules.scorer import Flags, Floats, Ids, Scorer

COMMON_WEIGHT = 0.5
"""A typical answer weighs 1. From this weight up, a word counts as common."""


class Suitability(IntEnum):
    """A word is suggested only when it is welcome, or no word of better standing fits."""

    WELCOME = 0
    DOUBTFUL = 1
    OFFENSIVE = 2


class Lexicon:
    """An immutable list of words of one length. All can be guessed; weight 0 is never the answer.

    >>> Lexicon(["crane", "slate"]).words
    ('crane', 'slate')
    >>> Lexicon({"crane": 1, "aahed": 0.01}).common()
    ['crane']
    """

    def __init__(
        self,
        words: Iterable[str] | Mapping[str, float],
        suitability: Mapping[str, Suitability] | None = None,
        *,
        length: int | None = None,
        everyday: Collection[str] | None = None,
        english: bool = False,
    ) -> None:
        """`length` is needed only if there may be no words. By default all words are `everyday`."""
        weights = words if isinstance(words, Mapping) else dict.fromkeys(words, 1.0)
        text = "".join(weights)
        if not text.isascii() and text != normalise(text):  # of two spellings, the heavier stays
            weights = {_listed(w): weights[w] for w in sorted(weights, key=weights.__getitem__)}
            suitability = {_listed(word): each for word, each in (suitability or {}).items()}
            everyday = everyday and [*map(_listed, everyday)]
        self.words = tuple(sorted(weights))
        self.length = _shared_length(self.words, length)
        self.english = english
        """The words are known to be English."""
        self._index()
        self.weights = _checked(np.fromiter(map(weights.get, self.words), np.float64))
        self.suitability = np.zeros(len(self.words), np.uint8)
        for word, level in (suitability or {}).items():
            if word in self._ids:
                self.suitability[self._ids[word]] = level
        known = frozenset(self.words if everyday is None else everyday)
        self.everyday: Flags = np.fromiter(map(known.__contains__, self.words), np.bool_)
        """For each word, whether most players know it."""
        by_weight = 127 * np.sqrt(np.sqrt(np.minimum(1, self.weights)))
        self.familiarity = (128 * self.everyday + by_weight).astype(np.uint8)
        """From 0 to 255, for breaking ties: everyday words first, then the heavier.

        `scaled` leaves it alone, since a past answer is no less familiar.
        """

    def _index(self) -> None:
        self.scorer = Scorer(self.words, self.length)
        self._ids = dict(zip(self.words, range(len(self.words)), strict=True))

    def __getstate__(self) -> dict[str, Any]:
        """Only what can't be worked out again. One string pickles far faster than many."""
        kept = ("length", "english", "weights", "suitability", "everyday", "familiarity")
        return {name: getattr(self, name) for name in kept} | {"words": " ".join(self.words)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, words=tuple(state["words"].split()))
        self.weights.flags.writeable = False
        self._index()

    @classmethod
    def closed(cls, answers: Collection[str], guesses: Iterable[str] = ()) -> Self:
        """Only `answers` can be the answer, all equally likely; `guesses` can be played too."""
        return cls(dict.fromkeys(guesses, 0.0) | dict.fromkeys(answers, 1.0))

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _listed(word) in self._ids

    def index(self, word: str) -> int:
        """The word's place in `words`. Raises KeyError if it is not listed."""
        return self._ids[_listed(word)]

    def weight(self, word: str) -> float:
        return float(self.weights[self.index(word)]) if word in self else 0.0

    def common(self) -> list[str]:
        """The words that make fair secrets, in alphabetical order."""
        ids = self.fit_to_show(self.answers)
        weights = self.weights[ids]
        return self.spell(np.sort(ids[weights >= min(COMMON_WEIGHT, weights.max(initial=0))]))

    def spell(self, ids: Ids) -> list[str]:
        return [self.words[i] for i in ids.tolist()]

    def ranked(self, ids: Ids) -> Ids:
        """`ids` in the order in which a player should see them: the likeliest first."""
        return ids[np.lexsort((ids, -self.weights[ids]))]

    def fit_to_show(self, ids: Ids) -> Ids:
        """`ids` without the offensive words, unless there is nothing else."""
        polite: Ids = ids[self.suitability[ids] != Suitability.OFFENSIVE]
        return polite if len(polite) else ids

    def scaled(self, factors: Mapping[str, float]) -> Self:
        """The same words, with the weights of some multiplied."""
        weights = self.weights.copy()
        for word, factor in factors.items():
            if word in self:
                weights[self.index(word)] *= factor
        twin = object.__new__(type(self))  # `copy` would build the scorer again
        vars(twin).update(vars(self))
        vars(twin).pop("answers", None)
        twin.weights = _checked(weights)
        return twin

    @cached_property
    def answers(self) -> Ids:
        """The possible answers, heaviest first.

        Equal weights are in a fixed scrambled order, so that any prefix is a fair sample.
        """
        scramble = np.zeros(len(self), np.uint64)
        for column in self.scorer.letters:
            scramble = (scramble ^ (scramble >> 29) ^ column) * np.uint64(0x9E3779B97F4A7C15)
        order = np.lexsort((scramble, -self.weights))
        return order[: np.count_nonzero(self.weights)]

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.words))))


def _listed(word: str) -> str:
    """A word as a lexicon holds it: a Hebrew final form is the letter's usual form."""
    if word.isascii():
        return word
    usual = normalise(word)
    return usual if with_final_forms(usual) == word else word


def _shared_length(words: tuple[str, ...], length: int | None) -> int:
    lengths = set(map(len, words)) | ({length} if length else set())
    if len(lengths) != 1 or not lengths <= set(LENGTHS):
        raise MalformedError(
            f"A lexicon needs words of one length, from {LENGTHS[0]} to {LENGTHS[-1]} letters."
        )
    text = "".join(words)
    if text and (not text.isalpha() or normalise(text) != text):
        raise MalformedError("A lexicon's words must be lower-case letters in composed form.")
    return lengths.pop()


def _checked(weights: Floats) -> Floats:
    if not (np.isfinite(weights) & (weights >= 0)).all():
        raise MalformedError("A word's weight must be a finite number, 0 or more.")
    weights.flags.writeable = False
    return weights
