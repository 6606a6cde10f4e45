"""One grid of tiles, with its caption, its cursor and the note under the word in hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.board_view import BoardView
from guessagain.app.window.widgets.controls import discard, label
from guessagain.app.window.widgets.tile import Tile
from guessagain.resources.translation import tr

CAPTION, MARGIN = 22, 12
"""Above a board and on each side of it, in pixels."""
_NOTE_LETTERS = 72
"""Room is kept for a note this long, so that no tile moves when the note changes."""
_GAP = 0.085
"""Between tiles, as a share of the distance from one to the next."""


class BoardWidget(QWidget):
    stepped = Signal(int, int, int, int)
    """A tile's row, board and column, and 1 or -1."""

    def __init__(self, parent: QWidget, index: int, prefix: str, *, clickable: bool) -> None:
        super().__init__(parent)
        self._index, self._prefix, self._clickable = index, prefix, clickable
        self.tiles: dict[int, list[Tile]] = {}
        self.view = BoardView({})
        self._starts: dict[int, QPointF] = {}
        self._note = label(name="purpose")
        self._invitation = label(role="invitation", name="invitation")
        for each in self._note, self._invitation:
            each.setParent(self)
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            each.hide()

    def display(self, view: BoardView) -> None:
        if view == self.view:
            return
        self._repaint_margins()
        self.view = view
        self.setAccessibleName(view.caption or tr("Board"))
        self._note.setText(view.note)
        self._invitation.setText(view.invitation)
        for number in self.tiles.keys() - view.rows.keys():
            for tile in self.tiles.pop(number):
                discard(tile)
        for number, faces in view.rows.items():
            if number not in self.tiles:
                self.tiles[number] = [self._new_tile(number, n) for n in range(len(faces))]
            for tile, face in zip(self.tiles[number], faces, strict=True):
                tile.display(face, clickable=self._clickable)
        self._repaint_margins()

    def note_height(self, width: int) -> int:
        metrics = self.fontMetrics()
        lines = -(-_NOTE_LETTERS * metrics.horizontalAdvance("e") // max(1, width))
        return max(2, lines) * metrics.lineSpacing()

    def arrange(self, pitch: QSize, rows: Sequence[int], note: int = 0) -> None:
        """Lay out these rows, and hide any others. `note` is the height to give the note."""
        view, gap = self.view, max(2, round(pitch.height() * _GAP))
        y, self._starts = CAPTION if view.caption else 0, {}
        self._note.setVisible(bool(note) and view.note_row in rows)
        for number, tiles in self.tiles.items():
            for tile in tiles:
                tile.setVisible(number in rows)
        for number in rows:
            tiles = self.tiles[number][:: -1 if view.right_to_left else 1]
            for column, tile in enumerate(tiles):
                x = (self.width() - len(tiles) * pitch.width()) // 2 + column * pitch.width()
                tile.setGeometry(x, y, pitch.width() - gap, pitch.height() - gap)
            self._starts[number] = QPointF(tiles[0].x(), y + (pitch.height() - gap) / 2)
            y += pitch.height()
            if note and number == view.note_row:
                self._note.setGeometry(0, y - gap, self.width() - gap, note + gap)
                y += note
        self.update()
        self._place_invitation([row for row in rows if not view.rows[row][0].letter and row])

    def _place_invitation(self, empty_rows: Sequence[int]) -> None:
        """Lay the invitation over the middle empty row, or hide it if it doesn't fit there."""
        box = QRect()
        for tile in self.tiles[empty_rows[len(empty_rows) // 2]] if empty_rows else ():
            box |= tile.geometry()
        fits = 0 < self._invitation.heightForWidth(box.width()) <= box.height()
        self._invitation.setGeometry(box)
        self._invitation.setVisible(bool(self.view.invitation) and fits)
        self._invitation.raise_()

    def _repaint_margins(self) -> None:
        """Redraw only the caption and the cursor. A whole `update` would draw every tile again."""
        if self.view.caption:
            self.update(0, 0, self.width(), CAPTION)
        if self.view.cursor in self._starts:
            corner = self._starts[self.view.cursor].toPoint() - QPoint(MARGIN, 8)
            self.update(QRect(corner, QSize(MARGIN - 1, 16)))

    def _new_tile(self, row: int, column: int) -> Tile:
        name = f"{self._prefix}tile-{row + 1}-{column + 1}"
        place = tr("row {row}, letter {place}", row=row + 1, place=column + 1)
        if self._index:
            name += f"-{self._index + 1}"
            place = tr(
                "board {board}, row {row}, letter {place}",
                board=self._index + 1,
                row=row + 1,
                place=column + 1,
            )
        tile = Tile(self, name, place)
        tile.stepped.connect(partial(self.stepped.emit, row, self._index, column))
        return tile

    def paintEvent(self, event: QPaintEvent) -> None:
        look, view = theme.current(), self.view
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = look.muted if view.cursor is None else look.focus
            painter.setPen(QColor(look.warning if view.alarmed else ink))
            painter.setFont(theme.bold(13))
            left = next((start.x() for start in self._starts.values()), MARGIN)
            box = QRectF(left, 0, self.width() - left, CAPTION)
            right = Qt.TextElideMode.ElideRight
            caption = painter.fontMetrics().elidedText(view.caption, right, int(box.width()))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, caption)
            if view.cursor in self._starts:
                start = self._starts[view.cursor]
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.focus))
                painter.drawPolygon([start + QPointF(*p) for p in ((-11, -6), (-4, 0), (-11, 6))])
