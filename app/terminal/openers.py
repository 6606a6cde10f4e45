"""`guessagain openers`: the best first words, or the worth of any, from playing every game out."""

from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import CLUES, JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.engine.jobs import Jobs
from guessagain.app.flags import options_from
from guessagain.app.model.phrases import how_often_it_loses
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.terminal.output import emit, open_words, say, start_game, warn
from guessagain.app.terminal.progress import Status
from guessagain.solver import Game, IllegalError, openers
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.forecast import Option
from guessagain.solver.search.openings import stored_openers

_CONTENDERS, _LISTED = 30, 10
"""Where no openers are stored. Further down than this, too many better words would be missing."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("items", nargs="*", metavar="WORD", help="default: the best openers")
    add_options(parser, WORDS, RULES, CLUES, SOLVER.only("--vocabulary", "--jobs"), JSON)


def run(args: Namespace) -> int:
    setup = open_words(options_from(args), report=not args.json)
    words = list(dict.fromkeys(map(setup.options.word, args.items)))
    game = start_game(args, setup, words)
    _check(setup, game, words)
    ranking = stored_openers(game)
    if words:
        stored = {opener.word: opener for opener in ranking if opener.word in words}
        played = _play_out(setup, game, [word for word in words if word not in stored])
        shown = openers.in_order(game, [*stored.values(), *played])
    else:
        shown = ranking = ranking or _best(setup, game)
    places = {opener.word: openers.place(game, opener, ranking) for opener in shown}
    shown.sort(key=lambda opener: places[opener.word] or len(ranking) + 1)
    if args.json:
        emit({"openers": [each._asdict() | {"place": places[each.word]} for each in shown]})
        return 0
    for word, guesses, risk in shown:
        place = f"{places[word] or f'>{len(ranking)}':>4}  " if ranking else ""
        say(f"{place}{capitals(word)}  {guesses:.2f} guesses, {how_often_it_loses(risk)}")
    best = shown[0]
    if any(opener.expected_guesses < best.expected_guesses for opener in shown):
        say(f"{capitals(best.word)} comes first: the quicker words are riskier, or hardly quicker.")
    if not (words or game.clues) and best.word != setup.adviser().guess(game):
        say(f"Suggestions don't wait for a play-out. To start with the best: --opener {best.word}")
    return 0


def _check(setup: GameSetup, game: Game, words: list[str]) -> None:
    if game.boards > 1:
        raise IllegalError(
            "Several boards have too many games to play them all. "
            "For a sample, use bench with --opener WORD."
        )
    if not game.open_boards:
        raise IllegalError("No word fits, so there is no game to play.")
    for word in words:
        if word not in game.lexicon:
            raise IllegalError(f"{capitals(word)} is not in {setup.file.path}.")
        if objection := game.objection(word):
            raise IllegalError(objection)


def _best(setup: GameSetup, game: Game) -> list[Option]:
    """The best openers where none are stored. Of equals, the suggestion comes first."""
    done, suggested = [0.0], [setup.adviser().guess(game)]
    with _status(done):
        jobs = Jobs(setup.options.jobs, warn)
        played = openers.play_out_best(
            game, _CONTENDERS, suggested, progress=done.append, share=jobs
        )
    best = min(played, key=lambda opener: round(openers.cost(game, opener), 9))
    return openers.in_order(game, played, best.word)[:_LISTED]


def _play_out(setup: GameSetup, game: Game, words: list[str]) -> list[Option]:
    done = [0.0]
    with _status(done):
        jobs = Jobs(setup.options.jobs, warn)
        return list(openers.play_out(game, words, progress=done.append, share=jobs))


def _status(done: list[float]) -> Status:
    return Status(lambda: f"Playing every game: {int(100 * done[-1])}%.", in_logs=True)
