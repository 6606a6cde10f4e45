"""Values with names: the cells under a header, or the members of a JSON object."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from guessagain.app.storage.dates import read_date, take_dates
from guessagain.app.storage.history_import.rows import Row, is_word
from guessagain.solver.rules.letters import normalise


class Role(Enum):
    """What a name declares its value to be."""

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
    """Known to be neither the answer nor its date."""
    UNKNOWN = auto()


class Field(NamedTuple):
    name: str
    text: str


ANSWER_ROLES = (Role.ANSWER, Role.WORD)
_ANSWERS = {"answer", "solution", "secret", "target"}
_NUMBERS = {"#", "no", "nr", "num", "number"}
_PUZZLES = {"puzzle", "wordle", "launch"}
_OTHERS = set(
    "added attempt author turn comment count created definition difficulty editor exported first "
    "frequency generated guess guesse hidden hint language length meaning modified note opener "
    "opening player rank rating remark removed result score source start starter starting statu "
    "streak title total trie updated version".split()
)
"""Without any final s, as `role_of` compares them."""
_NUMBER = re.compile(
    r"(?:wordle|puzzle|no\.?|day)? ?#? ?"
    r"(\d[,.' ]\d{3}|\d{1,5}(?:[.,]00?)?|\d[.,]\d+e\+?0?[1-4])\.?",
    re.ASCII,
)
_LONE_WORD = re.compile(r"[\W_]*([^\W\d_]+)(?:[\W_]*| ?[(\[*].*| [-–—] .*)")
_DATE_ORDER = re.compile(r"\b(?:(?P<day_first>dd?\W?mm?)|mm?\W?dd?)\W?yy", re.IGNORECASE)


@lru_cache(maxsize=256)
def role_of(name: str) -> Role:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    terms = {term.removesuffix("s") for term in re.findall(r"[^\W\d_]{2,}|#", spaced)}
    claims = (
        (Role.YEAR, "year" in terms),
        (Role.MONTH, "month" in terms),
        (Role.DAY, terms in ({"day"}, {"date", "day"})),
        (Role.DATE, "date" in terms),
        (Role.OTHER, terms & _OTHERS and not (terms & _ANSWERS and "first" in terms)),
        (Role.PUZZLE, terms & _PUZZLES and terms <= {*_PUZZLES, *_NUMBERS, "day", "since"}),
        (Role.NUMBER, terms & _NUMBERS and terms <= {*_NUMBERS, *_ANSWERS, "game", "day", "word"}),
        (Role.ANSWER, terms & _ANSWERS),
        (Role.WORD, "word" in terms),
    )
    return next((role for role, holds in claims if holds), Role.UNKNOWN)


def word_in(text: str) -> str:
    """The word that `text` is, but for marks and a remark in brackets. Otherwise ""."""
    found = _LONE_WORD.fullmatch(normalise(text))
    return found[1] if found and is_word(found[1]) else ""


def number_in(text: str) -> int | None:
    """The whole number that `text` is, however a spreadsheet or the game spells it."""
    if not (found := _NUMBER.fullmatch(text.lower())):
        return None
    if "e" in found[1] or re.search(r"[.,]00?$", found[1]):
        return round(float(found[1].replace(",", ".")))
    return int(re.sub(r"\D", "", found[1]))


def read_fields(place: str, fields: Sequence[Field]) -> Row:
    """One record's row, before its answer is chosen."""
    row = Row(place)
    roles = [role_of(name) for name, _ in fields]
    declared = next(([role] for role in ANSWER_ROLES if role in roles), [Role.UNKNOWN, Role.PUZZLE])
    for position, (role, (_, text)) in enumerate(zip(roles, fields, strict=True)):
        if role in declared:
            row.columns[position] = word_in(text)
    _read_dates(row, fields)
    if Role.MONTH not in roles or Role.DAY not in roles:
        _read_numbers(row, fields)
    return row


def _read_dates(row: Row, fields: Sequence[Field]) -> None:
    def named(*roles: Role) -> list[Field]:
        return [each for each in fields if role_of(each.name) in roles]

    declared = named(Role.DATE)
    plain = [each for each in declared if not _OTHERS & set(re.split(r"\W|_", each.name.lower()))]
    parts = [each.text for role in (Role.YEAR, Role.MONTH, Role.DAY) for each in named(role)]
    if not declared and len(parts) == 3:
        declared = [Field("date", "-".join(parts))]
    for name, text in plain or declared or named(Role.DAY, Role.PUZZLE, Role.UNKNOWN):
        # Only a date's own column makes a date of a number such as 46034.
        whole = read_date(text, name) if declared else None
        if found := [whole] if whole else take_dates(text, name)[0]:
            row.dates += found
        elif yearless := take_dates(text, " ", yearless=True)[0]:
            row.yearless = yearless[0]
        elif declared and any(map(str.isalnum, text)):
            row.unread = text


def _read_numbers(row: Row, fields: Sequence[Field]) -> None:
    word_at = next((at for at in range(len(fields)) if row.columns.get(at)), 0)
    for position, (name, text) in enumerate(fields):
        role, number = role_of(name), number_in(text)
        if number is None:
            if role is Role.PUZZLE and not row.columns.get(position):
                row.unread = row.unread or text
        elif role is Role.PUZZLE:
            row.puzzle = number
        elif role is Role.NUMBER or (role is not Role.OTHER and not text[0].isdigit()):
            row.number = number
        elif name.lower() == "id":  # the NYT's own is not the puzzle's number: give it no credit
            row.bare[len(fields)] = number
        elif role in (Role.DAY, Role.UNKNOWN):
            row.bare[position - word_at] = number
