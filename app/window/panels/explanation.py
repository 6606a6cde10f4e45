"""Why this word: its figures, how it splits the words, and the alternatives."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from guessagain.app.model import phrases
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.widgets.charts import SplitChart
from guessagain.app.window.widgets.controls import down, label
from guessagain.app.window.widgets.word_list import Listed, WordList
from guessagain.solver import Advice
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.forecast import Option


class Explanation(QWidget):
    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__()
        self._reason, self._groups = label(name="why"), label(role="muted")
        self._chart = SplitChart()
        self.alternatives = WordList(
            "alternatives", "Other good guesses, with their extra cost", dictionary.look_up
        )
        self.alternatives.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.alternatives.setMinimumHeight(115)
        layout = down(self._reason, self._chart, self._groups, self.alternatives)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(3)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def display(self, controller: Controller) -> None:
        session = controller.session
        game, advice, word = session.game, session.advice, session.position.word
        others, own = controller.scheduler.explanation or ([], None)
        reason, sizes, entries = "", list[int](), []
        if advice and word:
            reason = _figures(word, advice, own)
            groups = game.board(controller.cursor.board).split(word).values()
            sizes = sorted(map(len, groups), reverse=True)
            entries = [
                Listed(other, f"{guesses - advice.expected_guesses:+.2f} guesses")
                for other, guesses, _ in others
            ]
            if word != advice.guess:
                entries.insert(0, Listed(advice.guess, "suggested"))
        self._reason.setText(reason)
        self._chart.display(sizes)
        bars = f"A bar for each of its {phrases.counted(len(sizes), 'outcome')}: the words left"
        self._groups.setText(f"{bars}, at worst {sizes[0]:,}." if sizes else "")
        self.alternatives.display(entries)


def _figures(word: str, advice: Advice, own: Option | None) -> str:
    if word == advice.guess:
        proof = " No word does better." if advice.proven else ""
        return f"Expect {advice.expected_guesses:.2f} guesses from here.{proof}"
    if own is None:
        return ""
    return (
        f"Expect {own.expected_guesses:.2f} guesses from here with {capitals(word)}, against "
        f"{advice.expected_guesses:.2f} for {capitals(advice.guess)}."
    )
