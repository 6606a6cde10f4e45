"""Rebuild the English definitions from WordNet 3.0: one or two senses for each shipped word.

apt-get install scowl wordnet-base
python -m guessagain.resources.build_definitions

WordNet's first sense is not always the one that people know, so the model-labelled
`languages/en/senses.txt` overrules it. Each line has a word and pieces of the glosses to give.
"""

import re
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from guessagain.resources import path, text, word_groups
from guessagain.resources.build_english import scowl_grades

WORDNET = Path("/usr/share/wordnet")
LENGTHS = range(4, 12)
SHORTEST, LONGEST, LONGEST_PAIR = 30, 100, 125
PARTS = {"noun": "1", "adj": "35", "verb": "2", "adv": "4"}
"""The parts of speech in order of preference, with their digits in WordNet's sense keys."""
NOUN_BONUS = 3
"""A noun is what a player expects, so it wins unless another part is clearly more used."""
SECOND_SHARE = 0.2
"""A second sense is given if it is at least this well known, against the first."""
TANGIBLE, TANGIBLE_BONUS = {"05", "06", "13"}, 1
"""An animal, an artefact or a food makes a good second sense: the first SKUNK is a person."""
VERB_TOPICS = {str(number) for number in range(29, 44)}
UNASKED = re.compile(r"\b(sexual|sex to|street name|slang|woman|girl|genital|urin|euphemism)")
"""What is not worth adding as a second sense."""

OFFENSIVE_USAGE = {"06717170", "06718862", "07124340"}
"""WordNet's usage domains: disparagement, ethnic slur and obscenity."""
OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous|abusive"
    r"|dismissive|uncomplimentary|coarse) (\w+ )?(terms?|names?|words?|slang|reference|epithet)\b"
    r"|\([^)]*(offensive|derogat|disparag|pejorat|obscen|vulgar|slur|contempt)[^)]*\)"
    r"|(considered|used|sometimes|often|usually) (as )?(offensive|derogat|disparag|pejorat)"
    r"|terms? of (abuse|contempt|disparagement|derision)|ethnic slur|subnormal intelligence"
    r"|(slang|informal) (terms? )?for (sex|mastur|a wom|breast|penis)"
    r"|homosexual man|retardation|sex appeal"
    r"|(woman|girl)\b.*\b(promiscuous|adulterer|unattractive|ugly)"
    r"|(promiscuous|unattractive|ugly|malicious)\b.*\b(woman|girl)",
    re.IGNORECASE,
)
COARSE = re.compile(
    r"fuck|shit(?!ake|t[ai])|cocksuck|^(arse|asshole|bastard|bimbo|blowjob|crap|goy|harlot|limey"
    r"|octoroon|papist|piss|ponce|quadroon|siss(y|ie)|titt(y|ie)|turd|twat|wank)(e?[sdr]|ers|ing)?$"
)
"""Words with no polite sense, which WordNet does not always mark. Model-labelled."""
LOADED = frozenset(
    "ass boob booby broad bugger butch cock coloured colored cracker cretin cripple dick dummy "
    "dwarf fanny freak fruit gipsy gypsy imbecile mammy midget moron native oriental pansy "
    "pecker prick pussy pygmy pigmy queer savage sod spastic tart tit wench".split()
)
"""Words that are polite except of a person or the body. Model-labelled."""
PERSON_OR_BODY = ("18", "08")
"""WordNet's lexicographer files for them."""

ENDINGS = {
    "noun": {"s": [""], "es": [""], "ies": ["y"], "men": ["man"]},
    "verb": {"s": [""], "es": [""], "ies": ["y"], "ed": ["e", ""], "ing": ["e", ""]},
    "adj": {"er": ["e", ""], "est": ["e", ""]},
    "adv": {},
}
"""What each regular ending replaces. WordNet lists the irregular forms."""


class Sense(NamedTuple):
    gloss: str
    topic: str
    """WordNet's lexicographer file."""
    proper: bool
    """The word has a capital in this sense."""
    fame: float = 0
    """Its uses in WordNet's sample of texts. Most have none, so a high rank adds up to 1."""


class WordNet:
    def __init__(self, slurs: set[str], chosen: Mapping[str, Sequence[str]]) -> None:
        """`chosen` has, for some words, a piece of the gloss of each sense to give."""
        self._slurs, self._chosen = slurs, chosen
        self._irregular = {
            part: {form: bases for form, *bases in map(str.split, lines(f"{part}.exc"))}
            for part in PARTS
        }
        self._uses: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        for key, rank, count in map(str.split, lines("cntlist.rev")):
            word, place = key.split("%")
            part = next(part for part, digits in PARTS.items() if place[0] in digits)
            self._uses[word, part][int(rank)] += int(count)
        self._senses = {part: dict(self._read_senses(part)) for part in PARTS}
        if wrong := [w for w in chosen if len(self._chosen_senses(w, PARTS)) < len(chosen[w])]:
            sys.exit(f"senses.txt names senses that these words lack: {' '.join(wrong)}")

    def define(self, word: str, *, plural: bool) -> str | None:
        """The best-known polite senses. For a `plural`, those of its singular come first."""
        forms = [(base, part) for part in PARTS for base in self._bases(word, part)]
        if self._rude(word) or (plural and any(self._rude(base) for base, _ in forms)):
            return None
        own = [(word, part) for part in PARTS]
        if word in self._chosen:
            return joined(self._chosen_senses(word, PARTS))
        for choices in (forms, own) if plural else (own, forms):
            for base, part in sorted(choices, key=self._preference):
                if not self._rude(base) and (senses := self._known_senses(word, base, part)):
                    lead = "" if base == word else f"{form_name(word, part)} of {base}: "
                    return joined(senses, lead)
        names = (s for _, part in own for s in self._senses[part].get(word, []))
        return next((shorten(sense.gloss) for sense in names), None)

    def _known_senses(self, word: str, base: str, part: str) -> list[Sense]:
        """The best-known sense of this part of speech, and any rival.

        A rival that repeats the word, such as "to put into a crate", says nothing new.
        """
        senses = [sense for sense in self._senses[part].get(base, []) if not sense.proper]
        if not senses:
            return []
        first = senses[0]
        if chosen := self._chosen_senses(base, [part]):
            return chosen
        if base == word:
            senses = [sense for each in PARTS for sense in self._senses[each].get(word, [])]
        rivals = (sense for sense in senses if adds_to(first, sense) and base not in sense.gloss)
        second = max(rivals, key=appeal, default=first)
        known = second is not first and appeal(second) >= SECOND_SHARE * first.fame
        return [first, second] if known else [first]

    def _chosen_senses(self, word: str, parts: Iterable[str]) -> list[Sense]:
        senses = [sense for part in parts for sense in self._senses[part].get(word, [])]
        found = (
            next((s for s in senses if piece in s.gloss), None)
            for piece in self._chosen.get(word, ())
        )
        return [sense for sense in found if sense]

    def _rude(self, word: str) -> bool:
        return word in self._slurs or bool(COARSE.search(word))

    def _preference(self, choice: tuple[str, str]) -> tuple[bool, int]:
        word, part = choice
        uses = self._uses[choice].total() + NOUN_BONUS * (part == "noun")
        chosen = self._chosen_senses(word, PARTS)[:1]
        return set(chosen).isdisjoint(self._senses[part].get(word, [])), -uses

    def _bases(self, word: str, part: str) -> list[str]:
        if word in self._irregular[part]:
            return [base for base in self._irregular[part][word] if base != word]
        bases = []
        for ending, replacements in ENDINGS[part].items():
            stem = word.removesuffix(ending)
            if stem != word and spelt_regularly(stem, ending):
                # RATED is from RATE: RAT would have doubled its T.
                known = [stem + each for each in replacements if stem + each in self._senses[part]]
                bases += known[:1]
        return [base for base in bases if len(base) > 2]

    def _read_senses(self, part: str) -> Iterator[tuple[str, list[Sense]]]:
        """Each word with its polite senses, the most used first."""
        by_word: dict[str, dict[str, Sense]] = defaultdict(dict)
        for line in lines(f"data.{part}"):
            head, gloss = line.split(" | ", 1)
            offset, topic, _, count, *fields = head.split()
            words = [word.split("(")[0] for word in fields[: 2 * int(count, 16) : 2]]
            gloss = gloss.split('"')[0].strip(" ;:,").replace("`", "'")  # without the examples
            usage = set(re.findall(r";u (\d+)", head))
            if usage & OFFENSIVE_USAGE or OFFENSIVE_GLOSS.search(gloss) or "fuck" in words:
                continue
            gloss = infinitive(gloss) if part == "verb" else gloss
            # Moron, the city, is not what a word list means.
            is_a_name = " @i " in head and not words[0].islower()
            if not is_a_name and not any(map(self._rude, re.findall("[a-z]+", gloss.lower()))):
                for word in sorted(words):  # where a sense has both, the small letter comes last
                    if word.lower() not in LOADED or topic not in PERSON_OR_BODY:
                        by_word[word.lower()][offset] = Sense(gloss, topic, not word.islower())
        for word, _, count, *fields in map(str.split, lines(f"index.{part}")):
            uses, polite = self._uses[word, part], by_word[word]
            ranked = enumerate(fields[-int(count) :], 1)
            yield word, [polite[o]._replace(fame=uses[n] + 1 / n) for n, o in ranked if o in polite]


def adds_to(first: Sense, second: Sense) -> bool:
    """Whether `second` is fit to show, and is another meaning rather than a shade of `first`."""
    shade = second.topic == first.topic or {first.topic, second.topic} <= VERB_TOPICS
    return not (shade or second.proper or UNASKED.search(second.gloss))


def appeal(sense: Sense) -> float:
    return sense.fame + TANGIBLE_BONUS * (sense.topic in TANGIBLE)


def lines(name: str) -> list[str]:
    """A WordNet file without its notice, whose lines are indented."""
    return [line for line in (WORDNET / name).read_text("utf-8").splitlines() if line[0] != " "]


def spelt_regularly(stem: str, ending: str) -> bool:
    if ending == "es":
        return stem.endswith(("s", "x", "z", "ch", "sh", "o"))
    return not (ending == "s" and stem.endswith("s"))


def form_name(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part == "verb":
        return "form" if word.endswith(("s", "ing")) else "past"
    return "superlative" if word.endswith("st") else "comparative"


def infinitive(gloss: str) -> str:
    """A verb's gloss with "to" before it, but after any note in brackets."""
    return re.sub(r"^(\([^)]*\) )?(to )?", r"\1to ", gloss, count=1)


def shorten(text: str) -> str:
    """The first clause or two, without the asides if that is long, and cut if it still is."""
    text, *clauses = re.split(r";(?![^(]*\))", text)
    if clauses and len(text) < SHORTEST and len(text + clauses[0]) < LONGEST:
        text = f"{text.rstrip()};{clauses[0]}"
    if len(text) > LONGEST:
        text = re.sub(r" \([^()]*\)", "", text)
    return textwrap.shorten(text, LONGEST, placeholder="...")


def joined(senses: Sequence[Sense], lead: str = "") -> str:
    """One sense, or two if they are short enough."""
    # Asides and later clauses make way for a second sense.
    cores = [re.sub(r"(?<=.) \(.*?\)", "", sense.gloss).split(";")[0] for sense in senses]
    both = lead + " ".join(f"{number}. {core}." for number, core in enumerate(cores, 1))[:-1]
    return both if len(cores) > 1 and len(both) <= LONGEST_PAIR else lead + shorten(senses[0].gloss)


def abridge(definition: str, defined: dict[str, str]) -> str:
    """Only "plural of goose:", where the rest is the definition of GOOSE."""
    form = re.fullmatch(r"(\w+ of (\w+):) (.*)", definition)
    return form[1] if form and defined.get(form[2]) == form[3] else definition


def main() -> None:
    rows = (line.split(": ") for line in text("languages/en/senses.txt").splitlines())
    chosen = {word: pieces.split("; ") for word, pieces in rows}
    wordnet = WordNet(set(word_groups("languages/en/impolite.txt")["slurs"]), chosen)
    plurals = {w for w, grade in scowl_grades().items() if "inflected" in grade and w[-1] == "s"}
    defined = {
        word: definition
        for length in LENGTHS
        for line in text(f"languages/en/words-{length}.txt").splitlines()
        for word in line.split()[3:]
        if (definition := wordnet.define(word, plural=word in plurals))
    }
    for length in LENGTHS:
        words = sorted(word for word in defined if len(word) == length)
        lines = "".join(f"{word}\t{abridge(defined[word], defined)}\n" for word in words)
        path(f"languages/en/definitions-{length}.txt").write_text(lines, "utf-8", newline="\n")
    header = (WORDNET / "data.noun").read_text("utf-8").split("\n0", 1)[0]
    notice = re.sub(r"(?m)^ +\d+ | +$", "", header)
    path("notices/wordnet.txt").write_text(f"{notice}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
