"""Rows and clues that no answer could give, whatever the word list, each told in a sentence."""

from collections import Counter

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE, Turn, oranges_first
from guessagain.solver.rules.letters import capitals


def contradictions(board: Board) -> list[str]:
    """What is wrong with the board's clues, and then with each of its rows."""
    clues, length = board.clues, board.lexicon.length
    if reason := _among_clues(clues, length):
        return [f"The clues clash: {reason}."]
    found = []
    possible: dict[int, Turn] = {}
    for number, turn in enumerate(board.turns, 1):
        if turn.hidden:
            continue
        if reason := _impossibility(turn):
            found.append(f"No game gives row {number}: {reason}.")
            continue
        if reason := _against_clues(clues, turn):
            found.append(f"Row {number} clashes with the clues: {reason}.")
        for earlier, other in possible.items():
            if reason := _between_rows(other, turn):
                found.append(f"Rows {earlier} and {number} clash: {reason}.")
                break
        possible[number] = turn
    return found


def _among_clues(clues: Clues, length: int) -> str | None:
    first, placed = clues.first_letter, Counter(clues.placed.values())
    if first and clues.placed[0] != first:
        return f"letter 1 can't be both {capitals(first)} and {capitals(clues.placed[0])}"
    for letter in clues.absent:
        if clues.needed[letter] > placed[letter]:
            other = "another " * bool(placed[letter])
            return f"{other}{capitals(letter)} can't be both in the word and not in it"
    if clues.needed.total() > length:
        return f"they name {clues.needed.total()} letters, and the word has {length}"
    return None


def _against_clues(clues: Clues, turn: Turn) -> str | None:
    placed = clues.placed
    for column, (letter, colour) in enumerate(zip(*turn, strict=True)):
        name, known = capitals(letter), placed.get(column)
        if known and known != letter and colour == GREEN:
            return f"letter {column + 1} can't be both {name} and {capitals(known)}"
        if known == letter and colour != GREEN:
            return f"they put {name} in place {column + 1}, but it isn't green there"
        if colour == GREY and clues.needed[letter] > turn.lit[letter]:
            other = "another " * bool(turn.lit[letter])
            return f"they say that the word has {other}{name}, but it is grey"
        spare = turn.lit[letter] > [*placed.values()].count(letter)
        if letter in clues.absent and (spare or (colour == GREEN and not known)):
            return f"they rule out {name}, but it is lit"
    if (clues.needed | turn.lit).total() > len(turn.word):
        return "together they name more letters than the word has"
    return None


def _impossibility(turn: Turn) -> str | None:
    loose = [tile for tile in zip(*turn, strict=True) if tile[1] != GREEN]
    for letter, given, due in zip(turn.word, turn.colours, oranges_first(turn), strict=True):
        if given != due:
            return f"the first spare {capitals(letter)} would be the orange one"
        if loose.count((letter, ORANGE)) > sum(other != letter for other, _ in loose):
            return f"the orange {capitals(letter)} has nowhere else to go"
    return None


def _between_rows(first: Turn, second: Turn) -> str | None:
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
