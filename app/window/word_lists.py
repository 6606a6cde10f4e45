"""Getting a word list into the window: at the start, by choice, and after an outside edit."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from guessagain.app.model import phrases
from guessagain.app.model.file_queue import Failed
from guessagain.app.model.notices import ChangeOptions, Notice, Offer, Tell
from guessagain.app.model.session import Session
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.model.words.loaded_list import default_list, renew_default_list
from guessagain.app.model.words.report import describe_list
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.encoding import EncodingError
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.word_file import WordFile, WrongLengthError
from guessagain.app.window.file_thread import FileThread
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError

_FILE_CHECK_MILLISECONDS = 500
_PREPARE_MILLISECONDS = 1500
"""After the start, and before a first nope, half of which would go on importing its code."""


class WordLists(QObject):
    def __init__(
        self,
        parent: QObject,
        store: SettingsStore,
        file_queue: FileThread,
        tell: Tell,
        warn: Warn,
    ) -> None:
        super().__init__(parent)
        self._store, self._file_queue, self._tell, self._warn = store, file_queue, tell, warn
        self._check = QTimer(self, interval=_FILE_CHECK_MILLISECONDS)
        self._check.timeout.connect(self._look)
        self.unread: Options | None = None
        """The options of a list that failed to load, and might in another encoding."""

    def first_setup(self) -> GameSetup:
        """The list that was asked for, or else the nearest thing that works."""
        options = self._store.options
        try:
            setup = GameSetup(options, self._warn)
        except FileError as error:
            self.refusal(options)(error)
            if (
                options.words
                or options.answers
                or options.length not in options.letter_rules.lengths
            ):
                self._tell(Notice(tr("Playing with the default list for now.")))
                shipped = ChangeOptions.of_language(options.letter_rules, options.length)
                self._store.options = options.changed(
                    **shipped.changes | {"language": options.language}
                )
                return self.first_setup()
            offer = Offer(tr("Start a fresh list"), "renew-list")
            self._tell(Notice(tr("Playing with the shipped words for now."), (offer,)))
            return GameSetup(options, self._warn, fileless=True)
        setup.use_capitals()
        if options.words or setup.contents.code_page:
            self._describe(setup)
        self._check_opener(setup)
        return setup

    def keep_fresh(self, session: Session) -> None:
        """From now on, follow any edit that another program makes to the session's list."""
        self._session = session
        self._check.start()
        QTimer.singleShot(_PREPARE_MILLISECONDS, self, lambda: self._file_queue.run(_prepare_nope))

    def stop(self) -> None:
        self._check.stop()

    def switch(
        self, setup: GameSetup, *, new_game: bool = False, opener_is_new: bool = False
    ) -> None:
        """Play with words that have been loaded, and say what the list held if it is another."""
        old = self._session.setup
        new_list = setup.words is not old.words
        self._session.switch(setup, new_game=new_game)
        if new_list:
            self.unread = None
        if new_list and (setup.options.words or setup.contents.code_page):
            self._describe(setup)
        elif new_list and not new_game and setup.options.length == old.options.length:
            self._tell(
                Notice(
                    tr(
                        "Now using the default list for {language}.",
                        language=phrases.language_name(setup.options.letter_rules),
                    )
                )
            )
        if new_list or opener_is_new:
            self._check_opener(setup)

    def open(self, path: str | None) -> None:
        """Use this file from now on, or the default list."""
        self._load(self._session.options.changed(words=path), chosen=True)

    def read_as(self, options: Options, encoding: str | None) -> None:
        """Use the list of these options, in an encoding that is then remembered for its file."""
        file = WordFile(path_of(options), self._warn)
        self._file_queue.run(partial(file.remember_encoding, encoding))
        self._load(replace(options, encoding=None), chosen=options is self.unread)

    def renew(self) -> None:
        """Set a ruined default list aside, and copy the shipped one afresh."""
        options = self._session.options
        self._file_queue.run(lambda: Notice(renew_default_list(options)), self._tell)
        self._load(options)

    def use_working_copy(self) -> None:
        self._session.use_working_copy(self._keep)

    def refusal(self, options: Options) -> Failed:
        """A handler for an error in loading this list. It shows the error, and offers ways out."""

        def refuse(error: GuessAgainError) -> None:
            offers = [Offer(tr("Open another list…"), "open-list")]
            if isinstance(error, WrongLengthError):
                offers.append(Offer(tr("Choose another length…"), "rules"))
            if isinstance(error, EncodingError):
                self.unread = options
                offers.insert(0, _encoding_offer(options))
            self._tell(Notice(str(error), tuple(offers), warning=True))

        return refuse

    def _load(self, options: Options, *, chosen: bool = False) -> None:
        def take_up(setup: GameSetup) -> None:
            if chosen:
                self._keep(setup.options)
            self._store.options = replace(self._store.options, encoding=options.encoding)
            self.switch(setup)

        self._file_queue.run(lambda: GameSetup(options, self._warn), take_up, self.refusal(options))

    def _keep(self, options: Options) -> None:
        self._store.choose({"words": options.words}, options)

    def _describe(self, setup: GameSetup, preface: str = "") -> None:
        offers = (_encoding_offer(setup.options),) if setup.contents.code_page else ()
        text = describe_list(setup.contents, setup.options.length)
        if setup.options.words:
            text += f" {phrases.language_used(setup.plain)}"
        self._tell(Notice(" ".join(filter(None, [preface, text])), offers))

    def _check_opener(self, setup: GameSetup) -> None:
        try:
            setup.check_opener()
        except GuessAgainError as error:
            self._warn(str(error))

    def _look(self) -> None:
        setup = self._session.setup

        def failed(error: GuessAgainError) -> None:
            self.refusal(setup.options)(error)
            self._tell(Notice(tr("The words already loaded still work.")))

        if not self._file_queue.busy:
            changed = partial(self._describe, setup, tr("The word list changed."))
            self._session.editor.look(setup.words, changed, failed)


def path_of(options: Options) -> Path:
    return Path(options.words) if options.words else default_list(options)


def _prepare_nope() -> None:
    lists = "guessagain.app.storage.wordlists"
    for module in "filelock", "msgspec", f"{lists}.editing", f"{lists}.record":
        import_module(module)


def _encoding_offer(options: Options) -> Offer:
    return Offer(tr("Choose the encoding of {file}…", file=path_of(options).name), "encoding")
