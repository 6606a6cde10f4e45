"""The "Why this word" tab: what the word in hand should achieve, and the other good words."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from guessagain.app.model import phrases
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.widgets.controls import down, label
from guessagain.app.window.widgets.word_list import Listed, WordList
from guessagain.solver import Advice, Board
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.forecast import Option

_AS_GOOD, _NEARLY_AS_GOOD = 0.02, 0.1
"""In guesses more than the suggestion takes, on average."""


class WhyThisWord(QWidget):
    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__()
        self._reason, self._heading = label(name="why"), label("Or play one of these:", "muted")
        self.alternatives = WordList("alternatives", "Other good guesses", dictionary.look_up)
        self.alternatives.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.alternatives.setMinimumHeight(115)
        layout = down(self._reason, self._heading, self.alternatives)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def display(self, controller: Controller) -> None:
        session = controller.session
        advice, word = session.advice, session.position.word
        others, own = controller.scheduler.explanation or ([], None)
        reason, entries = "", []
        if advice and word:
            board = session.game.board(controller.cursor.board)
            reason = f"{_worst_case(board, word)} {_outlook(word, advice, own)}".strip()
            entries = [Listed(other.word, _against(other, advice)) for other in others]
            if word != advice.guess:
                entries.insert(0, Listed(advice.guess, "our suggestion"))
        self._reason.setText(reason)
        self._heading.setVisible(bool(entries))
        self.alternatives.display(entries)


def _worst_case(board: Board, word: str) -> str:
    """How far the word narrows down the likely answers, however it is coloured."""
    if board.likely < 2:
        return ""
    likely = Board(board.lexicon, (), board.ids[: board.likely])
    most, words = max(map(len, likely.split(word).values())), f"{board.likely:,} likely words"
    if most == 1:
        return f"The colours of {capitals(word)} will tell all {words} apart."
    return f"After {capitals(word)}, at most {most:,} of the {words} will be left."


def _outlook(word: str, advice: Advice, own: Option | None) -> str:
    if word == advice.guess:
        proof = " No word does better." if advice.proven else ""
        return f"Expect about {advice.expected_guesses:.1f} more guesses, this one included.{proof}"
    if own is None:
        return ""
    return (
        f"Expect about {own.expected_guesses:.1f} more guesses with it, and "
        f"{advice.expected_guesses:.1f} with {capitals(advice.guess)}."
    )


def _against(option: Option, advice: Advice) -> str:
    if phrases.risk(option.loss_chance - advice.loss_chance):
        return "more likely to lose"
    extra = option.expected_guesses - advice.expected_guesses
    if extra < _NEARLY_AS_GOOD:
        return "just as good" if extra < _AS_GOOD else "nearly as good"
    return f"{extra:.1f} of a guess slower"
