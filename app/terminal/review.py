"""`guessagain review`: grade a game, and comment on each turn."""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace

from guessagain.app.arguments import CLUES, JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.flags import clues_from
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.review import PlayedGame, played_game, read_turns
from guessagain.app.model.coach.verdict_phrases import (
    SCALES,
    against_solver,
    count_after,
    headline,
    key_turn,
    rules,
)
from guessagain.app.model.phrases import listed
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.terminal.output import emit, read_day, say, show_tiles
from guessagain.app.terminal.read import add_picture_option, words_and_rows
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.colours import is_win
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
    add("--date", metavar="YYYY-MM-DD", help="the day of a daily puzzle (default today)")
    add_picture_option(parser)
    add_options(parser, WORDS, RULES, CLUES, SOLVER.only("--vocabulary"), JSON)


def run(args: Namespace) -> int:
    setup, rows = words_and_rows(args, report=not args.json)
    options = setup.options
    answer = None if args.answer is None else options.word(args.answer)
    turns = read_turns(rows, options, answer)
    played = played_game(setup, turns, answer, read_day(args.date), clues_from(args, options))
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
                "verdict": f"{headline(verdict)} {key_turn(verdict)}",
                "solver_guesses": [turn.word for turn in verdict.solver],
            }
        )
    else:
        _show(setup, played, verdict)
    return 0


def _as_json(grade: Grade) -> dict[str, object]:
    return {key: getattr(grade, key) for key in _ROW_KEYS} | {
        "groups": grade.split.sizes,
        "best_groups": grade.best_split.sizes,
        "comment": comment(grade),
    }


def _figures(grade: Grade) -> str:
    left = "Solved" if is_win(grade.colours) else f"Left: {count_after(grade)}"
    return f"Skill {grade.skill}, luck {grade.luck}. Best word: {capitals(grade.best)}. {left}."


def _show(setup: GameSetup, played: PlayedGame, verdict: Verdict) -> None:
    say(f"{headline(verdict)} Skill {verdict.skill}, luck {verdict.luck}.")
    say(key_turn(verdict))
    width = min(_WIDEST, shutil.get_terminal_size().columns)
    for number, grade in enumerate(verdict.grades, 1):
        say()
        show_tiles([(grade.word, grade.colours)], f"{number:>2}  ")
        for text in _figures(grade), comment(grade):
            for line in textwrap.wrap(text, max(20, width - len(_INDENT))):
                say(_INDENT + line)
    say()
    say(against_solver(verdict))
    if verdict.solver:
        say(f"The solver's game: {listed(turn.word for turn in verdict.solver)}.")
    if verdict.answer and (definition := played.definition()):
        say(f"{capitals(verdict.answer)}: {definition}")
    say(SCALES)
    say(f"Graded under: {rules(played)}")
    if setup.options.boards == 1 and played.may_be_hard_mode():
        say("Every row obeys hard mode. Add --hard to grade it so.")
