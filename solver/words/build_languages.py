"""Rebuild the words of the languages whose folders have a `sources.json`.

    pip install wordfreq==3.1.1
    apt-get install hunspell    # and the dictionaries that each folder's NOTICE.txt names
    python -m guessagain.solver.words.build_languages [CODE ...]

One formula weighs every language. docs/reference/languages.md explains it.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from guessagain.resources.word_data import Entry, word_frequencies, write_words, zipf
from guessagain.solver.rules.language import ENGLISH, Language, find_language, language_codes
from guessagain.solver.words.priors import FLOOR, WORDLE_LENGTH

WORD_LISTS, HUNSPELL = Path("/usr/share/dict"), Path("/usr/share/hunspell")

_HALF_WEIGHT_FREQUENCY, _SLOPE = 3.2, 0.9
_INFLECTED, _DOUBTFUL, _IMPOLITE = 0.4, 0.006, 0.1
"""What the weight of each kind of word is multiplied by."""
_LEAST_DOUBTFUL = 0.0003
_EVERYDAY_WEIGHT, _SAFE_FREQUENCY = 0.25, 4.5
_LEAST_DOUBTFUL_FREQUENCY = 2.0
_MOST_WORDS = 15_000
"""Of each length. That is the size of the English lists, so a turn takes about as long."""


@dataclass(frozen=True)
class Sources:
    """What a `sources.json` holds."""

    hunspell: str
    lengths: Sequence[int]
    word_lists: Sequence[str] = ()
    capital_nouns: bool = False
    """Nouns have capitals, so a capital doesn't mark a name."""

    def plain_words(self, entries: Iterable[str]) -> set[str]:
        """The entries that are neither names, abbreviations nor phrases, in lower case."""
        return {
            entry.lower()
            for entry in entries
            if entry.isalpha() and (entry.islower() or (self.capital_nouns and entry.istitle()))
        }

    def headwords(self) -> set[str]:
        """The forms that the Hunspell dictionary lists, and inflects the others from."""
        lines = (HUNSPELL / f"{self.hunspell}.dic").read_text("utf-8").splitlines()
        return self.plain_words(line.replace("\t", "/").partition("/")[0].strip() for line in lines)

    def listed(self) -> set[str]:
        texts = ((WORD_LISTS / name).read_text("utf-8") for name in self.word_lists)
        return self.plain_words("\n".join(texts).splitlines())

    def accepted(self, words: Iterable[str]) -> set[str]:
        """The words that Hunspell finds rightly spelt."""
        checked = subprocess.run(
            ["hunspell", "-i", "utf-8", "-d", self.hunspell, "-G"],
            input="\n".join(map(str.title, words) if self.capital_nouns else words),
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        return set(checked.stdout.lower().split())


def _weight(frequency: float, factor: float, least: float) -> float:
    """It grows with frequency, and levels off: an editor picks any word that players know."""
    weight = factor / (1 + 10 ** (_SLOPE * (_HALF_WEIGHT_FREQUENCY - frequency)))
    return float(f"{max(least, weight):.2g}")


def _impolite(language: Language) -> frozenset[str]:
    words = language.words(WORDLE_LENGTH)
    return words.vulgar | words.slurs


def build(language: Language, sources: Sources) -> None:
    def lengths_of(word: str) -> set[int]:
        """With ä as one tile or as two, a word can have several lengths."""
        tiles = language.spell(word)
        playable = set(tiles) <= set(language.alphabet)
        return set(range(len(word), len(tiles) + 1)) & set(sources.lengths) if playable else set()

    written = {w: share for w, share in word_frequencies(language.code).items() if lengths_of(w)}
    shares: dict[str, float] = defaultdict(float)
    for word, share in written.items():
        shares[language.spell(word)] += share
    headwords = set(filter(lengths_of, sources.headwords()))
    listed, accepted = sources.listed(), sources.accepted(written.keys() | headwords)
    dictionary = listed | accepted
    in_dictionary = set(map(language.spell, dictionary))
    base_forms = set(map(language.spell, headwords & (listed or accepted)))
    impolite = _impolite(language)
    unwanted = in_dictionary | impolite | _impolite(find_language(ENGLISH))

    def entry(tiles: str) -> Entry:
        frequency = zipf(shares.get(tiles, 0))
        if tiles not in in_dictionary:
            return Entry(_weight(frequency, _DOUBTFUL, _LEAST_DOUBTFUL), frequency, "doubtful")
        factor = 1 if tiles in base_forms else _INFLECTED
        factor *= _IMPOLITE if tiles in impolite else 1
        weight = _weight(frequency, factor, FLOOR)
        # Games often reject a conjugated verb, but seldom a base form with an ending added.
        plain = not base_forms.isdisjoint([tiles, tiles[:-1], tiles[:-2]])
        safe = frequency >= _SAFE_FREQUENCY or (plain and weight >= _EVERYDAY_WEIGHT)
        return Entry(weight, frequency, "everyday" if safe else "rare")

    doubtful = {
        word
        for word, share in written.items()
        if zipf(share) >= _LEAST_DOUBTFUL_FREQUENCY and language.spell(word) not in unwanted
    }
    by_length = defaultdict(list)
    for word in sorted(dictionary | doubtful):
        for length in lengths_of(word):
            by_length[length].append(word)
    for length, words in by_length.items():
        entries = {word: entry(language.spell(word)) for word in words}
        kept = sorted(entries, key=entries.__getitem__, reverse=True)[:_MOST_WORDS]
        write_words(language.code, length, {word: entries[word] for word in kept})


def main(codes: Sequence[str]) -> None:
    for language in map(find_language, codes or language_codes()):
        if (sources := language.folder / "sources.json").exists():
            build(language, Sources(**json.loads(sources.read_bytes())))
            print(language.name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
