"""Talking to a terminal or a pipe. rich is imported late: scripts shouldn't wait for it."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING

from guessagain.app.flags import clues_from, flags_from
from guessagain.app.model import phrases
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.model.words.report import code_page_notice, describe_list
from guessagain.app.options import Options
from guessagain.app.storage.files import SIZE_LIMIT, FileError
from guessagain.solver import Game, MalformedError
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import capitals, with_final_forms

if TYPE_CHECKING:
    from rich.console import Console

_STYLES = {
    GREEN: "bold white on dark_green",
    ORANGE: "bold black on dark_orange",
    GREY: "bold white on grey35",
}
_BAR_WIDTH = 40


def printable(text: str) -> str:
    """One line, in which a file name or a typo can't act as an escape sequence."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "word"), counted(2309, "guess")
    ('1 word', '2,309 guesses')
    """
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def read_day(text: str | None) -> date:
    """The day of a game, as `--date` gives it, or else today. Raises MalformedError."""
    from guessagain.app.storage.journal.spreadsheet import check_day  # late: few commands need it

    try:
        day = date.today() if text is None else date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{text!r} is not a date: write it as 2026-01-31.") from None
    check_day(day, date.today())
    return day


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(f"guessagain: {text}"), file=sys.stderr)


def emit(result: Mapping[str, object]) -> None:
    print(json.dumps(_spelt(result)))


def _spelt(value: object) -> object:
    """With each word's last letter in its final form. A path is not a word."""
    if isinstance(value, Mapping):
        return {key: each if key == "path" else _spelt(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_spelt, value))
    return with_final_forms(value) if isinstance(value, str) else value


def read_input() -> bytes:
    """All of standard input. Raises FileError if it is closed or past the size limit."""
    with _reading():
        data = sys.stdin.buffer.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise FileError(f"The input is larger than the limit of {SIZE_LIMIT // 2**20} MB.")
    return data


def prompt_lines() -> Iterator[str]:
    """Lines of input until it ends. The prompt shows only to a person."""
    while True:
        try:
            with _reading():
                line = input("> " if sys.stdin.isatty() else "")
        except EOFError:
            return
        yield line.strip("\ufeff").strip()


@contextmanager
def _reading() -> Iterator[None]:
    if not sys.stdin:
        raise FileError("Can't read standard input: it is closed.")
    try:
        yield
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise FileError(f"Can't read standard input: {reason}.") from None


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def show_tiles(rows: Iterable[tuple[str, str]], prefix: str = "") -> None:
    """Words side by side, in colour. Without colour, each is followed by its g, o and e."""
    from rich.text import Text

    screen, line = console(), Text(prefix)
    for word, colours in rows:
        if screen.color_system and not screen.no_color:
            for letter, colour in zip(capitals(word), colours, strict=False):
                line.append(f" {letter} ", _STYLES.get(colour, ""))
        else:
            line.append(f"{capitals(word)} {colours}" if colours else "")
        line.append("  ")
    screen.print(line[:-2])


def show_row(number: int, row: Row) -> None:
    show_tiles(((row.word, colours) for colours in row.colours if colours), f"{number:>2}  ")


def show_histogram(counts: Mapping[int, int]) -> None:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    for guesses in range(min(counts, default=1), max(counts, default=0) + 1):
        count = counts.get(guesses, 0)
        bar = block * -(-_BAR_WIDTH * count // max(counts.values()))
        say(f"{guesses:>3} {bar} {count}")


def open_words(options: Options, *, report: bool = False) -> GameSetup:
    """The word list for a command that plays. `report` says what a file of the user's held."""
    setup = GameSetup(options, warn)
    setup.use_capitals()
    if setup.contents.code_page:
        warn(code_page_notice(setup.file.path, setup.contents.code_page))
    setup.check_opener()
    if report and options.words:
        loaded = describe_list(setup.contents, options.length, code_page=False)
        say(f"{loaded} {phrases.language_used(setup.plain)}")
    return setup


def start_game(args: Namespace, setup: GameSetup, words: Iterable[str]) -> Game:
    """The game under the command line's clues, for a command that can't ask for more.

    Some games give a first letter and a length of their own each day, which `words` may show.
    """
    options, rules = setup.options, setup.options.rules
    clues = options.with_first_letter(clues_from(args, options), words)
    if rules.first_letter and not clues.first_letter:
        raise MalformedError(f"{rules.title} gives the first letter: add --pattern m.......")
    if len(rules.lengths) > 1 and not (vars(args).get("picture") or "length" in flags_from(args)):
        warn(f"Without --length, the word is taken to have {options.length} letters.")
    return setup.start(clues)
