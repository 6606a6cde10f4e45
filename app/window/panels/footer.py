"""The line under the board: which game this is, its mode, and how fresh the past answers are."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model.phrases import MODES
from guessagain.app.options import Options, Puzzle
from guessagain.app.storage.history import freshness
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.controls import ElidedLabel, across, label

_PUZZLES = {Puzzle.ANY: "Any game", Puzzle.DAILY: "Daily puzzle"}


class Footer(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._options: Options | None = None
        self._past: object = None
        self._game = _drop_down("Game", [*_PUZZLES.values()])
        self._game.setToolTip("In the daily puzzle, past answers are less likely.")
        self._mode = _drop_down("Mode", [*MODES.values()])
        self._game.currentIndexChanged.connect(lambda n: controller.choose(game=[*_PUZZLES][n]))
        self._mode.currentIndexChanged.connect(lambda n: controller.choose(mode=[*MODES][n]))
        self._freshness = ElidedLabel("freshness", Qt.AlignmentFlag.AlignRight)
        layout = across()
        for box in self._game, self._mode:
            title = label(box.accessibleName(), "muted", wrap=False)
            title.setBuddy(box)
            layout.addWidget(title)
            layout.addWidget(box)
            layout.addSpacing(6)
        layout.addWidget(self._freshness, 1)
        layout.setContentsMargins(12, 0, 0, 0)
        self.setLayout(layout)

    def display(self) -> None:
        bank = self._controller.session.bank
        if (options := bank.options) != self._options:
            self._options = options
            _select(self._game, _PUZZLES[options.game])
            _select(self._mode, MODES[options.mode])
            self._mode.setEnabled(options.boards == 1)
        if (past := bank.daily and (bank.past, date.today())) != self._past:
            self._past = past
            self._freshness.setText(freshness(*past, bank.history.fetched) if past else "")


def _drop_down(title: str, texts: list[str]) -> QComboBox:
    box = QComboBox()
    box.setObjectName(title.lower())
    box.setAccessibleName(title)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.addItems(texts)
    return box


def _select(box: QComboBox, text: str) -> None:
    """Without it counting as the player's choice."""
    box.blockSignals(True)
    box.setCurrentText(text)
    box.blockSignals(False)
