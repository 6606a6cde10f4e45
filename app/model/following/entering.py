"""Puts rows from a picture or the screen into the player's game, around what they did by hand."""

from guessagain.app.model.following.sightings import SeenRow, SeenRows
from guessagain.app.model.moves import Move, NewGame, SetRows
from guessagain.app.model.state import Doubt, PlayState
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.game import Row


def new_game(rows: tuple[Row, ...], doubts: frozenset[Doubt], first_letter: str) -> NewGame:
    return NewGame(PlayState(rows=rows, doubts=doubts, clues=Clues(first_letter=first_letter)))


def take_rows(
    state: PlayState, rows: tuple[Row, ...], doubts: frozenset[Doubt], first_letter: str
) -> Move:
    """The move that enters a whole board: in this game if it began in the same way."""
    same_words = [row.word for row in state.rows] == [row.word for row in rows[: len(state.rows)]]
    if same_words and first_letter in ("", state.clues.first_letter):
        return SetRows(rows, doubts)
    return new_game(rows, doubts, first_letter)


class RowEdits:
    """Changes to a game's rows, gathered into one move."""

    def __init__(self, state: PlayState) -> None:
        self._unchanged = SetRows(state.rows, state.doubts)
        self._rows, self._doubts = list(state.rows), set(state.doubts)

    def move(self) -> Move | None:
        move = SetRows(tuple(self._rows), frozenset(self._doubts))
        return None if move == self._unchanged else move

    def append(self, new: SeenRow, earlier: SeenRows) -> None:
        """Add a row. If the player got there first, theirs stays, with any difference in doubt."""
        places = [place for place, row in enumerate(self._rows) if row.word == new.row.word]
        repeats = sum(each.row.word == new.row.word for each in earlier)
        if len(places) <= repeats:
            self._doubts |= new.doubts_at(len(self._rows))
            self._rows.append(new.row)
            return
        place = places[repeats]
        for board, pair in enumerate(zip(self._rows[place].colours, new.row.colours, strict=True)):
            tiles = enumerate(zip(*pair, strict=False))
            self._doubts |= {(board, place, n) for n, (typed, seen) in tiles if typed != seen}

    def revise(self, old: SeenRow, new: SeenRow) -> None:
        """Take a better reading, unless the player has changed, confirmed or removed the row."""
        for place in reversed(range(len(self._rows))):
            if self._is_untouched(old, place):
                self._rows[place] = new.row
                self._doubts = self._doubts - old.doubts_at(place) | new.doubts_at(place)
                return

    def withdraw(self, last: SeenRow) -> None:
        """Take back a row that was only typed after all, unless the player has touched it."""
        if self._rows and self._is_untouched(last, len(self._rows) - 1):
            self._rows.pop()
            self._doubts -= last.doubts_at(len(self._rows))

    def _is_untouched(self, seen: SeenRow, place: int) -> bool:
        return self._rows[place] == seen.row and seen.doubts_at(place) <= self._doubts
