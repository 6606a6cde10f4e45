"""Which boards are the game, and which of their rows have been submitted."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from guessagain.app.sources.pictures.boards import Board
from guessagain.app.sources.pictures.cells import Cell, Colour
from guessagain.app.sources.pictures.palette import SAME, distance, is_neutral, typical
from guessagain.app.sources.reading import Doubt
from guessagain.solver.rules.game import BOARDS

_STAINED = 0.12
_SQUASHED = 0.7


class Played(NamedTuple):
    """The submitted tiles, by board, row and column."""

    cells: list[list[list[Cell]]]
    colours: list[list[list[Colour]]]
    doubts: set[Doubt]


def choose_game(boards: Sequence[Board]) -> list[Board]:
    """The most convincing board with those that belong to the same game, in reading order."""
    boards = [board for board in boards if _conviction(board)]
    if not boards:
        return []
    best = max(boards, key=_conviction)
    game = sorted((b for b in boards if _same_game(b, best)), key=lambda board: board.grid.y)
    lines: list[list[Board]] = []
    for board in game:
        if not lines or board.grid.y > lines[-1][0].grid.y + 2 * board.grid.down:
            lines.append([])
        lines[-1].append(board)
    return [b for line in lines for b in sorted(line, key=lambda b: b.grid.x)][: BOARDS[-1]]


def played(boards: Sequence[Board]) -> Played:
    """Leave out a row that is only typed, and doubt whatever is flipping or covered."""
    cells = [list(board.written) for board in boards]
    doubts: set[Doubt] = set()
    last = max(map(len, cells)) - 1
    if last < 0:
        return Played([], [], doubts)
    colour = _fill if any(_is_lit(c.fill) for b in cells for row in b for c in row) else _ink
    latest = {n: board[last] for n, board in enumerate(cells) if len(board) > last}
    earlier = [c for board in cells for row in board[:last] for c in row]
    submitted = _was_submitted(list(latest.values()), earlier, boards)
    for n in latest:
        if submitted is None:
            doubts.add(Doubt(n, last, None))
        elif not submitted:
            cells[n].pop()
    if not all(cells):
        return Played([], [], set())
    height = median(glyph.height for board in boards for glyph in board.glyphs)
    doubts |= {
        Doubt(n, row, column)
        for n, board in enumerate(cells)
        for row, line in enumerate(board)
        for column, cell in enumerate(line)
        if not cell.glyph or cell.glyph.height < _SQUASHED * height or cell.stained > _STAINED
    }
    return Played(cells, [[list(map(colour, row)) for row in board] for board in cells], doubts)


def _fill(cell: Cell) -> Colour:
    return cell.fill


def _ink(cell: Cell) -> Colour:
    """For the games that colour the letter and not the tile."""
    return cell.glyph.colour if cell.glyph and _is_vivid(cell.glyph.colour) else cell.fill


def _is_lit(colour: Colour) -> bool:
    return not is_neutral(colour)


def _is_vivid(colour: Colour) -> bool:
    return max(colour) - min(colour) > 80


def _was_submitted(
    rows: list[list[Cell]], earlier: list[Cell], boards: Sequence[Board]
) -> bool | None:
    """Whether the last written row, given on each board, has its colours. None if we can't tell."""
    tiles = [cell for row in rows for cell in row]
    blanks = [cell.fill for board in boards for cell in board.blanks]
    unplayed = typical(blanks or [cell.page for cell in tiles])
    greys = [cell.fill for cell in earlier if is_neutral(cell.fill)]

    def is_bare(cell: Cell) -> bool:
        return distance(cell.fill, unplayed) < SAME / 2 and _ink(cell) == cell.fill

    bare_greys = any(map(is_bare, earlier))
    if any(_is_lit(_ink(cell)) and not is_bare(cell) for cell in tiles):
        # Tiles turn over from the left, so bare ones at the end may be waiting their turn.
        bare = list(map(is_bare, rows[0]))
        return None if bare[-1] and bare == sorted(bare) and not bare_greys else True
    if bare_greys and all(map(is_bare, tiles)):
        return None if all(boards[0].matches(cell, blank=False) for cell in tiles) else False
    if all(map(is_bare, tiles)):
        return False
    if any(map(is_bare, tiles)):
        return None
    if greys:
        return distance(typical([cell.fill for cell in tiles]), typical(greys)) < SAME / 2
    return len(rows) == 1


def _conviction(board: Board) -> float:
    """0 for what can't be a board. Colours count most, then empty rows, then size."""
    grid = board.grid
    tiles = [cell for row in board.written for cell in row]
    lit = sum(_is_lit(_ink(cell)) and distance(_ink(cell), cell.page) > SAME for cell in tiles)
    if not lit and not (board.framed and 0.7 < grid.across / grid.down < 2):
        return 0
    room = grid.rows >= 5
    return (
        (1 + 20 * bool(lit) + 2 * bool(tiles)) * (1 + 3 * room) * grid.down * math.sqrt(grid.rows)
    )


def _same_game(board: Board, other: Board) -> bool:
    if board.grid.columns != other.grid.columns or bool(board.words) != bool(other.words):
        return False
    if abs(board.grid.across / other.grid.across - 1) > 0.06:
        return False
    pairs = [
        a == b
        for one, another in zip(board.words, other.words, strict=False)
        for a, b in zip(one, another, strict=True)
    ]
    return sum(pairs) >= 0.6 * len(pairs)
