"""Words divided by lines, spaces or commas."""

import re
from collections.abc import Iterator, Set
from itertools import islice

from guessagain.app.storage.tables import look_alike
from guessagain.app.storage.wordlists.formats.layout import (
    Layout,
    ListEntry,
    new_lines,
    unquoted,
    without_comments,
)

_LINE = re.compile(r"[^\r\n]++")
_TOKEN = re.compile(r'"[^"]*+"|“[^“”]*+”|[^\s,;|\[\]]++')
_LEAD = re.compile(r"""\s*+(?:\d++[.)]|[-*•])\s++|[\w\s$@]++=\s*+(?:%w|qw\(?|\(|(?=["'`\[{]))""")
"""A line's number or bullet, or the `WORDS =` of code that holds no array of quoted strings."""
_NOTED = re.compile(r"\s*+([^\s,;|]++)\s++(?:[-–—=]\s(?!.*\s[-–—=]\s)|\([^()]*+\)\s*+$)")
"""`crane - a tall bird` and `crane (a tall bird)` each hold one word."""
_HEADINGS = {"word", "words", "answer", "answers", "guesses", "list", "wordlist", "wordle"}
_SAMPLE_LINES = 200
_MOST_TITLE_LINES = 4
_MOST_TITLE_WORDS = 8


def read_plain(text: str) -> Layout:
    bare = without_comments(text)
    head = list(islice((line for line in _LINE.finditer(bare) if line[0].strip()), _SAMPLE_LINES))
    titles = _count_titles([line[0] for line in head])
    start = head[titles - 1].end() if titles else 0
    spellings: list[str] = []
    for line in _LINE.findall(bare, start):
        spellings += (
            [line] if line.isalpha() else filter(None, (unquoted(t[0]) for t in _tokens(line)))
        )

    def find(wanted: Set[str]) -> Iterator[ListEntry]:
        for line in _LINE.finditer(bare, start):
            if line[0] in wanted or not line[0].isalpha():
                yield from _entries(line, wanted)

    return Layout(spellings, find, new_lines(text), ignored=titles)


def _entries(line: re.Match[str], wanted: Set[str]) -> Iterator[ListEntry]:
    tokens, offset = _tokens(line[0]), line.start()
    # A word takes its number or its note with it, but never a bracket that others stand in.
    alone = sum(any(map(str.isalpha, token[0])) for token in tokens) == 1
    alone = alone and (bool(_NOTED.match(line[0])) or set("[]=").isdisjoint(line[0]))
    for token in tokens:
        if (spelling := unquoted(token[0])) in wanted:
            span = offset + token.start(), offset + token.end()
            yield ListEntry(spelling, span, line.span() if alone else None)


def _tokens(line: str) -> list[re.Match[str]]:
    start = lead.end() if (lead := _LEAD.match(line)) else 0
    noted = _NOTED.match(line, start)
    return list(_TOKEN.finditer(line, start, noted.end(1) if noted else len(line)))


def _count_titles(lines: list[str]) -> int:
    """How many lines stand above the words."""
    rows = [[unquoted(token[0]) for token in _tokens(line)] for line in lines]
    titles = int(bool(rows) and (_is_column_name(rows) or _is_title(lines[0].split())))
    below = [row for row in rows[_MOST_TITLE_LINES:] or rows[-1:] if row]
    if sum(len(row) > 1 for row in below) > len(below) / 10:
        return titles  # only above one word a line does any other title stand out
    for number in range(titles, min(_MOST_TITLE_LINES, len(rows) - 1)):
        if _stands_out(rows[number], [row[0] for row in below]):
            titles = number + 1
        elif "".join(rows[number]).isalpha():
            break
    return titles


def _is_column_name(rows: list[list[str]]) -> bool:
    """A table of one column may have a header too, unless that could be one of its words."""
    name = " ".join(rows[0]).lower()
    return name in ("word", "answer") and all(len(w) != len(name) for row in rows[1:] for w in row)


def _is_title(words: list[str]) -> bool:
    """Whether a line is a title by itself, as `Valid words` is."""
    named = [word.lower().rstrip(":") in _HEADINGS for word in words]
    short = 1 < len(words) <= _MOST_TITLE_WORDS and words[0].isalpha() and words[0].istitle()
    return short and (named[-1] or (any(named) and not look_alike(words)))


def _stands_out(row: list[str], words: list[str]) -> bool:
    """A title doesn't look like the words below it. What is left of a longer line does."""
    text = " ".join(token for token in row if not token.isdecimal())
    same_case = any(w.islower() == text.islower() and w.isupper() == text.isupper() for w in words)
    if " " not in text:
        return text.lower() in {"guess", *_HEADINGS} and not same_case
    return not (same_case and look_alike(row))
