"""Every mistake named and every claim made is true. tests/benchmarks/coach.py checks more games."""

import random
from functools import cache

import pytest
from comment_checker import careless_game, check_game

from guessagain.app.model.coach.comments import comment
from guessagain.solver import Game, Lexicon, Mode, advise, lexicon_for, review, score
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import Clues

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
    mistakes, claims = set(), set()
    for code, mode, count, sutom in KINDS:
        for start, answer, rng in games(code, mode, count, sutom=sutom):
            game = careless_game(start, answer, rng)
            grades = review(game)
            claims |= check_game(game, grades)
            mistakes.update(*(grade.mistakes for grade in grades))
    assert mistakes == set(Mistake)
    assert len(claims) > 40


@pytest.mark.parametrize("mode", Mode)
def test_the_solvers_own_games_have_no_mistake(mode):
    advised = cache(advise)
    start, *_ = next(games("en", mode, 1))
    for _, answer, _ in games("en", mode, 10):
        game = start
        while advice := advised(game):
            game = game.after(advice.guess, score(advice.guess, answer))
        grades = review(game, lambda each: advised(each if each.rows else start))
        check_game(game, grades)
        assert {(grade.skill, grade.mistakes) for grade in grades} == {(99, ())}


def test_without_spoilers_only_the_players_word_is_named(shipped):
    game = after(Game(shipped, everyday=True), "stare:ooeee", "cloud:eeoee", "stink:oogee")
    grade = review(game)[-1]
    hidden = [grade.best, *grade.left]
    assert all(word.upper() in comment(grade) for word in hidden)
    assert not any(word.upper() in comment(grade, spoilers=False) for word in hidden)


def test_a_word_that_breaks_the_rules_is_told_so(shipped):
    game = after(Game(shipped, mode=Mode.HARD), "hatch:egggg", "blimp:eeeoe")
    assert comment(review(game)[-1]).startswith("BLIMP breaks hard mode: letter 2 must be A; ")


def test_a_rare_word_is_not_counted_among_the_words_of_a_trap(shipped):
    game = after(Game(shipped, everyday=True), "stare:ooeee", "moist:egggg", "zoist:egggg")
    grades = review(game)
    assert comment(grades[-1]).startswith("ZOIST tries a rare word in the _OIST trap")
    check_game(game, grades)
