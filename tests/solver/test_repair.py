import itertools
import random

from guessagain.solver import Game, Lexicon, repairs, score
from guessagain.solver.rules.clashes import contradictions
from guessagain.solver.rules.colours import cycle, recolour

from support import after


def test_an_impossible_row_is_named_and_mended(shipped):
    board = after(Game(shipped), "salet:eeooo", "title:eooog").board()
    assert contradictions(board)[0].startswith("No game gives row 2")
    best = repairs(board)[0]
    assert (best.changes, best.words[0]) == (((1, "title", "ooeog", (0, 2)),), "elite")


def test_a_clash_names_its_letter_and_offers_either_row(shipped):
    board = after(Game(shipped), "crane:eeeee", "cloth:geeee").board()
    assert "Rows 1 and 2 clash: the C" in contradictions(board)[0]
    assert {fix.changes[0].row for fix in repairs(board)[:2]} == {0, 1}


def test_a_row_is_impossible_exactly_when_no_answer_gives_it():
    answers = ["".join(word) for word in itertools.product("abcdz", repeat=4)]
    start = Game(Lexicon(["abcd"]))
    for guess in "abcd", "aabc", "abab", "aaab", "baaa":
        given = {score(guess, answer) for answer in answers}
        for colours in map("".join, itertools.product("goe", repeat=4)):
            assert bool(contradictions(start.after(guess, colours).board())) == (
                colours not in given
            )


def test_true_rows_never_clash(shipped):
    rng = random.Random(4)
    for _ in range(200):
        answer, *guesses = rng.sample(shipped.words, 5)
        game = after(
            Game(Lexicon([answer])), *(f"{word}:{score(word, answer)}" for word in guesses)
        )
        assert contradictions(game.board()) == []


def test_a_single_slip_is_among_the_repairs(shipped):
    rng, checked = random.Random(5), 0
    for answer in rng.sample(shipped.common(), 40):
        words = ["salet", "crony", "humid", "bawks"]
        truth = [score(word, answer) for word in words]
        row, column, given = rng.randrange(4), rng.randrange(5), truth.copy()
        given[row] = recolour(truth[row], column, cycle(truth[row][column]))
        board = after(Game(shipped), *map(":".join, zip(words, given, strict=True))).board()
        if board.stuck:
            checked += 1
            assert ((row, words[row], truth[row], (column,)),) in [
                r.changes for r in repairs(board)
            ]
    assert checked > 20


def test_doubt_arises_only_when_unlikely_words_alone_fit(shipped):
    assert repairs(after(Game(shipped), "crane:eeoeo").board()) == []
    board = after(Game(shipped), "jumbo:gggge").board()
    assert board.remaining
    assert shipped.weight(repairs(board)[0].words[0]) == 1
