"""Decides what to believe of the screen, and when.

The screen often misleads. Tiles flip, toasts and pop-ups hide rows, a backdrop dims the colours.
So the follower remembers the rows that it has seen, and asks of each sighting whether it goes on
from them. Each row is handed over once, when its colours have been seen on every board. After
that it is the player's to correct or undo.
"""

from functools import lru_cache

from guessagain.app.model.following.entering import RowEdits, take_rows
from guessagain.app.model.following.seen_game import SeenGame
from guessagain.app.model.following.sightings import SeenRows, Sighting
from guessagain.app.model.moves import Move, NewGame, SetRows
from guessagain.app.model.state import PlayState
from guessagain.solver.rules.colours import GREY

BRIEFLY, OUTLASTING_A_TOAST = 0.25, 2.5
"""For how many seconds a sighting must last to be believed, if it is unsure or is unlikely."""
_with_sighting = lru_cache(maxsize=2)(SeenGame.with_sighting)
"""A board at rest gives the same sighting several times a second."""


class Follower:
    """Follows games of one word length and one number of boards."""

    def __init__(self, boards: int = 1, *, sequence: bool = False) -> None:
        self.seen = SeenGame(boards, sequence)
        self.given = 0
        """How many of the seen rows have been handed over."""
        self.has_followed = False
        """Whether any row has been seen, in this game or an earlier one."""
        self.is_lost = False
        """The latest sighting is neither this game nor, so far, believed to be the next."""
        self._game = ""
        """The id of the game that was given those rows."""
        self._starting = True
        """Nothing has been believed since watching started."""
        self._was_empty = False
        """An empty board has shown since the last row, though too briefly to begin a game."""
        self._shows_empty_rows = False
        """The latest game began with empty rows in sight."""
        self._latest: Sighting | None = None
        self._since = self._last_motion = 0.0
        """When the sighting last changed, and when the picture did."""

    def resume(self) -> None:
        """Watching starts again, so whatever game shows next is believed at once."""
        self._starting, self._shows_empty_rows, self._latest = True, False, None

    def see(
        self, sighting: Sighting | None, state: PlayState, now: float, *, still: bool = True
    ) -> Move | None:
        """The move that brings `state` up to date, if one is due. The caller must play it.

        Give None while no board shows, and the same sighting again while it lasts. `now` is in
        seconds, and `still` says that the picture had stopped moving.
        """
        if (sighting and sighting.groups) != (self._latest and self._latest.groups):
            self._since = now
        self._latest, self.is_lost = sighting, False
        if not still:
            self._last_motion = now
        if sighting is None:
            return None
        continued = _with_sighting(self.seen, sighting)
        afresh = _with_sighting(self.seen.cleared(), sighting)
        if not (afresh and self._can_begin_a_game(sighting, afresh)):
            afresh, continued = None, continued if self.seen.rows else None
        self.is_lost = bool(sighting.groups) and not continued
        if not self._has_settled(sighting, continued or afresh, now, still=still):
            return None
        if afresh and self._starting and (state.id != self._game or not continued):
            return self._begin(afresh, sighting, state)
        patience = self._patience_for_another_game(sighting, continued, state)
        if afresh and patience is not None:
            self._was_empty |= not sighting.groups
            return self._begin(afresh, sighting, state) if now - self._since >= patience else None
        return self._go_on(continued, sighting, state) if continued else None

    def _can_begin_a_game(self, sighting: Sighting, game: SeenGame) -> bool:
        """Whether a board can be a game in progress, and not just a picture of some rows.

        It can if it has an empty row to play in. Some games show none, and then its rows must
        agree, and be unlike the examples in instructions, which light one tile each.
        """
        rows = sighting.rows
        if not rows or sighting.height > len(rows):
            return bool(game.rows) or not rows
        agree = any(each.shown and all(c is not None for _, c in each.doubts) for each in rows)
        if game.boards > 1:  # the empty rows may have scrolled away
            return agree
        lit = {len(each.row.word) - each.row.colours[0].count(GREY) for each in rows}
        return agree and lit != {1} and not (self._shows_empty_rows and len(rows) == 1)

    def _has_settled(
        self, sighting: Sighting, game: SeenGame | None, now: float, *, still: bool
    ) -> bool:
        news = [each for each in (game.rows if game else ()) if each not in self.seen.rows]
        lasted = now - self._since
        if any(each.doubts for each in news):  # as a row reads while it turns, or is being typed
            at_rest = min(lasted, now - self._last_motion) >= BRIEFLY
            return (at_rest and not news[-1].may_be_typed) or lasted >= OUTLASTING_A_TOAST
        # No half-turned row looks like a win, and a fast game clears one before it comes to rest.
        return still or lasted >= BRIEFLY or any(each.wins for each in news)

    def _patience_for_another_game(
        self, sighting: Sighting, continued: SeenGame | None, state: PlayState
    ) -> float | None:
        """How long this must last to be the next game; None if it is this one, or a part of it."""
        seen, rows = self.seen, sighting.rows
        if not seen.rows:
            return None
        is_whole = sighting.height >= seen.limit
        if not rows:  # with the top out of sight, these may be the empty rows below ours
            if seen.is_over and self.given == len(seen.rows):
                return 0 if is_whole or seen.boards == 1 else OUTLASTING_A_TOAST
            return BRIEFLY if is_whole else None
        is_only_row = len(rows) == 1 < min(sighting.height, len(seen.rows))
        if seen.is_over and is_only_row and is_whole and rows[0] not in seen.rows[1:]:
            # Cleared between two looks, and perhaps opened with the same word.
            return None if continued and seen.boards > 1 else 0
        if continued:
            return None
        if self._was_empty or state.id != self._game:
            return 0
        may_be_our_next = not (is_whole or seen.is_over or sighting.groups[0].is_below_others)
        if may_be_our_next and seen.boards > 1 and len(rows) == 1:  # the rest has scrolled away
            return None
        partly_misread = len(rows) <= len(seen.rows) and any(each in seen.rows for each in rows[1:])
        return None if partly_misread else OUTLASTING_A_TOAST

    def _begin(self, game: SeenGame, sighting: Sighting, state: PlayState) -> Move | None:
        self._shows_empty_rows = sighting.height > len(sighting.rows)
        may_go_on = self._starting or state.id != self._game
        self._starting = self._was_empty = self.is_lost = False
        self.seen = game
        return self._hand_over_all(state, may_go_on=may_go_on)

    def _hand_over_all(self, state: PlayState, *, may_go_on: bool) -> Move | None:
        start = self.seen.start
        self.given = self._end_of_whole_rows(start)
        self.has_followed |= bool(self.seen.rows)
        whole = self.seen.rows[start : self.given]
        rows = tuple(each.row for each in whole)
        doubts = frozenset(doubt for n, each in enumerate(whole) for doubt in each.doubts_at(n))
        if (
            may_go_on
            and _begins_with(self.seen.rows[start:], state)
            and len(rows) < len(state.rows)
        ):
            # The game in hand has rows that the screen shows only in part.
            self._game, self.given = state.id, start + len(state.rows)
            return None
        if may_go_on or not state.rows:
            move = take_rows(state, rows, doubts)
        else:
            move = NewGame(PlayState(rows=rows, doubts=doubts))
        self._game = move.state.id if isinstance(move, NewGame) else state.id
        return None if isinstance(move, SetRows) and rows == state.rows else move

    def _go_on(self, game: SeenGame, sighting: Sighting, state: PlayState) -> Move | None:
        self._starting = self._was_empty = False
        before, given, edits = self.seen, self.given, RowEdits(state)
        for old, new in zip(before.rows[:given], game.rows, strict=False):
            if old != new:
                edits.revise(old, new)
        if _was_only_typed(game, sighting):
            if given == len(game.rows):
                edits.withdraw(game.rows[-1])
            game = game.without_last_row()
        self.seen, given = game, min(given, len(game.rows))
        self.has_followed |= bool(game.rows)
        self.given = self._end_of_whole_rows(given)
        if state.id != self._game:  # the player began or resumed another game in our window
            return self._hand_over_all(state, may_go_on=True) if self.given > given else None
        if game.start > before.start:
            return self._hand_over_all(state, may_go_on=False)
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
    ours = [each.row.word for each in rows[: len(state.rows)]]
    return ours == [row.word for row in state.rows]


def _was_only_typed(game: SeenGame, sighting: Sighting) -> bool:
    """Whether the last row was doubtful, and its place is now in sight and empty."""
    rows = sighting.rows
    if not (rows and game.rows and game.rows[-1].doubts and sighting.height > len(rows)):
        return False
    words = [each.row.word for each in game.rows[:-1]]
    return not rows[-1].wins and words[-len(rows) :] == [each.row.word for each in rows]
