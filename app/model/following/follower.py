"""Decides what to believe of the screen, and when.

The screen often misleads. Tiles flip, toasts and pop-ups hide rows, a backdrop dims the colours.
So the follower remembers the rows that it has seen, and asks of each sighting whether it goes on
from them. Each row is handed over once, and after that it is the player's to correct or undo.
"""

from guessagain.app.model.following.entering import RowEdits, take_rows
from guessagain.app.model.following.sightings import (
    Outline,
    SeenRows,
    Sighting,
    hidden_above,
    improves,
    is_over,
    latest_game,
)
from guessagain.app.model.moves import Move, NewGame, SetRows
from guessagain.app.model.state import PlayState

BRIEFLY, OUTLASTING_A_TOAST = 0.25, 2.5
"""For how many seconds a sighting must last to be believed, if it is unsure or is unlikely."""
_SLACK = 0.04
"""Less than one row of any grid, as a share of its size."""


class Follower:
    """For games of one word length and one number of boards."""

    def __init__(self) -> None:
        self._seen: SeenRows = ()
        self._game = ""
        """The id of the game that was given those rows."""
        self._top, self._depth = 0.0, 0.0
        """Where the first row was, and the grid's depth when nothing covered it."""
        self._starting = True
        self._was_empty = False
        self._latest: SeenRows | None = None
        self._since = self._last_motion = 0.0
        """When the rows last changed, and when the picture did."""

    def resume(self) -> None:
        """Watching starts again, so whatever game shows next is believed at once."""
        self._starting, self._latest = True, None

    def recognises(self, sighting: Sighting) -> bool:
        """Whether a board somewhere else on the screen can be the one that was followed."""
        if not sighting.rows:
            return not self._seen or is_over(self._seen)
        return hidden_above(self._seen, sighting.rows) is not None

    def see(
        self, sighting: Sighting | None, state: PlayState, now: float, *, still: bool = True
    ) -> Move | None:
        """The move that brings `state` up to date, if one is due. The caller must play it.

        Give None while no board shows, and the same sighting again while it lasts. `now` is in
        seconds, and `still` says that the picture had stopped moving.
        """
        rows = sighting.rows if sighting else None
        if rows != self._latest:
            self._latest, self._since = rows, now
        if not still:
            self._last_motion = now
        if sighting is None:
            return None
        hidden = hidden_above(self._seen, sighting.rows)
        if not self._has_settled(sighting.rows, hidden, now, still=still):
            return None
        if self._starting and (hidden is None or state.id != self._game):
            return self._begin(sighting, state)
        self._starting = False
        patience = self._patience_for_another_game(sighting, hidden)
        if patience is not None:
            self._was_empty |= not sighting.rows
            return self._begin(sighting, state) if now - self._since >= patience else None
        return None if hidden is None else self._go_on(sighting, hidden, state)

    def _has_settled(self, rows: SeenRows, hidden: int | None, now: float, *, still: bool) -> bool:
        sure = len(self._seen) - bool(self._seen and self._seen[-1].doubts)
        news, lasted = rows[0 if hidden is None else sure - hidden :], now - self._since
        if any(each.doubts for each in news):  # as a row reads while it turns
            return min(lasted, now - self._last_motion) >= BRIEFLY or lasted >= OUTLASTING_A_TOAST
        # No half-turned row looks like a win, and a fast game clears one before it comes to rest.
        return still or lasted >= BRIEFLY or any(each.wins for each in news)

    def _is_uncovered(self, grid: Outline) -> bool:
        return grid.depth > self._depth * (1 - _SLACK)

    def _patience_for_another_game(self, sighting: Sighting, hidden: int | None) -> float | None:
        """How long this must last to be the next game; None if it is this one, or is covered."""
        (rows, grid), seen = sighting, self._seen
        uncovered = self._is_uncovered(grid)
        if not seen or not (uncovered or abs(grid.top - self._top) < grid.width * _SLACK):
            return None
        if not rows:
            return 0 if is_over(seen) else BRIEFLY
        if is_over(seen) and uncovered and len(rows) == 1 < len(seen) and not hidden:
            return 0  # cleared between two looks, and perhaps opened with the same word
        partly_misread = len(rows) <= len(seen) and any(each in seen for each in rows[1:])
        if hidden is not None or partly_misread:
            return None
        return 0 if self._was_empty else OUTLASTING_A_TOAST

    def _begin(self, sighting: Sighting, state: PlayState) -> Move | None:
        starting, self._starting, self._was_empty = self._starting, False, False
        self._seen, self._top, self._depth = sighting.rows, sighting.grid.top, sighting.grid.depth
        return self._hand_over_all(state, may_go_on=starting or state.id != self._game)

    def _hand_over_all(self, state: PlayState, *, may_go_on: bool) -> Move | None:
        seen = latest_game(self._seen)
        rows = tuple(each.row for each in seen)
        doubts = frozenset(doubt for n, each in enumerate(seen) for doubt in each.doubts_at(n))
        if may_go_on or not state.rows:
            move = take_rows(state, rows, doubts)
        else:
            move = NewGame(PlayState(rows=rows, doubts=doubts))
        self._game = move.state.id if isinstance(move, NewGame) else state.id
        return None if isinstance(move, SetRows) and rows == state.rows else move

    def _go_on(self, sighting: Sighting, hidden: int, state: PlayState) -> Move | None:
        self._was_empty = False
        self._depth = max(self._depth, sighting.grid.depth)
        if not hidden:
            self._top = sighting.grid.top
        edits = RowEdits(state)
        self._reconsider(sighting, hidden, edits)
        known = len(self._seen)
        added = sighting.rows[known - hidden :]
        self._seen += added
        if state.id != self._game:  # the player began or resumed another game in our window
            return self._hand_over_all(state, may_go_on=True) if added else None
        if added and known and len(latest_game(self._seen)) <= len(added):
            return self._hand_over_all(state, may_go_on=False)
        for place, new in enumerate(added, known):
            edits.append(new, latest_game(self._seen[:place]))
        return edits.move()

    def _reconsider(self, sighting: Sighting, hidden: int, edits: RowEdits) -> None:
        """Look again at the rows that were seen before."""
        seen, last = list(self._seen), len(self._seen) - 1
        for place, new in enumerate(sighting.rows[: len(seen) - hidden], hidden):
            if improves(seen[place], new, latest=place == last):
                edits.revise(seen[place], new)
                seen[place] = new
        last_is_gone = hidden + len(sighting.rows) == last and self._is_uncovered(sighting.grid)
        if last_is_gone and seen[last].doubts:
            edits.withdraw(seen.pop())
        self._seen = tuple(seen)
