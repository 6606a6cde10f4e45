"""Clues, Sequence mode, several openers and words without colours, in `suggest` and `solve`."""

import json
import signal

import pytest

from guessagain.solver import score

KNOWN = "--pattern", "_a_er", "--with", "t", "--without", "s"


def test_clues_list_the_words_that_fit_and_a_word_that_parts_them(cli):
    result = cli("suggest", *KNOWN, "--json").json
    likely = [each["word"] for each in result["candidates"] if each["probability"] > 0.05]
    assert {"cater", "later", "water"} <= set(likely)
    assert len({score(result["guess"], word) for word in likely}) > len(likely) / 2
    assert all(word in cli("suggest", *KNOWN).out for word in likely)


def test_clues_go_on_top_of_rows_and_a_clash_is_named(cli):
    assert cli("suggest", *KNOWN, "latch:gggee", "--json").json["guess"] == "later"
    result = cli("suggest", *KNOWN, "crane:eeoeo")
    assert (result.status, "Row 1 clashes with the clues" in result.out) == (1, True)


def test_a_pattern_sets_the_length(cli):
    assert cli("suggest", "--pattern", "pl?n.t", "--json").json["guess"] == "planet"
    assert "6 places, not 5" in cli("suggest", "--pattern", "pl_n_t", "--length", 5).err


def test_digits_are_colours(cli, small):
    digits, letters = (cli("suggest", "--words", small, f"crane:{c}") for c in ("20100", "geoee"))
    assert (digits, digits.status) == (letters, 0)


def test_solve_takes_clues_as_options_or_a_line_and_undoes_them(cli, small):
    out = cli("solve", "--words", small, "--with", "t", typed="_o_se -m\nundo\n").out
    counts = [line.partition("(")[2] for line in out.splitlines() if line.startswith("Try")]
    assert counts == ["16 words left)", "2 words left)", "16 words left)"]


@pytest.mark.parametrize("word", ["snowy", "gooey", "zzyzx"])
def test_in_solve_a_word_alone_is_the_word_played(cli, word):
    assert "You won" in cli("solve", typed=f"{word}\nggggg\n").out
    assert cli("journal", "list", "--json").json["games"][0]["answer"] == word


def test_a_slip_in_the_colours_is_not_taken_for_a_word(cli, small):
    assert "'q' is not a colour" in cli("solve", "--words", small, typed="goqee\n").out


def test_ctrl_c_during_a_quick_search_leaves(cli, monkeypatch):
    def interrupted(*_):
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr("guessagain.app.terminal.solve.advice_with_progress", interrupted)
    assert cli("solve").status == 130
    assert cli("solve", "--effort", "deep").status == 0


def test_solve_asks_for_the_rows_of_a_board_that_comes_into_view(cli, small):
    lines = "crane eeeee\nmoist ggggg\noeoee\noeoee,eeeeo\n"
    out = cli("solve", "--words", small, "--boards", 3, "--sequence", typed=lines).out
    assert "Board 2 is in view. Type its colours for CRANE, MOIST." in out
    assert "Give colours for all 2 rows" in out
    assert out.splitlines()[-1].startswith("  Board 2, 5 words left")
    assert "Board 3" not in out


def test_suggest_asks_for_the_colours_that_have_come_into_view(cli, small):
    def suggest(row):
        return cli("suggest", "--words", small, "--boards", 3, "--sequence", row).out

    assert "Board 2 is in view now" in suggest("moist:ggggg,?,?")
    assert "in view now" not in suggest("moist:ggggg,eeeeo,?")


def test_several_openers_are_played_in_order(cli, tmp_path, small):
    log = tmp_path / "log"
    cli("bench", "--words", small, "--opener", "LUPUS,blimp", "--jobs", 1, "--log", log)
    games = {g["answers"][0]: g["guesses"] for g in map(json.loads, log.read_text().splitlines())}
    assert (games["lupus"], games["watch"][:2]) == (["lupus"], ["lupus", "blimp"])


def test_the_help_opens_with_commands_and_examples_and_shows_a_command_its_own_options(cli):
    overview, own = cli("--help").out, cli("words", "--help").out
    assert overview.index("commands:") < overview.index("examples:") < overview.index("options:")
    assert ("--encoding" in own, "--effort" in own) == (True, False)
    assert cli("words", "path", "--effort", "deep").status == 0
