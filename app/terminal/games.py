"""`guessagain games`: the games that `--game` knows."""

from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import JSON, WORDS, add_options
from guessagain.app.terminal.output import emit, say
from guessagain.solver.rules.language import find_language
from guessagain.solver.rules.named_games import ANY, NamedGame, find_game, named_games

_KEYS = "name title language lengths boards guesses sequence first_letter daily".split()


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, WORDS.only("--game", "--language"), JSON)


def run(args: Namespace) -> int:
    games = named_games(args.language and find_language(args.language).code)
    if args.game and (wanted := find_game(args.game)).name != ANY:
        games = [game for game in games if game == wanted]
    if args.json:
        emit({"games": [{key: getattr(game, key) for key in _KEYS} for game in games]})
        return 0
    width = max((len(text) for game in games for text in (game.name, game.title)), default=0)
    for game in games:
        say(f"{game.name:{width}}  {game.title:{width}}  {game.language}  {_rules(game)}")
    return 0


def _rules(game: NamedGame) -> str:
    letters = " to ".join(map(str, sorted({min(game.lengths), max(game.lengths)})))
    boards = f"{game.boards} boards{' in turn' * game.sequence}"
    parts = [boards if game.boards > 1 else f"{letters} letters", f"{game.guesses} guesses"]
    return ", ".join(parts + ["first letter given"] * game.first_letter)
