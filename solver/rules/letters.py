"""Spelling: one code point is one tile, in any alphabet."""

import re
import unicodedata
from collections.abc import Callable

from guessagain.resources.translation import tr, tr_count
from guessagain.solver.errors import MalformedError

LENGTHS = range(4, 12)

_HEBREW_FINALS = dict(zip("כמנפצ", "ךםןףץ", strict=True))
_FINALS = _HEBREW_FINALS | {"σ": "ς"}
"""The letters that take another form at the end of a word. Both forms share a tile."""
_HEBREW_ENDING = re.compile(rf"(?<=\w)[{''.join(_HEBREW_FINALS)}]\b")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_KATAKANA = re.compile("[ァ-ヶヽヾ]")
_KATAKANA_OFFSET = ord("ア") - ord("あ")
_LIGATURES = {"œ": "oe", "ĳ": "ij"}
_WHOLE_LETTERS = re.compile("[йўїѓќぁ-ゞ]")
"""Unicode builds these from a letter and a mark, but their alphabets count them as letters."""
_DOTLESS_CAPITALS = str.maketrans("ıi", "Iİ")

_dotless_i = False


def use_dotless_i(dotless: bool) -> None:
    """From now on, take I for the capital of ı and İ for that of i, as Turkish does; or stop.

    The app follows the list in play. Only `as_typed` and `capitals` heed it, so nothing that is
    stored or searched depends on it.
    """
    global _dotless_i
    _dotless_i = dotless


def uses_dotless_i() -> bool:
    return _dotless_i


def has_dotless_i(text: str) -> bool:
    """Whether I is the capital of ı in this list. One İzmir in a whole dictionary is no sign."""
    if text.isascii():
        return False
    dotless = sum(map(text.count, ("ı", "İ", "I\N{COMBINING DOT ABOVE}")))
    return 50 * dotless > text.count("i") + text.count("I")


def without_capital_i(text: str, dotless: bool) -> str:
    """I is the one capital whose small letter depends on the list."""
    return unicodedata.normalize("NFC", text).replace("I", "ı" if dotless else "i")


def as_typed(text: str) -> str:
    """Like `normalise`, for what the player types into the list in play."""
    return normalise(without_capital_i(text, _dotless_i))


def normalise(text: str) -> str:
    """Lower-case and compose `text`, never changing the number of tiles.

    A final form becomes the letter's usual form, and katakana becomes hiragana.

    >>> normalise("İÇMEK"), normalise("Größe"), normalise("n\N{COMBINING TILDE}")
    ('içmek', 'größe', 'ñ')
    """
    if text.isascii():
        return text.lower()
    # lower() makes two code points of İ.
    lowered = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    for usual, final in _FINALS.items():
        lowered = lowered.replace(final, usual)
    lowered = _KATAKANA.sub(lambda kana: chr(ord(kana[0]) - _KATAKANA_OFFSET), lowered)
    return lowered.replace("i\N{COMBINING DOT ABOVE}", "i")


def with_final_forms(text: str) -> str:
    """End each Hebrew word as it is written. A lone letter is no word, and stays as it is.

    >>> with_final_forms(normalise("לבנים")) == "לבנים"
    True
    """
    if text.isascii():
        return text
    return _HEBREW_ENDING.sub(lambda last: _HEBREW_FINALS[last[0]], text)


def as_written(word: str) -> str:
    """A normalised word as a dictionary would have it.

    >>> as_written("σοφόσ")
    'σοφός'
    """
    return word[:-1] + _FINALS.get(word[-1], word[-1])


def capitals(word: str) -> str:
    """The word as tiles show it. A letter with no capital of its own stays small.

    >>> capitals("größe")
    'GRÖßE'
    """
    word = word.translate(_DOTLESS_CAPITALS) if _dotless_i else word
    return with_final_forms("".join(c.upper() if c.upper().lower() == c else c for c in word))


def fold_accents(word: str, keep: str = "") -> str:
    """Drop the accents of a normalised word and part its ligatures, but for the letters in `keep`.

    >>> fold_accents("añejó", keep="ñ"), fold_accents("cœur")
    ('añejo', 'coeur')
    """
    if word.isascii():
        return word
    for letter in set(letters_beyond_ascii(word)).difference(keep):  # quick even on a whole list
        word = word.replace(letter, _bare(letter))
    return word


def letters_beyond_ascii(text: str) -> str:
    """Each of them once, in no order."""
    return "" if text.isascii() else "".join(set(_NOT_ASCII.findall(text)))


def _bare(letter: str) -> str:
    if letter in _LIGATURES or _WHOLE_LETTERS.match(letter):
        return _LIGATURES.get(letter, letter)
    parts = unicodedata.normalize("NFD", letter)
    # A Hangul syllable also decomposes, but into letters.
    return parts[0] if all(map(unicodedata.combining, parts[1:])) else letter


def check_length(length: int) -> None:
    """Raises MalformedError unless a word can have this many letters."""
    if length not in LENGTHS:
        raise MalformedError(
            tr(
                "Words have {least} to {most} letters, not {length}.",
                least=LENGTHS[0],
                most=LENGTHS[-1],
                length=length,
            )
        )


def parse_word(text: str, length: int, spell: Callable[[str], str] = normalise) -> str:
    """Read a word that a person typed. Its letters are counted once `spell` has spelt it."""
    word = spell(text.strip())
    if not word.isalpha():
        raise MalformedError(tr("{text} is not a word: use letters only.", text=repr(text)))
    if len(word) != length:
        raise MalformedError(_wrong_length(text, word, length))
    return word


def _wrong_length(text: str, word: str, length: int) -> str:
    if len(word) == len(normalise(text.strip())):
        return tr_count(
            "{text} has {count} letter, not {length}.",
            "{text} has {count} letters, not {length}.",
            len(word),
            text=repr(text),
            length=length,
        )
    # Translators: {word} is {text} as the tiles spell it, such as KUECHE for Küche.
    return tr(
        "{text} has {count} letters as {word}, not {length}.",
        text=repr(text),
        count=len(word),
        word=capitals(word),
        length=length,
    )
