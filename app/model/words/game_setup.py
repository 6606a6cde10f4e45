"""The words in play under one set of options: the user's list, weighted for the game."""

import copy
from operator import attrgetter
from typing import Self

from guessagain.app.engine.adviser import Adviser
from guessagain.app.engine.diagnosis import Trouble, diagnose
from guessagain.app.model.words.loaded_list import LoadedList
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.history import HistoryFile, Past, last_used
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.resources.translation import tr
from guessagain.solver import Game, IllegalError, Lexicon
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.letters import capitals, use_dotless_i
from guessagain.solver.words import priors

_source = attrgetter(
    "words", "answers", "length", "language", "fold_accents", "keep_letters", "encoding"
)
"""The options that decide which words are loaded."""


class GameSetup:
    """All that a game is played with: its options, its word list and the past answers."""

    def __init__(self, options: Options, warn: Warn, *, fileless: bool = False) -> None:
        """Read the list, and the history if it matters. Raises FileError."""
        self.options, self.history = options, HistoryFile(warn)
        self.words = LoadedList(options, warn, fileless=fileless)
        self.past = self.history.entries() if options.rules.past_answers else []
        self._weighed: tuple[Lexicon, Lexicon] | None = None

    def needs_files(self, options: Options) -> bool:
        """Whether `under` would have to read anything."""
        daily_now = options.rules.past_answers and not self.options.rules.past_answers
        return daily_now or _source(options) != _source(self.options)

    def under(self, options: Options) -> "GameSetup":
        """A setup for other options. It shares the loaded list if it can, or raises FileError."""
        if _source(options) != _source(self.options):
            return GameSetup(options, self.file.warn)
        setup = self.with_past(self.history.entries() if self.needs_files(options) else self.past)
        setup.options = options
        return setup

    def with_past(self, past: list[Past]) -> Self:
        setup = copy.copy(self)
        if past != self.past:
            setup.past, setup._weighed = past, None
        return setup

    @property
    def file(self) -> WordFile:
        return self.words.file

    @property
    def contents(self) -> Contents:
        return self.words.contents

    @property
    def plain(self) -> Lexicon:
        """The words with no regard to past answers."""
        return self.words.lexicon

    @property
    def lexicon(self) -> Lexicon:
        plain = self.plain
        if not (self.daily and self.past):
            return plain
        if self._weighed is None or self._weighed[0] is not plain:
            self._weighed = plain, priors.for_daily(plain, last_used(self.past))
        return self._weighed[1]

    @property
    def daily(self) -> bool:
        """Whether past answers matter: they belong to the English five-letter puzzle alone."""
        return self.options.rules.past_answers and self.plain.english

    def use_capitals(self) -> None:
        """Read and show capitals as this list has them, now that it is the one in play."""
        use_dotless_i(self.contents.dotless_i)

    def start(self, clues: Clues = NO_CLUES) -> Game:
        return self.options.start(self.lexicon, clues)

    def adviser(self, seed: int | None = None) -> Adviser:
        return Adviser(self.options, self.file.warn, seed=seed)

    def diagnose(self, game: Game) -> list[Trouble]:
        return diagnose(game, self.words.spare_words())

    def check_opener(self) -> None:
        """Raises IllegalError if one of the player's openers is not among these words."""
        for opener in self.options.openers:
            if opener not in self.lexicon:
                raise IllegalError(
                    tr(
                        "The opener {word} is not in {file}.",
                        word=capitals(opener),
                        file=self.file.path,
                    )
                )
