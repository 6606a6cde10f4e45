"""Reads a pasted share grid, and asks what its squares mean if they are new to us."""

import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from guessagain.app.options import Options
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, down, label
from guessagain.app.window.widgets.tile import MEANINGS
from guessagain.resources.translation import SOURCE_LANGUAGE, spoken, tr
from guessagain.solver.rules.colours import PALETTES
from guessagain.solver.rules.share import Grid, UnknownSquaresError, parse_share


def read_grid(
    parent: QWidget,
    controller: Controller,
    text: str,
    options: Options,
    done: Callable[[tuple[Grid, ...]], object],
) -> None:
    """Give `done` the grid of each board, now or once the player has answered.

    Raises MalformedError if the text holds no grid.
    """
    try:
        done(parse_share(text, options.length, options.rules, controller.settings.palettes))
    except UnknownSquaresError as error:
        retry = partial(read_grid, parent, controller, text, options, done)
        _Question(parent, controller, error.squares, retry).present()


class _Question(Dialog):
    def __init__(
        self, parent: QWidget, controller: Controller, squares: str, answered: Callable[[], object]
    ) -> None:
        super().__init__(parent, controller, tr("Which colour is which?"))
        self._answered, self._boxes = answered, {square: QComboBox() for square in squares}
        self._use = Button(tr("use these"), self.accept, "primary", name="use-these")
        self._use.setDefault(True)
        form, usual = QFormLayout(), PALETTES[0]
        for number, (square, box) in enumerate(self._boxes.items(), 1):
            # A font may lack the emoji. Unicode names it, but only in English.
            in_english = unicodedata.name(square, "").capitalize()
            name = f"{square}  {in_english}" if spoken() == SOURCE_LANGUAGE else square
            box.setObjectName(f"square-{number}")
            box.setAccessibleName(name)
            box.setPlaceholderText(tr("choose…"))
            for colour, meaning in MEANINGS.items():
                box.addItem(tr(meaning), colour)
            box.setCurrentIndex(box.findData(usual.get(square)))
            box.currentIndexChanged.connect(self._enable)
            form.addRow(label(name, wrap=False), box)
        fields = down()
        fields.addLayout(form)
        question = label(tr("What does each square of this grid mean? Your answer is remembered."))
        cancel = Button(tr("cancel"), self.reject, name="cancel")
        self.lay_out(question, fields, buttons=[None, cancel, self._use])
        self._enable()

    def _enable(self) -> None:
        self._use.setEnabled(all(box.currentData() for box in self._boxes.values()))

    def accept(self) -> None:
        palette = {square: box.currentData() for square, box in self._boxes.items()}
        self.controller.change_setting(palettes=(*self.controller.settings.palettes, palette))
        super().accept()
        self._answered()
