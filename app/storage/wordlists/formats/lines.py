"""Words divided by lines, spaces or commas; and Hunspell's dictionaries, a `stem/FLAGS` a line."""

import re
from collections.abc import Iterator, Set
from functools import partial
from itertools import islice

from guessagain.app.storage.tables import INVISIBLE, look_alike
from guessagain.app.storage.wordlists.formats.layout import (
    Layout,
    ListEntry,
    new_lines,
    on_lines,
    unquoted,
    without_comments,
)

_COUNT = re.compile(r"(?:\s++|#[^\r\n]*+)*+\d++(?=[ \t]*+(?:[\r\n#]|\Z))")
_FLAGGED = re.compile(r"(?<![^\r\n])[^\s/,;#]++(?:/[^\s/]|\t\[|\s[a-z]{2}:\S)")
_NOTICE = re.compile(r"\s*?[\r\n]\t\S++ \S")
_STEM = re.compile(r"(?<![^\r\n]) *+((?:[^\s/#\\]++|\\/?| (?![\s#\[]|\w\w:))++)[^\r\n]*+")
"""A stem may be a phrase. It ends at its flags or at a field, and a tab starts a comment line."""

_HEADING = re.compile(
    r"(?i)(?:word|answer|solution)s?:?|(?:guesses|allowed):?|(?:word)?list:?|wordle"
)
_LINE = re.compile(r"[^\r\n]++")
_PARTING, _MARKS = r"\s,;|\[\]、，", ".!?…。:()*«»{}"
_TOKEN = re.compile(rf'"[^"]*+"|“[^“”]*+”|[^{_PARTING}{_MARKS}][^{_PARTING}]*(?<![{_MARKS}])')
_BULLET = re.compile(r"\s*+(?:\d++[.)](?!\d)|[-*•]\s(?:\[.\])?)")
_NOTED = re.compile(
    r"\W*+([^\W\d][^\s,;|:=]{2,}+)(?:\s*+[:=](?!\s*+[\[{][^\]}]*+.?;?\s*+$)"
    r"|\s++(?:[-–—→]|->)\s(?!.*\s[-–—]\s)|\s++\([^()]*+\)\s*+(?:$|[-–—:]))"
)
"""`crane: a tall bird`, `crane - a tall bird` and `crane (a tall bird)` each hold one word."""
_LABEL = re.compile(r"[^:=]*+[:=](?:\s*+(?:%w|qw))?")
"""Any other text before a colon says what follows it, as `Day 7: crane` does."""
_SAMPLE_LINES, _MOST_TITLE_LINES, _MOST_TITLE_WORDS = 200, 4, 8


def read_hunspell(text: str, *, declared: bool) -> Layout | None:
    """Without its `.aff`, a dictionary shows itself by a count on top and flags or a notice."""
    start = count.end() if (count := _COUNT.match(text)) else 0
    if not (declared or (count and (_NOTICE.match(text, start) or _FLAGGED.search(text, start)))):
        return None
    lines = list(_STEM.finditer(text, start))
    stems = [line[1].strip(" " + INVISIBLE) for line in lines]
    return Layout(stems, partial(on_lines, stems, [line.span() for line in lines]), new_lines(text))


def read_plain(text: str) -> Layout:
    bare = without_comments(text)
    head = list(islice((line for line in _LINE.finditer(bare) if line[0].strip()), _SAMPLE_LINES))
    titles = _count_titles([line[0] for line in head])
    start = head[titles - 1].end() if titles else 0
    spellings = lines = _LINE.findall(bare, start)
    if not all(map(str.isalpha, lines)):
        spellings = [
            word for line in lines for word in ([line] if line.isalpha() else _words(line))
        ]

    def find(wanted: Set[str]) -> Iterator[ListEntry]:
        for line in _LINE.finditer(bare, start):
            if line[0] in wanted or not line[0].isalpha():
                yield from _entries(line, wanted)

    return Layout(spellings, find, new_lines(text), lambda: bare)


def _entries(line: re.Match[str], wanted: Set[str]) -> Iterator[ListEntry]:
    tokens, offset = _tokens(line[0]), line.start()
    # A word takes its number or its note with it, but never a bracket that others stand in.
    alone = sum(any(map(str.isalpha, token[0])) for token in tokens) == 1
    marks = set(re.sub(r"\[.\]", "", line[0])) & set("[]{}=:")
    alone = alone and (not marks or bool(_NOTED.match(line[0])))
    for token in tokens:
        if (spelling := unquoted(token[0])) in wanted:
            span = offset + token.start(), offset + token.end()
            yield ListEntry(spelling, span, line.span() if alone else None)


def _words(line: str) -> list[str]:
    return [word for token in _tokens(line) if (word := unquoted(token[0]))]


def _tokens(line: str) -> list[re.Match[str]]:
    start = bullet.end() if (bullet := _BULLET.match(line)) else 0
    if noted := _NOTED.match(line, start):
        rest = re.findall(r"\w\w\w+|\b\w ", line[noted.end() :])
        if not (_HEADING.fullmatch(noted[1]) and look_alike(rest)):
            return list(_TOKEN.finditer(line, start, noted.end(1)))
    label = _LABEL.match(line, start)
    return list(_TOKEN.finditer(line, label.end() if label else start))


def _count_titles(lines: list[str]) -> int:
    """How many lines stand above the words. They are told by their words, or by standing out."""
    rows = list(map(_words, lines))
    if not rows:
        return 0
    first = lines[0].split()
    named = [bool(_HEADING.fullmatch(word)) for word in first]
    short = 1 < len(first) <= _MOST_TITLE_WORDS and first[0].isalpha() and first[0].istitle()
    titles = int(short and not _NOTED.match(lines[0]) and any(named) and ":" not in lines[0][:-1])
    titles *= named[-1] or not look_alike(first)
    if lines[0].strip('" ').lower() in ("word", "answer"):  # the header of a table of one column
        titles = all(len(word) != len(rows[0][0]) for row in rows[1:] for word in row)
    below = [*filter(None, rows[_MOST_TITLE_LINES:])] or [*filter(None, rows)][-1:]
    if sum(len(row) > 1 for row in below) > len(below) / 10:
        return titles  # only above one word a line does any other title stand out
    for number in range(titles, min(_MOST_TITLE_LINES, len(rows) - 1)):
        if _stands_out(rows[number], [row[0] for row in below]):
            titles = number + 1
        elif "".join(rows[number]).isalpha():
            break
    return titles


def _stands_out(row: list[str], words: list[str]) -> bool:
    """A title doesn't look like the words below it. What is left of a longer line does."""
    text = " ".join(token for token in row if not token.isdecimal())
    same_case = any(w.islower() == text.islower() and w.isupper() == text.isupper() for w in words)
    if " " not in text:
        return bool(_HEADING.fullmatch(text) or text.lower() == "guess") and not same_case
    return not (same_case and look_alike(row))
