"""The grids of coloured squares that players post."""

import re
from typing import NamedTuple

from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE, Colours, parse_colours
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode

_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:")
_ROW = re.compile(f"[{''.join(_SQUARES.values())}](?: ?[{''.join(_SQUARES.values())}])+")
_HEADER = re.compile(
    r"Wordle\s+#?([0-9]{1,3}(?:[,.\s][0-9]{3})|[0-9]{1,6})\s[^0-9X\n]*([0-9]|X)/6(\*?)", re.I
)


class Share(NamedTuple):
    rows: tuple[Colours, ...]
    puzzle: int | None = None
    hard: bool = False


def parse_share(text: str, length: int = 5) -> Share:
    """Read share text, as copied from the game, Slack or Discord.

    >>> parse_share("Wordle 1,010 2/6*\\n\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩")
    Share(rows=('eoeeg', 'ggggg'), puzzle=1010, hard=True)
    """
    text = text.replace("\N{VARIATION SELECTOR-16}", "")
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text)
    high_contrast = "🟩" not in text and "🟨" not in text
    rows = []
    for run in _ROW.findall(text):
        squares = run.replace(" ", "")
        if len(squares) % length:
            raise MalformedError(f"A pasted row has {len(squares)} squares, not {length}.")
        # Some chat programs run the rows together on one line.
        rows += [squares[start : start + length] for start in range(0, len(squares), length)]
    if not rows:
        raise MalformedError("There are no coloured squares in the pasted text.")
    colours = tuple(parse_colours(row, length, high_contrast=high_contrast) for row in rows)
    if header := _HEADER.search(text):
        return Share(colours, int(re.sub(r"\D", "", header[1])), bool(header[3]))
    return Share(colours)


def share_text(game: Game, *, limited: bool = True, high_contrast: bool = False) -> str:
    squares = "⬛🟦🟧" if high_contrast else "⬛🟨🟩"
    table = str.maketrans(GREY + ORANGE + GREEN, squares)
    result = (
        f"{'X' if game.lost else len(game.rows)}/{game.limit}" if limited else f"{len(game.rows)}/∞"
    )
    star = "" if game.mode is Mode.NORMAL else "*"
    grids = ("\n".join(clue.colours for clue in board.clues) for board in game.all_boards)
    return f"Guess Again {result}{star}\n\n" + "\n\n".join(grids).translate(table)
