"""Grade a game, row by row, for skill and luck. docs/coach.md gives the formulas."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event

from guessagain.solver.advice import Advice, advise, compare
from guessagain.solver.errors import IllegalError
from guessagain.solver.rules.board import Board
from guessagain.solver.rules.colours import Colours, is_win
from guessagain.solver.rules.game import Game

_TOP = 99


@dataclass(frozen=True)
class Grade:
    word: str
    colours: Colours
    before: int
    after: int
    """Words that fitted before and after the row."""
    best: str
    skill: int
    luck: int


def review(
    game: Game, adviser: Callable[[Game], Advice | None] = advise, stop: Event | None = None
) -> list[Grade]:
    """A grade for each row of a single-board game. Setting `stop` cuts the list short."""
    if game.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    grades = []
    before = replace(game, rows=())
    for number, (word, colours) in enumerate(game.board().turns, 1):
        after, advice = before.after(word, colours), adviser(before)
        if advice is None or not after.board().remaining:
            raise IllegalError(f"No listed word fits row {number}, so it can't be graded.")
        (played,) = compare(before, advice, [word], stop)
        if stop and stop.is_set():
            break
        waste = max(0.0, played.expected_guesses - advice.expected_guesses)
        as_good = waste < 1e-9 and played.loss_chance <= advice.loss_chance
        grades.append(
            Grade(
                word,
                colours,
                before.board().remaining,
                after.board().remaining,
                best=word if as_good and not before.objection(word) else advice.guess,
                skill=round(_TOP * max(0.0, 1 - waste)),
                luck=round(_TOP * _luck(before.board(), word, colours)),
            )
        )
        before = after
    return grades


def _luck(board: Board, word: str, colours: Colours) -> float:
    """The chance of an outcome that leaves more to do, plus half the chance of an equal one."""
    weights = {each: board.lexicon.weights[ids].sum() for each, ids in board.split(word).items()}
    to_do = {each: 0.0 if is_win(each) else round(weight, 9) for each, weight in weights.items()}
    worse = sum(weights[each] for each in weights if to_do[each] > to_do[colours])
    equal = sum(weights[each] for each in weights if to_do[each] == to_do[colours])
    return float((worse + equal / 2) / sum(weights.values()))
