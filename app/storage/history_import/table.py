"""A table whose header names the answer or the date."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from guessagain.app.storage.dates import read_date, take_dates
from guessagain.app.storage.history_import.fields import (
    ANSWER_ROLES,
    Field,
    Role,
    number_in,
    read_fields,
    role_of,
    word_in,
)
from guessagain.app.storage.history_import.rows import (
    COMMENT,
    SEPARATORS,
    Reading,
    choose_answers,
    records,
)

_OPENING_LINES = 60
"""The header is sought among these, and tried on those that follow it."""
_LONGEST_NAME = 40


class _Header(NamedTuple):
    answers: int
    line: int
    separator: str
    names: list[str]


def read_table(text: str) -> Reading | None:
    """None unless there is a header. Raises MalformedError if two columns could be the answer."""
    header = max(_headers("\n".join(text.splitlines()[:_OPENING_LINES])), default=None)
    if header is None:
        return None
    found = _records(text, header.separator)
    rows, notes = [], []
    for line, cells in found:
        if line > header.line and not _is_aside(cells, header):
            cells = _fitted(cells, header)
            row = read_fields(f"line {line}", list(map(Field, header.names, cells)))
            rows.append(row)
            texts = (cells[at] for at in range(len(cells)) if at in row.columns and cells[at])
            if not row.candidates and (odd := next(texts, "")):
                notes.append(f'Line {line} is skipped: "{odd[:40]}" is no five-letter word.')
    rows = choose_answers(rows)
    sought = f" under the header on line {header.line}"
    return Reading(rows, len(found) - len(rows), notes, sought)


def _records(text: str, separator: str) -> list[tuple[int, list[str]]]:
    if separator == "  ":  # columns that are lined up by eye
        return records(re.sub(r"(?<=\S)  +", "\t", text), "\t")
    return records(text, separator)


def _headers(opening: str) -> Iterator[_Header]:
    """Each line that could be the header. A title may have its words, but fewer answers."""
    for separator in (*SEPARATORS, "  ", " "):
        found = _records(opening, separator)
        for at, (line, names) in enumerate(found):
            if not _are_names(names):
                continue
            header = _Header(0, line, separator, names)
            below = [cells for _, cells in found[at + 1 :] if not _is_aside(cells, header)]
            rows = [read_fields("", [*map(Field, names, _fitted(c, header))]) for c in below]
            header = header._replace(answers=sum(bool(row.candidates) for row in rows))
            if _heads(header, below):
                yield header


def _heads(header: _Header, below: list[list[str]]) -> bool:
    """Whether the records `below` are a table under these names."""
    names = header.names
    all_known = all(role_of(name) is not Role.UNKNOWN for name in names if name)
    if header.separator in SEPARATORS:
        declared = header.answers or (all_known and _names_answer(names))
        return bool(declared) and any(len(cells) > 1 for cells in below)
    # Spaces can't show an empty cell, so they must part every row alike.
    alike = header.answers == len(below) > 0 and all(len(c) == len(names) for c in below)
    return alike and all_known and not re.search(r"(?i)wordle (#|answer|word)", " ".join(names))


def _are_names(cells: list[str]) -> bool:
    names = list(filter(None, cells))
    if len(names) < 2 or max(map(len, names)) > _LONGEST_NAME:
        return False
    if not (_names_answer(names) or Role.DATE in map(role_of, names)):
        return False
    if any(number_in(name) is not None or take_dates(name, "")[0] for name in names):
        return False
    # In a plain list such as "crane, words, sloth", none is a name.
    return not all(map(word_in, names)) or Role.UNKNOWN not in map(role_of, names)


def _names_answer(names: list[str]) -> bool:
    return any(role_of(name) in ANSWER_ROLES for name in names)


def _is_aside(cells: list[str], header: _Header) -> bool:
    """Whether this is a comment, a total or the header over again."""
    first = cells[0].lower()
    total = first == "total" and not any(map(read_date, cells))
    return total or cells == header.names or bool(COMMENT.match(first))


def _fitted(cells: list[str], header: _Header) -> list[str]:
    """One cell for each name. "Jan 13, 2026" and "1,650" may have lacked their quotation marks."""
    cells, width = list(cells), len(header.names)
    for at, name in enumerate(header.names if header.separator == "," else ()):
        while len(cells) > width and _is_cut(role_of(name), *cells[at : at + 2]):
            cells[at : at + 2] = [f"{cells[at]},{' ' * (not cells[at].isdigit())}{cells[at + 1]}"]
    return (cells + [""] * width)[:width]


def _is_cut(role: Role, left: str, right: str) -> bool:
    if role in (Role.DATE, Role.DAY, Role.UNKNOWN):
        weekday = (
            role is Role.DATE
            and left.isalpha()
            and (read_date(right) or take_dates(right, "", yearless=True)[0])
        )
        return not read_date(left) and bool(weekday or read_date(f"{left}, {right}"))
    thousands = re.fullmatch(r"#?\d,\d{3}", f"{left},{right}")
    return role in (Role.PUZZLE, Role.NUMBER) and bool(thousands)
