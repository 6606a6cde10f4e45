"""From a game to the faces of its tiles."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from guessagain.app.model import phrases
from guessagain.app.window.boards import BoardPicture
from guessagain.app.window.tile import Face
from guessagain.solver import Game
from guessagain.solver.rules.colours import Colours

_FULL_BOARDS = 4
"""With more boards than this, each shows only its latest rows."""
_LATEST_ROWS = 4


def faces(word: str, colours: Colours, length: int, suspects: Collection[int] = ()) -> list[Face]:
    """A row of tiles. The word may be unfinished, and the colours missing."""
    tiles = zip_longest(range(length), word, colours[: len(word)], fillvalue="")
    return [Face(letter, colour, column in suspects) for column, letter, colour in tiles]


def picture(
    game: Game,
    index: int,
    rows: Sequence[Sequence[Face]],
    cursor: int | None,
    *,
    all_rows: bool,
    counts: bool = True,
) -> BoardPicture:
    """One board with these rows, padded with empty ones or cut to the latest as fits the game."""
    board, blank = game.board(index), faces("", "", game.lexicon.length)
    if game.boards == 1:
        return BoardPicture(_numbered(rows, blank, game.limit), cursor=cursor)
    name = f"Board {index + 1}"
    if board.solved and not all_rows:
        last = len(board.clues) - 1
        return BoardPicture({last: rows[last]}, f"{name} · solved", folded=True)
    if game.boards <= _FULL_BOARDS:
        shown = _numbered(rows, blank, game.limit)
    else:
        shown = _numbered(rows, blank, _LATEST_ROWS)
        if not (all_rows or board.stuck):
            suspect = {n for n, row in shown.items() if any(face.suspect for face in row)}
            wanted = {cursor, *suspect, *list(shown)[-_LATEST_ROWS:]}
            shown = {number: row for number, row in shown.items() if number in wanted}
    left = "no word fits" if board.stuck else phrases.counted(board.remaining, "word")
    caption = f"{name} · {'solved' if board.solved else left}" if counts else name
    return BoardPicture(shown, caption, cursor, alarmed=board.stuck)


def _numbered(
    rows: Sequence[Sequence[Face]], blank: Sequence[Face], least: int
) -> dict[int, Sequence[Face]]:
    return dict(enumerate([*rows, *[blank] * (least - len(rows))]))
