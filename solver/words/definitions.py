"""Short definitions of the shipped English words. `resources.build_definitions` writes them."""

from functools import cache

from guessagain import resources
from guessagain.solver.rules.letters import LENGTHS, normalise


def define(word: str) -> str | None:
    """A one-line English definition, or None. The first call for each length reads a file.

    >>> define("Oboes")
    'plural of oboe: a slender double-reed instrument'
    """
    word = normalise(word)
    if len(word) not in LENGTHS or not word.isalpha():
        return None
    text, key = _definitions(len(word)), f"\n{word}\t"
    start = text.find(key)
    if start < 0:
        return None
    definition = text[start + len(key) : text.index("\n", start + 1)]
    if definition.endswith(":"):  # such as "plural of nook:"
        return f"{definition} {define(definition[:-1].split()[-1])}"
    return definition


@cache
def _definitions(length: int) -> str:
    """Kept as one string: a search of it takes less time than to split it into lines."""
    return "\n" + resources.text(f"languages/en/definitions-{length}.txt")
