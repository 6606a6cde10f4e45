"""Lattices through evenly spaced boxes. Not every tile need have been found."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import linear_regression, median
from typing import NamedTuple, Self

import numpy as np

from guessagain.app.sources.pictures.regions import Boxes, spans

_FEWEST_IN_LINE = 3
_MOST_NEIGHBOURS = 300
_MOST_BOXES = 15_000
_MOST_STRIPS = 1500
"""These bound the work on a picture that is all pattern."""


@dataclass(frozen=True)
class Lattice:
    """Cells that meet edge to edge, with a tile in the middle of each."""

    x: float
    y: float
    """The centre of the first cell."""
    across: float
    down: float
    """From one centre to the next."""
    tile_width: float
    tile_height: float
    columns: int
    rows: int
    of_letters: bool
    """It was found by its letters, so the size of its tiles is a guess."""

    @property
    def size(self) -> float:
        return min(self.across, self.down)

    @property
    def area(self) -> float:
        return self.columns * self.across * self.rows * self.down

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        left, top = self.x - self.across / 2, self.y - self.down / 2
        return left, top, left + self.columns * self.across, top + self.rows * self.down

    def part(self, rows: range | None = None, columns: range | None = None) -> Self:
        """Other cells of the same lattice. They may lie outside this lattice."""
        rows, columns = rows or range(self.rows), columns or range(self.columns)
        x, y = self.x + columns.start * self.across, self.y + rows.start * self.down
        return replace(self, x=x, y=y, rows=len(rows), columns=len(columns))

    def share_in(self, other: "Lattice") -> float:
        """How much of this lattice lies inside the other."""
        (left, top, right, bottom), theirs = self.bounds, other.bounds
        width = max(0, min(right, theirs[2]) - max(left, theirs[0]))
        height = max(0, min(bottom, theirs[3]) - max(top, theirs[1]))
        return width * height / self.area


class _Strip(NamedTuple):
    """Similar boxes in a line, from the centre of the first to that of the last."""

    first: float
    last: float
    y: float
    width: float
    height: float
    boxes: int

    @property
    def pitch(self) -> float:
        return (self.last - self.first) / (self.boxes - 1)


def find_lattices(
    box_sets: Iterable[Boxes], scale: float, *, letters: bool, smallest: float = 0
) -> list[Lattice]:
    """The lattices that the boxes suggest, the largest first, and `scale` times their size.

    Grids whose pitch is well below `smallest` are left out.
    """
    strips = [strip for boxes in box_sets for strip in _strips(boxes, letters, smallest / scale)]
    strips = sorted(strips, key=lambda strip: -strip.height)[:_MOST_STRIPS]
    lattices = [_fit(stack, scale, letters) for stack in _stacks(strips, letters)]
    shaped = (g for g in lattices if 0.55 < g.across / g.down < 2.4 and g.rows * g.columns > 3)
    return sorted(
        shaped, key=lambda lattice: -lattice.size * lattice.rows * min(lattice.columns, 12)
    )


def _strips(boxes: Boxes, letters: bool, smallest: float) -> Iterator[_Strip]:
    boxes = boxes.where(np.argsort(-boxes.height, kind="stable")[:_MOST_BOXES])
    boxes = boxes.where(np.argsort(boxes.top + boxes.bottom))
    following = _right_neighbours(boxes, letters, smallest)
    xs, ys = ((boxes.left + boxes.right) / 2).tolist(), ((boxes.top + boxes.bottom) / 2).tolist()
    widths, heights = boxes.width.tolist(), boxes.height.tolist()
    passed: set[int] = set()
    for start in sorted(following, key=xs.__getitem__):
        if start in passed:
            continue
        line = [start, following[start]]
        while (box := following.get(line[-1])) is not None:
            pitch = (xs[line[-1]] - xs[start]) / (len(line) - 1)
            slack = 1 + (0.2 * heights[start] if letters else 0.025 * pitch)
            if abs(xs[box] - xs[line[-1]] - pitch) > slack:
                break
            line.append(box)
        if len(line) >= _FEWEST_IN_LINE:
            passed.update(line[:-1])
            y, width, height = (median(of[box] for box in line) for of in (ys, widths, heights))
            yield _Strip(xs[start], xs[line[-1]], y, width, height, len(line))


def _right_neighbours(boxes: Boxes, letters: bool, smallest: float) -> dict[int, int]:
    """For each box, the next like it, if they are spaced as on a board. Boxes are in order of y."""
    xs, ys = (boxes.left + boxes.right) / 2, (boxes.top + boxes.bottom) / 2
    width, height = boxes.width, boxes.height
    slack = 1 + height * (0.2 if letters else 0.06)
    first, last = np.searchsorted(ys, ys - slack), np.searchsorted(ys, ys + slack, "right")
    one, other = spans(first, np.where(last - first > _MOST_NEIGHBOURS, first, last))
    alike = boxes.left[other] >= boxes.right[one]
    alike &= abs(height[other] - height[one]) <= 1.7 * slack[one]
    if not letters:
        alike &= abs(width[other] - width[one]) <= 2 * slack[one]
    one, other = one[alike], other[alike]
    steps, nearest = xs[other] - xs[one], np.full(len(xs), np.inf)
    np.minimum.at(nearest, one, steps)
    # The letters of running text stand closer than those of any board.
    least, most = (1.2 * height, 7 * height) if letters else (width, 1.7 * width + 2)
    chosen = (steps == nearest[one]) & (steps >= least[one]) & (steps <= most[one])
    chosen &= steps >= 0.85 * smallest  # letters are not exactly centred
    return dict(zip(one[chosen].tolist(), other[chosen].tolist(), strict=True))


def _stacks(strips: list[_Strip], letters: bool) -> Iterator[list[tuple[int, _Strip]]]:
    """Strips that share their columns and are evenly spaced, each with the number of its row."""
    if not strips:
        return
    first, last, _, _, height, count = np.array(strips).T
    pitch = (last - first) / (count - 1)
    taken = np.zeros(len(strips), bool)
    for seed in np.argsort(-count, kind="stable").tolist():
        if taken[seed]:
            continue
        ends = (np.array([first, last]) - first[seed]) / pitch[seed]
        columns = ends.round()
        fits = ~taken & (abs(ends - columns) < 0.14).all(axis=0)
        fits &= (columns[0] >= 0) & (columns[1] < count[seed])
        fits &= columns[1] - columns[0] == count - 1
        fits &= abs(height - height[seed]) <= 2 + 0.25 * height[seed]
        ys = {i: strips[i].y for i in np.flatnonzero(fits).tolist()}
        rows = _even_rows(ys, strips[seed], 1.75 * (pitch if letters else height)[seed] + 2)
        taken[list(rows)] = True
        yield [(row, strips[i]) for i, row in rows.items()]


def _even_rows(ys: dict[int, float], seed: _Strip, widest: float) -> dict[int, int]:
    """Number the rows that are evenly spaced from the seed's. One at a time may be missing."""
    levels = sorted(ys.values())
    steps = [
        step for upper, lower in pairwise(levels) if seed.height < (step := lower - upper) < widest
    ]
    down = sorted(steps)[(len(steps) - 1) // 2] if steps else widest
    rows = {}
    for direction in 1, -1:
        row, level = 0, seed.y
        for i in sorted(ys, key=lambda i: direction * ys[i]):
            ahead = direction * (ys[i] - level) / down
            if 0 <= round(ahead) <= 2 * bool(steps) and abs(ahead - round(ahead)) < 0.07 + 1 / down:
                rows[i] = row = row + direction * round(ahead)
                level = ys[i] if round(ahead) else level
    return rows


def _fit(stack: list[tuple[int, _Strip]], scale: float, letters: bool) -> Lattice:
    rows, strips = zip(*stack, strict=True)
    columns = max(strip.boxes for strip in strips)
    whole = [strip for strip in strips if strip.boxes == columns]
    x, across = median(strip.first for strip in whole), median(strip.pitch for strip in whole)
    width, height = median(s.width for s in strips), median(s.height for s in strips)
    if len(set(rows)) > 1:
        down, y = linear_regression([row - min(rows) for row in rows], [s.y for s in strips])
    else:
        down, y = across if letters else across - width + height, strips[0].y
    if letters:
        width, height = min(0.9 * across, 2.2 * height), min(0.9 * down, 2.2 * height)
    # An edge is marked on the pixel after it, which moves every box by half a pixel.
    lengths = (scale * length for length in (x - 0.5, y - 0.5, across, down, width, height))
    x, y, across, down, width, height = lengths
    return Lattice(x, y, across, down, width, height, columns, max(rows) - min(rows) + 1, letters)
