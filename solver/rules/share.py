"""The grids of coloured squares that players post."""

import re
from collections.abc import Iterable

from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.colours import GREEN, GREY, HIDDEN, ORANGE, PALETTES, Colours, Palette
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode

_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "red": "🟥",
    "purple": "🟪",
    "black": "⬛",
    "white": "⬜",
}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:")
_PICTOGRAM = "[\u2190-\u2bff\U0001f170-\U0001faff]"
_RUN = re.compile(f"{_PICTOGRAM}(?: ?{_PICTOGRAM})+")
_MODIFIER = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
"""These change how an emoji is drawn, and take no place of their own."""
_MOST_KINDS = 4
"""Of square in one grid: one for each colour, and a second for grey."""


class UnknownSquaresError(MalformedError):
    """A grid is drawn in squares whose colours only the player can tell."""

    def __init__(self, squares: str) -> None:
        super().__init__(f"It isn't clear which colours {' '.join(squares)} stand for.")
        self.squares = squares
        """One of each kind. Those of the last row, which may be a win, come first."""


def parse_share(text: str, length: int = 5, own: Iterable[Palette] = ()) -> tuple[Colours, ...]:
    """The rows of share text, as copied from a game, Slack or Discord.

    `own` holds the palettes that the player has explained, after an `UnknownSquaresError`.

    >>> parse_share("Wordle 1,010 2/6*\\n\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩")
    ('eoeeg', 'ggggg')
    """
    rows = _rows_of_squares(text, length)
    squares = "".join(dict.fromkeys("".join(reversed(rows))))
    for palette in (*PALETTES, *own):
        if palette.keys() >= set(squares):
            return tuple("".join(palette[square] for square in row) for row in rows)
    if len(squares) > _MOST_KINDS:
        raise MalformedError(f"The pasted grid has {len(squares)} kinds of square, not three.")
    raise UnknownSquaresError(squares)


def _rows_of_squares(text: str, length: int) -> list[str]:
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], _MODIFIER.sub("", text))
    known, rows = set().union(*PALETTES), []
    for line in text.splitlines():
        for run in _RUN.findall(line):
            squares = run.replace(" ", "")
            ragged = len(squares) % length
            if known.isdisjoint(squares) and (ragged or any(map(str.isalpha, line))):
                continue  # emoji that decorate a heading or a remark
            if ragged:
                raise MalformedError(f"A pasted row has {len(squares)} squares, not {length}.")
            # Some chat programs run the rows together on one line.
            rows += [squares[start : start + length] for start in range(0, len(squares), length)]
    if not rows:
        raise MalformedError(f"The pasted text has no rows of {length} coloured squares.")
    return rows


def share_text(game: Game, *, limited: bool = True, high_contrast: bool = False) -> str:
    squares = "⬛🟦🟧❔" if high_contrast else "⬛🟨🟩❔"
    table = str.maketrans(GREY + ORANGE + GREEN + HIDDEN, squares)
    result = (
        f"{'X' if game.lost else len(game.rows)}/{game.limit}" if limited else f"{len(game.rows)}/∞"
    )
    star = "" if game.mode is Mode.NORMAL else "*"
    grids = ("\n".join(turn.colours for turn in board.turns) for board in game.all_boards)
    return f"Guess Again {result}{star}\n\n" + "\n\n".join(grids).translate(table)
