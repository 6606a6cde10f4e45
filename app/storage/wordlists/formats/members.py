"""The members of a list in JSON or code: the word and the count of each, and how to add one."""

import json
import re
from collections.abc import Iterator, Sequence, Set
from functools import partial

from guessagain.app.storage import nested
from guessagain.app.storage.tables import Cell
from guessagain.app.storage.wordlists.formats.layout import Additions, Layout, ListEntry

COUNT_KEYS = ("count", "frequency", "freq", "weight", "score")
_WORD_KEYS = ("word", "answer", "solution", "text", "term")
_MOST_FIELDS = 100
_NUMBER = re.compile(r"\d[\d_]{0,99}(?<!_)(?:\.\d+)?(?:[eE][-+]?\d\d?)?")
_OWN_COMMENT = re.compile(r"[ \t]*+,[ \t]*+(?://|#|--)[^\r\n]*+")
_LAST_STRING = re.compile(r"""(["'`])(?:(?!\1).)*\1(?=[^"'`]*$)""")
_COMMA = re.compile(r"\s*+,\s*+")


def layout_of(text: str, lists: list[Cell]) -> Layout:
    """The members of these arrays or objects, as the entries of one list."""
    members = [member for each in lists for member in each.cells]
    spellings = list(map(spelling_of, members))

    def find(wanted: Set[str]) -> Iterator[ListEntry]:
        for spelling, member in zip(spellings, members, strict=True):
            if spelling in wanted:
                yield ListEntry(spelling, (member.start, member.end), _own_line(text, member))

    # In a shell script only space parts the members.
    spaced = len(members) > 1 and text[members[0].end : members[1].start].isspace()
    appended = partial(_appended, text, lists[-1], "" if spaced else ",")
    gap = re.compile(r"\s++") if spaced else _COMMA
    return Layout(spellings, find, appended, list(map(_count, members)), gap=gap)


def spelling_of(member: Cell) -> str:
    """Its key or its string. A key such as `7` or a date only files the entry that follows."""
    if member.name and not member.name[0].isdecimal():
        return member.name
    if member.cells:
        strings = (cell for cell in member.cells if cell.opener)
        member = next(strings) if is_pair(member) else word_field(member) or member
    return member.text if member.opener == '"' else ""


def _count(member: Cell) -> float:
    if not (member.name or member.cells):
        return 0.0
    if is_pair(member):
        member = next(cell for cell in member.cells if not cell.opener)
    elif member.cells:
        member = _field(member, COUNT_KEYS) or member
    return float(member.text.replace("_", "")) if _NUMBER.fullmatch(member.text) else 0.0


def is_pair(member: Cell) -> bool:
    """Whether it is a word and its count, as `["crane", 3]` is."""
    cells = member.cells
    return len(cells) == 2 and {(c.name, c.opener) for c in cells} == {("", '"'), ("", "")}


def word_field(record: Cell) -> Cell | None:
    """The member that holds the word, if this is a record such as `{"word": "crane"}`."""
    field = _field(record, _WORD_KEYS)
    return field if field and field.opener == '"' else None


def _field(record: Cell, keys: Sequence[str]) -> Cell | None:
    fields = {cell.name.lower(): cell for cell in record.cells[:_MOST_FIELDS]}
    return next((fields[key] for key in keys if key in fields), None)


def _own_line(text: str, member: Cell) -> tuple[int, int] | None:
    """The member's line, if it has that to itself and its comment."""
    comment, indent = _OWN_COMMENT.match(text, member.end), _indent(text, member)
    if not comment or indent == " ":
        return None
    return member.start - len(indent.lstrip("\r\n")), comment.end()


def _indent(text: str, member: Cell) -> str:
    """The line break and indent before a member that starts its line, or else a space."""
    found = re.search(r"(?:\r\n|\r|\n)[ \t]*+\Z", text[max(0, member.start - 80) : member.start])
    return found[0] if found else " "


def _appended(text: str, array: Cell, comma: str, additions: Additions) -> str:
    last = array.cells[-1] if array.cells else None
    is_json = nested.is_json(text)
    members = [_new_member(text, array, word, old, is_json) for word, old in additions]
    if not last:
        return text[: array.end - 1] + ", ".join(members) + text[array.end - 1 :]
    new = "".join(comma + _indent(text, last) + member for member in members)
    return text[: last.end] + new + text[last.end :]


def _new_member(text: str, array: Cell, word: str, old: str, is_json: bool) -> str:
    """The word's old entry if that still fits, or else one in the form of its neighbour."""
    quoted = json.dumps(word, ensure_ascii=is_json and text.isascii())
    last = array.cells[-1] if array.cells else None
    keyed = bool(last.name) if last else array.opener == "{" and is_json
    if old[:1] in ('"', "{", "[") and keyed == bool(re.match(r'"[^"]*"\s*:', old)):
        return old
    if keyed:
        return quoted + (" => 1" if last and "=>" in text[last.start : last.end] else ": 1")
    if not last or not spelling_of(last):
        return quoted
    # Of a record, only the field with the word is copied.
    model = word_field(last) or last
    source = text[model.start : model.end]
    new = _LAST_STRING.sub(lambda string: string[1] + quoted[1:-1] + string[1], source, count=1)
    return new if model is last else f"{{{new}}}"
