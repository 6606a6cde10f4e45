"""What one look at the screen showed, as rows that can be compared with those seen before."""

from collections.abc import Container, Iterator
from typing import NamedTuple, Self, TypeAlias

from guessagain.app.model.state import Doubt
from guessagain.app.sources.reading import Legend, PictureReading, Rgb
from guessagain.solver.rules.colours import GREY, HIDDEN, is_win
from guessagain.solver.rules.game import Row


class SeenRow(NamedTuple):
    """A row as the screen showed it. Its colours are hidden on a board where it didn't show."""

    row: Row
    doubts: frozenset[tuple[int, int | None]] = frozenset()
    """Each is a board, and a column or None for them all."""

    @property
    def wins(self) -> bool:
        return all(is_win(colours) for colours in self.row.colours if colours)

    @property
    def may_be_typed(self) -> bool:
        """Whether it is doubtful and all grey, as a typed row is under shading or a toast."""
        return bool(self.doubts) and all(set(self.row.colours[n]) == {GREY} for n in self.shown)

    @property
    def shown(self) -> list[int]:
        """The boards on which its colours were seen."""
        return [
            n for n, colours in enumerate(self.row.colours) if colours and HIDDEN not in colours
        ]

    def doubts_on(self, board: int) -> frozenset[tuple[int, int | None]]:
        return frozenset(doubt for doubt in self.doubts if doubt[0] == board)

    def doubts_at(self, place: int) -> set[Doubt]:
        """Its doubts as a game has them, if it is that game's row at `place`."""
        return {(board, place, column) for board, column in self.doubts}


SeenRows: TypeAlias = tuple[SeenRow, ...]


class BoardGroup(NamedTuple):
    """Boards that show the same rows. They may be only some of the game's."""

    rows: SeenRows
    across: int = 1
    """How many of them stand side by side."""
    is_below_others: bool = False

    @property
    def boards(self) -> int:
        return len(self.rows[0].row.colours)


class Sighting(NamedTuple):
    """One look at a game. A scrolled page can show two groups of boards, and an empty one none."""

    groups: tuple[BoardGroup, ...]
    """The lower one first."""
    height: int
    """How many rows, played or empty, are in sight on the tallest board."""
    first_letter: str
    is_clear: bool
    """Nothing is in doubt, and every word is in the list."""
    next_row_is_covered: bool
    """The board goes on under something that covers it."""
    unturned: int
    last_fills: tuple[Rgb, ...]
    has_new_fills: bool
    legend: Legend
    """These four are the reading's own."""

    @classmethod
    def of(cls, reading: PictureReading, words: Container[str], boards: int) -> Self:
        """What can be believed of a reading, in a game with these words and this many boards."""
        parts = filter(None, (reading, reading.scrolled))
        groups = (
            BoardGroup(tuple(_believed(part, words, boards)), part.across, bool(part.scrolled))
            for part in parts
        )
        return cls(
            tuple(group for group in groups if group.rows),
            reading.height,
            reading.first_letter,
            not reading.doubts and all(row.word in words for row in reading.rows()),
            reading.next_row_is_covered,
            reading.unturned,
            reading.last_fills,
            reading.has_new_fills,
            reading.legend,
        )

    @property
    def has_empty_row(self) -> bool:
        return self.height > len(self.rows)

    @property
    def may_be_dimmed(self) -> bool:
        """Whether a backdrop may be making lit tiles read grey."""
        return self.has_new_fills or not self.last_fills

    @property
    def may_be_a_flash(self) -> bool:
        """Whether the last row has a new colour that is no green, as a rejected word may flash."""
        return self.has_new_fills and not all(g > max(r, b) for r, g, b in self.last_fills)

    @property
    def rows(self) -> SeenRows:
        """Those of the lower group."""
        return self.groups[0].rows if self.groups else ()


def _believed(reading: PictureReading, words: Container[str], boards: int) -> Iterator[SeenRow]:
    """The rows, with the colours hidden wherever a tile is covered or the word can't be right."""
    rows = reading.rows()
    # Four boards are hardly ever all grey, but the row being typed is often shaded grey.
    if reading.maybe_typed and len(rows) == 1 and boards >= 4:
        return
    # A game of several boards is seldom all in sight, and the follower keeps track of the rest.
    doubts = reading.doubts if boards == 1 else reading.unclear
    for place, (word, colours) in enumerate(rows):
        columns = [doubt.column for doubt in reading.unclear if doubt.row == place]
        # The edge of a scrolling page can cut an E down to a perfect F.
        may_be_cut = boards > 1 and (bool(columns) or place == reading.height - 1)
        is_misread = word not in words and (None in columns or may_be_cut)
        believed = tuple(
            HIDDEN * len(word) if each and (is_misread or HIDDEN in each) else each
            for each in colours
        )
        marks = {(b, c) for b, row, c in doubts if row == place and HIDDEN not in believed[b]}
        yield SeenRow(Row(word, believed), frozenset(marks))
