"""Tables: which column holds the words, and which the counts."""

import re
from collections import Counter
from functools import partial
from itertools import islice
from typing import NamedTuple

from guessagain.app.storage.tables import Cell, Table, look_alike, read_table, two_columns
from guessagain.app.storage.wordlists.formats.counts import NUMBER, parse_counts
from guessagain.app.storage.wordlists.formats.layout import (
    WORD,
    Layout,
    new_lines,
    on_lines,
    unquoted,
    without_comments,
)

_ROLES = {
    "words": rf"(?:{WORD})s?",
    "entries": r"(?!.*(?:count|freq|len|num|rank|type|\bid|_id))"
    r"(.*[ _-])?(word|answer)s?([ _(].*)?",
    "terms": r"(?:guess|term|lemma|token)(?:e?s)?",
    "counts": r"n|.*(?:count|freq|weight|occurr|prob|score|total).*",
    "other": r"#|id|no\.?|.*(?:rank|index|number|date|day|year|puzzle|length|letters|tries).*"
    r"|(?:note|comment|remark|meaning|definition|description|hint|clue|example|translation|source"
    r"|tag|pos|type|category|status|level|difficulty|used|language|origin|opener)s?",
}
"""The headings that declare each role."""
_WORD_ROLES = ("words", "entries", "terms")
"""The surest first."""
_LIST = re.compile(r"(?i)(?:.*[ _-])?(?:words|answers|solutions|guesses|allowed|accepted)")
"""The heading of a column that is a list of its own."""
_SAMPLE_ROWS = 200
_MOST_TITLES = 6
_MEANT_AS_NUMBER = re.compile(r"\b\d|^(?:n/?a|nan|null|none|-?inf(?:inity)?|\W+)$", re.I)


class _Columns(NamedTuple):
    word: int
    weight: int | None = None
    titles: int = 0
    """How many rows stand above the entries, in a table with no header."""


def read_columns(text: str) -> Layout | None:
    """None unless a header names the words, or numbers or notes stand beside them."""
    table = read_table(without_comments(text), _role_of, _WORD_ROLES)
    sample = list(islice(table.rows(), _SAMPLE_ROWS))
    if not (columns := _declared(table, sample) or _numbered(sample) or _noted(table, sample)):
        return None
    header = table.header
    if header and _is_entry(header, table, columns.word, sample):
        header, table = None, Table(table.source, table.separator, skipped=table.skipped - 1)
    spellings, lines, cells = [], [], []
    for row in islice(table.rows(), columns.titles, None):
        # A row of one cell is a word that was typed in without the rest.
        spellings.append(unquoted(row.text_at(columns.word if len(row.cells) > 1 else 0)))
        lines.append((row.start, row.end))
        cells += [] if columns.weight is None else [row.text_at(columns.weight)]
    counts = parse_counts(cells)
    # A spreadsheet's sum. It stays one after rows are cut above it or added below.
    total = next((n for n, each in enumerate(spellings) if n and each.lower() == "total"), 0)
    if counts and counts[total] >= sum(counts[:total]) > 0:
        del spellings[total], lines[total], counts[total]
    start, end = (header.start, header.end) if header and all(table.roles) else (0, 0)
    find, appended = partial(on_lines, spellings, lines), partial(_new_row, table, columns)
    values = table.source[:start] + table.source[end:]
    return Layout(spellings, find, new_lines(text, appended), lambda: values, counts)


def _is_entry(header: Cell, table: Table, word: int, rows: list[Cell]) -> bool:
    """Whether it only seems a header, as the first line of a glossary does: `guess,to estimate`."""
    name, notes = header.text_at(word), (row.text_at(word + 1) for row in [header, *rows])
    alike = rows and all(name.islower() == row.text_at(word).islower() for row in rows)
    glossary = all(" " in note for note in notes) and not any(table.roles[word + 1 :])
    return bool(alike) and glossary and len(name) in {len(row.text_at(word)) for row in rows}


def _role_of(heading: str) -> str:
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, heading, re.I)), "")


def _new_row(table: Table, columns: _Columns, word: str) -> str:
    blank = "" if table.header and not table.spaced else "1"
    width = max(len(table.roles), columns.word + 1, (columns.weight or 0) + 1)
    cells = {columns.weight: "1", columns.word: word}
    return table.separator.join(cells.get(column, blank) for column in range(width))


def _declared(table: Table, rows: list[Cell]) -> _Columns | None:
    """The columns, if a header names the one that holds the words."""
    numbers = [n for n in range(len(table.roles)) if _holds_numbers(rows, n)]
    texts = table._replace(roles=[role * (n not in numbers) for n, role in enumerate(table.roles)])
    word = next((n for n in map(texts.column, _WORD_ROLES) if n is not None), None)
    if word is None or not table.header:
        return None
    lists = [n for n, name in enumerate(table.header.texts) if _LIST.fullmatch(name)]
    _only(sorted({word, *lists}.difference(numbers)), "word")
    if named := [n for n in numbers if table.roles[n] == "counts"]:
        return _Columns(word, named[0])
    # A data frame's row numbers have no heading.
    unknown = [n for n in numbers if not table.roles[n] and (table.header.text_at(n) or n > word)]
    return _Columns(word, _count_column(unknown, word, rows))


def _numbered(rows: list[Cell]) -> _Columns | None:
    """The columns, if most rows have numbers beside their text."""
    shapes = ["".join(map(_kind, row.texts)).rstrip("-") for row in rows]
    mixed = Counter(shape for shape in shapes if "n" in shape and "t" in shape)
    titles = next((n for n, shape in enumerate(shapes) if shape in mixed), len(rows))
    if titles > _MOST_TITLES or mixed.total() < max(1, 0.6 * (len(rows) - titles)):
        return None
    [(shape, _)] = mixed.most_common(1)
    if len(rows) == 1 and shape.count("t") > 1:
        return None  # it is a list on one line, with a stray number
    body = [row for row, each in zip(rows, shapes, strict=True) if each == shape]
    texts = [n for n, kind in enumerate(shape) if kind == "t"]
    word = _only([n for n in texts if any(r.text_at(n).isalpha() for r in body)] or texts, "word")
    titles = shapes.index(shape) if shape in shapes[:_MOST_TITLES] else titles
    while titles and _is_faulty_entry(rows[titles - 1], word, body[0]):
        titles -= 1
    numbers = [n for n, kind in enumerate(shape) if kind == "n"]
    if titles and len(rows[titles - 1].cells) == len(shape):  # a header that we only half know
        roles = list(map(_role_of, rows[titles - 1].texts))
        named = [n for n in numbers if roles[n] == "counts"]
        numbers = named[:1] or [n for n in numbers if not roles[n]]
    return _Columns(word, _count_column(numbers, word, body), titles)


def _is_faulty_entry(row: Cell, word: int, model: Cell) -> bool:
    """Whether a row above the usual ones is an entry with a faulty cell, and no title."""
    filled = list(filter(None, row.texts))
    text = filled[0] if len(filled) == 1 else row.text_at(word)
    alike = text.isalpha() and (text.islower() or not model.text_at(word).islower())
    return alike and (len(filled) == 1 or any(map(_MEANT_AS_NUMBER.search, filled)))


def _noted(table: Table, rows: list[Cell]) -> _Columns | None:
    """The columns, if a word starts each row and phrases follow that are not just more words."""
    if table.spaced:  # only their little words show that these are phrases
        phrased = sum(any(t.isalpha() and len(t) < 3 for t in row.texts[1:]) for row in rows)
        is_glossary = 2 * phrased > len(rows) > 1 and look_alike([r.text_at(0) for r in rows])
        return _Columns(0) if is_glossary else None
    if any(re.search(r'[\s,;|"]', row.text_at(0)) for row in rows):
        return None
    notes = [note for row in rows for note in row.texts[1:] if note]
    phrases = [note for note in notes if " " in note]
    narrow = len(rows) > 1 and all(len(row.cells) <= 2 for row in rows)
    if all(look_alike(re.findall(r"\w+", phrase)) for phrase in phrases):
        return _Columns(0) if narrow and len(phrases) == len(rows) else None
    return _Columns(0) if narrow or 2 * len(phrases) >= len(notes) + (len(rows) == 1) else None


def _count_column(numbers: list[int], word: int, rows: list[Cell]) -> int | None:
    """The one column of numbers that doesn't just number the rows."""
    counts = [n for n in numbers if n > word or not _numbers_rows(rows, n, len(numbers) == 1)]
    return _only(counts, "count") if counts else None


def _numbers_rows(rows: list[Cell], column: int, alone: bool) -> bool:
    """Row numbers only rise. Removed words leave gaps, but not the wide ones that counts have."""
    cells = [text.rstrip(".") for row in rows if (text := row.text_at(column))]
    if not all(text.isdecimal() and len(text) < 10 for text in cells):
        return False
    numbers = list(map(int, cells))
    return numbers == sorted(set(numbers)) and not (alone and numbers[-1] > 8 * len(numbers))


def _only(columns: list[int], heading: str) -> int:
    if len(columns) > 1:
        raise two_columns(columns, heading)
    return columns[0]


def _holds_numbers(rows: list[Cell], column: int) -> bool:
    kinds = Counter(_kind(row.text_at(column)) for row in rows if len(row.cells) > 1)
    return kinds["n"] > kinds["t"]


def _kind(text: str) -> str:
    """`n` for a number, `t` for text, and `-` for anything else."""
    return "n" if NUMBER.fullmatch(text) else "t" if any(map(str.isalpha, text)) else "-"
