"""The help sheet."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from guessagain.app.model.phrases import in_palette
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, Scrolling, across, down, label
from guessagain.app.window.widgets.keyboard import Legend
from guessagain.app.window.widgets.keys import native_keys
from guessagain.app.window.widgets.tile import TileRow
from guessagain.solver import score

_TYPING = {
    "1 to 5": "Change that tile's colour",
    "goeeg": "Set all the colours: g right place, o or y wrong place, e not there",
    "Other letters": "Play another word. Esc brings the suggestion back",
    "_ or ?": "Give letters that you know, as in _A_ER",
    "Enter": "Guess again. After a typed word it only confirms, so type on to catch up",
    "Up, Down": "Move to an earlier row, to correct it",
    "Left, Right": "Move from board to board",
}
_HOW = (
    "Play the word shown, click each tile until it matches your game, and press guess again. "
    "A right click goes back one colour."
)
_REPEATS = (
    "A letter lights up only as often as the answer has it, right places first. Here the answer is "
    "REBUT. Its one E is used up by the green one, so the second E is grey."
)


def show(parent: QWidget, controller: Controller, shortcuts: dict[str, str]) -> None:
    """`shortcuts` are the actions' keys, each with what it does."""
    keys = QGridLayout()
    keys.setHorizontalSpacing(18)
    keys.setVerticalSpacing(2)
    jobs = _TYPING | {native_keys(key): job for key, job in shortcuts.items()}
    for line, (key, job) in enumerate(jobs.items()):
        keys.addWidget(label(key, "muted", wrap=False), line, 0)
        keys.addWidget(label(job.format(path="your list")), line, 1)
    keys.setColumnStretch(1, 1)
    repeats = in_palette(_REPEATS, high_contrast=controller.settings.high_contrast)
    example = across(TileRow("reset", score("reset", "rebut")), label(repeats))
    example.setSpacing(12)
    sheet = QWidget()
    layout = down(
        label(_HOW),
        across(Legend(sheet), None),
        label("Repeated letters", "heading"),
        example,
        label("Keys", "heading"),
        None,
    )
    layout.insertLayout(5, keys)
    layout.setContentsMargins(0, 0, 0, 0)
    sheet.setLayout(layout)
    dialog = Dialog(parent, controller, "Keys and colours")
    dialog.lay_out(Scrolling(sheet), buttons=[None, Button("close", dialog.accept, "primary")])
    dialog.present(QSize(660, layout.heightForWidth(610) + 120), modal=False)
