"""One finished game, and what grading found in it."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from guessagain.app.options import Options
from guessagain.resources.translation import tr
from guessagain.solver import IllegalError, MalformedError, score
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import HIDDEN, Turn, is_win
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import normalise


class PoorTurn(NamedTuple):
    """A row, counted from 0, in which the player's own word had mistakes."""

    row: int
    skill: int
    mistakes: tuple[Mistake, ...]

    def __str__(self) -> str:
        """As it is stored: `5:31:trap+risked-loss` is the fifth row, with skill 31."""
        return f"{self.row + 1}:{self.skill}:{'+'.join(self.mistakes)}"

    @classmethod
    def parse(cls, text: str, rows: int) -> Self:
        """Read what `str` writes, for a game of this many `rows`. Raises ValueError."""
        number, skill, names = text.split(":")
        if not (1 <= int(number) <= rows and 0 <= int(skill) <= 99):
            raise ValueError(text)
        return cls(int(number) - 1, int(skill), tuple(map(Mistake, names.split("+"))))


class Grades(NamedTuple):
    """What grading found. A figure is None if it is not known, or the game doesn't allow it."""

    skill: int | None = None
    """Of the words that the player chose."""
    luck: int | None = None
    solver: int | None = None
    """The guesses that the solver takes for the same answer."""
    poor_turns: tuple[PoorTurn, ...] = ()

    def columns(self) -> dict[str, object]:
        """As the journal's table and its CSV file both store them."""
        mistakes = " ".join(map(str, self.poor_turns))
        return {"skill": self.skill, "luck": self.luck, "solver": self.solver, "mistakes": mistakes}


@dataclass(frozen=True)
class Entry:
    """A finished game, with all that is needed to grade it."""

    id: str
    """Unique to the game, and kept when it is corrected."""
    day: date
    rows: tuple[Row, ...]
    """Spelt as they were played, whatever today's letter rules would make of them."""
    options: Options
    daily: bool
    """It was a day's puzzle, so it counts in a streak."""
    suggested: frozenset[str] = frozenset()
    """The words played that were our suggestions."""
    clues: Clues = NO_CLUES
    revealed: str | None = None
    """The answer of an unsolved game, if the player told us."""
    grades: Grades = field(default_factory=Grades)
    graded: bool = False

    @property
    def followed(self) -> bool:
        """Every word played was our suggestion."""
        return all(row.word in self.suggested for row in self.rows)

    @property
    def solved(self) -> bool:
        """Every board turned green, within the limit or not."""
        return all(not colours or is_win(colours) for colours in self.rows[-1].colours)

    @property
    def won(self) -> bool:
        return self.solved and len(self.rows) <= self.options.limit

    @property
    def answer(self) -> str | None:
        """The secret word of a single board, if it is known."""
        return self.rows[-1].word if self.solved and self.options.boards == 1 else self.revealed

    def turns(self, board: int = 0) -> list[Turn]:
        """One board's rows up to its win, in today's letters. The win shows any hidden colours."""
        turns = [Turn(normalise(word), each[board]) for word, each in self.rows if each[board]]
        if turns and is_win(turns[-1].colours):
            turns = [Turn(w, score(w, turns[-1].word) if HIDDEN in c else c) for w, c in turns]
        return [turn for turn in turns if HIDDEN not in turn.colours]

    @property
    def spelt(self) -> str:
        """The rows as on the command line: `crane:eeoee moist:ggggg`."""
        return " ".join(map(str, self.rows))

    def columns(self) -> dict[str, object]:
        """What the journal's table and its CSV file both store, by column."""
        return {
            "answer": self.answer,
            "won": self.won,
            "guesses": len(self.rows),
            "rows": self.spelt,
            "game": self.options.game,
            "allowed": self.options.limit,
            "daily": self.daily,
            "followed": self.followed,
            "suggested": " ".join(sorted(self.suggested)),
            "clues": str(self.clues),
            "graded": self.graded,
            **self.grades.columns(),
        }


class DamagedGame(NamedTuple):
    """A stored game that can no longer be read."""

    number: int
    """Its key in the file."""
    text: str
    """What is left of its rows."""

    def __str__(self) -> str:
        return repr(self.text[:80])


def new_id() -> str:
    return os.urandom(8).hex()


def allowing(options: Options, guesses: int) -> Options:
    """The options with this limit, which they name only if it is not their game's own."""
    usual = replace(options, guesses=None)
    return usual if usual.limit == guesses else replace(options, guesses=guesses)


def finished_rows(
    texts: Iterable[str], options: Options, spell: Callable[[str], str]
) -> tuple[Row, ...]:
    """Read rows spelt `crane:eeoee`. Raises `GuessAgainError` unless they make a finished game."""
    solved = [False] * options.boards
    rows = []
    for text in texts:
        word, given = Row.parse(text, options.length, spell)
        if all(solved):
            raise IllegalError(tr("The game is already won before {row!r}.", row=text))
        colours = tuple("" if was else each for was, each in zip(solved, given, strict=False))
        lacking = list(map(bool, colours)) != [not was for was in solved]
        if lacking or len(given) > options.boards or (HIDDEN in text and not options.sequence):
            raise MalformedError(tr("{row!r} needs one set of colours for each board.", row=text))
        solved = [not each or is_win(each) for each in colours]
        rows.append(Row(word, colours))
    if not all(solved) and len(rows) < options.limit:
        raise IllegalError(tr("The game is not finished: it is not won, and guesses are left."))
    return tuple(rows)
