"""The search for the move that was asked about: its passes, its ties, and sharing out its work."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np

from guessagain.solver.rules.game import Game
from guessagain.solver.rules.scorer import Ids
from guessagain.solver.search.bounds import EPSILON, Outcome, SearchSpace
from guessagain.solver.search.continuations import Continuations, Race
from guessagain.solver.search.effort import Budget, Caller, Interrupted, Limits, Progress
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.pools import Pool
from guessagain.solver.search.sweeps import Sweeper

_NEARLY_ALL = 0.9
"""The share of the weight that the heaviest words must hold to stand for all."""
_RANKED_WORDS = 20
"""A glance takes the first of equal words, so this few are put best known first.

More stay scrambled, since a sweep takes the first of them as a fair sample.
"""
_FAVOURITES = 16
"""The first guesses of a pass. They set the bar, and are followed far enough to show a tie."""
_NARROW_PASS_WORDS = 30
_NARROW_PASSES = [(16, 2)]
"""In a position this big, a thorough search first sets a bar with these narrow passes."""
_BATCH_GUESSES = 50
_BUDGETED_BATCHES = 4
"""With a budget, each batch starts from nothing, so they must be few."""


class _Batch(NamedTuple):
    """Guesses to try against a bar. Any process finds the same best of them."""

    guesses: list[int]
    bar: float
    width: int
    work: float
    with_bits: bool


class _BatchResult(NamedTuple):
    leader: tuple[int, Outcome] | None
    exhaustive: bool
    spent: float


class Search:
    """One search from one position."""

    @classmethod
    def within(cls, game: Game, limits: Limits, caller: Caller | None = None) -> Self | None:
        """A search, unless the position is too big for `limits` to follow even one guess."""
        board = game.board()
        ids = board.ids
        if len(ids) <= _RANKED_WORDS:
            ids = game.lexicon.ranked(ids)
        if board.chances[: limits.words].sum() >= _NEARLY_ALL and not game.strict:
            ids = ids[: limits.words]
        too_big = game.lexicon.scorer.table_bytes(len(ids)) > limits.table_bytes
        if too_big or len(ids) > 2 * limits.words:
            return None
        return cls(game, ids, limits, caller)

    def __init__(self, game: Game, ids: Ids, limits: Limits, caller: Caller | None = None) -> None:
        self._game, self._limits, self._caller = game, limits, caller or Caller()
        self._budget = Budget(limits.work, self._caller.stop)
        self._space = space = SearchSpace(game, ids, self._budget)
        self._sweeper = Sweeper(game, space, limits)
        self._continuations = Continuations(game, space, self._sweeper, limits)
        self._offered = Pool(game.suggestible())
        later = Pool(game.suggestible_later()) if game.everyday else self._offered
        self._race = Race(space.words, game.guesses_left, later)
        self._done = 0.0
        self.exhaustive = False
        """No guess has been skipped unless a bound ruled it out."""
        self.sure_win: bool | None = None
        """Whether every word can be reached in time, if the search had cause to settle that."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the position alone, and works the rest out for itself."""
        return type(self), (self._game, self._space.ids, self._limits)

    def best(self) -> Option | None:
        """The best guess found; None if interrupted before any was followed to its end."""
        race, limits = self._race, self._limits
        passes = [(limits.root_width, width) for width in limits.widths]
        if limits.thorough and len(race.words) >= _NARROW_PASS_WORDS:
            passes = _NARROW_PASSES + passes
        try:
            for root_width, width in passes:
                self.exhaustive = self._run_pass(root_width, width) and self._is_whole_answer()
                if self.exhaustive:
                    break
            self._try_level_guesses()
        except Interrupted:
            pass
        return self._option(*race.leader) if race.leader else None

    def _is_whole_answer(self) -> bool:
        """No word was left out, and the leader is what set the bar, not a sure win unfound."""
        race = self._race
        at_bar = race.leader is not None and race.leader[1].cost < race.bar + 2 * EPSILON
        return at_bar and len(race.words) == self._game.board().remaining

    def _run_pass(self, root_width: int, width: int) -> bool:
        """Whether the pass was exhaustive."""
        self._continuations.restart(width)
        contenders = self._continuations.contenders(self._race, self._offered, root_width)
        for tried, guess in enumerate(contenders, 1):
            self._challenge(guess, may_tie=tried <= _FAVOURITES)
            if self._limits.thorough:
                self._report()
                self._settle_sure_win()
                if tried == _FAVOURITES and (others := list(contenders)):
                    return self._continuations.exhaustive & self._share_out(others, width)
        return self._continuations.exhaustive

    def _settle_sure_win(self) -> None:
        """If there is one, no line that loses need be followed. If not, the caller hears of it."""
        race = self._race
        if self._game.strict and race.leader and race.leader[1].lost and self.sure_win is None:
            from guessagain.solver.search.sure_win import SureWin

            self._continuations.forget()  # to make room
            memo_bytes = self._limits.memo_bytes
            self.sure_win = SureWin(self._game, self._space, self._sweeper, memo_bytes).exists()
            self._report()
            if self.sure_win:
                race.bar = min(race.bar, race.left * self._space.weight(race.words))

    def _share_out(self, guesses: list[int], width: int) -> bool:
        """Try `guesses` in batches, and say whether that was exhaustive.

        Neither the batches nor the outcome depend on who works on which, or when.
        """
        race, budget, bar = self._race, self._budget, self._race.bar
        with_bits = race.pool.bits is not None
        batches: Iterable[_Batch]
        if budget.work < math.inf:
            count = _BUDGETED_BATCHES
            work = (budget.work - budget.spent) / count
            batches = [_Batch(guesses[n::count], bar, width, work, with_bits) for n in range(count)]
        else:  # exact costs are the same under any bar, so each batch may take the latest
            count = math.ceil(len(guesses) / _BATCH_GUESSES)
            parts = (guesses[n * _BATCH_GUESSES :][:_BATCH_GUESSES] for n in range(count))
            batches = (_Batch(part, race.bar, width, math.inf, with_bits) for part in parts)
        exhaustive = True
        for number, result in enumerate(self._caller.share(self.try_batch, batches), 1):
            if result.leader:
                race.enter(*result.leader)
            exhaustive &= result.exhaustive
            budget.spend(result.spent)
            self._report(number / count if budget.work == math.inf else 0.0)
        self._continuations.forget()  # what it holds depends on which batches were tried here
        if race.leader and race.bar < bar and budget.work == math.inf:
            # So do the worst case and the last digits of the cost, until they are found afresh.
            guess, outcome = race.leader
            race.leader = guess, self._continuations.play(guess, race, outcome.cost + 1)
        return exhaustive

    def try_batch(self, batch: _Batch) -> _BatchResult:
        """Find the best of a batch, on the batch's own budget. This may run in another process."""
        continuations, budget, root = self._continuations, self._budget, self._race
        before = budget.work, budget.spent
        race = Race(root.words, root.left, root.pool, batch.bar)
        try:
            if batch.with_bits:
                budget.work = math.inf
                race.pool = root.pool = self._sweeper.with_bits(root.words, root.pool)
            if batch.work < math.inf:
                continuations.forget()
                continuations.restart(batch.width)
            budget.work, budget.spent, continuations.exhaustive = batch.work, 0.0, True
            for guess in batch.guesses:
                race.enter(guess, continuations.play(guess, race, race.bar))
        except Interrupted:
            continuations.exhaustive = False
        spent, (budget.work, budget.spent) = budget.spent, before
        return _BatchResult(race.leader, continuations.exhaustive, spent)

    def _report(self, done: float = 0.0) -> None:
        if self._caller.progress:
            self._done = min(1.0, max(self._done, done, self._budget.spent / self._budget.work))
            best = self._option(*self._race.leader) if self._race.leader else None
            # Where only everyday words were tried, a rarer one might still win.
            no_sure_win = self.sure_win is False and not self._game.everyday
            self._caller.progress(Progress(self._done, best, no_sure_win))

    def _challenge(self, guess: int, *, may_tie: bool) -> None:
        """Let `guess` lead if it costs less, or costs the same and is more appealing."""
        race = self._race
        outcome = self._continuations.play(guess, race, race.bar + 2 * EPSILON * may_tie)
        if race.leader and race.bar <= outcome.cost < math.inf:
            race.leader = min(race.leader, (guess, outcome), key=self._tie_order)
        race.enter(guess, outcome)

    def _tie_order(self, entry: tuple[int, Outcome]) -> tuple[int, int]:
        """Of equal costs the better worst case comes first, and then the more familiar word."""
        guess, outcome = entry
        return outcome.worst, -int(self._game.lexicon.familiarity[guess])

    def _try_level_guesses(self) -> None:
        """Try the guesses whose bound is the leader's cost. If one ties, it takes 3 at worst."""
        space, race = self._space, self._race
        level = race.bar + 2 * EPSILON
        if not race.leader or space.outside_floor(race.words, race.left) >= level:
            return
        sweep = race.sweep or self._sweeper.sweep(race.words, race.left, self._offered, level)
        places = np.flatnonzero((race.bar <= sweep.bounds) & (sweep.bounds < level))
        guesses, worst = sweep.guesses[places], 2 + sweep.crowded[places]
        obscurity = -self._game.lexicon.familiarity[guesses].astype(np.intp)
        for place in np.lexsort((sweep.forecasts[places], obscurity, worst))[:_FAVOURITES]:
            if (worst[place], obscurity[place]) >= self._tie_order(race.leader):
                break
            self._challenge(int(guesses[place]), may_tie=True)

    def follow(self, word: str) -> Option | None:
        """What comes of a listed word; None if interrupted, or if it tells nothing."""
        guess = self._game.lexicon.index(word)
        try:
            outcome = self._continuations.play(guess, self._race, math.inf)
        except Interrupted:
            return None
        return self._option(guess, outcome) if outcome.cost < math.inf else None

    def _option(self, guess: int, outcome: Outcome) -> Option:
        weight = self._space.weight(self._space.words)
        guesses = (outcome.cost - self._space.loss * outcome.lost) / weight
        lost = min(1.0, outcome.lost / weight) if self._game.guesses_left else 1.0
        return Option(self._game.lexicon.words[guess], guesses, lost)
