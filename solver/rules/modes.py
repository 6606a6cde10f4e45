"""Hard and ultra mode: which guesses the earlier rows still allow."""

from enum import StrEnum

import numpy as np

from guessagain.solver.rules.colours import GREEN, ORANGE, Turn, encode, score
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.scorer import Flags, Ids, Scorer


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    """Greens stay in place, and each letter appears at least as often as it was lit."""
    ULTRA = "ultra"
    """Each guess must itself fit all the colours so far."""


def objection(mode: Mode, turn: Turn, guess: str) -> str | None:
    """Why `turn` forbids `guess`, or None if it doesn't."""
    if mode is Mode.NORMAL:
        return None
    word, colours = turn
    for position, (letter, colour) in enumerate(zip(word, colours, strict=True)):
        if colour == GREEN and guess[position] != letter:
            return f"letter {position + 1} must be {capitals(letter)}"
    for letter, count in turn.lit.items():
        if guess.count(letter) < count:
            return f"it must contain {capitals(letter)}" + (f" {count} times" if count > 1 else "")
    if mode is Mode.ULTRA and score(word, guess) != colours:
        return f"it does not fit the colours of {capitals(word)}"
    return None


def allowed(mode: Mode, turn: Turn, scorer: Scorer, guesses: Ids) -> Flags:
    """`objection` in bulk: which of `guesses` `turn` allows."""
    word, colours = turn
    if mode is Mode.ULTRA:
        return np.equal(scorer.against(word, guesses), encode(colours))
    legal = np.ones(scorer.letters.shape[1], np.bool_)
    if mode is Mode.HARD:
        lit = [letter for letter, colour in zip(*turn, strict=True) if colour in (ORANGE, GREEN)]
        for position, colour in enumerate(colours):
            if colour == GREEN:
                legal &= scorer.with_letter_at(word[position], position)
        for letter in set(lit):
            legal &= scorer.with_copies(letter, lit.count(letter))
    return legal.take(guesses)
