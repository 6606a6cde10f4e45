"""Search a picture for boards, and grow each to its full size."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from statistics import median
from typing import TypeAlias

from PySide6.QtGui import QImage

from guessagain.app.sources.pictures import regions
from guessagain.app.sources.pictures.cells import Cell, cut
from guessagain.app.sources.pictures.lattices import Lattice, find_lattices
from guessagain.app.sources.pictures.loading import brightness, pixels, resized
from guessagain.app.sources.pictures.palette import SAME, distance, distinct, typical
from guessagain.app.sources.pictures.spelling import GOOD, ILLEGIBLE, is_keyboard, rough_words
from guessagain.app.sources.pictures.tile_grids import (
    USUAL_ROWS,
    TileGrid,
    is_blank,
    is_filled,
    is_written,
    separated,
)
from guessagain.solver.rules.colours import SHADES
from guessagain.solver.rules.named_games import usual_guesses

_SEARCH_PIXELS = 3_000_000
_MOST_CELLS = 16_000
"""Bounds the work on a picture that is all pattern. Thirty-two full boards have 5,920."""
_CELLS_PER_CUT = 10
"""What it costs to cut any cells at all, in cells."""
_MOST_ROWS, _MOST_COLUMNS = 80, 48
_MOST_REFITS = 3
_DRIFT = 0.07

_Cut: TypeAlias = Callable[[Lattice], list[list[Cell]]]


class _OutOfWorkError(Exception):
    """The search has looked at as many cells as it may."""


def find_boards(image: QImage) -> list[TileGrid]:
    """Everything that could be a board."""
    usual = math.ceil(math.sqrt(image.width() * image.height() / _SEARCH_PIXELS))
    search = _Search(image)
    # Failing the usual scale, try for blurred or grainy tiles, and then for tiny ones.
    with suppress(_OutOfWorkError):
        for shrink in dict.fromkeys((usual, 3 * usual, math.ceil(usual / 2))):
            search.run(shrink)
            if search.sure or any(b.coloured and b.legibility > GOOD for b in search.boards):
                break
    return search.boards


class _Search:
    """The grids found so far in one picture, and the work that is left to spend on it."""

    def __init__(self, image: QImage) -> None:
        self.boards: list[TileGrid] = []
        self._image = image
        self._dead_ends: list[Lattice] = []
        self._allowance = _MOST_CELLS

    @property
    def sure(self) -> list[TileGrid]:
        """The boards that nothing smaller could beat."""
        return [board for board in self.boards if _is_sure(board)]

    def run(self, shrink: int) -> None:
        """Search a copy that is `shrink` times smaller. Cells are still cut from the original."""
        width, height = self._image.width() // shrink, self._image.height() // shrink
        if not (width and height):
            return
        small = resized(self._image.copy(0, 0, width * shrink, height * shrink), width, height)
        steps = regions.edges(brightness(pixels(small)))
        self._try(find_lattices(regions.tile_boxes(steps), shrink, letters=False))
        if not self._has_whole_game():
            boxes = regions.letter_boxes(steps)
            self._try(find_lattices(boxes, shrink, letters=True, smallest=self._smallest()))

    def _has_whole_game(self) -> bool:
        """Whether the boards found by their tiles leave none to be found by their letters."""
        sure = self.sure
        # A game of several boards has more rows, so a board of the usual size stands alone.
        if any(board.lattice.rows == USUAL_ROWS and board.blanks for board in sure):
            return True
        return len(sure) >= 4 and all(
            board.has_empty_rows and board.lattice.rows == usual_guesses(len(sure))
            for board in sure
        )

    def _try(self, lattices: Sequence[Lattice]) -> None:
        smallest = self._smallest()
        for lattice in lattices:
            if (
                lattice.rows > _MOST_ROWS
                or lattice.columns > _MOST_COLUMNS
                or lattice.size < smallest
            ):
                continue
            known = [b.used if b.lattice.of_letters else b.lattice for b in self.boards]
            known += self._dead_ends
            if sum(map(lattice.share_in, known)) > 0.85:
                continue
            seed = TileGrid(lattice, self._cut(lattice))
            if _is_plausible(seed):
                grown = _grown(self._cut, seed)
                if not seed.written and not _is_plausible(grown):  # it met a row that is cut off
                    grown = seed
                if grown.lattice.rows == 1 and not _is_plausible(grown):
                    self._dead_ends.append(grown.lattice)
                if grown.lattice.columns == _MOST_COLUMNS:  # a pattern, as no game is so wide
                    self._dead_ends.append(grown.lattice)
                self._add_boards_in(grown)
                smallest = self._smallest()

    def _cut(self, lattice: Lattice) -> list[list[Cell]]:
        self._allowance -= lattice.rows * lattice.columns + _CELLS_PER_CUT
        if self._allowance < 0:
            raise _OutOfWorkError
        return cut(self._image, lattice)

    def _smallest(self) -> float:
        return 0.9 * max((board.lattice.size for board in self.sure), default=0)

    def _add_boards_in(self, grid: TileGrid) -> None:
        for board in separated(grid):
            self._add(board)
            # Its pitch may be that of the keys below it, where the lattice began.
            if board is not grid and (centred := _centred(board)):
                for refitted in separated(TileGrid(centred, self._cut(centred))):
                    self._add(refitted)

    def _add(self, new: TileGrid) -> None:
        """Of boards that overlap, keep the one that accounts for more."""
        rivals = [board for board in self.boards if _overlap(board, new) > 0.3]
        if _is_plausible(new) and _worth(new) > sum(map(_worth, rivals)):
            self.boards = [board for board in self.boards if board not in rivals] + [new]


def _is_sure(board: TileGrid) -> bool:
    if board.coloured:
        return board.lattice.rows >= 4 and board.legibility > GOOD
    return board.is_usual_size and bool(board.blanks)


def _overlap(one: TileGrid, other: TileGrid) -> float:
    """The share of one grid inside the other. Empty rows may run on too far, so words decide."""
    a, b = (one.used, other.used) if one.written and other.written else (one.lattice, other.lattice)
    return max(a.share_in(b), b.share_in(a))


def _worth(board: TileGrid) -> float:
    """How much of the picture a board accounts for. Its empty tiles only settle ties."""
    letters = len(board.glyphs) * (1.3 if board.framed else 1)  # edges prove that it has tiles
    letters *= 0.97 if board.lattice.of_letters else 1  # whose places are less exact
    flaws = sum(cell.stained if cell.glyph else 0.5 for row in board.written for cell in row)
    worth = letters * board.legibility**4 - flaws
    return (max(worth, 0) if board.has_empty_rows else worth) + len(board.blanks) / 1000


def _is_plausible(board: TileGrid) -> bool:
    """Whether its tiles are mostly clean, and are either empty or hold letters of one size."""
    cells = [cell for row in board.cells for cell in row]
    if median(cell.stained for cell in cells) > 0.1:
        return False
    if not board.written:
        return board.lattice.rows > 1 and board.framed and is_blank(cells)
    if 0 in board.key_rows:
        return False
    text = "".join(word.text for word in board.words)
    if text.count("i") + text.count("l") > 0.8 * len(board.glyphs) > 5 and not board.has_empty_rows:
        return False  # the upright edges of tiles
    if board.lattice.rows == 1 and len(distinct([cell.fill for cell in cells])) > len(SHADES):
        return False  # a row of icons
    even = median(abs(glyph.height / board.letter[0] - 1) for glyph in board.glyphs) < 0.2
    return (even or board.has_empty_rows) and board.legibility > ILLEGIBLE


def _grown(cut: _Cut, board: TileGrid) -> TileGrid:
    """The grid with the rows and columns that the search missed."""
    board = _with_rows_between(cut, board) or board
    for _ in range(_MOST_REFITS):
        for step in -1, 1:
            while wider := _with_column(cut, board, step):
                board = wider
            if board.lattice.columns == _MOST_COLUMNS:
                return board
            while taller := _with_row(cut, board, step):
                board = taller
        # A pitch measured on a few tiles drifts over many, and may have stopped the growth.
        if (lattice := _centred(board)) is None:
            break
        board = TileGrid(lattice, cut(lattice))
    return board


def _with_rows_between(cut: _Cut, board: TileGrid) -> TileGrid | None:
    """The grid at half its pitch downwards, if the search saw only every other row."""
    lattice = board.lattice
    if not lattice.of_letters or lattice.rows == 1 or lattice.down < 0.9 * lattice.across:
        return None
    down = lattice.down / 2
    lattice = replace(lattice, down=down, tile_height=min(lattice.tile_height, 0.9 * down))
    cells = cut(lattice := replace(lattice, rows=2 * lattice.rows - 1))
    closer = TileGrid(lattice, cells)
    legible = closer.legibility > GOOD and all(word.fit > ILLEGIBLE for word in closer.words)
    return closer if legible and all(map(is_written, cells)) else None


def _with_column(cut: _Cut, board: TileGrid, step: int) -> TileGrid | None:
    lattice = board.lattice
    at = -1 if step < 0 else lattice.columns
    column = [row[0] for row in cut(lattice.part(columns=range(at, at + 1)))]
    judged = column[: len(board.written) or None]
    alike = sum(board.matches(cell, blank=not board.written) for cell in judged)
    if lattice.columns >= _MOST_COLUMNS or alike < 0.6 * len(judged):
        return None
    pairs = zip(board.cells, column, strict=True)
    cells = [[cell, *row] if step < 0 else [*row, cell] for row, cell in pairs]
    return TileGrid(lattice.part(columns=range(min(at, 0), max(at + 1, lattice.columns))), cells)


def _with_row(cut: _Cut, board: TileGrid, step: int) -> TileGrid | None:
    lattice = board.lattice
    at = -1 if step < 0 else lattice.rows
    [row] = cut(lattice.part(rows=range(at, at + 1)))
    alike = [cell for cell in row if board.matches(cell, blank=step > 0 or not board.written)]
    if step > 0 and not _can_follow(board, row):
        return None
    if step < 0 and not any(_is_tile_of(board, cell) for cell in alike):
        return None
    # The game's messages pop up over the first row, and may leave just one tile clear.
    peeping = step < 0 and any(c.glyph and c.framed and is_filled(c) for c in alike)
    if lattice.rows >= _MOST_ROWS or not (peeping or len(alike) >= 0.4 * len(row)):
        return None
    cells = [row, *board.cells] if step < 0 else [*board.cells, row]
    return TileGrid(lattice.part(rows=range(min(at, 0), max(at + 1, lattice.rows))), cells)


def _can_follow(board: TileGrid, row: Sequence[Cell]) -> bool:
    """Whether a row may lie below the board's last. After empty rows come only more like them."""
    if any(is_keyboard(word.text) for word in rough_words([row])):
        return False
    empty = board.cells[len(board.written) :]
    if empty and sum(bool(cell.glyph) for cell in row) > 1:
        return False  # the keyboard, or another board
    # The first empty row may be shaded, as the one to type in.
    return (
        len(empty) < 2 or distance(*(typical([c.fill for c in r]) for r in (row, empty[-1]))) < SAME
    )


def _is_tile_of(board: TileGrid, cell: Cell) -> bool:
    """Whether a cell above a board is surely its own, and no part of the page's heading."""
    if not cell.glyph:
        return distance(cell.page, board.page) < SAME and not cell.stained
    as_tall = bool(board.glyphs) and abs(cell.glyph.height / board.letter[0] - 1) < 0.15
    word, below = rough_words([[cell], board.cells[0]])
    return (as_tall or cell.framed or not board.framed) and word.fit > (below.fit or 1) - 0.08


def _centred(board: TileGrid) -> Lattice | None:
    """The lattice with its pitch corrected by where the letters lie, or None if it is good."""
    lattice = board.lattice
    across, x = _drift(list(zip(*board.written, strict=True)), axis=0)
    down, y = _drift(board.written, axis=1)
    if abs(across) * lattice.columns < _DRIFT and abs(down) * len(board.written) < _DRIFT:
        return None
    moved = replace(lattice, x=lattice.x + x * lattice.across, y=lattice.y + y * lattice.down)
    return replace(moved, across=lattice.across * (1 + across), down=lattice.down * (1 + down))


def _drift(lines: Sequence[Sequence[Cell]], axis: int) -> tuple[float, float]:
    """How far the letters move from one line to the next, and where they start, in cells."""
    found = ([cell.glyph.offset[axis] for cell in line if cell.glyph] for line in lines)
    enough = min(2, len(lines[0])) if lines else 0
    offsets = {n: median(line) for n, line in enumerate(found) if len(line) >= enough}
    if len(offsets) < 3:
        return 0, 0
    slope = median((offsets[b] - offsets[a]) / (b - a) for a, b in combinations(offsets, 2))
    return slope, median(offset - slope * n for n, offset in offsets.items())
