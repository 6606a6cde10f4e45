"""The worth of an opener on one board, from playing it out against every possible answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from threading import Event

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


def promising(game: Game, count: int) -> list[str]:
    """The words worth playing out. The forecast finds them, but can't put them in order."""
    return game.lexicon.spell(forecast.shortlist(game, count, _SAMPLE))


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
    board = game.board()
    groups = {word: board.split(word) for word in words}
    results = share(_Games(game, player).after, [(w, c) for w in groups for c in groups[w]])
    total, played = float(game.lexicon.weights[board.ids].sum()), 0
    for word, split in groups.items():
        guesses = lost = 0.0
        for ids, (more_guesses, more_lost) in zip(split.values(), results, strict=False):
            if stop and stop.is_set():
                raise Interrupted
            guesses, lost, played = guesses + more_guesses, lost + more_lost, played + len(ids)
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
