import json
import re

import pytest

from guessagain.app.arguments import parse
from guessagain.app.options import Options
from guessagain.solver import Game, Lexicon
from guessagain.solver.rules.named_games import find_game, named_games

COMMANDS = (
    "solve suggest play review train bench read games openers define journal words history"
).split()
SUTOM = "maison\nmouton\nbaleine\nbateau\nmercredi\nmontagne\nbouteille\nchocolat\nmaquillage\n"


def test_the_games_are_listed_with_their_rules(cli):
    games = {game["name"]: game for game in cli("games", "--json").json["games"]}
    assert len(games) == 20
    assert games["sutom"] == {
        "name": "sutom",
        "title": "Sutom",
        "language": "fr",
        "lengths": [6, 7, 8, 9, 10],
        "boards": 1,
        "guesses": 6,
        "sequence": False,
        "first_letter": True,
        "daily": True,
    }
    assert [name for name, game in games.items() if not game["daily"]] == ["squabble"]
    lines = cli("games", "--language", "pt").out.splitlines()
    assert lines[2].split() == "quarteto Quarteto pt 4 boards, 9 guesses".split()
    assert cli("games", "--game", "daily", "--json").json == {"games": [games["wordle"]]}


def test_each_record_has_the_rules_of_its_game():
    rules = {
        "wordle squabble": ("en", 1, 6),
        "dordle": ("en", 2, 7),
        "quordle": ("en", 4, 9),
        "octordle": ("en", 8, 13),
        "sedecordle": ("en", 16, 21),
        "duotrigordle": ("en", 32, 37),
        "quordle-sequence": ("en", 4, 10),
        "octordle-sequence": ("en", 8, 15),
        "duotrigordle-sequence": ("en", 32, 39),
        "palabra": ("es", 1, 6),
        "woerdl": ("de", 1, 6),
        "le-mot sutom": ("fr", 1, 6),
        "termo": ("pt", 1, 6),
        "dueto": ("pt", 2, 7),
        "quarteto": ("pt", 4, 9),
        "parle": ("it", 1, 6),
        "woordle woordle6": ("nl", 1, 6),
    }
    for names, expected in rules.items():
        for game in map(find_game, names.split()):
            assert (game.language, game.boards, game.guesses) == expected
            assert game.sequence == game.name.endswith("-sequence")
            assert game.past_answers == (game.name == "wordle")


def test_another_games_answer_stays_out_of_wordles_history(cli):
    status, _, err = cli("history", "add", "--game", "termo", "metal")
    assert (status, "No past answers of Termo" in err) == (2, True)
    assert cli("history", "list", "--game", "wordle", "--json").err == ""


@pytest.mark.parametrize("game", named_games(), ids=lambda game: game.name)
def test_a_name_sets_just_the_rules_of_its_record(game):
    options = Options(language="de", boards=3, length=4, guesses=20).changed(game=game.name)
    assert (options.rules, options.is_named_game) == (game, True)
    assert options.length in options.letter_rules.lengths


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({"game": "daily"}, ("wordle", "en", 1, 6, True)),
        ({"game": "daily", "language": "it"}, ("wordle", "it", 1, 6, False)),
        ({"game": "quordle", "boards": 2}, ("quordle", "en", 2, 7, False)),
        ({"game": "octordle", "sequence": True}, ("octordle", "en", 8, 15, False)),
        ({"game": "quordle-sequence", "boards": 1}, ("quordle-sequence", "en", 1, 6, False)),
        ({"game": "termo", "guesses": 8}, ("termo", "pt", 1, 8, False)),
    ],
)
def test_other_options_override_a_game(changes, rules):
    game = Options().changed(**changes).rules
    assert (game.name, game.language, game.boards, game.guesses, game.past_answers) == rules


def test_a_later_change_of_the_rules_leaves_the_named_game():
    sutom = Options().changed(game="sutom")
    assert sutom.changed(length=9).game == sutom.changed(mode="hard").game == "sutom"
    for change in {"length": 5}, {"language": "es"}, {"boards": 2}, {"guesses": 7}:
        assert sutom.changed(**change).game == "any"
    assert sutom.changed(game="any") == Options(language="fr")


@pytest.mark.parametrize(("boards", "guesses"), [(4, 10), (8, 15), (32, 39), (3, 9)])
def test_sequence_allows_what_its_games_allow(boards, guesses):
    assert Game(Lexicon(["crane"]), boards=boards, sequence=True).limit == guesses


def test_guesses_decide_what_is_lost(cli, small):
    rows = ["batch:egggg", "latch:egggg"]
    assert (
        cli("suggest", "--words", small, "--json", "--guesses", 2, *rows).json["loss_chance"] == 1
    )
    assert cli("suggest", "--words", small, "--json", *rows).json["loss_chance"] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--game nerdle", "No game is called 'nerdle'"),
        ("--game quordle --guesses 3", "4 to 64 guesses, not 3"),
        ("--guesses 0", "1 to 64 guesses, not 0"),
        ("--game quordle --hard", "single board"),
        ("--game quordle --with t", "single board"),
        ("--game sutom", "Sutom gives the first letter"),
        ("--pattern _a_er --not-at r___", "R___ has 4 places, not 5"),
        ("--language de --pattern hau__ --without ö", "Ö has no tile of its own"),
        ("--language de --first-letter ä", "it is written AE"),
        ("--language de --length 5 --not-at ö___", "it is written OE"),
    ],
)
def test_what_a_game_cannot_be_is_refused(cli, line, cause):
    status, _, err = cli("suggest", *line.split())
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("openers --game sutom", "Sutom gives the first letter"),
        ("play --game termo --puzzle 500", "No past answers of Termo"),
    ],
)
def test_a_command_says_what_its_game_lacks(cli, line, cause):
    status, _, err = cli(*line.split())
    assert (status, cause in err) == (2, True)


def test_a_review_of_sutom_takes_the_first_letter_from_the_answer(cli):
    rows = cli("review", "--game", "sutom", "--json", "bateau", "mouton").json["rows"]
    assert ("broke-rule" in rows[0]["mistakes"], rows[0]["best"][0]) == (True, "m")


@pytest.mark.parametrize("seed", range(3))
def test_sutom_draws_no_length_that_an_opener_or_a_list_rules_out(cli, tmp_path, seed):
    (answers := tmp_path / "answers.txt").write_text("mouton\nmenton\n")
    play = "play", "--game", "sutom", "--auto", "--json", "--seed", seed
    assert cli(*play, "--answers", answers).status == 0
    assert cli(*play, "--first-letter", "t", "--opener", "tartine").json["guesses"][0] == "tartine"


def test_a_letter_with_its_own_tile_can_be_ruled_out(cli):
    line = "suggest --json --language de --keep-letters äöü --pattern hau__ --without ö"
    assert "haube" in [each["word"] for each in cli(*line.split()).json["candidates"]]


def test_not_at_may_be_given_several_times(cli, make):
    words = make("carts\ncrate\nheart\nrebut\nmoist\n")
    found = cli("suggest", "--json", "--words", words, "--not-at", "___r_", "--not-at", "R....")
    assert {each["word"] for each in found.json["candidates"]} == {"carts", "crate"}


@pytest.mark.parametrize("start", ["--pattern m.......", "mercredi:goeeeeee"])
def test_sutom_takes_its_letter_and_length_from_what_is_given(cli, make, start):
    found = cli("suggest", "--game", "sutom", "--words", make(SUTOM), "--json", *start.split())
    assert (found.json["guess"][0], len(found.json["guess"]), found.err) == ("m", 8, "")


def test_sutom_asks_for_its_first_row_and_asks_again(cli, make):
    typed = "m....\nM.......\n+o\nundo\nnew\nb6\n"
    out = cli("solve", "--game", "sutom", "--words", make(SUTOM), typed=typed).out
    assert "6 to 10 letters, not 5" in out
    assert out.count("Type the first letter") == 2
    said = re.findall(r"Try (\w+) \((\d)", out)
    assert [(word[0], len(word), left) for word, left in said] == [
        ("M", 8, "2"),
        ("M", 8, "1"),
        ("M", 8, "2"),
        ("B", 6, "1"),
    ]


def test_a_first_letter_outlasts_other_clues(cli):
    out = cli("solve", "--first-letter", "m", typed="+t\n").out
    assert [word[0] for word in re.findall(r"Try (\w+)", out)] == ["M", "M"]


def test_undo_takes_back_one_line_of_clues(cli):
    first, pattern, other, undone = re.findall(
        r"Try .*", cli("solve", typed="_a_er\n+t\nundo\n").out
    )
    assert undone == pattern
    assert len({first, pattern, other}) == 3


def test_bench_plays_every_length_of_sutom_with_its_first_letter(cli, make, tmp_path):
    log = tmp_path / "log"
    result = cli("bench", "--game", "sutom", "--targets", make(SUTOM), "--log", log, "--json").json
    games = [json.loads(line) for line in log.read_text().splitlines()]
    assert (result["games"], result["lost"]) == (9, 0)
    assert {game["guesses"][-1] for game in games} == set(SUTOM.split())
    assert all(word[0] == game["answers"][0][0] for game in games for word in game["guesses"])


@pytest.mark.parametrize("start", ["--seed 1", "--seed 5 --absurdle", "--answer baleine"])
def test_practice_of_sutom_gives_the_first_letter(cli, start):
    game = cli("play", "--game", "sutom", "--auto", "--json", *start.split()).json
    assert {word[0] for word in game["guesses"]} == {game["answers"][0][0]}
    assert 6 <= len(game["answers"][0]) <= 10


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_uses_just_the_options_that_its_help_shows(cli, command):
    shown = cli(command, "--help").out
    needed = {"read": ["x.png"], "define": ["crane"], "journal": ["list"], "words": ["list"]}
    needed["history"] = ["list"]
    for flag, value in ("--game", "termo"), ("--language", "es"), ("--guesses", 7), ("--seed", 3):
        args = parse([command, *needed.get(command, []), flag, str(value)])
        declared = f"  {flag} " in shown
        assert vars(args).get(flag[2:]) == (value if declared else None)
        assert args.unused == ([] if declared else [flag])


def test_an_option_that_a_command_has_no_use_for_is_named(cli):
    status, out, err = cli("define", "crane", "--effort", "deep")
    assert (status, out[:6]) == (0, "CRANE:")
    assert "no use for --effort" in err


def test_the_opener_for_fewer_guesses_is_not_kept_for_the_usual_game(cli, small):
    def risk(*rules):
        return cli("suggest", "--words", small, "--json", *rules).json["loss_chance"]

    assert risk("--guesses", 1) > 0.5 > risk()
