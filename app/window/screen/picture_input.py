"""Takes the game from a picture that was pasted, dropped, opened or named on the command line."""

from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from guessagain.app.model.following.entering import take_rows
from guessagain.app.model.following.from_picture import offer_to_switch, whole_rows, why_no_rows
from guessagain.app.model.notices import Notice
from guessagain.app.model.phrases import counted
from guessagain.app.model.state import PlayState
from guessagain.app.sources.reading import PictureError, PictureReading
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import choose_file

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
    """The picture, as a PNG file's bytes if possible: those are decoded in the background."""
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
    lexicon, options = controller.session.setup.lexicon, controller.session.options
    name = source.name if isinstance(source, Path) else "the picture"

    def read() -> PictureReading:
        from guessagain.app.sources.pictures import load_picture, read_picture

        image = source if isinstance(source, QImage) else load_picture(source)
        reading = read_picture(image, lexicon, options)
        if not reading.boards:
            raise PictureError(why_no_rows(reading, name))
        return reading

    def enter(reading: PictureReading) -> None:
        session, (rows, doubts, warnings) = controller.session, whole_rows(reading)
        kind = reading.length, reading.count
        if kind != (session.options.length, session.options.boards):
            state = PlayState(rows=rows, doubts=doubts)
            offer = offer_to_switch(
                "The picture", *kind, state, session.options, controller.choices
            )
            controller.tell(offer)
        elif rows:
            controller.receive(take_rows(session.state, rows, doubts))
            controller.tell(Notice(f"Read {counted(len(rows), 'row')} from {name}."))
        for warning in warnings:
            controller.warn(warning)

    controller.file_queue.run(read, enter)
