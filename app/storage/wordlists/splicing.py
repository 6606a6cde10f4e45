"""Cut entries out of a text and put them back, in any order, leaving all else as it was.

Whatever leaves the text, an entry or the separator that goes with it, is kept as a `Cut` with its
offset in today's text. Cuts are kept in text order, which settles the order of neighbours that
have come to share an offset. So putting them all back gives the first text, by any route.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # start-up reads the cuts, and needs no layouts for that
    from guessagain.app.storage.wordlists.formats import Entry

_OPENINGS = ("", *"\r\n[{(")
"""What stands before the first entry of a line or a list."""
_CLOSINGS = ("", *"\r\n\t ,;|#]})")
_LONGEST_GAP = 1000


@dataclass(frozen=True)
class Cut:
    text: str
    offset: int
    spelling: str = ""
    """The word, as the file had it. A separator has none."""
    whole_line: bool = False
    """Then `text` has its line ending, and needs no separator."""
    before: str = ""
    after: str = ""
    """The text around the offset, by which to find the place again after an outside edit."""
    unproven: bool = False
    """Release 1.0 made it, from a reading that may have been wrong, and it has not moved since."""


Chooser: TypeAlias = Callable[[Cut], bool]


def cut(
    text: str, cuts: Sequence[Cut], entries: Sequence["Entry"], gap: re.Pattern[str]
) -> tuple[str, list[Cut]]:
    """Remove entries, each with one separator: the one after it, or else the one before."""
    places = sorted({c.offset for c in cuts})
    pieces = (part for piece in _pieces(text, cuts, entries, gap) for part in _split(piece, places))
    kept, result = [], []
    position = removed = 0
    # The sort is stable, so an older cut stays ahead of a piece that starts at its offset.
    for each, is_new in sorted(
        [*((c, False) for c in cuts), *((p, True) for p in pieces)], key=lambda pair: pair[0].offset
    ):
        result.append(replace(each, offset=each.offset - removed))
        if is_new:
            kept.append(text[position : each.offset])
            position, removed = each.offset + len(each.text), removed + len(each.text)
    return "".join(kept) + text[position:], result


def put_back(text: str, cuts: Sequence[Cut], chosen: Chooser) -> tuple[str, list[Cut]]:
    """Undo the chosen cuts, each with a separator on whichever side has a neighbour."""
    parts: list[str] = []
    left = []
    position = added = 0
    for each, returns in _with_separators(cuts, chosen):
        if returns:
            parts += text[position : each.offset], each.text
            position, added = each.offset, added + len(each.text)
        else:
            left.append(replace(each, offset=each.offset + added))
    return "".join(parts) + text[position:], left


def forget(cuts: Sequence[Cut], chosen: Chooser) -> list[Cut]:
    """The cuts without the chosen ones and their separators."""
    return [each for each, goes in _with_separators(cuts, chosen) if not goes]


def insert(text: str, cuts: Sequence[Cut], offset: int, new: str) -> tuple[str, list[Cut]]:
    """Add text that was never cut."""
    moved = [
        replace(c, offset=c.offset + len(new) * (c.offset > offset), unproven=False) for c in cuts
    ]
    return text[:offset] + new + text[offset:], moved


def _pieces(
    text: str, cuts: Sequence[Cut], entries: Sequence["Entry"], gap: re.Pattern[str]
) -> Iterator[Cut]:
    """What is to leave the text, at its offset before any of it has."""
    in_lines = [c.offset for c in cuts if not c.whole_line]
    done = 0
    run: list[Entry] = []
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        # A line must stay if the entry is alone on it only because its neighbours went.
        if entry.line and bisect_left(in_lines, entry.line[0]) == bisect_right(
            in_lines, entry.line[1]
        ):
            start, end = entry.line
            done = end + 1 + text.startswith("\r\n", end)
            yield Cut(text[start:done], start, entry.spelling, whole_line=True)
            continue
        run.append(entry)
        if (
            following
            and not following.line
            and gap.fullmatch(text, entry.span[1], following.span[0])
        ):
            continue  # neighbours go as one, with the separators between them
        limit = (following.line or following.span)[0] if following else len(text)
        first, done = _with_gap(text, (run[0].span[0], entry.span[1]), gap, done, limit)
        spellings = {each.span[0]: each.spelling for each in run}
        for left, right in pairwise(sorted({first, done, *(n for e in run for n in e.span)})):
            yield Cut(text[left:right], left, spellings.get(left, ""))
        run = []


def _with_gap(
    text: str, span: tuple[int, int], gap: re.Pattern[str], low: int, high: int
) -> tuple[int, int]:
    """The span widened by one separator, within `low` and `high`."""
    start, end = span
    after = gap.match(text, end, high)
    if after and text[after.end() : after.end() + 1] not in _CLOSINGS:
        return start, after.end()
    before = gap.match(text[max(low, start - _LONGEST_GAP) : start][::-1])
    if before and text[max(0, start - before.end() - 1) : start - before.end()] not in _OPENINGS:
        return start - before.end(), end
    return start, after.end() if after else end  # a lone comma would not be valid code


def _split(piece: Cut, places: list[int]) -> Iterator[Cut]:
    """A piece in parts, if older cuts belong in the middle of it."""
    start, end = piece.offset, piece.offset + len(piece.text)
    inside = places[bisect_right(places, start) : bisect_left(places, end)]
    for left, right in pairwise([start, *inside, end]):
        yield replace(piece, text=piece.text[left - start : right - start], offset=left)


def _with_separators(cuts: Sequence[Cut], chosen: Chooser) -> Iterator[tuple[Cut, bool]]:
    """Each cut, and whether it is chosen or is the separator of one that is."""
    for _, together in groupby(cuts, lambda c: c.offset):
        runs = (list(run) for _, run in groupby(together, lambda c: c.whole_line))
        marked = [pair for run in runs for pair in zip(run, _going(run, chosen), strict=True)]
        touched = any(goes for _, goes in marked)
        for goes, pairs in groupby(marked, lambda pair: pair[1]):
            stretch = [each for each, _ in pairs]
            stranded = touched and not any(each.spelling for each in stretch)
            yield from ((each, goes or stranded) for each in stretch)


def _going(run: list[Cut], chosen: Chooser) -> list[bool]:
    """Of cuts that stood side by side, the chosen entries and a separator for each.

    They read `a, b, ` before an entry that stayed, `, a, b` after one, and `a, b` if none did.
    """
    going = [bool(each.spelling) and chosen(each) for each in run]
    picked = [number for number, goes in enumerate(going) if goes]
    side = -1 if run[-1].spelling and not run[0].spelling else 1
    for number in picked[:-1] if run[0].spelling and run[-1].spelling else picked:
        if 0 <= number + side < len(run) and not run[number + side].spelling:
            going[number + side] = True
    return going
