"""`guessagain journal`: finished real games."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from datetime import date
from itertools import starmap
from pathlib import Path

from guessagain.app.arguments import CLUES, JSON, RULES, SOLVER, WORDS, add_options
from guessagain.app.flags import clues_from, options_from
from guessagain.app.model.coach.comments import MISTAKE_NAMES
from guessagain.app.model.coach.review import read_turns
from guessagain.app.model.journal import adding, sentences
from guessagain.app.model.journal.grading import grade_games
from guessagain.app.model.journal.naming import as_kept
from guessagain.app.model.past_answers import other_uses
from guessagain.app.storage import files
from guessagain.app.storage.journal import Entry, Journal, spreadsheet
from guessagain.app.storage.journal.figures import Kind, Streaks, Summary
from guessagain.app.terminal.output import (
    console,
    counted,
    emit,
    open_words,
    read_day,
    say,
    show_histogram,
    warn,
)
from guessagain.app.terminal.read import add_picture_option, words_and_rows
from guessagain.solver import IllegalError, MalformedError
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.named_games import ANY, WORDLE

_GRADED_IN_PASSING = 30
"""The most games that `list` and `export` keep their user waiting for."""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", choices=list(_ACTIONS))
    add("rows", nargs="*", metavar="ITEM", help="add: rows; remove: a number; otherwise a file")
    add("--date", metavar="YYYY-MM-DD", help="the day of the game to add (default today)")
    add("--answer", metavar="WORD", help="the answer of a lost game to add")
    add_picture_option(parser)
    add_options(parser, WORDS, RULES, CLUES, SOLVER.only("--vocabulary"), JSON)


def run(args: Namespace) -> int:
    if args.action != "add" and (args.date or args.answer or args.picture):
        raise MalformedError("--date, --answer and --picture are for journal add.")
    if args.action in ("list", "grade") and args.rows:
        raise MalformedError(f"journal {args.action} takes no other words.")
    _ACTIONS[args.action](Journal(warn), args)
    return 0


def _list(journal: Journal, args: Namespace) -> None:
    _grade_in_passing(journal)
    which = (as_kept(open_words(options_from(args))).game,) if args.game else ()
    summary, entries = journal.summary(which), {}
    for number, game in enumerate(journal.games(), 1):
        if not isinstance(game, Entry):
            warn(f"Game {number} is damaged: {game}. To delete it: journal remove {number}")
        elif which in ((), (game.options.game,)):
            entries[number] = game
    kinds = sorted({Kind.of(entry.options) for entry in entries.values()})
    streaks = {kind: found for kind in kinds if (found := journal.streaks(kind, date.today()))}
    # Scripts from before the other games had streaks expect Wordle's.
    foremost = streaks.get(Kind(WORDLE)) or max(streaks.values(), default=Streaks(0, 0))
    if args.json:
        emit(
            {
                "games": list(starmap(_described, entries.items())),
                "distribution": dict(sorted(summary.spread.items())),
                "streak": foremost.current,
                "best_streak": foremost.best,
                "mistakes": dict(summary.mistakes.most_common()),
                "skill": None if summary.skill is None else round(summary.skill, 1),
            }
        )
    elif entries:
        print("\n".join(starmap(_line, entries.items())) + "\n")
        _show_figures(summary, streaks, *which)
    else:
        state = "has no such game" if which else "is empty"
        say(f"The journal {state}. Finish a game, or use journal add.")


def _show_figures(summary: Summary, streaks: dict[Kind, Streaks], game: str = ANY) -> None:
    say(f"{counted(summary.games, 'game')}, {summary.won:,} won.")
    for kind, (current, best) in streaks.items():
        say(f"{_streak_title(kind)}: {current:,} (best {best:,}).")
    if not streaks:
        say("For a streak, name the daily game that you play, as in --game wordle.")
    if summary.comparison:
        _, player, solver = summary.comparison
        say(f"On the same answers, you take {player:.2f} guesses and the solver {solver:.2f}.")
    if skill := sentences.skill(summary):
        say(skill)
    if summary.spread:
        say()
        say("Games won, by the number of guesses:")
        show_histogram(summary.spread)
    if summary.mistakes:
        say()
        say("Your commonest mistakes, and how to train each:")
    train = "guessagain train" if game == ANY else f"guessagain train --game {game}"
    for mistake, count in summary.mistakes.most_common(sentences.MISTAKES_NAMED):
        times = sentences.times(count)
        say(f"  {MISTAKE_NAMES[mistake]}, {times}: {train} --mistake {mistake}")


def _streak_title(kind: Kind) -> str:
    if kind.game != ANY:
        return f"{sentences.title(kind)} streak"
    return ", ".join(["Daily streak", *_boards(kind.boards), f"{kind.length} letters"])


def _boards(count: int) -> list[str]:
    return [f"{count} boards"] if count > 1 else []


def _described(number: int, entry: Entry) -> dict[str, object]:
    return {
        "number": number,
        "date": entry.day.isoformat(),
        "game": entry.options.game,
        "rows": list(map(str, entry.rows)),
        "won": entry.won,
        "answer": entry.answer,
        "daily": entry.daily,
        "followed": entry.followed,
        "suggested": [row.word for row in entry.rows if row.word in entry.suggested],
        "language": entry.options.language,
        "skill": entry.grades.skill,
        "luck": entry.grades.luck,
        "solver": entry.grades.solver,
    }


def _line(number: int, entry: Entry) -> str:
    skill, luck = ("-" if figure is None else figure for figure in entry.grades[:2])
    words = " ".join(capitals(row.word) for row in entry.rows)
    options = entry.options
    title = _boards(options.boards) if options.game == ANY else [options.rules.title]
    notes = ", ".join([*title, *sentences.notes(entry)])
    scores = f"{sentences.score_line(entry)}  skill {skill:>2}  luck {luck:>2}"
    return f"{number:>4}  {entry.day}  {scores}  {words}" + (f"  ({notes})" if notes else "")


def _add(journal: Journal, args: Namespace) -> None:
    day = read_day(args.date)
    setup, texts = words_and_rows(args)
    options = setup.options
    answer = None if args.answer is None else options.word(args.answer)
    if answer and options.boards > 1:
        raise IllegalError("--answer is for a single board.")
    if options.boards == 1:  # words alone will do, as in a review
        texts = list(map(":".join, read_turns(texts, options, answer)))
    entry = adding.typed_entry(setup, texts, answer, day, clues_from(args, options))
    if not adding.add(journal, entry, setup):
        _report(args, 0, sentences.already_kept())
        return
    skill, luck, *_ = next(grade_games(journal, [entry], warn), entry).grades
    if skill is None and options.boards == 1:
        warn("No listed word gives those colours, so the game has no skill or luck.")
    scores = "" if skill is None else f": skill {skill}, luck {luck}"
    recorded = f"Recorded {sentences.score_line(entry)} for {day}{scores}."
    also = other_uses(setup.past, entry.answer, day) if setup.daily and entry.answer else ""
    _report(args, 1, f"{recorded} {also}".strip())


def _remove(journal: Journal, args: Namespace) -> None:
    numbered = {str(number): entry for number, entry in enumerate(journal.games(), 1)}
    if len(args.rows) != 1 or not (entry := numbered.get(args.rows[0])):
        raise MalformedError("Give the number of one game, as journal list shows it.")
    if isinstance(entry, Entry):
        journal.delete(entry.id)
        _report(args, 1, f"Removed the game of {entry.day}: {entry.spelt}")
    else:
        journal.delete_damaged([entry])
        _report(args, 1, f"Removed the damaged game {entry}.")


def _export(journal: Journal, args: Namespace) -> None:
    path = _file(args)
    _grade_in_passing(journal)
    count = spreadsheet.export(journal, path)
    _report(args, count, sentences.exported(count, path))


def _import(journal: Journal, args: Namespace) -> None:
    entries = spreadsheet.read_games(_file(args), date.today())
    added = journal.merge(entries)
    _report(args, added, sentences.imported(len(entries), added))


def _file(args: Namespace) -> Path:
    if len(args.rows) != 1:
        raise MalformedError(f"journal {args.action} takes one file.")
    return Path(args.rows[0])


def _grade(journal: Journal, args: Namespace) -> None:
    count = _grade_all(journal, journal.ungraded())
    _report(args, count, f"Graded {counted(count, 'game')}.")


def _grade_in_passing(journal: Journal) -> None:
    waiting = journal.ungraded(_GRADED_IN_PASSING + 1)
    try:
        _grade_all(journal, waiting[:_GRADED_IN_PASSING])
    except files.FileError as error:  # a journal that can't be written can still be read
        warn(str(error))
    if len(waiting) > _GRADED_IN_PASSING:
        warn("Older games are not graded yet: journal grade does them all.")


def _grade_all(journal: Journal, entries: list[Entry]) -> int:
    graded: Iterable[Entry] = grade_games(journal, entries, warn)
    if entries and sys.stderr and sys.stderr.isatty():
        from rich.progress import track

        screen = console(stderr=True)
        graded = track(graded, "Grading", len(entries), console=screen, transient=True)
    return sum(1 for _ in graded)


def _report(args: Namespace, changed: int, sentence: str) -> None:
    if args.json:
        emit({"changed": changed})
    else:
        say(sentence)


_ACTIONS = {
    "list": _list,
    "add": _add,
    "remove": _remove,
    "export": _export,
    "import": _import,
    "grade": _grade,
}
