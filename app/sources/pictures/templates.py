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
_WIDTH_WEIGHT = 0.04


class Samples(NamedTuple):
    """Characters, each in several fonts."""

    characters: NDArray[np.str_]
    shapes: Floats
    aspects: Floats
    """Width over height."""


def likeness(shapes: Floats, aspects: Floats, characters: str, blur: float) -> Floats:
    """How like each of `characters` each shape is, up to 1. It is 0 where we have no template."""
    known, known_aspects, owners = _prepared(characters, blur)
    alike = glyphs.features(shapes) @ known.T
    alike -= _WIDTH_WEIGHT * np.log((aspects[:, None] + 0.2) / (known_aspects + 0.2)) ** 2 * 4
    best = np.zeros((len(shapes), len(characters)), np.float32)
    found, starts = np.unique(owners, return_index=True)
    best[:, found] = np.maximum.reduceat(alike, starts, axis=1)
    return best


def draw(characters: str, fonts: Iterable[QFont]) -> Samples:
    """Each character in each font that has it. A `QGuiApplication` must exist."""
    drawn, inks, boxes = [], [], []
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
                boxes.append((xs.min(), ys.min(), xs.max() + 1, ys.max() + 1))
    sides = np.array(boxes, np.float32).reshape(-1, 4)
    shapes = glyphs.shapes(np.array(inks, np.float32).reshape(-1, _CANVAS, _CANVAS), sides)
    left, top, right, bottom = sides.T
    return Samples(np.array(drawn, "U1"), shapes, (right - left) / (bottom - top))


def joined(several: Iterable[Samples]) -> Samples:
    characters, shapes, aspects = zip(*several, strict=True)
    return Samples(np.concatenate(characters), np.concatenate(shapes), np.concatenate(aspects))


@contextmanager
def fonts_ready() -> Iterator[bool]:
    """Whether text can be drawn. Qt needs an application for that, so lend one if we may."""
    running = QCoreApplication.instance()
    if running or threading.current_thread() is not threading.main_thread():
        yield isinstance(running, QGuiApplication)
        return
    # Only on Linux can there be no display, and only there has the offscreen platform any fonts.
    lent = QGuiApplication(["", "-platform", "offscreen"] if sys.platform == "linux" else [""])
    try:
        yield True
    finally:
        lent.shutdown()


def _ink(character: str, font: QFont) -> Floats:
    canvas = QImage(_CANVAS, _CANVAS, QImage.Format.Format_RGB32)
    canvas.fill(Qt.GlobalColor.black)
    with QPainter(canvas) as painter:
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(canvas.rect(), Qt.AlignmentFlag.AlignCenter, character)
    return np.divide(pixels(canvas)[..., 1], 255, dtype=np.float32)


@lru_cache(maxsize=24)
def _prepared(characters: str, blur: float) -> tuple[Floats, Floats, NDArray[np.intp]]:
    """The features and aspects of the templates, and which character each is, in that order."""
    samples = _shipped()
    if missing := "".join(c for c in characters if c not in SHIPPED):
        samples = joined([samples, _from_system(missing)])
    owners, chosen = np.nonzero(np.array(list(characters))[:, None] == samples.characters)
    return glyphs.features(samples.shapes[chosen], blur), samples.aspects[chosen], owners


@cache
def _shipped() -> Samples:
    with np.load(resources.path(FILE)) as file:
        return Samples(file["characters"], file["shapes"] / np.float32(LEVELS), file["aspects"])


def _from_system(characters: str) -> Samples:
    with fonts_ready() as ready:
        weights = (QFont.Weight.Normal, QFont.Weight.Bold) if ready else ()
        families = ("sans-serif", "serif")
        return draw(characters, [QFont(name, -1, bold) for name in families for bold in weights])
