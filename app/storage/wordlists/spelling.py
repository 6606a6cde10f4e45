"""A list's entries as the tiles have them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from guessagain.solver.rules.letters import without_capital_i

Spell: TypeAlias = Callable[[str], str]


def is_bare(data: bytes) -> bool:
    """Whether a file is like our own lists: nothing but UTF-8 letters and line breaks."""
    letters = data.translate(None, b"\r\n")
    return letters.isalpha() or letters.decode(errors="replace").isalpha()


def spell_all(spell: Spell, texts: Sequence[str]) -> list[str]:
    """Spelling one long text is several times quicker than spelling each word."""
    spelt = spell(joined := "\n".join(texts))
    if spelt == joined:
        return list(texts)
    return words if len(words := spelt.split("\n")) == len(texts) else list(map(spell, texts))


def in_list(spell: Spell, dotless_i: bool, text: str) -> str:
    """Spell a text by its own list's I, whichever list is in play."""
    return spell(without_capital_i(text, dotless_i))
