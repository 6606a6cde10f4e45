"""The one reader of JSON and of source code. It gives the cells that `tables` does.

It knows only what most languages share: brackets, strings, keys and comments. So it lets pass what
people leave in such files, such as trailing commas and several values in a row.
"""

import re
from collections.abc import Callable
from functools import cache

from guessagain.app.storage.tables import Cell
from guessagain.resources.translation import tr, tr_later
from guessagain.solver import MalformedError

STRING = (
    r'''"""(?s:.*?)"""|"(?:[^"\\\r\n]++|\\.)*+"|`(?<!``)(?!``)[^`]*+`|'''
    # An apostrophe is no quote in "it's", in Rust's &'static, or in Lisp's '("crane").
    r"""'(?<!\w\w')(?<![^\WubrfL]')(?<![&<]')(?!\(")(?:''(?s:.*?)''|(?:[^'\\\r\n]++|\\.)*+)'"""
)
COMMENT = r"(?:(?<!:)//|(?<![\w.])#(?![\[({])|-- |;;|```)[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
"""JSON that was copied from a chat has a fence of backticks, which counts as a comment."""
_BLANK = rf"(?:[\s,\ufeff\x1a]++|{COMMENT}|;)*+"
_BARE_WORDS = r"(?:(?<=%w|qw)|(?<=\w=)(?=\())[\[(][\w\s]*+[\])]"
"""Ruby, Perl and the shell list words with no quotes. That counts as one string."""
_PATTERN = r"(?<![\w)\]<])/(?![/* ])(?:[^/\\\[\r\n]|\\.|\[(?:[^\]\\]|\\.){,99}\]){,200}+/"
_CODE = (
    r"""(?:[^"'`\[\](){},;\r\n/#\\-]++|\\.|\[\w*+\](?= ?[={\w])"""
    rf"|{_PATTERN}|(?!{STRING}|{COMMENT})[^\[\](){{}},;\r\n])*+"
)
"""A number, or the code before a value, with any type such as `[]string` or JavaScript's /["]/."""
_OPENING = re.compile(rf"""{_BLANK}(?:\{{|[\[(]{_BLANK}["'`\[\](){{]|\[\d++\s*+[,\]])""")
_ESCAPE = re.compile(
    r"\\(?:u\{(?=\w{1,5}\})([\da-f]+)\}|(?-i:U)000([\da-f]{5})|u([\da-f]{4})|x([\da-f]{2})|(.))",
    re.IGNORECASE | re.ASCII,
)
_DEEPEST, _LONG = 100, 128
RECORD = "record"
"""The `opener` of a value that was taken whole."""


def opens_as_data(text: str) -> bool:
    """Whether the text starts with an array or an object, and not as "[2026-01-13] crane" does."""
    return bool(_OPENING.match(text))


def read(
    text: str, record: str = "(?!)()", skip: Callable[[Cell], int] | None = None
) -> list[Cell]:
    """The values at the top of the text. A bracket's cell has the code before it as its text.

    A value that matches `record` becomes one cell, with the string of that pattern's one group.
    `skip` is shown a member of each long list now and then, and says where to go on reading.
    """
    cells: list[Cell] = []
    unclosed: list[tuple[Cell, list[Cell]]] = []  # each open bracket, and the cells before it
    line, counted, members = 1, 0, _members(record).finditer(text)
    while member := next(members, None):
        closer, _, key, code, word, string, opener = member.groups("")
        if closer:
            if unclosed:
                opened, before = unclosed.pop()
                before.append(opened._replace(end=member.end(), cells=cells))
                cells = before
            continue
        start, end = member.span(2)
        if breaks := text.count("\n", counted, start):  # cells on one line share its number
            line += breaks
        counted, name = start, unquoted(key) if key[-1:] in ('"', "'") else key
        if string or word:  # one letter is a prefix, as in u"crane"
            name, kind = name or code.rstrip("@ubrfL"), RECORD if word else '"'
            cells.append(Cell(name, unquoted(string or word), start, end, line, (), kind))
        elif opener:
            unclosed.append((Cell(name, code, start, end, line, (), opener), cells))
            cells = []
            if len(unclosed) > _DEEPEST:
                raise MalformedError(tr("Its brackets are nested too deeply."))
        elif end > start:  # a number keeps its text, but `false` must not pass for a word
            value = code.rstrip()
            end -= len(code) - len(value)
            cells.append(Cell(name, "" if value.isalpha() else value, start, end, line))
        if skip and cells and not len(cells) % _LONG and cells[-1].start == start:
            members = _members(record).finditer(text, skip(cells[-1]))
    if unclosed:
        message = tr_later("It is not valid JSON or code: a bracket on line {line} is left open.")
        raise MalformedError(tr(message, line=unclosed[-1][0].line))
    return cells


def unquoted(string: str) -> str:
    """What a quoted string stands for."""
    value = string[3:-3] if string[:3] in ('"""', "'''") else string[1:-1]
    return (_ESCAPE.sub(_unescaped, value) if "\\" in value else value).strip()


def _unescaped(escape: re.Match[str]) -> str:
    if escape[5]:
        return " " if escape[5] in "nrt" else escape[5]
    return chr(int("".join(escape.groups("")), 16))


@cache
def _members(record: str) -> re.Pattern[str]:
    """A closing bracket; or a key, code and a value, of which any may be missing."""
    return re.compile(
        rf"{_BLANK}(?:([\])}}])|((?:({STRING}|\w++)\s*+(?::(?!:)|=>|=(?!=))\s*+)?({_CODE})"
        rf"(?:{record}|({STRING}|{_BARE_WORDS})(?:\.\w++\(\))?|([\[({{]))?))"
    )
