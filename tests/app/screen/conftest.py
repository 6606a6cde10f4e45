import pytest
from drawn_boards import LIGHT, board_picture
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from guessagain.app.window.screen import capture

from driver import Driver


class Desktop:
    """What the screen shows: a game's page, and our own windows on top of it."""

    def __init__(self):
        self.page, self.place, self.cover, self.grabbed = None, QPoint(20, 20), None, []
        self.other_page = None
        """A second game, further to the right."""

    def show(self, *rows, look=LIGHT, **how):
        self.page = board_picture([rows], look, **how)

    def pixels(self, _screen, area):
        self.grabbed.append(area)
        pixmap = QPixmap(area.size())
        pixmap.fill(Qt.darkCyan)
        with QPainter(pixmap) as painter:
            painter.translate(-area.topLeft())
            if self.page:
                painter.drawImage(self.place, self.page)
            if self.other_page:
                painter.drawImage(450, 20, self.other_page)
            if self.cover:
                painter.fillRect(self.cover, Qt.darkMagenta)
            for window in QApplication.topLevelWidgets():
                if window.isVisible() and window.geometry().intersects(area):
                    painter.drawPixmap(window.geometry(), window.grab())
        return pixmap


@pytest.fixture
def desktop(qapp, monkeypatch):
    desktop = Desktop()
    monkeypatch.setattr(capture, "pixels", desktop.pixels)
    return desktop


@pytest.fixture
def start(qtbot, small):
    """Open the window on the small list, clear of the game. Opening it again is a restart."""
    running = []

    def start(*arguments):
        if running:
            running.pop().close()
        running.append(Driver("--words", small, *arguments))
        running[0].window.move(900, 0)
        return running[0]

    yield start
    for ui in running:
        ui.close()


@pytest.fixture
def ui(start):
    return start()
