"""JSON: arrays of words, objects from word to count, records, and objects that group these."""

import json
import math
import re
from collections.abc import Iterator, Sequence, Set
from typing import Any, TypeAlias

from guessagain.app.storage.wordlists.formats.base import (
    COMMA,
    Entry,
    Layout,
    NewEntry,
    Reading,
    Speller,
    names_a_list,
)
from guessagain.solver import MalformedError

_Place: TypeAlias = tuple[int, ...]
"""The way down to a value: its number within each container."""
_Span: TypeAlias = tuple[int, int, int]
"""Where a member starts, where its value starts, and where it ends."""

_MOST_DEPTH = 16
_MOST_GROUPS = 40
_WORD_KEYS = ("word", "answer", "solution", "text", "term")
_COUNT_KEYS = ("count", "frequency", "freq", "weight", "score")
_FIELDS = {*_COUNT_KEYS, "rank", "id", "length", "pos", "definition", "meaning", "note", "notes"}
_GROUP_KEYS = re.compile(r"wordle|list|(?<!meta)data|^.$|^[0-9]+$", re.I)
_ALL_WORDS = re.compile(r"(?:all)?[-_ ]?word(?:s|[-_ ]?list)", re.I)
_ABOUT_THE_LIST = re.compile(
    r"tags|keywords|authors?|contributors|sources?|languages?|categories|licen[cs]es?|meta(data)?",
    re.I,
)
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_MEMBER = re.compile(rf"[\s,]*((?:{_STRING}\s*:\s*)?)({_STRING}|[^\s,\[\]{{}}]+)?")
_WRAPPING = re.compile(r"(?:[\s\ufeff\x1a]++|(?:#|//|```)[^\r\n]*+)*+")
"""Comments, or the fence of a code block, around the JSON."""
_OPENING = re.compile(r'\{|\[\s*(?:["\[\]{0-9]|\Z)')


class _Pairs(list[tuple[str, Any]]):
    """An object, with repeated keys kept so that members match the text one for one."""


class JsonList(Layout):
    name = "JSON"
    gap = COMMA

    def __init__(self, text: str, start: int) -> None:
        super().__init__(text)
        self._start = start
        self._spans: dict[_Place, list[_Span]] = {}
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
        texts = [text for _, members in self._lists for text in _texts(members)]
        counts = [count for _, members in self._lists for count in _counts(members)]
        spellings = [spell(text).strip() for text in texts]
        return Reading(spellings, counts if any(counts) else None)

    def find(self, words: Set[str], spell: Speller) -> Iterator[Entry]:
        for place, members in self._lists:
            for number, text in enumerate(_texts(members)):
                if spell(text).strip() in words:
                    start, _, end = self._span((*place, number))
                    yield Entry(text.strip(), (start, end))

    def addition(self, entries: Sequence[NewEntry]) -> tuple[int, str]:
        if not self._lists:
            raise MalformedError("it holds no list to add to")
        place, members = self._lists[-1]
        bodies = [body or _new_member(word, members) for word, body in entries]
        if not members:
            return self._span(place)[1] + 1, ",".join(bodies)
        start, _, end = self._span((*place, len(members) - 1))
        gap = "," + self.text[len(self.text[:start].rstrip()) : start]
        return end, "".join(gap + body for body in bodies)

    def _span(self, place: _Place) -> _Span:
        """Each container is walked once, however many of its members are asked for."""
        if not place:
            return self._start, self._start, len(self.text)
        spans = self._spans.setdefault(place[:-1], [])
        end = spans[-1][2] if spans else self._span(place[:-1])[1] + 1
        for _ in range(len(spans), place[-1] + 1):
            member = _MEMBER.match(self.text, end)
            assert member  # the text is valid JSON
            start, value = member.span(1)
            end = member.end() if member[2] else self._decoder.raw_decode(self.text, value)[1]
            spans.append((start, value, end))
        return spans[place[-1]]


def detect_json(text: str) -> JsonList | None:
    start = wrapping.end() if (wrapping := _WRAPPING.match(text)) else 0
    return JsonList(text, start) if _OPENING.match(text, start) else None


def _lists(value: Any, place: _Place) -> Iterator[tuple[_Place, list[Any]]]:
    """The containers whose members are entries."""
    if len(place) > _MOST_DEPTH:
        raise RecursionError
    if isinstance(value, _Pairs):
        groups = _groups(value)
    else:
        groups = [(n, v) for n, v in enumerate(value) if type(v) is list and not _is_pair(v)]
    if not groups:
        yield place, value
    for number, group in groups:
        yield from _lists(group, (*place, number))


def _groups(pairs: _Pairs) -> list[tuple[int, Any]]:
    """The members that hold words, by number. A key that says `words` leaves the others out."""
    if len(pairs) > _MOST_GROUPS:
        return []
    groups = [(n, key, value) for n, (key, value) in enumerate(pairs) if _is_group(key, value)]
    if any(_ALL_WORDS.fullmatch(key) for _, key, _ in groups):
        groups = [group for group in groups if names_a_list(group[1])]
    return [(number, value) for number, _, value in groups]


def _is_group(key: str, value: Any) -> bool:
    """`{"words": [...]}` groups words; in a dictionary, `"guess": [...]` describes one."""
    if not isinstance(value, list) or _ABOUT_THE_LIST.fullmatch(key) or _describes(value):
        return False
    if names_a_list(key) or _GROUP_KEYS.search(key):
        return True
    sample = value[:20]
    return type(value) is list and all(
        (isinstance(each, str) and " " not in each) or _is_record(each) for each in sample
    )


def _describes(value: list[Any]) -> bool:
    """Whether a value tells about one word: it is its definitions, or its record."""
    if isinstance(value, _Pairs):
        fields = [key.lower() in _FIELDS for key, _ in value]
        return _is_record(value) or (bool(fields) and all(fields))
    return bool(value) and all(isinstance(each, str) and " " in each.strip() for each in value)


def _is_record(value: Any) -> bool:
    return isinstance(value, _Pairs) and isinstance(_first(value, _WORD_KEYS), str)


def _new_member(word: str, members: list[Any]) -> str:
    """An entry in the same form as its neighbours."""
    if isinstance(members, _Pairs):
        return f"{json.dumps(word)}: 1"
    if members and _is_record(members[-1]):
        return json.dumps({next(k for k, _ in members[-1] if k.lower() in _WORD_KEYS): word})
    return json.dumps(word)


def _is_pair(value: list[Any]) -> bool:
    return len(value) == 2 and {type(each) for each in value} == {str, float}


def _texts(members: list[Any]) -> list[str]:
    """The spelling of each member. It is empty for one that holds no text."""
    if isinstance(members, _Pairs):
        # A key such as `7` or a date only files the entry that follows it.
        return [_text(value) if key[:1].isdecimal() else key for key, value in members]
    return [member if type(member) is str else _text(member) for member in members]


def _text(member: Any) -> str:
    if isinstance(member, _Pairs):
        member = _first(member, _WORD_KEYS)
    elif isinstance(member, list) and _is_pair(member):
        member = next(each for each in member if isinstance(each, str))
    return member if isinstance(member, str) else ""


def _counts(members: list[Any]) -> list[float]:
    if isinstance(members, _Pairs):
        return [_count(value) for _, value in members]
    return [_count(member) if isinstance(member, list) else 0.0 for member in members]


def _count(value: Any) -> float:
    if isinstance(value, list):
        if isinstance(value, _Pairs):
            value = _first(value, _COUNT_KEYS)
        elif _is_pair(value):
            value = next(each for each in value if isinstance(each, float))
    if isinstance(value, str) and value.isdecimal():
        value = float(value)
    return value if isinstance(value, float) and 0 < value < math.inf else 0.0


def _first(record: _Pairs, keys: tuple[str, ...]) -> Any:
    fields = {key.lower(): value for key, value in record}
    return next((fields[key] for key in keys if key in fields), None)
