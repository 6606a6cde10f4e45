"""What to play next, and how other words compare."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from threading import Event

from guessagain.solver.rules import vocabulary
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.letters import parse_word
from guessagain.solver.search import classic, forecast, multiboard, openings
from guessagain.solver.search.bounds import loss_cost
from guessagain.solver.search.branch_and_bound import Search
from guessagain.solver.search.effort import LIMITS, Caller, Effort, Limits, Progress, Share
from guessagain.solver.search.forecast import Option

_RARE_WORD_COST = 0.3
"""In guesses. A rare word must save more than this in risk of losing."""
_SAFER_ON_SEVERAL_BOARDS = 0.02
"""The fall in the chance of losing that it must bring where the chance is only an estimate."""


class Strategy(StrEnum):
    BEST = "best"
    ENTROPY = "entropy"
    FREQUENCY = "frequency"
    RANDOM = "random"


@dataclass(frozen=True)
class Advice:
    guess: str
    expected_guesses: float
    """From now on, `guess` included."""
    loss_chance: float
    proven: bool = False
    """The search showed that no word it could suggest is better."""


def advise(
    game: Game,
    effort: Effort = Effort.QUICK,
    *,
    strategy: Strategy = Strategy.BEST,
    seed: int = 0,
    stop: Event | None = None,
    megabytes: int | None = None,
    progress: Callable[[Progress], None] | None = None,
    share: Share = map,
) -> Advice | None:
    """The guess to play, or None if the game is won or no word fits.

    Setting `stop` from another thread ends the search with its best so far. `megabytes`
    bounds the search's tables. A `deep` or `proof` search tells `progress` how it stands, and
    passes its batches of work through `share`, which acts like `map` and changes no result.
    """
    if not game.open_boards:
        return None
    limits = LIMITS[effort].within(megabytes)
    match Strategy(strategy):
        case Strategy.ENTROPY:
            return Advice(*estimate(game, classic.by_entropy(game)))
        case Strategy.FREQUENCY:
            return Advice(*estimate(game, classic.by_frequency(game)))
        case Strategy.RANDOM:
            return Advice(*estimate(game, classic.any_that_fits(game, seed)))
    if not game.rows and effort == Effort.QUICK and (opener := openings.stored_move(game)):
        return Advice(*opener)
    caller = Caller(stop, progress, share)
    advice = _best(game, limits, caller)
    return _guarding_known_words(game, advice, limits, caller) if game.everyday else advice


def _guarding_known_words(game: Game, advice: Advice, limits: Limits, caller: Caller) -> Advice:
    """`advice` among everyday words, or a rarer word if that saves an answer which people use."""
    if advice.loss_chance <= _margin(game) or not game.guesses_left:
        return advice
    known = replace(game, lexicon=game.lexicon.without_unused_answers)
    counts = [[board.remaining for board in each.open_boards] for each in (game, known)]
    if counts[0] == counts[1]:
        return _unless_it_risks_a_loss(game, advice, limits, caller)
    if len(counts[0]) != len(counts[1]):  # on some board, only unused words fit
        return advice
    everyday = _best(known, limits, caller)
    guess = _unless_it_risks_a_loss(known, everyday, limits, caller).guess
    if guess == everyday.guess or game.lexicon.everyday[game.lexicon.index(guess)]:
        return advice
    search = Search.within(game, limits, caller) if game.boards == 1 else None
    return Advice(*((search and search.follow(guess)) or estimate(game, guess)))


def _margin(game: Game) -> float:
    """How far a rare word must lower the chance of losing."""
    return _RARE_WORD_COST / loss_cost(game) if game.boards == 1 else _SAFER_ON_SEVERAL_BOARDS


def _unless_it_risks_a_loss(game: Game, advice: Advice, limits: Limits, caller: Caller) -> Advice:
    """`advice` among everyday words, or a rarer word if that is needed to be safer."""
    margin = _margin(game)
    if advice.loss_chance <= margin:
        return advice
    free = replace(game, everyday=False)
    if game.boards == 1:
        search = Search.within(free, limits, caller)
        if not search:  # too early to tell
            return advice
        # A rare word is not needed yet if one on a later turn would do.
        later = search.follow(advice.guess)
        if later and later.loss_chance < advice.loss_chance:
            advice = Advice(*later)
    rival = _best(free, limits, caller) if advice.loss_chance > margin else advice
    return rival if rival.loss_chance < advice.loss_chance - margin else advice


def _best(game: Game, limits: Limits, caller: Caller) -> Advice:
    if game.boards > 1:
        return Advice(*multiboard.options(game, 1, _sample(game, limits))[0])
    if obvious := _obvious(game):
        return obvious
    advice, hopeless = _search(game, limits, caller)
    if limits.rescue and not hopeless and _may_have_missed_a_sure_win(game, advice, limits):
        found = filter(None, [_search(game, limits.rescue, caller)[0], advice])
        advice = min(found, key=lambda a: (a.loss_chance, a.expected_guesses), default=None)
    if not advice and limits.thorough:  # a quick search needs less room, and less work
        advice = _search(game, LIMITS[Effort.QUICK], caller)[0]
    return advice or Advice(*estimate(game, _shortlist(game, 1, limits)[0]))


def estimate(game: Game, word: str) -> Option:
    """Figures for `word` with no search: an opener's stored ones, or a forecast.

    Some word must fit.
    """
    if game.boards > 1:
        return multiboard.estimate(game, word)
    return openings.opener_figures(game, word) or forecast.estimate(game, word)


def compare(
    game: Game, advice: Advice, words: Iterable[str], stop: Event | None = None
) -> list[Option]:
    """Figures for any `words`, listed or not, that can stand beside those of `advice`."""
    limits = LIMITS[Effort.QUICK]
    search = None
    if game.boards == 1 and game.begun and game.board().remaining > 1:
        free = replace(game, everyday=False)  # a rare word may avert a loss on a later turn
        search = Search.within(free, replace(limits, work=4 * limits.work), Caller(stop))
    searched = search.follow(advice.guess) if search else None
    forecast = estimate(game, advice.guess)

    def figures(word: str) -> Option:
        """Each method has its own bias, so measure the gap to the advice by a single one."""
        if word == advice.guess:
            return Option(word, advice.expected_guesses, advice.loss_chance)
        if game.boards == 1 and not game.board().learns_from(word):
            risk = max(advice.loss_chance, estimate(game, word).loss_chance)
            return Option(word, advice.expected_guesses + 1, risk)
        if search and searched and word in game.lexicon and (option := search.follow(word)):
            gap = option.expected_guesses - searched.expected_guesses
        else:
            option = estimate(game, word)
            gap = max(0.0, option.expected_guesses - forecast.expected_guesses)
        return Option(word, advice.expected_guesses + gap, option.loss_chance)

    return [figures(parse_word(word, game.lexicon.length)) for word in words]


def alternatives(
    game: Game, advice: Advice, count: int = 4, stop: Event | None = None
) -> list[Option]:
    """Other good guesses, best first. None is vulgar.

    A word that looks quicker than the advice is left out: the search passed it over as riskier,
    or the two figures differ by less than their precision.
    """
    lowest, language = advice.expected_guesses - 1e-9, game.lexicon.language
    for size in count + 2, 8 * count:  # in a trap, the whole of a short list can be risky
        words = [w for w in _shortlist(game, size, LIMITS[Effort.QUICK]) if w != advice.guess]
        polite = [word for word in words if not (language and language.is_impolite(word))]
        compared = compare(game, advice, polite, stop)
        options = [o for o in compared if 0 <= o.expected_guesses - lowest < 1]
        if options or len(words) < size - 1:
            break
    return sorted(options, key=lambda option: option.expected_guesses)[:count]


def _obvious(game: Game) -> Advice | None:
    """With one or two words left, play the likelier, or of equals the more familiar."""
    board, lexicon = game.board(), game.lexicon
    if board.remaining > 2:
        return None
    best = board.ids[0]
    if board.remaining == 2:
        # A word that fits is always legal, so only the vocabulary can rule it out.
        offered = vocabulary.for_now(lexicon, [board], game.everyday)
        level = [i for i in board.ids if lexicon.weights[i] == lexicon.weights[best]]
        best = max(level, key=lambda i: (offered[i], lexicon.familiarity[i]))
        if not offered[best]:
            return None
    miss = float(board.chances[1]) if board.remaining == 2 else 0.0
    lost = {0: 1.0, 1: miss}.get(game.guesses_left, 0.0)
    return Advice(lexicon.words[best], 1 + miss, lost, proven=True)


def _may_have_missed_a_sure_win(game: Game, advice: Advice | None, limits: Limits) -> bool:
    if not (game.strict and game.guesses_left) or game.board().remaining > 2 * limits.words:
        return False
    return advice.loss_chance > 0 and not advice.proven if advice else game.begun


def _search(game: Game, limits: Limits, caller: Caller) -> tuple[Advice | None, bool]:
    """The best found, and whether it is proven that there is no sure win."""
    search = Search.within(game, limits, caller)
    if search and (option := search.best()):
        return Advice(*option, proven=search.exhaustive), search.sure_win is False
    return None, False


def _shortlist(game: Game, count: int, limits: Limits) -> list[str]:
    if game.boards > 1:
        return [option.word for option in multiboard.options(game, count, _sample(game, limits))]
    if openers := openings.stored_openers(game):
        return [option.word for option in openers[:count]]
    return game.lexicon.spell(forecast.shortlist(game, count, _sample(game, limits)))


def _sample(game: Game, limits: Limits) -> int:
    """An opener serves every game, and its groups are many, so it merits a larger sample."""
    return min(limits.sample * (1 if game.begun else 3), 512)
