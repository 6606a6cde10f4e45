"""All the text of a screen, as a player or a screen reader gets it, and what of it is cut off."""

from unittest import mock

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QTabBar,
    QWidget,
)

_Role = Qt.ItemDataRole
_ROLES = _Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleTextRole
_LEEWAY = 2
"""Pixels. A font's line is a little higher than its letters."""


def widgets(screen):
    return [each for each in (screen, *screen.findChildren(QWidget)) if each.isVisible()]


def texts(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    yield widget.windowTitle()
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    if isinstance(widget, QLineEdit | QComboBox):
        yield widget.placeholderText()
    if isinstance(widget, QMenu | QMenuBar):
        yield from (action.text() for action in widget.actions())
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QComboBox | QAbstractItemView) and (model := widget.model()):
        places = [model.index(row, 0) for row in range(min(model.rowCount(), 40))]
        yield from (str(place.data(role) or "") for place in places for role in _ROLES)


def painted(screen):
    """Each text that our own code draws, and whether it fits the box that it is given."""
    found, draw = [], QPainter.drawText

    def noting(painter, *given):
        fits = True
        if isinstance(given[0], QRect | QRectF):
            box = QRectF(given[0])
            needed = painter.boundingRect(box, *given[1:])
            fits = len(given[-1]) < 3 or (
                needed.width() <= box.width() + _LEEWAY
                and painter.transform().mapRect(needed).right()
                <= painter.device().width() + _LEEWAY
                and needed.height() <= box.height() + painter.fontMetrics().height() / 2
            )
        found.append((given[-1], fits))
        draw(painter, *given)

    with mock.patch.object(QPainter, "drawText", noting):
        screen.grab()
    return found


def is_cut_off(widget):
    """Whether one of Qt's own widgets has less room than its text needs."""
    if not isinstance(widget, QLabel | QAbstractButton | QComboBox | QTabBar | QLineEdit):
        return False
    if isinstance(widget, QLineEdit):
        needed = widget.fontMetrics().horizontalAdvance(widget.placeholderText())
        return not widget.text() and needed > widget.width()
    if type(widget).paintEvent.__qualname__.split(".")[0][0] != "Q":
        return _leaves_its_parent(widget)  # we draw it, so `painted` judges its text
    if isinstance(widget, QComboBox):
        needed = widget.fontMetrics().horizontalAdvance(widget.currentText())
        return needed + widget.height() > widget.width() + _LEEWAY or _leaves_its_parent(widget)
    if isinstance(widget, QLabel) and widget.wordWrap():
        is_short = widget.heightForWidth(widget.width()) > widget.height() + _LEEWAY
        return bool(widget.text() and is_short) or _leaves_its_parent(widget)
    return widget.sizeHint().width() > widget.width() + _LEEWAY or _leaves_its_parent(widget)


def _leaves_its_parent(widget):
    """What can be scrolled to is not lost."""
    while not widget.isWindow():
        parent = widget.parentWidget()
        too_wide = widget.x() + widget.width() > parent.width() + _LEEWAY
        if isinstance(area := parent.parentWidget(), QAbstractScrollArea):
            return too_wide and not area.horizontalScrollBar().isVisible()
        if too_wide or widget.y() + widget.height() > parent.height() + _LEEWAY:
            return True
        widget = parent
    return False
