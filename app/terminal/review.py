"""`guessagain review`: grade a finished game."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.review import Case, case_for, read_clues
from guessagain.app.model.phrases import listed
from guessagain.app.terminal.output import console, emit, say
from guessagain.app.terminal.read import add_picture_option, words_and_rows
from guessagain.solver import IllegalError
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.letters import capitals


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="*", metavar="WORD", help="the words played, in order, or word:colours")
    add("--answer", metavar="WORD", help="the answer, if it is not the last word")
    add_picture_option(parser)


def run(args: Namespace) -> int:
    bank, rows = words_and_rows(args, report=not args.json)
    options = bank.options
    if options.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    answer = None if args.answer is None else options.word(args.answer)
    case = case_for(bank, read_clues(rows, options, answer), answer)
    verdict = case.judge()
    assert verdict
    if args.json:
        emit(
            {
                "answer": verdict.answer,
                "rows": [asdict(grade) for grade in verdict.grades],
                "skill": verdict.skill,
                "luck": verdict.luck,
                "solver_guesses": [clue.word for clue in verdict.solver],
            }
        )
    else:
        _show(case, verdict)
    return 0


def _show(case: Case, verdict: Verdict) -> None:
    from rich.table import Column, Table

    say(f"{verdict_phrases.headline(verdict)}: skill {verdict.skill}, luck {verdict.luck}.")
    say(verdict_phrases.rules(case))
    if verdict.answer and (definition := case.definition()):
        say(f"{capitals(verdict.answer)}: {definition}")
    say()
    before, after, skill, luck = (
        Column(name, justify="right") for name in ("Before", "After", "Skill", "Luck")
    )
    table = Table("Word", "Colours", before, after, "Best", skill, luck, box=None)
    for grade in verdict.grades:
        row = asdict(grade) | {"word": capitals(grade.word), "best": capitals(grade.best)}
        table.add_row(*map(str, row.values()))
    console().print(table)
    say()
    say(verdict_phrases.against_solver(verdict))
    if verdict.solver:
        say(f"The solver's game: {listed(clue.word for clue in verdict.solver)}.")
