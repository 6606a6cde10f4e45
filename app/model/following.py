"""Follows a watched game: turns what the screen shows, moment by moment, into moves.

The screen often misleads. Tiles flip, toasts and pop-ups hide rows, a backdrop dims the colours.
So the follower remembers the rows that it has seen, and asks of each sighting whether it goes on
from them. Each row is handed over once, and after that it is the player's to correct or undo.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from guessagain.app.model.moves import Move, NewGame, SetRows
from guessagain.app.model.state import Doubt, PlayState
from guessagain.solver.rules.colours import GREY, is_win
from guessagain.solver.rules.game import SPARE_GUESSES, Row

BRIEFLY, OUTLASTING_A_TOAST = 0.25, 2.5
"""For how many seconds a sighting must last to be believed, if it is unsure or is unlikely."""
_SLACK = 0.04
"""Less than one row of any grid, as a share of its size."""


class SeenRow(NamedTuple):
    row: Row
    doubts: frozenset[tuple[int, int | None]] = frozenset()
    """Each is a board, and a column or None for them all."""

    @property
    def wins(self) -> bool:
        return all(is_win(colours) for colours in self.row.colours if colours)


class Grid(NamedTuple):
    """The part of the board that shows, empty rows included, in any unit."""

    top: float
    width: float
    height: float


class Sighting(NamedTuple):
    rows: tuple[SeenRow, ...]
    grid: Grid

    @classmethod
    def of(cls, rows: Sequence[Row], doubts: Iterable[Doubt], grid: Grid) -> Self:
        by_row: list[set[tuple[int, int | None]]] = [set() for _ in rows]
        for board, place, column in doubts:
            if place < len(rows):
                by_row[place].add((board, column))
        return cls(tuple(map(SeenRow, rows, map(frozenset, by_row))), grid)


def take_rows(state: PlayState, rows: tuple[Row, ...], doubts: frozenset[Doubt]) -> Move:
    """The move that enters a whole board: in this game if it began with the same words."""
    if [row.word for row in state.rows] == [row.word for row in rows[: len(state.rows)]]:
        return SetRows(rows, doubts)
    return NewGame(PlayState(rows=rows, doubts=doubts))


class Follower:
    """For games of one word length and one number of boards."""

    def __init__(self) -> None:
        self._seen: tuple[SeenRow, ...] = ()
        self._game = ""
        """The id of the game that was given those rows."""
        self._top, self._depth = 0.0, 0.0
        """Where the first row was, and the grid's height in widths when nothing covered it."""
        self._starting = True
        self._was_empty = False
        self._latest: tuple[SeenRow, ...] | None = None
        self._since = self._last_motion = 0.0
        """When the rows last changed, and when the picture did."""

    def resume(self) -> None:
        """Watching starts again, so whatever game shows next is believed at once."""
        self._starting, self._latest = True, None

    def recognises(self, sighting: Sighting) -> bool:
        """Whether a board somewhere else on the screen can be the one that was followed."""
        if not sighting.rows:
            return not self._seen or _is_over(self._seen)
        return self._overlap(sighting.rows) is not None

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
        lasted = now - self._since
        if not still and lasted < BRIEFLY and not _ends_in_a_sure_win(sighting.rows):
            return None
        skipped = self._overlap(sighting.rows)
        known = 0 if skipped is None else len(self._seen) - skipped
        at_rest = now - max(self._since, self._last_motion) >= BRIEFLY
        if any(each.doubts for each in sighting.rows[known:]) and not (
            at_rest or lasted >= OUTLASTING_A_TOAST
        ):
            return None  # a row reads as doubtful while it turns
        if self._starting and (skipped is None or state.id != self._game):
            return self._begin(sighting, state)
        self._starting = False
        patience = self._patience_for_another_game(sighting, skipped)
        if patience is not None:
            self._was_empty |= not sighting.rows
            return self._begin(sighting, state) if lasted >= patience else None
        return None if skipped is None else self._go_on(sighting, skipped, state)

    def _overlap(self, rows: Sequence[SeenRow]) -> int | None:
        """How many seen rows are hidden or scrolled away above `rows`; None if they don't fit."""
        if not self._seen:
            return 0
        last = len(self._seen) - 1
        for skipped in range(len(self._seen) if rows else 0):
            pairs = list(enumerate(zip(self._seen[skipped:], rows, strict=False), skipped))
            if self._seen[last].doubts and (skipped < last or not skipped):
                del pairs[last - skipped :]  # it may have been anything, and the rest show where
            if all(_same(old, new, latest=place == last) for place, (old, new) in pairs):
                return skipped
        return None

    def _patience_for_another_game(self, sighting: Sighting, skipped: int | None) -> float | None:
        """How long this must last to be the next game; None if it is this one, or is covered."""
        rows, grid, over = sighting.rows, sighting.grid, _is_over(self._seen)
        uncovered = grid.height / grid.width > self._depth * (1 - _SLACK)
        if not self._seen or not (uncovered or abs(grid.top - self._top) < grid.width * _SLACK):
            return None
        if not rows:
            return 0 if over else BRIEFLY
        if over and uncovered and len(rows) == 1 < len(self._seen) and not skipped:
            return 0  # cleared between two looks, and perhaps opened with the same word
        if skipped is not None or any(each in self._seen for each in rows[1:]):
            return None
        return 0 if self._was_empty else OUTLASTING_A_TOAST

    def _begin(self, sighting: Sighting, state: PlayState) -> Move | None:
        starting, self._starting, self._was_empty = self._starting, False, False
        self._seen, grid = sighting.rows, sighting.grid
        self._top, self._depth = grid.top, grid.height / grid.width
        return self._hand_over_all(state, may_go_on=starting or state.id != self._game)

    def _hand_over_all(self, state: PlayState, *, may_go_on: bool) -> Move | None:
        seen = _after_last_win(self._seen)
        rows, doubts = tuple(each.row for each in seen), _doubts(enumerate(seen))
        if may_go_on or not state.rows:
            move = take_rows(state, rows, doubts)
        else:
            move = NewGame(PlayState(rows=rows, doubts=doubts))
        self._game = move.state.id if isinstance(move, NewGame) else state.id
        return None if isinstance(move, SetRows) and rows == state.rows else move

    def _go_on(self, sighting: Sighting, skipped: int, state: PlayState) -> Move | None:
        before, grid = self._seen, sighting.grid
        added = sighting.rows[len(before) - skipped :]
        self._was_empty = False
        self._depth = max(self._depth, grid.height / grid.width)
        if not skipped:
            self._top = grid.top
        seen, rows, doubts = list(before), list(state.rows), set(state.doubts)
        for place, new in enumerate(sighting.rows[: len(before) - skipped], skipped):
            if _improves(before[place], new, latest=place == len(before) - 1):
                seen[place] = new
                _revise(rows, doubts, before[place], new)
        self._seen = (*seen, *added)
        if added and state.id != self._game:
            return self._hand_over_all(state, may_go_on=True)
        if added and any(each.wins for each in self._seen[max(len(seen) - 1, 0) : -1]):
            return self._hand_over_all(state, may_go_on=False)
        for place, new in enumerate(added, len(seen)):
            _append(rows, doubts, new, _after_last_win(self._seen[:place]))
        move = SetRows(tuple(rows), frozenset(doubts))
        if state.id != self._game or move == SetRows(state.rows, state.doubts):
            return None
        return move


def _same(old: SeenRow, new: SeenRow, *, latest: bool) -> bool:
    """Whether two readings can be of one row."""
    if old.doubts or new.doubts:
        alike = sum(a == b for a, b in zip(old.row.word, new.row.word, strict=True))
        return 2 * alike >= len(old.row.word)
    return _paler(new.row, old.row) or (latest and _paler(old.row, new.row))


def _paler(row: Row, than: Row) -> bool:
    """The same but for tiles that read grey, as under a backdrop or before they have turned."""
    tiles = zip("".join(row.colours), "".join(than.colours), strict=False)
    return row.word == than.word and all(tile in (GREY, other) for tile, other in tiles)


def _improves(old: SeenRow, new: SeenRow, *, latest: bool) -> bool:
    if new == old or new.doubts:
        return False
    return bool(old.doubts) or (latest and _paler(old.row, new.row))


def _revise(rows: list[Row], doubts: set[Doubt], old: SeenRow, new: SeenRow) -> None:
    """Take a better reading, unless the player has changed, confirmed or removed the row."""
    if old.row in rows:
        place = rows.index(old.row)
        open_doubts = _doubts([(place, old)])
        if open_doubts <= doubts:
            rows[place] = new.row
            doubts -= open_doubts


def _append(rows: list[Row], doubts: set[Doubt], new: SeenRow, earlier: Sequence[SeenRow]) -> None:
    """Add a row. If the player got there first, theirs stays, with any difference in doubt."""
    places = [place for place, row in enumerate(rows) if row.word == new.row.word]
    repeats = sum(each.row.word == new.row.word for each in earlier)
    if len(places) <= repeats:
        doubts |= _doubts([(len(rows), new)])
        rows.append(new.row)
        return
    place = places[repeats]
    for board, pair in enumerate(zip(rows[place].colours, new.row.colours, strict=True)):
        tiles = enumerate(zip(*pair, strict=False))
        doubts |= {(board, place, column) for column, (theirs, ours) in tiles if theirs != ours}


def _doubts(placed: Iterable[tuple[int, SeenRow]]) -> frozenset[Doubt]:
    return frozenset(
        (board, place, column) for place, seen in placed for board, column in seen.doubts
    )


def _after_last_win(rows: Sequence[SeenRow]) -> Sequence[SeenRow]:
    """A scrolling game keeps the last word's rows above those of the next."""
    wins = [place for place, each in enumerate(rows[:-1]) if each.wins]
    return rows[wins[-1] + 1 :] if wins else rows


def _ends_in_a_sure_win(rows: Sequence[SeenRow]) -> bool:
    """No half-turned row looks like this, and a fast game clears it before it comes to rest."""
    return bool(rows) and rows[-1].wins and not rows[-1].doubts


def _is_over(seen: Sequence[SeenRow]) -> bool:
    rows = _after_last_win(seen)
    return bool(rows) and (rows[-1].wins or len(rows) >= len(rows[0].row.colours) + SPARE_GUESSES)
