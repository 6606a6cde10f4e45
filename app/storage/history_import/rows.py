"""What every reader makes of its text: rows that each hold an answer, and signs of its date."""

import csv
import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from guessagain.app.storage.dates import WrittenDate
from guessagain.solver import MalformedError
from guessagain.solver.words.priors import WORDLE_LENGTH

SEPARATORS = "\t;|,"
TOKEN = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
COMMENT = re.compile(r"\s*(?:#(?! ?\d|n/a|\S*[!?])|//)", re.IGNORECASE)
"""But not "#1668", nor a spreadsheet's "#N/A" and "#DIV/0!"."""


@dataclass
class Row:
    place: str
    """Such as "line 3"."""
    word: str = ""
    columns: dict[Hashable, str] = field(default_factory=dict)
    """Wherever the answer might stand, the word there, or "" for a gap or other text."""
    dates: list[WrittenDate] = field(default_factory=list)
    yearless: WrittenDate | None = None
    unread: str = ""
    """What stands for its date or puzzle number, if that isn't understood."""
    puzzle: int | None = None
    """A number that is declared to be the puzzle's."""
    number: int | None = None
    """One that is called a number, or marked #. It may just count the rows."""
    bare: dict[int, int] = field(default_factory=dict)
    """Other numbers by their position, which is negative before the word."""

    @property
    def candidates(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self.columns.values())))

    @property
    def has_day(self) -> bool:
        """Whether there is anything that might tell its day."""
        numbered = self.bare or (self.puzzle, self.number) != (None, None)
        return bool(self.dates or self.yearless or numbered)


class Reading(NamedTuple):
    rows: list[Row]
    skipped: int
    notes: Sequence[str] = ()
    sought: str = ""
    """Where the answers were looked for, such as " under the header on line 1"."""


def is_word(token: str) -> bool:
    return len(token) == WORDLE_LENGTH and token.isalpha()


def records(text: str, separator: str) -> list[tuple[int, list[str]]]:
    """The cells of each record that isn't blank, with the number of its first line."""
    lines = [f"{line}\n" for line in text.splitlines()]
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        found, start = [], 1
        for cells in reader:
            found.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:  # a stray quotation mark must not swallow the lines below it
        found = [(n, line.replace('"', "").split(separator)) for n, line in enumerate(lines, 1)]
    tidy = ((start, [" ".join(cell.split()) for cell in cells]) for start, cells in found)
    return [(start, cells) for start, cells in tidy if any(map(str.isalnum, "".join(cells)))]


def choose_answers(rows: list[Row]) -> list[Row]:
    """The rows that have an answer, with their `word` set.

    The answers are in the column that has a word most often. Raises MalformedError where
    another column has as good a claim.
    """
    filled = Counter(column for row in rows for column, word in row.columns.items() if word)
    if not filled:
        return []
    [(main, count)] = filled.most_common(1)
    words = [row.columns[main] for row in rows if row.columns.get(main)]
    repeats = 2 * len(set(words)) <= len(words)  # then they are more like openers
    for row in rows:
        word, candidates = row.columns.get(main), row.candidates
        rival = any(filled[c] == count for c, w in row.columns.items() if w and c != main)
        if len(candidates) > 1 and (word is None or (word and (rival or repeats))):
            raise MalformedError(
                f"{row.place} could mean {candidates[0]} or {candidates[1]}: keep one answer a "
                'line, or call the right column "answer"'
            )
        if word == "" and rival:
            raise MalformedError(
                f"the answers could be in the column of {words[0]} or in that of {candidates[0]} "
                f'({row.place}): call the right one "answer"'
            )
        row.word = "".join(candidates) if word is None else word
    return [row for row in rows if row.word]


def without_total(rows: list[Row]) -> list[Row]:
    """Drop a spreadsheet's closing "Total, 12"."""
    last = rows[-1] if rows else Row("")
    first_cell = next(iter(last.columns.values()), "")
    return rows[:-1] if first_cell == "total" and last.has_day and not last.dates else rows
