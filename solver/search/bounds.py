"""The words that fit, laid out for the search: how a guess splits them, and glances at groups."""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Codes, Ids
from guessagain.solver.search.effort import Budget

Group: TypeAlias = tuple[int, ...]

EPSILON = 1e-7
"""Costs closer than this are equal. The heaviest word weighs 1."""
_GLANCE_WORDS = 12
_TABLE_WORDS = 20
"""A position this big will need its table, and reading that is quicker than scoring."""
_ENTRY_BYTES = 450


def loss_cost(game: Game) -> float:
    """How many guesses a lost game is worth.

    Hard mode can't save every obscure word, and trying too hard would cost the everyday ones.
    Nor can everyday guesses, to a lesser degree.
    """
    if game.strict:
        return 2.0**22
    if game.mode is not Mode.NORMAL:
        return 100.0
    return 300.0 if game.everyday else 600.0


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


class SearchSpace:
    """The words that fit, numbered heaviest first, with their weights and their colours."""

    def __init__(self, game: Game, ids: Ids, budget: Budget) -> None:
        lexicon = game.lexicon
        self.ids, self.budget, self.loss = ids, budget, loss_cost(game)
        self.words = tuple(range(len(ids)))
        self.weights = lexicon.weights[ids] / lexicon.weights[ids[0]]
        self.weight_of: list[float] = self.weights.tolist()
        self._guess_of: list[int] = ids.tolist()
        self._scorer, self._spellings = lexicon.scorer, lexicon.words
        self._against = lexicon.scorer.against_few(ids) if len(ids) < _TABLE_WORDS else None
        self._table: Codes | None = None
        budget.spent += lexicon.scorer.table_bytes(len(ids)) / 1500
        self._columns: dict[int, Sequence[int]] = {}
        self._glances: dict[tuple[Group, int], Glance] = {}
        self.remembered = 0
        """Roughly the bytes that are kept only to save time, here and by the search."""

    def remember(self, size: int) -> None:
        """Count one more entry, with `size` bytes of its own, in `remembered`."""
        self.remembered += _ENTRY_BYTES + size

    def forget(self) -> None:
        """Free what was kept here only to save time."""
        self._glances.clear()
        self._columns.clear()
        self.remembered = 0

    def table(self) -> Codes:
        """The table of colours. It is made late: a glance settles most small positions."""
        if self._table is None:
            self._table = self._scorer.table(self.ids)
        return self._table

    def weight(self, words: Group) -> float:
        return sum(map(self.weight_of.__getitem__, words))

    def split(self, words: Group, guess: int) -> dict[int, list[int]]:
        """The words, grouped by the code that they give `guess`."""
        self.budget.spend(6 + len(words) / 2)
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
            self.remember(8 * len(words))
        return glance

    def _take_glance(self, words: Group, left: int) -> Glance:
        if len(words) == 2:
            return self._glance_at_pair(words, left)
        backwards = itemgetter(*reversed(words))
        weights = backwards(self.weight_of)
        total = sum(weights)
        second, third = self.prices(left)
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
        self.budget.spend(8 + (place + 1) * (2.5 + len(words) / 8))
        tries.sort()
        floor = min(others_floor, tries[0][0]) if tries else others_floor
        settled = best if best.cost <= floor + EPSILON else None
        return Glance(total, floor, settled, tries, others_floor)

    def _glance_at_pair(self, words: Group, left: int) -> Glance:
        """The commonest group needs no colours: play the heavier word, then the other."""
        self.budget.spend(13.5)
        heavy, light = self.weight_of[words[0]], self.weight_of[words[1]]
        total, (second, _) = heavy + light, self.prices(left)
        cost, others_floor = (second * total - (second - 1) * weight for weight in (heavy, light))
        best = Outcome(cost, (total - heavy) * (left == 1), 2)
        return Glance(total, cost, best, [(cost, self._guess_of[words[0]])], others_floor)

    def one_by_one(self, words: Group, left: int) -> Outcome:
        """The outcome when each guess can test only one word."""
        weights = [self.weight_of[word] for word in words]
        lost = sum(weights[left:]) if left else 0.0
        guesses = sum(turn * weight for turn, weight in enumerate(weights, 1))
        return Outcome(guesses + self.loss * lost, lost, len(words))

    def outside_floor(self, words: Group, left: int) -> float:
        """No guess that can't be the answer costs less."""
        return self.prices(left)[0] * self.glance(words, left).weight

    def prices(self, left: int) -> tuple[float, float]:
        """The cost of a unit of weight that takes two guesses from here, and three."""
        return 2 + self.loss * (left == 1), 3 + self.loss * (1 <= left <= 2)

    def _column(self, guess: int) -> Sequence[int]:
        column = self._columns.get(guess)
        if column is None:
            if self._against and self._table is None:
                column, size = self._against(self._spellings[guess]), 8 * len(self.ids)
            else:
                codes = self.table()[:, guess].copy()
                column, size = codes.data, codes.nbytes
            self._columns[guess] = column
            self.remember(size)
        return column
