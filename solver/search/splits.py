"""Judge many guesses at once by how they split the words that fit.

Nearly everything rests on one quantity. With words in order of weight, a word's *rank* under a
guess is the number of earlier words that give the same colours. Rank 0 can be the very next
guess; any other word needs at least two more, and the higher its rank the more it will need.

Sums use einsum, which adds in a fixed order. BLAS does not, and ties must break alike each time.
Where `take` is told to wrap, no index is out of range: that mode is just the quickest.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Codes, Flags, Floats, Ids

Ranks: TypeAlias = NDArray[np.unsignedinteger[Any]]

_PAIRWISE_ROWS = 255
_BLOCK_CELLS = 320_000
"""Work on this much at a time stays in the processor's cache."""
_RISK_CHARGE = 10.0
"""Guesses charged for a forecast loss. Far below a real loss, since the forecast is rough."""


def ranks(table: Codes) -> Ranks:
    """For each cell, how many cells above it hold the same code."""
    words, guesses = table.shape
    if words > _PAIRWISE_ROWS or (words > 12 and guesses < 2 * words):
        return _ranks_by_sorting(table)
    if table.size <= _BLOCK_CELLS:
        return _ranks_by_pairs(table)
    out = np.empty(table.shape, np.uint8)
    for columns in blocks(words, guesses):
        out[:, columns] = _ranks_by_pairs(table[:, columns])
    return out


def _ranks_by_pairs(table: Codes) -> Ranks:
    cells, width = table.ravel(), table.shape[1]
    counts, ones = np.zeros(len(cells), np.uint8), np.empty(len(cells), np.uint8)
    same = ones.view(np.bool_)
    for gap in range(width, len(cells), width or 1):
        np.equal(cells[gap:], cells[:-gap], same[gap:])
        later = counts[gap:]
        later += ones[gap:]
    return counts.reshape(table.shape)


def work(words: int, guesses: int) -> float:
    """What `ranks` costs, in the units of a `Budget`."""
    return 3 * min(words, _PAIRWISE_ROWS) + words * guesses * (25 + min(words, 300)) / 25_000


def blocks(words: int, guesses: int) -> list[slice]:
    step = max(1, _BLOCK_CELLS // words)
    return [slice(start, start + step) for start in range(0, guesses, step)]


def _runs(table: Codes) -> tuple[Ids, NDArray[np.bool_]]:
    """Sort each guess's codes: the flat order within `table.T`, and where each group starts.

    Sorting needs no cell for each possible code, of which there may be 177,147.
    """
    by_guess = np.ascontiguousarray(table.T)
    order = np.argsort(by_guess, axis=1, kind="stable")
    order += np.arange(0, table.size, len(table))[:, None]
    ordered = by_guess.take(order)
    starts = np.ones(by_guess.shape, np.bool_)
    starts[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    return order, starts


def _ranks_by_sorting(table: Codes) -> Ranks:
    places = np.arange(len(table), dtype=np.min_scalar_type(len(table)))
    out = np.empty(table.T.shape, places.dtype)
    for columns in blocks(*table.shape):
        order, starts = _runs(table[:, columns])
        out[columns].ravel()[order] = places - np.maximum.accumulate(starts * places, axis=1)
    return out.T


def code_numbers(table: Codes) -> Ranks:
    """For each cell, how many lower codes its column holds."""
    out = np.empty(table.T.shape, np.uint16)
    for columns in blocks(*table.shape):
        order, starts = _runs(table[:, columns])
        out[columns].ravel()[order] = starts.cumsum(axis=1, dtype=np.uint16) - 1
    return np.ascontiguousarray(out.T)


def group_weights(table: Codes, weights: Floats) -> Floats:
    """For each cell, the weight of all the words that share its code."""
    order, starts = _runs(table)
    groups = np.empty(table.size, np.intp)
    groups[order.ravel()] = starts.cumsum()
    totals = np.bincount(groups, np.tile(weights, table.shape[1])).astype(np.float64)
    return totals[groups].reshape(starts.shape).T


def weighted_sum(weights: NDArray[np.floating[Any]], cells: NDArray[Any]) -> Floats:
    return np.asarray(np.einsum("w,wg->g", weights, cells), np.float64)


def crowded_weight(rank: Ranks, weights: Floats) -> Floats:
    """For each guess, the weight of the words that are not first in their group."""
    if weights[0] == weights[-1] and len(weights) < 256:
        counts = np.add.reduce((rank > 0).view(np.uint8), axis=0, dtype=np.uint8)
        return np.asarray(counts * weights[0])
    return weighted_sum(weights, rank > 0)


@cache
def freedom_by_code(length: int, mode: Mode) -> Ids:
    """How much of the word the mode leaves open after each code, in half tiles.

    It is 0 only with a single tile not green, when a guess can test just one word.
    """
    most = 2 * (length - 1)
    if mode is Mode.NORMAL:
        return np.full(3**length, most)
    lit = sum(np.arange(3**length) // 3**place % 3 for place in range(length))
    return np.asarray(np.maximum(0, most - lit))


class Forecast:
    """What a guess is likely to cost, without looking ahead.

    Later guesses are imagined to fan out evenly, so the word of rank r needs about
    1 + log(r) / log(fan) more of them. Hard mode narrows the fan with each lit tile, down to
    one word a guess in a trap such as _ATCH.

    In each method, `own` is each guess's weight as an answer. `left` counts the guess itself,
    and is 0 once the game is lost anyway.
    """

    def __init__(self, length: int, mode: Mode, words: int) -> None:
        self._row_starts = None if mode is Mode.NORMAL else words * freedom_by_code(length, mode)
        """For each code, where its prices begin: they have a row for each degree of freedom."""
        most = 2 * (length - 1)
        shares = np.ones(1) if mode is Mode.NORMAL else np.arange(most + 1) / most
        fan = 1e-6 + (3.2 * length**2) ** shares[:, None]
        self._depths = 1 + np.log1p(np.arange(words) * (fan - 1)) / np.log(fan)
        self._prices: dict[int, NDArray[np.float32]] = {}

    def costs(self, table: Codes, rank: Ranks, weights: Floats, own: Floats, left: int) -> Floats:
        """For each guess, the weighted guesses after it, plus a charge for likely losses."""
        if left not in self._prices:
            self._prices[left] = (self._depths + _RISK_CHARGE * self._risks(left)).astype(
                np.float32
            )
        total = self._total(self._prices[left], table, rank, weights)
        return total - own * (1 + _RISK_CHARGE * (left == 1))

    def guesses(self, table: Codes, rank: Ranks, weights: Floats, own: Floats) -> Floats:
        return self._total(self._depths, table, rank, weights) - own

    def losses(self, table: Codes, rank: Ranks, weights: Floats, own: Floats, left: int) -> Floats:
        return self._total(self._risks(left), table, rank, weights) - own * (left == 1)

    def _risks(self, left: int) -> Floats:
        if left <= 1:
            return np.full_like(self._depths, left)
        return np.clip(self._depths - (left - 1), 0, 1) ** 2

    def _total(
        self, by_rank: NDArray[np.floating[Any]], table: Codes, rank: Ranks, weights: Floats
    ) -> Floats:
        prices, singles = np.asarray(by_rank, np.float32).ravel(), weights.astype(np.float32)
        totals = np.empty(table.shape[1])
        for columns in blocks(*table.shape):
            cells: NDArray[np.integer[Any]] = rank[:, columns]
            if self._row_starts is not None:
                cells = self._row_starts.take(table[:, columns], mode="wrap") + cells
            totals[columns] = weighted_sum(singles, prices.take(cells, mode="wrap"))
        return totals


def cheapest(costs: Floats, count: int) -> Ids:
    """The places of the `count` lowest costs, in order; the earlier place wins a tie."""
    places = _lowest(costs, count)
    return places[costs[places].argsort(kind="stable")]


def _lowest(costs: Floats, count: int) -> Ids:
    """The same places as `cheapest`, but ascending, which spares the sort."""
    if not 0 < count < len(costs):
        return np.arange(min(count, len(costs)))
    cut = np.partition(costs, count - 1)[count - 1]
    chosen: Flags = costs < cut
    chosen[(costs == cut).nonzero()[0][: count - np.count_nonzero(chosen)]] = True
    return chosen.nonzero()[0]


def sieve(
    judge: Callable[[int, Ids], Floats], words: int, guesses: Ids, sample: int, keep: int
) -> Ids:
    """Thin out `guesses` on ever larger samples, until it is cheap to meet all the words.

    `judge(n, guesses)` gives their costs on the first n words.
    """
    while sample < words and len(guesses) > keep:
        guesses = guesses[_lowest(judge(sample, guesses), max(keep, len(guesses) // 5))]
        sample *= 3
    return guesses
