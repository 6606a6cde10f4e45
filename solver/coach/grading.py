"""Grade a word for skill, and its colours for luck. docs/reference/coach.md gives the formulas."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event
from typing import TypeAlias

from guessagain.resources.translation import tr
from guessagain.solver.advice import Advice, advise, compare
from guessagain.solver.coach import facts
from guessagain.solver.coach.facts import Slips, Split, Trap
from guessagain.solver.coach.lessons import Lesson, Rivals, lesson
from guessagain.solver.coach.mistakes import PASS_MARK, TOP_SCORE, Mistake, mistakes
from guessagain.solver.errors import IllegalError
from guessagain.solver.rules.board import Board
from guessagain.solver.rules.colours import Colours, is_win
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.letters import parse_word
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.openings import stored_move

Yardstick: TypeAlias = Callable[[Game, Event | None], Advice | None]
"""`yardstick`, or a function that remembers its results."""

_RISK_THAT_HALVES = 0.1


@dataclass(frozen=True)
class Assessment:
    """How good a word is in one position, whatever colours it gets."""

    word: str
    best: str
    """The solver's word, or after the first turn `word` itself if that scores as well."""
    skill: int
    loss_chance: float
    best_loss_chance: float
    """The chance of losing the game after each word, with the best play from then on."""
    mistakes: tuple[Mistake, ...]
    lesson: Lesson
    waste: float
    """The share of a guess that `word` gives away to `best`, on average."""
    before: int
    likely: int
    """The words that fit the position, and how many of them are likely."""
    guesses_left: int
    opener: bool
    pattern: str
    """The letters whose places are known, such as `_a_er`."""
    split: Split
    best_split: Split
    slips: Slips
    trap: Trap | None
    """The trap that `word` is a guess inside, if there is one."""
    objection: str | None
    """Why the rules forbid `word`, if they do."""

    @property
    def passes(self) -> bool:
        return self.skill >= PASS_MARK


@dataclass(frozen=True)
class Grade(Assessment):
    """An assessment of a word that was played, and what came of it."""

    colours: Colours
    luck: int
    after: int
    likely_after: int
    """The words that fit after the row, and how many of them are likely."""


def yardstick(game: Game, stop: Event | None = None) -> Advice | None:
    """What a word is measured against: the quick suggestion, which depends on the game alone."""
    move = stored_move(game)
    return Advice(*move) if move else advise(game, stop=stop)


def assess(
    game: Game, word: str, adviser: Yardstick = yardstick, stop: Event | None = None
) -> Assessment:
    """Assess `word` as the next guess on a single board. It searches.

    Raises `IllegalError` if there is nothing to guess. If `stop` was set, discard the result.
    """
    if game.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    word, advice = parse_word(word, game.lexicon.length), adviser(game, stop)
    if advice is None:
        raise IllegalError(tr("No listed word is left to find, so the guess can't be graded."))
    board, played = game.board(), _figures(game, word, advice, adviser, stop)
    risk = max(0.0, round(played.loss_chance - advice.loss_chance, 9))
    if game.guesses_left == 1:  # later guesses are worth nothing, so only the chance counts
        waste = risk and risk / (1 - advice.loss_chance)
    else:
        waste = max(0.0, round(played.expected_guesses - advice.expected_guesses, 9))
    objection = game.objection(word)
    merit = 0.0 if objection else max(0.0, 1 - waste) * 0.5 ** (risk / _RISK_THAT_HALVES)
    skill = round(TOP_SCORE * merit)
    best = word if skill == TOP_SCORE and game.rows else advice.guess  # there is one best opener
    found = mistakes(game, word, best, skill, risk)
    rivals = Rivals(game, word, best, facts.split(board, word), facts.split(board, best))
    return Assessment(
        word,
        best,
        skill,
        played.loss_chance,
        played.loss_chance if best == word else advice.loss_chance,
        found,
        lesson(rivals, skill, found, waste, risk),
        waste,
        board.remaining,
        board.likely,
        game.guesses_left,
        opener=not game.rows,
        pattern=facts.pattern(board),
        split=rivals.split,
        best_split=rivals.best_split,
        slips=next(facts.slips_of(board, [word])),
        trap=facts.trap_around(board, word),
        objection=objection,
    )


def grade(
    game: Game,
    word: str,
    colours: Colours,
    adviser: Yardstick = yardstick,
    stop: Event | None = None,
) -> Grade:
    """Grade the row that follows `game`. It searches, and raises `IllegalError` if no word fits."""
    board = game.board()
    after = board.after(word, colours)
    if not after.remaining:
        row = len(after.turns)
        raise IllegalError(tr("No listed word fits row {row}, so it can't be graded.", row=row))
    return Grade(
        **vars(assess(game, word, adviser, stop)),
        colours=colours,
        luck=round(TOP_SCORE * _luck(board, word, colours)),
        after=after.remaining,
        likely_after=after.likely,
    )


def review(game: Game, adviser: Yardstick = yardstick, stop: Event | None = None) -> list[Grade]:
    """A grade for each row of a single-board game. Setting `stop` cuts the list short."""
    if game.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    grades, before = [], replace(game, rows=())
    for word, colours in game.board().turns:
        graded = grade(before, word, colours, adviser, stop)
        if stop and stop.is_set():
            break
        grades.append(graded)
        before = before.after(word, colours)
    return grades


def _figures(
    game: Game, word: str, advice: Advice, adviser: Yardstick, stop: Event | None
) -> Option:
    """The guesses and the risk of `word`, on the same footing as those of `advice`."""
    board = game.board()
    if game.guesses_left == 1:
        return Option(word, advice.expected_guesses, 1 - board.chance_of(word))
    if not board.learns_from(word):  # the same position again, with a guess fewer
        (colours,) = board.split(word)
        later = adviser(game.after(word, colours), stop) or advice
        return Option(word, advice.expected_guesses + 1, max(advice.loss_chance, later.loss_chance))
    return compare(game, advice, [word], stop)[0]


def _luck(board: Board, word: str, colours: Colours) -> float:
    """The chance of an outcome that leaves more to do, plus half the chance of an equal one."""
    weights = {each: board.lexicon.weights[ids].sum() for each, ids in board.split(word).items()}
    to_do = {each: 0.0 if is_win(each) else round(weight, 9) for each, weight in weights.items()}
    worse = sum(weights[each] for each in weights if to_do[each] > to_do[colours])
    equal = sum(weights[each] for each in weights if to_do[each] == to_do[colours])
    return float((worse + equal / 2) / sum(weights.values()))
