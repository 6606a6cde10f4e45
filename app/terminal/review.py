"""`guessagain review`: grade a game, and comment on each turn."""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import FIRST_LETTER, JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.review import PlayedGame, played_game, read_turns
from guessagain.app.model.coach.verdict_phrases import (
    SCALES,
    against_solver,
    figures,
    headline,
    key_turn,
    rules,
)
from guessagain.app.model.phrases import listed
from guessagain.app.options import clues_from
from guessagain.app.terminal.output import emit, say, show_tiles
from guessagain.app.terminal.read import add_picture_option, words_and_rows
from guessagain.solver import IllegalError
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.letters import capitals

_ROW_KEYS = (
    "word colours before after best skill luck loss_chance best_loss_chance mistakes".split()
)
_INDENT = " " * 4
_WIDEST = 100


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="*", metavar="WORD", help="the words played, in order, or word:colours")
    add("--answer", metavar="WORD", help="the answer, if it is not the last word")
    add_picture_option(parser)
    add_options(parser, WORDS, RULES, FIRST_LETTER, SOLVER, JSON)


def run(args: Namespace) -> int:
    setup, rows = words_and_rows(args, report=not args.json)
    options = setup.options
    if options.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    answer = None if args.answer is None else options.word(args.answer)
    turns = read_turns(rows, options, answer)
    played = played_game(setup, turns, answer, clues=clues_from(args, options))
    verdict = played.judge()
    assert verdict
    if args.json:
        emit(
            {
                "answer": verdict.answer,
                "won": verdict.won,
                "rows": list(map(_as_json, verdict.grades)),
                "skill": verdict.skill,
                "luck": verdict.luck,
                "key_turn": verdict.key_turn + 1,
                "verdict": f"{headline(verdict)}. {key_turn(verdict)}",
                "solver_guesses": [turn.word for turn in verdict.solver],
            }
        )
    else:
        _show(played, verdict)
    return 0


def _as_json(grade: Grade) -> dict[str, object]:
    return {key: getattr(grade, key) for key in _ROW_KEYS} | {"comment": comment(grade)}


def _show(played: PlayedGame, verdict: Verdict) -> None:
    say(f"{headline(verdict)}. Skill {verdict.skill}, luck {verdict.luck}.")
    say(key_turn(verdict))
    width = min(_WIDEST, shutil.get_terminal_size().columns)
    for number, grade in enumerate(verdict.grades, 1):
        say()
        show_tiles([(grade.word, grade.colours)], f"{number:>2}  ")
        for text in figures(grade), comment(grade):
            for line in textwrap.wrap(text, max(20, width - len(_INDENT))):
                say(_INDENT + line)
    say()
    say(against_solver(verdict))
    if verdict.solver:
        say(f"The solver's game: {listed(turn.word for turn in verdict.solver)}.")
    if verdict.answer and (definition := played.definition()):
        say(f"{capitals(verdict.answer)}: {definition}")
    say(SCALES)
    say(rules(played))
