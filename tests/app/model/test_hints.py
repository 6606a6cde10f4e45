import pytest

from guessagain.app.model.coach.hints import HINT_COUNT, hints_for
from guessagain.solver import Advice, Game, Lexicon


def hints(words):
    return hints_for(Game(Lexicon(words)), None)


def test_what_is_true_of_every_word_is_said_flatly():
    said = hints_for(Game(Lexicon(["abbey", "alley"])), Advice("abbey", 1.5, 0))
    assert len(said) == HINT_COUNT
    assert said == [
        "The answer has the vowels A and E, not counting Y.",
        "The answer has a repeated letter.",
        "The answer starts with A.",
        "Try ABBEY.",
    ]


def test_one_rare_exception_makes_it_probable():
    assert hints({"moist": 1, "kukus": 1e-9}) == [
        "The answer probably has the vowels I and O.",
        "The answer probably has no repeated letter.",
        "The answer probably starts with M.",
    ]


def test_what_is_open_is_said_to_be_open():
    assert hints(["crwth", "sloth", "geese", "audio", "llama"]) == [
        "The answer has from 0 to 4 vowels.",
        "The answer may or may not have a repeated letter: the chance is 40%.",
        "The answer could start with any of 5 letters, such as A (20%).",
    ]


def test_a_few_possibilities_are_named():
    vowels, _, first = hints(["sloth", "crane", "moist"])
    assert vowels == "The answer has 1 or 2 vowels."
    assert first == "The answer starts with C, M or S."


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("añejó", "the vowels A, E and Ó"),
        ("район", "the vowels А and О"),
        ("λόγοσ", "the vowels Ο and Ό"),
        ("מוגדר", "the letter מ"),
    ],
)
def test_any_alphabet_gets_a_hint(word, hint):
    assert hints([word])[0] == f"The answer has {hint}."


def test_of_several_boards_the_easiest_is_named():
    game = Game(Lexicon(["batch", "latch", "moist"]), boards=2).after("catch", "egggg,eeoee")
    assert hints_for(game, None)[2] == "Board 2's answer starts with M."
    assert hints_for(game.after("zzzzz", "ggggg,ggggg"), None) == []
