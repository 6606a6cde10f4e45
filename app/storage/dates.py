"""Dates as people and spreadsheets write them. The order of day and month is never a guess."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.words.priors import FIRST_PUZZLE

SPREADSHEET_EPOCH = date(1899, 12, 30)
SPREADSHEET_DAYS = range(44_000, 80_000)
"""The day numbers that a spreadsheet shows for dates from 2020 on."""
TAKEN = "\0"
"""It stands in a text where a date or a number has been taken out."""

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
_ORDERS = [r"\bdd?\W?mm?\W?yy", r"\bmm?\W?dd?\W?yy", r"yy\W?mm?\W?dd?\b"]
"""How a heading names each order: day first, month first and year first."""
_SHORTEST_RUN = 7
"""The first days of three months would also read as three days running."""


class WrittenDate(NamedTuple):
    spelling: str
    readings: tuple[date | None, ...]
    """What it means in each of the three orders. Most spellings mean the same in all."""

    def has_day_and_month_of(self, other: date) -> bool:
        return any(
            day and (day.day, day.month) == (other.day, other.month) for day in self.readings
        )


def take_dates(
    text: str, heading: str = "", *, yearless: bool = False
) -> tuple[list[WrittenDate], str]:
    """The dates in `text`, and the text with `TAKEN` in their places.

    A `heading` such as "Date (DD/MM/YYYY)" settles their order. `yearless` finds the likes of
    "Aug. 2" instead, whose readings have a stand-in year.
    """
    found = []

    def take(match: re.Match[str]) -> str:
        found.append(_written(match, heading))
        return TAKEN

    if re.search(r"\d", text):
        for pattern in _YEARLESS if yearless else _DATES:
            text = pattern.sub(take, text)
    return found, text


def read_date(cell: str, heading: str = "") -> WrittenDate | None:
    """The one date in a cell of a date column, where a number is a spreadsheet's day number."""
    cell = " ".join(cell.split())
    serial = re.fullmatch(r"(\d{5})(?:[.,]\d+)?", cell)
    if serial and int(serial[1]) in SPREADSHEET_DAYS:
        return WrittenDate(cell, (SPREADSHEET_EPOCH + timedelta(int(serial[1])),) * len(_ORDERS))
    found, _ = take_dates(cell, heading)
    return found[0] if len(found) == 1 else None


def read_dates(column: Sequence[tuple[int, WrittenDate]], hints: Sequence[date] = ()) -> list[date]:
    """Read dates that share one order. Each comes with the number of its line.

    The order must show: by a day above 12, by `hints` of which days are meant, or by an unbroken
    run of a week. Raises MalformedError if it doesn't, or if something is no date.
    """
    orders = [[written.readings[n] for _, written in column] for n in range(len(_ORDERS))]

    def evidence(order: list[date | None]) -> tuple[int, int, bool]:
        days = set(filter(None, order))
        run = len(days) >= _SHORTEST_RUN and (max(days) - min(days)).days == len(days) - 1
        return -order.count(None), len(days.intersection(hints)), run

    chosen, *others = sorted(orders, key=evidence, reverse=True)
    for (line, (text, readings)), day in zip(column, chosen, strict=True):
        if not day:
            raise MalformedError(
                tr(
                    "{text} on line {line} is in another order than the other dates.",
                    text=text,
                    line=line,
                )
                if any(readings)
                else tr("{text} on line {line} is no date.", text=text, line=line)
            )
    for rival in (order for order in others if evidence(order) == evidence(chosen)):
        for (line, _), day, other in zip(column, chosen, rival, strict=True):
            if day != other:
                # Translators: the example stays as it is.
                cure = tr('Name the order in the heading, as in "date (dd/mm/yyyy)".')
                raise two_days(line, day, other, cure)
    return list(filter(None, chosen))


def two_days(line: int, one: object, other: object, cure: str) -> MalformedError:
    cause = tr(
        "The date on line {line} could be {one} or {other}.", line=line, one=one, other=other
    )
    return MalformedError(f"{cause} {cure}")


def _written(match: re.Match[str], heading: str) -> WrittenDate:
    parts = match.groupdict()
    year = parts.get("year", _LEAP_YEAR)
    if "first" not in parts:
        month = parts.get("month") or _MONTHS.index(parts["name"][:3].lower()) + 1
        return WrittenDate(match[0], (_date(year, month, parts["day"]),) * len(_ORDERS))
    first, second = parts["first"], parts["second"]
    # 26/11/25 may start with its year, if that is a year in which Wordle has been played.
    played = FIRST_PUZZLE.year <= 2000 + int(first) <= date.today().year
    year_first = _date(first, second, year) if played and len(second + year) == 4 else None
    readings = (_date(year, second, first), _date(year, first, second), year_first)
    for order, day in zip(_ORDERS, readings, strict=True):
        if re.search(order, heading, re.IGNORECASE):
            return WrittenDate(match[0], (day,) * len(_ORDERS))
    return WrittenDate(match[0], readings)


def _date(year: str, month: str | int, day: str) -> date | None:
    try:
        return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    except ValueError:
        return None
