import pickle
from datetime import date

import pytest
from own_language import weigh

from guessagain.solver import Game, Lexicon, advise, english, for_daily, score
from guessagain.solver.rules.language import find_language

from support import after, fitting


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
    assert not set(lexicon.common()) & find_language("en").words(5).slurs


def test_a_past_answer_recovers_with_age_and_is_never_impossible(shipped):
    history = {"cigar": date(2021, 6, 19), "slate": date(2024, 1, 1), "prawn": date(2026, 8, 22)}
    daily = for_daily(shipped, history)
    assert 1 == daily.weight("house") > daily.weight("cigar") > daily.weight("slate")
    assert daily.weight("slate") > daily.weight("prawn") > 0
    assert shipped.weight("cigar") == 1


def test_unknown_words_in_an_english_dictionary_come_last(shipped):
    game = Game(weigh(dict.fromkeys([*shipped.words[::3], *shipped.common(), "cravx", "tnzvx"], 0)))
    assert not {"cravx", "tnzvx"} & set(game.lexicon.spell(game.suggestible()))
    assert advise(after(game, "crane:gggee", "dravy:eggge")).guess == "cravx"


def test_english_weights_stay_out_of_other_languages():
    lexicon = weigh(dict.fromkeys(["negro", "actor", "señor", "perro", "huevo", "leche"], 0))
    assert lexicon.language.code == "es"
    assert lexicon.weights.min() > 0.5
    assert not lexicon.suitability.any()


def test_counts_become_weights():
    lexicon = weigh({"señor": 900, "perro": 100, "huevo": 0})
    assert lexicon.weight("señor") / lexicon.weight("perro") == pytest.approx(9, rel=0.02)
    assert lexicon.weight("huevo") > 0


def test_a_closed_list_weighs_its_answers_alike_and_shuns_only_unknown_guesses(shipped):
    counts = dict.fromkeys([*shipped.words, "tnzvx", "cravx"], 0)
    lexicon = weigh(counts, answers=["crane", "cravx", "sloth"])
    assert lexicon.english
    assert sorted(lexicon.spell(lexicon.answers)) == ["crane", "cravx", "sloth"]
    assert set(lexicon.weights) == {0, 1}
    assert set(lexicon.words) - set(lexicon.spell(Game(lexicon).suggestible())) == {"tnzvx"}


@pytest.mark.parametrize("answers", [None, []])
def test_an_empty_list_keeps_its_length(answers):
    lexicon = weigh({}, answers, length=7)
    assert (len(lexicon), lexicon.length, lexicon.english) == (0, 7, False)
    assert Game(lexicon).board().likely == 0


def test_a_lexicon_crosses_to_another_process_whole(shipped):
    daily = for_daily(shipped, {"crane": None})
    data = pickle.dumps(daily)
    twin = pickle.loads(data)
    assert len(data) < 280_000
    assert (twin.words, twin.english, twin.weight("crane")) == (shipped.words, True, 0.05)
    first, second = (Game(each, everyday=True).after("slate", "eoeeg") for each in (daily, twin))
    assert first.suggestible().tolist() == second.suggestible().tolist()
    assert advise(first) == advise(second)


def test_hebrew_words_are_taken_with_their_final_forms():
    lexicon = Lexicon({"לבנים": 2, "לבנימ": 1, "מוגדר": 1})
    assert (len(lexicon), lexicon.scaled({"לבנים": 2}).weight("לבנים")) == (2, 4)
    assert score("לבנים", "מוגדר") == "eeeeo"
    assert fitting(Game(lexicon).after("לבנים", "eeeeo")) == ["מוגדר"]
