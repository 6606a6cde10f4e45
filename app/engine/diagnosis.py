"""The ways out of a dead end, for the window, `solve` and `suggest` alike."""

from collections.abc import Callable
from dataclasses import dataclass

from guessagain.solver import Board, Game, repairs
from guessagain.solver.coach.repair import Repair, contradictions


@dataclass(frozen=True)
class Trouble:
    """What may be wrong on one board."""

    board: int
    stuck: bool
    """No word fits. Otherwise some do, but only very unlikely ones."""
    contradictions: list[str]
    repairs: list[Repair]
    missing_words: list[str]
    """Words that would fit, were they in the list."""

    def summary(self, game: Game) -> str:
        where = f" on board {self.board + 1}" if game.boards > 1 else ""
        if not self.stuck:
            return f"Only unusual words fit{where}."
        return " ".join([f"No word fits{where}.", *self.contradictions[:2]])


def diagnose(game: Game, missing_words: Callable[[Board], list[str]]) -> list[Trouble]:
    """Dead ends first, then mere doubts."""
    troubles = []
    for number, board in enumerate(game.all_boards):
        fixes = repairs(board)
        if board.stuck:
            clashes, missing = contradictions(board), missing_words(board)
            troubles.append(Trouble(number, True, clashes, fixes, missing))
        elif fixes:
            troubles.append(Trouble(number, False, [], fixes, []))
    return sorted(troubles, key=lambda trouble: not trouble.stuck)
