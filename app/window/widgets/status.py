"""The label in which a window says how the game stands."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from guessagain.app.model.notices import Notice
from guessagain.app.window.widgets import theme

_GAP = 8


class Status(QLabel):
    """A large headline over a few notices. Unlike a plain label, it wraps long paths."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._scale = 1.6
        self._content: tuple[str, str, list[Notice]] = "", "", []

    def display(self, headline: str, notices: Sequence[Notice] = (), detail: str = "") -> bool:
        """`detail` is a quiet remark beside the headline. True if anything changed."""
        content = headline, detail, [notice for notice in notices if notice.text]
        if changed := content != self._content:
            self._content = content
            self.setText("\n".join(filter(None, [headline, detail, *(n.text for n in notices)])))
            self.updateGeometry()
        return changed

    def set_scale(self, scale: float) -> None:
        """The headline's size, against that of the other lines."""
        if scale != self._scale:
            self._scale = scale
            self.updateGeometry()

    def _paragraphs(self, width: int) -> Iterator[tuple[str, QFont, str, QRect, int]]:
        """Each paragraph's text, font, colour, place and way of wrapping."""
        (headline, detail, notices), look, top = self._content, theme.current(), 0
        lines = [(headline, look.text), (detail, look.muted)]
        lines += [(each.text, look.warning if each.warning else look.text) for each in notices]
        for number, (text, colour) in enumerate(lines):
            if not text:
                continue
            font = self.font() if number else theme.bold(self.fontInfo().pixelSize() * self._scale)
            metrics = QFontMetrics(font)
            if number == 0:
                beside = QPoint(metrics.horizontalAdvance(text) + _GAP, metrics.ascent())
            elif number == 1 and headline and beside.x() + metrics.horizontalAdvance(text) <= width:
                box = QRect(beside.x(), beside.y() - metrics.ascent(), width, metrics.height())
                yield text, font, colour, box, Qt.TextFlag.TextSingleLine
                continue
            for wrap in Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere:
                needed = metrics.boundingRect(QRect(0, 0, width, 0), wrap, text)
                if needed.width() <= width:
                    break
            yield text, font, colour, QRect(0, top, width, needed.height()), wrap
            top += needed.height()

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() for *_, box, _ in self._paragraphs(width)), default=0) + 3

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for text, font, colour, box, wrap in self._paragraphs(self.width()):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(box, wrap, text)
