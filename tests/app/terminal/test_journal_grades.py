"""What the journal makes of the player's games, and of those that an earlier release stored."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from entries import game

from guessagain.app.model.journal import adding
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.journal import Grades, Journal, PoorTurn
from guessagain.solver import IllegalError, Mode
from guessagain.solver.coach.mistakes import Mistake

from support import ROOT

RELEASED = ROOT / "tests" / "app" / "storage" / "journal-version-1"
"""A journal and its export, as the release with version 1 wrote them."""
TRAPPED = "stare cloud stink moist joist hoist"
WASTEFUL = "blimp blimp catch hatch watch"


@pytest.fixture
def journal():
    return Journal(pytest.fail)


@pytest.fixture
def released(journal, home):
    home.mkdir()
    shutil.copy(RELEASED / "journal.sqlite", journal.path)
    return journal


def check_whole(games):
    assert [each.day.day for each in games] == [1, 2, 3, 4, 5]
    assert [each.answer for each in games] == ["hoist", "moist", "match", None, "moist"]
    assert games[0].rows == game("", TRAPPED).rows
    assert (games[1].daily, games[1].options.mode) == (True, Mode.HARD)
    assert [each.suggested for each in games] == [set()] * 4 + [{"slate", "moist"}]
    assert [each.grades.luck for each in games] == [45, 53, 42, None, 82]
    assert not any(each.graded or each.grades.skill for each in games)


def test_a_released_journal_opens_whole_and_is_graded_again(cli, released, tmp_path):
    check_whole(released.entries())
    with closing(sqlite3.connect(released.path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (3,)
    listing = cli("journal", "list", "--json").json
    assert listing["games"][0]["skill"] == cli("review", *TRAPPED.split(), "--json").json["skill"]
    assert listing["games"][4]["skill"] is None
    assert listing["mistakes"]["trap"] >= 1
    assert listing["best_streak"] == 1
    assert "Saved 5 games" in cli("journal", "export", tmp_path / "new.csv").out


def test_a_released_export_imports_whole(cli, journal):
    assert cli("journal", "import", RELEASED / "journal.csv").out == "Added 5 games.\n"
    check_whole(journal.entries())


def test_a_released_journal_that_is_read_only_is_read_and_left_as_it_is(released):
    released.path.chmod(0o444)
    check_whole(released.entries())
    assert released.path.read_bytes() == (RELEASED / "journal.sqlite").read_bytes()


def test_damage_to_a_released_journal_costs_no_more_than_to_a_new_one(cli, released):
    whole = released.path.read_bytes()
    released.path.write_bytes(whole.replace(b"slate:oeeoe", b"sl\xfftexoeeoe"))
    assert (len(released.entries()), len(released.games())) == (4, 5)
    released.path.write_bytes(whole.replace(b"answer TEXT", b"\xffnswer TEXT"))
    assert "set aside" in cli("journal", "list").err


def test_skill_and_mistakes_count_only_the_players_own_words(cli, journal, small):
    rows = cli("review", *WASTEFUL.split(), "--words", small, "--json").json["rows"]
    own = [row for row in rows if row["word"] == "blimp"]
    ours = frozenset({"catch", "hatch", "watch"})
    journal.record(game("a", WASTEFUL, options=Options(words=str(small)), suggested=ours))
    before = cli("journal", "list", "--json").json
    assert before["skill"] == round(sum(row["skill"] for row in own) / 2)
    assert before["mistakes"] == Counter(name for row in own for name in row["mistakes"])
    assert before["mistakes"]["repeated-word"] == 1
    journal.record(game("b", "catch watch", options=Options(words=str(small)), suggested=ours))
    after = cli("journal", "list", "--json").json
    assert (after["skill"], after["mistakes"]) == (before["skill"], before["mistakes"])
    assert "train --mistake repeated-word" in cli("journal", "list").out


def test_the_worst_turns_come_first(journal):
    trap, weak = (Mistake.TRAP,), (Mistake.WEAK_SPLIT,)
    first = game(
        "a", TRAPPED, grades=Grades(poor_turns=(PoorTurn(1, 70, weak), PoorTurn(4, 9, trap)))
    )
    second = game("b", grades=Grades(poor_turns=(PoorTurn(0, 40, weak),)))
    journal.merge([first, second, game("c", "sloth")])
    assert journal.worst_turns() == [(first, 4), (second, 0), (first, 1)]
    assert journal.worst_turns(Mistake.WEAK_SPLIT, 1) == [(second, 0)]


def test_a_game_is_graded_under_its_first_letter(cli, small):
    rules = "--first-letter", "m", "--words", small, "--json"
    assert "begins with M" in cli("journal", "add", "crane", "moist", *rules).err
    cli("journal", "add", "match", "moist", *rules)
    (listed,) = cli("journal", "list", "--json").json["games"]
    review = cli("review", "match", "moist", *rules).json
    assert (listed["skill"], listed["luck"]) == (review["skill"], review["luck"])
    assert "first letter M" in cli("journal", "list").out


def test_a_game_typed_into_the_review_is_kept_once(journal, small):
    setup = GameSetup(Options(words=str(small), boards=2), pytest.fail)
    turns = game("").turns()
    with pytest.raises(IllegalError, match="not finished"):
        adding.keep(journal, setup, turns[:1])
    assert "Kept" in adding.keep(journal, setup, turns)
    assert "already" in adding.keep(journal, setup, turns)
    assert [entry.turns() for entry in journal.entries()] == [turns]
