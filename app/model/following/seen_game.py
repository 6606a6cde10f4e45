"""The rows of a watched game, pieced together from looks that may each show only a part of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from guessagain.app.model.following.sightings import BoardGroup, SeenRow, SeenRows, Sighting
from guessagain.solver.rules.colours import GREY, HIDDEN, Colours, is_win
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import usual_guesses


@dataclass(frozen=True)
class SeenGame:
    """All that the screen has shown of one game."""

    boards: int = 1
    sequence: bool = False
    limit: int = usual_guesses(1)
    """The guesses that the game allows."""
    first_letter: str = ""
    rows: SeenRows = ()
    """A game that scrolls may keep the rows of earlier words above those of its latest."""
    across: int = 0
    """The most boards that were seen side by side."""

    @property
    def start(self) -> int:
        """The place of the first row of the latest word."""
        return max((n for n, each in enumerate(self.rows[:-1], 1) if each.wins), default=0)

    @property
    def is_over(self) -> bool:
        rows = self.rows[self.start :]
        return len(rows) >= self.limit or all(map(self._is_solved, range(self.boards)))

    def unseen(self, place: int) -> list[int]:
        """The boards on which the row at `place` has colours that we have yet to see."""
        each = self.rows[place]
        if self.sequence and each.shown:  # later boards show theirs when their turn comes
            return []
        return [board for board, colours in enumerate(each.row.colours) if HIDDEN in colours]

    def cleared(self, first_letter: str) -> Self:
        return replace(self, first_letter=first_letter, rows=(), across=0)

    def corrects(self, earlier: "SeenGame", sighting: Sighting) -> bool:
        """Whether this game, from one clear and whole sighting, is `earlier` read otherwise."""
        if not (sighting.is_clear and self.boards == 1 and sighting.height >= self.limit):
            return False
        pairs = list(zip(earlier.rows, self.rows, strict=False))
        if len(pairs) < len(earlier.rows) or all(
            old.row == new.row for old, new in pairs if not old.doubts and old.shown
        ):
            return False
        same = sum(old.row.word == new.row.word for old, new in pairs)
        # After a finished game, the same opener is no sign of the same game.
        return same == len(pairs) or (2 * same >= len(pairs) and not earlier.is_over)

    def with_sighting(self, sighting: Sighting) -> Self | None:
        """The game with what a look adds to it, or None if that doesn't go on from these rows."""
        if not sighting.groups:
            return None if self.rows else self
        lower, *upper = sighting.groups
        places = range(lower.across * lower.is_below_others, self.boards)
        if not (placed := self._with_group(lower, places, sighting.height)):
            return None
        game, first = placed
        if upper and (placed := game._with_group(upper[0], range(first)[::-1], 0)):
            game = placed[0]
        # A last row that can't be read anywhere may be turning over, or be no row at all.
        rows = list(game.rows)
        while rows and not rows[-1].shown:
            rows.pop()
        return replace(game, rows=tuple(rows))

    def without_last_row(self) -> Self:
        return replace(self, rows=self.rows[:-1])

    def _with_group(self, group: BoardGroup, places: range, height: int) -> tuple[Self, int] | None:
        """The game with a group of boards in the place that suits it best, and that place.

        A group goes where most of its rows have been seen already. Failing that it takes the
        first free place, unless a board may be missing from its side.
        """
        is_whole = group.boards == self.boards
        is_full_width = group.across >= self.across or self.sequence
        fits = []
        for first in places:
            end = first + group.boards
            if first % group.across or end > self.boards:
                continue
            if group.boards % group.across and end < self.boards:  # only the last line is short
                continue
            rows = tuple(self._placed(each, first) for each in group.rows)
            # Where empty rows stand in place of ours, paler colours are another game's.
            lenient = is_whole and not len(rows) < min(height, len(self.rows))
            if (above := _rows_above(self.rows, rows, lenient=lenient)) is not None:
                fits.append((_agreement(self.rows[above:], rows), first, above, rows))
        if not fits:
            return None
        agreement, first, above, rows = max(fits, key=lambda fit: fit[0])
        is_clear_best = agreement > 0 and [fit[0] for fit in fits].count(agreement) == 1
        if not (is_whole or is_full_width or is_clear_best):
            return self, first
        merged = list(self.rows)
        for place, new in enumerate(rows, above):
            if place < len(self.rows):
                may_deepen = self.sequence or place == len(self.rows) - 1
                merged[place] = _best_of(merged[place], new, may_deepen=may_deepen)
            else:
                merged.append(new)
        across = max(self.across, group.across)
        return replace(self, rows=tuple(_up_to_wins(merged, self.boards)), across=across), first

    def _placed(self, each: SeenRow, first: int) -> SeenRow:
        """A group's row as a row of the whole game, if its first board is at `first`."""
        word, colours = each.row
        unseen = (HIDDEN * len(word),) * self.boards
        if self.sequence and not all(map(self._is_solved, range(first))):
            return SeenRow(Row(word, unseen))  # these boards only look grey
        colours = (*unseen[:first], *colours, *unseen[first + len(colours) :])
        return SeenRow(Row(word, colours), frozenset((first + b, c) for b, c in each.doubts))

    def _is_solved(self, board: int) -> bool:
        return any(is_win(each.row.colours[board]) for each in self.rows[self.start :])


def _rows_above(seen: SeenRows, rows: SeenRows, *, lenient: bool) -> int | None:
    """How many of `seen` are covered or scrolled away above `rows`; None if they don't line up."""
    if not seen:
        return 0
    last = len(seen) - 1
    for above in range(len(seen)):
        pairs = list(enumerate(zip(seen[above:], rows, strict=False), above))
        if seen[last].doubts and (above < last or not above):
            del pairs[last - above :]  # it may have been anything, and the rest show the place
        pairs = [(place, pair) for place, pair in pairs if all(each.shown for each in pair)]
        same = (_can_be_same(*pair, lenient, latest=place == last) for place, pair in pairs)
        if (pairs or not above) and all(same):
            return above
    return None


def _can_be_same(old: SeenRow, new: SeenRow, lenient: bool, *, latest: bool) -> bool:
    """Whether two readings can be of one row. If `lenient`, one may be the paler."""
    if old.doubts or new.doubts:
        alike = sum(a == b for a, b in zip(old.row.word, new.row.word, strict=True))
        return 2 * alike + 1 >= len(old.row.word)
    pairs = [(old.row.colours[n], new.row.colours[n]) for n in old.shown if n in new.shown]
    return old.row.word == new.row.word and all(
        was == now or (lenient and (_is_paler(now, was) or _may_be_early(was, now, latest)))
        for was, now in pairs
    )


def _may_be_early(was: Colours, now: Colours, latest: bool) -> bool:
    """Whether a row may have been seen before all its tiles had turned."""
    return latest and _is_paler(was, now)


def _agreement(seen: SeenRows, rows: SeenRows) -> int:
    """How many more of a group's rows have the colours seen before than have others."""
    return sum(
        1 if old.row.colours[board] == new.row.colours[board] else -1
        for old, new in zip(seen, rows, strict=False)
        for board in set(old.shown) & set(new.shown)
    )


def _best_of(old: SeenRow, new: SeenRow, *, may_deepen: bool) -> SeenRow:
    """Two readings of a row as one. What was seen clearly stays, but for grey that has turned."""
    is_other_word = old.row.word != new.row.word
    if new.shown and (not old.shown or (is_other_word and old.doubts and not new.doubts)):
        return new
    if is_other_word:
        return new if new.shown and old.doubts and may_deepen else old
    colours, doubts = list(old.row.colours), old.doubts
    for board in new.shown:
        was, now = colours[board], new.row.colours[board]
        if HIDDEN in was:
            better = True
        elif new.doubts_on(board):
            better = may_deepen and bool(old.doubts_on(board)) and was != now
        else:
            better = bool(old.doubts_on(board)) or (may_deepen and _is_paler(was, now))
        if better:
            colours[board] = now
            doubts = doubts - old.doubts_on(board) | new.doubts_on(board)
    return SeenRow(Row(old.row.word, tuple(colours)), doubts)


def _up_to_wins(rows: list[SeenRow], boards: int) -> Iterator[SeenRow]:
    """The rows, with no colours on a board that an earlier one has solved."""
    solved: set[int] = set()
    for each in rows:
        colours = tuple("" if n in solved else c for n, c in enumerate(each.row.colours))
        yield each._replace(row=each.row._replace(colours=colours))
        solved |= {n for n in range(boards) if is_win(colours[n])}
        if len(solved) == boards:  # any further row is the next word's
            solved = set()


def _is_paler(colours: Colours, than: Colours) -> bool:
    """The same but for tiles that read grey, as under a backdrop or before they have turned."""
    return all(tile in (GREY, other) for tile, other in zip(colours, than, strict=False))
