"""A list of words to pick from."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QHelpEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.charts import paint_bar
from guessagain.app.window.widgets.controls import tooltip
from guessagain.app.window.widgets.keys import ENTER_KEYS
from guessagain.solver.rules.letters import capitals


class Listed(NamedTuple):
    word: str
    figure: str
    bar: float = 0.0
    """From 0 to 1."""
    aside: str = ""
    """A lesser fact, which stands before the figure if there is room."""


class WordList(QListWidget):
    """Words to pick from, each with a figure and a bar, and its meaning as a tooltip."""

    chosen = Signal(str)
    unfolded = Signal()
    """The last line, which stands for more words, was picked."""

    def __init__(self, name: str, accessible_name: str, define: Callable[[str], str]) -> None:
        super().__init__()
        self._define, self._fold = define, ""
        self.setObjectName(name)
        self.setAccessibleName(accessible_name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.entries: list[Listed] = []
        self.setItemDelegate(_Delegate(self))
        self.itemClicked.connect(self._choose)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def display(self, entries: list[Listed], fold: str = "", *, keep_place: bool = False) -> None:
        """`fold` is a last line for the words left out, such as "Show 22 rare words"."""
        if (entries, fold) == (self.entries, self._fold):
            return
        row, place = self.currentRow(), self.verticalScrollBar().value()
        self.clear()
        self.entries, self._fold = entries, fold
        self.addItems([f"{capitals(e.word)} {e.figure} {e.aside}".rstrip() for e in entries])
        if fold:
            self.addItem(fold)
        self.doItemsLayout()
        self.setCurrentRow(row if keep_place else -1)
        self.verticalScrollBar().setValue(place if keep_place else 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        row = self.indexAt(event.pos()).row()
        meaning = self._define(self.entries[row].word) if 0 <= row < len(self.entries) else ""
        QToolTip.showText(event.globalPos(), meaning and tooltip(meaning), self)
        return True

    def points_at(self, row: int) -> bool:
        """Whether the mouse or the keyboard is on this row. Asking QStyle would slow the start."""
        if self.underMouse():
            return self.indexAt(self.mapFromGlobal(QCursor.pos())).row() == row
        return self.hasFocus() and self.currentRow() == row

    def _choose(self, item: QListWidgetItem) -> None:
        if (row := self.row(item)) < len(self.entries):
            self.chosen.emit(self.entries[row].word)
        else:
            self.unfolded.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self._choose(self.currentItem())
        elif event.text():
            event.ignore()  # letters and digits belong to the board
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, owner: WordList) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, _: QStyleOptionViewItem, __: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, self._owner.fontMetrics().height() + 7)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        look, entries, row = theme.current(), self._owner.entries, index.row()
        box = QRectF(option.rect).adjusted(1, 1.5, -3, -1.5)
        painter.save()
        paint_bar(painter, box, entries[row].bar if row < len(entries) else 0)
        if self._owner.points_at(row):
            painter.setPen(QColor(look.focus))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 4, 4)
        box.adjust(8, -1, -8, 0)
        middle = Qt.AlignmentFlag.AlignVCenter
        if row < len(entries):
            painter.setPen(QColor(look.text))
            painter.setFont(theme.bold(self._owner.fontInfo().pixelSize()))
            word = capitals(entries[row].word)
            painter.drawText(box, middle, word)
            room = int(box.width()) - painter.fontMetrics().horizontalAdvance(word) - 8
            painter.setFont(self._owner.font())
            figure = painter.fontMetrics().elidedText(
                entries[row].figure, Qt.TextElideMode.ElideRight, room
            )
            painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, figure)
            taken = painter.fontMetrics().horizontalAdvance(figure) + 12
            if 0 < painter.fontMetrics().horizontalAdvance(entries[row].aside) <= room - taken:
                painter.setPen(QColor(look.muted))
                box.adjust(0, 0, -taken, 0)
                painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, entries[row].aside)
        else:
            painter.setPen(QColor(look.focus))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()
