import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessagain.solver import (
    Clues,
    Game,
    IllegalError,
    Lexicon,
    MalformedError,
    Mode,
    advise,
    repairs,
    score,
)
from guessagain.solver.rules.clashes import contradictions

from support import after

LETTERS = "abcñ"
ALL_WORDS = [a + b + c + d for a in LETTERS for b in LETTERS for c in LETTERS for d in LETTERS]
LEXICON = Lexicon(ALL_WORDS)
words = st.sampled_from(ALL_WORDS)
clues = st.builds(
    Clues,
    st.text(LETTERS + "_" * 8, min_size=4, max_size=4),
    st.text(LETTERS, max_size=3),
    st.text(LETTERS, max_size=2),
    st.sampled_from(["", "", "", *LETTERS]),
)


def plainly_fits(word, clues):
    places = list(clues.pattern or "____")
    if clues.first_letter and places[0] == "_":
        places[0] = clues.first_letter
    return (
        word.startswith(clues.first_letter)
        and all(
            letter not in clues.absent if place == "_" else letter == place
            for letter, place in zip(word, places, strict=True)
        )
        and all(word.count(letter) >= clues.present.count(letter) for letter in clues.present)
    )


@given(clues, words, words)
def test_clues_keep_exactly_the_words_that_a_plain_filter_keeps(clues, guess, answer):
    game, colours = Game(LEXICON, clues=clues), score(guess, answer)
    kept = {word for word in ALL_WORDS if plainly_fits(word, clues)}
    assert {word for word, _ in game.board().candidates()} == kept
    board = game.after(guess, colours).board()
    assert {word for word, _ in board.candidates()} == {
        word for word in kept if score(guess, word) == colours
    }
    assert not (board.remaining and contradictions(board))
    assert Clues.parse(str(clues)) == clues


@given(clues, st.sampled_from(Mode))
def test_the_guesses_allowed_in_bulk_are_those_with_no_objection(clues, mode):
    game = Game(LEXICON, clues=clues, mode=mode)
    legal = [word for word in LEXICON.words if not game.objection(word)]
    assert LEXICON.spell(game.suggestible()) == legal
    assert {word for word, _ in game.board().candidates()} <= set(legal)


@pytest.mark.parametrize(
    ("mode", "guess", "reason"),
    [
        (Mode.NORMAL, "moist", None),
        (Mode.HARD, "moist", "letter 2 must be A"),
        (Mode.HARD, "paper", "it must contain T"),
        (Mode.HARD, "taser", None),
        (Mode.ULTRA, "taser", "the answer has no S"),
    ],
)
def test_the_modes_know_of_clues(shipped, mode, guess, reason):
    objection = Game(shipped, mode=mode, clues=Clues("_a_er", "t", "s")).objection(guess)
    assert objection == (reason and f"{guess.upper()} breaks {mode} mode: {reason}.")


def test_with_a_first_letter_every_guess_begins_with_it(shipped):
    game = Game(shipped, clues=Clues(first_letter="M"), everyday=True)
    assert game.objection("crane") == "CRANE can't be played: every guess begins with M."
    while not game.won:
        guess = advise(game).guess
        assert guess.startswith("m")
        game = game.after(guess, score(guess, "match"))


@pytest.mark.parametrize(
    ("text", "row", "clash"),
    [
        ("+t -t", "", "The clues clash: T can't be both in the word and not in it."),
        ("t____ +tt -t", "", "The clues clash: another T can't be both in the word and not in it."),
        ("_a_er +tsu", "", "The clues clash: they name 6 letters, and the word has 5."),
        ("t____ ^m", "", "The clues clash: letter 1 can't be both M and T."),
        ("t____", "crane:geeee", "letter 1 can't be both C and T"),
        ("c____", "crane:oeeee", "they put C in place 1, but it isn't green there"),
        ("+r", "crane:eeeee", "they say that the word has R, but it is grey"),
        ("-r", "crane:eoeee", "they rule out R, but it is lit"),
        ("+stuv", "crane:ooeee", "together they name more letters than the word has"),
    ],
)
def test_a_clash_is_named_in_one_sentence(shipped, text, row, clash):
    board = after(Game(shipped, clues=Clues.parse(text)), *row.split()).board()
    assert board.stuck
    assert contradictions(board) == [f"Row 1 clashes with the clues: {clash}." if row else clash]


def test_a_repair_leaves_only_words_that_fit_the_clues(shipped):
    game = Game(shipped, clues=Clues("_a_er")).after("crane", "eeoeo")
    fixes = repairs(game.board())
    assert fixes[0].changes[0].colours == "eooeo"
    assert {word[1] + word[3:] for fix in fixes for word in fix.words} == {"aer"}


@pytest.mark.parametrize(
    ("parts", "cause"),
    [(["_a-er"], "not a pattern"), (["", "t3"], "letters"), (["", "", "", "ab"], "one letter")],
)
def test_bad_clues_name_the_cause(parts, cause):
    with pytest.raises(MalformedError, match=cause):
        Clues(*parts)


def test_clues_must_suit_the_game(shipped):
    with pytest.raises(MalformedError, match="_A_E has 4 places, not 5"):
        Game(shipped, clues=Clues("_a_e"))
    with pytest.raises(IllegalError, match="single board"):
        Game(shipped, boards=2, clues=Clues(present="t"))
