from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from guessagain.app.window.widgets.keyboard import Keyboard

from driver import wait_until


def practise(ui, answer="", kind=2):
    dialog = ui.menu("New game with")
    ui.find("new-game-kind").setCurrentIndex(kind)
    ui.find("new-secret-word").setText(answer)
    dialog.accept()
    ui.settle()
    return ui.screen()


def test_why_this_word(start):
    ui = start()
    ui.find("tabs").setCurrentIndex(1)
    ui.enter("catch:egggg")
    suggestion = ui.word(2)
    assert "Expect about 2." in ui.find("why").text()
    assert ui.find("alternatives").count() > 1
    ui.type("watch")
    assert "could be the answer: its chance is 1" in ui.find("purpose").text()
    assert f"with {suggestion.upper()}" in ui.find("why").text()
    assert ui.pick("alternatives", 0) == suggestion == ui.word(2)


def test_hints_give_away_one_thing_at_a_time(ui):
    ui.menu("Hints only")
    ui.enter("foist:egggg")
    assert (ui.word(2), ui.find("likely-words").isVisible()) == ("", False)
    assert "left" in ui.status
    ui.click("hint")
    assert "The answer" in ui.status
    assert "with M" not in ui.status
    ui.click("hint")
    ui.click("hint")
    assert "with M" in ui.status
    assert ui.word(2) == ""
    ui.click("hint")
    assert ui.word(2) == "moist"


def test_slurs_are_not_listed_but_can_be_typed(start):
    ui = start()
    ui.enter("pitch:egggg")
    assert "bitch" not in [entry.word for entry in ui.find("likely-words").entries]
    ui.enter("bitch:egggg")
    assert ui.word(2) == "bitch"


def test_a_practice_game_with_hints_statistics_and_a_grid(ui, qapp):
    practise(ui, "LUPUS")
    status = ui.find("practice-status")
    ui.enter("qqqqq")
    assert "QQQQQ is not in the word list" in status.text()
    for _ in range(5):
        ui.press("Backspace")
    ui.enter("sloth")
    assert ui.find("practice-tile-1-1").accessibleName() == "S, orange"
    for _ in range(4):
        ui.click("practice-hint")
    wait_until(lambda: "Try LUPUS" in status.text())
    ui.enter("LUPUS")
    assert "You won in 2" in status.text()
    assert ui.find("practice-statistics").text() == "1 played, 100% won\nStreak 1, best 1"
    ui.click("practice-share")
    assert qapp.clipboard().text() == "Guess Again 2/6\n\n🟨🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
    ui.click("practice-review")
    review = ui.screen()
    wait_until(lambda: len(review.grades) == 2)


def test_practice_enforces_hard_mode_and_takes_clicks_on_its_keyboard(start, small):
    ui = start("--words", small, "--hard")
    keyboard = practise(ui, "watch").findChild(Keyboard)
    for key in "catch\rblimp\r":
        spot = keyboard.boxes()[key].center().toPoint()
        QTest.mouseClick(keyboard, Qt.MouseButton.LeftButton, pos=spot)
    assert "BLIMP breaks hard mode" in ui.find("practice-status").text()
    assert keyboard.known["c"] == "g"


def test_absurdle_dodges_and_has_no_limit(ui):
    practise(ui, kind=3)
    ui.enter(*["catch"] * 7)
    assert ui.find("practice-status").text() == "Guess 8"


def test_a_bad_secret_keeps_the_dialog_open(ui):
    assert practise(ui, "qqqqq").windowTitle() == "Other rules"
