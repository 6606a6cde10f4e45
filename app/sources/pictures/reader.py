"""From a picture to its rows, with whatever the player should check."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from PySide6.QtGui import QImage

from guessagain.app.sources.pictures import palette, spelling, submitted
from guessagain.app.sources.pictures.finder import find_boards
from guessagain.app.sources.pictures.loading import check_size, opaque
from guessagain.app.sources.pictures.submitted import SubmittedTiles
from guessagain.app.sources.pictures.tile_grids import USUAL_ROWS, TileGrid
from guessagain.app.sources.reading import Area, Doubt, PictureReading
from guessagain.solver import Lexicon, english
from guessagain.solver.rules.colours import GREY, ORANGE, Colours, Turn, is_win

# Evidence for a spelling, in natural logarithms.
_LISTED, _COMMON, _FITS_COLOURS = 4, 1.5, 4


def read_picture(image: QImage, lexicon: Lexicon | None = None) -> PictureReading:
    """The submitted rows of the board or boards in a picture.

    `lexicon` gives the alphabet and settles close calls between letters. Words that it lacks,
    and other lengths, are read all the same. Raises `PictureError` past the limit on pixels.
    """
    check_size(image.width(), image.height())
    if image.isNull():
        return PictureReading()
    image = opaque(image)
    candidates = find_boards(image)
    boards = submitted.choose_game(candidates)
    if not boards:
        return PictureReading()
    length, area = boards[0].lattice.columns, _area(boards, image)
    game = submitted.played(boards)
    if not game.cells:
        # With fewer rows, the played ones may be hidden.
        return (
            PictureReading(length=length, area=area)
            if boards[0].lattice.rows >= USUAL_ROWS
            else PictureReading()
        )
    lines = spelling.spell_rows(game.cells, lexicon.alphabet if lexicon else "")
    if not boards[0].blanks and 2 * sum(len(line.poor) for line in lines) > length * len(lines):
        return PictureReading()
    turns, doubts = _read(game, lines, lexicon)
    doubts |= set(_unseen_rows(image, boards, turns))
    # Games have 1, 2, 4, 8, 16 or 32 boards. Any other number means that some are out of sight.
    if submitted.has_rival(boards, candidates) or len(boards).bit_count() > 1:
        doubts.add(Doubt(0, 0, None))
    if spelling.is_right_to_left(turns[0][0].word):
        turns = [[Turn(word[::-1], colours[::-1]) for word, colours in board] for board in turns]
        doubts = {Doubt(b, r, c if c is None else length - 1 - c) for b, r, c in doubts}
    return PictureReading(tuple(map(tuple, turns)), length, _tidied(doubts, length), area)


def _read(
    game: SubmittedTiles, lines: list[spelling.RowSpellings], lexicon: Lexicon | None
) -> tuple[list[list[Turn]], set[Doubt]]:
    words = [line.spellings[0].word for line in lines]
    colours, unsure = palette.interpret(game.colours, words)
    last = len(lines) - 1
    grey = all(set(row) == {GREY} for board in colours for row in board[last:])
    if (
        game.unsettled
        and grey
        and last
        and any(row == last for _, row, _ in _odd_rows(words, colours))
    ):
        # No answer gives these colours, so they are not the game's verdict.
        return _read(game.without_last_row(), lines[:-1], lexicon)
    doubts = {*submitted.unclear_tiles(game), *(Doubt(*place) for place in unsure)}
    # A row all of one colour, and not a win, is more often a highlight than an anagram.
    doubts |= {
        Doubt(n, last, None)
        for n, board in enumerate(colours)
        if len(board) > last and (game.unsettled or set(board[last]) == {ORANGE})
    }

    @cache
    def known() -> Lexicon:
        length = len(words[0])
        return lexicon if lexicon and lexicon.length == length else english(length)

    def support(row: int, word: str) -> float:
        spelt = word[::-1] if spelling.is_right_to_left(word) else word
        odd = _odd_rows([*words[:row], word, *words[row + 1 :]], colours)
        listed = _LISTED * (spelt in known()) + _COMMON * min(known().weight(spelt), 1)
        return listed + _FITS_COLOURS * all(doubt.row != row for doubt in odd)

    for row, line in enumerate(lines):
        words[row], columns = line.settle(partial(support, row))
        first = next(n for n, board in enumerate(colours) if row < len(board))
        doubts |= {Doubt(first, row, column) for column in columns}
    doubts |= set(_odd_rows(words, colours))
    return [list(map(Turn, words, board)) for board in colours], doubts


def _unseen_rows(image: QImage, boards: list[TileGrid], turns: list[list[Turn]]) -> Iterator[Doubt]:
    """Doubts where a board seems to have rows that the picture doesn't show."""
    for n, (board, rows) in enumerate(zip(boards, turns, strict=True)):
        if submitted.runs_on(image, board, -1):
            yield Doubt(n, 0, None)
        if not is_win(rows[-1].colours):
            yield from (Doubt(n, row, None) for row in range(len(rows), max(map(len, turns))))
            if submitted.runs_on(image, board, 1):
                yield Doubt(n, len(rows) - 1, None)


def _odd_rows(words: list[str], colours: list[list[Colours]]) -> Iterator[Doubt]:
    for n, board in enumerate(colours):
        for row in palette.at_odds(list(map(Turn, words, board))):
            yield Doubt(n, row, None)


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
