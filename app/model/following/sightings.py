"""What one look at the screen showed, and how it compares with the rows seen before."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self, TypeAlias

from guessagain.app.model.state import Doubt
from guessagain.solver.rules.colours import GREY, is_win
from guessagain.solver.rules.game import SPARE_GUESSES, Row


class SeenRow(NamedTuple):
    row: Row
    doubts: frozenset[tuple[int, int | None]] = frozenset()
    """Each is a board, and a column or None for them all."""

    @property
    def wins(self) -> bool:
        return all(is_win(colours) for colours in self.row.colours if colours)

    def doubts_at(self, place: int) -> set[Doubt]:
        return {(board, place, column) for board, column in self.doubts}


SeenRows: TypeAlias = tuple[SeenRow, ...]


class Outline(NamedTuple):
    """The part of the board that shows, empty rows included, in any unit."""

    top: float
    width: float
    height: float

    @property
    def depth(self) -> float:
        """The height in widths, which neither moving nor zooming changes."""
        return self.height / self.width


class Sighting(NamedTuple):
    rows: SeenRows
    grid: Outline

    @classmethod
    def of(cls, rows: Sequence[Row], doubts: Iterable[Doubt], grid: Outline) -> Self:
        by_row: list[set[tuple[int, int | None]]] = [set() for _ in rows]
        for board, place, column in doubts:
            by_row[place].add((board, column))
        return cls(tuple(map(SeenRow, rows, map(frozenset, by_row))), grid)


def hidden_above(seen: SeenRows, rows: SeenRows) -> int | None:
    """How many of `seen` are covered or scrolled away above `rows`; None if they don't line up."""
    if not seen:
        return 0
    last = len(seen) - 1
    for hidden in range(len(seen) if rows else 0):
        pairs = list(enumerate(zip(seen[hidden:], rows, strict=False), hidden))
        if seen[last].doubts and (hidden < last or not hidden):
            del pairs[last - hidden :]  # it may have been anything, and the rest show the place
        if all(_same(old, new, latest=place == last) for place, (old, new) in pairs):
            return hidden
    return None


def improves(old: SeenRow, new: SeenRow, *, latest: bool) -> bool:
    """Whether a later reading of a row should take the place of an earlier one."""
    if new.doubts:
        return latest and bool(old.doubts) and new.row != old.row
    return new != old and (bool(old.doubts) or (latest and _paler(old.row, new.row)))


def latest_game(rows: SeenRows) -> SeenRows:
    """A scrolling game keeps the last word's rows above those of the next."""
    wins = [place for place, each in enumerate(rows[:-1]) if each.wins]
    return rows[wins[-1] + 1 :] if wins else rows


def is_over(seen: SeenRows) -> bool:
    rows = latest_game(seen)
    return bool(rows) and (rows[-1].wins or len(rows) >= len(rows[0].row.colours) + SPARE_GUESSES)


def _same(old: SeenRow, new: SeenRow, *, latest: bool) -> bool:
    """Whether two readings can be of one row."""
    if old.doubts or new.doubts:
        alike = sum(a == b for a, b in zip(old.row.word, new.row.word, strict=True))
        return 2 * alike + 1 >= len(old.row.word)
    return _paler(new.row, old.row) or (latest and _paler(old.row, new.row))


def _paler(row: Row, than: Row) -> bool:
    """The same but for tiles that read grey, as under a backdrop or before they have turned."""
    tiles = zip("".join(row.colours), "".join(than.colours), strict=False)
    return row.word == than.word and all(tile in (GREY, other) for tile, other in tiles)
