"""Which grids are boards, and how far each really reaches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, pairwise
from statistics import median

from PySide6.QtGui import QImage

from guessagain.app.sources.pictures import regions
from guessagain.app.sources.pictures.cells import Cell, Glyph, cut
from guessagain.app.sources.pictures.grids import Grid, find_grids
from guessagain.app.sources.pictures.loading import brightness, pixels, resized
from guessagain.app.sources.pictures.palette import distance
from guessagain.app.sources.pictures.spelling import is_keyboard, plain_text
from guessagain.solver.rules.letters import LENGTHS

_MOST_CELLS = 12_000
"""Bounds the work on a picture that is all pattern. Thirty-two full boards have 5,920."""
_MOST_ROWS, _MOST_COLUMNS = 80, 48
_FEWEST_BLANK_ROWS = 3
_MOST_REFITS = 3
_DRIFT = 0.07


@dataclass(frozen=True, eq=False)
class Board:
    grid: Grid
    cells: list[list[Cell]]
    refits: int = 0

    @cached_property
    def written(self) -> list[list[Cell]]:
        """The rows down to the last that is mostly letters."""
        rows = [n for n, row in enumerate(self.cells) if _is_written(row)]
        return self.cells[: max(rows, default=-1) + 1]

    @cached_property
    def blanks(self) -> list[Cell]:
        return [cell for row in self.cells[len(self.written) :] for cell in row if not cell.glyph]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        return [cell.glyph for row in self.written for cell in row if cell.glyph]

    @cached_property
    def words(self) -> list[str]:
        """A first reading of the written rows: enough to tell boards from each other."""
        return plain_text(self.written)

    @cached_property
    def framed(self) -> bool:
        """Its tiles have edges, as all have but those that meet with no gap."""
        cells = [cell for row in self.cells for cell in row]
        return sum(cell.framed for cell in cells) >= 0.7 * len(cells)

    @cached_property
    def letter(self) -> tuple[float, float, float]:
        """The usual height of its glyphs, and their offset across and down."""
        height, x, y = map(median, zip(*((g.height, *g.offset) for g in self.glyphs), strict=True))
        return height, x, y

    def matches(self, cell: Cell, *, blank: bool) -> bool:
        """Whether a cell could be one more of its tiles. `blank` allows one with no letter."""
        if cell.stained > 0.2 or (self.framed and not cell.framed):
            return False
        if not cell.glyph or not self.glyphs:
            return blank and cell.framed
        (height, x, y), (across, down) = self.letter, cell.glyph.offset
        centred = abs(across - x) < 0.1 and abs(down - y) < 0.12
        return centred and 0.75 < cell.glyph.height / height < 1.4

    def part(self, rows: range, columns: range | None = None) -> "Board":
        columns = columns or range(self.grid.columns)
        cells = [self.cells[row][columns.start : columns.stop] for row in rows]
        return Board(self.grid.part(rows, columns), cells)


def find_boards(image: QImage, shrink: float) -> list[Board]:
    """Everything that could be a board. The search is on a copy that is `shrink` times smaller."""
    size = (max(1, round(side / shrink)) for side in (image.width(), image.height()))
    small = resized(image, *size)
    steps = regions.edges(brightness(pixels(small)))
    grids = find_grids(regions.tile_boxes(steps), shrink, letters=False)
    grids += find_grids(regions.letter_boxes(steps), shrink, letters=True)
    boards: list[Board] = []
    allowance = _MOST_CELLS
    for grid in grids:
        if grid.rows > _MOST_ROWS or grid.columns > _MOST_COLUMNS or allowance < 0:
            continue
        if sum(grid.share_in(board.grid) for board in boards if board.written) > 0.85:
            continue
        allowance -= (grid.rows + 4) * (grid.columns + 4)
        seed = Board(grid, cut(image, grid))
        if _is_plausible(seed):
            for board in _separated(_grown(image, seed)):
                boards = _with(board, boards)
    return boards


def _with(new: Board, boards: list[Board]) -> list[Board]:
    """Of boards that overlap, keep the one that accounts for more."""

    def worth(board: Board) -> float:
        return len(board.glyphs) + len(board.blanks) / 1000

    rivals = [b for b in boards if max(b.grid.share_in(new.grid), new.grid.share_in(b.grid)) > 0.3]
    if worth(new) <= sum(map(worth, rivals)):
        return boards
    return [board for board in boards if board not in rivals] + [new]


def _is_written(row: Sequence[Cell]) -> bool:
    return 2 * sum(cell.glyph is not None for cell in row) > len(row)


def _is_blank(row: Sequence[Cell]) -> bool:
    empty = [cell for cell in row if not cell.glyph]
    return 2 * len(empty) >= len(row) and all(distance(c.fill, empty[0].fill) < 20 for c in empty)


def _is_plausible(board: Board) -> bool:
    """Its tiles are mostly clean, and its letters of one size."""
    if median(cell.stained for row in board.cells for cell in row) > 0.1:
        return False
    if not board.written:
        return board.grid.rows > 1
    heights = [glyph.height for glyph in board.glyphs]
    return median(abs(height / median(heights) - 1) for height in heights) < 0.2


def _grown(image: QImage, board: Board) -> Board:
    """With the rows and columns round it that the search missed."""
    while True:
        for step in -1, 1:
            while wider := _with_column(image, board, step):
                board = wider
            while taller := _with_row(image, board, step):
                board = taller
        # A pitch measured on a few tiles drifts over many, and may have stopped the growth.
        if (grid := _centred(board)) is None:
            return board
        board = Board(grid, cut(image, grid), board.refits + 1)


def _with_column(image: QImage, board: Board, step: int) -> Board | None:
    grid = board.grid
    at = -1 if step < 0 else grid.columns
    column = [row[0] for row in cut(image, grid.part(columns=range(at, at + 1)))]
    judged = column[: len(board.written) or None]
    alike = sum(board.matches(cell, blank=not board.written) for cell in judged)
    if grid.columns >= _MOST_COLUMNS or alike < 0.6 * len(judged):
        return None
    pairs = zip(board.cells, column, strict=True)
    cells = [[cell, *row] if step < 0 else [*row, cell] for row, cell in pairs]
    columns = range(min(at, 0), max(at + 1, grid.columns))
    return replace(board, grid=grid.part(columns=columns), cells=cells)


def _with_row(image: QImage, board: Board, step: int) -> Board | None:
    grid = board.grid
    at = -1 if step < 0 else grid.rows
    [row] = cut(image, grid.part(rows=range(at, at + 1)))
    # Two tiles in five are enough: a pop-up may cover the rest.
    alike = sum(board.matches(cell, blank=step > 0 or not board.written) for cell in row)
    if grid.rows >= _MOST_ROWS or alike < 0.4 * len(row):
        return None
    cells = [row, *board.cells] if step < 0 else [*board.cells, row]
    rows = range(min(at, 0), max(at + 1, grid.rows))
    return replace(board, grid=grid.part(rows=rows), cells=cells)


def _centred(board: Board) -> Grid | None:
    """The grid with its pitch corrected by where the letters lie. None if it is good as it is."""
    if board.refits >= _MOST_REFITS:
        return None
    grid = board.grid
    across, x = _drift(list(zip(*board.written, strict=True)), axis=0)
    down, y = _drift(board.written, axis=1)
    if abs(across) * grid.columns < _DRIFT and abs(down) * len(board.written) < _DRIFT:
        return None
    moved = replace(grid, x=grid.x + x * grid.across, y=grid.y + y * grid.down)
    return replace(moved, across=grid.across * (1 + across), down=grid.down * (1 + down))


def _drift(lines: Sequence[Sequence[Cell]], axis: int) -> tuple[float, float]:
    """How far the letters move from one line to the next, and where they start, in cells."""
    offsets = {
        n: median(cell.glyph.offset[axis] for cell in line if cell.glyph)
        for n, line in enumerate(lines)
        if _is_written(line)
    }
    if len(offsets) < 3:
        return 0, 0
    slope = median((offsets[b] - offsets[a]) / (b - a) for a, b in combinations(offsets, 2))
    return slope, median(offset - slope * n for n, offset in offsets.items())


def _separated(board: Board) -> Iterator[Board]:
    """The boards in a grid that may hold several, or run on into the keyboard."""
    for stack in _side_by_side(board):
        if stack.grid.columns not in LENGTHS:
            continue
        keys = [n for n, word in enumerate(stack.words) if is_keyboard(word)]
        end = min(keys, default=stack.grid.rows)
        starts = [n for n in range(1, min(end, len(stack.written))) if _starts_board(stack, n)]
        for start, stop in pairwise([0, *starts, end]):
            if stop > start and _is_board(part := stack.part(range(start, stop))):
                yield part


def _side_by_side(board: Board) -> list[Board]:
    """Boards with hardly a gap between them show by their first word, which repeats."""
    rows, columns = range(board.grid.rows), board.grid.columns
    word = board.words[0] if board.words else ""
    for length in LENGTHS:
        if word and columns >= max(10, 2 * length) and columns % length == 0:
            repeats = sum(a == b for a, b in zip(word, word[length:], strict=False))
            if repeats >= 0.75 * (columns - length):
                return [board.part(rows, range(x, x + length)) for x in range(0, columns, length)]
    return [board]


def _starts_board(board: Board, row: int) -> bool:
    if not _is_written(board.cells[row]):
        return False
    return _is_blank(board.cells[row - 1]) or (row > 5 and board.words[row] == board.words[0])


def _is_board(board: Board) -> bool:
    if board.written:
        return "".join(board.words).count("?") < 0.4 * board.grid.columns * len(board.written)
    return board.grid.rows >= _FEWEST_BLANK_ROWS and _is_blank(board.blanks)
