"""The journal's figures and charts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model import phrases
from guessagain.app.model.coach.journal_work import Overview
from guessagain.app.storage.journal.figures import Kind, Summary
from guessagain.app.window.dialogs.journal.skill_chart import SkillChart
from guessagain.app.window.widgets.charts import Figure, SpreadChart
from guessagain.app.window.widgets.controls import across, down, label
from guessagain.solver.rules.game import SPARE_GUESSES

_FIGURES = {
    "played": "Played",
    "won": "Won",
    "streak": "Daily streak",
    "best-streak": "Best streak",
    "mean": "Your mean",
    "solver-mean": "Solver's mean",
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
        self._about = label(role="muted", name="journal-about")
        spread_title = label("Wins by guesses", "heading", wrap=False)
        spread_title.setMinimumHeight(self._period.sizeHint().height())
        skill_title = across(label("Skill over time", "heading", wrap=False), None, self._period)
        columns = down(spread_title, self._spread, None), down(skill_title, self._skill)
        charts = across(*columns)
        charts.setSpacing(24)
        for column, share in zip(columns, (1, 2), strict=True):
            charts.setStretchFactor(column, share)
            column.setSpacing(6)
        figures = across(*self._figures.values())
        figures.setSpacing(8)
        layout = down(across(self._kind, None), figures, charts, self._about)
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
        possible = range(boards, boards + SPARE_GUESSES + 1)
        self._spread.display({count: summary.spread[count] for count in possible}, latest)
        why_empty = "No graded games yet" if boards == 1 else "Only single boards are graded"
        self._skill.display(overview.skills, why_empty, monthly=self.monthly)
        self._about.setText(_about(summary))
        if overview.kinds != self._kinds:
            self._kinds = overview.kinds
            self._kind.clear()
            self._kind.addItems(list(map(_name, self._kinds)))
            self._kind.setVisible(self._kinds not in ([], [Kind()]))
        self._kind.setCurrentText(_name(overview.kind))


def _chooser(name: str, purpose: str) -> QComboBox:
    chooser = QComboBox()
    chooser.setObjectName(name)
    chooser.setAccessibleName(purpose)
    chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return chooser


def _name(kind: Kind) -> str:
    return f"{phrases.counted(kind.boards, 'board')} of {kind.length} letters"


def _about(summary: Summary) -> str:
    sentences = []
    if summary.comparison:
        answers = phrases.counted(summary.comparison.games, "answer")
        sentences.append(f"Both means are guesses for the same {answers}.")
    if summary.skill is not None:
        sentences.append(f"Mean skill {summary.skill:.0f}, luck {summary.luck:.0f}.")
    if summary.games:
        sentences.append(f"Played on our suggestions: {summary.followed:,} of {summary.games:,}.")
    return " ".join(sentences)
