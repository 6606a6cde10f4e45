"""Which boards are the game, and which of their rows have been submitted."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtGui import QImage

from guessagain.app.sources.pictures.cells import Cell, Colour, cut
from guessagain.app.sources.pictures.palette import SAME, distance, distinct, is_neutral, typical
from guessagain.app.sources.pictures.spelling import GOOD
from guessagain.app.sources.pictures.tile_grids import USUAL_ROWS, TileGrid, is_filled
from guessagain.app.sources.reading import Doubt
from guessagain.solver.rules.game import BOARDS

_STAINED = 0.12


class SubmittedTiles(NamedTuple):
    """The submitted tiles, by board, row and column."""

    cells: list[list[list[Cell]]]
    colours: list[list[list[Colour]]]
    unsettled: bool
    """The last row may be only typed, or still turning over."""

    def without_last_row(self) -> "SubmittedTiles":
        last = max(map(len, self.cells)) - 1
        return SubmittedTiles(
            [b[:last] for b in self.cells], [b[:last] for b in self.colours], False
        )


def choose_game(boards: Sequence[TileGrid]) -> list[TileGrid]:
    """The most convincing board with those that belong to the same game, in reading order."""
    best = max(boards, key=_conviction, default=None)
    if not (best and _conviction(best)):
        return []
    game = sorted((b for b in boards if _same_game(b, best)), key=lambda board: board.lattice.y)
    lines: list[list[TileGrid]] = []
    for board in game:
        if not lines or board.lattice.y > lines[-1][0].lattice.y + 2 * board.lattice.down:
            lines.append([])
        lines[-1].append(board)
    return [b for line in lines for b in sorted(line, key=lambda b: b.lattice.x)][: BOARDS[-1]]


def has_rival(game: Sequence[TileGrid], boards: Sequence[TileGrid]) -> bool:
    """Whether another played board is as large: a second game, or more of this one."""
    ours = game[0].lattice
    return any(
        board.coloured and board.legibility > GOOD and board.lattice.size > 0.9 * ours.size
        for board in boards
        if board not in game and (board.lattice.rows > 1 or board.lattice.columns == ours.columns)
    )


def played(boards: Sequence[TileGrid]) -> SubmittedTiles:
    """The rows of the boards, without those that are only typed."""
    by_letter = all(board.coloured_letters for board in boards)

    def colour(cell: Cell) -> Colour:
        return cell.glyph.colour if by_letter and cell.glyph and cell.glyph.vivid else cell.fill

    cells = [board.written for board in boards]
    game = SubmittedTiles(
        cells, [[list(map(colour, row)) for row in rows] for rows in cells], False
    )
    blanks = [cell.fill for board in boards for cell in board.blanks]
    while all(game.cells):
        unplayed = typical(blanks or [cell.page for row in cells[0] for cell in row])
        submitted = _was_submitted(game, unplayed, boards[0])
        if submitted is not False:
            return game._replace(unsettled=submitted is None)
        game = game.without_last_row()
    return SubmittedTiles([], [], False)


def unclear_tiles(game: SubmittedTiles) -> Iterator[Doubt]:
    """The tiles that are turning over or covered."""
    for n, board in enumerate(game.cells):
        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                if not cell.glyph or cell.stained > _STAINED:
                    yield Doubt(n, row, column)


def runs_on(image: QImage, board: TileGrid, step: int) -> bool:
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


def _was_submitted(game: SubmittedTiles, unplayed: Colour, model: TileGrid) -> bool | None:
    """Whether the last row has its colours. None if we can't tell."""

    def is_bare(colour: Colour) -> bool:
        return distance(colour, unplayed) < SAME / 2

    last = max(map(len, game.cells)) - 1
    rows = [board[last] for board in game.colours if len(board) > last]
    tiles = [colour for row in rows for colour in row]
    earlier = [colour for board in game.colours for row in board[:last] for colour in row]
    cells = [cell for board in game.cells for row in board[last:] for cell in row]
    plain = len(distinct(tiles)) == 1 and (is_neutral(tiles[0]) or is_bare(tiles[0]))
    if plain and not cells[-1].glyph:
        return False
    # Some games leave an absent letter's tile just as it was when typed.
    bare_is_grey = any(map(is_bare, earlier))
    if any(not is_neutral(colour) and not is_bare(colour) for colour in tiles):
        # Tiles turn over from the left, so bare ones at the end may be waiting their turn.
        bare = [any(map(is_bare, column)) for column in zip(*rows, strict=True)]
        return None if bare[-1] and bare == sorted(bare) and not bare_is_grey else True
    if all(map(is_bare, tiles)):
        return None if bare_is_grey and all(map(model.matches, cells)) else False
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


def _conviction(board: TileGrid) -> float:
    """0 for what can't be a board. Colours and clear letters count most, then rows, then size."""
    lattice = board.lattice
    if not board.coloured:
        filled = all(is_filled(cell) for row in board.written for cell in row)
        whole = lattice.rows >= USUAL_ROWS or (board.written and filled)
        clear = board.legibility > GOOD or (len(board.written) <= 2 and board.blanks)
        if not (
            whole
            and clear
            and (board.framed or board.blanks)
            and 0.7 < lattice.across / lattice.down < 2
        ):
            return 0
    kind = 1 + 2 * bool(board.written) + board.coloured * (20 if board.legibility > GOOD else 4)
    shape = 8 if board.is_usual_size else 4 if lattice.rows >= USUAL_ROWS - 1 else 1
    return kind * shape * lattice.size * math.sqrt(lattice.rows)


def _same_game(board: TileGrid, other: TileGrid) -> bool:
    if board.lattice.columns != other.lattice.columns or bool(board.words) != bool(other.words):
        return False
    if abs(board.lattice.across / other.lattice.across - 1) > 0.06:
        return False
    pairs = [
        a == b
        for one, another in zip(board.words, other.words, strict=False)
        for a, b in zip(one.text, another.text, strict=True)
    ]
    return sum(pairs) >= 0.6 * len(pairs)
