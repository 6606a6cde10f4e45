from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessagain.solver import (
    Game,
    IllegalError,
    Lexicon,
    MalformedError,
    Mode,
    advise,
    review,
    score,
)
from guessagain.solver.coach.verdict import judge
from guessagain.solver.rules.share import parse_share, share_text

from support import SMALL_LIST, after


def played(lexicon, *words):
    return after(Game(lexicon), *(f"{word}:{score(word, words[-1])}" for word in words))


def test_skill_runs_from_a_wasted_turn_to_the_best_word(shipped):
    best = advise(Game(shipped).after("crane", score("crane", "moist"))).guess
    first, second, repeat, last = review(played(shipped, "crane", best, "crane", "moist"))
    assert (first.before, first.after) == (len(shipped), second.before)
    assert 80 < first.skill <= 99
    assert (second.skill, second.best) == (99, best)
    assert (repeat.skill, repeat.luck, repeat.before) == (0, 50, repeat.after)
    assert last.colours == "ggggg"


def test_luck_ranks_the_outcome():
    lexicon = Lexicon(["batch", "catch", "hatch", "latch"])
    assert review(played(lexicon, "batch"))[0].luck == round(99 * (3 / 4 + 1 / 8))
    assert review(played(lexicon, "batch", "latch"))[0].luck == round(99 * 3 / 8)


def test_the_verdict_leaves_out_a_last_word_that_was_certain():
    verdict = judge(played(Lexicon(["batch", "catch", "moist"]), "batch", "batch", "moist"))
    assert [(each.skill, each.luck) for each in verdict.grades] == [(99, 33), (0, 50), (99, 50)]
    assert (verdict.skill, verdict.luck) == (50, 33)


def test_the_verdict_has_the_words_left_and_the_solvers_own_game():
    lexicon = Lexicon(SMALL_LIST)
    verdict = judge(played(lexicon, "hatch", "patch"))
    left = [{word for word, _ in words} for words in verdict.left]
    assert left == [{"batch", "catch", "latch", "match", "patch", "watch"}, {"patch"}]
    game = Game(lexicon)
    for word, colours in verdict.solver:
        assert (word, colours) == (advise(game).guess, score(word, "patch"))
        game = game.after(word, colours)
    assert game.won


def test_the_solver_plays_only_if_the_answer_is_known():
    game = after(Game(Lexicon(SMALL_LIST)), "hatch:egggg")
    assert judge(game).solver == ()
    assert judge(game, "watch").solver[-1] == ("watch", "ggggg")


def test_a_stopped_verdict_is_no_verdict():
    stop = Event()
    stop.set()
    assert judge(played(Lexicon(SMALL_LIST), "hatch", "patch"), stop=stop) is None


def test_rows_that_fit_nothing_cannot_be_graded(shipped):
    with pytest.raises(IllegalError, match="row 2"):
        review(after(Game(shipped), "crane:eeeee", "cloth:geeee"))


@pytest.mark.parametrize(
    "row",
    [
        "🟩🟨⬛⬜🟩",
        "🟧🟦⬛️⬜🟧",
        ":large_green_square::large_yellow_square::black_large_square::white_large_square::large_green_square:",
        ":green_square::yellow_square::black_large_square::white_large_square::green_square:",
        ":orange_square: :blue_square: :black_large_square: :black_large_square: :orange_square:",
    ],
)
def test_every_form_of_row(row):
    assert parse_share(f"Wordle 1,590 4/6\r\n\r\n{row}\r\n{row} phew") == ("goeeg", "goeeg")


@pytest.mark.parametrize(
    "header", ["1,010 4/6", "1.010 4/6*", "1 010 X/6", "1\u202f010 X/6", "1010 4/6", "1,010 🎉 4/6"]
)
def test_any_header_is_passed_over(header):
    assert parse_share(f"Wordle {header}\n\n🟩🟩🟩🟩🟩") == ("ggggg",)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_our_own_grid_reads_back(high_contrast):
    game = after(Game(Lexicon(SMALL_LIST), mode=Mode.HARD), "slate:oeeoe", "moist:ggggg")
    text = share_text(game, high_contrast=high_contrast)
    assert text.startswith("Guess Again 2/6*\n\n")
    assert parse_share(text) == ("oeeoe", "ggggg")


@given(st.lists(st.sampled_from([*"🟩🟧🟦⬛ \n1,X", "Wordle ", "/6", "🟨" * 5])).map("".join))
def test_any_paste_is_read_or_refused(text):
    try:
        rows = parse_share(text)
    except MalformedError:
        return
    assert {len(row) for row in rows} == {5}
