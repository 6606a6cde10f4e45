"""Branch and bound: what a guess costs if every group that it leaves is played at its best.

Guesses are tried in order of forecast, and each is dropped as soon as its cost is sure to reach
the bar. With no limit on the width that is a proof.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from guessagain.solver.rules import modes
from guessagain.solver.rules.colours import GREEN, ORANGE, Turn, decode
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search import splits
from guessagain.solver.search.bounds import EPSILON, Group, Outcome, SearchSpace
from guessagain.solver.search.effort import Limits
from guessagain.solver.search.pools import Pool
from guessagain.solver.search.sweeps import SHORTLIST, Sweep, Sweeper

_LONG_RACE = 40
"""With this many guesses still to try, it pays to thin them out and to build a bit table."""
_BIG_GROUP = 8
"""From this size, a floor from the bit table is worth more for its time than a glance."""

_Key: TypeAlias = tuple[Group, int, int]
_decode = lru_cache(4096)(decode)


@dataclass(slots=True)
class Race:
    words: Group
    left: int
    pool: Pool
    """For the moves that follow."""
    bar: float = math.inf
    slack: float = 0.0
    """A saving too small to look for, once some guess leads."""
    leader: tuple[int, Outcome] | None = None
    sweep: Sweep | None = None

    def enter(self, guess: int, outcome: Outcome) -> None:
        """Let `guess` lead, if it is under the bar."""
        if outcome.cost < self.bar:
            self.bar, self.leader = outcome.cost - EPSILON, (guess, outcome)

    @property
    def worthwhile(self) -> float:
        """A guess must be able to cost less than this to be worth a try."""
        return self.bar - self.slack if self.leader else self.bar


class Continuations:
    """The lines of play from one position. Any method raises `Interrupted` if the budget does."""

    def __init__(self, game: Game, space: SearchSpace, sweeper: Sweeper, limits: Limits) -> None:
        self._game, self._space, self._sweeper, self._limits = game, space, sweeper, limits
        self._win = 3**game.lexicon.length - 1
        self._freedom = splits.freedom_by_code(game.lexicon.length, game.mode).data
        self._solved: dict[_Key, Outcome] = {}
        self._floors: dict[_Key, float] = {}
        self._narrowed: dict[tuple[Pool, str, str], Pool] = {}
        self._width = limits.widths[0]
        self._slack = limits.tolerance * space.weight(space.words)
        self.exhaustive = False
        """Since `restart`, no guess has been skipped unless a bound ruled it out."""

    def restart(self, width: int) -> None:
        """From now on try `width` guesses for each group. Earlier outcomes are forgotten."""
        self._width, self.exhaustive = width, True
        self._solved.clear()
        self._floors.clear()

    def forget(self) -> None:
        """Free all that was kept only to save time."""
        self._solved.clear()
        self._floors.clear()
        self._narrowed.clear()
        self._space.forget()

    def contenders(self, race: Race, offered: Pool, width: int) -> Iterator[int]:
        """Up to `width` guesses that could still win `race`, most promising first."""
        for tried, guess in enumerate(self._in_order(race, offered, width)):
            if tried == width:
                self.exhaustive = False
                return
            yield guess

    def _in_order(self, race: Race, offered: Pool, width: int) -> Iterator[int]:
        space, words = self._space, race.words
        glance = space.glance(words, race.left)
        # The player is offered only suggestible words, though later turns may plan on any.
        at_root = words is space.words
        early = [t for t in glance.tries if not at_root or t[1] in offered.guesses][: width - 1]
        for bound, guess in early:
            if self._worth_trying(bound, race):
                yield guess
        floor = glance.others_floor if len(early) == len(glance.tries) else glance.floor
        if not self._worth_trying(floor, race):
            return
        bar = race.bar + 2 * EPSILON * at_root  # there, ties matter
        if not (race.sweep and race.sweep.complete):  # an earlier pass had a bar no lower
            race.sweep = self._sweeper.sweep(words, race.left, offered, bar, SHORTLIST + 4 * width)
        self.exhaustive &= race.sweep.complete
        tried = {guess for _, guess in early}
        yield from (guess for guess in self._swept(race, race.sweep) if guess not in tried)

    def _swept(self, race: Race, sweep: Sweep) -> Iterator[int]:
        guesses, bounds, forecasts = sweep.guesses, sweep.bounds, sweep.forecasts.copy()
        pending, bar = np.ones(len(guesses), np.bool_), math.inf
        for tried in range(len(guesses)):
            if race.bar < bar:  # rule out in bulk what the new bar beats: there may be thousands
                bar = race.bar
                beaten = bounds >= race.worthwhile
                self.exhaustive &= not (pending & beaten & (bounds < bar)).any()
                pending &= ~beaten
                forecasts[beaten] = np.inf
            if tried == 1 and self._limits.thorough and pending.sum() >= _LONG_RACE:
                places = np.flatnonzero(pending)
                places = places[forecasts[places].argsort(kind="stable")]
                pending[places] = self._sweeper.needed(race.words, guesses[places])
                forecasts[~pending] = np.inf
                race.pool = self._sweeper.with_bits(race.words, race.pool)
            place = forecasts.argmin()
            if not pending[place]:
                return
            pending[place], forecasts[place] = False, np.inf
            yield int(guesses[place])

    def _worth_trying(self, bound: float, race: Race) -> bool:
        if race.worthwhile <= bound < race.bar:
            self.exhaustive = False
        return bound < race.worthwhile

    def play(self, guess: int, race: Race, bar: float) -> Outcome:
        """The outcome of `guess`; its cost is infinite if it can't stay under `bar`."""
        space, weight_of, left = self._space, self._space.weight_of, race.left
        if space.remembered > self._limits.memo_bytes:
            self.forget()
        groups = space.split(race.words, guess)
        won = groups.pop(self._win, None)
        if len(groups) == 1 and not won:
            return Outcome(math.inf)
        weight = space.glance(race.words, left).weight
        lost = weight - (weight_of[won[0]] if won else 0.0) if left == 1 else 0.0
        cost, worst = weight + space.loss * lost, 1 if groups else 0
        left = max(0, left - 1)
        floors = self._big_floors(guess, groups, left, race.pool, bar - cost)
        if floors is None:
            return Outcome(math.inf)
        unsettled = []
        settled: Outcome | None
        for code, members in groups.items():
            if len(members) == 1:
                cost += weight_of[members[0]]
                continue
            group = tuple(members)
            if not self._freedom[code]:
                one_by_one = space.one_by_one(group, left)
                floor, settled = one_by_one.cost, one_by_one
            elif code in floors:
                floor, settled = floors[code], None
            else:
                _, floor, settled, _, _ = space.glance(group, left)
            cost += floor
            if settled:
                lost, worst = lost + settled.lost, max(worst, settled.worst)
            else:
                unsettled.append((self._freedom[code], -len(group), code, group, floor))
        # `cost` is a lower bound throughout. Cramped groups, then big ones, raise it the most.
        for _, _, code, group, floor in sorted(unsettled):
            if cost >= bar:
                break
            pool = self._narrow(race.pool, guess, code)
            outcome = self._solve(group, left, pool, bar - cost + floor)
            if outcome is None:
                return Outcome(math.inf)
            cost += outcome.cost - floor
            lost, worst = lost + outcome.lost, max(worst, outcome.worst)
        return Outcome(cost if cost < bar else math.inf, lost, 1 + worst)

    def _big_floors(
        self, guess: int, groups: dict[int, list[int]], left: int, pool: Pool, bar: float
    ) -> dict[int, float] | None:
        """The floors of the big groups, by code; None as soon as all the groups reach `bar`."""
        if not pool.bits or left <= 1:
            return {}
        weight_of = self._space.weight_of
        plain = {  # all but the heaviest word of a group need two guesses
            code: 2 * sum([weight_of[word] for word in members]) - weight_of[members[0]]
            for code, members in groups.items()
        }
        total, floors = sum(plain.values()), {}
        big = [(self._freedom[c], -len(m), c) for c, m in groups.items() if len(m) >= _BIG_GROUP]
        for _, _, code in sorted(big):
            group, legal = tuple(groups[code]), self._narrow(pool, guess, code)
            key = group, left, legal.key
            known = self._solved.get(key)
            if not known and key not in self._floors:
                self._floors[key] = self._sweeper.floor(group, left, legal)
                self._space.remember(8 * len(group))
            floors[code] = known.cost if known else self._floors[key]
            total += floors[code] - plain[code]
            if total >= bar:
                return None
        return floors

    def _solve(self, words: Group, left: int, pool: Pool, bar: float) -> Outcome | None:
        """The best outcome for `words`, or None if nothing costs less than `bar`."""
        key = (words, left, pool.key)
        if known := self._solved.get(key):
            return known if known.cost < bar else None
        if self._floors.get(key, 0.0) >= bar:
            return None
        race = Race(words, left, pool, bar, self._slack)
        for guess in self.contenders(race, pool, self._width):
            race.enter(guess, self.play(guess, race, race.bar))
        self._space.remember(8 * len(words))
        if race.leader is None:
            self._floors[key] = bar
            return None
        self._solved[key] = race.leader[1]
        return race.leader[1]

    def _narrow(self, pool: Pool, guess: int, code: int) -> Pool:
        mode, lexicon = self._game.mode, self._game.lexicon
        if mode is Mode.NORMAL:
            return pool
        self._space.budget.spend(25 + len(pool.guesses) / 150)
        word, colours = lexicon.words[guess], _decode(code, lexicon.length)
        key = pool, word, colours
        if mode is Mode.HARD:  # it asks only for the greens, and for the oranges somewhere
            tiles = list(zip(word, colours, strict=True))
            greens = "".join([letter if colour == GREEN else " " for letter, colour in tiles])
            key = pool, greens, "".join(sorted([x for x, colour in tiles if colour == ORANGE]))
        if key not in self._narrowed:
            allowed = modes.allowed(mode, Turn(word, colours), lexicon.scorer, pool.guesses)
            legal = pool.guesses[allowed]
            self._narrowed[key] = Pool(legal, hash(legal.tobytes()), pool.bits)
            self._space.remember(legal.nbytes)
        return self._narrowed[key]
