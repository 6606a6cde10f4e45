"""Takes the game from a picture that was pasted, dropped, opened or named on the command line."""

from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from guessagain.app.model.following import take_rows
from guessagain.app.model.moves import Move, NewGame
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.phrases import counted
from guessagain.app.model.state import PlayState
from guessagain.app.options import Options
from guessagain.app.sources.reading import PictureError, PictureReading
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import choose_file
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.game import Row

Source: TypeAlias = Path | bytes | QImage

_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif")
"""A file so named is never taken for a word list, even if it can't be read as a picture."""


def paste(_: QWidget, controller: Controller) -> None:
    """Take the clipboard: a picture, a copied picture file, words or share text."""
    copied = QApplication.clipboard().mimeData() or QMimeData()
    # A spreadsheet copies its cells both as text and as a picture.
    is_words = "".join(copied.text().split()).isalpha()
    if picture := _file_in(copied) or (None if is_words else _image_in(copied)):
        _take_afresh(controller, picture)
    else:
        controller.paste(copied.text())


def drop(controller: Controller, dropped: QMimeData) -> None:
    """Take a picture. Any other file is opened as the word list."""

    def is_picture(path: Path) -> bool:
        from guessagain.app.sources.pictures import looks_like_picture

        return path.suffix.lower() in _ENDINGS or looks_like_picture(path)

    def take(path: Path, picture: bool) -> None:
        with controller.acting():
            if picture:
                take_picture(controller, path)
            else:
                controller.lists.open(str(path))

    if path := _file_in(dropped):
        controller.file_queue.run(partial(is_picture, path), partial(take, path))
    elif image := _image_in(dropped):
        _take_afresh(controller, image)


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def _image_in(data: QMimeData) -> bytes | QImage | None:
    """Still encoded if it can be had so, to be decoded in the background and within limits."""
    if encoded := bytes(data.data("image/png").data()):
        return encoded
    return QImage(data.imageData()) if data.hasImage() else None


def choose_picture(window: QWidget, controller: Controller) -> None:
    """Ask for a file, and take it."""
    choose_file(window, "Open a screenshot", partial(_take_afresh, controller))


def _take_afresh(controller: Controller, source: Source) -> None:
    with controller.acting():
        take_picture(controller, source)


def take_picture(controller: Controller, source: Source) -> None:
    """Read the picture in the background, and enter its rows as one move.

    If it has no rows, or is of another kind of game, the player is told and the game stays.
    """
    lexicon = controller.session.setup.lexicon
    name = source.name if isinstance(source, Path) else "the picture"

    def read() -> PictureReading:
        from guessagain.app.sources.pictures import load_picture, read_picture

        image = source if isinstance(source, QImage) else load_picture(source)
        reading = read_picture(image, lexicon)
        if reading.empty:
            raise PictureError(f"The board in {name} has no submitted row.")
        if not reading.boards:
            raise PictureError(f"No Wordle board was found in {name}.")
        return reading

    def enter(reading: PictureReading) -> None:
        session = controller.session
        if not fits(reading, session.options):
            controller.tell(offer_to_switch(reading, controller, "The picture"))
            return
        rows = rows_of(reading, session.options)
        play_keeping_warnings(controller, take_rows(session.state, rows, frozenset(reading.doubts)))
        controller.tell(Notice(f"Read {counted(len(rows), 'row')} from {name}."))

    controller.file_queue.run(read, enter)


def play_keeping_warnings(controller: Controller, move: Move) -> None:
    """For a move that comes by itself just after the start, before they can have been read."""
    warnings = [notice for notice in controller.notices if notice.warning]
    controller.play(move)
    for notice in warnings:
        controller.tell(notice)


def fits(reading: PictureReading, options: Options) -> bool:
    """Whether the words are as long as the game's, on as many boards."""
    return reading.length == options.length and len(reading.boards) in (0, options.boards)


def rows_of(reading: PictureReading, options: Options) -> tuple[Row, ...]:
    """The rows as the word list spells them."""
    return tuple(row._replace(word=options.spell(row.word)) for row in reading.rows())


def offer_to_switch(reading: PictureReading, controller: Controller, source: str) -> Notice:
    """For a reading that doesn't fit. The switch is for that game alone, and is not saved."""
    now = controller.session.options
    length, boards = reading.length, len(reading.boards) or now.boards
    shown, played = [], []
    if boards != now.boards:
        shown.append(counted(boards, "board"))
        played.append(counted(now.boards, "board"))
    if length != now.length:
        shown.append(counted(length, "letter"))
        played.append(counted(now.length, "letter"))
    theirs, ours = " of ".join(shown), " of ".join(played)
    text = f"{source} shows a game with {theirs}, and this one has {ours}."
    try:
        options = controller.choices.proposal(now, {"length": length, "boards": boards})
    except GuessAgainError as error:
        return Notice(f"{text} {error}", warning=True)
    state = PlayState(rows=rows_of(reading, options), doubts=frozenset(reading.doubts))
    return Notice(text, (Offer(f"Switch to {theirs}", NewGame(state, options)),), warning=True)
