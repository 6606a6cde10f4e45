"""What the window asks the worker about a game, and the answers, as plain data."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from guessagain.app.engine.adviser import Adviser
from guessagain.app.engine.diagnosis import SpareWords, Trouble, diagnose
from guessagain.app.engine.worker import Task
from guessagain.app.options import Options
from guessagain.solver import Advice, Game, alternatives, compare
from guessagain.solver.search.effort import Interrupted
from guessagain.solver.search.forecast import Option

_SEARCH_MEGABYTES = 40
"""The limit on a search's tables, which keeps the worker small even in a proof."""


class Findings(NamedTuple):
    advice: Advice | None
    troubles: list[Trouble]


@dataclass(frozen=True)
class Analyse:
    """The question of what to play, and whether anything is wrong with the rows.

    On the way it may report `Progress`, or a warning as text.
    """

    game: Game
    options: Options
    spare_words: SpareWords

    def __call__(self, task: Task) -> Findings:
        adviser = Adviser(self.options, task.report, megabytes=_SEARCH_MEGABYTES)
        advice = adviser(self.game, task.stop, task.report, jobs=self.options.jobs or 1)
        return Findings(advice, diagnose(self.game, self.spare_words))


class Explanation(NamedTuple):
    alternatives: list[Option]
    own_word: Option | None


@dataclass(frozen=True)
class Explain:
    """The question of how other words compare with the advice."""

    game: Game
    advice: Advice
    own_word: str
    """The word that the player typed in place of the advice, or else empty."""
    with_alternatives: bool

    def __call__(self, task: Task) -> Explanation:
        game, advice = self.game, self.advice
        own = compare(game, advice, [self.own_word], task.stop)[0] if self.own_word else None
        others = alternatives(game, advice, stop=task.stop) if self.with_alternatives else []
        return Explanation(others, own)


@dataclass(frozen=True)
class PlayOut:
    """The question of what an opener is worth. On the way it reports the share that is done."""

    game: Game
    word: str

    def __call__(self, task: Task) -> Option | None:
        from guessagain.solver.openers import play_out  # late: seldom asked

        with suppress(Interrupted):
            return next(play_out(self.game, [self.word], stop=task.stop, progress=task.report))
        return None
