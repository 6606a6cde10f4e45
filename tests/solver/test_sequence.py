import random

import pytest

from guessagain.solver import Game, Lexicon, MalformedError, advise, repairs
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.opponents import Secrets, play_all, take_turn

from support import SMALL_LIST, after

START = Game(Lexicon(SMALL_LIST), boards=3, sequence=True)


def rows_after(words, answers):
    game = START
    for word in words.split():
        game = take_turn(game, word, Secrets(answers.split()))
    return " ".join(map(str, game.rows))


def test_a_board_shows_its_earlier_colours_when_it_comes_into_view():
    assert rows_after("crane", "moist watch slate") == "crane:eeeee,?,?"
    assert rows_after("crane moist", "moist watch slate") == (
        "crane:eeeee,oeoee,? moist:ggggg,eeeeo,?"
    )


def test_a_word_played_earlier_solves_its_board_on_sight():
    assert rows_after("crane moist", "moist crane slate") == (
        "crane:eeeee,ggggg,eegeg moist:ggggg,,eeeoo"
    )


def test_the_player_is_never_shown_a_hidden_boards_colours():
    def player(game):
        first_unsolved = [board.solved for board in game.all_boards].index(False)
        for board in game.all_boards[first_unsolved + 1 :]:
            assert board.remaining == len(SMALL_LIST)
        assert not any(turn.hidden for turn in game.board(first_unsolved).turns)
        return advise(game).guess

    games = [random.Random(seed).sample(SMALL_LIST, 3) for seed in range(20)]
    for answers, guesses in zip(games, play_all(START, player, games), strict=True):
        assert set(answers) <= set(guesses)
        assert len(guesses) <= START.limit == 9


def test_unknown_colours_belong_to_sequence_mode_and_are_spelt_back():
    assert str(Row.parse("crane:eeeee,,?", 5)) == "crane:eeeee,,?"
    with pytest.raises(MalformedError, match="not a colour"):
        Game(START.lexicon, boards=2).after("crane", "eeeee,?")


def test_a_repair_passes_over_rows_that_were_never_coloured():
    game = after(START, "moist:ggggg,?,?", "watch:,gggge,?")
    assert [(c.row, c.colours) for c in repairs(game.board(1))[0].changes] == [(1, "ggggg")]
