"""`guessagain history`: the known past daily answers."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from datetime import date
from pathlib import Path

from guessagain.app.arguments import JSON, WORDS, add_options
from guessagain.app.flags import check_has_past_answers
from guessagain.app.model.past_answers import freshness, uses
from guessagain.app.storage.history import HistoryFile, Past
from guessagain.app.storage.history_import import Imported, parse_history, read_history
from guessagain.app.storage.history_import.report import describe_import, describe_losses
from guessagain.app.terminal.output import console, emit, read_input, say, warn
from guessagain.solver import GuessAgainError, IllegalError, MalformedError
from guessagain.solver.rules.language import ENGLISH
from guessagain.solver.rules.letters import capitals, parse_word
from guessagain.solver.words.priors import WORDLE_LENGTH


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "action",
        choices=["list", "add", "remove", "import", "fetch"],
        help="list WORD says when it was used; import reads files of answers; "
        "fetch downloads the missing days from nytimes.com",
    )
    add("items", nargs="*", metavar="ITEM", help="words, or files to import (- is standard input)")
    add("--date", metavar="YYYY-MM-DD", help="the day of the word to add or remove")
    add_options(parser, WORDS.only("--game", "--language", "--encoding"), JSON)


def run(args: Namespace) -> int:
    history = HistoryFile(warn)
    if args.action == "fetch" and args.items:
        raise MalformedError("history fetch takes no words.")
    if args.action not in ("add", "remove") and args.date:
        raise MalformedError(f"history {args.action} takes no --date.")
    check_has_past_answers(args)
    if args.action in ("add", "import", "fetch") and args.language not in (None, ENGLISH):
        raise IllegalError("Past answers are kept only for the NYT's English game.")
    if args.action == "list":
        _list(history, [parse_word(item, WORDLE_LENGTH) for item in args.items], as_json=args.json)
    elif args.action == "fetch":
        _fetch(history, as_json=args.json)
    elif args.action == "import":
        sources = [_read(name, args.encoding) for name in args.items or ["-"]]
        merge = history.merge([entry for source in sources for entry in source.entries])
        counts, *notes = describe_import(sources, merge)
        _report(len(merge.new), [counts], notes, as_json=args.json)
    else:
        edit = _add if args.action == "add" else _remove
        edit(history, _entries(args.items, args.date), as_json=args.json)
    return 0


def _report(changed: int, lines: list[str], notes: list[str], *, as_json: bool) -> None:
    """`notes` are what nobody should miss, so with JSON they go to standard error."""
    if as_json:
        emit({"changed": changed})
    for line in notes if as_json else lines + notes:
        (warn if as_json else say)(line)


def _list(history: HistoryFile, words: list[str], *, as_json: bool) -> None:
    entries = history.entries()
    if as_json:
        found = [past for past in entries if past.word in words or not words]
        emit({"answers": [{"word": w, "date": day and day.isoformat()} for w, day in found]})
        return
    lines = [uses(entries, word) for word in words]
    print("\n".join(lines or (f"{word} {day}" if day else word for word, day in entries)))
    warn(freshness(entries, date.today(), history.fetched))


def _fetch(history: HistoryFile, *, as_json: bool) -> None:
    from rich.progress import MofNCompleteColumn, Progress

    from guessagain.app.sources.answers import fetch_answers

    screen = console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=screen, transient=True)
    with bar if screen.is_terminal else nullcontext():  # even disabled, it can print a blank line
        task = bar.add_task("Fetching (Ctrl-C keeps what has arrived)", total=None)
        fetch = fetch_answers(history, lambda n, total: bar.update(task, completed=n, total=total))
    if not fetch.succeeded:
        _report(fetch.added, [], [], as_json=as_json)
        raise GuessAgainError(fetch.summary())
    complete = fetch.added == fetch.wanted
    lines, notes = ([fetch.summary()], []) if complete else ([], [fetch.summary()])
    _report(fetch.added, lines, notes, as_json=as_json)


def _read(name: str, encoding: str | None) -> Imported:
    if name == "-":
        return parse_history(read_input(), "the input", encoding)
    return read_history(Path(name), encoding)


def _entries(items: list[str], when: str | None) -> list[Past]:
    """The date may be given with --date, or stand beside the word."""
    texts = [item for item in items if not item[:1].isdigit()]
    days = [_day(item) for item in (*items, *filter(None, [when])) if item not in texts]
    if not texts or (days and (len(days), len(texts)) != (1, 1)):
        raise MalformedError("Give one or more words, or one word and its date.")
    return [Past(parse_word(text, WORDLE_LENGTH), *days) for text in texts]


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{text!r} is not a date: write it as 2026-01-31.") from None


def _add(history: HistoryFile, entries: list[Past], *, as_json: bool) -> None:
    merge = history.merge(entries)
    if merge.future or merge.too_early:  # only one word can be given with a date
        when = "in the future" if merge.future else "before the first puzzle"
        raise MalformedError(f"{entries[0].day} is {when}, so it has no past answer.")
    outcomes = "was already in the history", "is now in the history"
    lines = [f"{capitals(past.word)} {outcomes[past in merge.new]}." for past in entries]
    _report(len(merge.new), lines, list(describe_losses(merge)), as_json=as_json)


def _remove(history: HistoryFile, entries: list[Past], *, as_json: bool) -> None:
    removed = set(history.remove_all(entries))
    outcomes = "is not in the history", "is no longer in the history"
    lines = [f"{capitals(past.word)} {outcomes[past in removed]}." for past in entries]
    _report(len(removed), lines, [], as_json=as_json)
