"""Play many games on several boards at once, to see what a guess leads to.

Each game draws one answer for each board from the words that fit. After the guess under test it
always plays the likeliest word of the easiest board. That is weaker than real play, but it shows
what sizes alone cannot: how well one board's words will tell another's apart.
"""

import numpy as np
from numpy.typing import NDArray

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.scorer import Codes, Floats, Ids

MOST_WORDS = 64
"""For each board: a set of its words is the bits of one integer."""


def _draw(boards: list[Board], games: int) -> tuple[Ids, Floats]:
    """Answers by board and game, as places in each board's words, and each game's chance."""
    sizes = [board.remaining for board in boards]
    if np.prod(sizes, dtype=float) <= games:
        places = np.indices(sizes).reshape(len(boards), -1)
        return places, np.prod([b.chances[p] for b, p in zip(boards, places, strict=True)], axis=0)
    # Even steps, shuffled for each board, give each word its exact share of the games.
    steps, shuffle = (np.arange(games) + 0.5) / games, np.random.default_rng(0).permutation
    places = np.array([shuffle(board.chances.cumsum().searchsorted(steps)) for board in boards])
    return places, np.full(games, 1 / games)


def lengths(boards: list[Board], first: list[Codes], games: int) -> tuple[Ids, Floats]:
    """The guesses that each game takes (columns) after each guess under test (rows).

    `first` holds each board's table for those guesses. Each game's chance is returned too.
    """
    lexicon = boards[0].lexicon
    places, chances = _draw(boards, games)
    words = np.concatenate([board.ids for board in boards])
    starts = np.cumsum([0, *(board.remaining for board in boards)])[:-1]
    distinct, inverse = np.unique(words, return_inverse=True)
    win = 3**lexicon.length - 1
    later = [_keeps(lexicon.scorer.table(b.ids, distinct)[:, inverse], win) for b in boards]
    alive = np.array([_keeps(t, win)[p].T.ravel() for t, p in zip(first, places, strict=True)])
    answers = np.tile(places, first[0].shape[1])
    turns = np.ones(alive.shape[1], np.intp)
    playing = np.arange(len(turns))
    while True:
        counts = np.bitwise_count(alive)
        # Once every open board is down to one word, each takes one guess.
        easy = counts.max(axis=0) <= 1
        turns[playing[easy]] += counts.sum(axis=0, dtype=np.intp)[easy]
        if easy.all():
            return turns.reshape(-1, len(chances)), chances
        playing, alive, answers, counts = (a[..., ~easy] for a in (playing, alive, answers, counts))
        turns[playing] += 1
        easiest = (counts - np.uint8(1)).argmin(axis=0)  # a solved board wraps round to 255
        bits = alive[easiest, np.arange(len(playing))]
        guesses = starts[easiest] + np.bitwise_count(bits ^ (bits - np.uint64(1))) - 1
        for board, keeps in enumerate(later):
            alive[board] &= keeps[answers[board], guesses]


def _keeps(table: Codes, win: int) -> NDArray[np.uint64]:
    """For each answer and guess, the set of words that still fit; empty if the guess wins."""
    sets = np.zeros(table.shape, np.uint64)
    for place, row in enumerate(table):
        sets |= (table == row) * np.uint64(1 << place)
    sets[table == win] = 0
    return sets
