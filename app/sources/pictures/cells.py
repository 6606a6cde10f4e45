"""What is at each place of a lattice: a colour, and perhaps a glyph."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from guessagain.app.sources.pictures import glyphs
from guessagain.app.sources.pictures.glyphs import Floats
from guessagain.app.sources.pictures.lattices import Lattice
from guessagain.app.sources.pictures.loading import brightness, pixels, resized
from guessagain.app.sources.pictures.regions import Ints, Mask, regions
from guessagain.app.sources.reading import Rgb

_FAINTEST_INK = 24
_FAINTEST_FRAME = 5
_STAIN = 32
_INKED = 0.45
"""The share of a glyph's full contrast at which its outline is taken to lie."""
_ANGLES = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_CORNERS = np.repeat([(-1, -1), (-1, 1), (1, -1), (1, 1)], 4, axis=0).T
"""Each corner of a tile has four votes on its colour, as a large M can cover half of the ring."""


@dataclass(frozen=True, eq=False)
class Glyph:
    """The mark in the middle of a cell, which is usually a letter."""

    shape: Floats
    aspect: float
    height: float
    """In the picture's pixels."""
    offset: tuple[float, float]
    """From the middle of the cell, in cells."""
    colour: Rgb

    @property
    def vivid(self) -> bool:
        return max(self.colour) - min(self.colour) > 45


@dataclass(frozen=True, eq=False)
class Cell:
    """What the picture shows at one place of a lattice."""

    fill: Rgb
    page: Rgb
    """The colour at its corners, between the tiles."""
    head: Rgb
    foot: Rgb
    """The colours near the tile's top and bottom."""
    framed: bool
    """It has an edge on all four sides."""
    stained: float
    """The share of the tile that is neither fill nor glyph, as when it flips or is covered."""
    stained_beside: bool
    """Some of the stain is level with the glyph, and so may hide a part of it."""
    glyph: Glyph | None


def cut(image: QImage, lattice: Lattice) -> list[list[Cell]]:
    """The cells of a lattice, row by row. Whatever is outside the picture is black."""
    colours = _resampled(image, lattice)
    count, height, width = colours.shape[:3]
    tile = width * lattice.tile_width / lattice.across, height * lattice.tile_height / lattice.down
    # A ring clears most of the letter, and lies inside even a round tile.
    xs = (width / 2 + 0.41 * tile[0] * np.cos(_ANGLES)).astype(int).clip(0, width - 1)
    ys = (height / 2 + 0.41 * tile[1] * np.sin(_ANGLES)).astype(int).clip(0, height - 1)
    corner_xs = (width / 2 + min(0.52 * tile[0], 0.42 * width) * _CORNERS[0]).astype(int)
    corner_ys = (height / 2 + min(0.52 * tile[1], 0.42 * height) * _CORNERS[1]).astype(int)
    votes = colours[:, [*ys, *corner_ys], [*xs, *corner_xs]]
    fills = np.sort(votes, axis=1)[:, votes.shape[1] // 2]
    pages = np.sort(colours[:, [0, 0, -1, -1], [0, -1, 0, -1]], axis=1)[:, 2]
    contrast = brightness(colours) - brightness(fills)[:, None, None]
    ink = _without_frames(_ink(contrast, tile))
    boxes = _glyph_boxes(ink > _INKED, tile)
    near = _inside(boxes, width, height, margin=2)
    stains = (abs(contrast[:, ys, xs]) > _STAIN) & ~near[:, ys, xs]
    found = _glyphs(ink * near, boxes, colours, lattice)
    heads, feet = colours[:, ys.min(), width // 2], colours[:, ys.max(), width // 2]
    tints = zip(*(map(tuple, part.tolist()) for part in (fills, pages, heads, feet)), strict=True)
    framed, stained = _framed(contrast).tolist(), stains.mean(axis=1).tolist()
    beside = stains[:, abs(np.sin(_ANGLES)) < 0.6].sum(axis=1).astype(bool).tolist()
    cells = [
        Cell(fill, page, head, foot, framed[i], stained[i], beside[i], found.get(i))
        for i, (fill, page, head, foot) in enumerate(tints)
    ]
    return [cells[start : start + lattice.columns] for start in range(0, count, lattice.columns)]


def _resampled(image: QImage, lattice: Lattice) -> NDArray[np.uint8]:
    """A small picture of each cell, all of one size."""
    zoom = min(max(lattice.down, 40), 64) / lattice.down
    width, height = round(lattice.across * zoom), round(lattice.down * zoom)
    left, top, right, bottom = map(round, lattice.bounds)
    part = image.copy(left, top, right - left, bottom - top)
    part = resized(part, width * lattice.columns, height * lattice.rows)
    cells = pixels(part).reshape(lattice.rows, height, lattice.columns, width, 3).swapaxes(1, 2)
    return np.array(cells, order="C").reshape(-1, height, width, 3)


def _ink(contrast: NDArray[np.int16], tile: tuple[float, float]) -> Floats:
    """How inked each pixel is, from 0 for the fill to 1 for the strongest mark in the middle."""
    _, height, width = contrast.shape
    x, y = round(width / 2 - 0.25 * tile[0]), round(height / 2 - 0.25 * tile[1])
    middle = contrast[:, y : height - y, x : width - x]
    lightest, darkest = middle.max(axis=(1, 2)), middle.min(axis=(1, 2))
    peak = np.where(lightest > -darkest, lightest, darkest).astype(np.float32)
    peak[abs(peak) < _FAINTEST_INK] = np.inf
    ink: Floats = (contrast / peak[:, None, None]).clip(0, 1)
    return ink


def _without_frames(ink: Floats) -> Floats:
    """Rub out the lines that run along a cell's sides, which a large letter may touch."""
    inked = ink > _INKED
    for cells, marks in (ink, inked), (ink.swapaxes(1, 2), inked.swapaxes(1, 2)):
        lines = marks.mean(axis=2) > 0.75
        side = lines.shape[1] // 6
        lines[:, side:-side] = False
        cells[lines] = 0
    return ink


def _glyph_boxes(inked: Mask, tile: tuple[float, float]) -> Ints:
    """Left, top, right and bottom of each cell's glyph, accents and all. With none, right is 0."""
    count, height, width = inked.shape
    inked[:, -1] = False  # so that no region runs from one cell into the next
    parts = regions(inked.reshape(-1, width))
    cell, top = np.divmod(parts.top, height)
    left, right, bottom = parts.left, parts.right, top + parts.height
    x, y = abs(left + right - width) / 2 / tile[0], abs(top + bottom - height) / 2 / tile[1]
    kept = (left > 0) & (right < width) & (top > 0) & (bottom < height - 1)
    kept &= (
        (parts.height < max(0.95 * tile[1], 0.8 * height))
        & (x < 0.3)
        & (y < 0.45)
        & (parts.filled > 2)
    )
    kept &= (y < 0.3) | (parts.width < 0.5 * tile[0])  # a piece of the frame is no accent
    boxes = np.tile([width, height, 0, 0], (count, 1))
    for side, edge in enumerate((left, top, right, bottom)):
        (np.minimum if side < 2 else np.maximum).at(boxes[:, side], cell[kept], edge[kept])
    left, top, right, bottom = boxes.T
    astray = np.maximum(abs(left + right - width) / tile[0], abs(top + bottom - height) / tile[1])
    boxes[(bottom - top < 0.13 * height) | (astray > 0.5), 2] = 0
    return boxes


def _inside(boxes: Ints, width: int, height: int, margin: int) -> Mask:
    left, top, right, bottom = boxes.T[:, :, None]
    xs, ys = np.arange(width), np.arange(height)
    across = (xs >= left - margin) & (xs < right + margin) & (right > 0)
    down = (ys >= top - margin) & (ys < bottom + margin)
    inside: Mask = down[:, :, None] & across[:, None, :]
    return inside


def _glyphs(
    ink: Floats, boxes: Ints, colours: NDArray[np.uint8], lattice: Lattice
) -> dict[int, Glyph]:
    _, height, width = ink.shape
    cells = np.flatnonzero(boxes[:, 2])
    ink, boxes = ink[cells], boxes[cells]
    shapes = glyphs.shapes(ink, boxes.astype(np.float32))
    weights = (ink**3).reshape(-1, 1, height * width)
    inks = (weights @ colours[cells].reshape(-1, height * width, 3))[:, 0] / weights.sum(axis=2)
    return {
        cell: Glyph(
            shape,
            (right - left) / (bottom - top),
            (bottom - top) / height * lattice.down,
            ((left + right) / 2 / width - 0.5, (top + bottom) / 2 / height - 0.5),
            tuple(colour),
        )
        for cell, shape, (left, top, right, bottom), colour in zip(
            cells.tolist(), shapes, boxes.tolist(), inks.tolist(), strict=True
        )
    }


def _framed(contrast: NDArray[np.int16]) -> Mask:
    framed = np.ones(len(contrast), bool)
    for cells in contrast, contrast.swapaxes(1, 2):
        _, height, width = cells.shape
        profile = abs(cells[:, height // 3 : -height // 3].mean(axis=1))
        for side in profile[:, : width // 5], profile[:, -width // 5 :]:
            framed &= side.max(axis=1) >= _FAINTEST_FRAME
    return framed
