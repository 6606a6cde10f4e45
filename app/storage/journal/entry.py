"""One finished game."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from guessagain.app.options import Options
from guessagain.solver import IllegalError, MalformedError
from guessagain.solver.rules.colours import Turn, is_win, parse_colours
from guessagain.solver.rules.game import SPARE_GUESSES, Row


class Marks(NamedTuple):
    """What grading found. A figure is None if the game doesn't allow it."""

    skill: int | None = None
    luck: int | None = None
    solver: int | None = None
    """The guesses that the solver takes for the same answer."""


@dataclass(frozen=True)
class Entry:
    id: str
    """Unique to the game, and kept when it is corrected."""
    day: date
    rows: tuple[Row, ...]
    options: Options
    daily: bool
    followed: bool
    """Every word played was our suggestion."""
    revealed: str | None = None
    """The answer of an unsolved game, if the player told us."""
    marks: Marks | None = None
    """None until the game has been graded."""

    @property
    def limit(self) -> int:
        return self.options.boards + SPARE_GUESSES

    @property
    def solved(self) -> bool:
        """Every board turned green, within the limit or not."""
        return all(not colours or is_win(colours) for colours in self.rows[-1].colours)

    @property
    def won(self) -> bool:
        return self.solved and len(self.rows) <= self.limit

    @property
    def answer(self) -> str | None:
        """The secret word of a single board, if it is known."""
        return self.rows[-1].word if self.solved and self.options.boards == 1 else self.revealed

    def turns(self, board: int = 0) -> list[Turn]:
        """The rows of one board, up to its win."""
        return [Turn(word, colours[board]) for word, colours in self.rows if colours[board]]

    @property
    def spelt(self) -> str:
        """The rows as on the command line: `crane:eeoee moist:ggggg`."""
        return " ".join(map(str, self.rows))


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


def finished_rows(texts: Iterable[str], options: Options) -> tuple[Row, ...]:
    """Read rows spelt `crane:eeoee`. Raises `GuessAgainError` unless they make a finished game."""
    solved = [False] * options.boards
    rows = []
    for text in texts:
        word, colon, rest = text.partition(":")
        boards = rest.split(",")
        if not colon:
            raise MalformedError(f"{text!r} is not a row: write word:colours, as in house:goeeg.")
        if len(boards) != options.boards:
            raise MalformedError(
                f"Give one set of colours for each board: {options.boards}, not {len(boards)}."
            )
        if all(solved):
            raise IllegalError(f"The game is already won before {text!r}.")
        colours = tuple(
            "" if done else parse_colours(each, options.length)
            for done, each in zip(solved, boards, strict=True)
        )
        solved = [not each or is_win(each) for each in colours]
        rows.append(Row(options.word(word), colours))
    if not all(solved) and len(rows) < options.boards + SPARE_GUESSES:
        raise IllegalError("The game is not finished: it is not won, and guesses are left.")
    return tuple(rows)
