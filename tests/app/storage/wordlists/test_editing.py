import codecs
import itertools
import json
import random
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.word_file import WordFile

from support import DATA, needs_data

WORDS = ["crane", "niños", "slate"]
FORMS = {
    "lines": "crane\nniños\nslate\n",
    "crlf, no final newline": "crane\r\nniños\r\nslate",
    "cr": "crane\rniños\rslate\r",
    "capitals and repeats": "Crane\nNIÑOS\ncrane\nSLATE\nCRANE\n",
    "decomposed": "crane\nnin\u0303os\nslate\n",
    "spaces": "crane niños  slate\n",
    "commas": "crane, niños,\nslate",
    "quoted": '"crane",\'niños\',"slate"\n',
    "python list": "['crane', 'niños', 'slate']\n",
    "comments": "# words first\ncrane # about birds\n\n  niños\n// other thing\nslate\n",
    "title": "Valid words\n\ncrane\nniños\nslate\n",
    "one-word title": "Words\ncrane\nniños\nslate\n",
    "numbered": "1. crane\n2. niños\n3. slate\n",
    "space table": "crane 30\nniños 20\n'cause 15\nslate 10\n",
    "comma table": 'word,count\ncrane,"3,000"\n"niños",2000\nslate,10\n',
    "semicolon table": "Daily words;\n;\nWort;Anzahl\ncrane;0,3\nniños;0,2\n;\nslate;0,1\n",
    "tab table": "30\tcrane\n20\tniños\n10\tslate",
    "ranked table": "rank,word,notes,count\n1,crane,birds,30\n2,niños,,20\n3,slate,rocks,10\n",
    "table without counts": "word,meaning\ncrane,birds\nniños,young ones\nslate,a rock\n",
    "json array": '["crane","nin\\u0303os", "slate"]',
    "json in a code block": '// mine\n```json\n["crane", "niños", "slate"]\n```\n',
    "summed table": "crane,30\nniños,20\nslate,10\nTotal,60\n",
    "json pretty": '[\n  "crane",\n  "niños",\n  7,\n  "Slate",\n  "slate"\n]\n',
    "json object": '{"crane": 30, "niños": 20, "slate": 10}',
    "json groups": '{"title": "Words", "answers": ["crane"], "guesses": ["niños", "slate"]}',
    "json records": '[{"word": "crane", "count": 3}, {"word": "niños", "count": 2}, ["slate", 1]]',
    "hunspell": "3\ncrane/SM\nniños\nslate/DG po:nouns\n",
}
COUNTED = [
    name for name in FORMS if name.endswith("table") or name in ("json object", "json records")
]
ENCODINGS = {
    "utf-8": (b"", "utf-8"),
    "utf-8 with mark": (codecs.BOM_UTF8, "utf-8"),
    "utf-16": (codecs.BOM_UTF16_LE, "utf-16-le"),
    "utf-16 big-endian": (codecs.BOM_UTF16_BE, "utf-16-be"),
    "utf-16 unmarked": (b"", "utf-16-le"),
    "utf-32 big-endian": (codecs.BOM_UTF32_BE, "utf-32-be"),
}


def encoded(form, encoding):
    mark, codec = ENCODINGS[encoding]
    return mark + FORMS[form].encode(codec)


def word_file(path):
    return WordFile(path, pytest.fail)


def words_in(path):
    return sorted(word_file(path).read(5).words)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_form_reads_alike_in_every_encoding(make, encoding):
    for form in FORMS:
        assert words_in(make(encoded(form, encoding))) == WORDS, form


@pytest.mark.parametrize(("form", "encoding"), list(zip(FORMS, itertools.cycle(ENCODINGS))))
def test_nope_and_restore_in_every_form(make, form, encoding):
    original = encoded(form, encoding)
    path = make(original)
    assert words_in(path) == WORDS
    for word in WORDS:
        assert word_file(path).remove(word)
        assert words_in(path) == [other for other in WORDS if other != word]
        assert word_file(path).removed() == [word]
        assert word_file(path).add(word)
        assert (path.read_bytes(), word_file(path).removed()) == (original, [])


@pytest.mark.parametrize("form", FORMS)
def test_words_come_back_in_any_order(make, form):
    path = make(FORMS[form])
    for order in itertools.permutations(WORDS[::2]):
        for word in order:
            word_file(path).remove(word)
        for count, word in enumerate(order, 1):
            word_file(path).add(word)
            assert words_in(path) == sorted(["niños", *order[:count]])
        assert path.read_bytes() == FORMS[form].encode()


@pytest.mark.parametrize(
    "render", ["\n".join, ", ".join, json.dumps, lambda w: json.dumps(w, indent=2)]
)
def test_a_list_can_be_emptied_and_refilled_in_any_order(make, shipped, render):
    rng, words = random.Random(6), shipped.common()[:6]
    path = make(render(words))
    for _ in range(3):
        for word in rng.sample(words, 6):
            word_file(path).remove(word)
        assert words_in(path) == []
        back = rng.sample(words, 6)
        for count, word in enumerate(back, 1):
            word_file(path).add(word)
            assert word_file(path).read(5).entries == sorted(back[:count])
        assert path.read_bytes() == render(words).encode()


@pytest.mark.parametrize("form", FORMS)
def test_a_new_word_can_be_added_to_every_form(make, form):
    path = make(FORMS[form])
    assert word_file(path).add("zonal")
    assert not word_file(path).add("zonal")
    assert words_in(path) == [*WORDS, "zonal"]


@pytest.mark.parametrize("form", FORMS)
def test_counts_are_read_where_there_are_any(make, form):
    crane, ninos, slate = word_file(make(FORMS[form])).read(5).words.values()
    assert crane > ninos > slate > 0 if form in COUNTED else crane == ninos == slate == 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"cat\r\nCrane\r\ncranes\r\n\x81\r\ncrane\r\n", b"cat\r\ncranes\r\n\x81\r\n"),
        (b"# crane\nslate crane house\n", b"# crane\nslate house\n"),
        (b'["slate", "crane"]', b'["slate"]'),
        (b'{"crane":1,"slate":1}', b'{"slate":1}'),
    ],
)
def test_nope_cuts_only_that_word(make, before, after):
    path = make(before)
    word_file(path).remove("crane")
    assert path.read_bytes() == after


@pytest.mark.parametrize(
    ("edited", "restored"),
    [
        ("# mine\nabbey\nbatch\nslate\n", "# mine\nabbey\nbatch\ncrane\nslate\n"),
        ("zonal", "zonal\ncrane"),
        ('["zonal"]', '["zonal", "crane"]'),
        ("crane\n", "crane\n"),
    ],
)
def test_restore_after_the_file_has_changed(make, edited, restored):
    path = make("batch\ncrane\nslate\n")
    word_file(path).remove("crane")
    make(edited)
    word_file(path).add("crane")
    assert (path.read_bytes(), word_file(path).removed()) == (restored.encode(), [])


def test_removed_words_belong_to_their_file(make):
    first, second = make("crane\nslate\n", "a.txt"), make("crane\nslate\n", "b.txt")
    word_file(first).remove("crane")
    assert (word_file(first).removed(), word_file(second).removed()) == (["crane"], [])


def test_a_word_removed_with_accents_folded_comes_back_without(make):
    path = make("ábaco\nperro\n")
    WordFile(path, pytest.fail, Options(fold_accents=True).spell).remove("abaco")
    assert word_file(path).removed() == ["ábaco"]
    word_file(path).add("ábaco")
    assert path.read_bytes() == "ábaco\nperro\n".encode()


def test_counts_in_other_digits(make):
    assert word_file(make("crane,３０\nslate,1 200\n")).read(5).words == {
        "crane": 30,
        "slate": 1200,
    }


def test_what_is_skipped_is_counted(make):
    contents = word_file(make("crane\r\n\r\n12345\r\nab-cd\r\ncat\r\nslate\r\n")).read(5)
    assert (list(contents.words), contents.not_words, contents.other_lengths) == (WORDS[::2], 2, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x00\x01\x02\x03" * 50, "binary"),
        (b"PK\x03\x04words", "zip"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 400 + b"]" * 400, "nested too deeply"),
        (b'["crane", "slate"', "not valid JSON or code: a bracket on line 1"),
        (b'\nconst WORDS = ["crane", "slate", "mo', "line 2 is left open"),
        (b"crane,nouns,3\nslate,verbs,2\n", "columns 1 and 2 could be meant"),
        (b"crane,7,30\nslate,9,20\n", 'the right one "count"'),
        (b"word,answer\ncrane,sloth\nslate,seen it\n", "columns 1 and 2"),
        (b"{\\rtf1 crane}", "save it as text"),
        ("crane\nslate".encode("utf-16")[:-1], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause(make, content, cause):
    with pytest.raises(FileError, match=cause):
        word_file(make(content)).read(5)


def test_a_huge_file_is_refused(make):
    path = make("")
    with path.open("wb") as file:
        file.truncate(files.SIZE_LIMIT + 1)
    with pytest.raises(FileError, match="64 MB"):
        word_file(path).read(5)


@given(st.binary(max_size=30))
def test_any_bytes_are_read_or_refused_with_the_cause(make, content):
    try:
        assert all(len(word) == 5 for word in words_in(make(content)))
    except FileError as error:
        refusal = str(error)
    else:
        return
    assert refusal.startswith("Can't use ")


@needs_data
@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("words_alpha.zip", 15_918),
        ("words_dictionary.zip", 15_918),
        ("an-array-of-english-words.json", 12_653),
        ("en_50k.txt", 6_585),
        ("en_US.dic", 6_268),
        ("american-english", 6_030),
        ("spanish", 4_752),
        ("spanish-latin1.txt", 4_752),
        ("valid_words_commented.txt", 14_855),
    ],
)
def test_real_files(make, name, count):
    source = DATA / "user-files" / name
    original = source.read_bytes()
    if name.endswith(".zip"):
        with zipfile.ZipFile(source) as archive:
            original = archive.read(archive.namelist()[0])
    file = word_file(make(original))
    words = list(file.read(5).words)
    assert len(words) == count
    if len(original) < 800_000:  # the larger ones have the same forms, and take seconds each
        chosen = [words[0], words[-1]]
        assert file.remove(*chosen) == chosen
        assert list(file.read(5).words) == words[1:-1]
        assert file.add(*chosen) == chosen
        assert file.path.read_bytes() == original
