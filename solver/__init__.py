"""The Wordle solver as a library. docs/library.md is its manual.

>>> game = Game(english()).after("house", "goeeg")
>>> advise(game).guess in game.lexicon
True

Only the names in `__all__` are public. The modules behind them may change.
"""

from .advice import Advice, Strategy, advise, alternatives, compare
from .colours import score
from .effort import Effort
from .errors import GuessAgainError, IllegalError, MalformedError
from .game import Board, Game
from .grading import review
from .lexicon import Lexicon
from .modes import Mode
from .priors import english, for_daily
from .repair import repairs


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
