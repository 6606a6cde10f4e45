"""Rows and clues that no answer could give, whatever the word list, each told in a sentence.

No sentence names green or orange, which high contrast paints otherwise.
"""

from collections import Counter
from functools import partial

from guessagain.resources.translation import tr, tr_later
from guessagain.solver.rules.board import Board
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE, Turn, oranges_first
from guessagain.solver.rules.letters import capitals

_CLUES_TWO_LETTERS = tr_later("The clues clash: letter 1 can't be both {letter} and {other}.")
_CLUES_PLACE = tr_later("The clues clash: {letter} can't be both in place {place} and not there.")
_CLUES_ABSENT = tr_later("The clues clash: {letter} can't be both in the word and not in it.")
_CLUES_NO_OTHER = tr_later(
    "The clues clash: another {letter} can't be both in the word and not in it."
)
_CLUES_TOO_MANY = tr_later("The clues clash: they name more letters than the word has.")
_ROW_PLACE = tr_later("Row {row} clashes with the clues: they disagree about place {place}.")
_ROW_LETTER = tr_later("Row {row} clashes with the clues: they disagree about the {letter}.")
_ROW_TOO_MANY = tr_later(
    "Row {row} clashes with the clues: together they name more letters than the word has."
)
# Translators: a tile is "lit" when it is not grey.
_WRONG_COPY = tr_later("No game gives row {row}: the first spare {letter} would be the lit one.")
_NOWHERE = tr_later("No game gives row {row}: the misplaced {letter} has nowhere else to go.")
_ROWS_TWO_LETTERS = tr_later(
    "Rows {earlier} and {row} clash: letter {place} can't be both {letter} and {other}."
)
_ROWS_PLACE = tr_later(
    "Rows {earlier} and {row} clash: the {letter} is in the right place in only one of them."
)
_ROWS_LIT = tr_later(
    "Rows {earlier} and {row} clash: the {letter} is grey in one and lit in the other."
)
_ROWS_TOO_MANY = tr_later(
    "Rows {earlier} and {row} clash: together they light more letters than the word has."
)


def contradictions(board: Board) -> list[str]:
    """What is wrong with the board's clues, and then with each of its rows."""
    if clash := _among_clues(board.clues, board.lexicon.length):
        return [clash]
    found: list[str | None] = []
    possible: dict[int, Turn] = {}
    for row, turn in enumerate(board.turns, 1):
        if turn.hidden:
            continue
        if clash := _impossibility(turn, row):
            found.append(clash)
            continue
        found.append(_against_clues(board.clues, turn, row))
        clashes = (_between_rows(other, turn, earlier, row) for earlier, other in possible.items())
        found.append(next(filter(None, clashes), None))
        possible[row] = turn
    return [*filter(None, found)]


def _among_clues(clues: Clues, length: int) -> str | None:
    first, placed = clues.first_letter, clues.placed
    if first and placed[0] != first:
        return tr(_CLUES_TWO_LETTERS, letter=capitals(first), other=capitals(placed[0]))
    for column, letter in clues.misplaced:
        if placed.get(column) == letter:
            return tr(_CLUES_PLACE, letter=capitals(letter), place=column + 1)
    copies = Counter(placed.values())
    for letter in clues.absent:
        if clues.needed[letter] > copies[letter]:
            return tr(_CLUES_NO_OTHER if copies[letter] else _CLUES_ABSENT, letter=capitals(letter))
    return tr(_CLUES_TOO_MANY) if clues.needed.total() > length else None


def _against_clues(clues: Clues, turn: Turn, row: int) -> str | None:
    placed, needed, lit = clues.placed, clues.needed, turn.lit
    for column, (letter, colour) in enumerate(zip(*turn, strict=True)):
        known, right = placed.get(column), colour == GREEN
        if (known and right != (known == letter)) or (
            right and (column, letter) in clues.misplaced
        ):
            return tr(_ROW_PLACE, row=row, place=column + 1)
        spare = lit[letter] > [*placed.values()].count(letter) or (right and not known)
        if (colour == GREY and needed[letter] > lit[letter]) or (spare and letter in clues.absent):
            return tr(_ROW_LETTER, row=row, letter=capitals(letter))
    return tr(_ROW_TOO_MANY, row=row) if (needed | lit).total() > len(turn.word) else None


def _impossibility(turn: Turn, row: int) -> str | None:
    loose = [tile for tile in zip(*turn, strict=True) if tile[1] != GREEN]
    for letter, given, due in zip(turn.word, turn.colours, oranges_first(turn), strict=True):
        if given != due:
            return tr(_WRONG_COPY, row=row, letter=capitals(letter))
        if loose.count((letter, ORANGE)) > sum(other != letter for other, _ in loose):
            return tr(_NOWHERE, row=row, letter=capitals(letter))
    return None


def _between_rows(first: Turn, second: Turn, earlier: int, row: int) -> str | None:
    clash = partial(tr, earlier=earlier, row=row)
    for place, (a, a_colour, b, b_colour) in enumerate(zip(*first, *second, strict=True), 1):
        if a != b and a_colour == b_colour == GREEN:
            return clash(_ROWS_TWO_LETTERS, place=place, letter=capitals(a), other=capitals(b))
        if a == b and (a_colour == GREEN) != (b_colour == GREEN):
            return clash(_ROWS_PLACE, letter=capitals(a))
    for capped, lit in (first, second), (second, first):
        for letter, colour in zip(*capped, strict=True):
            if colour == GREY and lit.lit[letter] > capped.lit[letter]:
                return clash(_ROWS_LIT, letter=capitals(letter))
    return clash(_ROWS_TOO_MANY) if (first.lit | second.lit).total() > len(first.word) else None
