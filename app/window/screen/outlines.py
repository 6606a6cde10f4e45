"""Finds our own windows in a shared picture, by an outline that each wears meanwhile.

Wayland tells no program where its windows are. Each outline has a colour of its own, so that a
game between two of our windows isn't taken for a part of one.
"""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QApplication, QWidget

_RED, _BLUE = 141, 227
_GREENS = range(35, 35 + 8 * 9, 9)
"""With that red and blue, eight purples that no game uses."""
_TOLERANCE = 3
_WIDTH = 3
"""A desktop that scales us by a fraction still leaves one pixel of the pure colour."""
_STEP, _RUN = 8, 5
"""Every eighth pixel along an edge is looked at, and five in a row make an edge."""


def put_on() -> bool:
    """Outline each of our windows that has no outline yet. True if there was any."""
    windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    worn = {window: _outline_of(window) for window in windows if not _is_passing(window)}
    taken = {outline.green for outline in worn.values() if outline}
    free = (green for green in _GREENS if green not in taken)
    for window, outline in worn.items():
        if not outline:
            _Outline(window, next(free, _GREENS[-1]))
    return not all(worn.values())


def take_off() -> None:
    for outline in filter(None, map(_outline_of, QApplication.topLevelWidgets())):
        outline.setParent(None)
        outline.deleteLater()


def find(frame: NDArray[np.uint8]) -> list[QRect]:
    """The box round what shows of each outline, in a picture's rows of RGB pixels."""
    y, x, green = _edges(frame[:, ::_STEP])
    x_upright, y_upright, green_upright = _edges(frame[::_STEP].swapaxes(0, 1))
    x, y = np.r_[x, x_upright], np.r_[y, y_upright]
    green = np.r_[green, green_upright].astype(int)
    outlines = (abs(green - each) <= _TOLERANCE for each in _GREENS)
    return [_box(x[outline], y[outline]) for outline in outlines if outline.any()]


def _edges(lines: NDArray[np.uint8]) -> tuple[NDArray[np.intp], ...]:
    """Where runs of purple lie along these sampled lines: each end's line, place and green."""

    def near(channel: int, value: int) -> NDArray[np.bool_]:
        # A byte that is too small wraps round, and so is too large.
        return lines[..., channel] - np.uint8(value - _TOLERANCE) <= 2 * _TOLERANCE

    purple = near(0, _RED) & near(2, _BLUE)
    starts = max(purple.shape[1] - _RUN + 1, 0)
    line, start = np.nonzero(np.all([purple[:, n : n + starts] for n in range(_RUN)], axis=0))
    line, place = np.r_[line, line], np.r_[start, start + _RUN - 1]
    return line, place * _STEP, lines[line, place, 1].astype(np.intp)


def _box(x: NDArray[np.intp], y: NDArray[np.intp]) -> QRect:
    return QRect(int(x.min()), int(y.min()), int(np.ptp(x)) + 1, int(np.ptp(y)) + 1)


def _is_passing(window: QWidget) -> bool:
    """Menus and tooltips hold no tiles."""
    return window.windowType() in (Qt.WindowType.Popup, Qt.WindowType.ToolTip)


def _outline_of(window: QWidget) -> "_Outline | None":
    return window.findChild(_Outline, options=Qt.FindChildOption.FindDirectChildrenOnly)


class _Outline(QWidget):
    def __init__(self, window: QWidget, green: int) -> None:
        super().__init__(window)
        self.green = green
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        window.installEventFilter(self)
        self._fit(window.rect())
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self._fit(watched.rect())
        return False

    def _fit(self, edge: QRect) -> None:
        self.setGeometry(edge)
        self.setMask(QRegion(edge) - QRegion(edge.adjusted(_WIDTH, _WIDTH, -_WIDTH, -_WIDTH)))
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(_RED, self.green, _BLUE))
