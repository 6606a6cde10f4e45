import random
from dataclasses import replace

import pytest
from own_language import weigh

from guessagain.app.options import Options, Vocabulary
from guessagain.solver import (
    Effort,
    Game,
    Lexicon,
    Mode,
    Strategy,
    advise,
    alternatives,
    compare,
    for_daily,
)
from guessagain.solver.rules.colours import score
from guessagain.solver.search import forecast

from support import after

ATCH = ["batch", "latch", "match", "patch"]


def everyday(lexicon):
    return set(lexicon.spell(lexicon.everyday.nonzero()[0]))


def wasted(game, turns):
    for _ in range(turns):
        game = game.after("zzzzz", ["eeeee"] * game.boards)
    return game


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (Options(), True),
        (Options(answers="answers.txt"), False),
        (Options(effort=Effort.DEEP), False),
        (Options(effort=Effort.PROOF), False),
        (Options(strategy=Strategy.ENTROPY), False),
        (Options(vocabulary=Vocabulary.ANY), False),
        (Options(vocabulary=Vocabulary.EVERYDAY, effort=Effort.DEEP, answers="a.txt"), True),
    ],
)
def test_the_vocabulary_follows_the_other_options(options, expected):
    assert options.start(Lexicon(ATCH)).everyday is expected


def test_everyday_words_come_from_the_shipped_grades(shipped):
    assert {"chief", "foist", "roses"} <= everyday(shipped)
    assert not {"shims", "humfs", "hafiz"} & everyday(shipped)
    own = weigh(dict.fromkeys(["drown", "rownd", "roses", "tnzvx"], 0))
    assert everyday(own) == {"drown", "roses"}


def test_a_list_with_counts_takes_its_everyday_words_from_them():
    counts = {"rownd": 900, "crane": 100, "drown": 2, "slate": 0}
    assert everyday(weigh(counts)) == {"rownd", "crane"}
    assert everyday(weigh({"señor": 5, "perro": 4})) == {"señor", "perro"}


def test_a_long_tail_of_equal_counts_is_not_everyday(shipped):
    counts = dict.fromkeys(shipped.words[:3000], 1) | dict.fromkeys(shipped.words[:100], 50)
    assert everyday(weigh(counts)) == set(shipped.words[:100])


def test_a_list_that_we_know_nothing_about_is_all_everyday():
    assert weigh(dict.fromkeys(["señor", "perro", "huevo", "actor"], 0)).everyday.all()


@pytest.mark.parametrize("rules", [{}, {"mode": Mode.HARD}, {"mode": Mode.ULTRA}, {"boards": 2}])
def test_second_guesses_and_their_alternatives_are_everyday_words(shipped, rules):
    start, rng = Game(shipped, everyday=True, **rules), random.Random(1)
    for _ in range(4):
        answers = rng.sample(shipped.common(), start.boards)
        game = start.after("crane", [score("crane", answer) for answer in answers])
        advice = advise(game)
        assert {advice.guess, *(o.word for o in alternatives(game, advice))} <= everyday(shipped)


def test_a_rare_probe_is_played_only_when_it_is_needed_to_avoid_a_loss():
    start = Game(Lexicon(dict.fromkeys(ATCH, 1) | {"blimp": 0}, everyday=ATCH), everyday=True)
    assert advise(replace(start, everyday=False)).guess == "blimp"
    for turns in range(4):  # with three guesses left, BLIMP can still wait a turn
        advice = advise(wasted(start, turns))
        assert (advice.guess in ATCH, advice.loss_chance) == (True, 0)
    advice = advise(wasted(start, 4))
    assert (advice.guess, advice.loss_chance) == ("blimp", 0)


def test_a_rare_probe_averts_a_loss_on_several_boards():
    lexicon = Lexicon(dict.fromkeys(ATCH, 1) | {"blimp": 0}, everyday=ATCH)
    start = Game(lexicon, boards=2, everyday=True)
    assert advise(start).guess in ATCH
    assert advise(wasted(start, 4)).guess == "blimp"


def test_the_last_guess_is_the_likeliest_word_however_rare():
    start = Game(Lexicon({"batch": 1, "natch": 3}, everyday=["batch"]), everyday=True)
    assert advise(start).guess == "batch"
    assert advise(wasted(start, 5)).guess == "natch"


@pytest.mark.parametrize("mode", Mode)
def test_a_rare_word_is_suggested_when_only_rare_words_are_likely(mode):
    weights = {"natch": 1, "ratch": 1, "gatch": 1, "batch": 0.01}
    game = Game(Lexicon(weights, everyday=["batch"]), mode=mode, everyday=True)
    assert advise(game).guess in {"natch", "ratch", "gatch"}


@pytest.mark.parametrize("vocabulary", Vocabulary)
def test_of_equal_means_the_better_worst_case_is_taken(shipped, vocabulary):
    answers = "bumpy", "dumpy", "jumpy"
    lexicon = weigh(dict.fromkeys(shipped.words, 0), answers)
    start = Options(answers="answers.txt", vocabulary=vocabulary).start(lexicon)
    advice = advise(after(start, "tares:eeeee", "colin:eeeee", "pygmy:oeeog"))
    assert len({score(advice.guess, answer) for answer in answers}) == 3
    assert advice.expected_guesses == 2
    assert advice.guess in everyday(shipped)


@pytest.mark.parametrize(("known", "rare"), [("drown", "rownd"), ("rownd", "drown")])
def test_of_level_guesses_the_more_familiar_is_taken(known, rare):
    answers = ["dxxxx", "xxxxr", "xxxxw", "nxxxx"]
    weights = dict.fromkeys(answers, 1) | {known: 0, rare: 0}
    game = Game(Lexicon(weights, everyday=[known]))
    assert advise(game).guess == known
    assert game.lexicon.spell(forecast.shortlist(game, 1, sample=32)) == [known]
    assert advise(wasted(replace(game, boards=2), 1)).guess != rare
    pair = Game(Lexicon([known, rare], everyday=[known]))
    assert advise(pair).guess == advise(wasted(replace(pair, boards=2), 1)).guess == known


def test_likely_words_are_counted_apart_from_rare_ones(shipped):
    board = after(Game(shipped), "crane:eeeee", "sloth:oeooe").board()
    words = [word for word, _ in board.candidates()]
    assert set(words[: board.likely]) == {w for w in words if shipped.weight(w) >= 0.1}
    assert 0 < board.likely < board.remaining


@pytest.mark.parametrize(
    ("weights", "likely"),
    [
        ([1, 1, 1, 1], 4),
        ([0.001, 0.001, 0.001], 3),
        ([1, 0.1, 0.003, 0.001], 2),
        ([1] + [0.05] * 20 + [0.001], 21),
    ],
)
def test_the_likely_words_hold_most_of_the_chance(shipped, weights, likely):
    assert Game(Lexicon(dict(zip(shipped.words, weights, strict=False)))).board().likely == likely


def test_a_past_answer_is_unlikely_but_still_an_everyday_word():
    daily = for_daily(Lexicon(ATCH), {"batch": None})
    assert Game(daily).board().likely == 3
    assert daily.everyday.all()
    assert len(set(daily.familiarity)) == 1


def test_another_word_is_not_blamed_for_a_loss_that_a_rare_word_would_avert():
    lexicon = Lexicon(dict.fromkeys(ATCH, 1) | {"blimp": 0}, everyday=ATCH)
    game = wasted(Game(lexicon, everyday=True), 3)
    assert [option.loss_chance for option in compare(game, advise(game), ATCH)] == [0] * 4


def test_there_are_alternatives_where_the_quickest_words_are_all_risky(shipped):
    game = after(Game(shipped, everyday=True), "crane:eeoeo", "sepal:eoeoe")
    assert alternatives(game, advise(game))
