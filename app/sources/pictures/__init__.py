"""Reading a board from a picture. It needs no display, and may run on any thread.

The steps, a module each:

    loading     bytes to pixels, within limits; `containers` checks what Qt doesn't
    regions     boxes round whatever might be a tile or a letter
    lattices    evenly spaced rows and columns through those boxes
    cells       the colour and the glyph at each place of a lattice
    tile_grids  a lattice with its cells, and how to part it into boards
    finder      the search: try each lattice, and grow it to its full size
    choosing    which of the grids found are the game's boards
    submitted   which rows are submitted, and which tiles are covered
    known_games which named game has these colours
    palette     what each colour means
    spelling    letters, from `glyphs` and `templates`, settled by the words and the colours
    reader      the steps in order, and the doubts
"""

from guessagain.app.sources.pictures.loading import load_picture, looks_like_picture
from guessagain.app.sources.pictures.reader import read_picture
from guessagain.app.sources.reading import Area, Doubt, PictureError, PictureReading

__all__ = [
    "Area",
    "Doubt",
    "PictureError",
    "PictureReading",
    "load_picture",
    "looks_like_picture",
    "read_picture",
]
