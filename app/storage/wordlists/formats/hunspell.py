"""Hunspell dictionaries: a count, then a `stem/FLAGS` on each line."""

import re
from collections.abc import Iterator, Set

from guessagain.app.storage.wordlists.formats.base import (
    INVISIBLE,
    Entry,
    LineLayout,
    Reading,
    Speller,
    head_lines,
)

_FLAGGED = re.compile(r"(?<![^\r\n])[^\s/,;#]++(?:/[^\s/]|\t\[|\s[a-z]{2}:\S)")
_NOTICE = re.compile(r"\s*?[\r\n]\t\S++ \S")
_ENTRY = re.compile(
    r"(?<![^\r\n]) *+((?:[^\s/#\\]++|\\/?| (?![\s#\[]|\w\w:))++)[^\r\n]*+",
)
"""A stem may be a phrase. It ends at its flags or at a field, and a tab starts a comment line."""
_SET = re.compile(rb"(?:^|[\r\n]|\xbf)[ \t]*SET[ \t]+(?:microsoft-)?([-\w]+?)(?:-2533)?(?![-\w])")


class Hunspell(LineLayout):
    name = "Hunspell dictionary"

    def __init__(self, text: str, start: int) -> None:
        super().__init__(text)
        self._start = start

    def read(self, spell: Speller) -> Reading:
        stems = spell("\n".join(_ENTRY.findall(self.text, self._start))).split("\n")
        return Reading([stem for each in stems if (stem := _trimmed(each))])

    def find(self, words: Set[str], spell: Speller) -> Iterator[Entry]:
        for line in _ENTRY.finditer(self.text, self._start):
            if spell(stem := _trimmed(line[1])) in words:
                yield Entry(stem, line.span(), line.span())


def detect_hunspell(text: str, *, declared: bool) -> Hunspell | None:
    """Without its `.aff`, a dictionary shows itself by a count on top and flags or a notice."""
    head = head_lines(text, 1)
    start, first = head[0] if head else (0, "")
    if not first.strip().isdecimal():
        return Hunspell(text, 0) if declared else None
    end = start + len(first)
    shown = declared or _NOTICE.match(text, end) or _FLAGGED.search(text, end)
    return Hunspell(text, end) if shown else None


def declared_encoding(affixes: bytes) -> str | None:
    """The encoding that an `.aff` file names for its dictionary.

    >>> declared_encoding(b"# Polish\\nSET ISO8859-2\\nTRY aioe")
    'ISO8859-2'
    """
    found = _SET.search(affixes)
    return found[1].decode() if found else None


def _trimmed(stem: str) -> str:
    return stem.strip(" " + INVISIBLE)
