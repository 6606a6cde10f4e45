"""Branch and bound for one board.

Guesses are tried in order of forecast, and each is dropped as soon as a lower bound on its cost
reaches the best cost so far. With no limits that is a proof; `Limits` trade proof for speed.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple, Self

import numpy as np

from guessagain.solver.rules import modes
from guessagain.solver.rules.colours import Clue, decode
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Ids
from guessagain.solver.search import splits
from guessagain.solver.search.bounds import EPSILON, Group, Outcome, Position, Sweep
from guessagain.solver.search.effort import Budget, Interrupted, Limits
from guessagain.solver.search.forecast import Option

_NEARLY_ALL = 0.9
"""The share of the weight that the heaviest words must hold to stand for all."""
_SHORTLIST = 100
"""The fewest guesses that a sieve may leave, beyond four for each one to be tried."""
_LEVEL_TRIES = 16
"""How many guesses are followed far enough to show that they only equal the best."""


class Pool(NamedTuple):
    """The guesses that the mode allows at some point of a line."""

    guesses: Ids
    key: int


@dataclass(slots=True)
class Race:
    """The contest between guesses for one group."""

    bar: float
    """A guess must cost less than this to matter."""
    slack: float = 0.0
    leader: tuple[int, Outcome] | None = None
    sweep: Sweep | None = None

    def enter(self, guess: int, outcome: Outcome) -> None:
        if outcome.cost < self.bar:
            self.bar, self.leader = outcome.cost - EPSILON, (guess, outcome)

    @property
    def worthwhile(self) -> float:
        """A guess must be able to cost less than this to be worth a try."""
        return self.bar - self.slack if self.leader else self.bar


class Search:
    """One search from one position."""

    @classmethod
    def within(cls, game: Game, limits: Limits, stop: Event | None = None) -> Self | None:
        """A search, unless the position is too big for `limits` to follow even one guess."""
        board = game.board()
        ids = board.ids
        if board.chances[: limits.words].sum() >= _NEARLY_ALL and not game.strict:
            ids = ids[: limits.words]
        too_big = game.lexicon.scorer.table_bytes(len(ids)) > limits.table_bytes
        return None if too_big or len(ids) > 2 * limits.words else cls(game, ids, limits, stop)

    def __init__(self, game: Game, ids: Ids, limits: Limits, stop: Event | None) -> None:
        self._game, self._limits = game, limits
        self._budget = Budget(limits.work, stop)
        self._position = Position(game, ids, self._budget)
        self._offered = Pool(game.suggestible(), 0)
        self._pool = Pool(game.suggestible_later(), 0) if game.everyday else self._offered
        self._win = 3**game.lexicon.length - 1
        self._freedom = splits.freedom_by_code(game.lexicon.length, game.mode).data
        self._weight = sum(self._position.weight_of)
        self._solved: dict[tuple[Group, int, int], Outcome] = {}
        self._floors: dict[tuple[Group, int, int], float] = {}
        self._width = limits.widths[0]
        self.exhaustive = False
        """No guess has been skipped unless a bound ruled it out."""

    def best(self) -> Option | None:
        """The best guess found; None if interrupted before any was followed to its end."""
        race = Race(math.inf)
        try:
            for width in self._limits.widths:
                self._width = width
                self._forget()  # what a narrower pass found is not the last word
                self.exhaustive = len(self._position.words) == self._game.board().remaining
                self._run_root(race)
                if self.exhaustive:
                    break
        except Interrupted:
            self.exhaustive = False
        else:
            with suppress(Interrupted):
                self._try_level_guesses(race)
        return self._option(*race.leader) if race.leader else None

    def _run_root(self, race: Race) -> None:
        words, left = self._position.words, self._game.guesses_left
        width = self._limits.root_width
        for tried, guess in enumerate(self._contenders(words, left, self._offered, race, width)):
            if tried == width:
                self.exhaustive = False
                break
            self._challenge(race, guess, may_tie=tried < _LEVEL_TRIES)

    def _challenge(self, race: Race, guess: int, *, may_tie: bool) -> None:
        """Let `guess` lead if it costs less, or costs the same and is more appealing."""
        words, left = self._position.words, self._game.guesses_left
        outcome = self._play(guess, words, left, self._pool, race.bar + 2 * EPSILON * may_tie)
        if race.leader and race.bar <= outcome.cost < math.inf:
            race.leader = min(race.leader, (guess, outcome), key=self._tie_order)
        race.enter(guess, outcome)

    def _tie_order(self, entry: tuple[int, Outcome]) -> tuple[int, float]:
        """Of equal costs the better worst case comes first, and then the more familiar word."""
        guess, outcome = entry
        return outcome.worst, -float(self._position.familiarity(guess))

    def _try_level_guesses(self, race: Race) -> None:
        """Try the guesses whose bound is the leader's cost. If one ties, it takes 3 at worst."""
        position, left, level = self._position, self._game.guesses_left, race.bar + 2 * EPSILON
        if not race.leader or position.outside_floor(position.words, left) >= level:
            return
        sweep = race.sweep or position.sweep(
            position.words, left, self._offered.guesses, level, self._limits.sample, _SHORTLIST
        )
        places = np.flatnonzero((race.bar <= sweep.bounds) & (sweep.bounds < level))
        guesses, worst = sweep.guesses[places], 2 + sweep.crowded[places]
        obscurity = -position.familiarity(guesses)
        for place in np.lexsort((sweep.forecasts[places], obscurity, worst))[:_LEVEL_TRIES]:
            if (worst[place], obscurity[place]) >= self._tie_order(race.leader):
                break
            self._challenge(race, int(guesses[place]), may_tie=True)

    def follow(self, word: str) -> Option | None:
        """What comes of a listed word; None if interrupted, or if it tells nothing."""
        guess = self._game.lexicon.index(word)
        words, left = self._position.words, self._game.guesses_left
        try:
            outcome = self._play(guess, words, left, self._pool, math.inf)
        except Interrupted:
            return None
        return self._option(guess, outcome) if outcome.cost < math.inf else None

    def _option(self, guess: int, outcome: Outcome) -> Option:
        guesses = (outcome.cost - self._position.loss * outcome.lost) / self._weight
        lost = min(1.0, outcome.lost / self._weight) if self._game.guesses_left else 1.0
        return Option(self._game.lexicon.words[guess], guesses, lost)

    def _solve(self, words: Group, left: int, pool: Pool, cap: float) -> Outcome | None:
        """The best outcome for `words`, or None if nothing costs less than `cap`."""
        key = (words, left, pool.key)
        if known := self._solved.get(key):
            return known if known.cost < cap else None
        if self._floors.get(key, 0.0) >= cap:
            return None
        race = Race(cap, self._limits.tolerance * self._weight)
        self._run(race, words, left, pool, self._width)
        if len(self._solved) + len(self._floors) + len(self._position) > self._limits.memory:
            self._forget()
            self._position.forget()
        if race.leader is None:
            self._floors[key] = cap
            return None
        self._solved[key] = race.leader[1]
        return race.leader[1]

    def _forget(self) -> None:
        self._solved.clear()
        self._floors.clear()

    def _run(self, race: Race, words: Group, left: int, pool: Pool, width: int) -> None:
        for tried, guess in enumerate(self._contenders(words, left, pool, race, width)):
            if tried == width:
                self.exhaustive = False
                break
            race.enter(guess, self._play(guess, words, left, pool, race.bar))

    def _contenders(
        self, words: Group, left: int, pool: Pool, race: Race, width: int
    ) -> Iterator[int]:
        """The guesses that could still win `race`, most promising first."""
        glance = self._position.glance(words, left)
        # The player is never offered a shunned word, though a line may end on one.
        at_root = words is self._position.words
        early = [t for t in glance.tries if not at_root or t[1] in pool.guesses][: width - 1]
        for bound, guess in early:
            if self._worth_trying(bound, race):
                yield guess
        floor = glance.others_floor if len(early) == len(glance.tries) else glance.floor
        if not self._worth_trying(floor, race):
            return
        level = race.bar + 2 * EPSILON * at_root
        race.sweep = self._position.sweep(
            words, left, pool.guesses, level, self._limits.sample, _SHORTLIST + 4 * width
        )
        guesses, bounds, forecasts, _, complete = race.sweep
        forecasts = forecasts.copy()
        self.exhaustive &= complete
        tried = {guess for _, guess in early}
        # Whenever the bar drops, rule out in bulk what it beats: there may be thousands.
        pending, bar = np.ones(len(guesses), np.bool_), math.inf
        while len(guesses):
            if race.bar < bar:
                bar = race.bar
                beaten = bounds >= race.worthwhile
                self.exhaustive &= not (pending & beaten & (bounds < bar)).any()
                pending &= ~beaten
                forecasts[beaten] = np.inf
            place = forecasts.argmin()
            if not pending[place]:
                return
            pending[place], forecasts[place] = False, np.inf
            if (guess := int(guesses[place])) not in tried:
                yield guess

    def _worth_trying(self, bound: float, race: Race) -> bool:
        if race.worthwhile <= bound < race.bar:
            self.exhaustive = False
        return bound < race.worthwhile

    def _play(self, guess: int, words: Group, left: int, pool: Pool, cap: float) -> Outcome:
        """The outcome of `guess`; its cost is infinite if it can't stay under `cap`."""
        position, weight_of = self._position, self._position.weight_of
        groups = position.split(words, guess)
        won = groups.pop(self._win, None)
        if len(groups) == 1 and not won:
            return Outcome(math.inf)
        weight = position.glance(words, left).weight
        lost = weight - (weight_of[won[0]] if won else 0.0) if left == 1 else 0.0
        cost = weight + position.loss * lost
        left = max(0, left - 1)
        unsettled, worst = [], 1 if groups else 0
        for code, members in groups.items():
            if len(members) == 1:
                cost += weight_of[members[0]]
                continue
            if not self._freedom[code]:
                trap = position.one_by_one(members, left)
                cost, lost, worst = cost + trap.cost, lost + trap.lost, max(worst, trap.worst)
                continue
            group = tuple(members)
            glance = position.glance(group, left)
            cost += glance.floor
            if glance.settled:
                lost, worst = lost + glance.settled.lost, max(worst, glance.settled.worst)
            else:
                unsettled.append((self._freedom[code], -len(group), code, group, glance.floor))
        # `cost` is a lower bound throughout. Cramped groups, then big ones, raise it the most.
        for _, _, code, group, floor in sorted(unsettled):
            if cost >= cap:
                break
            outcome = self._solve(group, left, self._narrow(pool, guess, code), cap - cost + floor)
            if outcome is None:
                return Outcome(math.inf)
            cost += outcome.cost - floor
            lost, worst = lost + outcome.lost, max(worst, outcome.worst)
        return Outcome(cost if cost < cap else math.inf, lost, 1 + worst)

    def _narrow(self, pool: Pool, guess: int, code: int) -> Pool:
        mode, lexicon = self._game.mode, self._game.lexicon
        if mode is Mode.NORMAL:
            return pool
        self._budget.spend(25 + len(pool.guesses) / 150)
        clue = Clue(lexicon.words[guess], decode(code, lexicon.length))
        legal = pool.guesses[modes.allowed(mode, clue, lexicon.scorer, pool.guesses)]
        return Pool(legal, hash(legal.tobytes()))
