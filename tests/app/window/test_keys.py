import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from guessagain.solver import score


def test_a_game_by_keyboard_alone(start):
    ui = start()
    for row in range(1, 7):
        word = ui.word(row)
        colours = score(word, "pouch")
        digits = "".join(str(n) * "eog".index(colour) for n, colour in enumerate(colours, 1))
        keys = digits if row % 2 else colours
        assert len(keys) + 1 <= 12
        ui.type(keys)
        ui.press("Return")
        if word == "pouch":
            break
    assert "You won" in ui.status


def test_enter_after_a_word_only_confirms_and_escape_takes_it_back(ui):
    suggestion = ui.word(1)
    ui.type("geese")
    ui.press("Return")
    assert (ui.word(1), ui.word(2)) == ("geese", "")
    ui.press("Esc")
    assert ui.word(1) == suggestion


def test_an_unfinished_word_is_never_submitted(ui):
    ui.type("crx")
    ui.press("Backspace")
    ui.press("Return")
    assert (ui.word(1), ui.word(2)) == ("cr", "")
    assert "Finish typing" in ui.status


def test_a_double_click_submits_once(ui, qapp):
    button, left = ui.find("guess-again"), Qt.MouseButton.LeftButton
    ui.type("blimp")
    ui.click(button)
    spot, plain = QPointF(9, 9), Qt.KeyboardModifier.NoModifier
    qapp.sendEvent(
        button, QMouseEvent(QEvent.Type.MouseButtonDblClick, spot, spot, left, left, plain)
    )
    QTest.mouseRelease(button, left)
    ui.settle()
    assert ui.word(2)
    assert not ui.word(3)


def test_shortcuts(ui, small, qapp):
    word = ui.word(1)
    ui.press("Ctrl+C")
    assert qapp.clipboard().text() == word
    ui.press("Ctrl+D")
    assert word not in small.read_text()
    ui.press("Ctrl+Z")
    assert word in small.read_text()
    ui.enter("blimp:eeeee")
    ui.press("Ctrl+Return")
    assert (ui.word(1), ui.word(2)) == (word, "")


def test_an_earlier_row_can_be_retyped(ui):
    ui.enter("fxist:egggg")
    ui.press("Up")
    ui.type("foist")
    ui.press("Return")
    assert (ui.word(1), ui.colours(1), ui.word(2), ui.word(3)) == ("foist", "egggg", "moist", "")


def test_options_for_speed_are_off_until_chosen(ui, qapp):
    qapp.clipboard().setText("mine")
    ui.enter("foist:egggg")
    assert (qapp.clipboard().text(), ui.colours(2)) == ("mine", "eeeee")
    ui.setting("copy-suggestions")
    ui.setting("fill-greens")
    ui.click("new-game")
    ui.enter("foist:egggg")
    assert (qapp.clipboard().text(), ui.colours(2)) == ("moist", "egggg")


def test_the_players_openers_are_remembered(start):
    start().setting("opener", "ADIEU, story")
    ui = start()
    assert [ui.play_row(row, "jumpy") for row in (1, 2)] == ["adieu", "story"]


def test_share_text_colours_the_rows(ui, qapp):
    ui.enter("crane:ggeee")
    qapp.clipboard().setText("Wordle 1,590 3/6\n\n⬛⬛⬛⬛⬛\n🟦⬛🟦🟦⬛\n🟧🟧🟧🟧🟧")
    ui.press("Ctrl+V")
    assert ui.colours(1) == "eeeee"
    ui.type("sloth")
    ui.click("guess-again")
    assert (ui.colours(2), ui.word(3), ui.colours(3)) == ("oeooe", "moist", "ggggg")


def test_tab_goes_through_the_tiles_to_the_buttons(ui, qapp):
    names = []
    for _ in range(7):
        ui.press("Tab")
        names.append(qapp.focusWidget().objectName())
        assert qapp.focusWidget().accessibleName()
    assert names == [*(f"tile-1-{n}" for n in range(1, 6)), "guess-again", "nope"]


def test_help_explains_repeated_letters(ui):
    text = " ".join(label.text() for label in ui.menu("Keys").findChildren(QLabel))
    assert "the second E is grey" in text
    assert "goeeg" in text


@pytest.mark.parametrize(("typed", "spelt"), [("küche", "KUECHE"), ("größ", "GROESS")])
def test_a_word_that_grows_as_it_is_spelt_is_never_cut_in_silence(start, typed, spelt):
    ui = start("--language", "de")
    ui.type(typed)
    assert f"has 6 letters as {spelt}" in ui.status
    ui.type("höheeoeeg")
    assert (ui.word(1), ui.colours(1)) == ("hoehe", "eoeeg")
