"""`guessagain history`: the known past daily answers."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from guessagain.app.storage.history import HistoryFile, Past, freshness
from guessagain.app.storage.history_import import Imported, decode_history, read_history
from guessagain.app.terminal.output import emit, say, warn
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import capitals, parse_word
from guessagain.solver.words.priors import WORDLE_LENGTH


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", choices=["list", "add", "remove", "import"])
    add("items", nargs="*", metavar="ITEM", help="words; for import, files or -")
    add("--date", metavar="YYYY-MM-DD", help="the day of the word to add or remove")


def run(args: Namespace) -> int:
    history = HistoryFile(warn)
    if args.action == "list":
        if args.items:
            raise MalformedError("history list takes no words.")
        _list(history.entries(), as_json=args.json)
        return 0
    if args.action == "import":
        sources = [_read(name) for name in args.items or ["-"]]
        counts = [history.add(source.entries) for source in sources]
        lines, changed = list(map(Imported.summary, sources, counts)), sum(counts)
    else:
        lines, changed = _edit(history, args.action, _entries(args.items, args.date))
    if args.json:
        emit({"changed": changed})
    else:
        for line in lines:
            say(line)
    return 0


def _list(entries: list[Past], *, as_json: bool) -> None:
    if as_json:
        emit({"answers": [{"word": w, "date": day and day.isoformat()} for w, day in entries]})
        return
    print("\n".join(f"{word} {day}" if day else word for word, day in entries))
    warn(freshness(entries, date.today()))


def _read(name: str) -> Imported:
    if name == "-":
        return decode_history(sys.stdin.buffer.read(), "the input")
    return read_history(Path(name))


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


def _edit(history: HistoryFile, action: str, entries: list[Past]) -> tuple[list[str], int]:
    if action == "add":
        done = [bool(history.add([entry])) for entry in entries]
        outcomes = "was already in the history", "is now in the history"
    else:
        done = [history.remove(*entry) for entry in entries]
        outcomes = "is not in the history", "is no longer in the history"
    lines = [f"{capitals(e.word)} {outcomes[ok]}." for e, ok in zip(entries, done, strict=True)]
    return lines, sum(done)
