"""The command line: the options that all commands share, and which module runs each.

A command is a module in `terminal` with `run`, and `add_arguments` if it has any of its own.
"""

import argparse
import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from guessagain.app import VERSION
from guessagain.app.options import Puzzle, Vocabulary
from guessagain.solver import Effort, MalformedError, Strategy

_COMMANDS = {
    "solve": "solve a puzzle in the terminal",
    "suggest": "one suggestion for the rows so far",
    "play": "play a practice game",
    "review": "grade a game, and explain each turn",
    "train": "find the best word, one position at a time",
    "bench": "play many games and report",
    "read": "read the rows in a screenshot",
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
  guessagain solve --hard --language es
  guessagain review crane sloth moist
  guessagain bench --help                   a command's own options"""


def _area(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(\s*-?\d{1,6}\s*,){2}\s*[1-9]\d{0,5}\s*,\s*[1-9]\d{0,5}\s*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not X,Y,WIDTH,HEIGHT, such as 0,0,500,700")
    return tuple(map(int, text.split(",")))


def _path(text: str) -> str:
    try:
        return str(Path(text).expanduser().absolute())
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder for {text}") from None


class _Group(NamedTuple):
    """Options that the same commands take. Each has its settings for `add_argument`."""

    title: str
    commands: tuple[str, ...]
    options: dict[str, dict[str, Any]]
    tolerated: bool = False
    """The other commands accept and ignore them, so that one set of options serves a script."""


def _value(
    name: str, text: str, kind: Callable[[str], object] = str, **more: Any
) -> dict[str, Any]:
    return {"metavar": name, "help": text, "type": kind, **more}


def _choice(kind: type[StrEnum], text: str) -> dict[str, Any]:
    return {"type": kind, "choices": [*kind], "help": text}


def _switch(text: str) -> dict[str, Any]:
    return {"action": "store_const", "const": True, "help": text}


_PLAYING = ("window", "solve", "suggest", "play", "review", "train", "bench")
_GROUPS = [
    _Group(
        "words",
        (*_PLAYING, "read", "journal", "words"),
        {
            "--language": _value("CODE", "en (default), es, de, fr, pt, it or nl"),
            "--length": _value("N", "letters in a word, 4 to 11 (default 5)", int),
            "--words": _value("FILE", "your own word list; nope edits it", _path),
            "--answers": _value("FILE", "the only possible answers, equally likely", _path),
            "--fold-accents": _switch("treat é as e, and so on"),
            "--keep-letters": _value("LETTERS", "fold accents except on these, such as ñ"),
            "--encoding": _value("NAME", "of the word list, such as cp1250"),
        },
        tolerated=True,
    ),
    _Group(
        "rules",
        (*_PLAYING, "journal"),
        {
            "--game": _choice(Puzzle, "daily: past answers are less likely"),
            "--hard": _switch("guesses use every hint"),
            "--ultra": _switch("guesses fit all the colours"),
            "--boards": _value("N", "1 to 32 (default 1)", int),
            "--sequence": _switch("only the first unsolved board shows its colours"),
        },
        tolerated=True,
    ),
    _Group(
        "clues",
        ("window", "solve", "suggest"),
        {
            "--pattern": _value("_a_er", "letters known by place; _ is a gap", default=""),
            "--with": _value("LETTERS", "the answer has these", dest="present", default=""),
            "--without": _value("LETTERS", "none outside the pattern", dest="absent", default=""),
        },
    ),
    _Group(
        "Sutom",
        ("window", "solve", "suggest", "play", "review", "journal"),
        {"--first-letter": _value("M", "the answer and every guess begin with it", default="")},
    ),
    _Group(
        "the solver",
        _PLAYING,
        {
            "--opener": _value("WORDS", "your first guess, or several joined by commas"),
            "--vocabulary": _choice(Vocabulary, "the words to suggest"),
            "--strategy": _choice(Strategy, "default: best"),
            "--effort": _choice(Effort, "default: quick"),
            "--seed": _value("N", "make random choices repeat", int),
            "--jobs": _value("N", "processes for bench, deep and proof", int),
        },
        tolerated=True,
    ),
    _Group(
        "the screen",
        ("window",),
        {
            "--picture": _value("FILE", "take the rows from a screenshot", Path),
            "--watch": _value("X,Y,WIDTH,HEIGHT", "watch this part of the screen", _area),
        },
    ),
    _Group(
        "output",
        tuple(name for name in _COMMANDS if name != "solve"),
        {"--json": {"action": "store_true", "help": "print one JSON object"}},
        tolerated=True,
    ),
]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `module` naming the one whose `run` takes them."""
    if not argv or argv[0].startswith("-"):
        known = argparse.Namespace(module="window.launch")
        return _parser(None).parse_args(_with_area_attached(argv), known)
    command, *rest = argv
    if command not in _COMMANDS:
        raise MalformedError(f"{command!r} is not a command: use {', '.join(_COMMANDS)}.")
    known = argparse.Namespace(module=f"terminal.{command}")
    return _parser(command).parse_intermixed_args(rest, known)


def _parser(command: str | None) -> _Parser:
    """A command's parser, or else the window's, whose help is that of the whole program."""
    summary = "\n".join(f"  {name:<9}{job}" for name, job in _COMMANDS.items())
    parser = _Parser(
        prog=f"guessagain {command}" if command else "guessagain",
        usage=None if command else "guessagain [COMMAND] [OPTION ...]",
        description=_COMMANDS[command] if command else _OVERVIEW.format(commands=summary),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    if command:
        module = import_module(f"guessagain.app.terminal.{command}")
        if hasattr(module, "add_arguments"):
            module.add_arguments(parser)
    else:
        parser.add_argument("--version", action="version", version=f"Guess Again {VERSION}")
    for group in _GROUPS:
        wanted = not command or command in group.commands
        if wanted or group.tolerated:
            users = "" if command else f" ({', '.join(group.commands)})"
            add = parser.add_argument_group(group.title + users).add_argument
            for flag, settings in group.options.items():
                add(flag, **settings).help = settings["help"] if wanted else argparse.SUPPRESS
    return parser


def _with_area_attached(argv: Sequence[str]) -> list[str]:
    """A screen to the left has a negative X, which argparse would take for an option."""
    words = list(argv)
    if "--watch" in words[:-1]:
        place = words.index("--watch")
        words[place : place + 2] = [f"--watch={words[place + 1]}"]
    return words
