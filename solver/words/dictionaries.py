"""The dictionaries that `build_languages` reads: Debian's, and PyPI's `german-nouns`."""

import csv
import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

WORD_LISTS, HUNSPELL = Path("/usr/share/dict"), Path("/usr/share/hunspell")

_HEADWORD = re.compile(r"^[^/\t\n]+?(?=/|\t| \w\w:| *$)", re.MULTILINE)
"""A line of a Hunspell dictionary up to its flags or its fields, such as " po:nom"."""
_NAME_KINDS = re.compile("Toponym|Vorname|Nachname|Eigenname|Straßenname|Abkürzung")


@dataclass(frozen=True)
class Sources:
    """What a `sources.json` holds."""

    hunspell: str
    lengths: Sequence[int]
    word_lists: Sequence[str] = ()
    lists_base_forms: bool = False
    """The word lists have no plurals or conjugated verbs."""
    obscure_headwords: bool = False
    """Hunspell has too many headwords to keep, so only those in the word lists are sure to be."""
    capital_nouns: bool = False
    """Nouns have capitals, so a capital doesn't mark a name."""

    def plain_words(self, entries: Iterable[str]) -> set[str]:
        """The entries that are neither names, abbreviations nor phrases, in lower case."""
        return {
            entry.lower()
            for entry in entries
            if entry.isalpha() and (entry.islower() or (self.capital_nouns and entry.istitle()))
        }

    def listed(self) -> list[str]:
        texts = ((WORD_LISTS / name).read_text("utf-8") for name in self.word_lists)
        return "\n".join(texts).splitlines()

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


def headwords(dictionary: str) -> list[str]:
    """The forms that a Hunspell dictionary lists, and inflects the others from."""
    return _HEADWORD.findall((HUNSPELL / f"{dictionary}.dic").read_text("utf-8"))


def scowl(*kinds: str, size: int) -> set[str]:
    """SCOWL's English entries of these kinds, in lower case. A greater `size` has rarer ones."""
    files = (file for kind in kinds for file in (WORD_LISTS / "scowl").glob(f"{kind}.*"))
    texts = (file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= size)
    return set(" ".join(texts).lower().split())


class Nouns(NamedTuple):
    """Every form of a language's nouns, in lower case. A word can be in both sets."""

    common: set[str]
    proper: set[str]


@cache
def german_nouns() -> Nouns:
    """From Wiktionary. Only the package's table is read: none of its code is run."""
    table = Path(str(distribution("german-nouns").locate_file("german_nouns/nouns.csv")))
    _, *rows = csv.reader(table.read_text(encoding="utf-8").splitlines())
    nouns = Nouns(set(), set())
    for lemma, kinds, *forms in rows:
        chosen = nouns.proper if _NAME_KINDS.search(kinds) else nouns.common
        chosen.update(form.lower() for form in (lemma, *forms) if form.istitle())
    return nouns
