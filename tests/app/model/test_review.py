import pickle
import re
from dataclasses import replace
from datetime import date

import pytest

from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.review import played_game, read_turns
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.history import HistoryFile, Past
from guessagain.solver import Mode, Strategy
from guessagain.solver.rules.named_games import WORDLE
from guessagain.solver.rules.share import parse_share


def case(played, day=None, **options):
    setup = GameSetup(Options(**options), pytest.fail)
    return played_game(setup, read_turns(played.split(), setup.options), day=day)


@pytest.mark.parametrize("choice", [{"opener": "adieu"}, {"strategy": Strategy.FREQUENCY}])
def test_the_yardstick_is_the_solver_at_its_best(choice):
    verdict = case("adieu audio", **choice).judge()
    assert verdict == case("adieu audio").judge()
    assert verdict.grades[0].best == verdict.solver[0].word != "adieu"
    assert verdict.grades[0].skill < 95


def test_a_case_can_be_judged_in_another_process(small):
    original = case("crane qqqqq", words=str(small))
    assert pickle.loads(pickle.dumps(original)).judge() == original.judge()


def test_an_unlisted_answer_changes_nothing_else_about_the_words():
    listed, unlisted = case("moist").lexicon, case("qqqqq").lexicon
    assert unlisted.english
    assert unlisted.everyday.sum() == listed.everyday.sum()


def test_a_daily_game_is_graded_by_the_history_of_its_own_day():
    days = [date(2026, 11, n) for n in (1, 2, 3)]
    words = "cakes", "ached", "boats"  # none is a real past answer
    HistoryFile(pytest.fail).add(map(Past, words, days))
    then, plain = case("ached", days[1], game=WORDLE).lexicon, case("ached").lexicon
    assert [then.weight(word) < plain.weight(word) for word in words] == [True, False, False]


def test_a_repeated_answer_is_as_unlikely_as_it_was_on_the_day():
    HistoryFile(pytest.fail).record_win("cigar", date(2026, 11, 2))
    assert case("cigar", date(2026, 11, 2), game=WORDLE).lexicon.weight("cigar") < 0.5
    assert case("cigar", date(2021, 6, 19), game=WORDLE).lexicon.weight("cigar") == 1


def test_the_summary_gives_no_word_away(small):
    played = case("crane sloth moist", words=str(small), mode=Mode.HARD)
    verdict = played.judge()
    text = verdict_phrases.summary(played, verdict, high_contrast=True)
    assert set(re.findall("[A-Za-z]+", text)) == set(
        "Guess Again Skill Luck Solver in left".split()
    )
    assert f"Skill {verdict.skill} · Luck {verdict.luck}" in text
    assert parse_share(text)[0] == tuple(turn.colours for turn in played.turns)
    assert "Hard mode · 6 guesses · 22 words · small.txt" in verdict_phrases.rules(played)


@pytest.mark.parametrize(
    ("played", "said"),
    [
        ("match", "You took 2 guesses fewer than the solver."),
        ("hatch batch match", "You took as many guesses as the solver."),
        ("hatch batch latch match", "You took 1 guess more than the solver."),
    ],
)
def test_the_game_is_compared_with_the_solvers(small, played, said):
    verdict = case(played, words=str(small)).judge()
    verdict = replace(verdict, solver=verdict.solver[:1] * 3)
    assert verdict_phrases.against_solver(verdict) == said


def test_a_long_shot_that_wins_is_called_lucky():
    verdict = case("slate crony").judge()
    assert verdict_phrases.headline(verdict) == "Won in 2. Masterly play. Very lucky."
    assert "Turn 2 was a lucky win" in verdict_phrases.key_turn(verdict)


def test_a_win_at_nearly_even_odds_is_not_called_lucky():
    verdict = case("tartine tempete", game="sutom", language="fr", length=7).judge()
    assert 0.4 < verdict.grades[-1].split.chance < 0.5
    assert "TEMPETE won the game" in verdict_phrases.key_turn(verdict)


def test_one_board_of_several_keeps_the_games_guesses():
    setup = GameSetup(Options().changed(game="quordle"), pytest.fail)
    turns = read_turns("light might night right sight tight fight".split(), setup.options)
    verdict = played_game(setup, turns).judge()
    assert (verdict.won, verdict.grades[0].guesses_left) == (True, 9)
