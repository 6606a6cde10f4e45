import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMainWindow

from guessagain.app.main import main


@pytest.mark.parametrize("answer", ["cigar", "watch", "guano"])
def test_a_game_is_won_by_clicks(start, answer):
    ui = start()
    assert "+ 11,684 rare" in ui.status
    played = ui.win(answer)
    assert f"You won in {len(played)} guesses!" in ui.status
    assert len(played) <= 6
    assert not ui.find("nope").isEnabled()
    ui.press("Return")
    assert (ui.word(1), ui.colours(1), ui.word(2)) == (played[0], "eeeee", "")


def test_clicks_cycle_a_tile_both_ways(ui):
    tile, names = ui.tile(1, 1), []
    for button in [Qt.MouseButton.LeftButton] * 3 + [Qt.MouseButton.RightButton] * 2:
        ui.click(tile, button)
        names.append(tile.accessibleName())
    letter = ui.word(1)[0].upper()
    assert names == [f"{letter}, {c}" for c in ("orange", "green", "grey", "green", "orange")]


def test_a_noped_word_is_gone_for_good(start, home):
    ui = start()
    word = ui.word(1)
    ui.paint(1, "goeee")
    ui.click("nope")
    assert ui.word(1) not in (word, "")
    assert (ui.colours(1), ui.word(2)) == ("eeeee", "")
    assert f"Removed {word.upper()} from words.txt" in ui.status
    assert str(home / "words.txt") in ui.find("nope").toolTip()
    assert word not in (home / "words.txt").read_text().split()
    ui = start()
    assert ui.word(1) != word
    assert "3,170 likely words" in ui.status
    assert not ui.find("undo").isEnabled()
    ui.menu("Removed words")
    assert ui.find("records").item(0).text() == word.upper()
    ui.click("restore")
    assert word in (home / "words.txt").read_text().split()


def test_undo_takes_back_a_row_or_a_nope(ui, small):
    original = small.read_bytes()
    first = ui.play_row(1, "watch")
    colours, second = ui.colours(1), ui.word(2)
    ui.click("nope")
    ui.click("undo")
    assert (ui.word(2), small.read_bytes()) == (second, original)
    assert f"Put {second.upper()} back" in ui.status
    ui.click("undo")
    assert (ui.word(1), ui.colours(1), ui.word(2)) == (first, colours, "")


def test_undo_brings_a_game_back_after_new_game(ui):
    ui.enter("blimp:eeeee", "crane:oeoee")
    ui.click("new-game")
    assert ui.word(2) == ""
    ui.click("undo")
    assert [(ui.word(n), ui.colours(n)) for n in (1, 2)] == [("blimp", "eeeee"), ("crane", "oeoee")]


def test_advice_follows_an_earlier_tile_but_a_touched_row_keeps_its_word(ui):
    ui.enter("foist:egggg")
    assert ui.word(2) == "moist"
    ui.paint(1, "egego")
    assert ui.word(2) != "moist"
    ui.paint(1, "egggg")
    ui.click(ui.tile(2, 1))
    ui.paint(1, "egege")
    assert (ui.word(1), ui.word(2), ui.colours(2)) == ("foist", "moist", "oeeee")


def test_a_listed_word_can_be_played_instead(ui):
    word = ui.pick("likely-words", 3)
    assert ui.word(1) == word
    assert ui.play_row(1, "watch") == word


def test_a_lost_game_goes_on(ui):
    ui.enter(*["blimp:eeeee"] * 6)
    assert "The game is lost" in ui.status
    ui.win("watch", row=7)
    assert "past the limit" in ui.status


def test_main_runs_in_an_existing_application(qapp):
    seen = []

    def look():
        for window in qapp.topLevelWidgets():
            if isinstance(window, QMainWindow) and window.isVisible():
                seen.append(window.findChild(QLabel, "status").text().splitlines()[0])
                QTest.keyClick(window, Qt.Key.Key_1)
                window.close()

    QTimer.singleShot(0, look)
    assert main([]) == 0
    assert seen == ["3,171 likely words"]


def test_hard_mode_warns_and_shows_the_risk(start):
    ui = start("--hard")
    ui.enter("catch:egggg")
    assert "Chance of losing" in ui.status
    ui.type("blimp")
    assert "BLIMP breaks hard mode: letter 2 must be A" in ui.status


def test_a_daily_win_is_recorded_and_removable(start, cli):
    ui = start()
    ui.find("game").setCurrentIndex(1)
    ui = start()
    assert "Past answers known to 2026-08-22" in ui.find("freshness").toolTip()
    ui.enter("zonal:ggggg")
    assert "Recorded ZONAL" in ui.status
    assert "zonal" in cli("history", "list").out
    ui.click("offer-2")
    assert "zonal" not in cli("history", "list").out
