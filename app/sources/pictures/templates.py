"""The letters to compare with: shipped for the common alphabets, and drawn for any other."""

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QImage, QPainter

from guessagain import resources
from guessagain.app.sources.pictures import glyphs
from guessagain.app.sources.pictures.glyphs import Floats
from guessagain.app.sources.pictures.loading import pixels

FILE = "letters.npz"
LEVELS = 7
"""The shipped shapes hold ink from 0 to this."""

PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LATIN = PLAIN + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßẞĂĄĆČĎĘĚĞİŁŃŇŐŒŘŚŞŠȘȚŤŮŰŹŻŽ"
SMALL = PLAIN.lower()
CYRILLIC = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐ"
GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
HEBREW = "אבגדהוזחטיךכלםמןנסעףפץצקרשת"
DIGITS = "0123456789"
SHIPPED = LATIN + SMALL + CYRILLIC + GREEK + HEBREW + DIGITS

_CANVAS, _FONT_PIXELS = 128, 64
_ASPECT_WEIGHT, _HEIGHT_WEIGHT = 0.16, 0.6
_LARGEST_HEIGHT_COST = 0.04


class Samples(NamedTuple):
    """Characters, each in several fonts."""

    characters: NDArray[np.str_]
    shapes: Floats
    sizes: Floats
    """Width over height, and height over that of a plain letter in the font."""


def likeness(shapes: Floats, sizes: Floats, characters: str, blur: float) -> Floats:
    """How like each of `characters` each shape is, up to 1. It is 0 where we have no template."""
    known, known_sizes, owners = _prepared(characters, blur, _can_draw())
    alike = glyphs.features(shapes) @ known.T
    wider, taller = np.log(sizes + 0.2).T[:, :, None] - np.log(known_sizes + 0.2).T[:, None, :]
    alike -= _ASPECT_WEIGHT * wider**2
    if not characters[0].islower():  # small letters have no usual height to compare with
        alike -= np.minimum(_HEIGHT_WEIGHT * taller**2, _LARGEST_HEIGHT_COST)
    best = np.zeros((len(shapes), len(characters)), np.float32)
    found, starts = np.unique(owners, return_index=True)
    best[:, found] = np.maximum.reduceat(alike, starts, axis=1)
    return best


def draw(characters: str, fonts: Iterable[QFont]) -> Samples:
    """Each character in each font that has it. A `QGuiApplication` must exist."""
    drawn, inks, boxes, usual = [], [], [], []
    for font in fonts:
        font.setPixelSize(_FONT_PIXELS)
        for character in characters:
            if not QFontMetrics(font).inFontUcs4(ord(character)):
                continue
            ink = _ink(character, font)
            ys, xs = np.nonzero(ink > 0.4)
            if len(ys):
                drawn.append(character)
                inks.append(ink)
                model = "ה" if character in HEBREW else "H"
                usual.append(QFontMetrics(font).tightBoundingRect(model).height())
                boxes.append((xs.min(), ys.min(), xs.max() + 1, ys.max() + 1))
    sides = np.array(boxes, np.float32).reshape(-1, 4)
    shapes = glyphs.shapes(np.array(inks, np.float32).reshape(-1, _CANVAS, _CANVAS), sides)
    left, top, right, bottom = sides.T
    sizes = np.column_stack([(right - left) / (bottom - top), (bottom - top) / usual])
    return Samples(np.array(drawn, "U1"), shapes, sizes.astype(np.float32))


def joined(several: Iterable[Samples]) -> Samples:
    characters, shapes, sizes = zip(*several, strict=True)
    return Samples(np.concatenate(characters), np.concatenate(shapes), np.concatenate(sizes))


@contextmanager
def application() -> Iterator[None]:
    """Qt draws text only while an application exists. If there is none, lend it one."""
    if QCoreApplication.instance():
        yield
        return
    # Only on Linux can there be no display, and only there has the offscreen platform any fonts.
    lent = QGuiApplication(["", "-platform", "offscreen"] if sys.platform == "linux" else [""])
    try:
        yield
    finally:
        lent.shutdown()


def _can_draw() -> bool:
    if running := QCoreApplication.instance():
        return isinstance(running, QGuiApplication)
    return threading.current_thread() is threading.main_thread()


def _ink(character: str, font: QFont) -> Floats:
    canvas = QImage(_CANVAS, _CANVAS, QImage.Format.Format_RGB32)
    canvas.fill(Qt.GlobalColor.black)
    with QPainter(canvas) as painter:
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(canvas.rect(), Qt.AlignmentFlag.AlignCenter, character)
    return np.divide(pixels(canvas)[..., 1], 255, dtype=np.float32)


@lru_cache(maxsize=24)
def _prepared(
    characters: str, blur: float, can_draw: bool
) -> tuple[Floats, Floats, NDArray[np.intp]]:
    """The features and sizes of the templates, and which character each is, in that order."""
    samples = _shipped()
    if can_draw and (missing := "".join(c for c in characters if c not in SHIPPED)):
        samples = joined([samples, _from_system(missing)])
    owners, chosen = np.nonzero(np.array(list(characters))[:, None] == samples.characters)
    return glyphs.features(samples.shapes[chosen], blur), samples.sizes[chosen], owners


@cache
def _shipped() -> Samples:
    with np.load(resources.path(FILE)) as file:
        return Samples(file["characters"], file["shapes"] / np.float32(LEVELS), file["sizes"])


def _from_system(characters: str) -> Samples:
    with application():
        weights = (QFont.Weight.Normal, QFont.Weight.Bold)
        families = ("sans-serif", "serif")
        return draw(characters, [QFont(name, -1, bold) for name in families for bold in weights])
