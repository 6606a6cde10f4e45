import itertools
import random
from collections import defaultdict
from dataclasses import replace
from functools import cache
from threading import Event

import numpy as np
import pytest

from guessagain.solver import (
    Effort,
    Game,
    Lexicon,
    Mode,
    advise,
    alternatives,
    compare,
    score,
)
from guessagain.solver.rules.colours import Turn
from guessagain.solver.rules.modes import objection
from guessagain.solver.rules.opponents import Absurdle, play_all
from guessagain.solver.search import branch_and_bound, continuations, multiboard, splits
from guessagain.solver.search.bounds import loss_cost
from guessagain.solver.search.branch_and_bound import Search
from guessagain.solver.search.effort import LIMITS

from support import after, fitting


@cache
def brute_force(game):
    """The least expected cost, by trying every legal guess everywhere with the plain scorer."""
    weight, loss = game.lexicon.weight, loss_cost(game)

    @cache
    def cost(words, legal, turn):
        options = []
        for guess in legal:
            groups = defaultdict(list)
            for word in words:
                groups[score(guess, word)].append(word)
            if len(groups) == 1 and guess not in words:
                continue
            total = sum(map(weight, words))
            for colours, group in groups.items():
                if group == [guess]:
                    total += loss * weight(guess) * (turn > 6)
                    continue
                rest = tuple(w for w in legal if not objection(game.mode, Turn(guess, colours), w))
                total += cost(tuple(group), rest, turn + 1)
            options.append(total)
        return min(options)

    words = tuple(fitting(game))
    legal = tuple(word for word in game.lexicon.words if not game.objection(word))
    return cost(words, legal, len(game.rows) + 1) / sum(map(weight, words))


@cache
def random_game(seed, mode, weighted):
    """Few letters make traps, and wasted rows bring the limit near."""
    rng = random.Random(seed)
    pool = ["".join(w) for w in itertools.product("abcdef", "ab", "ac", "dea"[: rng.randint(1, 3)])]
    words = rng.sample(pool, 18)
    weights = [rng.choice([1, 1, 0.3, 0.003]) if weighted else 1 for _ in range(rng.randint(4, 14))]
    lexicon = Lexicon(dict(itertools.zip_longest(words, weights, fillvalue=0)))
    game = Game(lexicon, mode=mode, strict=not weighted)
    return after(game, *["zzzz:eeee"] * rng.randint(0, 6))


@pytest.fixture(params=["as it is", "as if long"])
def any_length(request, monkeypatch):
    """Make a small search use all that a long one would."""
    if request.param == "as if long":
        monkeypatch.setattr(continuations, "_LONG_RACE", 1)
        monkeypatch.setattr(continuations, "_BIG_GROUP", 2)
        for name in "_NARROW_PASS_WORDS", "_FAVOURITES", "_BATCH_GUESSES":
            monkeypatch.setattr(branch_and_bound, name, 2)


@pytest.mark.usefixtures("any_length")
@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("mode", Mode)
def test_the_search_matches_brute_force(mode, weighted):
    for seed in range(40):
        game = random_game(seed, mode, weighted)
        best = brute_force(game)
        for effort in Effort:
            advice = advise(game, effort)
            cost = advice.expected_guesses + loss_cost(game) * advice.loss_chance
            assert advice.proven or effort is not Effort.PROOF
            assert cost >= best - 1e-6
            assert not advice.proven or cost == pytest.approx(best, abs=1e-6, rel=0)


@pytest.mark.parametrize("mode", Mode)
def test_the_figures_are_what_play_gives(shipped, mode):
    rng = random.Random(2)
    answers = rng.sample(shipped.common(), 70)
    game = Game(Lexicon.closed(answers, rng.sample(shipped.words, 150)), mode=mode, strict=True)
    played = play_all(game, lambda g: advise(g, Effort.PROOF).guess, [[word] for word in answers])
    expected = advise(game, Effort.PROOF).expected_guesses
    assert sum(map(len, played)) == pytest.approx(70 * expected)


@pytest.mark.parametrize("shape", [(5, 40), (30, 7), (40, 600), (300, 30)])
def test_ranks_count_the_equal_codes_above(shape):
    table = np.random.default_rng(0).integers(0, 9, shape).astype(np.uint8)
    expected = [(table[:row] == table[row]).sum(axis=0) for row in range(len(table))]
    assert (splits.ranks(table) == expected).all()


@pytest.mark.parametrize("effort", Effort)
def test_of_equal_means_the_better_worst_case_is_played(shipped, effort):
    start = Game(Lexicon.closed(["bumpy", "dumpy", "jumpy"], shipped.words), strict=True)
    game = after(start, "tares:eeeee", "colin:eeeee", "pygmy:oeeog")
    advice = advise(game, effort)
    assert advice.expected_guesses == 2
    assert len(game.board().split(advice.guess)) == 3


@pytest.mark.parametrize("effort", Effort)
def test_of_level_guesses_the_more_familiar_is_played(effort):
    """Either probe tells the four answers apart, and the first row rules both out as answers."""
    answers = dict.fromkeys(["aaab", "aaac", "aaad", "aaae"], 1)
    for familiar, obscure in itertools.permutations(["bcdy", "cdey"]):
        game = Game(Lexicon(answers | {familiar: 0.5, obscure: 0.001})).after("yyyy", "eeee")
        assert advise(game, effort).guess == familiar


def test_a_familiar_word_beats_an_obscure_one_that_is_tried_first(shipped):
    game = Game(shipped).after("salet", "geooe")
    advice = advise(game)
    (obscure,) = compare(game, advice, ["flimp"])
    assert obscure.expected_guesses == pytest.approx(advice.expected_guesses)
    assert shipped.weight(advice.guess) > shipped.weight("flimp")


def test_a_group_is_solved_afresh_when_other_guesses_are_legal():
    """MXXX and AXXX leave the same four words, but a green A forbids the probe BCDX."""
    answers = ["aaab", "aaac", "aaad", "aaae", "mmmm"]
    game = Game(Lexicon.closed(answers, ["bcdx", "mxxx", "axxx"]), mode=Mode.HARD, strict=True)
    for words in itertools.permutations(["mxxx", "axxx"]):
        search = Search.within(game, LIMITS[Effort.PROOF])
        totals = {word: 5 * search.follow(word).expected_guesses for word in words}
        assert totals == pytest.approx({"mxxx": 5 + 1 + 4 * 2, "axxx": 5 + 1 + (1 + 2 + 3 + 4)})


def test_rollouts_overrule_the_model_for_several_boards(shipped):
    lexicon = Lexicon.closed(shipped.common(), shipped.words)
    game = Game(lexicon, boards=2).after("salet", "eeeeo,geeoo")
    chosen = multiboard.estimate(game, advise(game).guess)
    assert multiboard.estimate(game, "north").expected_guesses < chosen.expected_guesses


def test_a_trap_gets_a_word_that_separates(shipped):
    game = Game(shipped).after("catch", "egggg")
    guess = advise(game).guess
    assert guess not in [*fitting(game), "catch"]
    assert len(game.board().split(guess)) >= 5


def test_hard_mode_reports_the_risk_in_a_trap(shipped):
    game = after(Game(shipped, mode=Mode.HARD), "catch:egggg", "batch:egggg", "hatch:egggg")
    advice = advise(game)
    assert game.objection(advice.guess) is None
    assert advice.loss_chance == pytest.approx(0.25, abs=0.01)  # four common words, three guesses


def test_the_last_guess_is_the_likeliest_word(shipped):
    game = after(Game(shipped), *["catch:egggg"] * 5)
    assert shipped.weight(advise(game).guess) == 1
    assert advise(game).guess in fitting(game)


def test_a_stopped_search_gives_its_best_so_far(shipped):
    class StopLater(Event):
        checks = 0

        def is_set(self):
            self.checks += 1
            return self.checks > self.after

    game = Game(Lexicon.closed(shipped.common(), shipped.words)).after("fuzzy", "eeeee")
    game, figures = game.after("blink", "eeeee"), []
    for StopLater.after in 0, 600:
        advice = advise(game, Effort.PROOF, stop=StopLater())
        assert advice.guess in shipped
        assert not advice.proven
        figures.append(advice.expected_guesses)
    assert figures[1] < figures[0]


def test_forgetting_changes_no_result(shipped):
    game = Game(Lexicon.closed(shipped.common()), strict=True).after("salet", "eeeoe")
    limits = LIMITS[Effort.PROOF]
    assert (
        Search.within(game, replace(limits, memo_bytes=10_000)).best()
        == Search.within(game, limits).best()
    )


def test_slurs_wait_until_nothing_else_fits(shipped):
    game = after(Game(shipped), "think:egggg")
    assert fitting(game) == ["chink"]
    assert advise(game).guess == "chink"
    game = after(Game(shipped), "pitch:egggg")
    assert "bitch" in fitting(game)
    assert "bitch" not in shipped.spell(game.suggestible())
    assert "bitch" not in dict(game.board().candidates(polite=True))


def test_other_words_are_priced_against_the_advice(shipped):
    game = Game(shipped).after("crane", "eeoeo")
    advice = advise(game)
    costs = [option.expected_guesses for option in alternatives(game, advice)]
    assert len(costs) >= 2
    assert advice.expected_guesses - 1e-9 <= costs[0] <= costs[-1] < advice.expected_guesses + 0.2
    repeat, poor, unlisted = compare(game, advice, ["crane", "fuzzy", "sltpd"])
    assert repeat.expected_guesses == advice.expected_guesses + 1
    assert advice.expected_guesses <= unlisted.expected_guesses < poor.expected_guesses


def test_absurdle_keeps_the_largest_group(shipped):
    game = Game(Lexicon(shipped.common()))
    groups = game.board().split("terns")
    assert len(groups) == 110
    assert len(groups[Absurdle(shipped.common()).respond(game, "terns")[0]]) == 256


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["abcd", "azzz"], "geee"),
        (["azzz", "badc"], "oooo"),
        (["bazz", "zazz"], "oeee"),
        (["zazz", "zzaz", "bzzz", "zzbz"], "eoee"),
    ],
)
def test_absurdle_breaks_ties(words, kept):
    assert Absurdle(words).respond(Game(Lexicon(words)), "abcd") == (kept,)
