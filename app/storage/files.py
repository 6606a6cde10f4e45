"""Where our files live, and the one way in which any file is read, locked and written."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from guessagain.resources.translation import tr, tr_later
from guessagain.solver import GuessAgainError, MalformedError

SIZE_LIMIT = 64 * 2**20
_USUAL_SIZE = 2**18
_LOCK_SECONDS = 30
_BUSY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.2, 0.2)
"""Seconds between tries while an indexer, antivirus or sync client holds a file."""
# Translators: {reason} stands alone, as "permission denied" does.
_UNREADABLE = tr_later("Can't read {path}: {reason}.")
_UNSAVED = tr_later("Can't save {path}: {reason}.")
_REASONS = {
    errno.EACCES: tr_later("permission denied"),
    errno.ENOSPC: tr_later("no space left on the disk"),
    errno.EISDIR: tr_later("it is a folder"),
}
"""The system's own words are in the system's language, which need not be the window's."""

T = TypeVar("T")


class FileError(GuessAgainError):
    """A file can't be read, understood or written."""


class MissingError(FileError):
    pass


class ReadOnlyError(FileError):
    pass


@contextmanager
def explained(failure: str, kind: type[FileError] = FileError) -> Iterator[None]:
    """Put a sentence that names the file before the cause, which a MalformedError gives."""
    try:
        yield
    except MalformedError as error:
        raise kind(f"{failure} {error}") from None


def data_folder() -> Path:
    return _folder(cache=False)


def cache_folder() -> Path:
    return _folder(cache=True)


def _folder(*, cache: bool) -> Path:
    if home := os.environ.get("GUESSAGAIN_HOME"):
        return Path(home).expanduser().absolute()
    if sys.platform == "darwin":
        # Some versions of platformdirs follow XDG_DATA_HOME, which a shell has and Finder lacks.
        folder = Path.home() / "Library" / ("Caches" if cache else "Application Support")
        if not cache:
            stray = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
            _gather(Path(stray, "guessagain"), folder / "guessagain")
        return folder / "guessagain"
    import platformdirs  # late: not needed with GUESSAGAIN_HOME

    find = platformdirs.user_cache_path if cache else platformdirs.user_data_path
    folder = find("guessagain", appauthor=False)
    if sys.platform == "win32":
        # The Microsoft Store's Python redirects AppData for itself alone. Other programs need
        # the real path, which Windows tells only of a folder that exists.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        folder = resolve(folder)
    return folder


@lru_cache
def _gather(stray: Path, folder: Path) -> None:
    """Move in the files that an earlier release stored elsewhere, and leave links in their places.

    A file stays where it is if `folder` has its own, and so does its SQLite `-journal`.
    """
    with suppress(OSError, FileError):  # what can't be moved now is tried again at the next start
        found = [path for path in stray.rglob("[!.]*") if path.is_file() and not path.is_symlink()]
        moves = [(path, folder / path.relative_to(stray)) for path in found]
        for old, new in [m for m in moves if not Path(str(m[1]).removesuffix("-journal")).exists()]:
            create(new, old.read_bytes())
            old.unlink()
            old.symlink_to(new)


def resolve(path: Path) -> Path:
    """The file behind any symlinks. Unlike `Path.resolve`, a loop is left for `read` to report."""
    return Path(os.path.realpath(path))


def exists(path: Path) -> bool:
    """Whether the name is taken, if only by a broken link. Raises FileError if we may not look."""
    with _failing_with(_UNREADABLE, path), suppress(FileNotFoundError, NotADirectoryError):
        path.lstat()
        return True
    return False


def read(path: Path) -> bytes:
    """The whole file. Raises MissingError, or FileError if it is unreadable or too large."""

    def attempt() -> bytes:
        with path.open("rb") as file:
            # A read sets aside all that it is asked for, which can be slow, so ask little first.
            start = file.read(min(_USUAL_SIZE, SIZE_LIMIT))
            return start + file.read(SIZE_LIMIT + 1 - len(start)) if file.peek(1) else start

    with _failing_with(_UNREADABLE, path):
        try:
            data = _patiently(path, attempt)
        except (FileNotFoundError, NotADirectoryError):
            raise MissingError(tr("{path} does not exist.", path=path)) from None
    if len(data) > SIZE_LIMIT:
        raise FileError(
            tr("{path} is larger than the limit of {size} MB.", path=path, size=SIZE_LIMIT >> 20)
        )
    return data


def stamp(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def check_writable(path: Path) -> None:
    """Replacing a file ignores its permissions, so honour them first, even for root."""
    path = resolve(path)
    if stamp(path) and not path.is_file():  # a pipe or a device would be replaced too
        raise FileError(tr("{path} is not an ordinary file.", path=path))
    for each in path, path.parent:
        with suppress(OSError):  # it is not there yet, or the write will name the cause
            if not (each.stat().st_mode & 0o222 and os.access(each, os.W_OK)):
                raise ReadOnlyError(tr("{path} is read-only.", path=each))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from editing the same file, by whatever name they know it."""
    import filelock  # late: it takes a tenth of a second

    path = resolve(path)
    lock = filelock.FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS)
    with _failing_with(_UNSAVED, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held = lock.acquire(poll_interval=0.01)
        except filelock.Timeout:
            raise FileError(tr("Another program keeps {path} locked.", path=path)) from None
    with held:
        yield


def write(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, keeping its attributes and any symlink to it."""
    _save(resolve(path), data, Path.replace)


def create(path: Path, data: bytes) -> None:
    """Write a file unless it exists. Only the loser of a race for it pays for the lock."""
    try:
        _save(path, data, os.link)
    except FileError:  # it exists by now, or this file system has no hard links
        with locked(path):
            if not exists(path):
                write(path, data)


def _save(path: Path, data: bytes, put_in_place: Callable[[Path, Path], object]) -> None:
    temporary = path.with_name(f".{path.name}.{int.from_bytes(os.urandom(4))}.tmp")

    def attempt() -> None:
        with temporary.open("wb") as file:
            _copy_attributes(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        put_in_place(temporary, path)

    try:
        with _failing_with(_UNSAVED, path):
            check_writable(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            _remove_leftovers(path)
            _patiently(path, attempt, FileNotFoundError)  # a rival took our file for a leftover
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(path.parent)


def _remove_leftovers(path: Path) -> None:
    """The temporary files that a killed save of this or an earlier release left."""
    temporary = re.compile(
        rf"\.\.?{re.escape(path.name)}\.(?:new\.tmp|\d+\.(?:tmp|first(?:\.\d+\.tmp)?))"
    )
    with suppress(OSError):
        for name in filter(temporary.fullmatch, os.listdir(path.parent)):  # noqa: PTH208
            with suppress(OSError):
                path.with_name(name).unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing overwrites it."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    spare = next(name for name in names if not exists(name))
    with _failing_with(_UNSAVED, path):
        return _patiently(path, lambda: path.rename(spare))


def _patiently(path: Path, action: Callable[[], T], *passing: type[OSError]) -> T:
    """Do something to a file, trying for about a second while another program holds it."""
    for pause in _BUSY_PAUSES:
        try:
            return action()
        except OSError as error:
            # Windows says "permission denied" of a held file, though its permissions allow us.
            held = isinstance(error, PermissionError) and os.access(path, os.R_OK)
            if not (
                held or isinstance(error, passing) or error.errno in (errno.EBUSY, errno.EAGAIN)
            ):
                raise
        time.sleep(pause)
    return action()


def _copy_attributes(source: Path, target: Path) -> None:
    """The owner, the mode and, on Linux, extended attributes such as tags and access lists."""
    if source.exists():
        import shutil  # late: only a write needs it

        status = source.stat()
        if hasattr(os, "chown"):
            with suppress(OSError):  # only root may give a file away
                os.chown(target, status.st_uid, status.st_gid)
        shutil.copystat(source, target)
        os.utime(target)  # the times were copied too


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows can't open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _failing_with(message: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = tr(_REASONS[error.errno]) if error.errno in _REASONS else error.strerror
        raise FileError(tr(message, path=path, reason=reason or str(error))) from None
