"""`guessagain review`: grade a finished game."""

from argparse import ArgumentParser, Namespace

from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.review import PlayedGame, played_game, read_turns
from guessagain.app.model.phrases import listed
from guessagain.app.terminal.output import console, emit, say
from guessagain.app.terminal.read import add_picture_option, words_and_rows
from guessagain.solver import IllegalError
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.letters import capitals

_COLUMNS = ("word", "colours", "before", "after", "best", "skill", "luck")
_ROW_KEYS = (*_COLUMNS, "loss_chance", "best_loss_chance", "mistakes")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="*", metavar="WORD", help="the words played, in order, or word:colours")
    add("--answer", metavar="WORD", help="the answer, if it is not the last word")
    add_picture_option(parser)


def run(args: Namespace) -> int:
    setup, rows = words_and_rows(args, report=not args.json)
    options = setup.options
    if options.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    answer = None if args.answer is None else options.word(args.answer)
    played = played_game(setup, read_turns(rows, options, answer), answer)
    verdict = played.judge()
    assert verdict
    if args.json:
        emit(
            {
                "answer": verdict.answer,
                "rows": [
                    {key: getattr(grade, key) for key in _ROW_KEYS} | {"comment": comment(grade)}
                    for grade in verdict.grades
                ],
                "won": verdict.won,
                "skill": verdict.skill,
                "luck": verdict.luck,
                "solver_guesses": [turn.word for turn in verdict.solver],
            }
        )
    else:
        _show(played, verdict)
    return 0


def _show(played: PlayedGame, verdict: Verdict) -> None:
    from rich.table import Column, Table

    say(f"{verdict_phrases.headline(verdict)}: skill {verdict.skill}, luck {verdict.luck}.")
    say(verdict_phrases.rules(played))
    if verdict.answer and (definition := played.definition()):
        say(f"{capitals(verdict.answer)}: {definition}")
    say()
    before, after, skill, luck = (
        Column(name, justify="right") for name in ("Before", "After", "Skill", "Luck")
    )
    table = Table("Word", "Colours", before, after, "Best", skill, luck, box=None)
    for grade in verdict.grades:
        row = {key: getattr(grade, key) for key in _COLUMNS} | {
            "word": capitals(grade.word),
            "best": capitals(grade.best),
        }
        table.add_row(*map(str, row.values()))
    console().print(table)
    for grade in verdict.grades:
        say(comment(grade))
    say()
    say(verdict_phrases.against_solver(verdict))
    if verdict.solver:
        say(f"The solver's game: {listed(turn.word for turn in verdict.solver)}.")
