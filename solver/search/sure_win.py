"""Whether every word can be reached in the guesses left, at whatever cost.

That is far quicker to settle than the least cost. A *trap* is a group that can't always be won.
Any group that holds it is lost too, so one small trap rules out, at a stroke, every guess that
fails to split it. The traps that rule out all guesses for a group then make up a trap for one
guess more. Sets of words and of guesses are the bits of integers here.
"""

import math
from collections import deque
from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from guessagain.solver.rules import modes
from guessagain.solver.rules.colours import Turn, decode
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Flags
from guessagain.solver.search import splits
from guessagain.solver.search.bounds import Group, SearchSpace
from guessagain.solver.search.pools import Pool
from guessagain.solver.search.sweeps import Sweeper


class _Trap(NamedTuple):
    words: int
    blind: int
    """The guesses that give all its words the same colours."""
    escapes: int
    """It is a trap for as long as none of these guesses is legal."""


class SureWin:
    def __init__(self, game: Game, space: SearchSpace, sweeper: Sweeper, memo_bytes: int) -> None:
        self._game, self._space, self._sweeper = game, space, sweeper
        self._guesses = np.union1d(game.suggestible_later(), space.ids)
        self._all = (1 << len(self._guesses)) - 1
        self._freedom = splits.freedom_by_code(game.lexicon.length, game.mode).data
        entries = memo_bytes // (2 * len(self._guesses) + 4000)
        self._traps = [deque[_Trap](maxlen=entries) for _ in range(game.guesses_left + 1)]
        """By the guesses left."""
        remember = lru_cache(entries)
        self._trap, self._parting = remember(self._find_trap), remember(self._find_parting)
        self._legal, self._barring = remember(self._find_legal), remember(self._find_barring)

    def exists(self) -> bool:
        """Raises `Interrupted` if the budget does."""
        return not self._trap(self._space.words, self._game.guesses_left, self._all)

    def _find_trap(self, words: Group, left: int, pool: int) -> _Trap | None:
        """A trap among `words`, or None if they can all be won."""
        if len(words) <= left:
            return None
        if left <= 1:
            return self._record(words[: left + 1], left, 0)
        if left == 2:
            return self._find_inseparable(words, pool)
        outside, pending, needed = ~sum(1 << word for word in words), pool, 0
        self._space.budget.spend(20 + len(self._traps[left - 1]) / 10)
        for known in self._traps[left - 1]:
            if not known.words & outside and (beaten := self._beaten(known, pool) & pending):
                pending, needed = pending & ~beaten, needed | known.words
        while pending:
            for guess, bit in self._best_first(words, left, pending):
                if not pending & bit:
                    continue
                groups = self._space.split(words, guess)
                if len(groups) > 1:
                    trap = self._find_trap_after(guess, groups, left - 1, pool)
                    if not trap:
                        return None
                    pending, needed = pending & ~self._beaten(trap, pool), needed | trap.words
                pending &= ~bit
        return self._record(tuple(w for w in words if needed >> w & 1), left, self._all & ~pool)

    def _find_trap_after(
        self, guess: int, groups: dict[int, list[int]], left: int, pool: int
    ) -> _Trap | None:
        """Cramped groups, then big ones, are the likeliest to hold one."""
        for code in sorted(groups, key=lambda code: (self._freedom[code], -len(groups[code]))):
            if len(groups[code]) > left:
                legal = pool & self._legal(self._game.mode, guess, code)
                if trap := self._trap(tuple(groups[code]), left, legal):
                    return trap
        return None

    def _find_inseparable(self, words: Group, pool: int) -> _Trap | None:
        """With two guesses left, the first must tell all the words apart."""
        separating, words = self._separating(words, pool)
        if separating:
            return None
        for word in words[:-1]:  # the smaller the trap, the more guesses it rules out
            fewer = tuple(other for other in words if other != word)
            if not self._separating(fewer, pool)[0]:
                words = fewer
        return self._record(words, 2, self._separating(words, self._all)[0])

    def _separating(self, words: Group, pool: int) -> tuple[int, Group]:
        """The guesses that tell all `words` apart, and the words seen before none was left."""
        for place, word in enumerate(words):
            self._space.budget.spend(1 + place / 2)
            for earlier in words[:place]:
                pool &= self._parting(earlier, word)
            if not pool:
                return 0, words[: place + 1]
        return pool, words

    def _record(self, words: Group, left: int, escapes: int) -> _Trap:
        parting = reduce(or_, (self._parting(words[0], word) for word in words))
        trap = _Trap(sum(1 << word for word in words), self._all & ~parting, escapes)
        self._traps[left].append(trap)
        return trap

    def _beaten(self, trap: _Trap, pool: int) -> int:
        """The guesses that leave `trap` whole, and no way out of it."""
        escapes, word = trap.escapes & pool, trap.words.bit_length() - 1
        return trap.blind & self._barring(word, escapes) if escapes else trap.blind

    def _best_first(self, words: Group, left: int, pending: int) -> Iterator[tuple[int, int]]:
        """Some or all of the `pending` guesses, each with its bit."""
        packed = np.frombuffer(pending.to_bytes(len(self._guesses) // 8 + 1, "little"), np.uint8)
        pool = Pool(self._guesses[np.flatnonzero(np.unpackbits(packed, bitorder="little"))])
        sweep = self._sweeper.sweep(words, left, pool, math.inf)
        guesses = sweep.guesses[sweep.forecasts.argsort(kind="stable")]
        bits = (1 << place for place in self._guesses.searchsorted(guesses).tolist())
        return zip(guesses.tolist(), bits, strict=True)

    def _find_parting(self, word: int, other: int) -> int:
        """The guesses that give the two words different colours."""
        first, second = self._sweeper.codes(np.array([word, other]), self._guesses)
        return _as_bits(first != second)

    def _find_legal(self, mode: Mode, guess: int, code: int) -> int:
        lexicon = self._game.lexicon
        turn = Turn(lexicon.words[guess], decode(code, lexicon.length))
        return _as_bits(modes.allowed(mode, turn, lexicon.scorer, self._guesses))

    def _find_barring(self, word: int, escapes: int) -> int:
        """The guesses after which, if `word` is the answer, none of `escapes` is legal.

        The same letters are lit when guess and answer change places, so the few codes that `word`
        gets as a guess stand for all that hard mode can demand. Ultra mode demands more still.
        """
        lexicon, answer = self._game.lexicon, int(self._space.ids[word])
        self._space.budget.spend(100 + len(self._guesses) / 20)
        codes = lexicon.scorer.against(lexicon.words[answer], self._guesses)
        mode = Mode.NORMAL if self._game.mode is Mode.NORMAL else Mode.HARD
        barring = [
            c for c in np.unique(codes).tolist() if not self._legal(mode, answer, c) & escapes
        ]
        return _as_bits(np.isin(codes, barring))


def _as_bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
