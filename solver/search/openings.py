"""Stored first and second guesses for each language's shipped five-letter list.

`build_openings` writes them. Second guesses are not stored for the daily game, whose weights
change every day.
"""

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypedDict

from guessagain.solver.rules.colours import Colours
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.language import Language
from guessagain.solver.search import forecast, multiboard
from guessagain.solver.search.forecast import Option
from guessagain.solver.words import priors

FILE = "openings.json"
_DRIFT = 0.01
"""How much further behind the best forecast a stored guess may fall, in guesses."""


class Move(NamedTuple):
    """A stored guess, with what came of playing it out on the shipped list."""

    word: str
    expected_guesses: float
    loss_chance: float
    forecast: float
    """Its expected guesses by forecast, at the time."""
    lag: float = 0.0
    """For a second guess, its `lag` at the time."""


class Opening(TypedDict):
    openers: list[Move]
    """Best first."""
    replies: dict[Colours, Move]
    """The second guesses after the best opener."""


def name(game: Game) -> str:
    """The key of a game's opening in the file."""
    return f"{'daily' if game.lexicon.daily else 'any'} {game.mode}{' everyday' * game.everyday}"


def stored_move(game: Game) -> Option | None:
    """The stored guess for this position, if the list is much like the shipped one."""
    if not game.rows:
        return next(_openers(game), None)
    opening = _opening(game) if len(game.rows) == game.boards == 1 else None
    if not opening or game.rows[0].word != opening["openers"][0].word:
        return None
    move = opening["replies"].get(game.rows[0].colours[0])
    if move and holds(game, move):
        return _moved(move, _shift(game, move.word, move))
    return None


def stored_openers(game: Game) -> list[Option]:
    """The stored openers that may be suggested, best first. Empty for an unlike list."""
    return [] if game.rows else list(_openers(game))


def opener_figures(game: Game, word: str) -> Option | None:
    """Figures for any first guess on one board, to stand beside the stored ones, if any are."""
    opening = _opening(game) if game.boards == 1 and not game.rows else None
    if not opening:
        return None
    moves = {move.word: move for move in opening["openers"]}
    first, *_, last = opening["openers"]
    shift = _shift(game, first.word, first)
    if word in moves:
        return _moved(moves[word], shift)
    # A forecast can flatter a word, but one that beat the last stored opener would be stored.
    guesses = _moved(last, max(shift, _shift(game, word, last))).expected_guesses
    return forecast.estimate(game, word)._replace(expected_guesses=guesses)


def holds(game: Game, reply: Move) -> bool:
    """Whether a stored second guess may still be suggested, and is about as good as it was."""
    return bool(suggestible(game, [reply])) and lag(game, reply.word) <= reply.lag + _DRIFT


def lag(game: Game, word: str) -> float:
    """How far the forecast for `word` is behind the best one. The search had its reasons."""
    (best,) = game.lexicon.spell(forecast.shortlist(game, 1, sample=32))
    ours, theirs = forecast.estimate(game, word), forecast.estimate(game, best)
    return ours.expected_guesses - theirs.expected_guesses


def _openers(game: Game) -> Iterator[Option]:
    if not (opening := _opening(game)):
        return
    first, moves = opening["openers"][0], suggestible(game, opening["openers"])
    if game.boards > 1:
        yield from (multiboard.estimate(game, move.word) for move in moves)
    else:
        shift = _shift(game, first.word, first)
        yield from (_moved(move, shift) for move in moves)


def _shift(game: Game, word: str, played: Move) -> float:
    """How far today's forecast for `word` is from the stored one. The weights may differ."""
    return forecast.estimate(game, word).expected_guesses - played.forecast


def _moved(move: Move, shift: float) -> Option:
    return Option(move.word, max(1.0, move.expected_guesses + shift), move.loss_chance)


def _opening(game: Game) -> Opening | None:
    lexicon, language = game.lexicon, game.lexicon.language
    if not language or lexicon.length != priors.WORDLE_LENGTH:
        return None
    if game.clues or game.strict or not game.open_boards:
        return None
    return stored_openings(language).get(name(game)) if lexicon.is_much_like_shipped else None


def suggestible(game: Game, moves: list[Move]) -> list[Move]:
    lexicon, offered = game.lexicon, game.suggestible()
    return [move for move in moves if move.word in lexicon and lexicon.index(move.word) in offered]


@cache
def stored_openings(language: Language) -> dict[str, Opening]:
    """The language's openings by `name`. It need have none."""
    file = language.folder / FILE
    return {
        key: Opening(
            openers=[Move(*move) for move in stored["openers"]],
            replies={colours: Move(*move) for colours, move in stored["replies"].items()},
        )
        for key, stored in (json.loads(file.read_bytes()) if file.exists() else {}).items()
    }
