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
from typing import Any, TypeVar

from guessagain.app.options import Options, Vocabulary
from guessagain.app.storage import dates, encoding, files, tables
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal.entry import (
    Entry,
    Grades,
    PoorTurn,
    allowing,
    finished_rows,
    new_id,
)
from guessagain.app.storage.journal.store import Journal
from guessagain.resources.translation import one_of, tr
from guessagain.solver import GuessAgainError, MalformedError, Mode
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.letters import normalise, parse_word
from guessagain.solver.rules.named_games import ANY, WORDLE
from guessagain.solver.words.priors import FIRST_PUZZLE

Member = TypeVar("Member", bound=StrEnum)
Record = Mapping[str, str]
"""A game's cells, by column. A column that the file lacks reads as empty."""

VERSION = 3
MOST_GAMES = 100_000
_COLUMNS = """date answer won guesses rows daily followed skill luck solver mode vocabulary words
    answers encoding fold_accents keep_letters version suggested mistakes clues language sequence
    game allowed graded""".split()
_FLAGS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False, "": False}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_ROW = re.compile(r"[^\W\d_]{4}:\S{4}")


def export(journal: Journal, path: Path) -> int:
    """Write every game to `path`, whole or not at all. Returns how many, or raises `FileError`."""
    if files.resolve(path) == files.resolve(journal.path):
        raise FileError(tr("{path} is the journal itself: choose another name.", path=path))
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
            journal.warn(tr("A damaged game was left out: {rows}.", rows=str(game)))
    return len(entries)


def _protect_backup(path: Path, entries: list[Entry], *, damaged: bool) -> None:
    """Refuse an export that could replace the only copy of some games."""
    files.check_writable(path)
    if not entries and (damaged or files.exists(path)):
        raise FileError(tr("The journal has no games, so {path} was not written.", path=path))
    if not (damaged and files.exists(path) and files.read(path).strip()):
        return
    try:
        saved = {(old.day, old.rows) for old in read_games(path, date.today())}
    except FileError as error:
        raise FileError(f"{error} " + tr("It may be a backup, so choose another name.")) from None
    if saved - {(new.day, new.rows) for new in entries}:
        lacks = tr("The journal has been damaged, and {path} holds games that it lacks.", path=path)
        raise FileError(f"{lacks} " + tr("Import that file first, or choose another name."))


def _cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, or FALSE for a truth."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) or text in ("true", "false") else text


def read_games(path: Path, today: date) -> list[Entry]:
    """Every game in the file. Raises `FileError`, naming the line, if any can't be read."""
    with files.explained(tr("Can't use {path}.", path=path)):
        games = list(_games(encoding.decode(files.read(path))[0]))
        days = dates.read_dates([(line, written) for line, written, _ in games])
    entries = []
    for (line, _, record), day in zip(games, days, strict=True):
        try:
            entries.append(_entry(record, day, today))
        except GuessAgainError as error:
            failure = tr("Can't use line {line} of {path}.", line=line, path=path)
            raise FileError(f"{failure} {error}") from None
    return entries


def check_day(day: date, latest: date) -> None:
    """Raise MalformedError unless a game can have been played on `day`."""
    if day > latest:
        raise MalformedError(tr("{day} is in the future.", day=day))
    if day < FIRST_PUZZLE:
        raise MalformedError(tr("{day} is before the first Wordle.", day=day))


def _games(text: str) -> Iterator[tuple[int, dates.WrittenDate, Record]]:
    """Each game's line in the text, its date and its cells."""
    table = tables.read_table(text, _column_name, wanted={"rows"})
    columns = {name: n for name in _COLUMNS if (n := table.column(name)) is not None}
    if not (table.header and "date" in columns):
        # Translators: "date" and "rows" are the names in the file, and stay in English.
        raise MalformedError(tr("It is not a journal: no header names the columns date and rows."))
    for count, row in enumerate(table.rows()):
        if count == MOST_GAMES:
            raise MalformedError(tr("It has more than {most:,} games.", most=MOST_GAMES))
        cells = {name: row.text_at(column).removeprefix("'") for name, column in columns.items()}
        written = dates.read_date(cells["date"], table.header.text_at(columns["date"]))
        if not (written or any(map(_ROW.search, row.texts))):  # a total, or a note
            continue
        if not written:
            raise MalformedError(tr("There is no date on line {line}.", line=row.line))
        if any(row.texts[len(table.roles) :]):
            raise MalformedError(
                tr("There are more cells on line {line} than in the header.", line=row.line)
            )
        yield row.line, written, defaultdict(str, cells)


def _column_name(heading: str) -> str:
    name = "_".join(heading.lower().split())
    return "date" if re.match(r"date[_(\[]+[dmy]{2}", name) else name * (name in _COLUMNS)


def _entry(record: Record, day: date, today: date) -> Entry:
    """A line with a version is a stored game, so today's dates and letter rules don't judge it."""
    if (version := _number(record, "version", 1, 999) or 0) > VERSION:
        raise MalformedError(tr("It is from a later version of Guess Again."))
    if not version:
        check_day(day, today + timedelta(2))  # the other machine's time zone may be ahead
    texts, daily = record["rows"].split(), _flag(record, "daily")
    word, colon, colours = "".join(texts[:1]).partition(":")
    if not (colon and normalise(word).isalpha()):
        raise _unlike(record, "rows", "house:goeeg")
    boards, sequence = colours.count(",") + 1, _flag(record, "sequence")
    old_limit = boards + 5 + sequence if version in (1, 2) else None
    options, clues = _rules(
        _number(record, "allowed", 1, 999) or old_limit,
        record["clues"],
        game=record["game"] or (WORDLE if daily else ANY),
        length=len(normalise(word)),
        boards=boards,
        sequence=sequence,
        mode=_choice(record, "mode", Mode) or Mode.NORMAL,
        vocabulary=_choice(record, "vocabulary", Vocabulary),
        language=record["language"].lower() or None,
        keep_letters=record["keep_letters"],
        fold_accents=_flag(record, "fold_accents"),
        **{name: record[name] or None for name in ("words", "answers", "encoding")},
    )
    spell = _as_stored if version else options.spell
    rows = finished_rows(texts, options, spell)
    answer = parse_word(record["answer"], options.length, spell) if record["answer"] else None
    grades = _grades(record, len(rows) * (boards == 1))
    all_ours = [row.word for row in rows] * _flag(record, "followed")
    entry = Entry(
        new_id(),
        day,
        rows,
        options,
        daily if record["daily"] else options.rules.daily,
        frozenset(map(spell, record["suggested"].split() or all_ours)),
        clues,
        revealed=answer if boards == 1 and answer != rows[-1].word else None,
        grades=grades._replace(skill=None) if version < 2 else grades,  # it had another measure
        graded=_flag(record, "graded") and None not in (grades.skill, grades.luck),
    )
    if boards == 1 and answer not in (None, entry.answer):
        raise MalformedError(tr("Its rows don't end with its answer, {word}.", word=answer))
    return entry


def _as_stored(word: str) -> str:
    return word if word.isalpha() and word == word.lower() else normalise(word)


@lru_cache(maxsize=64)  # thousands of games share a few sets, and checking a set takes a while
def _rules(allowed: int | None, clues_text: str, **fields: Any) -> tuple[Options, Clues]:
    options = Options(**fields)
    options.check_rules(clues := Clues.parse(clues_text))
    return allowing(options, allowed or options.limit), clues


def _grades(record: Record, rows: int) -> Grades:
    try:
        poor_turns = tuple(PoorTurn.parse(text, rows) for text in record["mistakes"].split())
    except ValueError:
        raise _unlike(record, "mistakes", "5:31:trap") from None
    skill, luck = (_number(record, name, 0, 99) for name in ("skill", "luck"))
    return Grades(skill, luck, _number(record, "solver", 1, 99), poor_turns)


def _flag(record: Record, name: str) -> bool:
    if (flag := _FLAGS.get(record[name].lower())) is None:
        raise _unlike(record, name, "yes", "no")
    return flag


def _choice(record: Record, name: str, kind: type[Member]) -> Member | None:
    try:
        return kind(record[name].lower()) if record[name] else None
    except ValueError:
        raise _unlike(record, name, *kind) from None


def _number(record: Record, name: str, lowest: int, highest: int) -> int | None:
    """A spreadsheet may have given a whole number decimals."""
    whole = re.fullmatch(r"([0-9]{1,3})(?:[.,]0{1,2})?", record[name])
    if record[name] and not (whole and lowest <= int(whole[1]) <= highest):
        raise _unlike(record, name, f"{lowest}, {lowest + 1} … {highest}")
    return int(whole[1]) if whole else None


def _unlike(record: Record, name: str, *examples: str) -> MalformedError:
    text, likes = record[name][:40], one_of(examples)
    return MalformedError(
        # Translators: {name} is a column's name in the file, such as "skill".
        tr("The cell for {name} is {text!r}, not like {likes}.", name=name, text=text, likes=likes)
    )
