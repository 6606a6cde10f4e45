"""Cut entries out of a text and put them back, in any order, leaving all else as it was.

Each cut is remembered with its offset in today's text. The cuts are kept in text order, which
settles the order of neighbours that have come to share an offset.
"""

import re
from dataclasses import dataclass, replace

from guessagain.app.storage.wordlists.formats import Entry

_CONTEXT = 32
_OPENINGS = ("", *"\r\n[{")
"""What stands before the first entry of a line or a list."""
_LINE_END = re.compile(r"\r\n|\r|\n|")
_JSON_GAP = re.compile(r"\s*,\s*")
_INLINE_GAP = re.compile(r"(?:[^\S\r\n]|[,;|])+")


@dataclass(frozen=True)
class Cut:
    spelling: str
    body: str
    separator: str
    whole_line: bool
    offset: int
    before: str = ""
    after: str = ""
    """The text around the offset, by which to find the place again after an outside edit."""


def cut(text: str, cuts: list[Cut], entry: Entry, *, json: bool) -> tuple[str, list[Cut]]:
    """Remove an entry and one separator: the one after it, or else the one before."""
    in_line = [c for c in cuts if not c.whole_line]
    if any(entry.start <= c.offset <= entry.end for c in in_line):
        entry = entry._replace(whole_line=False)  # it is alone only because its neighbours went
    start, end = _with_separator(text, entry, _JSON_GAP if json else _INLINE_GAP)
    separator = text[start : entry.start] + text[entry.end : end]
    if not (separator or entry.whole_line):  # it may need one when it returns
        separator = next((c.separator for c in in_line if start <= c.offset <= end), "")
    new = Cut(entry.spelling, text[entry.start : entry.end], separator, entry.whole_line, start)
    earlier = [replace(c, offset=min(c.offset, start)) for c in cuts if c.offset <= entry.start]
    later = [
        replace(c, offset=max(start, c.offset - (end - start)))
        for c in cuts
        if c.offset > entry.start
    ]
    return text[:start] + text[end:], [*earlier, new, *later]


def _with_separator(text: str, entry: Entry, gap: re.Pattern[str]) -> tuple[int, int]:
    start, end, whole_line, _ = entry
    after = (_LINE_END if whole_line else gap).match(text, end)
    if after and (whole_line or _starts_entry(text, after.end())):
        return start, after.end()
    behind = text[max(0, start - 1000) : start][::-1]
    before = gap.match(behind)  # each gap reads alike backwards
    if before and behind[before.end() : before.end() + 1] not in _OPENINGS:
        return start - before.end(), end
    return start, end


def _starts_entry(text: str, offset: int) -> bool:
    return text[offset : offset + 1] not in ("", *"\r\n\t ,;|#]}")


def put_back(text: str, cuts: list[Cut], number: int) -> tuple[str, list[Cut]]:
    """Undo `cuts[number]`. Its separator goes on whichever side has a neighbour."""
    old = cuts[number]
    head, tail = text[: old.offset], text[old.offset :]
    if old.whole_line or _starts_entry(text, old.offset):
        piece = old.body + old.separator
    elif head.rstrip()[-1:] in _OPENINGS or head.rstrip(" \t,;|")[-1:] in _OPENINGS:
        piece = old.body
    else:
        piece = old.separator + old.body
    later = [replace(c, offset=c.offset + len(piece)) for c in cuts[number + 1 :]]
    return head + piece + tail, [*cuts[:number], *later]


def anchored(text: str, cuts: list[Cut]) -> list[Cut]:
    """Note each cut's surroundings in `text`."""
    return [
        replace(
            c,
            before=text[max(0, c.offset - _CONTEXT) : c.offset],
            after=text[c.offset : c.offset + _CONTEXT],
        )
        for c in cuts
    ]


def relocated(text: str, cuts: list[Cut]) -> list[Cut]:
    """Find each cut's place in a text that may have changed. A lost one goes to the end."""
    return sorted((replace(c, offset=_locate(text, c)) for c in cuts), key=lambda c: c.offset)


def _locate(text: str, old: Cut) -> int:
    if 0 <= old.offset <= len(text) and (
        text.startswith(old.after, old.offset) and text.endswith(old.before, 0, old.offset)
    ):
        return old.offset
    for size in _CONTEXT, _CONTEXT // 4:
        before, after = old.before[-size:], old.after[:size]
        for lead, trail in (before, after), (before, ""), (before[-1:], after):
            if len(lead + trail) > 1 and text.count(lead + trail) == 1:
                return text.index(lead + trail) + len(lead)
    return len(text)
