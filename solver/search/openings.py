"""Stored first and second guesses for the shipped five-letter list.

`build_openings` writes them. Second guesses are stored for the `any` game alone, since the daily
weights change every day.
"""

import json
from functools import cache
from typing import TypedDict

from guessagain import resources
from guessagain.solver.rules.colours import Colours
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search import forecast
from guessagain.solver.words import priors

FILE = "openings.json"
_DRIFT = 0.01
"""How much further behind the best forecast a stored guess may fall, in guesses."""


class Opening(TypedDict):
    openers: list[str]
    """Best first."""
    replies: dict[Colours, tuple[str, float]]
    """After the best opener: the second guess, and its `lag` when it was stored."""


def name(mode: Mode, *, daily: bool) -> str:
    return f"{'daily' if daily else 'any'} {mode}"


def stored_move(game: Game, *, daily: bool) -> str | None:
    """The stored guess for this position, if the list is much like the shipped one."""
    if len(game.rows) > 1 or not _like_shipped(game):
        return None
    opening = _openings()[name(game.mode, daily=daily)]
    if not game.rows:
        return next((word for word in opening["openers"] if _suggestible(game, word)), None)
    opener, colours = game.rows[0]
    if game.boards > 1 or opener != opening["openers"][0] or colours[0] not in opening["replies"]:
        return None
    word, stored_lag = opening["replies"][colours[0]]
    return word if _suggestible(game, word) and lag(game, word) <= stored_lag + _DRIFT else None


def good_openers(game: Game, *, daily: bool) -> list[forecast.Option]:
    """The stored openers that may be suggested, best first. Empty for an unlike list."""
    if game.rows or not _like_shipped(game):
        return []
    words = _openings()[name(game.mode, daily=daily)]["openers"]
    return [forecast.estimate(game, word) for word in words if _suggestible(game, word)]


def lag(game: Game, word: str) -> float:
    """How far the forecast for `word` is behind the best one. The search had its reasons."""
    (best,) = game.lexicon.spell(forecast.shortlist(game, 1, sample=32))
    ours, theirs = forecast.estimate(game, word), forecast.estimate(game, best)
    return ours.expected_guesses - theirs.expected_guesses


def _like_shipped(game: Game) -> bool:
    shipped = priors.english_weights(priors.WORDLE_LENGTH)
    return sum(map(shipped.__contains__, game.lexicon.words)) >= 0.9 * len(shipped)


def _suggestible(game: Game, word: str) -> bool:
    return word in game.lexicon and game.lexicon.index(word) in game.suggestible()


@cache
def _openings() -> dict[str, Opening]:
    openings: dict[str, Opening] = json.loads(resources.text(FILE))
    return openings
