"""Every value that could be a word is read or reported, or the file is refused with its cause."""

import json
from itertools import product

import pytest

from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.word_file import WordFile

FOUR = ["cigar", "rebut", "sissy", "humph"]
READ = {
    "arrays added up": 'words = ["cigar", "rebut"] + ["sissy", "humph"]',
    "two variables": 'WORDS = ["cigar", "rebut", "sissy"]\nMORE = ["humph"]',
    "a spread": 'let answers = ["cigar", "rebut"];\nlet words = [...answers, "sissy", "humph"];',
    "a star": 'first = ("cigar", "rebut")\nwords = [*first, "sissy", "humph"]\n',
    "extended": 'words = ["cigar"]\nwords += ["rebut"]\nwords.extend(["sissy", "humph"])\n',
    "concat": 'const words = ["cigar", "rebut"].concat(["sissy", "humph"]).sort();',
    "c with NULL": 'const char *words[] = {"cigar", "rebut", "sissy", "humph", NULL};',
    "c with 0": 'static char list[][6] = {\n  "cigar", "rebut",\n  "sissy", "humph", 0\n};\n',
    "c++": 'const std::vector<std::string> kList{"cigar", "rebut", "sissy", "humph"};\nint n = 4;',
    "c++ pairs": 'map<string, int> m = {{"cigar", 4}, {"rebut", 3}, {"sissy", 2}, {"humph", 1}};',
    "c#": 'static List<string> All = new List<string> { "cigar", "rebut", "sissy", "humph" };',
    "java": 'import java.util.*;\nvar all = Arrays.asList("cigar", "rebut", "sissy", "humph");',
    "go": 'import (\n\t"bufio"\n)\nvar all = []string{"cigar", "rebut", "sissy", "humph"}',
    "swift": 'let all: [String] = ["cigar", "rebut", "sissy", "humph"] // every "other"',
    "objective-c": 'NSArray *all = @[@"cigar", @"rebut", @"sissy", @"humph"];',
    "dart": "const all = <String>['cigar', 'rebut', 'sissy', 'humph'];",
    "haskell": '-- it\'s\nall =\n  [ "cigar"\n  , "rebut"\n  , "sissy", "humph"\n  ]',
    "ocaml": 'let all = ["cigar"; "rebut"; "sissy"; "humph"]',
    "clojure": ';; "notes"\n(def all ["cigar" "rebut" "sissy" "humph"])',
    "lisp": '(defparameter *words* \'("cigar" "rebut" "sissy" "humph"))',
    "powershell": "$all = @('cigar', 'rebut', 'sissy', 'humph')",
    "perl": "use strict;\nmy @all = qw(cigar rebut sissy humph);\nprint @all;",
    "shell": "#!/bin/bash\nall=(cigar rebut sissy humph)\nshift\n",
    "rust": 'let all = vec![String::from("cigar"), "rebut".into(), "sissy".to_owned(), "humph"];',
    "toml": 'title = "Mine"\nall = ["cigar", "rebut",\n  "sissy", "humph"]\n',
    "yaml": "words:\n  - cigar\n  - rebut\n  - 'sissy'\n  - humph\n",
    "yaml on a line": 'name: Mine\nwords: ["cigar", "rebut", "sissy", "humph"]\n',
    "yaml with no quotes": "answers: [cigar, rebut]\nguesses: [sissy, humph]\n",
    "a split string": "lista = 'CIGAR REBUT SISSY HUMPH'.split()",
    "split at commas": 'const all = "cigar,rebut,sissy,humph".split(",");',
    "split at escapes": 'all = "cigar\\nrebut\\nsissy\\nhumph".split("\\n")',
    "a long string": 'ALL = """\ncigar\nrebut\nsissy\nhumph\n""".split()\n',
    "a template": "const all = `\ncigar rebut\nsissy humph\n`.trim().split(/\\s+/);",
    "strings side by side": 'ALL = (\n  "cigar rebut "\n  "sissy humph"\n).split()',
    "one string of words": 'const WORDS = "cigar rebut sissy humph";',
    "php": "<?php\n$all = explode(' ', 'cigar rebut sissy humph');",
    "records by date": "export const days = {'2024-03-01': {n: '1', word: 'CIGAR'}, "
    "'2024-03-02': {n: '2', word: 'REBUT'}, 3: {word: 'sissy'}, 4: {answer: 'humph'}};",
    "a key to one string": '{"words":"cigar rebut sissy humph"}',
    "bare keys": "const words = {cigar: 4, rebut: 3, sissy: 2, humph: 1};",
    "tuples": 'ALL = [("cigar", 4), ("rebut", 3), (2, "sissy"), (1, "humph")]',
    "synonyms": '{"cigar": ["smoke", "weeds"], "rebut": ["repel"], "sissy": [], "humph": ["pah"]}',
    "groups": '{"easy": ["cigar", "rebut"], "hard": ["sissy", "humph"]}',
    "groups beside words": '{"words": ["cigar", "rebut"], "extra": ["sissy", "humph"]}',
    "by length": '{"3": ["cat"], "5": ["cigar", "rebut", "sissy", "humph"]}',
    "by letter": '{"c": {"cigar": 4}, "r": {"rebut": 3}, "x": {"sissy": 2, "humph": 1}}',
    "deep": '{"game": {"title": "Mine", "en": {"all": ["cigar", "rebut", "sissy", "humph"]}}}',
    "json lines": "\n".join(json.dumps({"id": 1, "word": word}) for word in FOUR),
    "nested records": json.dumps([{"tags": [{"a": ["b"]}], "Palabra": word} for word in FOUR]),
    "a glossary": "cigar: a thing to smoke\nrebut: prove wrong\nsissy:timid\nhumph : scorn",
    "headings in a glossary": "cigar: a roll\nrebut: deny\nsissy: shy\nhumph: pah\nanswer: a reply",
    "a bold glossary": "- **cigar**: a thing\n- **rebut** - prove\n* sissy (n.): timid\n* humph",
    "a glossary with no marks": "cigar a thing\nrebut to prove\nsissy a child\nhumph a sound",
    "arrows": "cigar -> puro\nrebut -> negar\nsissy → flojo\nhumph => vamos",
    "labels": "Answers: cigar, rebut\nDay 3: sissy\n2021-06-22: humph\n",
    "a full stop": "cigar, rebut, sissy, humph.",
    "other marks": "cigar! rebut? «sissy»; (humph)…",
    "wide commas": "cigar、rebut，sissy、humph。",
    "braces": "all = {cigar, rebut, sissy, humph}",
    "numbers with no space": "1.cigar\n2.rebut\n3)sissy\n4) humph",
    "a checklist": "To try:\n- [ ] cigar\n- [x] rebut\n- [ ] sissy\n- [ ] humph\n",
}


@pytest.mark.parametrize("form", READ)
def test_all_are_read_and_each_can_go_and_come_back(make, form):
    file = WordFile(make(READ[form]), pytest.fail)
    assert list(file.read(5).words) == FOUR
    for word in FOUR:
        assert file.remove(word)
        assert list(file.read(5).words) == [other for other in FOUR if other != word]
        assert file.add(word)
        assert file.path.read_bytes() == READ[form].encode()
    assert file.add("zonal")
    assert sorted(file.read(5).words) == sorted([*FOUR, "zonal"])


@pytest.mark.parametrize(
    ("content", "read", "reported"),
    [
        ("guess,to estimate\ncigar,a thing to smoke", "guess cigar", "smoke thing"),
        ("answer,a reply\ncigar,a roll\ncat,a pet", "cigar", "reply"),
        ("word,count\ncigar,3\nrebut,4", "cigar rebut", ""),
        ("answer,opener\ncigar,salet\nrebut,crane", "cigar rebut", "crane salet"),
        ("cigar, rebut, sissy and humph.", "cigar rebut sissy humph", ""),
        ("Fruit: apple, lemon\n", "fruit", "apple lemon"),
        ("cigar\nrebut/sissy\nhumph's\n", "cigar", "rebut sissy"),
        (
            'const COLORS = ["green"];\nconst W = ["cigar"];\nW.push("rebut");',
            "cigar",
            "green rebut",
        ),
        ('[{"word": "cigar", "count": 3, "hint": "to smoke"}]', "cigar", "smoke"),
        ('{"cigar": ["smoke"], "cat": ["tabby"]}', "smoke tabby", "cigar"),
    ],
)
def test_the_rest_is_reported(make, content, read, reported):
    contents = WordFile(make(content), pytest.fail).read(5)
    assert (list(contents.words), contents.unread) == (read.split(), reported.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("answers,guesses\ncigar,aahed\nrebut,aalii", "columns 1 and 2"),
        ("solution\tvalid guesses\ncigar\taahed\n\taalii", "columns 1 and 2"),
        ('[{"w": "cigar"}, {"w": "rebut"}]', "To have CIGAR read"),
        ("<list><word>cigar</word></list>", "To have CIGAR read"),
    ],
)
def test_a_refusal_names_the_cause(make, content, cause):
    with pytest.raises(FileError, match=cause):
        WordFile(make(content), pytest.fail).read_words(5)


def test_the_report_names_what_was_skipped(cli, make):
    result = cli("words", "list", "--words", make("cigar: a thing to smoke\ncat\n"))
    assert result.out == "cigar\n"
    assert "Skipped, as outside the list: SMOKE and THING." in result.err


MANY = ["".join(letters) for letters in product("bcdfgh", "aeiou", "lmnr", "aeiou", "s")]
LONG = {
    "strings": ("const W = [\n", '  "{word}"', ",\n", "\n];", False),
    "records": ("[", '{{"id": {n}, "word": "{word}", "count": {count}}}', ", ", "]", True),
    "json lines": (
        "",
        '{{"word": "{word}", "freq": {count}.0, "by": "a {n} {word}"}}',
        "\n",
        "\n",
        True,
    ),
    "keys": ("{", '"{word}": {count}', ",", "}", True),
    "tuples": ("W = [", "('{word}', {count})", ", ", "]", True),
    "by number": ("{", '"{n}": "{word}"', ", ", "}", False),
}


@pytest.mark.parametrize("form", LONG)
def test_a_long_run_of_like_members_reads_as_a_short_one_does(make, form):
    before, member, gap, after, counted = LONG[form]
    members = [member.format(n=n, word=word, count=n + 7) for n, word in enumerate(MANY)]
    members[300] = members[300].replace(MANY[300], MANY[300][:4] + r"\u0073")  # ends a run
    members[250] = members[250].replace('"a 250', '"ghost')
    text = before + gap.join(members) + after
    file = WordFile(make(text), pytest.fail)
    words = {word: (n + 7) * counted for n, word in enumerate(MANY)}
    assert list(file.read(5).words.items()) == list(words.items())
    assert file.read(5).unread == ["ghost"] * (form == "json lines")
    gone = [*MANY[126:131], MANY[200], MANY[299], *MANY[-2:]]
    assert file.remove(*gone) == gone
    assert file.read(5).words == {word: words[word] for word in MANY if word not in gone}
    file.add(*gone)
    assert file.path.read_bytes() == text.encode()


def test_a_long_run_outside_the_list_is_reported_whole(make):
    contents = WordFile(make(f'words = ["cigar"]\nkeywords = {MANY}'), pytest.fail).read(5)
    assert sorted([*contents.words, *contents.unread]) == sorted(["cigar", *MANY])
