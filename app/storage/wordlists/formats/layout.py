"""What every form of list is read into."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import NamedTuple, TypeAlias

from guessagain.app.storage.tables import INVISIBLE

Span: TypeAlias = tuple[int, int]
Additions: TypeAlias = Sequence[tuple[str, str]]
"""Words to add, each with the text of its old entry, or "" if it never had one."""

WORD = "word|answer|solution|palabra|wort|mot|parola|woord|palavra|слово"
"""What a heading or a key calls the word."""
_GAP = re.compile(r"(?:[^\S\r\n]|[,;|、，])++")
_QUOTES = set("\"'“”„‘’`")
_QUOTED_OR_COMMENT = re.compile(r'"[^"\r\n]*+"|((?:#(?![,;|\t])|(?<!\S)//)[^\r\n]*+)')


class ListEntry(NamedTuple):
    """One item of a list, whether or not it is a word."""

    spelling: str
    span: Span
    """The item with its quotes, flags or count: all that must go when it does."""
    line: Span | None = None
    """Its line, without the ending, if no other entry is on it."""
    gap: re.Pattern[str] = _GAP
    """What parts it from its neighbours otherwise. That must read alike backwards."""


class Layout(NamedTuple):
    spellings: list[str]
    """The text of every entry, in order."""
    find: Callable[[Set[str]], Iterable[ListEntry]]
    """Gives the entries with these spellings, in order. Only an edit needs their places."""
    appended: Callable[[Additions], str]
    """Gives the text with more entries at the end of the list."""
    values: Callable[[], str] = str
    """Gives all the text in which a word might stand, so that none is passed over in silence."""
    counts: Sequence[float] = ()
    """One for each entry, if the list has counts."""


def on_lines(spellings: list[str], lines: Iterable[Span], wanted: Set[str]) -> Iterator[ListEntry]:
    """The `find` of a list in which every entry has a line to itself."""
    pairs = zip(spellings, lines, strict=True)
    return (ListEntry(spelling, line, line) for spelling, line in pairs if spelling in wanted)


def new_lines(text: str, line_for: Callable[[str], str] = str) -> Callable[[Additions], str]:
    """The `appended` of a list in which a new word gets a line of its own."""

    def appended(additions: Additions) -> str:
        newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        lines = newline.join(old or line_for(word) for word, old in additions)
        body = text.rstrip("\x1a\x00")  # DOS stops reading at these
        ended = not body or body[-1] in "\r\n"
        return body + (lines + newline if ended else newline + lines) + text[len(body) :]

    return appended


def without_comments(text: str) -> str:
    """The text with spaces for its comments, so that nothing has moved."""
    if "#" not in text and "//" not in text:
        return text
    return _QUOTED_OR_COMMENT.sub(lambda found: " " * len(found[1] or "") or found[0], text)


def unquoted(text: str) -> str:
    """Only a pair of quotes wraps a word: `'cause` and `goin'` are not CAUSE and GOIN."""
    text = text.strip().strip(INVISIBLE)
    return text[1:-1].strip() if len(text) > 1 and {text[0], text[-1]} <= _QUOTES else text
