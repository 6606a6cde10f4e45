"""Grabbing on macOS and Windows, against stand-ins that behave as Qt's source for each does."""

import sys
from types import SimpleNamespace

import pytest
from drawn_boards import board_picture
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from guessagain.app.window.screen import capture
from guessagain.app.window.screen.capture import MissedShotError, ScreenError
from guessagain.app.window.screen.picker import AreaPicker

from driver import wait_until

SECOND = QRect(400, 100, 200, 150)
"""Where Qt says that a second display is. It has two pixels to each of Qt's."""
GAME = QRect(450, 130, 40, 20)
RED, BLUE = QColor("red"), QColor("blue")


def desktop(area, game):
    """This part of a blue desktop that has a red game on it."""
    image = QImage(area.size(), QImage.Format.Format_RGB32)
    image.fill(BLUE)
    with QPainter(image) as painter:
        painter.fillRect(game.translated(-area.topLeft()), RED)
    return image


def colours(image):
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    pixels = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {image.pixelColor(x, y).name(QColor.NameFormat.HexArgb) for x, y in pixels}


class Display:
    """The second display. Its next `failures` grabs fail, and each takes `delay` on `clock`."""

    failures, delay, clock = 0, 0.05, 0

    def geometry(self):
        return SECOND

    def devicePixelRatio(self):
        return 2

    def fails(self):
        self.failures -= 1
        self.clock += self.delay
        return self.failures >= 0


class MacDisplay(Display):
    def grabWindow(self, _window, *place):
        area = QRect(*place)  # global, unlike on any other system
        return QPixmap() if self.fails() else QPixmap(desktop(area, GAME).scaled(area.size() * 2))


class WindowsDisplay(Display):
    """It also stands in for `mss`, which counts in Windows's own pixels."""

    ScreenShotError = OSError
    windows = SimpleNamespace(gdi=SimpleNamespace(CAPTUREBLT=0x40000000))

    def MSS(self):
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def grab(self, box):
        assert not self.windows.gdi.CAPTUREBLT, "the pointer flickers"
        if self.fails():
            raise OSError
        area = QRect(box["left"], box["top"], box["width"], box["height"])
        image = desktop(area, QRect(500, 160, 80, 40))
        data = bytearray(image.constBits())
        data[3::4] = bytes(len(data) // 4)
        return SimpleNamespace(bgra=bytes(data))


@pytest.fixture
def display(qapp, monkeypatch, request):
    display = {"cocoa": MacDisplay, "windows": WindowsDisplay}[request.param]()
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: request.param)
    monkeypatch.setattr(QGuiApplication, "screens", lambda: [display])
    monkeypatch.setattr(capture, "own_windows", list)
    monkeypatch.setattr(capture, "time", SimpleNamespace(monotonic=lambda: display.clock))
    monkeypatch.setattr(capture._Attempts, "misses", 0)
    monkeypatch.setattr(capture._Attempts, "rest_until", 0)
    for name in "mss", "mss.windows", "mss.windows.gdi":
        monkeypatch.setitem(sys.modules, name, display)
    return display


on_both = pytest.mark.parametrize("display", ["cocoa", "windows"], indirect=True)
on_macos = pytest.mark.parametrize("display", ["cocoa"], indirect=True)


@on_both
def test_a_scaled_second_display_gives_the_pixels_asked_for(display):
    shot = capture.grab(GAME)
    assert (shot.image.size(), colours(shot.image)) == (QSize(80, 40), {"#ffff0000"})


@on_both
def test_a_failed_grab_is_final_only_after_several_in_a_row(display):
    for _ in range(2):
        display.failures = 3
        for _ in range(3):
            with pytest.raises(MissedShotError):
                capture.grab(GAME)
        assert capture.grab(GAME).area == GAME


@on_macos
def test_a_permission_that_macos_takes_back_is_explained(display):
    display.failures, errors = 99, []
    for _ in range(4):
        with pytest.raises(ScreenError) as failure:
            capture.grab(GAME)
        errors.append(failure.value)
    assert [type(error) for error in errors] == [*[MissedShotError] * 3, ScreenError]
    assert "remove it from that list and add it again" in str(errors[-1])


@on_macos
def test_macos_rests_in_proportion_to_the_time_that_a_grab_took(display):
    capture.grab(GAME)
    assert (capture.strips_are_cheap(), capture.seconds_to_rest()) == (False, pytest.approx(0.2))
    display.clock += 1
    assert capture.seconds_to_rest() == 0


@on_macos
def test_watching_on_a_mac_that_misses_every_other_grab(display, ui, monkeypatch):
    second, page, widths = QRect(2000, 0, 600, 780), board_picture([["crane:eeeee"]]), []

    def grab_window(_window, *place):
        widths.append(place[2])
        missed = len(widths) % 2
        return QPixmap() if missed else QPixmap(page.copy(QRect(*place).translated(-2000, 0)))

    display.geometry, display.grabWindow = lambda: second, grab_window
    monkeypatch.setattr(capture, "_macos_allows", lambda: True)
    ui.click("watch")
    wait_until(lambda: ui.word(2) and len(widths) > 8)
    assert (ui.word(1), ui.window.controller.watching) == ("crane", True)
    assert min(widths) > 200, "a strip was grabbed, which costs as much as the whole board"

    display.grabWindow = lambda *_: QPixmap()  # macOS has taken its permission back
    wait_until(lambda: "Screen Recording" in ui.status)
    assert not ui.window.controller.watching


@pytest.mark.parametrize(("platform", "full_screen"), [("cocoa", False), ("xcb", True)])
def test_the_picker_does_not_open_a_new_space_on_macos(qapp, monkeypatch, platform, full_screen):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    monkeypatch.setattr(capture, "pixels", lambda _, area: QPixmap(desktop(area, GAME)))
    picker = AreaPicker(qapp)
    windows = QApplication.topLevelWidgets()
    (cover,) = (each for each in windows if each.objectName() == "area-picker" and each.isVisible())
    shown = cover.isFullScreen(), cover.geometry()
    picker.cancel()
    assert shown == (full_screen, qapp.primaryScreen().geometry())


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or Wine")
def test_a_real_grab_on_windows_leaves_out_the_flag_that_makes_the_pointer_flicker(
    qapp, monkeypatch
):
    from mss.windows.gdi import SRCCOPY, MSSImplGdi

    flags, grab = [], MSSImplGdi.grab

    def spy(camera, box):
        copy = camera.gdi32.BitBlt
        camera.gdi32.BitBlt = lambda *given: flags.append(given[-1]) or copy(*given)
        return grab(camera, box)

    monkeypatch.setattr(MSSImplGdi, "grab", spy)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "windows")
    assert capture.pixels(qapp.primaryScreen(), GAME).size() == GAME.size()
    assert flags == [SRCCOPY]
