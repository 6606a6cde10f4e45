"""Find the wrong click: the likeliest corrections to rows that no word fits."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.colours import (
    Colours,
    Turn,
    decode,
    encode,
    oranges_first,
)
from guessagain.solver.rules.lexicon import COMMON_WEIGHT

_SLIP = 0.01
"""How much less likely each further wrong tile makes a fix."""
_LATER_ROW = 0.8
"""Most games end early, so of two equal fixes the one in the earlier row is right more often."""
_UNLIKELY_WEIGHT = 0.01


class Change(NamedTuple):
    row: int
    """From 0."""
    word: str
    colours: Colours
    """The corrected colours."""
    columns: tuple[int, ...]
    """The tiles that differ, from 0."""


@dataclass(frozen=True)
class Repair:
    """Corrected colours for one row, or two, and the words that would then fit."""

    changes: tuple[Change, ...]
    words: tuple[str, ...]
    """Likeliest first."""


def repairs(board: Board, most: int = 5) -> list[Repair]:
    """The likeliest mis-clicks, if there is reason to suspect one.

    When no word fits, these are changes of one or two tiles. When only very unlikely words
    fit, they are the changes of one tile that would leave a common word.
    """
    lexicon = board.lexicon
    if board.solved or all(turn.hidden for turn in board.turns):
        return []
    if board.stuck:
        return _ranked(board, tiles=2)[:most]
    if lexicon.weights[board.ids[0]] >= _UNLIKELY_WEIGHT:
        return []
    found = _ranked(board, tiles=1)
    return [each for each in found if lexicon.weight(each.words[0]) >= COMMON_WEIGHT][:most]


def _ranked(board: Board, tiles: int) -> list[Repair]:
    """Rather than try each change, ask how many tiles each word is from the colours given."""
    lexicon, answers = board.lexicon, Board.start(board.lexicon, board.clues).ids
    rows = {row: turn for row, turn in enumerate(board.turns) if not turn.hidden}
    truths = np.array([lexicon.scorer.against(word, answers) for word, _ in rows.values()])
    slips = np.zeros(len(answers), np.intp)
    for turn, truth in zip(rows.values(), truths, strict=True):
        given, codes = encode(turn.colours), truth.astype(np.intp)
        wrong = sum(codes // 3**p % 3 != given // 3**p % 3 for p in range(lexicon.length))
        # Lighting the wrong copy of a repeated letter is one mistake, though it takes two tiles.
        slips += np.minimum(wrong, np.where(codes == encode(oranges_first(turn)), 1, wrong))
    words_by_truth, likelihood = defaultdict(list), defaultdict[tuple[int, ...], float](float)
    for place in np.flatnonzero((slips >= 1) & (slips <= tiles)).tolist():
        key = tuple(truths[:, place].tolist())
        words_by_truth[key].append(answers[place])
        likelihood[key] += lexicon.weights[answers[place]] * _SLIP ** slips[place]
    found = {
        Repair(
            tuple(_changes(rows, key)),
            tuple(lexicon.spell(lexicon.fit_to_show(np.array(words)))),
        ): likelihood[key]
        for key, words in words_by_truth.items()
    }
    return sorted(found, key=lambda fix: -found[fix] * _LATER_ROW ** fix.changes[0].row)


def _changes(rows: dict[int, Turn], codes: tuple[int, ...]) -> Iterator[Change]:
    for (row, (word, given)), code in zip(rows.items(), codes, strict=True):
        colours = decode(code, len(word))
        if columns := tuple(i for i in range(len(word)) if colours[i] != given[i]):
            yield Change(row, word, colours, columns)
