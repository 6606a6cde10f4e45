"""The grids of coloured squares that players post."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from guessagain.resources.translation import tr
from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.colours import (
    GREEN,
    GREY,
    HIDDEN,
    ORANGE,
    PALETTES,
    Colours,
    Palette,
    is_win,
)
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.named_games import ANY, NamedGame, find_game

_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "red": "🟥",
    "purple": "🟪",
    "black": "⬛",
    "white": "⬜",
}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:")
_PICTOGRAM = "[\u2190-\u2bff\U0001f170-\U0001faff]"
_RUN = re.compile(f"{_PICTOGRAM}(?: ?{_PICTOGRAM})+")
_MODIFIER = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
"""These change how an emoji is drawn, and take no place of their own."""
_MOST_KINDS = 4
"""Of square in one grid: one for each colour, and a second for grey."""
_KNOWN = frozenset[str]().union(*PALETTES)
_LOST_BOARD = "🟥"
"""In the heading of a grid of several boards, it stands in place of a board's score."""

Grid: TypeAlias = tuple[Colours, ...]
"""One board's rows."""


class UnknownSquaresError(MalformedError):
    """A grid is drawn in squares whose colours only the player can tell."""

    def __init__(self, squares: str) -> None:
        shown = " ".join(squares)
        super().__init__(tr("It isn't clear which colours {squares} stand for.", squares=shown))
        self.squares = squares
        """One of each kind. Those of the last row, which may be a win, come first."""


def parse_share(
    text: str, length: int = 5, game: NamedGame | None = None, own: Iterable[Palette] = ()
) -> tuple[Grid, ...]:
    """The grids of share text, as copied from a game, Slack or Discord.

    There is one for each of the game's boards, or else a single one. `own` holds the palettes
    that the player has explained, after an `UnknownSquaresError`.

    >>> parse_share("Wordle 1,010 2/6*\\n\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩")
    (('eoeeg', 'ggggg'),)
    """
    game = game or find_game(ANY)
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], _MODIFIER.sub("", text))
    lines = [_rows_in(line, length) for line in text.splitlines()]
    rows = [row for line in lines for row in line]
    if not rows:
        raise MalformedError(
            tr("The pasted text has no rows of {length} coloured squares.", length=length)
        )
    palette = _palette(rows, [game.squares, *PALETTES, *own])
    coloured = [["".join(map(palette.__getitem__, row)) for row in line] for line in lines]
    return _boards(coloured, game.boards)


def _rows_in(line: str, length: int) -> list[str]:
    rows: list[str] = []
    for run in _RUN.findall(line):
        squares = run.replace(" ", "")
        if len(squares) % length:
            if _KNOWN.isdisjoint(squares.replace(_LOST_BOARD, "")):
                continue
            raise MalformedError(
                # Translators: both numbers are 2 or more.
                tr(
                    "A pasted row has {found} squares, not {length}.",
                    found=len(squares),
                    length=length,
                )
            )
        decoration = _KNOWN.isdisjoint(squares) and any(map(str.isalpha, line))
        if not decoration:
            rows += [squares[start : start + length] for start in range(0, len(squares), length)]
    return rows


def _palette(rows: list[str], palettes: list[Palette]) -> Palette:
    squares = "".join(dict.fromkeys("".join(reversed(rows))))
    for palette in palettes:
        if palette.keys() >= set(squares):
            return palette
    if len(squares) > _MOST_KINDS:
        raise MalformedError(tr("The pasted grid has more than three kinds of square."))
    raise UnknownSquaresError(squares)


def _boards(lines: list[list[Colours]], boards: int) -> tuple[Grid, ...]:
    """Boards stand side by side, in blocks that are parted by other lines."""
    blocks = [[*block] for has_rows, block in groupby(lines, bool) if has_rows]
    filled = [line for line in lines if line]
    if boards == 1 and len(filled) == 1:  # some chat programs run the rows together
        return (tuple(filled[0]),)
    stacked = sum(len(block[0]) for block in blocks)
    grids = [
        grid for block in (blocks if stacked == boards else [filled]) for grid in _across(block)
    ]
    if len(grids) not in (1, boards):
        raise MalformedError(
            tr(
                "The pasted grid doesn't have as many boards as this game, which has {boards}.",
                boards=boards,
            )
        )
    return tuple(grids)


def _across(block: list[list[Colours]]) -> list[Grid]:
    """Below its win, a board is left blank or is filled in with grey."""
    grids: list[list[Colours]] = [[] for _ in block[0]]
    if len(grids) == 1:
        return [tuple(row for line in block for row in line)]
    for line in block:
        unsolved = [grid for grid in grids if not (grid and is_win(grid[-1]))]
        if len(line) not in (len(grids), len(unsolved)):
            raise MalformedError(tr("It isn't clear which board each pasted row belongs to."))
        for grid, row in zip(grids if len(line) == len(grids) else unsolved, line, strict=True):
            if not (grid and is_win(grid[-1])):
                grid.append(row)
    return [*map(tuple, grids)]


def share_text(game: Game, *, limited: bool = True, high_contrast: bool = False) -> str:
    squares = "⬛🟦🟧❔" if high_contrast else "⬛🟨🟩❔"
    table = str.maketrans(GREY + ORANGE + GREEN + HIDDEN, squares)
    result = (
        f"{'X' if game.lost else len(game.rows)}/{game.limit}" if limited else f"{len(game.rows)}/∞"
    )
    star = "" if game.mode is Mode.NORMAL else "*"
    grids = ("\n".join(turn.colours for turn in board.turns) for board in game.all_boards)
    return f"Guess Again {result}{star}\n\n" + "\n\n".join(grids).translate(table)
