"""From a picture to its rows, with whatever the player should check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtGui import QImage

from guessagain.app.options import Options
from guessagain.app.sources.pictures import choosing, palette, spelling
from guessagain.app.sources.pictures.finder import find_boards
from guessagain.app.sources.pictures.known_games import legend_of, recognised
from guessagain.app.sources.pictures.loading import check_size, opaque
from guessagain.app.sources.pictures.submitted import (
    SubmittedTiles,
    has_cut_row,
    is_covered_below,
    is_covered_within,
    submitted_tiles,
)
from guessagain.app.sources.pictures.tile_grids import USUAL_ROWS, TileGrid
from guessagain.app.sources.reading import Area, Doubt, Legend, PictureReading
from guessagain.solver import Lexicon, english
from guessagain.solver.rules.colours import GREY, ORANGE, Turn, is_win

# Evidence for a spelling, in natural logarithms.
_LISTED, _COMMON, _FITS_COLOURS = 4, 1.5, 4
_ROOM_FOR_A_COLUMN = 0.95
"""In cells. A tile that lacks only its outer gap is still found."""


def read_picture(
    image: QImage,
    lexicon: Lexicon | None = None,
    options: Options | None = None,
    legend: Legend = frozenset(),
) -> PictureReading:
    """The submitted rows of the board or boards in a picture.

    `lexicon` gives the alphabet and settles close calls between letters. Words that it lacks,
    and other lengths, are read all the same. `options` give the letter rules and the named
    game, and say whether later boards hide their colours. `legend` is what earlier pictures of
    the game have shown. Raises `PictureError` past the limit on pixels.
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
    read = partial(_read_boards, lexicon=lexicon, options=options, legend=legend)
    reading = read(boards)
    if reading is None:
        return nothing
    reading = replace(reading, has_empty_neighbour=chosen.has_empty_neighbour)
    if scrolled:
        reading = replace(reading, scrolled=read(scrolled))
    # With few rows in sight, the played ones may be hidden.
    elif not reading.boards and reading.height < choosing.fewest_rows(boards[0], boards):
        return nothing
    gaps = set(_rows_out_of_sight(image, boards, reading.boards))
    played, is_open = len(reading.rows()), len(boards + scrolled) == 1 and not reading.is_finished
    if is_open and _is_next_row_covered(image, chosen, played):
        gaps.add(Doubt(0, played, None))
    # Games have 1, 2, 4, 8, 16 or 32 boards. Any other number means that some are out of sight.
    if reading.boards and (chosen.has_rival or scrolled or len(boards).bit_count() > 1):
        gaps.add(Doubt(0, 0, None))
    area = _area(boards + scrolled, image)
    room = min(area.x, image.width() - area.x - area.width) / boards[0].lattice.across
    may_be_wider = reading.across == 1 and room < _ROOM_FOR_A_COLUMN
    return replace(reading, area=area, gaps=tuple(sorted(gaps)), may_be_wider=may_be_wider)


def _read_boards(
    boards: list[TileGrid], lexicon: Lexicon | None, options: Options, legend: Legend = frozenset()
) -> PictureReading | None:
    """The reading of boards that begin with the same row, or None if they hold no letters."""
    reading = PictureReading(
        length=(length := boards[0].lattice.columns),
        across=max(map(len, choosing.lines(boards))),
        heights=tuple(board.lattice.rows for board in boards),
        game=recognised(boards),
    )
    game = reading.game or options.rules
    known = legend | legend_of(game)
    alphabet = lexicon.alphabet if lexicon else ""
    if gives_letter := game.first_letter and len(boards) == 1 and length in game.lengths:
        reading = replace(reading, first_letter=_first_letter(boards[0], alphabet, options))
    shown = _showing_colours(boards, lexicon, options) if options.sequence else boards
    # Where every submitted row begins green, one that begins grey shows how an empty tile looks.
    greys = (fill for fill, meaning in legend_of(game) if meaning == GREY)
    tiles = submitted_tiles(shown, next(greys, None) if gives_letter else None)
    if not tiles.cells:
        return reading
    rows = spelling.spell_rows(tiles.cells, alphabet, options.spell)
    if not _are_words(tiles, rows, boards[0]):
        return None
    if tiles.unplayed and not palette.is_neutral(tiles.unplayed):
        known |= {(tiles.unplayed, GREY)}
    # A game that gives the first letter writes it in the next row as soon as this one is done.
    if gives_letter and 0 < tiles.unturned < length and len(rows) < reading.height:
        tiles = tiles._replace(is_turning=True)
    tiles, turns, doubts, sure = _read_tiles(tiles, rows, lexicon, known)
    last = max(map(len, turns)) - 1
    fills = tuple(fill for board in tiles.colours for row in board[last:] for fill in row if fill)
    if spelling.is_right_to_left(turns[0][0].word):
        turns = [[Turn(word[::-1], colours[::-1]) for word, colours in board] for board in turns]
        doubts = {Doubt(b, r, c if c is None else length - 1 - c) for b, r, c in doubts}
    read = (*map(tuple, turns), *[()] * (len(boards) - len(shown)))
    return replace(
        reading,
        boards=read,
        unclear=_tidied(doubts, length),
        maybe_typed=tiles.maybe_typed,
        unturned=tiles.unturned,
        last_fills=fills,
        has_new_fills=not all(palette.meanings_in(known, fill) for fill in fills),
        legend=sure | {each for each in legend if not palette.meanings_in(sure, each[0])},
    )


def _are_words(tiles: SubmittedTiles, rows: list[spelling.RowSpellings], board: TileGrid) -> bool:
    """Whether these are a game's rows, and not a share grid or what shows of a keyboard."""
    if all(row.is_pattern for row in rows):
        return False
    is_legible = 2 * sum(len(row.poor) for row in rows) <= board.lattice.columns * len(rows)
    has_whole_row = any(all(row) for colours in tiles.colours for row in colours)
    is_board = bool(board.blanks) and board.lattice.rows >= USUAL_ROWS - 2
    return is_board or (is_legible and has_whole_row)


def _first_letter(board: TileGrid, alphabet: str, options: Options) -> str:
    """The letter in the board's first tile, if it is clear."""
    cell = board.cells[0][0]
    if not cell.glyph or cell.stained_beside:
        return ""
    [row] = spelling.spell_rows([[[cell]]], alphabet, options.spell)
    return "" if row.poor else row.spellings[0].word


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
    tiles: SubmittedTiles,
    rows: list[spelling.RowSpellings],
    lexicon: Lexicon | None,
    legend: Legend,
) -> tuple[SubmittedTiles, list[list[Turn]], set[Doubt], Legend]:
    """The tiles that the colours bear out, each board's turns, the doubts, and what is sure."""
    words, last = [row.spellings[0].word for row in rows], len(rows) - 1
    doubts = set(tiles.unclear())
    unclear_rows = {doubt[:2] for doubt in doubts}
    colours, unsure, sure = palette.interpret(tiles.colours, words, unclear_rows, legend)
    at_odds = partial(palette.rows_at_odds, colours=colours, unclear_rows=unclear_rows)
    grey = all(set(row) == {GREY} for board in colours for row in board[last:])
    if tiles.maybe_typed and grey and any(row == last for _, row in at_odds(words)):
        # No answer gives these colours, so they are not the game's verdict.
        return _read_tiles(tiles.without_last_row(), rows[:-1], lexicon, legend)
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
    turns = [list(map(Turn, words, board)) for board in colours]
    return tiles._replace(maybe_typed=tiles.maybe_typed and grey), turns, doubts, sure


def _is_next_row_covered(image: QImage, chosen: choosing.ChosenBoards, played: int) -> bool:
    [board] = chosen.boards
    if played < board.lattice.rows:
        return is_covered_within(board, played)
    is_cut = chosen.has_played_piece_below or has_cut_row(image, board, 1)
    return is_cut or is_covered_below(image, board)


def _rows_out_of_sight(
    image: QImage, boards: list[TileGrid], turns: Sequence[Sequence[Turn]]
) -> Iterator[Doubt]:
    """Doubts where a board seems to have rows that the picture doesn't show."""
    most = max(map(len, turns), default=0)
    for n, (board, rows) in enumerate(zip(boards, turns, strict=False)):
        if rows and has_cut_row(image, board, -1):
            yield Doubt(n, 0, None)
        if rows and not is_win(rows[-1].colours):
            yield from (Doubt(n, row, None) for row in range(len(rows), most))
            if len(boards) > 1 and len(rows) == most and has_cut_row(image, board, 1):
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
