"""The shapes that word lists come in. Each can list its entries and say where they stand.

What a file declares comes before any guess. A guess rests as little as it can on the words
themselves, since any of them may leave.
"""

from guessagain.app.storage.wordlists.formats.base import Entry, Layout, NewEntry, Reading, Speller
from guessagain.app.storage.wordlists.formats.hunspell import detect_hunspell
from guessagain.app.storage.wordlists.formats.json_list import JsonList, detect_json
from guessagain.app.storage.wordlists.formats.plain import PlainList
from guessagain.app.storage.wordlists.formats.source_code import detect_source_code
from guessagain.app.storage.wordlists.formats.table import detect_table
from guessagain.solver import MalformedError

__all__ = ["Entry", "JsonList", "Layout", "NewEntry", "Reading", "Speller", "detect"]


def detect(text: str, *, has_affixes: bool = False) -> Layout:
    """The layout of `text`. `has_affixes` says that it is a `.dic` with its `.aff` beside it.

    Errors are phrased to follow "Can't use FILE: ".
    """
    if dictionary := detect_hunspell(text, declared=has_affixes):
        return dictionary
    try:
        if json_list := detect_json(text):
            return json_list
    except MalformedError:
        if array := detect_source_code(text):  # it only starts as JSON does
            return array
        raise
    return detect_source_code(text) or detect_table(text) or PlainList(text)
