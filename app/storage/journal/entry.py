"""One finished game."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from guessagain.app.options import Options
from guessagain.solver.rules.colours import is_win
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

    @property
    def spelt(self) -> str:
        """The rows as on the command line: `crane:eeoee moist:ggggg`."""
        return " ".join(map(str, self.rows))
