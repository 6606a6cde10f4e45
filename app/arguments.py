"""The command line: what it accepts, and which module runs each command."""

import argparse
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import NoReturn

from guessagain.app.options import Options, Puzzle
from guessagain.solver import Effort, MalformedError, Mode, Strategy

_COMMANDS = {
    "solve": "solve a puzzle in the terminal",
    "suggest": "one suggestion for the rows so far",
    "play": "play a practice game",
    "review": "grade a finished game",
    "bench": "play many games and report",
    "words": "show or edit your word list",
    "history": "show or edit the past daily answers",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `module` naming the one whose `run` takes them."""
    if not argv or argv[0].startswith("-"):
        return _parser(None).parse_args(argv, argparse.Namespace(module="window.launch"))
    command, *rest = argv
    if command not in _COMMANDS:
        raise MalformedError(f"{command!r} is not a command: use {', '.join(_COMMANDS)}.")
    known = argparse.Namespace(module=f"terminal.{command}")
    return _parser(command).parse_intermixed_args(rest, known)


def options_from(args: argparse.Namespace, saved: Options | None = None) -> Options:
    """The options given, over those saved by the window."""
    base = saved or Options()
    given = {f.name: value for f in fields(base) if (value := getattr(args, f.name)) is not None}
    if args.keep_letters:
        given["fold_accents"] = True
    if given.get("boards", 1) > 1:
        base = replace(base, mode=Mode.NORMAL)
    if "mode" in given:
        base = replace(base, boards=1)
    if given.get("length", base.length) != base.length:
        base = replace(base, opener=None)
    options = replace(base, **given)
    return options if args.opener is None else replace(options, opener=options.word(args.opener))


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
    _add_own_arguments(parser, command)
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
    add("--opener", metavar="WORD", help="the first guess")
    add("--strategy", type=Strategy, choices=[*Strategy], help="default: best")
    add("--effort", type=Effort, choices=[*Effort], help="default: quick")
    add("--seed", type=int, metavar="N", help="make random choices repeat")
    add("--json", action="store_true", help="print one JSON object")


def _add_own_arguments(parser: _Parser, command: str | None) -> None:
    add = parser.add_argument
    match command:
        case "suggest":
            add("rows", nargs="*", metavar="ROW", help="word:colours, such as house:goeeg")
        case "play":
            secret = parser.add_mutually_exclusive_group().add_argument
            secret("--answer", metavar="WORD", help="the secret; with commas, one for each board")
            secret("--absurdle", action="store_true", help="an opponent that dodges every guess")
            add("--auto", action="store_true", help="let the solver play")
        case "review":
            add("played", nargs="+", metavar="WORD", help="the words played, in order")
            add("--answer", metavar="WORD", help="the answer, if it is not the last word")
        case "bench":
            source = parser.add_mutually_exclusive_group().add_argument
            source("--targets", type=Path, metavar="FILE", help="the secret words")
            source("--replay", type=Path, metavar="CSV", help="daily puzzles, played in order")
            add("--since", type=int, metavar="NUMBER", help="the first puzzle to replay")
            add("--games", type=int, metavar="N", help="play a sample of this size")
            add("--log", type=Path, metavar="FILE", help="write each game as a line of JSON")
        case "words":
            add("action", choices=["path", "list", "add", "remove", "restore", "removed"])
            add("items", nargs="*", metavar="WORD", help="for add, remove and restore")
        case "history":
            add("action", choices=["list", "add", "remove", "import"])
            add("items", nargs="*", metavar="ITEM", help="words; for import, files or -")
            add("--date", metavar="YYYY-MM-DD", help="the day of the word to add or remove")


def _path(text: str) -> str:
    return str(Path(text).expanduser().absolute())
