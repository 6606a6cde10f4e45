"""One letter on a coloured square."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from guessagain.app.window.widgets import theme
from guessagain.resources.translation import tr, tr_in, tr_later
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE
from guessagain.solver.rules.letters import capitals

# Translators: the legend of the three colours of tiles, on one line. Keep them short.
MEANINGS = {
    GREEN: tr_later("right place"),
    ORANGE: tr_later("wrong place"),
    GREY: tr_later("not there"),
}
# Translators: what a screen reader says for a tile.
_SPOKEN = {
    GREEN: tr_later("{letter}, green"),
    ORANGE: tr_later("{letter}, orange"),
    GREY: tr_later("{letter}, grey"),
}
_POP_MILLISECONDS = 110


class Face(NamedTuple):
    letter: str = ""
    """As it is shown: a capital, or a final form."""
    colour: str = ""
    """Empty for a tile that has no colour yet."""
    suspect: bool = False
    """This may be the wrong click, or misread."""
    uncoloured: bool = False
    """The player has not coloured its row yet. It counts as grey, but is drawn with no colour."""


def tile_text(letter: str, colour: str) -> str:
    """A tile, for a screen reader."""
    if not letter:
        return tr_in("a tile with no letter", "empty")
    return tr(_SPOKEN[colour], letter=letter) if colour else letter


def tiles_text(tiles: Iterable[tuple[str, str]]) -> str:
    """Several letters with their colours, for a screen reader."""
    return "; ".join(tile_text(capitals(letter), colour) for letter, colour in tiles)


def paint_square(painter: QPainter, box: QRectF, ink: theme.Ink, text: str, size: float) -> None:
    radius = min(box.width(), box.height()) * 0.09
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink.ground))
    painter.drawRoundedRect(box, radius, radius)
    painter.setPen(QColor(ink.text))
    painter.setFont(theme.bold(size))
    painter.drawText(box.translated(0, -size * 0.06), Qt.AlignmentFlag.AlignCenter, text)


def paint_mark(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    """A tick for green and a ring for orange, so that colour is never the only signal."""
    pen = QPen(QColor(theme.current().tiles[colour].text), max(1.3, radius * 0.42))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if colour == GREEN:
        points = (-1, 0), (-0.3, 0.7), (1, -0.8)
        painter.drawPolyline([centre + QPointF(*point) * radius for point in points])
    elif colour == ORANGE:
        painter.drawEllipse(centre, radius * 0.85, radius * 0.85)


def paint_tile(painter: QPainter, box: QRectF, letter: str, colour: str, size: float) -> None:
    paint_square(painter, box, theme.current().tiles[colour], letter, size)
    radius = max(2.4, min(box.width(), box.height()) * 0.075)
    paint_mark(painter, box.topRight() + QPointF(-2, 2) * radius, radius, colour)


def paint_outline(painter: QPainter, box: QRectF, colour: str, width: float) -> None:
    radius = min(box.width(), box.height()) * 0.08
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(
        box.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius
    )


class Tile(QAbstractButton):
    stepped = Signal(int)
    """1 for a click, -1 for a right click."""

    def __init__(self, parent: QWidget, name: str, place: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setAccessibleName(tile_text("", ""))
        self._place = place
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.face, self._live = Face(), False
        self._pop: QVariantAnimation | None = None
        self.clicked.connect(self._forwards)

    def display(self, face: Face, *, clickable: bool) -> None:
        live = clickable and bool(face.letter)
        if live != self._live:
            self._live = live
            # A click leaves the focus where it is, so that the keys go on working.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            )
        meaning = MEANINGS.get(face.colour) if face.letter and theme.current().contrast else None
        # Translators: a screen reader says this of a tile that may have the wrong colour.
        remarks = [meaning and tr(meaning), tr("check it") if face.suspect else ""]
        description = ", ".join(filter(None, [self._place, *remarks]))
        if description != self.accessibleDescription():
            self.setAccessibleDescription(description)
        if face != self.face:
            self.face = face
            self.setAccessibleName(tile_text(face.letter, face.colour))
            if face.letter and theme.current().animate and not self.visibleRegion().isEmpty():
                self._start_pop()
            self.update()

    def _forwards(self) -> None:
        self.stepped.emit(1)

    def _start_pop(self) -> None:
        """The face has changed already: the pop is only for the eye, and delays nothing."""
        if self._pop is None:
            self._pop = QVariantAnimation(self)
            self._pop.setDuration(_POP_MILLISECONDS)
            self._pop.setStartValue(0.06)
            self._pop.setEndValue(0.0)
            self._pop.valueChanged.connect(self._redraw)
        self._pop.stop()
        self._pop.start()

    def _redraw(self) -> None:
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.stepped.emit(-1)
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (letter, colour, suspect, uncoloured) = theme.current(), self.face
        inset = self.width() * self._pop.currentValue() if self._pop else 0
        box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        size = min(box.width(), box.height()) * (0.54 if box.height() > 40 else 0.62)
        with QPainter(self) as painter:
            if letter and colour and not uncoloured:
                paint_tile(painter, box, letter, colour, size)
            else:
                paint_square(painter, box, theme.Ink(look.page, look.text), letter, size)
                paint_outline(painter, box, look.text if letter else look.line, 2)
            if suspect or self.hasFocus():
                width = max(2.0, box.height() / 18)
                paint_outline(painter, box, look.page, width + 2)
                paint_outline(painter, box, look.focus if self.hasFocus() else look.warning, width)


class TileRow(QWidget):
    """A small row of tiles, only to look at."""

    def __init__(self, word: str, colours: str, side: int = 34) -> None:
        super().__init__()
        self._tiles, self._side = list(zip(capitals(word), colours, strict=True)), side
        self.setFixedSize(len(word) * (side + 3), side)
        self.setAccessibleName(tiles_text(self._tiles))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for place, (letter, colour) in enumerate(self._tiles):
                box = QRectF(place * (self._side + 3), 0, self._side, self._side)
                paint_tile(painter, box, letter, colour, self._side * 0.52)
