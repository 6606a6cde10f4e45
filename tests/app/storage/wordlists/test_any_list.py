"""For any list that loads, and any run of nopes and restores: each takes or brings back exactly its
words or changes nothing, and restoring them all gives back the first bytes.

GUESSAGAIN_EXAMPLES=50000 runs it at length, which needs `-o faulthandler_timeout=0` too.
"""

import itertools
import json
import os
import random
from collections import Counter

import pytest

from guessagain.app.storage.wordlists.editing import Editor
from guessagain.app.storage.wordlists.word_file import WordFile
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.letters import normalise

EXAMPLES = int(os.environ.get("GUESSAGAIN_EXAMPLES", 600))
USUAL = "crane sloth moist abbey slate niños größe".split()
AWKWARD = "guess score words notes total count word answer cat Crane SLOTH слово İÇMEK".split()
NOTES = ["", "never", "seen it", '"a bird, large"', '"two\nlines"', '"said ""so"""', "7"]
JUNK = [*"\n\n\n\r ,,;\t\"'#/[]{}():.=-\x0c\u2028\ufeff", "12", "0,5", "\r\n", "//", *AWKWARD]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp1251"]


def plain(rng, words):
    gaps = rng.choice([["\n"], ["\r\n"], [" "], [", "], ["\n", " ", ", ", ";", "\t", "\r", "\n\n"]])
    form = rng.choice(["{}", "{}", '"{}"', "1. {}", "{} # mine\n"])
    title = rng.choice(["", "", "", "Valid words\n", "word\n", "# mine\n"])
    return title + "".join(form.format(word) + rng.choice(gaps) for word in words)


def table(rng, words):
    names = rng.sample(["rank", "count", "notes", "remarks by me"], rng.randint(1, 2))
    names.insert(rng.randint(0, len(names)), rng.choice(["word", "Answer", "words"]))
    rows = [names] * (rng.random() < 0.7)
    for rank, word in enumerate(words, 1):
        cells = {"rank": rank, "count": rng.randint(1, 99)}
        cells |= {"notes": rng.choice(NOTES), "remarks by me": rng.choice(NOTES)}
        rows.append([word] if rng.random() < 0.1 else [str(cells.get(n, word)) for n in names])
    delimiter = rng.choice(",,;\t| ")
    return "".join(delimiter.join(row) + "\n" for row in rows)


def json_list(rng, words):
    content = rng.choice(
        [
            words,
            {word: rng.randint(1, 9) for word in words},
            {word: {"count": 3} for word in words},
            [{"word": word, "note": "never"} for word in words],
            {"tags": ["daily"], "answers": words[:2], "guesses": words[2:]},
        ]
    )
    return json.dumps(content, indent=rng.choice([None, 1]), ensure_ascii=rng.random() < 0.5)


def source_code(rng, words):
    frame = rng.choice(["const WORDS = [%s];", "W = (%s)\n", "String[] w = {\n%s\n};", "[%s]"])
    gaps = rng.choice([[", "], [",\n  "], [",", ", ", ",\n", ", // mine\n"]])
    members = "".join(rng.choice(['"%s"', "'%s'"]) % word + rng.choice(gaps) for word in words)
    return frame % (members if rng.random() < 0.5 else members.rstrip(", \n"))


def hunspell(rng, words):
    lines = [word + rng.choice(["", "/S", "/p\t[CAT=nc]", " po:noun"]) for word in words]
    return "\n".join([str(len(words)), *["\tMy own list"] * rng.randint(0, 1), *lines, ""])


def junk(rng, words):
    return "".join(rng.choices(JUNK + words * 4, k=rng.randint(1, 20)))


def any_text(rng):
    words = rng.choices(USUAL * 4 + AWKWARD, k=rng.randint(1, 7))
    form = rng.choice([plain, plain, table, table, json_list, source_code, hunspell, junk])
    text = form(rng, words)
    if rng.random() < 0.2:
        place = rng.randint(0, len(text))
        text = text[:place] + rng.choice(JUNK) + text[place + rng.randint(0, 1) :]
    return text.rstrip() if rng.random() < 0.3 else text


class InMemory:
    """The edits alone, which are cheap enough to try by the thousand."""

    def __init__(self, text):
        self.content, self.cuts = text, []

    def editor(self):
        return Editor(self.content, self.cuts, normalise)

    def words(self):
        return set(filter(str.isalpha, self.editor().words))

    def edit(self, words, *, restore):
        editor, before = self.editor(), iter(self.content)
        self.content, self.cuts = editor.with_words(words) if restore else editor.without({*words})
        assert restore or all(character in before for character in self.content)  # it only cuts


class OnDisk:
    """With encodings and records too. Every step has a new `WordFile`, as a new run would."""

    def __init__(self, path):
        self.path = path

    @property
    def content(self):
        return self.path.read_bytes()

    @property
    def cuts(self):
        return WordFile(self.path, pytest.fail).removed()

    def words(self):
        return WordFile(self.path, pytest.fail).read(5).words.keys()

    def edit(self, words, *, restore):
        file = WordFile(self.path, pytest.fail)
        assert (file.add(*words) if restore else file.remove(*words)) == words


def play(rng, subject, outcomes):
    first, present, gone = subject.content, sorted(subject.words()), []

    def attempt(most, *, restore):
        source, target = (gone, present) if restore else (present, gone)
        words, before = rng.sample(source, min(len(source), most)), subject.content
        try:
            subject.edit(words, restore=restore)
        except GuessAgainError:
            outcomes["refused"] += 1
            assert subject.content == before
            return
        outcomes["made"] += 1
        for word in words:
            source.remove(word)
            target.append(word)
        assert subject.words() == set(present)

    for _ in range(rng.randint(1, 5)):
        attempt(
            rng.choice([1, 1, 1, 3]), restore=not present or (bool(gone) and rng.random() < 0.3)
        )
    for _ in range(len(gone)):
        attempt(1, restore=True)
    if gone:
        attempt(len(gone), restore=True)
    assert (subject.content, subject.cuts) == (first, [])


def check(examples, open_list):
    outcomes, seeds = Counter(), itertools.count()
    while outcomes["lists"] < examples:
        rng = random.Random(seed := next(seeds))
        text = any_text(rng)
        try:
            subject = open_list(rng, text)
            if not subject.words():
                continue
        except GuessAgainError:
            continue
        outcomes["lists"] += 1
        try:
            play(rng, subject, outcomes)
        except AssertionError as error:
            error.add_note(f"seed {seed}: {text!r}")
            raise
    print(dict(outcomes))
    assert outcomes["refused"] < outcomes["made"] / 10  # refusing everything is no way to pass


def test_in_memory():
    check(EXAMPLES, lambda _, text: InMemory(text))


def test_on_disk(make, home):
    def saved(rng, text):
        for record in home.glob("removed/*.json"):
            record.unlink()
        return OnDisk(make(text.encode(rng.choice(ENCODINGS), "replace")))

    check(EXAMPLES // 12, saved)


def test_after_any_outside_edit_a_restore_brings_back_just_its_words():
    outcomes = Counter()
    for seed in range(EXAMPLES // 2):
        rng = random.Random(seed)
        subject = InMemory(any_text(rng))
        try:
            gone = sorted(subject.words())[::2]
            subject.edit(gone, restore=False)
            place, text = rng.randint(0, len(subject.content)), subject.content
            text = text[:place] + rng.choice(JUNK + USUAL) + text[place + rng.randint(0, 3) :]
            present = InMemory(text).words()
            editor = Editor(text, subject.cuts, normalise, edited_outside=True)
            restored, cuts = editor.with_words(gone)
        except GuessAgainError:
            outcomes["refused"] += 1
            continue
        rest = iter(restored)
        assert all(character in rest for character in text), seed  # it only inserts
        assert InMemory(restored).words() == present.union(gone), seed
        assert not any(cut.spelling for cut in cuts), seed
    assert outcomes["refused"] < EXAMPLES / 4
