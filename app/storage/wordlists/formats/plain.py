"""Words divided by lines, spaces or commas."""

import re
from collections.abc import Iterator, Set

from guessagain.app.storage.wordlists.formats.base import (
    LINE,
    Entry,
    LineLayout,
    Reading,
    Speller,
    head_lines,
    split_lines,
    uncommented,
    unquoted,
)

_TOKEN = re.compile(r'"[^"]*+"|“[^“”]*+”|[^\s,;|\[\]]++')
_NUMBERING = re.compile(r"\s*+(?:[0-9]++[.)]|[-*•])\s++")
_ASSIGNMENT = re.compile(r"""[\w\s$@]++=\s*+(?:%w|qw\(?|\(|(?=["'`\[{]))""")
"""The `WORDS =` of source code that holds no array of quoted strings."""
_NOTED = re.compile(r"\s*+([^\s,;|]++)\s++(?:[-–—=]\s(?!.*\s[-–—=]\s)|\([^()]*+\)\s*+$)")
"""`crane - a tall bird` and `crane (a tall bird)` each hold one word."""
_COLUMN_NAMES = {"word", "answer"}
_HEADINGS = {"words", "answers", "guesses", "list", "wordlist", "wordle", *_COLUMN_NAMES}
_SAMPLE_LINES = 200
_MOST_TITLE_LINES = 4
_MOST_TITLE_WORDS = 8


class PlainList(LineLayout):
    name = "plain list"

    def __init__(self, text: str) -> None:
        super().__init__(text)
        head = head_lines(text, _SAMPLE_LINES)
        self._titles = _count_titles([line for _, line in head])
        offset, title = head[self._titles - 1] if self._titles else (0, "")
        self._start = offset + len(title)

    def read(self, spell: Speller) -> Reading:
        spellings = []
        for line in split_lines(spell(self.text[self._start :])):
            if line.isalpha():
                spellings.append(line)
            else:
                spellings += (unquoted(token[0]) for token in _tokens(line))
        return Reading([each for each in spellings if each], ignored=self._titles)

    def find(self, words: Set[str], spell: Speller) -> Iterator[Entry]:
        # Spelling changes lengths but never line breaks, so the two stay in step.
        spelt_lines = split_lines(spell(self.text[self._start :]))
        for line, spelt in zip(LINE.finditer(self.text, self._start), spelt_lines, strict=False):
            if spelt in words or not spelt.isalpha():
                yield from _entries(line[1], line.start(), words, spell)


def _entries(line: str, offset: int, words: Set[str], spell: Speller) -> Iterator[Entry]:
    tokens = _tokens(line)
    # A word takes its number or its count with it, but never a bracket that others stand in.
    alone = sum(any(map(str.isalpha, token[0])) for token in tokens) == 1
    alone = alone and (bool(_NOTED.match(line)) or not set("[]=") & set(uncommented(line)))
    for token in tokens:
        spelling = unquoted(token[0])
        if spell(spelling) in words:
            span = offset + token.start(), offset + token.end()
            yield Entry(spelling, span, (offset, offset + len(line)) if alone else None)


def _tokens(line: str) -> list[re.Match[str]]:
    line = uncommented(line)
    lead = _NUMBERING.match(line) or _ASSIGNMENT.match(line)
    start = lead.end() if lead else 0
    noted = _NOTED.match(line, start)
    return list(_TOKEN.finditer(line, start, noted.end(1) if noted else len(line)))


def _count_titles(lines: list[str]) -> int:
    """How many lines stand above the words."""
    rows = [[unquoted(token[0]) for token in _tokens(line)] for line in lines]
    if not rows:
        return 0
    evident = int(_is_column_name(rows) or _reads_as_title(lines[0].split(), len(rows) > 1))
    below = [row for row in rows[_MOST_TITLE_LINES:] or rows[-1:] if row]
    if sum(len(row) > 1 for row in below) > len(below) / 10:
        return evident  # only above one word a line does any other title stand out
    words = [row[0] for row in below]
    titles = evident
    for number, row in enumerate(rows[evident : min(_MOST_TITLE_LINES, len(rows) - 1)], evident):
        if _stands_out(row, words):
            titles = number + 1
        elif "".join(row).isalpha():
            break
    return titles


def _is_column_name(rows: list[list[str]]) -> bool:
    """A table of one column may have a header too, unless that could be one of its words."""
    name = " ".join(rows[0]).lower()
    return name in _COLUMN_NAMES and all(len(w) != len(name) for row in rows[1:] for w in row)


def _reads_as_title(words: list[str], more_lines: bool) -> bool:
    """Whether a line is a title by itself, as `Valid words` is."""
    if not (1 < len(words) <= _MOST_TITLE_WORDS and words[0].isalpha() and words[0].istitle()):
        return False
    named = [word.lower() in _HEADINGS for word in (*words[:-1], words[-1].rstrip(":"))]
    return named[-1] or (any(named) and more_lines and len(set(map(len, words))) > 1)


def _stands_out(row: list[str], words: list[str]) -> bool:
    """A title doesn't look like the words below it. What is left of a longer line does."""
    text = " ".join(token for token in row if not token.isdecimal())
    same_case = any(w.islower() == text.islower() and w.isupper() == text.isupper() for w in words)
    if " " not in text:
        return text.lower() in {"guess", *_HEADINGS} and not same_case
    return not (same_case and all(t.isalpha() for t in row) and len(set(map(len, row))) == 1)
