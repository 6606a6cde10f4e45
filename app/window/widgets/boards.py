"""All the boards of a game: one large one, or up to 32, laid out as their game has them."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from guessagain.app.window.widgets.board_view import BoardView
from guessagain.app.window.widgets.board_widget import CAPTION, MARGIN, BoardWidget
from guessagain.app.window.widgets.controls import discard
from guessagain.resources.translation import tr

_SMALLEST_PITCH, _LARGEST_PITCH, _COMPACT_PITCH = 28, 120, 40
"""From one tile to the next. Tiles too small to hit are worse than scrolling down."""
_NARROWEST_PITCH = 18
_WIDEST_TILE = 1.8
"""Against its height. Several boards stretch their tiles to fill the space, as their games do."""
_BETWEEN_LINES = 6


class Boards(QScrollArea):
    stepped = Signal(int, int, int, int)
    """A tile's row, board and column, and 1 or -1."""
    composed = Signal(str)
    """Text from a dead key or an input method."""

    def __init__(self, parent: QWidget, *, clickable: bool = True, prefix: str = "") -> None:
        super().__init__(parent)
        self._clickable, self._prefix = clickable, prefix
        self.setAccessibleName(tr("Boards"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self._canvas = QWidget(self)
        self.setWidget(self._canvas)
        self._boards: list[BoardWidget] = []
        self._length, self._compact = 5, False
        self._shape: object = None
        self._cursor: object = None

    def set_compact(self, compact: bool) -> None:
        """A compact single board shows as many of its latest rows as fit, down to one."""
        self._compact = compact
        self.updateGeometry()
        self._arrange()

    def sizeHint(self) -> QSize:
        return QSize(430, 480)

    def minimumSizeHint(self) -> QSize:
        height = _COMPACT_PITCH if self._compact else 4 * _SMALLEST_PITCH
        return QSize(self._length * _NARROWEST_PITCH + 3 * MARGIN, height)

    def display(self, views: Sequence[BoardView], length: int) -> None:
        if (len(views), length) != (len(self._boards), self._length):
            for board in self._boards:
                discard(board)
            self._boards = [self._new_board(n) for n in range(len(views))]
            self._length, self._shape = length, None
            self.updateGeometry()
        for board, view in zip(self._boards, views, strict=True):
            board.display(view)
            board.setHidden(view.out_of_sight)
        shape = [
            (
                list(v.rows),
                v.rows_in_use,
                v.note_row,
                v.invitation,
                v.right_to_left,
                self._compact and v.cursor,
            )
            for v in views
            if not v.out_of_sight
        ]
        if (shape, self._in_sight()) != self._shape:
            self._shape = shape, self._in_sight()
            self._arrange()
            tiles = [t for b in self._in_sight() for row in b.view.rows for t in b.tiles[row]]
            _chain([self, *tiles])
        self._follow_cursor()

    def _new_board(self, index: int) -> BoardWidget:
        board = BoardWidget(self._canvas, index, self._prefix, clickable=self._clickable)
        board.stepped.connect(self.stepped)
        return board

    def _in_sight(self) -> list[BoardWidget]:
        return [board for board in self._boards if not board.view.out_of_sight]

    def _follow_cursor(self) -> None:
        for board in self._in_sight():
            row = board.view.cursor
            if row in board.tiles and self._cursor != (board, row):
                self._cursor = board, row
                self.ensureWidgetVisible(board.tiles[row][0], 0, 4 * _SMALLEST_PITCH)

    def _arrange(self) -> None:
        room, boards = self.maximumViewportSize(), self._in_sight()
        beside_bar = room - QSize(self.verticalScrollBar().sizeHint().width(), 0)
        if len(boards) == 1:
            self._arrange_one(boards[0], room)
            if self._canvas.height() > room.height():
                self._arrange_one(boards[0], beside_bar)
        elif boards:
            self._arrange_several(beside_bar)

    def _arrange_one(self, board: BoardWidget, room: QSize) -> None:
        rows, view = list(board.view.rows), board.view
        caption, note = CAPTION * bool(view.caption), board.note_height(room.width())
        least = _COMPACT_PITCH if self._compact else len(rows) * _SMALLEST_PITCH
        note *= view.note_row is not None and room.height() >= note + least
        if self._compact:
            note *= view.note_row in rows
            count = max(1, (room.height() - note - caption) // _COMPACT_PITCH)
            played = [n for n in rows if view.rows[n][0].letter]
            last = max(played, default=0) if view.cursor is None else view.cursor
            rows = rows[max(0, last + 1 - count) :][:count]
        across = (room.width() - 2 * MARGIN) // self._length
        down = max((room.height() - note - caption) // len(rows), _SMALLEST_PITCH)
        pitch = max(1, min(across, down, _LARGEST_PITCH))
        height = len(rows) * pitch + note + caption
        board.setGeometry(0, max(0, (room.height() - height) // 2), room.width(), height)
        board.arrange(QSize(pitch, pitch), rows, note)
        self._canvas.resize(room.width(), board.geometry().bottom() + 1)

    def _arrange_several(self, room: QSize) -> None:
        boards, columns = self._boards, self._columns(room.width())
        lines = [boards[start : start + columns] for start in range(0, len(boards), columns)]
        heights = [max(max(b.view.height, len(b.view.rows)) for b in line) for line in lines]
        extra = CAPTION + _BETWEEN_LINES
        across = max(1, (room.width() // columns - 2 * MARGIN) // self._length)
        down = (room.height() - len(lines) * extra) // sum(heights)
        rows = {board: list(board.view.rows) for board in boards}
        if down < _SMALLEST_PITCH:  # they must scroll, and empty rows would only lengthen the way
            rows = {board: board.view.rows_in_use for board in boards}
            heights = [max(len(rows[board]) for board in line) for line in lines]
        down = min(max(down, _SMALLEST_PITCH), _LARGEST_PITCH, round(across * 1.2))
        pitch = QSize(min(across, round(down * _WIDEST_TILE)), down)
        width = self._length * pitch.width() + 2 * MARGIN
        left, y = max(0, (room.width() - columns * width) // 2), 0
        for line, height in zip(lines, heights, strict=True):
            for column, board in enumerate(line):
                board.setGeometry(left + column * width, y, width, height * down + extra)
                board.arrange(pitch, rows[board])
            y += height * down + extra
        self._canvas.resize(room.width(), y)

    def _columns(self, width: int) -> int:
        """Two by two for four. The games with more put them two, four or eight abreast."""
        count = len(self._boards)
        most = count if count < 4 else 2 if count == 4 else 4 if count <= 16 else 8
        pitch = _SMALLEST_PITCH if count > 4 else 22
        fitting = width // (self._length * pitch + 2 * MARGIN)
        return max(n for n in (1, 2, 4, most) if n <= max(1, min(most, fitting)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()
        self._cursor = None
        self._follow_cursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()  # the arrows move the cursor, not the view

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composed.emit(event.commitString())


def _chain(widgets: list[QWidget]) -> None:
    """Set the tab order. Qt skips widgets that take no focus at the time, so lend it briefly."""
    policies = [widget.focusPolicy() for widget in widgets]
    for widget in widgets:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
    for widget, policy in zip(widgets, policies, strict=True):
        widget.setFocusPolicy(policy)
