"""What a picture shows, as plain data. It is apart from `pictures`, so that it needs no Qt."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from guessagain.solver.errors import GuessAgainError
from guessagain.solver.rules.colours import HIDDEN, Turn, is_win
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import NamedGame, usual_guesses

Rgb: TypeAlias = tuple[float, ...]
"""Red, green and blue, from 0 to 255."""
Legend: TypeAlias = frozenset[tuple[Rgb, str]]
"""What a game's tiles look like, each with its meaning: `g`, `o` or `e`."""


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
    """In reading order; none until a row is submitted. A covered tile's colour is `HIDDEN`."""
    length: int = 0
    """The number of tiles in a row."""
    area: Area | None = None
    """The rectangle round all the boards, with their empty rows."""
    heights: tuple[int, ...] = ()
    """For each board in sight, even an empty one, how many played or empty rows of it show."""
    across: int = 1
    """How many boards stand side by side."""
    unclear: tuple[Doubt, ...] = ()
    """The tiles and rows that may be misread."""
    gaps: tuple[Doubt, ...] = ()
    """The rows that are out of sight, or next to something that may be. One may follow the last."""
    maybe_typed: bool = False
    """The last row reads all grey, and may be only typed. It is in `unclear` too."""
    unturned: int = 0
    """How many tiles at the end of the last row read grey, but may be waiting for their colours."""
    last_fills: tuple[Rgb, ...] = ()
    """What the tiles of the last row look like. They tell a fading row from a finished one."""
    has_new_fills: bool = False
    """Some of those are in no legend that the reader was given."""
    legend: Legend = frozenset()
    """The legend that it was given, with the meanings that this picture leaves in no doubt."""
    game: NamedGame | None = None
    """The game whose colours and shape the board has."""
    first_letter: str = ""
    """The answer's first letter, if the game gives it."""
    scrolled: "PictureReading | None" = None
    """The boards above these, if the page is scrolled so that their first rows don't show."""
    may_be_wider: bool = False
    """The picture has no room for another column at one side of the board."""
    has_empty_neighbour: bool = False
    """An empty board stands beside a played one, as a solved one does once it is scrolled past."""
    has_examples: bool = False
    """The picture shows the example rows of a game's instructions, which were left out."""

    @property
    def empty(self) -> bool:
        """Whether a board is there, with no row submitted yet."""
        return self.area is not None and not self.boards

    @property
    def count(self) -> int:
        """How many boards are in sight."""
        return len(self.heights)

    @property
    def height(self) -> int:
        """How many rows show on the tallest board."""
        return max(self.heights, default=0)

    @property
    def is_cut_off(self) -> bool:
        """Whether it shows a game of several boards only in part, as a page that scrolls does."""
        boards = self.game_boards
        return boards > self.count or (boards > 1 and min(self.heights) < usual_guesses(boards))

    @property
    def next_row_is_covered(self) -> bool:
        """Whether the board seems to go on under something that covers the row after its last."""
        return any(gap.row == max(map(len, self.boards), default=0) for gap in self.gaps)

    @property
    def is_whole(self) -> bool:
        """Whether it shows all the boards of a game, each with just the usual number of rows."""
        usual = (usual_guesses(self.game_boards),) * self.game_boards
        return bool(usual) and self.heights == usual and not self.has_empty_neighbour

    @property
    def is_finished(self) -> bool:
        """Whether every board in sight is solved or full."""
        full = usual_guesses(self.game_boards)
        return bool(self.boards) and all(
            turns and (len(turns) >= full or is_win(turns[-1].colours)) for turns in self.boards
        )

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        """All that the player should check, in order."""
        doubts = {*self.unclear, *self.gaps}
        rows = {doubt for doubt in doubts if doubt.column is None}
        tiles = {doubt for doubt in doubts if doubt._replace(column=None) not in rows}
        return tuple(sorted(rows | tiles))

    @property
    def game_boards(self) -> int:
        """How many boards the game seems to have, with those that are out of sight."""
        if not self.count:
            return 0
        count = self.count + (max(self.scrolled.count, self.across) if self.scrolled else 0)
        # Two boards with the nine rows of a game of four are its upper half.
        if count == self.across > 1 and self.height == usual_guesses(2 * count):
            count *= 2
        return count if count == self.count and self.boards else 1 << (count - 1).bit_length()

    def rows(self) -> tuple[Row, ...]:
        """Every row that shows on some board. Where it is out of sight, its colours are hidden."""
        solved = [any(is_win(turn.colours) for turn in board) for board in self.boards]
        unseen = ["" if won else HIDDEN * self.length for won in solved]
        return tuple(
            Row(
                next(turn.word for turn in turns if turn),
                tuple(t.colours if t else other for t, other in zip(turns, unseen, strict=True)),
            )
            for turns in zip_longest(*self.boards)
        )
