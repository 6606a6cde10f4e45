"""Stored first and second guesses for each language's shipped five-letter list.

`build_openings` writes them. Second guesses are not stored for the daily game, whose weights
change every day.
"""

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypedDict

import numpy as np

from guessagain.solver.rules.colours import Colours
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.language import Language
from guessagain.solver.search import forecast, multiboard
from guessagain.solver.search.forecast import Option
from guessagain.solver.words import priors

FILE = "openings.json"
_GUESSES = 6
"""The limit under which the moves were played out. With fewer, safer ones are needed."""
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
    fingerprint: str
    """Of the lexicon on which the moves were played out."""
    openers: list[Move]
    """The best, and then the others by their guesses."""
    replies: dict[Colours, Move]
    """The second guesses after the best opener."""


def name(game: Game) -> str:
    """The key of a game's opening in the file."""
    return f"{'daily' if game.lexicon.daily else 'any'} {game.mode}{' everyday' * game.everyday}"


def stored_move(game: Game) -> Option | None:
    """The stored guess for this position, if the list is much like the shipped one."""
    if not game.rows:
        best = next(_openers(game), None)
        return multiboard.estimate(game, best.word) if best and game.boards > 1 else best
    opening = _opening(game) if len(game.rows) == game.boards == 1 else None
    if not opening or game.rows[0].word != opening["openers"][0].word:
        return None
    move = opening["replies"].get(game.rows[0].colours[0])
    if move and (_is_current(game, opening) or holds(game, move)):
        return _moved(move, _shift(game, opening, move))
    return None


def stored_openers(game: Game) -> list[Option]:
    """The stored openers that may be suggested, best first, with their figures on one board.

    Empty for an unlike list, or for another number of guesses, which has other risks.
    """
    usual = game.boards > 1 or game.limit == _GUESSES
    return list(_openers(game)) if usual and not game.rows else []


def opener_figures(game: Game, word: str) -> Option | None:
    """Figures for any first guess on one board, to stand beside the stored ones, if any are."""
    opening = _opening(game) if game.boards == 1 and not game.rows else None
    if not opening:
        return None
    moves = opening["openers"]
    best, shift = moves[0], _shift(game, opening, moves[0])
    if stored := next((move for move in moves if move.word == word), None):
        return _moved(stored, shift)
    # The forecast runs high, by about as much for any word as for the stored ones.
    excess = sum(move.forecast - move.expected_guesses for move in moves) / len(moves)
    _, guesses, risk = forecast.estimate(game, word)
    # It can also flatter a word. One that may be suggested and beat the last would be stored.
    offered = word in game.lexicon and game.lexicon.index(word) in game.suggestible()
    least = moves[-1 if offered else 0].expected_guesses + shift
    return Option(word, max(guesses - excess, least), max(risk, best.loss_chance))


def holds(game: Game, reply: Move) -> bool:
    """Whether a stored second guess may still be suggested, and is about as good as it was."""
    return bool(suggestible(game, [reply])) and lag(game, reply.word) <= reply.lag + _DRIFT


def lag(game: Game, word: str) -> float:
    """How far the forecast for `word` is behind the best one. The search had its reasons."""
    (best,) = game.lexicon.spell(forecast.shortlist(game, 1, sample=32))
    of_word, of_best = forecast.estimate(game, word), forecast.estimate(game, best)
    return of_word.expected_guesses - of_best.expected_guesses


def _openers(game: Game) -> Iterator[Option]:
    if opening := _opening(game):
        moves = opening["openers"]
        shift = _shift(game, opening, moves[0]) if game.boards == 1 else 0.0
        if not _is_current(game, opening):
            moves = suggestible(game, moves)
        yield from (_moved(move, shift) for move in moves)


def _is_current(game: Game, opening: Opening) -> bool:
    return opening["fingerprint"] == game.lexicon.fingerprint


def _shift(game: Game, opening: Opening, move: Move) -> float:
    """How far the forecast for a stored move has gone since, with the list or its weights."""
    if _is_current(game, opening):
        return 0.0
    return forecast.estimate(game, move.word).expected_guesses - move.forecast


def _moved(move: Move, shift: float) -> Option:
    return Option(move.word, max(1.0, move.expected_guesses + shift), move.loss_chance)


def _opening(game: Game) -> Opening | None:
    lexicon, language = game.lexicon, game.lexicon.language
    if not language or lexicon.length != priors.WORDLE_LENGTH:
        return None
    if game.clues or game.strict or game.limit < _GUESSES or not game.open_boards:
        return None
    return stored_openings(language).get(name(game)) if lexicon.is_much_like_shipped else None


def suggestible(game: Game, moves: list[Move]) -> list[Move]:
    lexicon, offered = game.lexicon, np.zeros(len(game.lexicon), np.bool_)
    offered[game.suggestible()] = True
    return [move for move in moves if move.word in lexicon and offered[lexicon.index(move.word)]]


@cache
def stored_openings(language: Language) -> dict[str, Opening]:
    """The language's openings by `name`. It need have none."""
    file = language.folder / FILE
    return {
        key: Opening(
            fingerprint=stored.get("fingerprint", ""),
            openers=[Move(*move) for move in stored["openers"]],
            replies={colours: Move(*move) for colours, move in stored["replies"].items()},
        )
        for key, stored in (json.loads(file.read_bytes()) if file.exists() else {}).items()
    }
