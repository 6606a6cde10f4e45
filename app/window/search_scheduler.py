"""Keeps the worker busy with what the window needs now, and then with what it will need next."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from guessagain.app.engine.analysis import Analyse, Explain, Explanation, Findings
from guessagain.app.model.notices import Notice, Tell
from guessagain.app.model.session import Session
from guessagain.app.window.engine_client import EngineClient
from guessagain.solver import Effort, Game, GuessAgainError
from guessagain.solver.rules.game import Row
from guessagain.solver.search.effort import Progress

_REMEMBERED = 1000
_LIKELY_OUTCOMES = 40
"""How many outcomes of the draft are worked out before the player has coloured it."""
_AWAY_MILLISECONDS = 250
"""With no move for this long, the player is taken to be away at the game."""


class SearchScheduler(QObject):
    """Decides which search the worker runs, and hands its advice to the session.

    While the player is away it searches the likely next positions. Those are the very questions
    that a move would ask, so thinking ahead changes no suggestion.
    """

    changed = Signal()

    def __init__(self, parent: QObject, engine: EngineClient, session: Session, tell: Tell) -> None:
        super().__init__(parent)
        self._engine, self._session, self._tell = engine, session, tell
        self._inputs: object = None
        self._known: dict[tuple[Row, ...], Findings] = {}
        """The finished searches, by the game's rows. They hold while `_inputs` stays the same."""
        self._asked: tuple[tuple[Row, ...], int] | None = None
        """The rows that the worker is analysing, and that question's number."""
        self.progress: Progress | None = None
        """How far that question has got, if it is a long one."""
        self._failure: tuple[Game, str] | None = None
        self._outcomes: Iterator[Game] = iter(())
        self._outcomes_of: object = None
        self._away = QTimer(self, singleShot=True, interval=_AWAY_MILLISECONDS)
        self._away.timeout.connect(self._think_ahead)
        self.explanation: Explanation | None = None
        self._explaining: Explain | None = None
        self._explain_number = 0

    @property
    def findings(self) -> Findings | None:
        """What was found about the session's game, or None while that is not known."""
        return (
            self._known.get(self._session.game.rows)
            if self._inputs == self._current_inputs()
            else None
        )

    @property
    def searching(self) -> bool:
        """The player is waiting for a word."""
        return self._asked is not None and self._asked[0] == self._session.game.rows

    @property
    def failure(self) -> str:
        """Why the session's game got no word, until `retry`. Empty if nothing went wrong."""
        return self._failure[1] if self._failure and self._failure[0] is self._session.game else ""

    def retry(self) -> None:
        """Let the next `follow` ask again about a game that got no word."""
        self._failure = None

    @property
    def busy(self) -> bool:
        return self.searching or bool(self._explain_number)

    @property
    def at_rest(self) -> bool:
        """There is nothing left to work out, not even ahead."""
        return not (self._asked or self._explain_number or self._away.isActive())

    def follow(self) -> None:
        """Start the search that the session's game needs, unless it is done or already running."""
        session, game = self._session, self._session.game
        if self._inputs != self._current_inputs():
            self._inputs, self._known = self._current_inputs(), {}
            self._cancel()
        if not self.findings and (advice := session.setup.adviser().stored(game)):
            self._known[game.rows] = Findings(advice, [])
        if game.won:
            self._known[game.rows] = Findings(None, [])
        if findings := self.findings:
            session.suggest(findings.advice)
        if not (self.findings or session.state.waiting or self.failure):
            self._analyse(game)
        else:
            self._away.start()
            self._think_ahead()

    def explain(self, own_word: str, *, with_alternatives: bool) -> None:
        """Compare the advice with the player's word, if that is another, and with its rivals."""
        game, advice, question = self._session.game, self._session.advice, None
        own_word = "" if advice and own_word == advice.guess else own_word
        if advice and (own_word or with_alternatives):
            question = Explain(game, advice, own_word, with_alternatives)
        if question != self._explaining:
            self._engine.cancel(self._explain_number)
            self._explaining, self.explanation, self._explain_number = question, None, 0
            if question:
                self._explain_number = self._engine.ask(
                    question, self._explained, lambda _: self._explained(None)
                )

    def hurry(self) -> None:
        """End the search with its best so far."""
        if self._asked:
            self._engine.hurry(self._asked[1])

    def _current_inputs(self) -> object:
        session = self._session
        return session.setup.lexicon, session.options, session.state.clues

    def _think_ahead(self) -> None:
        """Search the draft as it is coloured so far, and after that its likeliest outcomes."""
        session = self._session
        game, state, effort = session.game, session.state, session.options.effort
        if self.searching or game.won:
            return
        away = not self._away.isActive()
        if game.boards > 1 and (self._asked or not away):
            return  # such a search can't be stopped, so one for each click would pile up
        wanted: Game | None = None
        if session.position.word and effort is not Effort.PROOF and (away or state.draft.marks):
            wanted = game.after(*session.position.draft_row())
        if wanted and not wanted.won and wanted.rows not in self._known:
            self._analyse(wanted)
        elif wanted and effort is Effort.QUICK and game.boards == 1:
            if away and not self._asked and (wanted := self._next_outcome()):
                self._analyse(wanted)
        elif effort is not Effort.QUICK:
            self._cancel()

    def _next_outcome(self) -> Game | None:
        game, word = self._session.game, self._session.position.word
        if self._outcomes_of != (game, word):
            self._outcomes_of, self._outcomes = (game, word), _likely_outcomes(game, word)
        return next((g for g in self._outcomes if not g.won and g.rows not in self._known), None)

    def _analyse(self, game: Game) -> None:
        if self._asked and self._asked[0] == game.rows:
            return
        self._cancel()
        setup, self.progress = self._session.setup, None
        question = Analyse(game, setup.options, setup.words.spare_words())
        done = partial(self._analysed, game)
        self._asked = game.rows, self._engine.ask(question, done, self._failed, self._heard)

    def _cancel(self) -> None:
        if self._asked:
            self._engine.cancel(self._asked[1])
            self._asked = None

    def _analysed(self, game: Game, findings: Findings) -> None:
        awaited, self._asked = self.searching, None
        self._known[game.rows] = findings
        if len(self._known) > _REMEMBERED:
            self._known = dict(islice(self._known.items(), _REMEMBERED // 2, None))
            awaited = True  # the game's own findings may have gone
        if awaited:
            self.changed.emit()
        else:
            self._think_ahead()

    def _failed(self, error: GuessAgainError) -> None:
        awaited, self._asked = self.searching, None
        if awaited:
            self._failure = self._session.game, str(error)
            self.changed.emit()

    def _heard(self, news: Progress | str) -> None:
        if isinstance(news, str):
            self._tell(Notice(news, warning=True))
        elif self.progress is None or _gist(news) != _gist(self.progress):
            self.progress = news
            if self.searching:
                self.changed.emit()

    def _explained(self, explanation: Explanation | None) -> None:
        self.explanation, self._explain_number = explanation, 0
        self.changed.emit()


def _gist(progress: Progress) -> object:
    """The part of the progress that the window shows. A change to the rest needs no redraw."""
    return int(100 * progress.done), progress.best and progress.best.word, progress.no_sure_win


def _likely_outcomes(game: Game, word: str) -> Iterator[Game]:
    groups, weights = game.board().split(word), game.lexicon.weights
    likeliest = sorted(groups, key=lambda colours: -weights[groups[colours]].sum())
    return (game.after(word, colours) for colours in likeliest[:_LIKELY_OUTCOMES])
