from datetime import date

import pytest

from guessagain.solver import Game, Mode, advise, english, for_daily
from guessagain.solver.search import openings
from guessagain.solver.words import priors


def test_every_word_can_be_the_answer_and_answer_like_words_weigh_more(shipped):
    assert len(shipped) == 14_855
    assert len(shipped.common()) == 2_315
    weights = list(map(shipped.weight, ["cigar", "guano", "roses", "aahed"]))
    assert weights == sorted(set(weights), reverse=True)
    assert shipped.weights.min() > 0


@pytest.mark.parametrize("length", range(4, 12))
def test_each_length_is_shipped(length):
    lexicon = english(length)
    assert lexicon.length == length
    assert 1000 < len(lexicon.common()) < len(lexicon)
    assert not set(lexicon.common()) & priors.slurs()


def test_a_past_answer_recovers_with_age_and_is_never_impossible(shipped):
    history = {"cigar": date(2021, 6, 19), "slate": date(2024, 1, 1), "prawn": date(2026, 8, 22)}
    daily = for_daily(shipped, history)
    assert 1 == daily.weight("house") > daily.weight("cigar") > daily.weight("slate")
    assert daily.weight("slate") > daily.weight("prawn") > 0
    assert shipped.weight("cigar") == 1


def test_unknown_words_on_an_english_list_come_last():
    game = Game(priors.weigh(dict.fromkeys(["crane", "crate", "craze", "cravx", "tnzvx"], 0)))
    assert game.lexicon.spell(game.suggestible()) == ["crane", "crate", "craze"]
    assert advise(game.after("crane", "gggee")).guess == "cravx"


def test_english_weights_stay_out_of_other_languages():
    lexicon = priors.weigh(dict.fromkeys(["negro", "actor", "señor", "perro", "huevo", "leche"], 0))
    assert set(lexicon.weights) == {1}
    assert not lexicon.standings.any()


def test_counts_become_weights():
    lexicon = priors.weigh({"señor": 900, "perro": 100, "huevo": 0})
    assert lexicon.weight("señor") / lexicon.weight("perro") == pytest.approx(9, rel=0.02)
    assert lexicon.weight("huevo") > 0


def without(*words):
    return Game(priors.weigh(dict.fromkeys(priors.english_weights(5).keys() - words, 0)))


@pytest.mark.parametrize("mode", Mode)
def test_the_stored_replies_hold_under_todays_weights(shipped, mode):
    start = Game(shipped, mode=mode)
    opener = openings.stored_move(start, daily=False)
    groups = start.board().split(opener)
    for colours in sorted(groups, key=lambda each: -len(groups[each]))[:8]:
        game = start.after(opener, colours)
        assert game.objection(openings.stored_move(game, daily=False)) is None


def test_a_stored_move_goes_with_its_word(shipped):
    opener = openings.stored_move(Game(shipped), daily=False)
    reply = openings.stored_move(Game(shipped).after(opener, "eeeee"), daily=False)
    assert openings.stored_move(without(opener), daily=False) not in (opener, None)
    assert openings.stored_move(without(reply).after(opener, "eeeee"), daily=False) is None


def test_a_stored_reply_goes_once_it_is_far_from_the_best(shipped):
    opener = openings.stored_move(Game(shipped), daily=False)
    game = Game(shipped).after(opener, "eeeee")
    lumped = max(game.board().split(openings.stored_move(game, daily=False)).values(), key=len)
    skewed = shipped.scaled(dict.fromkeys(shipped.spell(lumped), 1000))
    assert openings.stored_move(Game(skewed).after(opener, "eeeee"), daily=False) is None
