"""The rules that name what was wrong with a word. docs/reference/coach.md lists them."""

from enum import StrEnum

from guessagain.solver.coach import facts
from guessagain.solver.rules.board import Board
from guessagain.solver.rules.colours import score
from guessagain.solver.rules.game import Game

TOP_SCORE = 99
PASS_MARK = 80
"""A word with this much skill has no mistake, and solves a training position."""
POOR = 60
"""A word with less skill always has a mistake."""
NOTABLE_RISK = 0.02
"""A rise in the chance of losing that is worth naming."""
_FEW_ENOUGH_TO_GUESS = 2
"""With so few likely words, a test can't win sooner than trying them does."""
_MOSTLY = 0.5
"""A trap that holds less of the chance is not what the turn is about."""


class Mistake(StrEnum):
    """The values are public: they appear in JSON, and in the journal."""

    BROKE_RULE = "broke-rule"
    REPEATED_WORD = "repeated-word"
    NOT_AN_ANSWER = "not-an-answer"
    TRAP = "trap"
    ABSENT_LETTER = "absent-letter"
    DROPPED_LETTER = "dropped-letter"
    SAME_PLACE = "same-place"
    RISKED_LOSS = "risked-loss"
    WEAK_SPLIT = "weak-split"


def mistakes(game: Game, word: str, best: str, skill: int, risk: float) -> tuple[Mistake, ...]:
    """What was wrong with playing `word`, the plainest first. `risk` is the chance it gave away.

    A fault is named only if the word cost something, and `best` is free of that fault.
    """
    if game.objection(word):
        return (Mistake.BROKE_RULE,)
    if skill >= PASS_MARK:
        return ()
    board = game.board()
    slips, best_slips = facts.slips_of(board, [word, best])
    last_guess = game.guesses_left == 1
    time_to_guess = last_guess or board.likely <= _FEW_ENOUGH_TO_GUESS
    new_letters = len(facts.untried(board, word))
    on_purpose = new_letters >= len(word) - 1 and not time_to_guess
    applies = {
        Mistake.REPEATED_WORD: slips.repeated,
        Mistake.NOT_AN_ANSWER: time_to_guess and board.chance_of(best) > board.chance_of(word) == 0,
        Mistake.TRAP: not last_guess and _guesses_in_trap(board, word, best),
        Mistake.ABSENT_LETTER: slips.absent and not best_slips.absent,
        Mistake.DROPPED_LETTER: slips.dropped and not (best_slips.dropped or on_purpose),
        Mistake.SAME_PLACE: slips.same_place and not best_slips.same_place,
        Mistake.RISKED_LOSS: risk >= NOTABLE_RISK or (last_guess and risk > 0),
    }
    if found := tuple(mistake for mistake, holds in applies.items() if holds):
        return found
    weak = skill < POOR or (new_letters < len(word) and _leaves_more(board, word, best))
    return (Mistake.WEAK_SPLIT,) if weak else ()


def _leaves_more(board: Board, word: str, best: str) -> bool:
    played, better = facts.split(board, word), facts.split(board, best)
    return played.average_left > better.average_left and played.most_left > better.most_left


def _guesses_in_trap(board: Board, word: str, best: str) -> bool:
    """Whether `word` is in a trap that likely holds the answer, and which `best` splits better."""
    trap = facts.trap_around(board, word)
    if not trap or trap.chance < _MOSTLY:
        return False
    outcomes = [len({score(guess, each) for each in trap.words}) for guess in (word, best)]
    return outcomes[1] > outcomes[0]
