"""JSON of any shape: records, columns, or values keyed by date, number or word."""

import csv
import io
import json
import re
from collections.abc import Iterator
from typing import TypeAlias

from guessagain.app.storage.dates import read_date, take_dates
from guessagain.app.storage.history_import.fields import (
    ANSWER_ROLES,
    Field,
    Role,
    read_fields,
    role_of,
    word_in,
)
from guessagain.app.storage.history_import.lines import read_lines
from guessagain.app.storage.history_import.rows import Reading, Row, choose_answers, is_word
from guessagain.app.storage.history_import.table import read_table
from guessagain.solver import MalformedError

Members: TypeAlias = tuple[tuple[str, "Node"], ...]
"""An object. Unlike a dict, it keeps a key that is given twice."""
Node: TypeAlias = "str | bool | list[Node] | Members | None"

_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=lambda _: None
)
_WRAPPING = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
"""Comment lines, and the fence around JSON that was copied from a chat."""
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_COLLECTIONS = {"daily", "dated", "dates", "games", "items", "table", "value", "words", "years"}
"""Five-letter keys that are likelier to name a collection than to be an answer."""


def read_json(text: str) -> Reading | None:
    """None unless it is JSON: one value, or several in a row.

    Raises MalformedError if it is broken, or could be read in two ways.
    """
    text = _WRAPPING.sub("", text)
    if not text.lstrip().startswith(("{", "[")):
        return None
    walk = _Walk()
    try:
        values = list(_values(text))
        rows = walk.rows(values[0] if len(values) == 1 else values, "$", [])
    except json.JSONDecodeError as error:
        if not re.search(r'"[^\W\d]+"\s*:', text):
            return None  # such as "[2026-01-13] crane": with no names to lose, lines will do
        place = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"its JSON is broken at {place}") from None
    except RecursionError:
        raise MalformedError("its JSON is nested too deeply") from None
    return Reading(rows, walk.skipped)


def _values(text: str) -> Iterator[Node]:
    end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        value, end = _DECODER.raw_decode(text, gap.end())
        yield value


class _Walk:
    """`place` is a path such as $.games[3]. `given` is what the way down said of a value."""

    def __init__(self) -> None:
        self.skipped = 0

    def rows(self, node: Node, place: str, given: list[Field]) -> list[Row]:
        if isinstance(node, tuple):
            return self._object(node, place, given)
        if not isinstance(node, list):
            return self._record(place, [*given, *_fields(node)])
        if len(node) > 1:  # a date beside a list, or a year above it, is not each item's own
            given = [each for each in given if each.name == _DATE_KEY]
        if any(map(_has_object, node)) or any(map(_is_deep, node)):
            items = enumerate(node)
            return [row for n, item in items for row in self.rows(item, f"{place}[{n}]", given)]
        if given and not all(isinstance(item, list) for item in node):
            return self._record(place, [*given, *_fields(node)])
        return self._as_text(node, place)

    def _object(self, members: Members, place: str, given: list[Field]) -> list[Row]:
        if any(_is_answer(key, value) for key, value in members):
            return self._record(place, [*given, *_fields(members)])
        if records := _transposed(members):
            return self.rows(records, place, [])
        if _is_keyed_by_word(members):
            return self._by_word(members, place, given)
        if rows := self._branches(members, place, given):
            return rows
        fields = [*given, *_fields(tuple(m for m in members if not isinstance(m[1], list)))]
        undeclared = read_fields(place, fields)
        return choose_answers([undeclared]) if undeclared.has_day else []

    def _branches(self, members: Members, place: str, given: list[Field]) -> list[Row]:
        beside = [
            each
            for key, value in members
            if role_of(key) not in (*ANSWER_ROLES, Role.OTHER, Role.UNKNOWN)
            if not (isinstance(value, list) or _declares_answer(value))
            for each in _fields(value, key)
        ]
        named = any(role_of(key) in ANSWER_ROLES for key, _ in members)
        rows: list[Row] = []
        word_lists: list[str] = []
        for key, value in members:
            role, below = role_of(key), f"{place}.{key}"
            if re.match(r"\W?\d", key) or take_dates(key, "")[0]:
                rows += self.rows(value, below, _with_key(given, key))
            elif role in ANSWER_ROLES or _declares_answer(value):
                rows += self.rows(value, below, [*given, *beside])
            elif isinstance(value, list | tuple) and role is not Role.OTHER and not named:
                found = self.rows(value, below, [*given, *beside])
                word_lists += [key] * any(not row.has_day for row in found)
                rows += found
        if len(word_lists) > 1:
            raise MalformedError(
                f'the answers could be under "{word_lists[0]}" or "{word_lists[1]}": call the '
                'right key "answers"'
            )
        return rows

    def _by_word(self, members: Members, place: str, given: list[Field]) -> list[Row]:
        rows = []
        for key, value in members:
            uses = value if isinstance(value, list) and value else [value]
            for use in uses if is_word(key) else ():
                # One key alone, or one with a word for its value, may be no more than a label.
                sure = len(members) > 1 and not (isinstance(use, str) and word_in(use))
                fields = [Field("answer" if sure else "", key), *given, *_fields(use)]
                rows += self._record(f"{place}.{key}", fields)
        return rows

    def _record(self, place: str, fields: list[Field]) -> list[Row]:
        rows = choose_answers([read_fields(place, fields)])
        self.skipped += not rows
        return rows

    def _as_text(self, items: list[Node], place: str) -> list[Row]:
        """A list of strings is like lines, and a list of lists like a table."""
        text = io.StringIO()
        cells = (item if isinstance(item, list) else [item] for item in items)
        csv.writer(text, delimiter="\t").writerows(map(_text, each) for each in cells)
        reading = read_table(text.getvalue()) or read_lines(text.getvalue())
        self.skipped += reading.skipped
        for row in reading.rows:
            row.place += f" of {place}"
        return reading.rows


_DATE_KEY, _NUMBER_KEY = "date key", "key"


def _with_key(given: list[Field], key: str) -> list[Field]:
    """Add a key that is a date, a part of one as in {"2026": {"08": {"02": …}}}, or a number."""
    path = "-".join([*(text for name, text in given if name == _NUMBER_KEY), key])
    others = [each for each in given if each.name != _NUMBER_KEY]
    dated = next(filter(read_date, (key, path)), None)
    return [*others, Field(_DATE_KEY, dated) if dated else Field(_NUMBER_KEY, path)]


def _text(node: Node) -> str:
    return " ".join(node.split()) if isinstance(node, str) else ""


def _fields(node: Node, name: str = "") -> Iterator[Field]:
    """Every value in `node`, named by the last two keys that lead to it."""
    if isinstance(node, list):
        for item in node:
            yield from _fields(item, name)
    elif isinstance(node, tuple):
        parent = name.rpartition("\n")[2]
        for key, value in node:
            yield from _fields(value, f"{parent}\n{key}" if parent else key)
    else:
        yield Field(name, _text(node))


def _has_object(node: Node) -> bool:
    return isinstance(node, tuple) or (isinstance(node, list) and tuple in map(type, node))


def _is_deep(node: Node) -> bool:
    return isinstance(node, list) and list in map(type, node)


def _is_answer(key: str, value: Node) -> bool:
    """Whether this member is a record's answer, even a missing one, and not `"answers": 12`."""
    if role_of(key) not in ANSWER_ROLES or isinstance(value, list | tuple):
        return False
    return bool(word_in(_text(value))) or not key.lower().endswith("s")


def _declares_answer(node: Node) -> bool:
    if isinstance(node, tuple):
        return any(_is_answer(key, value) or _declares_answer(value) for key, value in node)
    return isinstance(node, list) and any(map(_declares_answer, node))


def _is_keyed_by_word(members: Members) -> bool:
    def is_collection(key: str, value: Node) -> bool:
        by_date = isinstance(value, tuple) and any(read_date(k) and _text(v) for k, v in value)
        full = isinstance(value, list | tuple) and key.lower() in _COLLECTIONS
        return by_date or _declares_answer(value) or (full and _holds_word(value))

    keys = [key for key, _ in members if role_of(key) is not Role.OTHER]
    mostly_words = 2 * sum(map(is_word, keys)) > len(keys)
    return mostly_words and not any(is_collection(key, value) for key, value in members)


def _holds_word(node: Node) -> bool:
    return any(word_in(text) or is_word(name.rpartition("\n")[2]) for name, text in _fields(node))


def _transposed(members: Members) -> list[Node]:
    """The records of {"date": […], "answer": […]}. A data frame's columns may be keyed by row."""
    columns: list[tuple[str, dict[object, Node]]] = [
        (key, dict(enumerate(value) if isinstance(value, list) else value))
        for key, value in members
        if isinstance(value, list | tuple)
    ]
    answers = next((cells for key, cells in columns if role_of(key) in ANSWER_ROLES), {})
    columns = [(key, cells) for key, cells in columns if cells.keys() == answers.keys()]
    dated = any(role_of(key) in (Role.DATE, Role.PUZZLE, Role.NUMBER) for key, _ in columns)
    if not dated or any(isinstance(cell, list | tuple) for cell in answers.values()):
        return []
    return [tuple((key, cells[row]) for key, cells in columns) for row in answers]
