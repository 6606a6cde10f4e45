"""Hands the rows of a watched game over to the player's game, each of them once.

A row is handed over when its colours have been seen on every board. From then on it is the
player's to correct or undo, and a better reading replaces it only while they haven't.
"""

from guessagain.app.model.following.entering import RowEdits, new_game, take_rows
from guessagain.app.model.following.seen_game import SeenGame
from guessagain.app.model.following.sightings import SeenRows, Sighting
from guessagain.app.model.moves import Move, NewGame, SetRows
from guessagain.app.model.state import PlayState


class Handover:
    """The game on the screen, and how much of it the player's game has been given."""

    def __init__(self, seen: SeenGame) -> None:
        self.seen = seen
        self.given = 0
        """How many of the seen rows have been handed over."""
        self._game_id = ""

    def goes_to(self, state: PlayState) -> bool:
        """Whether this is the game that was given the rows. The player may have begun another."""
        return state.id == self._game_id

    def begin(self, game: SeenGame, state: PlayState, *, may_go_on: bool) -> Move | None:
        """Hand over all of a game. If `may_go_on`, the game in hand stays if it agrees."""
        self.seen, start = game, game.start
        self.given = self._end_of_whole_rows(start)
        whole = game.rows[start : self.given]
        rows = tuple(each.row for each in whole)
        doubts = frozenset(doubt for n, each in enumerate(whole) for doubt in each.doubts_at(n))
        if may_go_on and _begins_with(game.rows[start:], state) and len(rows) < len(state.rows):
            # The game in hand has rows that the screen shows only in part.
            self._game_id, self.given = state.id, start + len(state.rows)
            return None
        if may_go_on or not state.rows:
            move = take_rows(state, rows, doubts, game.first_letter)
        else:
            move = new_game(rows, doubts, game.first_letter)
        self._game_id = move.state.id if isinstance(move, NewGame) else state.id
        return None if isinstance(move, SetRows) and rows == state.rows else move

    def go_on(self, game: SeenGame, sighting: Sighting, state: PlayState) -> Move | None:
        """Hand over what `game` adds to the rows seen so far, or changes in them."""
        before, given, edits = self.seen, self.given, RowEdits(state)
        for old, new in zip(before.rows[:given], game.rows, strict=False):
            if old != new:
                edits.revise(old, new)
        if _was_only_typed(game, sighting):
            if given == len(game.rows):
                edits.withdraw(game.rows[-1])
            game = game.without_last_row()
        self.seen, given = game, min(given, len(game.rows))
        self.given = self._end_of_whole_rows(given)
        if not self.goes_to(state):
            return self.begin(game, state, may_go_on=True) if self.given > given else None
        if game.start > before.start:
            return self.begin(game, state, may_go_on=False)
        if self.given == given < len(game.rows) and given - game.start < len(state.rows):
            self.given += 1  # the player has entered the row that we can't see
        else:
            for place in range(given, self.given):
                edits.append(game.rows[place], game.rows[game.start : place])
        return edits.move()

    def _end_of_whole_rows(self, start: int) -> int:
        """The place of the first row from `start` on that some board has yet to show."""
        places = range(start, len(self.seen.rows))
        return next(filter(self.seen.unseen, places), len(self.seen.rows))


def _begins_with(rows: SeenRows, state: PlayState) -> bool:
    shown = [each.row.word for each in rows[: len(state.rows)]]
    return shown == [row.word for row in state.rows]


def _was_only_typed(game: SeenGame, sighting: Sighting) -> bool:
    """Whether the last row was doubtful, and its place is now in sight and empty."""
    rows = sighting.rows
    if not (rows and game.rows and game.rows[-1].doubts and sighting.has_empty_row):
        return False
    words = [each.row.word for each in game.rows[:-1]]
    return not rows[-1].wins and words[-len(rows) :] == [each.row.word for each in rows]
