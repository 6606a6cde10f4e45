"""The command line: the options that all commands share, and which module runs each.

A command is a module in `terminal` with `run`, and `add_arguments` if it has any of its own.
"""

import argparse
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from guessagain.app import VERSION
from guessagain.app.engine import WORKER_FLAG
from guessagain.app.options import Puzzle, Vocabulary
from guessagain.solver import Effort, MalformedError, Mode, Strategy

_WORKER_ROLES = ("worker", "jobs")
_COMMANDS = {
    "solve": "solve a puzzle in the terminal",
    "suggest": "one suggestion for the rows so far",
    "play": "play a practice game",
    "review": "grade a finished game",
    "bench": "play many games and report",
    "read": "read the rows in a screenshot",
    "define": "say what a word means",
    "journal": "show or edit your finished games",
    "words": "show or edit your word list",
    "history": "show or edit the past daily answers",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `module` naming the one whose `run` takes them."""
    if len(argv) == 2 and argv[0] == WORKER_FLAG and argv[1] in _WORKER_ROLES:
        return argparse.Namespace(module=f"engine.{argv[1]}")
    if not argv or argv[0].startswith("-"):
        known = argparse.Namespace(module="window.launch")
        return _parser(None).parse_args(_with_area_attached(argv), known)
    command, *rest = argv
    if command not in _COMMANDS:
        raise MalformedError(f"{command!r} is not a command: use {', '.join(_COMMANDS)}.")
    known = argparse.Namespace(module=f"terminal.{command}")
    return _parser(command).parse_intermixed_args(rest, known)


def _parser(command: str | None) -> _Parser:
    summary = "\n".join(f"  {name:<9}{job}" for name, job in _COMMANDS.items())
    parser = _Parser(
        prog=f"guessagain {command}" if command else "guessagain",
        usage=None if command else "guessagain [COMMAND] [OPTION ...]",
        description=_COMMANDS[command]
        if command
        else f"A Wordle solver. With no command, it opens the window.\n\ncommands:\n{summary}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    if command:
        module = import_module(f"guessagain.app.terminal.{command}")
        if hasattr(module, "add_arguments"):
            module.add_arguments(parser)
    else:
        _add_window_arguments(parser)
    _add_options(parser)
    return parser


def _add_options(parser: _Parser) -> None:
    group = parser.add_argument_group("game options")
    add, add_mode = group.add_argument, group.add_mutually_exclusive_group().add_argument
    add("--words", type=_path, metavar="FILE", help="your own word list; nope edits it")
    add("--answers", type=_path, metavar="FILE", help="the only possible answers, equally likely")
    add("--game", type=Puzzle, choices=[*Puzzle], help="daily: past answers are less likely")
    for mode, rule in (Mode.HARD, "use every hint"), (Mode.ULTRA, "fit all the colours"):
        add_mode(f"--{mode}", dest="mode", action="store_const", const=mode, help=f"guesses {rule}")
    add("--length", type=int, metavar="N", help="letters in a word, 4 to 11 (default 5)")
    add("--boards", type=int, metavar="N", help="boards, 1 to 32 (default 1)")
    add("--fold-accents", action="store_const", const=True, help="treat é as e, and so on")
    add("--keep-letters", metavar="LETTERS", help="fold accents except on these, such as ñ")
    add("--encoding", metavar="NAME", help="of the word list, such as cp1250")
    add("--vocabulary", type=Vocabulary, choices=[*Vocabulary], help="the words to suggest")
    add("--opener", metavar="WORD", help="the first guess")
    add("--strategy", type=Strategy, choices=[*Strategy], help="default: best")
    add("--effort", type=Effort, choices=[*Effort], help="default: quick")
    add("--seed", type=int, metavar="N", help="make random choices repeat")
    add("--jobs", type=int, metavar="N", help="processes for bench, deep and proof")
    add("--json", action="store_true", help="print one JSON object")


def _add_window_arguments(parser: _Parser) -> None:
    add = parser.add_argument
    add("--version", action="version", version=f"Guess Again {VERSION}")
    add("--picture", type=Path, metavar="FILE", help="take the rows from a screenshot")
    add("--watch", type=_area, metavar="X,Y,WIDTH,HEIGHT", help="watch this part of the screen")


def _area(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(\s*-?\d{1,6}\s*,){2}\s*[1-9]\d{0,5}\s*,\s*[1-9]\d{0,5}\s*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not X,Y,WIDTH,HEIGHT, such as 0,0,500,700")
    return tuple(map(int, text.split(",")))


def _with_area_attached(argv: Sequence[str]) -> list[str]:
    """A screen to the left has a negative X, which argparse would take for an option."""
    words = list(argv)
    if "--watch" in words[:-1]:
        place = words.index("--watch")
        words[place : place + 2] = [f"--watch={words[place + 1]}"]
    return words


def _path(text: str) -> str:
    try:
        return str(Path(text).expanduser().absolute())
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder for {text}") from None
