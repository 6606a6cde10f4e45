"""Read past answers from a table, JSON or a pasted list, with or without dates.

What the text declares, in a header or in keys, comes before any guess. `json_tree`, `table` and
`lines` each turn their kind of text into rows, and `dating` decides which day a row is about.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from guessagain.app.storage import encoding, files
from guessagain.app.storage.files import FileError
from guessagain.app.storage.history import Past
from guessagain.app.storage.history_import.dating import date_rows
from guessagain.app.storage.history_import.json_tree import read_json
from guessagain.app.storage.history_import.lines import read_lines
from guessagain.app.storage.history_import.table import read_table
from guessagain.solver import MalformedError

__all__ = ["SIZE_LIMIT", "Imported", "decode_history", "parse_history", "read_history"]

SIZE_LIMIT = 4 * 2**20
"""Ten times the size of five years of the NYT's replies."""


@dataclass(frozen=True)
class Imported:
    entries: list[Past]
    puzzles: list[int | None]
    """Each entry's puzzle number, where the text gives a number or a date."""
    skipped: int
    """Lines or JSON records that held no answer: titles, headers and the like."""
    notes: list[str]
    """Sentences about whatever the user might have expected to be read otherwise."""


def read_history(path: Path, codec: str | None = None) -> Imported:
    """The answers in a file. Raises FileError if it has none, or can be read in two ways."""
    return decode_history(files.read(path), str(path), codec)


def decode_history(data: bytes, name: str, codec: str | None = None) -> Imported:
    """As `read_history`, for bytes that messages call `name`."""
    _check_size(len(data), name)
    try:
        text, _ = encoding.decode(data, codec)
    except MalformedError as error:
        raise FileError(f"Can't use {name}: {error}.") from None
    return parse_history(text, name)


def parse_history(text: str, name: str) -> Imported:
    """As `read_history`, for text that messages call `name`."""
    _check_size(len(text), name)
    text = unicodedata.normalize("NFKC", text)  # such as full-width digits, and no-break spaces
    try:
        reading = read_json(text) or read_table(text) or read_lines(text)
        if not reading.rows:
            raise MalformedError(f"it holds no five-letter answers{reading.sought}")
        days, puzzles, notes = date_rows(reading.rows)
    except MalformedError as error:
        raise FileError(f"Can't use {name}: {error}.") from None
    entries = [Past(row.word, day) for row, day in zip(reading.rows, days, strict=True)]
    return Imported(entries, puzzles, reading.skipped, [*reading.notes, *notes])


def _check_size(size: int, name: str) -> None:
    if size > SIZE_LIMIT:
        raise FileError(f"Can't use {name}: past answers are limited to {SIZE_LIMIT // 2**20} MB.")
