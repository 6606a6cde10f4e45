"""Hints, as sentences."""

from guessagain.app.model.phrases import counted
from guessagain.solver import Advice, Game
from guessagain.solver.rules.letters import capitals


def hints_for(game: Game, advice: Advice) -> list[str]:
    """Three hints, each giving more away."""
    board = min(game.open_boards, key=lambda each: each.remaining)
    tried = board.letter_colours()
    fresh = [letter for letter in advice.guess if letter not in tried] or list(advice.guess)
    places = game.lexicon.scorer.places
    letter = max(fresh, key=lambda each: board.chances[places(ord(each))[board.ids] > 0].sum())
    easiest = " on the easiest board" if game.boards > 1 else ""
    return [
        f"{counted(board.remaining, 'word')} left{easiest}.",
        f"Try a word with the letter {capitals(letter)}.",
        f"Try {capitals(advice.guess)}.",
    ]
