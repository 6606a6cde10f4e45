"""The journal's SQLite file: its tables, its version, and transactions on it."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from guessagain.app.storage import files
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.files import FileError, ReadOnlyError

VERSION = 2
_BUSY_SECONDS = 30
# A file whose statements differ from these, even in a comment, is taken for a damaged one.
_SCHEMA = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- the order of entry
        id TEXT NOT NULL UNIQUE,
        day INTEGER NOT NULL,  -- 1 January of the year 1 is day 1
        rows TEXT NOT NULL,
        options TEXT NOT NULL,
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
        length INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        won INTEGER NOT NULL
    )""",
    "CREATE INDEX by_day ON games (day)",
    "CREATE INDEX by_kind ON games (boards, length, day)",
    "CREATE INDEX ungraded ON games (day) WHERE NOT graded",
    "CREATE INDEX dailies ON games (day, number, won, daily) WHERE daily",
    """CREATE INDEX figures
        ON games (boards, length, guesses, solved, won, followed, skill, luck, solver, mistakes)""",
)


@contextmanager
def transaction(path: Path, notify: Notify, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection whose changes are kept whole or not at all. It raises `FileError` alone.

    Each use opens the file afresh, so any thread or process may call. A damaged file is set
    aside, and one from a later version is left as it is.
    """
    try:
        if not _is_sound(path):
            with files.locked(path):
                if not _is_sound(path):  # unless another process has just replaced it
                    notify(_set_aside(path))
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
    except OSError as error:
        raise FileError(f"Can't use {path}: {str(error.strerror).lower()}.") from None
    except sqlite3.DatabaseError as error:
        if _has_code(error, "CORRUPT", "NOTADB"):  # deeper in the file than the first look goes
            raise FileError(_set_aside(path)) from None
        raise FileError(f"Can't use {path}: {error}.") from None


def _open(path: Path) -> sqlite3.Connection:
    """The journal, in the current version. With no file, it is an empty one in memory."""
    exists = path.exists()
    connection = _connect(path if exists else ":memory:")
    try:
        if not exists:
            _create_tables(connection)
        elif _version(connection) == 1:
            try:
                files.check_writable(path)
            except ReadOnlyError:  # it can still be read, through a copy
                with closing(connection) as file:
                    file.backup(connection := _connect(":memory:"))
            _migrate_from_1(connection)
        elif _version(connection) > VERSION:
            raise FileError(f"{path} is from a later version of Guess Again, so it is left alone.")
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


def _migrate_from_1(connection: sqlite3.Connection) -> None:
    """Version 1 had another measure of skill, so every game waits to be graded again.

    It knew only whether all of a game's words were ours. If not, they count as the player's.
    """
    kept = """number, id, day, rows, options, daily, answer, luck, solver,
        followed, boards, length, guesses, solved, won"""
    connection.execute("BEGIN IMMEDIATE")
    if _version(connection) == 1:  # unless another process has just done this
        connection.execute(f"CREATE TEMP TABLE old AS SELECT {kept} FROM games NOT INDEXED")
        connection.execute("DROP TABLE games")
        _create_tables(connection)
        connection.execute(f"INSERT INTO games ({kept}) SELECT {kept} FROM old")
        for number, rows in connection.execute("SELECT number, rows FROM old WHERE followed"):
            words = " ".join(sorted(set(re.findall(r"(\w+):", str(rows)))))
            connection.execute("UPDATE games SET suggested = ? WHERE number = ?", (words, number))
    connection.execute("COMMIT")


def _is_sound(path: Path) -> bool:
    """Whether the file has our tables. If it is busy or unreadable, that error is passed on."""
    try:
        with closing(_open(path)) as connection:
            schema = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
        return False
    except sqlite3.DatabaseError as error:
        if _has_code(error, "CORRUPT", "NOTADB", "ERROR", "CONSTRAINT"):
            return False
        raise
    return schema.issuperset(_SCHEMA)


def _has_code(error: Exception, *codes: str) -> bool:
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(codes)


def _set_aside(path: Path) -> str:
    return (
        f"{path} is damaged. It was set aside as {files.set_aside(path).name}. "
        "If you have exported the journal, import that file to get your games back."
    )
