"""Hard and ultra mode: which guesses the earlier rows still allow."""

from collections.abc import Mapping
from enum import StrEnum

import numpy as np

from guessagain.resources.translation import tr, tr_later
from guessagain.solver.rules.colours import GREEN, ORANGE, Turn, encode, score
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.scorer import Flags, Ids, Scorer


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    """Greens stay in place, and each letter appears at least as often as it was lit."""
    ULTRA = "ultra"
    """Each guess must itself fit all the colours so far."""


_MOVED = {
    Mode.HARD: tr_later("{word} breaks hard mode: letter {place} must be {letter}."),
    Mode.ULTRA: tr_later("{word} breaks ultra mode: letter {place} must be {letter}."),
}
_LEFT_OUT = {
    Mode.HARD: tr_later("{word} breaks hard mode: it must contain {letter}."),
    Mode.ULTRA: tr_later("{word} breaks ultra mode: it must contain {letter}."),
}
_TOO_FEW = {  # the count is never 1
    Mode.HARD: tr_later("{word} breaks hard mode: it must contain {letter} {count} times."),
    Mode.ULTRA: tr_later("{word} breaks ultra mode: it must contain {letter} {count} times."),
}


def objection(mode: Mode, turn: Turn, guess: str) -> str | None:
    """A sentence on why `turn` forbids `guess`, or None if it doesn't."""
    if mode is Mode.NORMAL:
        return None
    word, colours = turn
    placed = {column: word[column] for column, colour in enumerate(colours) if colour == GREEN}
    if unused := unused_hint(mode, guess, placed, turn.lit):
        return unused
    if mode is Mode.ULTRA and score(word, guess) != colours:
        return tr(
            "{word} breaks ultra mode: it does not fit the colours of {earlier}.",
            word=capitals(guess),
            earlier=capitals(word),
        )
    return None


def unused_hint(
    mode: Mode, guess: str, placed: Mapping[int, str], copies: Mapping[str, int]
) -> str | None:
    """A sentence on the first known letter that `guess` moves or leaves out, if it has one."""
    word = capitals(guess)
    for column, letter in placed.items():
        if guess[column] != letter:
            return tr(_MOVED[mode], word=word, place=column + 1, letter=capitals(letter))
    for letter, count in copies.items():
        if guess.count(letter) < count:
            message = (_LEFT_OUT if count == 1 else _TOO_FEW)[mode]
            return tr(message, word=word, letter=capitals(letter), count=count)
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
