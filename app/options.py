"""The choices that define a game. They are stored by name, so a field is never renamed."""

from dataclasses import dataclass, replace
from enum import StrEnum

from guessagain.solver import Effort, Game, Lexicon, MalformedError, Mode, Strategy
from guessagain.solver.letters import LENGTHS, fold_accents, normalise, parse_word


class Puzzle(StrEnum):
    ANY = "any"
    DAILY = "daily"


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

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise MalformedError(
                f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length}."
            )
        if "\0" in f"{self.words}{self.answers}":
            raise MalformedError("A file name can't hold a null character.")
        self.start(Lexicon([], length=self.length))  # the rules check the boards and the mode

    def start(self, lexicon: Lexicon) -> Game:
        return Game(lexicon, mode=self.mode, boards=self.boards, strict=self.answers is not None)

    def spell(self, text: str) -> str:
        text = normalise(text)
        return fold_accents(text, normalise(self.keep_letters)) if self.fold_accents else text

    def word(self, text: str) -> str:
        """Read a word that the player typed."""
        return self.spell(parse_word(text, self.length))

    def same_game(self, other: "Options") -> bool:
        """Whether the two differ only in how the solver plays."""
        play = {name: getattr(self, name) for name in ("opener", "strategy", "effort", "seed")}
        return self == replace(other, **play)
