"""Between the widgets and the model: it plays moves, asks the engine, and says when to redraw."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from guessagain.app.flags import clues_from, flags_from
from guessagain.app.model import phrases
from guessagain.app.model.cursor import Cursor
from guessagain.app.model.file_queue import Failed
from guessagain.app.model.moves import (
    CycleTile,
    GotIt,
    Move,
    NewGame,
    PasteGrid,
    ShowSuggestions,
    Submit,
    TypeAhead,
)
from guessagain.app.model.notices import ChangeOptions, Notice, Offer, language_offer
from guessagain.app.model.saved_games import resumed
from guessagain.app.model.session import Session
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.model.state import PlayState
from guessagain.app.model.typed_word import ENTER
from guessagain.app.model.unlikely_win import question_about
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.autosave import Autosave, SavedGame
from guessagain.app.storage.settings import Settings, is_first_start
from guessagain.app.window import window_language
from guessagain.app.window.engine_client import EngineClient
from guessagain.app.window.file_thread import FileThread
from guessagain.app.window.first_row import FirstRow
from guessagain.app.window.search_scheduler import SearchScheduler
from guessagain.app.window.word_lists import WordLists
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import GuessAgainError, IllegalError
from guessagain.solver.rules.colours import parse_colours
from guessagain.solver.rules.language import ENGLISH, find_language, language_codes
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.named_games import ANY
from guessagain.solver.rules.share import Grid
from guessagain.solver.words.priors import WORDLE_LENGTH

_STILL_CLICKING_MILLISECONDS = 700
_GAMES_OFFERED = 2
_WORDS_FLAGS = {"language", "words", "answers", "game"}


class Controller(QObject):
    changed = Signal()
    """Something on the screen may be out of date."""
    language_changed = Signal()
    """The window speaks another language now, so every text in it is out of date."""
    suggested = Signal(str)
    grid_pasted = Signal(str)
    """Share text. The player may have to say what its squares mean, before `colour_rows`."""
    clues_typed = Signal(str)
    """The player has begun a pattern, such as `ca_`, which belongs in the clues' own fields."""
    _warned = Signal(str)

    def __init__(self, parent: QObject, args: Namespace) -> None:
        """Read the settings, the list and the saved games. There is no window yet to hold up."""
        super().__init__(parent)
        self.notices: list[Notice] = []
        self.watching = False
        self.watch_trouble: Notice | None = None
        """Why the watched game isn't being followed. It shows for as long as that lasts."""
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.update)
        self._pause = QTimer(self, singleShot=True, interval=_STILL_CLICKING_MILLISECONDS)
        self._pause.timeout.connect(self.changed)
        self._warned.connect(lambda text: self.tell(Notice(text, warning=True)))
        self.file_queue = FileThread(self, self.warn)
        self.engine = EngineClient(self, self.warn)
        window_language.take_up(None)  # for any warning about the settings themselves
        first_start = is_first_start()
        self.store = SettingsStore(flags_from(args), self.file_queue, self.warn)
        window_language.take_up(self.settings.window_language)
        self._go_by_system_language(first_start and not _WORDS_FLAGS & flags_from(args).keys())
        self.lists = WordLists(self, self.store, self.file_queue, self.tell, self.warn)
        self._autosave = Autosave(self.warn)
        self.session = self._first_session(self.lists.first_setup(), args)
        self.session.on_change = self._soon.start
        self.lists.keep_fresh(self.session)
        self.cursor = Cursor(self.session)
        self.first_row = FirstRow(self, self.session, self.update)
        self.scheduler = SearchScheduler(self, self.engine, self.session, self.tell)
        self.scheduler.changed.connect(self.update)
        self._game_id = self.session.state.id
        self._offered: object = None
        """The suggestion that was last announced, with the game and the turn that it was for."""

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def busy(self) -> bool:
        """Something that the player asked for is still on its way."""
        parts = self.scheduler, self.file_queue, self.first_row
        return any(part.busy for part in parts) or self._soon.isActive()

    @property
    def still_clicking(self) -> bool:
        """The player is in the middle of correcting a row, so doubts about it can wait."""
        return self._pause.isActive()

    def tell(self, notice: Notice) -> None:
        """Show a notice until the player's next deliberate action."""
        if notice not in self.notices:
            self.notices.append(notice)
        self._soon.start()

    def warn(self, trouble: str | GuessAgainError) -> None:
        """Tell a warning. It may be called from any thread."""
        self._warned.emit(str(trouble))

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Wrap a deliberate action: the old notices go, and an error becomes a new one."""
        self.notices = []
        self.first_row.clear()
        try:
            yield
        except GuessAgainError as error:
            self.warn(error)
        self.update()

    def play(self, move: Move) -> None:
        """Make a deliberate move. If it can't be made, the player is told why."""
        with self.acting():
            self._play(move)

    def play_from_picture(self, move: Move) -> None:
        """Play a move from a picture or the screen. Warnings stay: nobody may have read them."""
        warnings = [notice for notice in self.notices if notice.warning]
        with self.acting():
            self.notices += warnings
            self._play(move)

    def show_watching(self, watching: bool, trouble: Notice | None) -> None:
        """Show whether the screen is being watched, and what is in the way."""
        self.watching, self.watch_trouble = watching, trouble
        self.update()

    def play_draft(self, move: Move) -> None:
        """Play a move that uses up the draft, unless that is half typed or has no word yet."""
        with self.acting():
            self.cursor.check_finished()
            if self.scheduler.failure and not self.session.position.word:
                self.scheduler.retry()
            elif self.session.position.word or not self.scheduler.searching:
                if question := question_about(move, self.session.position):
                    self.tell(question)
                else:
                    self._play(move)

    def adjust(self, move: Move | None) -> None:
        """Make a small move, such as a click on a tile. Unlike `play`, it clears no notices."""
        rows = self.session.state.rows
        if move:
            self.first_row.clear()
            self.session.play(move)
        if self.session.state.rows != rows:
            self._pause.start()
        self.update()

    def click(self, row: int, board: int, column: int, step: int) -> None:
        if board < self.session.game.boards_in_view:
            self.cursor.click(board)
            self.adjust(CycleTile(row, board, column, step))

    def type(self, keys: str) -> None:
        """Keys for the board. A gap, as in `_a_er`, makes the letters a pattern of clues."""
        try:
            for place, key in enumerate(keys):
                if self.first_row.takes(key):
                    self.notices = []
                    self.update()
                elif key == ENTER:
                    self.enter()
                elif key in "_?":
                    self.open_clues(self.cursor.take_letters() + keys[place:])
                    break
                else:
                    self.adjust(self.cursor.type(key))
        except GuessAgainError as error:
            self.warn(error)

    def open_clues(self, pattern: str = "") -> None:
        with self.acting():
            if self.session.game.boards > 1:
                raise IllegalError(tr("Clues need a single board."))
            self.clues_typed.emit(pattern)

    def enter(self) -> None:
        """Guess again, begin the next game, or only confirm what was just typed."""
        submits = False
        with self.acting():
            submits = self.cursor.enter_submits()
        if submits and self.session.game.won:
            self.new_game()
        elif submits:
            self.play_draft(Submit())

    def paste(self, text: str) -> None:
        """Take one word, several, a pattern, colours as digits, or a share grid."""
        options, parts = self.session.options, text.replace(",", " ").split()
        with self.acting():
            if len(parts) == 1 and self.session.needs_first_letter:
                self.type(parts[0].replace("…", "...") + ENTER)
            elif len(parts) == 1 and re.fullmatch(r"[\w?]*[_?][\w?]*", parts[0]):
                self.open_clues(parts[0])
            elif parts and all(map(str.isdecimal, parts)):
                self.colour_rows((tuple(parse_colours(part, options.length) for part in parts),))
            elif not (parts and all(map(str.isalpha, parts))):
                self.grid_pasted.emit(text)
            elif len(parts) == 1:
                self.cursor.take_letters()
                self.type(options.word(parts[0]))
            elif len(parts) > (most := 2 * self.session.game.limit):
                raise GuessAgainError(
                    tr(
                        "That is {count:,} words: paste at most {most}.",
                        count=len(parts),
                        most=most,
                    )
                )
            else:
                self.session.play(TypeAhead(tuple(map(options.word, parts))))
                self.cursor.typed_ahead()

    def colour_rows(self, grids: tuple[Grid, ...]) -> None:
        self.play(PasteGrid(grids, self.cursor.board))
        self.tell(
            Notice(
                tr_count(
                    "Pasted the colours of {count} row.",
                    "Pasted the colours of {count} rows.",
                    max(map(len, grids)),
                )
            )
        )

    def undo(self) -> None:
        with self.acting():
            self.session.undo()
            self._start_afresh()

    def new_game(self) -> None:
        """Start a game under this run's options, whatever a resumed game had."""
        self.play(NewGame(options=self.store.options))

    def win_and_go_on(self) -> None:
        """Got it, and a new game at once, as Squabble needs."""
        with self.acting():
            if not self.session.game.won and self.session.game.boards == 1:
                self.cursor.check_finished()
                if question_about(GotIt(), self.session.position):
                    word = capitals(self.session.position.word)
                    self.tell(Notice(tr("{word} didn't fit, so no win was kept.", word=word)))
                else:
                    self._play(GotIt())
            self._play(NewGame(options=self.store.options))

    def choose(self, **changes: Any) -> None:
        """Change options for this game and from now on, if they work."""
        with self.acting():
            self.change_options(changes)

    def choose_language(self, code: str) -> None:
        """Start a game in this language. A named game's rules stay behind with its language."""
        options, language = self.store.options, find_language(code)
        changes = ChangeOptions.of_language(language, options.length).changes
        if options.game != ANY:
            changes |= {"game": ANY, "length": WORDLE_LENGTH}
        with self.acting():
            self.change_options(changes, new_game=True)

    def change_options(
        self,
        changes: dict[str, Any],
        *,
        new_game: bool = False,
        done: Callable[[], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Load whatever the changes need, then take them up and save them."""
        old = self.store.options if new_game else self.session.options
        options = self.store.proposal(old, changes)

        def take_up(setup: GameSetup) -> None:
            self.store.choose(changes, options)
            self.lists.switch(setup, new_game=new_game, opener_is_new="opener" in changes)
            if done:
                done()

        self.session.open(options, take_up, failed or self.lists.refusal(options))

    def change_setting(self, **changes: Any) -> None:
        self.store.set(**changes)
        if "window_language" in changes:
            window_language.take_up(self.settings.window_language)
            self.notices = []
            self.language_changed.emit()
        if changes.get("hints_only") is False:
            self.session.play(ShowSuggestions())
        if changes.get("copy_suggestions") and (word := self.session.position.suggestion):
            self.suggested.emit(word)
        self.update()

    def update(self) -> None:
        """Ask about the position if it is new, take in what is known of it, and redraw."""
        session, settings = self.session, self.settings
        if session.state.id != self._game_id:
            self._game_id = session.state.id
            self._start_afresh()
        session.set_help(hints_only=settings.hints_only, fill_greens=settings.fill_greens)
        self.scheduler.follow()
        word = session.position.word
        offered = (session.state.id, len(session.state.rows), session.position.suggestion)
        if offered != self._offered:
            self._offered = offered
            if word and not session.state.draft.word:
                self.cursor.follow_suggestion()
                self.suggested.emit(word)
        self.scheduler.explain(word, with_alternatives=settings.details and not session.hints_only)
        self._soon.stop()
        self.changed.emit()

    def close(self) -> None:
        """End the worker, and finish saving."""
        self.lists.stop()
        self.engine.close()
        self.file_queue.close()
        self._autosave.close()
        self._soon.stop()

    def _play(self, move: Move) -> None:
        self.session.play(move)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._pause.stop()
        self.cursor.reset()

    def _go_by_system_language(self, is_newcomer: bool) -> None:
        """A newcomer gets the system's language's words. Others keep theirs, and are asked once."""
        options, code = self.store.options, window_language.of_the_system()
        if self.settings.language_offered or options.language or options.words:
            return
        if code != ENGLISH and code in language_codes():
            self.store.set(language_offered=True)
            if is_newcomer:
                self.store.choose({"language": code}, options)
            else:
                offer = language_offer(find_language(code), options.length)
                self.tell(Notice(tr("These words are English."), (offer,)))

    def _first_session(self, setup: GameSetup, args: Namespace) -> Session:
        """Today's unfinished game comes back if its options are these. Others are offered."""
        games = self._autosave.games()
        clues = clues_from(args, setup.options)
        due = next((game for game in games if _is_due(game, setup.options) and not clues), None)
        others = {game.id: game for game in reversed(games) if _is_open(game)}
        others.pop(due.id if due else "", None)
        for game in [*reversed(others.values())][:_GAMES_OFFERED]:
            self.tell(_offer_to_resume(game))
        if due and due.options.length != setup.options.length:  # Sutom's changes by the day
            with suppress(GuessAgainError):
                setup = setup.under(
                    self.store.proposal(setup.options, {"length": due.options.length})
                )
            due = due if due.options.length == setup.options.length else None
        state = resumed(due) if due else PlayState(clues=clues)
        return Session(setup, self.file_queue, self.tell, self._autosave, state)


def _is_due(game: SavedGame, options: Options) -> bool:
    return game.day == date.today() and game.options.same_game(options)


def _is_open(game: SavedGame) -> bool:
    return len(game.rows) < game.options.limit


def _offer_to_resume(game: SavedGame) -> Notice:
    state = resumed(game)
    words = phrases.named([*filter(None, [*(row.word for row in state.rows), state.draft.word])])
    # Translators: {words} are those played so far, as in "Resume SLATE, CRONY".
    label = tr("Resume {words}", words=words) if words else tr("Resume it")
    offer = Offer(label, NewGame(state, game.options))
    return Notice(tr("You left a game unfinished on {day}.", day=game.day), (offer,))
