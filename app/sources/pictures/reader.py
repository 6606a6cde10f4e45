"""From a picture to its rows, with whatever the player should check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtGui import QImage

from guessagain.app.options import Options
from guessagain.app.sources.pictures import choosing, palette, spelling
from guessagain.app.sources.pictures.finder import find_boards
from guessagain.app.sources.pictures.loading import check_size, opaque
from guessagain.app.sources.pictures.submitted import SubmittedTiles, runs_on, submitted_tiles
from guessagain.app.sources.pictures.tile_grids import TileGrid
from guessagain.app.sources.reading import Area, Doubt, PictureReading
from guessagain.solver import Lexicon, english
from guessagain.solver.rules.colours import GREY, ORANGE, Turn, is_win

# Evidence for a spelling, in natural logarithms.
_LISTED, _COMMON, _FITS_COLOURS = 4, 1.5, 4


def read_picture(
    image: QImage, lexicon: Lexicon | None = None, options: Options | None = None
) -> PictureReading:
    """The submitted rows of the board or boards in a picture.

    `lexicon` gives the alphabet and settles close calls between letters. Words that it lacks,
    and other lengths, are read all the same. `options` give the letter rules, and say whether
    later boards hide their colours. Raises `PictureError` past the limit on pixels.
    """
    check_size(image.width(), image.height())
    if image.isNull():
        return PictureReading()
    image, options = opaque(image), options or Options()
    grids = find_boards(image)
    examples = choosing.examples(image, grids)
    nothing = PictureReading(has_examples=bool(examples))
    chosen = choosing.choose_boards([grid for grid in grids if grid not in examples])
    if not chosen:
        return nothing
    boards, scrolled = chosen.boards, chosen.scrolled
    reading = _read_boards(boards, lexicon, options)
    if reading is None:
        return nothing
    reading = replace(reading, has_empty_neighbour=chosen.has_empty_neighbour)
    if scrolled:
        reading = replace(reading, scrolled=_read_boards(scrolled, lexicon, options))
    # With few rows in sight, the played ones may be hidden.
    elif not reading.boards and reading.height < choosing.fewest_rows(boards[0], boards):
        return nothing
    gaps = set(_rows_out_of_sight(image, boards, reading.boards))
    # Games have 1, 2, 4, 8, 16 or 32 boards. Any other number means that some are out of sight.
    if reading.boards and (chosen.has_rival or scrolled or len(boards).bit_count() > 1):
        gaps.add(Doubt(0, 0, None))
    return replace(reading, area=_area(boards + scrolled, image), gaps=tuple(sorted(gaps)))


def _read_boards(
    boards: list[TileGrid], lexicon: Lexicon | None, options: Options
) -> PictureReading | None:
    """The reading of boards that begin with the same row, or None if they hold no letters."""
    reading = PictureReading(
        length=(length := boards[0].lattice.columns),
        across=max(map(len, choosing.lines(boards))),
        heights=tuple(board.lattice.rows for board in boards),
    )
    shown = _showing_colours(boards, lexicon, options) if options.sequence else boards
    tiles = submitted_tiles(shown)
    if not tiles.cells:
        return reading
    rows = spelling.spell_rows(tiles.cells, lexicon.alphabet if lexicon else "", options.spell)
    if not boards[0].blanks and 2 * sum(len(row.poor) for row in rows) > length * len(rows):
        return None
    turns, doubts, maybe_typed = _read_tiles(tiles, rows, lexicon)
    if spelling.is_right_to_left(turns[0][0].word):
        turns = [[Turn(word[::-1], colours[::-1]) for word, colours in board] for board in turns]
        doubts = {Doubt(b, r, c if c is None else length - 1 - c) for b, r, c in doubts}
    read = (*map(tuple, turns), *[()] * (len(boards) - len(shown)))
    return replace(reading, boards=read, unclear=_tidied(doubts, length), maybe_typed=maybe_typed)


def _showing_colours(
    boards: list[TileGrid], lexicon: Lexicon | None, options: Options
) -> list[TileGrid]:
    """In Sequence mode, the boards up to the first unsolved one. The others only look grey."""
    for count, board in enumerate(boards, 1):
        alone = _read_boards([board], lexicon, replace(options, sequence=False))
        if not (alone and any(is_win(row.colours[0]) for row in alone.rows())):
            return boards[:count]
    return boards


def _read_tiles(
    tiles: SubmittedTiles, rows: list[spelling.RowSpellings], lexicon: Lexicon | None
) -> tuple[list[list[Turn]], set[Doubt], bool]:
    """The turns of each board, the doubts, and whether the last row may be only typed."""
    words, last = [row.spellings[0].word for row in rows], len(rows) - 1
    doubts = set(tiles.unclear())
    unclear_rows = {doubt[:2] for doubt in doubts}
    colours, unsure = palette.interpret(tiles.colours, words, unclear_rows)
    at_odds = partial(palette.rows_at_odds, colours=colours, unclear_rows=unclear_rows)
    grey = all(set(row) == {GREY} for board in colours for row in board[last:])
    if tiles.maybe_typed and grey and any(row == last for _, row in at_odds(words)):
        # No answer gives these colours, so they are not the game's verdict.
        return _read_tiles(tiles.without_last_row(), rows[:-1], lexicon)
    doubts |= {Doubt(*place) for place in unsure}
    # A row all of one colour, and not a win, is more often a highlight than an anagram.
    doubts |= {
        Doubt(n, last, None)
        for n, board in enumerate(colours)
        if len(board) > last and (tiles.maybe_typed or set(board[last]) == {ORANGE})
    }

    @cache
    def known() -> Lexicon:
        length = len(words[0])
        return lexicon if lexicon and lexicon.length == length else english(length)

    def support(row: int, word: str) -> float:
        spelt = word[::-1] if spelling.is_right_to_left(word) else word
        odd = at_odds([*words[:row], word, *words[row + 1 :]])
        listed = _LISTED * (spelt in known()) + _COMMON * min(known().weight(spelt), 1)
        return listed + _FITS_COLOURS * all(other != row for _, other in odd)

    for row, spellings in enumerate(rows):
        words[row], columns = spellings.settle(partial(support, row))
        first = next(n for n, board in enumerate(colours) if row < len(board))
        doubts |= {Doubt(first, row, column) for column in columns}
    doubts |= {Doubt(board, row, None) for board, row in at_odds(words)}
    return [list(map(Turn, words, board)) for board in colours], doubts, tiles.maybe_typed and grey


def _rows_out_of_sight(
    image: QImage, boards: list[TileGrid], turns: Sequence[Sequence[Turn]]
) -> Iterator[Doubt]:
    """Doubts where a board seems to have rows that the picture doesn't show."""
    most = max(map(len, turns), default=0)
    for n, (board, rows) in enumerate(zip(boards, turns, strict=False)):
        if rows and runs_on(image, board, -1):
            yield Doubt(n, 0, None)
        if rows and not is_win(rows[-1].colours):
            yield from (Doubt(n, row, None) for row in range(len(rows), most))
            if len(rows) == most and runs_on(image, board, 1):
                yield Doubt(n, most - 1, None)


def _tidied(doubts: set[Doubt], length: int) -> tuple[Doubt, ...]:
    """In order, with one doubt for a row in place of doubts on most of its tiles."""
    tidy = []
    for board, row in sorted({doubt[:2] for doubt in doubts}):
        tiles = [Doubt(board, row, column) for column in range(length)]
        tiles = [tile for tile in tiles if tile in doubts]
        whole = Doubt(board, row, None)
        tidy += [whole] if whole in doubts or 2 * len(tiles) > length else tiles
    return tuple(tidy)


def _area(boards: Sequence[TileGrid], image: QImage) -> Area:
    lefts, tops, rights, bottoms = zip(*(board.lattice.bounds for board in boards), strict=True)
    x, y = max(0, round(min(lefts))), max(0, round(min(tops)))
    right, bottom = min(image.width(), round(max(rights))), min(image.height(), round(max(bottoms)))
    return Area(x, y, right - x, bottom - y)
