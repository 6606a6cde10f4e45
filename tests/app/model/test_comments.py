"""Every mistake named and every claim made is true. tests/benchmarks/coach.py checks more games."""

import random
import statistics
from functools import cache

import pytest
from comment_checker import careless_game, check_game

from guessagain.app.model.coach.comments import comment
from guessagain.solver import Game, Lexicon, Mode, advise, lexicon_for, review, score
from guessagain.solver.coach.grading import assess, yardstick
from guessagain.solver.coach.lessons import Lesson
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import Clues
from guessagain.solver.search.openings import stored_openers

from support import after


@cache
def part_of(code):
    """The words with a few endings: quick to check, with rare words and traps of their own."""
    whole = lexicon_for(code)
    words = [word for word in whole.words if word[-1] in "hta" and word[-2] in "cshn"]
    words += random.Random(0).sample(whole.common(), 250)
    everyday = [word for word in words if whole.everyday[whole.index(word)]]
    return Lexicon({word: whole.weight(word) for word in words}, everyday=everyday)


def games(code, mode, count, *, sutom=False):
    lexicon, rng = part_of(code), random.Random(f"{code} {mode}")
    for answer in rng.sample(lexicon.common(), count):
        clues = Clues(first_letter=answer[:sutom])
        yield Game(lexicon, mode=mode, everyday=True, clues=clues), answer, rng


KINDS = [
    ("en", Mode.NORMAL, 50, False),
    ("en", Mode.HARD, 30, False),
    ("en", Mode.ULTRA, 10, False),
    ("es", Mode.NORMAL, 15, False),
    ("fr", Mode.NORMAL, 15, True),
]


def test_all_that_is_said_of_weak_games_is_true():
    grades = []
    for code, mode, count, sutom in KINDS:
        for start, answer, rng in games(code, mode, count, sutom=sutom):
            game = careless_game(start, answer, rng)
            check_game(game, graded := review(game))
            grades += graded
    assert {each for grade in grades for each in grade.mistakes} == {*Mistake} - {"broke-rule"}
    assert len({grade.lesson for grade in grades}) >= len(Lesson) - 6
    lengths = [len(comment(grade).split()) for grade in grades]
    assert statistics.median(lengths) <= 22
    assert max(lengths) <= 40


@pytest.mark.parametrize("mode", Mode)
def test_the_solvers_own_games_have_no_mistake(mode):
    advised = cache(yardstick)
    start, *_ = next(games("en", mode, 1))
    for _, answer, _ in games("en", mode, 10):
        game = start
        while advice := advised(game):
            game = game.after(advice.guess, score(advice.guess, answer))
        grades = review(game, lambda each, _: advised(each if each.rows else start))
        check_game(game, grades)
        assert {(grade.skill, grade.mistakes) for grade in grades} == {(99, ())}


def last_comment(lexicon, words, answer, **rules):
    rows = (f"{word}:{score(word, answer)}" for word in words.split())
    game = after(Game(lexicon, everyday=True, **rules), *rows)
    check_game(game, grades := review(game))
    return grades[-1], comment(grades[-1])


def test_without_spoilers_only_the_players_word_is_named(shipped):
    grade, said = last_comment(shipped, "audio", "hoist")
    assert comment(grade, spoilers=False) == said.replace("SLATE", "the best word") != said


@pytest.mark.parametrize(
    ("words", "rules", "objection"),
    [
        ("light forms", {"mode": Mode.HARD}, "FORMS breaks hard mode: letter 2 must be I."),
        ("slate", {"clues": Clues(first_letter="t")}, "every guess begins with T."),
    ],
)
def test_a_word_that_breaks_the_rules_has_no_skill(shipped, words, rules, objection):
    grade, said = last_comment(shipped, words, "tight", **rules)
    assert (grade.skill, grade.mistakes) == (0, ("broke-rule",))
    assert said.endswith(objection)


@pytest.mark.parametrize(
    ("words", "answer", "lesson"),
    [
        ("audio stare baker maker", "gazer", "MAKER guesses inside _A_ER with 22 likely words"),
        ("stare moist zoist", "hoist", "ZOIST guesses inside the _OIST trap of 3 likely words"),
        ("crane racer", "moist", "RACER reuses R, A, C and E"),
    ],
)
def test_the_lesson_is_the_real_cause(shipped, words, answer, lesson):
    assert last_comment(shipped, words, answer)[1].startswith(lesson)


def test_a_slip_is_not_the_lesson_if_mending_it_would_not_help(shipped):
    grade, said = last_comment(shipped, "grimy input fetid", "fiend")
    assert "absent-letter" in grade.mistakes
    assert "reuses" not in said


def test_a_letter_where_a_clue_says_it_is_not_is_a_slip(shipped):
    grade, _ = last_comment(shipped, "stare", "round", clues=Clues(not_at=("___r_",)))
    assert grade.slips.same_place == "r"


def test_only_the_suggestion_is_called_the_best_opener(shipped):
    start = Game(shipped, everyday=True)
    openers = [option.word for option in stored_openers(start)[:8]]
    grades = [assess(start, word) for word in [*openers, "raise"]]
    assert {grade.best for grade in grades} == {advise(start).guess}
    assert [each.word for each in grades if "best opener" in comment(each)] == openers[:1]


def test_the_lesson_agrees_with_the_best_word():
    grade, said = last_comment(lexicon_for("es"), "aireo canto manto santo", "santo")
    assert grade.best.upper() in said
