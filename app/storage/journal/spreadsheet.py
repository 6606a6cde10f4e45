"""The journal as a CSV file, for another machine or a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from guessagain.app.options import Options, Puzzle, Vocabulary
from guessagain.app.storage import dates, encoding, files
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal.entry import Entry, Marks, finished_rows, new_id
from guessagain.app.storage.journal.store import Journal
from guessagain.solver import GuessAgainError, MalformedError, Mode
from guessagain.solver.rules.letters import normalise

Choice = TypeVar("Choice", bound=StrEnum)

VERSION = 1
MOST_GAMES = 100_000
_OPTIONS = ("mode", "vocabulary", "words", "answers", "encoding", "fold_accents", "keep_letters")
_COLUMNS = (
    *("date", "answer", "won", "guesses", "rows", "daily", "followed", "skill", "luck", "solver"),
    *_OPTIONS,
    "version",
)
_FLAGS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False, "": False}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_MOST_TITLE_LINES = 30
_ROW = re.compile(r"[^\W\d_]{4}:\S{4}")


def export(journal: Journal, path: Path) -> int:
    """Write every game to `path`, whole or not at all. Returns how many, or raises `FileError`."""
    if files.resolve(path) == files.resolve(journal.path):
        raise FileError(f"{path} is the journal itself: choose another name.")
    games, text = journal.games(), io.StringIO()
    entries = [game for game in games if isinstance(game, Entry)]
    _protect_backup(path, entries, damaged=len(entries) < len(games) or journal.was_set_aside())
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for entry in entries:
        writer.writerow({name: _cell(value) for name, value in _fields(entry).items()})
    # Excel takes a file for UTF-8 only if it starts with the mark.
    files.write(path, text.getvalue().encode("utf-8-sig", "replace"))
    for game in games:
        if not isinstance(game, Entry):
            journal.notify(f"A damaged game was left out: {game}.")
    return len(entries)


def _protect_backup(path: Path, entries: list[Entry], *, damaged: bool) -> None:
    """Refuse an export that could replace the only copy of some games."""
    files.check_writable(path)
    if not entries and (damaged or files.exists(path)):
        raise FileError(f"The journal has no games, so nothing was written to {path}.")
    try:
        saved = read_games(path, date.max - timedelta(2)) if damaged else []
    except FileError:  # there is no such file, or it is no journal
        return
    if {(old.day, old.rows) for old in saved} - {(new.day, new.rows) for new in entries}:
        raise FileError(
            f"The journal has been damaged, and {path} holds games that it lacks. "
            "Import that file first, or choose another name."
        )


def read_games(path: Path, today: date) -> list[Entry]:
    """Every game in the file. Raises `FileError`, naming the line, if any can't be read."""
    try:
        records = dict(_records(encoding.decode(files.read(path))[0]))
        days = _days(records, today)
    except (MalformedError, csv.Error) as error:
        raise FileError(f"Can't use {path}: {error}.") from None
    entries = []
    for (line, record), day in zip(records.items(), days, strict=True):
        try:
            entries.append(_entry(record, day))
        except GuessAgainError as error:
            raise FileError(f"Can't use line {line} of {path}: {error}") from None
    return entries


def _fields(entry: Entry) -> dict[str, object]:
    return {
        "date": entry.day,
        "answer": entry.answer,
        "won": entry.won,
        "guesses": len(entry.rows),
        "rows": entry.spelt,
        "daily": entry.daily,
        "followed": entry.followed,
        **(entry.marks or Marks())._asdict(),
        **{name: getattr(entry.options, name) for name in _OPTIONS},
        "version": VERSION,
    }


def _cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, or FALSE for a truth."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) or text in ("true", "false") else text


def _records(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each game's line number, and its cells by column."""
    lines = io.StringIO(text, newline="")
    start, separator, names = _header(lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    for count, row in enumerate(reader):
        if count == MOST_GAMES:
            raise MalformedError(f"it has more than {MOST_GAMES:,} games")
        cells = [cell.strip().removeprefix("'") for cell in row]
        record = dict.fromkeys(_COLUMNS, "") | dict(zip(names, cells, strict=False))
        if not (any(map(_ROW.search, cells)) or _is_date(record["date"])):  # a total, or a note
            continue
        if any(cells[len(names) :]):
            raise MalformedError(f"line {start + reader.line_num} has more cells than the header")
        yield start + reader.line_num, record


def _is_date(cell: str) -> bool:
    return not cell.startswith("#") and dates.read_date(cell) is not None


def _header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    """The header's line number, the separator that it shows, and the names of the columns."""
    for number, line in zip(range(1, _MOST_TITLE_LINES + 1), lines, strict=False):
        for separator in ",;\t|":
            names = _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            if {"date", "rows"} <= set(names):
                if twice := [name for name in _COLUMNS if names.count(name) > 1]:
                    raise MalformedError(f"it has two columns named {twice[0]}")
                return number, separator, names
    raise MalformedError("it is not a journal: no header names the columns date and rows")


def _names(cells: Iterable[str]) -> list[str]:
    return ["_".join(cell.lower().split()) for cell in cells]


def _days(records: Mapping[int, Mapping[str, str]], today: date) -> list[date]:
    column = []
    for line, record in records.items():
        if not (written := dates.read_date(record["date"])):
            raise MalformedError(f"line {line} has {record['date'][:40]!r} in place of a date")
        column.append((f"line {line}", written))
    days = dates.read_dates(column)
    for line, day in zip(records, days, strict=True):
        if day > today + timedelta(2):  # the other machine's time zone may be that far ahead
            raise MalformedError(f"line {line} has {day}, which is in the future")
    return days


def _entry(record: Mapping[str, str], day: date) -> Entry:
    if (_number(record, "version", 1, 999) or VERSION) > VERSION:
        raise MalformedError("it is from a later version of Guess Again.")
    texts = record["rows"].split()
    word, colon, colours = "".join(texts[:1]).partition(":")
    if not (colon and normalise(word).isalpha()):
        raise MalformedError(f"rows is {record['rows'][:40]!r}, not the likes of house:goeeg.")
    daily = _flag(record, "daily")
    options = _options(
        game=Puzzle.DAILY if daily else Puzzle.ANY,
        length=len(normalise(word)),
        boards=colours.count(",") + 1,
        mode=_choice(record, "mode", Mode) or Mode.NORMAL,
        vocabulary=_choice(record, "vocabulary", Vocabulary),
        fold_accents=_flag(record, "fold_accents"),
        keep_letters=record["keep_letters"],
        **{name: record[name] or None for name in ("words", "answers", "encoding")},
    )
    rows = finished_rows(texts, options)
    answer = options.word(record["answer"]) if record["answer"] and options.boards == 1 else None
    marks = Marks(
        _number(record, "skill", 0, 99),
        _number(record, "luck", 0, 99),
        _number(record, "solver", 1, 99),
    )
    entry = Entry(
        new_id(),
        day,
        rows,
        options,
        daily,
        _flag(record, "followed"),
        revealed=None if answer == rows[-1].word else answer,
        marks=None if None in (marks.skill, marks.luck) else marks,
    )
    if answer and answer != entry.answer:
        raise MalformedError(f"its rows don't end with its answer, {answer}.")
    return entry


# Thousands of games share a few sets of options, and checking a set takes a while.
_options = lru_cache(maxsize=64)(Options)


def _flag(record: Mapping[str, str], name: str) -> bool:
    if (flag := _FLAGS.get(record[name].lower())) is None:
        raise MalformedError(f"{name} is {record[name]!r}, not yes or no.")
    return flag


def _choice(record: Mapping[str, str], name: str, kind: type[Choice]) -> Choice | None:
    try:
        return kind(record[name].lower()) if record[name] else None
    except ValueError:
        raise MalformedError(f"{name} is {record[name]!r}, not {' or '.join(kind)}.") from None


def _number(record: Mapping[str, str], name: str, lowest: int, highest: int) -> int | None:
    """A spreadsheet may have given a whole number decimals."""
    if not record[name]:
        return None
    whole = re.fullmatch(r"([0-9]{1,3})(?:[.,]0{1,2})?", record[name])
    if not (whole and lowest <= int(whole[1]) <= highest):
        raise MalformedError(
            f"{name} is {record[name]!r}, not a whole number from {lowest} to {highest}."
        )
    return int(whole[1])
