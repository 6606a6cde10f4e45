"""Sentences that the window and the terminal share."""

import re
from collections.abc import Iterable, Sequence

from guessagain.solver import Board, Game, Lexicon, Mode
from guessagain.solver.coach.repair import Change, Repair
from guessagain.solver.rules.colours import COLOUR_NAMES
from guessagain.solver.rules.letters import capitals

MODES = {Mode.NORMAL: "Normal mode", Mode.HARD: "Hard mode", Mode.ULTRA: "Ultra mode"}
_NOTABLE_RISK = 0.005
_LONG_SHOT, _NEARLY_SURE = 0.01, 0.95
_MOST_NAMED = 5
_HIGH_CONTRAST_NAMES = {"green": "orange (right place)", "orange": "blue (wrong place)"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def listed(words: Iterable[str]) -> str:
    return ", ".join(map(capitals, words))


def joined(words: Iterable[str], conjunction: str = "and") -> str:
    """Words or letters in capitals, such as "F, H and J"."""
    *others, last = [*map(capitals, words)] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def named(words: Sequence[str]) -> str:
    """A few words by name, or many by number."""
    return listed(words) if len(words) <= _MOST_NAMED else counted(len(words), "word")


def percent(chance: float) -> str:
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.{int(0 < chance < 0.1)}%}"


def risk(chance: float) -> str:
    """The chance of losing, if it matters."""
    return f"Chance of losing: {percent(chance)}." if chance >= _NOTABLE_RISK else ""


def words_left(game: Game) -> str:
    if game.boards == 1:
        return f"{counted(game.board().remaining, 'word')} left"
    return f"{counted(sum(not board.solved for board in game.all_boards), 'board')} left"


def result(game: Game) -> str:
    """How the game stands, once it is won or lost."""
    guesses = counted(len(game.rows), "guess")
    if game.won:
        return f"Solved in {guesses}, past the limit." if game.lost else f"You won in {guesses}!"
    return f"The game is lost after {game.limit} guesses, but you can go on." if game.lost else ""


def likely_and_rare(board: Board) -> str:
    """Such as "9 likely, 22 rare", or nothing if no word is rare."""
    rare = board.remaining - board.likely
    return f"{board.likely:,} likely, {rare:,} rare" if rare else ""


def purpose(game: Game, word: str) -> str:
    """What playing `word` is for, as the rest of a sentence that begins with it.

    Some word must fit.
    """
    board = max(game.open_boards, key=lambda each: each.chance_of(word))
    chance = board.chance_of(word)
    where = f" on board {game.all_boards.index(board) + 1}" if game.boards > 1 and game.rows else ""
    if chance and board.remaining == 1:
        return f"must be the answer{where}: no other word fits"
    if chance >= _NEARLY_SURE:
        return f"is almost surely the answer{where}"
    if chance >= _LONG_SHOT:
        return f"could be the answer{where}: its chance is {percent(chance)}"
    letters = joined(_tested_letters(game, word))
    if not letters:
        return "would tell you nothing new"
    if not game.begun:
        return f"tests {letters}"
    cannot = "is unlikely to" if chance else "can't"
    return f"{cannot} be the answer, but it tests {letters}"


def _tested_letters(game: Game, word: str) -> list[str]:
    """The letters of `word` whose colours are not certain: the untried ones, if it has any."""
    certain = [board.certain_colours(word) for board in game.open_boards]
    unsure = [letter for n, letter in enumerate(word) if any(n not in each for each in certain)]
    tried = game.open_boards[0].letter_colours()
    return list(dict.fromkeys([letter for letter in unsure if letter not in tried] or unsure))


def language_used(lexicon: Lexicon) -> str:
    """Says whose weights the words of a player's own list have got."""
    if lexicon.language:
        return f"They are taken to be {lexicon.language.name}."
    return "They are in no language that we know."


def in_palette(text: str, *, high_contrast: bool) -> str:
    """Rename the colours in a sentence to match the tiles, which high contrast paints otherwise."""
    if not high_contrast:
        return text
    return re.sub(r"\b(green|orange)\b", lambda name: _HIGH_CONTRAST_NAMES[name[0]], text)


def question(repair: Repair, board: int | None = None) -> str:
    """Such as "Row 1: was the R orange?". `board` counts from 0."""
    text = " ".join(map(_question, repair.changes))
    return text if board is None else f"Board {board + 1}, r{text[1:]}"


def _question(change: Change) -> str:
    def tile(column: int) -> str:
        letter = change.word[column]
        copy = min(change.word[:column].count(letter), len(_ORDINALS) - 1)
        which = f"{_ORDINALS[copy]} " if change.word.count(letter) > 1 else ""
        return f"the {which}{capitals(letter)} {COLOUR_NAMES[change.colours[column]]}"

    return f"Row {change.row + 1}: was {' and '.join(map(tile, change.columns))}?"
