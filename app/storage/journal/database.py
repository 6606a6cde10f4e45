"""The journal's SQLite file: its tables, its version, and transactions on it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from guessagain.app.storage import files
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.files import FileError

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 1
_BUSY_SECONDS = 30
_SCHEMA = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- the order of entry
        id TEXT NOT NULL UNIQUE,
        day INTEGER NOT NULL,  -- 1 January of the year 1 is day 1
        rows TEXT NOT NULL,
        options TEXT NOT NULL,
        daily INTEGER NOT NULL,
        followed INTEGER NOT NULL,
        answer TEXT,
        graded INTEGER NOT NULL,
        skill INTEGER,
        luck INTEGER,
        solver INTEGER,
        -- These follow from the rows. They are stored so that an index can count them.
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
        ON games (boards, length, guesses, solved, won, followed, skill, luck, solver)""",
)


@contextmanager
def transaction(path: Path, notify: Notify, *, write: bool = False) -> Iterator["Connection"]:
    """A connection whose changes are kept whole or not at all. It raises `FileError` alone.

    Each use opens the file afresh, so any thread or process may call. A damaged file is set
    aside, and one from a later version is left as it is.
    """
    import sqlite3  # late: the first screen doesn't need it

    try:
        if _damaged(path):
            with files.locked(path):
                if _damaged(path):  # unless another process has just replaced it
                    notify(_set_aside(path))
        if write:
            files.check_writable(path)
            if not path.exists():  # it appears whole, so an empty file is always a damaged one
                with closing(_new_journal()) as new:
                    files.create(path, new.serialize())
        with closing(_connect(path) if path.exists() else _new_journal()) as connection:
            # A writer that began as a reader could be refused without a wait.
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except OSError as error:
        raise FileError(f"Can't use {path}: {str(error.strerror).lower()}.") from None
    except sqlite3.DatabaseError as error:
        if _shows_damage(error):  # deeper in the file than the first look goes
            raise FileError(_set_aside(path)) from None
        raise FileError(f"Can't use {path}: {error}.") from None


def _connect(source: Path | str) -> "Connection":
    import sqlite3

    connection = sqlite3.connect(source, timeout=_BUSY_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _new_journal() -> "Connection":
    """A journal with no games, in memory."""
    connection = _connect(":memory:")
    for statement in (*_SCHEMA, f"PRAGMA user_version = {VERSION}"):
        connection.execute(statement)
    return connection


def _damaged(path: Path) -> bool:
    """Whether the file lacks our tables. If it is busy or unreadable, that error is passed on."""
    import sqlite3

    if not path.exists():
        return False
    with closing(_connect(path)) as connection:
        try:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            schema = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
        except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
            return True
        except sqlite3.DatabaseError as error:
            if _shows_damage(error):
                return True
            raise
    if version > VERSION:
        raise FileError(f"{path} is from a later version of Guess Again, so it is left alone.")
    return not schema.issuperset(_SCHEMA)


def _shows_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _set_aside(path: Path) -> str:
    return (
        f"{path} is damaged. It was set aside as {files.set_aside(path).name}. "
        "If you have exported the journal, import that file to get your games back."
    )
