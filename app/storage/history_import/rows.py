"""What each record says: its answer, and the signs of its date."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from guessagain.app.storage.dates import TAKEN, WrittenDate, read_date, take_dates
from guessagain.app.storage.history_import.records import (
    ANSWER_ROLES,
    Record,
    Role,
    is_word,
    role_of,
    two_answers,
)
from guessagain.resources.translation import tr
from guessagain.solver.rules.letters import normalise

_TOKEN = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_LONE_WORD = re.compile(r"[\W_]*([^\W\d_]+)(?:[\W_]*| ?[(\[*].*| [-–—] .*)")
"""A cell that is one word, but for marks and a remark."""
_NUMBER = re.compile(
    r"(?<![\w.:/])(?:(?P<label>wordle|puzzle) ?(?:#|no\.?|number)? ?|(?P<mark>#|no\.?|day) ?)?"
    r"(?P<digits>\d[.,]\d+e\+?0?[1-4]|\d[.' ]\d{3}|\d,\d{3}(?(label)|(?(mark)|(?= [^\W\d]|$)))"
    r"|\d{1,5}(?:\.00?|,00?$)?)(?!\w|[.:]\d)",
    re.ASCII,
)
_SCORE = re.compile(r"(?<![\w/])[1-6x]/6(?![\w/])")
_LOSS = re.compile(r"\bx/6\b")
"""Without the word "Wordle" beside it, any other score could be a day and a month."""
_TODAY = re.compile(r"^today(?=\W+\d+\W+[a-z]{5})")
"""Web pages head their lists with the likes of "Today 1669 MARCH"."""
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_PHRASE_END = re.compile(
    rf"\b(?:{_WEEKDAY}|wordle|puzzle|answer|solution|word|day|was|is)\b(?!['’-][^\W\d])"
    rf"|[(\[#:{TAKEN}]| [-–—] |//"
)
"""A label, a remark's bracket or dash, or the place of a date or a number."""
_MONTH_HEADING = re.compile(r"\W*(?:march|april) 20[2-9]\d\W*")
_DATE_PARTS = (Role.YEAR, Role.MONTH, Role.DAY)
_HEADINGS = {"word", "words", "answer", "answers", "solution", "date", "dates", "number", "wordle"}


@dataclass
class AnswerRow:
    record: int
    """Where its record starts in the text. A line of several words gives a row for each."""
    line: int
    declared: bool = False
    """A heading or a key names its answer."""
    word: str = ""
    columns: dict[tuple[int, ...], str] = field(default_factory=dict)
    """Wherever the answer might stand, the word there, or "" for a gap or other text."""
    in_phrases: dict[tuple[int, ...], str] = field(default_factory=dict)
    """The same, but with the words that are only part of a phrase too."""
    tokens: list[str] = field(default_factory=list)
    """All the runs of letters where the answer might stand."""
    dates: list[WrittenDate] = field(default_factory=list)
    yearless: WrittenDate | None = None
    unread: str = ""
    """What stands for its date or puzzle number, if that isn't understood."""
    puzzle: int | None = None
    """A number that is declared to be the puzzle's."""
    number: int | None = None
    """One that is called a number, or marked #. It may just count the rows."""
    before: list[int] = field(default_factory=list)
    after: list[int] = field(default_factory=list)
    """The other numbers, on either side of the word."""

    @property
    def bare(self) -> dict[int, int]:
        """Those numbers by their distance from the word, which is negative before it."""
        return dict(enumerate(self.before, -len(self.before))) | dict(enumerate(self.after, 1))

    @property
    def candidates(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self.columns.values())))

    @property
    def numbers(self) -> list[int]:
        return [n for n in (self.puzzle, self.number, *self.before, *self.after) if n is not None]

    @property
    def has_day(self) -> bool:
        """Whether there is anything that might tell its day."""
        return bool(self.dates or self.yearless or self.numbers)


def answer_rows(records: Sequence[Record]) -> tuple[list[AnswerRow], list[str]]:
    """The rows that have an answer, and a sentence about each that should have had one.

    Raises MalformedError if a row could mean either of two words.
    """
    rows = list(map(_read_row, records))
    if rows and _is_total(rows[-1], records[-1]):
        rows.pop()
    lists = [row for row in rows if _only_words(row) and len({at for at, *_ in row.columns}) == 1]
    # A title may hold a date or a number, but only a table has them on most lines.
    if sum(row.declared or (row.has_day and bool(row.tokens)) for row in rows) < len(lists):
        titled = len(lists[0].tokens) <= 2 and _HEADINGS.intersection(lists[0].tokens)
        listed = lists[bool(titled) :]
        return [replace(row, word=word) for row in listed for word in row.tokens], []
    rows = [row for row in rows if row.declared or row.has_day or _only_words(row)]
    rows = list(dropwhile(lambda row: _is_title(row, rows[-1]), rows))
    if len(rows) > 1 and not any(row.candidates for row in rows):  # only spaces part their cells
        for row in rows:
            row.columns |= row.in_phrases
    _choose_answers(rows)
    notes = [
        tr(
            'Line {line} is skipped: "{text:.40}" is not one word of five letters.',
            line=row.line,
            text=" ".join(row.tokens),
        )
        for row in rows
        if row.tokens and not row.word
    ]
    return [row for row in rows if row.word], notes


def _only_words(row: AnswerRow) -> bool:
    return bool(row.tokens) and all(map(is_word, row.tokens)) and not row.declared


def _is_total(row: AnswerRow, record: Record) -> bool:
    """Whether this is a spreadsheet's closing "Total, 12"."""
    counted = any(character.isdigit() for cell in record for character in cell.text)
    return counted and not row.dates and bool(re.match(r"(?i)total\b", record[0].text))


def _is_title(row: AnswerRow, last: AnswerRow) -> bool:
    """A title speaks of the list, and has more to say than its rows have, or has no day."""
    if row.declared or row.puzzle is not None or row is last:
        return False
    longer = len(row.tokens) > len(last.tokens)
    if _HEADINGS.intersection(row.tokens):
        return longer or not row.has_day
    return not (row.candidates or row.dates or row.yearless) and longer


def _choose_answers(rows: list[AnswerRow]) -> None:
    """The answers are in the column that has a word most often, unless another has as many."""
    filled = Counter(column for row in rows for column, word in row.columns.items() if word)
    if not filled:
        return
    [(main, count)] = filled.most_common(1)
    words = [row.columns[main] for row in rows if row.columns.get(main)]
    repeats = 2 * len(set(words)) <= len(words)  # then they are more like openers
    for row in rows:
        word, candidates = row.columns.get(main), row.candidates
        rival = any(filled[c] == count for c, w in row.columns.items() if w and c != main)
        if len(candidates) > 1 and (word is None or (word and (rival or repeats))):
            raise two_answers(row.line, *candidates[:2])
        if word == "" and rival:
            raise two_answers(row.line, words[0], candidates[0])
        row.word = "".join(candidates) if word is None else word


def _read_row(record: Record) -> AnswerRow:
    roles = [role_of(cell.name) for cell in record]
    if Role.DATE not in roles:  # then a name such as "date added" is the best there is
        dated = (re.search(r"(?<![a-z])date|Date", cell.name) for cell in record)
        roles = [
            Role.DATE if d and r is Role.OTHER else r for d, r in zip(dated, roles, strict=True)
        ]
    answer = next((role for role in ANSWER_ROLES if role in roles), None)
    row = AnswerRow(record[-1].start, record[0].line, declared=bool(answer))
    parts = [c.text for role in _DATE_PARTS for c in record if role_of(c.name) is role]
    if in_parts := len(parts) == len(_DATE_PARTS) and Role.DATE not in roles:
        _read_date(row, "-".join(parts), "")
    for at, (role, (name, cell, *_)) in enumerate(zip(roles, record, strict=True)):
        text = re.sub(r"[^\S\t]+", " ", normalise(cell))
        number = _NUMBER.fullmatch(text.removesuffix("."))
        if role is answer:
            word = found[1] if (found := _LONE_WORD.fullmatch(text)) else ""
            row.columns[at,] = word * is_word(word)
            row.tokens += [word or text] * bool(text)
        elif role is Role.DATE:
            _read_date(row, cell, name)
        elif number and role is Role.PUZZLE:
            row.puzzle = _whole(number)
        elif number and role is Role.NUMBER:
            row.number = _whole(number)
        elif number and name.lower() == "id":  # the NYT's is not the puzzle's number
            row.after.append(_whole(number))
        elif role is Role.PUZZLE and answer and not read_date(cell):
            row.unread = row.unread or cell
        elif role in (Role.UNKNOWN, Role.PUZZLE) or (role is Role.DAY and not in_parts):
            dates, text = take_dates(text, name)
            row.dates += [] if Role.DATE in roles else dates
            _scan(row, at, text)
    return row


def _read_date(row: AnswerRow, text: str, heading: str) -> None:
    """Read a cell that is declared to be the date."""
    if written := read_date(text, heading):
        row.dates.append(written)
    elif yearless := take_dates(text, yearless=True)[0]:
        row.yearless = yearless[0]
    else:
        row.unread = row.unread or text


def _scan(row: AnswerRow, at: int, text: str) -> None:
    """Take the numbers and the words from a cell of no known role, whose dates have been taken."""
    if _MONTH_HEADING.fullmatch(text):
        return
    text = (_SCORE if "wordle" in text else _LOSS).sub(TAKEN, _TODAY.sub(TAKEN, text))
    yearless, rest = take_dates(text, yearless=True)
    if yearless and (row.declared or any(map(is_word, _TOKEN.findall(rest)))):
        row.yearless, text = yearless[0], rest  # without another word, "2. march" is the answer
    words = (found.start() for found in _TOKEN.finditer(text) if is_word(found[0]))
    word_at = -1 if any(row.columns.values()) else next(words, len(text))
    for number in _NUMBER.finditer(text):
        if number["label"]:
            row.puzzle = _whole(number)
        elif number["mark"]:
            row.number = _whole(number)
        else:
            (row.before if number.start() < word_at else row.after).append(_whole(number))
    if row.declared:
        return
    row.tokens += _TOKEN.findall(text)
    for part, cell in enumerate(re.split(r"[\t;|,]", _NUMBER.sub(TAKEN, text))):
        phrases = [_TOKEN.findall(phrase) for phrase in _PHRASE_END.split(cell)]
        tokens = [(token, len(phrase) == 1) for phrase in phrases for token in phrase]
        if not tokens and TAKEN not in cell:
            row.columns[at, part, 0] = ""
        for nth, (token, alone) in enumerate(tokens):
            row.in_phrases[at, part, nth] = token * is_word(token)
            row.columns[at, part, nth] = token * (alone and is_word(token))


def _whole(number: re.Match[str]) -> int:
    """The value of a whole number, however a spreadsheet or the game spells it."""
    digits = number["digits"]
    if "e" in digits or re.search(r"[.,]00?$", digits):
        return round(float(digits.replace(",", ".")))
    return int(re.sub(r"\D", "", digits))
