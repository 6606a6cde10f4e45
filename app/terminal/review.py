"""`guessagain review`: grade a finished game."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from guessagain.app.model.review import clues_for, game_to_review
from guessagain.app.options import options_from
from guessagain.app.terminal.output import console, emit, open_words
from guessagain.solver import IllegalError, review
from guessagain.solver.rules.letters import capitals


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("played", nargs="+", metavar="WORD", help="the words played, in order")
    add("--answer", metavar="WORD", help="the answer, if it is not the last word")


def run(args: Namespace) -> int:
    options = options_from(args)
    if options.boards > 1:
        raise IllegalError("A review takes one board at a time.")
    bank = open_words(options, report=not args.json)
    words = [options.word(text) for text in args.played]
    answer = words[-1] if args.answer is None else options.word(args.answer)
    grades = review(game_to_review(bank, clues_for(words, answer), answer), bank.adviser())
    if args.json:
        emit({"answer": answer, "rows": [asdict(grade) for grade in grades]})
        return 0

    from rich.table import Column, Table

    before, after, skill, luck = (
        Column(name, justify="right") for name in ("Before", "After", "Skill", "Luck")
    )
    table = Table("Word", "Colours", before, after, "Best", skill, luck, box=None)
    for grade in grades:
        row = asdict(grade) | {"word": capitals(grade.word), "best": capitals(grade.best)}
        table.add_row(*map(str, row.values()))
    console().print(table)
    return 0
