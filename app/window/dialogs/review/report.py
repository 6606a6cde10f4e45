"""A verdict on the screen: the scores, the solver's own game, and the rows."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QListWidget, QWidget

from guessagain.app.model import phrases
from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.review import PlayedGame
from guessagain.app.window.widgets.charts import Figure, Meter
from guessagain.app.window.widgets.controls import Button, across, down, label
from guessagain.app.window.widgets.tile import TileRow
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.board import Candidate
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.letters import capitals

_HEADINGS = ("Your game", "Words before", "Words after", "Best word", "Skill", "Luck")
_WORD_LINES = 5


class Report(QWidget):
    def __init__(self, played: PlayedGame, verdict: Verdict, definition: str) -> None:
        super().__init__()
        self._rows, self._side = QGridLayout(), min(34, 275 // played.lexicon.length)
        self._rows.setHorizontalSpacing(16)
        self._rows.setVerticalSpacing(3)
        for column, heading in enumerate(_HEADINGS):
            self._rows.addWidget(label(heading, "muted", wrap=False), 0, column)
        for column in 4, 5:
            self._rows.setColumnStretch(column, 1)
        for number, (grade, left) in enumerate(zip(verdict.grades, verdict.left, strict=True), 1):
            self._add_row(number, grade, left)
        top = across(_scores(played, verdict, definition))
        top.setStretch(0, 1)
        top.setSpacing(24)
        if verdict.solver:
            top.addLayout(_solvers_game(verdict))
        layout = down(top)
        layout.addSpacing(6)
        layout.addLayout(self._rows)
        layout.addStretch(1)
        layout.setContentsMargins(0, 6, 4, 0)
        self.setLayout(layout)

    def _add_row(self, number: int, grade: Grade, left: Sequence[Candidate]) -> None:
        """Each row takes two lines of the grid: the second is for its words, once opened."""
        after: QWidget = label("solved", "muted")
        if not is_win(grade.colours):
            words = _WordsLeft(number, left)
            self._rows.addWidget(words, 2 * number, 0, 1, len(_HEADINGS))
            after = _Opener(number, grade.after, words)
        cells = (
            TileRow(grade.word, grade.colours, self._side),
            label(f"{grade.before:,}"),
            after,
            label(capitals(grade.best)),
            Meter("Skill", grade.skill),
            Meter("Luck", grade.luck),
        )
        for column, cell in enumerate(cells):
            self._rows.addWidget(cell, 2 * number - 1, column)


class _Opener(Button):
    def __init__(self, number: int, count: int, words: "_WordsLeft") -> None:
        super().__init__("", self._toggle, "quiet", name=f"review-row-{number}")
        self._count, self._words = count, words
        self.setAccessibleName(f"{phrases.counted(count, 'word')} left after row {number}")
        self.setToolTip("The words that were left")
        self._name()

    def _toggle(self) -> None:
        self._words.setVisible(self._words.isHidden())
        self._name()

    def _name(self) -> None:
        self.setText(f"{'show' if self._words.isHidden() else 'hide'} {self._count:,}")


class _WordsLeft(QListWidget):
    """Likeliest first, each with its chance. It is filled when it is first shown."""

    def __init__(self, number: int, words: Sequence[Candidate]) -> None:
        super().__init__()
        self._words = words
        self.setObjectName(f"review-left-{number}")
        self.setAccessibleName(f"The words left after row {number}")
        self.setProperty("framed", True)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.count():
            metrics = self.fontMetrics()
            widest = metrics.horizontalAdvance("N" * len(self._words[0].word) + "  <0.1%  ")
            self.setGridSize(QSize(widest + 12, metrics.height() + 5))
            self.addItems([f"{capitals(w)}  {phrases.percent(p)}" for w, p in self._words])
        super().showEvent(event)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if self.count():
            self.doItemsLayout()
            first, last = (self.visualItemRect(self.item(n)).top() for n in (0, self.count() - 1))
            line = self.gridSize().height()
            self.setFixedHeight(min(last - first + line, _WORD_LINES * line) + 6)


def _scores(played: PlayedGame, verdict: Verdict, definition: str) -> QBoxLayout:
    skill, luck = Figure("Skill", "review-skill"), Figure("Luck", "review-luck")
    skill.display(str(verdict.skill), verdict.skill / 99)
    luck.display(str(verdict.luck), verdict.luck / 99)
    lines = down(
        label(verdict_phrases.headline(verdict), "heading", name="review-verdict"),
        across(skill, luck),
        label(verdict_phrases.against_solver(verdict), name="review-comparison"),
    )
    if verdict.answer and definition:
        meaning = f"{capitals(verdict.answer)}: {definition}"
        lines.addWidget(label(meaning, name="review-definition"))
    lines.addWidget(label(verdict_phrases.rules(played), "muted", name="review-rules"))
    lines.addStretch(1)
    lines.setSpacing(6)
    return lines


def _solvers_game(verdict: Verdict) -> QBoxLayout:
    side = min(28, 230 // len(verdict.solver[0].word))
    rows = [TileRow(word, colours, side) for word, colours in verdict.solver]
    for number, row in enumerate(rows, 1):
        row.setObjectName(f"review-solver-{number}")
    game = down(label("The solver's game", "muted", wrap=False), *rows, None)
    game.setSpacing(3)
    return game
