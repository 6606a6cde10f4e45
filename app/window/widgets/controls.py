"""Small widgets that several screens share. All of them show text as text, never as markup."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QElapsedTimer, QMargins, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.keys import ENTER_KEYS

UNLIMITED = 16_777_215
"""Qt's largest size."""
_FRAME = QMargins(4, 32, 4, 4)
"""What a title bar and borders may take. The system says so only once a window is up."""


def label(text: str = "", role: str = "", *, wrap: bool = True, name: str = "") -> QLabel:
    widget = QLabel()
    widget.setObjectName(name)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def tooltip(text: str) -> str:
    """Escape `text` for a tooltip, which Qt reads as markup whenever it looks like some."""
    return f"<p>{text.replace('&', '&amp;').replace('<', '&lt;')}</p>"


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


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableGeometry().marginsRemoved(_FRAME).size()


def fit_on_screen(window: QWidget, size: QSize) -> None:
    """Give a window this size or what the screen allows, and bring all of it into view."""
    window.resize(size.boundedTo(room_on_screen(window)))
    if window.isVisible() or window.testAttribute(Qt.WidgetAttribute.WA_Moved):
        screen, frame = window.screen().availableGeometry(), window.frameGeometry()
        x = max(screen.left(), min(frame.left(), screen.right() + 1 - frame.width()))
        y = max(screen.top(), min(frame.top(), screen.bottom() + 1 - frame.height()))
        if (x, y) != (frame.left(), frame.top()):
            window.move(x, y)


def drop_down(name: str, title: str, items: Iterable[tuple[str, object]] = ()) -> QComboBox:
    """A box of choices. Each item is a text and the value that it stands for."""
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(title)
    box.setMaxVisibleItems(16)
    for text, value in items:
        box.addItem(text, value)
    return box


def select(box: QComboBox, value: object) -> None:
    """Show `value` in the box, without that counting as a choice of the player's."""
    values = [box.itemData(place) for place in range(box.count())]
    with QSignalBlocker(box):
        box.setCurrentIndex(values.index(value) if value in values else -1)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # late: slow to set up

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def discard(widget: QWidget) -> None:
    """Remove a widget. It is deleted later, as it may be the sender of the signal in hand."""
    for each in widget, *widget.findChildren(QWidget):
        each.setObjectName("")
    widget.hide()
    widget.deleteLater()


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

    def relabel(self, text: str) -> None:
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text)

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


class WrappingButton(Button):
    """A button that wraps its text, since an offer may be a whole sentence."""

    def __init__(self, text: str, action: Callable[[], object], name: str) -> None:
        super().__init__(text, action, "offer", name=name)
        self._words = text.replace("&", "&&").split()
        self.setMinimumWidth(1)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        more = len(self._lines(width)) - len(self.text().splitlines())
        return self.sizeHint().height() + more * self.fontMetrics().lineSpacing()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setText("\n".join(self._lines(self.width())))

    def _lines(self, width: int) -> list[str]:
        lines = self._words[:1]
        for word in self._words[1:]:
            longer = f"{lines[-1]} {word}"
            if self.fontMetrics().horizontalAdvance(longer) < width - 24:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines


class ElidedLabel(QLabel):
    """One line that loses its end when space is short."""

    def __init__(self, name: str, alignment: Qt.AlignmentFlag) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(alignment | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current().muted))
            painter.drawText(self.rect(), self.alignment(), text)


class Scrolling(QScrollArea):
    """Scrolls up and down only, and has no frame."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidgetResizable(True)
        self.setWidget(content)
