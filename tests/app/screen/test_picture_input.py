"""A picture that is pasted, dropped, opened or named on the command line."""

import pytest
from drawn_boards import board_picture, encoded, played, sutom, under_dialog
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QApplication, QFileDialog

from guessagain.app.storage.journal import Journal

from driver import Driver

ROWS = ["crane:eeeee", "sloth:oeooe"]
# Its replacement is newer than the oldest Qt that we support.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def rows(ui):
    return [str(row) for row in ui.window.controller.session.state.rows]


def paste(ui, image):
    QApplication.clipboard().setImage(image)
    ui.press("Ctrl+V")


def holding(*, path=None, image=None, png=None, text=None):
    data = QMimeData()
    if path:
        data.setUrls([QUrl.fromLocalFile(path)])
    if image:
        data.setImageData(image)
    if png:
        data.setData("image/png", png)
    if text:
        data.setText(text)
    return data


def drop(ui, data):
    how = Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier
    QApplication.sendEvent(ui.window, entering := QDragEnterEvent(QPoint(9, 9), *how))
    assert entering.isAccepted()
    QApplication.sendEvent(ui.window, QDropEvent(QPointF(9, 9), *how))
    ui.settle()


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    """Qt crashes at exit if the clipboard still holds data that Python made."""
    yield
    QApplication.clipboard().clear()


@pytest.fixture
def picture(qapp):
    return board_picture([ROWS], typed="mou")


def test_a_pasted_picture_is_one_step_and_gets_a_suggestion(ui, picture):
    paste(ui, picture)
    assert rows(ui) == ROWS
    assert ui.word(3) == "moist"
    assert "Read 2 rows from the picture." in ui.status
    ui.click("undo")
    assert rows(ui) == []


def test_every_way_in_gives_the_same_rows(start, make, picture):
    path = make(encoded(picture), "no ending")

    def copy(data):
        QApplication.clipboard().setMimeData(data)
        ui.press("Ctrl+V")

    def choose():
        ui.menu("Open screenshot")
        ui.window.findChild(QFileDialog).fileSelected.emit(str(path))
        ui.settle()

    ui = start("--picture", path)
    for way in (
        lambda: drop(ui, holding(path=path)),
        lambda: drop(ui, holding(image=picture)),
        lambda: copy(holding(path=path)),
        lambda: copy(holding(png=path.read_bytes(), text="https://example.com/board.png")),
        choose,
    ):
        assert rows(ui) == ROWS
        ui.click("undo")
        assert rows(ui) == []
        way()
    assert rows(ui) == ROWS


def test_a_picture_at_the_start_leaves_the_starts_warnings_to_be_read(start, make, picture, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    ui = start("--picture", make(encoded(picture), "board.png"))
    assert rows(ui) == ROWS
    assert "settings.json" in ui.status


def test_a_word_copied_with_a_picture_of_itself_is_the_word(ui, picture):
    QApplication.clipboard().setMimeData(holding(image=picture, text="house\n"))
    ui.press("Ctrl+V")
    assert (rows(ui), ui.word(1)) == ([], "house")


def test_a_finished_board_offers_its_review(ui):
    paste(ui, board_picture([[*ROWS, "moist:ggggg"]]))
    assert "Review this game" in ui.offers


def test_another_game_leaves_the_finished_one_in_the_journal(ui, picture):
    ui.enter("house:ggggg")
    paste(ui, picture)
    assert rows(ui) == ROWS
    assert [entry.answer for entry in Journal(pytest.fail).games()] == ["house"]
    ui.click("undo")
    assert rows(ui) == ["house:ggggg"]


def test_a_hidden_letter_is_marked_until_the_player_confirms(ui, picture):
    with QPainter(picture) as painter:
        painter.fillRect(picture.width() // 2 - 22, 92, 44, 38, Qt.white)
    paste(ui, picture)
    assert {doubt[1] for doubt in ui.window.controller.session.state.doubts} == {0}
    assert ui.offers[0] == "The marked tiles are right"


def test_a_covered_row_is_left_out_and_the_game_is_marked(ui, picture):
    with QPainter(picture) as painter:
        painter.fillRect(picture.width() // 2 - 80, 85, 160, 55, Qt.black)
    paste(ui, picture)
    assert rows(ui) == ROWS[1:]
    assert "Row 1 is covered, and was left out" in ui.status
    assert ui.window.controller.session.state.doubts


@pytest.mark.parametrize(
    ("boards", "offer", "expected"),
    [
        (played(["planet"], "silver"), "Switch to 6 letters", ["planet:eoeege"]),
        (played(["sloth"], "moist", "house"), "Switch to 2 boards", ["sloth:oeooe,oeoeo"]),
    ],
)
def test_another_kind_of_game_is_offered_and_not_forced(start, make, boards, offer, expected):
    ui = start("--words", make("crane\nmoist\nhouse\nsloth\nplanet\nsilver\n"))
    ui.enter("crane:eeeee")
    paste(ui, board_picture(boards))
    assert (rows(ui), ui.offers[0]) == (["crane:eeeee"], offer)
    ui.click("offer-1")
    assert rows(ui) == expected


def test_sutoms_empty_board_gives_its_letter_and_the_next_game_its_own(qtbot):
    ui = Driver()
    paste(ui, sutom(next_row="m......"))
    assert ui.offers == ["Play Sutom"]
    ui.click("offer-1")
    assert (ui.word(1)[0], len(ui.word(1))) == ("m", 7)
    paste(ui, sutom("tomate:gegeee", next_row="t.m..."))
    assert (rows(ui), ui.word(2)[0], ui.offers) == (["tomate:gegeee"], "t", [])
    ui.close()


def test_the_rows_above_a_pop_up_are_taken_and_the_next_is_named(ui):
    paste(ui, under_dialog(board_picture([[*ROWS, "moist:ggggg"]]), QRect(40, 212, 450, 300)))
    assert (rows(ui), ui.window.controller.session.state.doubts) == (ROWS, frozenset())
    assert "Row 3 is covered" in ui.status


def test_what_shows_no_rows_gets_one_message_and_the_game_stays(ui, make, picture, small):
    blank = QImage(300, 300, QImage.Format_RGB32)
    blank.fill(Qt.white)
    ui.enter("house:egege")
    for name, content, message in (
        ("blank.png", encoded(blank), "No Wordle board was found in the picture."),
        ("new.png", encoded(board_picture([[]])), "The board in the picture has no submitted row."),
        ("cut.png", encoded(picture)[:200], "is damaged"),
        ("words.jpg", b"crane\nslate\n", "is not a PNG"),
    ):
        drop(ui, holding(path=make(content, name)))
        (notice,) = ui.window.controller.notices
        assert message in notice.text
        assert rows(ui) == ["house:egege"]
    assert ui.window.controller.session.setup.file.path == small
