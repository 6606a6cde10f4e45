"""The mode that a game is graded under: always in sight, and one click to change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from guessagain.app.model.phrases import MODES
from guessagain.app.window.widgets.controls import Button, across, label
from guessagain.resources.translation import tr
from guessagain.solver import Mode


class ModeRow(QWidget):
    def __init__(self, mode: Mode, changed: Callable[[Mode], object]) -> None:
        super().__init__()
        self._buttons = {
            each: Button(tr(name), partial(changed, each), name=f"review-{each}")
            for each, name in MODES.items()
        }
        # Translators: beside the buttons for the three modes.
        question = tr("Every row obeys hard mode. Did you play it?")
        self._offer = label(question, "warning", name="review-offer")
        row = across(*self._buttons.values(), self._offer, None)
        row.setStretchFactor(self._offer, 100)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)
        for button in self._buttons.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.toggled.connect(partial(_restyle, button, "primary"))
        self._buttons[mode].setChecked(True)

    def offer_hard_mode(self, offered: bool) -> None:
        self._offer.setVisible(offered)
        _restyle(self._buttons[Mode.HARD], "offer", offered)


def _restyle(button: Button, style: str, on: bool) -> None:
    button.setProperty(style, on)
    button.style().polish(button)
