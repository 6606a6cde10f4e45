from threading import Event

import pytest

from guessagain.solver import Game, Lexicon, Mode, openers
from guessagain.solver.rules.opponents import play_all
from guessagain.solver.search.effort import Interrupted
from guessagain.solver.search.forecast import Option


@pytest.fixture(scope="module")
def lexicon(shipped):
    """Words that are much alike and of unlike weights, so that some games are lost."""
    alike = [word for word in shipped.words if word.endswith(("ill", "ils", "ell", "ells", "alls"))]
    return Lexicon({word: shipped.weight(word) for word in alike})


@pytest.mark.parametrize("mode", Mode)
def test_a_play_out_is_the_mean_of_the_games_played_one_by_one(lexicon, mode):
    start, words = Game(lexicon, mode=mode), ["spill", "shell", "walls", "halls"]
    answers = start.board().candidates()
    for word, guesses, risk in openers.play_out(start, words):

        def player(game, word=word):
            return openers.suggestion(game) if game.rows else word

        games = play_all(start, player, [[answer] for answer, _ in answers])
        lengths = [(len(game), chance) for game, (_, chance) in zip(games, answers, strict=True)]
        assert guesses == pytest.approx(sum(length * chance for length, chance in lengths))
        assert risk == pytest.approx(sum(chance for length, chance in lengths if length > 6))
        assert risk > 0


def test_a_play_out_tells_its_progress_and_can_be_stopped(lexicon):
    start, heard, stop = Game(lexicon), [], Event()
    list(openers.play_out(start, ["spill", "shell"], progress=heard.append))
    assert heard == sorted(heard)
    assert (0.5 in heard, heard[-1]) == (True, 1)
    with pytest.raises(Interrupted):
        list(openers.play_out(start, ["spill"], stop=stop, progress=lambda _: stop.set()))


@pytest.mark.parametrize(
    ("guesses", "risk", "place"), [(3.45, 0, 1), (3.45, 0.01, 2), (3.55, 0, 3), (3.7, 0, None)]
)
def test_only_a_word_that_is_best_for_speed_and_safety_comes_first(lexicon, guesses, risk, place):
    ranking = [Option("spill", 3.5, 0), Option("shell", 3.49, 0.001), Option("walls", 3.6, 0)]
    assert openers.place(Game(lexicon), Option("halls", guesses, risk), ranking) == place


def test_a_sure_win_goes_before_a_quicker_risk_only_in_a_strict_game(lexicon):
    quick, safe = Option("spill", 3.4, 0.001), Option("shell", 3.5, 0)
    assert openers.in_order(Game(lexicon), [safe, quick]) == [quick, safe]
    assert openers.in_order(Game(lexicon, strict=True), [quick, safe]) == [safe, quick]


def test_the_best_are_sought_among_the_letters_that_beat_their_forecasts(monkeypatch):
    """All these words have one forecast, and only playing shows that those with a Z are best."""
    words = [f"{first}{last}ate" for last in "yz" for first in "bcdfghjklm"]
    words = [words[0], words[-1], *words[1:-1]]
    game = Game(Lexicon.closed(["swoop"], words))

    def played(_, some, *rest):
        return [Option(word, 3 - ("z" in word) / 10, 0) for word in some]

    monkeypatch.setattr(openers, "_play_out", played)
    found = [each.word for each in openers.play_out_best(game, 10, words[:2])]
    assert found[:2] == words[:2]
    assert all("z" in word for word in found[5:])


def test_the_best_are_played_once_each_under_one_measure_of_progress(lexicon):
    start, heard = Game(lexicon), []
    played = openers.play_out_best(start, 7, ["halls"], progress=heard.append)
    assert len({opener.word for opener in played}) == 7
    assert played[0] == next(openers.play_out(start, ["halls"]))
    assert (heard, heard[-1]) == (sorted(heard), 1)
