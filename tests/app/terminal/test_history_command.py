"""`history` and `play --puzzle`. Fetching is tested in sources/test_answers.py."""

from datetime import date

import pytest

from guessagain.app.storage.history import puzzle_number

TODAY = puzzle_number(date.today())


def listed(cli):
    return cli("history", "list").out.splitlines()


def test_a_future_date_is_skipped_and_said(cli):
    said = "Skipped, as the date is in the future: JUMPY on 2099-03-01."
    result = cli("history", "import", typed="2099-03-01 jumpy")
    assert result.out.splitlines() == ["Answers: 1. New: 0. Lines skipped: 0.", said]
    result = cli("history", "import", "--json", typed="2099-03-01 jumpy")
    assert (result.json, result.err) == ({"changed": 0}, f"guessagain: {said}\n")
    result = cli("history", "add", "jumpy", "--date", "2099-03-01")
    assert (result.status, "2099-03-01 is in the future" in result.err) == (2, True)
    assert not any("2099" in line for line in listed(cli))


def test_of_two_answers_for_one_date_the_report_says_which_was_kept(cli, make):
    first, second = make("2025-10-01 crane", "first.txt"), make("2025-10-01 sloth", "second.txt")
    assert cli("history", "import", first, second).out.splitlines() == [
        "Answers: 2. New: 1. Lines skipped: 0.",
        "Of two answers for one date the last is kept: SLOTH, not CRANE on 2025-10-01.",
    ]
    assert listed(cli)[-1] == "sloth 2025-10-01"
    assert "history: CRANE for SLOTH on 2025-10-01." in cli("history", "import", first).out


def test_one_refused_file_stops_the_whole_import(cli, make):
    before = listed(cli)
    result = cli("history", "import", make("zonal", "good.txt"), make("1/2/26 crane", "bad.txt"))
    assert (result.status, listed(cli)) == (2, before)


def test_a_past_puzzle_is_played_by_its_number(cli):
    cli("history", "add", "lurid", "--date", "2025-11-14")
    assert cli("play", "--auto", "--json", "--puzzle", 1609).json["answers"] == ["lurid"]
    assert "You won in 1 guess" in cli("play", "--puzzle", 1609, typed="lurid").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([TODAY], "not a past puzzle"),
        ([10**30], "not a past puzzle"),
        ([-1], "not a past puzzle"),
        ([1600], "no answer for puzzle 1600, of 2025-11-05: fetch or import it"),
        ([1609], "The answer of 2025-11-14 is not among the possible answers"),
        ([1609, "--boards", 2], "one board of five letters"),
    ],
)
def test_other_puzzles_are_refused_without_giving_a_word_away(cli, arguments, cause):
    cli("history", "import", typed=f"{date.today()} lurid\n2025-11-14 zzzzz")
    result = cli("play", "--auto", "--puzzle", *arguments)
    assert (result.status, result.out, cause in result.err) == (2, "", True)
    assert "LURID" not in result.err.upper()
    assert "ZZZZZ" not in result.err.upper()


def test_another_languages_answers_stay_out_of_the_history(cli):
    before = listed(cli)
    assert "English" in cli("history", "add", "perro", "--language", "es").err
    assert "not Wordle words" in cli("history", "import", typed="perro salud noche mundo").err
    assert listed(cli) == before
