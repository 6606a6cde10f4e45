"""`guessagain read`: the rows in a screenshot. Other commands get their `--picture` here."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from guessagain.app.arguments import JSON, RULES, WORDS, add_options
from guessagain.app.flags import flags_from, options_from
from guessagain.app.model.following.from_picture import whole_rows, why_no_rows
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.sources.reading import Doubt, PictureError, PictureReading
from guessagain.app.terminal.output import emit, open_words, say, warn
from guessagain.solver import Lexicon, MalformedError
from guessagain.solver.rules.letters import capitals

_NO_ROWS = 1
_READING_FLAGS = "game", "language", "fold_accents", "keep_letters", "sequence"
"""The options that bear on how a picture is read. The others must wait for its length."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("picture", type=Path, metavar="PICTURE", help="a screenshot of the game")
    add_options(parser, WORDS, RULES.only("--boards", "--sequence"), JSON)


def add_picture_option(parser: ArgumentParser) -> None:
    parser.add_argument("--picture", type=Path, metavar="FILE", help="take the rows from a picture")


def run(args: Namespace) -> int:
    reading, _ = _read(
        args, with_words=bool(args.words or args.answers or args.language or args.game)
    )
    if args.json:
        emit(
            {
                "boards": [[":".join(turn) for turn in board] for board in reading.boards],
                "doubts": [
                    {"board": b + 1, "row": row + 1, "column": None if c is None else c + 1}
                    for b, row, c in reading.doubts
                ],
                "first_letter": reading.first_letter or None,
            }
        )
        return 0 if reading.boards else _NO_ROWS
    if not reading.boards:
        warn(f"{args.picture}: {why_no_rows(reading)}")
    rows = _rows_after_warnings(reading)
    for row in rows:
        say(row)
    return 0 if rows else _NO_ROWS


def words_and_rows(args: Namespace, *, report: bool = False) -> tuple[GameSetup, Sequence[str]]:
    """The word list and the ROWs for a command that takes `rows` and `--picture`.

    A picture's rows come before any that were typed, and its doubts go to standard error. It
    sets the length and the number of boards, unless they were given, and puts a first letter that
    the board gives into `args`. Raises `PictureError` if it shows no board.
    """
    if args.picture is None:
        return open_words(options_from(args), report=report), args.rows
    reading, setup = _read(args, with_words=True, report=report)
    if not (setup and reading.area):
        raise PictureError(f"{args.picture}: {why_no_rows(reading)}")
    args.first_letter = getattr(args, "first_letter", "") or reading.first_letter
    return setup, [*_rows_after_warnings(reading), *args.rows]


def _read(
    args: Namespace, *, with_words: bool, report: bool = False
) -> tuple[PictureReading, GameSetup | None]:
    """The reading and, if asked for, the word list for the game that it shows."""
    # Qt is slow to import, and `suggest` seldom needs it.
    from guessagain.app.sources.pictures import load_picture, read_picture

    image = load_picture(args.picture)
    rules = {name: flag for name, flag in flags_from(args).items() if name in _READING_FLAGS}
    if rules.get("sequence"):
        rules["boards"] = 2  # it needs several
    reading = read_picture(image, None, Options().changed(**rules))
    options = _options_for(reading, args)
    if not with_words:
        return reading, None
    # The list can't be opened until the picture has told us the length. Its alphabet may then
    # show what the first reading missed.
    setup = open_words(options, report=report)
    if not _is_settled(reading, setup.lexicon):
        reading = read_picture(image, setup.lexicon, setup.options)
        if (options := _options_for(reading, args)) != setup.options:
            setup = open_words(options)
    return reading, setup


def _is_settled(reading: PictureReading, lexicon: Lexicon) -> bool:
    listed = all(row.word in lexicon for row in reading.rows())
    return bool(reading.area) and listed and not reading.doubts


def _options_for(reading: PictureReading, args: Namespace) -> Options:
    shown = {"length": reading.length, "boards": len(reading.boards)}
    for name, number in shown.items():
        if number and (given := getattr(args, name)) not in (None, number):
            raise MalformedError(f"--{name} is {given}, but in {args.picture} it is {number}.")
    flags: dict[str, object] = {name: number for name, number in shown.items() if number}
    # A game that gives its first letter can't be played by the default words and rules.
    if reading.game and reading.first_letter and not (args.game or args.words or args.language):
        flags["game"] = reading.game.name
    return options_from(Namespace(**vars(args) | flags))


def _rows_after_warnings(reading: PictureReading) -> list[str]:
    """The ROWs whose colours all show. What is left out or unclear goes to standard error."""
    whole = whole_rows(reading)
    for warning in whole.warnings:
        warn(warning)
    for doubt in reading.doubts:
        if doubt.row < len(rows := reading.rows()) and rows[doubt.row] in whole.rows:
            warn(f"Check {_place(doubt, reading)}: the picture is unclear there.")
    return list(map(str, whole.rows))


def _place(doubt: Doubt, reading: PictureReading) -> str:
    tile = "" if doubt.column is None else f"tile {doubt.column + 1} of "
    board = f" on board {doubt.board + 1}" if len(reading.boards) > 1 else ""
    return f"{tile}row {doubt.row + 1} ({capitals(reading.rows()[doubt.row].word)}){board}"
