"""A letter's shape, in a form that compares well across fonts, weights and sizes."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

SIDE = 20
"""A shape is the ink of one glyph, stretched to fill a square of this many pixels."""
_MARGIN = 2
_NARROWEST = 0.55
"""Of its height. Stretched any further, an I would be a block."""
_ZONES, _DIRECTIONS = 7, 8


def shapes(ink: Floats, boxes: Floats) -> Floats:
    """A shape from each picture in `ink`, given its glyph's left, top, right and bottom."""
    left, top, right, bottom = boxes.T
    height = bottom - top
    width = np.maximum(right - left, _NARROWEST * height)
    down = _sampler((top + bottom) / 2, height, ink.shape[1])
    across = _sampler((left + right) / 2, width, ink.shape[2])
    return down @ ink @ across.transpose(0, 2, 1)


def features(glyphs: Floats, blur: float = 0) -> Floats:
    """A unit vector for each shape: how much of its outline faces each way, zone by zone.

    The product of two is their likeness, up to 1. `blur` is in pixels of the shape.
    """
    places = np.arange(SIDE)
    soften = _bells(places, 0.5 + blur)
    soften /= soften.sum(axis=1).max()
    down, across = np.gradient(soften @ glyphs @ soften.T, axis=(1, 2))
    # Each slope is split between the two nearest of eight directions.
    straight, slanted = abs(across) - abs(down), np.minimum(abs(across), abs(down)) * 2**0.5
    level, upright = np.maximum(straight, 0), np.maximum(-straight, 0)
    right, below = across > 0, down > 0
    facing = [level * right, level * ~right, upright * below, upright * ~below]
    facing += [slanted * (x & y) for x in (right, ~right) for y in (below, ~below)]
    zones = _bells(np.linspace(_MARGIN - 0.5, SIDE - _MARGIN - 0.5, _ZONES), 1.4)
    pooled = zones @ (np.stack(facing, axis=1) @ zones.T)
    vectors = pooled.reshape(len(glyphs), _DIRECTIONS * _ZONES**2) ** 0.7
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6)
    return unit


def _sampler(centres: Floats, lengths: Floats, size: int) -> Floats:
    """For each glyph, the weights that turn a line of `size` pixels into one of `SIDE`."""
    steps = (lengths / (SIDE - 2 * _MARGIN))[:, None, None]
    places = centres[:, None, None] + steps * (np.arange(SIDE)[:, None] - (SIDE - 1) / 2)
    reach = np.maximum(steps, 1)
    weights = np.maximum(0, 1 - abs(np.arange(size) + 0.5 - places) / reach) / reach
    return np.asarray(weights, np.float32)


def _bells(centres: NDArray[np.number], spread: float) -> Floats:
    bells = np.exp(-0.5 * ((np.arange(SIDE) - centres[:, None]) / spread) ** 2)
    return np.asarray(bells, np.float32)
