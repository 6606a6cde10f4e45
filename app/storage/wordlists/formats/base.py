"""What all layouts share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

Speller: TypeAlias = Callable[[str], str]
"""Turns any spelling into the word that it stands for. It also works on whole texts."""
Span: TypeAlias = tuple[int, int]

LINE = re.compile(r"([^\r\n]*+)(?:\r\n|\r|\n|\Z)")
COMMENT = re.compile(r"#|(?<!\S)//")
COMMA = re.compile(r"\s*+,\s*+")
INVISIBLE = "\ufeff\u200b\x1a\x00"
_QUOTES = set("\"'“”„‘’`")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_LIST_NAME = re.compile(
    r"(?:all|valid|allowed|possible)?(?:word|answer|guess|solution)(?:e?s|lists?|setup)?"
    r"|valid|allowed|dictionary",
    re.I,
)


class Entry(NamedTuple):
    """One word's place in the text."""

    spelling: str
    span: Span
    """The word with its quotes, flags or count: all that must go when it does."""
    line: Span | None = None
    """Its line, without the ending, if no other entry is on it."""


class NewEntry(NamedTuple):
    word: str
    body: str | None = None
    """The entry as it once stood, with its count or its notes."""


@dataclass
class Reading:
    """Every entry of a file, spelt by the `Speller`, whether it is a word or not."""

    spellings: list[str] = field(default_factory=list)
    counts: list[float] | None = None
    ignored: int = 0
    """Titles, headers and entries that hold no text at all."""


class Layout(ABC):
    name: str
    gap = re.compile(r"(?:[^\S\r\n]|[,;|])++")
    """What parts two entries that don't have a line each. It must read alike backwards."""

    def __init__(self, text: str) -> None:
        self.text = text

    @abstractmethod
    def read(self, spell: Speller) -> Reading: ...

    @abstractmethod
    def find(self, words: Set[str], spell: Speller) -> Iterator[Entry]:
        """Each entry that spells one of `words`, in order."""

    @abstractmethod
    def addition(self, entries: Sequence[NewEntry]) -> tuple[int, str]:
        """Where to insert what, to make these the last entries."""


class LineLayout(Layout):
    """A layout in which a new word gets a line of its own."""

    def addition(self, entries: Sequence[NewEntry]) -> tuple[int, str]:
        found = re.search(r"\r\n|\r|\n", self.text)
        newline = found[0] if found else "\n"
        lines = newline.join(body or self.new_line(word) for word, body in entries)
        end = len(self.text.rstrip("\x1a\x00"))  # DOS stops reading at these
        ended = end == 0 or self.text[end - 1] in "\r\n"
        return end, lines + newline if ended else newline + lines

    def new_line(self, word: str) -> str:
        return word


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, this agrees with `LINE` about form feeds and the like."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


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


def names_a_list(name: str) -> bool:
    """Whether a JSON key or a variable says that it holds the words.

    >>> [names_a_list(name) for name in ("WORDS", "validGuesses", "swords", "tags")]
    [True, True, False, False]
    """
    return any(map(_LIST_NAME.fullmatch, _NAME_PART.findall(name)))
