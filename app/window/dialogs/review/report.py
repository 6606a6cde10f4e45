"""A verdict on the screen: the scores, the solver's own game, and each turn with its comment."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QListWidget, QWidget

from guessagain.app.model import phrases
from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.review import PlayedGame
from guessagain.app.window.widgets.charts import Figure, Meter
from guessagain.app.window.widgets.controls import Button, across, down, label
from guessagain.app.window.widgets.split_picture import SplitPicture
from guessagain.app.window.widgets.tile import TileRow
from guessagain.resources.translation import tr
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.mistakes import TOP_SCORE
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.board import Board, Candidate
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.letters import capitals

_WORD_LINES = 5
_LINES_PER_TURN = 5
"""Of the grid: tiles and figures, the words left once opened, the lesson, its picture, a gap."""
_COLUMNS = 6
_PICTURE_WIDTH, _PICTURE_MARGIN = 760, 20
_PICTURE_SCALE = 2
"""Pixels to a point, so that the picture stays sharp on a friend's phone."""


class Report(QWidget):
    def __init__(
        self,
        played: PlayedGame,
        verdict: Verdict,
        definition: str,
        try_again: Callable[[int], object] | None,
    ) -> None:
        """`try_again` is given the row, from 0, that the player wants another try at.

        Without it, the report is only to look at.
        """
        super().__init__()
        self._try_again = try_again
        self._rows, self._side = QGridLayout(), min(32, 275 // played.lexicon.length)
        self._rows.setHorizontalSpacing(16)
        self._rows.setVerticalSpacing(2)
        headings = tr("Your game"), tr("Words left"), tr("Best word"), tr("Skill"), tr("Luck")
        for column, heading in enumerate(headings):
            self._rows.addWidget(label(heading, "muted", wrap=False), 0, column)
            self._rows.setColumnStretch(column, column >= 3)
        board = played.before(0).game().board()
        for row, (grade, left) in enumerate(zip(verdict.grades, verdict.left, strict=True)):
            self._add_turn(row, board, grade, left)
            board = board.after(grade.word, grade.colours)
        top = across(_scores(verdict))
        top.setStretch(0, 1)
        top.setSpacing(24)
        if verdict.solver:
            top.addLayout(_solvers_game(verdict))
        layout = down(top)
        layout.addLayout(self._rows)
        if verdict.answer and definition:
            meaning = f"{capitals(verdict.answer)}: {definition}"
            layout.addWidget(label(meaning, "muted", name="review-definition"))
        bars = tr(
            "Each bar is a group of likely words that would give the same colours: lower is "
            "better. The group that came up is marked, and so is a win."
        )
        layout.addWidget(label(" ".join([bars, tr(verdict_phrases.SCALES)]), "muted"))
        layout.addWidget(label(verdict_phrases.rules(played), "muted", name="review-rules"))
        layout.addStretch(1)
        layout.setContentsMargins(0, 6, 4, 0)
        self.setLayout(layout)

    def picture(self) -> QImage:
        """All of the report, however little of it a window would show."""
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setContentsMargins(*[_PICTURE_MARGIN] * 4)
        self.show()
        width = max(_PICTURE_WIDTH, self.minimumSizeHint().width())
        self.setFixedSize(width, self.heightForWidth(width))
        image = QImage(self.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PICTURE_SCALE)
        self.render(image)
        self.hide()
        image.setDevicePixelRatio(1)
        return image

    def _add_turn(self, row: int, board: Board, grade: Grade, left: Sequence[Candidate]) -> None:
        number, line = row + 1, 1 + _LINES_PER_TURN * row
        count = tr("solved") if is_win(grade.colours) else verdict_phrases.count_after(grade)
        after: QWidget = label(count, "muted", wrap=False)
        if self._try_again and not is_win(grade.colours):
            words = _WordsLeft(number, left)
            self._rows.addWidget(words, line + 1, 0, 1, _COLUMNS)
            after = _words_button(number, count, words)
        cells = [
            TileRow(grade.word, grade.colours, self._side),
            after,
            label(capitals(grade.best)),
            Meter(tr("Skill"), grade.skill),
            Meter(tr("Luck"), grade.luck),
        ]
        if self._try_again:
            cells.append(_retry_button(number, partial(self._try_again, row)))
        for column, cell in enumerate(cells):
            self._rows.addWidget(cell, line, column)
        said = label(comment(grade), name=f"review-comment-{number}")
        self._rows.addWidget(said, line + 2, 0, 1, len(cells))
        split = SplitPicture(f"review-split-{number}")
        self._rows.addWidget(split, line + 3, 0, 1, len(cells))
        split.setParent(self)  # shown with no parent, it would be a window of its own
        split.display(board, [grade.word, grade.best], grade.colours)
        self._rows.setRowMinimumHeight(line + 4, 12)


def _retry_button(number: int, retry: Callable[[], object]) -> Button:
    button = Button(tr("try again"), retry, "quiet", name=f"review-retry-{number}")
    button.setAccessibleName(tr("Try turn {turn} again", turn=number))
    button.setToolTip(tr("Go back to before this word, and look for a better one"))
    return button


def _words_button(number: int, count: str, words: QWidget) -> Button:
    """The count of the words left, which shows and hides them."""
    button = Button(
        count, lambda: words.setVisible(words.isHidden()), "quiet", name=f"review-row-{number}"
    )
    button.setAccessibleDescription(words.accessibleName())
    button.setToolTip(tr("Show or hide these words"))
    return button


class _WordsLeft(QListWidget):
    """Likeliest first, each with its chance. It is filled when it is first shown."""

    def __init__(self, number: int, words: Sequence[Candidate]) -> None:
        super().__init__()
        self._words = words
        self.setObjectName(f"review-left-{number}")
        self.setAccessibleName(tr("The words left after row {row}", row=number))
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


def _scores(verdict: Verdict) -> QBoxLayout:
    skill, luck = Figure(tr("Skill"), "review-skill"), Figure(tr("Luck"), "review-luck")
    skill.display(str(verdict.skill), verdict.skill / TOP_SCORE)
    luck.display(str(verdict.luck), verdict.luck / TOP_SCORE)
    lines = down(
        label(verdict_phrases.headline(verdict), "heading", name="review-verdict"),
        across(skill, luck),
        label(verdict_phrases.key_turn(verdict), name="review-key-turn"),
        label(verdict_phrases.against_solver(verdict), name="review-comparison"),
        None,
    )
    lines.setSpacing(6)
    return lines


def _solvers_game(verdict: Verdict) -> QBoxLayout:
    side = min(26, 230 // len(verdict.solver[0].word))
    rows = [TileRow(word, colours, side) for word, colours in verdict.solver]
    for number, row in enumerate(rows, 1):
        row.setObjectName(f"review-solver-{number}")
    game = down(label(tr("The solver's game"), "muted", wrap=False), *rows, None)
    game.setSpacing(3)
    return game
