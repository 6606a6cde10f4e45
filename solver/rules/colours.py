"""A row's colours, as text (`goeeg`) and as a number, and the rule that gives them."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from guessagain.resources.translation import tr, tr_count
from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import normalise
from guessagain.solver.rules.named_games import named_games

Colours: TypeAlias = str
"""One of `g`, `o` and `e` for each tile."""

GREY, ORANGE, GREEN = "e", "o", "g"
SHADES = GREY + ORANGE + GREEN
"""From least to most known. A colour's index here is its digit in a code."""
COLOUR_NAMES = {GREY: "grey", ORANGE: "orange", GREEN: "green"}

_DIGITS = str.maketrans(SHADES, "012")
_SPELLINGS = {
    **dict.fromkeys("ebx.0", GREY),
    **dict.fromkeys("oy1", ORANGE),
    **dict.fromkeys("g2", GREEN),
}
COLOUR_LETTERS = "".join(filter(str.isalpha, _SPELLINGS))
"""The letters that can spell a colour as well as a word."""
HIDDEN = "?"
"""In place of a colour that the game has not shown yet, as in Quordle's Sequence mode."""

Palette: TypeAlias = Mapping[str, str]
"""The colour that each square of a share grid stands for."""

_DARK_OR_LIGHT = dict.fromkeys("⬛⬜", GREY)
PALETTES: tuple[Palette, ...] = (
    {"🟩": GREEN, "🟨": ORANGE, **_DARK_OR_LIGHT},
    {"🟧": GREEN, "🟦": ORANGE, **_DARK_OR_LIGHT},  # high contrast
    {"🟩": GREEN, "🟧": ORANGE, **_DARK_OR_LIGHT},
    {"🟩": GREEN, "🟦": ORANGE, **_DARK_OR_LIGHT},
    *(game.squares for game in named_games() if game.squares),
)
"""One square can mean several things. The first palette that has all the squares is meant."""


class Turn(NamedTuple):
    """A played word and its colours on one board."""

    word: str
    colours: Colours

    @property
    def hidden(self) -> bool:
        return HIDDEN in self.colours

    @property
    def lit(self) -> Counter[str]:
        """How often each letter is green or orange."""
        tiles = zip(*self, strict=True)
        return Counter(letter for letter, colour in tiles if colour in (ORANGE, GREEN))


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


def parse_colours(text: str, length: int) -> Colours:
    """Read colours as people write them: in letters, digits or squares.

    >>> parse_colours("GY.xb", 5), parse_colours("21002", 5), parse_colours("🟧🟦⬛⬜🟧", 5)
    ('goeee', 'goeeg', 'goeeg')
    """
    if len(text) == length and not text.strip(SHADES):
        return text
    marks = "".join(text.lower().replace("\N{VARIATION SELECTOR-16}", "").split())
    if not marks:
        raise MalformedError(
            # Translators: the letters g, o and e are typed as they are in every language.
            tr("No colours given: type {length} of g (green), o (orange), e (grey).", length=length)
        )
    meanings = _SPELLINGS | dict(max(PALETTES, key=lambda each: len(each.keys() & marks)))
    for mark in marks:
        if mark not in meanings:
            raise MalformedError(
                tr("{mark!r} is not a colour: use g (green), o (orange), e (grey).", mark=mark)
            )
    if len(marks) != length:
        raise MalformedError(
            tr_count(
                "{text!r} has {count} colour, not {length}.",
                "{text!r} has {count} colours, not {length}.",
                len(marks),
                text=text,
                length=length,
            )
        )
    return "".join(meanings[mark] for mark in marks)


def oranges_first(turn: Turn) -> Colours:
    """The turn's colours with each letter's oranges on its leftmost copies, as games give them."""
    oranges = Counter(letter for letter, colour in zip(*turn, strict=True) if colour == ORANGE)
    colours = ""
    for letter, colour in zip(*turn, strict=True):
        if colour != GREEN:
            colour = ORANGE if oranges[letter] > 0 else GREY
            oranges[letter] -= 1
        colours += colour
    return colours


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
