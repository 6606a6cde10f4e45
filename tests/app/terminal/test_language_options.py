import pytest

from support import DATA, needs_data

GERMAN = "Höhe\nSäge\nGruß\nkürzt\nRegen\n"


def candidates(result):
    return [each["word"] for each in result.json["candidates"]]


def test_letter_rules_apply_to_a_list_and_to_typed_words(cli, make):
    german = "suggest", "--json", "--language", "de", "--words", make(GERMAN)
    assert set(candidates(cli(*german))) == {"hoehe", "saege", "gruss", "regen"}
    assert candidates(cli(*german, "Höhe:eegeg")) == ["saege"]
    assert "6 letters as KUERZT" in cli(*german, "kürzt:eeeee").err
    assert set(candidates(cli(*german, "--keep-letters", "äöü"))) == {"kürzt", "gruss", "regen"}


def test_each_language_has_an_editable_list_of_its_own(cli, home):
    assert cli("words", "remove", "--language", "es", "NIÑOS").status == 0
    assert cli("suggest", "--language", "fr", "--length", 6, "--pattern", "mais_n").status == 0
    assert cli("suggest", "--language", "de", "--keep-letters", "üäö", "küche:ggeee").status == 0
    names = {path.name for path in home.rglob("words*.txt")}
    assert names == {"words-es.txt", "words-fr-6.txt", "words-de-äöü.txt"}
    spanish = next(home.rglob("words-es.txt")).read_text("utf-8").split()
    assert ("niños" in spanish, "niñas" in spanish) == (False, True)


@pytest.mark.parametrize(
    ("words", "code"), [("table place force cette aussi", "fr"), ("kwiat rzeka ulica", None)]
)
def test_suggest_names_the_language_of_a_list(cli, make, words, code):
    result = cli("suggest", "--json", "--words", make(words.replace(" ", "\n")))
    assert result.json["language"] == code
    assert min(each["probability"] for each in result.json["candidates"]) > 0.05


@pytest.mark.parametrize(
    ("arguments", "guess"),
    [
        ("crane:eeeee", "sloth"),
        ("crane:eeeee sloth:eeeee", "dumpy"),
        ("--hard crane:eeeee sloth:oeeee", None),
        ("--hard crane:eeeeo", None),
        ("--first-letter s", "sloth"),
        ("crane:eggee", "brash"),
    ],
)
def test_fixed_openers_are_played_in_order_while_they_may_be(cli, make, arguments, guess):
    words = make("crane\nsloth\ndumpy\nbuggy\nfuzzy\njiffy\nbrash\nfussy\nmusky\nembed\ndebug\n")
    options = "--json", "--words", words, "--opener", "crane,sloth,dumpy"
    suggested = cli("suggest", *options, *arguments.split()).json["guess"]
    assert suggested == guess if guess else suggested not in ("crane", "sloth", "dumpy")


def test_clues_put_the_stored_opener_aside(cli):
    clues = "--pattern", "_a_er", "--with", "t", "--without", "s"
    assert cli("suggest", "--json", *clues).json["guess"] != cli("suggest", "--json").json["guess"]


@needs_data
def test_a_french_list_with_no_other_option_loses_no_game(cli):
    answers = DATA / "languages" / "fr-answers.txt"
    assert cli("bench", "--json", "--words", answers, "--targets", answers).json["lost"] == 0
