"""The grids of tiles: one large board, or up to 32 that share the space and scroll."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from guessagain.app.window import theme
from guessagain.app.window.tile import Face, Tile

_GAP = 0.085
"""Between tiles, as a share of the distance from one to the next."""
_SMALLEST_PITCH, _LARGEST_PITCH = 30, 120
_CAPTION, _MARGIN = 22, 12
"""Above a board and on each side of it, in pixels."""


@dataclass(frozen=True)
class BoardPicture:
    rows: dict[int, Sequence[Face]]
    """The rows to show, by their number from 0."""
    caption: str = ""
    cursor: int | None = None
    """The row that the keys act on."""
    folded: bool = False
    alarmed: bool = False


class _Board(QWidget):
    def __init__(self, parent: QWidget, owner: "Boards", index: int) -> None:
        super().__init__(parent)
        self._owner, self._index = owner, index
        self.tiles: dict[int, list[Tile]] = {}
        self.picture = BoardPicture({})
        self._pitch = 0

    def display(self, picture: BoardPicture) -> None:
        if picture == self.picture:
            return
        self.picture = picture
        self.setAccessibleName(picture.caption or "Board")
        for number in self.tiles.keys() - picture.rows.keys():
            for tile in self.tiles.pop(number):
                _discard(tile)
        for number, faces in picture.rows.items():
            if number not in self.tiles:
                self.tiles[number] = [self._new_tile(number, n) for n in range(len(faces))]
            for tile, face in zip(self.tiles[number], faces, strict=True):
                tile.display(face, clickable=self._owner.clickable)
        self.update()

    def _new_tile(self, row: int, column: int) -> Tile:
        name = f"{self._owner.prefix}tile-{row + 1}-{column + 1}"
        place = f"row {row + 1}, letter {column + 1}"
        if self._index:
            name, place = f"{name}-{self._index + 1}", f"board {self._index + 1}, {place}"
        tile = Tile(self, name, place)
        tile.stepped.connect(partial(self._owner.stepped.emit, row, self._index, column))
        tile.show()
        return tile

    def arrange(self, pitch: int) -> None:
        self._pitch = pitch
        side = pitch - max(2, round(pitch * _GAP))
        for place, number in enumerate(self.picture.rows):
            for column, tile in enumerate(self.tiles[number]):
                tile.setGeometry(_MARGIN + column * pitch, self.top + place * pitch, side, side)

    @property
    def top(self) -> int:
        return _CAPTION if self.picture.caption else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        look, picture = theme.current(), self.picture
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = look.muted if picture.cursor is None else look.focus
            painter.setPen(QColor(look.warning if picture.alarmed else ink))
            painter.setFont(theme.bold(13))
            box = QRectF(_MARGIN, 0, self.width() - _MARGIN, self.top)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, picture.caption)
            if picture.cursor in picture.rows:
                place = list(picture.rows).index(picture.cursor)
                y = self.top + (place + 0.5 - _GAP / 2) * self._pitch
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.focus))
                painter.drawPolygon([QPointF(1, y - 6), QPointF(8, y), QPointF(1, y + 6)])


class Boards(QScrollArea):
    stepped = Signal(int, int, int, int)
    """A tile's row, board and column, and 1 or -1."""
    composed = Signal(str)
    """Text from a dead key or an input method."""

    def __init__(self, parent: QWidget, *, clickable: bool = True, prefix: str = "") -> None:
        super().__init__(parent)
        self.clickable, self.prefix = clickable, prefix
        self.setAccessibleName("Boards")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self._canvas = QWidget(self)
        self.setWidget(self._canvas)
        self._boards: list[_Board] = []
        self._length = 5
        self._shape: object = None
        self._cursor: object = None

    def sizeHint(self) -> QSize:
        return QSize(430, 480)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._length * 22 + 3 * _MARGIN, 6 * _SMALLEST_PITCH)

    def display(self, pictures: Sequence[BoardPicture], length: int) -> None:
        if (len(pictures), length) != (len(self._boards), self._length):
            for board in self._boards:
                _discard(board)
            self._boards = [_Board(self._canvas, self, n) for n in range(len(pictures))]
            self._length, self._shape = length, None
            self.updateGeometry()
        for board, picture in zip(self._boards, pictures, strict=True):
            board.display(picture)
        shape = [(list(picture.rows), picture.folded) for picture in pictures]
        if shape != self._shape:
            self._shape = shape
            self._arrange()
            tiles = [t for b in self._boards for row in b.picture.rows for t in b.tiles[row]]
            _chain([self, *tiles])
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        for board in self._boards:
            row = board.picture.cursor
            if row in board.tiles and self._cursor != (board, row):
                self._cursor = board, row
                self.ensureWidgetVisible(board.tiles[row][0], 0, 4 * _SMALLEST_PITCH)

    def _arrange(self) -> None:
        """As many columns as leave the tiles nearly their largest. Folded boards go last."""
        if not self._boards:
            return
        boards = sorted(self._boards, key=lambda board: board.picture.folded)
        room = self.maximumViewportSize()
        if len(boards) > 1:
            room -= QSize(self.verticalScrollBar().sizeHint().width(), 0)
        pitches = {n: self._pitch_for(boards, n, room) for n in range(1, len(boards) + 1)}
        largest = max(pitches.values())
        enough = min(largest, max(0.8 * largest, _SMALLEST_PITCH))
        columns = max(n for n, pitch in pitches.items() if pitch >= enough)
        pitch = max(1, pitches[columns])
        width, lines = self._length * pitch + 2 * _MARGIN, _lines(boards, columns)
        heights = [_tallest(line) * pitch + _extra_height(line[0]) for line in lines]
        left = max(0, (room.width() - columns * width) // 2)
        y = max(0, (room.height() - sum(heights)) // 2) if len(boards) == 1 else 0
        for line, height in zip(lines, heights, strict=True):
            for column, board in enumerate(line):
                board.setGeometry(QRect(left + column * width, y, width, height))
                board.arrange(pitch)
                board.show()
            y += height
        self._canvas.resize(room.width(), y)

    def _pitch_for(self, boards: list[_Board], columns: int, room: QSize) -> int:
        lines = _lines(boards, columns)
        across = (room.width() / columns - 2 * _MARGIN) / self._length
        down = (room.height() - len(lines) * _extra_height(boards[0])) / sum(map(_tallest, lines))
        # Tiles too small to hit are worse than scrolling down.
        return math.floor(min(across, max(down, _SMALLEST_PITCH), _LARGEST_PITCH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()  # the arrows move the cursor, not the view

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composed.emit(event.commitString())


def _lines(boards: list[_Board], columns: int) -> list[list[_Board]]:
    return [boards[start : start + columns] for start in range(0, len(boards), columns)]


def _tallest(line: list[_Board]) -> int:
    return max(len(board.picture.rows) for board in line)


def _extra_height(board: _Board) -> int:
    return board.top + 8 if board.top else 0


def _chain(widgets: list[QWidget]) -> None:
    """Set the tab order. Qt skips widgets that take no focus at the time, so lend it briefly."""
    policies = [widget.focusPolicy() for widget in widgets]
    for widget in widgets:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
    for widget, policy in zip(widgets, policies, strict=True):
        widget.setFocusPolicy(policy)


def _discard(widget: QWidget) -> None:
    """It may be the sender of the signal being handled, so it can't be deleted at once."""
    for each in widget, *widget.findChildren(Tile):
        each.setObjectName("")
    widget.hide()
    widget.deleteLater()
