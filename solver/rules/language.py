"""The shipped languages. Each is a folder of data, which docs/reference/languages.md describes."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, compress, islice, repeat
from pathlib import Path
from typing import Any

from guessagain import resources
from guessagain.resources.translation import all_of, one_of, tr
from guessagain.solver.errors import MalformedError
from guessagain.solver.rules.letters import (
    LENGTHS,
    as_typed,
    check_length,
    fold_accents,
    letters_beyond_ascii,
    normalise,
)

ENGLISH = "en"
"""The code of the default language."""

_MOST, _SAMPLE_STEP = 0.9, 10


@dataclass(frozen=True)
class ShippedWords:
    """A language's words of one length, spelt as on the tiles."""

    weights: Mapping[str, float]
    """Every word, with how likely it is to be the answer. A typical answer weighs 1."""
    frequencies: Mapping[str, float]
    """On the Zipf scale. The impolite words have -1, so that they lose every tie."""
    everyday: frozenset[str]
    """The polite words that most players know."""
    names: frozenset[str]
    """Dictionary words that players know only as names, such as the Spanish PABLO."""
    doubtful: frozenset[str]
    """What people write but is no word of the language, so that a game may reject it."""
    vulgar: frozenset[str]
    slurs: frozenset[str]
    """Both of these sets hold words of every length."""

    def is_most_of(self, words: Collection[str]) -> bool:
        """Whether `words` are much the same list as this: they hold nine in ten of its words."""
        # A sample will do, and the window's first paint waits for this.
        sample = islice(words, 0, None, _SAMPLE_STEP)
        shared = _SAMPLE_STEP * sum(map(self.weights.__contains__, sample))
        return shared >= _MOST * len(self.weights) > 0


@dataclass(frozen=True)
class Language:
    """A shipped language: its letters, and the way to its words. `find_language` gives one."""

    code: str
    name: str
    """In English, such as "Spanish"."""
    own_name: str
    """In the language itself, such as "Español"."""
    alphabet: str
    """The letters that have tiles."""
    vowels: str
    keyboard: tuple[str, ...]
    """The rows of its usual keyboard."""
    lengths: tuple[int, ...]
    """The lengths of word that are shipped."""
    ignores_accents: bool = True
    """A letter outside the alphabet loses its accent. In English it hints at another language."""
    replacements: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The letters that are written otherwise on the tiles, such as "ä" as "ae"."""

    def __reduce__(self) -> tuple[Any, ...]:
        return find_language, (self.code,)

    @property
    def folder(self) -> Path:
        return resources.path(f"languages/{self.code}")

    def spell(self, text: str, keep: str = "") -> str:
        """Any text as this language's tiles have it. The letters in `keep` have their own tiles."""
        return self._on_tiles(as_typed(text), keep)

    def _on_tiles(self, text: str, keep: str) -> str:
        """Like `spell`, for text that is normalised already, as the shipped lists are."""
        if text.isascii():
            return text
        for letter, tiles in self.replacements.items():
            if letter not in keep:
                text = text.replace(letter, tiles)
        return fold_accents(text, self.alphabet + keep) if self.ignores_accents else text

    def words(self, length: int, keep: str = "") -> ShippedWords:
        """The shipped words, which are none for some lengths. The first call reads a file."""
        return _read_words(self, length, self.extra_letters(keep))

    def extra_letters(self, keep: str) -> str:
        """The letters of `keep` that this language would otherwise spell differently, in order."""
        return "".join(
            sorted(c for c in set(normalise(keep)) if c.isalpha() and self.spell(c) != c)
        )

    def words_spelt_like(self, words: Collection[str], length: int) -> ShippedWords:
        """The shipped words, with the accents that `words` have kept."""
        return self.words(length, letters_beyond_ascii("".join(words)))

    def is_impolite(self, word: str) -> bool:
        """Whether the word is vulgar or a slur."""
        return any(self.spell(word) in words for words in _read_impolite(self, ""))

    def check_length(self, length: int) -> None:
        """Raises MalformedError unless words of this length are shipped."""
        check_length(length)
        if length not in self.lengths:
            raise MalformedError(
                tr(
                    "No words of {length} letters are shipped in this language, only of "
                    "{lengths}. Choose another length, or your own list.",
                    length=length,
                    lengths=all_of(map(str, self.lengths)),
                )
            )


@cache
def language_codes() -> tuple[str, ...]:
    """The codes of the shipped languages, English first."""
    codes = [file.parent.name for file in resources.path("languages").glob("*/language.json")]
    return tuple(sorted(codes, key=lambda code: (code != ENGLISH, code)))


def languages() -> list[Language]:
    """All the shipped languages, English first."""
    return list(map(find_language, language_codes()))


@cache
def find_language(code: str) -> Language:
    """The shipped language with this code, or MalformedError.

    >>> find_language("en").name
    'English'
    """
    if code not in language_codes():
        raise MalformedError(
            tr(
                "No language {code} is shipped: use {codes}.",
                code=repr(code),
                codes=one_of(language_codes()),
            )
        )
    folder = resources.path(f"languages/{code}")
    facts = json.loads((folder / "language.json").read_bytes())
    lengths = tuple(n for n in LENGTHS if (folder / f"words-{n}.txt").exists())
    return Language(code, lengths=lengths, **facts | {"keyboard": tuple(facts["keyboard"])})


@lru_cache(maxsize=16)
def _read_impolite(language: Language, keep: str) -> tuple[frozenset[str], ...]:
    file = f"languages/{language.code}/impolite.txt"
    groups = resources.word_groups(file) if resources.path(file).exists() else {}
    texts = (language.spell(" ".join(groups.get(name, ())), keep) for name in ("vulgar", "slurs"))
    return tuple(frozenset(text.split()) for text in texts)


@lru_cache(maxsize=16)
def _read_words(language: Language, length: int, keep: str) -> ShippedWords:
    file = language.folder / f"words-{length}.txt"
    text = file.read_text("utf-8") if length in language.lengths else ""
    # The heaviest come last, so they prevail where two words are spelt alike on the tiles.
    lines = [line.split(" ", 3) for line in language._on_tiles(text, keep).splitlines()]
    groups = [line[3].split() for line in lines]
    if not text.isascii():  # a word with ä has one length as it is, and another with ae
        groups = [[word for word in group if len(word) == length] for group in groups]
    words = [*chain.from_iterable(groups)]

    def column(number: int) -> dict[str, float]:
        values = map(repeat, (float(line[number]) for line in lines), map(len, groups))
        return dict(zip(words, chain.from_iterable(values), strict=True))

    def of_kind(*kinds: str) -> frozenset[str]:
        chosen = compress(groups, (line[2] in kinds for line in lines))
        return frozenset(chain.from_iterable(chosen))

    vulgar, slurs = _read_impolite(language, keep)
    frequencies = column(1)
    frequencies.update(dict.fromkeys(vulgar | slurs, -1.0))
    return ShippedWords(
        column(0),
        frequencies,
        everyday=of_kind("everyday") - vulgar - slurs,
        names=of_kind("name"),
        doubtful=of_kind("doubtful"),
        vulgar=vulgar,
        slurs=slurs,
    )
