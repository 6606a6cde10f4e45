"""Which named game a board belongs to, by the colours and the shape that its record gives."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from guessagain.app.sources.pictures.palette import meanings_in
from guessagain.app.sources.pictures.tile_grids import TileGrid, is_lit
from guessagain.app.sources.reading import Legend
from guessagain.solver.rules.named_games import NamedGame, named_games

_MOST_TILES = 0.6
"""The share of the tinted tiles that must match. A theme may change a colour or two."""


def recognised(boards: Sequence[TileGrid]) -> NamedGame | None:
    """The game that these boards look like. Greys tell nothing, as every game has them."""
    fills = Counter(c.fill for board in boards for row in board.cells for c in row if is_lit(c))
    for game in named_games():
        if game.tiles and game.boards == len(boards) and boards[0].lattice.columns in game.lengths:
            known = sum(n for fill, n in fills.items() if meanings_in(legend_of(game), fill))
            if known > _MOST_TILES * fills.total():
                return game
    return None


@cache
def legend_of(game: NamedGame) -> Legend:
    """The colours of all its themes."""
    tiles = (tile for theme in game.tiles for tile in theme.items())
    return frozenset((tuple(bytes.fromhex(code[1:])), meaning) for meaning, code in tiles)
