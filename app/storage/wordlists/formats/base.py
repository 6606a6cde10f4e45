"""What all layouts share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

Speller: TypeAlias = Callable[[str], str]
"""Turns any spelling into the word that it stands for. It also works on whole texts."""

LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
COMMENT = re.compile(r"#|(?<!\S)//")
_QUOTES = set("\"'“”„‘’`")
INVISIBLE = "\ufeff\u200b\x1a\x00"


class Entry(NamedTuple):
    """One word's place in the text. `start` to `end` is everything that goes when it does."""

    start: int
    end: int
    whole_line: bool
    spelling: str


@dataclass
class Reading:
    """Every entry of a file, spelt by the `Speller`, whether it is a word or not."""

    spellings: list[str] = field(default_factory=list)
    counts: list[float] | None = None
    ignored: int = 0
    """Titles, headers and entries that hold no text at all."""


class Layout(ABC):
    name: str

    def __init__(self, text: str) -> None:
        self.text = text

    @abstractmethod
    def read(self, spell: Speller) -> Reading: ...

    @abstractmethod
    def find(self, word: str, spell: Speller) -> Iterator[Entry]:
        """Each entry that spells `word`, in order."""

    @abstractmethod
    def append(self, word: str, body: str | None = None) -> str:
        """The text with `word` as its last entry; `body` is the entry as it once stood."""


class LineLayout(Layout):
    """A layout in which no entry crosses a line."""

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n|\r|\n", self.text)
        return found[0] if found else "\n"

    def lines_with(self, word: str, spell: Speller, start: int) -> Iterator[tuple[int, str]]:
        """The offset and text of each line from `start` on that may hold `word`."""
        text = self.text[start:]
        # Spelling changes lengths but never line breaks, so the two lists stay in step.
        pairs = zip(text.splitlines(True), spell(text).splitlines(), strict=False)
        for line, spelt in pairs:
            if word in spelt:
                yield start, line.splitlines()[0]
            start += len(line)

    def append_line(self, line: str) -> str:
        if not self.text or self.text[-1] in "\r\n":
            return self.text + line + self.newline
        return self.text + self.newline + line


def unquoted(text: str) -> str:
    """Only a pair of quotes wraps a word: `'cause` and `goin'` are not CAUSE and GOIN."""
    text = text.strip().strip(INVISIBLE)
    return text[1:-1].strip() if len(text) > 1 and {text[0], text[-1]} <= _QUOTES else text


def uncommented(line: str) -> str:
    comment = COMMENT.search(line)
    return line[: comment.start()] if comment else line


def head_lines(text: str, most: int) -> list[tuple[int, str]]:
    """The offset and content of the first lines that hold more than a comment."""
    lines = []
    for match in LINE.finditer(text):
        if content := uncommented(match[1]).rstrip().rstrip(INVISIBLE):
            lines.append((match.start(), content))
            if len(lines) == most:
                break
    return lines
