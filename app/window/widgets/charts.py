"""Small pictures of numbers."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guessagain.app.window.widgets import theme
from guessagain.resources.translation import tr
from guessagain.solver.rules.colours import GREEN

_LINE = 22


class SpreadChart(QWidget):
    """A bar for each number of guesses. The latest game's bar is lit."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Wins, by number of guesses"))
        self._counts: Mapping[int, int] = {}
        self._latest: int | None = None

    def display(self, counts: Mapping[int, int], latest: int | None) -> None:
        self._counts, self._latest = counts, latest
        self.setAccessibleDescription("; ".join(f"{turns}: {n}" for turns, n in counts.items()))
        self.setFixedHeight(_LINE * len(counts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, most = theme.current(), max([1, *self._counts.values()])
        right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            painter.setFont(theme.bold(13))
            for line, (guesses, count) in enumerate(self._counts.items()):
                ink = look.tiles[GREEN] if guesses == self._latest else look.key
                bar = QRectF(
                    24, line * _LINE + 1, 22 + (self.width() - 46) * count / most, _LINE - 3
                )
                painter.fillRect(bar, QColor(ink.ground))
                painter.setPen(QColor(ink.text))
                painter.drawText(bar.adjusted(0, 0, -7, 0), right, str(count))
                painter.setPen(QColor(look.text))
                painter.drawText(QRectF(0, bar.top(), 18, bar.height()), right, str(guesses))


class Meter(QWidget):
    """A score from 0 to 99, as a bar with its number."""

    def __init__(self, name: str, score: int) -> None:
        super().__init__()
        self._score = score
        self.setAccessibleName(f"{name} {score}")
        self.setMinimumWidth(70)
        self.setFixedHeight(_LINE + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box = theme.current(), QRectF(self.rect())
        with QPainter(self) as painter:
            paint_bar(painter, box, self._score / 99)
            painter.setPen(QColor(look.text))
            painter.setFont(theme.bold(14))
            painter.drawText(
                box.adjusted(8, -1, 0, 0), Qt.AlignmentFlag.AlignVCenter, str(self._score)
            )


class Figure(QWidget):
    """A card with one large number over its title."""

    def __init__(self, title: str, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._title, self._text, self._share = title, "", 0.0
        line = self.fontMetrics().height()
        self.setMinimumWidth(max(self.fontMetrics().horizontalAdvance(title) + 12, 5 * line))
        self.setFixedHeight(round(3.4 * line))

    def display(self, text: str, share: float = 0.0) -> None:
        """`share`, from 0 to 1, draws a bar along the foot of the card."""
        self._text, self._share = text, share
        self.setAccessibleName(f"{self._title} {text}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box, line = theme.current(), QRectF(self.rect()), self.fontMetrics().height()
        with QPainter(self) as painter:
            paint_bar(painter, box, 0)
            painter.setBrush(QColor(look.tiles[GREEN].ground))
            painter.drawRoundedRect(QRectF(0, box.height() - 5, box.width() * self._share, 5), 2, 2)
            painter.setPen(QColor(look.text))
            title = box.adjusted(0, box.height() - 1.45 * line, 0, 0)
            painter.drawText(title, Qt.AlignmentFlag.AlignHCenter, self._title)
            painter.setFont(theme.bold(1.45 * line))
            painter.drawText(box.adjusted(0, 0, 0, -line), Qt.AlignmentFlag.AlignCenter, self._text)


def paint_bar(painter: QPainter, box: QRectF, share: float) -> None:
    look = theme.current()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, part in (look.panel, 1.0), (look.bar, share):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(box.adjusted(0, 0, (part - 1) * box.width(), 0), 4, 4)
