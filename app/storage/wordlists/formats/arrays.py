"""Lists in JSON or in source code: which arrays and objects hold the words."""

import json
import re
from collections.abc import Iterator, Sequence, Set
from functools import partial

from guessagain.app.storage import nested
from guessagain.app.storage.tables import Cell, look_alike
from guessagain.app.storage.wordlists.formats.layout import Additions, Entry, Layout
from guessagain.solver import MalformedError

_WORD_KEYS = ("word", "answer", "solution", "text", "term")
_COUNT_KEYS = ("count", "frequency", "freq", "weight", "score")
_FIELDS = {*_COUNT_KEYS, "rank", "id", "length", "pos", "definition", "meaning", "note", "notes"}
_MOST_GROUPS = 40
_NUMBER = re.compile(r"\d[\d_]{0,99}(?<!_)(?:\.\d+)?(?:[eE][-+]?\d\d?)?")

# These are searched for in a key or a variable's name, after `_spaced`.
_ALL_WORDS = re.compile(
    r"(?:^|\ball |\b(?:const|var|let|val|local|string|char) )word(?:s| ?list)\b"
)
_SOME_WORDS = re.compile(
    r"\b(?:all|valid|allowed|possible)?(?:word|answer|guess|solution)(?:e?s|lists?|bank)?\b"
    r"|\b(?:valid|allowed|possible|dictionary)\b"
)
_A_GROUP = re.compile(r"wordle|list|data|^.?$")
_NOT_WORDS = re.compile(
    r"\b(?:tag|keyword|author|contributor|source|language|categorie|licen[cs]e|meta|metadata"
    r"|colou?r|key|keyboard|message|month|state|theme)s?$"
)

_DECLARATION = re.compile(
    r"(?<![^\r\n])(?!\w++[,;|\t])(?>[^\r\n]*?(?:=|<-|\b(?:default|return|def)\b))"
    r"[^\[({]{0,200}+[\[({]"
)
"""A line of code that leads to a bracket. A table's row is none, whatever its note looks like."""
_ARRAY = re.compile(r"""[\[({]\s*+(?:[@ubrL]?["'`]|[\])}]|//|/\*|#|--|\w++\s*+:\s*+["'])""")
"""A bracket that leads to a string or a comment, or is empty, unlike that of `crane = a (bird)`."""
_CALL = re.compile(r"[\w)\]]$")
_CONSTRUCTOR = re.compile(r"\b(?:c|of|\w+Of|\w*(?i:list|array|set|seq|vector))\($")
_TYPE = re.compile(r"\w|\s*[{=]")
"""What follows the empty brackets of `[]string` or `String[] =`."""
_OWN_COMMENT = re.compile(r"[ \t]*+,[ \t]*+(?://|#|--)[^\r\n]*+")
_LAST_STRING = re.compile(r"""(["'`])(?:(?!\1).)*\1(?=[^"'`]*$)""")
_COMMA = re.compile(r"\s*+,\s*+")


def read_arrays(text: str, suffix: str) -> Layout | None:
    """None unless the text is JSON, or is code with an array of strings."""
    if nested.is_json(text):
        whole, *more = nested.read_json(text)
        if more:
            raise MalformedError(f"it is not valid JSON (line {more[0].line}: a second value)")
        return _layout(text, list(_json_lists(whole)))
    as_data = nested.opens_as_data(text)
    if not (as_data or (_DECLARATION.search(text) and _ARRAY.search(text))):
        return None
    if not (arrays := list(_code_arrays(text, nested.read_code(text, suffix), ""))):
        if as_data:
            raise MalformedError("it is not valid JSON, nor an array of quoted words")
        return None
    chosen = _chosen_arrays(arrays)
    ignored = sum(len(array.cells) for array in arrays if array not in chosen)
    return _layout(text, chosen)._replace(ignored=ignored)


def _layout(text: str, lists: list[Cell]) -> Layout:
    members = [member for each in lists for member in each.cells]
    spellings = list(map(_spelling, members))

    def find(wanted: Set[str]) -> Iterator[Entry]:
        for spelling, member in zip(spellings, members, strict=True):
            if spelling in wanted:
                yield Entry(spelling, (member.start, member.end), _own_line(text, member))

    # In a shell script only space parts the members.
    spaced = len(members) > 1 and text[members[0].end : members[1].start].isspace()
    appended = partial(_appended, text, lists[-1], "" if spaced else ",")
    gap = re.compile(r"\s++") if spaced else _COMMA
    return Layout(spellings, find, appended, list(map(_count, members)), gap=gap)


def _json_lists(value: Cell) -> Iterator[Cell]:
    """The arrays and objects whose members are entries."""
    if value.opener == "[":
        groups = [each for each in value.cells if each.opener == "[" and not _is_pair(each)]
    else:
        groups = list(filter(_is_group, value.cells)) if len(value.cells) <= _MOST_GROUPS else []
    if any(_ALL_WORDS.search(_spaced(group.name)) for group in groups):
        groups = [group for group in groups if _SOME_WORDS.search(_spaced(group.name))]
    if not groups:
        yield value
    for group in groups:
        yield from _json_lists(group)


def _is_group(member: Cell) -> bool:
    """`"words": [...]` is a group of words. In a dictionary, `"guess": [...]` describes one."""
    name, cells = _spaced(member.name), member.cells
    if member.opener not in ("[", "{") or _NOT_WORDS.search(name) or _field(member, _WORD_KEYS):
        return False
    if cells and all(" " in each.text or each.name.lower() in _FIELDS for each in cells):
        return False
    if _SOME_WORDS.search(name) or _A_GROUP.search(name):
        return True
    return member.opener == "[" and all(_spelling(each).isalpha() for each in cells[:1])


def _code_arrays(text: str, cells: Sequence[Cell], outer_name: str) -> Iterator[Cell]:
    """The arrays of strings among `cells`, at any depth, each named by the code before it."""
    done = 0
    for cell in (each for each in cells if each.opener in ("[", "{", "(")):
        before = re.split(r"[\r\n]", text[max(done, cell.start - 200) : cell.start])[-1]
        name = _spaced(cell.name or re.split(r"[:=]|<-", before)[0]) or outer_name
        if not all(_is_literal(text, member) for member in cell.cells) or _field(cell, _WORD_KEYS):
            yield from _code_arrays(text, cell.cells, name)
        elif _is_array(cell, before, text[cell.end : cell.end + 9]):
            yield cell._replace(name=name)
        done = cell.end if any(member.opener for member in cell.cells) else done


def _is_array(cell: Cell, before: str, after: str) -> bool:
    """Whether brackets make an array, and are no call, index, type or empty block."""
    if not cell.cells:
        return bool(cell.name or cell.opener == "[" or "=" in before) and not _TYPE.match(after)
    called = not cell.name and cell.opener != "{" and _CALL.search(before)
    return not called or len(cell.cells) > 2 or bool(_CONSTRUCTOR.search(before + cell.opener))


def _is_literal(text: str, member: Cell) -> bool:
    """Whether it is `"crane"`, `"crane": 3`, `("crane", 3)` or `{word: "crane"}`."""
    if member.name:
        return text[member.start] in "\"'" and not member.opener
    return bool(member.opener == '"' or _is_pair(member) or _field(member, _WORD_KEYS))


def _chosen_arrays(arrays: list[Cell]) -> list[Cell]:
    """Those that are named for words, and others like them unless one has all the words."""
    arrays = [array for array in arrays if not _NOT_WORDS.search(array.name)] or arrays
    named = [array for array in arrays if _SOME_WORDS.search(array.name)]
    if not any(array.cells for array in named):
        return [array for array in arrays if array.cells] or named or arrays
    if any(array.cells and _ALL_WORDS.search(array.name) for array in named):
        return named
    alike = [a for a in arrays if a.cells and look_alike(list(map(_spelling, a.cells)))]
    return [array for array in arrays if array in named or array in alike]


def _spaced(name: str) -> str:
    """The words of a name.

    >>> _spaced("const validGuesses"), _spaced("ALL_WORDS")
    ('const valid guesses', 'all words')
    """
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def _spelling(member: Cell) -> str:
    """A key such as `7` or a date only files the entry that follows it."""
    if member.name and not member.name[0].isdecimal():
        return member.name
    word = _word_cell(member) if member.cells else member
    return word.text if word.opener == '"' else ""


def _word_cell(member: Cell) -> Cell:
    """The string in a record or a pair, or else the member itself."""
    if _is_pair(member):
        return next(cell for cell in member.cells if cell.opener)
    return _field(member, _WORD_KEYS) or member


def _count(member: Cell) -> float:
    if not (member.name or member.cells):
        return 0.0
    if _is_pair(member):
        member = next(cell for cell in member.cells if not cell.opener)
    elif member.cells:
        member = _field(member, _COUNT_KEYS) or member
    return float(member.text.replace("_", "")) if _NUMBER.fullmatch(member.text) else 0.0


def _is_pair(member: Cell) -> bool:
    """Whether it is a word and its count, as `["crane", 3]` is."""
    cells = member.cells
    return len(cells) == 2 and {(c.name, c.opener) for c in cells} == {("", '"'), ("", "")}


def _field(record: Cell, keys: Sequence[str]) -> Cell | None:
    """The member with the first of these keys. A word must be a string."""
    few = record.cells if len(record.cells) <= _MOST_GROUPS else ()
    fields = {c.name.lower(): c for c in few if c.opener == '"' or keys is _COUNT_KEYS}
    return next((fields[key] for key in keys if key in fields), None)


def _own_line(text: str, member: Cell) -> tuple[int, int] | None:
    """The member's line, if it has that to itself and its comment."""
    rest = _OWN_COMMENT.match(text, member.end)
    indent = _indent(text, member) if rest else " "
    return (
        (member.start - len(indent.lstrip("\r\n")), rest.end()) if rest and indent != " " else None
    )


def _indent(text: str, member: Cell) -> str:
    """The line break and indent before a member that starts its line, or else a space."""
    found = re.search(r"(?:\r\n|\r|\n)[ \t]*+\Z", text[max(0, member.start - 80) : member.start])
    return found[0] if found else " "


def _appended(text: str, array: Cell, comma: str, additions: Additions) -> str:
    last = array.cells[-1] if array.cells else None
    members = [_new_member(text, array, word, old) for word, old in additions]
    if not last:
        return text[: array.end - 1] + ", ".join(members) + text[array.end - 1 :]
    new = "".join(comma + _indent(text, last) + member for member in members)
    return text[: last.end] + new + text[last.end :]


def _new_member(text: str, array: Cell, word: str, old: str) -> str:
    """The word's old entry if that still fits, or else one in the form of its neighbour."""
    quoted = json.dumps(word, ensure_ascii=text.isascii() and nested.is_json(text))
    last = array.cells[-1] if array.cells else None
    keyed = bool(last.name) if last else array.opener == "{" and nested.is_json(text)
    if old[:1] in ('"', "{", "[") and keyed == bool(re.match(r'"[^"]*"\s*:', old)):
        return old
    if keyed:
        return quoted + (" => 1" if last and "=>" in text[last.start : last.end] else ": 1")
    if not last or not _spelling(last):
        return quoted
    # Of a record, only the field with the word is copied.
    model = _field(last, _WORD_KEYS) or last
    source = text[model.start : model.end]
    new = _LAST_STRING.sub(lambda old: old[1] + quoted[1:-1] + old[1], source, count=1)
    return new if model is last else f"{{{new}}}"
