import json
import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from guessagain.app.storage.journal import Journal
from guessagain.app.window.application import guarded

from driver import Driver, wait_until
from support import posix_only


def test_a_slip_is_marked_and_mended_in_one_click(start):
    ui = start()
    ui.enter("crane:eeeee", "cloth:geeee")
    assert "No word fits" in ui.status
    assert "the C is in the right place in only one" in ui.status
    assert ui.offers[:2] == ["Row 2: was the C grey?", "Row 1: was the C green?"]
    assert [ui.tile(2, n).face.suspect for n in (1, 2)] == [True, False]
    ui.click("offer-2")
    assert (ui.colours(1), ui.offers) == ("geeee", [])
    assert ui.word(3)


def test_no_nagging_while_the_player_clicks(start):
    ui = start()
    ui.enter("crane:eeeee", "cloth:eeeee")
    ui.window.controller._pause.setInterval(10**6)
    ui.paint(2, "geeee")
    assert (ui.status, ui.offers) == ("No word fits", [])
    ui.window.controller._pause.start(1)
    wait_until(lambda: ui.offers)


def test_a_doubt_is_raised_without_blocking(start):
    ui = start()
    ui.enter("slate:oeege", "dogma:egeoe")
    assert "Only unusual words fit" in ui.status
    assert ui.offers == [f"Row 1: was the {tile}?" for tile in ("S grey", "T grey", "T orange")]
    assert ui.find("offer-3").visibleRegion().boundingRect() == ui.find("offer-3").rect()
    assert ui.word(3)


def test_an_answer_noped_by_mistake_is_offered(ui, small):
    ui.enter("foist:egggg")
    ui.click("nope")
    assert ui.offers[0].startswith("Add MOIST")
    ui.press("Ctrl+F")
    assert ui.word(2) == "moist"
    assert "moist" in small.read_text()


def test_an_unlisted_word_is_accepted_and_can_be_added(ui, small):
    ui.enter("foist:egggg")
    ui.click("offer-1")
    assert "foist" in small.read_text()


def test_the_last_word_can_be_noped(start, make):
    ui = start("--words", make("crane\n"))
    ui.click("nope")
    assert "No word fits" in ui.status
    ui.click("undo")
    assert ui.word(1) == "crane"


def test_a_failed_save_is_told_and_the_word_stays_out(ui, small, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    word = ui.word(1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        ui.click("nope")
    assert "no space left" in ui.status
    assert word in small.read_text()
    ui.click("new-game")
    assert ui.word(1) != word


@posix_only
def test_a_read_only_list_gets_a_working_copy(ui, start, small, home):
    small.chmod(0o444)
    word = ui.word(1)
    ui.click("nope")
    ui.click("offer-1")
    assert word not in (home / "small-copy.txt").read_text()
    assert "small-copy.txt" in start().find("nope").toolTip()


def test_an_outside_edit_is_picked_up_but_the_suggestion_stays(ui, small):
    word = ui.word(1)
    small.write_text("zonal\nzesty\n")
    wait_until(lambda: "2 words left" in ui.status)
    ui.settle()
    assert ui.word(1) == word
    small.unlink()
    wait_until(lambda: "does not exist" in ui.status)
    assert ui.offers == ["Open another list…"]


def test_a_missing_list_is_said_in_plain_text_with_a_way_on(start, tmp_path):
    ui = start("--words", tmp_path / "<b>gone")
    assert "<b>gone" in ui.status
    assert ui.find("status").textFormat() == Qt.TextFormat.PlainText
    assert ui.offers == ["Open another list…"]
    assert ui.word(1)


def test_a_list_of_another_length_leads_to_the_new_game_dialog(start, make):
    ui = start("--words", make("planet\n"))
    ui.click("offer-2")
    assert ui.screen().windowTitle() == "Other rules"


def test_a_ruined_default_list_can_be_renewed(start, home):
    home.mkdir()
    (home / "words.txt").write_bytes(b"\0\1\2" * 99)
    ui = start()
    assert ui.word(1)
    ui.click(f"offer-{ui.offers.index('Start a fresh list') + 1}")
    assert len((home / "words.txt").read_text().split()) == 14_855
    assert (home / "words.txt.damaged-1").exists()


def test_a_dropped_file_is_opened(ui, make):
    data, path = QMimeData(), make("zonal,zesty,12345")
    data.setUrls([QUrl.fromLocalFile(path)])
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *plain))
    ui.settle()
    assert "Loaded 2 words" in ui.status
    assert ui.word(1) in ("zonal", "zesty")


def test_the_game_survives_a_kill(start):
    ui = start()
    ui.find("mode").setCurrentIndex(1)
    ui.enter("tarse:egeeo")
    ui.type("panel1")
    survivor = Driver()  # the first window never closed, so it saved nothing on the way out
    rows = [(survivor.word(row), survivor.colours(row)) for row in (1, 2)]
    survivor.type("moist")
    status = survivor.status
    survivor.close()
    assert rows == [("tarse", "egeeo"), ("panel", "oeeee")]
    assert "breaks hard mode" in status


@pytest.mark.parametrize("difference", ["another day", "other options"])
def test_any_other_game_is_only_offered(start, home, difference):
    start("--hard").enter("tarse:egeeo")
    if difference == "another day":
        saved = json.loads((home / "game.json").read_text())
        saved["games"][0]["day"] = "2026-01-01"
        (home / "game.json").write_text(json.dumps(saved))
    ui = start(*["--hard"] * (difference == "another day"))
    assert (ui.word(2), ui.offers) == ("", ["Resume TARSE"])
    ui.click("offer-1")
    assert (ui.word(1), ui.colours(1), ui.find("mode").currentText()) == (
        "tarse",
        "egeeo",
        "Hard mode",
    )


@pytest.mark.parametrize("name", ["settings.json", "game.json", "history.json"])
def test_a_damaged_file_does_not_stop_the_start(start, home, name):
    home.mkdir()
    (home / name).write_text("{oops")
    ui = start("--game", "daily")
    assert f"set aside as {name}.damaged-1" in ui.status
    assert ui.word(1)


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_game(ui, home, monkeypatch):
    ui.enter("blimp:eeeee")
    monkeypatch.setattr("guessagain.app.model.moves.cycle", lambda *_: 1 / 0)
    with guarded(ui.window):
        ui.click(ui.tile(1, 1))
    assert "ZeroDivisionError" in ui.window.findChild(QMessageBox).text()
    assert "Traceback" in (home / "errors.log").read_text()
    assert ui.word(1) == "blimp"


@pytest.mark.parametrize("how", ["got it", "typed colours"])
def test_a_win_that_the_rows_rule_out_is_asked_about(start, how):
    ui = start()
    ui.enter("slate:eeeeo", "diner:ogegg")
    ui.type("which")
    if how == "got it":
        ui.click("got-it")
    else:
        ui.enter("ggggg")
    assert (ui.offers, Journal(pytest.fail).games()) == (["WHICH won: correct the rest"], [])
    ui.click("offer-1")
    rows = [list(map(str, game.rows)) for game in Journal(pytest.fail).games()]
    assert rows == [["slate:eeeee", "diner:eoeee", "which:ggggg"]]


def test_a_win_that_the_clues_rule_out_is_asked_about_or_not_kept(ui):
    ui.type("_atch")
    ui.press("Return")
    ui.type("moist")
    ui.click("got-it")
    assert ui.offers == ["MOIST won: correct the rest"]
    ui.press("Ctrl+Return")
    assert ("no win was kept" in ui.status, Journal(pytest.fail).games()) == (True, [])


def test_the_window_offers_the_repairs_that_the_terminal_does(start, cli):
    ui = start()
    ui.enter("slate:oeege", "dogma:egeoe")
    printed = cli("suggest", "slate:oeege", "dogma:egeoe").out
    assert [offer in printed for offer in ui.offers] == [True] * 3
    for number in 1, 2, 3:
        button = ui.find(f"offer-{number}")
        assert button.visibleRegion().boundingRect() == button.rect()
