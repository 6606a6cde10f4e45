"""Rebuild the words of the languages whose folders have a `sources.json`.

    pip install wordfreq==3.1.1 german-nouns==1.2.5
    apt-get install hunspell scowl    # and the dictionaries in resources/notices/README.txt
    python -m guessagain.solver.words.build_languages [CODE ...]

One formula weighs every language. docs/reference/languages.md explains it.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence

from guessagain.resources.word_data import Entry, word_frequencies, write_words, zipf
from guessagain.solver.rules.language import ENGLISH, Language, find_language, language_codes
from guessagain.solver.words.dictionaries import Sources, headwords
from guessagain.solver.words.outsiders import Evidence, Standing
from guessagain.solver.words.priors import FLOOR, WORDLE_LENGTH

_HALF_WEIGHT_FREQUENCY, _SLOPE = 3.2, 0.9
_INFLECTED, _MARGINAL, _UNWELCOME, _DOUBTFUL = 0.4, 0.2, 0.1, 0.006
"""What the weight of each kind of word is multiplied by."""
_LEAST_DOUBTFUL = 0.0003
_EVERYDAY_WEIGHT, _SAFE_FREQUENCY = 0.25, 4.5
"""An everyday word has either. That weight is above every marginal word's and every name's."""
_LEAST_WRITTEN_FREQUENCY = 2.0
"""A name or a doubtful word that is rarer than this is not worth a place."""
_MOST_WORDS = 15_000
"""Of each length, besides lighter base forms and names. It is the size of the English lists."""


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
    stems = set(filter(lengths_of, sources.plain_words(headwords(sources.hunspell))))
    listed = set(filter(lengths_of, sources.plain_words(sources.listed())))
    accepted = sources.accepted(written.keys() | stems)
    dictionary = listed | accepted
    base_forms = set(map(language.spell, stems & (listed or accepted)))
    always_kept = stems & (listed if sources.obscure_headwords else dictionary)
    always_kept |= listed if sources.lists_base_forms else set()
    evidence = Evidence(language, sources)
    # Where spellings share their tiles, the commonest comes last and speaks for them all.
    by_use = sorted(dictionary, key=lambda word: (written.get(word, 0), word))
    standings = {language.spell(word): evidence.standing(word) for word in by_use}
    # Names and loans weigh so little that they would be the first to go, but they stay possible.
    always_kept |= {
        word
        for word in dictionary
        if standings[tiles := language.spell(word)] is not Standing.ORDINARY
        and zipf(shares.get(tiles, 0)) >= _LEAST_WRITTEN_FREQUENCY
    }
    impolite = _impolite(language)
    unwanted = standings.keys() | impolite | _impolite(find_language(ENGLISH))

    def entry(tiles: str) -> Entry:
        frequency = zipf(shares.get(tiles, 0))
        if standings.get(tiles, Standing.OUTSIDE) is Standing.OUTSIDE:
            return Entry(_weight(frequency, _DOUBTFUL, _LEAST_DOUBTFUL), frequency, "doubtful")
        factor = 1 if tiles in base_forms else _INFLECTED
        factor *= _UNWELCOME if tiles in impolite else 1
        if standings[tiles] is Standing.NAME:
            return Entry(_weight(frequency, factor * _UNWELCOME, FLOOR), frequency, "name")
        if standings[tiles] is Standing.MARGINAL:
            return Entry(_weight(frequency, factor * _MARGINAL, FLOOR), frequency, "rare")
        weight = _weight(frequency, factor, FLOOR)
        # Games often reject a conjugated verb, but seldom a base form with an ending added.
        plain = not base_forms.isdisjoint([tiles, tiles[:-1], tiles[:-2]])
        safe = frequency >= _SAFE_FREQUENCY or (plain and weight >= _EVERYDAY_WEIGHT)
        return Entry(weight, frequency, "everyday" if safe else "rare")

    doubtful = {
        word
        for word, share in written.items()
        if zipf(share) >= _LEAST_WRITTEN_FREQUENCY and language.spell(word) not in unwanted
    }
    by_length = defaultdict(list)
    for word in sorted(dictionary | doubtful):
        for length in lengths_of(word):
            by_length[length].append(word)
    for length, words in by_length.items():
        entries = {word: entry(language.spell(word)) for word in words}
        kept = sorted(entries, key=entries.__getitem__, reverse=True)[:_MOST_WORDS]
        kept += always_kept.intersection(words)
        write_words(language.code, length, {word: entries[word] for word in kept})


def main(codes: Sequence[str]) -> None:
    for language in map(find_language, codes or language_codes()):
        if (sources := language.folder / "sources.json").exists():
            build(language, Sources(**json.loads(sources.read_bytes())))
            print(language.name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
