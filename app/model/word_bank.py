"""The words in play: the user's list as a lexicon, kept in step with its file."""

from itertools import count
from pathlib import Path

from guessagain.app.engine.adviser import Adviser
from guessagain.app.engine.diagnosis import Trouble, diagnose
from guessagain.app.options import Options, Puzzle
from guessagain.app.storage import files
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.files import FileError
from guessagain.app.storage.history import HistoryFile, last_used
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.solver import Board, Game, IllegalError, Lexicon
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.lexicon import Standing
from guessagain.solver.words import priors


class WrongLengthError(FileError):
    pass


def list_path(options: Options) -> Path:
    """The user's word list. The default one is copied from the shipped list on first use."""
    if options.words:
        return Path(options.words)
    path = default_path(options.length)
    if not (path.exists() or path.is_symlink()):
        words = sorted(priors.english_weights(options.length))
        files.create(path, "".join(f"{word}\n" for word in words).encode())
    return path


def default_path(length: int) -> Path:
    suffix = "" if length == priors.WORDLE_LENGTH else f"-{length}"
    return files.data_folder() / f"words{suffix}.txt"


def renew_default_list(length: int) -> str:
    """Set the default list aside, so that the next use copies the shipped one afresh."""
    path = default_path(length)
    return f"The old list was set aside as {files.set_aside(path)}." if path.exists() else ""


def read_words(file: WordFile, length: int) -> Contents:
    contents = file.read(length)
    if contents.words:
        return contents
    if contents.other_lengths:
        raise WrongLengthError(f"{file.path} has no words of {length} letters: try another length.")
    raise FileError(f"{file.path} {'has no words' if contents.not_words else 'is empty'}.")


class WordBank:
    def __init__(self, options: Options, notify: Notify, *, fileless: bool = False) -> None:
        """`fileless` plays from the shipped words, for when the user's list can't be read."""
        self.options = options
        self.history = HistoryFile(notify)
        try:
            path = list_path(options)
        except FileError as error:  # the default list can't be made, but we can still play
            notify(f"{error} Playing with the shipped words.")
            path, fileless = default_path(options.length), True
        self.file = WordFile(path, notify, options.spell)
        self.banned: set[str] = set()
        """Noped words that the file alone would not keep out of this run."""
        self._answers: set[str] | None = None
        if options.answers:
            answers = WordFile(Path(options.answers), notify, options.spell)
            self._answers = set(read_words(answers, options.length).words)
        self._stamp = files.stamp(path)
        if fileless:
            shipped = dict.fromkeys(priors.english_weights(options.length), 0.0)
            self.contents = Contents(shipped, list(shipped), "shipped list", "utf-8", 0, 0)
        else:
            self.contents = read_words(self.file, self.options.length)
        self._words = dict(self.contents.words)
        self.reweigh()

    def reload(self) -> bool:
        """Pick up an outside edit. False if the words are the same."""
        if (stamp := files.stamp(self.file.path)) == self._stamp:
            return False
        self._stamp = stamp
        self.contents = read_words(self.file, self.options.length)
        changed = self._words != self.contents.words
        if changed:
            self._words = dict(self.contents.words)
            self.reweigh()
        return changed

    def reweigh(self) -> None:
        """Build the lexicon afresh, as is needed after any change to the history."""
        counts = {word: n for word, n in self._words.items() if word not in self.banned}
        self.english = bool(counts) and priors.is_english(counts)
        if self._answers is not None:
            answers = self._answers - self.banned
            known = priors.english_weights(self.options.length)
            doubtful = counts.keys() - known.keys() - answers if self.english else set()
            self.plain = Lexicon(
                dict.fromkeys(counts, 0.0) | dict.fromkeys(answers, 1.0),
                dict.fromkeys(doubtful, Standing.DOUBTFUL),
                length=self.options.length,
            )
        else:
            self.plain = priors.weigh(counts) if counts else Lexicon([], length=self.options.length)
        self.past = self.history.entries() if self.daily else []
        self.lexicon = (
            priors.for_daily(self.plain, last_used(self.past)) if self.past else self.plain
        )

    @property
    def daily(self) -> bool:
        """Whether past answers matter: they belong to the English five-letter puzzle alone."""
        wordle = self.english and self.options.length == priors.WORDLE_LENGTH
        single = self.options.boards == 1 and self._answers is None
        return self.options.game is Puzzle.DAILY and wordle and single

    def start(self) -> Game:
        return self.options.start(self.lexicon)

    def adviser(self, seed: int | None = None) -> Adviser:
        return Adviser(self.options, self.file.notify, daily=self.daily, seed=seed)

    def diagnose(self, game: Game) -> list[Trouble]:
        return diagnose(game, self.missing_words)

    def check_opener(self) -> None:
        if (opener := self.options.opener) and opener not in self.lexicon:
            raise IllegalError(f"The opener {capitals(opener)} is not in {self.file.path}.")

    def remove(self, word: str) -> bool:
        """Nope. False if the file didn't have the word. It stays out even if this raises."""
        self.banned.add(word)
        try:
            up_to_date = files.stamp(self.file.path) == self._stamp
            found = self.file.remove(word)
            self._words.pop(word, None)
            if up_to_date:  # then there is no need to read it all again
                self._stamp = files.stamp(self.file.path)
            if self._answers is None:  # the file speaks for itself now
                self.banned.discard(word)
            return found
        finally:
            self.reweigh()

    def unban(self, word: str) -> None:
        self.banned.discard(word)
        self.reweigh()

    def add(self, word: str) -> None:
        """Add or restore a word. It is in play for this run even if this raises."""
        self.banned.discard(word)
        self._words.setdefault(word, 0.0)
        try:
            self.file.add(word)
            self.reload()
        finally:
            self.reweigh()

    def removed(self) -> list[str]:
        words = self.file.removed()
        return [w for w in words if len(w) == self.options.length and w not in self._words]

    def missing_words(self, board: Board) -> list[str]:
        """Removed or shipped words that fit `board` but are not in play, likeliest first."""
        length = self.options.length
        weights = dict(priors.english_weights(length)) if self.english or not self._words else {}
        weights |= {word: 1 + weights.get(word, 0) for word in (*self.removed(), *self.banned)}
        spare = {
            word: weight
            for word, weight in weights.items()
            if word not in self.lexicon and (self._answers is None or word in self._answers)
        }
        offensive = dict.fromkeys(priors.slurs() if self.english else (), Standing.OFFENSIVE)
        rows = tuple(Row(word, (colours,)) for word, colours in board.clues)
        fitting = Game(Lexicon(spare, offensive, length=length), rows=rows).board()
        return [word for word, _ in fitting.candidates(polite=True)]

    def working_copy(self) -> Path:
        """Copy the list to the data folder, without the words noped so far."""
        source = self.file.path
        names = (f"{source.stem}-copy{n if n > 1 else ''}{source.suffix}" for n in count(1))
        path = next(p for name in names if not (p := files.data_folder() / name).exists())
        files.create(path, files.read(source))
        copy = WordFile(path, self.file.notify, self.options.spell)
        for word in sorted(self.banned):
            copy.remove(word)
        return path
