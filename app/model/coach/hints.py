"""Hints about the answer, each said only as surely as the words left allow."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from guessagain.app.model.phrases import percent
from guessagain.solver import Advice, Board, Game
from guessagain.solver.rules.letters import capitals

HINT_COUNT = 4
"""The vowels, a repeated letter, the first letter, and the word to try."""

_PROBABLY = 0.8
_MOST_CHOICES = 3
_VOWELS = "aeiouæøœıəαεηιουωаеиоуыэюяіє"
"""Without their accents. Y is left out, as it is in word games."""
_MARKED_CONSONANTS = "йў"


class _Claim(NamedTuple):
    """The answer has one of `values`."""

    values: list[str]
    hedge: str
    """Empty if that is true of every word that fits."""


def hints_for(game: Game, advice: Advice | None) -> list[str]:
    """`HINT_COUNT` hints, each giving more away; without `advice`, all but the last.

    Of several boards, they are about the easiest. There are none once no board is open.
    """
    if not game.open_boards:
        return []
    board = min(game.open_boards, key=lambda each: (each.likely, each.remaining))
    answer = f"Board {game.all_boards.index(board) + 1}'s" if game.boards > 1 else "The"
    words = game.lexicon.spell(board.ids)
    hints = [f"{answer} answer {hint(board, words)}." for hint in (_vowels, _repeat, _first_letter)]
    return [*hints, f"Try {capitals(advice.guess)}."] if advice else hints


def _vowels(board: Board, words: list[str]) -> str:
    alphabet = board.lexicon.alphabet
    consonants = dict.fromkeys(ord(letter) for letter in alphabet if not _is_vowel(letter))
    if len(consonants) == len(alphabet):  # such as Hebrew, which writes none
        return _likeliest_letter(board, words)
    vowels = [word.translate(consonants) for word in words]
    aside = ", not counting Y" if any("y" in word for word in words) else ""
    if claim := _claim(_odds(board, ("".join(sorted(set(each))) for each in vowels)), most=1):
        (letters,) = claim.values
        named = _joined(capitals(letters), "and")
        which = f"the vowels {named}" if len(letters) > 1 else f"no vowel but {named}"
        return f"{claim.hedge}has {which if letters else 'no vowels'}{aside}"
    odds = _odds(board, (str(len(each)) for each in vowels))
    if claim := _claim(odds, most=2):
        noun = "vowel" if claim.values == ["1"] else "vowels"
        return f"{claim.hedge}has {_joined(sorted(claim.values, key=int), 'or')} {noun}{aside}"
    counts = sorted(map(int, odds))
    return f"has from {counts[0]} to {counts[-1]} vowels{aside}"


def _likeliest_letter(board: Board, words: list[str]) -> str:
    odds: dict[str, float] = defaultdict(float)
    for word, chance in zip(words, board.chances.tolist(), strict=True):
        for letter in dict.fromkeys(word):
            odds[letter] += chance
    letter = max(
        [each for each in odds if each not in board.letter_colours()] or odds, key=odds.__getitem__
    )
    if all(letter in word for word in words):
        return f"has the letter {capitals(letter)}"
    if odds[letter] >= _PROBABLY:
        return f"probably has the letter {capitals(letter)}"
    return f"may have the letter {capitals(letter)} ({percent(odds[letter])})"


def _repeat(board: Board, words: list[str]) -> str:
    yes, no = "has a repeated letter", "has no repeated letter"
    odds = _odds(board, (yes if len(set(word)) < len(word) else no for word in words))
    if claim := _claim(odds, most=1):
        return claim.hedge + claim.values[0]
    return f"may or may not have a repeated letter: the chance is {percent(odds[yes])}"


def _first_letter(board: Board, words: list[str]) -> str:
    odds = _odds(board, (capitals(word[0]) for word in words))
    if claim := _claim(odds, most=_MOST_CHOICES):
        return f"{claim.hedge}starts with {_joined(claim.values, 'or')}"
    letter, chance = next(iter(odds.items()))
    return f"could start with any of {len(odds)} letters, such as {letter} ({percent(chance)})"


def _odds(board: Board, values: Iterable[str]) -> dict[str, float]:
    """The chance of each value, likeliest first, given one for each word that fits."""
    odds: dict[str, float] = defaultdict(float)
    for value, chance in zip(values, board.chances.tolist(), strict=True):
        odds[value] += chance
    return dict(sorted(odds.items(), key=lambda item: (-item[1], item[0])))


def _claim(odds: dict[str, float], most: int) -> _Claim | None:
    """The fewest values, up to `most`, that probably hold the answer's."""
    for count in range(1, most + 1):
        values = list(odds)[:count]
        if sum(odds[value] for value in values) >= _PROBABLY:
            return _Claim(values, "" if count == len(odds) else "probably ")
    return None


def _is_vowel(letter: str) -> bool:
    return letter not in _MARKED_CONSONANTS and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def _joined(items: Sequence[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
