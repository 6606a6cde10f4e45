import pytest

from guessagain.app.storage.encoding import CHOICES, EncodingError, lookup
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.word_file import WordFile
from guessagain.solver.rules.letters import normalise

POLISH = "żółty/B\nręcze/A\nwiatr/C".encode("iso8859-2")
CODE_PAGES = {
    "cp1252": "niños señor árbol común perro cañón",
    "cp1250": "żółty ręcze wiatr śnieg ściąć",
    "iso8859-2": "český řekni šesté žízeň kůrka těžký",
    "cp1251": "слово книга школа",
    "koi8-r": "слово книга школа",
    "cp1253": "λόγος κόσμε πόρτα",
    "cp1255": "לבנים מוגדר שולחן",
}


def read(path, encoding=None):
    return WordFile(path, pytest.fail, encoding=encoding).read_words(5)


@pytest.mark.parametrize("code_page", CODE_PAGES)
def test_a_code_page_is_read_named_and_kept_through_edits(make, code_page):
    content, words = (
        CODE_PAGES[code_page].replace(" ", "\r\n"),
        normalise(CODE_PAGES[code_page]).split(),
    )
    file = WordFile(make(content.encode(code_page)), pytest.fail)
    assert (list(file.read(5).words), file.read(5).code_page) == (words, code_page)
    for gone, word in enumerate(words, 1):
        file.remove(word)
        assert list(file.read(5).words) == words[gone:]
    file.add(*words)
    assert file.path.read_bytes() == content.encode(code_page)


@pytest.mark.parametrize(
    "content", ["OTTOS\nNIÑOS\n", "['niños', 'ottos']", "ottos\r\nniños\r\n\x1a"]
)
def test_a_list_is_not_taken_for_another_language_or_a_font(make, content):
    contents = read(make(content))
    assert (sorted(contents.words), contents.code_page) == (["niños", "ottos"], None)


@pytest.mark.parametrize(("word", "encoding"), [("לבנים", "cp1255"), ("λόγος", "utf-8")])
def test_a_new_word_is_written_with_its_final_form(make, word, encoding):
    file = WordFile(make("crane\n"), pytest.fail, encoding=encoding)
    file.add(normalise(word))
    assert file.path.read_bytes() == f"crane\n{word}\n".encode(encoding)


def test_a_dictionary_is_read_as_its_affix_file_says(make, home):
    make("# Polish\nSET ISO8859-2\nTRY aioe\n", "pl.aff")
    file = WordFile(make(POLISH, "pl.dic"), pytest.fail)
    copy = file.copy_to(home / "pl-copy.dic")
    for each in file, copy:
        assert (list(each.read(5).words), each.read(5).code_page) == (
            ["żółty", "ręcze", "wiatr"],
            None,
        )
    copy.remove("ręcze")
    assert copy.path.read_bytes() == "żółty/B\nwiatr/C".encode("iso8859-2")


def test_a_chosen_encoding_is_remembered_for_that_file_until_it_is_saved_as_unicode(make):
    path, other = (make(b"3\n" + POLISH, name) for name in ("a.txt", "b.txt"))
    WordFile(path, pytest.fail).remember_encoding("latin2")
    assert ("ręcze" in read(path).words, read(path).code_page) == (True, None)
    assert read(other).code_page
    WordFile(path, pytest.fail).remove("wiatr")
    assert "ręcze" in read(path).words
    WordFile(path, pytest.fail).remember_encoding(None)
    assert read(path).code_page
    WordFile(path, pytest.fail).remember_encoding("latin2")
    assert list(read(make("ręcze\n", "a.txt")).words) == ["ręcze"]


@pytest.mark.parametrize("remembered", [False, True])
def test_a_word_removed_under_a_wrong_guess_is_restored_under_the_right_one(make, remembered):
    path = make(b"3\n" + POLISH)
    WordFile(path, pytest.fail, encoding="cp1252").remove("rêcze")
    if remembered:
        WordFile(path, pytest.fail).remember_encoding("iso8859-2")
    file = WordFile(path, pytest.fail, encoding=None if remembered else "iso8859-2")
    assert file.removed() == ["ręcze"]
    file.add("ręcze")
    assert path.read_bytes() == b"3\n" + POLISH


def test_a_list_saved_anew_in_another_encoding_is_read_afresh(make):
    file = WordFile(make("niños\ngröße\ncrane\n"), pytest.fail)
    file.remove("größe")
    make("niños\ncrane\n".encode("cp1252"))
    file.add("größe")
    assert file.path.read_bytes() == "niños\ngröße\ncrane\n".encode("cp1252")


def test_a_stray_byte_spoils_only_its_own_word_once_utf_8_is_named(make):
    path = make("niños\n".encode() + b"caf\xe9s\ncrane\n")
    assert read(path).code_page
    assert list(read(path, "utf-8").words) == ["niños", "crane"]


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("klingon", "'klingon' is not an encoding"),
        ("hex", "'hex' is not an encoding"),
        ("utf-32", "not utf-32-le text"),
        ("utf-8", "no words of 5 letters. It was read as Unicode"),
    ],
)
def test_an_encoding_that_does_not_fit_names_the_cause(make, encoding, cause):
    with pytest.raises(EncodingError, match=cause):
        read(make("слово\n".encode("cp1251")), encoding)


def test_a_letter_that_the_code_page_lacks_is_refused(make):
    file = WordFile(make(b"ni\xf1os\n"), pytest.fail, encoding="cp1252")
    with pytest.raises(FileError, match="cp1252, has no 'ż'"):
        file.add("żółty")
    assert file.path.read_bytes() == b"ni\xf1os\n"


def test_each_choice_is_under_pythons_own_name():
    assert list(map(lookup, CHOICES)) == list(CHOICES)


@pytest.mark.parametrize(
    "command",
    ["words list", "words removed", "words remove слово", "suggest", "play --auto", "bench"],
)
def test_every_command_says_which_code_page_it_guessed(cli, make, command):
    path = make("слово\nкнига\nшкола\n".encode("cp1251"))
    guessed = cli(*command.split(), "--words", path, "--json")
    assert (guessed.status, guessed.err.count("Windows-1251")) == (0, 1)
    assert "--encoding" in guessed.err
    assert guessed.json
    named = cli(*command.split(), "--words", path, "--json", "--encoding", "cp1251")
    assert (named.status, "1251" in named.err) == (0, False)


def test_hebrew_is_listed_and_scored_with_final_forms(cli, make):
    path = make("לבנים\nמוגדר\n")
    assert cli("words", "list", "--words", path).out.split() == ["לבנים", "מוגדר"]
    assert cli("suggest", "לבנים:eeeeo", "--words", path, "--json").json["guess"] == "מוגדר"
    assert cli("suggest", "מוגדר:oeeee", "--words", path, "--json").json["guess"] == "לבנים"


@pytest.mark.parametrize(
    ("words", "code_page", "flags", "read"),
    [
        ("VÄSKA BERÖM KÄRRA GIGUE BOMBA ÅKDON SJANA KYFFE", "cp1252", [], "väska beröm kärra"),
        ("señor niñez árbol", "cp1252", ["--language", "es"], "señor niñez arbol"),
        ("KIRIK KİMSE CİHAT ŞEKER YAĞIŞ ÇİÇEK", "cp1254", [], "kırık kimse cihat"),
    ],
)
def test_a_short_list_is_read_in_a_code_page_that_people_use(
    cli, make, words, code_page, flags, read
):
    path = make(words.replace(" ", "\n").encode(code_page))
    assert cli("words", "list", "--words", path, *flags).out.split()[:3] == read.split()
