"""A board as a value to draw: the faces of its tiles, and the words around them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from unicodedata import bidirectional

from guessagain.app.window.widgets.tile import Face
from guessagain.resources.translation import tr
from guessagain.solver import Game
from guessagain.solver.rules.colours import HIDDEN, Colours
from guessagain.solver.rules.letters import capitals

_FULL_BOARDS = 4
"""With more boards than this, each shows only its latest rows."""
_ROWS_IN_SEQUENCE = 6
"""More come as they are played, so that the tiles start large."""


@dataclass(frozen=True)
class BoardView:
    rows: dict[int, Sequence[Face]]
    """The rows to show, by their number from 0."""
    caption: str = ""
    cursor: int | None = None
    """The row that the keys act on."""
    alarmed: bool = False
    right_to_left: bool = False
    height: int = 0
    """The rows to keep room for, so that no other board moves when this one is solved."""
    note: str = ""
    note_row: int | None = None
    """The row that the note stands under. Room is kept for it unless this is None."""
    invitation: str = ""
    """Shown over the empty rows."""
    next_row: int = 0
    out_of_sight: bool = False
    """In Sequence, only the board in hand is drawn."""

    @property
    def rows_in_use(self) -> list[int]:
        """Those with letters, and one for the next word even while there is none."""
        played = [n for n, row in self.rows.items() if row[0].letter]
        return [n for n in self.rows if n <= max([*played, self.next_row])]


def faces(
    word: str,
    colours: Colours,
    length: int,
    suspects: Collection[int] = (),
    uncoloured: Collection[int] = (),
) -> list[Face]:
    """A row of tiles. The word may be unfinished, and the colours missing."""
    letters = capitals(word) if len(word) == length else map(capitals, word)
    tiles = zip_longest(range(length), letters, colours[: len(word)].strip(HIDDEN), fillvalue="")
    return [Face(letter, colour, n in suspects, n in uncoloured) for n, letter, colour in tiles]


def view_of(
    game: Game,
    index: int,
    rows: Sequence[Sequence[Face]],
    cursor: int | None,
    *,
    all_rows: bool,
    caption: str = "",
) -> BoardView:
    """One board with these rows, padded with empty ones or cut to the latest as fits the game.

    `caption` replaces the plain number of an open board.
    """
    board, blank = game.board(index), faces("", "", game.lexicon.length)
    backwards = any(bidirectional(word[0]) in ("R", "AL") for word in game.lexicon.words[:1])
    in_hand = game.sequence and not game.won and index == game.boards_in_view - 1
    height = game.limit if game.boards <= _FULL_BOARDS else 8 if game.boards <= 8 else 4
    height = _ROWS_IN_SEQUENCE if in_hand else height
    shown = dict(enumerate([*rows, *[blank] * (height - len(rows))]))
    if game.boards == 1:
        return BoardView(shown, cursor=cursor, right_to_left=backwards)
    if game.boards > _FULL_BOARDS and not (all_rows or board.stuck or in_hand):
        wanted = {cursor, *(n for n, row in shown.items() if any(face.suspect for face in row))}
        wanted.update([len(board.turns) - 1] if board.solved else list(shown)[-height:])
        shown = {number: row for number, row in shown.items() if number in wanted}
    alarmed = board.stuck and bool(caption)
    if board.solved:
        caption = tr("Board {board}: solved", board=index + 1)
    elif in_hand:
        caption = tr("Board {board} of {boards}", board=index + 1, boards=game.boards)
    caption = caption or tr("Board {board}", board=index + 1)
    out_of_sight = game.sequence and not (in_hand or game.won)
    return BoardView(
        shown,
        caption,
        cursor,
        alarmed,
        backwards,
        height,
        next_row=0 if board.solved else len(game.rows),
        out_of_sight=out_of_sight,
    )
