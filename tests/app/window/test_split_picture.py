import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from guessagain.app.window.widgets.split_picture import SplitPicture
from guessagain.solver import Game, Lexicon

from driver import wait_until

BOARD = Game(Lexicon(["batch", "catch", "hatch", "latch"])).board()


@pytest.fixture
def picture(qtbot):
    qtbot.addWidget(widget := SplitPicture("split"))
    widget.resize(600, widget.height())
    widget.display(BOARD, ["batch", "climb"])
    return widget


def test_each_word_has_a_bar_for_each_group(picture):
    assert picture.accessibleName() == "BATCH: 2 groups, largest 3; CLIMB: 4 groups, largest 1"


def test_pointing_at_a_bar_shows_its_colours_and_words(picture):
    QTest.mouseClick(picture, Qt.MouseButton.LeftButton, pos=picture.bar_box(1).center().toPoint())
    assert picture.accessibleDescription().endswith("1 word: BATCH")
    plain = picture.grab().toImage()
    QTest.mouseClick(picture, Qt.MouseButton.LeftButton, pos=picture.bar_box(0).center().toPoint())
    assert picture.accessibleDescription().startswith("B, grey; A, green;")
    assert picture.accessibleDescription().endswith("3 words: CATCH, HATCH, LATCH")
    assert picture.grab().toImage() != plain


def test_the_arrow_keys_reach_every_group(picture):
    told = set()
    for _ in range(6):
        QTest.keyClick(picture, Qt.Key.Key_Right)
        told.add(picture.accessibleDescription())
    assert len(told) == 6


def test_one_word_left_is_nothing_to_split(picture):
    picture.display(BOARD.after("batch", "ggggg"), ["batch"])
    assert picture.isHidden()


def test_why_this_word_sets_the_players_word_beside_ours(ui):
    ui.find("tabs").setCurrentIndex(1)
    suggestion = ui.word(1).upper()
    ui.type("hatch")
    picture = wait_until(lambda: ui.find("why-split"))
    charts = [caption.split(":")[0] for caption in picture.accessibleName().split("; ")]
    assert charts == ["HATCH", suggestion]
