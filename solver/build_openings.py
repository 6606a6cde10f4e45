"""Rebuild the stored openings, after any change to the weights or the search.

    python -m guessagain.solver.build_openings

It takes about ten minutes, and sees only the shipped lists.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from guessagain import resources
from guessagain.solver.advice import advise
from guessagain.solver.rules.colours import Colours, is_win
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search import forecast, openings
from guessagain.solver.search.bounds import loss_cost
from guessagain.solver.search.branch_and_bound import Search
from guessagain.solver.search.effort import LIMITS, Effort
from guessagain.solver.words import priors

_CONTENDERS = 14
_OPENERS_KEPT = 6
_BOOK_WORDS = 30
"""With fewer words left, the live search is as good as a stored move."""
_BOOK_LIMITS = replace(LIMITS[Effort.DEEP], root_width=60, widths=(5,), sample=96, work=6_000_000)


def _second_turns(game: Game, opener: str) -> Iterator[tuple[Colours, Game]]:
    for colours in game.board().split(opener):
        if not is_win(colours):
            yield colours, game.after(opener, colours)


def _cost(game: Game, opener: str) -> float:
    """The expected cost of the whole game, from a search of each second turn."""
    weights, total = game.lexicon.weights, 0.0
    for _, position in _second_turns(game, opener):
        if advice := advise(position):
            cost = advice.expected_guesses + loss_cost(game) * advice.loss_chance
            total += cost * weights[position.board().ids].sum()
    return float(1 + total / weights.sum())


def _replies(game: Game, opener: str) -> dict[Colours, tuple[str, float]]:
    return {
        colours: (best.word, round(openings.lag(position, best.word), 4))
        for colours, position in _second_turns(game, opener)
        if position.board().remaining >= _BOOK_WORDS
        and (search := Search.within(position, _BOOK_LIMITS))
        and (best := search.best())
    }


def build(mode: Mode, *, daily: bool) -> openings.Opening:
    english = priors.english()
    game = Game(
        priors.for_daily(english, priors.shipped_history()) if daily else english, mode=mode
    )
    contenders = english.spell(forecast.shortlist(game, _CONTENDERS, sample=512))
    costs = sorted((_cost(game, word), word) for word in contenders)[:_OPENERS_KEPT]
    print(openings.name(mode, daily=daily), *(f"{w} {cost:.4f}" for cost, w in costs), flush=True)
    openers = [word for _, word in costs]
    return {"openers": openers, "replies": {} if daily else _replies(game, openers[0])}


def main() -> None:
    stored = {
        openings.name(mode, daily=daily): build(mode, daily=daily)
        for daily, mode in product((False, True), Mode)
    }
    text = json.dumps(stored).replace("], ", "],\n").replace("}, ", "},\n")
    resources.path(openings.FILE).write_text(f"{text}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
