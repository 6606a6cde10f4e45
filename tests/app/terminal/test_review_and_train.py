import json
import re

import pytest

TRAPPED = "stare cloud stink moist joist hoist".split()
VERSION_1 = {
    "version": 1,
    "tallies": {"trap": {"tried": 4, "solved": 3}},
    "missed": [
        {
            "exercise": {
                "theme": "trap",
                "word_list": "en|5||",
                "mode": "normal",
                "turns": [["crane", "eeege"], ["pound", "egggg"]],
                "tempting": "found",
                "clues": {"pattern": "", "present": "", "absent": "", "first_letter": ""},
            },
            "day": "2021-07-01",
        }
    ],
    "own_turns_tried": [],
}


@pytest.fixture
def stored(home):
    home.mkdir(parents=True, exist_ok=True)
    return home / "training.json"


def test_a_guess_inside_a_trap(cli, shipped):
    game = cli("review", *TRAPPED, "--json").json
    joist, hoist = game["rows"][4:]
    assert joist["skill"] <= 50
    assert joist["mistakes"] == ["trap", "risked-loss"]
    assert joist["loss_chance"] - joist["best_loss_chance"] == pytest.approx(1 / 3, abs=0.01)
    assert re.search("_OIST trap of 3 likely words, and so loses 33% of the", joist["comment"])
    assert (joist["groups"], joist["best_groups"]) == ([2, 1], [1, 1, 1])
    assert all(shipped.everyday[shipped.index(row["best"])] for row in game["rows"])
    assert (game["won"], game["key_turn"]) == (True, 5)
    assert "as good a last try as any" in hoist["comment"]
    assert re.search(r"HOIST ggggg\n[^\n]*Solved", cli("review", *TRAPPED).out)


@pytest.mark.parametrize("ending", [["--answer", "foist"], ["foist"]])
def test_a_lost_game_is_called_lost(cli, ending):
    assert cli("review", *TRAPPED, *ending, "--json").json["won"] is False
    assert re.match(r"Lost\. .*\nTurn 5 mattered most", cli("review", *TRAPPED, *ending).out)


def test_a_game_lost_with_no_mistake_turns_on_the_colours_that_sprang_the_trap(cli):
    words = "light might night right sight tight --answer fight --hard".split()
    out = cli("review", *words).out
    assert re.match(r"Lost\. .*\nYou made no mistake. Turn 1 .* raised the chance of losing", out)


def test_the_first_letter_binds_the_best_words_too(cli):
    game = cli("review", "match", "mound", "moist", "--first-letter", "m", "--json").json
    words = [*game["solver_guesses"], *(row["best"] for row in game["rows"])]
    assert {word[0] for word in words} == {"m"}
    assert (
        "HOIST doesn't fit the clues" in cli("review", "match", "hoist", "--first-letter", "m").err
    )


def test_json_only_deals(cli, stored):
    arguments = "train", "--theme", "trap", "--count", 2, "--seed", 3, "--json"
    positions = cli(*arguments).json["positions"]
    assert positions == cli(*arguments).json["positions"]
    assert [each["theme"] for each in positions] == ["trap", "trap"]
    assert not stored.exists()
    rows, best = positions[0]["rows"], positions[0]["best"]
    assert cli("suggest", *rows, "--json").json["guess"] == best


def test_a_typed_word_is_graded_at_once_and_a_refused_one_costs_nothing(cli):
    arguments = "train", "--theme", "trap", "--count", 3, "--seed", 3
    first, second, third = cli(*arguments, "--json").json["positions"]
    typed = f"zzzzz\nab\n\n{first['best']}\n{second['tempting']}\n?\n"
    out = cli(*arguments, typed=typed).out
    assert "ZZZZZ is not in the word list" in out
    assert out.count("Solved: skill 99") == 1
    assert f"The best word is {second['best'].upper()}." in out
    assert "You solved 1 of 3." in out
    assert f"Position 3: The best word is {third['best'].upper()}." in out
    assert "Escaping a trap: 1 of 3 solved, 2 to retry" in out


def test_version_1_of_the_progress_opens(cli, stored):
    stored.write_text(json.dumps(VERSION_1))
    out = cli("train", "--count", 1, typed="quit\n").out
    assert "POUND egggg" in out
    assert "You missed this one before" in out
    assert "3 of 4 solved, 1 to retry" in out


@pytest.mark.parametrize(
    "damage", ["crane cr", "eeege xyz", "eeege ggggg", "egggg ggggg", "found f", "normal easy"]
)
def test_a_damaged_position_does_not_stop_training(cli, stored, damage):
    stored.write_text(json.dumps(VERSION_1).replace(*damage.split()))
    (position,) = cli("train", "--count", 1, "--seed", 1, "--json").json["positions"]
    assert position["rows"][-1] != "pound:egggg"


def test_progress_from_a_later_version_is_left_alone(cli, stored):
    stored.write_text(later := '{"version": 2}')
    result = cli("train", "--theme", "finish", "--count", 1, typed="?\n")
    assert (result.status, stored.read_text()) == (0, later)
    assert "not kept" in result.err


def test_the_players_own_turns_come_worst_first_and_once(cli):
    def mine(*more):
        return cli("train", "--json", *(more or ["--theme", "mine"]))

    assert mine().json == {"positions": []}
    assert "journal has no mistake" in mine().err
    cli("journal", "add", *TRAPPED)
    assert [each["tempting"] for each in mine().json["positions"]] == ["joist", "stink", "moist"]
    by_mistake = mine("--mistake", "same-place", "--count", 2).json["positions"]
    assert [each["theme"] for each in by_mistake] == ["mine", "finish"]
    assert by_mistake[0]["rows"] == ["stare:ooeee", "cloud:eeoee"]
    assert mine("--theme", "mine", "--language", "es").json == {"positions": []}
    assert "Solved" in cli("train", "--theme", "mine", "--count", 1, typed="chief\n").out
    assert [each["tempting"] for each in mine().json["positions"]] == ["stink", "moist"]


def test_sutoms_own_turns_come_whatever_the_days_length(cli):
    cli("journal", "add", "--game", "sutom", "tartine", "tartine", "tempete")
    mine = "train", "--game", "sutom", "--theme", "mine", "--count", 1
    assert cli(*mine, "--json").json["positions"][0]["rows"] == ["tartine:geeoeeg"]
    assert "Solved" in cli(*mine, typed="tempete\n").out


@pytest.mark.parametrize("option", ["--count=0", "--count=1001", "--theme=x", "--boards=2"])
def test_bad_options_are_refused(cli, option):
    result = cli("train", option)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_a_turn_is_dealt_only_with_the_letters_that_it_was_played_with(cli):
    words, letters = ["hören"] * 3 + ["tisch"], ["--keep-letters", "äöü"]
    cli("journal", "add", "--language", "de", *letters, *words)
    mine = "train", "--language", "de", "--theme", "mine", "--json"
    assert cli(*mine).json["positions"] == []
    assert cli(*mine, *letters).json["positions"][0]["tempting"] == "hören"


def test_sutoms_rule_holds_in_training_and_the_review(cli):
    for each in cli("train", "--game", "sutom", "--count", 3, "--seed", 1, "--json").json[
        "positions"
    ]:
        assert {f"^{word[0]}" for word in [*each["rows"], each["best"]]} == {each["clues"]}
    banane, _ = cli("review", "--game", "sutom", "banane", "maison", "--json").json["rows"]
    assert (banane["skill"], banane["mistakes"], banane["best"][0]) == (0, ["broke-rule"], "m")


def test_hard_mode_is_offered_when_every_row_obeys_it(cli):
    assert "Add --hard" in cli("review", "stare", "moist", "hoist").out
    assert "Add --hard" not in cli("review", "stare", "cloud", "hoist").out
