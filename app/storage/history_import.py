"""Read past answers from a CSV file or a pasted list, with or without dates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from guessagain.app.storage import encoding, files
from guessagain.app.storage.files import FileError
from guessagain.app.storage.history import Past
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import normalise
from guessagain.solver.words.priors import FIRST_PUZZLE, WORDLE_LENGTH

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)"
_TIME = r"(?:[t ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m| ?z| ?utc| ?[-+]\d\d:?\d\d)?)?"
_DATES = [
    re.compile(rf"(?<![\w/.-]){pattern}{_TIME}(?!\w)", re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
        rf"(?P<first>\d\d?)[-/.] ?(?P<second>\d\d?)[-/.] ?{_YEAR}",
        rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})",
        rf"{_DAY}[- /](?:of )?{_MONTH},?[- /]{_YEAR}",
        rf"{_MONTH}[- ]{_DAY},?[- ]{_YEAR}",
    )
]
_NUMBER = re.compile(r"(?<![\w.])(?:\d[. ]\d{3}|\"\d,\d{3}\"|#\d,\d{3}|\d{1,5})(?!\w)", re.ASCII)
_EXPONENT = re.compile(r"\d\.\d+e\+?0?\d(?!\d)", re.ASCII)
_TOKEN = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_SPREADSHEET_EPOCH, _SPREADSHEET_DAYS = date(1899, 12, 30), range(44_000, 80_000)
_HEADINGS = {"word", "words", "answer", "answers", "solution", "date", "dates", "number", "wordle"}


@dataclass(frozen=True)
class Imported:
    entries: list[Past]
    puzzles: list[int | None]
    """Each entry's puzzle number, where the text gives a number or a date."""
    skipped: int
    """Lines that held no answer: titles, headers and the like."""

    def summary(self, new: int) -> str:
        return f"Answers: {len(self.entries):,}. New: {new:,}. Lines skipped: {self.skipped:,}."


class _Line(NamedTuple):
    place: int
    tokens: list[str]
    puzzle: int | None
    days: tuple[date | None, date | None] | None
    """The date read day first, and month first."""
    spelling: str

    @property
    def words(self) -> list[str]:
        return [t for t in self.tokens if len(t) == WORDLE_LENGTH and t.isalpha()]


def read_history(path: Path) -> Imported:
    return decode_history(files.read(path), str(path))


def decode_history(data: bytes, name: str) -> Imported:
    try:
        return _parse(encoding.decode(data)[0])
    except MalformedError as error:
        raise FileError(f"Can't use {name}: {error}.") from None


def _parse(text: str) -> Imported:
    lines = list(_lines(text))
    dated = [line for line in lines if line.words and (line.days or line.puzzle is not None)]
    listed = [line for line in lines if line.words and line.tokens == line.words]
    # A title may hold a date or a number, but only a table has them on most lines.
    table = _from_table(dated, listed) if dated and len(dated) >= len(listed) else []
    if table:
        entries, puzzles = zip(*table, strict=True)
        return Imported(list(entries), list(puzzles), len(lines) - len(table))
    listed = _without_heading(listed)
    if not listed:
        raise MalformedError("it holds no five-letter answers")
    words = [Past(word) for line in listed for word in line.words]
    return Imported(words, [None] * len(words), len(lines) - len(listed))


def _puzzle_number(day: date) -> int:
    return (day - FIRST_PUZZLE).days


def _lines(text: str) -> Iterator[_Line]:
    for place, raw in enumerate(normalise(text).splitlines(), 1):
        line = " ".join(raw.replace("\t", ";").split())
        if not any(map(str.isalnum, line)) or re.match(r"#(?! ?\d)|//", line):
            continue
        found = next(filter(None, (pattern.search(line) for pattern in _DATES)), None)
        days = _days(found.groupdict()) if found else None
        if found:
            line = line[: found.start()] + ";" + line[found.end() :]
        line = _EXPONENT.sub(lambda number: f"{float(number[0]):.0f}", line)
        numbers = [int(re.sub(r"\D", "", number)) for number in _NUMBER.findall(line)]
        if not found and (serials := [n for n in numbers if n in _SPREADSHEET_DAYS]):
            days = (_SPREADSHEET_EPOCH + timedelta(serials[0]),) * 2
        puzzle = next((n for n in numbers if n < 20_000), None)
        yield _Line(place, _TOKEN.findall(line), puzzle, days, found[0] if found else "")


def _days(parts: dict[str, str]) -> tuple[date | None, date | None]:
    def valid(day: str, month: int) -> date | None:
        try:
            return date(int(parts["year"]) % 2000 + 2000, month, int(day))
        except ValueError:
            return None

    if "first" in parts:
        first, second = parts["first"], parts["second"]
        return valid(first, int(second)), valid(second, int(first))
    month = _MONTHS.index(parts["name"][:3]) + 1 if "name" in parts else int(parts["month"])
    day = valid(parts["day"], month)
    return day, day


def _without_heading(lines: list[_Line]) -> list[_Line]:
    """Drop a heading made of five-letter words alone, such as "Words" or "Daily words"."""
    return lines[1:] if lines and _HEADINGS & set(lines[0].tokens) else lines


def _from_table(dated: list[_Line], listed: list[_Line]) -> list[tuple[Past, int | None]]:
    """One answer a line. A line that lacks its date still counts, once the table has begun."""
    # A title has more to say than a row has.
    usual = sorted(len(line.tokens) for line in dated)[len(dated) // 2]
    while len(dated[0].tokens) > usual and (not dated[0].days or _HEADINGS & {*dated[0].tokens}):
        dated = dated[1:]
    rows = sorted({line.place: line for line in dated + listed}.values())
    rows = [line for line in rows if line.place >= dated[0].place]
    order = _date_order([line for line in rows if line.days])
    # Numbers alone are puzzle numbers, unless they merely count the lines of a list.
    numbered = [line.puzzle for line in rows] != list(range(1, len(rows) + 1))
    plain = {line.tokens.index(line.words[0]) for line in rows if len(line.words) == 1}
    table = []
    for line in rows:
        day = _day(line, order, numbered)
        puzzle = _puzzle_number(day) if day and line.puzzle is None else line.puzzle
        table.append((Past(_answer(line, plain), day), puzzle))
    return table


def _answer(line: _Line, places: set[int]) -> str:
    """Beside a column of notes, the answer is where the plain rows have it."""
    if len(set(line.words)) == 1:
        return line.words[0]
    if len(places) == 1 and (word := "".join(line.tokens[min(places) :][:1])) in line.words:
        return word
    first, second = list(dict.fromkeys(line.words))[:2]
    raise MalformedError(
        f"line {line.place} could mean {first} or {second}: keep one answer a line"
    )


def _day(line: _Line, order: int, numbered: bool) -> date | None:
    if line.days is None:
        known = numbered and line.puzzle is not None
        return FIRST_PUZZLE + timedelta(line.puzzle or 0) if known else None
    day = line.days[order]
    if day is None:
        raise MalformedError(f"line {line.place} has {line.spelling}, which is no date")
    return day


def _date_order(lines: list[_Line]) -> int:
    """0 if dates are day first, 1 if month first. Never a guess: the file must show which."""
    readings = [[line.days[order] if line.days else None for line in lines] for order in (0, 1)]
    if readings[0] == readings[1]:
        return 0

    def fit(days: list[date | None]) -> tuple[int, bool, bool]:
        numbers = [_puzzle_number(day) for day in days if day and day >= FIRST_PUZZLE]
        matches = numbers == [line.puzzle for line in lines]
        day_by_day = len(numbers) > 2 and max(numbers) - min(numbers) == len(numbers) - 1
        return len(numbers), matches, day_by_day

    day_first, month_first = map(fit, readings)
    if day_first == month_first:
        line = next(line for line in lines if line.days and line.days[0] != line.days[1])
        raise MalformedError(
            f"{line.spelling} on line {line.place} could be day or month first: "
            "write dates as 2026-01-31"
        )
    return int(month_first > day_first)
