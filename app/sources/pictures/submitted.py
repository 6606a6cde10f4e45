"""Which rows of the boards have been submitted, and which of their tiles can be seen."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import median
from typing import NamedTuple

from PySide6.QtGui import QImage

from guessagain.app.sources.pictures.cells import Cell, cut
from guessagain.app.sources.pictures.palette import SAME, distance, distinct, is_neutral, typical
from guessagain.app.sources.pictures.tile_grids import USUAL_ROWS, TileGrid, is_filled
from guessagain.app.sources.reading import Doubt, Rgb

_STAINED, _COVERED = 0.12, 0.3
"""A tile with these shares of stain is unclear, and has no colour that can be trusted."""


class SubmittedTiles(NamedTuple):
    """The submitted tiles, by board, row and column."""

    cells: list[list[list[Cell]]]
    colours: list[list[list[Rgb | None]]]
    """None for a tile that is covered."""
    maybe_typed: bool = False
    """The last row may be only typed, or still turning over."""
    unturned: int = 0
    """How many tiles at the end of the last row look just as they would before their turn."""
    is_turning: bool = False
    """Some of those are known to be waiting."""
    unplayed: Rgb | None = None
    """The colour of the empty tiles, if any show."""

    def without_last_row(self) -> "SubmittedTiles":
        last = max(map(len, self.cells)) - 1
        cells, colours = [b[:last] for b in self.cells], [b[:last] for b in self.colours]
        return SubmittedTiles(cells, colours, unplayed=self.unplayed)

    def unclear(self) -> Iterator[Doubt]:
        """The tiles that are turning over or covered, in whole or in part."""
        glyphs = [c.glyph for board in self.cells for row in board for c in row if c.glyph]
        letter = median([glyph.height for glyph in glyphs] or [0])
        if self.is_turning:
            yield Doubt(0, len(self.cells[0]) - 1, None)
        for n, board in enumerate(self.cells):
            for row, cells in enumerate(board):
                for column, cell in enumerate(cells):
                    if self.colours[n][row][column] is None or not _is_clear(cell, letter):
                        yield Doubt(n, row, column)


def submitted_tiles(boards: Sequence[TileGrid], bare: Rgb | None) -> SubmittedTiles:
    """The rows of the boards, without those that are only typed.

    `bare` is the colour of an empty tile, if that is known, for a board that has none left.
    """
    by_letter = all(board.coloured_letters for board in boards)

    def colour(cell: Cell, row: list[Cell], board: TileGrid) -> Rgb | None:
        if _is_covered(cell, row, board):
            return None
        return cell.glyph.colour if by_letter and cell.glyph and cell.glyph.vivid else cell.fill

    blanks = [cell.fill for board in boards for cell in board.blanks]
    game = SubmittedTiles(
        [board.written for board in boards],
        [[[colour(cell, row, b) for cell in row] for row in b.written] for b in boards],
        unplayed=typical(blanks) if blanks else bare,
    )
    while all(game.cells):
        unplayed = game.unplayed or typical([c.page for row in boards[0].written for c in row])
        submitted = _was_submitted(game, unplayed, boards)
        if submitted is not False:
            unturned = _unturned(game, unplayed, boards)
            return game._replace(maybe_typed=submitted is None, unturned=unturned)
        game = game.without_last_row()
    return SubmittedTiles([], [])


def has_cut_row(image: QImage, board: TileGrid, step: int) -> bool:
    """Whether part of one more played row shows above the board (-1) or below it (1)."""
    if board.lattice.rows >= USUAL_ROWS or (step > 0 and board.blanks):
        return False
    at = -1 if step < 0 else board.lattice.rows
    [row] = cut(image, board.lattice.part(rows=range(at, at + 1)))
    fills = {cell.fill for line in board.written for cell in line}
    # Tiles that meet with no gap show nothing of the page.
    page = board.page if board.framed else typical([cell.page for cell in row])
    showing = [
        colour
        for colour in (cell.foot if step < 0 else cell.head for cell in row)
        if distance(colour, page) > SAME
        and (not is_neutral(colour) or any(distance(colour, fill) < SAME / 2 for fill in fills))
    ]
    whole = any(board.matches(cell) and is_filled(cell) for cell in row)
    return whole or len(showing) >= 0.6 * len(row)


def is_covered_within(board: TileGrid, row: int) -> bool:
    """Whether something lies over a row that has empty rows below it.

    It takes two signs, as a game may shade the row to type in, and faint edges may be missed.
    """
    below = [cell for line in board.cells[row + 1 :] for cell in line]
    unframed = [cell for cell in board.cells[row] if not cell.framed]
    if not below or 2 * len(unframed) <= board.lattice.columns:
        return False
    lacks_edges = sum(cell.framed for cell in below) > 0.75 * len(below)
    has_other_colour = distance(typical([c.fill for c in unframed]), below[-1].fill) > SAME / 2
    has_stains = sum(cell.stained > 0 for cell in unframed) > 1
    return lacks_edges + has_other_colour + has_stains > 1


def is_covered_below(image: QImage, board: TileGrid) -> bool:
    """Whether something other than the page lies where a board's next row would be."""
    lattice = board.lattice
    if lattice.rows >= USUAL_ROWS or board.blanks or lattice.of_letters or not board.framed:
        return False
    below = lattice.part(rows=range(lattice.rows, lattice.rows + 1))
    if below.bounds[3] > image.height():
        return False
    [row] = cut(image, below)
    # Taken between the first two tiles, as the cover may reach the corners of the cells.
    page = image.pixelColor(round(lattice.x + lattice.across / 2), round(lattice.y))
    between = page.red(), page.green(), page.blue()
    return all(distance(cell.foot, between) > 2 * SAME for cell in row[1:-1])


def _is_clear(cell: Cell, letter: float) -> bool:
    """Whether all of a tile's letter shows. `letter` is the height of a whole one."""
    if not cell.glyph:
        return False
    whole = abs(cell.glyph.height / letter - 1) < 0.08 and not cell.stained_beside
    return whole or cell.stained <= _STAINED


def _is_covered(cell: Cell, row: list[Cell], board: TileGrid) -> bool:
    """Whether the colour at a tile's place may be that of something in front of it."""
    if cell.stained > (_COVERED if cell.stained_beside or not cell.glyph else 0.4):
        return True
    if cell.glyph:  # it may be the print of whatever covers the tile
        return cell.glyph.height < 0.6 * board.letter[0] and not cell.framed
    return not cell.framed or sum(not other.glyph for other in row) > 1


def _was_submitted(game: SubmittedTiles, unplayed: Rgb, boards: Sequence[TileGrid]) -> bool | None:
    """Whether the last row has its colours. None if we can't tell."""

    def is_bare(colour: Rgb | None) -> bool:
        return colour is not None and distance(colour, unplayed) < SAME / 2

    last = max(map(len, game.cells)) - 1
    rows = [board[last] for board in game.colours if len(board) > last]
    tiles = [colour for row in rows for colour in row if colour]
    whole_rows = [row for board in game.colours for row in board[:last] if all(row)]
    earlier = [colour for row in whole_rows for colour in row if colour]
    cells = [cell for board in game.cells for row in board[last:] for cell in row]
    if not tiles:
        return False
    plain = len(distinct(tiles)) == 1 and (is_neutral(tiles[0]) or is_bare(tiles[0]))
    if plain and not cells[-1].glyph:
        return False
    # Some games leave an absent letter's tile just as it was when typed.
    bare_is_grey = any(map(is_bare, earlier))
    if any(not is_neutral(colour) and not is_bare(colour) for colour in tiles):
        # Tiles turn over from the left, so bare ones at the end may be waiting their turn.
        bare = [any(map(is_bare, column)) for column in zip(*rows, strict=True)]
        may_be_turning = bare[-1] and bare == sorted(bare) and not bare_is_grey
        return None if may_be_turning and not _has_begun(last + 1, boards) else True
    if any(_is_shaded_for_typing(board, last + 1) for board in boards):
        return True
    if all(map(is_bare, tiles)):
        return None if bare_is_grey and all(map(boards[0].matches, cells)) else False
    greys = [colour for colour in earlier if is_neutral(colour)]
    if any(map(is_bare, tiles)):
        return False if is_bare(tiles[0]) and not bare_is_grey else None
    clear = [cell.fill for cell in cells if cell.glyph and cell.stained <= _STAINED]
    if greys and distance(typical(clear or tiles), typical(greys)) >= SAME / 2:
        return False
    # It could be the shading that marks the row being typed: several boards are seldom all grey.
    if greys:
        return True if len(rows) <= 2 else None
    return True if len(rows) == 1 and distance(typical(tiles), unplayed) > 30 else None


def _unturned(game: SubmittedTiles, unplayed: Rgb, boards: Sequence[TileGrid]) -> int:
    """How many tiles at the end of the last row look unplayed, while no later row has begun."""
    last = max(map(len, game.cells)) - 1
    if _has_begun(last + 1, boards):
        return 0
    columns = zip(*(board[last] for board in game.colours if len(board) > last), strict=True)
    bare = [all(c and distance(c, unplayed) < SAME / 2 for c in column) for column in columns]
    return len([*takewhile(bool, reversed(bare))])


def _has_begun(row: int, boards: Sequence[TileGrid]) -> bool:
    """Whether a row has its first letter, given or typed. If so, those above it are complete."""
    return any(board.matches(board.cells[row][0]) for board in boards if row < board.lattice.rows)


def _is_shaded_for_typing(board: TileGrid, row: int) -> bool:
    """Whether this row stands out from the empty one below it, as some games mark the next turn."""
    pair = board.cells[row : row + 2]
    if len(pair) < 2 or not all(cell.framed and not cell.stained for line in pair for cell in line):
        return False
    fills, below = ([cell.fill for cell in line] for line in pair)
    even = all(distance(fill, line[0]) < 4 for line in (fills, below) for fill in line)
    return even and distance(fills[0], below[0]) > SAME
