"""The journal's figures and charts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model import phrases
from guessagain.app.model.journal import sentences
from guessagain.app.model.journal.overview import Overview
from guessagain.app.storage.journal.figures import Kind, Summary
from guessagain.app.window.dialogs.journal.mistake_list import MistakeList
from guessagain.app.window.dialogs.journal.skill_chart import SkillChart
from guessagain.app.window.widgets.charts import Figure, SpreadChart
from guessagain.app.window.widgets.controls import across, down, label
from guessagain.solver.rules.game import guess_limit

_FIGURES = {
    "played": "Played",
    "won": "Won",
    "streak": "Daily streak",
    "best-streak": "Best streak",
    "mean": "Your average",
    "solver-mean": "Solver's average",
}
_UNKNOWN = "–"


class Dashboard(QWidget):
    kind_chosen = Signal(object)
    period_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._kinds: list[Kind] = []
        self._kind = _chooser("journal-kind", "Kind of game")
        self._kind.activated.connect(lambda place: self.kind_chosen.emit(self._kinds[place]))
        self._kind.hide()
        self._period = _chooser("journal-period", "Skill by game or by month")
        self._period.addItems(["by game", "by month"])
        self._period.currentIndexChanged.connect(self.period_chosen)
        self._figures = {name: Figure(title, f"journal-{name}") for name, title in _FIGURES.items()}
        self._spread, self._skill = SpreadChart(), SkillChart()
        self._spread.setObjectName("journal-spread")
        self._about = label(role="muted", wrap=False, name="journal-about")
        self.mistakes = MistakeList()
        self._spread_column = _column("Wins, by number of guesses", self._spread)
        self._skill_column = _column("Your skill", self._skill, self._period)
        self._mistakes_column = _column("Your commonest mistakes", self.mistakes)
        charts = across(self._spread_column, self._skill_column, self._mistakes_column)
        charts.setSpacing(24)
        for place, share in enumerate((2, 4, 3)):
            charts.setStretch(place, share)
        figures = across(*self._figures.values())
        figures.setSpacing(8)
        layout = down(across(self._kind, None), figures, self._about, charts)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        self.setLayout(layout)

    @property
    def monthly(self) -> bool:
        return self._period.currentIndex() == 1

    def display(self, overview: Overview) -> None:
        summary, boards = overview.summary, overview.kind.boards
        comparison = summary.comparison
        texts = (
            f"{summary.games:,}",
            f"{100 * summary.won // summary.games}%" if summary.games else _UNKNOWN,
            f"{overview.streaks.current:,}",
            f"{overview.streaks.best:,}",
            f"{comparison.player:.2f}" if comparison else _UNKNOWN,
            f"{comparison.solver:.2f}" if comparison else _UNKNOWN,
        )
        for figure, text in zip(self._figures.values(), texts, strict=True):
            figure.display(text)
        latest = next((len(game.rows) for game in overview.games[:1] if game.won), None)
        possible = range(boards, max([guess_limit(boards), *summary.spread]) + 1)
        self._spread.display({count: summary.spread[count] for count in possible}, latest)
        self._skill.display(overview.skills, monthly=self.monthly)
        self.mistakes.display(summary.mistakes)
        self._spread_column.setVisible(bool(summary.games))
        for column in self._skill_column, self._mistakes_column:
            column.setVisible(bool(overview.skills))
        self._about.setText(_about(summary))
        if overview.kinds != self._kinds:
            self._kinds = overview.kinds
            self._kind.clear()
            self._kind.addItems(list(map(_name, self._kinds)))
            self._kind.setVisible(self._kinds not in ([], [Kind()]))
        self._kind.setCurrentText(_name(overview.kind))


def _column(title: str, content: QWidget, *beside_title: QWidget) -> QWidget:
    heading, column = label(title, "heading", wrap=False), QWidget()
    heading.setMinimumHeight(2 * heading.fontMetrics().height())
    layout = down(across(heading, None, *beside_title), content, None)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    column.setLayout(layout)
    return column


def _chooser(name: str, purpose: str) -> QComboBox:
    chooser = QComboBox()
    chooser.setObjectName(name)
    chooser.setAccessibleName(purpose)
    chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return chooser


def _name(kind: Kind) -> str:
    return f"{phrases.counted(kind.boards, 'board')} of {kind.length} letters"


def _about(summary: Summary) -> str:
    against = sentences.against_solver(summary.comparison) if summary.comparison else ""
    return f"{against}\n{sentences.skill(summary)}".strip()
