import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessagain.solver import Game, GuessAgainError, Lexicon, MalformedError, score
from guessagain.solver.rules.colours import decode, parse_colours
from guessagain.solver.rules.letters import capitals, fold_accents, normalise, parse_word


@pytest.mark.parametrize(
    ("guess", "answer", "colours"),
    [
        ("geese", "those", "eeegg"),
        ("truss", "south", "oegoe"),
        ("reset", "rebut", "ggeeg"),
        ("aquamarines", "gallbladder", "oeeoeeoeege"),
        ("pöytä", "koira", "eeeee"),
    ],
)
def test_known_colours(guess, answer, colours):
    assert score(guess, answer) == colours
    assert list(Game(Lexicon([answer])).board().split(guess)) == [colours]


@given(
    st.integers(4, 11).flatmap(
        lambda n: st.lists(st.text("abñя", min_size=n, max_size=n), min_size=2)
    )
)
def test_bulk_colours_match_the_oracle(words):
    unlisted, lexicon = words[0][:-1] + "z", Lexicon(words)
    ids, words, length = np.arange(len(lexicon)), lexicon.words, lexicon.length
    expected = [[score(guess, answer) for guess in words] for answer in words]
    assert [[decode(int(c), length) for c in row] for row in lexicon.scorer.table(ids)] == expected
    some = lexicon.scorer.table(ids, ids[::2])
    assert [[decode(int(c), length) for c in row] for row in some] == [r[::2] for r in expected]
    codes = lexicon.scorer.against(unlisted, ids.repeat(5))[::5].tolist()  # too many to do plainly
    assert [decode(code, length) for code in codes] == [score(unlisted, word) for word in words]
    assert lexicon.scorer.against_few(ids)(unlisted) == codes


def test_five_letters_keep_to_a_byte():
    assert Lexicon(["crane"]).scorer.table(np.arange(1)).itemsize == 1


@pytest.mark.parametrize(
    "text",
    ["goeeg", "GYBXG", "21002", "🟥🟡🟦🟦🟥", "gy..g", "🟩🟨⬛⬜🟩", "🟧🟦⬛️⬜🟧", "🟩🟧⬛⬛🟩"],
)
def test_spellings_of_colours(text):
    assert parse_colours(text, 5) == "goeeg"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("goe", "3 colours"), ("goeeee", "6 colours"), ("goqee", "'q'"), ("", "No colours")],
)
def test_bad_colours_name_the_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_colours(text, 5)


@given(st.text(max_size=6) | st.just("crane"), st.text("goe,y. 🟧🟩\ufe0fqİ", max_size=7))
def test_any_row_is_read_or_refused(word, colours):
    try:
        game = Game(Lexicon(["crane", "slate"])).after(word, colours)
    except GuessAgainError:
        return
    assert len(game.rows[0].word) == len(game.rows[0].colours[0]) == 5


def test_one_letter_is_one_tile():
    assert capitals(parse_word("Größe", 5)) == "GRÖßE"
    assert parse_word("İÇMEK", 5) == "içmek"
    assert parse_word("nin\u0303os", 5) == "niños"
    assert normalise("ΛΟΓΟΣ") == normalise("λογος")
    assert capitals("ılık") != capitals("ilik")


def test_folding_keeps_the_letters_named():
    assert fold_accents("pöytä") == "poyta"
    assert fold_accents("añejó", keep="ñ") == "añejo"
    assert fold_accents("한국어말") == "한국어말"
