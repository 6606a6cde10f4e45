"""`guessagain define`: what a word means."""

from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import JSON, add_options
from guessagain.app.terminal.output import emit, say, warn
from guessagain.solver.rules.letters import capitals, normalise, parse_word
from guessagain.solver.words.definitions import define

_NO_DEFINITION = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="an English word of 4 to 11 letters")
    add_options(parser, JSON)


def run(args: Namespace) -> int:
    word = parse_word(args.word, len(normalise(args.word.strip())))
    definition = define(word)
    if args.json:
        emit({"word": word, "definition": definition})
    elif definition:
        say(f"{capitals(word)}: {definition}")
    else:
        warn(f"There is no definition of {capitals(word)}.")
    return 0 if definition else _NO_DEFINITION
