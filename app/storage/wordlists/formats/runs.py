"""Long stretches of JSON or code whose members differ only in their words and numbers.

One pattern reads such a run several times quicker than the parser would, in a fifth of the memory.
"""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from guessagain.app.storage.tables import Cell

_LETTERS, _DIGITS = r"[^\W\d_]++", r"\d{1,99}+(?:\.\d++)?+"
_LONGEST_MODEL = 400


class Run(NamedTuple):
    """The members that follow a model. Whatever is decided about the model holds for them too."""

    word: str
    parts: list[str]
    """The model's text. Every second part is its word or a number."""
    text: str
    start: int
    end: int

    def words(self) -> list[str]:
        return self._pattern(self.parts.index(self.word)).findall(self.text, self.start, self.end)

    def numbers(self, offset: int) -> Iterator[float]:
        """Each member's number, in the place that is `offset` characters into the model."""
        part = next(n for n in range(len(self.parts)) if len("".join(self.parts[: n + 1])) > offset)
        return map(float, self._pattern(part).findall(self.text, self.start, self.end))

    def members(self, wanted: Set[str]) -> Iterator[Cell]:
        found = self._pattern(self.parts.index(self.word)).finditer(self.text, self.start, self.end)
        return (Cell("", each[1], *each.span(), 0) for each in found if each[1] in wanted)

    def _pattern(self, captured: int | None = None) -> re.Pattern[str]:
        parts = list(map(re.escape, self.parts))
        parts[1::2] = (_LETTERS if part == self.word else _DIGITS for part in self.parts[1::2])
        return re.compile("".join(f"({p})" if n == captured else p for n, p in enumerate(parts)))


def run_after(text: str, model: Cell) -> Run | None:
    """The run leaves out its last member, which new words are added after."""
    source, word = text[model.start : model.end], model.text if model.opener else model.name
    is_plain = len(source) < _LONGEST_MODEL and not re.search(r"\d[_eE]|\d{100}", source)
    if not (is_plain and word.isalpha() and source.count(word) == 1) or model.cells:
        return None
    run = Run(word, re.split(f"({word}|{_DIGITS})", source), text, model.end, model.end)
    member = rf"\s*+,?+\s*+{run._pattern().pattern}"
    found = re.compile(rf"(?:{member}(?={member}))++").match(text, model.end)
    return found and run._replace(end=found.end())
