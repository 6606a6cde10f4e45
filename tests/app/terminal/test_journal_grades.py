"""What the journal makes of the player's games, and of those that an earlier release stored."""

import shutil
from collections import Counter

import pytest
from entries import game

from guessagain.app.model.journal import adding
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.journal import Grades, Journal, PoorTurn
from guessagain.solver import IllegalError
from guessagain.solver.coach.mistakes import Mistake

from support import ROOT

RELEASED = ROOT / "tests" / "app" / "storage" / "journals" / "version-1"
TRAPPED = "stare cloud stink moist joist hoist"
WASTEFUL = "blimp blimp catch hatch watch"


@pytest.fixture
def journal():
    return Journal(pytest.fail)


def test_an_earlier_releases_games_are_graded_again(cli, journal, home):
    home.mkdir()
    shutil.copy(RELEASED / "journal.sqlite", journal.path)
    trapped, ours = journal.games()[2], journal.games()[7]
    journal.delete(*(each.id for each in journal.games() if each not in (trapped, ours)))
    listing = cli("journal", "list", "--json").json
    review = cli("review", *TRAPPED.split(), "--json").json
    assert [each["skill"] for each in listing["games"]] == [review["skill"], None]
    assert listing["mistakes"]["trap"] >= 1


def test_skill_is_the_reviews_and_mistakes_are_the_players_own(cli, journal, small):
    review = cli("review", *WASTEFUL.split(), "--words", small, "--json").json
    own = [row for row in review["rows"] if row["word"] == "blimp"]
    ours = frozenset({"catch", "hatch", "watch"})
    journal.record(game("a", WASTEFUL, options=Options(words=str(small)), suggested=ours))
    before = cli("journal", "list", "--json").json
    assert before["skill"] == review["skill"]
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
    assert [entry.turns() for entry in journal.games()] == [turns]
