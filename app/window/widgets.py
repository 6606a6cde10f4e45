"""Small widgets that several screens share. All of them show text as text, never as markup."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import (
    QElapsedTimer,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from guessagain.app.model.notices import Notice
from guessagain.app.window import theme

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def across(*parts: QWidget | QBoxLayout | None) -> QBoxLayout:
    """A row of widgets and layouts. None is a stretch."""
    return _filled(QHBoxLayout(), parts)


def down(*parts: QWidget | QBoxLayout | None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def _filled(box: QBoxLayout, parts: Sequence[QWidget | QBoxLayout | None]) -> QBoxLayout:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    return box


def typed_text(event: QKeyEvent) -> str:
    """What a key types, or nothing for a shortcut. AltGr counts as Ctrl and Alt together."""
    modifier = Qt.KeyboardModifier
    held = event.modifiers() & (
        modifier.ControlModifier | modifier.AltModifier | modifier.MetaModifier
    )
    plain = not held or held == modifier.ControlModifier | modifier.AltModifier
    return event.text() if plain and event.text().isprintable() else ""


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Button(QPushButton):
    """Acts once on a double click, and leaves the keyboard focus alone when clicked."""

    def __init__(
        self, text: str, action: Callable[[], object], *styles: str, name: str = ""
    ) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setObjectName(name or text.replace(" ", "-"))
        self.setAccessibleName(text)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for style in styles:
            self.setProperty(style, True)
        self._action, self._last_click = action, QElapsedTimer()
        self.clicked.connect(self._act)

    def _act(self) -> None:
        self._last_click.start()
        self._action()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        timer = self._last_click
        if not timer.isValid() or timer.hasExpired(QApplication.doubleClickInterval()):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Status(QLabel):
    """A large headline over a few notices. Unlike a plain label, it wraps long paths."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.scale = 1.75
        self._lines: list[Notice] = []

    def display(self, headline: str, notices: Sequence[Notice] = ()) -> None:
        self._lines = [Notice(headline), *(notice for notice in notices if notice.text)]
        self.setText("\n".join(line.text for line in self._lines))
        self.updateGeometry()
        self.update()

    def _document(self, width: int) -> QTextDocument:
        look, document = theme.current(), QTextDocument()
        document.setDefaultFont(self.font())
        document.setDocumentMargin(0)
        cursor = QTextCursor(document)
        for number, line in enumerate(self._lines):
            style = QTextCharFormat()
            style.setForeground(QColor(look.warning if line.warning else look.text))
            if not number:
                style.setFont(theme.bold(self.fontInfo().pixelSize() * self.scale))
            cursor.insertText("\n" * bool(number) + line.text, style)
        document.setTextWidth(width)
        return document

    def heightForWidth(self, width: int) -> int:
        return round(self._document(width).size().height()) + 2

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._document(self.width()).drawContents(painter)


class PathLabel(QLabel):
    """One muted line that loses its middle, not its ends, when space is short."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.text().replace(f" {Path.home()}{os.sep}", f" ~{os.sep}")
        text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, self.width())
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current().muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
