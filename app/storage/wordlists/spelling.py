"""A list's entries as the tiles have them."""

from collections.abc import Callable
from typing import TypeAlias

from guessagain.solver.rules.letters import without_capital_i

Spell: TypeAlias = Callable[[str], str]

_SHAPES = bytes(
    ord("a" if chr(n).isalpha() or n > 127 else "\n" if n in b"\r\n" else "?") for n in range(256)
)


def count_bare_words(data: bytes) -> int:
    """The words in a file like our own lists, all UTF-8 letters and line breaks; or else 0."""
    shapes = data.translate(_SHAPES)
    letters = b"a" if data.isascii() else data.translate(None, b"\r\n")
    if b"?" in shapes or not letters.decode(errors="replace").isalpha():
        return 0
    return shapes.count(b"\na") + shapes.startswith(b"a")


def spell_all(spell: Spell, texts: list[str]) -> list[str]:
    """Spelling one long text is several times quicker than spelling each word."""
    spelt = spell(joined := "\n".join(texts))
    if spelt == joined:
        return texts
    return words if len(words := spelt.split("\n")) == len(texts) else list(map(spell, texts))


def in_list(spell: Spell, dotless_i: bool, text: str) -> str:
    """Spell a text by its own list's I, whichever list is in play."""
    return spell(without_capital_i(text, dotless_i))
