"""The quoted strings of an array in source code, in any language."""

import json
import re
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from guessagain.app.storage.wordlists.formats.base import (
    COMMA,
    Entry,
    Layout,
    NewEntry,
    Reading,
    Speller,
    names_a_list,
)

_STRING = "|".join(rf"{q}(?:[^{q}\\\r\n]++|\\.)*+{q}" for q in "\"'`")
_COMMENT = r"(?://|#|--)[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_SPACE = rf"(?:\s++|{_COMMENT})*+"
_NUMBER = r"[0-9][0-9_]*+(?:\.[0-9]++)?"
_LANDMARK = re.compile(
    rf"(?P<comment>{_COMMENT}|(?P<fence>\"\"\"|''')(?s:.*?)(?:(?P=fence)|\Z)|```\w*+)"
    rf"|(?<![&\w])(?:{_STRING}|[\"'`][^\r\n]*+)|(?P<bracket>[\[({{])"
)
"""An opening bracket, or text in which a bracket doesn't count."""
_MEMBERS = (
    rf"[@ubrL]?(?P<word>{_STRING})(?:\.\w++\(\)|\s*+(?::|=>|=)\s*+(?:(?P<count>{_NUMBER})|\w++))?",
    rf"[\[({{]\s*+(?P<word>{_STRING})\s*+,\s*+(?P<count>{_NUMBER})\s*+[\])}}]",
    rf"\{{[^{{}}]{{0,500}}?\b(?:word|answer)[\"']?\s*+[:=]>?\s*+(?P<word>{_STRING})[^{{}}]*+\}}",
)
"""`"crane"` or `"crane": 3`; `("crane", 3)`; and `{word: "crane"}`."""
_MEMBER_FORMS = [re.compile(rf"{_SPACE}(?P<body>{form})") for form in _MEMBERS]
_COMMA = re.compile(rf"{_SPACE}[,;]")
_CLOSING = re.compile(rf"{_SPACE}[\])}}]")
_OWN_COMMENT = re.compile(r"[ \t]*+,[ \t]*+(?://|#|--)[^\r\n]*+")
_DECLARATION = re.compile(r"(?!\w++[,;|\t])(?:.*[\w\]]\s*(?::?=|<-)|.*\b(?:default|return|def)\b)")
"""It rules out a table's row, where a note may look like anything."""
_INDEXED = re.compile(r"[\w)\]]\[")
_CONSTRUCTOR = re.compile(r"(?:[=@]\s*|\b(?:c|of|\w+Of|\w*(?i:list|array|set|seq|vector)))\(")
_LEAD = 200


class _Member(NamedTuple):
    start: int
    end: int
    quoted: str
    weight: float


class _Array(NamedTuple):
    lead: str
    """The code before its bracket, which holds its name."""
    start: int
    members: list[_Member]
    commas: bool


class SourceCode(Layout):
    name = "source code"

    def __init__(self, text: str, arrays: list[_Array]) -> None:
        super().__init__(text)
        self._arrays = [array for array in arrays if names_a_list(array.lead)] or arrays
        self._members = [member for array in self._arrays for member in array.members]
        self._ignored = sum(len(array.members) for array in arrays) - len(self._members)
        spaced = any(len(array.members) > 1 and not array.commas for array in self._arrays)
        self.gap, self._comma = (re.compile(r"\s++"), "") if spaced else (COMMA, ",")

    def read(self, spell: Speller) -> Reading:
        counts = [member.weight for member in self._members]
        spellings = [spell(_value(member.quoted)) for member in self._members]
        return Reading(spellings, counts if any(counts) else None, self._ignored)

    def find(self, words: Set[str], spell: Speller) -> Iterator[Entry]:
        for start, end, quoted, _ in self._members:
            if spell(spelling := _value(quoted)) in words:
                indent, rest = self._indent(start), _OWN_COMMENT.match(self.text, end)
                margin = indent.lstrip("\r\n")
                line = (start - len(margin), rest.end()) if rest and margin != indent else None
                yield Entry(spelling, (start, end), line)

    def addition(self, entries: Sequence[NewEntry]) -> tuple[int, str]:
        array = self._arrays[-1]
        if not array.members:
            return array.start, ", ".join(f'"{word}"' for word, _ in entries)
        start, end, quoted, _ = array.members[-1]
        model, quote, gap = self.text[start:end], quoted[0], self._comma + self._indent(start)
        return end, "".join(gap + model.replace(quoted, quote + w + quote, 1) for w, _ in entries)

    def _indent(self, start: int) -> str:
        """The line break and indent before a member that starts its line, or else a space."""
        found = re.search(r"(?:\r\n|\r|\n)[ \t]*+\Z", self.text[max(0, start - 80) : start])
        return found[0] if found else " "


def detect_source_code(text: str) -> SourceCode | None:
    """Source code declares an array, or is nothing but one."""
    arrays = list(_arrays(text)) if any(bracket in text for bracket in "[({") else []
    if any(_DECLARATION.match(array.lead) for array in arrays):
        return SourceCode(text, arrays)
    if len(arrays) == 1 and _is_whole_text(text, arrays[0]):
        return SourceCode(text, arrays)
    return None


def _is_whole_text(text: str, array: _Array) -> bool:
    end = array.members[-1].end if array.members else array.start
    opens = re.compile(rf"{_SPACE}[\[({{]").fullmatch(text, 0, array.start)
    return bool(
        opens and re.compile(rf"{_SPACE},?{_CLOSING.pattern};?{_SPACE}").fullmatch(text, end)
    )


def _arrays(text: str) -> Iterator[_Array]:
    position = lead_start = 0
    lead = ""
    while landmark := _LANDMARK.search(text, position):
        position = landmark.end()
        if landmark["comment"]:
            lead_start = position
        elif landmark["bracket"] and (found := _members(text, position)):
            members, commas, end = found
            before = text[max(lead_start, position - _LEAD) : position]
            if _opens_array(before, len(members)):
                line = (before[:-1].rstrip().splitlines() or [""])[-1]
                lead = line if any(map(str.isalpha, line)) else lead  # else it shares a name
                yield _Array(lead, position, members, commas)
                position = lead_start = end


def _opens_array(before: str, size: int) -> bool:
    """Whether a bracket makes an array, and is no index, call, type or empty block."""
    if before.endswith("("):
        ends = (found.end() for found in _CONSTRUCTOR.finditer(before))
        return size > 2 or len(before) in ends or not before[:-1].strip()
    if size == 0 and re.search(r"\)\s*\{\Z|=>\s*\{\Z", before):
        return False
    return not _INDEXED.fullmatch(before[-2:])


def _members(text: str, position: int) -> tuple[list[_Member], bool, int] | None:
    """What stands up to the closing bracket, whether commas part it, and where it ends."""
    members: list[_Member] = []
    commas: list[bool] = []
    while not (closing := _CLOSING.match(text, position)):
        member = next(filter(None, (form.match(text, position) for form in _MEMBER_FORMS)), None)
        if not member:
            return None
        count = member.groupdict().get("count") or "0"
        members.append(_Member(*member.span("body"), member["word"], _number(count)))
        comma = _COMMA.match(text, member.end())
        commas.append(bool(comma))
        position = (comma or member).end()
    if len(set(commas[:-1])) > 1:
        return None
    if not members and re.compile(r"\w").match(text, closing.end()):
        return None  # Go's `[]string` is a type
    return members, any(commas), closing.end()


def _number(text: str) -> float:
    return float(text.replace("_", "")[:300])  # any longer, and it would be infinite


def _value(quoted: str) -> str:
    if "\\" in quoted:
        with suppress(ValueError):
            return str(json.loads(f'"{quoted[1:-1]}"')).strip()
    return quoted[1:-1].strip()
