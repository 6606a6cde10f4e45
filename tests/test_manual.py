"""The manual says what the program does, and stays short."""

import json
import re
import shlex

import pytest
from made_up_language import template

from guessagain import resources
from guessagain.solver.rules import named_games
from guessagain.solver.rules.language import find_language, language_codes

from support import ROOT

COMMANDS_PAGE = (ROOT / "docs" / "reference" / "commands.md").read_text("utf-8")
GAMES_PAGE = (ROOT / "docs" / "reference" / "games.md").read_text("utf-8")
README = (ROOT / "README.md").read_text("utf-8")
GUIDE = " ".join(page.read_text("utf-8") for page in sorted((ROOT / "docs" / "guide").glob("*.md")))
EXAMPLES = dict(re.findall(r"^\$ guessagain (.+)\n((?:[^$`\n].*\n)*)", COMMANDS_PAGE, re.MULTILINE))


def keys_of(value):
    if isinstance(value, dict):
        return {key for key in value if not key.isdigit()} | keys_of(list(value.values()))
    return set().union(*map(keys_of, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("line", EXAMPLES)
def test_an_example_prints_what_the_page_shows(cli, line):
    status, out, err = cli(*shlex.split(line))
    assert (status, err) == (0, "")
    assert out
    assert out.startswith(EXAMPLES[line])


@pytest.mark.parametrize("line", EXAMPLES)
def test_an_examples_json_keys_are_on_the_page(cli, line):
    documented = set(re.findall(r'[`"](\w+)[`"]', COMMANDS_PAGE.partition("## JSON")[2]))
    assert keys_of(cli(*shlex.split(line), "--json").json) - documented == set()


def test_the_page_has_just_the_commands_and_options_of_the_help(cli):
    overview = cli("--help").out
    commands = re.findall(r"^  ([a-z]+)  ", overview, re.MULTILINE)
    assert len(commands) > 10
    assert [name for name in commands if f"\n| `{name}" not in COMMANDS_PAGE] == []
    helps = overview + "".join(cli(name, "--help").out for name in commands)
    option = re.compile(r"--[a-z][-a-z]*")
    declared = {option.search(line)[0] for line in re.findall(r"^  -.*", helps, re.MULTILINE)}
    assert set(option.findall(COMMANDS_PAGE)) == declared


def test_every_game_is_on_its_page():
    assert [game for game in named_games.named_games() if f"`{game.name}`" not in GAMES_PAGE] == []


def test_one_record_adds_a_game(cli, monkeypatch, request):
    record = json.loads("{" + re.search(r"```json\n(.*?)```", GAMES_PAGE, re.DOTALL)[1] + "}")
    records, read = json.loads(resources.text("games.json")) | record, resources.text
    monkeypatch.setattr(
        resources, "text", lambda *at: json.dumps(records) if at == ("games.json",) else read(*at)
    )
    named_games._by_name.cache_clear()
    request.addfinalizer(named_games._by_name.cache_clear)
    assert cli("games", "--game", "umlautle").out.split()[:2] == ["umlautle", "Umlautle"]
    game = cli("play", "--game", "umlautle", "--answer", "könige", typed="könige\n").out
    assert "6 letters in 7 tries" in game
    assert "You won in 1 guess" in game


@pytest.mark.parametrize(
    "line", re.findall(r"^python3 run.py (?!test)([a-z].*)", README, re.MULTILINE)
)
def test_the_readmes_commands_run(cli, line):
    status, out, err = cli(*shlex.split(line, comments=True))
    assert (status, bool(out), err) == (0, True, "")


def test_the_guide_names_only_what_the_window_shows():
    shown = [str(message.id) for message in template()]
    shown += [game.title for game in named_games.named_games()]
    shown += [find_language(code).own_name for code in language_codes()]
    labels = {re.split("[,…]", text.replace("&", "").lower())[0] for text in shown}
    named = {" ".join(text.lower().strip("…").split()) for text in GUIDE.split("**")[1::2]}
    assert len(named) > 20
    assert named - labels == set()


def test_the_manual_is_a_short_read():
    pages = [page.read_text("utf-8") for page in (ROOT / "docs").rglob("*.md")]
    assert len(GUIDE.split()) <= 3_500
    assert len(" ".join([README, *pages]).split()) <= 18_000
