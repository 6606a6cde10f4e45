"""Which of the grids of tiles in a picture are the game's boards."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from guessagain.app.sources.pictures import regions
from guessagain.app.sources.pictures.loading import brightness, pixels
from guessagain.app.sources.pictures.spelling import GOOD
from guessagain.app.sources.pictures.tile_grids import USUAL_ROWS, TileGrid, is_filled
from guessagain.solver.rules.game import BOARDS

_PRINT_EDGE = 40
"""The step in brightness, of 255, that outlines small print."""
_FEWEST_EMPTY_ROWS = 4
"""With fewer rows, empty boards side by side are as likely to be a table."""


class ChosenBoards(NamedTuple):
    """The boards of one game, each list in reading order."""

    boards: list[TileGrid]
    """Those that begin with the same row."""
    scrolled: list[TileGrid]
    """Those above them, whose first rows have scrolled out of sight."""
    has_rival: bool
    """Another played board is as large: a second game, or more of this one."""
    has_empty_neighbour: bool
    has_played_piece_below: bool = False
    """The one board goes on, below or partly under something that covers it."""


def choose_boards(grids: Sequence[TileGrid]) -> ChosenBoards | None:
    """The most convincing board, with the others of its game."""
    best = max(grids, key=lambda grid: _conviction(grid, grids), default=None)
    if not (best and _conviction(best, grids)):
        return None
    alike = [grid for grid in grids if _same_size(grid, best)]
    if len(alike) > 1 and (pieces := _pieces_of_one_board(alike)):
        top, *lower = pieces
        rivals = [grid for grid in grids if _is_rival(grid, top) and grid not in pieces]
        return ChosenBoards([top], [], bool(rivals), False, any(grid.coloured for grid in lower))
    if len(alike) > 1 and best.glyphs:
        letter = median(glyph.height for grid in alike for glyph in grid.glyphs)
        trimmed = {grid: _without_cut_rows(grid, letter) for grid in alike}
        best, alike = trimmed[best] or best, [grid for grid in trimmed.values() if grid]
    boards = [grid for grid in alike if _same_words(grid, best)] or [best]
    others = [grid for grid in alike if grid not in boards]
    scrolled = [grid for grid in others if any(_stands_on(grid, board) for board in boards)]
    below = [grid for grid in others if any(_stands_on(board, grid) for board in boards)]
    if not scrolled and (below := [grid for grid in below if grid.written]):
        scrolled, boards = boards, [grid for grid in alike if _same_words(grid, below[0])]
    # A solved board may have only empty rows in sight, beside one that is still being played.
    scrolled = [grid for grid in scrolled if grid.written] or scrolled
    rivals = [grid for grid in grids if _is_rival(grid, best) and not _same_size(grid, best)]
    rivals += [grid for grid in alike if _is_rival(grid, best) and grid not in boards + scrolled]
    beside = [grid for line in lines(alike) if boards[0] in line for grid in line]
    neighbour = any(not grid.written and grid not in boards for grid in beside)
    boards, scrolled = _in_reading_order(boards), _in_reading_order(scrolled)
    return ChosenBoards(boards, scrolled, bool(rivals), neighbour)


def _pieces_of_one_board(grids: Sequence[TileGrid]) -> list[TileGrid]:
    """The grids from the top, if they all fit in the place of one board, and else none.

    A board comes apart where a row shakes, or a pop-up lies across it.
    """
    pieces = sorted(grids, key=lambda grid: grid.lattice.y)
    top, bottom = pieces[0].lattice, pieces[-1].lattice
    in_line = all(abs(grid.lattice.x - top.x) < top.across / 2 for grid in pieces)
    rows = (bottom.bounds[3] - top.bounds[1]) / top.down
    return pieces if in_line and pieces[0].written and rows < USUAL_ROWS + 0.5 else []


def lines(boards: Sequence[TileGrid]) -> list[list[TileGrid]]:
    """The boards that stand side by side, line by line from the top."""
    found: list[list[TileGrid]] = []
    for board in sorted(boards, key=lambda board: board.lattice.y):
        if not found or board.lattice.y > found[-1][0].lattice.y + 0.7 * board.lattice.down:
            found.append([])
        found[-1].append(board)
    return [sorted(line, key=lambda board: board.lattice.x) for line in found]


def examples(image: QImage, grids: Sequence[TileGrid]) -> list[TileGrid]:
    """The rows of a game's instructions. Each has a caption where a board has its next row."""
    short = [grid for grid in grids if 0 < len(grid.written) < 4 and not grid.has_empty_rows]
    # Boards that are cut short by the keyboard differ from examples in that they share their words.
    alone = [grid for grid in short if sum(_same_words(grid, other) for other in grids) == 1]
    captioned = [grid for grid in alone if _has_caption(image, grid)]
    # Other examples may have their captions out of sight, and captions can pass for tiny boards.
    size = max((grid.lattice.size for grid in captioned), default=0)
    return [grid for grid in short if grid.lattice.size < 1.06 * size]


def _has_caption(image: QImage, grid: TileGrid) -> bool:
    """Whether a line of small print runs just below the first row."""
    lattice = grid.lattice
    left, _, right, _ = map(round, lattice.bounds)
    top = round(lattice.y + 0.55 * lattice.tile_height)
    # The lattice may have taken the caption itself for a row.
    letters = sum(
        cell.glyph is not None for row in grid.written[1:2] for cell in row if grid.matches(cell)
    )
    next_is_word = 2 * letters > lattice.columns
    if next_is_word and lattice.down < 1.3 * lattice.across:  # there is no room for a caption
        return False
    room = lattice.down - 1.1 * lattice.tile_height if next_is_word else lattice.down
    strip = QRect(left, top, right - left, max(0, round(room))) & image.rect()
    if strip.height() < 5:
        return False
    part = image.copy(strip)
    marks = regions.regions(regions.edges(brightness(pixels(part))) >= _PRINT_EDGE)
    small = (marks.height > 0.1 * lattice.tile_height) & (marks.height < 0.5 * lattice.tile_height)
    small &= marks.width < 2 * lattice.across
    return bool(marks.width[small].sum() > 0.45 * (right - left))


def _in_reading_order(boards: Sequence[TileGrid]) -> list[TileGrid]:
    return [board for line in lines(boards) for board in line][: BOARDS[-1]]


def _conviction(grid: TileGrid, grids: Sequence[TileGrid]) -> float:
    """0 for what can't be a board. Colours and clear letters count most, then rows, then size."""
    lattice = grid.lattice
    if not grid.coloured:
        filled = all(is_filled(cell) for row in grid.written for cell in row)
        whole = lattice.rows >= fewest_rows(grid, grids) or (grid.written and filled)
        clear = grid.legibility > GOOD or (len(grid.written) <= 2 and grid.blanks)
        shaped = (grid.framed or grid.blanks) and 0.7 < lattice.across / lattice.down < 2
        if not (whole and clear and shaped):
            return 0
    kind = 1 + 2 * bool(grid.written) + grid.coloured * (20 if grid.legibility > GOOD else 4)
    shape = 8 if grid.is_usual_size else 4 if lattice.rows >= USUAL_ROWS - 1 else 1
    return kind * shape * lattice.size * math.sqrt(lattice.rows)


def fewest_rows(grid: TileGrid, grids: Sequence[TileGrid]) -> int:
    """How many rows an empty board must show. Boards side by side seldom fit a window whole."""
    twins = [other for other in grids if _same_size(other, grid)]
    is_beside_another = any(len(line) > 1 and grid in line for line in lines(twins))
    return _FEWEST_EMPTY_ROWS if is_beside_another else USUAL_ROWS


def _without_cut_rows(grid: TileGrid, letter: float) -> TileGrid | None:
    """Without a row at either end whose letters are cut short, as at the edge of a scrolled page.

    `letter` is the height of a whole letter.
    """

    def is_cut(row: int) -> bool:
        heights = [cell.glyph.height for cell in grid.cells[row] if cell.glyph]
        return bool(heights) and max(heights) < 0.92 * letter

    rows = range(is_cut(0), grid.lattice.rows - is_cut(-1))
    return grid.part(rows) if rows else None


def _same_size(one: TileGrid, other: TileGrid) -> bool:
    first, second = one.lattice, other.lattice
    return first.columns == second.columns and abs(first.across / second.across - 1) <= 0.06


def _same_words(one: TileGrid, other: TileGrid) -> bool:
    pairs = [
        a == b
        for first, second in zip(one.words, other.words, strict=False)
        for a, b in zip(first.text, second.text, strict=False)
    ]
    return bool(one.words) == bool(other.words) and sum(pairs) >= 0.6 * len(pairs)


def _stands_on(upper: TileGrid, lower: TileGrid) -> bool:
    top, bottom = upper.lattice, lower.lattice
    gap = (bottom.bounds[1] - top.bounds[3]) / top.down
    return abs(top.x - bottom.x) < top.across / 4 and top.y < bottom.y and gap < 1.5


def _is_rival(grid: TileGrid, board: TileGrid) -> bool:
    rival, chosen = grid.lattice, board.lattice
    alike = rival.rows > 1 or rival.columns == chosen.columns
    as_large = rival.size > 0.9 * chosen.size and alike
    return as_large and grid.coloured and grid.legibility > GOOD
