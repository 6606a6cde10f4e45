"""Our own files: versioned JSON that is never overwritten unless it has been understood."""

import json
import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from guessagain.app.storage import files
from guessagain.app.storage.files import FileError, MissingError
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError

T = TypeVar("T")
Warn: TypeAlias = Callable[[str], None]
"""Warns the user of something that needs no answer."""
Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns one version's JSON into the next version's."""

_BAD_CONTENT = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    GuessAgainError,
)
"""What a migration or a dataclass's own checks may raise at JSON of the wrong shape."""


def once(warn: Warn) -> Warn:
    """A `warn` that never gives the same warning twice running."""
    return lru_cache(maxsize=1)(warn)


class Document(Generic[T]):
    """A file that holds one dataclass. Without the file, it has its defaults.

    `migrations[0]` leads from version 1 to version 2, and so on to the version that is written.
    Bad content is set aside under another name. A file that is busy, unreadable or from a later
    version is left exactly as it is.
    """

    def __init__(
        self, path: Path, kind: type[T], warn: Warn, migrations: Sequence[Migration] = ()
    ) -> None:
        self.path, self.kind, self.warn, self._migrations = path, kind, warn, migrations
        self.version = len(migrations) + 1
        self._warn_once = once(warn)

    def load(self) -> T:
        """The stored value, or the defaults and one notice if the file can't be used."""
        try:
            return self.read()
        except FileError as error:
            self._warn_once(f"{error} " + tr("It is left as it is, and not used."))
            return self.kind()

    def read(self) -> T:
        """The stored value. Raises FileError if there is a file that must be left alone."""
        try:
            data = files.read(self.path)
        except MissingError:
            return self.kind()
        try:
            content = json.loads(data, parse_float=_finite, parse_constant=_finite)
            if content["version"] <= self.version:
                return self._convert(content)
        except _BAD_CONTENT:
            spare = files.set_aside(self.path).name
            self.warn(
                tr("{path} is damaged. It was set aside as {name}.", path=self.path, name=spare)
            )
            return self.kind()
        raise FileError(tr("{path} is from a later version of Guess Again.", path=self.path))

    def save(self, value: T) -> None:
        """Replace the stored value. Raises FileError if the file must be left alone."""
        self.read()
        self._write(value)

    def update(self, change: Callable[[T], T]) -> T:
        """Change what is on disk now, so that two running copies lose nothing of each other's.

        Raises FileError as `save` does.
        """
        with files.locked(self.path):
            value = change(self.read())
            self._write(value)
        return value

    def _convert(self, content: dict[str, Any]) -> T:
        import msgspec  # late: a first run has no files to read

        version = content.pop("version")
        if version < 1:
            raise ValueError(version)
        for migrate in self._migrations[version - 1 :]:
            content = migrate(content)
        try:
            return msgspec.convert(content, self.kind)
        except msgspec.ValidationError as error:
            raise ValueError(error) from None

    def _write(self, value: T) -> None:
        import msgspec

        # The standard library's JSON, unlike msgspec's, keeps a file name that is not Unicode.
        content = {"version": self.version, **msgspec.to_builtins(value)}
        files.write(self.path, json.dumps(content, indent=1).encode())


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
