"""Which column of a table holds the words, and which the counts.

`spaced` says that only spaces part the cells, so that a row might as well be a sentence.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from guessagain.app.storage.wordlists.formats.counts import NUMBER
from guessagain.solver import MalformedError

Row: TypeAlias = list[str]

_MOST_ROWS_ABOVE = 6
_MOST_COLUMNS = 100
_WORD_HEADINGS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"(?:word|answer|solution|palabra|wort|mot|parola|woord|palavra|слово)s?",
        r"(?!.*(?:count|freq|len|num|rank|type|\bid|_id))(?:.*[ _-])?(?:word|answer)s?(?:[ _(].*)?",
        r"(?:guess|term|lemma|token)(?:e?s)?",
    )
]
"""The surest first."""
_COUNT_HEADING = re.compile(r"count|freq|weight|occurr|prob|score|total|^n$", re.I)
_RANK_HEADING = re.compile(r"rank|index|number|^id$|^no\.?$", re.I)
_NOT_COUNT_HEADING = re.compile(r"date|day|year|puzzle|length|letters|guesses|tries", re.I)
_OTHER_HEADING = re.compile(
    r"(?:note|comment|remark|meaning|definition|description|hint|turn|example|translation|source"
    r"|tag|pos|type|category|status|level|difficulty|used|language|origin)s?",
    re.I,
)
_MEANT_AS_NUMBER = re.compile(r"\b\d|^(?:#.*|n/?a|nan|null|none|-?inf(?:inity)?|\W+)$", re.I)
_NOT_ONE_WORD = re.compile(r'[\s,;|"]')


class Columns(NamedTuple):
    word: int
    weight: int | None
    above: int
    """How many rows of titles and headers stand above the entries."""
    header: Sequence[str] = ()
    """The row that names the column of words, if one does."""


def cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def declared_columns(rows: list[Row], *, spaced: bool) -> Columns | None:
    """The columns, if a header names the one that holds the words."""
    top = [n for n, row in enumerate(rows[:_MOST_ROWS_ABOVE]) if _could_be_header(row)]
    plain = (n for n in top if _is_plain_header(rows[n], rows[n + 1 :], spaced))
    likely = (n for n in top if _is_likely_header(rows, n, spaced))
    if (number := next(plain, next(likely, None))) is None:
        return None
    header, body = rows[number], rows[number + 1 :]
    kinds = [_column_kind(body, column) for column in range(len(header))]
    for heading in _WORD_HEADINGS:
        named = [n for n, name in enumerate(header) if heading.fullmatch(name) and kinds[n] != "n"]
        if named:
            word = _only([n for n in named if kinds[n] == "t"] or named[:1], "word", header)
            numbers = [n for n, kind in enumerate(kinds) if kind == "n"]
            return Columns(word, _count_column(numbers, word, header, body), number + 1, header)
    return None


def guessed_columns(rows: list[Row], *, spaced: bool) -> Columns | None:
    """The columns, if numbers or notes stand beside the words."""
    if max(map(len, rows)) > _MOST_COLUMNS:
        return None
    return _numbered_columns(rows) or (None if spaced else _noted_columns(rows))


def _could_be_header(row: Row) -> bool:
    return 1 < len(row) <= _MOST_COLUMNS and any(map(_names_words, row)) and "n" not in _shape(row)


def _is_plain_header(row: Row, body: list[Row], spaced: bool) -> bool:
    """Whether each cell is a usual name for a column. Even so, `guess score` could be two words."""
    names = [name for name in row if name]
    if len(names) < 2 or not all(map(_is_usual_name, names)):
        return False
    if _look_like_words(names) and (spaced or not (body or _surely_names_words(names))):
        return any("n" in _shape(each) for each in body)
    return not (spaced and body) or any(len(each) > 1 for each in body)


def _is_likely_header(rows: list[Row], number: int, spaced: bool) -> bool:
    """Whether a row with other names too stands over rows of its own width."""
    header, body = rows[number], [row for row in rows[number + 1 :] if len(row) > 1]
    names = [name for name in header if name]
    if len(names) < 2 or any(sum(map(bool, row)) >= len(names) for row in rows[:number]):
        return False  # titles are narrower than their table
    if spaced and " ".join(names) == " ".join(names).capitalize():
        return False  # it is a title
    if not body:  # its words may all have been removed
        telling = sum(_is_usual_name(name) or not name.isalpha() for name in names)
        alone = number == len(rows) - 1
        return alone and not spaced and _surely_names_words(names) and telling > len(names) / 2
    if sum(len(row) == len(header) for row in body) <= 0.6 * len(body):
        return False
    if any("n" in _shape(row) for row in body):
        return True
    cells = [each for row in body for each in row]
    if _look_like_words(cells) and (spaced or _look_like_words([*cells, *names])):
        return False
    first_column = [row[0] for row in (header, *body)]
    return _surely_names_words(names) or not _look_like_words(first_column)


def _numbered_columns(rows: list[Row]) -> Columns | None:
    shapes = list(map(_shape, rows))
    numbered = Counter(shape for shape in shapes if "n" in shape and "t" in shape)
    first = next((n for n, shape in enumerate(shapes) if shape in numbered), len(rows))
    if first > _MOST_ROWS_ABOVE or numbered.total() < max(1, 0.6 * (len(rows) - first)):
        return None
    shape = numbered.most_common(1)[0][0]
    if len(rows) == 1 and shape.count("t") > 1:
        return None  # a list on one line, with a stray number
    body = [row for row, each in zip(rows, shapes, strict=True) if each == shape]
    texts = [n for n, kind in enumerate(shape) if kind == "t"]
    above = shapes.index(shape) if shapes.index(shape) <= _MOST_ROWS_ABOVE else first
    named = [n for n in texts if above and _names_words(cell(rows[above - 1], n))]
    word = _only(named or [n for n in texts if any(r[n].isalpha() for r in body)] or texts, "word")
    while above and not named and _is_entry(rows[above - 1], word, body[0]):
        above -= 1
    numbers = [n for n, kind in enumerate(shape) if kind == "n"]
    header = rows[above - 1] if above else []
    return Columns(word, _count_column(numbers, word, header, body), above)


def _is_entry(row: Row, word: int, model: Row) -> bool:
    """Whether a row above the usual ones is an entry with a faulty cell, and no title."""
    filled = [each for each in row if each]
    text = filled[0] if len(filled) == 1 else cell(row, word)
    alike = text.isalpha() and (text.islower() or not model[word].islower())
    return alike and (len(filled) == 1 or any(map(_MEANT_AS_NUMBER.search, filled)))


def _noted_columns(rows: list[Row]) -> Columns | None:
    """A word starts each row and phrases follow, which are not more words with other separators."""
    if any(_NOT_ONE_WORD.search(row[0]) for row in rows):
        return None
    notes = [note for row in rows for note in row[1:] if note]
    phrases = [note for note in notes if " " in note]
    narrow = len(rows) > 1 and all(len(row) <= 2 for row in rows)
    prose = not all(_look_like_words(re.findall(r"\w+", phrase)) for phrase in phrases)
    if prose and (narrow or 2 * len(phrases) >= len(notes)):
        return Columns(0, None, 0)
    return Columns(0, None, 0) if narrow and len(phrases) == len(rows) else None


def _count_column(numbers: list[int], word: int, header: Row, body: list[Row]) -> int | None:
    if named := [n for n in numbers if _COUNT_HEADING.search(cell(header, n))]:
        return named[0]

    def could_count(column: int) -> bool:
        name = cell(header, column)
        if _RANK_HEADING.search(name) or _NOT_COUNT_HEADING.search(name):
            return False
        if column > word:
            return True
        unnamed = not name and _names_words(cell(header, word))  # as a data frame's index is
        return not (unnamed or _is_rank([cell(r, column) for r in body], sparse=len(numbers) > 1))

    counts = list(filter(could_count, numbers))
    return _only(counts, "count", header) if counts else None


def _is_rank(cells: list[str], *, sparse: bool) -> bool:
    """Whether a column numbers the rows. Removed words leave gaps in it."""
    cells = [each.rstrip(".") for each in cells if each]
    if not all(each.isdecimal() and len(each) < 10 for each in cells):
        return False
    numbers = list(map(int, cells))
    return numbers == sorted(set(numbers)) and (sparse or numbers[-1] <= 2 * len(numbers) + 1)


def _only(columns: list[int], role: str, header: Sequence[str] = ()) -> int:
    """The one column for a role. Where two remain we don't guess."""
    if len(columns) == 1:
        return columns[0]
    one, other = (f"{n + 1} ({cell(header, n)})" if cell(header, n) else n + 1 for n in columns[:2])
    cure = (
        "rename one of them"
        if header and role == "word"
        else f'call one of them "{role}" in a header line'
    )
    raise MalformedError(f"columns {one} and {other} could both hold the {role}s: {cure}")


def _names_words(name: str) -> bool:
    return len(name) < 40 and any(heading.fullmatch(name) for heading in _WORD_HEADINGS)


def _surely_names_words(names: list[str]) -> bool:
    return any(map(_WORD_HEADINGS[0].fullmatch, names))


def _is_usual_name(name: str) -> bool:
    whole = _OTHER_HEADING.fullmatch(name) or _NOT_COUNT_HEADING.fullmatch(name)
    return _names_words(name) or bool(
        whole or _COUNT_HEADING.search(name) or _RANK_HEADING.search(name)
    )


def _look_like_words(cells: list[str]) -> bool:
    return all(each.isalpha() and len(each) == len(cells[0]) for each in cells)


def _column_kind(body: list[Row], column: int) -> str:
    """The kind of most of a column's filled cells."""
    kinds = Counter(_kind(text) for row in body if (text := cell(row, column)))
    return kinds.most_common(1)[0][0] if kinds else "-"


def _shape(row: Row) -> str:
    return "".join(map(_kind, row)).rstrip("-")


def _kind(text: str) -> str:
    """`n` for a number, `t` for text, `-` for nothing and `?` for the rest."""
    if not text:
        return "-"
    if NUMBER.fullmatch(text):
        return "n"
    return "t" if any(map(str.isalpha, text)) else "?"
