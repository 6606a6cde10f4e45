"""One guess for several boards.

Each board takes one guess to solve, so a game's length is its boards plus its misses, and the
aim is the fewest misses. Solving one board gives the others a turn for free, so the misses to
come are only a share of what each board would need alone. That model picks a few guesses, and
rollouts decide between them.

In Sequence mode the model also counts the hidden boards. Their colours are unknown, but they will
show them for every word played, so a guess is worth more if it parts words that those leave alike.
"""

import math
from dataclasses import replace

import numpy as np

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.scorer import Codes, Floats
from guessagain.solver.search import forecast, rollouts, splits
from guessagain.solver.search.forecast import Option

_SHORTLIST = 80
_MOST_CELLS = 60_000
"""On a crowded board, the shortlist shrinks to keep its table this small."""
_LOSS_CHARGE = 3.0

_LONE_MISSES = {1: 0, 2: 0.5, 3: 0.75, 5: 0.95, 10: 1.12, 50: 1.55, 220: 1.85, 2315: 2.42}
"""The misses of a single board with this many words, well played."""
_SIZES = 1.5 ** np.arange(1, 21)
_STEPS = np.diff(
    np.interp(np.log(1.25 * _SIZES), np.log(list(_LONE_MISSES)), list(_LONE_MISSES.values())),
    prepend=0,
)
"""The misses that a lone board adds as its words pass each of `_SIZES`."""
_HARDEST_SHARE, _EACH_SHARE, _THINNING = 0.5, 0.29, 0.45
"""Shares of the lone misses, fitted to seeded games. Each board's share thins with more boards."""

_HIDDEN_SAMPLE = 2500
"""The likeliest answers, which stand for all that a hidden board may hold."""
_FINALISTS, _FINAL_MARGIN = 30, 0.3
_ROLLOUT_GAMES, _ROLLOUT_TRUST = 1200, 0.75


def options(game: Game, count: int, sample: int) -> list[Option]:
    """The best guesses, best first."""
    words = _contenders(game, count, sample)
    # Every later sort is stable, so the more familiar of level guesses stays ahead.
    familiarity = forecast.familiarity(game)
    words.sort(key=lambda word: -familiarity[game.lexicon.index(word)])
    ranked = _by_model(game, words)
    if len(words) == 1 or not game.rows or _hidden_boards(game):
        return ranked[:count]
    close = ranked[0].expected_guesses + _FINAL_MARGIN
    finalists = [option for option in ranked[:_FINALISTS] if option.expected_guesses < close]
    return (_with_rollouts(game, finalists) + [o for o in ranked if o not in finalists])[:count]


def estimate(game: Game, word: str) -> Option:
    return _by_model(game, [word])[0]


def _contenders(game: Game, count: int, sample: int) -> list[str]:
    boards, lexicon, suggestible = game.open_boards, game.lexicon, game.suggestible()
    if not game.rows:  # what opens one board well opens many well
        return lexicon.spell(forecast.shortlist(game, count, sample))
    if sure := [board.ids[0] for board in boards if board.remaining == 1]:
        # They must all be played, and their colours are worth most now. The order is immaterial.
        return lexicon.spell(np.unique(sure)[:count])
    hits = np.zeros(len(lexicon))
    for board in boards:
        hits[board.ids] += board.chances
    hits = hits[suggestible]
    size = min(_SHORTLIST, max(count, 20, _MOST_CELLS // max(board.remaining for board in boards)))
    likeliest = suggestible[splits.cheapest(-hits, min(size, int(np.count_nonzero(hits))))]
    if game.guesses_left == len(boards) + _hidden_boards(game):  # one miss would lose
        return lexicon.spell(np.sort(likeliest))
    return lexicon.spell(np.union1d(likeliest, forecast.shortlist(game, size, sample)))


def _table(board: Board, words: list[str]) -> Codes:
    lexicon = board.lexicon
    if len(words) == 1:  # it may be a word of the player's, outside the list
        return lexicon.scorer.against(words[0], board.ids)[:, None]
    ids, order = np.unique([lexicon.index(word) for word in words], return_inverse=True)
    return lexicon.scorer.table(board.ids, ids)[:, order]


def _by_model(game: Game, words: list[str]) -> list[Option]:
    boards = game.open_boards
    outcomes = {board: _outcomes(board, _table(board, words)) for board in dict.fromkeys(boards)}
    hits = np.sum([outcomes[board][0] for board in boards], axis=0)
    passed = np.array([outcomes[board][1] for board in boards])
    if hidden := _hidden_boards(game):
        passed = np.array([*passed, *[_unparted(game, words)] * hidden])
    share = hardest = 1 - (1 - passed).prod(axis=0)
    if (unsolved := len(passed)) > 1:
        each = _EACH_SHARE / (unsolved - 1) ** _THINNING
        share = _HARDEST_SHARE * hardest + each * passed.sum(axis=0)
    later = np.maximum(0, splits.weighted_sum(_STEPS, share))
    spare = game.guesses_left - unsolved
    risks = [
        hit * _overrun(misses, spare) + (1 - hit) * _overrun(misses, spare - 1)
        for hit, misses in zip(np.minimum(1, hits).tolist(), later.tolist(), strict=True)
    ]
    return sorted(map(Option, words, (1 + unsolved - hits + later).tolist(), risks), key=_cost)


def _outcomes(board: Board, table: Codes) -> tuple[Floats, Floats]:
    """For each guess, the chance that it wins, and that the words left pass each of `_SIZES`."""
    chances, guesses = board.chances, table.shape[1]
    # With unequal weights, this is a group's size as the true word feels it.
    sizes = splits.group_weights(table, chances) / chances[:, None]
    levels = np.minimum(np.log(sizes) / np.log(_SIZES[0]), len(_SIZES)).astype(np.intp)
    cells = (levels * guesses + np.arange(guesses)).ravel()
    spread = np.bincount(cells, chances.repeat(guesses), (len(_SIZES) + 1) * guesses)
    wins = splits.weighted_sum(chances, table == 3**board.lexicon.length - 1)
    return wins, np.asarray(1 - spread.reshape(-1, guesses).cumsum(axis=0)[:-1])


def _hidden_boards(game: Game) -> int:
    return game.boards - game.boards_in_view


def _unparted(game: Game, words: list[str]) -> Floats:
    """For a hidden board: after each guess, the chance that its words pass each of `_SIZES`."""
    board = Board(game.lexicon, (), game.lexicon.answers[:_HIDDEN_SAMPLE])
    groups = np.zeros(board.remaining, np.intp)  # words with the same colours share a number
    for row in game.rows:
        codes = game.lexicon.scorer.against(row.word, board.ids)
        groups = np.unique(groups * 3**game.lexicon.length + codes, return_inverse=True)[1]
    table = groups[:, None] * 3**game.lexicon.length + _table(board, words)
    return _outcomes(board, table.astype(np.uint32))[1]


def _with_rollouts(game: Game, finalists: list[Option]) -> list[Option]:
    words = [option.word for option in finalists]
    # A crowded board is cut to a sample. The model, which keeps a say, has seen all of it.
    boards = [replace(board, ids=board.ids[: rollouts.MOST_WORDS]) for board in game.open_boards]
    lengths, chances = rollouts.lengths(boards, [_table(b, words) for b in boards], _ROLLOUT_GAMES)
    seen = [splits.weighted_sum(chances, each.T) for each in (lengths, lengths > game.guesses_left)]
    modelled = np.array([option[1:] for option in finalists]).T
    guesses, risks = _ROLLOUT_TRUST * np.array(seen) + (1 - _ROLLOUT_TRUST) * modelled
    return sorted(map(Option, words, guesses.tolist(), risks.clip(0, 1).tolist()), key=_cost)


def _cost(option: Option) -> float:
    return option.expected_guesses + _LOSS_CHARGE * option.loss_chance


def _overrun(mean: float, spare: int) -> float:
    """The chance of more than `spare` misses. Each miss informs, so they spread like a binomial."""
    trials = max(2, math.ceil(2 * mean))
    p, counts = mean / trials, range(max(0, spare + 1), trials + 1)
    return min(1.0, sum(math.comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in counts))
