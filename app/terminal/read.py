"""`guessagain read`: the rows in a screenshot. Other commands get their `--picture` here."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options, options_from
from guessagain.app.sources.reading import Doubt, PictureError, PictureReading
from guessagain.app.terminal.output import emit, open_words, say, warn
from guessagain.solver import Lexicon, MalformedError
from guessagain.solver.rules.letters import capitals

_NO_ROWS = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("picture", type=Path, metavar="PICTURE", help="a screenshot of the game")


def add_picture_option(parser: ArgumentParser) -> None:
    parser.add_argument("--picture", type=Path, metavar="FILE", help="take the rows from a picture")


def run(args: Namespace) -> int:
    reading, options, _ = _read(args, with_words=bool(args.words or args.answers))
    if args.json:
        emit(
            {
                "boards": [
                    [f"{options.spell(word)}:{colours}" for word, colours in board]
                    for board in reading.boards
                ],
                "doubts": [
                    {"board": b + 1, "row": row + 1, "column": None if c is None else c + 1}
                    for b, row, c in reading.doubts
                ],
            }
        )
    elif reading.boards:
        for row in _rows(reading, options):
            say(row)
        _warn_of_doubts(reading)
    else:
        warn(_why_no_rows(args.picture, reading))
    return 0 if reading.boards else _NO_ROWS


def words_and_rows(args: Namespace, *, report: bool = False) -> tuple[GameSetup, Sequence[str]]:
    """The word list and the ROWs for a command that takes `rows` and `--picture`.

    A picture's rows come before any that were typed, and its doubts go to standard error. It
    sets the length and the number of boards, unless they were given. Raises `PictureError` if
    it shows no board.
    """
    if args.picture is None:
        return open_words(options_from(args), report=report), args.rows
    reading, options, setup = _read(args, with_words=True, report=report)
    if not (setup and reading.area):
        raise PictureError(_why_no_rows(args.picture, reading))
    _warn_of_doubts(reading)
    return setup, [*_rows(reading, options), *args.rows]


def _read(
    args: Namespace, *, with_words: bool, report: bool = False
) -> tuple[PictureReading, Options, GameSetup | None]:
    """The reading, the options that follow from it and, if asked for, their word list."""
    # Qt is slow to import, and `suggest` seldom needs it.
    from guessagain.app.sources.pictures import load_picture, read_picture

    image = load_picture(args.picture)
    reading = read_picture(image)
    options = _following(reading, args)
    if not with_words:
        return reading, options, None
    # The list can't be opened until the picture has told us the length. Its alphabet may then
    # show what the first reading missed.
    setup = open_words(options, report=report)
    if not _is_settled(reading, setup.lexicon):
        reading = read_picture(image, setup.lexicon)
        if (options := _following(reading, args)) != setup.options:
            setup = open_words(options)
    return reading, options, setup


def _is_settled(reading: PictureReading, lexicon: Lexicon) -> bool:
    listed = all(row.word in lexicon for row in reading.rows())
    return bool(reading.area) and listed and not reading.doubts


def _following(reading: PictureReading, args: Namespace) -> Options:
    shown = {"length": reading.length, "boards": len(reading.boards)}
    for name, number in shown.items():
        if number and (given := getattr(args, name)) not in (None, number):
            raise MalformedError(f"--{name} is {given}, but in {args.picture} it is {number}.")
    return options_from(Namespace(**vars(args) | {name: n for name, n in shown.items() if n}))


def _rows(reading: PictureReading, options: Options) -> list[str]:
    return [str(row._replace(word=options.spell(row.word))) for row in reading.rows()]


def _why_no_rows(path: Path, reading: PictureReading) -> str:
    if reading.empty:
        return f"The board in {path} has no submitted row."
    return f"No Wordle board was found in {path}."


def _warn_of_doubts(reading: PictureReading) -> None:
    for doubt in reading.doubts:
        warn(f"Check {_place(doubt, reading)}: the picture is unclear there.")


def _place(doubt: Doubt, reading: PictureReading) -> str:
    tile = "" if doubt.column is None else f"tile {doubt.column + 1} of "
    board = f" on board {doubt.board + 1}" if len(reading.boards) > 1 else ""
    return f"{tile}row {doubt.row + 1} ({capitals(reading.rows()[doubt.row].word)}){board}"
