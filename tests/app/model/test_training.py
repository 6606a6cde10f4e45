from dataclasses import replace
from datetime import date, timedelta
from threading import Event

import pytest
from training_checker import check_deal

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach.training import Trainer, record
from guessagain.app.options import Options
from guessagain.app.storage.training import Tally, progress_file
from guessagain.solver import Lexicon, Mode
from guessagain.solver.coach.exercises import TrainingTheme

TODAY = date(2026, 5, 1)
TASK = Task(Event(), pytest.fail)


@pytest.fixture(scope="module")
def trainer(shipped):
    """On the common words alone, for speed. tests/benchmarks/coach.py deals from the whole list."""
    return Trainer(Options(seed=1), Lexicon(shipped.common()))


def deals(trainer, count, today=TODAY):
    found = []
    for _ in range(count):
        found.append(trainer.deal(tuple(deal.exercise for deal in found), today, TASK))
    return found


@pytest.mark.parametrize(("mode", "count"), [(Mode.NORMAL, 200), (Mode.HARD, 9)])
def test_dealt_positions_are_different_reachable_and_of_their_theme(trainer, mode, count):
    trainer = replace(trainer, options=Options(seed=1, mode=mode))
    dealt, common = deals(trainer, count), trainer.lexicon.common()
    assert len({deal.exercise.turns for deal in dealt}) == count
    assert [deal.exercise.theme for deal in dealt] == (["trap", "split", "finish"] * 67)[:count]
    for deal in dealt:
        check_deal(deal, common)


def test_a_seed_repeats_the_deal(trainer):
    assert deals(trainer, 3) == deals(trainer, 3)
    other = deals(replace(trainer, options=Options(seed=2)), 1)
    assert deals(trainer, 1)[0].exercise != other[0].exercise


def test_a_missed_position_comes_back_on_later_days_until_it_is_solved(trainer):
    missed = deals(replace(trainer, options=Options(seed=7)), 1)[0].exercise

    def returns(days, trainer=trainer):
        first, second = deals(trainer, 2, TODAY + timedelta(days))
        assert not second.returning
        return first.returning and first.exercise == missed

    record(missed, TODAY, pytest.fail, solved=False)
    assert [returns(0), returns(1), returns(30)] == [False, True, True]
    assert not returns(1, replace(trainer, theme=TrainingTheme.FINISH))
    assert not returns(1, replace(trainer, options=Options(seed=1, language="es")))
    record(missed, TODAY + timedelta(1), pytest.fail, solved=False)
    assert [returns(1), returns(2)] == [False, True]
    progress = record(missed, TODAY + timedelta(2), pytest.fail, solved=True)
    assert not returns(3)
    assert progress == progress_file(pytest.fail).load()
    assert progress.tallies == {TrainingTheme.TRAP: Tally(tried=3, solved=1)}


def test_a_missed_position_that_no_word_fits_any_more_is_passed_over(trainer):
    (deal,) = deals(replace(trainer, theme=TrainingTheme.FINISH), 1)
    record(deal.exercise, TODAY, pytest.fail, solved=False)
    fewer = Lexicon([word for word in trainer.lexicon.words if word != deal.tempting.best])
    assert not deals(replace(trainer, lexicon=fewer), 1, TODAY + timedelta(1))[0].returning


def test_a_list_without_a_theme_gives_the_others_or_nothing():
    trainer = Trainer(Options(seed=1), Lexicon(["crane", "moist", "blimp", "dough"]))
    assert deals(trainer, 1)[0].exercise.theme == "finish"
    assert deals(replace(trainer, theme=TrainingTheme.TRAP), 1) == [None]


def test_positions_come_from_games_that_a_person_might_play(trainer, shipped):
    turns = [deal.exercise.turns for deal in deals(replace(trainer, lexicon=shipped), 20)]
    for first, *_ in turns:
        assert len(set(first.word) & set("etaoirsnl")) >= 4, first.word
    later = [word for _, *others in turns for word, _ in others]
    assert sum(len(set(word)) == 5 for word in later) > 0.75 * len(later)
