"""JSON: arrays of words, objects from word to count, records, and objects that group these."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from guessagain.app.storage.wordlists.formats.base import Entry, Layout, Reading, Speller
from guessagain.solver import MalformedError

_Place: TypeAlias = tuple[int, ...]
"""The way down to a value: its number within each container."""

_MOST_DEPTH = 16
_WORD_KEYS = ("word", "answer", "solution", "text", "term")
_COUNT_KEYS = ("count", "frequency", "freq", "weight", "score")
_GROUP_KEYS = re.compile(r"word|answer|guess|solution|list|valid|allowed|data|^.$|^[0-9]+$", re.I)
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_MEMBER = re.compile(rf"[\s,]*((?:{_STRING}\s*:\s*)?)({_STRING}|[^\s,\[\]{{}}]+)?")
_WRAPPING = re.compile(r"(?:[\s\ufeff\x1a]++|(?:#|//|```)[^\r\n]*+)*+")
"""Comments, or the fence of a code block, around the JSON."""
_OPENING = re.compile(r'\{|\[\s*(?:["\[\]{0-9]|\Z)')


class _Pairs(list[tuple[str, Any]]):
    """An object, with repeated keys kept so that members match the text one for one."""


class JsonList(Layout):
    name = "JSON"

    def __init__(self, text: str, start: int) -> None:
        super().__init__(text)
        self._start = start
        self._decoder = json.JSONDecoder(object_pairs_hook=_Pairs, parse_int=float)
        try:
            content, end = self._decoder.raw_decode(text, start)
            if not _WRAPPING.fullmatch(text, end):
                raise json.JSONDecodeError("Extra data", text, end)
            self._lists = list(_lists(content, ()))
        except json.JSONDecodeError as error:
            raise MalformedError(
                f"it is not valid JSON (line {error.lineno}, column {error.colno}: {error.msg})"
            ) from None
        except RecursionError:
            raise MalformedError("its JSON is nested too deeply") from None

    def read(self, spell: Speller) -> Reading:
        items = [item for _, members in self._lists for item in _items(members)]
        found = [(spell(text).strip(), count) for text, count in items if text is not None]
        counts = [count or 0.0 for _, count in found]
        ignored = len(items) - len(found)
        return Reading([word for word, _ in found], counts if any(counts) else None, ignored)

    def find(self, word: str, spell: Speller) -> Iterator[Entry]:
        for place, members in self._lists:
            for number, (text, _) in enumerate(_items(members)):
                if text is not None and spell(text).strip() == word:
                    start, _, end = self._span((*place, number))
                    yield Entry(start, end, False, text.strip())

    def append(self, word: str, body: str | None = None) -> str:
        if not self._lists:
            raise MalformedError("it holds no list to add to")
        place, members = self._lists[-1]
        body = body or json.dumps(word) + (": 1" if isinstance(members, _Pairs) else "")
        if not members:
            start = self._span(place)[1] + 1
            return self.text[:start] + body + self.text[start:]
        start, _, end = self._span((*place, len(members) - 1))
        before = self.text[:start]
        return self.text[:end] + "," + before[len(before.rstrip()) :] + body + self.text[end:]

    def _span(self, place: _Place) -> tuple[int, int, int]:
        """Where a member starts, where its value starts, and where it ends."""
        start = value = self._start
        end = len(self.text)
        for number in place:
            end = value + 1
            for _ in range(number + 1):
                member = _MEMBER.match(self.text, end)
                assert member  # the text is valid JSON
                start, value = member.span(1)
                end = member.end() if member[2] else self._decoder.raw_decode(self.text, value)[1]
        return start, value, end


def detect_json(text: str) -> JsonList | None:
    start = wrapping.end() if (wrapping := _WRAPPING.match(text)) else 0
    return JsonList(text, start) if _OPENING.match(text, start) else None


def _lists(value: Any, place: _Place) -> Iterator[tuple[_Place, list[Any]]]:
    """The containers whose members are entries."""
    if len(place) > _MOST_DEPTH:
        raise RecursionError
    if isinstance(value, _Pairs):
        groups = [(n, v) for n, (key, v) in enumerate(value) if _is_group(key, v, len(value))]
    else:
        groups = [(n, v) for n, v in enumerate(value) if type(v) is list and not _is_pair(v)]
    if not groups:
        yield place, value
    for number, group in groups:
        yield from _lists(group, (*place, number))


def _is_group(key: str, value: Any, siblings: int) -> bool:
    """`{"words": [...]}` groups words; in a dictionary, `"crane": [...]` describes one."""
    if not isinstance(value, list) or siblings > 40:
        return False
    if _GROUP_KEYS.search(key):
        return True
    return type(value) is list and all(isinstance(v, str) and " " not in v for v in value[:20])


def _is_pair(value: list[Any]) -> bool:
    return len(value) == 2 and {type(each) for each in value} == {str, float}


def _items(members: list[Any]) -> Iterator[tuple[str | None, float | None]]:
    """The spelling and count of each member."""
    if isinstance(members, _Pairs):
        return ((key, _count(value)) for key, value in members)
    return map(_item, members)


def _item(member: Any) -> tuple[str | None, float | None]:
    if isinstance(member, str):
        return member, None
    if isinstance(member, _Pairs):
        text = _first(member, _WORD_KEYS)
        return text if isinstance(text, str) else None, _count(member)
    if isinstance(member, list) and _is_pair(member):
        text, count = member if isinstance(member[0], str) else reversed(member)
        return text, _count(count)
    return None, None


def _count(value: Any) -> float | None:
    if isinstance(value, _Pairs):
        value = _first(value, _COUNT_KEYS)
    if isinstance(value, str) and value.isdecimal():
        value = float(value)
    return max(0.0, value) if isinstance(value, float) and math.isfinite(value) else None


def _first(record: _Pairs, keys: tuple[str, ...]) -> Any:
    fields = {key.lower(): value for key, value in record}
    return next((fields[key] for key in keys if key in fields), None)
