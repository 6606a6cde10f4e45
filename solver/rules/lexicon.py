"""A word list, with how likely each word is to be the answer."""

import unicodedata
import zlib
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from functools import cached_property
from itertools import repeat
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.language import ENGLISH, Language
from guessagain.solver.rules.letters import LENGTHS, normalise
from guessagain.solver.rules.scorer import Flags, Floats, Ids, Scorer

COMMON_WEIGHT = 0.5
"""A typical answer weighs 1. From this weight up, a word counts as common."""
MOST_FAMILIAR = 2000
"""The top of the scale of `Lexicon.familiarity`."""
_EVERYDAY_FAMILIARITY = 1000
_TYPICAL_FREQUENCY = 4
"""On the Zipf scale, that of a word of weight 1. It serves where frequencies are not known."""
_USED_FREQUENCY = 2.5
_USED_WEIGHT = 0.05
"""An answer this heavy is worth guarding against, however seldom it is written."""


class Suitability(IntEnum):
    """How fit a word is to be suggested. `vocabulary` has the rules."""

    WELCOME = 0
    UNWELCOME = 1
    """A real word, but a vulgar one, or one that players know only as a name."""
    DOUBTFUL = 2
    """It may not be a word at all, so the game may reject it."""
    OFFENSIVE = 3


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
        frequencies: Mapping[str, float] | None = None,
        language: Language | None = None,
    ) -> None:
        """`length` is needed only if there may be no words. By default all words are `everyday`.

        `frequencies` are on the Zipf scale. Without them, a heavier word counts as better known.
        """
        weights = words if isinstance(words, Mapping) else dict.fromkeys(words, 1.0)
        text = "".join(weights)
        if not text.isascii() and text != normalise(text):  # of two spellings, the heavier stays
            weights = {_listed(w): weights[w] for w in sorted(weights, key=weights.__getitem__)}
            suitability = {_listed(word): each for word, each in (suitability or {}).items()}
            everyday = everyday and [*map(_listed, everyday)]
        self.words = tuple(sorted(weights))
        self.length = _shared_length(self.words, length)
        self.language = language
        """The shipped language that the words are in, if they are in one."""
        self.daily = False
        """The weights allow for the daily puzzle's past answers."""
        self._index()
        self.weights = _checked(np.fromiter(map(weights.get, self.words), np.float64))
        self.suitability = np.zeros(len(self.words), np.uint8)
        if suitability:
            marked = [*filter(self._ids.__contains__, suitability)]
            levels = bytes(map(suitability.__getitem__, marked))  # NumPy is slow to read an enum
            self.suitability[[*map(self._ids.__getitem__, marked)]] = np.frombuffer(
                levels, np.uint8
            )
        known = frozenset(self.words if everyday is None else everyday)
        self.everyday: Flags = np.fromiter(map(known.__contains__, self.words), np.bool_)
        """For each word, whether most players know it."""
        self.familiarity = self._familiarity(frequencies)
        """How well known each word is: about 100 times its frequency, plus 1,000 if everyday.

        It breaks ties. `scaled` leaves it alone, since a past answer is no less familiar.
        """

    @property
    def english(self) -> bool:
        """Definitions and the daily puzzle's history are for English words alone."""
        return self.language is not None and self.language.code == ENGLISH

    def _familiarity(self, frequencies: Mapping[str, float] | None) -> NDArray[np.uint16]:
        if frequencies is None:
            zipf = _TYPICAL_FREQUENCY + np.log10(self.weights.clip(1e-9, 1))
            zipf[~self.everyday] /= 2
        else:
            zipf = np.fromiter(map(frequencies.get, self.words, repeat(0)), np.float64)
        points = np.rint(100 * zipf + 1).clip(0, _EVERYDAY_FAMILIARITY - 1)
        return np.asarray(points + _EVERYDAY_FAMILIARITY * self.everyday, np.uint16)

    def _index(self) -> None:
        self.scorer = Scorer(self.words, self.length)
        self._ids = dict(zip(self.words, range(len(self.words)), strict=True))

    def __getstate__(self) -> dict[str, Any]:
        """Only what can't be worked out again. One string pickles far faster than many."""
        kept = ("length", "language", "daily", "weights", "suitability", "everyday", "familiarity")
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
        """`ids` as a player should see them: the likeliest first, and of equals the best known."""
        return ids[np.lexsort((ids, MOST_FAMILIAR - self.familiarity[ids], -self.weights[ids]))]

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
        return self._reweighted(weights)

    @cached_property
    def relative_familiarity(self) -> Floats:
        """`familiarity` from 0 to 1."""
        return np.asarray(self.familiarity / MOST_FAMILIAR, np.float64)

    @cached_property
    def welcome(self) -> Flags:
        """For each word, whether nothing speaks against suggesting it."""
        return np.asarray(self.suitability == Suitability.WELCOME)

    @cached_property
    def is_much_like_shipped(self) -> bool:
        """Whether these words are most of their language's shipped list."""
        if self.language is None:
            return False
        return self.language.words_spelt_like(self.words, self.length).is_most_of(self.words)

    @cached_property
    def fingerprint(self) -> str:
        """It changes with anything about the words that could change a suggestion."""
        weights = self.weights.astype(np.float32)  # the last digits may differ between machines
        parts = self.scorer.letters, weights, self.familiarity, self.suitability
        return "".join(f"{zlib.crc32(part.data):08x}" for part in parts)

    @cached_property
    def in_use(self) -> Flags:
        """For each word, whether it is an everyday one, or at least one that people write."""
        written = self.familiarity > 100 * _USED_FREQUENCY
        return np.asarray(written & self.welcome)

    @cached_property
    def without_unused_answers(self) -> Self:
        """The same guesses, but a word that nobody uses, such as ZOIST, can't be the answer."""
        return self._reweighted(self.weights * (self.in_use | (self.weights >= _USED_WEIGHT)))

    def _reweighted(self, weights: Floats) -> Self:
        twin = object.__new__(type(self))  # `copy` would build the scorer again
        vars(twin).update(vars(self))
        for derived in "answers", "without_unused_answers", "fingerprint":
            vars(twin).pop(derived, None)
        twin.weights = _checked(weights)
        return twin

    def with_word(self, word: str, weight: float) -> Self:
        """These words and one more, a rare one; or with a new weight for a word that is here."""
        words, points = self.words, self.familiarity % _EVERYDAY_FAMILIARITY
        longer = type(self)(
            dict(zip(words, self.weights.tolist(), strict=True)) | {word: weight},
            dict(zip(words, map(Suitability, self.suitability.tolist()), strict=True)),
            everyday=self.spell(np.flatnonzero(self.everyday)),
            frequencies=dict(zip(words, (points / 100 - 0.01).tolist(), strict=True)),
            language=self.language,
        )
        longer.daily = self.daily
        return longer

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
    """A word as a lexicon holds it: with no final forms or katakana. Capitals are not mended."""
    if word.isascii():
        return word
    return normalise(word) if word == unicodedata.normalize("NFC", word.lower()) else word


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
