"""The worth of an opener on one board, from playing it out against every possible answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import groupby
from operator import or_
from threading import Event

import numpy as np

from guessagain.solver.advice import advise
from guessagain.solver.rules.colours import Colours, is_win
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.opponents import Player, play_on
from guessagain.solver.search import forecast
from guessagain.solver.search.bounds import loss_cost
from guessagain.solver.search.effort import Interrupted, Share
from guessagain.solver.search.forecast import Option

_SAMPLE = 512
_SHORTLISTED = 8
"""For each word that is played out. CLEAN is among the best 100, and 211th by forecast."""
_ROUND = 5
"""Words played out before the next are chosen."""
_CAUTION = 0.3
"""Keeps a letter that few of the played words hold from getting all the blame."""


def cost(game: Game, opener: Option) -> float:
    """The guesses, plus the price of the risk. A loss weighs the same in any vocabulary."""
    return opener.expected_guesses + opener.loss_chance * loss_cost(replace(game, everyday=False))


def in_order(game: Game, openers: Iterable[Option], best: str = "") -> list[Option]:
    """`best` first, and the others by their guesses. A strict game puts the safer ones first."""
    return sorted(
        openers, key=lambda o: (o.word != best, o.loss_chance * game.strict, o.expected_guesses)
    )


def place(game: Game, opener: Option, ranking: Sequence[Option]) -> int | None:
    """Where `opener` stands among the best ones, from 1. None if it is behind them all."""
    words = [each.word for each in ranking]
    if opener.word in words:
        return 1 + words.index(opener.word)
    if ranking and cost(game, opener) < cost(game, ranking[0]):
        return 1
    ahead = in_order(game, [*ranking, opener], *words[:1]).index(opener)
    return 1 + ahead if ahead < len(ranking) else None


def suggestion(game: Game) -> str:
    """The word that a quick search suggests. Some word must fit."""
    advice = advise(game)
    assert advice
    return advice.guess


def play_out(
    game: Game,
    words: Sequence[str],
    player: Player = suggestion,
    *,
    stop: Event | None = None,
    progress: Callable[[float], object] | None = None,
    share: Share = map,
) -> Iterator[Option]:
    """What comes of each word if `player` plays on, weighted by each answer's chance.

    `progress` hears the share of the games that is done. Setting `stop` raises `Interrupted`.
    The groups of games go through `share`, which acts like `map` and changes no result.
    """
    return _play_out(_Games(game, player), words, stop, progress, share)


def play_out_best(
    game: Game,
    count: int,
    also: Sequence[str] = (),
    *,
    progress: Callable[[float], object] | None = None,
    share: Share = map,
) -> list[Option]:
    """Like `play_out`, for `count` words: `also`, and those that are likeliest to be the best."""
    shortlist = game.lexicon.spell(forecast.shortlist(game, _SHORTLISTED * count, _SAMPLE))
    forecasts = {w: forecast.estimate(game, w).expected_guesses for w in [*also, *shortlist]}
    games, count = _Games(game, suggestion), min(count, len(forecasts))
    played: list[Option] = []

    def report(done: float) -> None:
        if progress:
            progress((len(played) + done * len(words)) / count)

    while len(played) < count:
        waiting = _most_promising(forecasts, played) if played else list(forecasts)
        words = waiting[: min(_ROUND, count - len(played))]
        played += list(_play_out(games, words, None, report, share))
    return played


def _most_promising(forecasts: dict[str, float], played: list[Option]) -> list[str]:
    """The words not yet played, by their forecasts less the errors that their letters have shown.

    The forecast flatters some letters, such as the I and O of English, whose groups prove hard to
    split. A ridge regression on the played words finds two thirds of its error.
    """
    errors = {word: guesses - forecasts[word] for word, guesses, _ in played}
    waiting = [word for word in forecasts if word not in errors]
    letters = sorted(set("".join(forecasts)))
    holds = np.array([[each in word for each in letters] for word in [*errors, *waiting]], float)
    seen, unseen = np.split(holds - holds[: len(errors)].mean(axis=0), [len(errors)])
    spread = seen.T @ seen + _CAUTION * np.eye(len(letters))
    by_letter = np.linalg.solve(spread, seen.T @ list(errors.values()))
    corrected = unseen @ by_letter + [forecasts[word] for word in waiting]
    return [waiting[place] for place in corrected.round(9).argsort(kind="stable")]


def _play_out(
    games: "_Games",
    words: Sequence[str],
    stop: Event | None,
    progress: Callable[[float], object] | None,
    share: Share,
) -> Iterator[Option]:
    board = games.start.board()
    groups = {word: board.split(word) for word in words}
    turns = [(word, colours) for word in groups for colours in groups[word]]
    total, played = float(board.lexicon.weights[board.ids].sum()), 0
    results = zip(turns, share(games.after, turns), strict=True)
    for word, own_results in groupby(results, key=lambda result: result[0][0]):
        guesses = lost = 0.0
        for (_, colours), (more_guesses, more_lost) in own_results:
            if stop and stop.is_set():
                raise Interrupted
            guesses, lost = guesses + more_guesses, lost + more_lost
            played += len(groups[word][colours])
            if progress:
                progress(played / board.remaining / len(groups))
        yield Option(word, guesses / total, lost / total)


@dataclass
class _Games:
    """The games from one position. Different openers often lead to the same later ones."""

    start: Game
    player: Player
    _known: dict[tuple[bytes, int, str], str] = field(default_factory=dict)

    def after(self, turn: tuple[str, Colours]) -> tuple[float, float]:
        """The guesses and the losses of the games that begin with `turn`, each by its weight."""
        lexicon, (word, colours) = self.start.lexicon, turn
        if is_win(colours):
            return lexicon.weight(word), 0.0
        game, guesses, lost = self.start.after(word, colours), 0.0, 0.0
        # A stored second guess belongs to its opener, so this one is not remembered.
        for line in play_on(game, self.player(game), self._guess, lexicon):
            weight = lexicon.weight(line[-1])
            guesses += weight * (1 + len(line))
            lost += weight * (len(line) > game.guesses_left)
        return guesses, lost

    def _guess(self, game: Game) -> str:
        key = game.board().ids.tobytes(), game.guesses_left, _demands(game)
        if key not in self._known:
            self._known[key] = self.player(game)
        return self._known[key]


def _demands(game: Game) -> str:
    """What the mode asks of the next guess. Games with equal demands allow the same words."""
    board = game.board()
    if game.mode is Mode.HARD:
        lit = reduce(or_, (turn.lit for turn in board.turns))
        return f"{sorted(board.placed().items())} {sorted(lit.items())}"
    return f"{sorted(board.turns)}" if game.mode is Mode.ULTRA else ""
