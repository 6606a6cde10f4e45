"""The review of a game: skill and luck, row by row."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QGridLayout,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from guessagain.app.engine.worker import Stoppable
from guessagain.app.model.review import case_for, clues_from_grid, read_clues
from guessagain.app.model.word_bank import WordBank
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.charts import Meter
from guessagain.app.window.widgets.controls import Button, across, label
from guessagain.app.window.widgets.tile import TileRow
from guessagain.solver import GuessAgainError, MalformedError
from guessagain.solver.coach.grading import Grade
from guessagain.solver.rules.colours import Clue, Colours
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.share import parse_share

_HEADINGS = ("", "Words before", "After", "Best word", "Skill", "Luck")
_EXPLANATION = (
    "Skill is 99 for the best word and 0 for a wasted turn. "
    "Luck is 50 for an ordinary outcome of the word that you played."
)


def show(parent: QWidget, controller: Controller) -> None:
    session = controller.session
    Review(parent, controller, session.bank, session.game.board(controller.cursor.board).clues)


class Review(Dialog):
    def __init__(
        self, parent: QWidget, controller: Controller, bank: WordBank, clues: Sequence[Clue]
    ) -> None:
        super().__init__(parent, controller, "Review")
        self._bank = bank
        self.grades: list[Grade] = []
        self._grid: Sequence[Colours] = [clue.colours for clue in clues]
        self._given = [clue.word for clue in clues]
        """The words that `_grid` belongs to; empty for a pasted grid, which fits any."""
        self._words = _field("review-words", "The words you played, in order")
        self._words.setText(" ".join(self._given))
        self._answer = _field("review-answer", "Answer, if not the last")
        self._message = label(_EXPLANATION, "muted")
        self._message.setObjectName("review-message")
        self._table = QScrollArea(widgetResizable=True)
        self._table.setFrameShape(QScrollArea.Shape.NoFrame)
        self._table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        grade = Button("review", self._grade, "primary", name="review-start")
        grade.setDefault(True)
        entry = across(self._words, self._answer, Button("paste grid", self._paste), grade)
        entry.setStretch(0, 5)
        entry.setStretch(1, 3)
        self.lay_out(
            entry, self._table, self._message, buttons=[None, Button("close", self.accept)]
        )
        self.present(QSize(720, 460), modal=False)
        if clues:
            self._grade()

    def _paste(self) -> None:
        try:
            self._grid = parse_share(QApplication.clipboard().text(), self._bank.options.length)
            self._given = []
        except GuessAgainError as error:
            self._show([], str(error))
        else:
            self._grade()

    def _clues(self) -> tuple[list[Clue], str | None]:
        options = self._bank.options
        words = [options.word(text) for text in self._words.text().replace(",", " ").split()]
        answer = options.word(self._answer.text()) if self._answer.text().strip() else None
        if not answer and self._grid and self._given in ([], words):
            return clues_from_grid(words, self._grid), None
        if not words:
            raise MalformedError("Type the words that you played.")
        return read_clues(words, options, answer), answer or words[-1]

    def _grade(self) -> None:
        self.cancel_questions()
        try:
            case = case_for(self._bank, *self._clues())
        except GuessAgainError as error:
            self._show([], str(error))
            return

        self._show([], "Thinking…")
        self.ask(
            Stoppable(case.judge), lambda v: self._show(list(v.grades) if v else [], _EXPLANATION)
        )

    def _show(self, grades: list[Grade], message: str) -> None:
        self.grades = grades
        self._message.setText(message)
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setContentsMargins(0, 8, 0, 0)
        rows: list[Sequence[QWidget]] = [[label(text, "muted", wrap=False) for text in _HEADINGS]]
        for grade in grades:
            texts = f"{grade.before:,}", f"{grade.after:,}", capitals(grade.best)
            meters = Meter("Skill", grade.skill), Meter("Luck", grade.luck)
            rows.append([TileRow(grade.word, grade.colours), *map(label, texts), *meters])
        for line, row in enumerate(rows if grades else []):
            for column, widget in enumerate(row):
                grid.addWidget(widget, line, column)
        grid.setRowStretch(len(rows), 1)
        for column in 4, 5:
            grid.setColumnStretch(column, 1)
        table = QWidget()
        table.setLayout(grid)
        self._table.setWidget(table)


def _field(name: str, purpose: str) -> QLineEdit:
    edit = QLineEdit()
    edit.setObjectName(name)
    edit.setAccessibleName(purpose)
    edit.setPlaceholderText(purpose)
    return edit
