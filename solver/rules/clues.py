"""What a player knows of the answer with no row to show for it: "_A_ER, has a T, no S"."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np

from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import capitals, normalise
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Flags, Ids, Scorer

OPEN = "_"
"""Stands in a pattern for a place whose letter is not known."""
OPEN_MARKS = "_?."
"""What people type for it."""


@dataclass(frozen=True)
class Clues:
    """Letters known by place, letters known to be somewhere, and letters known to be absent.

    Clues may contradict each other. Then no word fits, and `clashes.contradictions` says why.

    >>> Clues("?A.ER", present="t", absent="s, n")
    Clues(pattern='_a_er', present='t', absent='ns', first_letter='')
    """

    pattern: str = ""
    present: str = ""
    """The answer has these letters, in the pattern or not. A letter given twice occurs twice."""
    absent: str = ""
    """The answer has none of these letters outside the pattern."""
    first_letter: str = ""
    """Sutom's rule: the answer and every guess begin with this letter."""

    def __post_init__(self) -> None:
        """Take the letters as people type them, and keep them in one spelling."""
        pattern = "".join(OPEN if c in OPEN_MARKS else c for c in normalise(self.pattern.strip()))
        if not pattern.replace(OPEN, "a").isalpha() and pattern:
            raise MalformedError(
                f"{self.pattern!r} is not a pattern: use letters, and _ for a gap."
            )
        if len(first_letter := _letters(self.first_letter)) > 1:
            raise MalformedError(f"The first letter is one letter, not {self.first_letter!r}.")
        tidied = {
            "pattern": pattern if pattern.strip(OPEN) else "",
            "present": "".join(sorted(_letters(self.present))),
            "absent": "".join(sorted(set(_letters(self.absent)))),
            "first_letter": first_letter,
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)

    def __bool__(self) -> bool:
        return bool(str(self))

    def __str__(self) -> str:
        """The clues as one line of text, which `parse` reads back: `_a_er +t -s ^l`."""
        marked = zip(("", "+", "-", "^"), vars(self).values(), strict=True)
        return " ".join(mark + letters for mark, letters in marked if letters)

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = re.fullmatch(r"([\w?.]*) *(?:\+(\w+))? *(?:-(\w+))? *(?:\^(\w))?", text.strip())
        if not parts:
            raise MalformedError(f"{text!r} is no set of clues: write them as in _a_er +t -s.")
        return cls(*parts.groups(""))

    @property
    def placed(self) -> dict[int, str]:
        """The letters whose places are known, by column."""
        placed = {column: letter for column, letter in enumerate(self.pattern) if letter != OPEN}
        return ({0: self.first_letter} if self.first_letter else {}) | placed

    @property
    def needed(self) -> Counter[str]:
        """The fewest copies of each letter that the answer can have."""
        return Counter(self.placed.values()) | Counter(self.present)

    def fit(self, scorer: Scorer, ids: Ids) -> Flags:
        """Which of these words can be the answer."""
        return self.allow(Mode.ULTRA, scorer, ids)

    def allow(self, mode: Mode, scorer: Scorer, ids: Ids) -> Flags:
        """Which of these words can be guessed. It is `objection` in bulk."""
        allowed = np.ones(len(ids), np.bool_)
        for column, letter in self._places_to_keep(mode):
            allowed &= scorer.letters[column].take(ids) == ord(letter)
        for letter, least, most in self._counts_to_keep(mode, scorer.length):
            copies = np.bitwise_count(scorer.places(ord(letter)).take(ids))
            allowed &= (copies >= least) & (copies <= most)
        return allowed

    def objection(self, mode: Mode, guess: str) -> str | None:
        """Why the clues forbid `guess` in this mode, or None if they don't."""
        for column, letter in self._places_to_keep(mode):
            if guess[column] != letter:
                return f"letter {column + 1} must be {capitals(letter)}"
        for letter, least, most in self._counts_to_keep(mode, len(guess)):
            if guess.count(letter) < least:
                return f"it must contain {capitals(letter)}" + f" {least} times" * (least > 1)
            if guess.count(letter) > most:
                return f"the answer has no {'other ' * bool(most)}{capitals(letter)}"
        return None

    def _places_to_keep(self, mode: Mode) -> list[tuple[int, str]]:
        first = [(0, self.first_letter)] if self.first_letter else []
        return first if mode is Mode.NORMAL else [*first, *self.placed.items()]

    def _counts_to_keep(self, mode: Mode, length: int) -> list[tuple[str, int, int]]:
        """Letters, each with the fewest and the most copies that a guess may have."""
        if mode is Mode.NORMAL:
            return []
        placed = Counter(self.placed.values())
        capped = self.absent if mode is Mode.ULTRA else ""
        return [
            (letter, self.present.count(letter), placed[letter] if letter in capped else length)
            for letter in dict.fromkeys(self.present + capped)
        ]


def _letters(text: str) -> str:
    letters = re.sub(r"[\s,]", "", normalise(text))
    if letters and not letters.isalpha():
        raise MalformedError(f"{text!r} is not a set of letters.")
    return letters


NO_CLUES = Clues()
