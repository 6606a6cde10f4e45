"""The words that fit, laid out for the search: how a guess splits them, and what it must cost.

Here a word is its row in the table of colours, so a group of words is an ascending tuple with
its heaviest word first. A guess is its column, which is also its place in the lexicon.

The cost of a group is the sum over its words of weight × guesses to reach the word, plus a
penalty on the weight that is reached too late. `left` counts the guesses still allowed, and
stays 0 once they have run out: the loss is charged once, at the last allowed guess.
"""

import math
from operator import itemgetter
from typing import NamedTuple, TypeAlias

import numpy as np

from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Codes, Flags, Floats, Ids
from guessagain.solver.search import splits
from guessagain.solver.search.effort import Budget

Group: TypeAlias = tuple[int, ...]

EPSILON = 1e-7
"""Costs closer than this are equal. The heaviest word weighs 1."""
_GLANCE_WORDS = 12
_FAMILIARITY = 0.0001


def loss_cost(game: Game) -> float:
    """How many guesses a lost game is worth.

    Hard mode can't save every obscure word, and trying too hard would cost the everyday ones.
    """
    if game.strict:
        return 2.0**22
    return 600.0 if game.mode is Mode.NORMAL else 100.0


class Outcome(NamedTuple):
    cost: float
    lost: float = 0.0
    """The weight that is reached too late."""
    worst: int = 0
    """The most guesses that any word takes."""


class Glance(NamedTuple):
    """What trying only a group's own words shows. It holds in every mode, as they are legal."""

    weight: float
    floor: float
    """No guess costs less."""
    settled: Outcome | None
    """The best outcome, if one of the words plainly reaches the floor."""
    tries: list[tuple[float, int]]
    """The words that no outside guess can beat by bound, as (lower bound, guess), best first."""
    others_floor: float
    """No guess outside `tries` costs less."""


class Sweep(NamedTuple):
    """Guesses for a group, each with a lower bound on its cost and a forecast to order it by."""

    guesses: Ids
    bounds: Floats
    forecasts: Floats
    crowded: Flags
    """Some group has two words or more."""
    complete: bool
    """Every guess left out was ruled out by its bound."""


class Position:
    def __init__(self, game: Game, ids: Ids, budget: Budget) -> None:
        lexicon = game.lexicon
        self.loss = loss_cost(game)
        self.words = tuple(range(len(ids)))
        self._weights = lexicon.weights[ids] / lexicon.weights[ids[0]]
        self.weight_of: list[float] = self._weights.tolist()
        self._guess_of: list[int] = ids.tolist()
        self._budget = budget
        self._scorer, self._ids = lexicon.scorer, ids
        self._table: Codes | None = None
        """Made by the first sweep: a glance settles most small positions without it."""
        budget.spent += lexicon.scorer.table_bytes(len(ids)) / 1500
        self._forecast = splits.Forecast(lexicon.length, game.mode, len(ids))
        self._spellings, self._familiarity = lexicon.words, lexicon.familiarity
        self._columns: dict[int, memoryview] = {}
        self._glances: dict[tuple[Group, int], Glance] = {}

    def __len__(self) -> int:
        """How many groups are remembered."""
        return len(self._glances)

    def forget(self) -> None:
        self._glances.clear()
        self._columns.clear()

    def split(self, words: Group, guess: int) -> dict[int, list[int]]:
        """The words, grouped by the code that they give `guess`."""
        self._budget.spend(6 + len(words) / 2)
        column = self._column(guess)
        groups: dict[int, list[int]] = {}
        for word in words:
            groups.setdefault(column[word], []).append(word)
        return groups

    def glance(self, words: Group, left: int) -> Glance:
        """Bound a group of two or more words. Most groups need no more than this."""
        glance = self._glances.get((words, left))
        if glance is None:
            glance = self._glances[words, left] = self._take_glance(words, left)
        return glance

    def _take_glance(self, words: Group, left: int) -> Glance:
        backwards = itemgetter(*reversed(words))
        weights = backwards(self.weight_of)
        total = sum(weights)
        second, third = self._prices(left)
        tries, best = [], Outcome(math.inf)
        others_floor = outside_floor = second * total
        for place, word in enumerate(words):
            weight, guess = self.weight_of[word], self._guess_of[word]
            if_all_split = outside_floor - (second - 1) * weight
            if if_all_split >= best.cost - EPSILON or place == _GLANCE_WORDS:
                others_floor = if_all_split
                break
            # Going backwards, the weight that stays for each code is its group's heaviest.
            heads = dict(zip(backwards(self._column(guess)), weights, strict=True))
            crowd = len(words) - len(heads)
            crowded = total - sum(heads.values()) if crowd else 0.0
            bound = if_all_split + (third - second) * crowded
            if crowd <= 1 and bound < best.cost:  # at worst one pair, so the bound is the cost
                lost = total - weight if left == 1 else crowded * (left == 2)
                best = Outcome(bound, lost, 2 + crowd)
            if bound <= outside_floor + EPSILON:
                tries.append((bound, guess))
        self._budget.spend(8 + (place + 1) * (2.5 + len(words) / 8))
        tries.sort()
        floor = min(others_floor, tries[0][0]) if tries else others_floor
        settled = best if best.cost <= floor + EPSILON else None
        return Glance(total, floor, settled, tries, others_floor)

    def one_by_one(self, words: list[int], left: int) -> Outcome:
        """The outcome when each guess can test only one word."""
        weights = [self.weight_of[word] for word in words]
        lost = sum(weights[left:]) if left else 0.0
        guesses = sum(turn * weight for turn, weight in enumerate(weights, 1))
        return Outcome(guesses + self.loss * lost, lost, len(words))

    def sweep(
        self, words: Group, left: int, pool: Ids, bar: float, sample: int, keep: int
    ) -> Sweep:
        """The guesses in `pool` that might cost less than `bar`.

        With more words than `sample`, the pool is first sieved, but never below `keep`.
        """
        if self._table is None:
            self._table = self._scorer.table(self._ids)
        rows = np.array(words)
        weights, table = self._weights[rows], self._table[rows]
        own = np.zeros(table.shape[1])
        own[list(itemgetter(*words)(self._guess_of))] = weights

        def ranked(count: int, guesses: Ids) -> tuple[Codes, splits.Ranks]:
            self._budget.spend(60 + splits.work(count, len(guesses)))
            whole = len(guesses) == len(own)
            codes = table[:count] if whole else table[:count].take(guesses, axis=1)
            return codes, splits.ranks(codes)

        def forecast(codes: Codes, rank: splits.Ranks, guesses: Ids) -> Floats:
            self._budget.spend(rank.size / 600)
            some = weights[: len(rank)]
            costs = self._forecast.costs(codes, rank, some, own[guesses], left)
            # Of guesses that look alike, the familiar ones get through the sieve and go first.
            return costs - _FAMILIARITY * float(some.sum()) * self.familiarity(guesses)

        if weights[0] != weights[-1]:
            # A few heavy words say more than many light ones.
            heavy = int(np.searchsorted(weights.cumsum(), 0.97 * weights.sum()))
            sample = min(sample, max(sample // 4, heavy))
        guesses = splits.sieve(
            lambda count, some: forecast(*ranked(count, some), some), len(words), pool, sample, keep
        )
        codes, rank = ranked(len(words), guesses)
        second, third = self._prices(left)
        bounds = second * weights.sum() - (second - 1) * own[guesses]
        crowded = splits.crowded_weight(rank, weights)
        bounds += (third - second) * crowded
        alive = np.flatnonzero(bounds < bar)
        forecasts = forecast(codes.take(alive, axis=1), rank.take(alive, axis=1), guesses[alive])
        complete = len(guesses) == len(pool)
        return Sweep(guesses[alive], bounds[alive], forecasts, crowded[alive] > 0, complete)

    def familiarity(self, guesses: Ids | int) -> Floats:
        """How well each guess is known, from 0 to 1."""
        return np.asarray(self._familiarity[guesses] / 255)

    def outside_floor(self, words: Group, left: int) -> float:
        """No guess that can't be the answer costs less."""
        return self._prices(left)[0] * self.glance(words, left).weight

    def _prices(self, left: int) -> tuple[float, float]:
        """The cost of a unit of weight that takes two guesses from here, and three."""
        return 2 + self.loss * (left == 1), 3 + self.loss * (1 <= left <= 2)

    def _column(self, guess: int) -> memoryview:
        column = self._columns.get(guess)
        if column is None:
            if self._table is not None:
                codes = self._table[:, guess].copy()
            else:
                codes = self._scorer.against(self._spellings[guess], self._ids)
            column = self._columns[guess] = codes.data
        return column
