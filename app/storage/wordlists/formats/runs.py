"""Long stretches of JSON or code whose members differ only in their words, numbers and notes.

One pattern reads such a run several times quicker than the parser would, in far less memory.
"""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from guessagain.app.storage.tables import Cell

_LETTERS, _DIGITS = r"[^\W\d_]++", r"\d{1,99}+(?:\.\d++)?+"
_NOTE = r'(?:(?<=": ")|(?<=":"))(?!\d)(?:[^"\\\r\n]++|\\.)++'
_LONGEST_MODEL = 1000


class Run(NamedTuple):
    """The members that follow a model. Whatever is decided about the model holds for them too."""

    word: str
    parts: list[str]
    """The model's text. Every second part is its word, a number or a note."""
    text: str
    start: int
    end: int

    def words(self) -> list[str]:
        return self._column(self.parts.index(self.word))

    def notes(self) -> set[str]:
        """Whatever spaces part in the members' notes."""
        columns = (n for n in range(1, len(self.parts), 2) if self._kind(self.parts[n]) == _NOTE)
        return {piece for n in columns for note in self._column(n) for piece in note.split()}

    def numbers(self, offset: int) -> Iterator[float]:
        """Each member's number, if the model has one `offset` characters in."""
        for n in range(1, len(self.parts), 2):
            if len("".join(self.parts[:n])) == offset:
                yield from map(float, self._column(n))

    def members(self, wanted: Set[str]) -> Iterator[Cell]:
        found = self.pattern(self.parts.index(self.word)).finditer(self.text, self.start, self.end)
        return (Cell("", each[1], *each.span(), 0) for each in found if each[1] in wanted)

    def pattern(self, captured: int | None = None) -> re.Pattern[str]:
        parts = list(map(re.escape, self.parts))
        parts[1::2] = map(self._kind, self.parts[1::2])
        return re.compile("".join(f"({p})" if n == captured else p for n, p in enumerate(parts)))

    def _column(self, part: int) -> list[str]:
        return self.pattern(part).findall(self.text, self.start, self.end)

    def _kind(self, part: str) -> str:
        return _LETTERS if part == self.word else _DIGITS if part[0].isdecimal() else _NOTE


def run_after(text: str, model: Cell) -> Run | None:
    """The run leaves out its last member, which new words are added after."""
    source, word = text[model.start : model.end], model.text if model.opener else model.name
    if model.cells or len(source) > _LONGEST_MODEL or re.search(r"\d[_eE]|\d{100}", source):
        return None
    parts = re.split(rf"({_NOTE}|{_DIGITS}|{_LETTERS})", source)
    for n in reversed(range(1, len(parts), 2)):  # any other letters, as in keys, stay fixed
        if parts[n] != word and parts[n].isalpha() and not re.search('": ?"$', parts[n - 1]):
            parts[n - 1 : n + 2] = ["".join(parts[n - 1 : n + 2])]
    if not word.isalpha() or parts.count(word) != 1:
        return None
    run = Run(word, parts, text, model.end, model.end)
    member = rf"\s*+,?+\s*+{run.pattern().pattern}"
    found = re.compile(rf"(?:{member}(?={member}))++").match(text, model.end)
    return found and run._replace(end=found.end())
