"""Why this word: its purpose, its figures, how it splits the words, and the alternatives."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from guessagain.app.model import phrases
from guessagain.app.window.charts import SplitChart
from guessagain.app.window.presenter import Presenter
from guessagain.app.window.ranked import Ranked, RankedWords
from guessagain.app.window.widgets import down, label
from guessagain.solver.rules.letters import capitals


class Details(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._reason, self._groups = label(), label(role="muted")
        self._reason.setObjectName("why")
        self._chart = SplitChart()
        self.alternatives = RankedWords("alternatives", "Other good guesses, with their extra cost")
        self.alternatives.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.alternatives.setMinimumHeight(115)
        layout = down(self._reason, self._chart, self._groups, self.alternatives)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def display(self, presenter: Presenter) -> None:
        session = presenter.session
        game, advice, word = session.game, session.advice, session.draft.word
        reason, sizes, entries = "", list[int](), []
        if advice and word:
            reason = f"{phrases.purpose(game, word)} {self._figures(presenter)}"
            groups = game.board(presenter.typist.board).split(word).values()
            sizes = sorted(map(len, groups), reverse=True)
            entries = [
                Ranked(other, f"{guesses - advice.expected_guesses:+.2f} guesses")
                for other, guesses, _ in presenter.alternatives
            ]
            if word != advice.guess:
                entries.insert(0, Ranked(advice.guess, "suggested"))
        self._reason.setText(reason)
        self._chart.display(sizes)
        split = (
            f"{phrases.counted(len(sizes), 'group')}; the largest has {max(sizes, default=0):,}."
        )
        self._groups.setText(f"It splits the words into {split}" if sizes else "")
        self.alternatives.display(entries)

    @staticmethod
    def _figures(presenter: Presenter) -> str:
        advice, own = presenter.session.advice, presenter.own_word
        if advice and own:
            return (
                f"Expect {own.expected_guesses:.2f} guesses from here, against "
                f"{advice.expected_guesses:.2f} for {capitals(advice.guess)}."
            )
        if advice and advice.guess == presenter.session.draft.word:
            proof = " No word does better." if advice.proven else ""
            return f"Expect {advice.expected_guesses:.2f} guesses from here.{proof}"
        return ""
