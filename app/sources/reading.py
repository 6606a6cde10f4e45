"""What a picture shows, as plain data. It is apart from `pictures`, so that it needs no Qt."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from guessagain.solver.errors import GuessAgainError
from guessagain.solver.rules.colours import GREY, Turn, is_win
from guessagain.solver.rules.game import Row


class PictureError(GuessAgainError):
    """The file is no picture, is past a limit, or shows nothing that can be used."""


class Doubt(NamedTuple):
    """A tile for the player to check, or a whole row if `column` is None. All count from 0."""

    board: int
    row: int
    column: int | None


class Area(NamedTuple):
    """A rectangle, in the picture's pixels."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class PictureReading:
    """The submitted rows in a picture. `PictureReading()` means that it shows no board."""

    boards: tuple[tuple[Turn, ...], ...] = ()
    """In reading order. There are none unless a row has been submitted."""
    length: int = 0
    """Tiles in a row, of an empty board too."""
    doubts: tuple[Doubt, ...] = ()
    area: Area | None = None
    """Round all the boards, with their empty rows."""

    @property
    def empty(self) -> bool:
        """A board is there, with no row submitted yet."""
        return self.area is not None and not self.boards

    def rows(self) -> tuple[Row, ...]:
        """The rows for a `Game`. A row hidden on an unsolved board is grey, and is in `doubts`."""
        hidden = ["" if is_win(board[-1].colours) else GREY * self.length for board in self.boards]
        return tuple(
            Row(
                next(turn.word for turn in turns if turn),
                tuple(c.colours if c else other for c, other in zip(turns, hidden, strict=True)),
            )
            for turns in zip_longest(*self.boards)
        )
