"""Read past answers from a table, JSON or a pasted list, with or without dates.

What the text declares, in a header or in keys, comes before any guess. `records` finds the cells of
each answer, `rows` reads them, and `dating` decides which day each row is about.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from guessagain.app.storage import encoding, files
from guessagain.app.storage.history import Past
from guessagain.app.storage.history_import.dating import date_rows
from guessagain.app.storage.history_import.records import read_records
from guessagain.app.storage.history_import.rows import answer_rows
from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.rules.language import ENGLISH, find_language
from guessagain.solver.rules.letters import capitals
from guessagain.solver.words.priors import WORDLE_LENGTH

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


def read_history(path: Path, codec: str | None = None, *, english: bool = True) -> Imported:
    """The answers in a file. Raises FileError if it has none, or can be read in two ways.

    `english` says that they are to be the NYT's, so that most must be words that Wordle accepts.
    """
    return parse_history(files.read(path), str(path), codec, english=english)


def parse_history(
    source: str | bytes, name: str, codec: str | None = None, *, english: bool = True
) -> Imported:
    """As `read_history`, for text or bytes that messages call `name`."""
    with files.explained(tr("Can't use {path}.", path=name)):
        if len(source) > SIZE_LIMIT:
            megabytes = SIZE_LIMIT >> 20
            raise MalformedError(tr("Past answers are limited to {size} MB.", size=megabytes))
        text = source if isinstance(source, str) else encoding.decode(source, codec)[0]
        return _parse(text, english)


def _parse(text: str, english: bool) -> Imported:
    text = unicodedata.normalize("NFKC", text)  # such as full-width digits, and no-break spaces
    records, titles = read_records(text)
    rows, skips = answer_rows(records)
    if not rows:
        raise MalformedError(" ".join([tr("It holds no five-letter answers."), *skips[:1]]))
    if english:
        _check_english([row.word for row in rows])
    days, puzzles, doubts = date_rows(rows)
    entries = [Past(row.word, day) for row, day in zip(rows, days, strict=True)]
    skipped = titles + len(records) - len({row.record for row in rows})
    return Imported(entries, puzzles, skipped, [*skips, *doubts])


def _check_english(words: list[str]) -> None:
    """One unknown word is let pass, since the NYT adds to its list now and then."""
    accepted = find_language(ENGLISH).words(WORDLE_LENGTH).weights
    foreign = [word for word in words if word not in accepted]
    if len(foreign) > max(1, len(words) / 2):
        raise MalformedError(
            tr(
                "Most of its words, such as {word}, are not Wordle words.",
                word=capitals(foreign[0]),
            )
        )
