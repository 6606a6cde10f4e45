"""The journal's games, newest first: each with its grid in small, its words and its grades."""

from typing import TypeAlias

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from guessagain.app.model.journal.sentences import notes, score_line
from guessagain.app.storage.journal import Entry
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.charts import paint_bar
from guessagain.app.window.widgets.dates import day_name
from guessagain.app.window.widgets.keys import ENTER_KEYS
from guessagain.resources.translation import tr
from guessagain.solver.rules.letters import capitals

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Align = Qt.AlignmentFlag
_GRID_WIDTH = 34


class _Games(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        """The text is for screen readers: the delegate paints the row."""
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        figures = (text for text, _ in _figures(entry))
        return ", ".join([score_line(entry), _words(entry), _facts(entry), *figures])


class GameList(QListView):
    opened = Signal()
    delete_pressed = Signal()
    near_the_end = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("journal-games")
        self.setAccessibleName(tr("Games, newest first"))
        self._games = _Games(self)
        self.setModel(self._games)
        self.setItemDelegate(_Delegate(self, self._games))
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubleClicked.connect(self.opened)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def chosen(self) -> list[Entry]:
        rows = sorted(index.row() for index in self.selectedIndexes())
        return [self._games.entries[row] for row in rows]

    def display(self, entries: list[Entry]) -> None:
        """The list keeps its place and its chosen games; if those are gone, the next is chosen."""
        if entries == self._games.entries:
            return
        chosen = {entry.id for entry in self.chosen()}
        current, place = max(0, self.currentIndex().row()), self.verticalScrollBar().value()
        self._games.beginResetModel()
        self._games.entries = entries
        self._games.endResetModel()
        rows = [row for row, entry in enumerate(entries) if entry.id in chosen]
        if entries:
            rows = rows or [min(current, len(entries) - 1)]
            self.setCurrentIndex(self._games.index(current if current in rows else rows[0]))
            selection = QItemSelection()
            for index in map(self._games.index, rows):
                selection.select(index, index)
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Delete):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            (self.opened if event.key() in ENTER_KEYS else self.delete_pressed).emit()

    def _scrolled(self, place: int) -> None:
        bar = self.verticalScrollBar()
        if place and place >= bar.maximum() - bar.pageStep():
            self.near_the_end.emit()


class _Delegate(QStyledItemDelegate):
    def __init__(self, owner: GameList, games: _Games) -> None:
        super().__init__(owner)
        self._owner, self._games = owner, games

    def sizeHint(self, _: QStyleOptionViewItem, __: Index) -> QSize:
        return QSize(300, 2 * self._owner.fontMetrics().height() + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, entry, owner = theme.current(), self._games.entries[index.row()], self._owner
        box = QRectF(option.rect).adjusted(1, 1, -3, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if owner.selectionModel().isSelected(index):
            painter.setPen(QPen(QColor(look.focus if owner.hasFocus() else look.muted), 1.5))
            painter.drawRoundedRect(box, 6, 6)
        else:
            painter.fillRect(QRectF(box.left() + 6, box.bottom(), box.width() - 12, 1), look.panel)
        box.adjust(10, 5, -10, -5)
        _paint_grid(painter, QRectF(box.left(), box.top(), _GRID_WIDTH, box.height()), entry)
        box.setLeft(box.left() + _GRID_WIDTH + 12)
        box.setRight(self._paint_figures(painter, box, entry) - 10)
        line = owner.fontMetrics().height()
        self._write(painter, box, score_line(entry), theme.bold(line), _Align.AlignVCenter)
        box.setLeft(box.left() + line * (2.4 if entry.options.limit < 10 else 3.4))
        words = theme.bold(owner.fontInfo().pixelSize())
        self._write(painter, box, _words(entry), words, _Align.AlignTop)
        self._write(painter, box, _facts(entry), owner.font(), _Align.AlignBottom, look.muted)
        painter.restore()

    def _paint_figures(self, painter: QPainter, box: QRectF, entry: Entry) -> float:
        """Paint the skill and luck at the right of `box`, and return where they begin."""
        font, line = self._owner.font(), self._owner.fontMetrics().height()
        texts = *_labels(99, 99), tr("not graded")
        width = max(map(self._owner.fontMetrics().horizontalAdvance, texts)) + 16
        bar = QRectF(0, box.center().y() - line / 2 - 2, width, line + 4)
        bar.moveLeft(box.right() + 6)
        for text, score in reversed(_figures(entry)):
            bar.moveRight(bar.left() - 6)
            paint_bar(painter, bar, score / 99)
            self._write(painter, bar.adjusted(8, -1, 0, 0), text, font)
        if not entry.graded and not _figures(entry):
            bar.moveRight(box.right())
            self._write(painter, bar, tr("not graded"), font, ink=theme.current().muted)
        return bar.left()

    @staticmethod
    def _write(
        painter: QPainter,
        box: QRectF,
        text: str,
        font: QFont,
        alignment: Qt.AlignmentFlag = _Align.AlignVCenter,
        ink: str = "",
    ) -> None:
        painter.setFont(font)
        painter.setPen(QColor(ink or theme.current().text))
        fitted = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, int(box.width())
        )
        painter.drawText(box, alignment, fitted)


def _paint_grid(painter: QPainter, box: QRectF, entry: Entry) -> None:
    """Paint the coloured squares of the game, or of the board that took longest."""
    turns = max(map(entry.turns, range(entry.options.boards)), key=len)
    side = min(box.width() / entry.options.length, box.height() / max(6, len(turns)))
    top, tiles = box.center().y() - side * len(turns) / 2, theme.current().tiles
    for row, turn in enumerate(turns):
        for column, colour in enumerate(turn.colours):
            square = QRectF(box.left() + column * side, top + row * side, side * 0.85, side * 0.85)
            painter.fillRect(square, QColor(tiles[colour].ground))


def _words(entry: Entry) -> str:
    return "  ".join(capitals(row.word) for row in entry.rows)


def _facts(entry: Entry) -> str:
    solver = entry.grades.solver
    # Translators: the number of guesses that the solver needs for the same answer.
    beside = [tr("the solver takes {guesses}", guesses=solver)] if solver else []
    return " · ".join([day_name(entry.day, weekday=True), *notes(entry), *beside])


def _figures(entry: Entry) -> list[tuple[str, int]]:
    scores = entry.grades.skill, entry.grades.luck
    pairs = zip(_labels(*scores), scores, strict=True)
    return [(text, score) for text, score in pairs if score is not None]


def _labels(skill: int | None, luck: int | None) -> tuple[str, str]:
    return tr("Skill {skill}", skill=skill), tr("Luck {luck}", luck=luck)
