import json
import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest

from guessagain.app.model.file_queue import ImmediateQueue
from guessagain.app.model.moves import (
    ConfirmDoubts,
    CycleTile,
    NewGame,
    PaintRow,
    SetRows,
    Submit,
)
from guessagain.app.model.saved_games import resumed
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.model.state import Draft, PlayState
from guessagain.app.options import Options
from guessagain.app.storage.autosave import Autosave
from guessagain.app.storage.history import HistoryFile
from guessagain.app.storage.journal import Journal
from guessagain.solver import Advice, Mode
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import ANY, WORDLE

from support import ROOT

TODAY = date.today()
YESTERDAY = TODAY - timedelta(1)


def answers():
    return {
        day: word for word, day in HistoryFile(pytest.fail).entries() if day and day >= YESTERDAY
    }


def journal():
    return [list(map(str, entry.rows)) for entry in Journal(pytest.fail).games()]


@pytest.fixture
def daily(begin):
    return begin(game=WORDLE)


def test_yesterdays_game_is_recorded_for_yesterday_and_todays_as_well(daily):
    daily.play(NewGame(PlayState((Row("blimp", ("eeeee",)),), day=YESTERDAY)))
    daily.enter("watch:ggggg")
    daily.play(NewGame())
    daily.enter("moist:ggggg")
    assert answers() == {YESTERDAY: "watch", TODAY: "moist"}


def test_a_board_left_empty_overnight_is_todays_puzzle(begin):
    session = begin(game=WORDLE, state=PlayState(day=YESTERDAY))
    session.enter("moist:ggggg")
    assert answers() == {TODAY: "moist"}


def test_a_win_by_correcting_a_row_is_recorded_and_one_edited_away_is_not_kept(daily):
    daily.enter("moist:ggggo")
    daily.play(CycleTile(0, 0, 4))
    assert (answers(), journal()) == ({TODAY: "moist"}, [["moist:ggggg"]])
    daily.play(PaintRow(0, 0, "egggg"))
    assert (answers(), journal()) == ({}, [])


def test_a_win_stays_through_a_new_game_and_a_change_of_options(daily):
    daily.enter("moist:ggggg")
    daily.open(replace(daily.options, game=ANY), daily.switch)
    daily.play(NewGame())
    daily.undo()
    assert (answers(), journal()) == ({TODAY: "moist"}, [["moist:ggggg"]])


def test_a_record_can_be_removed_after_the_next_game_has_begun(daily):
    daily.enter("moist:ggggg")
    daily.play(NewGame())
    daily.forget_win()
    assert (answers(), journal()) == ({}, [["moist:ggggg"]])


def test_a_doubtful_picture_is_recorded_only_once_it_is_confirmed(daily):
    daily.play(SetRows((Row("moist", ("ggggg",)),), frozenset({(0, 0, 2)})))
    assert (answers(), journal()) == ({}, [])
    daily.play(ConfirmDoubts())
    assert (answers(), journal()) == ({TODAY: "moist"}, [["moist:ggggg"]])


def test_the_journal_knows_a_game_that_followed_our_suggestions(begin):
    session = begin()
    session.suggest(Advice("moist", 1, 0))
    session.play(PaintRow(0, 0, "ggggg"))
    session.play(Submit())
    session.play(NewGame())
    session.suggest(Advice("moist", 1, 0))
    session.enter("crane:ggggg")
    assert [entry.followed for entry in Journal(pytest.fail).games()] == [True, False]


@pytest.fixture
def window(begin):
    """A session as a window has it: with a place of its own, resuming the latest game if asked."""
    places = []

    def window(*, resume=False):
        places.append(place := Autosave(pytest.fail))
        session = begin(autosave=place, state=resumed(place.games()[0]) if resume else None)
        session.close = place.close
        return session

    yield window
    for place in places:
        place.close()


def saved():
    return [game.rows for game in Autosave(pytest.fail).games()]


@pytest.mark.parametrize("resume", [False, True])
def test_two_windows_never_erase_each_others_game(window, resume):
    window().enter("blimp:eeeee")
    second = window(resume=resume)
    second.enter("crane:oeoee")
    assert len(saved()) == 2
    second.play(NewGame())
    assert saved() == [("blimp:eeeee",)]


def test_a_closed_windows_game_is_taken_over_and_gone_once_it_is_won(window):
    first = window()
    first.enter("blimp:eeeee")
    first.close()
    window(resume=True).enter("watch:ggggg")
    assert saved() == []


def test_an_old_game_is_offered_until_another_is_saved(window, home):
    home.mkdir(exist_ok=True)
    old = {"version": 1, "day": "2026-01-01", "rows": ["crane:eeoee"]}
    (home / "game.json").write_text(json.dumps(old))
    session = window()
    assert saved() == [("crane:eeoee",)]
    session.enter("blimp:eeeee")
    assert saved() == [("blimp:eeeee",)]


def run(**flags):
    return SettingsStore(flags, ImmediateQueue(), pytest.fail)


def test_a_choice_is_saved_and_the_flags_beside_it_are_not():
    store = run(words="/once.txt", strategy="random")
    store.choose({"mode": Mode.HARD}, Options())
    assert (store.options.words, store.options.mode) == ("/once.txt", Mode.HARD)
    assert run().options == Options(mode=Mode.HARD)


def test_an_opener_is_kept_for_its_own_length():
    run().choose({"opener": "adieu"}, Options())
    run(length=6).choose({"opener": "planet"}, Options(length=6))
    assert [run(length=n).options.opener for n in (5, 6, 7)] == ["adieu", "planet", None]
    assert run().options.length == 5


def test_two_windows_never_undo_each_others_choices():
    first, second = run(), run()
    first.choose({"words": "/mine.txt"}, Options())
    second.choose({"mode": Mode.HARD}, Options())
    first.set(keyboard=True)
    later = run()
    assert (later.options.words, later.options.mode) == ("/mine.txt", Mode.HARD)
    assert later.settings.keyboard


@pytest.mark.parametrize("version", [1, 2])
def test_stored_settings_and_games_come_back_whole(home, version):
    shutil.copytree(ROOT / "tests" / "app" / "storage" / f"version-{version}", home)
    (game,), options = Autosave(pytest.fail).games(), run().options
    state = resumed(game)
    assert (options, game.options) == (Options(mode=Mode.HARD, opener="crane"),) * 2
    assert (state.day, state.rows) == (date(2026, 12, 25), (Row("crane", ("eeoeo",)),))
    assert state.draft == Draft.of(Row("sepal", ("eoeoe",)))
