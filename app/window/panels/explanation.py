"""The "Why this word" tab: what the word in hand should achieve, and the other good words."""

from PySide6.QtWidgets import QWidget

from guessagain.app.model import phrases
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.widgets.controls import down, label
from guessagain.app.window.widgets.split_picture import SplitPicture
from guessagain.app.window.widgets.word_list import Listed, WordList
from guessagain.resources.translation import tr
from guessagain.solver import Advice, Board
from guessagain.solver.coach.facts import groups
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.forecast import Option

_AS_GOOD, _NEARLY_AS_GOOD = 0.02, 0.1
"""In guesses more than the suggestion takes, on average."""


class WhyThisWord(QWidget):
    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__()
        self._reason, self._split = label(name="why"), SplitPicture("why-split", lines=2)
        self._heading = label(tr("Or play one of these:"), "muted")
        self.alternatives = WordList("alternatives", tr("Other good guesses"), dictionary.look_up)
        self.alternatives.setMinimumHeight(100)
        layout = down(self._reason, self._split, self._heading, self.alternatives)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def heightForWidth(self, width: int) -> int:
        """The tab scrolls only once the list has shrunk as far as it may."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else 0

    def display(self, controller: Controller) -> None:
        session = controller.session
        advice, word = session.advice, session.position.word
        others, own = controller.scheduler.explanation or ([], None)
        board, reason, entries = session.game.board(controller.cursor.board), "", []
        if advice and word:
            reason = f"{_worst_case(board, word)} {_outlook(word, advice, own)}".strip()
            entries = [Listed(other.word, _against(other, advice)) for other in others]
            if word != advice.guess:
                entries.insert(0, Listed(advice.guess, tr("our suggestion")))
        self._reason.setText(reason)
        self._split.display(board, [word, advice.guess] if advice and word else [])
        self._heading.setVisible(bool(entries))
        self.alternatives.display(entries)


def _worst_case(board: Board, word: str) -> str:
    """How far the word narrows down the likely answers, however it is coloured."""
    if board.likely < 2:
        return ""
    most, name, likely = len(groups(board, word)[0].ids), capitals(word), board.likely
    if most == 1:
        return tr("{word} tells all {likely:,} likely words apart.", word=name, likely=likely)
    return tr(
        "After {word}, at most {most:,} of the {likely:,} likely words will be left.",
        word=name,
        most=most,
        likely=likely,
    )


def _outlook(word: str, advice: Advice, own: Option | None) -> str:
    if word == advice.guess:
        outlook = tr(
            "Expect about {guesses:.1f} more guesses, this one included.",
            guesses=advice.expected_guesses,
        )
        return " ".join([outlook, tr("No word does better.")]) if advice.proven else outlook
    if own is None:
        return ""
    return tr(
        "Expect about {guesses:.1f} more guesses with {word}, and {fewest:.1f} with {best}.",
        guesses=own.expected_guesses,
        word=capitals(word),
        fewest=advice.expected_guesses,
        best=capitals(advice.guess),
    )


def _against(option: Option, advice: Advice) -> str:
    if phrases.risk(option.loss_chance - advice.loss_chance):
        # Translators: these four stand beside another good word, in a narrow list.
        return tr("more likely to lose")
    extra = option.expected_guesses - advice.expected_guesses
    if extra < _NEARLY_AS_GOOD:
        return tr("just as good") if extra < _AS_GOOD else tr("nearly as good")
    return tr("{extra:.1f} of a guess slower", extra=extra)
