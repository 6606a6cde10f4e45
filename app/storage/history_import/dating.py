"""Which day each row is about. A row with no sure sign of its day stays undated."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from statistics import median_low
from typing import TypeAlias

from guessagain.app.storage.dates import (
    SPREADSHEET_DAYS,
    SPREADSHEET_EPOCH,
    WrittenDate,
    read_dates,
    two_days,
)
from guessagain.app.storage.history import puzzle_day, puzzle_number
from guessagain.app.storage.history_import.rows import AnswerRow
from guessagain.resources.translation import tr

Numbers: TypeAlias = list[int | None]
"""One for each row."""

_FIRST_ANSWERS = "cigar rebut sissy humph awake blush focal evade".split()
"""Puzzles 0 to 7. Beside any other word, so small a number is a score or counts the rows."""
_DAYS_AHEAD = 60
"""How far past today a list of real answers may run."""
_RECENT_PUZZLE = 1564
"""From here on, a number is too large for a score, and most likely a puzzle's."""
_LONG_RUN = 20
_FARTHEST_COLUMN = 20
_YEAR_BY_NAME = re.compile(r"(?i)(?=.*[a-z]{3})(?:.*\D)??(^\d{4}|\d{1,4}$)")
"""The year of a date that names its month."""


def date_rows(rows: Sequence[AnswerRow]) -> tuple[list[date | None], Numbers, list[str]]:
    """Each row's day and puzzle number, and sentences about the signs that were not enough.

    Raises MalformedError where a row's signs point to two days.
    """
    _mend_years(rows)
    written = _written_days(rows)
    _mend_count_from_one(rows, written)
    implied = _implied_numbers(rows, written)
    days: list[date | None] = []
    puzzles: Numbers = []
    for row, day, number in zip(rows, written, implied, strict=True):
        if row.puzzle is not None:
            _check_agreement(row, row.puzzle, day)
            number = row.puzzle
        day = day or (None if number is None else puzzle_day(number))
        days.append(day)
        stated = (row.puzzle, row.number, puzzle_number(day) if day else row.bare.get(-1))
        puzzles.append(next((each for each in stated if each is not None), None))
    return days, puzzles, list(_doubts([r for r, day in zip(rows, days, strict=True) if not day]))


def _mend_years(rows: Sequence[AnswerRow]) -> None:
    """In a list that runs "Dec. 30,2020", "Dec. 31,2021", the 2021 is the puzzle's number too.

    Most of the dates must fit that reading, since one in each year does so by chance.
    """
    dated = [row for row in rows if row.dates]
    suspects = [
        (row, int(year[1]))
        for row in dated
        if (year := _YEAR_BY_NAME.match(row.dates[0].spelling))
        and row.dates[0].has_day_and_month_of(puzzle_day(int(year[1])))
    ]
    numbered = len({number for _, number in suspects}) > 2 or any(row.yearless for row in rows)
    if numbered and 2 * len(suspects) > len(dated):
        for row, number in suspects:
            row.yearless, row.dates, row.puzzle = row.dates[0], [], number


def _mend_count_from_one(rows: Sequence[AnswerRow], written: list[date | None]) -> None:
    """Wordle's first puzzle is number 0, but some lists call it 1. Their dates show that."""
    lower = [None if row.puzzle is None else row.puzzle - 1 for row in rows]
    if len(lower) - lower.count(None) > 1 and _confirmed(rows, written, lower):
        for row, number in zip(rows, lower, strict=True):
            row.puzzle = number


def _written_days(rows: Sequence[AnswerRow]) -> list[date | None]:
    column = [(row.line, _one_date(row)) for row in rows if row.dates]
    hints = [
        day
        for row in rows
        for day in (puzzle_day(number - shift) for number in row.numbers for shift in (0, 1))
        if any(day in written.readings for written in row.dates)
    ]
    days = iter(read_dates(column, hints))
    return [next(days) if row.dates else None for row in rows]


def _one_date(row: AnswerRow) -> WrittenDate:
    first = row.dates[0]
    other = next((each for each in row.dates if each.readings != first.readings), None)
    if other is None:
        return first
    numbered = set(map(puzzle_day, row.numbers))
    if confirmed := next((each for each in row.dates if numbered & {*each.readings}), None):
        return confirmed
    # Translators: "date" is a heading that must stay in English.
    cure = tr('Keep one date for each answer, or call the right column "date".')
    raise two_days(row.line, first.spelling, other.spelling, cure)


def _check_agreement(row: AnswerRow, puzzle: int, day: date | None) -> None:
    due = puzzle_day(puzzle)
    # Without a month's name, 4/6 may be a score.
    yearless = row.yearless if row.yearless and "/" not in row.yearless.spelling else None
    if day != due if day else yearless and not yearless.has_day_and_month_of(due):
        cure = tr("The second is that of puzzle {number}: correct one of them.", number=puzzle)
        raise two_days(row.line, day or (yearless and yearless.spelling), due, cure)


def _implied_numbers(rows: Sequence[AnswerRow], written: list[date | None]) -> Numbers:
    """The column of numbers that shows itself to be the puzzles', if just one does."""
    none: Numbers = [None] * len(rows)
    if all(day or row.puzzle is not None for row, day in zip(rows, written, strict=True)):
        return none
    labelled = [row.number for row in rows]
    if labelled != none and _confirmed(rows, written, labelled) is not False:
        return labelled
    columns = []
    bare = [row.bare for row in rows]
    for position in sorted({n for each in bare for n in each if abs(n) <= _FARTHEST_COLUMN}):
        numbers = _from_spreadsheet([each.get(position) for each in bare])
        confirmed = _confirmed(rows, written, numbers)
        if confirmed or (confirmed is None and _like_puzzles(numbers, leading=position < 0)):
            columns.append(numbers)
    return columns[0] if columns and columns.count(columns[0]) == len(columns) else none


def _from_spreadsheet(numbers: Numbers) -> Numbers:
    """A spreadsheet's day numbers as puzzle numbers."""
    shift = puzzle_number(SPREADSHEET_EPOCH)
    return [n + shift if n is not None and n in SPREADSHEET_DAYS else n for n in numbers]


def _confirmed(
    rows: Sequence[AnswerRow], written: list[date | None], numbers: Numbers
) -> bool | None:
    """Whether all else that is known of the rows bears out these puzzle numbers. None: no sign."""
    signs = set()
    for row, day, number in zip(rows, written, numbers, strict=True):
        if number is None:
            continue
        if day:
            signs.add(day == puzzle_day(number))
        elif row.yearless and row.yearless.has_day_and_month_of(puzzle_day(number)):
            signs.add(True)
        elif row.yearless and "/" not in row.yearless.spelling:
            signs.add(False)
        elif 0 <= number < len(_FIRST_ANSWERS):
            signs.add(row.word == _FIRST_ANSWERS[number])
    return all(signs) if signs else None


def _like_puzzles(column: Numbers, *, leading: bool) -> bool:
    """Whether numbers with no name run as puzzle numbers do, and not as scores or counts do."""
    numbers = [number for number in column if number is not None]
    ordered, today = sorted(set(numbers)), puzzle_number(date.today())
    if 2 * len(numbers) < len(column) or median_low(numbers) > today + _DAYS_AHEAD:
        return False
    if len(ordered) < 0.7 * len(numbers) or (len(ordered) == 1 < len(numbers)):
        return False
    recent = ordered[0] >= _RECENT_PUZZLE
    if recent or len(numbers) == 1:
        return recent or (leading and ordered[0] > 99)
    step = median_low(later - earlier for earlier, later in pairwise(ordered))
    rising, falling = numbers == sorted(numbers), numbers == sorted(numbers, reverse=True)
    if ordered[-1] <= 99 and len(ordered) < _LONG_RUN:  # such as a page of a numbered list
        return False
    if rising:
        return leading or step == 1 or len(ordered) > 3
    if falling:  # as do the counts in a list of frequent words
        return step == 1 or (leading and step <= 7)
    return step == 1 and len(ordered) >= _LONG_RUN


def _doubts(undated: list[AnswerRow]) -> Iterator[str]:
    if row := next((row for row in undated if row.unread), None):
        yield tr('"{text:.40}" on line {line} tells no date.', text=row.unread, line=row.line)
    if row := next((row for row in undated if row.yearless), None):
        yield tr("The date on line {line} has no year.", line=row.line)
    elif row := next((row for row in undated if row.numbers), None):
        # Translators: "puzzle" is a heading that must stay in English.
        yield tr(
            "Numbers such as {number} on line {line} give no dates. "
            'If they number the puzzles, call their column "puzzle".',
            number=row.numbers[0],
            line=row.line,
        )
