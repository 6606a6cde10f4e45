"""The review, the journal, practice and training give a turn the same grade."""

import json
import random
from datetime import date
from threading import Event

import pytest
from comment_checker import careless_game

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.practice import Practice
from guessagain.app.model.coach.review import played_game
from guessagain.app.model.coach.training import Trainer
from guessagain.app.model.journal.grading import grade_games
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.journal import Entry, Journal
from guessagain.solver import Effort, Mode, Strategy
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.rules.clues import Clues

KINDS = {
    "any": {},
    "daily": {"game": "daily"},
    "hard daily": {"game": "daily", "mode": Mode.HARD},
    "sutom": {"game": "sutom"},
    "five guesses": {"guesses": 5, "language": "es"},
    "another way to play": {"effort": Effort.DEEP, "strategy": Strategy.ENTROPY, "opener": "adieu"},
}


def told(assessment):
    return assessment.skill, assessment.best, assessment.mistakes, comment(assessment)


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_has_one_grade(kind):
    setup, rng = GameSetup(Options().changed(**KINDS[kind]), pytest.fail), random.Random(kind)
    journal, options, poor_turns = Journal(pytest.fail), setup.options, {}
    for number in range(3):
        past = rng.choice(setup.past) if setup.daily else None
        answer = past.word if past else rng.choice(setup.plain.common())
        day, clues = (
            past.day if past else date.today(),
            options.with_first_letter(Clues(), [answer]),
        )
        game = careless_game(setup.start(clues), answer, rng)
        verdict = played_game(setup, game.board().turns, answer, day, clues).judge()

        suggested = frozenset([game.rows[0].word] * (len(game.rows) > 1))
        entry = Entry(str(number), day, game.rows, options, setup.daily, suggested, clues, answer)
        journal.record(entry)
        (graded,) = grade_games(journal, [entry], pytest.fail)
        assert (graded.grades.skill, graded.grades.luck) == (verdict.skill, verdict.luck)

        practice = Practice(setup, None, [answer], past=past)
        for row, grade in enumerate(verdict.grades):
            practice.guess(grade.word)
            assert told(practice.played().grade_last()) == told(grade)
            if grade.mistakes:
                poor_turns[game.board().turns[:row], grade.word] = told(grade)

    trainer, dealt = Trainer.of(setup, TrainingTheme.MINE), ()
    while deal := trainer.deal(dealt, date.today(), Task(Event(), pytest.fail)):
        dealt = (*dealt, deal.exercise)
        assert told(deal.tempting) == poor_turns[deal.exercise.turns, deal.tempting.word]
    assert dealt


def test_a_daily_game_with_no_date_is_todays_in_the_review_and_the_journal(cli):
    words = "slate", "crony", "zesty", "--game", "daily"
    before = cli("review", *words, "--json").json["skill"]
    assert f"skill {before}," in cli("journal", "add", *words).out
    assert cli("review", *words, "--json").json["skill"] == before
    assert cli("review", *words, "--date", "2021-06-20", "--json").json["skill"] != before


def test_a_grade_never_depends_on_the_cache(cli, small, home):
    arguments = "review", "hatch", "match", "--words", small, "--json"
    fresh = cli(*arguments).json
    cli("suggest", "--words", small)
    (cache,) = home.rglob("openers.json")
    stored = json.loads(cache.read_text())
    for advice in stored["by_game"].values():
        advice.update(guess="hatch", expected_guesses=9.0)
    cache.write_text(json.dumps(stored))
    assert cli("suggest", "--words", small, "--json").json["guess"] == "hatch"
    assert cli(*arguments).json == fresh
