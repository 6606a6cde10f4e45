"""A lattice with its cells, which may turn out to be a board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean, median

from guessagain.app.sources.pictures.cells import Cell, Glyph
from guessagain.app.sources.pictures.lattices import Lattice
from guessagain.app.sources.pictures.palette import SAME, distance, is_neutral, typical
from guessagain.app.sources.pictures.spelling import GOOD, RoughWord, is_keyboard, rough_words
from guessagain.app.sources.reading import Rgb
from guessagain.solver.rules.letters import LENGTHS

USUAL_ROWS, _USUAL_COLUMNS = 6, 5
_GAP_BETWEEN_BOARDS = 0.06
"""In cells: the least by which a new board lies lower than another row would."""


@dataclass(frozen=True, eq=False)
class TileGrid:
    """A lattice, with what the picture shows in each of its cells."""

    lattice: Lattice
    cells: list[list[Cell]]

    @cached_property
    def written(self) -> list[list[Cell]]:
        """The rows down to the last with a word in it."""
        rows = [n for n, row in enumerate(self.cells) if is_written(row)]
        return self.cells[: max(rows, default=-1) + 1]

    @cached_property
    def blanks(self) -> list[Cell]:
        """The cells with no letter, below the written rows."""
        return [cell for row in self.cells[len(self.written) :] for cell in row if not cell.glyph]

    @property
    def has_empty_rows(self) -> bool:
        """Whether two rows of clean, empty tiles follow the words."""
        clean = sum(cell.framed and not cell.stained for cell in self.blanks)
        return clean >= 2 * self.lattice.columns

    @cached_property
    def glyphs(self) -> list[Glyph]:
        return [cell.glyph for row in self.written for cell in row if cell.glyph]

    @cached_property
    def words(self) -> list[RoughWord]:
        return rough_words(self.written)

    @cached_property
    def key_rows(self) -> list[int]:
        """The rows that are a keyboard's. A run of keys above an empty row was only typed."""
        runs = [n for n, word in enumerate(self.words) if is_keyboard(word.text)]
        below = self.cells[len(self.written) :][:1]
        is_typed = any(all(self.matches(c, blank=True) and not c.glyph for c in r) for r in below)
        return [n for n in runs if not (is_typed and n == len(self.written) - 1)]

    @cached_property
    def legibility(self) -> float:
        """How like Latin letters its glyphs are, up to 1."""
        return median(word.fit for word in self.words) if self.words else 0

    @cached_property
    def coloured(self) -> bool:
        """Whether some tile or letter is green, orange or any other hue."""
        tiles = [cell for row in self.written for cell in row]
        return any(map(is_lit, tiles)) or self.coloured_letters

    @cached_property
    def coloured_letters(self) -> bool:
        """Whether the game colours the letters and not the tiles, as a few do."""
        lit = any(is_lit(cell) for row in self.written for cell in row)
        return not lit and len({glyph.vivid for glyph in self.glyphs}) > 1

    @cached_property
    def framed(self) -> bool:
        """Whether its tiles have edges. Only tiles that meet with no gap have none."""
        return fmean(cell.framed for row in self.cells for cell in row) >= 0.7

    @cached_property
    def page(self) -> Rgb:
        """The colour between the tiles."""
        return typical([cell.page for row in self.cells for cell in row])

    @property
    def is_usual_size(self) -> bool:
        return (self.lattice.rows, self.lattice.columns) == (USUAL_ROWS, _USUAL_COLUMNS)

    @property
    def used(self) -> Lattice:
        """The lattice of the written rows, or all of it if there are none."""
        return self.lattice.part(range(len(self.written)))

    @cached_property
    def letter(self) -> tuple[float, float, float]:
        """The usual height of its glyphs, and their offset across and down."""
        height, x, y = map(median, zip(*((g.height, *g.offset) for g in self.glyphs), strict=True))
        return height, x, y

    def matches(self, cell: Cell, *, blank: bool = False) -> bool:
        """Whether a cell could be one more of its tiles. `blank` allows one with no letter."""
        if cell.stained > 0.2:
            return False
        if not cell.glyph:
            return blank and cell.framed
        if self.framed and not cell.framed and distance(cell.fill, self.page) < SAME:
            return False  # text on the page
        height, x, y = self.letter if self.glyphs else (cell.glyph.height, 0, 0)
        across, down = cell.glyph.offset
        centred = abs(across - x) < 0.1 and abs(down - y) < 0.12
        return centred and 0.65 < cell.glyph.height / height < 1.5

    def part(self, rows: range, columns: range | None = None) -> "TileGrid":
        columns = columns or range(self.lattice.columns)
        if (len(rows), len(columns)) == (self.lattice.rows, self.lattice.columns):
            return self
        cells = [self.cells[row][columns.start : columns.stop] for row in rows]
        return TileGrid(self.lattice.part(rows, columns), cells)


def is_lit(cell: Cell) -> bool:
    return not is_neutral(cell.fill)


def is_filled(cell: Cell) -> bool:
    return distance(cell.fill, cell.page) > SAME


def is_written(row: Sequence[Cell]) -> bool:
    """Whether a row holds a word: mostly letters or, if it is partly covered, a played one."""
    lettered = [cell for cell in row if cell.glyph]
    if 2 * len(lettered) > len(row) or any(map(is_filled, lettered)):
        return True
    return any(map(is_lit, lettered)) and not all(map(is_lit, row))


def is_blank(cells: Sequence[Cell]) -> bool:
    empty = [cell for cell in cells if not cell.glyph]
    alike = sum(distance(cell.fill, empty[-1].fill) < SAME for cell in empty)
    return alike > 0.75 * len(cells)


def separated(board: TileGrid) -> Iterator[TileGrid]:
    """The boards in a lattice that may hold several, or run on into a heading or the keyboard."""
    if (keys := board.key_rows) and keys[0]:
        board = board.part(range(keys[0]))
    for stack in _side_by_side(_without_margins(board)):
        if stack.lattice.columns not in LENGTHS:
            continue
        end = min(stack.key_rows, default=stack.lattice.rows)
        starts = [int(_has_heading(stack))]
        for row in range(1, min(end, len(stack.written))):
            if _starts_board(stack, row, starts[-1]):
                starts.append(row)
        for start, stop in pairwise([*starts, end]):
            if stop > start:
                yield stack.part(range(start, stop))


def _without_margins(board: TileGrid) -> TileGrid:
    """The grid without any column at its sides that has no letter in any row."""
    columns = zip(*board.written, strict=True)
    used = [n for n, column in enumerate(columns) if any(cell.glyph for cell in column)]
    # Such a column may only be covered, or not typed yet.
    if len(board.written) < 3 or not board.lattice.of_letters:
        return board
    return board.part(range(board.lattice.rows), range(used[0], used[-1] + 1))


def _side_by_side(board: TileGrid) -> list[TileGrid]:
    """Part a grid into boards that stand with hardly a gap between them, by the repeated words."""
    rows, columns = range(board.lattice.rows), board.lattice.columns
    words = [text for text, _ in board.words if text.strip() and not is_keyboard(text)]
    for length in range(LENGTHS[0], min(columns, LENGTHS.stop)):
        repeats = [_share_repeated(word, length) for word in words]
        if len(words) * (columns - length) < 3 or median(repeats) < 0.75:
            continue
        spare = columns % length
        # A lattice may have taken in part of the next board, on either side.
        first = max((0, spare), key=lambda first: _gap_before(board, first or length))
        if (columns >= 10 and not spare) or _gap_before(board, first or length) > 0.05:
            lefts = range(first, columns - length + 1, length)
            return [board.part(rows, range(left, left + length)) for left in lefts]
    return [board]


def _share_repeated(text: str, after: int) -> float:
    """How many of a row's letters come again so many tiles later, from 0 to 1."""
    pairs = zip(text, text[after:], strict=False)
    return fmean([a == b for a, b in pairs if (a + b).strip()] or [0])


def _gap_before(board: TileGrid, column: int) -> float:
    """How much further this column's letters are from the last than is usual, in cells."""
    steps: list[list[float]] = [[] for _ in range(board.lattice.columns)]
    for row in board.written:
        for n, (one, other) in enumerate(pairwise(row), 1):
            if one.glyph and other.glyph:
                steps[n].append(other.glyph.offset[0] - one.glyph.offset[0])
    usual = [median(step or [0]) for step in steps]
    return usual[column] - median(usual[1:])


def _has_heading(board: TileGrid) -> bool:
    """Whether the first row is a title that happened to line up with the tiles."""
    if len(board.words) < 2:
        return False
    first = board.words[0]
    clear = any(
        is_filled(c) and fit > GOOD for c, fit in zip(board.cells[0], first.fits, strict=True)
    )
    return (
        not clear
        and not any(map(is_lit, board.cells[0][1:-1]))
        and first.fit < board.legibility - 0.1
    )


def _starts_board(board: TileGrid, row: int, first: int) -> bool:
    """Whether another board starts at `row`, below the one that starts at `first`."""
    if not is_written(board.cells[row]):
        return False
    again = row - first > USUAL_ROWS and board.words[row].text == board.words[first].text
    above = board.cells[row - 1]
    return again or (is_blank(above) and not is_written(above)) or _is_set_apart(board, row)


def _is_set_apart(board: TileGrid, row: int) -> bool:
    """Whether a row's letters lie lower than the others lead us to expect, as after a gap."""

    def drop(n: int) -> float | None:
        upper, lower = ([c.glyph for c in board.cells[k] if c.glyph] for k in (n - 1, n))
        if min(len(upper), len(lower)) < board.lattice.columns:
            return None
        one, other = (median(glyph.height for glyph in line) for line in (upper, lower))
        # The second most extreme, as Q and J hang lower than other letters.
        before, after = (sorted(glyph.offset[1] for glyph in line) for line in (upper, lower))
        return after[1] - before[-2] if abs(one / other - 1) < 0.1 else None

    if (here := drop(row) or 0) <= _GAP_BETWEEN_BOARDS:
        return False
    drops = (drop(n) for n in range(1, len(board.written)))
    return any(other is not None and here - other > _GAP_BETWEEN_BOARDS for other in drops)
