"""Pools, and two ways to make one cheaper to search: fewer guesses, and bounds from bit sets."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Codes, Flags, Floats, Ids, Scorer
from guessagain.solver.search import splits

_BITS = 64


class BitTable:
    """A group's table of colours, with each code as one bit.

    The codes that some of its words give a guess are then the OR of their rows, which takes a
    small part of the time that comparing them would. A guess with over 64 codes has further cells
    at the end of the row.
    """

    def __init__(self, words: tuple[int, ...], guesses: Ids, codes: Codes) -> None:
        numbers = splits.code_numbers(codes)
        highest = numbers.max(axis=0)
        self._owners = [np.flatnonzero(highest >= n) for n in range(0, highest.max() + 1, _BITS)]
        """For each run of cells, the columns that have one there."""
        self.width = sum(map(len, self._owners))
        cells = np.empty((len(words), self.width), np.uint64)
        start = 0
        for run, owners in enumerate(self._owners):
            # A number outside this run, having wrapped round or not, shifts its bit right out.
            shifts = numbers.take(owners, axis=1) - numbers.dtype.type(_BITS * run)
            np.left_shift(np.uint64(1), shifts, out=cells[:, start : start + len(owners)])
            start += len(owners)
        self._rows = dict(zip(words, cells, strict=True))
        self.columns = np.zeros(guesses.max() + 1, np.intp)
        """The column of each of `guesses`."""
        self.columns[guesses] = np.arange(len(guesses))

    def leading_weight(self, words: tuple[int, ...], weight_of: list[float]) -> Floats:
        """For each column, the weight of the words that are the first to give their code."""
        seen, weight = self._rows[words[0]].copy(), weight_of[words[0]]
        total: Floats | float = 0.0
        for word in words[1:]:
            if weight_of[word] != weight:  # each code seen so far has a word this much heavier
                total = total + (weight - weight_of[word]) * self._count(seen)
                weight = weight_of[word]
            seen |= self._rows[word]
        return np.asarray(total + weight * self._count(seen))

    def _count(self, cells: NDArray[np.uint64]) -> NDArray[np.uint16]:
        bits, start = np.bitwise_count(cells), len(self._owners[0])
        counts = bits[:start].astype(np.uint16)
        for owners in self._owners[1:]:
            counts[owners] += bits[start : start + len(owners)]
            start += len(owners)
        return counts


@dataclass(frozen=True, eq=False, slots=True)
class Pool:
    guesses: Ids
    """In ascending order."""
    key: int = 0
    """Pools with the same key are equally good for any group that meets both."""
    bits: BitTable | None = None
    """Covers these guesses, and the words of any group that meets them, as guesses too."""


def needed(scorer: Scorer, answers: Ids, guesses: Ids, mode: Mode) -> Flags:
    """Which of `guesses` to keep. Each other one splits any of `answers` no better than a kept one.

    A guess is the sum of its letters, each with its places. A letter that gets the same colours
    from all the answers tells nothing, so guesses that differ only in such letters are alike. In
    normal mode a guess is also outdone by one with the same telling letters and one more. In hard
    mode a lit letter binds later guesses, so only grey ones are passed over; in ultra mode all do.
    """
    if mode is Mode.ULTRA:
        return np.ones(len(guesses), np.bool_)
    letters, codes = scorer.letter_codes(answers)
    idle = codes.max(axis=1) == (codes.min(axis=1) if mode is Mode.NORMAL else 0)
    # Sums of random numbers stand for sets of letters: 64 bits make a clash unthinkable.
    marks = np.random.default_rng(0).integers(1, 2**64, len(idle), np.uint64) * ~idle
    parts = marks[letters[guesses]]
    sums = parts.sum(axis=1)
    distinct, firsts = np.unique(sums, return_index=True)
    if mode is Mode.NORMAL:
        outdone = np.sort((distinct[:, None] - parts[firsts])[parts[firsts] != 0])
        if len(outdone):
            firsts = firsts[outdone.take(outdone.searchsorted(distinct), mode="clip") != distinct]
    keep = np.isin(guesses, answers)  # it may win, which no other guess can do for it
    keep[firsts] = True
    return keep
