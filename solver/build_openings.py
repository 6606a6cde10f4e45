"""Bring the stored openings up to date, after any change to the weights or the search.

    python -m guessagain.solver.build_openings [--afresh] [CODE ...] [--only NAME ...]

The forecast chooses the contenders, and each is played out against every word, which takes about
five seconds: two hours for English, and ten minutes for another language. The best opener and its
second guesses are kept while they hold; `--afresh` chooses them again.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from guessagain.solver import openers
from guessagain.solver.rules.colours import Colours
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

_LISTED_IN_ENGLISH, _LISTED = 100, 20
_CONTENDERS = 2.25
"""For each opener that is kept, since the forecast has them in the wrong order."""
_WIDE = replace(
    LIMITS[Effort.DEEP], root_width=60, widths=(5,), sample=96, work=6_000_000, thorough=False
)
_NARROW = replace(LIMITS[Effort.QUICK], sample=96, work=200_000)
"""For languages whose weights are only estimates: a wider search would be finer than its data."""

_STORED_WORDS = 30
"""With fewer words left, the live search is as good as a stored move."""
_LEVEL = 0.02
"""A gap in expected guesses too small to be worth a less known second guess."""
_UNSEEN, _UNSEEN_RISK = 0.01, 0.0001
"""Gaps too small to be worth a change of opener: players know theirs, and see two decimals."""
_RIVALS = 6
_WELL_KNOWN = 1350
"""The familiarity of an everyday word that is written about three times in a million."""


def _cost(game: Game, option: Option) -> float:
    return option.expected_guesses + loss_cost(game) * option.loss_chance


def _as_stored(game: Game, played: Option) -> Move:
    word, guesses, lost = played
    expected = forecast.estimate(game, word).expected_guesses
    return Move(word, round(guesses, 4), round(lost, 7), round(expected, 4))


def _is_well_known(game: Game, word: str) -> bool:
    return bool(game.lexicon.familiarity[game.lexicon.index(word)] >= _WELL_KNOWN)


def _best_reply(game: Game, limits: Limits) -> str:
    """The best guess by a wide search, or a well-known word that is level with it.

    A second guess is played in many games, so it had better be one that any game accepts.
    """
    search = Search.within(game, limits)
    best = (search and search.best()) or forecast.estimate(game, openers.suggestion(game))
    if _is_well_known(game, best.word):
        return best.word
    rivals = forecast.shortlist(replace(game, everyday=True), 10 * _RIVALS, sample=96)
    known = [word for word in game.lexicon.spell(rivals) if _is_well_known(game, word)][:_RIVALS]
    if search:
        search = Search.within(game, limits)  # with a fresh budget
    options = (search.follow(word) if search else forecast.estimate(game, word) for word in known)
    rival = min(filter(None, options), key=lambda option: _cost(game, option), default=best)
    return rival.word if _cost(game, rival) <= _cost(game, best) + _LEVEL else best.word


def _replies(game: Game, opener: str, stored: Mapping[Colours, Move]) -> dict[Colours, Move]:
    replies, limits = {}, _WIDE if game.lexicon.english else _NARROW
    for colours, ids in game.board().split(opener).items():
        if len(ids) >= _STORED_WORDS:
            position, old = game.after(opener, colours), stored.get(colours)
            holds = old and openings.holds(position, old)
            word = old.word if old and holds else _best_reply(position, limits)
            (played,) = openers.play_out(position, [word])
            lag = round(openings.lag(position, word), 4)
            replies[colours] = _as_stored(position, played)._replace(lag=lag)
    return replies


def _with_replies(game: Game, opener: str, replies: Mapping[Colours, Move]) -> Option:
    def player(position: Game) -> str:
        reply = replies.get(position.rows[0].colours[0]) if len(position.rows) == 1 else None
        return reply.word if reply else openers.suggestion(position)

    (played,) = openers.play_out(game, [opener], player)
    return played


def _listed(game: Game) -> int:
    """How many openers a game keeps. Those that few people play keep few, to be quick to build."""
    popular = game.lexicon.english and game.everyday and game.mode is not Mode.ULTRA
    return _LISTED_IN_ENGLISH if popular else _LISTED


def _displaces(game: Game, rival: Option, usual: Option) -> bool:
    """Whether `rival` is better on the whole, and either its speed or its safety would show it."""
    quicker = usual.expected_guesses - rival.expected_guesses > _UNSEEN
    safer = usual.loss_chance - rival.loss_chance > _UNSEEN_RISK
    return (quicker or safer) and openers.cost(game, usual) - openers.cost(game, rival) > _UNSEEN


def build(game: Game, old: Opening | None) -> Opening:
    """The opening of a new game, which keeps what still holds of the `old` one."""
    usual = [move.word for move in openings.suggestible(game, old["openers"][:1])] if old else []
    contenders = openers.play_out_best(game, round(_CONTENDERS * _listed(game)), usual)
    played = {opener.word: opener for opener in contenders}
    replies: dict[str, dict[Colours, Move]] = {}

    def prepare(word: str, stored: Mapping[Colours, Move]) -> None:
        """Give `word` its second guesses, and the figures that it has with them."""
        replies[word] = {} if game.lexicon.daily else _replies(game, word, stored)
        if replies[word]:
            played[word] = _with_replies(game, word, replies[word])

    if old and usual:
        prepare(usual[0], old["replies"])
    rivals = [w for w in played if not usual or _displaces(game, played[w], played[usual[0]])]
    best = min(rivals or usual, key=lambda word: openers.cost(game, played[word]))
    if best not in usual:
        played.update((each.word, each) for each in contenders)  # the usual one loses its replies
        prepare(best, {})
    ranking = openers.in_order(game, played.values(), best)[: _listed(game)]
    moves = [_as_stored(game, opener) for opener in ranking]
    return Opening(fingerprint=game.lexicon.fingerprint, openers=moves, replies=replies[best])


def games(language: Language) -> Iterator[Game]:
    """The games that get an opening."""
    lexicon = priors.lexicon_for(language.code)
    if language.code != ENGLISH:
        yield from (Game(lexicon, mode=mode, everyday=True) for mode in (Mode.NORMAL, Mode.HARD))
        return
    lexicons = lexicon, priors.for_daily(lexicon, priors.shipped_history())
    for each, mode, everyday in product(lexicons, Mode, (True, False)):
        yield Game(each, mode=mode, everyday=everyday)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=language_codes(), metavar="CODE")
    parser.add_argument("--only", nargs="+", metavar="NAME", help='such as "daily hard"')
    parser.add_argument("--afresh", action="store_true")
    args = parser.parse_args()
    for language in map(find_language, args.codes):
        stored = dict(openings.stored_openings(language))
        for game in games(language):
            name = openings.name(game)
            if not args.only or name in args.only:
                stored[name] = build(game, None if args.afresh else stored.get(name))
                best = (f"{m.word} {m.expected_guesses:.4f}" for m in stored[name]["openers"][:6])
                print(language.code, name, *best, flush=True)
                text = json.dumps(stored, ensure_ascii=False)
                lines = text.replace("], ", "],\n").replace("}, ", "},\n")
                (language.folder / openings.FILE).write_text(f"{lines}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
