"""The shapes that word lists come in. Each can list its entries and say where they stand."""

import re

from guessagain.app.storage.formats.base import Entry, Layout, Speller
from guessagain.app.storage.formats.json_list import JsonList
from guessagain.app.storage.formats.plain import PlainList
from guessagain.app.storage.formats.table import detect_table

__all__ = ["Entry", "JsonList", "Layout", "Speller", "detect"]

_JSON_START = re.compile(r'\s*(?:\{|\[\s*(?:["\[\]{0-9]|\Z))')


def detect(text: str) -> Layout:
    """The layout of `text`. Errors are phrased to follow "Can't use FILE: "."""
    if _JSON_START.match(text):
        return JsonList(text)
    return detect_table(text) or PlainList(text)
