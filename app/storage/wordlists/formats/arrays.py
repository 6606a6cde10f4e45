"""Lists in JSON or in source code: which arrays and objects hold the words."""

import re
from collections.abc import Iterator, Sequence

from guessagain.app.storage import nested
from guessagain.app.storage.tables import Cell, look_alike
from guessagain.app.storage.wordlists.formats.layout import Layout
from guessagain.app.storage.wordlists.formats.members import (
    COUNT_KEYS,
    is_pair,
    layout_of,
    spelling_of,
    word_field,
)
from guessagain.solver import MalformedError

_MOST_GROUPS = 40
"""An object with more keys than this is keyed by word."""
_DESCRIPTIONS = {
    *COUNT_KEYS,
    "rank",
    "id",
    "length",
    "pos",
    "definition",
    "meaning",
    "note",
    "notes",
}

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
"""What stands before the bracket of a call or an index."""
_CONSTRUCTOR = re.compile(r"\b(?:c|of|\w+Of|\w*(?i:list|array|set|seq|vector))\($")
"""A call that makes an array, such as `listOf(` or R's `c(`."""
_TYPE = re.compile(r"\w|\s*[{=]")
"""What follows the empty brackets of `[]string` or `String[] =`."""


def read_arrays(text: str, suffix: str) -> Layout | None:
    """None unless the text is JSON, or is code with an array of strings."""
    if nested.is_json(text):
        whole, *more = nested.read_json(text)
        if more:
            raise MalformedError(f"it is not valid JSON (line {more[0].line}: a second value)")
        return layout_of(text, list(_json_lists(whole)))
    as_data = nested.opens_as_data(text)
    if not (as_data or (_DECLARATION.search(text) and _ARRAY.search(text))):
        return None
    if not (arrays := list(_code_arrays(text, nested.read_code(text, suffix), ""))):
        if as_data:
            raise MalformedError("it is not valid JSON, nor an array of quoted words")
        return None
    chosen = _chosen_arrays(arrays)
    ignored = sum(len(array.cells) for array in arrays) - sum(len(array.cells) for array in chosen)
    return layout_of(text, chosen)._replace(ignored=ignored)


def _json_lists(value: Cell) -> Iterator[Cell]:
    """The arrays and objects whose members are entries."""
    if value.opener == "[":
        groups = [each for each in value.cells if each.opener == "[" and not is_pair(each)]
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
    if member.opener not in ("[", "{") or _NOT_WORDS.search(name) or _is_record(member):
        return False
    if cells and all(" " in each.text or each.name.lower() in _DESCRIPTIONS for each in cells):
        return False
    if _SOME_WORDS.search(name) or _A_GROUP.search(name):
        return True
    return member.opener == "[" and all(spelling_of(each).isalpha() for each in cells[:1])


def _is_record(value: Cell) -> bool:
    """A dictionary with WORD among its many words is no record."""
    return len(value.cells) <= _MOST_GROUPS and bool(word_field(value))


def _code_arrays(text: str, cells: Sequence[Cell], outer_name: str) -> Iterator[Cell]:
    """The arrays of strings among `cells`, at any depth, each named by the code before it."""
    done = 0
    for cell in (each for each in cells if each.opener in ("[", "{", "(")):
        before = re.split(r"[\r\n]", text[max(done, cell.start - 200) : cell.start])[-1]
        name = _spaced(cell.name or re.split(r"[:=]|<-", before)[0]) or outer_name
        if not all(_is_literal(text, member) for member in cell.cells) or _is_record(cell):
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
    return bool(member.opener == '"' or is_pair(member) or word_field(member))


def _chosen_arrays(arrays: list[Cell]) -> list[Cell]:
    """Those that are named for words, and others like them unless one has all the words."""
    arrays = [array for array in arrays if not _NOT_WORDS.search(array.name)] or arrays
    named = [array for array in arrays if _SOME_WORDS.search(array.name)]
    if not any(array.cells for array in named):
        return [array for array in arrays if array.cells] or named or arrays
    if any(array.cells and _ALL_WORDS.search(array.name) for array in named):
        return named
    alike = [a for a in arrays if a.cells and look_alike(list(map(spelling_of, a.cells)))]
    starts = {array.start for array in named + alike}
    return [array for array in arrays if array.start in starts]


def _spaced(name: str) -> str:
    """The words of a name.

    >>> _spaced("const validGuesses"), _spaced("ALL_WORDS")
    ('const valid guesses', 'all words')
    """
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()
