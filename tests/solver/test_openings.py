from dataclasses import replace
from itertools import product

import pytest
from own_language import weigh

from guessagain.app.engine.adviser import Adviser
from guessagain.app.options import Options, Vocabulary
from guessagain.solver import (
    Game,
    Lexicon,
    Mode,
    Strategy,
    advise,
    build_openings,
    english,
    for_daily,
)
from guessagain.solver.rules.language import find_language, language_codes
from guessagain.solver.rules.opponents import play_all
from guessagain.solver.search import openings
from guessagain.solver.words import priors

from support import SMALL_LIST


def stored(game):
    move = openings.stored_move(game)
    return move and move.word


def without(*words):
    return Game(weigh(dict.fromkeys(find_language("en").words(5).weights.keys() - words, 0)))


def adviser(options):
    return Adviser(options, pytest.fail)


@pytest.mark.parametrize(("mode", "everyday"), list(product(Mode, [False, True])))
def test_the_stored_replies_hold_under_todays_weights(shipped, mode, everyday):
    start = Game(shipped, mode=mode, everyday=everyday)
    groups = start.board().split(stored(start))
    for colours in sorted(groups, key=lambda each: -len(groups[each]))[:4]:
        game = start.after(stored(start), colours)
        assert game.objection(stored(game)) is None


def test_a_stored_move_goes_with_its_word(shipped):
    opener = stored(Game(shipped))
    reply = stored(Game(shipped).after(opener, "eeeee"))
    assert stored(without(opener)) not in (opener, None)
    assert stored(without(reply).after(opener, "eeeee")) is None


def test_a_stored_reply_goes_once_it_is_far_from_the_best(shipped):
    opener = stored(Game(shipped))
    game = Game(shipped).after(opener, "eeeee")
    lumped = max(game.board().split(stored(game)).values(), key=len)
    skewed = shipped.scaled(dict.fromkeys(shipped.spell(lumped), 1000))
    assert stored(Game(skewed).after(opener, "eeeee")) is None


def test_a_stored_reply_is_the_familiar_one_of_level_words(shipped):
    assert stored(Game(shipped).after("salet", "eeege")) == "drown"


def test_a_stored_figure_is_what_comes_of_playing_on(shipped):
    start = Game(shipped, everyday=True)
    game = start.after(stored(start), "eoeoe")
    answers = game.board().candidates()
    games = play_all(game, lambda g: stored(g) or advise(g).guess, [[word] for word, _ in answers])
    played = sum(len(each) * chance for each, (_, chance) in zip(games, answers, strict=True))
    figure = openings.stored_move(game).expected_guesses
    assert figure == pytest.approx(played, abs=0.01)


def test_the_openers_figure_agrees_with_those_of_the_second_turns(shipped):
    start, ask = Options().start(shipped), adviser(Options())
    opener, total = ask(start), 1.0
    for colours, ids in start.board().split(opener.guess).items():
        if advice := ask(start.after(opener.guess, colours)):
            total += advice.expected_guesses * shipped.weights[ids].sum() / shipped.weights.sum()
    assert opener.expected_guesses == pytest.approx(total, abs=0.002)


def test_the_openers_figure_follows_the_weights(shipped):
    history = priors.shipped_history()
    later = history | dict.fromkeys(shipped.common()[::2])
    now, then = (openings.stored_move(Game(for_daily(shipped, each))) for each in (history, later))
    assert then.expected_guesses < now.expected_guesses - 0.02


@pytest.mark.parametrize(("mode", "daily"), list(product(Mode, [False, True])))
def test_good_openers_are_everyday_words_led_by_the_suggestion(shipped, mode, daily):
    lexicon = for_daily(shipped, priors.shipped_history()) if daily else shipped
    game = Game(lexicon, mode=mode, everyday=True)
    openers = openings.stored_openers(game)
    assert len(openers) == (20 if mode is Mode.ULTRA else 100)
    assert openers[0] == openings.stored_move(game)
    assert {option.word for option in openers} <= find_language("en").words(5).everyday


def test_nothing_is_stored_for_an_unlike_list():
    for lexicon in Lexicon(SMALL_LIST), english(6):
        assert openings.stored_openers(Game(lexicon)) == []
        assert adviser(Options()).stored(Game(lexicon)) is None


@pytest.mark.parametrize(
    "options",
    [Options(), Options(vocabulary=Vocabulary.ANY), Options(boards=4), Options(opener="aahed")],
)
def test_the_first_paint_shows_what_the_adviser_will_say(shipped, options):
    game = options.start(shipped)
    advice = adviser(options).stored(game)
    assert advice == adviser(options)(game)
    assert advice.guess == (options.opener or stored(game))
    assert adviser(replace(options, opener=None, strategy=Strategy.ENTROPY)).stored(game) is None


def test_the_players_opener_is_judged_on_the_same_scale(shipped):
    game = Options().start(shipped)
    best, second, *_ = openings.stored_openers(game)
    own, poor = (adviser(Options(opener=word))(game) for word in (second.word, "raise"))
    assert own.expected_guesses == second.expected_guesses
    assert 0 < poor.expected_guesses - best.expected_guesses < 0.06


def test_a_cached_opener_serves_only_the_rules_that_it_was_found_for():
    lexicon, ask = Lexicon(SMALL_LIST), adviser(Options())
    for game in Game(lexicon), Game(lexicon, guesses=2), Game(lexicon, mode=Mode.HARD):
        assert ask(game) == ask(game) == advise(game)


@pytest.mark.parametrize("code", language_codes())
def test_the_stored_openings_were_played_out_on_todays_lists(code):
    """If this fails, run `build_openings`."""
    language = find_language(code)
    for game in build_openings.games(language):
        opening = openings.stored_openings(language)[openings.name(game)]
        assert opening["fingerprint"] == game.lexicon.fingerprint
