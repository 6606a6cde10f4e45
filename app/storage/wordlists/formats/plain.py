"""Words divided by lines, spaces or commas, and Hunspell's `word/FLAGS`."""

import re
from collections.abc import Iterator

from guessagain.app.storage.wordlists.formats.base import (
    Entry,
    LineLayout,
    Reading,
    Speller,
    head_lines,
    uncommented,
    unquoted,
)

_TOKEN = re.compile(r'"[^"]*"|“[^”]*”|[^\s,;|\[\]]+')
_STEM = re.compile(r"[^\s/]+")
_NUMBERING = re.compile(r"\s*(?:[0-9]+[.)]|[-*•])\s+(?=\S+\s*$)")
_HEADINGS = {"word", "words", "answer", "answers", "guess", "guesses", "list", "wordlist"}
_SAMPLE_LINES = 200
_MOST_TITLE_LINES = 4


class PlainList(LineLayout):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        head = head_lines(text, _SAMPLE_LINES)
        lines = [line for _, line in head]
        self._hunspell = (
            bool(lines)
            and lines[0].isdigit()
            and "/" in text
            and not any(" " in s.partition("/")[0] for s in lines[1:2])
        )
        self.name = "Hunspell dictionary" if self._hunspell else "plain list"
        self._titles = 1 if self._hunspell else self._count_titles(lines)
        self._start = head[self._titles][0] if self._titles else 0

    def read(self, spell: Speller) -> Reading:
        spellings = []
        for line in spell(self.text[self._start :]).splitlines():
            if line.isalpha():
                spellings.append(line)
            else:
                spellings += (unquoted(token[0]) for token in self._tokens(line))
        return Reading([each for each in spellings if each], ignored=self._titles)

    def find(self, word: str, spell: Speller) -> Iterator[Entry]:
        for offset, line in self.lines_with(word, spell, self._start):
            tokens = self._tokens(line)
            for token in tokens:
                spelling = unquoted(token[0])
                if spell(spelling) != word:
                    continue
                if len(tokens) == 1 and not {"[", "]"} & set(uncommented(line)):
                    yield Entry(offset, offset + len(line), True, spelling)
                else:
                    yield Entry(offset + token.start(), offset + token.end(), False, spelling)

    def append(self, word: str, body: str | None = None) -> str:
        return self.append_line(body or word)

    def _tokens(self, line: str) -> list[re.Match[str]]:
        line = uncommented(line)
        if self._hunspell:
            stem = _STEM.match(line)
            return [stem] if stem else []
        numbering = _NUMBERING.match(line)
        return list(_TOKEN.finditer(line, numbering.end() if numbering else 0))

    def _count_titles(self, lines: list[str]) -> int:
        """How many lines stand above a list of one word a line."""
        rows = [[unquoted(token[0]) for token in self._tokens(line)] for line in lines]
        below = [row for row in rows[_MOST_TITLE_LINES:] or rows[-1:] if row]
        if len(rows) < 2 or sum(len(row) > 1 for row in below) > len(below) / 10:
            return 0
        words = [row[0] for row in below]
        top = enumerate(rows[: min(_MOST_TITLE_LINES, len(rows) - 1)], 1)
        return max((n for n, row in top if n == _leading(rows, n, words)), default=0)


def _leading(rows: list[list[str]], count: int, words: list[str]) -> int:
    """How many of the first `count` rows are titles, or else hold no word."""
    return sum(
        _is_title(row, words) or (n < count and not "".join(row).isalpha())
        for n, row in enumerate(rows[:count], 1)
    )


def _is_title(row: list[str], words: list[str]) -> bool:
    """A title doesn't look like the words below it. What is left of a longer line does."""
    text = " ".join(row)
    same_case = any(w.islower() == text.islower() and w.isupper() == text.isupper() for w in words)
    if " " not in text:
        return text.lower() in _HEADINGS and not same_case
    return not (same_case and all(t.isalpha() for t in row) and len(set(map(len, row))) == 1)
