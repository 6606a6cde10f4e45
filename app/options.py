"""The choices that define a game. They are stored by name, so a field is never renamed."""

from argparse import Namespace
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self

from guessagain.solver import Effort, Game, Lexicon, MalformedError, Mode, Strategy
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.game import guess_limit
from guessagain.solver.rules.language import ENGLISH, Language, find_language
from guessagain.solver.rules.letters import check_length, fold_accents, normalise, parse_word

HOW_TO_PLAY = ("opener", "strategy", "effort", "seed", "vocabulary", "jobs")
"""The options that steer the solver, and leave the game as it is."""

_SPELLING = ("language", "fold_accents", "keep_letters")


class Puzzle(StrEnum):
    ANY = "any"
    DAILY = "daily"


class Vocabulary(StrEnum):
    """Which words may be suggested."""

    EVERYDAY = "everyday"
    ANY = "any"


@dataclass(frozen=True)
class Options:
    words: str | None = None
    """An absolute path, or None for the default list."""
    answers: str | None = None
    game: Puzzle = Puzzle.ANY
    mode: Mode = Mode.NORMAL
    length: int = 5
    boards: int = 1
    fold_accents: bool = False
    keep_letters: str = ""
    opener: str | None = None
    """The first guess, or the first few joined by commas."""
    strategy: Strategy = Strategy.BEST
    effort: Effort = Effort.QUICK
    seed: int | None = None
    vocabulary: Vocabulary | None = None
    """None leaves it to the other options."""
    encoding: str | None = None
    """Of the word list, where the file can't show it."""
    jobs: int | None = None
    """Processes for a long search. None is as many as pay off."""
    language: str | None = None
    """A shipped language's code. None is English, or for `words` whatever language they are."""
    sequence: bool = False

    def __post_init__(self) -> None:
        check_length(self.length)
        if self.language is not None:
            find_language(self.language)
        if self.jobs is not None and self.jobs < 1:
            raise MalformedError(f"--jobs must be 1 or more, not {self.jobs}.")
        if "\0" in f"{self.words}{self.answers}":
            raise MalformedError("A file name can't hold a null character.")
        self.check_rules()

    def check_rules(self, clues: Clues = NO_CLUES) -> None:
        """Raises `GuessAgainError` unless the boards, the mode and `clues` can make one game."""
        self.start(Lexicon([], length=self.length), clues)

    @property
    def everyday(self) -> bool:
        """Whether to suggest everyday words. Those who ask for an optimum or a classic want any."""
        if self.vocabulary is not None:
            return self.vocabulary == Vocabulary.EVERYDAY
        usual = self.effort == Effort.QUICK and self.strategy == Strategy.BEST
        return usual and self.answers is None

    @property
    def letter_rules(self) -> Language:
        """The language that spells the words. `Lexicon.language` says whose weights they get."""
        return find_language(self.language or ENGLISH)

    @property
    def openers(self) -> tuple[str, ...]:
        return tuple(self.opener.split(",")) if self.opener else ()

    @property
    def limit(self) -> int:
        """The guesses that a game allows."""
        return guess_limit(self.boards, sequence=self.sequence)

    def start(self, lexicon: Lexicon, clues: Clues = NO_CLUES) -> Game:
        """A new game on `lexicon`, under these rules and with this vocabulary."""
        return Game(
            lexicon,
            mode=self.mode,
            boards=self.boards,
            strict=self.answers is not None,
            everyday=self.everyday,
            sequence=self.sequence,
            clues=clues,
        )

    def spell(self, text: str) -> str:
        """Any text as the tiles have it. A word may grow: in German, Höhe is HOEHE."""
        language, keep = self.letter_rules, normalise(self.keep_letters)
        text = language.spell(text, keep)
        return fold_accents(text, language.alphabet + keep) if self.fold_accents else text

    def word(self, text: str) -> str:
        """Read a word that the player typed."""
        return parse_word(text, self.length, self.spell)

    def read_openers(self, text: str) -> str | None:
        """Read the openers that the player typed, into the form that `opener` takes."""
        return ",".join(dict.fromkeys(map(self.word, text.replace(",", " ").split()))) or None

    def clues(self, *texts: str) -> Clues:
        """Read the parts of some clues as the player typed them, in the order of `Clues`."""
        return Clues(*map(self.spell, texts))

    def changed(self, **changes: Any) -> Self:
        """With these changes, and without whatever they rule out."""
        ruled_out: dict[str, Any] = {}
        if changes.get("boards", 1) > 1:
            ruled_out["mode"] = Mode.NORMAL
        if changes.get("mode", Mode.NORMAL) is not Mode.NORMAL:
            ruled_out["boards"] = 1
        if (ruled_out | changes).get("boards") == 1:
            ruled_out["sequence"] = False
        changing = {name for name, value in changes.items() if value != getattr(self, name)}
        if "language" in changing:
            ruled_out |= {"words": None, "answers": None, "fold_accents": False, "keep_letters": ""}
        if "words" in changing:
            ruled_out["encoding"] = None
            if changes["words"]:  # another list shows its own language
                ruled_out["language"] = None
        if changing & {"length", "language"} or (self.language and "language" in ruled_out):
            ruled_out["opener"] = None
        return replace(self, **ruled_out | changes)

    def same_game(self, other: "Options") -> bool:
        """Whether the two differ only in how the solver plays."""
        return self == replace(other, **{name: getattr(self, name) for name in HOW_TO_PLAY})


def flags_from(args: Namespace) -> dict[str, Any]:
    """The options that the command line gives, by name."""
    given = ((field.name, getattr(args, field.name, None)) for field in fields(Options))
    flags = {name: value for name, value in given if value is not None}
    if args.hard and args.ultra:
        raise MalformedError("Choose --hard or --ultra, not both.")
    if args.hard or args.ultra:
        flags["mode"] = Mode.HARD if args.hard else Mode.ULTRA
    if args.keep_letters:
        flags["fold_accents"] = True
    if pattern := getattr(args, "pattern", ""):
        rules = Options(**{name: flags[name] for name in _SPELLING if name in flags})
        flags.setdefault("length", len(rules.spell(pattern.strip())))
    if any(getattr(args, part.name, "") for part in fields(Clues)):
        flags.setdefault("boards", 1)  # whatever the window has saved
    return flags


def options_from(args: Namespace) -> Options:
    """The options that the command line gives, with the defaults for the rest."""
    options = Options().changed(**flags_from(args))
    return replace(options, opener=options.read_openers(args.opener or ""))


def clues_from(args: Namespace, options: Options) -> Clues:
    """The clues that the command line gives."""
    return options.clues(*(getattr(args, part.name, "") for part in fields(Clues)))
