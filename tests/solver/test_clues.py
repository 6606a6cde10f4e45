import random

import pytest
from hypothesis import given, seed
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
    st.lists(st.text(LETTERS + "_" * 8, min_size=4, max_size=4), max_size=2).map(tuple),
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
        and all(
            letter == "_" or (letter in word and letter != found)
            for pattern in clues.not_at
            for letter, found in zip(pattern, word, strict=True)
        )
    )


@seed(26)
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
        (Mode.ULTRA, "taser", "it does not fit the clues"),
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
        ("_a_er +tsu", "", "The clues clash: they name more letters than the word has."),
        ("t____ ^m", "", "The clues clash: letter 1 can't be both M and T."),
        ("t____", "crane:geeee", "they disagree about place 1"),
        ("c____", "crane:oeeee", "they disagree about place 1"),
        ("+r", "crane:eeeee", "they disagree about the R"),
        ("-r", "crane:eoeee", "they disagree about the R"),
        ("!_r___", "crane:egeee", "they disagree about place 2"),
        ("!___r_", "crane:eeeee", "they disagree about the R"),
        ("___r_ !___r_", "", "The clues clash: R can't be both in place 4 and not there."),
        ("+stuv", "crane:ooeee", "together they name more letters than the word has"),
    ],
)
def test_a_clash_is_named_in_one_sentence(shipped, text, row, clash):
    board = after(Game(shipped, clues=Clues.parse(text)), *row.split()).board()
    assert board.stuck
    assert contradictions(board) == [f"Row 1 clashes with the clues: {clash}." if row else clash]


@pytest.mark.parametrize("number", range(20))
def test_a_letter_in_another_place_keeps_what_a_plain_filter_keeps(shipped, number):
    rng = random.Random(number)
    answer = rng.choice(shipped.common())
    tiles = [(place, letter) for letter in set(answer) for place in range(5)]
    tiles = rng.sample(sorted(tile for tile in tiles if answer[tile[0]] != tile[1]), 1 + number % 3)
    clues = Clues(not_at=tuple(("_" * place + letter).ljust(5, "_") for place, letter in tiles))
    kept = {word for word, _ in Game(shipped, clues=clues).board().candidates()}
    assert answer in kept
    assert kept == {w for w in shipped.words if all(c in w and w[n] != c for n, c in tiles)}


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
