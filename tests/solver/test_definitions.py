import re

import pytest

from guessagain.solver.rules.language import find_language
from guessagain.solver.words.definitions import define


def test_nearly_every_answer_has_a_short_definition(shipped):
    definitions = list(filter(None, map(define, shipped.common())))
    assert len(definitions) >= 0.95 * 2315
    assert max(map(len, definitions)) <= 130
    assert not [text for text in definitions if text.endswith((":", "None")) or '"' in text]


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("aorta", "the large trunk artery"),
        ("infer", "to reason by deduction"),
        ("geese", "plural of goose: web-footed"),
        ("shoes", "plural of shoe: footwear"),
        ("rated", "past of rate: to "),
        ("oboe", "a slender double-reed instrument"),
        ("thermometer", "measuring instrument"),
    ],
)
def test_words_of_any_length_and_form_are_defined(word, start):
    assert define(word).startswith(start)


@pytest.mark.parametrize(
    ("word", "sense"),
    [
        ("plant", "living organism"),
        ("ghost", "soul of a dead person"),
        ("ghosts", "soul of a dead person"),
        ("table", "furniture"),
        ("whale", "mammal"),
        ("ducks", "bird"),
        ("bank", "financial"),
    ],
)
def test_the_sense_that_people_know_is_given(word, sense):
    assert sense in define(word)


def test_a_word_with_two_well_known_senses_gives_both():
    assert re.fullmatch(r"1\. resistant to change .*\. 2\. a farm building .*", define("stable"))


@pytest.mark.parametrize("text", ["", "cat", "zzzzz", "señor", "a\tb\nc", "x" * 40])
def test_other_text_has_no_definition(text):
    assert define(text) is None


def test_no_offensive_sense_is_shown():
    assert [word for word in find_language("en").words(5).slurs if define(word)] == []
    for word in "fairy queer pansy pussy prick screw spade broad dummy cocks boobs tits".split():
        marks = r"offensive|homosexual|sex|penis|breast|woman|black person|not talk"
        assert not re.search(marks, define(word) or ""), word
    assert "woman" not in define("baggage")
    assert "magical" in define("fairy")


def test_the_define_command(cli):
    assert cli("define", "Aorta").out == f"AORTA: {define('aorta')}\n"
    assert cli("define", "oboe", "--json").json == {"word": "oboe", "definition": define("oboe")}
    unknown = cli("define", "zzzzz", "--json")
    assert (unknown.status, unknown.json) == (1, {"word": "zzzzz", "definition": None})
    assert cli("define", "zzzzz") == (1, "", "guessagain: There is no definition of ZZZZZ.\n")
    assert cli("define", "cr4ne").status == 2
