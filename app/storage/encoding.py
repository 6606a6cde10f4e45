"""Bytes to text and back, exactly, for files saved by any editor."""

import codecs
from typing import NamedTuple

from guessagain.app.storage.files import SIZE_LIMIT, FileError
from guessagain.resources.translation import tr, tr_later
from guessagain.solver import MalformedError
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import letters_beyond_ascii

_WESTERN, _CENTRAL = tr_later("Western European ({name})"), tr_later("Central European ({name})")
_CYRILLIC, _GREEK = tr_later("Cyrillic ({name})"), tr_later("Greek ({name})")
CHOICES = {
    "utf-8": ("", "Unicode (UTF-8)"),
    "utf-16-le": ("", "Unicode (UTF-16)"),
    "cp1252": (_WESTERN, "Windows-1252"),
    "iso8859-15": (_WESTERN, "ISO-8859-15"),
    "mac-roman": (_WESTERN, "Mac Roman"),
    "cp1250": (_CENTRAL, "Windows-1250"),
    "iso8859-2": (_CENTRAL, "ISO-8859-2"),
    "cp1257": (tr_later("Baltic ({name})"), "Windows-1257"),
    "cp1254": (tr_later("Turkish ({name})"), "Windows-1254"),
    "cp1251": (_CYRILLIC, "Windows-1251"),
    "koi8-r": (_CYRILLIC, "KOI8-R"),
    "cp1253": (_GREEK, "Windows-1253"),
    "iso8859-7": (_GREEK, "ISO-8859-7"),
    "cp1255": (tr_later("Hebrew ({name})"), "Windows-1255"),
    "cp1256": (tr_later("Arabic ({name})"), "Windows-1256"),
}
"""The encodings to offer, by Python's name for each."""
_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
_CODE_PAGES = [*(name for name in CHOICES if name not in _UNICODE), "cp932", "euc-kr", "gb18030"]
"""Among all that it knows, chardet would take Swedish in capitals for a mainframe's Hebrew."""

_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b")
_DOCUMENTS = (b"%PDF", b"{\\rtf")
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
            cause = tr("Its encoding, {name}, has no {letter!r}.", name=self.name, letter=letter)
            raise MalformedError(cause) from None


def label(name: str) -> str:
    """An encoding's name for people."""
    region, title = CHOICES.get(name, ("", name))
    return tr(region, name=title) if region else title


def lookup(name: str, data: bytes = b"") -> str:
    """Python's name for the codec that writes `data` back alike, with its byte order and no mark.

    Raises MalformedError if there is no such encoding.
    """
    try:
        b"word".decode(name, "replace")  # `codecs` also knows hex and zlib, which give no text
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        cause = tr("{name!r} is not an encoding such as utf-8 or cp1252.", name=name)
        raise MalformedError(cause) from None
    if found in ("utf-16", "utf-32"):
        return found + ("-be" if data.startswith(_MARK.encode(f"{found}-be")) else "-le")
    return "utf-8" if found in ("ascii", "utf-8-sig") else found


def decode(
    data: bytes, declared: str | None = None, language: Language | None = None
) -> tuple[str, Encoding]:
    """The text, in the `declared` encoding or else chardet's. Raises MalformedError if it is none.

    A byte that means nothing is kept as it is, and spoils only its own word.
    """
    if data.startswith(_ARCHIVES + _DOCUMENTS):
        raise MalformedError(
            tr("It is a zip archive or a document: unpack it, or save it as text.")
        )
    if not (name := declared):
        import chardet  # late: it takes a tenth of a second and 25 MB

        among = _UNICODE + (_code_pages_for(language) if language else _CODE_PAGES)
        name = chardet.detect(data, max_bytes=SIZE_LIMIT, include_encodings=among)["encoding"]
    name = lookup(name or "utf-8", data)
    try:
        text = data.decode(name, "surrogateescape")
    except UnicodeError:
        raise MalformedError(tr("It is not {name} text, or was cut short.", name=name)) from None
    if text.rstrip("\0").count("\0", 0, _SAMPLE) > _STRAY_NULS:
        raise MalformedError(tr("It is a binary file, not text."))
    guessed = not (declared or name.startswith("utf"))
    return text.removeprefix(_MARK), Encoding(name, _MARK * text.startswith(_MARK), guessed)


def _code_pages_for(language: Language) -> list[str]:
    """Those that lack the fewest of the letters in its words."""
    words = (language.folder / f"words-{language.lengths[0]}.txt").read_text("utf-8")
    letters = letters_beyond_ascii(words + language.alphabet)
    lacking = {name: letters.encode(name, "replace").count(b"?") for name in _CODE_PAGES}
    return [name for name in lacking if lacking[name] == min(lacking.values()) or name == "cp1252"]
