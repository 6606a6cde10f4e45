"""The command line: which module runs each command, and the options that several of them take.

A command is a module in `terminal` with `run` and `add_arguments`, which declares every option
that it reads, the shared ones through `add_options`. So its help shows just what it uses.
"""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from guessagain.app import VERSION
from guessagain.app.options import Vocabulary
from guessagain.solver import Effort, MalformedError, Strategy

_COMMANDS = {
    "solve": "solve a puzzle in the terminal",
    "suggest": "one suggestion for the rows so far",
    "play": "play a practice game",
    "review": "grade a game, and explain each turn",
    "train": "find the best word, one position at a time",
    "openers": "rank the best first words, or rate your own",
    "bench": "play many games and report",
    "read": "read the rows in a screenshot",
    "games": "list the games that --game knows",
    "define": "say what a word means",
    "journal": "show or edit your finished games",
    "words": "show or edit your word list",
    "history": "show or edit the past daily answers",
}


_OVERVIEW = """\
A Wordle solver. With no command, it opens the window.

commands:
{commands}

examples:
  guessagain suggest crane:eeoeo            colours: g green, o orange, e grey
  guessagain suggest --pattern _a_er --with t --without s
  guessagain suggest --game sutom --pattern m.......
  guessagain solve --hard --language es
  guessagain review crane sloth moist
  guessagain bench --help                   a command's own options

The options below are the window's."""


def _path(text: str) -> str:
    try:
        return str(Path(text).expanduser().absolute())
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder for {text}") from None


class Group(NamedTuple):
    """Options that belong together, each with its settings for `add_argument`."""

    title: str
    options: dict[str, dict[str, Any]]

    def only(self, *flags: str) -> "Group":
        return Group(self.title, {flag: self.options[flag] for flag in flags})


def _value(
    name: str, text: str, kind: Callable[[str], object] = str, **more: Any
) -> dict[str, Any]:
    return {"metavar": name, "help": text, "type": kind, **more}


def _choice(kind: type[StrEnum], text: str) -> dict[str, Any]:
    return {"type": kind, "choices": [*kind], "help": text}


def _switch(text: str) -> dict[str, Any]:
    return {"action": "store_const", "const": True, "help": text}


WORDS = Group(
    "the words",
    {
        "--game": _value("NAME", "all the rules of a game, such as quordle (see guessagain games)"),
        "--language": _value("CODE", "en (default), es, de, fr, pt, it or nl"),
        "--length": _value("N", "letters in a word, 4 to 11 (default 5)", int),
        "--words": _value("FILE", "your own word list; nope edits it", _path),
        "--answers": _value("FILE", "the only possible answers, equally likely", _path),
        "--fold-accents": _switch("treat é as e, and so on"),
        "--keep-letters": _value("LETTERS", "fold accents except on these, such as ñ"),
        "--encoding": _value("NAME", "of the word list, such as cp1250"),
    },
)
RULES = Group(
    "the rules",
    {
        "--hard": _switch("guesses use every hint"),
        "--ultra": _switch("guesses fit all the colours"),
        "--boards": _value("N", "1 to 32 (default 1)", int),
        "--sequence": _switch("only the first unsolved board shows its colours"),
        "--guesses": _value("N", "the guesses allowed, if not as usual", int),
    },
)
CLUES = Group(
    "clues",
    {
        "--pattern": _value("_a_er", "letters known by place; _ is a gap", default=""),
        "--not-at": _value("___r_", "the answer has these, in other places", action="append"),
        "--with": _value("LETTERS", "the answer has these", dest="present", default=""),
        "--without": _value("LETTERS", "none outside the pattern", dest="absent", default=""),
        "--first-letter": _value("M", "the answer and every guess begin with it", default=""),
    },
)
FIRST_LETTER = CLUES.only("--first-letter")
SOLVER = Group(
    "the solver",
    {
        "--opener": _value("WORDS", "your first guess, or several joined by commas"),
        "--vocabulary": _choice(Vocabulary, "the words to suggest"),
        "--strategy": _choice(Strategy, "default: best"),
        "--effort": _choice(Effort, "default: quick"),
        "--seed": _value("N", "make random choices repeat", int),
        "--jobs": _value("N", "processes for long work (default: one a core)", int),
    },
)
JSON = Group("output", {"--json": {"action": "store_true", "help": "print one JSON object"}})

_TOLERATED = WORDS, RULES, SOLVER, JSON
"""A command that has no use for these says so and goes on, so that one set serves a script."""


def add_options(parser: argparse.ArgumentParser, *groups: Group) -> None:
    for group in groups:
        add = parser.add_argument_group(group.title).add_argument
        for flag, settings in group.options.items():
            add(flag, **settings)


class _Unused(argparse.Action):
    """Notes the flag in `unused`. Its value reaches no command."""

    def __call__(
        self, parser: object, args: argparse.Namespace, values: object, flag: str | None = None
    ) -> None:
        args.unused = [*args.unused, flag]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `module` naming the one whose `run` takes them."""
    if not argv or argv[0].startswith("-"):
        summary = "\n".join(f"  {name:<9}{job}" for name, job in _COMMANDS.items())
        parser = _parser("guessagain", "window.launch", _OVERVIEW.format(commands=summary))
        parser.usage = "guessagain [COMMAND] [OPTION ...]"
        parser.add_argument("--version", action="version", version=f"Guess Again {VERSION}")
        return parser.parse_args(_with_area_attached(argv))
    command, *rest = argv
    if command not in _COMMANDS:
        raise MalformedError(f"{command!r} is not a command: use {', '.join(_COMMANDS)}.")
    parser = _parser(f"guessagain {command}", f"terminal.{command}", _COMMANDS[command])
    return parser.parse_intermixed_args(rest)


def _parser(program: str, module: str, description: str) -> _Parser:
    parser = _Parser(
        prog=program,
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(module=module, unused=[])
    import_module(f"guessagain.app.{module}").add_arguments(parser)
    for group in _TOLERATED:
        for flag, settings in group.options.items():
            with suppress(argparse.ArgumentError):  # the command has declared it
                values = 0 if "action" in settings else None
                parser.add_argument(
                    flag, action=_Unused, dest="unused", nargs=values, help=argparse.SUPPRESS
                )
    return parser


def _with_area_attached(argv: Sequence[str]) -> list[str]:
    """A screen to the left has a negative X, which argparse would take for an option."""
    words = list(argv)
    if "--watch" in words[:-1]:
        place = words.index("--watch")
        words[place : place + 2] = [f"--watch={words[place + 1]}"]
    return words
