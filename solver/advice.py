"""What to play next, and how other words compare."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from threading import Event

from . import boards, classic, outlook
from .effort import LIMITS, Effort, Limits
from .game import Game
from .letters import parse_word
from .outlook import Option
from .search import Search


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
) -> Advice | None:
    """The guess to play, or None if the game is won or no word fits.

    Setting `stop` from another thread ends the search with its best so far.
    """
    if not game.open_boards:
        return None
    limits = LIMITS[effort]
    match Strategy(strategy):
        case Strategy.ENTROPY:
            return Advice(*estimate(game, classic.by_entropy(game)))
        case Strategy.FREQUENCY:
            return Advice(*estimate(game, classic.by_frequency(game)))
        case Strategy.RANDOM:
            return Advice(*estimate(game, classic.any_that_fits(game, seed)))
    if game.boards > 1:
        return Advice(*boards.options(game, 1, _sample(game, limits))[0])
    if game.board().remaining == 1:
        return Advice(game.lexicon.words[game.board().ids[0]], 1.0, float(game.lost), proven=True)
    advice = _search(game, limits, stop)
    if game.strict and limits.rescue and advice and advice.loss_chance and not advice.proven:
        found = [_search(game, limits.rescue, stop) or advice, advice]
        advice = min(found, key=lambda each: (each.loss_chance, each.expected_guesses))
    return advice or Advice(*estimate(game, _shortlist(game, 1, limits)[0]))


def estimate(game: Game, word: str) -> Option:
    """A forecast for `word`, with no search. Some word must fit."""
    return outlook.estimate(game, word) if game.boards == 1 else boards.estimate(game, word)


def compare(
    game: Game, advice: Advice, words: Iterable[str], stop: Event | None = None
) -> list[Option]:
    """Figures for any `words`, listed or not, that can stand beside those of `advice`."""
    limits = LIMITS[Effort.QUICK]
    search = None
    if game.boards == 1 and game.rows and _fits_in_memory(game, limits):
        search = Search(game, replace(limits, work=3 * limits.work), stop)
    # The search sees savings that the forecast misses, about equally for every good word.
    saving = estimate(game, advice.guess).expected_guesses - advice.expected_guesses

    def figures(word: str) -> Option:
        if word == advice.guess:
            return Option(word, advice.expected_guesses, advice.loss_chance)
        if game.boards == 1 and not game.board().learns_from(word):
            risk = max(advice.loss_chance, estimate(game, word).loss_chance)
            return Option(word, advice.expected_guesses + 1, risk)
        if search and word in game.lexicon and (option := search.follow(word)):
            return option
        _, guesses, risk = estimate(game, word)
        return Option(word, max(guesses - saving, advice.expected_guesses), risk)

    return [figures(parse_word(word, game.lexicon.length)) for word in words]


def alternatives(
    game: Game, advice: Advice, count: int = 4, stop: Event | None = None
) -> list[Option]:
    """Other good guesses, best first.

    A word that looks quicker than the advice is left out: the search passed it over as riskier,
    or the two figures differ by less than their precision.
    """
    words = [w for w in _shortlist(game, count + 2, LIMITS[Effort.QUICK]) if w != advice.guess]
    lowest = advice.expected_guesses - 1e-9
    options = [o for o in compare(game, advice, words, stop) if 0 <= o.expected_guesses - lowest < 1]
    return sorted(options, key=lambda option: option.expected_guesses)[:count]


def _search(game: Game, limits: Limits, stop: Event | None) -> Advice | None:
    if not _fits_in_memory(game, limits):
        return None
    search = Search(game, limits, stop)
    option = search.best()
    return option and Advice(*option, proven=search.exhaustive)


def _fits_in_memory(game: Game, limits: Limits) -> bool:
    return game.lexicon.scorer.table_bytes(game.board().remaining) <= limits.table_bytes


def _shortlist(game: Game, count: int, limits: Limits) -> list[str]:
    if game.boards > 1:
        return [option.word for option in boards.options(game, count, _sample(game, limits))]
    return game.lexicon.spell(outlook.shortlist(game, count, _sample(game, limits)))


def _sample(game: Game, limits: Limits) -> int:
    """An opener serves every game, and its groups are many, so it merits a larger sample."""
    return min(limits.sample * (1 if game.rows else 3), 512)
