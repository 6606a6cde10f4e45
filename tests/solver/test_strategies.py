import math
import random
from collections import Counter

import numpy as np
import pytest

from guessagain.solver import Game, Lexicon, Strategy, advise, score
from guessagain.solver.rules.opponents import play_all
from guessagain.solver.search import rollouts

from support import SMALL_LIST, fitting


@pytest.fixture
def words(shipped):
    return sorted(random.Random(3).sample(shipped.words, 200))


def test_frequency_follows_its_definition(words):
    def points(word):
        total = 0
        for letter in set(word):
            there = sum(other[word.index(letter)] == letter for other in words)
            total += 2 * there + (sum(letter in other for other in words) - there)
        return total

    assert advise(Game(Lexicon(words)), strategy=Strategy.FREQUENCY).guess == max(words, key=points)


def test_entropy_takes_the_most_information(words):
    def bits(guess):
        sizes = Counter(score(guess, word) for word in words).values()
        return -sum(n / len(words) * math.log2(n / len(words)) for n in sizes)

    guess = advise(Game(Lexicon(words)), strategy=Strategy.ENTROPY).guess
    assert bits(guess) == pytest.approx(max(map(bits, words)))


def test_random_fits_and_follows_its_seed(shipped):
    game = Game(shipped).after("crane", "eeoeo")
    guesses = [advise(game, strategy=Strategy.RANDOM, seed=seed).guess for seed in (1, 1, 2, 3)]
    assert guesses[0] == guesses[1]
    assert len(set(guesses)) > 1
    assert set(guesses) <= set(fitting(game))


def test_a_board_with_one_word_left_is_played_first():
    game = Game(Lexicon(SMALL_LIST), boards=2).after("catch", ["egggg", score("catch", "cloth")])
    assert advise(game).guess == "cloth"


@pytest.mark.parametrize("boards", [2, 4, 8, 32])
def test_several_boards_are_won_within_the_limit(shipped, boards):
    rng = random.Random(boards)
    games = [rng.sample(shipped.common(), boards) for _ in range(2)]
    for guesses in play_all(Game(shipped, boards=boards), lambda g: advise(g).guess, games):
        assert len(guesses) <= boards + 5


def test_rollouts_match_games_played_one_by_one():
    start = Game(Lexicon(SMALL_LIST), boards=2).after("zzzzh", "eeeeg,eeeee")
    boards, probe = start.open_boards, "blimp"
    tables = [start.lexicon.scorer.against(probe, board.ids)[:, None] for board in boards]
    lengths, chances = rollouts.lengths(boards, tables, games=1000)

    def player(game):
        easiest = min(game.open_boards, key=lambda board: board.remaining)
        return probe if game is start else game.lexicon.words[easiest.ids[0]]

    first, second = (start.lexicon.spell(board.ids) for board in boards)
    games = [(a, b) for a in first for b in second]
    assert lengths[0].tolist() == list(map(len, play_all(start, player, games)))
    assert np.allclose(chances, 1 / len(games))
