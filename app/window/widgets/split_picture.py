"""How a word splits the likely words: a bar for each group of them that gives the same colours."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guessagain.app.model.phrases import listed
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.controls import announce
from guessagain.app.window.widgets.tile import paint_square, tiles_text
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import Board
from guessagain.solver.coach.facts import Group, groups
from guessagain.solver.rules.colours import GREEN, ORANGE, Colours, is_win
from guessagain.solver.rules.letters import capitals

_HEIGHT, _WIDEST_BAR, _LOWEST_BAR, _GAP = 30, 26, 2, 18
_MOST_NAMED = 40
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Bar(NamedTuple):
    chart: int
    place: int
    word: str
    group: Group


class SplitPicture(QWidget):
    """A chart for each word, side by side on one scale, with captions under them.

    The bar that is pointed at, or that the arrow keys have reached, takes the captions' place.
    """

    def __init__(self, name: str, lines: int = 1) -> None:
        """`lines` is the room for text under the bars."""
        super().__init__()
        self.setObjectName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(_HEIGHT + 4 + lines * self.fontMetrics().height())
        self._lines, self._slots = lines, 1
        self._board: Board | None = None
        self._words: list[str] = []
        self._captions: list[list[str]] = []
        self._bars: list[_Bar] = []
        self._came: Colours = ""
        self._chosen: int | None = None
        self.hide()

    def display(self, board: Board | None, words: Sequence[str] = (), came: Colours = "") -> None:
        """`came` is the colours that the first word got. With nothing to split, it hides."""
        words = list(dict.fromkeys(words)) if board and board.likely > 1 else []
        if (board, words, came) == (self._board, self._words, self._came):
            return
        self._board, self._words, self._came = board, words, came
        charts = [(word, groups(board, word)) for word in words] if board else []
        self._bars = [
            _Bar(chart, place, word, group)
            for chart, (word, found) in enumerate(charts)
            for place, group in enumerate(found)
        ]
        self._captions = [_caption(word, found) for word, found in charts]
        self._slots = max((len(found) for _, found in charts), default=1)
        self.setAccessibleName("; ".join(map(", ".join, self._captions)))
        self._choose(None)
        self.setVisible(bool(words))

    def bar_box(self, index: int) -> QRectF:
        """The column that a bar stands in."""
        bar, width = self._bars[index], self._chart_width()
        step = min(_WIDEST_BAR, width / self._slots)
        return QRectF(bar.chart * (width + _GAP) + bar.place * step, 0, step, _HEIGHT)

    def _chart_width(self) -> float:
        return (self.width() + _GAP) / len(self._words) - _GAP

    def _choose(self, index: int | None) -> None:
        self._chosen = index
        if index is None:
            self.setAccessibleDescription(tr("The arrow keys go through the groups."))
        else:
            bar = self._bars[index]
            tiles = tiles_text(zip(bar.word, bar.group.colours, strict=True))
            self.setAccessibleDescription(f"{tiles}. {self._members(bar.group)}")
        self.update()

    def _members(self, group: Group) -> str:
        assert self._board
        lexicon = self._board.lexicon
        named = lexicon.spell(lexicon.ranked(lexicon.fit_to_show(group.ids))[:_MOST_NAMED])
        words = listed(named) + "…" * (len(named) < len(group.ids))
        return tr_count(
            "{count:,} word: {words}", "{count:,} words: {words}", len(group.ids), words=words
        )

    def _point_at(self, spot: QPointF) -> None:
        boxes = enumerate(map(self.bar_box, range(len(self._bars))))
        self._choose(next((n for n, box in boxes if box.left() <= spot.x() < box.right()), None))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())  # a touch screen has no pointer

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._choose(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._choose(0 if self._bars else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._choose(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._bars and (step := _STEPS.get(Qt.Key(event.key()))):
            self._choose(((self._chosen or 0) + step) % len(self._bars))
            announce(self, self.accessibleDescription())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        most = max(len(bar.group.ids) for bar in self._bars)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bar in enumerate(self._bars):
                box = self.bar_box(index)
                box.setWidth(box.width() * (0.85 if box.width() > 3 else 1))
                if index == self._chosen or self._came_up(bar):  # a low bar is hard to find
                    halo = self._ink(index)
                    halo.setAlphaF(0.3)
                    painter.fillRect(box, halo)
                # A group of one word stays low even when none is larger: low bars are good.
                box.setTop(_HEIGHT - max(_LOWEST_BAR, _HEIGHT * len(bar.group.ids) / max(most, 3)))
                painter.fillRect(box, self._ink(index))
            if self._chosen is None:
                self._paint_captions(painter)
            else:
                self._paint_group(painter, self._bars[self._chosen])

    def _came_up(self, bar: _Bar) -> bool:
        return bar.chart == 0 and bar.group.colours == self._came

    def _ink(self, index: int) -> QColor:
        look, bar = theme.current(), self._bars[index]
        if index == self._chosen:
            return QColor(look.focus)
        if is_win(bar.group.colours):
            return QColor(look.tiles[GREEN].ground)
        if self._came_up(bar):
            return QColor(look.tiles[ORANGE].ground)
        ink = QColor(look.muted)
        ink.setAlphaF(0.7)
        return ink

    def _paint_captions(self, painter: QPainter) -> None:
        width = self._chart_width()
        painter.setPen(QColor(theme.current().muted))
        for chart, caption in enumerate(self._captions):
            lines = caption if self._lines > 1 else [", ".join(caption)]
            for line, text in enumerate(lines):
                self._write(painter, chart * (width + _GAP), width, line, text)

    def _paint_group(self, painter: QPainter, bar: _Bar) -> None:
        side, font = self.fontMetrics().height(), self.font()
        for place, tile in enumerate(zip(capitals(bar.word), bar.group.colours, strict=True)):
            box = QRectF(place * (side + 1), _HEIGHT + 3, side, side)
            paint_square(painter, box, theme.current().tiles[tile[1]], tile[0], side * 0.65)
        painter.setFont(font)
        painter.setPen(QColor(theme.current().text))
        left, words = len(bar.word) * (side + 1) + 6, self._members(bar.group).split()
        for line in range(self._lines):
            width, count = self.width() - left, len(words)
            while count and line + 1 < self._lines and self._advance(words[:count]) > width:
                count -= 1
            self._write(painter, left, width, line, " ".join(words[:count]))
            left, words = 0, words[count:]

    def _advance(self, words: Sequence[str]) -> int:
        return self.fontMetrics().horizontalAdvance(" ".join(words))

    def _write(self, painter: QPainter, left: float, width: float, line: int, text: str) -> None:
        metrics = self.fontMetrics()
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(width))
        top = _HEIGHT + 3 + line * metrics.height()
        painter.drawText(QPointF(left, top + metrics.ascent()), shown)


def _caption(word: str, found: Sequence[Group]) -> list[str]:
    return [
        tr_count(
            "{word}: {count:,} group", "{word}: {count:,} groups", len(found), word=capitals(word)
        ),
        # Translators: it follows "SLATE: 12 groups", and counts the words in the largest group.
        tr("largest {size:,}", size=len(found[0].ids)),
    ]
