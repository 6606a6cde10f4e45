"""Our own files: versioned JSON that is set aside, never overwritten, if it can't be understood."""

import json
import math
import types
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from guessagain.app.storage import files
from guessagain.app.storage.files import FileError
from guessagain.solver import GuessAgainError

T = TypeVar("T")
Notify: TypeAlias = Callable[[str], None]
"""Tells the user of something that needs no answer."""

VERSION = 1


@dataclass(frozen=True)
class Document(Generic[T]):
    """A file that holds one dataclass. Without the file, it has its defaults."""

    path: Path
    kind: type[T]
    notify: Notify

    def load(self) -> T:
        try:
            data = files.read(self.path)
        except FileError as error:
            if not self.path.exists():
                return self.kind()
            return self._set_aside(f"can't be read ({error})")
        try:
            content = json.loads(data)
            if content["version"] != VERSION:
                return self._set_aside("is from another version of Guess Again")
            return restore(self.kind, content)
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError, GuessAgainError):
            return self._set_aside("is damaged")

    def save(self, value: T) -> None:
        assert is_dataclass(value)
        assert not isinstance(value, type)
        files.write(self.path, json.dumps({"version": VERSION, **asdict(value)}, indent=1).encode())

    def update(self, change: Callable[[T], T]) -> T:
        """Change what is on disk now, so that two running copies lose nothing of each other's."""
        with files.locked(self.path):
            value = change(self.load())
            self.save(value)
        return value

    def _set_aside(self, problem: str) -> T:
        try:
            spare = files.set_aside(self.path)
            self.notify(f"{self.path} {problem}. It was set aside as {spare.name}.")
        except FileError:  # then it can't be replaced either
            self.notify(f"{self.path} {problem}, so it is not used.")
        return self.kind()


def restore(kind: type[T], content: Any) -> T:
    """Rebuild a dataclass from JSON, checking every value against its annotation."""
    value: T = _restore(kind, content)
    return value


def _restore(kind: Any, content: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is types.UnionType:  # always `X | None`
        return None if content is None else _restore(arguments[0], content)
    if origin is tuple:  # always `tuple[X, ...]`
        return tuple(_restore(arguments[0], item) for item in _expect(list, content))
    if origin is dict:
        return {key: _restore(arguments[1], item) for key, item in _expect(dict, content).items()}
    if isinstance(kind, type) and is_dataclass(kind):
        hints, given = get_type_hints(kind), _expect(dict, content)
        names = (field.name for field in fields(kind) if field.name in given)
        return kind(**{name: _restore(hints[name], given[name]) for name in names})
    if issubclass(kind, Enum):
        return kind(content)
    if kind is float and not math.isfinite(content):
        raise ValueError(content)
    return float(content) if kind is float else _expect(kind, content)


def _expect(kind: type, content: Any) -> Any:
    if type(content) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return content
