"""The help sheet."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from guessagain.app.window.keyboard import Legend
from guessagain.app.window.tile import TileRow
from guessagain.app.window.widgets import Button, across, down, label
from guessagain.solver import score

_KEYS = {
    "1 to 5": "Change that tile's colour",
    "goeeg": "Set all the colours: g green, o orange, e grey",
    "Other letters": "Play another word. Esc brings the suggestion back",
    "Enter": "Guess again. Just after a typed word, it only confirms",
    "Up, Down": "Move to an earlier row, to correct it",
    "Left, Right": "Move from board to board",
    "Ctrl+D": "Nope: remove the word from your list",
    "Ctrl+Z": "Undo a row or a nope",
    "Ctrl+Return": "All green, next game",
    "Ctrl+N": "New game",
    "Ctrl+F": "Accept the first offer, such as a repair",
    "Ctrl+C": "Copy the word",
    "Ctrl+V": "Paste share text, to colour the rows",
    "Ctrl+T": "Compact window, always on top",
}
_HOW = (
    "Play the word shown, click each tile until it matches your game, and press guess again. "
    "A right click goes back one colour."
)
_REPEATS = (
    "A letter lights up only as often as the answer has it, greens first. Here the answer is "
    "REBUT. Its one E is used up by the green, so the second E is grey."
)


class Help(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys and colours")
        keys = QGridLayout()
        keys.setHorizontalSpacing(18)
        keys.setVerticalSpacing(2)
        for line, (key, job) in enumerate(_KEYS.items()):
            if key.startswith("Ctrl+"):
                key = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
            keys.addWidget(label(key, "muted", wrap=False), line, 0)
            keys.addWidget(label(job, wrap=False), line, 1)
        keys.setColumnStretch(1, 1)
        example = across(TileRow("reset", score("reset", "rebut")), label(_REPEATS))
        example.setSpacing(12)
        layout = down(
            label(_HOW),
            across(Legend(self), None),
            label("Repeated letters", "heading"),
            example,
            label("Keys", "heading"),
            across(None, Button("close", self.accept)),
        )
        layout.insertLayout(5, keys)
        layout.setContentsMargins(18, 14, 18, 12)
        self.setLayout(layout)
        self.resize(580, layout.heightForWidth(580))
