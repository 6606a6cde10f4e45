"""Boxes round the connected parts of a picture that might be tiles or letters."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

# Steps in brightness, of 255. The lower of each pair finds what is faint, and the higher
# sees through JPEG's noise.
_TILE_EDGES = (5, 14)
_LETTER_EDGES = (22, 52)
_SMALLEST_TILE, _SMALLEST_LETTER = 8, 5


class Boxes(NamedTuple):
    """An array for each side. Right and bottom are just outside."""

    left: Ints
    top: Ints
    right: Ints
    bottom: Ints
    filled: Ints
    """How many pixels of the box belong to its region."""

    @property
    def width(self) -> Ints:
        return self.right - self.left

    @property
    def height(self) -> Ints:
        return self.bottom - self.top

    def where(self, chosen: Mask | Ints) -> "Boxes":
        return Boxes(*(side[chosen] for side in self))


def edges(brightness: NDArray[np.int16]) -> NDArray[np.int16]:
    """How much each pixel differs from the one to its left or the one above."""
    steps = np.zeros_like(brightness)
    np.abs(brightness[:, 1:] - brightness[:, :-1], out=steps[:, 1:])
    np.maximum(steps[1:], np.abs(brightness[1:] - brightness[:-1]), out=steps[1:])
    return steps


def tile_boxes(steps: NDArray[np.int16]) -> Iterator[Boxes]:
    """Flat patches of about a tile's shape: one set for each idea of flat."""
    for edge in _TILE_EDGES:
        boxes = regions(steps < edge)
        width, height = boxes.width, boxes.height
        shaped = (height >= _SMALLEST_TILE) & (2 * width > height) & (width < 3 * height)
        yield boxes.where(shaped & (3 * boxes.filled > width * height))


def letter_boxes(steps: NDArray[np.int16]) -> Iterator[Boxes]:
    """Outlines of about a letter's shape. They find tiles that have no edge of their own."""
    for edge in _LETTER_EDGES:
        boxes = regions(steps >= edge)
        yield boxes.where((boxes.height >= _SMALLEST_LETTER) & (boxes.width < 1.7 * boxes.height))


def regions(mask: Mask) -> Boxes:
    """The connected regions of `mask`. The work grows with its runs of pixels, not its area."""
    stride = mask.shape[1] + 1
    line = np.zeros(mask.shape[0] * stride + 1, bool)
    line[1:].reshape(-1, stride)[:, :-1] = mask  # the spare column ends each row's last run
    changes = np.flatnonzero(line[1:] != line[:-1])
    starts, ends = changes[::2].copy(), changes[1::2].copy()
    roots = _join(
        np.searchsorted(ends, starts - stride, "right"), np.searchsorted(starts, ends - stride)
    )
    is_root = roots == np.arange(len(roots))
    region = (np.cumsum(is_root) - 1)[roots]
    rows, lefts = np.divmod(starts, stride)
    left, top = lefts[is_root], rows[is_root]
    right, bottom, filled = np.zeros((3, len(top)), np.intp)
    np.minimum.at(left, region, lefts)
    np.maximum.at(right, region, lefts + ends - starts)
    np.maximum.at(bottom, region, rows + 1)
    np.add.at(filled, region, ends - starts)
    return Boxes(left, top, right, bottom, filled)


def spans(first: Ints, last: Ints) -> tuple[Ints, Ints]:
    """Every pair (i, j) with first[i] <= j < last[i]."""
    counts = np.maximum(last - first, 0)
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (first - np.cumsum(counts) + counts)[owners]


def _join(first: Ints, last: Ints) -> Ints:
    """The earliest run of each run's region. Run i touches runs first[i]:last[i], above it."""
    parents = _flattened(np.where(first < last, first, np.arange(len(first))))
    below, above = spans(first + 1, last)
    while len(below):
        below, above = parents[below], parents[above]
        apart = below != above
        below, above = below[apart], above[apart]
        np.minimum.at(parents, np.maximum(below, above), np.minimum(below, above))
        parents = _flattened(parents)
    return parents


def _flattened(parents: Ints) -> Ints:
    while not np.array_equal(grandparents := parents[parents], parents):
        parents = grandparents
    return parents
