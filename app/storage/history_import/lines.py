"""Text that declares nothing: one answer a line beside a date or a number, or just words."""

import re
from dataclasses import dataclass, field
from statistics import median_low

from guessagain.app.storage.dates import take_dates
from guessagain.app.storage.history_import.fields import number_in
from guessagain.app.storage.history_import.rows import (
    COMMENT,
    SEPARATORS,
    TOKEN,
    Reading,
    Row,
    choose_answers,
    is_word,
    records,
    without_total,
)
from guessagain.solver.rules.letters import normalise

_TAKEN = "\0"
"""Stands where a date or a number was."""
_NUMBER = re.compile(
    r"(?<![\w.:])(?:(?P<label>wordle|puzzle) ?(?:#|no\.?|number)? ?|(?P<mark>#|no\.?|day) ?)?"
    r"(?P<digits>\d\.\d+e\+?0?[1-4]|\d[.' ]\d{3}|\d,\d{3}(?(label)|(?(mark)|(?= [^\W\d])))"
    r"|\d{1,5}(?:\.00?)?)(?!\w|[.:]\d)",
    re.ASCII,
)
_SCORE = re.compile(r"(?<![\w/])[1-6x]/6(?![\w/])")
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_LABEL = re.compile(rf"\b(?:{_WEEKDAY}|wordle|puzzle|answer|solution|word|day)\b(?!['’-][^\W\d])")
_REMARK = re.compile(r"[(\[#:]| [-–—] |//")
_MONTH_HEADING = re.compile(r"\W*(?:march|april) 20[2-9]\d\W*")
_HEADINGS = {"word", "words", "answer", "answers", "solution", "date", "dates", "number", "wordle"}


@dataclass
class _Line:
    row: Row
    tokens: list[str]
    """All its runs of letters, outside a date."""
    in_prose: set[tuple[int, int]] = field(default_factory=set)
    """The columns whose word is part of a phrase."""
    cells: int = 1

    @property
    def only_words(self) -> bool:
        return bool(self.tokens) and all(map(is_word, self.tokens))


def read_lines(text: str) -> Reading:
    """Raises MalformedError if a line of a table could mean either of two words."""
    physical = text.splitlines()
    separator = max(SEPARATORS, key=lambda each: sum(each in line for line in physical))
    found = records(normalise(text), separator)
    lines = [
        _read_line(f"line {number}", joined)
        for number, cells in found
        if not COMMENT.match(joined := separator.join(_unquoted(c, separator) for c in cells))
        and not _MONTH_HEADING.fullmatch(joined)
    ]
    lines = lines[: len(without_total([line.row for line in lines]))]
    dated = [line for line in lines if line.row.has_day and line.row.candidates]
    listed = [line for line in lines if line.only_words]
    # A title may hold a date or a number, but only a table has them on most lines.
    start = _first_row(dated) if dated and len(dated) >= len(listed) else None
    if start:
        table = lines[lines.index(start) :]
        rows, notes = _as_table([line for line in table if line.row.has_day or line.only_words])
        return Reading(rows, len(found) - len(rows), notes)
    if listed and len(listed[0].tokens) <= 2 and _HEADINGS & set(listed[0].tokens):
        listed = listed[1:]  # such as "Daily words"
    return Reading([row for line in listed for row in _as_list(line)], len(found) - len(listed))


def _unquoted(cell: str, separator: str) -> str:
    """The cell, spelt so that it needs no quotation marks."""
    if separator not in cell:
        return cell
    number = number_in(cell)
    return cell.replace(separator, " " if number is None else "").replace("  ", " ")


def _read_line(place: str, text: str) -> _Line:
    row = Row(place)
    if is_word(text):  # the commonest line by far
        row.columns[0, 0] = text
        return _Line(row, [text])
    row.dates, text = take_dates(text)
    if "wordle" in text:
        text = _SCORE.sub(_TAKEN, text)
    yearless, rest = take_dates(text, yearless=True)
    if yearless and any(map(is_word, TOKEN.findall(rest))):  # or else "2. march" is the answer
        row.yearless, text = yearless[0], rest
    line = _Line(row, TOKEN.findall(text))
    cells = re.split(f"[{SEPARATORS}]", _LABEL.sub(_TAKEN, _take_numbers(row, text)))
    line.cells = len(cells)
    for at, cell in enumerate(cells):
        phrases = [TOKEN.findall(part) for part in _REMARK.split(cell)]
        tokens = [(token, len(phrase) > 1) for phrase in phrases for token in phrase]
        if not tokens and _TAKEN not in cell:
            row.columns[at, 0] = ""
        for nth, (token, in_prose) in enumerate(tokens):
            row.columns[at, nth] = token if is_word(token) else ""
            if in_prose:
                line.in_prose.add((at, nth))
    return line


def _take_numbers(row: Row, text: str) -> str:
    word_at = next((found.start() for found in TOKEN.finditer(text) if is_word(found[0])), 0)
    before: list[int] = []
    after: list[int] = []

    def take(found: re.Match[str]) -> str:
        number = number_in(found["digits"]) or 0
        if found["label"]:
            row.puzzle = number
        elif found["mark"]:
            row.number = number
        else:
            (before if found.start() < word_at else after).append(number)
        return _TAKEN

    text = _NUMBER.sub(take, text)
    row.bare = dict(enumerate(before, -len(before))) | dict(enumerate(after, 1))
    return text


def _first_row(dated: list[_Line]) -> _Line | None:
    """Where the table begins. A title has more to say than a row has."""
    usual = median_low(len(line.tokens) for line in dated)

    def is_title(line: _Line) -> bool:
        row = line.row
        longer = len(line.tokens) > usual
        if _HEADINGS.intersection(line.tokens) and row.puzzle is None:
            return longer or len(row.candidates) > 1
        return longer and bool(line.in_prose) and not (row.dates or row.yearless)

    return next((line for line in dated if not is_title(line)), None)


def _as_table(lines: list[_Line]) -> tuple[list[Row], list[str]]:
    """Where most answers stand alone, a phrase such as "never played" holds none."""
    alone = sum(any(w and c not in x.in_prose for c, w in x.row.columns.items()) for x in lines)
    doubtful = []
    for line in lines if 2 * alone >= len(lines) else ():
        for column in line.in_prose:
            # With only spaces to part them, the answer and a remark make one phrase.
            if column == (0, 0) and line.cells == 1 and line.row.columns[column]:
                doubtful.append(line.row)
            else:
                line.row.columns[column] = ""
    rows = choose_answers([line.row for line in lines])
    notes = [
        f"{row.place.capitalize()} has several words: {row.word.upper()} was taken as its answer."
        for row in doubtful
        if row.word
    ]
    return rows, notes


def _as_list(line: _Line) -> list[Row]:
    if len(line.tokens) == 1:
        line.row.word = line.tokens[0]
        return [line.row]
    return [Row(line.row.place, word) for word in line.tokens]
