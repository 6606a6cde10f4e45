"""Plays the window as a person would: by clicks and keys, reading only what is on screen."""

import re
import time
from functools import cache

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QWidget

from guessagain.app.arguments import parse
from guessagain.app.window.main_window import MainWindow
from guessagain.resources import translation
from guessagain.solver import score

COLOURS = {"grey": "e", "orange": "o", "green": "g"}


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the window never got there"
        QApplication.processEvents()
        time.sleep(0.002)  # unlike qWait, this lets other threads run
    return result


@cache
def _sources(catalogue):
    """For each translation a pattern and its English, those with the most text first."""
    pairs = ((text, source) for source, text in getattr(catalogue, "_catalog", {}).items())
    literal = [(re.split(r"{.*?}", t), t, s) for t, s in pairs if s and isinstance(s, str)]
    return [
        ("(.*)".join(map(re.escape, parts)), re.findall(r"{.*?}", text), source.split("\4")[-1])
        for parts, text, source in sorted(literal, key=lambda each: -len("".join(each[0])))
    ]


@cache
def _in_english(text, catalogue):
    for pattern, fields, source in _sources(catalogue):
        if match := re.fullmatch(pattern, text):
            for field, value in zip(fields, match.groups(), strict=True):
                source = source.replace(field, value)
            return source
    return text


def in_english(text):
    """A message translated back, so that one script can drive the window in any language."""
    return _in_english(text, translation._catalogue)


class Driver:
    def __init__(self, *arguments):
        self.window = MainWindow(parse(list(map(str, arguments))))
        self.window.show()
        self.focus(self.window)
        self.settle()

    def close(self):
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def focus(self, window):
        window.activateWindow()
        wait_until(window.isActiveWindow)

    def settle(self):
        wait_until(lambda: not self.window.controller.busy)
        for _ in range(4):  # a change of size reaches one layout further on each round
            QApplication.processEvents()

    def find(self, name):
        return self.window.findChild(QWidget, name)

    def tile(self, row, column, board=1):
        return self.find(f"tile-{row}-{column}" + (f"-{board}" if board > 1 else ""))

    def names(self, row, board=1):
        tiles = (self.tile(row, column, board) for column in range(1, 12))
        return [in_english(tile.accessibleName()).partition(", ") for tile in tiles if tile]

    def word(self, row, board=1):
        return "".join(name for name, _, _ in self.names(row, board) if name != "empty").lower()

    def colours(self, row, board=1):
        return "".join(COLOURS.get(colour, "") for _, _, colour in self.names(row, board))

    @property
    def status(self):
        return self.find("status").text()

    @property
    def offers(self):
        buttons = (self.find(f"offer-{number}") for number in range(1, 9))
        return [button.accessibleName() for button in buttons if button]

    def click(self, target, button=Qt.MouseButton.LeftButton, settle=True):
        widget = self.find(target) if isinstance(target, str) else target
        assert widget.isVisible()
        QTest.mouseClick(widget, button)
        if settle:
            self.settle()

    def pick(self, name, place):
        """Click an entry of a list, and return its word."""
        words = self.find(name)
        item = words.item(place)
        word, spot = item.text().split()[0].lower(), words.visualItemRect(item).center()
        QTest.mouseClick(words.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        self.settle()
        return word

    def paint(self, row, colours, board=1):
        for column, colour in enumerate(colours):
            for _ in range(2):
                if self.colours(row, board)[column] != colour:
                    self.click(self.tile(row, column + 1, board), settle=False)
        assert self.colours(row, board) == colours
        self.settle()

    def type(self, text):
        for letter in text:
            key = ord(letter.upper()) if letter.isascii() else 0
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(QApplication.focusWidget(), event)
        self.settle()

    def press(self, keys):
        combination = QKeySequence(keys)[0]
        QTest.keyClick(
            QApplication.focusWidget(), combination.key(), combination.keyboardModifiers()
        )
        self.settle()

    def enter(self, *rows):
        """Type rows such as `crane:eeoee`."""
        for row in rows:
            self.type(row.replace(":", "").replace(",", ""))
            self.press("Return")

    def menu(self, text):
        """Choose a menu item, and return the screen that it opens, if any."""
        items = ((each, in_english(each.text())) for each in self.window.findChildren(QAction))
        next(each for each, name in items if name.replace("&", "").startswith(text)).trigger()
        self.settle()
        return self.screen()

    def action(self, name):
        """Like `menu`, but by the action's name, which is the same in every language."""
        self.window.findChild(QAction, f"menu-{name}").trigger()
        self.settle()
        return self.screen()

    def dismiss(self, dialog):
        dialog.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.screen()

    def choose(self, name, text):
        """Pick an entry of a drop-down."""
        box = self.find(name)
        assert box.isVisible()
        assert box.findText(text) >= 0
        box.setCurrentText(text)
        self.settle()

    def setting(self, name, value=None):
        """Open Settings, click a control or give it a value, and close it again."""
        dialog, control = self.menu("Settings"), self.find(name)
        if isinstance(control, QComboBox):
            control.setCurrentText(value)
        elif value is None:
            control.click()
        else:
            control.selectAll()
            QTest.keyClicks(control, value)
        dialog.accept()
        self.settle()
        self.screen()

    def screen(self):
        screens = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        self.focus(screens[-1] if screens else self.window)
        return screens[-1] if screens else None

    def play_row(self, row, *answers):
        """Mirror a real game by clicks, and return the word played."""
        boards = [n for n in range(1, len(answers) + 1) if self.colours(row, n)]
        word = self.word(row, boards[0])
        for board in boards:
            self.paint(row, score(word, answers[board - 1]), board)
        self.click("guess-again")
        return word

    def win(self, *answers, row=1):
        played = []
        while not set(answers) <= set(played):
            played.append(self.play_row(row + len(played), *answers))
        return played
