import re
from datetime import date

import pytest
from answers_server import answer

from guessagain.app.options import Options
from guessagain.app.storage.history import puzzle_number
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.solver.rules.language import language_codes
from guessagain.solver.words.priors import lexicon_for


@pytest.fixture
def play(cli, small):
    return lambda *arguments, typed="": cli("play", "--words", small, *arguments, typed=typed)


def test_hints_are_facts_about_the_secret(cli):
    assert cli("play", "--answer", "geese", typed="?\n?\n?\n").out.splitlines()[1:4] == [
        "The answer has a repeated letter.",
        "The answer has the letter E.",
        "The answer starts with G.",
    ]


def test_no_hint_repeats_the_board_or_an_earlier_turn(cli):
    out = cli("play", "--answer", "water", typed="?\nstare\nlater\n?\n?\n?\n").out
    hints = re.findall(r"The answer (?!was)(.*)", out)
    assert len(hints) == len(set(hints)) == 4
    assert hints[-1] == "starts with W."
    assert not re.search(r"\b[ATER]\b", " ".join(hints))


def test_giving_up_shows_the_answer_and_is_a_loss(play):
    out = play("--answer", "moist", typed="catch\nGive  up\nmoist\n").out
    assert "The answer was MOIST." in out
    assert "You won" not in out
    assert StatisticsFile(pytest.fail).load(Options()).results == (None,)


def test_words_left_and_grades_come_only_when_asked_for(cli, play, small):
    typed = "catch\ncatch\nwatch\n"
    assert not re.search("left|Skill", play("--answer", "watch", typed=typed).out)
    assert "words left: BATCH, HATCH" in play("--answer", "watch", "--words-left", typed=typed).out
    out = play("--answer", "watch", "--grade", typed=typed).out
    rows = cli("review", *typed.split(), "--words", small, "--json").json["rows"]
    assert re.findall(r"Skill (\d+)", out) == [str(row["skill"]) for row in rows]
    assert "WATCH" not in out.partition("WATCH ggggg")[0]


def test_the_letters_are_told_in_words(play):
    out = play("--answer", "moist", typed="match\n").out
    assert "Placed: M. Not yet placed: T. Not in the word: A C H. Untried: B" in out


def test_the_first_letter_binds_the_answer_and_every_guess(cli, play):
    out = play("--first-letter", "M", "--answer", "moist", typed="catch\n?\n?\n?\nmoist\n").out
    assert "every guess begins with M" in out
    assert "starts with" not in out
    assert "You won in 1" in out
    assert "doesn't begin with M" in play("--first-letter", "m", "--answer", "catch").err
    assert "begins with Q" in play("--first-letter", "q").err
    for rule in ("--seed", 1), ("--absurdle",):
        game = cli("play", "--auto", "--json", "--first-letter", "m", *rule).json
        assert {word[0] for word in game["guesses"]} == {"m"}


def test_in_sequence_a_board_shows_its_colours_only_in_its_turn(play):
    rules = "--boards", 2, "--sequence", "--answer", "moist,catch"
    before, after = play(*rules, typed="watch\n?\nmoist\ncatch\n").out.split("Board 2 comes")
    assert "egggg" not in before
    assert "Board 1: The answer" in before
    assert "WATCH egggg" in after
    assert "You won in 3" in after


@pytest.mark.parametrize("code", language_codes())
def test_practice_in_each_language(cli, code):
    word = lexicon_for(code).common()[100]
    out = cli("play", "--language", code, "--answer", word, typed=f"?\n?\n?\n{word}\n").out
    assert f"starts with {word[0].upper()}" in out
    assert "You won in 1" in out


def test_an_unknown_puzzle_is_fetched_only_when_asked_for(cli, server):
    server.script[date(2026, 9, 1)] = [answer(solution="tiger")]
    assert "Add --fetch" in cli("play", "--puzzle", 1900).err
    today = cli("play", "--puzzle", puzzle_number(date.today()), "--fetch")
    assert (today.status, server.requests) == (2, [])
    assert "was TIGER" in cli("play", "--puzzle", 1900, "--fetch").out
    assert cli("play", "--puzzle", 1900).status == 0
    assert len(server.requests) == 1


def test_a_failed_fetch_names_its_cause(cli):
    result = cli("play", "--puzzle", 1900, "--fetch")
    assert (result.status, result.out) == (2, "")
    assert "Add --fetch" not in result.err
