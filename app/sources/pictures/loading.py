"""From a file to pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer, QByteArray, QLoggingCategory, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QPainter, QTransform

from guessagain.app.sources.pictures import containers
from guessagain.app.sources.reading import PictureError
from guessagain.resources.translation import tr

MAX_BYTES = 50_000_000
MAX_PIXELS = 40_000_000
"""An 8K screen has 33 million."""

# Qt would also open SVG and PDF, whose cost has nothing to do with their size.
_FORMATS = (b"png", b"jpeg", b"webp", b"gif", b"bmp", b"tiff")
_HEADER_BYTES = 4096
_MOST_ANIMATED_PIXELS = 1_000_000_000
"""In all the frames together. They take a few seconds to decode."""
_UPRIGHT = {
    1: QTransform(),
    2: QTransform(-1, 0, 0, 1, 0, 0),
    3: QTransform(-1, 0, 0, -1, 0, 0),
    4: QTransform(1, 0, 0, -1, 0, 0),
    5: QTransform(0, 1, 1, 0, 0, 0),
    6: QTransform(0, 1, -1, 0, 0, 0),
    7: QTransform(0, -1, -1, 0, 0, 0),
    8: QTransform(0, -1, 1, 0, 0, 0),
}
"""What sets a picture upright, by its EXIF orientation."""


def load_picture(source: Path | bytes) -> QImage:
    """Decode a picture, whatever its file is named.

    Raises `PictureError` if it is unreadable, damaged, or past `MAX_BYTES` or `MAX_PIXELS`.
    """
    if not isinstance(source, Path):
        return _decoded(source)
    data = _read(source, MAX_BYTES + 1)
    try:
        return _decoded(data)
    except PictureError as error:
        raise PictureError(f"{source}: {error}") from None


def _decoded(data: bytes) -> QImage:
    if len(data) > MAX_BYTES:
        most = MAX_BYTES // 10**6
        raise PictureError(tr("The picture is too large: the limit is {most} MB.", most=most))
    if not _is_picture(data):
        raise PictureError(tr("This is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture."))
    if containers.is_animated_png(data):  # Qt decodes only the first frame
        raise PictureError(tr("This is an animated PNG. Save its last frame as a picture."))
    # The decoders would add their own complaints to our one message.
    QLoggingCategory.setFilterRules("qt.gui.i*=false\nqt.imageformats*=false")
    with _reader(data) as reader:
        check_size(reader.size().width(), reader.size().height())
        image = QImage() if containers.is_cut_short(data) else _last_frame(reader)
        is_turned = reader.transformation() != QImageIOHandler.Transformation.TransformationNone
    if image.isNull():
        raise PictureError(tr("The picture is damaged, and can't be shown."))
    return image if is_turned else image.transformed(_UPRIGHT[containers.orientation(data)])


def looks_like_picture(path: Path) -> bool:
    """Whether the file starts as a picture does. False if it can't be read."""
    try:
        return _is_picture(_read(path, _HEADER_BYTES))
    except PictureError:
        return False


def check_size(width: int, height: int) -> None:
    """Raise `PictureError` past `MAX_PIXELS`."""
    if width * height > MAX_PIXELS:
        raise PictureError(
            tr(
                "The picture is too large, at {width} by {height}: "
                "the limit is {most} million pixels.",
                width=width,
                height=height,
                most=MAX_PIXELS // 10**6,
            )
        )


def opaque(image: QImage) -> QImage:
    """The picture as it would look on white paper, in the format that `pixels` takes."""
    if not image.hasAlphaChannel():
        return image.convertToFormat(QImage.Format.Format_RGB32)
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    return paper


def resized(image: QImage, width: int, height: int) -> QImage:
    stretch = Qt.AspectRatioMode.IgnoreAspectRatio
    return image.scaled(width, height, stretch, Qt.TransformationMode.SmoothTransformation)


def pixels(image: QImage) -> NDArray[np.uint8]:
    """Red, green and blue by row and column. It is a view: keep `image` while you use it."""
    channels = np.frombuffer(image.constBits(), np.uint8)
    return channels.reshape(image.height(), image.width(), 4)[..., 2::-1]


def brightness(colours: NDArray[np.uint8]) -> NDArray[np.int16]:
    """Close to JPEG's luma, which it keeps far sharper than the hue."""
    total = np.multiply(colours[..., 1], 5, dtype=np.int16)
    total += np.multiply(colours[..., 0], 2, dtype=np.int16)
    total += colours[..., 2]
    total >>= 3
    return total


def _read(path: Path, most: int) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe would keep us waiting
            raise PictureError(tr("{path} is not a file.", path=path))
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise PictureError(
            tr("Can't read {path}: {reason}.", path=path, reason=error.strerror)
        ) from error


def _is_picture(data: bytes) -> bool:
    with _reader(data[:_HEADER_BYTES]) as reader:
        kind = reader.format().data()
        # All that marks a bitmap is "BM", with which a word list may start too.
        return kind in _FORMATS and (kind != b"bmp" or reader.size().isValid())


def _last_frame(reader: QImageReader) -> QImage:
    """The picture, or the end of an animation, where its game has the most rows."""
    frames = reader.imageCount() if reader.supportsAnimation() else 1
    if frames * reader.size().width() * reader.size().height() > _MOST_ANIMATED_PIXELS:
        raise PictureError(tr("This is too long an animation. Save its last frame as a picture."))
    for _ in range(frames - 1):  # a frame may hold only what changed since the one before
        reader.read()
    return reader.read()


@contextmanager
def _reader(data: bytes) -> Iterator[QImageReader]:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    try:
        yield reader
    finally:
        reader.setFileName("")  # a TIFF decoder that outlives its buffer crashes
