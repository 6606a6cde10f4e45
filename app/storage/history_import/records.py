"""Tables, lines and JSON of any shape, all as records: the cells that tell of one answer."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import TypeAlias

from guessagain.app.storage import nested
from guessagain.app.storage.dates import read_date
from guessagain.app.storage.tables import Cell, Table, read_table
from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.words.priors import WORDLE_LENGTH

Record: TypeAlias = Sequence[Cell]


class Role(StrEnum):
    """What a heading or a key declares its value to be."""

    UNKNOWN = ""
    ANSWER = auto()
    WORD = auto()
    """The answer, unless something else is called that."""
    DATE = auto()
    YEAR = auto()
    MONTH = auto()
    DAY = auto()
    """A date, a weekday, the day of the month or the puzzle's number."""
    PUZZLE = auto()
    NUMBER = auto()
    OTHER = auto()
    """It is known to be neither the answer nor its date."""


ANSWER_ROLES = (Role.ANSWER, Role.WORD)
_DAY_ROLES = (Role.DATE, Role.PUZZLE, Role.NUMBER)
_ANSWERS = {"answer", "solution", "secret", "target"}
_NUMBERS = {"#", "no", "nr", "num", "number"}
_PUZZLES = {"puzzle", "wordle", "launch"}
_OTHERS = set(
    "added attempt author clue comment count created definition difficulty editor exported first "
    "frequency generated gues guesse hidden hint id language length meaning modified note opener "
    "opening player rank rating remark removed result score source start starter starting statu "
    "streak title total trie updated version".split()
)
"""These have no final s, as `role_of` compares them without it."""
_COLLECTIONS = {"daily", "dated", "dates", "games", "items", "table", "value", "words", "years"}
"""Five-letter keys that are likelier to name a collection than to be an answer."""
_DATE_KEY = "date key"
"""The name of a cell that was a JSON key with a date in it."""
_CUT_AT_COMMA = re.compile(r"(?i)#?\d,\d{3}|[a-z]+day,[^,]*\d[^,]*|.*[a-z]\.? \d\d?, ?\d{4}")
"""A number or a date that lacked its quotation marks, such as 1,650 or Jan 13, 2026."""


@lru_cache(maxsize=256)
def role_of(name: str) -> Role:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    terms = {term.removesuffix("s") for term in re.findall(r"[^\W\d_]{2,}|#", spaced)}
    claims = (
        (Role.YEAR, "year" in terms),
        (Role.MONTH, "month" in terms),
        (Role.DAY, terms in ({"day"}, {"date", "day"})),
        (Role.OTHER, terms & _OTHERS and not (terms & _ANSWERS and "first" in terms)),
        (Role.DATE, "date" in terms),
        (Role.PUZZLE, terms & _PUZZLES and terms <= {*_PUZZLES, *_NUMBERS, "day", "since"}),
        (Role.NUMBER, terms & _NUMBERS and terms <= {*_NUMBERS, *_ANSWERS, "game", "day", "word"}),
        (Role.ANSWER, terms & _ANSWERS),
        (Role.WORD, "word" in terms),
    )
    return next((role for role, holds in claims if holds), Role.UNKNOWN)


def is_word(token: str) -> bool:
    return len(token) == WORDLE_LENGTH and token.isalpha()


def two_answers(line: int, one: str, other: str) -> MalformedError:
    # Translators: "answer" is a heading that must stay in English.
    message = tr(
        'On line {line}, "{one}" or "{other}" could be meant. '
        'Keep one answer a line, or call the right column or key "answer".',
        line=line,
        one=one,
        other=other,
    )
    return MalformedError(message)


def read_records(text: str) -> tuple[list[Record], int]:
    """The records, and how many lines of titles and headers stand above them."""
    if nested.opens_as_data(text):
        return [record for value in nested.read(text) for record in _json_records(value, [])], 0
    table = read_table(text, role_of, (*ANSWER_ROLES, Role.DATE))
    headings = table.header.texts if table.header else []
    if table.spaced and re.search(r"(?i)wordle (#|answer|word)", " ".join(headings)):
        table, headings = Table(text, " "), []  # that is a title
    if headings:
        return [_under(headings, row.cells, text) for row in table.rows()], table.skipped
    return [[_joined(row, table.separator)] for row in table.rows()], 0


def _under(headings: list[str], cells: Record, text: str = "") -> Record:
    """A row with one cell for each heading."""
    cells = list(cells)
    for at, heading in enumerate(headings):
        while len(cells) > len(headings) and role_of(heading) is not Role.OTHER:
            both = text[cells[at].start : cells[at + 1].end].strip()
            if not _CUT_AT_COMMA.fullmatch(both):
                break
            cells[at : at + 2] = [cells[at]._replace(text=both, end=cells[at + 1].end)]
    cells += [cells[0]._replace(text="")] * (len(headings) - len(cells))
    return [cell._replace(name=name) for name, cell in zip(headings, cells, strict=False)]


def _joined(row: Cell, separator: str) -> Cell:
    """A row with no header as one piece of text, since a date may run over several cells."""
    texts = (re.sub(r"(?<=\d),(?=\d{3}$)", "", text) for text in row.texts)
    return row._replace(text=separator.join(text.replace(separator, " ") for text in texts))


def _json_records(value: Cell, given: list[Cell]) -> Iterator[Record]:
    """The records within `value`. `given` is what the keys on the way down have said of it."""
    members = value.cells
    if value.opener == "{":
        yield from _object_records(value, given)
        return
    if len(members) > 1:  # a date beside a list, or a year above it, is not each item's own
        given = [cell for cell in given if cell.name == _DATE_KEY]
    if any(each.opener == "{" or any(cell.cells for cell in each.cells) for each in members):
        yield from (record for each in members for record in _json_records(each, given))
    elif given or not members:
        yield [*given, *_leaves(value, "")]
    elif len(members[0].cells) > 1 and {*map(role_of, members[0].texts)} & {*ANSWER_ROLES}:
        yield from (_under(members[0].texts, row.cells) for row in members[1:] if row.cells)
    else:
        yield from ([_joined(each, ",") if each.cells else each] for each in members)


def _object_records(value: Cell, given: list[Cell]) -> Iterator[Record]:
    """An object is a record, or a set of columns, or is keyed by word, or leads to records."""
    members = value.cells
    answers = [each for each in members if role_of(each.name) in ANSWER_ROLES and each.cells]
    days = [each for each in members if role_of(each.name) in _DAY_ROLES]
    if any(map(_is_answer, members)):
        yield [*given, *_leaves(value, "")]
    elif answers and days and len({len(each.cells) for each in answers + days}) == 1:
        names = [column.name for column in answers + days]
        rows = zip(*(column.cells for column in answers + days), strict=True)
        yield from (_under(names, row) for row in rows)
    elif _is_keyed_by_word(members):
        for member in (each for each in members if is_word(each.name)):
            # One key alone, or one with a word for its value, may be no more than a label.
            sure = len(members) > 1 and not is_word(member.text)
            word = member._replace(name="answer" * sure, text=member.name)
            uses = member.cells if member.opener == "[" and member.cells else [member]
            yield from ([word, *given, *_leaves(use, "")] for use in uses)
    else:
        beside = [day for day in days if not day.cells]
        inner = list(_inner_records(members, given, beside))
        yield from inner or [[*given, *_leaves(value, "")]] * bool(given or beside)


def _inner_records(members: Record, given: list[Cell], beside: list[Cell]) -> Iterator[Record]:
    """The records under each key. A key that names the answers leaves the other names out."""
    named = any(role_of(each.name) in ANSWER_ROLES for each in members)
    lists = []
    for member in members:
        role = role_of(member.name)
        if re.match(r"\W?\d", member.name) or read_date(member.name):
            yield from _json_records(member, _with_key(given, member))
        elif role in ANSWER_ROLES or _declares_answer(member):
            yield from _json_records(member, [*given, *beside])
        elif member.cells and not named and role is not Role.OTHER:
            found = list(_json_records(member, [*given, *beside]))
            lists += [member.name] * any(len(each) == 1 and is_word(each[0].text) for each in found)
            yield from found
    if len(lists) > 1:
        raise two_answers(members[0].line, *lists[:2])


def _with_key(given: list[Cell], member: Cell) -> list[Cell]:
    """Add a key that is a number, a date, or a part of one as in {"2026": {"08": {"02": …}}}."""
    path = "-".join([*(cell.text for cell in given if cell.name == "key"), member.name])
    dated = next(filter(read_date, (member.name, path)), None)
    key = member._replace(name=_DATE_KEY if dated else "key", text=dated or path)
    return [*(cell for cell in given if cell.name != "key"), key]


def _leaves(value: Cell, name: str) -> Iterator[Cell]:
    """Every plain value within `value`, named by the nearest key that has a role."""
    if not value.cells:
        yield value._replace(name=name)
    for cell in value.cells:
        own = role_of(cell.name) and role_of(name) is not Role.OTHER
        yield from _leaves(cell, cell.name if own else name)


def _is_answer(member: Cell) -> bool:
    """Whether this is a record's answer, even a missing one, and not `"answers": 12`."""
    plain = member.opener in ("", '"') and role_of(member.name) in ANSWER_ROLES
    return plain and (is_word(member.text) or not member.name.lower().endswith("s"))


def _declares_answer(value: Cell) -> bool:
    return any(_is_answer(cell) or _declares_answer(cell) for cell in value.cells)


def _is_keyed_by_word(members: Record) -> bool:
    def is_collection(each: Cell) -> bool:
        by_date = any(read_date(cell.name) and cell.text for cell in each.cells)
        full = any(is_word(cell.name) or is_word(cell.text) or cell.cells for cell in each.cells)
        return by_date or _declares_answer(each) or (full and each.name.lower() in _COLLECTIONS)

    keys = [m.name for m in members if role_of(m.name) is not Role.OTHER or read_date(m.text)]
    return 2 * sum(map(is_word, keys)) > len(keys) and not any(map(is_collection, members))
