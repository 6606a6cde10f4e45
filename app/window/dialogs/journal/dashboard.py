"""The journal's figures and charts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model.journal import sentences
from guessagain.app.model.journal.overview import Overview
from guessagain.app.storage.journal.figures import Kind
from guessagain.app.window.dialogs.journal.mistake_list import MistakeList
from guessagain.app.window.dialogs.journal.skill_chart import SkillChart
from guessagain.app.window.widgets.charts import Figure, SpreadChart
from guessagain.app.window.widgets.controls import across, down, drop_down, label
from guessagain.resources.translation import figure, tr, tr_later
from guessagain.solver.rules.named_games import ANY

_FIGURES = {
    "played": tr_later("Played"),
    "won": tr_later("Won"),
    "streak": tr_later("Daily streak"),
    "best-streak": tr_later("Best streak"),
    "mean": tr_later("Your average"),
    "solver-mean": tr_later("Solver's average"),
}


class Dashboard(QWidget):
    kind_chosen = Signal(object)
    period_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._kinds: list[Kind] = []
        self._kind = drop_down("journal-kind", tr("Kind of game"))
        self._kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._kind.activated.connect(lambda place: self.kind_chosen.emit(self._kinds[place]))
        self._kind.hide()
        self._period = drop_down("journal-period", tr("Skill by game or by month"))
        self._period.addItems([tr("by game"), tr("by month")])
        self._period.currentIndexChanged.connect(self.period_chosen)
        self._figures = {
            name: Figure(tr(title), f"journal-{name}") for name, title in _FIGURES.items()
        }
        self._figures["solver-mean"].setToolTip(tr("Its guesses for the same answers as yours"))
        self._spread, self._skill = SpreadChart(), SkillChart()
        self._spread.setObjectName("journal-spread")
        self._about = label(role="muted", name="journal-about")
        self.mistakes = MistakeList()
        spread_column = _column(tr("Wins, by number of guesses"), self._spread)
        self._skill_column = _column(tr("Your skill"), self._skill, self._period)
        self._mistakes_column = _column(tr("Your commonest mistakes"), self.mistakes)
        charts = across(spread_column, self._skill_column, self._mistakes_column)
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
        summary, streaks, boards = overview.summary, overview.streaks, overview.kind.boards
        comparison = summary.comparison
        mean = comparison.player if comparison else summary.guesses
        texts = (
            figure(summary.games),
            figure(100 * summary.won // summary.games / 100, ".0%") if summary.games else "",
            figure(streaks.current) if streaks else "",
            figure(streaks.best) if streaks else "",
            figure(mean, ".2f") if mean else "",
            figure(comparison.solver, ".2f") if comparison else "",
        )
        for card, text in zip(self._figures.values(), texts, strict=True):
            card.display(text)
            card.setVisible(bool(text))
        latest = next((len(game.rows) for game in overview.games[:1] if game.won), None)
        limit = next((game.options.limit for game in overview.games), boards)
        possible = range(min([boards, *summary.spread]), max([limit, *summary.spread]) + 1)
        self._spread.display({count: summary.spread[count] for count in possible}, latest)
        self._skill.display(overview.skills, monthly=self.monthly)
        self.mistakes.display(summary.mistakes)
        for column in self._skill_column, self._mistakes_column:
            column.setVisible(bool(overview.skills))
        self._about.setText(_about(overview))
        if overview.kinds != self._kinds:
            self._kinds = overview.kinds
            self._kind.clear()
            self._kind.addItems(list(map(sentences.title, self._kinds)))
            self._kind.setVisible(self._kinds not in ([], [Kind()]))
        if self._kinds:
            self._kind.setCurrentIndex(self._kinds.index(overview.kind))


def _column(title: str, content: QWidget, *beside_title: QWidget) -> QWidget:
    heading, column = label(title, "heading"), QWidget()
    heading.setMinimumHeight(2 * heading.fontMetrics().height())
    top = across(heading, *beside_title)
    top.setStretch(0, 1)
    layout = down(top, content, None)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    column.setLayout(layout)
    return column


def _about(overview: Overview) -> str:
    lines = [sentences.skill(overview.summary)]
    if overview.kind.game == ANY and not overview.streaks:
        lines.append(tr("For a streak, choose your daily game in the box under the board."))
    return "\n".join(filter(None, lines))
