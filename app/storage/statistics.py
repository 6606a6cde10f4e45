"""Results of practice games."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn

_DEALT_KEPT = 500


@dataclass(frozen=True)
class Statistics:
    results: tuple[int | None, ...]
    """The guesses of each game, oldest first; None for a loss."""

    @property
    def won(self) -> int:
        return len(self.results) - self.results.count(None)

    @property
    def spread(self) -> Counter[int]:
        return Counter(filter(None, self.results))

    @property
    def streak(self) -> int:
        return self._streaks()[-1] if self.results and self.results[-1] else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks(), default=0)

    def _streaks(self) -> list[int]:
        return [len(list(run)) for won, run in groupby(self.results, bool) if won]


@dataclass(frozen=True)
class _Stored:
    results: dict[str, tuple[int | None, ...]] | None = None
    """For each kind of game, such as "4x5" for four boards of five letters."""
    dealt: tuple[str, ...] = ()


class StatisticsFile:
    def __init__(self, warn: Warn) -> None:
        self._document = Document(files.data_folder() / "statistics.json", _Stored, warn)

    def load(self, options: Options) -> Statistics:
        return Statistics((self._document.load().results or {}).get(_key(options), ()))

    def record(self, options: Options, guesses: int | None) -> None:
        def change(stored: _Stored) -> _Stored:
            results, key = stored.results or {}, _key(options)
            return replace(stored, results=results | {key: (*results.get(key, ()), guesses)})

        self._update(change)

    def dealt(self) -> Sequence[str]:
        """The latest random answers, oldest first."""
        return self._document.load().dealt

    def deal(self, answers: Sequence[str]) -> None:
        self._update(lambda old: replace(old, dealt=(*old.dealt, *answers)[-_DEALT_KEPT:]))

    def _update(self, change: Callable[[_Stored], _Stored]) -> None:
        try:
            self._document.update(change)
        except files.FileError as error:  # no reason to stop the game
            self._document.warn(str(error))


def _key(options: Options) -> str:
    return f"{options.boards}x{options.length}" + " sequence" * options.sequence
