import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from guessagain.app.options import Options
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal import Entry, Journal, Marks
from guessagain.solver import Mode, score
from guessagain.solver.rules.game import Row

DAY = date(2026, 3, 10)


def game(id, words="crane moist", day=DAY, answer=None, daily=False, **more):
    words = words.split()
    rows = tuple(Row(word, (score(word, answer or words[-1]),)) for word in words)
    return replace(Entry(id, day, rows, Options(), daily, followed=False), **more)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def journal(notices):
    return Journal(notices.append)


def ids(journal):
    return [entry.id for entry in journal.entries()]


def test_games_come_back_whole_and_oldest_first(journal):
    two_boards = (Row("tree", ("gggg", "eeee")), Row("ñoño", ("", "gggg")))
    games = [
        game("a", options=Options(mode=Mode.HARD, words="/é.txt"), marks=Marks(90, 40, 3)),
        game("b", "crane " * 6, answer="moist", revealed="moist", daily=True),
        game("c", day=date(2026, 3, 9), rows=two_boards, options=Options(length=4, boards=2)),
    ]
    assert all(map(journal.record, games))
    assert journal.entries() == [games[2], games[0], games[1]]
    assert [each.won for each in games] == [True, False, True]


def test_a_corrected_game_keeps_its_place(journal):
    journal.record(game("a", marks=Marks(90, 40, 3)))
    journal.record(game("b", "sloth"))
    journal.record(game("a", "crate moist"))
    assert journal.entries() == [game("a", "crate moist"), game("b", "sloth")]


@pytest.mark.parametrize(("words", "daily"), [("crane moist", False), ("slate moist", True)])
def test_a_game_entered_twice_counts_once_and_outlives_the_undo_of_its_twin(journal, words, daily):
    journal.record(game("first", daily=daily))
    assert not journal.record(game("again", words, daily=daily))
    journal.delete("again")
    assert ids(journal) == ["first"]


def test_reading_makes_no_file(journal):
    assert journal.entries() == []
    assert not journal.path.exists()


def test_a_damaged_file_is_set_aside_and_the_game_is_recorded(journal, home, notices):
    home.mkdir()
    journal.path.write_bytes(b"not a database" * 20)
    journal.record(game("a"))
    assert ids(journal) == ["a"]
    assert (home / "journal.sqlite.damaged-1").read_bytes() == b"not a database" * 20
    assert "damaged" in notices[0]


def test_a_file_from_a_later_version_is_left_alone(journal):
    journal.record(game("a"))
    with closing(sqlite3.connect(journal.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = journal.path.read_bytes()
    with pytest.raises(FileError, match="later version"):
        journal.record(game("b", "sloth"))
    assert journal.path.read_bytes() == before
