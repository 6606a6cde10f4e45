"""The one dialog that chooses the game, the boards, the length and the list."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from guessagain.app.options import Options, Puzzle
from guessagain.app.window.panel import MODES
from guessagain.app.window.widgets import Button, across, down, label
from guessagain.solver import GuessAgainError, Mode
from guessagain.solver.rules.game import BOARDS
from guessagain.solver.rules.letters import LENGTHS

_ANY, _DAILY, _PRACTICE, _ABSURDLE = _GAMES = (
    "Solve any game (Unlimited, Squabble, Quordle…)",
    "Solve the daily puzzle",
    "Practise against a secret word",
    "Practise against Absurdle",
)


class Choice(NamedTuple):
    options: Options
    practice: bool = False
    absurdle: bool = False
    answers: Sequence[str] = ()


class NewGame(QDialog):
    def __init__(self, parent: QWidget, options: Options, start: Callable[[Choice], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self._options, self._start = options, start
        self._game, self._mode = QComboBox(), QComboBox()
        self._game.addItems(_GAMES)
        self._game.setCurrentText(_DAILY if options.game is Puzzle.DAILY else _ANY)
        self._mode.addItems([*MODES.values()])
        self._mode.setCurrentText(MODES[options.mode])
        self._boards, self._length = (
            _number(BOARDS, options.boards),
            _number(LENGTHS, options.length),
        )
        self._words = _text(options.words or "", "The default English list")
        self._fold = QCheckBox("Ignore accents, except on")
        self._fold.setChecked(options.fold_accents)
        self._keep = _text(options.keep_letters, "such as ñ")
        self._answer = _text("", "A random word")
        self._answer.setEchoMode(QLineEdit.EchoMode.Password)
        self._problem = label(role="warning")
        self._lay_out()
        self._game.currentIndexChanged.connect(self._enable)
        self._boards.currentIndexChanged.connect(self._enable)
        self._fold.toggled.connect(self._enable)
        self._enable()

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setVerticalSpacing(10)
        fields: dict[str, tuple[QWidget, ...]] = {
            "Game": (self._game,),
            "Boards": (self._boards,),
            "Letters": (self._length,),
            "Mode": (self._mode,),
            "Word list": (self._words, Button("browse…", self._browse)),
            "Accents": (self._fold, self._keep),
            "Secret word": (self._answer,),
        }
        for title, widgets in fields.items():
            widgets[0].setObjectName(f"new-{title.lower().replace(' ', '-')}")
            widgets[0].setAccessibleName(title)
            form.addRow(title, across(*widgets))
        self._game.setObjectName("new-game-kind")  # `new-game` is the main window's button
        self._keep.setAccessibleName("Letters that keep their accents")
        start = Button("start", self.accept, "primary")
        start.setDefault(True)
        layout = down(self._problem, None, across(None, Button("cancel", self.reject), start))
        layout.insertLayout(0, form)
        layout.setContentsMargins(18, 18, 18, 14)
        self.setLayout(layout)

    def _enable(self) -> None:
        game = self._game.currentText()
        self._boards.setEnabled(game in (_ANY, _PRACTICE))
        self._mode.setEnabled(self._board_count() == 1)
        self._keep.setEnabled(self._fold.isChecked())
        self._answer.setEnabled(game == _PRACTICE)

    def _board_count(self) -> int:
        return int(self._boards.currentText()) if self._boards.isEnabled() else 1

    def _browse(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Open a word list")[0]:
            self._words.setText(path)

    def _choice(self) -> Choice:
        old, game, words = self._options, self._game.currentText(), self._words.text().strip()
        path, length = (
            str(Path(words).expanduser().absolute()) if words else None,
            int(self._length.currentText()),
        )
        same_words = (path, length) == (old.words, old.length)
        options = replace(
            old,
            game=Puzzle.DAILY if game == _DAILY else Puzzle.ANY,
            boards=self._board_count(),
            length=length,
            mode=[*MODES][self._mode.currentIndex()] if self._mode.isEnabled() else Mode.NORMAL,
            words=path,
            fold_accents=self._fold.isChecked(),
            keep_letters=self._keep.text().strip(),
            answers=old.answers if same_words else None,
            opener=old.opener if same_words else None,
        )
        answers = self._answer.text().replace(",", " ").split() if game == _PRACTICE else []
        return Choice(options, game in (_PRACTICE, _ABSURDLE), game == _ABSURDLE, answers)

    def accept(self) -> None:
        try:
            self._start(self._choice())
        except GuessAgainError as error:
            self._problem.setText(str(error))
        else:
            super().accept()


def _number(allowed: range, value: int) -> QComboBox:
    box = QComboBox()
    box.addItems([str(number) for number in allowed])
    box.setCurrentText(str(value))
    return box


def _text(text: str, placeholder: str) -> QLineEdit:
    edit = QLineEdit(text)
    edit.setPlaceholderText(placeholder)
    return edit
