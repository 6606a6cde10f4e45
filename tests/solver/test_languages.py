import json
import pickle
import random
import re
import shutil

import pytest
from own_language import weigh

from guessagain import resources
from guessagain.solver import (
    Game,
    Lexicon,
    MalformedError,
    advise,
    alternatives,
    english,
    lexicon_for,
    score,
)
from guessagain.solver.rules.language import find_language, language_codes
from guessagain.solver.rules.letters import fold_accents, normalise
from guessagain.solver.search import openings
from guessagain.solver.words import priors
from guessagain.solver.words.recognition import language_of_list, language_of_word

from support import after, fitting

OTHERS = language_codes()[1:]


def own(words):
    return weigh(dict.fromkeys(words.split() if isinstance(words, str) else words, 0))


def test_seven_languages_are_shipped_english_first():
    assert language_codes() == ("en", "de", "es", "fr", "it", "nl", "pt")
    with pytest.raises(MalformedError, match="use en, de, es"):
        lexicon_for("../en")


@pytest.mark.parametrize("code", language_codes())
def test_a_language_is_whole(code):
    language, lexicon = find_language(code), lexicon_for(code)
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet) == [*lexicon.alphabet]
    assert set(language.vowels) < set(language.alphabet)
    assert language.lengths == tuple(range(4, 12))
    assert 600 < len(lexicon.common()) < len(lexicon) / 2
    assert lexicon.weights.min() > 0
    assert f"\n{language.name} words: " in resources.text("notices/README.txt")
    assert pickle.loads(pickle.dumps(lexicon)).language is language
    assert language_of_list(lexicon.common()) is language


def test_the_credits_name_every_licence_in_their_folder_and_no_other():
    named = set(re.findall(r"\(([-\w.]+\.txt)\)", resources.text("notices/README.txt")))
    assert named == {file.name for file in resources.path("notices").iterdir()} - {"README.txt"}


@pytest.mark.parametrize("code", OTHERS)
def test_the_first_two_guesses_are_stored_and_are_everyday_words(code):
    lexicon = lexicon_for(code)
    start = Game(lexicon, everyday=True)
    opener = openings.stored_move(start).word
    groups = start.board().split(opener)
    commonest = max(groups, key=lambda colours: len(groups[colours]))
    reply = openings.stored_move(start.after(opener, commonest)).word
    assert {opener, reply} <= lexicon.language.words(5).everyday


@pytest.mark.parametrize(
    ("code", "written", "tiles"),
    [
        ("de", "Höhe Säge Gruß kürzt GRUẞ Café", "hoehe saege gruss kuerzt gruss cafe"),
        ("fr", "cœur ŒUVRE élève naïve reçus", "coeur oeuvre eleve naive recus"),
        ("es", "NIÑOS árbol agüero sen\N{COMBINING TILDE}or", "niños arbol aguero señor"),
        ("pt", "Então força avião", "entao forca aviao"),
        ("it", "Città perché", "citta perche"),
        ("nl", "ĳzer reünie", "ijzer reunie"),
    ],
)
def test_letter_rules(code, written, tiles):
    language = find_language(code)
    assert language.spell(written) == tiles
    assert all(word in language.words(len(word)).weights for word in tiles.split())


def test_german_can_keep_its_umlaut_tiles():
    kept = lexicon_for("de", keep_letters="ÄÖÜ")
    assert {"kürzt", "höhle", "gruss", "küche"} <= set(kept.words)
    assert "hoehe" not in kept
    assert kept.weight("küche") == lexicon_for("de", 6).weight("kueche") > 0.5


def test_folding_accents_keeps_the_letters_that_an_alphabet_counts_as_its_own():
    assert fold_accents(normalise("Ёлкой їжак がっこう cœur")) == "елкой їжак がっこう coeur"


def test_katakana_and_hiragana_are_the_same_tiles():
    lexicon = Lexicon(["サクラモチ", "さくらもち", "ラーメンや"])
    assert lexicon.words == ("さくらもち", "らーめんや")
    assert "サクラモチ" in lexicon
    assert Game(lexicon).after("サクラモチ", "ggggg").board().remaining == 1


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("table place force cette aussi", "fr"),
        ("árbol señor perro leche", "es"),
        ("größe küche regen stadt", "de"),
        ("table place force house", "en"),
        ("kwiat rzeka droga ulica radio", None),
        ("house which would perro leche huevo", None),
    ],
)
def test_a_list_gets_the_language_that_it_really_is(words, code):
    lexicon = own(words)
    assert lexicon.language is (code and find_language(code))
    assert lexicon.weights.min() >= lexicon.weights.max() / 20
    assert not lexicon.suitability.any()


def test_a_wrong_language_rules_no_word_out(shipped):
    french = dict.fromkeys(lexicon_for("fr").common(), 0)
    lexicon = priors.weigh(french, language=shipped.language)
    assert lexicon.weights.min() >= 0.05
    assert lexicon.weight("aussi") >= 0.3


def test_two_whole_dictionaries_in_one_list_get_equal_weights(shipped):
    assert set(own([*shipped.words, *lexicon_for("es").words]).weights) == {1}


@pytest.mark.parametrize(
    ("typed", "code"),
    [("NIÑOS", "es"), ("Höhe", "de"), ("cœur", "fr"), ("acqua", "it"), ("xqzjk", None)],
)
def test_the_language_of_a_typed_word(typed, code):
    assert language_of_word(typed, 5, find_language("en")) is (code and find_language(code))


def test_a_new_language_needs_only_a_folder(tmp_path, monkeypatch, request):
    shutil.copytree(resources.path("languages/en"), tmp_path / "languages/en")
    folder = tmp_path / "languages/sv"
    folder.mkdir()
    facts = {"name": "Swedish", "own_name": "Svenska", "alphabet": "abdeknrtåö", "vowels": "aeåö"}
    (folder / "language.json").write_text(json.dumps(facts | {"keyboard": ["abdeknrtåö"]}))
    (folder / "words-5.txt").write_text("0.1 2 rare idéer\n1 4 everyday båten röker\n", "utf-8")
    monkeypatch.setattr(resources, "path", tmp_path.joinpath)
    language_codes.cache_clear()
    request.addfinalizer(language_codes.cache_clear)
    game = Game(lexicon_for("sv"), everyday=True)
    assert fitting(game) == ["båten", "röker", "ideer"]
    assert openings.stored_move(game) is None
    with pytest.raises(MalformedError, match="No words of 6 letters"):
        lexicon_for("sv", 6)


def test_of_equally_likely_words_the_best_known_is_shown_first(shipped):
    words = fitting(after(Game(shipped), "crane:eeoeo"))
    assert words.index("ahead") < words.index("adept") < words.index("abled")


def test_of_equally_likely_words_the_best_known_is_tried_first(shipped):
    chance, ties = random.Random(1), 0
    for answer in chance.sample(shipped.common(), 150):
        game = Game(shipped)
        for word in "crane", "sloth":
            game = game if game.won else game.after(word, score(word, answer))
        words = fitting(game)
        if not game.won and 1 < len(words) < 6 and (guess := advise(game).guess) in words:
            ties += shipped.weight(words[0]) == shipped.weight(words[1])
            assert guess == words[0] or len(game.board().split(words[0])) < len(words)
    assert ties > 10


@pytest.mark.parametrize(
    "rows",
    [
        ("stare:ooeee", "cloud:eeoee", "stink:oogee", "moist:egggg"),
        ("crane:eeeee", "build:eegee", "plumb:eeeee", "moist:egggg"),
    ],
)
def test_no_obscure_word_guards_against_one_that_nobody_uses(shipped, rows):
    game = after(Game(shipped, everyday=True), *rows)
    guess = advise(game).guess
    assert "zoist" in fitting(game)
    assert guess in shipped.language.words(5).everyday
    assert len({score(guess, answer) for answer in ("foist", "hoist", "joist")}) == 3
    assert advise(after(Game(shipped), *rows)).loss_chance == 0


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("everyday", [False, True])
def test_a_vulgar_word_is_not_offered_while_another_does_as_well(closed, everyday):
    answers = ["batch", "latch", "patch", "watch"]
    counts = dict.fromkeys([*answers, "bawls", "pubes", "pawls", "plebs", "twats", "blimp"], 0)
    game = Game(weigh(counts, answers if closed else None), everyday=everyday)
    game = after(game, "catch:egggg")
    advice = advise(game)
    offered = {advice.guess, *(option.word for option in alternatives(game, advice, 10))}
    assert len(offered) > 3
    assert not offered & {"pubes", "twats"}


@pytest.mark.parametrize(("code", "word"), [("en", "penis"), ("fr", "merde"), ("es", "polla")])
def test_a_vulgar_word_can_still_be_the_answer(code, word):
    lexicon = lexicon_for(code)
    game = Game(lexicon, everyday=True)
    assert word not in lexicon.spell(game.suggestible())
    while not game.won:
        guess = advise(game).guess if game.rows else lexicon.common()[0]
        game = game.after(guess, score(guess, word))
    assert not game.lost


def test_english_is_one_of_the_languages():
    assert english(6).words == lexicon_for("en", 6).words
