"""The grids of coloured squares that players post."""

import re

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


def parse_share(text: str, length: int = 5) -> tuple[Colours, ...]:
    """The rows of share text, as copied from the game, Slack or Discord.

    >>> parse_share("Wordle 1,010 2/6*\\n\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩")
    ('eoeeg', 'ggggg')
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
    return tuple(parse_colours(row, length, high_contrast=high_contrast) for row in rows)


def share_text(game: Game, *, limited: bool = True, high_contrast: bool = False) -> str:
    squares = "⬛🟦🟧" if high_contrast else "⬛🟨🟩"
    table = str.maketrans(GREY + ORANGE + GREEN, squares)
    result = (
        f"{'X' if game.lost else len(game.rows)}/{game.limit}" if limited else f"{len(game.rows)}/∞"
    )
    star = "" if game.mode is Mode.NORMAL else "*"
    grids = ("\n".join(turn.colours for turn in board.turns) for board in game.all_boards)
    return f"Guess Again {result}{star}\n\n" + "\n\n".join(grids).translate(table)
