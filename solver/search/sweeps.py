"""Sweeps: a bound and a forecast for every guess of a pool."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Codes, Flags, Floats, Ids
from guessagain.solver.search import pools, splits
from guessagain.solver.search.bounds import EPSILON, Group, SearchSpace
from guessagain.solver.search.effort import Limits
from guessagain.solver.search.pools import BitTable, Pool

SHORTLIST = 100
"""The fewest guesses that a sieve may leave."""
_FAMILIARITY = 0.0001
"""What the most familiar word's forecast is cut by, in expected guesses."""
_FORECASTS = 24
"""A sweep by bits forecasts only so many guesses. The rest follow in order of bound."""
_MOST_CELLS = 1_000_000
"""Of the table, to rank at a time: the working copies are several times as large."""
_BYTES_A_CELL = 16
"""Of a bit table, at its peak while it is built."""
_USUAL_WORDS = 256
"""Searches of up to this many words share one forecast, which is slow to set up."""
_shared_forecast = lru_cache(4)(splits.Forecast)


class Sweep(NamedTuple):
    guesses: Ids
    bounds: Floats
    forecasts: Floats
    crowded: Flags
    """The guess leaves some group of two words or more."""
    complete: bool = True
    """Every guess left out was ruled out by its bound."""


class Sweeper:
    def __init__(self, game: Game, space: SearchSpace, limits: Limits) -> None:
        self._lexicon, self._mode = game.lexicon, game.mode
        self._space, self._budget, self._limits = space, space.budget, limits
        self._forecast = _shared_forecast(
            game.lexicon.length, game.mode, max(_USUAL_WORDS, len(space.ids))
        )

    def sweep(
        self, words: Group, left: int, pool: Pool, bar: float, keep: int = SHORTLIST
    ) -> Sweep:
        """The guesses in `pool` that might cost less than `bar`.

        With more words than the limits' sample, the pool is first sieved, but never below `keep`.
        """
        rows = np.array(words)
        if pool.bits:
            return self._sweep_by_bits(words, left, pool.guesses, pool.bits, bar)
        weights, sample = self._space.weights[rows], self._limits.sample
        if weights[0] != weights[-1] and len(words) > sample // 4:
            # A few heavy words say more than many light ones.
            heavy = int(np.searchsorted(weights.cumsum(), 0.97 * weights.sum()))
            sample = min(sample, max(sample // 4, heavy))

        def judge(count: int, some: Ids) -> Floats:
            parts = _in_parts(count, some)
            return np.concatenate([self._forecasts(rows, left, part, count) for part in parts])

        guesses = splits.sieve(judge, len(words), pool.guesses, sample, keep)
        parts = [self._sweep_by_ranks(rows, left, g, bar) for g in _in_parts(len(rows), guesses)]
        columns = list(zip(*parts, strict=True))[:4]
        alive, bounds, forecasts, crowded = (
            np.concatenate(column) if len(parts) > 1 else column[0] for column in columns
        )
        return Sweep(alive, bounds, forecasts, crowded, len(guesses) == len(pool.guesses))

    def floor(self, words: Group, left: int, pool: Pool) -> float:
        """The lowest bound of the group's own words and the guesses in `pool`, which has bits."""
        assert pool.bits
        space, rows = self._space, np.array(words)
        leading, weights = self._leading_weight(words, pool.bits), space.weights[rows]
        second, third = space.prices(left)
        own = leading[pool.bits.columns[space.ids[rows]]]
        if self._mode is not Mode.NORMAL:
            leading = leading[pool.bits.columns[pool.guesses]]
        inside = ((third - second) * own + (second - 1) * weights).max()
        return float(third * weights.sum() - max(inside, (third - second) * leading.max(initial=0)))

    def needed(self, words: Group, guesses: Ids) -> Flags:
        """Which of `guesses` to keep; of several that are alike, the first."""
        self._budget.spend(300 + len(guesses) / 4)
        answers = self._space.ids[np.array(words)]
        return pools.needed(self._lexicon.scorer, answers, guesses, self._mode)

    def with_bits(self, words: Group, pool: Pool) -> Pool:
        """`pool` made quick to search for `words` and their groups, if the limits allow."""
        if pool.bits:
            return pool
        rows, guesses = np.array(words), pool.guesses[self.needed(words, pool.guesses)]
        columns = np.union1d(guesses, self._space.ids[rows])
        if _BYTES_A_CELL * len(rows) * len(columns) > self._limits.bit_bytes:
            return pool
        self._budget.spend(len(rows) * len(columns) / 60)
        return Pool(guesses, pool.key, BitTable(words, columns, self.codes(rows, columns)))

    def codes(self, rows: Ids, guesses: Ids) -> Codes:
        """Part of the table of colours. `guesses` ascend."""
        table = self._space.table()
        if len(guesses) == table.shape[1]:
            return table[rows]
        if 16 * len(guesses) < table.shape[1]:
            return np.asarray(table.take(rows[:, None] * table.shape[1] + guesses, mode="wrap"))
        return table[rows].take(guesses, axis=1, mode="wrap")

    def _sweep_by_ranks(self, rows: Ids, left: int, guesses: Ids, bar: float) -> Sweep:
        codes, rank = self._ranked(rows, guesses)
        crowded = splits.crowded_weight(rank, self._space.weights[rows])
        own = self._own(rows, guesses)
        bounds = self._bounds(rows, left, own, crowded)
        if bar < math.inf and len(alive := (bounds < bar).nonzero()[0]) < len(guesses):
            guesses, bounds, crowded = guesses[alive], bounds[alive], crowded[alive]
            if not len(alive):
                return Sweep(guesses, bounds, bounds, crowded > 0)
            codes, rank, own = codes.take(alive, axis=1), rank.take(alive, axis=1), own[alive]
        forecasts = self._price(rows, left, guesses, own, codes, rank)
        return Sweep(guesses, bounds, forecasts, crowded > 0)

    def _sweep_by_bits(
        self, words: Group, left: int, guesses: Ids, bits: BitTable, bar: float
    ) -> Sweep:
        rows = np.array(words)
        leading = self._leading_weight(words, bits)[bits.columns[guesses]]
        crowded = self._space.weights[rows].sum() - leading
        bounds = self._bounds(rows, left, self._own(rows, guesses), crowded)
        alive = np.flatnonzero(bounds < bar)
        guesses, bounds = guesses[alive], bounds[alive]
        order = bounds.copy()
        if len(alive) > 1:
            best = np.sort(splits.cheapest(bounds, _FORECASTS))
            forecasts = self._forecasts(rows, left, guesses[best])
            order[best] = forecasts - forecasts.max()
        return Sweep(guesses, bounds, order, crowded[alive] > EPSILON)

    def _leading_weight(self, words: Group, bits: BitTable) -> Floats:
        self._budget.spend(40 + len(words) * bits.width / 2500)
        return bits.leading_weight(words, self._space.weight_of)

    def _ranked(self, rows: Ids, guesses: Ids) -> tuple[Codes, splits.Ranks]:
        self._budget.spend(60 + splits.work(len(rows), len(guesses)))
        codes = self.codes(rows, guesses)
        return codes, splits.ranks(codes)

    def _bounds(self, rows: Ids, left: int, own: Floats, crowded: Floats) -> Floats:
        second, third = self._space.prices(left)
        total = float(self._space.weights[rows].sum())
        return second * total - _times(second - 1, own) + _times(third - second, crowded)

    def _forecasts(self, rows: Ids, left: int, guesses: Ids, sample: int | None = None) -> Floats:
        own = self._own(rows, guesses)
        return self._price(rows, left, guesses, own, *self._ranked(rows[:sample], guesses))

    def _price(
        self, rows: Ids, left: int, guesses: Ids, own: Floats, codes: Codes, rank: splits.Ranks
    ) -> Floats:
        self._budget.spend(rank.size / 600)
        weights = self._space.weights[rows[: len(rank)]]
        costs = self._forecast.costs(codes, rank, weights, own, left)
        # Of guesses that look alike, the familiar ones get through the sieve and go first.
        costs -= (
            _FAMILIARITY * float(weights.sum()) * _of(guesses, self._lexicon.relative_familiarity)
        )
        return costs

    def _own(self, rows: Ids, guesses: Ids) -> Floats:
        """The weight of each guess as an answer."""
        own = np.zeros(len(self._lexicon))
        own[self._space.ids[rows]] = self._space.weights[rows]
        return _of(guesses, own)


def _of(guesses: Ids, by_word: Floats) -> Floats:
    """The entries for `guesses`, which ascend."""
    return by_word if len(guesses) == len(by_word) else by_word.take(guesses, mode="wrap")


def _times(factor: float, values: Floats) -> Floats:
    """Until a loss is in sight the factor is 1, and a pass over the whole pool is saved."""
    return values if factor == 1 else factor * values


def _in_parts(words: int, guesses: Ids) -> list[Ids]:
    step = _MOST_CELLS // words
    return [guesses[start : start + step] for start in range(0, len(guesses) or 1, step)]
