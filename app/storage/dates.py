"""Dates as people and spreadsheets write them. Day or month first is never a guess.

Errors are MalformedError, phrased to follow "Can't use FILE: ".
"""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from guessagain.solver import MalformedError

SPREADSHEET_EPOCH = date(1899, 12, 30)
SPREADSHEET_DAYS = range(44_000, 80_000)
"""The day numbers that a spreadsheet shows for dates from 2020 on."""

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
# In "Nov. 14, 1609" the number is no year of Wordle's.
_LONG_YEAR = r"20(?!20)[2-9]\d"
_YEAR = rf"(?P<year>{_LONG_YEAR}|\d\d)"
_TIME = r"(?:(?:t|,? +)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m| ?z| ?utc| ?[-+]\d\d:?\d\d)?)?"


def _compiled(*patterns: str) -> list[re.Pattern[str]]:
    flags = re.ASCII | re.IGNORECASE
    return [re.compile(rf"(?<![\w/.-]){each}{_TIME}(?!\w|/\d)", flags) for each in patterns]


_DATES = _compiled(
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
    r"(?P<first>\d\d?)[-/.] ?(?P<second>\d\d?)[-/.] ?(?P<year>\d{4}|\d\d)",
    rf"{_MONTH} {_DAY}(?:, ?| +)(?P<year>{_LONG_YEAR})",
    rf"{_DAY}[- /](?:of )?{_MONTH},?[- /]{_YEAR}",
    rf"{_MONTH}[- /]{_DAY},?[- /]{_YEAR}",
    rf"(?P<year>{_LONG_YEAR})[- /]{_MONTH}[- /]{_DAY}",
)
_YEARLESS = _compiled(
    rf"{_MONTH}[- ]{_DAY}",
    rf"{_DAY}[- ](?:of )?{_MONTH}",
    r"(?P<first>\d\d?)/(?P<second>\d\d?)",
)
_LEAP_YEAR = "2000"


class WrittenDate(NamedTuple):
    """The two readings are the same unless the spelling leaves the order open."""

    spelling: str
    day_first: date | None
    month_first: date | None

    @property
    def readings(self) -> set[date]:
        return {day for day in (self.day_first, self.month_first) if day}

    def shares_day_and_month(self, other: date) -> bool:
        return any((day.day, day.month) == (other.day, other.month) for day in self.readings)


def take_dates(text: str, mark: str, *, yearless: bool = False) -> tuple[list[WrittenDate], str]:
    """The dates in `text`, and the text with `mark` in their places.

    `yearless` finds the likes of "Aug. 2" instead, whose readings have a stand-in year.
    """
    found = []

    def take(match: re.Match[str]) -> str:
        found.append(_written(match))
        return mark

    if re.search(r"\d", text):
        for pattern in _YEARLESS if yearless else _DATES:
            text = pattern.sub(take, text)
    return found, text


def read_date(cell: str) -> WrittenDate | None:
    """The one date in a cell of a date column, where a number is a spreadsheet's day number."""
    cell = " ".join(cell.split())
    if (serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", cell)) and int(
        serial[1]
    ) in SPREADSHEET_DAYS:
        day = SPREADSHEET_EPOCH + timedelta(int(serial[1]))
        return WrittenDate(cell, day, day)
    found, _ = take_dates(cell, " ")
    return found[0] if len(found) == 1 else None


def read_dates(column: Sequence[tuple[str, WrittenDate]], hints: Sequence[date] = ()) -> list[date]:
    """Read dates that share one order of day and month. Each comes with its place, as "line 3".

    The order must show: by a day above 12, by `hints` of which days are meant, or by an unbroken
    run of days. Raises MalformedError if it doesn't, or if something is no date.
    """
    day_first = [written.day_first for _, written in column]
    month_first = [written.month_first for _, written in column]

    def fit(reading: list[date | None]) -> tuple[int, int, bool]:
        days = set(filter(None, reading))
        unbroken = len(days) > 2 and (max(days) - min(days)).days == len(days) - 1
        return -reading.count(None), len(days.intersection(hints)), unbroken

    chosen = max(day_first, month_first, key=fit)
    for (place, written), day in zip(column, chosen, strict=True):
        if not day:
            problem = "in another order than the other dates" if written.readings else "no date"
            raise MalformedError(f"{place} has {written.spelling}, which is {problem}")
    if day_first != month_first and fit(day_first) == fit(month_first):
        place, written = next(each for each in column if len(each[1].readings) > 1)
        raise MalformedError(
            f"{written.spelling} on {place} could be day or month first, {written.day_first} or "
            f"{written.month_first}: write dates as 2026-01-31"
        )
    return list(filter(None, chosen))


def _written(match: re.Match[str]) -> WrittenDate:
    parts = match.groupdict()
    year = parts.get("year", _LEAP_YEAR)

    def valid(day: str, month: int) -> date | None:
        try:
            return date(int(year) + 2000 * (len(year) == 2), month, int(day))
        except ValueError:
            return None

    if "first" in parts:
        first, second = parts["first"], parts["second"]
        return WrittenDate(match[0], valid(first, int(second)), valid(second, int(first)))
    month = _MONTHS.index(parts["name"][:3].lower()) + 1 if "name" in parts else int(parts["month"])
    day = valid(parts["day"], month)
    return WrittenDate(match[0], day, day)
