"""Keys, as each system really sends them."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from guessagain.app.model.typed_word import BACKSPACE, ENTER

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter


def typed_text(event: QKeyEvent) -> str:
    """What a key types, or nothing for a shortcut.

    AltGr counts as Ctrl and Alt together, and a Mac's Option, which types ß or ą, as Alt.
    """
    modifier, text = Qt.KeyboardModifier, event.text()
    ctrl, alt = modifier.ControlModifier, modifier.AltModifier
    held = event.modifiers() & (ctrl | alt | modifier.MetaModifier)
    plain = not held or held == ctrl | alt or (held == alt and not text.isascii())
    return text if plain and text.isprintable() else ""


def native_keys(keys: str) -> str:
    """As this system writes them: on a Mac, Ctrl+D is ⌘D."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class KeyReader(QObject):
    """Reads a window's keys, and makes a held shortcut or Enter act once.

    X11 repeats a key as a release and a press at the same instant. Qt marks the pair as a repeat
    only if both are in its queue together, which under load they often are not.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._released = 0, 0
        window.installEventFilter(self)

    def read(self, event: QKeyEvent) -> str:
        """ENTER, BACKSPACE or the text typed, as the letter keyboard gives them. Else nothing."""
        if event.key() in ENTER_KEYS:
            return "" if self._is_repeat(event) else ENTER
        return BACKSPACE if event.key() == Qt.Key.Key_Backspace else typed_text(event)

    def _is_repeat(self, event: QKeyEvent) -> bool:
        key, time = self._released
        same_instant = 0 < time <= event.timestamp() <= time + 1
        return event.isAutoRepeat() or (event.key() == key and same_instant)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = event.key(), event.timestamp()
        elif event.type() == QEvent.Type.ShortcutOverride and self._is_repeat(event):
            event.accept()  # it then comes as a plain key press, which no shortcut sees
            return True
        return False
