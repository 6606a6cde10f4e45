"""A list's entries as the tiles have them."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeAlias

Spell: TypeAlias = Callable[[str], str]


def spell_all(spell: Spell, texts: Sequence[str]) -> list[str]:
    """Spelling one long text is several times quicker than spelling each word."""
    spelt = spell(joined := "\n".join(texts))
    if spelt == joined:
        return list(texts)
    return words if len(words := spelt.split("\n")) == len(texts) else list(map(spell, texts))


def has_dotless_i(text: str) -> bool:
    """Whether I is the capital of ı here, as in Turkish. One İzmir in a dictionary is no sign."""
    if text.isascii():
        return False
    dotless = sum(map(text.count, ("ı", "İ", "I\N{COMBINING DOT ABOVE}")))
    return 50 * dotless > text.count("i") + text.count("I")


def in_list(spell: Spell, dotless_i: bool, text: str) -> str:
    """Spell a text by its own list's I, whichever list is in play."""
    return spell(unicodedata.normalize("NFC", text).replace("I", "ı" if dotless_i else "i"))
