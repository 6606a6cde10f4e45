"""Sentences that the window and the terminal share."""

from collections.abc import Iterable

from guessagain.solver import Game
from guessagain.solver.coach.repair import Change, Repair
from guessagain.solver.rules.colours import COLOUR_NAMES
from guessagain.solver.rules.letters import capitals

_NOTABLE_RISK = 0.005
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def listed(words: Iterable[str]) -> str:
    return ", ".join(map(capitals, words))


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


def purpose(game: Game, word: str) -> str:
    chance = max((board.chance_of(word) for board in game.open_boards), default=0)
    if chance == 1:
        return f"{capitals(word)} is the only word that fits{' a board' * (game.boards > 1)}."
    if chance:
        return f"{capitals(word)} could be the answer ({percent(chance)})."
    if not any(board.learns_from(word) for board in game.open_boards):
        return f"{capitals(word)} can't be the answer, and would tell nothing new."
    return f"{capitals(word)} can't be the answer: it is there to separate the others."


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
