"""The classic strategies, kept for comparison with the search."""

import random
from collections import Counter

import numpy as np

from guessagain.solver.rules.game import Game
from guessagain.solver.search import splits


def any_that_fits(game: Game, seed: int) -> str:
    return random.Random(f"{seed} {len(game.rows)}").choice(_fitting(game))


def by_frequency(game: Game) -> str:
    """The fitting word with the most usual letters; a letter in its usual place counts twice."""
    words = _fitting(game)
    placed = Counter(tile for word in words for tile in enumerate(word))
    present = Counter(letter for word in words for letter in set(word))

    def points(word: str) -> int:
        # 2 × there + only elsewhere = there + anywhere
        return sum(placed[word.index(letter), letter] + present[letter] for letter in set(word))

    return max(words, key=points)


def by_entropy(game: Game) -> str:
    """The guess whose colours tell the most. Of equals, the likeliest answer."""
    lexicon, guesses = game.lexicon, game.suggestible()
    if min(board.remaining for board in game.open_boards) == 1:
        return _fitting(game)[0]
    bits, hits = np.zeros(len(guesses)), np.zeros(len(lexicon))
    for board in dict.fromkeys(game.open_boards):
        hits[board.ids] += board.chances
        step = max(1, 8_000_000 // board.remaining)
        for start in range(0, len(guesses), step):
            table = lexicon.scorer.table(board.ids, guesses[start : start + step])
            for columns in splits.blocks(*table.shape):
                shares = splits.group_weights(table[:, columns], board.chances)
                bits[start:][: table.shape[1]][columns] -= splits.weighted_sum(
                    board.chances, np.log2(shares)
                )
    best = guesses[bits >= bits.max() - 1e-9]
    return lexicon.words[int(best[hits[best].argmax()])]


def _fitting(game: Game) -> list[str]:
    """The suggestible words that fit the board with the fewest, in alphabetical order."""
    board = min(game.open_boards, key=lambda board: board.remaining)
    return game.lexicon.spell(np.intersect1d(board.ids, game.suggestible()))
