"""Colours in bulk.

The colours that one letter earns depend only on where it stands in the guess and where in the
answer: two bit masks. Letters never share a tile, so a row's code is the sum of its letters'
partial codes, and each of those is one table look-up.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ids: TypeAlias = NDArray[np.intp]
"""Words, by their place in a list."""
Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]
"""Encoded colours, in the narrowest type that holds them: a byte up to five letters."""
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

_FEW_WORDS = 4
"""Up to this many, plain Python is done before NumPy has started."""
_RECENT_RESULTS, _RECENT_WORDS = 64, 4096
"""Every row of colours that a guess can get leads from the same words, so its codes are kept."""
_CACHE_BYTES = 24_000_000
_CACHED_ROWS_AT_LEAST = 400


class Scorer:
    """Scores the words of one list against each other, or against any guess."""

    def __init__(self, words: Sequence[str], length: int) -> None:
        self._words, self.length = words, length
        points = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
        self.letters = np.ascontiguousarray(points.reshape(-1, length).T)
        """Code points, by position and then by word."""
        self._code_type = _code_type(length)
        remember = lru_cache(
            max(_CACHED_ROWS_AT_LEAST, _CACHE_BYTES // max(1, self.table_bytes(1)))
        )
        self.places = remember(self._places)
        self.with_letter_at = remember(self._with_letter_at)
        self.with_copies = remember(self._with_copies)
        self._partial_row = remember(self._compute_partial_row)
        self._recent = lru_cache(_RECENT_RESULTS)(self._against_packed)

    def against(self, guess: str, answers: Ids) -> Codes:
        """The code that `guess`, listed or not, gets from each answer. Don't change the result."""
        if len(answers) > _RECENT_WORDS:
            return self._against(guess, answers)
        return self._recent(guess, answers.astype(np.intp, copy=False).tobytes())

    def _against_packed(self, guess: str, answers: bytes) -> Codes:
        codes = self._against(guess, np.frombuffer(answers, np.intp))
        codes.flags.writeable = False
        return codes

    def _against(self, guess: str, answers: Ids) -> Codes:
        if len(answers) <= _FEW_WORDS:
            return np.array(self.against_few(answers)(guess), self._code_type)
        first, *others = (
            _by_answer_mask(mask, self.length).take(self.places(letter).take(answers))
            for letter, mask in _masks_of(guess)
        )
        return sum(others, first)

    def against_few(self, answers: Ids) -> Callable[[str], list[int]]:
        """Like `against`, for any guess and so few answers that plain Python is quicker."""
        length, holders = self.length, defaultdict(list)
        for place, answer in enumerate(answers.tolist()):
            for letter, mask in _masks_of(self._words[answer]):
                holders[letter].append((place, mask))

        def against(guess: str) -> list[int]:
            codes = [0] * len(answers)
            for letter, in_guess in _masks_of(guess):
                partial_codes = _by_answer_mask(in_guess, length).data
                for place, in_answer in holders[letter]:
                    codes[place] += partial_codes[in_answer]
            return codes

        return against

    def table_bytes(self, answers: int) -> int:
        return answers * int(self.letters.shape[1]) * self._code_type.itemsize

    def table(self, answers: Ids, guesses: Ids | None = None) -> Codes:
        """A row for each answer and a column for each guess, ascending; by default them all."""
        if guesses is None or len(guesses) == self.letters.shape[1]:
            return self._whole_table(answers)
        keys, inverse = np.unique(self._keys[answers], return_inverse=True)
        parts = np.array([self._partial_row(key).take(guesses) for key in keys.tolist()])
        table = np.empty((len(answers), parts.shape[1]), self._code_type)
        step = max(1, 2**18 // max(1, parts.shape[1]))  # stay in the processor's cache
        for start in range(0, len(answers), step):
            block = table[start : start + step]
            first, *others = inverse[start : start + step].T
            block[:] = parts[first]
            for part in others:
                block += parts[part]
        return table

    def _whole_table(self, answers: Ids) -> Codes:
        table = np.empty((len(answers), self.letters.shape[1]), self._code_type)
        for row, keys in zip(table, self._keys[answers].tolist(), strict=True):
            first, second, *others = map(self._partial_row, keys)
            np.add(first, second, row)
            for part in others:
                row += part
        return table

    def letter_codes(self, answers: Ids) -> tuple[Ids, Codes]:
        """Each word of the list as rows of a table, and that table of partial codes by answer.

        A row stands for one letter in certain places; a word's rows add up to its code.
        """
        keys, rows = self._distinct_keys
        letters, masks = np.divmod(keys, 1 << self.length)
        alphabet, which = np.unique(letters, return_inverse=True)
        places = np.array([self.places(letter).take(answers) for letter in alphabet.tolist()])
        by_mask = np.array([_by_answer_mask(mask, self.length) for mask in masks.tolist()])
        return rows, np.take_along_axis(by_mask, places[which], axis=1)

    @cached_property
    def _distinct_keys(self) -> tuple[NDArray[np.uint32], Ids]:
        return np.unique(self._keys, return_inverse=True)

    def _places(self, letter: int) -> NDArray[np.uint16]:
        """For each word, the mask of the positions that hold `letter`."""
        masks = np.zeros(self.letters.shape[1], np.uint16)
        for position, column in enumerate(self.letters):
            masks |= (column == letter) * np.uint16(1 << position)
        return masks

    def _with_letter_at(self, letter: str, position: int) -> Flags:
        """For each word, whether it has `letter` there. Don't change the result."""
        return np.asarray(self.letters[position] == ord(letter))

    def _with_copies(self, letter: str, least: int) -> Flags:
        """For each word, whether it has `letter` so often or more. Don't change the result."""
        return np.greater_equal(np.bitwise_count(self.places(ord(letter))), least)

    @cached_property
    def _keys(self) -> NDArray[np.uint32]:
        """Each word as its distinct letters with their masks; a repeated letter gives 0."""
        keys = np.empty_like(self.letters)
        for position, column in enumerate(self.letters):
            same = self.letters == column
            mask = sum(row * np.uint32(1 << i) for i, row in enumerate(same))
            keys[position] = (column << self.length | mask) * ~same[:position].any(axis=0)
        return np.ascontiguousarray(keys.T)

    def _compute_partial_row(self, key: int) -> Codes:
        letter, mask = divmod(key, 1 << self.length)
        return _by_guess_mask(mask, self.length).take(self.places(letter))


@lru_cache(_RECENT_WORDS)
def _masks_of(word: str) -> tuple[tuple[int, int], ...]:
    """The word's distinct letters as code points, each with its mask."""
    masks: dict[int, int] = {}
    for position, letter in enumerate(map(ord, word)):
        masks[letter] = masks.get(letter, 0) | 1 << position
    return tuple(masks.items())


def _code_type(length: int) -> np.dtype[Any]:
    return np.min_scalar_type(3**length - 1)


@cache
def _by_answer_mask(guess_mask: int, length: int) -> Codes:
    return _partial_codes(np.intp(guess_mask), np.arange(1 << length), length)


@cache
def _by_guess_mask(answer_mask: int, length: int) -> Codes:
    return _partial_codes(np.arange(1 << length), np.intp(answer_mask), length)


def _partial_codes(in_guess: Ids | np.intp, in_answer: Ids | np.intp, length: int) -> Codes:
    """One letter's share of the code, given its masks."""
    green, misplaced = in_guess & in_answer, in_guess & ~in_answer
    unused = np.bitwise_count(in_answer & ~in_guess)
    codes = np.zeros(1 << length, np.intp)
    for position in range(length):
        earlier = np.bitwise_count(misplaced & ((1 << position) - 1))
        orange = (misplaced >> position & 1) * (earlier < unused)
        codes = 3 * codes + 2 * (green >> position & 1) + orange
    return codes.astype(_code_type(length))
