"""What the scripts that build the word lists share: frequencies, and the lists' format."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from guessagain.resources import path

Kind = Literal["everyday", "rare", "name", "doubtful"]


class Entry(NamedTuple):
    """What a shipped list says of a word. docs/reference/languages.md describes the format."""

    weight: float
    frequency: float
    kind: Kind


@cache
def word_frequencies(code: str) -> Mapping[str, float]:
    """Each word's share of all the words in a language's texts."""
    wordfreq = import_module("wordfreq")  # only those who rebuild the lists install it
    return dict(wordfreq.get_frequency_dict(code))


def zipf(share: float) -> float:
    """A frequency on the Zipf scale: 3 is once in a million words, and 0 is never seen."""
    return 9 + math.log10(share) if share else 0.0


def write_words(code: str, length: int, entries: Mapping[str, Entry]) -> None:
    """Write a line for each distinct entry, the lightest first, with all the words that have it."""
    groups = defaultdict(list)
    for word, entry in sorted(entries.items()):
        groups[entry._replace(frequency=round(entry.frequency, 2))].append(word)
    lines = (
        f"{entry.weight:g} {entry.frequency:.2f} {entry.kind} {' '.join(groups[entry])}\n"
        for entry in sorted(groups)
    )
    path(f"languages/{code}/words-{length}.txt").write_text("".join(lines), "utf-8", newline="\n")
