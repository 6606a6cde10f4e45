import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest
from entries import DAY, LOSS, game

from guessagain.app.options import Options
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal import Grades, Journal
from guessagain.app.storage.journal.figures import CHART_POINTS, Kind
from guessagain.solver import Mode
from guessagain.solver.rules.game import Row

from support import ROOT


@pytest.fixture
def notices():
    return []


@pytest.fixture
def journal(notices):
    return Journal(notices.append)


def ids(journal):
    return [entry.id for entry in journal.games()]


def test_games_come_back_whole_and_oldest_first(journal):
    two_boards = (Row("tree", ("gggg", "eeee")), Row("ñoño", ("", "gggg")))
    games = [
        game("a", options=Options(mode=Mode.HARD, words="/é.txt"), grades=Grades(90, 40, 3)),
        game("b", "crane " * 6, answer="moist", revealed="moist", daily=True),
        game("c", day=date(2026, 3, 9), rows=two_boards, options=Options(length=4, boards=2)),
    ]
    assert all(map(journal.record, games))
    assert journal.games() == [games[2], games[0], games[1]]
    assert [each.won for each in games] == [True, False, True]


def test_a_sequence_board_shows_its_hidden_rows_only_if_it_was_solved():
    texts = "crane:ggggg,?,?", "sloth:,oeooe,?", "moist:,ggggg,eeeee"
    entry = game("a", rows=tuple(Row.parse(text, 5) for text in texts))
    assert entry.turns(1) == [("crane", "eeeee"), ("sloth", "oeooe"), ("moist", "ggggg")]
    assert entry.turns(2) == [("moist", "eeeee")]


def test_a_corrected_game_keeps_its_place(journal):
    journal.record(game("a", grades=Grades(90, 40, 3)))
    journal.record(game("b", "sloth"))
    journal.record(game("a", "crate moist"))
    assert journal.games() == [game("a", "crate moist"), game("b", "sloth")]


@pytest.mark.parametrize(("words", "daily"), [("crane moist", False), ("slate moist", True)])
def test_a_game_entered_twice_counts_once_and_outlives_the_undo_of_its_twin(journal, words, daily):
    journal.record(game("first", daily=daily))
    assert not journal.record(game("again", words, daily=daily))
    journal.delete("again")
    assert ids(journal) == ["first"]


def test_reading_makes_no_file(journal):
    assert journal.games() == []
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
        database.execute("PRAGMA user_version = 4")
    before = journal.path.read_bytes()
    with pytest.raises(FileError, match="later version"):
        journal.record(game("b", "sloth"))
    assert journal.path.read_bytes() == before


def test_grades_are_not_given_to_a_game_corrected_meanwhile(journal):
    journal.record(game("a"))
    journal.record(game("b", "sloth"))
    read = journal.ungraded()
    journal.record(game("a", "crate moist"))
    for entry in read:
        journal.set_grades(entry, Grades(80, 50, 3))
    assert journal.ungraded() == [game("a", "crate moist")]


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        ("L", 0, 0),
        ("WWW", 3, 3),
        ("WWW-", 3, 3),
        ("WWW--", 0, 3),
        ("WWWL", 0, 3),
        ("WWWLW", 1, 3),
        ("WW-W", 1, 2),
        ("WWaW", 1, 2),
    ],
)
def test_streaks(journal, days, current, best):
    """A letter a day, ending today: won, lost, unplayed, or a game that isn't the daily one."""
    for ago, result in enumerate(reversed(days)):
        words = LOSS if result == "L" else "moist"
        if result != "-":
            journal.record(game(str(ago), words, DAY - timedelta(ago), "moist", result != "a"))
    assert journal.streaks(Kind(), DAY) == (current, best)


def test_a_days_first_daily_game_decides_it(journal):
    journal.record(game("won", day=DAY - timedelta(1), daily=True))
    journal.record(game("won too", "sloth", DAY - timedelta(1), daily=True))
    journal.record(game("lost", LOSS, answer="moist", daily=True))
    journal.record(game("replayed", "moist", daily=True))
    assert journal.streaks(Kind(), DAY - timedelta(1)).current == 1
    assert journal.streaks(Kind(), DAY).current == 0


def test_the_means_are_over_the_same_answers(journal):
    journal.merge(
        [
            game("two", grades=Grades(90, 80, 3), suggested=frozenset({"crane", "moist"})),
            game("late", f"{LOSS} patch match", grades=Grades(60, 10, 4)),
            game("told", LOSS, answer="match", revealed="match", grades=Grades(50, 20, 5)),
            game("untold", LOSS, answer="moist", grades=Grades(40, 30)),
            game("ungraded", "sloth"),
            game("short", "tree", options=Options(length=4)),
        ]
    )
    summary = journal.summary(Kind())
    assert (summary.games, summary.followed, summary.spread) == (5, 1, {1: 1, 2: 1})
    assert summary.comparison == (3, (2 + 8 + 7) / 3, 4)
    assert (summary.skill, summary.guesses) == (60, (2 + 8 + 7 + 7 + 1) / 5)
    assert journal.kinds() == [Kind(length=4), Kind(length=5)]


def test_the_chart_has_the_latest_games_or_months(journal):
    days = [date(2026, 1, 1) + timedelta(n) for n in range(70)]
    journal.merge(game(str(n), day=day, grades=Grades(n, 50, 3)) for n, day in enumerate(days))
    assert [point.skill for point in journal.skills(Kind())] == [*range(70)][-CHART_POINTS:]
    months = [(point.day.month, point.skill) for point in journal.skills(Kind(), monthly=True)]
    assert months == [(1, 15), (2, 44.5), (3, 64)]


def start(script, *arguments):
    prelude = (
        f"import sys; sys.path.insert(0, {str(ROOT / 'tests')!r})\n"
        "from datetime import timedelta\n"
        "from entries import DAY, game\n"
        "from guessagain.app.storage.journal import Journal\n"
    )
    command = [sys.executable, "-P", "-c", prelude + script, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_two_processes_recording_at_once_lose_nothing(journal):
    script = """
print("ready", flush=True)
input()
for n in range(40):
    Journal(sys.exit).record(game(f"{sys.argv[1]} {n}", sys.argv[1], DAY - timedelta(n)))
"""
    with start(script, "crane") as one, start(script, "moist") as other:
        assert one.stdout.readline() == other.stdout.readline() == "ready\n"
        for process in one, other:
            print(file=process.stdin, flush=True)
    assert (one.returncode, other.returncode) == (0, 0)
    assert set(ids(journal)) == {f"{word} {n}" for word in ("crane", "moist") for n in range(40)}


def test_a_kill_in_mid_write_leaves_the_journal_as_it_was(journal):
    script = """
def games():
    yield from (game(str(n), day=DAY - timedelta(n + 1)) for n in range(6000))
    print("writing", flush=True)
    input()
Journal(sys.exit).merge(games())
"""
    kept = [game(str(n), "sloth", DAY - timedelta(n + 1)) for n in reversed(range(100))]
    journal.merge(kept)
    size = journal.path.stat().st_size
    with start(script) as process:
        assert process.stdout.readline() == "writing\n"
        process.kill()
    assert journal.path.stat().st_size > size, "the write had not reached the file"
    journal.record(game("next", "sloth"))
    assert journal.games() == [*kept, game("next", "sloth")]
