"""The window is whole from 1366×768 up, at 100% to 200% scale."""

import pytest
from PySide6.QtCore import QMargins, QSize
from PySide6.QtWidgets import QApplication

from driver import wait_until

# What is left of a screen by its panel and the window's frame, in scaled pixels.
LAPTOP, FULL_HD_DOUBLED, LAPTOP_DOUBLED = QSize(792, 692), QSize(792, 464), QSize(675, 308)


@pytest.fixture
def room(qapp, monkeypatch):
    """Make the tests' screen seem to have only this much room."""

    def room(size):
        spare = QApplication.primaryScreen().availableSize() - size
        frame = QMargins(0, 0, spare.width(), spare.height())
        monkeypatch.setattr("guessagain.app.window.widgets.controls._FRAME", frame)

    return room


def whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def within(window, size):
    return window.size().boundedTo(size) == window.size()


@pytest.mark.parametrize("size", [FULL_HD_DOUBLED, LAPTOP_DOUBLED], ids=["1080", "768"])
def test_a_low_window_has_the_board_every_button_and_the_list(start, room, size):
    room(size)
    ui = start()
    ui.enter("slate:eeege")
    names = "tile-1-1", "tile-6-5", "guess-again", "nope", "got-it", "watch", "undo", "new-game"
    names += "language", "game", "mode", "status", "likely-words"
    assert within(ui.window, size)
    assert [name for name in names if not whole(ui.find(name))] == []
    assert ui.find("likely-words").height() >= 5 * ui.find("likely-words").sizeHintForRow(0)
    word = ui.pick("likely-words", 2)
    assert ui.word(2) == word


def test_every_dialog_fits_the_smallest_screen(start, room, small):
    room(LAPTOP_DOUBLED)
    ui = start("--words", small)
    screens = "settings rules practice train journal review past-answers removed-words about help"
    for name in screens.split():
        dialog = ui.action(name)
        assert within(dialog, LAPTOP_DOUBLED), name
        assert not ui.find("close") or whole(ui.find("close")), name
        ui.dismiss(dialog)


def test_in_sequence_the_board_in_view_is_as_large_as_a_single_one(start, room, small):
    room(LAPTOP)
    ui = start("--words", small, "--boards", 4, "--sequence")
    assert within(ui.window, LAPTOP)
    assert (ui.tile(1, 1).width() >= 60, whole(ui.tile(6, 5))) == (True, True)
    assert ui.tile(1, 1).parent().accessibleName() == "Board 1 of 4"


@pytest.mark.parametrize("boards", [2, 4, 22])
def test_the_board_under_the_cursor_is_in_sight(start, room, small, boards):
    room(LAPTOP_DOUBLED)
    ui = start("--words", small, "--boards", boards)
    assert within(ui.window, LAPTOP_DOUBLED)
    ui.press("Left")
    assert (whole(ui.tile(1, 1, boards)), whole(ui.tile(1, 5, boards))) == (True, True)


def test_the_compact_window_has_got_it_and_the_count(ui):
    ui.action("compact")
    ui.enter("blimp:eeeee")
    assert (ui.status, whole(ui.find("status"))) == ("8 words left", True)
    assert whole(ui.find("got-it"))


@pytest.mark.parametrize("size", [LAPTOP, LAPTOP_DOUBLED], ids=["100%", "200%"])
def test_a_long_warning_is_whole_with_its_offers_and_moves_no_button(start, room, size):
    room(size)
    ui = start()
    button = ui.find("undo").geometry()
    ui.enter("crane:gggee", "cloth:eoeeg", "niños:eegee")
    wait_until(lambda: "clash" in ui.status)
    ui.settle()
    assert [name for name in ("status", "offer-1", "offer-2") if not whole(ui.find(name))] == []
    assert (ui.find("undo").geometry(), within(ui.window, size)) == (button, True)


def test_a_dialog_that_grows_still_fits(start, room):
    room(LAPTOP_DOUBLED)
    ui = start()
    dialog = ui.action("rules")
    ui.click("new-more")
    ui.find("new-game-kind").setCurrentIndex(2)
    ui.settle()
    assert (within(dialog, LAPTOP_DOUBLED), whole(ui.find("start"))) == (True, True)


def test_the_window_shrinks_back_after_a_game_of_many_boards(start, room, small):
    room(QSize(1358, 692))
    ui = start("--words", small)
    width = ui.window.width()
    ui.choose("game", "Octordle")
    assert ui.window.width() > width
    ui.choose("game", "Any game")
    assert ui.window.width() == width


def test_the_list_of_openers_leaves_the_news_its_room(start, room):
    room(QSize(792, 570))
    ui = start()
    assert (ui.find("about-openers").isVisible(), whole(ui.find("status"))) == (True, True)
