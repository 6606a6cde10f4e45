"""The one reader of JSON, and of the arrays in source code. It gives the cells that `tables` does.

It lets pass what people leave in such files: comments, trailing commas, several values in a row.
Errors are MalformedError, phrased to follow "Can't use FILE: ".
"""

import re
from itertools import groupby

from guessagain.app.storage.tables import Cell
from guessagain.solver import MalformedError

_DEEPEST_JSON = 16
_DEEPEST_CODE = 200
_STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'
_COMMENT = r"(?:#|//|```)[^\r\n]*+"
"""JSON that was copied from a chat has a fence of backticks, which counts as a comment."""
_BLANK = rf"(?:[\s\ufeff\x1a]++|{_COMMENT})*+"
_JSON = re.compile(
    rf"{_BLANK}[\[{{](?:{_BLANK}(?:{_STRING}|[-+.,:\deE\[\]{{}}]++|true|false|null|NaN))*+{_BLANK}"
)
_OPENING = re.compile(rf"""{_BLANK}(?:\{{|[\[(]{_BLANK}["'`\[\](){{])""")
_MEMBER = re.compile(
    rf"[\s,;\x1a]*+(?P<member>(?:(?P<key>{_STRING}|\w++)\s*+(?::|=>|=)\s*+)?"
    rf"(?:[@ubrL]?(?P<string>{_STRING})(?:\.\w++\(\))?|(?P<bracket>[\[\](){{}}])|{_COMMENT}"
    r"|(?P<other>[-+.\w]++|.|\Z)))"
)
"""A value or a bracket, with its key. Some languages write `u"crane"` or `"crane".into()`."""
_ESCAPE = re.compile(
    r"\\(?:u\{(?=\w{1,5}\})([\da-f]+)\}|(?-i:U)000([\da-f]{5})|u([\da-f]{4})|x([\da-f]{2})|(.))",
    re.IGNORECASE | re.ASCII,
)


def is_json(text: str) -> bool:
    return bool(_JSON.fullmatch(text))


def opens_as_data(text: str) -> bool:
    """Whether the text starts with an array or an object, and not as "[2026-01-13] crane" does."""
    return bool(_OPENING.match(text))


def read_json(text: str) -> list[Cell]:
    """The values at the top of a text that `is_json`."""
    return _cells(text, text, _DEEPEST_JSON)


def read_code(text: str, suffix: str = "") -> list[Cell]:
    """The values and names at the top of source code from a file with this suffix."""
    return _cells(text, _masked(text, suffix), _DEEPEST_CODE)


def _cells(text: str, masked: str, deepest: int) -> list[Cell]:
    """Find the members in `masked`, and take their values from the same places in `text`."""
    cells: list[Cell] = []
    unclosed: list[tuple[Cell, list[Cell]]] = []  # each open bracket, and the cells before it
    line, counted = 1, 0
    for member in _MEMBER.finditer(masked):
        _, key, string, bracket, other = member.groups("")
        start, end = member.span("member")
        line, counted = line + text.count("\n", counted, start), start
        name = _value(text, member.span("key")) if key.startswith('"') else key
        if string:
            value = _value(text, member.span("string"))
            cells.append(Cell(name, value, start, end, line, (), '"'))
        elif other:  # a number keeps its text, but `false` must not pass for a word
            cells.append(Cell(name, "" if other.isalpha() else other, start, end, line))
        elif bracket in ("[", "{", "("):
            unclosed.append((Cell(name, "", start, end, line, (), bracket), cells))
            cells = []
            if len(unclosed) > deepest:
                raise MalformedError("its brackets are nested too deeply")
        elif bracket and unclosed:
            opened, before = unclosed.pop()
            before.append(opened._replace(end=end, cells=cells))
            cells = before
    if unclosed:
        line = unclosed[-1][0].line
        raise MalformedError(f"it is not valid JSON or code (line {line}: a bracket is left open)")
    return cells


def _value(text: str, span: tuple[int, int]) -> str:
    """What the quoted string at `span` stands for."""
    value = text[span[0] + 1 : span[1] - 1]
    return (_ESCAPE.sub(_unescaped, value) if "\\" in value else value).strip()


def _unescaped(escape: re.Match[str]) -> str:
    if escape[5]:
        return " " if escape[5] in "nrt" else escape[5]
    return chr(int("".join(escape.groups("")), 16))


def _masked(text: str, suffix: str) -> str:
    """The code with blanks for its comments and `"___"` for its strings, so nothing has moved."""
    from pygments.lexer import Lexer  # late: only source code needs Pygments
    from pygments.lexers import html, javascript, php, python, rust, scripting
    from pygments.token import Comment, String

    own: dict[str, type[Lexer]] = {".py": python.PythonLexer, ".rs": rust.RustLexer}
    own |= {".lua": scripting.LuaLexer, ".htm": html.HtmlLexer, ".html": html.HtmlLexer}
    own |= dict.fromkeys((".js", ".jsx", ".mjs", ".ts", ".tsx"), javascript.JavascriptLexer)
    # PHP has the quotes and the comments of most other languages.
    lexer = own.get(suffix, php.PhpLexer)(startinline=True, funcnamehighlighting=False)
    tokens = lexer.get_tokens_unprocessed(text.replace("\r", "\n").replace("```", "// ") + "\n")
    parts = []
    for kind, run in groupby(tokens, key=lambda token: token[1][:2]):
        part = "".join(value for _, _, value in run)
        is_string, is_comment = kind == String, kind[:1] == Comment
        if is_string and (quoted := re.fullmatch(r"""(?s)(\w*)(["'`].*["'`])""", part)):
            parts.append(f'{quoted[1]}"{"_" * (len(quoted[2]) - 2)}"')
        elif is_string or is_comment:
            parts.append(" " * len(part))
        else:  # nothing else may look like the start of a string or a comment
            parts.append(re.sub('["#/]', "?", part))
    return "".join(parts)[: len(text)]
