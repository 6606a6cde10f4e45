"""A list of past answers, in columns."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from guessagain.app.storage.history import Past, puzzle_number
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.dates import day_name
from guessagain.resources.translation import tr
from guessagain.solver.rules.letters import capitals

_WIDEST_CELLS = ("MMMMMM", "00. Mmm. 0000", "#00000")
_Index = QModelIndex | QPersistentModelIndex


def cells(past: Past) -> list[str]:
    """Its word, date and puzzle number."""
    word, day = past
    if not day:
        return [capitals(word), "", ""]
    number = puzzle_number(day)
    # Translators: a daily puzzle's number, in a narrow column.
    return [capitals(word), day_name(day), tr("#{number}", number=number) if number >= 0 else ""]


class AnswerList(QListWidget):
    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setProperty("framed", True)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Columns(self))

    def display(self, rows: list[list[str]]) -> None:
        """Each row has an answer's `cells`, and may have a remark after them."""
        self.clear()
        self.addItems(["\t".join(row).rstrip() for row in rows])


class _Columns(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        look, metrics = theme.current(), option.fontMetrics
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        if chosen:
            painter.fillRect(option.rect, look.focus)
        space = option.rect.adjusted(8, 0, -4, 0)
        for column, text in enumerate(index.data().split("\t")):
            painter.setPen(look.page if chosen else look.muted if column else look.text)
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, space.width())
            painter.drawText(space, Qt.AlignmentFlag.AlignVCenter, text)
            widest = "".join(_WIDEST_CELLS[column : column + 1])
            space.adjust(metrics.horizontalAdvance(widest) + 16, 0, 0, 0)
