import re

import pytest

from support import posix_only


def suggestions(result):
    return re.findall(r"Try ([^\W\d]+) \(", result.out)


def test_bad_colours_cost_no_turn(cli, small):
    result = cli("solve", "--words", small, typed="goe\ngoeeee\ngoqee\n\nmoist ggggg\n")
    for complaint in "3 colours", "6 colours", "'q' is not a colour", "No colours":
        assert complaint in result.out
    assert "You won in 1 guess!" in result.out


def test_nope_and_undo(cli, small):
    original = small.read_bytes()
    first, second = suggestions(cli("solve", "--words", small, typed="nope\n"))
    assert first != second
    assert first.lower() not in small.read_text()
    cli("words", "restore", first, "--words", small)
    result = cli("solve", "--words", small, typed="nope\nundo\nundo\nquit\nnope\n")
    assert suggestions(result) == [first, second, first]
    assert f"Put {first} back" in result.out
    assert "nothing to undo" in result.out
    assert small.read_bytes() == original


def test_a_noped_word_stays_out_though_the_answers_list_it(cli, small, make):
    answers = make("crane\nzonal\n")
    result = cli("solve", "--words", small, "--answers", answers, typed="nope\nnew\nnope\n")
    assert suggestions(result)[1] == suggestions(result)[2] != suggestions(result)[0]
    assert "No word fits" in result.out
    assert answers.read_text() == "crane\nzonal\n"


@pytest.mark.parametrize("mend", ["fix 1", "row 2 ooeog", "undo\ntitle:ooeog"])
def test_a_wrong_row_can_be_mended(cli, mend):
    result = cli("solve", typed=f"salet eeooo\ntitle eooog\n{mend}\n")
    assert "No game gives row 2" in result.out
    assert suggestions(result)[-1] == "ELITE"


def test_an_unlisted_word_is_accepted_and_can_be_added(cli, small):
    result = cli("solve", "--words", small, typed="foist egggg\nadd foist\nlist\nhelp\n")
    assert 'type "add foist"' in result.out
    assert suggestions(result)[1] == "MOIST"
    assert "foist" in small.read_text()
    assert "REBUT" in result.out


@posix_only
def test_a_read_only_list_gets_a_working_copy(cli, small, home):
    small.chmod(0o444)
    result = cli("solve", "--words", small, typed="nope\ncopy\n")
    word = suggestions(result)[0].lower()
    assert "read-only" in result.out
    assert word in small.read_text()
    assert word not in (home / "small-copy.txt").read_text()


def test_solve_with_two_boards(cli, small):
    typed = "crane ggggg,eeeee\nsloth oeooe\nggggg\n"
    assert "You won in 3" in cli("solve", "--words", small, "--boards", 2, typed=typed).out


def test_solve_records_a_daily_win_and_practice_does_not(cli):
    cli("play", "--game", "daily", "--answer", "zonal", typed="zonal\n")
    assert "zonal" not in cli("history", "list").out
    assert "Recorded ZONAL" in cli("solve", "--game", "daily", typed="zonal ggggg\n").out
    assert "Recorded" not in cli("solve", "--game", "daily", typed="zesty ggggg\n").out


def test_play_refuses_nonsense_and_ignores_case(cli):
    out = cli("play", "--answer", "lupus", typed="QQQQQ\nplus\nsloth\nLUPUS\n").out
    assert "QQQQQ is not in the word list" in out
    assert "SLOTH ooeee" in out
    assert "Not yet placed: L S. Not in the word: H O T." in out
    assert "You won in 2 guesses!" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_that_want_it(cli, monkeypatch, no_color, coloured):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": no_color}.items():
        monkeypatch.setenv(name, value)
    out = cli("play", "--answer", "lupus", typed="lupus\n").out
    assert ("\x1b[" in out, "LUPUS ggggg" in out) == (coloured, not coloured)


def test_play_enforces_hard_mode_gives_hints_and_ends(cli):
    typed = "catch\nblimp\n?\n?\n?\n?\n" + "catch\n" * 5
    out = cli("play", "--hard", "--answer", "watch", typed=typed).out
    assert "BLIMP breaks hard mode" in out
    assert re.search(r"(The answer .*\n){2}The answer starts with W\.\nTry \wATCH\.", out)
    assert "The answer was WATCH.\n\nGuess Again X/6*" in out


def test_twenty_practice_games_repeat_no_answer(cli, small):
    answers = {
        re.search(r"answer was (\w+)", cli("play", "--words", small).out)[1] for _ in range(20)
    }
    assert len(answers) == 20


@pytest.mark.parametrize("answer", ["guano", "snafu", "oomph"])
def test_answers_outside_the_original_list_are_won(cli, answer):
    guesses = cli("play", "--auto", "--json", "--answer", answer).json["guesses"]
    assert guesses[-1] == answer
    assert len(guesses) <= 6


def test_accents_fold_only_when_asked(cli, make):
    words = make("añejó\nperro\nhuevo\n")
    assert "not in the word list" in cli("play", "--words", words, typed="añejo\n").out
    folded = cli(
        "play", "--words", words, "--keep-letters", "Ñ", "--answer", "añejo", typed="anejo\nAÑEJÓ\n"
    )
    assert "ANEJO is not in" in folded.out
    assert "You won in 1" in folded.out
