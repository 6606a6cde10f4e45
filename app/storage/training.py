"""The player's progress in training, and the positions that they missed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.solver import Mode
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Turn
from guessagain.solver.rules.language import ENGLISH

_OWN_TURNS_KEPT = 2000


@dataclass(frozen=True)
class Origin:
    """The game that one of the player's own turns comes from, so that it gets the same grade."""

    options: Options
    answer: str | None
    day: date


@dataclass(frozen=True)
class Exercise:
    """One position to train on."""

    theme: TrainingTheme
    word_list: str
    """Which words it is played with, as `word_list_key` names them."""
    mode: Mode
    turns: tuple[Turn, ...]
    tempting: str
    """The word that comes to mind. In the theme `mine`, the word that the player played."""
    clues: Clues = NO_CLUES
    origin: Origin | None = None

    @property
    def rows(self) -> list[str]:
        """The turns as the command line spells them."""
        return list(map(":".join, self.turns))

    @property
    def key(self) -> str:
        """Exercises with the same key ask the same question."""
        return " ".join([self.word_list, self.mode, str(self.clues), *self.rows])


@dataclass(frozen=True)
class Miss:
    exercise: Exercise
    day: date
    """When it was last missed."""


@dataclass(frozen=True)
class Tally:
    tried: int = 0
    solved: int = 0


@dataclass(frozen=True)
class TrainingRecord:
    tallies: Mapping[TrainingTheme, Tally] = field(default_factory=dict)
    missed: tuple[Miss, ...] = ()
    """The longest waiting first."""
    own_turns_tried: tuple[str, ...] = ()
    """The keys of the exercises that came from the journal, so that each is dealt from it once."""

    def after(self, exercise: Exercise, *, solved: bool, today: date) -> Self:
        """The progress after the player's first try at an exercise."""
        tally = self.tallies.get(exercise.theme, Tally())
        others = tuple(miss for miss in self.missed if miss.exercise.key != exercise.key)
        own = self.own_turns_tried
        if exercise.theme is TrainingTheme.MINE and exercise.key not in own:
            own = (*own, exercise.key)[-_OWN_TURNS_KEPT:]
        return replace(
            self,
            tallies={**self.tallies, exercise.theme: Tally(tally.tried + 1, tally.solved + solved)},
            missed=others if solved else (*others, Miss(exercise, today)),
            own_turns_tried=own,
        )


def word_list_key(options: Options) -> str:
    """A name for the words in play. An exercise is dealt again only with the same words."""
    parts = options.language or ENGLISH, options.length, options.words, options.answers
    own_letters = options.fold_accents or options.keep_letters
    spelling = (options.fold_accents, "".join(sorted(options.keep_letters))) if own_letters else ()
    return "|".join(str(part or "") for part in (*parts, *spelling))


def progress_file(warn: Warn) -> Document[TrainingRecord]:
    return Document(files.data_folder() / "training.json", TrainingRecord, warn)
