"""Takes the game from a picture that was pasted, dropped, opened or named on the command line."""

from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from guessagain.app.model.following.from_picture import move_and_notices
from guessagain.app.sources.reading import PictureReading
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import choose_file
from guessagain.resources.translation import tr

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
    choose_file(window, tr("Open a screenshot"), partial(_take_afresh, controller))


def _take_afresh(controller: Controller, source: Source) -> None:
    with controller.acting():
        take_picture(controller, source)


def take_picture(controller: Controller, source: Source) -> None:
    """Read the picture in the background, and enter its rows as one move.

    If it has no rows, or is of another shape, the player is told and the game stays.
    """
    lexicon, options = controller.session.setup.lexicon, controller.session.options

    def read() -> PictureReading:
        from guessagain.app.sources.pictures import load_picture, read_picture

        image = source if isinstance(source, QImage) else load_picture(source)
        return read_picture(image, lexicon, options)

    def enter(reading: PictureReading) -> None:
        move, notices = move_and_notices(reading, controller.session, controller.store)
        if move:
            controller.play_from_picture(move)
        for notice in notices:
            controller.tell(notice)

    controller.file_queue.run(read, enter)
