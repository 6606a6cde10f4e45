"""What the colours mean. Games differ: orange is *right* in one and *wrong place* in the next."""

import colorsys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import median
from typing import NamedTuple

from guessagain.app.sources.reading import Legend, Rgb
from guessagain.solver.rules.colours import GREEN, GREY, HIDDEN, SHADES, Colours, Turn, is_win

SAME = 22
"""Colours nearer than this are one."""

# How surprising it is for a hue to mean grey, orange and green, in natural logarithms.
# Each entry holds up to its angle on the colour wheel.
_HUES = (
    (10, (1, 4, 2)),  # red: absent in some games, right in Sutom
    (28, (7, 3, 0)),  # the orange of high contrast
    (43, (8, 0, 3)),  # amber
    (68, (8, 0, 6)),  # yellow
    (178, (9, 7, 0)),  # green and teal
    (250, (4, 0, 5)),  # blue
    (335, (4, 1, 2)),  # purple and pink
    (360, (1, 4, 2)),
)
_GREY, _SLATE, _OLIVE = (0, 12, 12), (0, 4, 8), (9, 0, 0.5)
_TINTED = 22
_SHARED_MEANING, _CONTRADICTION = 5, 4
_AGAINST_THE_LEGEND = 7
"""Less than two contradictions, so that a legend that was learnt wrongly can be overturned."""
_NO_GREY = 1.5
"""A board on which nothing is absent is rare, so red beside yellow alone is absent."""
_CLEAR_LEAD = 2
_EXACT = 12
"""How near a tile must be to a known colour to be that colour. JPEG moves one by less."""
_MOST_COLOURS = 5


class Meanings(NamedTuple):
    colours: list[list[Colours]]
    """By board and row."""
    unsure: set[tuple[int, int, int]]
    """Board, row and column."""
    legend: Legend
    """The meanings that are sure."""


def distance(one: Rgb, other: Rgb) -> float:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def typical(colours: Sequence[Rgb]) -> Rgb:
    return tuple(map(median, zip(*colours, strict=True)))


def is_neutral(colour: Rgb) -> bool:
    """Grey, or one of the slate blues that stand for it."""
    return max(colour) - min(colour) < (52 if 195 < _hue(colour) < 275 else _TINTED)


def meanings_in(legend: Legend, colour: Rgb) -> set[str]:
    """What a legend says that a colour means; nothing if it lacks that colour."""
    return {meaning for known, meaning in legend if distance(colour, known) < _EXACT}


def interpret(
    fills: list[list[list[Rgb | None]]],
    words: Sequence[str],
    unclear_rows: set[tuple[int, int]],
    legend: Legend,
) -> Meanings:
    """Give each tile, by board and row, the meaning that best suits `legend`, hues and the rules.

    A tile with no fill is covered, and comes out `HIDDEN`. `unclear_rows`, each a board and a
    row, have no say in what the colours of the other rows mean.
    """
    tiles = {
        (board, row, column): fill
        for board, rows in enumerate(fills)
        for row, line in enumerate(rows)
        for column, fill in enumerate(line)
        if fill
    }
    palette = distinct([fill for place, fill in tiles.items() if place[:2] not in unclear_rows])
    # Colours that only unclear rows have come last, so that they displace no other.
    rest = [f for f in set(tiles.values()) if all(_difference(f, c) > 1.5 * SAME for c in palette)]
    trusted = len(palette) or _MOST_COLOURS
    palette = (palette + distinct(sorted(rest)))[:_MOST_COLOURS]
    nearest = {
        place: min(range(len(palette)), key=lambda i: _difference(fill, palette[i]))
        for place, fill in tiles.items()
    }

    def coloured(meanings: Sequence[str]) -> list[list[Colours]]:
        shades = {place: meanings[i] for place, i in nearest.items()}
        return [
            [
                "".join(shades.get((b, r, c), HIDDEN) for c in range(len(row)))
                for r, row in enumerate(rows)
            ]
            for b, rows in enumerate(fills)
        ]

    costs: dict[tuple[str, ...], float] = {}
    for surprise, meanings in sorted(_possible_meanings(palette, trusted, legend)):
        if costs and surprise > min(costs.values()) + _CLEAR_LEAD:
            break
        faults = len(rows_at_odds(words, coloured(meanings), unclear_rows))
        costs[meanings] = surprise + _CONTRADICTION * min(faults, 2)
    best = min(costs, key=costs.__getitem__)
    rivals = [meanings for meanings, cost in costs.items() if cost < costs[best] + _CLEAR_LEAD]
    unsure = {
        place
        for place, i in nearest.items()
        if any(rival[i] != best[i] for rival in rivals)
        or best.index(best[i]) != i  # a second, rarer colour for the same meaning
        or _difference(tiles[place], palette[i]) > 1.5 * SAME
    }
    doubted = {nearest[place] for place in unsure if place[:2] not in unclear_rows}
    sure = {i for place, i in nearest.items() if place[:2] not in unclear_rows} - doubted
    return Meanings(coloured(best), unsure, frozenset((palette[i], best[i]) for i in sure))


def rows_at_odds(
    words: Sequence[str], colours: list[list[Colours]], unclear_rows: set[tuple[int, int]]
) -> set[tuple[int, int]]:
    """The board and row of each clear row that contradicts another."""
    found = set()
    for board, shades in enumerate(colours):
        rows = [row for row in range(len(shades)) if (board, row) not in unclear_rows]
        found |= {(board, rows[n]) for n in at_odds([Turn(words[r], shades[r]) for r in rows])}
    return found


def at_odds(turns: Sequence[Turn]) -> set[int]:
    """The rows of a board that no answer could have given together, in any language."""
    odd = {row for row, turn in enumerate(turns[:-1]) if is_win(turn.colours)}
    lit = [turn.lit for turn in turns]
    for (a, one), (b, other) in product(enumerate(turns), repeat=2):
        spent = {letter for letter, colour in zip(*one, strict=True) if colour == GREY}
        if any(lit[b][letter] > lit[a][letter] for letter in spent & lit[b].keys()):
            odd |= {a, b}
        if is_win(one.colours) and lit[b] - lit[a]:
            odd |= {a, b}
        for letter, colour, theirs, shade in zip(*one, *other, strict=True):
            if colour == GREEN and (letter == theirs) != (shade == GREEN):
                odd |= {a, b}
    return odd


def distinct(fills: list[Rgb]) -> list[Rgb]:
    """The distinct colours, the most used first."""
    groups: list[list[Rgb]] = []
    for fill, count in Counter(fills).most_common():
        group = next((group for group in groups if _difference(fill, group[0]) < 1.5 * SAME), None)
        if group is None:
            groups.append(group := [])
        group += [fill] * count
    return [typical(group) for group in sorted(groups, key=len, reverse=True)[:_MOST_COLOURS]]


def _difference(one: Rgb, other: Rgb) -> float:
    """The distance of two colours, doubled between a grey and a tint, which differ in meaning."""
    return distance(one, other) * (1 if is_neutral(one) == is_neutral(other) else 2)


def _possible_meanings(
    palette: list[Rgb], trusted: int, legend: Legend
) -> Iterator[tuple[float, tuple[str, ...]]]:
    """Each way to give the colours meanings, after how surprising it would be.

    Only the first `trusted` colours are sure to be tiles' own, and so to differ in meaning.
    """
    surprises = [_surprises(colour, legend) for colour in palette]
    for meanings in product(SHADES, repeat=len(palette)):
        surprise = sum(s[SHADES.index(m)] for s, m in zip(surprises, meanings, strict=True))
        shared = len(meanings[:trusted]) - len(set(meanings[:trusted]))
        yield surprise + _SHARED_MEANING * shared + _NO_GREY * (GREY not in meanings), meanings


def _surprises(colour: Rgb, legend: Legend) -> tuple[float, ...]:
    if known := meanings_in(legend, colour):
        return tuple(_AGAINST_THE_LEGEND * (shade not in known) for shade in SHADES)
    if is_neutral(colour):
        return _GREY if max(colour) - min(colour) < _TINTED else _SLATE
    if 55 < _hue(colour) < 75 and max(colour) < 205:
        return _OLIVE
    return next(surprises for end, surprises in _HUES if _hue(colour) <= end)


def _hue(colour: Rgb) -> float:
    return 360 * colorsys.rgb_to_hsv(*colour)[0]
