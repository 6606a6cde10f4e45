"""Bring the stored openings up to date, after any change to the weights or the search.

    python -m guessagain.solver.build_openings [--afresh] [CODE ...] [--only NAME ...]

Stored words are kept while they hold, and every figure is played out again. That takes about a
minute for each opening. `--afresh` chooses all the words again, which for English takes an hour.
It sees only the shipped lists.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from guessagain.solver.advice import Advice, advise
from guessagain.solver.rules.colours import Colours, is_win
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.language import ENGLISH, Language, find_language, language_codes
from guessagain.solver.rules.modes import Mode
from guessagain.solver.search import forecast, openings
from guessagain.solver.search.bounds import loss_cost
from guessagain.solver.search.branch_and_bound import Search
from guessagain.solver.search.effort import LIMITS, Effort, Limits
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.openings import Move, Opening
from guessagain.solver.words import priors


class _Care(NamedTuple):
    """How much work a language's openings get."""

    contenders: int
    openers_kept: int
    reply_limits: Limits


_WIDE = replace(
    LIMITS[Effort.DEEP], root_width=60, widths=(5,), sample=96, work=6_000_000, thorough=False
)
_ENGLISH_CARE = _Care(14, 6, _WIDE)
_OTHER_CARE = _Care(3, 3, replace(LIMITS[Effort.QUICK], sample=96, work=200_000))
"""Their weights are only estimates, so a wider search would be finer than its data."""

_STORED_WORDS = 30
"""With fewer words left, the live search is as good as a stored move, and its figures hold."""
_LEVEL = 0.02
"""A gap in expected guesses too small to be worth a less known word, or a change of opener."""
_RIVALS = 6
_WELL_KNOWN = 1350
"""The familiarity of an everyday word that is written about three times in a million."""


def _turns_after(game: Game, word: str) -> Iterator[tuple[Colours, float, Game]]:
    """Each way in which `word` can miss: the colours, their chance and the position."""
    board, weights = game.board(), game.lexicon.weights
    total = weights[board.ids].sum()
    for colours, ids in board.split(word).items():
        if not is_win(colours):
            yield colours, float(weights[ids].sum() / total), game.after(word, colours)


def _cost(game: Game, figures: Option | Advice | Move) -> float:
    return figures.expected_guesses + loss_cost(game) * figures.loss_chance


def _play_out(game: Game, word: str, replies: Mapping[Colours, Move]) -> Move:
    """What comes of `word` against every answer, with `replies` and then the live search."""
    guesses, lost = 1.0, 0.0
    for colours, chance, position in _turns_after(game, word):
        figures = replies.get(colours) or advise(position)
        assert figures
        if isinstance(figures, Advice) and position.board().remaining >= _STORED_WORDS:
            figures = _play_out(position, figures.guess, {})
        guesses += chance * figures.expected_guesses
        lost += chance * figures.loss_chance
    expected = forecast.estimate(game, word).expected_guesses
    return Move(word, round(guesses, 4), round(lost, 7), round(expected, 4))


def _promising(game: Game, count: int, sample: int) -> list[str]:
    """The best guesses by forecast. Among everyday words, only the well-known ones count."""
    lexicon, ids = game.lexicon, forecast.shortlist(game, 10 * count, sample)
    if game.everyday:
        ids = ids[lexicon.familiarity[ids] >= _WELL_KNOWN]
    return lexicon.spell(ids[:count])


def _best_reply(game: Game, limits: Limits) -> str:
    """The best guess by a wide search, or a well-known word that is level with it.

    A second guess is played in many games, so it had better be one that any game accepts.
    """
    lexicon = game.lexicon
    search = Search.within(game, limits)
    best = (search and search.best()) or forecast.estimate(game, _advice(game).guess)
    if lexicon.familiarity[lexicon.index(best.word)] >= _WELL_KNOWN:
        return best.word
    known = _promising(replace(game, everyday=True), _RIVALS, sample=96)
    if search:
        search = Search.within(game, limits)  # with a fresh budget
    options = (search.follow(word) if search else forecast.estimate(game, word) for word in known)
    rival = min(filter(None, options), key=lambda option: _cost(game, option), default=best)
    return rival.word if _cost(game, rival) <= _cost(game, best) + _LEVEL else best.word


def _advice(game: Game) -> Advice:
    advice = advise(game)
    assert advice
    return advice


def _replies(
    game: Game, opener: str, stored: Mapping[Colours, Move], limits: Limits
) -> dict[Colours, Move]:
    replies = {}
    for colours, _, position in _turns_after(game, opener):
        if position.board().remaining >= _STORED_WORDS:
            old = stored.get(colours)
            word = old.word if old and openings.holds(position, old) else None
            word = word or _best_reply(position, limits)
            lag = round(openings.lag(position, word), 4)
            replies[colours] = _play_out(position, word, {})._replace(lag=lag)
    return replies


def build(game: Game, old: Opening | None, care: _Care, *, daily: bool, afresh: bool) -> Opening:
    """The opening of a new game. Players know the `old` opener, so it stays while it is level."""
    usual = old["openers"][0].word if old else None
    words = [move.word for move in openings.suggestible(game, old["openers"])] if old else []
    keep = usual in words and not afresh
    if not keep:
        words = _promising(game, care.contenders, sample=512)

    def merit(move: Move) -> tuple[bool, float]:
        is_usual = move.word == usual
        return not (keep and is_usual), _cost(game, move) - _LEVEL * is_usual

    first, *others = sorted((_play_out(game, word, {}) for word in words), key=merit)
    replies = {}
    if not daily:
        stored = old["replies"] if old and keep else {}
        replies = _replies(game, first.word, stored, care.reply_limits)
        first = _play_out(game, first.word, replies)
    return {"openers": [first, *others][: care.openers_kept], "replies": replies}


def _games(language: Language) -> Iterator[tuple[Game, bool]]:
    """The games that get an opening, and whether each is the daily one."""
    lexicon = priors.lexicon_for(language.code)
    if language.code != ENGLISH:
        yield from ((Game(lexicon, mode=m, everyday=True), False) for m in (Mode.NORMAL, Mode.HARD))
        return
    lexicons = {False: lexicon, True: priors.for_daily(lexicon, priors.shipped_history())}
    for daily, mode, everyday in product(lexicons, Mode, (True, False)):
        yield Game(lexicons[daily], mode=mode, everyday=everyday), daily


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=language_codes(), metavar="CODE")
    parser.add_argument("--only", nargs="+", metavar="NAME", help='such as "daily hard"')
    parser.add_argument("--afresh", action="store_true")
    args = parser.parse_args()
    for language in map(find_language, args.codes):
        stored = dict(openings.stored_openings(language))
        care = _ENGLISH_CARE if language.code == ENGLISH else _OTHER_CARE
        for game, daily in _games(language):
            name = openings.name(game)
            if not args.only or name in args.only:
                stored[name] = build(game, stored.get(name), care, daily=daily, afresh=args.afresh)
                costs = (f"{m.word} {_cost(game, m):.4f}" for m in stored[name]["openers"])
                print(language.code, name, *costs, flush=True)
                text = json.dumps(stored, ensure_ascii=False)
                lines = text.replace("], ", "],\n").replace("}, ", "},\n")
                (language.folder / openings.FILE).write_text(f"{lines}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
