from datetime import date, timedelta

import pytest
from drawn_boards import board_picture, encoded, played
from entries import LOSS, game

from guessagain.app.storage.journal import Journal

TODAY = date.today()


@pytest.fixture
def journal(cli, small):
    return lambda *arguments: cli("journal", *arguments, "--words", small)


def test_a_game_has_the_grades_of_its_review(cli, journal, small):
    assert journal("add", "crane:eeeee", "moist:ggggg", "--date", "2026-03-10").status == 0
    review = cli("review", "crane", "moist", "--words", small, "--json").json
    listing = journal("list", "--json").json
    (listed,) = listing["games"]
    assert (listed["date"], listed["rows"]) == ("2026-03-10", ["crane:eeeee", "moist:ggggg"])
    assert (listed["won"], listed["skill"], listed["luck"]) == (
        True,
        review["skill"],
        review["luck"],
    )
    assert listed["solver"] == len(review["solver_guesses"])
    assert (listing["distribution"], listing["streak"]) == ({"2": 1}, 0)
    assert "2026-03-10  2/6" in journal("list").out


def test_daily_wins_make_a_streak_and_join_the_history(cli, journal):
    for ago, answer in (2, "lupus"), (1, "blimp"), (1, "blimp"):
        journal("add", "crane", answer, "--game", "daily", "--date", TODAY - timedelta(ago))
    listing = journal("list", "--json").json
    assert (listing["streak"], len(listing["games"])) == (2, 2)
    assert f"blimp {TODAY - timedelta(1)}" in cli("history", "list").out
    journal("add", *LOSS.split(), "--answer", "match", "--game", "daily")
    assert journal("list", "--json").json["streak"] == 0


def test_each_daily_game_has_its_own_streak(cli):
    for ago, rules in [
        (1, "--game daily --language it tempo"),
        (0, "--game parle campo"),
        (2, "--game sutom maison"),
        (1, "--game sutom montagne"),
        (0, "--game sutom abricot"),
        (0, "--game termo tempo"),
        (0, "--game squabble crane"),
    ]:
        assert cli("journal", "add", *rules.split(), "--date", TODAY - timedelta(ago)).status == 0
    for name, count in ("parle", 2), ("sutom", 3), ("termo", 1), ("wordle", 0):
        listing = cli("journal", "list", "--game", name, "--json").json
        assert [each["game"] for each in listing["games"]] == [name] * count
        assert listing["streak"] == sum(listing["distribution"].values()) == count
    assert [line for line in cli("journal", "list").out.splitlines() if "streak" in line] == [
        "Parle streak: 2 (best 2).",
        "Sutom streak: 3 (best 3).",
        "Termo streak: 1 (best 1).",
    ]
    assert str(TODAY) not in cli("history", "list").out


def test_games_with_no_name_are_told_apart(cli):
    cli("journal", "add", "--game", "daily", "--length", 4, "word")
    cli("journal", "add", "--game", "daily", "--length", 6, "planet")
    cli("journal", "add", "--boards", 2, "crane:ggggg,eeeee", "moist:,ggggg")
    listed = cli("journal", "list").out
    assert "Daily streak, 4 letters: 1 (best 1).\nDaily streak, 6 letters: 1 (best 1)." in listed
    assert "CRANE MOIST  (2 boards)" in listed


def test_the_advice_to_train_names_the_game_that_was_listed(cli):
    cli("journal", "add", "--game", "parle", "sarto", "sarto", "pizza")
    listed = " ".join(cli("journal", "list", "--game", "parle").out.split())
    assert "guessagain train --game parle --mistake repeated-word" in listed


def test_with_no_daily_game_it_says_how_to_start_a_streak(journal):
    journal("add", "moist")
    (line,) = (line for line in journal("list").out.splitlines() if "streak" in line)
    assert "--game wordle" in line


@pytest.mark.parametrize(
    ("arguments", "won", "known"),
    [
        (["crane:eeeee"] * 6, False, {"skill", "luck"}),
        (["crane:eeeee"] * 6 + ["moist:ggggg"], False, {"skill", "luck", "solver"}),
        (["crane:eeeee", "crate:ggggg"], True, set()),
        (["crane:ggggg,eeeee", "moist:,ggggg", "--boards", 2], True, set()),
    ],
)
def test_a_game_gets_the_grades_that_can_be_worked_out(journal, arguments, won, known):
    assert journal("add", *arguments).status == 0
    (listed,) = journal("list", "--json").json["games"]
    assert listed["won"] is won
    assert {name for name in ("skill", "luck", "solver") if listed[name] is not None} == known


def test_a_game_waits_for_its_missing_word_list(cli, journal, small):
    journal("add", "moist")
    store = Journal(pytest.fail)
    store.record(game("new", options=store.games()[0].options))
    hidden = small.rename(small.with_name("hidden"))
    result = cli("journal", "list", "--json")
    assert result.json["games"][0]["skill"] is None
    assert "small.txt does not exist" in result.err
    hidden.rename(small)
    assert cli("journal", "grade", "--json").json == {"changed": 1}


def test_export_remove_and_import(journal, tmp_path):
    journal("add", "crane", "moist")
    journal("add", "sloth")
    before, path = journal("list", "--json").json, tmp_path / "games.csv"
    assert journal("export", path, "--json").json == {"changed": 2}
    assert "sloth:ggggg" in journal("remove", 2).out
    assert [journal("import", path, "--json").json["changed"] for _ in range(2)] == [1, 0]
    assert journal("list", "--json").json == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("add", "Give the words"),
        ("add crane:eeeee", "not finished"),
        ("add crane moist:eeeee", "Give the answer"),
        ("add crane --boards 2", "not a row"),
        ("add moist:ggggg --answer crane", "row 1 don't fit CRANE"),
        ("add moist --date 10/3", "not a date"),
        ("add moist --date 2999-01-01", "future"),
        ("list --date 2026-01-01", "for journal add"),
        ("remove 1", "number of one game"),
        ("export", "one file"),
        ("import nowhere.csv", "does not exist"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_stored(journal, arguments, cause):
    result = journal(*arguments.split())
    assert result.status == 2
    assert cause in result.err
    assert journal("list", "--json").json["games"] == []


def test_a_picture_is_reviewed_and_recorded_once(cli, journal, small, make, qapp):
    picture = make(encoded(board_picture(played(["crane", "moist"], "moist"))), "board.png")
    typed = cli("review", "crane", "moist", "--words", small, "--json").json
    assert cli("review", "--picture", picture, "--words", small, "--json").json == typed
    added = [journal("add", "--picture", picture, "--json").json["changed"] for _ in range(2)]
    assert added == [1, 0]
