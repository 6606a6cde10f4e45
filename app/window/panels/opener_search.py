"""The search in the list of openers. A whole word is played out, and shown in its place."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from guessagain.app.engine.analysis import PlayOut
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.word_list import Listed
from guessagain.resources.translation import figure, tr
from guessagain.solver import Game, openers
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.openings import stored_openers


class Standing(NamedTuple):
    caption: str
    entries: list[Listed]
    row: int
    """The entry of the word that was asked about."""


class OpenerSearch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self._controller = controller
        self._wanted: PlayOut | None = None
        self._number, self._percent = 0, 0
        self._played: dict[PlayOut, Option] = {}
        """Of the latest game, so that a word typed again is there at once."""

    def standing(self, game: Game, word: str) -> Standing:
        """How a listed word stands so far. `changed` says when there is more to show."""
        ranking, question = stored_openers(game), PlayOut(game, word)
        opener = next((each for each in ranking if each.word == word), self._played.get(question))
        if opener is None:
            self._ask(question)
            done = self._percent / 100
            caption = tr("Playing every game that opens with {word}…", word=capitals(word))
            return Standing(caption, [Listed(word, figure(done, ".0%"), done)], 0)
        self.cancel()
        place = openers.place(game, opener, ranking)
        entries = [view_state.opener_entry(each) for each in ranking if each.word != word]
        row = place - 1 if place else len(entries)
        entries.insert(row, view_state.opener_entry(opener)._replace(bar=1.0))
        caption = _caption(opener, place, ranking)
        if day := view_state.past_uses(self._controller.session).get(word):
            # Translators: "it" is the word just named, and the answer is the daily puzzle's.
            caption += " " + tr("It was the answer on {day}.", day=day)
        return Standing(caption, entries, row)

    def cancel(self) -> None:
        self._controller.engine.cancel(self._number)
        self._wanted = None

    def _ask(self, question: PlayOut) -> None:
        if question != self._wanted:
            self.cancel()
            self._played = {q: o for q, o in self._played.items() if q.game is question.game}
            self._wanted, self._percent = question, 0
            self._number = self._controller.engine.ask(question, self._done, heard=self._heard)

    def _heard(self, done: float) -> None:
        if int(100 * done) > self._percent:
            self._percent = int(100 * done)
            self.changed.emit()

    def _done(self, opener: Option | None) -> None:
        if self._wanted and opener:
            self._played[self._wanted] = opener
            self.changed.emit()


def _caption(opener: Option, place: int | None, ranking: list[Option]) -> str:
    word, best = capitals(opener.word), ranking[0]
    if opener.word == best.word:
        return tr("{word} is our best opener.", word=word)
    if place == 1:
        # Translators: {best} is the opener that we suggest, such as SLATE.
        return tr("{word} does at least as well as {best}.", word=word, best=capitals(best.word))
    if place:
        return tr("{word} comes in place {place}.", word=word, place=place)
    return tr("{word} is not among the best {count}.", word=word, count=len(ranking))
