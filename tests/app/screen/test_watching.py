"""The real window and reader, beside a drawn game on a pretended screen."""

import time
from dataclasses import replace
from itertools import count
from threading import Event

import pytest
from drawn_boards import DARK, LIGHT, board_picture, instructions, played, scrolling_page
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guessagain.app.arguments import parse
from guessagain.app.model.following import follower, obstacles, steadiness
from guessagain.app.window.screen import capture, poller, tracker, watching
from guessagain.solver import score

from driver import wait_until
from support import SMALL_LIST

CRANE, SLOTH, HOUSE = "crane:eeeee", "sloth:oeooe", "house:egege"
SMALL = replace(LIGHT, width=36, height=36, gap=4)
WATCH = "--watch", "0,0,600,780"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    for module in follower, steadiness:
        monkeypatch.setattr(module, "OUTLASTING_A_TOAST", 0.3)
    for name in "SOON", "AFTER_A_RELOAD", "AFTER_AN_ANIMATION":
        monkeypatch.setattr(obstacles, name, 0.3)
    monkeypatch.setattr(tracker, "_IDLE", 0.2)
    monkeypatch.setattr(tracker, "_ASTRAY", 0.1)
    monkeypatch.setattr(poller, "_AT_REST", 0.05)
    monkeypatch.setattr(poller, "_SECONDS_PER_PIXEL", 2e-7)


def rows(ui):
    return [str(row) for row in ui.window.controller.session.state.rows]


def wait_for_rows(ui, *expected):
    wait_until(lambda: rows(ui) == list(expected))
    ui.settle()


def wait_for_shape(ui, length, boards):
    session = ui.window.controller.session
    wait_until(lambda: (session.options.length, session.options.boards) == (length, boards))
    ui.settle()
    ui.window.move(900, 0)  # its new size has brought it onto the screen, over the game


def let_it_look(desktop, times=8):
    enough = len(desktop.grabbed) + times
    wait_until(lambda: len(desktop.grabbed) >= enough)


def picker():
    covers = [w for w in QApplication.topLevelWidgets() if w.objectName() == "area-picker"]
    return next((cover for cover in covers if cover.isVisible()), None)


def drag(cover, start, end):
    QTest.mousePress(cover, Qt.LeftButton, pos=start)
    QTest.mouseRelease(cover, Qt.LeftButton, pos=end)


def test_games_are_won_by_the_suggestions_with_one_click_in_all(desktop, ui):
    desktop.show()
    ui.click("watch")
    for answer, look in ("moist", LIGHT), ("hatch", DARK):
        played = []
        while f"{answer}:ggggg" not in played:
            word = ui.word(len(played) + 1)
            desktop.show(*played, typed=word, look=look)
            let_it_look(desktop, 4)
            played.append(f"{word}:{score(word, answer)}")
            desktop.show(*played, look=look)
            wait_for_rows(ui, *played)
        desktop.show(look=look)
        wait_for_rows(ui)


def test_it_shows_that_it_watches_and_one_click_stops_all_grabbing(desktop, start):
    desktop.show(CRANE)
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE)
    assert ui.find("watch").text() == "stop watching"
    assert "Watching" in ui.status
    assert all(QRect(0, 0, 600, 780).contains(area) for area in desktop.grabbed)
    ui.click("watch")
    desktop.show(CRANE, SLOTH)
    desktop.grabbed.clear()
    later = time.monotonic() + 0.3
    wait_until(lambda: time.monotonic() > later)
    assert (ui.find("watch").text(), rows(ui), desktop.grabbed) == ("watch", [CRANE], [])


@pytest.mark.parametrize("shown", [True, False], ids=["a board", "no board"])
def test_a_search_that_ends_after_watching_has_stopped_is_dropped(desktop, ui, monkeypatch, shown):
    stopped, read = Event(), watching._read
    monkeypatch.setattr(watching, "_read", lambda *shot: stopped.wait(30) and read(*shot))
    if shown:
        desktop.show(CRANE)
    ui.click("watch")
    ui.click("watch")
    desktop.grabbed.clear()
    stopped.set()
    wait_until(lambda: not ui.window.findChild(watching.Watcher)._file_queue.busy)
    later = time.monotonic() + 0.2
    wait_until(lambda: time.monotonic() > later)
    assert (desktop.grabbed, rows(ui), picker()) == ([], [], None)


def test_a_games_instructions_are_waited_out(desktop, ui):
    desktop.page = instructions()
    ui.click("watch")
    wait_until(lambda: "instructions" in ui.status)
    assert (rows(ui), picker(), "Just play there" in ui.status) == ([], None, False)
    desktop.show(CRANE)
    wait_for_rows(ui, CRANE)
    assert "instructions" not in ui.status


def test_the_next_game_is_followed_at_a_smaller_zoom(desktop, start):
    desktop.show(CRANE, "moist:ggggg", look=replace(LIGHT, width=80, height=80), keys=())
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE, "moist:ggggg")
    desktop.place = QPoint(150, 120)
    desktop.show(SLOTH, look=SMALL, keys=())
    wait_for_rows(ui, SLOTH)


def test_boards_out_of_sight_are_taken_as_they_scroll_in_and_then_another_game(desktop, start):
    boards = played(["crane", "sloth"], "moist", "hatch", "house", "title")
    whole = [
        f"{turns[0][:6]}{','.join(t[6:] for t in turns)}" for turns in zip(*boards, strict=True)
    ]
    desktop.page = scrolling_page(boards, 0, 10.2)
    ui = start("--boards", 4, *WATCH)
    wait_until(lambda: "Row 2 is out of sight on boards 3 and 4. Scroll" in ui.status)
    assert rows(ui) == whole[:1]
    desktop.page = scrolling_page(boards, 6, 10.2)
    wait_for_rows(ui, *whole)
    desktop.page = scrolling_page(boards, 0, 10.2)
    let_it_look(desktop, 16)
    assert (rows(ui), ui.window.controller.watch_trouble) == (whole, None)
    desktop.page = scrolling_page(boards, 3, 5)
    wait_until(lambda: "Row 3 is out of sight" in ui.status)
    desktop.show(CRANE)
    wait_for_shape(ui, length=5, boards=1)
    wait_for_rows(ui, CRANE)


def test_another_board_is_left_alone_until_it_is_played(desktop, ui):
    desktop.show(CRANE, look=replace(SMALL, width=44, height=44), keys=())
    desktop.other_page = board_picture([[SLOTH]], SMALL, keys=())
    ui.click("watch")
    wait_for_rows(ui, CRANE)
    let_it_look(desktop, 30)
    assert rows(ui) == [CRANE]
    desktop.other_page = board_picture([[SLOTH, HOUSE]], SMALL, keys=())
    wait_for_rows(ui, SLOTH, HOUSE)


def test_a_covered_row_is_named_and_taken_once_it_shows(desktop, start):
    desktop.show(CRANE, SLOTH)
    desktop.cover = QRect(200, 170, 160, 58)
    ui = start(*WATCH)
    wait_until(lambda: "Row 2 is covered" in ui.status)
    assert rows(ui) == [CRANE]
    ui.click("nope")
    assert "Row 2 is covered" in ui.status, "it outlasts the player's other actions"
    desktop.cover = None
    wait_for_rows(ui, CRANE, SLOTH)


def test_a_grab_that_misses_is_tried_again(desktop, ui, monkeypatch):
    grabs, grab = count(), capture.grab

    def now_and_then(area):
        if next(grabs) % 5 == 0:
            raise capture.MissedShotError
        return grab(area)

    monkeypatch.setattr(capture, "grab", now_and_then)
    desktop.show(CRANE)
    ui.click("watch")
    wait_for_rows(ui, CRANE)


def test_a_board_at_rest_is_not_read_again(desktop, start, monkeypatch):
    desktop.show(CRANE)
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE)
    let_it_look(desktop, 12)
    wait_until(lambda: not ui.window.findChild(watching.Watcher)._file_queue.busy)
    monkeypatch.setattr("guessagain.app.sources.pictures.read_picture", pytest.fail)
    let_it_look(desktop)


def test_a_row_counts_though_it_is_gone_by_the_time_that_it_is_read(desktop, start, monkeypatch):
    desktop.show(CRANE, SLOTH)
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE, SLOTH)
    gone, begun, read = Event(), Event(), watching._read

    def slowly(*shot):
        view = read(*shot)
        if len(view.reading.rows()) == 3:
            begun.set()
            gone.wait(30)
        return view

    monkeypatch.setattr(watching, "_read", slowly)
    desktop.show(CRANE, SLOTH, HOUSE)
    wait_until(begun.is_set)
    let_it_look(desktop)
    desktop.page = None
    let_it_look(desktop)
    gone.set()
    wait_for_rows(ui, CRANE, SLOTH, HOUSE)


def test_a_cursor_that_never_rests_leaves_only_the_strip_under_watch(desktop, start, monkeypatch):
    monkeypatch.setattr(poller, "_LONGEST_ANIMATION", 0.6)
    monkeypatch.setattr(poller, "_SECONDS_PER_PIXEL", 4e-6)
    frames, pixels = count(), desktop.pixels

    def with_cursor(screen, area):
        desktop.cover = QRect(120 + next(frames) % 37, 480, 4, 4)
        return pixels(screen, area)

    monkeypatch.setattr(capture, "pixels", with_cursor)
    desktop.show(CRANE)
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE)
    wait_until(lambda: all(area.width() < 100 for area in desktop.grabbed[-4:]))
    desktop.show(CRANE, SLOTH)
    wait_for_rows(ui, CRANE, SLOTH)


def test_a_rejected_word_is_not_noped_and_the_players_changes_stay(desktop, start, small):
    desktop.show(CRANE)
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE)
    word = ui.word(2)
    desktop.show(CRANE, typed=word)
    let_it_look(desktop)
    assert (rows(ui), ui.word(2), small.read_text().split()) == ([CRANE], word, SMALL_LIST)
    ui.click("nope")
    ui.click(ui.tile(1, 5))
    desktop.show(CRANE, HOUSE)
    wait_for_rows(ui, "crane:eeeeo", HOUSE)
    assert word not in small.read_text().split()


def test_a_covered_board_is_mentioned_and_waited_for(desktop, start):
    desktop.show(CRANE)
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE)
    desktop.cover = QRect(0, 0, 800, 800)
    wait_until(lambda: "can't be seen" in ui.status)
    desktop.cover = QRect(0, 0, 800, 165)  # only empty rows show
    let_it_look(desktop, 16)
    assert rows(ui) == [CRANE]
    desktop.cover = None
    wait_until(lambda: "can't be seen" not in ui.status)
    assert rows(ui) == [CRANE]


def test_a_board_with_one_side_covered_is_not_taken_for_a_shorter_game(desktop, start):
    desktop.show(CRANE, SLOTH, keys=())
    ui = start(*WATCH)
    wait_for_rows(ui, CRANE, SLOTH)
    desktop.cover = QRect(327, 0, 300, 800)
    wait_until(lambda: "covered" in ui.status)
    let_it_look(desktop)
    assert rows(ui) == [CRANE, SLOTH]


def test_our_own_window_is_never_read(desktop, start):
    desktop.show(CRANE)
    ui = start("--watch", "0,0,800,800")
    wait_for_rows(ui, CRANE)
    ui.enter(SLOTH)
    ui.window.move(0, 0)
    wait_until(lambda: "overlaps the board" in ui.status)
    assert rows(ui) == [CRANE, SLOTH]
    shot = capture.grab(ui.window.geometry()).image
    assert set(bytes(shot.constBits())) == {0, 255}, "all is opaque black"


def test_a_moved_board_is_found_again_and_its_place_remembered(desktop, start):
    desktop.show(CRANE, keys=())
    ui = start()
    ui.click("watch")
    wait_for_rows(ui, CRANE)
    desktop.place = QPoint(330, 250)
    desktop.show(CRANE, SLOTH, keys=())
    wait_for_rows(ui, CRANE, SLOTH)
    wait_until(lambda: int(ui.window.controller.settings.watch_area.split(",")[0]) > 250)
    place = QRect(*map(int, ui.window.controller.settings.watch_area.split(",")))
    ui = start()
    desktop.grabbed.clear()
    ui.click("watch")
    assert desktop.grabbed[0] == place


def test_with_no_board_in_sight_it_says_so_and_waits(desktop, ui):
    ui.click("watch")
    wait_until(lambda: "Waiting for a board" in ui.status)
    assert "Just play there" not in ui.status
    assert not picker()
    desktop.show(CRANE)
    wait_for_rows(ui, CRANE)


def test_the_player_may_drag_a_rectangle_instead(desktop, ui):
    ui.click("watch")
    wait_until(lambda: ui.offers == ["Show me where the board is"])
    ui.click("offer-1")
    drag(picker(), QPoint(50, 50), QPoint(55, 52))
    assert not ui.window.controller.watching
    drag(picker(), QPoint(599, 699), QPoint(10, 20))
    assert not picker()
    assert ui.window.controller.settings.watch_area == "10,20,590,680"
    desktop.show(CRANE)
    wait_for_rows(ui, CRANE)


def test_escape_leaves_the_picker(desktop, ui):
    ui.menu("Choose the area")
    QTest.keyClick(picker(), Qt.Key_Escape)
    assert not picker()
    assert not ui.window.controller.watching


def test_another_length_is_offered_and_then_followed(desktop, start, make):
    desktop.show("planet:eoeege")
    ui = start(*WATCH, "--words", make("crane\nplanet\nsilver\n"))
    wait_until(lambda: ui.offers == ["Switch to 6 letters"])
    ui.click("offer-1")
    wait_for_shape(ui, length=6, boards=1)
    desktop.show("planet:eoeege", "silver:gggggg")
    wait_for_rows(ui, "planet:eoeege", "silver:gggggg")


def test_a_system_that_withholds_the_screen_is_named(desktop, ui, monkeypatch):
    monkeypatch.setattr(capture, "_macos_allows", lambda: False)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    ui.click("watch")
    assert "System Settings" in ui.status
    assert ui.offers == ["Paste a screenshot instead"]
    assert not ui.window.controller.watching
    assert not desktop.grabbed


def test_an_area_off_every_screen_is_refused(desktop, start):
    ui = start("--watch", "-5000,0,400,400")
    wait_until(lambda: "not on any screen" in ui.status)
    assert not ui.window.controller.watching


@pytest.mark.parametrize("area", ["1,2,3", "0,0,0,10", "0,0,-5,10", "a,b,c,d", f"0,0,9,{2**40}"])
def test_a_malformed_area_is_refused(cli, area):
    status, _, error = cli("--watch", area)
    assert status == 2
    assert "is not X,Y,WIDTH,HEIGHT" in error


def test_an_area_may_lie_left_of_the_main_screen():
    assert parse(["--watch", "-1920,-20,500,700", "--hard"]).watch == (-1920, -20, 500, 700)


@pytest.mark.parametrize(("flag", "said"), [(WATCH, "no screen"), (("--picture", "a"), "suggest")])
def test_with_no_display_the_flags_are_refused(cli, monkeypatch, flag, said):
    monkeypatch.setattr("guessagain.app.window.launch.has_display", lambda: False)
    status, _, error = cli(*flag)
    assert status == 2
    assert said in error
