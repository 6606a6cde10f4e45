"""The games that players know by name. Each is one record in `resources/games.json`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from guessagain import resources
from guessagain.resources.translation import tr, tr_later
from guessagain.solver.errors import MalformedError

ANY = "any"
"""The name of a game that is none of the named ones."""
WORDLE = "wordle"

_ALIASES = {"daily": WORDLE}
_SPARE_GUESSES = 5


@dataclass(frozen=True)
class NamedGame:
    """All that differs between games. A record states only where it differs from these defaults."""

    name: str
    title: str
    language: str | None = None
    """The code of the language whose words and letter rules it has."""
    keep_letters: str = ""
    """The letters that have tiles of their own here, though the language spells them otherwise."""
    lengths: tuple[int, ...] = (5,)
    boards: int = 1
    guesses: int = 6
    sequence: bool = False
    """A board shows its colours only once those before it are solved."""
    first_letter: bool = False
    """The answer's first letter is given, and every guess begins with it."""
    daily: bool = True
    """There is one puzzle a day, so wins make a streak."""
    past_answers: bool = False
    """Its past answers are those that we keep, and they are less likely to come again."""
    tiles: tuple[Mapping[str, str], ...] = field(default=(), compare=False)
    """For each of its themes that we know, the `#rrggbb` of `g`, `o` and `e`."""
    squares: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The colour that each square of its share grid stands for, if they aren't the usual ones."""


@cache
def _by_name() -> dict[str, NamedGame]:
    games = {ANY: NamedGame(ANY, tr_later("Any game"), daily=False)}
    for name, record in json.loads(resources.text("games.json")).items():
        lists = {key: tuple(value) for key, value in record.items() if isinstance(value, list)}
        games[name] = NamedGame(name, **record | lists)
    return games


def named_games(language: str | None = None) -> list[NamedGame]:
    """The games of one language, or of all. `ANY` is not among them.

    >>> [game.title for game in named_games("pt")]
    ['Termo', 'Dueto', 'Quarteto']
    """
    games = (game for game in _by_name().values() if game.name != ANY)
    return [game for game in games if language in (None, game.language)]


def find_game(name: str) -> NamedGame:
    """The game with this name, or MalformedError.

    >>> find_game("quordle").guesses, find_game("daily").name
    (9, 'wordle')
    """
    games = _by_name()
    if game := games.get(_ALIASES.get(name.lower(), name.lower())):
        return game
    raise MalformedError(
        tr("No game is called {name!r}: use {names}.", name=name, names=", ".join(games))
    )


@cache
def usual_guesses(boards: int, *, sequence: bool = False) -> int:
    """What the first named game with such boards allows. Failing that, five or six to spare.

    >>> usual_guesses(1), usual_guesses(3), usual_guesses(8, sequence=True)
    (6, 8, 15)
    """
    for game in _by_name().values():
        if (game.boards, game.sequence) == (boards, sequence):
            return game.guesses
    return boards + _SPARE_GUESSES + sequence
