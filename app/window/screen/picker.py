"""Lets the player drag a rectangle round their game, on any screen."""

from PySide6.QtCore import QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QScreen,
)
from PySide6.QtWidgets import QWidget

from guessagain.app.window.screen import capture
from guessagain.resources.translation import tr, tr_later

_PROMPT = tr_later("Drag a rectangle round the game's board, empty rows and all. Esc cancels.")
_SMALLEST = 40
"""A shorter drag is a slip of the hand."""
_SHADE, _BANNER, _OUTLINE = QColor(0, 0, 0, 110), QColor("#1a1a1b"), QColor("#6aaa64")


class AreaPicker(QObject):
    """Covers every screen until the player picks or cancels. Raises `ScreenError`."""

    picked = Signal(QRect)

    def __init__(self, parent: QObject) -> None:
        # Every screen is pictured before any is covered.
        self._covers = [_Cover(screen) for screen in QGuiApplication.screens()]
        super().__init__(parent)
        for cover in self._covers:
            cover.finished.connect(self._finish)
            if QGuiApplication.platformName() == "cocoa":
                cover.show()  # a full-screen window would slide into a Space of its own
            else:
                cover.showFullScreen()
        self._covers[0].activateWindow()

    def cancel(self) -> None:
        self._finish(QRect())

    def _finish(self, area: QRect) -> None:
        for cover in self._covers:
            cover.hide()
            cover.deleteLater()
        self.deleteLater()
        if not area.isEmpty():
            self.picked.emit(area)


class _Cover(QWidget):
    """A window that shows a still of its screen, since not all desktops allow see-through ones."""

    finished = Signal(QRect)
    """With an empty rectangle if the player cancelled."""

    def __init__(self, screen: QScreen) -> None:
        still = capture.pixels(screen, screen.geometry())
        super().__init__(None, Qt.WindowType.FramelessWindowHint)
        self._still, self._place = still, screen.geometry()
        self._anchor: QPoint | None = None
        self._area = QRect()
        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
        self.setObjectName("area-picker")
        self.setAccessibleName(tr(_PROMPT))
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            # The still lines up with the screen, even if a menu bar has pushed this window down.
            painter.drawPixmap(self._place.translated(-self.mapToGlobal(QPoint())), self._still)
            painter.setClipRegion(QRegion(self.rect()).subtracted(QRegion(self._area)))
            painter.fillRect(self.rect(), _SHADE)
            if self._anchor is None:
                self._draw_prompt(painter)
            else:
                painter.setPen(QPen(_OUTLINE, 6))
                painter.drawRect(self._area)

    def _draw_prompt(self, painter: QPainter) -> None:
        font = painter.font()
        font.setPixelSize(18)
        painter.setFont(font)
        banner = painter.fontMetrics().boundingRect(tr(_PROMPT)).adjusted(-20, -12, 20, 12)
        banner.moveCenter(QPoint(self.width() // 2, banner.height()))
        painter.fillRect(banner, _BANNER)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(banner, Qt.AlignmentFlag.AlignCenter, tr(_PROMPT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._anchor = event.position().toPoint()
        else:
            self.close()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._anchor is not None:
            self._area = QRect.span(self._anchor, event.position().toPoint())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        area, self._area, self._anchor = self._area, QRect(), None
        if min(area.width(), area.height()) >= _SMALLEST:
            self.finished.emit(area.translated(self.mapToGlobal(QPoint())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finished.emit(QRect())
