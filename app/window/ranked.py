"""A list of words to pick from."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from guessagain.app.window import theme
from guessagain.app.window.charts import paint_bar
from guessagain.app.window.widgets import ENTER_KEYS
from guessagain.solver.rules.letters import capitals


class Ranked(NamedTuple):
    word: str
    figure: str
    bar: float = 0.0
    """From 0 to 1."""


class RankedWords(QListWidget):
    """Words to pick from, each with a figure and a bar."""

    chosen = Signal(str)

    def __init__(self, name: str, accessible_name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(accessible_name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.entries: list[Ranked] = []
        self.setItemDelegate(_RankedDelegate(self))
        self.itemClicked.connect(self._choose)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def display(self, entries: list[Ranked]) -> None:
        if entries != self.entries:
            self.clear()
            self.entries = entries
            self.addItems([f"{capitals(entry.word)} {entry.figure}" for entry in entries])

    def points_at(self, row: int) -> bool:
        """By mouse or by keyboard. Asking QStyle would slow the window's start."""
        if self.underMouse():
            return self.indexAt(self.mapFromGlobal(QCursor.pos())).row() == row
        return self.hasFocus() and self.currentRow() == row

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self.entries[self.row(item)].word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self._choose(self.currentItem())
        elif event.text():
            event.ignore()  # letters and digits belong to the board
        else:
            super().keyPressEvent(event)


class _RankedDelegate(QStyledItemDelegate):
    def __init__(self, owner: RankedWords) -> None:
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
        look, entry = theme.current(), self._owner.entries[index.row()]
        box = QRectF(option.rect).adjusted(1, 1.5, -3, -1.5)
        painter.save()
        paint_bar(painter, box, entry.bar)
        if self._owner.points_at(index.row()):
            painter.setPen(QColor(look.focus))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 4, 4)
        box.adjust(8, -1, -8, 0)
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(look.text))
        painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, entry.figure)
        painter.setFont(theme.bold(self._owner.fontInfo().pixelSize()))
        painter.drawText(box, middle, capitals(entry.word))
        painter.restore()
