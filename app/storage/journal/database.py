"""The journal's SQLite file: its tables, its version, and transactions on it."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from guessagain.app.storage import files
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.files import FileError, ReadOnlyError
from guessagain.resources.translation import tr

VERSION = 3
_BUSY_SECONDS = 30
_SCHEMA = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- the order of entry
        id TEXT NOT NULL UNIQUE,
        day INTEGER NOT NULL,  -- 1 January of the year 1 is day 1
        rows TEXT NOT NULL,
        options TEXT NOT NULL,
        game TEXT NOT NULL,
        allowed INTEGER NOT NULL,  -- the limit on guesses, which a later release may set otherwise
        daily INTEGER NOT NULL,
        suggested TEXT NOT NULL DEFAULT '',
        clues TEXT NOT NULL DEFAULT '',
        answer TEXT,
        graded INTEGER NOT NULL DEFAULT 0,
        skill INTEGER,
        luck INTEGER,
        solver INTEGER,
        mistakes TEXT NOT NULL DEFAULT '',
        -- These follow from the others. They are stored so that an index can count them.
        followed INTEGER NOT NULL,
        boards INTEGER NOT NULL,
        length INTEGER NOT NULL,  -- 0 in a game whose length changes daily
        guesses INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        won INTEGER NOT NULL
    )""",
    "CREATE INDEX by_day ON games (day)",
    "CREATE INDEX by_kind ON games (game, boards, length, day)",
    "CREATE INDEX ungraded ON games (day) WHERE NOT graded",
    "CREATE INDEX dailies ON games (game, boards, length, day, number, won, daily) WHERE daily",
    """CREATE INDEX figures ON games
        (game, boards, length, guesses, solved, won, followed, skill, luck, solver, mistakes)""",
)
_SINCE_1 = """number, id, day, rows, options, daily, answer, luck, solver,
    followed, boards, length, guesses, solved, won"""
_SINCE_2 = f"{_SINCE_1}, suggested, clues, skill, mistakes"
_COLUMNS = {1: _SINCE_1, 2: _SINCE_2, 3: f"{_SINCE_2}, game, allowed, graded"}
"""For each version, the columns that mean what they do today. Version 1 had another skill."""


@contextmanager
def transaction(path: Path, warn: Warn, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection whose changes are kept whole or not at all. It raises `FileError` alone.

    Each use opens the file afresh, so any thread or process may call. A damaged file is set
    aside, and one from a later version is left as it is.
    """
    try:
        if not _is_sound(path):
            with files.locked(path):
                if not _is_sound(path):  # unless another process has just replaced it
                    warn(_set_aside(path))
        if write:
            files.check_writable(path)
            if not path.exists():  # it appears whole, so an empty file is always a damaged one
                with closing(_open(path)) as new:
                    files.create(files.resolve(path), new.serialize())
        with closing(_open(path)) as connection:
            # A writer that began as a reader could be refused without a wait.
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except (OSError, sqlite3.DatabaseError) as error:
        if _has_code(error, "CORRUPT", "NOTADB"):  # deeper in the file than the first look goes
            raise FileError(_set_aside(path)) from None
        reason = str(getattr(error, "strerror", error)).lower()
        raise FileError(tr("Can't use {path}: {reason}.", path=path, reason=reason)) from None


def _open(path: Path) -> sqlite3.Connection:
    """The journal, in the current version. With no file, it is an empty one in memory."""
    exists = path.exists()
    connection = _connect(path if exists else ":memory:")
    try:
        if not exists:
            _create_tables(connection)
        elif _version(connection) in range(1, VERSION):
            try:
                files.check_writable(path)
            except ReadOnlyError:  # it can still be read, through a copy
                with closing(connection) as file:
                    file.backup(connection := _connect(":memory:"))
            _migrate(connection)
        elif _version(connection) > VERSION:
            raise FileError(tr("{path} is from a later version of Guess Again.", path=path))
    except BaseException:
        connection.close()
        raise
    return connection


def _connect(source: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(source, timeout=_BUSY_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _create_tables(connection: sqlite3.Connection) -> None:
    for statement in (*_SCHEMA, f"PRAGMA user_version = {VERSION}"):
        connection.execute(statement)


def _migrate(connection: sqlite3.Connection) -> None:
    """Every game waits to be graded again. Before version 3, the one daily game was Wordle.

    Version 1 knew only whether all of a game's words were ours. If not, they count as the player's.
    """
    connection.execute("BEGIN IMMEDIATE")
    if (version := _version(connection)) < VERSION:  # unless another process has just done this
        kept = _COLUMNS[version]
        connection.execute(f"CREATE TEMP TABLE old AS SELECT {kept} FROM games NOT INDEXED")
        connection.execute("DROP TABLE games")
        _create_tables(connection)
        connection.execute(
            f"""INSERT INTO games ({kept}, game, allowed) SELECT {kept},
                CASE WHEN daily THEN 'wordle' ELSE 'any' END,
                boards + 5 + (options LIKE '%"sequence": true%') FROM old"""
        )
        for number, rows in connection.execute("SELECT number, rows FROM old WHERE followed"):
            words = " ".join(sorted(set(re.findall(r"(\w+):", str(rows)))))
            connection.execute("UPDATE games SET suggested = ? WHERE number = ?", (words, number))
    connection.execute("COMMIT")


def _is_sound(path: Path) -> bool:
    """Whether the file has its version's columns. If it is busy or unreadable, that is raised."""
    try:
        with closing(_open(path)) as connection:
            connection.execute(f"SELECT {_COLUMNS[VERSION]} FROM games LIMIT 0")
            return _version(connection) == VERSION
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
        return False
    except sqlite3.DatabaseError as error:
        if _has_code(error, "CORRUPT", "NOTADB", "ERROR", "CONSTRAINT"):
            return False
        raise


def _has_code(error: Exception, *codes: str) -> bool:
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(codes)


def _set_aside(path: Path) -> str:
    spare = files.set_aside(path).name
    damaged = tr("{path} is damaged. It was set aside as {name}.", path=path, name=spare)
    return f"{damaged} " + tr("If you have exported the journal, import that file.")
