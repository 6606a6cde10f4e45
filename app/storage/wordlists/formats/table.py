"""Tables with a column of words, and perhaps one of counts."""

import csv
from collections.abc import Iterator, Set
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from guessagain.app.storage.wordlists.formats.base import (
    INVISIBLE,
    LINE,
    Entry,
    LineLayout,
    Reading,
    Span,
    Speller,
    head_lines,
    uncommented,
    unquoted,
)
from guessagain.app.storage.wordlists.formats.columns import (
    Columns,
    Row,
    cell,
    declared_columns,
    guessed_columns,
)
from guessagain.app.storage.wordlists.formats.counts import parse_counts

_DELIMITERS = "\t;|, "
_SAMPLE = 200


class _Record(NamedTuple):
    """One row, which a quoted cell may spread over several lines."""

    span: Span
    cells: Row


class Table(LineLayout):
    name = "table"

    def __init__(self, text: str, delimiter: str, columns: Columns) -> None:
        super().__init__(text)
        self._delimiter, self._columns = delimiter, columns

    def read(self, spell: Speller) -> Reading:
        records, counts, ignored = self._body
        return Reading([spell(self._word(record)) for record in records], counts, ignored)

    def find(self, words: Set[str], spell: Speller) -> Iterator[Entry]:
        for record in self._body[0]:
            if spell(spelling := self._word(record)) in words:
                yield Entry(spelling, record.span, record.span)

    def new_line(self, word: str) -> str:
        columns = self._columns
        blank = "" if columns.header and self._delimiter != " " else "1"
        cells = [blank] * max(len(columns.header), columns.word + 1, (columns.weight or 0) + 1)
        if columns.weight is not None:
            cells[columns.weight] = "1"
        cells[columns.word] = word
        return self._delimiter.join(cells)

    @cached_property
    def _body(self) -> tuple[list[_Record], list[float] | None, int]:
        """The records that are entries, their counts, and how many records are not."""
        above, weight = self._columns.above, self._columns.weight
        records = list(islice(_records(self.text, self._delimiter), above, None))
        if weight is None:
            return records, None, above
        counts = parse_counts([cell(record.cells, weight) for record in records])
        for number, record in enumerate(records):
            # A spreadsheet's sum. It stays one after rows are cut above it or added below.
            if self._word(record).lower() == "total" and number:
                if counts[number] >= sum(counts[:number]) > 0:
                    del records[number], counts[number]
                    return records, counts, above + 1
                break
        return records, counts, above

    def _word(self, record: _Record) -> str:
        """A row of one cell is a word that was typed in without the rest."""
        return cell(record.cells, 0 if len(record.cells) == 1 else self._columns.word)


def detect_table(text: str) -> Table | None:
    """A header that names the column of words comes first, whichever delimiter it has."""
    head = "\n".join(line for _, line in head_lines(text, _SAMPLE))
    samples = {
        delimiter: [record.cells for record in islice(_records(text, delimiter), _SAMPLE)]
        for delimiter in _DELIMITERS
        if delimiter in head or text.startswith("#" + delimiter)
    }
    for find_columns in declared_columns, guessed_columns:
        for delimiter, rows in samples.items():
            if rows and (columns := find_columns(rows, spaced=delimiter == " ")):
                return Table(text, delimiter, columns)
    return None


def _records(text: str, delimiter: str) -> Iterator[_Record]:
    """The records that hold anything but a comment."""
    end = -1
    for line in LINE.finditer(text):
        if line.start() <= end:
            continue  # it was part of the record above
        content, end = line[1], line.end(1)
        if delimiter == " ":
            content = " ".join(content.split())
        elif line.start() == 0 and content.startswith("#" + delimiter):
            content = "no" + content[1:]  # it heads the column of row numbers
        code = uncommented(content).strip(INVISIBLE)
        if '"' not in code:
            cells = (code.rstrip() if delimiter == " " else code).split(delimiter)
        elif delimiter != " " and (record := _quoted(text, content, line.end(), delimiter)):
            cells, end = record[0], record[1] or end
        else:
            cells = _loosely_quoted(code, delimiter)
        if any(cells := list(map(unquoted, cells))):
            yield _Record((line.start(), end), cells)


def _quoted(text: str, first: str, rest: int, delimiter: str) -> tuple[Row, int] | None:
    """A well-formed CSV record, and its end if that is beyond its first line."""
    ends = [0]

    def further_lines() -> Iterator[str]:
        for line in LINE.finditer(text, rest):
            ends.append(line.end(1))
            yield line[1] + "\n"

    lines = chain([first.strip(INVISIBLE) + "\n"], further_lines())
    try:
        cells = next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
    return [*cells[:-1], uncommented(cells[-1])], ends[-1]


def _loosely_quoted(line: str, delimiter: str) -> Row:
    """A line whose quotes don't pair up must not swallow the lines below it."""
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return line.split(delimiter)
