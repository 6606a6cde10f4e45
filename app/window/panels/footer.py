"""The line under the board: which game this is, its mode, and how fresh the past answers are."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model.phrases import MODES
from guessagain.app.options import Options, Puzzle
from guessagain.app.storage.history import freshness, missing_days
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.fetcher import Fetcher
from guessagain.app.window.widgets.controls import Button, ElidedLabel, across, label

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
        self._sentence, self._stale, self._fetcher = "", False, Fetcher(controller)
        self._fetcher.changed.connect(self._show_freshness)
        self._fetch = Button("fetch", self._fetcher.toggle, "offer")
        self._fetch.setToolTip("Download the missing past answers from nytimes.com, never today's.")
        layout = across()
        for box in self._game, self._mode:
            title = label(box.accessibleName(), "muted", wrap=False)
            title.setBuddy(box)
            layout.addWidget(title)
            layout.addWidget(box)
            layout.addSpacing(6)
        layout.addWidget(self._freshness, 1)
        layout.addWidget(self._fetch)
        layout.setContentsMargins(12, 0, 0, 0)
        self.setLayout(layout)

    def display(self) -> None:
        setup = self._controller.session.setup
        if (options := setup.options) != self._options:
            self._options = options
            _select(self._game, _PUZZLES[options.game])
            _select(self._mode, MODES[options.mode])
            self._mode.setEnabled(options.boards == 1)
        if (
            past := setup.daily and (setup.past, date.today(), setup.history.fetched)
        ) != self._past:
            self._past = past
            self._sentence = freshness(*past) if past else ""
            self._stale = bool(past and missing_days(*past))
            self._show_freshness()

    def _show_freshness(self) -> None:
        fetcher, running = self._fetcher, self._fetcher.running
        self._freshness.setText(fetcher.progress if running else self._sentence)
        self._freshness.setToolTip(self._freshness.text())  # a narrow window cuts it short
        self._fetch.setText("stop" if running else "fetch")
        self._fetch.setAccessibleName(f"{self._fetch.text()} past answers")
        self._fetch.setEnabled(not fetcher.stopping)
        self._fetch.setVisible(running or self._stale)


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
