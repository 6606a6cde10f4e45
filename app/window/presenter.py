"""Drives the session for the window: acts on it, asks the solver, and says what to show."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from guessagain.app.engine.diagnosis import Trouble
from guessagain.app.model import phrases
from guessagain.app.model.list_report import describe_list
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.session import Session
from guessagain.app.model.word_bank import WordBank, WrongLengthError, renew_default_list
from guessagain.app.options import Options
from guessagain.app.storage.files import FileError
from guessagain.app.window.keeper import Keeper
from guessagain.app.window.thinker import Step, Thinker
from guessagain.app.window.typist import Typist
from guessagain.solver import Advice, Game, GuessAgainError, alternatives, compare
from guessagain.solver.rules.colours import GREEN
from guessagain.solver.rules.share import parse_share
from guessagain.solver.search.forecast import Option

_STILL_CLICKING_MILLISECONDS = 700
_FILE_CHECK_MILLISECONDS = 400


class Presenter(QObject):
    changed = Signal()
    suggested = Signal(str)
    list_wanted = Signal()
    rules_wanted = Signal()
    review_wanted = Signal()
    """The player took up an offer that opens another screen."""
    _warned = Signal(str)

    def __init__(self, parent: QObject, args: Namespace) -> None:
        super().__init__(parent)
        self.notices: list[Notice] = []
        self.troubles: list[Trouble] = []
        self.alternatives: list[Option] = []
        self.own_word: Option | None = None
        """The figures for the player's word, if that isn't the suggestion."""
        self.hints_given = 0
        self._asked: tuple[Game | None, str, bool] = (None, "", False)
        self._warned.connect(self._add_warning)
        self._pause = QTimer(self, singleShot=True, interval=_STILL_CLICKING_MILLISECONDS)
        self._pause.timeout.connect(self.changed)
        self.keeper = Keeper(self.warn)
        self.session = Session(self._first_bank(self.keeper.options(args)), self._tell)
        self._greet()
        self.typist = Typist(self.session)
        self._thinker = Thinker(self)
        self._file_check = QTimer(self, interval=_FILE_CHECK_MILLISECONDS)
        self._file_check.timeout.connect(self._check_file)
        self._file_check.start()

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    @property
    def still_clicking(self) -> bool:
        return self._pause.isActive()

    def warn(self, text: str) -> None:
        """Safe on any thread."""
        self._warned.emit(text)

    def close(self) -> None:
        self._file_check.stop()
        self._thinker.close()

    def act(self, action: Callable[[], object], *, keep_notices: bool = False) -> None:
        """Every action of the player's goes through here."""
        earlier, options = self.notices, self.session.options
        self.notices = []
        try:
            action()
        except GuessAgainError as error:
            self._add_warning(str(error))
        if keep_notices and not self.notices:
            self.notices = earlier
        if self.session.options != options:
            self.keeper.remember(options, self.session.options)
            self.typist.reset()
        self.update()

    def update(self) -> None:
        self._pass_on_settings()
        self._ask()
        self.changed.emit()
        self.keeper.save(self.session)

    def click(self, row: int, board: int, column: int, step: int) -> None:
        self.key(partial(self.typist.click, row, board, column, step))

    def key(self, action: Callable[[], object]) -> None:
        """An edit in passing: what was said stays, and doubts wait until the clicking stops."""
        game = self.session.game

        def edit() -> None:
            action()
            if self.session.game is not game:
                self._pause.start()

        self.act(edit, keep_notices=True)

    def enter(self) -> None:
        if not self.typist.enter_submits():
            self._tell_about_word()
        elif self.session.game.won:
            self.new_game()
        else:
            self.submit()

    def submit(self) -> None:
        self.typist.check_finished()
        if self.session.draft.word or not self.busy:  # else it is a second press, too soon
            self._then_reset(self.session.submit)

    def nope(self) -> None:
        self.typist.check_finished()
        self._then_reset(self.session.nope)

    def undo(self) -> None:
        self._then_reset(self.session.undo)

    def new_game(self) -> None:
        self._then_reset(self.session.new_game)

    def win_and_go_on(self) -> None:
        session = self.session
        if not session.game.won:
            self.typist.check_finished()
            if session.game.boards == 1:
                session.paint(len(session.rows), 0, GREEN * session.options.length)
                session.submit()
        # The new game can't take a record back, so its offer would do nothing.
        self.notices = [notice._replace(offers=()) for notice in self.notices]
        self.new_game()

    def choose(self, word: str) -> None:
        self.typist.letters = ""
        self.session.choose(word)

    def paste(self, text: str) -> None:
        session = self.session
        if text.strip().isalpha():
            self.typist.letters = ""
            self.typist.type(session.options.word(text))
            return
        grid = parse_share(text, session.options.length)
        session.paste(grid, self.typist.board)
        self._tell(Notice(f"Pasted the colours of {phrases.counted(len(grid), 'row')}."))

    def hint(self) -> None:
        self.hints_given += 1
        if self.hints_given > 2:
            self._pass_on_settings()
            self.session.take_suggestion()

    def follow_hint_setting(self) -> None:
        self.hints_given = 0
        self._pass_on_settings()
        if not self.session.draft.touched:
            self.session.take_suggestion()

    def open_list(self, path: str | None) -> None:
        def switch() -> None:
            try:
                self.configure(replace(self.session.options, words=path))
            except FileError as error:
                self._tell(self._list_problem(error))
            else:  # even if it was in use already, standing in for a list that is gone
                self.keeper.change(options=replace(self.keeper.settings.options, words=path))

        self.act(switch)

    def start_with(self, options: Options) -> None:
        """A new game under other options. If they don't work, this raises and nothing changes."""
        old = self.session.options
        self.notices = []
        self.configure(options)
        self.keeper.remember(old, options)
        self.act(self.new_game, keep_notices=True)

    def configure(self, options: Options) -> None:
        new_list = options.words != self.session.options.words
        self.session.configure(options)
        self._check_opener()
        if new_list:
            self._tell(Notice(describe_list(self.session.bank.contents, options.length)))

    def _pass_on_settings(self) -> None:
        settings = self.keeper.settings
        self.session.show_suggestions = not settings.hints_only or self.hints_given > 2
        self.session.fill_greens = settings.fill_greens

    def _then_reset(self, move: Callable[[], None]) -> None:
        move()
        self.hints_given = 0
        self._pause.stop()
        self.typist.reset()

    def _tell(self, notice: Notice) -> None:
        self.notices.append(notice)

    def _add_warning(self, text: str) -> None:
        self._tell(Notice(text, warning=True))
        self.changed.emit()

    def _tell_about_word(self) -> None:
        if self.session.draft.word and not self.session.game.won:
            self._tell(Notice("Now set the colours, and press Enter again."))

    def _first_bank(self, options: Options) -> WordBank:
        """The list that was asked for, or else the nearest thing that works."""
        try:
            bank = WordBank(options, self.warn)
        except FileError as error:
            self._tell(self._list_problem(error))
            if options.words or options.answers:
                self._tell(Notice("Playing with the default list for now."))
                return self._first_bank(replace(options, words=None, answers=None))
            offer = Offer("Start a fresh list", self._renew_list)
            self._tell(Notice("Playing with the shipped words for now.", (offer,)))
            return WordBank(options, self.warn, fileless=True)
        if options.words:
            self._tell(Notice(describe_list(bank.contents, options.length)))
        return bank

    def _list_problem(self, error: FileError) -> Notice:
        offers = (
            Offer("Open another list…", self.list_wanted.emit),
            Offer("Choose another length…", self.rules_wanted.emit),
        )
        return Notice(
            str(error), offers if isinstance(error, WrongLengthError) else offers[:1], warning=True
        )

    def _renew_list(self) -> None:
        self._tell(Notice(renew_default_list(self.session.options.length)))
        self.session.configure(self.session.options)

    def _check_opener(self) -> None:
        try:
            self.session.bank.check_opener()
        except GuessAgainError as error:
            self._tell(Notice(str(error), warning=True))

    def _greet(self) -> None:
        keeper, saved = self.keeper, self.keeper.saved_game
        self._check_opener()
        if saved.unfinished and keeper.is_due(self.session.options):
            keeper.resume(self.session)
        elif saved.unfinished:
            offer = Offer("Resume it", self._resume)
            self._tell(Notice(f"You left a game unfinished on {saved.day}.", (offer,)))

    def _resume(self) -> None:
        self.session.configure(self.keeper.saved_game.options)
        self._then_reset(partial(self.keeper.resume, self.session))

    def _check_file(self) -> None:
        bank = self.session.bank
        try:
            if not bank.reload():
                return
            self.session.refresh()
            loaded = describe_list(bank.contents, bank.options.length)
            self.notices = [Notice(f"The word list changed. {loaded}")]
        except FileError as error:
            self.notices = [
                self._list_problem(error),
                Notice("The words already loaded still work."),
            ]
        self.update()

    def _ask(self) -> None:
        """Start the solver if there is something new to work out for the screen."""
        session = self.session
        game, draft, advice = session.game, session.draft, session.advice
        own = draft.word if draft.word != (advice and advice.guess) else ""
        details = self.keeper.settings.details
        if (game, own, details) == self._asked:
            return
        if game is not self._asked[0]:
            self.troubles, self.alternatives = [], []
        self._asked, self.own_word = (game, own, details), None
        bank, adviser, known = session.bank, session.adviser, self.alternatives

        def think(stop: Event) -> Iterator[Step]:
            found = advice or adviser(game, stop)
            yield partial(self._accept, game, found)
            yield partial(self._set, "troubles", bank.diagnose(game))
            if found and own:
                yield partial(self._set, "own_word", compare(game, found, [own], stop)[0])
            if found and details and not known:
                yield partial(self._set, "alternatives", alternatives(game, found, stop=stop))

        self._thinker.start(think)

    def _accept(self, game: Game, advice: Advice | None) -> None:
        session, shown = self.session, self.session.draft.word
        session.accept(game, advice)
        if session.draft.word != shown:
            self.typist.follow_suggestion()
            self.suggested.emit(session.draft.word)
        self.changed.emit()

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.changed.emit()
