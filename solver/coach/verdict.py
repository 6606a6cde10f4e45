"""A judgement of a whole game, and the solver's own game beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from threading import Event

from guessagain.solver.advice import Advice
from guessagain.solver.coach.grading import Grade, review, yardstick
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.errors import IllegalError
from guessagain.solver.rules.board import Candidate
from guessagain.solver.rules.colours import Turn, is_win, score
from guessagain.solver.rules.game import Game

_LONG_SHOT = 0.1
"""A win against such odds makes a game lucky, however poor its earlier colours were."""


@dataclass(frozen=True)
class Verdict:
    grades: tuple[Grade, ...]
    left: tuple[list[Candidate], ...]
    """The words that fitted after each row, likeliest first."""
    answer: str | None
    solver: tuple[Turn, ...]
    """The solver's own game for the answer; empty if the answer is unknown."""

    @property
    def solved(self) -> bool:
        return is_win(self.grades[-1].colours)

    @property
    def won(self) -> bool:
        return self.solved and self.grades[-1].guesses_left > 0

    @property
    def lost(self) -> bool:
        """The guesses ran out. A game that is neither won nor lost is unfinished."""
        return not self.won and self.grades[-1].guesses_left <= 1

    @property
    def key_turn(self) -> int:
        """The row that mattered most, from 0: the worst mistake, or else the most luck either way.

        In a lost game, it is the mistake, or else the colours, that made losing likelier by most.
        """

        def weight(row: int) -> tuple[float, ...]:
            each = self.grades[row]
            if each.mistakes:
                risk = each.loss_chance - each.best_loss_chance
                fatal = self.lost and Mistake.RISKED_LOSS in each.mistakes
                return 1, risk * fatal, -each.skill, risk
            if self.lost:
                return 0, self.loss_after(row) - each.loss_chance
            return 0, abs(each.luck - 50)

        in_time = [row for row, each in enumerate(self.grades) if each.guesses_left]
        return max(in_time, key=weight)

    def loss_after(self, row: int) -> float:
        """In a lost game, the chance of losing once the colours of `row` were known."""
        return self.grades[row + 1].best_loss_chance if row + 1 < len(self.grades) else 1.0

    @property
    def skill(self) -> int:
        """The mean over the rows. Playing the only word left shows no skill."""
        chosen = [each for each in self.grades if each.before > 1 or not is_win(each.colours)]
        return _mean(each.skill for each in chosen or self.grades)

    @property
    def luck(self) -> int:
        """The mean over the rows at which the answer was still in doubt, or a long shot's luck."""
        in_doubt = [each for each in self.grades if each.before > 1]
        mean = _mean(each.luck for each in in_doubt or self.grades)
        return max(mean, self.grades[-1].luck) if self.won_by_long_shot else mean

    @property
    def won_by_long_shot(self) -> bool:
        return self.won and self.grades[-1].split.chance <= _LONG_SHOT


def judge(game: Game, answer: str | None = None, stop: Event | None = None) -> Verdict | None:
    """The verdict on a single board, or None if `stop` was set.

    Raises `IllegalError` if there are no rows, or no listed word fits them.
    """
    if not game.rows:
        raise IllegalError("There are no rows to grade.")
    advised: dict[object, Advice | None] = {}

    def advise_once(position: Game, stop: Event | None) -> Advice | None:
        """The two games share their first position, and often more."""
        if position.rows not in advised:
            advised[position.rows] = yardstick(position, stop)
        return advised[position.rows]

    grades = review(game, advise_once, stop)
    answer = game.rows[-1].word if game.won else answer
    start = own = replace(game, rows=())
    while answer and not (stop and stop.is_set()) and (advice := advise_once(own, stop)):
        own = own.after(advice.guess, score(advice.guess, answer))
    if stop and stop.is_set():
        return None
    board, left = start.board(), []
    for turn in game.board().turns:
        board = board.after(*turn)
        left.append(board.candidates(polite=True))
    return Verdict(tuple(grades), tuple(left), answer, own.board().turns)


def _mean(scores: Iterable[int]) -> int:
    listed = list(scores)
    return round(sum(listed) / len(listed))
