"""How hard to search. Limits count work, never seconds, so results repeat on any machine."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from threading import Event
from typing import Any, NamedTuple, Self, TypeAlias

from guessagain.solver.search.forecast import Option


class Effort(StrEnum):
    QUICK = "quick"
    """For play: an answer at once."""
    DEEP = "deep"
    """The best that can be found in seconds."""
    PROOF = "proof"
    """Every guess is tried or ruled out by a bound, however long that takes."""


@dataclass(frozen=True)
class Limits:
    """Everything that keeps a search from being exhaustive."""

    root_width: int
    """Guesses tried for the move that was asked about."""
    widths: tuple[int, ...]
    """Guesses tried for each later move, in each pass. A narrow pass sets a bar for a wide one."""
    words: int
    """Beyond this many words, the light ones are left out of the look-ahead."""
    sample: int
    """Words on which all guesses are compared; only the better ones meet the rest."""
    tolerance: float
    """A saving too small to look for, in expected guesses."""
    work: float
    """The budget. A unit is roughly a microsecond."""
    table_bytes: int
    """The largest table of colours. A position that needs more is judged by forecast."""
    thorough: bool = False
    """Use what pays only in a long search: bit tables, batches, and settling the sure win first."""
    bit_bytes: int = 120_000_000
    """The largest bit table. A bigger group goes without, and its own groups get them."""
    memo_bytes: int = 100_000_000
    """What may be remembered, before the search forgets it all."""
    rescue: "Limits | None" = None
    """A second search, for a strict game in which the first found no sure win."""

    def within(self, megabytes: int | None) -> Self:
        """These limits, lowered so that the tables and what is remembered fit in `megabytes`.

        Only a thorough search is lowered: any other is small, and must give the same word anywhere.
        """
        if megabytes is None or not self.thorough:
            return self
        return replace(
            self,
            table_bytes=min(self.table_bytes, megabytes * 450_000),
            bit_bytes=min(self.bit_bytes, megabytes * 350_000),
            memo_bytes=min(self.memo_bytes, megabytes * 200_000),
            rescue=self.rescue and self.rescue.within(megabytes),
        )


_PROOF = Limits(
    root_width=sys.maxsize,
    widths=(sys.maxsize,),
    words=sys.maxsize,
    sample=sys.maxsize,
    tolerance=0,
    work=math.inf,
    table_bytes=256_000_000,
    thorough=True,
)
_DEEP = Limits(
    root_width=400,
    widths=(8, 100),
    words=4000,
    sample=512,
    tolerance=0.00002,
    work=12_000_000,
    table_bytes=128_000_000,
    thorough=True,
)
_QUICK = Limits(
    root_width=16,
    widths=(2,),
    words=255,
    sample=32,
    tolerance=0.0005,
    work=50_000,
    table_bytes=32_000_000,
    rescue=replace(_DEEP, root_width=100, widths=(8, 30), work=3_000_000, thorough=False),
)
LIMITS = {
    Effort.QUICK: _QUICK,
    Effort.DEEP: replace(_DEEP, rescue=replace(_DEEP, root_width=20_000, widths=(10,))),
    Effort.PROOF: _PROOF,
}


class Progress(NamedTuple):
    """How a long search stands."""

    done: float
    """A rough share of the search, from 0 to 1."""
    best: Option | None
    no_sure_win: bool
    """It is proven that some word will be reached too late, whatever is played."""


Share: TypeAlias = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
"""Like `map`, but free to pickle the function and its items, and to work in other processes."""


class Caller(NamedTuple):
    """What the one who asked for a search offers it."""

    stop: Event | None = None
    progress: Callable[[Progress], None] | None = None
    share: Share = map


class Interrupted(Exception):
    """The budget ran out, or the caller asked to stop."""


class Budget:
    def __init__(self, work: float, stop: Event | None) -> None:
        self.work, self._stop = work, stop
        self.spent = 0.0

    def spend(self, work: float) -> None:
        """Raises `Interrupted` if that was too much, or the caller has asked to stop."""
        self.spent += work
        if self.spent > self.work or (self._stop and self._stop.is_set()):
            raise Interrupted
