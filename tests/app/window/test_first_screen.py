import pytest
from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QToolTip

from guessagain.app.model.typed_word import BACKSPACE
from guessagain.app.window.widgets import theme
from guessagain.solver import Game, english
from guessagain.solver.words.definitions import define

from driver import wait_until


def place(ui, widget):
    widget = ui.find(widget) if isinstance(widget, str) else widget
    return QRect(widget.mapTo(ui.window, QPoint()), widget.size())


def lines(words):
    return [words.item(row).text() for row in range(words.count())]


def test_a_suggestion_looks_unlike_a_grey_row_and_says_what_it_is_for(ui):
    ui.setting("animate")
    ui.enter("catch:egggg")
    grounds = [ui.tile(row, 1).grab().toImage().pixelColor(8, 8).name() for row in (1, 2)]
    assert grounds == [theme.current().tiles["e"].ground, theme.current().page]
    ui.type("blimp")
    assert ui.find("purpose").text() == "BLIMP can't be the answer, but it tests B, L, M and P."
    ui.type("watch")
    assert ui.find("purpose").text() == "WATCH could be the answer: its chance is 17%."


def test_the_first_turn_offers_openers_and_the_ways_in(start):
    ui = start()
    assert lines(ui.find("likely-words"))[0].startswith(f"{ui.word(1).upper()} 3.")
    assert ui.find("invitation").isVisible()
    assert not any("words.txt" in each.text() for each in ui.window.findChildren(QLabel))
    assert (ui.find("about-nope").isVisible(), ui.find("purpose").text()) == (True, "")


def test_only_a_word_that_people_may_not_know_is_defined_unasked(start):
    ui = start()
    ui.type("aglet")
    wait_until(ui.find("definition").isVisible)
    assert ui.find("definition").text().startswith("AGLET: ")
    ui.type("slate")
    assert not ui.find("definition").isVisible()


def test_rare_words_are_folded_away_and_all_within_reach(start):
    ui = start()
    ui.enter("salet:eeege")
    words, board = ui.find("likely-words"), Game(english()).after("salet", "eeege").board()
    assert f"{board.likely} likely words\n+ {608 - board.likely} rare" in ui.status
    assert "rare words" in lines(words)[-1]
    words.scrollToBottom()
    ui.pick("likely-words", words.count() - 1)
    everything = [word for word, _ in board.candidates(polite=True)]
    assert [line.split()[0].lower() for line in lines(words)] == everything
    ui.click("new-game")
    ui.enter("salet:eeeee")
    assert words.verticalScrollBar().value() == 0


def test_past_answers_are_marked_in_the_daily_game(start, make):
    ui = start("--game", "daily", "--words", make("cigar\nzonal\n"))
    marked = [line.split()[0] for line in lines(ui.find("likely-words")) if "used 202" in line]
    ui.pick("likely-words", 1)
    marked += [line.split()[0] for line in lines(ui.find("likely-words")) if "used 202" in line]
    assert set(marked) == {"CIGAR"}


def test_got_it_wins_in_one_click_and_offers_the_review(ui):
    ui.click("got-it")
    assert ("You won in 1 guess" in ui.status, ui.offers) == (True, ["Review this game"])
    assert not ui.find("about-nope").isVisible()


@pytest.mark.parametrize("how", ["Enter", "spaces", "paste"])
def test_several_words_make_rows_that_are_ready_to_colour(ui, qapp, how):
    if how == "Enter":
        ui.enter("adieu", "story", "clamp")
    elif how == "spaces":
        ui.type("adieu story clamp ")
    else:
        qapp.clipboard().setText("adieu story\nCLAMP")
        ui.press("Ctrl+V")
    assert [ui.word(row) for row in (1, 2, 3, 4)] == ["adieu", "story", "clamp", ""]
    assert (ui.status.splitlines()[0], ui.offers) == ("Colour the rows", [])
    if how == "paste":
        for row, colours in enumerate(["eegee", "oooee", "eeeoe"], 1):
            ui.paint(row, colours)
        ui.click("guess-again")
    else:
        ui.enter("eegee", "oooee", "eeeoe")
    assert ui.word(4) == "moist"


def test_yellow_letters_are_colours_unless_they_spell_a_word(start):
    ui = start()
    word = ui.word(1)
    ui.type("eyyee")
    assert (ui.word(1), ui.colours(1)) == (word, "eooee")
    for word in "gooey", "bogey":
        ui.type(word)
        assert ui.word(1) == word


def test_a_word_is_never_compared_with_itself(start):
    ui = start()
    ui.enter(f"{ui.word(1)}:eeeee")
    ui.click("undo")
    ui.find("tabs").setCurrentIndex(1)
    ui.settle()
    assert ui.find("why").text().endswith("more guesses, this one included.")


def test_a_message_moves_nothing(ui):
    names = "tabs", "likely-words", "guess-again", "nope", "tile-1-1"
    before = [place(ui, name) for name in names]
    ui.enter("qqqqq:eeeee")
    assert ui.offers
    assert [place(ui, name) for name in names] == before


def test_four_boards_stand_two_by_two_and_stay_there(start):
    ui = start("--boards", 4)
    before = [place(ui, ui.tile(1, 1, board)) for board in (1, 2, 3, 4)]
    assert (before[0].y(), before[0].x()) == (before[1].y(), before[2].x())
    assert (before[3].y(), before[3].x()) == (before[2].y(), before[1].x())
    ui.enter("moist:eeeee,egggg,ggggg,eeeeo")
    assert [place(ui, ui.tile(1, 1, board)) for board in (1, 2, 3, 4)] == before


def test_a_board_says_when_it_needs_no_colours(start, small):
    ui = start("--words", small, "--boards", 2)
    ui.enter("foist:egggg,eeeeo")
    captions = [ui.tile(1, 1, board).parent().accessibleName() for board in (1, 2)]
    assert ["filled in" in caption for caption in captions] == [True, False]


@pytest.mark.parametrize("switches", [[], ["Letter keyboard"], ["Compact", "Letter keyboard"]])
def test_nothing_is_clipped_at_the_smallest_size(ui, switches):
    for switch in switches:
        ui.menu(switch)
    ui.window.resize(1, 1)
    ui.settle()
    shown = [each for each in ui.window.findChildren(QAbstractButton) if each.isVisible()]
    shown += [each for each in map(ui.find, ["keyboard", "game", "mode"]) if each.isVisible()]
    assert {"tile-1-1", "nope", "guess-again"} <= {each.objectName() for each in shown}
    for widget in shown:
        others = [each for each in shown if place(ui, each).intersects(place(ui, widget))]
        assert (widget.visibleRegion().boundingRect(), others) == (widget.rect(), [widget])


def test_the_smallest_compact_window_is_one_row_and_three_words(ui):
    ui.menu("Compact")
    ui.enter("blimp:eeeee")
    ui.window.resize(1, 1)
    ui.settle()
    assert [ui.tile(row, 1).isVisible() for row in (1, 2, 3)] == [False, True, False]
    word = ui.find("word-3").text().lower()
    ui.click("word-3")
    assert ui.word(2) == word
    ui.type("cr")
    ui.press("Return")
    assert ui.find("status").isVisible()
    assert "Finish typing" in ui.status


def test_the_compact_window_opens_small_and_at_any_size_shows_a_clash_and_undo(ui):
    ui.menu("Compact")
    assert ui.window.height() < 350
    ui.window.resize(1, 1)
    ui.enter("crane:eeeee", "cloth:geeee")
    assert "Rows 1 and 2 clash" in ui.status
    for name in "status", "undo", "got-it", "tile-2-1":
        assert ui.find(name).visibleRegion().boundingRect() == ui.find(name).rect(), name


def test_the_tabs_are_usable_at_every_height(ui):
    ui.menu("Letter keyboard")
    tabs, heights = ui.find("tabs"), set()
    for height in range(300, 700, 25):
        ui.window.resize(1, height)
        ui.settle()
        heights.add(tabs.height() * tabs.isVisible())
    assert min(heights) >= 150


@pytest.mark.parametrize("look", ["Light", "Dark"])
def test_the_item_pointed_at_in_a_drop_down_can_be_read(ui, look):
    ui.setting("theme", look)
    box = ui.window.findChild(QComboBox, "mode")
    box.showPopup()
    view = box.view()
    index = view.model().index(1, 0)
    view.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
    image = view.viewport().grab(view.visualRect(index).adjusted(4, 3, -4, -3)).toImage()
    box.hidePopup()
    pixels = [(x, y) for x in range(image.width()) for y in range(image.height())]
    shades = [QColor(image.pixel(*pixel)).lightness() for pixel in pixels]
    assert max(shades) - min(shades) > 100


def test_a_repair_names_the_colours_on_the_screen(start):
    ui = start()
    ui.setting("high-contrast")
    ui.enter("salet:eeooo", "title:eooog")
    assert ui.offers[0] == "Row 2: was tile 1 (T) in the wrong place? And tile 3 (T) grey?"
    assert ui.tile(1, 3).accessibleName() == "L, orange"
    assert "wrong place" in ui.tile(1, 3).accessibleDescription()


def test_turning_on_copy_copies_the_current_word(ui, qapp):
    qapp.clipboard().setText("mine")
    ui.setting("copy-suggestions")
    assert qapp.clipboard().text() == ui.word(1)


def test_the_letter_keyboard_can_delete(ui):
    ui.menu("Letter keyboard")
    keyboard = ui.find("keyboard")
    for key in f"cl{BACKSPACE}rane":
        spot = keyboard.boxes()[key].center().toPoint()
        QTest.mouseClick(keyboard, Qt.MouseButton.LeftButton, pos=spot)
    assert ui.word(1) == "crane"


def test_a_letter_typed_with_option_is_a_letter(ui):
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_S, Qt.KeyboardModifier.AltModifier, "ß")
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert ui.word(1) == "ß"


def test_a_press_at_the_instant_of_its_release_is_a_repeat(ui):
    def overridden(kind, time):
        event = QKeyEvent(kind, Qt.Key.Key_D, Qt.KeyboardModifier.ControlModifier)
        event.setTimestamp(time)
        event.ignore()
        QApplication.sendEvent(QApplication.focusWidget(), event)
        return event.isAccepted()

    overridden(QEvent.Type.KeyRelease, 5000)
    assert [overridden(QEvent.Type.ShortcutOverride, t) for t in (5000, 5100)] == [True, False]


def test_hebrew_runs_from_the_right_and_ends_in_its_final_form(start, make):
    ui = start("--words", make("לבנים\nמוגדר\n"))
    ui.type("לבנים")
    assert ui.word(1) == "לבנים"
    assert ui.tile(1, 1).x() > ui.tile(1, 5).x()


def test_a_listed_word_has_its_meaning_as_a_tooltip(ui):
    ui.enter("sloth:oeooe")
    words = ui.find("likely-words").viewport()

    def tip():
        QApplication.sendEvent(words, QHelpEvent(QEvent.Type.ToolTip, QPoint(9, 9), QPoint(9, 9)))
        return QToolTip.text()

    assert define("moist") in wait_until(tip)
    QToolTip.hideText()


def test_the_status_has_its_full_height_after_the_compact_form(ui):
    ui.enter("blimp:eeeee")
    status = ui.find("status")
    for _ in range(2):
        ui.menu("Compact")
        assert status.height() >= status.heightForWidth(status.width())
