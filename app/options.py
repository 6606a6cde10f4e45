"""The choices that define a game. They are stored by name, so a field is never renamed."""

from argparse import Namespace
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self

from guessagain.solver import Effort, Game, Lexicon, MalformedError, Mode, Strategy
from guessagain.solver.rules.letters import LENGTHS, fold_accents, normalise, parse_word

HOW_TO_PLAY = ("opener", "strategy", "effort", "seed", "vocabulary", "jobs")
"""The options that steer the solver, and leave the game as it is."""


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
    strategy: Strategy = Strategy.BEST
    effort: Effort = Effort.QUICK
    seed: int | None = None
    vocabulary: Vocabulary | None = None
    """None leaves it to the other options."""
    encoding: str | None = None
    """Of the word list, where the file can't show it."""
    jobs: int | None = None
    """Processes for a long search. None is as many as pay off."""

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise MalformedError(
                f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length}."
            )
        if self.jobs is not None and self.jobs < 1:
            raise MalformedError(f"--jobs must be 1 or more, not {self.jobs}.")
        if "\0" in f"{self.words}{self.answers}":
            raise MalformedError("A file name can't hold a null character.")
        self.start(Lexicon([], length=self.length))  # the rules check the boards and the mode

    @property
    def everyday(self) -> bool:
        """Whether to suggest everyday words. Those who ask for an optimum or a classic want any."""
        if self.vocabulary is not None:
            return self.vocabulary == Vocabulary.EVERYDAY
        usual = self.effort == Effort.QUICK and self.strategy == Strategy.BEST
        return usual and self.answers is None

    def start(self, lexicon: Lexicon) -> Game:
        """A new game on `lexicon`, under these rules and with this vocabulary."""
        strict = self.answers is not None
        return Game(
            lexicon, mode=self.mode, boards=self.boards, strict=strict, everyday=self.everyday
        )

    def spell(self, text: str) -> str:
        text = normalise(text)
        return fold_accents(text, normalise(self.keep_letters)) if self.fold_accents else text

    def word(self, text: str) -> str:
        """Read a word that the player typed."""
        return self.spell(parse_word(text, self.length))

    def changed(self, **changes: Any) -> Self:
        """With these changes, and without whatever they rule out."""
        ruled_out: dict[str, Any] = {}
        if changes.get("boards", 1) > 1:
            ruled_out["mode"] = Mode.NORMAL
        if changes.get("mode", Mode.NORMAL) is not Mode.NORMAL:
            ruled_out["boards"] = 1
        if changes.get("length", self.length) != self.length:
            ruled_out["opener"] = None
        if changes.get("words", self.words) != self.words:
            ruled_out["encoding"] = None
        return replace(self, **ruled_out | changes)

    def same_game(self, other: "Options") -> bool:
        """Whether the two differ only in how the solver plays."""
        return self == replace(other, **{name: getattr(self, name) for name in HOW_TO_PLAY})


def flags_from(args: Namespace) -> dict[str, Any]:
    """The options that the command line gives, by name."""
    flags = {f.name: given for f in fields(Options) if (given := getattr(args, f.name)) is not None}
    return flags | ({"fold_accents": True} if args.keep_letters else {})


def options_from(args: Namespace, saved: Options | None = None) -> Options:
    """The options given, over those saved by the window."""
    options = (saved or Options()).changed(**flags_from(args))
    return options if args.opener is None else replace(options, opener=options.word(args.opener))
