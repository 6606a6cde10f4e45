"""The one thing to learn from a word: the real cause of what it cost, or what it did well."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

import numpy as np

from guessagain.solver.coach import facts
from guessagain.solver.coach.mistakes import NOTABLE_RISK, TOP_SCORE, Mistake
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search import forecast

EXCELLENT = 95
"""From this skill, a word has nothing to learn from the best one."""
_FEW = 20
"""Up to this many likely words, the worst case says more to a player than the average."""
_WORTH_A_TRY = 0.1
"""From this chance of being the answer, that is one of a word's merits."""
_CLEARLY_LIKELIER = 0.2
_CLEARLY_MORE = 1.12
"""The least ratio of two averages that still shows when they are rounded."""
_NOTABLE_WASTE = 0.03
"""A word that wastes less lost its skill to risk."""
_MOST_OPEN = 2
"""With so few places open, a word that keeps its greens has little room to test."""
_NEIGHBOURS = 5


class Lesson(Enum):
    ONLY_WORD = auto()
    ONLY_LIKELY_WORD = auto()
    GOOD_LAST_TRY = auto()
    BEST_OPENER = auto()
    NEARLY_BEST = auto()
    ONE_OF_TWO = auto()
    NO_WAY_OUT = auto()
    TELLS_APART = auto()
    SPLITS_WELL = auto()
    AS_GOOD_AS_ANY = auto()

    BROKE_RULE = auto()
    REPEATED_WORD = auto()
    TIME_TO_WIN = auto()
    RISKY_TRAP = auto()
    TRAP = auto()
    INSIDE_PATTERN = auto()
    ABSENT_LETTER = auto()
    DROPPED_LETTER = auto()
    SAME_PLACE = auto()
    TRAP_AHEAD = auto()
    RISK = auto()
    CANNOT_WIN = auto()
    LESS_LIKELY = auto()
    NO_SPLIT = auto()
    WORST_CASE = auto()
    DOUBLED_LETTER = auto()
    MORE_LEFT = auto()
    FEWER_GROUPS = auto()
    RARE_WORDS_LEFT = auto()
    SLOWER = auto()


class Rivals(NamedTuple):
    """A player's word and the best one, in the same position."""

    game: Game
    word: str
    best: str
    split: facts.Split
    best_split: facts.Split


def lesson(
    rivals: Rivals, skill: int, mistakes: tuple[Mistake, ...], waste: float, risk: float
) -> Lesson:
    """`waste` and `risk` are the guesses and the chance of winning that the word gives away."""
    if skill >= EXCELLENT:
        return next(_merits(rivals))
    # Waste and risk each keep a share of the skill. Risk is the cause if it keeps less.
    mostly_risk = skill / TOP_SCORE < (1 - min(1.0, waste)) ** 2
    risky = risk >= NOTABLE_RISK and mostly_risk and rivals.game.guesses_left > 1
    fault = next(_faults(rivals, mistakes, risky), None) or next(_shortfalls(rivals), None)
    return fault or (Lesson.SLOWER if waste >= _NOTABLE_WASTE else Lesson.RISK)


def _merits(rivals: Rivals) -> Iterator[Lesson]:
    """What an excellent word does well, the plainest first."""
    game, word, best, split, _ = rivals
    board = game.board()
    if board.likely == 1 and split.chance > 0.5:
        yield Lesson.ONLY_WORD if board.remaining == 1 else Lesson.ONLY_LIKELY_WORD
    if word != best:
        yield Lesson.NEARLY_BEST
    if game.guesses_left == 1:
        yield Lesson.GOOD_LAST_TRY
    if not game.rows and len(split.sizes) > 1:
        yield Lesson.BEST_OPENER
    if board.likely == 2 and split.chance >= _WORTH_A_TRY and split.most_left == 1:
        yield Lesson.ONE_OF_TWO
    cornered = game.mode is not Mode.NORMAL and len(board.placed()) == len(word) - 1
    if cornered and facts.trap_around(board, word):
        yield Lesson.NO_WAY_OUT
    if len(split.sizes) > 1:
        yield Lesson.TELLS_APART if split.most_left == 1 else Lesson.SPLITS_WELL
    yield Lesson.AS_GOOD_AS_ANY


def _faults(rivals: Rivals, mistakes: tuple[Mistake, ...], risky: bool) -> Iterator[Lesson]:
    """What the word does wrong and the best word doesn't, the plainest first."""
    if Mistake.BROKE_RULE in mistakes:
        yield Lesson.BROKE_RULE
    if Mistake.REPEATED_WORD in mistakes:
        yield Lesson.REPEATED_WORD
    if Mistake.NOT_AN_ANSWER in mistakes:
        yield Lesson.TIME_TO_WIN
    if Mistake.TRAP in mistakes:
        yield Lesson.RISKY_TRAP if risky else Lesson.TRAP
    if _stays_inside_pattern(rivals):
        yield Lesson.INSIDE_PATTERN
    if Mistake.ABSENT_LETTER in mistakes and _mending_helps(rivals, "absent"):
        yield Lesson.ABSENT_LETTER
    if Mistake.SAME_PLACE in mistakes and _mending_helps(rivals, "same_place"):
        yield Lesson.SAME_PLACE
    if Mistake.DROPPED_LETTER in mistakes and _mending_helps(rivals, "dropped"):
        yield Lesson.DROPPED_LETTER
    if risky:
        trap_ahead = rivals.split.worst_trap and not rivals.best_split.worst_trap
        yield Lesson.TRAP_AHEAD if trap_ahead else Lesson.RISK


def _shortfalls(rivals: Rivals) -> Iterator[Lesson]:
    """The measures on which the best word clearly wins, the plainest first."""
    game, _, _, played, best = rivals
    board, gain = game.board(), best.chance - played.chance
    likelier = Lesson.LESS_LIKELY if played.chance else Lesson.CANNOT_WIN
    splits_as_well = board.likely <= 2 or played.most_left <= best.most_left
    if (game.guesses_left == 1 and gain > 0) or (splits_as_well and gain >= _CLEARLY_LIKELIER):
        yield likelier
    if len(played.sizes) == 1 < len(best.sizes):
        yield Lesson.NO_SPLIT
    if board.likely <= _FEW and played.most_left > best.most_left > 0:
        yield Lesson.WORST_CASE
    if played.average_left > _CLEARLY_MORE * best.average_left and best.average_left >= 1:
        doubled = played.doubled and not best.doubled and len(played.tests) < len(best.tests)
        yield Lesson.DOUBLED_LETTER if doubled else Lesson.MORE_LEFT
    if best.chance >= _WORTH_A_TRY and best.chance > _CLEARLY_MORE * played.chance:
        yield likelier
    if len(played.sizes) < len(best.sizes):
        yield Lesson.FEWER_GROUPS
    if board.remaining > board.likely and played.most_of_all > best.most_of_all:
        yield Lesson.RARE_WORDS_LEFT


def _stays_inside_pattern(rivals: Rivals) -> bool:
    """Whether the word keeps most tiles green, where the best word gains by testing with them."""
    game, word, best, split, best_split = rivals
    board = game.board()
    greens = len(board.placed())
    return (
        game.guesses_left > 1
        and board.likely > 2
        and len(word) - _MOST_OPEN <= greens == len(board.known_greens(word))
        and len(board.known_greens(best)) < greens
        and len(best_split.tests) > len(split.tests)
        and len(best_split.sizes) > len(split.sizes)
    )


def _mending_helps(rivals: Rivals, slip: str) -> bool:
    """Whether a word much like the player's, but free of `slip`, makes up half of what it lost."""
    game, word, best, *_ = rivals
    lexicon, ids = game.lexicon, game.suggestible()
    changes = facts.differences(lexicon, ids, word).sum(axis=0)
    nearest = lexicon.spell(ids[np.lexsort((-lexicon.relative_familiarity[ids], changes))])
    slips = zip(nearest, facts.slips_of(game.board(), nearest), strict=True)
    mended = islice((each for each, its in slips if not getattr(its, slip)), _NEIGHBOURS)
    guesses = (forecast.estimate(game, each).expected_guesses for each in (word, best, *mended))
    played, least = next(guesses), next(guesses)
    return any(played - each > abs(played - least) / 2 for each in guesses)
