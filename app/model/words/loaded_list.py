"""One word list in memory: what its file held, and this run's additions and removals."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple

from guessagain.app.engine.diagnosis import SpareWords
from guessagain.app.model.words.report import code_page_notice
from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.word_file import Contents, WordFile, WrongLengthError
from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.rules.language import ENGLISH, Language
from guessagain.solver.words import priors
from guessagain.solver.words.recognition import language_of_list


def list_path(options: Options) -> Path:
    """The user's word list. A default list is copied from the shipped one on first use."""
    if options.words:
        return Path(options.words)
    path = default_list(options)
    if not files.exists(path):
        files.create(path, "".join(f"{word}\n" for word in _shipped_words(options)).encode())
    return path


def default_list(options: Options) -> Path:
    """The editable list of a language and a length, such as words.txt or words-fr-6.txt.

    Letters that the player keeps, such as ä, ö and ü, make another game with a list of its own.
    """
    language = options.letter_rules
    parts = (
        "words",
        "" if language.code == ENGLISH else language.code,
        "" if options.length == priors.WORDLE_LENGTH else str(options.length),
        language.extra_letters(options.keep_letters),
    )
    return files.data_folder() / f"{'-'.join(filter(None, parts))}.txt"


def renew_default_list(options: Options) -> str:
    """Set the default list aside, so that the next use copies the shipped one afresh."""
    path = default_list(options)
    if not files.exists(path):
        return ""
    return tr("The old list was set aside as {name}.", name=files.set_aside(path).name)


def _shipped_words(options: Options) -> list[str]:
    language = options.letter_rules
    try:
        language.check_length(options.length)
    except MalformedError as error:
        raise WrongLengthError(str(error)) from None
    return sorted(language.words(options.length, options.keep_letters).weights)


class Listing(Enum):
    """How a word stands in a list."""

    IN = auto()
    REMOVED = auto()
    """The player took it out, so it is out of play even if it is among their `--answers`."""
    UNLISTED = auto()
    """It was never in the list."""


class Snapshot(NamedTuple):
    """A list's file at one moment."""

    contents: Contents
    removed: list[str]
    language: Language | None
    """The language whose weights its words get."""


class LoadedList:
    """The words of one list file, with this run's additions and removals.

    It is kept when the mode changes, and goes on working if the file is deleted.
    The constructor, `write`, `look` and `copy` wait on files. They change nothing that the
    other methods use, so they may run on another thread.
    """

    def __init__(self, options: Options, warn: Warn, *, fileless: bool = False) -> None:
        """`fileless` plays from the shipped words, for when the user's list can't be read."""
        self._length = options.length
        self._chosen_language = options.letter_rules if options.language else None
        try:
            path = list_path(options)
        except WrongLengthError:
            raise
        except FileError as error:  # the default list can't be made, but we can still play
            warn(f"{error} " + tr("Playing with the shipped words for now."))
            path, fileless = default_list(options), True
        self.file = WordFile.under(options, path, warn)
        self._answers: frozenset[str] | None = None
        if options.answers:
            answers = WordFile.under(options, Path(options.answers), warn)
            contents = answers.read_words(options.length)
            if contents.code_page:
                warn(code_page_notice(answers.path, contents.code_page))
            self._answers = frozenset(contents.words)
        self._stamp = files.stamp(path)
        if fileless:
            shipped = dict.fromkeys(_shipped_words(options), 0.0)
            contents = Contents(shipped, list(shipped))
            self._snapshot = Snapshot(contents, [], options.letter_rules)
        else:
            self._snapshot = self._snapshot_of(self.file.read_words(self._length))
        self.overrides: dict[str, Listing] = {}
        """The words that are IN or REMOVED for this run, whatever the file says."""
        self._weighed: object = None
        self._weigh()

    @property
    def contents(self) -> Contents:
        return self._snapshot.contents

    def removed(self) -> list[str]:
        """The words that were cut from the file and are still missing from it."""
        words, present = self._snapshot.removed, self.contents.words
        return [word for word in words if len(word) == self._length and word not in present]

    def spare_words(self) -> SpareWords:
        return SpareWords(frozenset((*self.removed(), *self.removed_this_run())), self._answers)

    def removed_this_run(self) -> list[str]:
        """The removed words that the file, or the list of answers, may still hold."""
        return [word for word, listing in self.overrides.items() if listing is Listing.REMOVED]

    def listing(self, word: str) -> Listing:
        in_file = Listing.IN if word in self.contents.words else Listing.UNLISTED
        return self.overrides.get(word, in_file)

    def override(self, listings: Mapping[str, Listing]) -> None:
        """Put words in play or out of it for this run, at once. `write` makes it last."""
        for word, listing in listings.items():
            if listing is Listing.UNLISTED and word in (self._answers or ()):
                self.overrides.pop(word, None)  # as one of the answers, it stays in play
            else:
                self.overrides[word] = Listing.IN if listing is Listing.IN else Listing.REMOVED
        self._weigh()

    def take(self, snapshot: Snapshot, *, settle: bool) -> None:
        """Follow the file. `settle` drops the overrides that it now says for itself."""
        self._snapshot = snapshot
        if settle:
            in_file, answers = snapshot.contents.words, self._answers or ()
            self.overrides = {
                word: listing
                for word, listing in self.overrides.items()
                if (listing is Listing.IN) != (word in in_file) or word in answers
            }
        self._weigh()

    def write(self, words: Iterable[str], *, listed: bool) -> list[str]:
        """Add words to the file or cut them, and give those that changed it. Raises FileError."""
        if listed:  # a failed nope leaves nothing to put back, even in a read-only file
            present = self.file.read(self._length).words
            missing = [word for word in words if word not in present]
            return self.file.add(*missing) if missing else []
        return self.file.remove(*words)

    def look(self, *, may_be_empty: bool = False) -> Snapshot | None:
        """The file as it is now, if it changed since the last look. Raises FileError once."""
        if (stamp := files.stamp(self.file.path)) == self._stamp:
            return None
        self._stamp = stamp
        read = WordFile.read if may_be_empty else WordFile.read_words
        return self._snapshot_of(read(self.file, self._length))

    def copy(self, without: Iterable[str]) -> Path:
        """Copy the file to the data folder, less some words. Raises FileError."""
        source, folder = self.file.path, files.data_folder()
        names = (f"{source.stem}-copy{n if n > 1 else ''}{source.suffix}" for n in count(1))
        path = next(path for name in names if not files.exists(path := folder / name))
        self.file.copy_to(path).remove(*without)
        return path

    def _snapshot_of(self, contents: Contents) -> Snapshot:
        language = self._chosen_language or language_of_list(contents.words)
        if not contents.words:  # an emptied list keeps its language, so as to be offered its words
            language = self._snapshot.language
        return Snapshot(contents, self.file.removed(), language)

    def _weigh(self) -> None:
        """Make `lexicon` anew, but only if the words changed: advice is kept for each lexicon."""
        counts = dict(self.contents.words)
        for word, listing in self.overrides.items():
            if listing is Listing.IN:
                counts.setdefault(word, 0.0)
            else:
                counts.pop(word, None)
        answers = self._answers and self._answers.difference(self.removed_this_run())
        if (counts, answers) != self._weighed:
            self._weighed = counts, answers
            self.lexicon = priors.weigh(counts, answers, self._length, self._snapshot.language)
