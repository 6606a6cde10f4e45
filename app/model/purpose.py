"""What playing a word is for, in one sentence."""

from dataclasses import replace

from guessagain.app.model.phrases import percent
from guessagain.resources.translation import all_of, tr, tr_later
from guessagain.solver import Game
from guessagain.solver.rules.letters import capitals

_LONG_SHOT, _NEARLY_SURE = 0.01, 0.95
_MUST = (
    tr_later("{word} must be the answer: no other word fits."),
    tr_later("{word} must be the answer on board {board}."),
)
_ALMOST = (
    tr_later("{word} is almost surely the answer."),
    tr_later("{word} is almost surely the answer on board {board}."),
)
_COULD = (
    tr_later("{word} could be the answer: its chance is {chance}."),
    tr_later("{word} could be the answer on board {board}: its chance is {chance}."),
)


def purpose(game: Game, word: str) -> str:
    """Empty for an opener, which only tests its own letters. Some word must fit."""
    board = max(game.open_boards, key=lambda each: each.chance_of(word))
    chance, name = board.chance_of(word), capitals(word)
    if chance >= _LONG_SHOT:
        likely = _ALMOST if chance >= _NEARLY_SURE else _COULD
        alone, on_board = _MUST if board.remaining == 1 else likely
        message = on_board if game.boards > 1 and game.rows else alone
        number = game.all_boards.index(board) + 1
        return tr(message, word=name, board=number, chance=percent(chance))
    if not (game.rows or replace(game.clues, first_letter="")):
        return ""
    if not (letters := all_of(map(capitals, _tested_letters(game, word)))):
        return tr("{word} would tell you nothing new.", word=name)
    if chance:
        return tr("{word} is a long shot, but it tests {letters}.", word=name, letters=letters)
    return tr("{word} can't be the answer, but it tests {letters}.", word=name, letters=letters)


def _tested_letters(game: Game, word: str) -> list[str]:
    """The letters of `word` whose colours are not certain: the untried ones, if it has any."""
    certain = [board.certain_colours(word) for board in game.open_boards]
    unsure = [letter for n, letter in enumerate(word) if any(n not in each for each in certain)]
    tried = game.open_boards[0].letter_colours()
    return list(dict.fromkeys([letter for letter in unsure if letter not in tried] or unsure))
