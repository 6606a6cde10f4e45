import random

import pytest

from guessagain.solver import Game, IllegalError, Lexicon, MalformedError, Mode, advise, score

from support import SMALL_LIST, after, fitting


def test_filtering_scores_each_word(shipped):
    words = fitting(after(Game(shipped), "limit:eoeeg"))
    assert "input" in words
    assert "unfit" not in words


def test_a_word_outside_every_answer_list_is_offered(shipped):
    assert "roses" in fitting(after(Game(shipped), "crate:eoeeo", "opsin:oegee", "loser:egggo"))


def test_a_move_leaves_the_old_game_alone(shipped):
    start = Game(shipped)
    assert start.after("house", "goeeg").board().remaining < len(shipped)
    assert (start.rows, start.board().remaining) == ((), len(shipped))


def test_the_keyboard_keeps_each_letters_best_colour(shipped):
    game = Game(shipped).after("speed", score("speed", "abide"))
    assert game.board().letter_colours()["e"] == "o"
    assert after(game, "crane:eeoeg", "elbow:oeoee").board().letter_colours()["e"] == "g"


def test_a_lost_game_goes_on_and_a_won_one_does_not():
    game = after(Game(Lexicon(SMALL_LIST)), *["blimp:eeeee"] * 6)
    assert (game.lost, game.won) == (True, False)
    game = game.after("catch", "ggggg")
    assert (game.lost, game.won) == (True, True)
    with pytest.raises(IllegalError):
        game.after("catch", "ggggg")


def test_hard_mode_counts_repeated_letters(shipped):
    game = after(Game(shipped, mode=Mode.HARD), "crane:geoee", "cacti:ggooe")
    assert game.objection("catch") is None
    assert "C 2 times" in game.objection("caput")


@pytest.mark.parametrize(
    ("mode", "legal"), [("hard", ["pagle", "tarse", "panel"]), ("ultra", ["panel"])]
)
def test_hard_and_ultra_differ(shipped, mode, legal):
    game = Game(shipped, mode=mode).after("tarse", "egeeo")
    assert [word for word in ("pagle", "tarse", "panel") if not game.objection(word)] == legal


@pytest.mark.parametrize("mode", [Mode.HARD, Mode.ULTRA])
def test_bulk_legality_matches_the_plain_rule(shipped, mode):
    rng = random.Random(1)
    lexicon = Lexicon(rng.sample(shipped.words, 1500))
    for _ in range(25):
        guess, answer = rng.sample(lexicon.words, 2)
        game = Game(lexicon, mode=mode).after(guess, score(guess, answer))
        assert lexicon.spell(game.suggestible()) == [
            w for w in lexicon.words if not game.objection(w)
        ]


def test_a_solved_board_is_left_empty():
    game = after(Game(Lexicon(SMALL_LIST), boards=2), "crane:ggggg,eeeee", "moist:,ggggg")
    assert (game.won, game.limit, str(game.rows[1])) == (True, 7, "moist:,ggggg")
    assert advise(game) is None


@pytest.mark.parametrize("words", [[], ["crane", "cat"], ["Crane"], ["ab-cd"], {"crane": -1}])
def test_a_bad_lexicon_is_refused(words):
    with pytest.raises(MalformedError):
        Lexicon(words)


@pytest.mark.parametrize("rules", [{"boards": 0}, {"boards": 33}, {"boards": 2, "mode": Mode.HARD}])
def test_impossible_rules_are_refused(shipped, rules):
    with pytest.raises(IllegalError):
        Game(shipped, **rules)
