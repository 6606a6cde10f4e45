"""One secret word: the turns played against it, and the words that still fit."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import (
    GREEN,
    GREY,
    ORANGE,
    SHADES,
    Colours,
    Turn,
    decode,
    encode,
    is_win,
)
from guessagain.solver.rules.lexicon import Lexicon
from guessagain.solver.rules.scorer import Floats, Ids

_LIKELY_RATIO, _LIKELY_SHARE = 0.08, 0.75


class Candidate(NamedTuple):
    word: str
    probability: float


@dataclass(frozen=True, eq=False)
class Board:
    """What is known of one secret word."""

    lexicon: Lexicon
    turns: tuple[Turn, ...]
    ids: Ids
    """The answers that fit the turns and the clues, heaviest first."""
    clues: Clues = NO_CLUES

    @classmethod
    def start(cls, lexicon: Lexicon, clues: Clues = NO_CLUES) -> Self:
        ids = lexicon.answers
        return cls(lexicon, (), ids[clues.fit(lexicon.scorer, ids)] if clues else ids, clues)

    def after(self, word: str, colours: Colours) -> Self:
        turn, ids = Turn(word, colours), self.ids
        if not turn.hidden:
            ids = ids[self.lexicon.scorer.against(word, ids) == encode(colours)]
        return type(self)(self.lexicon, (*self.turns, turn), ids, self.clues)

    @cached_property
    def solved(self) -> bool:
        return bool(self.turns) and is_win(self.turns[-1].colours)

    @property
    def remaining(self) -> int:
        return len(self.ids)

    @property
    def stuck(self) -> bool:
        """No word fits."""
        return not self.solved and not self.remaining

    @cached_property
    def chances(self) -> Floats:
        """The probability of each of `ids`."""
        weights = self.lexicon.weights[self.ids]
        return weights / float(weights.sum())

    @cached_property
    def likely(self) -> int:
        """How many of the leading `ids`, or `candidates()`, are likely. The rest are rare.

        A likely word has about a tenth of the first one's chance or more. If those leave much of
        the chance to others, the next words count too. Equal words are never parted.
        """
        if not self.remaining:
            return 0
        chances = self.chances
        last_needed = chances[chances.cumsum().searchsorted(_LIKELY_SHARE)]
        return int(np.count_nonzero(chances >= min(_LIKELY_RATIO * chances[0], last_needed)))

    def chance_of(self, word: str) -> float:
        if word not in self.lexicon:
            return 0.0
        return float(self.chances[self.ids == self.lexicon.index(word)].sum())

    def learns_from(self, guess: str) -> bool:
        """Whether `guess` can win, or tell any two of the words that fit apart."""
        return len(self.split(guess)) > 1 or self.chance_of(guess) > 0

    def candidates(self, most: int | None = None, *, polite: bool = False) -> list[Candidate]:
        """The words that fit, likeliest first. `polite` omits slurs while other words fit."""
        weights = self.lexicon.weights
        ids = self.lexicon.fit_to_show(self.ids) if polite else self.ids
        if most and most < len(ids):  # sort only those that can make the cut
            ids = ids[weights[ids] >= weights[ids[most - 1]]]
        ids = self.lexicon.ranked(ids)[:most]
        chances = weights[ids] / weights[self.ids].sum()
        return list(map(Candidate, self.lexicon.spell(ids), chances.tolist()))

    def split(self, guess: str) -> dict[Colours, Ids]:
        """The words that fit, grouped by the colours that they would give `guess`."""
        codes = self.lexicon.scorer.against(guess, self.ids)
        order = np.argsort(codes, kind="stable")
        distinct, starts = np.unique(codes[order], return_index=True)
        groups = np.split(self.ids[order], starts)[1:]
        return {
            decode(code, len(guess)): group
            for code, group in zip(distinct.tolist(), groups, strict=True)
        }

    def certain_colours(self, guess: str) -> dict[int, str]:
        """The tiles of `guess`, by column, on which all the words that fit agree."""
        codes = self.lexicon.scorer.against(guess, self.ids)
        certain = {}
        for column in range(len(guess) if self.remaining else 0):
            digits = codes // 3 ** (len(guess) - 1 - column) % 3
            if digits.min() == digits.max():
                certain[column] = SHADES[digits[0]]
        return certain

    def placed(self) -> dict[int, str]:
        """The letters, by column, that a clue or a green tile has put in their places."""
        return self.clues.placed | {
            column: word[column]
            for word, colours in self.turns
            for column, colour in enumerate(colours)
            if colour == GREEN
        }

    def known_greens(self, guess: str) -> dict[int, str]:
        """The tiles of `guess`, by column, that a clue or an earlier row has shown to be green."""
        placed = self.placed()
        return {column: GREEN for column, letter in placed.items() if guess[column] == letter}

    def letter_colours(self) -> dict[str, str]:
        """The best that is known of each letter: green, then orange, then grey."""
        clues = self.clues
        known = {GREY: clues.absent, ORANGE: clues.somewhere, GREEN: clues.placed.values()}
        tiles = [(letter, colour) for colour, letters in known.items() for letter in letters]
        tiles += [
            tile for turn in self.turns if not turn.hidden for tile in zip(*turn, strict=True)
        ]
        return dict(sorted(tiles, key=lambda tile: SHADES.index(tile[1])))
