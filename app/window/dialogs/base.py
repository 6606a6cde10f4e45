"""What every dialog shares: its look, how it opens, and how it waits without blocking."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QFileDialog, QWidget

from guessagain.app.engine.worker import Question
from guessagain.app.model.file_queue import Failed
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.controls import (
    Button,
    Scrolling,
    across,
    down,
    fit_on_screen,
    label,
    room_on_screen,
)
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError

T = TypeVar("T")
MARGINS = 18, 16, 18, 14
_SCROLL_BAR = 10


class Dialog(QDialog):
    """A dialog that can wait for files and searches. Closing it drops whatever is still to come."""

    def __init__(self, parent: QWidget, controller: Controller, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.controller = controller
        self.outcome = label(role="muted", name="outcome")
        """A line above the buttons, for what came of the last action."""
        self._open, self._questions = True, list[int]()
        self._button_row: QBoxLayout | None = None
        self._scrolls = False
        self.finished.connect(self._let_go)

    def lay_out(self, *parts: QWidget | QBoxLayout | None, buttons: list[Button | None]) -> None:
        """Stack the parts, then the outcome line, then a row of buttons. None is a stretch."""
        self._button_row = across(*buttons)
        layout = down(*parts, self.outcome, self._button_row)
        layout.setContentsMargins(*MARGINS)
        layout.setSpacing(8)
        self.setLayout(layout)

    def present(self, size: QSize | None = None, *, modal: bool = True) -> None:
        self.fit(size)
        self.setModal(modal)
        self.show()

    def fit(self, size: QSize | None = None) -> None:
        """Take this size, or a natural one. What the screen is too small for scrolls."""
        if self._scrolls:
            return
        wanted, least, room = size or self.sizeHint(), self.minimumSizeHint(), room_on_screen(self)
        if layout := self.layout():  # text that wraps needs more height than the hint admits
            width = min(wanted.width(), room.width())
            least.setHeight(max(least.height(), layout.totalMinimumHeightForWidth(width)))
        wanted = wanted.expandedTo(least)
        if least.boundedTo(room) != least:
            self._make_scrollable()
            wanted += QSize(_SCROLL_BAR, _SCROLL_BAR)
        fit_on_screen(self, wanted)

    def _make_scrollable(self) -> None:
        """The row of buttons stays in sight."""
        page, content, outer = QWidget(), self.layout(), down()
        focused, self._scrolls = self.focusWidget(), True
        assert content
        if self._button_row:
            content.removeItem(self._button_row)
            self._button_row.setContentsMargins(MARGINS[0], 0, MARGINS[2], _SCROLL_BAR)
            outer.addLayout(self._button_row)
        page.setLayout(content)
        scrolling = Scrolling(page)
        scrolling.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        outer.insertWidget(0, scrolling)
        outer.setContentsMargins(0, 0, 0, 0)
        self.setLayout(outer)
        self.setMinimumSize(0, 0)
        if focused:  # it lost the focus when it got a new parent
            focused.setFocus()

    def show_error(self, error: GuessAgainError) -> None:
        self.outcome.setText(str(error))

    def run(
        self, work: Callable[[], T], done: Callable[[T], object], failed: Failed | None = None
    ) -> None:
        """Do work that waits on a file, off the window's thread."""
        self.controller.file_queue.run(
            work, self.if_open(done), self.if_open(failed or self.show_error)
        )

    def ask(
        self,
        question: Question[T],
        done: Callable[[T], object],
        heard: Callable[[Any], object] | None = None,
    ) -> None:
        """Have the worker process search."""
        self._questions.append(self.controller.engine.ask(question, done, self.show_error, heard))

    def cancel_questions(self) -> None:
        while self._questions:
            self.controller.engine.cancel(self._questions.pop())

    def if_open(self, callback: Callable[..., object]) -> Callable[..., object]:
        return lambda *given: callback(*given) if self._open else None

    def _let_go(self) -> None:
        self._open = False
        self.cancel_questions()
        for child in self.findChildren(Dialog):
            child.close()


def choose_file(
    parent: QWidget,
    title: str,
    chosen: Callable[[Path], object],
    start: Path | None = None,
    *,
    kinds: str = "",
    saving: bool = False,
) -> None:
    """The system's file dialog. On macOS only `open` shows it without freezing the window."""
    dialog = QFileDialog(parent, title, str(start or ""), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own dialog, for desktops that have none, lacks these two in most of its translations.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()
