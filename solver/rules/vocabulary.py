"""Which words may be suggested, whatever the mode allows."""

from collections.abc import Sequence

import numpy as np

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.lexicon import Lexicon, Suitability
from guessagain.solver.rules.scorer import Flags


def for_now(lexicon: Lexicon, boards: Sequence[Board], everyday: bool) -> Flags:
    """The words for this turn. Some word that fits each of the open `boards` is one."""
    polite = _polite(lexicon, boards)
    if not everyday:
        return polite
    known = polite & lexicon.everyday
    offered = known.copy()
    for board in boards:
        fitting = board.ids
        if known[fitting[0]]:  # the usual case, in which the rule below adds nothing
            continue
        if known[fitting[: board.likely]].any():  # then only a likelier word in use joins them
            weights = lexicon.weights[fitting]
            fitting = fitting[(weights > weights[known[fitting]].max()) & lexicon.in_use[fitting]]
        offered[fitting] = polite[fitting]
    return offered


def for_later(lexicon: Lexicon, boards: Sequence[Board], everyday: bool) -> Flags:
    """The words for later turns, when any word that fits may have become the likeliest."""
    offered = _polite(lexicon, boards)
    if everyday:
        usable = lexicon.everyday.copy()
        for board in boards:
            usable[board.ids] = True
        offered &= usable
    return offered


def _polite(lexicon: Lexicon, boards: Sequence[Board]) -> Flags:
    """The words that are welcome, and of those that fit each board, the ones it can't do without.

    Those are the most suitable of them, and an unwelcome one that is likelier than any welcome.
    """
    suitability = lexicon.suitability
    polite = lexicon.welcome.copy()
    for board in boards:
        levels = suitability[board.ids]
        if not np.count_nonzero(levels):
            continue
        weights = lexicon.weights[board.ids]
        likelier = weights > weights[levels == Suitability.WELCOME].max(initial=0)
        needed = (levels == levels.min()) | (likelier & (levels == Suitability.UNWELCOME))
        polite[board.ids[needed]] = True
    return polite
