"""Hunspell dictionaries: a count, then a `stem/FLAGS` on each line."""

import re
from functools import partial

from guessagain.app.storage.tables import INVISIBLE
from guessagain.app.storage.wordlists.formats.layout import Layout, new_lines, on_lines

_COUNT = re.compile(r"(?:\s++|#[^\r\n]*+)*+\d++(?=[ \t]*+(?:[\r\n#]|\Z))")
_FLAGGED = re.compile(r"(?<![^\r\n])[^\s/,;#]++(?:/[^\s/]|\t\[|\s[a-z]{2}:\S)")
_NOTICE = re.compile(r"\s*?[\r\n]\t\S++ \S")
_ENTRY = re.compile(r"(?<![^\r\n]) *+((?:[^\s/#\\]++|\\/?| (?![\s#\[]|\w\w:))++)[^\r\n]*+")
"""A stem may be a phrase. It ends at its flags or at a field, and a tab starts a comment line."""


def read_hunspell(text: str, *, declared: bool) -> Layout | None:
    """Without its `.aff`, a dictionary shows itself by a count on top and flags or a notice."""
    start = count.end() if (count := _COUNT.match(text)) else 0
    if not (declared or (count and (_NOTICE.match(text, start) or _FLAGGED.search(text, start)))):
        return None
    lines = list(_ENTRY.finditer(text, start))
    stems = [line[1].strip(" " + INVISIBLE) for line in lines]
    return Layout(stems, partial(on_lines, stems, [line.span() for line in lines]), new_lines(text))
