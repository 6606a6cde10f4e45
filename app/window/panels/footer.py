"""The line under the board: the language, the game, the mode, and the past answers' state."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model.notices import Choice
from guessagain.app.model.past_answers import freshness
from guessagain.app.model.phrases import MODES, counted
from guessagain.app.storage.history import missing_days
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.fetcher import Fetcher
from guessagain.app.window.widgets.controls import Button, ElidedLabel, across
from guessagain.solver.rules.language import languages
from guessagain.solver.rules.named_games import ANY, WORDLE

_PUZZLES = {ANY: "Any game", WORDLE: "Daily puzzle"}


class Footer(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._past: object = None
        self._game = _drop_down("Game", [*_PUZZLES.values()])
        self._game.setToolTip("In the NYT's daily puzzle, past answers are less likely.")
        self._mode = _drop_down("Mode", [*MODES.values()])
        self._mode.setToolTip(
            "Hard mode: a guess must use every letter found so far.\n"
            "Ultra mode: it must fit all the colours."
        )
        self._language = _drop_down("Language", [each.own_name for each in languages()])
        self._language.setPlaceholderText("Other")
        self._language.currentIndexChanged.connect(self._choose_language)
        self._game.currentIndexChanged.connect(lambda n: controller.choose(game=[*_PUZZLES][n]))
        self._mode.currentIndexChanged.connect(lambda n: controller.choose(mode=[*MODES][n]))
        self._freshness = ElidedLabel("freshness", Qt.AlignmentFlag.AlignRight)
        self._sentence, self._missing, self._fetcher = "", 0, Fetcher(controller)
        self._fetcher.changed.connect(self._show_freshness)
        self._fetch = Button("fetch", self._fetcher.toggle, "offer")
        self._fetch.setToolTip("Download the missing past answers from nytimes.com, never today's.")
        layout = across(self._language, self._game, self._mode)
        layout.addWidget(self._freshness, 1)
        layout.addWidget(self._fetch)
        layout.setContentsMargins(12, 0, 0, 0)
        self.setLayout(layout)

    def display(self) -> None:
        setup = self._controller.session.setup
        options, language = setup.options, setup.plain.language
        _select(self._language, language.own_name if language else "")
        _select(self._game, _PUZZLES.get(options.game, ""))
        _select(self._mode, MODES[options.mode])
        self._game.setVisible(setup.plain.english)  # the past answers are the NYT's
        self._mode.setEnabled(options.boards == 1)
        past = setup.daily and (setup.past, date.today(), setup.history.fetched)
        if past != self._past:
            self._past = past
            self._sentence = freshness(*past) if past else ""
            self._missing = len(missing_days(*past)) if past else 0
            self._show_freshness()

    def _choose_language(self, index: int) -> None:
        controller = self._controller
        choice = Choice.of_language(languages()[index], controller.choices.options.length)
        with controller.acting():
            controller.change_options(choice.changes, new_game=True)

    def _show_freshness(self) -> None:
        fetcher, running = self._fetcher, self._fetcher.running
        brief = (
            f"{counted(self._missing, 'past answer')} missing" if self._missing else self._sentence
        )
        self._freshness.setText(fetcher.progress if running else brief)
        self._freshness.setToolTip(self._sentence)
        self._fetch.setText("stop" if running else "fetch")
        self._fetch.setAccessibleName(f"{self._fetch.text()} past answers")
        self._fetch.setEnabled(not fetcher.stopping)
        self._fetch.setVisible(running or bool(self._missing))


def _drop_down(title: str, texts: list[str]) -> QComboBox:
    box = QComboBox()
    box.setObjectName(title.lower())
    box.setAccessibleName(title)
    box.setToolTip(title)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.addItems(texts)
    return box


def _select(box: QComboBox, text: str) -> None:
    """Show `text` in the box, without that counting as a choice of the player's."""
    box.blockSignals(True)
    box.setCurrentIndex(box.findText(text))
    box.blockSignals(False)
