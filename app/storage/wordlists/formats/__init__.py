"""The shapes that word lists come in. Each can list its entries and say where they stand."""

from guessagain.app.storage.wordlists.formats.base import Entry, Layout, Speller
from guessagain.app.storage.wordlists.formats.json_list import JsonList, detect_json
from guessagain.app.storage.wordlists.formats.plain import PlainList
from guessagain.app.storage.wordlists.formats.table import detect_table

__all__ = ["Entry", "JsonList", "Layout", "Speller", "detect"]


def detect(text: str) -> Layout:
    """The layout of `text`. Errors are phrased to follow "Can't use FILE: "."""
    return detect_json(text) or detect_table(text) or PlainList(text)
