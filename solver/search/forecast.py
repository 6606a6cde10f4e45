"""Guesses judged by forecast alone, for positions too big to look ahead in."""

from typing import NamedTuple

import numpy as np

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.scorer import Floats, Ids
from guessagain.solver.search import splits

_MOST_WORDS = 4000
"""Beyond this sample, more words hardly change the order of the guesses."""
_SHORTLIST = 60
_FAMILIARITY = 1e-10
"""Enough only to put the more familiar of level guesses first."""


class Option(NamedTuple):
    """A guess, and what comes of playing on well after it."""

    word: str
    expected_guesses: float
    """From now on, this guess included."""
    loss_chance: float


def shortlist(game: Game, count: int, sample: int) -> Ids:
    """The `count` most promising guesses, best first."""
    boards = game.open_boards
    shared = {id(board.ids): board for board in boards}.values()  # all alike on the first turn
    words = min(_MOST_WORDS, max(board.remaining for board in boards))
    forecast = splits.Forecast(game.lexicon.length, game.mode, words)
    left, known = game.guesses_left if game.boards == 1 else 0, familiarity(game)

    def judge(rows: int, guesses: Ids) -> Floats:
        costs = sum(_costs(forecast, board, rows, guesses, left) for board in shared)
        return np.asarray(costs - _FAMILIARITY * known[guesses])

    guesses = splits.sieve(judge, words, game.suggestible(), sample, max(count, _SHORTLIST))
    return guesses[splits.cheapest(judge(words, guesses), count)]


def familiarity(game: Game) -> Floats:
    """What breaks a tie between guesses. Higher goes first.

    Several boards of a closed list keep alphabetical order: guesses that the model finds level
    can still play differently there, and seeded results on such lists are meant to repeat.
    """
    return np.asarray(game.lexicon.familiarity * float(game.boards == 1 or not game.strict))


def _costs(forecast: splits.Forecast, board: Board, rows: int, guesses: Ids, left: int) -> Floats:
    lexicon, ids = board.lexicon, board.ids[:rows]
    weights = lexicon.weights[ids] / lexicon.weights[ids].sum()
    own = np.zeros(len(lexicon))
    own[ids] = weights
    table = lexicon.scorer.table(ids, guesses)
    return forecast.costs(table, splits.ranks(table), weights, own[guesses], left)


def estimate(game: Game, word: str) -> Option:
    """The forecast for any word on a single board."""
    board, lexicon, left = game.board(), game.lexicon, game.guesses_left
    weights = board.chances
    table = lexicon.scorer.against(word, board.ids)[:, None]
    rank, own = splits.ranks(table), np.array([board.chance_of(word)])
    forecast = splits.Forecast(lexicon.length, game.mode, board.remaining)
    after = float(forecast.guesses(table, rank, weights, own)[0])
    lost = float(forecast.losses(table, rank, weights, own, left)[0]) if left else 1.0
    return Option(word, 1 + max(0.0, after), min(1.0, max(0.0, lost)))
