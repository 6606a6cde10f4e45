"""The journal as a CSV file, for another machine or a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from guessagain.app.options import Options, Vocabulary
from guessagain.app.storage import dates, encoding, files, tables
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal.entry import Entry, Grades, PoorTurn, finished_rows, new_id
from guessagain.app.storage.journal.store import Journal
from guessagain.solver import GuessAgainError, MalformedError, Mode
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.letters import normalise
from guessagain.solver.rules.named_games import ANY, WORDLE
from guessagain.solver.words.priors import FIRST_PUZZLE

Choice = TypeVar("Choice", bound=StrEnum)
Record = Mapping[str, str]
"""A game's cells, by column. A column that the file lacks reads as empty."""

VERSION = 2
MOST_GAMES = 100_000
_COLUMNS = """date answer won guesses rows daily followed skill luck solver mode vocabulary words
    answers encoding fold_accents keep_letters version suggested mistakes clues language sequence
    """.split()
_FLAGS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False, "": False}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_ROW = re.compile(r"[^\W\d_]{4}:\S{4}")


def export(journal: Journal, path: Path) -> int:
    """Write every game to `path`, whole or not at all. Returns how many, or raises `FileError`."""
    if files.resolve(path) == files.resolve(journal.path):
        raise FileError(f"{path} is the journal itself: choose another name.")
    games, text = journal.games(), io.StringIO()
    entries = [game for game in games if isinstance(game, Entry)]
    _protect_backup(path, entries, damaged=len(entries) < len(games) or journal.was_set_aside())
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for entry in entries:
        values = entry.columns() | {"date": entry.day, "version": VERSION}
        writer.writerow(_cell(values.get(n, getattr(entry.options, n, None))) for n in _COLUMNS)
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
    if not (damaged and files.exists(path) and files.read(path).strip()):
        return
    try:
        saved = {(old.day, old.rows) for old in read_games(path, date.today())}
    except FileError as error:
        raise FileError(f"{error} It may be a backup, so choose another name.") from None
    if saved - {(new.day, new.rows) for new in entries}:
        raise FileError(
            f"The journal has been damaged, and {path} holds games that it lacks. "
            "Import that file first, or choose another name."
        )


def _cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, or FALSE for a truth."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) or text in ("true", "false") else text


def read_games(path: Path, today: date) -> list[Entry]:
    """Every game in the file. Raises `FileError`, naming the line, if any can't be read."""
    try:
        games = list(_games(encoding.decode(files.read(path))[0]))
        days = dates.read_dates([(place, written) for place, written, _ in games])
    except MalformedError as error:
        raise FileError(f"Can't use {path}: {error}.") from None
    entries = []
    for (place, _, record), day in zip(games, days, strict=True):
        try:
            check_day(day, today + timedelta(2))  # the other machine's time zone may be ahead
            entries.append(_entry(record, day))
        except GuessAgainError as error:
            raise FileError(f"Can't use {place} of {path}: {error}") from None
    return entries


def check_day(day: date, latest: date) -> None:
    """Raise MalformedError unless a game can have been played on `day`."""
    if day > latest:
        raise MalformedError(f"{day} is in the future.")
    if day < FIRST_PUZZLE:
        raise MalformedError(f"{day} is before the first Wordle, of {FIRST_PUZZLE}.")


def _games(text: str) -> Iterator[tuple[str, dates.WrittenDate, Record]]:
    """Each game's place in the text, its date and its cells."""
    table = tables.read_table(text, _column_name, wanted={"rows"})
    columns = {name: n for name in _COLUMNS if (n := table.column(name)) is not None}
    if not (table.header and "date" in columns):
        raise MalformedError("it is not a journal: no header names the columns date and rows")
    for count, row in enumerate(table.rows()):
        if count == MOST_GAMES:
            raise MalformedError(f"it has more than {MOST_GAMES:,} games")
        cells = {name: row.text_at(column).removeprefix("'") for name, column in columns.items()}
        written = dates.read_date(cells["date"], table.header.text_at(columns["date"]))
        if not (written or any(map(_ROW.search, row.texts))):  # a total, or a note
            continue
        if not written:
            raise MalformedError(f"line {row.line} has {cells['date'][:40]!r} in place of a date")
        if any(row.texts[len(table.roles) :]):
            raise MalformedError(f"line {row.line} has more cells than the header")
        yield f"line {row.line}", written, defaultdict(str, cells)


def _column_name(heading: str) -> str:
    name = "_".join(heading.lower().split())
    return "date" if re.match(r"date[_(\[]+[dmy]{2}", name) else name * (name in _COLUMNS)


def _entry(record: Record, day: date) -> Entry:
    if (version := _number(record, "version", 1, 999) or 1) > VERSION:
        raise MalformedError("it is from a later version of Guess Again.")
    texts, daily = record["rows"].split(), _flag(record, "daily")
    word, colon, colours = "".join(texts[:1]).partition(":")
    if not (colon and normalise(word).isalpha()):
        raise MalformedError(f"rows is {record['rows'][:40]!r}, not the likes of house:goeeg.")
    options = _options(
        game=WORDLE if daily else ANY,
        length=len(normalise(word)),
        boards=colours.count(",") + 1,
        mode=_choice(record, "mode", Mode) or Mode.NORMAL,
        vocabulary=_choice(record, "vocabulary", Vocabulary),
        language=record["language"].lower() or None,
        keep_letters=record["keep_letters"],
        **{name: _flag(record, name) for name in ("fold_accents", "sequence")},
        **{name: record[name] or None for name in ("words", "answers", "encoding")},
    )
    rows = finished_rows(texts, options)
    answer = options.word(record["answer"]) if record["answer"] and options.boards == 1 else None
    grades = _grades(record, len(rows))
    if version == 1:  # it had another measure of skill
        grades = grades._replace(skill=None)
    all_ours = [row.word for row in rows] * _flag(record, "followed")
    entry = Entry(
        new_id(),
        day,
        rows,
        options,
        daily,
        frozenset(map(options.word, record["suggested"].split() or all_ours)),
        Clues.parse(record["clues"]),
        revealed=None if answer == rows[-1].word else answer,
        grades=grades,
        graded=None not in (grades.skill, grades.luck),
    )
    if answer and answer != entry.answer:
        raise MalformedError(f"its rows don't end with its answer, {answer}.")
    return entry


# Thousands of games share a few sets of options, and checking a set takes a while.
_options = lru_cache(maxsize=64)(Options)


def _grades(record: Record, rows: int) -> Grades:
    try:
        poor_turns = tuple(PoorTurn.parse(text, rows) for text in record["mistakes"].split())
    except ValueError:
        raise MalformedError(
            f"mistakes is {record['mistakes'][:40]!r}, not the likes of 5:31:trap."
        ) from None
    skill, luck = (_number(record, name, 0, 99) for name in ("skill", "luck"))
    return Grades(skill, luck, _number(record, "solver", 1, 99), poor_turns)


def _flag(record: Record, name: str) -> bool:
    if (flag := _FLAGS.get(record[name].lower())) is None:
        raise MalformedError(f"{name} is {record[name]!r}, not yes or no.")
    return flag


def _choice(record: Record, name: str, kind: type[Choice]) -> Choice | None:
    try:
        return kind(record[name].lower()) if record[name] else None
    except ValueError:
        raise MalformedError(f"{name} is {record[name]!r}, not {' or '.join(kind)}.") from None


def _number(record: Record, name: str, lowest: int, highest: int) -> int | None:
    """A spreadsheet may have given a whole number decimals."""
    if not record[name]:
        return None
    whole = re.fullmatch(r"([0-9]{1,3})(?:[.,]0{1,2})?", record[name])
    if not (whole and lowest <= int(whole[1]) <= highest):
        raise MalformedError(
            f"{name} is {record[name]!r}, not a whole number from {lowest} to {highest}."
        )
    return int(whole[1])
