"""Work that waits on a file. The terminal does it on the spot; the window, on another thread."""

from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from guessagain.solver import GuessAgainError

T = TypeVar("T")
Failed: TypeAlias = Callable[[GuessAgainError], object]


class FileQueue(Protocol):
    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Do `work` after all earlier work, then call `done` or `failed` on the caller's thread."""


class ImmediateQueue:
    """A queue for a program that may wait. Without `failed`, the error goes to the caller."""

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        try:
            result = work()
        except GuessAgainError as error:
            if failed is None:
                raise
            failed(error)
        else:
            if done:
                done(result)
