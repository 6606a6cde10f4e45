"""Bytes to text and back, exactly, for files saved by any editor.

Errors are phrased to follow "Can't use FILE: ".
"""

import codecs
import re
from typing import NamedTuple

from guessagain.app.storage.files import FileError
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

_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_CODE_PAGES = ("cp1252", "cp1251", "cp1253", "cp1255", "koi8-r")
"""Those that can be told apart in a short list. With ISO-8859-2 too, Spanish gets misread."""
_UNMARKED = {"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}
"""These codecs would write a byte-order mark that the file didn't have."""
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CONTAINERS = {
    b"PK\x03\x04": "a zip archive or an Office document: unpack it, or save it as text",
    b"\x1f\x8b": "a gzip archive: unpack it first",
    b"%PDF": "a PDF document: save it as text",
    b"{\\rtf": "a rich-text document: save it as plain text",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE = 8192
_NOT_PROSE = bytes(c for c in range(33, 127) if not chr(c).isalpha()) + b"\r\n\t\x1a"
_AS_PROSE = bytes.maketrans(_NOT_PROSE, b" " * len(_NOT_PROSE))


class EncodingError(FileError):
    """The file might be read under another encoding."""


class Encoding(NamedTuple):
    name: str
    mark: bytes = b""
    guessed: bool = False
    """It is a code page that neither the file nor the user named, so the user should be told."""

    @property
    def _errors(self) -> str:
        # A byte that means nothing is kept as it is, and spoils only its own word.
        return "strict" if self.name.startswith(("utf-16", "utf-32")) else "surrogateescape"

    def decode(self, data: bytes) -> str:
        try:
            return data[len(self.mark) :].decode(self.name, self._errors)
        except UnicodeError:
            raise MalformedError(f"it is not {self.name} text, or was cut short") from None

    def encode(self, text: str) -> bytes:
        try:
            return self.mark + text.encode(self.name, self._errors)
        except UnicodeEncodeError as error:
            letter = text[error.start]
            raise MalformedError(f"its encoding, {self.name}, has no {letter!r}") from None


def label(name: str) -> str:
    """An encoding's name for people."""
    return CHOICES.get(name, name)


def lookup(name: str) -> str:
    """Python's own name for an encoding. Raises MalformedError if there is no such encoding."""
    try:
        b"word".decode(name, "replace")  # `codecs` also knows hex and zlib, which give no text
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        raise MalformedError(
            f"{name!r} is not an encoding: use a name such as utf-8, cp1252 or iso8859-2"
        ) from None
    return _UNMARKED.get(found, found)


def is_ascii(data: bytes) -> bool:
    """Whether the bytes read alike in UTF-8 and in every code page."""
    return data.isascii() and b"\0" not in data


def decode(data: bytes, name: str | None = None) -> tuple[str, Encoding]:
    """The text, and the encoding that turns it back into the same bytes.

    A byte-order mark settles the encoding, or else `name` does, or else chardet.
    Raises MalformedError if the bytes are not text.
    """
    for signature, description in _CONTAINERS.items():
        if data.startswith(signature):
            raise MalformedError(f"it is {description}")
    named = name and Encoding(lookup(name))
    marked = (Encoding(each, mark) for mark, each in _MARKS.items() if data.startswith(mark))
    encoding = next(marked, None) or named or _detect(data)
    text = encoding.decode(data)
    sample = text[:_SAMPLE]
    if "\0" in sample.rstrip("\0") or len(_CONTROL.findall(sample)) > 4 + len(sample) / 50:
        raise MalformedError("it is a binary file, not text")
    return text, encoding


def _detect(data: bytes) -> Encoding:
    if is_ascii(data):
        return Encoding("utf-8")
    import chardet  # late: it takes a tenth of a second, and most lists are ASCII

    # Its models know prose. Among quotes and commas it takes Spanish for Hebrew, and a list that
    # starts with OTTO for a font.
    sample = b"    " + data.lower().translate(_AS_PROSE) + b"    "
    found = chardet.detect(sample, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(sample))
    name = lookup(found["encoding"] or "utf-8")
    return Encoding(name, guessed=name in _CODE_PAGES)
