"""Bytes to text and back, exactly, for files saved by any editor."""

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


def label(name: str) -> str:
    """An encoding's name for people."""
    return CHOICES.get(name, name)


class EncodingError(FileError):
    """The file might be read under another encoding."""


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


class Encoding(NamedTuple):
    name: str
    mark: bytes = b""

    @property
    def _errors(self) -> str:
        # A byte that means nothing is kept as it is, and spoils only its own word.
        return "surrogateescape" if self.name in ("utf-8", "cp1252") else "strict"

    def decode(self, data: bytes) -> str:
        return data[len(self.mark) :].decode(self.name, self._errors)

    def encode(self, text: str) -> bytes:
        try:
            return self.mark + text.encode(self.name, self._errors)
        except UnicodeEncodeError as error:
            letter = text[error.start]
            raise MalformedError(f"its encoding, {self.name}, has no {letter!r}") from None


UTF_8 = Encoding("utf-8")


def decode(data: bytes, name: str | None = None) -> tuple[str, Encoding]:
    """The text, and the encoding that turns it back into the same bytes.

    Errors are phrased to follow "Can't use FILE: ".
    """
    for signature, description in _CONTAINERS.items():
        if data.startswith(signature):
            raise MalformedError(f"it is {description}")
    marked = (Encoding(name, mark) for mark, name in _MARKS.items() if data.startswith(mark))
    encoding = next(marked, None) or (Encoding(name) if name else None) or _unmarked(data)
    try:
        text = encoding.decode(data)
    except UnicodeDecodeError:
        raise MalformedError("it is a binary file, or text that was cut short") from None
    sample = text[:_SAMPLE]
    if "\0" in sample.rstrip("\0") or len(_CONTROL.findall(sample)) > 4 + len(sample) / 50:
        raise MalformedError("it is a binary file, not text")
    if encoding.name == "cp1252" and _mostly_accents(sample):
        raise MalformedError("its encoding is not UTF-8, UTF-16 or Windows-1252: save it as UTF-8")
    return text, encoding


def _unmarked(data: bytes) -> Encoding:
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 40 and min(even, odd) <= max(even, odd) / 10:
        return Encoding("utf-16-be" if even > odd else "utf-16-le")
    if data.isascii():
        return UTF_8
    text = data.decode("utf-8", "replace")
    broken = text.count("\N{REPLACEMENT CHARACTER}")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return Encoding("cp1252" if broken > sound else "utf-8")


def _mostly_accents(text: str) -> bool:
    """No Western language is like this: it is Cyrillic or Greek in a code page of its own."""
    letters = [c for c in text if c.isalpha()]
    return len(letters) >= 10 and sum(not c.isascii() for c in letters) > 0.8 * len(letters)
