"""Watching under Wayland, against stand-ins for the desktop's portal and for GStreamer."""

import shutil
import sys

import numpy as np
import pytest
from drawn_boards import board_picture
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from guessagain.app.window.screen import outlines, sharing

from driver import wait_until

if sys.platform != "linux" or not shutil.which("dbus-daemon"):
    pytest.skip("needs Linux and dbus-daemon", allow_module_level=True)

from wayland_stand_in import StandInDesktop

PASTE = ["Paste a screenshot instead"]


@pytest.fixture
def wayland(qapp, monkeypatch):
    with StandInDesktop() as desktop:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", desktop.address)
        monkeypatch.setenv("PATH", str(desktop.folder))
        monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
        monkeypatch.setattr(sharing, "_OUTLINE_DELAY", 0.1)
        yield desktop


def screen(*placed, size=(1301, 900)):
    image = QImage(*size, QImage.Format.Format_RGB888)
    image.fill(Qt.darkCyan)
    with QPainter(image) as painter:
        for picture, x, y in placed:
            painter.drawImage(x, y, picture)
    return image


def game(*rows):
    return board_picture([rows]), 10, 10


def rows(ui):
    return [str(row) for row in ui.window.controller.session.state.rows]


def test_a_shared_window_is_followed_through_a_change_of_size(wayland, ui):
    wayland.show(screen(game("crane:eeeee"), size=(501, 800)))
    ui.click("watch")
    wait_until(lambda: rows(ui) == ["crane:eeeee"])
    wayland.show(screen(game("crane:eeeee", "moist:ggggg"), size=(623, 810)))
    wait_until(lambda: rows(ui) == ["crane:eeeee", "moist:ggggg"])


def test_our_own_tiles_are_never_the_game(wayland, ui):
    ui.enter("slate:eeeee", "crony:eeeee")
    ui.click("watch")
    ours = ui.window.grab().toImage(), 450, 20
    small_game = board_picture([["moist:eeeeg"]]).scaledToWidth(260, Qt.SmoothTransformation)
    wayland.show(screen(ours, (small_game, 10, 10)))
    wait_until(lambda: rows(ui) == ["moist:eeeeg"])


@pytest.mark.parametrize("scale", [1, 1.25, 2])
def test_two_of_our_windows_are_found_apart_even_if_partly_hidden(ui, scale):
    dialog = ui.menu("Settings")
    outlines.put_on()
    one, other = (each.grab().toImage() for each in (ui.window, dialog))
    outlines.take_off()
    left = one.copy(0, 0, 200, one.height())
    image = screen((left, 10, 20), (other, 600, 30), size=(1600, 1000))
    image = image.scaled(image.size() * scale, mode=Qt.SmoothTransformation)
    image.convertTo(QImage.Format.Format_RGB888)
    found = outlines.find(np.reshape(image.constBits(), (image.height(), image.width(), 3)))
    expected = QRect(10, 20, 200, one.height()), other.rect().translated(600, 30)
    corners = [np.array(box.getCoords()) / scale for box in sorted(found, key=QRect.left)]
    assert np.allclose(corners, [box.getCoords() for box in expected], atol=8)
    assert ui.window.grab().toImage().pixel(0, 0) != one.pixel(0, 0), "the outline has stayed"


def test_the_answer_is_remembered_until_another_area_is_chosen(wayland, start):
    ui = start()
    ui.click("watch")
    wait_until(lambda: wayland.streams == 1)
    wait_until(lambda: ui.window.controller.store.settings.sharing_token)
    ui = start()
    ui.click("watch")
    wait_until(lambda: wayland.streams == 2)
    ui.menu("Choose")
    wait_until(lambda: wayland.streams == 3)
    assert [options.get("restore_token") for options in wayland.asked] == [None, "token-1", None]
    assert {(each["persist_mode"], each["types"]) for each in wayland.asked} == {(2, 3)}


@pytest.mark.parametrize("stop", [lambda ui: ui.click("watch"), lambda ui: ui.window.close()])
@pytest.mark.parametrize("answer", ["share", "silence"])
def test_stopping_ends_the_sharing_or_the_question(wayland, ui, stop, answer):
    wayland.answer = answer
    wayland.show(screen(game()))
    ui.click("watch")
    wait_until(lambda: wayland.asked and (answer == "silence" or wayland.is_streaming()))
    assert answer == "share" or "Choose your game's window" in ui.status
    stop(ui)
    wait_until(lambda: not wayland.has_clients() and not wayland.is_streaming())
    assert ui.offers != PASTE


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("refuse", "Nothing was shared"),
        ("no portal", "install xdg-desktop-portal"),
        ("no bus", "install xdg-desktop-portal"),
        ("no gstreamer", "gstreamer1.0-pipewire"),
        ("end", "stopped sharing"),
    ],
)
def test_each_failure_says_what_to_do_and_offers_paste(wayland, ui, monkeypatch, trouble, said):
    wayland.answer = trouble
    if trouble == "no bus":
        monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    if trouble == "no gstreamer":
        (wayland.folder / "gst-inspect-1.0").unlink()
    ui.click("watch")
    if trouble == "end":
        wait_until(wayland.is_streaming)
        wayland.end_the_session()
    wait_until(lambda: said in ui.status)
    assert (ui.offers, ui.window.controller.watching) == (PASTE, False)
    wait_until(lambda: not wayland.is_streaming())
