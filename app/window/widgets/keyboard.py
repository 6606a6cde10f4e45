"""The letter keyboard, which shows what is known, and the legend of the tile colours."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessagain.app.model.typed_word import BACKSPACE, ENTER
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.controls import room_on_screen
from guessagain.app.window.widgets.tile import (
    MEANINGS,
    paint_mark,
    paint_square,
    paint_tile,
    tiles_text,
)
from guessagain.resources.translation import tr, tr_later
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import capitals

_LAYOUTS = (
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
)
_KEY_HEIGHT, _KEY_WIDTH, _MOST_EXTRA_KEYS = 40, 42, 36
_KEYS_TO_A_SCREEN = 12
"""On a low screen the keys shrink, to leave room for the board."""
# Translators: keys of the letter keyboard, with room for about seven letters.
_LABELS = {ENTER: tr_later("enter"), BACKSPACE: tr_later("erase")}


def key_rows(alphabet: str, language: Language | None = None) -> list[str]:
    """The usual layout of the list's language or script, then its other letters."""
    layouts = [language.keyboard] if language else _LAYOUTS
    layout = max(layouts, key=lambda rows: len(set("".join(rows)) & set(alphabet)))
    if not set("".join(layout)) & set(alphabet):
        layout = ("", "", "")
    others = [letter for letter in alphabet if letter not in "".join(layout)][:_MOST_EXTRA_KEYS]
    if len(others) <= 2 and all(layout):  # where Spanish and Nordic keyboards have them
        return [layout[0], layout[1] + "".join(others), *layout[2:]]
    extra = ("".join(others[start : start + 12]) for start in range(0, len(others), 12))
    return [row for row in (*layout, *extra) if row]


class Keyboard(QWidget):
    pressed = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("keyboard")
        self.setAccessibleName(tr("Letter keyboard"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._rows: list[str] = []
        self._key_height = min(_KEY_HEIGHT, room_on_screen(parent).height() // _KEYS_TO_A_SCREEN)
        self.known: Mapping[str, str] = {}

    def display(
        self, alphabet: str, known: Mapping[str, str], language: Language | None = None
    ) -> None:
        self._rows, self.known = key_rows(alphabet, language), known
        if self._rows:
            self._rows[-1] = ENTER + self._rows[-1] + BACKSPACE
        self.setAccessibleDescription(tiles_text(sorted(known.items())))
        self.setFixedHeight(self._key_height * len(self._rows))
        self.update()

    def boxes(self) -> dict[str, QRectF]:
        widths = [[1.5 if key in _LABELS else 1 for key in row] for row in self._rows]
        unit = min(_KEY_WIDTH, self.width() / max(map(sum, widths), default=1))
        boxes, height = {}, self._key_height
        for line, (row, spans) in enumerate(zip(self._rows, widths, strict=True)):
            x = (self.width() - unit * sum(spans)) / 2
            for key, span in zip(row, spans, strict=True):
                boxes[key] = QRectF(x + 2, line * height + 2, unit * span - 4, height - 4)
                x += unit * span
        return boxes

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for key, box in self.boxes().items():
            if box.contains(event.position()):
                self.pressed.emit(key)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for key, box in self.boxes().items():
                if key in self.known:
                    paint_tile(painter, box, capitals(key), self.known[key], 16)
                elif key in _LABELS:
                    label = tr(_LABELS[key])
                    size = min(13, 1.7 * box.width() / len(label))
                    paint_square(painter, box, theme.current().key, label, size)
                else:
                    paint_square(painter, box, theme.current().key, capitals(key), 16)


class Legend(QWidget):
    """Says what each tile colour means. It is needed: in high contrast, orange means *correct*."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Legend: a tick means right place, a ring wrong place"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._texts = {colour: tr(meaning) for colour, meaning in MEANINGS.items()}

    def sizeHint(self) -> QSize:
        return QSize(sum(self._widths()), 24)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _widths(self) -> list[int]:
        return [28 + self.fontMetrics().horizontalAdvance(text) for text in self._texts.values()]

    def paintEvent(self, event: QPaintEvent) -> None:
        look, x = theme.current(), (self.width() - sum(self._widths())) / 2 + 4
        with QPainter(self) as painter:
            for (colour, text), width in zip(self._texts.items(), self._widths(), strict=True):
                paint_square(painter, QRectF(x, 5, 15, 15), look.tiles[colour], "", 1)
                paint_mark(painter, QPointF(x + 7.5, 12.5), 4, colour)
                painter.setFont(self.font())
                painter.setPen(QColor(look.muted))
                painter.drawText(QRectF(x + 19, 0, width, 24), Qt.AlignmentFlag.AlignVCenter, text)
                x += width
