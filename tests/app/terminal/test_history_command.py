"""`history` and `play --puzzle`. Fetching is tested in sources/test_answers.py."""

from datetime import date

import pytest

from guessagain.app.storage.history import puzzle_number

TODAY = puzzle_number(date.today())


def listed(cli):
    return cli("history", "list").out.splitlines()


def test_a_future_date_is_skipped_and_said(cli):
    said = "JUMPY is skipped: 2099-03-01 is in the future."
    result = cli("history", "import", typed="2099-03-01 jumpy")
    assert result.out.splitlines() == ["Answers: 1. New: 0. Lines skipped: 0.", said]
    result = cli("history", "import", "--json", typed="2099-03-01 jumpy")
    assert (result.json, result.err) == ({"changed": 0}, f"guessagain: {said}\n")
    result = cli("history", "add", "jumpy", "--date", "2099-03-01")
    assert (result.status, "2099-03-01 is in the future" in result.err) == (2, True)
    assert not any("2099" in line for line in listed(cli))


def test_of_two_answers_for_one_date_the_report_says_which_was_kept(cli, make):
    first, second = make("2026-08-24 crane", "first.txt"), make("2026-08-24 sloth", "second.txt")
    assert cli("history", "import", first, second).out.splitlines() == [
        "Answers: 2. New: 1. Lines skipped: 0.",
        "CRANE is skipped: a later line gives SLOTH for 2026-08-24.",
    ]
    assert listed(cli)[-1] == "sloth 2026-08-24"
    assert "CRANE replaces SLOTH on 2026-08-24." in cli("history", "import", first).out


def test_one_refused_file_stops_the_whole_import(cli, make):
    before = listed(cli)
    result = cli("history", "import", make("zonal", "good.txt"), make("1/2/26 crane", "bad.txt"))
    assert (result.status, listed(cli)) == (2, before)


def test_a_past_puzzle_is_played_by_its_number(cli):
    assert cli("play", "--auto", "--json", "--puzzle", 500).json["answers"] == ["piney"]
    cli("history", "add", "lurid", "--date", "2026-08-24")
    assert "You won in 1 guess" in cli("play", "--puzzle", 1892, typed="lurid").out


def test_a_word_is_looked_up_with_its_dates(cli):
    cli("history", "add", "zonal")
    assert cli("history", "list", "CIGAR", "zonal", "qajaq").out.splitlines() == [
        "CIGAR was the answer on 2021-06-19 and 2026-02-02.",
        "ZONAL was an answer, but its date is not known.",
        "QAJAQ is not among the past answers.",
    ]
    answers = cli("history", "list", "sissy", "--json").json["answers"]
    assert answers == [{"word": "sissy", "date": "2021-06-21"}]


@pytest.mark.parametrize("command", ["solve", "journal add sissy"])
def test_a_win_with_a_past_answer_names_its_other_day_and_keeps_both(cli, command):
    result = cli(*command.split(), "--game", "daily", typed="sissy ggggg\n")
    assert "Also the answer on 2021-06-21." in result.out
    assert {"sissy 2021-06-21", f"sissy {date.today()}"} <= set(listed(cli))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([TODAY], "not a past puzzle"),
        ([10**30], "not a past puzzle"),
        ([-1], "not a past puzzle"),
        ([1891], "no answer for puzzle 1891, of 2026-08-23: fetch or import it"),
        ([1892], "The answer of 2026-08-24 is not among the possible answers"),
        ([1892, "--boards", 2], "one board of five letters"),
    ],
)
def test_other_puzzles_are_refused_without_giving_a_word_away(cli, arguments, cause):
    cli("history", "import", typed=f"{date.today()} lurid\n2026-08-24 zzzzz")
    result = cli("play", "--auto", "--puzzle", *arguments)
    assert (result.status, result.out, cause in result.err) == (2, "", True)
    assert "LURID" not in result.err.upper()
    assert "ZZZZZ" not in result.err.upper()


def test_another_languages_answers_stay_out_of_the_history(cli):
    before = listed(cli)
    assert "English" in cli("history", "add", "perro", "--language", "es").err
    assert "not Wordle words" in cli("history", "import", typed="perro salud noche mundo").err
    assert listed(cli) == before
