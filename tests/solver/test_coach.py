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
from guessagain.solver.coach.grading import grade
from guessagain.solver.coach.lessons import Lesson
from guessagain.solver.coach.verdict import judge
from guessagain.solver.rules.clues import Clues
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


def last_grade(lexicon, words, answer, **rules):
    rows = (f"{word}:{score(word, answer)}" for word in words.split())
    *earlier, (word, (colours,)) = after(Game(lexicon, **rules), *rows).rows
    return grade(Game(lexicon, everyday=True, rows=tuple(earlier), **rules), word, colours)


@pytest.mark.parametrize(
    ("words", "answer", "mistakes"),
    [
        ("stare cloud stink moist joist", "hoist", "trap risked-loss"),
        ("stare cloud stink moist chief", "hoist", ""),
        ("crane pound mound", "wound", "trap"),
        ("crane crane", "moist", "repeated-word absent-letter"),
        ("crane racer", "moist", "absent-letter"),
        ("stare cloud stink", "hoist", "same-place"),
        ("gaily flint", "lingo", "dropped-letter same-place"),
        ("gaily flint crumb", "lingo", "not-an-answer dropped-letter"),
        ("stare cloud", "hoist", ""),  # five new letters, on purpose
        ("adieu", "hoist", ""),
        ("mummy", "hoist", "weak-split"),
    ],
)
def test_mistakes_by_name(shipped, words, answer, mistakes):
    assert last_grade(shipped, words, answer).mistakes == tuple(mistakes.split())


def test_a_test_word_may_leave_out_known_letters_where_the_best_word_does(shipped):
    poor_test = last_grade(shipped, "crane pound juror", "wound")
    assert poor_test.slips.dropped
    assert poor_test.mistakes
    assert "dropped-letter" not in poor_test.mistakes


def test_skill_counts_the_chance_of_losing(shipped):
    risky = last_grade(shipped, "stare cloud stink moist joist", "hoist")
    assert risky.loss_chance == pytest.approx(1 / 3, abs=0.01)
    assert risky.best_loss_chance < 0.005
    assert risky.waste < 0.01
    assert risky.skill <= 50


def test_guessing_inside_a_trap_is_no_mistake_where_hard_mode_leaves_no_choice(shipped):
    forced = last_grade(shipped, "stare moist joist", "hoist", mode=Mode.HARD)
    assert (forced.skill, forced.mistakes, forced.lesson) == (99, (), Lesson.NO_WAY_OUT)


def test_the_last_guess_is_judged_by_its_chance_alone():
    lexicon = Lexicon(dict.fromkeys([f"{x}atch" for x in "abcdefghijklmnopqrst"], 1) | {"qqqqq": 0})
    wasted = "qqqqq " * 5
    assert last_grade(lexicon, wasted + "batch", "latch").skill == 99
    hopeless = last_grade(lexicon, wasted + "zzzzz", "latch")
    assert (hopeless.skill, hopeless.loss_chance) == (0, 1)
    assert "not-an-answer" in hopeless.mistakes


def test_clues_count_as_known_letters(shipped):
    clues = Clues("_a_er", present="t", absent="s")
    assert last_grade(shipped, "sassy", "water", clues=clues).slips.absent == "s"
    assert last_grade(shipped, "sassy", "water", clues=clues).slips.dropped == "ert"


@pytest.mark.parametrize(
    ("words", "won", "lost"),
    [
        ("hatch match", True, False),
        ("hatch batch catch latch patch match", True, False),
        ("hatch batch catch latch patch watch", False, True),
        ("hatch batch catch latch patch watch match", False, True),
        ("hatch batch", False, False),
    ],
)
def test_a_game_is_won_lost_or_unfinished(words, won, lost):
    rows = (f"{word}:{score(word, 'match')}" for word in words.split())
    verdict = judge(after(Game(Lexicon(SMALL_LIST)), *rows))
    assert (verdict.won, verdict.lost) == (won, lost)
    assert verdict.key_turn < 6


TRAP = Lexicon({"batch": 0.445, "catch": 0.445, "hatch": 0.11, "bchhh": 0})


def test_ten_points_of_risk_halve_the_skill():
    risky = last_grade(TRAP, "zzzzz zzzzz zzzzz zzzzz batch", "catch")
    assert (risky.loss_chance, risky.best_loss_chance) == (pytest.approx(0.11), 0)
    assert risky.skill == 46


@pytest.mark.parametrize(("answer", "key_turn"), [("catch", 0), ("hatch", 4)])
def test_a_lost_game_turns_on_the_risk_taken_and_not_on_a_wasted_turn(answer, key_turn):
    words = "zzzzz zzzzz zzzzz zzzzz batch catch".split()
    verdict = judge(after(Game(TRAP), *(f"{word}:{score(word, answer)}" for word in words)))
    assert verdict.key_turn == key_turn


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
    assert parse_share(f"Wordle 1,590 4/6\r\n\r\n{row}\r\n{row} phew")[0] == ("goeeg", "goeeg")


@pytest.mark.parametrize(
    "header", ["1,010 4/6", "1.010 4/6*", "1 010 X/6", "1\u202f010 X/6", "1010 4/6", "1,010 🎉 4/6"]
)
def test_any_header_is_passed_over(header):
    assert parse_share(f"Wordle {header}\n\n🟩🟩🟩🟩🟩")[0] == ("ggggg",)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_our_own_grid_reads_back(high_contrast):
    game = after(Game(Lexicon(SMALL_LIST), mode=Mode.HARD), "slate:oeeoe", "moist:ggggg")
    text = share_text(game, high_contrast=high_contrast)
    assert text.startswith("Guess Again 2/6*\n\n")
    assert parse_share(text)[0] == ("oeeoe", "ggggg")


@given(st.lists(st.sampled_from([*"🟩🟧🟦⬛ \n1,X", "Wordle ", "/6", "🟨" * 5])).map("".join))
def test_any_paste_is_read_or_refused(text):
    try:
        (rows,) = parse_share(text)
    except MalformedError:
        return
    assert {len(row) for row in rows} == {5}
