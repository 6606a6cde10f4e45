"""What only `deep` and `proof` use, each against a plainer way to the same answer."""

import itertools
import math
import pickle
import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from guessagain.solver import Effort, Game, Lexicon, Mode, advise, score
from guessagain.solver.rules.colours import Turn
from guessagain.solver.rules.modes import objection
from guessagain.solver.search import branch_and_bound, pools
from guessagain.solver.search.bounds import SearchSpace
from guessagain.solver.search.branch_and_bound import Search
from guessagain.solver.search.effort import LIMITS, Budget, Caller
from guessagain.solver.search.sure_win import SureWin
from guessagain.solver.search.sweeps import Sweeper

from support import DATA, after, fitting, needs_data

PROOF = LIMITS[Effort.PROOF]


def crowded_game(shipped, mode, weighted):
    """Words that end in ER are hard to tell apart, so that many guesses must be tried."""
    rng = random.Random(1)
    answers = rng.sample([word for word in shipped.common() if word.endswith("er")], 45)
    weights = {word: rng.choice([1, 0.7, 0.3]) if weighted else 1 for word in answers}
    guesses = dict.fromkeys(rng.sample(shipped.words, 500), 0)
    return Game(Lexicon(guesses | weights), mode=mode, strict=not weighted)


@pytest.fixture
def small_batches(monkeypatch):
    """So that the best guess is found in a batch, and there are several."""
    monkeypatch.setattr(branch_and_bound, "_NARROW_PASSES", [])
    monkeypatch.setattr(branch_and_bound, "_FAVOURITES", 1)
    monkeypatch.setattr(branch_and_bound, "_BATCH_GUESSES", 3)


@pytest.mark.parametrize("codes", [9, 243, 3**7])
def test_bits_give_the_weight_of_the_first_word_for_each_code(codes):
    rng = np.random.default_rng(codes)
    table = rng.integers(0, codes, (300, 12)).astype(np.min_scalar_type(codes))
    table[:, 3] = 5
    weights = sorted(rng.choice([1, 0.5, 0.01], 300).tolist(), reverse=True)
    bits = pools.BitTable(tuple(range(300)), np.arange(12), table)
    words = tuple(range(7, 300, 2))
    expected = [sum({c[w]: weights[w] for w in reversed(words)}.values()) for c in table.T]
    assert bits.leading_weight(words, weights) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("mode", "kept"),
    [
        (Mode.NORMAL, "abcd aefg bexx"),
        (Mode.HARD, "abcd aefg axxx bexx bxxx"),
        (Mode.ULTRA, "abcd aefg axxx bexx beyy bxxx"),
    ],
)
def test_guesses_that_tell_no_more_than_others_are_dropped(mode, kept):
    lexicon = Lexicon.closed(["abcd", "aefg"], ["axxx", "bexx", "beyy", "bxxx"])
    guesses = np.arange(len(lexicon))
    needed = pools.needed(lexicon.scorer, lexicon.answers, guesses, mode)
    assert lexicon.spell(guesses[needed]) == kept.split()


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("mode", Mode)
def test_a_floor_from_bits_is_the_lowest_bound_of_the_whole_pool(shipped, mode, weighted):
    game = crowded_game(shipped, mode, weighted)
    position, pool = SearchSpace(game, game.board().ids, Budget(math.inf, None)), game.suggestible()
    sweeper = Sweeper(game, position, PROOF)
    quick = sweeper.with_bits(position.words, pools.Pool(pool))
    for step, left in itertools.product([1, 2, 5, 11], [2, 4]):
        group = position.words[::step]
        bounds = sweeper.sweep(group, left, pools.Pool(pool), math.inf).bounds
        assert sweeper.floor(group, left, quick) == pytest.approx(bounds.min(), abs=1e-6)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("mode", Mode)
def test_a_thorough_proof_finds_what_a_plain_one_does(shipped, mode, weighted):
    game = crowded_game(shipped, mode, weighted)
    plain = Search.within(game, replace(PROOF, thorough=False)).best()
    for limits in PROOF, replace(PROOF, bit_bytes=150_000):
        assert Search.within(game, limits).best()[1:] == pytest.approx(plain[1:])


@pytest.mark.usefixtures("small_batches")
@pytest.mark.parametrize("work", [None, 60_000, 400_000])
def test_it_makes_no_difference_who_tries_which_batch(shipped, work):
    game, shared = crowded_game(shipped, Mode.NORMAL, weighted=True), []
    limits = replace(LIMITS[Effort.DEEP], work=work) if work else PROOF

    def elsewhere_and_backwards(function, batches):
        batches, copy = list(batches), pickle.loads(pickle.dumps(function))
        shared.extend(batches)
        verdicts = [copy(batch) for batch in reversed(batches)][::-1]
        if work:  # with a budget, even the work done must be the same
            assert verdicts == list(map(function, batches))
        return iter(verdicts)

    here = Search.within(game, limits)
    there = Search.within(game, limits, Caller(share=elsewhere_and_backwards))
    assert (here.best(), here.exhaustive) == (there.best(), there.exhaustive)
    assert len(shared) > 1


def test_with_no_room_for_its_table_a_long_search_gives_the_quick_word(shipped):
    game = Game(shipped).after("salet", "eoeeo")
    assert advise(game, Effort.PROOF, megabytes=1) == advise(game, megabytes=1) == advise(game)


def can_always_win(game):
    @cache
    def wins(words, legal, left):
        return len(words) <= left or (left > 1 and any(works(g, words, legal, left) for g in legal))

    def works(guess, words, legal, left):
        groups = defaultdict(list)
        for word in words:
            groups[Turn(guess, score(guess, word))].append(word)
        return len(groups) > 1 and all(
            wins(tuple(group), allowed(turn, legal), left - 1) for turn, group in groups.items()
        )

    @cache
    def allowed(turn, legal):
        return tuple(word for word in legal if not objection(game.mode, turn, word))

    legal = tuple(word for word in game.lexicon.words if not game.objection(word))
    return wins(tuple(fitting(game)), legal, game.guesses_left)


@pytest.mark.parametrize("mode", Mode)
def test_the_sure_win_matches_brute_force(mode):
    """The answers make traps, and the other words are ways out that hard mode may bar."""
    words = ["".join(letters) for letters in itertools.product("bcdfghjk", "aob", "ac", "e")]
    probes = ["".join(letters) for letters in itertools.product(*["bcdfghjkaoe"] * 3, "ehk")]
    verdicts = []
    for seed in range(60):
        rng = random.Random(seed)
        lexicon = Lexicon.closed(rng.sample(words, rng.randint(6, 24)), rng.sample(probes, 12))
        game = after(Game(lexicon, mode=mode, strict=True), *["zzzz:eeee"] * rng.randint(2, 4))
        position = SearchSpace(game, game.board().ids, Budget(PROOF.work, None))
        sure_win = SureWin(game, position, Sweeper(game, position, PROOF), PROOF.memo_bytes)
        verdicts.append(sure_win.exists())
        assert verdicts[-1] == can_always_win(game), seed
    assert 5 < sum(verdicts) < 55


@pytest.mark.usefixtures("small_batches")
def test_progress_rises_to_the_end_and_the_best_so_far_only_improves(shipped):
    reports = []
    advice = advise(
        crowded_game(shipped, Mode.NORMAL, False), Effort.PROOF, progress=reports.append
    )
    done, guesses = [r.done for r in reports], [r.best.expected_guesses for r in reports]
    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, 1)
    assert guesses == sorted(guesses, reverse=True)
    assert reports[-1].best.word == advice.guess
    assert not any(report.no_sure_win for report in reports)


@needs_data
def test_a_hopeless_position_is_known_long_before_its_proof_ends():
    lists = ((DATA / "lists" / f"{name}.txt") for name in ("answers-3158", "guesses-14855"))
    lexicon = Lexicon.closed(*(path.read_text().split() for path in lists))
    game, reports = Game(lexicon, mode=Mode.HARD, strict=True).after("adieu", "eoege"), []
    Search.within(game, replace(PROOF, work=1_500_000), Caller(progress=reports.append)).best()
    assert reports[-1].no_sure_win
