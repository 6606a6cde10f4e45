"""Tables with a column of words, and perhaps one of counts."""

import csv
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guessagain.app.storage.wordlists.formats.base import (
    INVISIBLE,
    Entry,
    LineLayout,
    Reading,
    Speller,
    head_lines,
    uncommented,
    unquoted,
)
from guessagain.solver import MalformedError

_DELIMITERS = "\t;|, "
_SAMPLE_LINES = 200
_MOST_HEADER_LINES = 6
_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’_\s]*(?:[eE][-+]?[0-9]+)?\s?%?")
_WORD_HEADING = re.compile(
    r"(?:word|answer|solution|guess|term|lemma|token|palabra|wort|mot)s?", re.I
)
_COUNT_HEADING = re.compile(r"count|freq|weight|occurr|prob|score|total|^n$", re.I)
_RANK_HEADING = re.compile(r"rank|index|number|^id$|^no\.?$|^$", re.I)


class Columns(NamedTuple):
    word: int
    weight: int | None


def _split(line: str, delimiter: str) -> list[str]:
    line = line.strip(INVISIBLE)
    if delimiter == " ":
        line = " ".join(line.split())
    if '"' in line and len(line) < csv.field_size_limit() and "\0" not in line:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        fields = line.split(delimiter)
    return list(map(unquoted, fields))


class Table(LineLayout):
    name = "table"

    def __init__(self, text: str, delimiter: str, columns: Columns, start: int, above: int) -> None:
        super().__init__(text)
        self._delimiter, self._columns, self._start, self._above = delimiter, columns, start, above

    def read(self, spell: Speller) -> Reading:
        rows = filter(any, map(self._fields, spell(self.text[self._start :]).splitlines()))
        word, weight = self._columns
        cells = [(_cell(row, word), _cell(row, weight)) for row in rows]
        counts = None if weight is None else _parse_counts([count for _, count in cells])
        spellings = [spelling for spelling, _ in cells]
        if counts and "total" in spellings[1:]:
            last = spellings.index("total", 1)
            if counts[last] >= sum(counts[:last]) > 0:
                # A spreadsheet's sum. It stays one after rows are cut above it or added below.
                del spellings[last], counts[last]
                return Reading(spellings, counts, self._above + 1)
        return Reading(spellings, counts, self._above)

    def find(self, word: str, spell: Speller) -> Iterator[Entry]:
        for offset, line in self.lines_with(word, spell, self._start):
            spelling = _cell(self._fields(line), self._columns.word)
            if spell(spelling) == word:
                yield Entry(offset, offset + len(line), True, spelling)

    def append(self, word: str, body: str | None = None) -> str:
        fields = ["1"] * (max(self._columns.word, self._columns.weight or 0) + 1)
        fields[self._columns.word] = word
        return self.append_line(body or self._delimiter.join(fields))

    def _fields(self, line: str) -> list[str]:
        return _split(uncommented(line), self._delimiter)


def _cell(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def detect_table(text: str) -> Table | None:
    head = head_lines(text, _SAMPLE_LINES)
    if not head or max(len(line) for _, line in head) > 2000:
        return None
    for delimiter in _DELIMITERS:
        if not any(delimiter in line for _, line in head):
            continue
        rows = [(start, _split(line, delimiter)) for start, line in head]
        rows = [(start, fields) for start, fields in rows if any(fields)]
        if found := _detect([fields for _, fields in rows]):
            above, columns = found
            start = rows[above][0] if above < len(rows) else len(text)
            return Table(text, delimiter, columns, start, above)
    return None


def _detect(rows: list[list[str]]) -> tuple[int, Columns] | None:
    """The number of title and header rows, and the columns, if `rows` are a table."""
    shapes = ["".join(map(_kind, row)).rstrip("-") for row in rows]
    header = next((n for n, row in enumerate(rows[:_MOST_HEADER_LINES]) if _is_header(row)), None)
    numbered = Counter(shape for shape in shapes if "n" in shape and "t" in shape)
    first = next((n for n, shape in enumerate(shapes) if shape in numbered), len(rows))
    if first <= _MOST_HEADER_LINES and numbered.total() >= max(1, 0.6 * (len(rows) - first)):
        shape = numbered.most_common(1)[0][0]
        above = shapes.index(shape) if shapes.index(shape) <= _MOST_HEADER_LINES else first
        if header is not None and header < above:
            above = header + 1
        elif above and shapes[above - 1] == shape.replace("n", "").rstrip("-"):
            # A lone word above is an entry that lacks its count, unless it is a title.
            above -= _cell(rows[above - 1], shape.index("t")).isalpha() and _is_entry(rows, above)
        if len(rows) == 1 and shape.count("t") > 1:
            return None  # a list on one line, with a stray number
        body = [row for row, each in zip(rows, shapes, strict=True) if each == shape]
        return above, _columns(shape, rows[above - 1] if above else [], body)
    if header is not None and _has_own_columns(rows[header], rows[header + 1 :]):
        return header + 1, _columns("t" * len(rows[header]), rows[header], [])
    return None


def _is_entry(rows: list[list[str]], above: int) -> bool:
    return "".join(rows[above - 1]).islower() == "".join(rows[above]).islower()


def _kind(field: str) -> str:
    if not field:
        return "-"
    if _NUMBER.fullmatch(field):
        return "n"
    return "t" if any(map(str.isalpha, field)) else "?"


def _is_header(row: list[str]) -> bool:
    return len(row) > 1 and any(map(_WORD_HEADING.fullmatch, row)) and "n" not in map(_kind, row)


def _has_own_columns(header: list[str], rows: list[list[str]]) -> bool:
    """Without numbers, only a header over rows of its own width makes a table."""
    names = [name for name in header if name]
    wide = sum(len(row) == len(header) for row in rows)
    if not rows:
        return any(map(_COUNT_HEADING.search, names))
    return len(set(map(len, names))) > 1 and wide > 0.6 * len(rows) and not _is_list(rows)


def _is_list(rows: list[list[str]]) -> bool:
    return all(field.isalpha() and len(field) == len(rows[0][0]) for row in rows for field in row)


def _columns(shape: str, header: list[str], body: list[list[str]]) -> Columns:
    texts = [n for n, kind in enumerate(shape) if kind == "t"]
    named = [n for n in texts if _WORD_HEADING.fullmatch(_cell(header, n))]
    words = named or [n for n in texts if any(row[n].isalpha() for row in body)] or texts
    if len(words) > 1:
        raise MalformedError(
            f"columns {words[0] + 1} and {words[1] + 1} could both hold the words: "
            'add a header line that calls one of them "word"'
        )
    numbers = [n for n, kind in enumerate(shape) if kind == "n"]
    counts = [n for n in numbers if _COUNT_HEADING.search(_cell(header, n))][:1]
    counts = counts or [n for n in numbers if not _is_rank(n, words[0], header, body)]
    if len(counts) > 1:
        raise MalformedError(
            f"columns {counts[0] + 1} and {counts[1] + 1} could both hold the counts: "
            'add a header line that calls one of them "count"'
        )
    return Columns(words[0], counts[0] if counts else None)


def _is_rank(column: int, word: int, header: list[str], body: list[list[str]]) -> bool:
    """Whether a column numbers the rows. A removed word leaves a gap in it."""
    if len(header) > max(column, word) and _RANK_HEADING.search(header[column]):
        return True
    cells = [row[column].rstrip(".") for row in body]
    if column > word or not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    numbers = list(map(int, cells))
    return numbers == sorted(set(numbers)) and numbers[-1] <= 2 * len(numbers) + 1


def _parse_counts(cells: list[str]) -> list[float]:
    """Read a column of numbers, deciding once for all whether `,` or `.` is the decimal mark."""
    cells = [cell if _NUMBER.fullmatch(cell) else "0" for cell in cells]
    cells = [cell if cell.isascii() else re.sub(r"\d", _ascii_digit, cell) for cell in cells]
    cells = [re.sub(r"['’_\s%]", "", cell) for cell in cells]
    for thousands, decimal in (",", "."), (".", ","):
        mark, point = re.escape(thousands), re.escape(decimal)
        whole = rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{2,3}})*{mark}[0-9]{{3}})"
        pattern = re.compile(rf"[-+]?{whole}(?:{point}[0-9]*)?(?:[eE][-+]?[0-9]+)?")
        if all(map(pattern.fullmatch, cells)) and not _are_thousands(cells, decimal):
            numbers = (float(cell.replace(thousands, "").replace(decimal, ".")) for cell in cells)
            return [max(0.0, number) if math.isfinite(number) else 0.0 for number in numbers]
    odd = next(cell for cell in cells if not cell.isdecimal())
    raise MalformedError(f"its counts, such as {odd}, don't agree on what commas and points mean")


def _ascii_digit(digit: re.Match[str]) -> str:
    return str(int(digit[0]))


def _are_thousands(cells: list[str], mark: str) -> bool:
    """Counts are whole numbers, so `1.234` beside `987` is more than a thousand."""
    marked = [cell for cell in cells if mark in cell]
    grouped = re.compile(rf"[1-9][0-9]{{0,2}}(?:{re.escape(mark)}[0-9]{{3}})+")
    return bool(marked) and all(map(grouped.fullmatch, marked))
