"""Rebuild the stored openings, after any change to the weights or the search.

    python -m guessagain.solver.build_openings [NAME ...]

It takes about an hour, and sees only the shipped lists. A NAME, such as "daily hard", is
a key of the file: then the other openings are kept as they are.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from guessagain import resources
from guessagain.solver.advice import Advice, advise
from guessagain.solver.rules.colours import Colours, is_win
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search import forecast, openings
from guessagain.solver.search.bounds import loss_cost
from guessagain.solver.search.branch_and_bound import Search
from guessagain.solver.search.effort import LIMITS, Effort
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.openings import Move
from guessagain.solver.words import priors

_CONTENDERS = 14
_OPENERS_KEPT = 6
_BOOK_WORDS = 30
"""With fewer words left, the live search is as good as a stored move, and its figures hold."""
_BOOK_LIMITS = replace(
    LIMITS[Effort.DEEP], root_width=60, widths=(5,), sample=96, work=6_000_000, thorough=False
)
_LEVEL = 0.02
"""A gap in expected guesses too small to be worth a rare word or a change of opener."""
_EVERYDAY_RIVALS = 5


def _turns_after(game: Game, word: str) -> Iterator[tuple[Colours, float, Game]]:
    """Each way in which `word` can miss: the colours, their chance and the position."""
    board, weights = game.board(), game.lexicon.weights
    total = weights[board.ids].sum()
    for colours, ids in board.split(word).items():
        if not is_win(colours):
            yield colours, float(weights[ids].sum() / total), game.after(word, colours)


def _cost(game: Game, figures: Option | Advice | Move) -> float:
    return figures.expected_guesses + loss_cost(game) * figures.loss_chance


def _advice(game: Game) -> Advice:
    advice = advise(game)
    assert advice
    return advice


def _rough_cost(game: Game, opener: str) -> float:
    """The expected cost of the whole game, from a search of each second turn."""
    turns = _turns_after(game, opener)
    return 1 + sum(chance * _cost(game, _advice(position)) for _, chance, position in turns)


def _play_out(game: Game, word: str, replies: Mapping[Colours, Move]) -> Move:
    """What comes of `word` against every answer, with `replies` and then the live search."""
    guesses, lost = 1.0, 0.0
    for colours, chance, position in _turns_after(game, word):
        figures = replies.get(colours) or _advice(position)
        if isinstance(figures, Advice) and position.board().remaining >= _BOOK_WORDS:
            figures = _play_out(position, figures.guess, {})
        guesses += chance * figures.expected_guesses
        lost += chance * figures.loss_chance
    expected = forecast.estimate(game, word).expected_guesses
    return Move(word, round(guesses, 4), round(lost, 7), round(expected, 4))


def _reply(game: Game) -> str | None:
    """The best guess by a wide search, or an everyday word that is level with it."""
    search = Search.within(game, _BOOK_LIMITS)
    best = search.best() if search else None
    if not best or game.everyday or game.lexicon.everyday[game.lexicon.index(best.word)]:
        return best.word if best else None
    search = Search.within(game, _BOOK_LIMITS)  # with a fresh budget
    assert search
    rivals = forecast.shortlist(replace(game, everyday=True), _EVERYDAY_RIVALS, sample=96)
    options = filter(None, map(search.follow, game.lexicon.spell(rivals)))
    rival = min(options, key=lambda option: _cost(game, option), default=best)
    return rival.word if _cost(game, rival) <= _cost(game, best) + _LEVEL else best.word


def _replies(game: Game, opener: str) -> dict[Colours, Move]:
    return {
        colours: _play_out(position, word, {})._replace(lag=round(openings.lag(position, word), 4))
        for colours, _, position in _turns_after(game, opener)
        if position.board().remaining >= _BOOK_WORDS and (word := _reply(position))
    }


def build(game: Game, usual: str | None, *, daily: bool) -> openings.Opening:
    """The opening of a new game. Players know the `usual` opener, so it stays while it is level."""

    def merit(move: Move) -> float:
        return _cost(game, move) - _LEVEL * (move.word == usual)

    contenders = game.lexicon.spell(forecast.shortlist(game, _CONTENDERS, sample=512))
    kept = sorted(contenders, key=lambda word: _rough_cost(game, word))[:_OPENERS_KEPT]
    played = sorted((_play_out(game, w, {}) for w in kept), key=merit)
    if daily:
        return {"openers": played, "replies": {}}
    # Stored replies help some openers far more than others, so the best by each measure gets them.
    books = {word: _replies(game, word) for word in sorted({kept[0], played[0].word})}
    best = min((_play_out(game, *book) for book in books.items()), key=merit)
    others = [move for move in played if move.word != best.word]
    return {"openers": [best, *others], "replies": books[best.word]}


def main(names: list[str]) -> None:
    english = priors.english()
    lexicons = {False: english, True: priors.for_daily(english, priors.shipped_history())}
    stored = json.loads(resources.text(openings.FILE))
    for daily, mode, everyday in product(lexicons, Mode, (True, False)):
        game = Game(lexicons[daily], mode=mode, everyday=everyday)
        name = openings.name(game, daily=daily)
        if name in names or not names:
            usual = stored[name]["openers"][0][0] if name in stored else None
            stored[name] = opening = build(game, usual, daily=daily)
            print(name, *(f"{m.word} {_cost(game, m):.4f}" for m in opening["openers"]), flush=True)
            text = json.dumps(stored).replace("], ", "],\n").replace("}, ", "},\n")
            resources.path(openings.FILE).write_text(f"{text}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
