"""Bytes to text and back, exactly, for files saved by any editor.

Errors are phrased to follow "Can't use FILE: ".
"""

import codecs
from typing import NamedTuple

from guessagain.app.storage.files import SIZE_LIMIT, FileError
from guessagain.solver import MalformedError

CHOICES = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows-1252)",
    "iso8859-15": "Western European (ISO-8859-15)",
    "mac-roman": "Western European (Mac Roman)",
    "cp1250": "Central European (Windows-1250)",
    "iso8859-2": "Central European (ISO-8859-2)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "iso8859-7": "Greek (ISO-8859-7)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
}
"""The encodings to offer, by Python's name for each."""

_CONTAINERS = {
    b"PK\x03\x04": "a zip archive or an Office document: unpack it, or save it as text",
    b"\x1f\x8b": "a gzip archive: unpack it first",
    b"%PDF": "a PDF document: save it as text",
    b"{\\rtf": "a rich-text document: save it as plain text",
}
_SAMPLE = 8192
_STRAY_NULS = 2
_MARK = "\N{BYTE ORDER MARK}"


class EncodingError(FileError):
    """The file might be read under another encoding."""


class Encoding(NamedTuple):
    """What it takes to write a text back as the bytes that it came from."""

    name: str
    mark: str = ""
    guessed: bool = False
    """It is a code page that neither the file nor the user named, so the user should be told."""

    def encode(self, text: str) -> bytes:
        try:
            return (self.mark + text).encode(self.name, "surrogateescape")
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            raise MalformedError(f"its encoding, {self.name}, has no {letter!r}") from None


def label(name: str) -> str:
    """An encoding's name for people."""
    return CHOICES.get(name, name)


def lookup(name: str, data: bytes = b"") -> str:
    """Python's name for the codec that writes `data` back alike, with its byte order and no mark.

    Raises MalformedError if there is no such encoding.
    """
    try:
        b"word".decode(name, "replace")  # `codecs` also knows hex and zlib, which give no text
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        raise MalformedError(
            f"{name!r} is not an encoding: use a name such as utf-8, cp1252 or iso8859-2"
        ) from None
    if found in ("utf-16", "utf-32"):
        return found + ("-be" if data.startswith(_MARK.encode(f"{found}-be")) else "-le")
    return "utf-8" if found in ("ascii", "utf-8-sig") else found


def decode(data: bytes, declared: str | None = None) -> tuple[str, Encoding]:
    """The text, in the `declared` encoding or else chardet's. Raises MalformedError if it is none.

    A byte that means nothing is kept as it is, and spoils only its own word.
    """
    import chardet  # late: start-up has no need of it

    for signature, description in _CONTAINERS.items():
        if data.startswith(signature):
            raise MalformedError(f"it is {description}")
    name = declared or chardet.detect(data, max_bytes=SIZE_LIMIT)["encoding"] or "utf-8"
    name = lookup(name, data)
    try:
        text = data.decode(name, "surrogateescape")
    except UnicodeError:
        raise MalformedError(f"it is not {name} text, or was cut short") from None
    if text.rstrip("\0").count("\0", 0, _SAMPLE) > _STRAY_NULS:
        raise MalformedError("it is a binary file, not text")
    guessed = not (declared or name.startswith("utf"))
    return text.removeprefix(_MARK), Encoding(name, _MARK * text.startswith(_MARK), guessed)
