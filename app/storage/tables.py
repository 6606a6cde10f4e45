"""The one reader of tables. It finds the separator and the header, and gives the cells.

Its users say only which columns they want. `nested` gives the same cells for JSON.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from guessagain.resources.translation import tr
from guessagain.solver import MalformedError

RoleOf: TypeAlias = Callable[[str], str]
"""Says what a column with this heading holds, such as "date". An unknown heading gives ""."""

INVISIBLE = "\ufeff\u200b\x1a\x00"
"""Editors leave these characters in files, where they mean nothing."""

_PUNCTUATION = ("\t", ";", "|", ",")
_SPACES = {"  ": r" {2,}+", " ": r"[ \t]++"}
"""The patterns for columns that are lined up by eye, and for cells with only a space between."""
_COMMENT = r"(?:#(?! ?\d|[,;|\t]|[A-Z/0]{3,5}[!?]|N/A)|//)"
"""It leaves out "#1668", a column headed "#", and a spreadsheet's "#N/A" and "#DIV/0!"."""
_OPENING_CHARACTERS = 20_000
_OPENING_ROWS = 60
"""The separator and the header are looked for in this much of a text."""
_LONGEST_HEADING = 40


class Cell(NamedTuple):
    """A value and its place in the text. A row or a JSON array is a cell that holds other cells."""

    name: str
    """Its column's heading or its JSON key, if it has one."""
    text: str
    start: int
    end: int
    line: int
    cells: Sequence["Cell"] = ()
    opener: str = ""
    """In JSON or code, the bracket that opens it, or `"` for any string."""

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]

    def text_at(self, column: int) -> str:
        return self.cells[column].text if column < len(self.cells) else ""


class Table(NamedTuple):
    """A text seen as a table. Blank rows and comment lines are no part of it."""

    source: str
    separator: str
    header: Cell | None = None
    roles: Sequence[str] = ()
    """What each heading says that its column holds."""
    skipped: int = 0
    """How many rows the titles and the header take up."""

    @property
    def spaced(self) -> bool:
        """Whether only spaces part the cells, so that a row might as well be a sentence."""
        return self.separator in _SPACES

    def rows(self) -> Iterator[Cell]:
        """The rows below the header. A cell beyond the last heading has no name."""
        headings = self.header.texts if self.header else []
        rows = islice(_rows(self.source, self.separator, headings), self.skipped, None)
        return (row for row in rows if row.texts != headings)  # a header may be repeated

    def column(self, role: str) -> int | None:
        """The number of the column with this role. Raises MalformedError if there are two."""
        found = [number for number, each in enumerate(self.roles) if each == role]
        if self.header and len(found) > 1:
            raise two_columns(found, self.header.text_at(found[0]))
        return found[0] if found else None


def read_table(text: str, role_of: RoleOf, wanted: Collection[str]) -> Table:
    """Read `text` under the header that names a `wanted` role, or else with no header."""
    opening = text[:_OPENING_CHARACTERS]
    headers = []
    for separator in filter(opening.__contains__, (*_PUNCTUATION, *_SPACES)):
        rows = list(islice(_rows(opening, separator), _OPENING_ROWS))
        for number, row in enumerate(rows):
            roles = [role_of(t) if 0 < len(t) <= _LONGEST_HEADING else "" for t in row.texts]
            table = Table(text, separator, row, roles, number + 1)
            if any(role in wanted for role in roles) and _is_header(table, rows):
                # A title may use the same words as the header below it, but in phrases.
                phrases = any(" " in heading for heading in row.texts)
                headers.append(((_unknown(row, roles) > 0, phrases, row.line), table))
    if headers:
        return min(headers, key=lambda pair: pair[0])[1]
    return Table(text, _commonest_separator(opening))


def two_columns(columns: Sequence[int], heading: str) -> MalformedError:
    one, other = columns[0] + 1, columns[1] + 1
    cause = tr("Either of columns {one} and {other} could be meant.", one=one, other=other)
    # Translators: {heading} stays in English, as in "word".
    cure = tr('Call only the right one "{heading}" in a header line.', heading=heading)
    return MalformedError(f"{cause} {cure}")


def look_alike(texts: Sequence[str]) -> bool:
    """Whether these are all words of one length, as the entries of a Wordle list are."""
    return all(text.isalpha() and len(text) == len(texts[0]) for text in texts)


def _is_header(table: Table, rows: list[Cell]) -> bool:
    """Whether the row that names a wanted column is a header, and no title or row of data."""
    *above, header = rows[: table.skipped]
    below, names = list(map(_filled, rows[table.skipped :])), _filled(header)
    unknown = _unknown(header, table.roles)
    if len(names) < 2 or any(re.match(r"\d[\d\W]*$|.*\d{4}", name) for name in names):
        return False
    if sum(row.text_at(0).isalpha() and row.text_at(0).islower() for row in above) > 1:
        return False  # those rows are entries, and no titles
    if look_alike(names) and all(text.isalpha() for row in below for text in row):
        return not (unknown or table.spaced)  # "guess, crane" is a list of words
    # A row of one cell may be a word that was typed in without the rest.
    widths = [len(row.cells) for row in rows[table.skipped :] if len(row.cells) > 1]
    full = sum(len(names) - 1 <= width <= len(header.cells) for width in widths)
    fitting = 2 * full >= len(widths) > 0
    if table.spaced:
        return not unknown and (fitting or not below)
    widest = all(len(_filled(title)) < len(names) for title in above)
    return not unknown or (widest and (fitting if below else 2 * unknown <= len(names)))


def _filled(row: Cell) -> list[str]:
    return list(filter(None, row.texts))


def _unknown(header: Cell, roles: Sequence[str]) -> int:
    """How many of the headings have no known role."""
    return len(_filled(header)) - sum(map(bool, roles))


def _commonest_separator(opening: str) -> str:
    """The mark that most lines have, or else a space. The comma of 3,400 doesn't count."""
    lines = [line for line in re.sub(r"(?<=\d),(?=\d)", "", opening).splitlines() if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in _PUNCTUATION}
    best = max(counts, key=counts.__getitem__)
    spaced = sum(" " in line.strip() and best not in line for line in lines)
    return best if counts[best] and counts[best] >= spaced else " "


def _rows(text: str, separator: str, headings: Sequence[str] = ()) -> Iterator[Cell]:
    """Each row that holds a letter or a digit. Its place leaves out the line ending."""
    parting = _SPACES.get(separator, re.escape(separator))
    # A quote that isn't closed at the end of a cell is plain text, and swallows no lines.
    pattern = re.compile(
        rf"(?:(?<![^\r\n]) *+\"?{_COMMENT}[^\r\n]*+"
        rf'| *+(?:"(?P<quoted>(?:[^"]++|"")*+)" *?|(?P<bare>(?:(?!{parting})[^\r\n])*+)))'
        rf"(?P<parting>{parting}|(?P<ending>\r\n?|\n|\x1a?\Z))"
    )
    cells: list[Cell] = []
    line = 1
    for match in pattern.finditer(text):
        quoted, bare, _, ending = match.groups()
        name = headings[len(cells)] if len(cells) < len(headings) else ""
        value = (quoted.replace('""', '"') if quoted else bare or "").strip(INVISIBLE).strip()
        end = match.start("parting")
        cells.append(Cell(name, value, match.start(), end, line))
        line += quoted.count("\n") if quoted else 0
        if ending is not None:
            if any(character.isalnum() for cell in cells for character in cell.text):
                yield Cell("", "", cells[0].start, end, cells[0].line, cells)
            cells, line = [], line + 1
