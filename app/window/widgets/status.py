"""The label in which a window says how the game stands."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLabel

from guessagain.app.model.notices import Notice
from guessagain.app.window.widgets import theme


class Status(QLabel):
    """A large headline over a few notices. Unlike a plain label, it wraps long paths."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.scale = 1.6
        self._content: tuple[str, str, list[Notice]] = "", "", []
        self._made: tuple[object, QTextDocument] | None = None

    def display(self, headline: str, notices: Sequence[Notice] = (), detail: str = "") -> bool:
        """`detail` is a quiet line under the headline. True if anything changed."""
        content = headline, detail, [notice for notice in notices if notice.text]
        if changed := content != self._content:
            self._content = content
            self.setText("\n".join(filter(None, [headline, detail, *(n.text for n in notices)])))
            self.updateGeometry()
        return changed

    def _document(self, width: int) -> QTextDocument:
        basis = self._content, theme.current(), self.scale
        if self._made is None or self._made[0] != basis:
            self._made = basis, self._write()
        self._made[1].setTextWidth(width)
        return self._made[1]

    def _write(self) -> QTextDocument:
        (headline, detail, notices), look, document = (
            self._content,
            theme.current(),
            QTextDocument(),
        )
        document.setDefaultFont(self.font())
        document.setDocumentMargin(0)
        lines = [(headline, look.text), *([(detail, look.muted)] if detail else [])]
        lines += [
            (notice.text, look.warning if notice.warning else look.text) for notice in notices
        ]
        cursor = QTextCursor(document)
        for number, (text, colour) in enumerate(lines):
            style = QTextCharFormat()
            style.setForeground(QColor(colour))
            if not number:
                style.setFont(theme.bold(self.fontInfo().pixelSize() * self.scale))
            cursor.insertText("\n" * bool(number) + text, style)
        return document

    def heightForWidth(self, width: int) -> int:
        return round(self._document(width).size().height()) + 2

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._document(self.width()).drawContents(painter)
