"""The Wordle solver as a library. docs/library.md is its manual.

>>> game = Game(english()).after("house", "goeeg")
>>> advise(game).guess in game.lexicon
True

Only the names in `__all__` are public. The modules behind them may change.
"""

from guessagain.solver.advice import Advice, Strategy, advise, alternatives, compare
from guessagain.solver.colours import score
from guessagain.solver.effort import Effort
from guessagain.solver.errors import GuessAgainError, IllegalError, MalformedError
from guessagain.solver.game import Board, Game
from guessagain.solver.grading import review
from guessagain.solver.lexicon import Lexicon
from guessagain.solver.modes import Mode
from guessagain.solver.priors import english, for_daily
from guessagain.solver.repair import repairs

__all__ = [
    "Advice",
    "Board",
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
    "repairs",
    "review",
    "score",
]
