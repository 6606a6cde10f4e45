"""A row's colours, as text (`goeeg`) and as a number, and the rule that gives them."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import normalise

Colours: TypeAlias = str
"""One of `g`, `o` and `e` for each tile."""

GREY, ORANGE, GREEN = "e", "o", "g"
SHADES = GREY + ORANGE + GREEN
"""From least to most known. A colour's index here is its digit in a code."""
COLOUR_NAMES = {GREY: "grey", ORANGE: "orange", GREEN: "green"}

_DIGITS = str.maketrans(SHADES, "012")
_SPELLINGS = {
    **dict.fromkeys("ebx.⬛⬜", GREY),
    **dict.fromkeys("oy🟨🟧🟦", ORANGE),
    **dict.fromkeys("g🟩", GREEN),
}


class Turn(NamedTuple):
    """A played word and its colours on one board."""

    word: str
    colours: Colours

    @property
    def lit(self) -> Counter[str]:
        """How often each letter is green or orange."""
        return Counter(letter for letter, colour in zip(*self, strict=True) if colour != GREY)


def score(guess: str, answer: str) -> Colours:
    """The colours that the game gives. Plain and slow: the oracle for `Scorer`.

    >>> score("geese", "those")
    'eeegg'
    """
    guess, answer = normalise(guess), normalise(answer)
    unused = [a for g, a in zip(guess, answer, strict=True) if g != a]
    colours = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            colours += GREEN
        elif g in unused:
            unused.remove(g)
            colours += ORANGE
        else:
            colours += GREY
    return colours


def parse_colours(text: str, length: int, *, high_contrast: bool | None = None) -> Colours:
    """Read colours as people write them.

    An orange square means *correct* in the game's high-contrast theme. Unless told, we take
    it so except beside a green square, where it can only mean *present*.

    >>> parse_colours("GY.xb", 5), parse_colours("🟧🟦⬛⬜🟧", 5)
    ('goeee', 'goeeg')
    """
    if len(text) == length and not text.strip(SHADES):
        return text
    marks = "".join(text.lower().replace("\N{VARIATION SELECTOR-16}", "").split())
    if not marks:
        raise MalformedError(f"No colours given: type {length} of g (green), o (orange), e (grey).")
    if "🟩" not in marks if high_contrast is None else high_contrast:
        marks = marks.replace("🟧", GREEN)
    for mark in marks:
        if mark not in _SPELLINGS:
            raise MalformedError(f"{mark!r} is not a colour: use g (green), o (orange), e (grey).")
    if len(marks) != length:
        raise MalformedError(f"{text!r} has {len(marks)} colours, not {length}.")
    return "".join(_SPELLINGS[mark] for mark in marks)


def is_win(colours: Colours) -> bool:
    return set(colours) == {GREEN}


def cycle(colour: str, step: int = 1) -> str:
    """The colour after a click: grey, orange, green, grey."""
    return SHADES[(SHADES.index(colour) + step) % len(SHADES)]


def recolour(colours: Colours, column: int, colour: str) -> Colours:
    return colours[:column] + colour + colours[column + 1 :]


def encode(colours: Colours) -> int:
    """The colours as a base-3 number, the first tile being the highest digit."""
    return int(colours.translate(_DIGITS), 3)


def decode(code: int, length: int) -> Colours:
    return "".join(SHADES[code // 3**place % 3] for place in reversed(range(length)))
