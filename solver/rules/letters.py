"""Spelling: one code point is one tile, in any alphabet."""

import unicodedata

from guessagain.solver.errors import MalformedError

LENGTHS = range(4, 12)


def normalise(text: str) -> str:
    """Lower-case and compose `text`, never changing the number of tiles.

    >>> normalise("İÇMEK"), normalise("Größe"), normalise("n\N{COMBINING TILDE}")
    ('içmek', 'größe', 'ñ')
    """
    if text.isascii():
        return text.lower()
    # lower() makes two code points of İ. The two sigmas share a capital, and so a tile.
    lowered = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    return lowered.replace("i\N{COMBINING DOT ABOVE}", "i").replace("ς", "σ")


def capitals(word: str) -> str:
    """The word as tiles show it. A letter with no capital of its own stays small.

    >>> capitals("größe")
    'GRÖßE'
    """
    return "".join(c.upper() if c.upper().lower() == c else c for c in word)


def fold_accents(word: str, keep: str = "") -> str:
    """Drop the accents of a normalised word, except from the letters in `keep`.

    >>> fold_accents("añejó", keep="ñ")
    'añejo'
    """
    if word.isascii():
        return word
    return word.translate({ord(c): _bare(c) for c in set(word) if c not in keep})


def _bare(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    # A Hangul syllable also decomposes, but into letters.
    return parts[0] if all(map(unicodedata.combining, parts[1:])) else letter


def parse_word(text: str, length: int) -> str:
    """Read a word that a person typed."""
    word = normalise(text.strip())
    if not word.isalpha():
        raise MalformedError(f"{text!r} is not a word: use letters only.")
    if len(word) != length:
        raise MalformedError(f"{text!r} has {len(word)} letters, not {length}.")
    return word
