"""What a file declares decides how it is read, and a nope never changes that."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists import word_file
from guessagain.app.storage.wordlists.word_file import WordFile

THREE = ["crane", "sloth", "moist"]
DECLARED = {
    "notes": "word,note\ncrane,first guess\nsloth,maybe later\nmoist,tried twice",
    "a header of five-letter names": "words,notes\ncrane,never\nsloth,maybe\nmoist,later\n",
    "answer before guess": "guess;answer\nsalet;crane\nadieu;sloth\nsalet;moist\n",
    "names of one's own": "Seen by\tWord (5 letters)\nAlice\tcrane\nJames\tsloth\nAlice\tmoist\n",
    "a title above the header": "My words, sorted\n\nnote,word\nnever,crane\n,sloth\nmaybe,moist\n",
    "row numbers under #": "#,word,note\n1,crane,never\n2,sloth,maybe\n3,moist,later\n",
    "a # in quotes": 'note,word\n"my #1 guess",crane\nnever,sloth\nmaybe,moist\n',
    "dates and lengths": "word,puzzle,length\ncrane,7,5\nsloth,3,5\nmoist,9,5\n",
    "a quote left open": 'word,note\ncrane,"never\nsloth,maybe\nmoist,later\n',
    "markdown": "| word | note |\n| --- | --- |\n| crane | never |\n| sloth | |\n| moist | x |",
    "notes without a header": "crane\ta large bird\nsloth\ta slow beast\nmoist\tjust about wet\n",
    "a glossary": "crane - a large bird\nsloth (a slow beast)\nmoist = damp, clammy\n",
    "a cell too many on top": "crane,3,seen\nsloth,4\nmoist,5\n",
    "a count missing on top": "crane,n/a\nsloth,4\nmoist,5\n",
    "a word without its number": "1\tcrane\n2\tsloth\nmoist\n",
    "javascript": 'const WORDS = ["crane", "sloth", "moist"];',
    "typescript": """import { first } from "utils";
        // The valid words, "every" one
        const COLORS = ["green", "black"];
        export const validGuesses: string[] = [
          'crane', // about birds
          'sloth',
          `moist`,
        ] as const;
        print(state["score"]);
        """,
    "an export": 'export default [\r\n  "crane",\r\n  "sloth",\r\n  "moist"\r\n]\r\n',
    "python": '"""Every word."""\nANSWERS = ("crane",)\nGUESSES = {"sloth", "moist"}  # other\n',
    "java": 'class Main { static final String[] DATA = {"crane", "sloth", "moist"}; }',
    "c": '#include "words.h"\nconst char *table[3] = { /* first */ "crane", "sloth", "moist" };',
    "go": 'package words\n\nvar items = []string{"crane", "sloth", "moist"}\n',
    "rust": 'pub const ITEMS: [&\'static str; 3] = ["crane", "sloth", "moist"];',
    "kotlin": 'val items = listOf("crane", "sloth", "moist")',
    "php": "<?php\n$items = array('crane' => 3, 'sloth' => 2, 'moist' => 1);",
    "r": 'items <- c("crane", "sloth", "moist")',
    "bash": 'items=("crane" "sloth" "moist")\n',
    "ruby": "WORDS = %w[crane sloth moist]\n",
    "objects": 'let items = [{word: "crane", note: "never"}, {word: "sloth"}, {word: "moist"}]',
    "an empty array": 'var guesses = [];\nvar Aa = ["crane","sloth","moist"];',
    "one of two arrays is named": 'var Ma=["crane","sloth"],n=0;\nvar allowedGuesses=["moist"];',
    "possible and allowed": 'var possibleTasks=["crane"];\nvar allowedGuesses=["sloth","moist"];',
    "other arrays": 'guesses = ["crane", "sloth", "moist"]\npraise = ["Great", "Genius"] # it\'s',
    "escapes": 'WORDS = ["cr\\x61ne", "sl\\u006fth", \'moi\\u{73}t\']',
    "a glossary with brackets": "crane = a bird (tall\nsloth = slow\nmoist = damp [sic]\n",
    "a stray NUL": "word,note\ncrane,a\0bird\nsloth,slow\nmoist,damp\n",
    "a set": 'export const items = new Set(["crane", "sloth", "moist"]);',
    "a trailing comma": '[\n  "crane",\n  "sloth",\n  "moist",\n]\n',
    "json beside other keys": '{"levels": ["basic"], "words": ["crane", "sloth", "moist"]}',
    "json with tags": '{"tags": ["daily"], "solutions": ["crane"], "herrings": ["sloth", "moist"]}',
    "json by number": '{"1": {"word": "crane"}, "2": {"word": "sloth"}, "3": "moist"}',
    "json definitions": '{"crane": ["a bird"], "sloth": ["a beast"], "moist": ["not dry"]}',
    "hunspell phrases": "4\ncrane/S\nBuena Vista/M\nsloth po:noun\nmoist\n",
}


@pytest.mark.parametrize("form", DECLARED)
def test_only_the_words_load_and_each_can_go_and_come_back(make, form):
    file = WordFile(make(DECLARED[form]), pytest.fail)
    assert list(file.read(5).words) == THREE
    for gone in 1, 2:
        assert file.remove(THREE[gone - 1])
        assert list(file.read(5).words) == THREE[gone:]
    assert file.add(*THREE) == THREE[:2]
    assert file.path.read_bytes() == DECLARED[form].encode()
    assert file.add("zonal")
    assert list(file.read(5).words) == [*THREE, "zonal"]


@pytest.mark.parametrize(
    ("before", "word", "after", "left"),
    [
        (
            "word,notes\ncrane,seen it\nsloth,never\nmoist,maybe\nabbey,never",
            "crane",
            "word,notes\nsloth,never\nmoist,maybe\nabbey,never",
            "sloth moist abbey",
        ),
        ("1\tcrane\n2\tmoist\nslate\n", "crane", "2\tmoist\nslate\n", "moist slate"),
        (
            'word,count,comment\ncrane,5,"a bird\nlarge"\nsloth,4,slow',
            "crane",
            "word,count,comment\nsloth,4,slow",
            "sloth",
        ),
        ("word,note\ncrane,never\n", "crane", "word,note\n", ""),
        ("total,2\ncrane,9\nTotal,11\n", "crane", "total,2\nTotal,11\n", "total"),
        (
            "crane guess sloth score moist",
            "crane",
            "guess sloth score moist",
            "guess sloth score moist",
        ),
        (
            "4\n\tMy own small list\nApfel/S\nBirne/N\nKatze/N\nTisch",
            "birne",
            "4\n\tMy own small list\nApfel/S\nKatze/N\nTisch",
            "apfel katze tisch",
        ),
        (
            "3\nlivro/p\t[CAT=nc]\nporta/p\t[CAT=nc]\nnuvem/p\t[CAT=nc]",
            "porta",
            "3\nlivro/p\t[CAT=nc]\nnuvem/p\t[CAT=nc]",
            "livro nuvem",
        ),
        ('W = [\n  "crane",\n]\n', "crane", "W = [\n  ]\n", ""),
        ('W = [\n "crane", # a bird\n "sloth",\n]', "crane", 'W = [\n "sloth",\n]', "sloth"),
        (
            '{"guess": {"count": 2}, "crane": {"count": 3}}',
            "crane",
            '{"guess": {"count": 2}}',
            "guess",
        ),
    ],
)
def test_nope_takes_the_whole_entry_and_no_more(make, before, word, after, left):
    file = WordFile(make(before), pytest.fail)
    assert file.read(5).words.keys() == {word, *left.split()}
    assert file.remove(word)
    assert (file.path.read_bytes(), list(file.read(5).words)) == (after.encode(), left.split())
    assert file.add(word)
    assert file.path.read_bytes() == before.encode()


@pytest.mark.parametrize(("form", "word"), [("notes", "later"), ("javascript", "const")])
def test_what_is_no_entry_cannot_be_noped(make, form, word):
    file = WordFile(make(DECLARED[form]), pytest.fail)
    assert not file.remove(word)
    assert file.path.read_bytes() == DECLARED[form].encode()


def test_a_nope_that_would_change_the_reading_writes_nothing_and_says_why(make):
    content = b"crane,seen it\nsloth,never\nmoist,maybe\n"
    file = WordFile(make(content), pytest.fail)
    with pytest.raises(FileError, match="would change whether MAYBE is read"):
        file.remove("crane")
    assert (file.path.read_bytes(), file.removed()) == (content, [])


def test_ranks_do_not_turn_into_counts_as_words_leave(make):
    words = "crane sloth moist abbey slate zonal".split()
    file = WordFile(make("".join(f"{n},{word}\n" for n, word in enumerate(words, 1))), pytest.fail)
    file.remove(*words[:4])
    assert file.read(5).words == {"slate": 0, "zonal": 0}


@pytest.mark.parametrize(
    "content",
    [
        "My report\t\n\t\ncrane\t30\nsloth\t7\n",
        ",word,n\n8,crane,30\n3,sloth,7\n",
        "9,crane,30\n70,sloth,7",
    ],
)
def test_counts_are_found_under_titles_and_beside_row_numbers(make, content):
    assert WordFile(make(content), pytest.fail).read(5).words == {"crane": 30, "sloth": 7}


def test_a_line_below_the_words_is_no_header(make):
    assert (
        list(WordFile(make("crane\nsloth\nmoist\nword,note"), pytest.fail).read(5).words) == THREE
    )


def test_a_header_of_one_column_is_not_a_word(make):
    assert not WordFile(make("answer\ncrane\nsloth\n"), pytest.fail).read(6).words
    assert "answer" in WordFile(make("answer\nbridge\n"), pytest.fail).read(6).words


def test_a_restored_word_never_spoils_json_that_was_edited_meanwhile(make):
    file = WordFile(make('[\n  "crane",\n  "sloth"\n]'), pytest.fail)
    file.remove("crane")
    make("[\n  ]")
    file.add("crane")
    assert json.loads(file.path.read_bytes()) == ["crane"]


def test_a_separator_that_was_cut_around_a_missing_line_comes_back(make):
    content = b'W = [\n  "crane",\n  "sloth", # slow\n  "moist"\n]'
    file = WordFile(make(content), pytest.fail)
    assert all(map(file.remove, ["sloth", "moist"]))
    assert all(map(file.add, ["moist", "sloth"]))
    assert file.path.read_bytes() == content


@given(st.lists(st.sampled_from([*THREE, "word", "words", "answer", "list", "cat", "", "\r"])))
def test_the_quick_way_for_bare_words_agrees_with_the_long_one(make, lines):
    path = make("\n".join(lines))
    assert WordFile(path, pytest.fail).read(5) == WordFile(
        path, pytest.fail, encoding="utf-8"
    ).read(5)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.js", 'q = /["\']/g; const A = ["crane", "sloth", "moist"]; s = "it\'s";'),
        ("a.py", '''"""The "best list."""\nA = [u"crane", 'sloth', "moist"]\nn = 4 // 2'''),
        ("a.rs", 'const A: [&\'static str; 3] = ["crane", "sloth", "moist"]; // it\'s all'),
        ("a.html", "<p>It's mine</p><script>var a = ['crane', 'sloth', 'moist']</script>"),
        ("a.lua", """-- it's mine\nlocal a = {'crane', "sloth", "moist"}"""),
    ],
)
def test_code_is_lexed_as_its_suffix_says(make, name, content):
    assert list(WordFile(make(content, name), pytest.fail).read(5).words) == THREE


@pytest.mark.parametrize("content", ["Höhe\nGruß\nsalat\nmühle\n", '["Höhe", "Gruß", "salat"]'])
def test_letter_rules_may_change_a_words_length(make, content):
    def spell(text):
        return text.lower().replace("ö", "oe").replace("ü", "ue").replace("ß", "ss")

    file = WordFile(make(content), pytest.fail, spell)
    assert list(file.read(5).words) == ["hoehe", "gruss", "salat"]
    assert file.add("hoehe", "gruss") == []
    assert file.remove("hoehe", "gruss") == sorted(file.removed(), reverse=True)
    assert list(file.read(5).words) == ["salat"]
    assert (file.add("gruss"), file.add("hoehe")) == (["gruss"], ["hoehe"])
    assert file.path.read_bytes() == content.encode()


@pytest.mark.parametrize("limit", ["MOST_ITEMS", "MOST_WORDS"])
@pytest.mark.parametrize("form", ["\n".join, ",".join, json.dumps])
def test_a_list_past_a_limit_is_refused(make, monkeypatch, limit, form):
    monkeypatch.setattr(word_file, limit, 4)
    assert WordFile(make(form(THREE)), pytest.fail).read(5).entries == THREE
    with pytest.raises(FileError, match="the limit of 4"):
        WordFile(make(form(THREE * 2)), pytest.fail).read(5)


@pytest.mark.parametrize(
    ("code", "typed", "word"), [("de", "Höhe", "hoehe"), ("es", "NIÑOS", "niños")]
)
def test_each_language_has_its_own_list_to_edit(cli, code, typed, word):
    def words(*arguments):
        return cli("words", *arguments, "--language", code, "--json").json

    assert words("remove", typed)["changed"] == words("removed")["words"] == [word]
    assert cli("words", "removed", "--json").json["words"] == []
    assert words("restore", typed)["changed"] == [word]
