"""Find the wrong click: rows that no game gives, rows that clash, and the likeliest fix."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE, Colours, Turn, decode, encode
from guessagain.solver.rules.letters import capitals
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
    if board.solved or not board.turns:
        return []
    if board.stuck:
        return _ranked(board, tiles=2)[:most]
    if lexicon.weights[board.ids[0]] >= _UNLIKELY_WEIGHT:
        return []
    found = _ranked(board, tiles=1)
    return [each for each in found if lexicon.weight(each.words[0]) >= COMMON_WEIGHT][:most]


def _ranked(board: Board, tiles: int) -> list[Repair]:
    """Rather than try each change, ask how many tiles each word is from the colours given."""
    lexicon, answers = board.lexicon, board.lexicon.answers
    truths = np.array([lexicon.scorer.against(word, answers) for word, _ in board.turns])
    slips = np.zeros(len(answers), np.intp)
    for turn, truth in zip(board.turns, truths, strict=True):
        given, codes = encode(turn.colours), truth.astype(np.intp)
        wrong = sum(codes // 3**p % 3 != given // 3**p % 3 for p in range(lexicon.length))
        # Lighting the wrong copy of a repeated letter is one mistake, though it takes two tiles.
        slips += np.minimum(wrong, np.where(codes == encode(_oranges_first(turn)), 1, wrong))
    words_by_truth, likelihood = defaultdict(list), defaultdict[tuple[int, ...], float](float)
    for place in np.flatnonzero((slips >= 1) & (slips <= tiles)).tolist():
        key = tuple(truths[:, place].tolist())
        words_by_truth[key].append(answers[place])
        likelihood[key] += lexicon.weights[answers[place]] * _SLIP ** slips[place]
    found = {
        Repair(
            tuple(_changes(board, key)),
            tuple(lexicon.spell(lexicon.fit_to_show(np.array(words)))),
        ): likelihood[key]
        for key, words in words_by_truth.items()
    }
    return sorted(found, key=lambda fix: -found[fix] * _LATER_ROW ** fix.changes[0].row)


def _changes(board: Board, codes: tuple[int, ...]) -> Iterator[Change]:
    for row, ((word, given), code) in enumerate(zip(board.turns, codes, strict=True)):
        colours = decode(code, len(word))
        if columns := tuple(i for i in range(len(word)) if colours[i] != given[i]):
            yield Change(row, word, colours, columns)


def _oranges_first(turn: Turn) -> Colours:
    """The turn's colours with each letter's oranges on its leftmost copies, as games give them."""
    oranges = Counter(letter for letter, colour in zip(*turn, strict=True) if colour == ORANGE)
    colours = ""
    for letter, colour in zip(*turn, strict=True):
        if colour != GREEN:
            colour = ORANGE if oranges[letter] > 0 else GREY
            oranges[letter] -= 1
        colours += colour
    return colours


def contradictions(board: Board) -> list[str]:
    """What is wrong with the rows whatever the word list, each as a sentence."""
    found = []
    for number, turn in enumerate(board.turns, 1):
        if reason := _impossibility(turn):
            found.append(f"No game gives row {number}: {reason}.")
            continue
        for earlier, other in enumerate(board.turns[: number - 1], 1):
            if not _impossibility(other) and (reason := _clash(other, turn)):
                found.append(f"Rows {earlier} and {number} clash: {reason}.")
                break
    return found


def _impossibility(turn: Turn) -> str | None:
    loose = [tile for tile in zip(*turn, strict=True) if tile[1] != GREEN]
    for letter, given, due in zip(turn.word, turn.colours, _oranges_first(turn), strict=True):
        if given != due:
            return f"the first spare {capitals(letter)} would be the orange one"
        if loose.count((letter, ORANGE)) > sum(other != letter for other, _ in loose):
            return f"the orange {capitals(letter)} has nowhere else to go"
    return None


def _clash(first: Turn, second: Turn) -> str | None:
    for place, (a, a_colour, b, b_colour) in enumerate(zip(*first, *second, strict=True), 1):
        if a != b and a_colour == b_colour == GREEN:
            return f"letter {place} can't be both {capitals(a)} and {capitals(b)}"
        if a == b and (a_colour == GREEN) != (b_colour == GREEN):
            return f"the {capitals(a)} is green in one and not in the other"
    for capped, lit in (first, second), (second, first):
        for letter, colour in zip(*capped, strict=True):
            if colour == GREY and lit.lit[letter] > capped.lit[letter]:
                return f"the {capitals(letter)} is grey in one and lit in the other"
    if (first.lit | second.lit).total() > len(first.word):
        return "together they light more letters than the word has"
    return None
