"""The Wordle solver as a library. docs/reference/library.md is its manual.

>>> game = Game(english()).after("house", "goeeg")
>>> advise(game).guess in game.lexicon
True

Only the names in `__all__` are public. The modules behind them may change.
"""

from typing import TYPE_CHECKING

from guessagain.solver.advice import Advice, Strategy, advise, alternatives, compare
from guessagain.solver.coach.repair import repairs
from guessagain.solver.errors import GuessAgainError, IllegalError, MalformedError
from guessagain.solver.rules.board import Board
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.colours import score
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.lexicon import Lexicon
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search.effort import Effort
from guessagain.solver.words.priors import english, for_daily, lexicon_for

if TYPE_CHECKING:
    from guessagain.solver.coach.grading import review
else:

    def __getattr__(name):
        """Import the coach only when it is asked for, as that slows every start."""
        if name != "review":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from guessagain.solver.coach.grading import review

        return review


__all__ = [
    "Advice",
    "Board",
    "Clues",
    "Effort",
    "Game",
    "GuessAgainError",
    "IllegalError",
    "Lexicon",
    "MalformedError",
    "Mode",
    "Strategy",
    "advise",
    "alternatives",
    "compare",
    "english",
    "for_daily",
    "lexicon_for",
    "repairs",
    "review",
    "score",
]
