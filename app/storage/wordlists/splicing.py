"""Cut entries out of a text and put them back, leaving all else as it was.

Whatever leaves the text, an entry or the separator that goes with it, is kept as a `Cut`. Cuts are
in text order, so putting them all back gives the first text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # start-up reads the cuts, and needs no formats for that
    from guessagain.app.storage.wordlists.formats.layout import ListEntry, Span

_OPENINGS = ("", *"\r\n[{(")
"""What stands before the first entry of a line or a list."""
_CLOSINGS = ("", *"\r\n\t ,;|#]}).")
_LONGEST_GAP = 1000
_CONTEXT = 32


@dataclass(frozen=True)
class Cut:
    text: str
    offset: int | None
    """Its place in the text that is left, or None if an outside edit has done away with that."""
    spelling: str = ""
    """The word, as the file had it. A separator has none."""
    before: str = ""
    after: str = ""
    """The text around the offset, by which to find the place again after an outside edit."""


def cut(text: str, entries: Sequence["ListEntry"]) -> tuple[str, list[Cut]]:
    """Remove entries, each with one separator: the one after it, or else the one before."""
    kept, cuts = [], []
    position = offset = 0
    for spelling, start, end in _pieces(text, entries):
        kept.append(text[position:start])
        position, offset = end, offset + start - position
        cuts.append((text[start:end], offset, spelling))
    left = "".join(kept) + text[position:]
    return left, [Cut(piece, at, spelling, *_around(left, at)) for piece, at, spelling in cuts]


def put_back(text: str, cuts: Sequence[Cut]) -> str:
    """Undo every cut that has a place."""
    parts: list[str] = []
    position = 0
    for each in cuts:
        if each.offset is not None:
            parts += text[position : each.offset], each.text
            position = each.offset
    return "".join(parts) + text[position:]


def is_in_place(text: str, old: Cut, shift: int = 0) -> bool:
    return old.offset is not None and _around(text, old.offset + shift) == (old.before, old.after)


def relocated(text: str, cuts: Sequence[Cut]) -> list[Cut]:
    """Find each cut's place in a text that was edited outside."""
    found, shift = [], 0
    for old in cuts:
        offset = old.offset
        if old.offset is not None:
            # An edit moves all that follows it by the same amount, which spares a search.
            offset = old.offset + shift if is_in_place(text, old, shift) else _search(text, old)
            shift = shift if offset is None else offset - old.offset
        found.append(replace(old, offset=offset))
    return sorted(found, key=lambda each: each.offset or 0)


def _around(text: str, offset: int) -> tuple[str, str]:
    return text[max(0, offset - _CONTEXT) : offset], text[offset : offset + _CONTEXT]


def _search(text: str, old: Cut) -> int | None:
    for size in _CONTEXT, _CONTEXT // 4:
        before, after = old.before[-size:], old.after[:size]
        for lead, trail in (before, after), (before, ""), (before[-1:], after):
            if len(lead + trail) > 1 and text.count(lead + trail) == 1:
                return text.index(lead + trail) + len(lead)
    return 0 if not old.before and text.startswith(old.after[:1]) else None


def _pieces(text: str, entries: Sequence["ListEntry"]) -> Iterator[tuple[str, int, int]]:
    """The spelling, start and end of each thing that is to leave the text."""
    done = 0
    run: list[ListEntry] = []
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        if entry.line:
            start, end = entry.line
            done = end + 1 + text.startswith("\r\n", end)
            yield entry.spelling, start, done
            continue
        run.append(entry)
        gap = entry.gap
        limit = (following.line or following.span)[0] if following else len(text)
        if following and not following.line and gap.fullmatch(text, entry.span[1], limit):
            continue  # neighbours go as one, with the separators between them
        first, done = _with_gap(text, (run[0].span[0], entry.span[1]), gap, done, limit)
        spellings = {each.span[0]: each.spelling for each in run}
        for start, end in pairwise(sorted({first, done, *(n for e in run for n in e.span)})):
            yield spellings.get(start, ""), start, end
        run = []


def _with_gap(text: str, span: "Span", gap: re.Pattern[str], low: int, high: int) -> "Span":
    """The span widened by one separator, within `low` and `high`."""
    start, end = span
    after = gap.match(text, end, high)
    if after and text[after.end() : after.end() + 1] not in _CLOSINGS:
        return start, after.end()
    before = gap.match(text[max(low, start - _LONGEST_GAP) : start][::-1])
    if before and text[max(0, start - before.end() - 1) : start - before.end()] not in _OPENINGS:
        return start - before.end(), end
    return start, after.end() if after else end  # a lone comma would not be valid code
