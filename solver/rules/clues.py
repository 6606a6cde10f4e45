"""What a player knows of the answer with no row to show for it: "_A_ER, has a T, no S"."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from guessagain.resources.translation import tr
from guessagain.solver.errors import MalformedError
from guessagain.solver.rules import modes
from guessagain.solver.rules.letters import as_typed, capitals
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Flags, Ids, Scorer

OPEN = "_"
"""Stands in a pattern for a place whose letter is not known."""
OPEN_MARKS = "_?."
"""What people type for it."""

_AS_TEXT = re.compile(r"([\w?.]*+)((?: *+(?:[-+]\w++|\^\w|![\w?.]++))*+)")


@dataclass(frozen=True)
class Clues:
    """Letters known by place, letters known to be somewhere, and letters known to be absent.

    Clues may contradict each other. Then no word fits, and `clashes.contradictions` says why.

    >>> Clues("?A.ER", present="t", absent="s, n", not_at=("T....",))
    Clues(pattern='_a_er', present='t', absent='ns', first_letter='', not_at=('t____',))
    """

    pattern: str = ""
    present: str = ""
    """The answer has these letters, in the pattern or not. A letter given twice occurs twice."""
    absent: str = ""
    """The answer has none of these letters outside the pattern."""
    first_letter: str = ""
    """The letter that the game gives: the answer and every guess begin with it."""
    not_at: tuple[str, ...] = ()
    """Patterns of letters that the answer has, but not in these places."""

    def __post_init__(self) -> None:
        """Take the letters as people type them, and keep them in one spelling."""
        if len(first_letter := _letters(self.first_letter)) > 1:
            raise MalformedError(
                tr("The first letter is one letter, not {text!r}.", text=self.first_letter)
            )
        not_at: Iterable[str] = self.not_at.split() if isinstance(self.not_at, str) else self.not_at
        tidied = {
            "pattern": _pattern(self.pattern),
            "present": "".join(sorted(_letters(self.present))),
            "absent": "".join(sorted(set(_letters(self.absent)))),
            "first_letter": first_letter,
            "not_at": tuple(sorted(set(map(_pattern, not_at)) - {""})),
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        """The clues as one line of text, which `parse` reads back: `_a_er +t -s ^l !t____`."""
        parts = self.pattern, self.present, self.absent, self.first_letter
        marked = [*zip(("", "+", "-", "^"), parts, strict=True), *(("!", p) for p in self.not_at)]
        return " ".join(mark + letters for mark, letters in marked if letters)

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := _AS_TEXT.fullmatch(text.strip())):
            raise MalformedError(
                tr("{text!r} is no set of clues: write them as in _a_er +t -s.", text=text)
            )
        present, absent, first, not_at = (
            re.findall(rf"\{mark}([\w?.]+)", parts[2]) for mark in "+-^!"
        )
        return cls(parts[1], "".join(present), "".join(absent), "".join(first), tuple(not_at))

    @property
    def placed(self) -> dict[int, str]:
        """The letters whose places are known, by column."""
        return ({0: self.first_letter} if self.first_letter else {}) | dict(_tiles(self.pattern))

    @property
    def misplaced(self) -> list[tuple[int, str]]:
        """Each column with a letter that the answer has elsewhere."""
        return sorted({tile for pattern in self.not_at for tile in _tiles(pattern)})

    @property
    def somewhere(self) -> Counter[str]:
        """The letters that are known to be in the answer, though not by place."""
        return Counter(self.present) | Counter(dict.fromkeys((c for _, c in self.misplaced), 1))

    @property
    def needed(self) -> Counter[str]:
        """The fewest copies of each letter that the answer can have."""
        return Counter(self.placed.values()) | self.somewhere

    def fit(self, scorer: Scorer, ids: Ids) -> Flags:
        """Which of these words can be the answer."""
        return self.allow(Mode.ULTRA, scorer, ids)

    def fits(self, word: str) -> bool:
        """Whether this word can be the answer."""
        return self.objection(Mode.ULTRA, word) is None

    def allow(self, mode: Mode, scorer: Scorer, ids: Ids) -> Flags:
        """Which of these words can be guessed. It is `objection` in bulk."""
        allowed = np.ones(len(ids), np.bool_)
        if self.first_letter:
            allowed &= scorer.letters[0].take(ids) == ord(self.first_letter)
        if mode is Mode.NORMAL:
            return allowed
        for column, letter in self.placed.items():
            allowed &= scorer.letters[column].take(ids) == ord(letter)
        for letter, least in self.somewhere.items():
            allowed &= scorer.with_copies(letter, least).take(ids)
        if mode is Mode.ULTRA:
            for column, letter in self.misplaced:
                allowed &= scorer.letters[column].take(ids) != ord(letter)
            for letter, most in self._most_copies().items():
                allowed &= ~scorer.with_copies(letter, most + 1).take(ids)
        return allowed

    def objection(self, mode: Mode, guess: str) -> str | None:
        """A sentence on why the clues forbid `guess` in this mode, or None if they don't."""
        word = capitals(guess)
        if not guess.startswith(self.first_letter):
            first = capitals(self.first_letter)
            return tr(
                "{word} can't be played: every guess begins with {letter}.", word=word, letter=first
            )
        if mode is Mode.NORMAL:
            return None
        if unused := modes.unused_hint(mode, guess, self.placed, self.somewhere):
            return unused
        if mode is Mode.ULTRA and (
            any(guess[column] == letter for column, letter in self.misplaced)
            or any(guess.count(letter) > most for letter, most in self._most_copies().items())
        ):
            return tr("{word} breaks ultra mode: it does not fit the clues.", word=word)
        return None

    def _most_copies(self) -> dict[str, int]:
        placed = Counter(self.placed.values())
        return {letter: placed[letter] for letter in self.absent}


def _letters(text: str) -> str:
    letters = re.sub(r"[\s,]", "", as_typed(text))
    if letters and not letters.isalpha():
        raise MalformedError(tr("{text!r} is not a set of letters.", text=text))
    return letters


def _pattern(text: str) -> str:
    """Empty if it names no letter."""
    pattern = "".join(OPEN if c in OPEN_MARKS else c for c in as_typed(text.strip()))
    if pattern and not pattern.replace(OPEN, "a").isalpha():
        raise MalformedError(
            tr("{text!r} is not a pattern: use letters, and _ for a gap.", text=text)
        )
    return pattern if pattern.strip(OPEN) else ""


def _tiles(pattern: str) -> list[tuple[int, str]]:
    return [(column, letter) for column, letter in enumerate(pattern) if letter != OPEN]


NO_CLUES = Clues()
