"""Lists in JSON or in source code: the strings in their arrays, their records or their keys."""

import re
from array import array
from collections.abc import Iterator, Set
from functools import partial, reduce
from itertools import chain, repeat

from guessagain.app.storage import nested
from guessagain.app.storage.nested import COMMENT, RECORD, STRING
from guessagain.app.storage.tables import Cell, look_alike
from guessagain.app.storage.wordlists.formats.layout import WORD, Additions, Layout, ListEntry
from guessagain.app.storage.wordlists.formats.runs import Run, run_after

_MANY = 40
"""An object with more keys than this is keyed by word, and a longer array describes no word."""
_WORDS = re.compile(r"(?:word|answer|guesse|solution)s\b|word ?(?:list|bank)|\bfreq|\bdict")
_NOT_WORDS = re.compile(
    r"\b(?:tag|keyword|author|contributor|source|language|categorie|licen[cs]e|meta|metadata"
    r"|colou?r|import|key|keyboard|level|message|month|state|theme)s?$"
)
"""Both are searched for in a key or a variable's name."""

_STATEMENT = re.compile(
    r'(?<![^\r\n])(?!"?[\w-]++"?[,;|\t]|#)[^\r\n]*?(?:[=:]|<-|\(def|\b(?:default|return|VALUES)\b)'
)
"""A line of code. A table's row is none, whatever its note looks like."""
_ARRAY = re.compile(
    r"(?:(?<!\w )[\[(]|\{|\b(?:default|return|def \S+|VALUES) [\[(])\s*+"
    rf"""(?:[@ubrL]?["'`]|[\])}}]|{COMMENT}|\w++\s*+[:=]\s*+["'\d])"""
    r"""|["'`]\)?\.split|=\s*+(?:%w|qw|["'`])|\w=\("""
)
"""A bracket that leads to a string, unlike that of `crane = a (bird)`; or words in one string."""
_CALL = re.compile(r"(?<!\bc)(?<![oO]f)(?<!(?i:list|rray|ctor))(?<!(?i:set|seq))(?<=[\w)\]])")
"""What ends before the bracket of a call or an index. `listOf(` and R's `c(` make arrays."""
_SPLIT = re.compile(r"""["'`]\s*+\)?(?:\.\w++\(\))*?\.split|%w|qw\(|\w=\(\w|Fields\(|explode\(""")
_IN_STRING = re.compile(r"""(?:\\[nrt]|[\s,;|"'`()\[\]])++((?:[^\s,;|"'`()\[\]\\]|\\[^nrt])++)""")

_NUMBER = r"\d[\d_]{0,99}(?<!_)(?:\.\d+)?(?:[eE][-+]?\d\d?)?"
_INNER = reduce(
    lambda inner, _: rf"""[\[({{](?:[^"'`\[\](){{}}]++|{STRING}|{inner})*+[\])}}]""",
    range(5),
    "(?!)",
)
_FIELD = rf"""(?!["']?(?:word|answer|guesse|solution)s\b)(?:\w++|{STRING}|{_INNER}|[^\])}};]\s*+)"""
_WORD_KEY = rf"""["']?(?i:{WORD}|text|term)["']?\s*+(?::|=>?)\s*+(?=.[^\s"']*+["'])"""
_RECORD = (
    rf"(?<!=)(?<!= )[\[({{]\s*+(?:(?>{_FIELD}){{,200}}?{_WORD_KEY}"
    rf"|{_NUMBER}, ?(?=[^\s,]+[\])}}])|(?=[^\s,]++,\s*+{_NUMBER}\s*+[\])}}]))"
    rf"({STRING})(?:{_FIELD}){{,200}}+[\])}}]"
)
"""`{"word": "crane", …}`, `(3, "crane")` or `("crane", 3)`."""
_COUNT = re.compile(
    rf"""(?i:count|frequency|freq|weight|score)["']?\s*+[:=]>?\s*+"?({_NUMBER})"""
    rf"""|[:=>]\s*+"?({_NUMBER})"?\Z|["'],\s*+({_NUMBER})\s*+.\Z|[\[(]({_NUMBER}), ?["']"""
)
_VALUE = re.compile(rf'"(?:word|count|score|title|note|level)s?"\s*+:|{COMMENT}|({STRING})')
_OWN_COMMENT = re.compile(r"[ \t]*+,[ \t]*+(?://|#|--)[^\r\n]*+")
_COMMA, _SPACE = re.compile(r"\s*+,\s*+"), re.compile(r"[\s;|]++|\\n|n\\")


def read_code(text: str) -> Layout | None:
    """None unless the text is JSON, or is code with an array of strings."""
    as_data = nested.opens_as_data(text)
    if not (as_data or (_ARRAY.search(text) and _STATEMENT.search(text))):
        return None
    runs: dict[int, Run] = {}  # by the start of their models

    def skip(model: Cell) -> int:
        if run := run_after(text, model):
            runs[model.start] = run
        return run.end if run else model.end

    top = Cell("", "", 0, 0, 1, nested.read(text, _RECORD, skip))
    found = list(_lists(text, top, "words" if as_data else "code"))
    filled = [each for each in found if each.cells or _WORDS.search(each.name)] or found
    lists = [each for each in filled if not _NOT_WORDS.search(each.name)] or filled
    if any(each.cells and _WORDS.search(each.name) for each in lists):
        lists = [each for each in lists if _WORDS.search(each.name) or look_alike(each.texts)]
    return _layout(text, lists, runs) if lists or as_data else None


def _layout(text: str, lists: list[Cell], runs: dict[int, Run]) -> Layout:
    members = [member for each in lists for member in each.cells]
    runs = {m.start: run for m in members if (run := runs.get(m.start)) and run.word == m.text}
    spellings, counts = [], array("d")
    for member in members:
        run, counted = runs.get(member.start), member.name or member.opener == RECORD
        count = _COUNT.search(text, member.start, member.end) if counted else None
        group = (count and count.lastindex) or 0
        spellings += [member.text, *run.words()] if run else [member.text]
        if count:
            counts.append(float(count[group].replace("_", "")))
            counts.extend(run.numbers(count.start(group) - member.start) if run else ())
        counts.extend(repeat(0.0, len(spellings) - len(counts)))

    def find(wanted: Set[str]) -> Iterator[ListEntry]:
        for each in lists:
            gap = _COMMA if _comma(text, each) else _SPACE
            for model in each.cells:
                followers = runs[model.start].members(wanted) if model.start in runs else ()
                for member in chain([model] * (model.text in wanted), followers):
                    span = member.start, member.end
                    yield ListEntry(member.text, span, _own_line(text, member), gap)

    def values() -> str:
        edges = [0, *sorted(n for run in runs.values() for n in (run.start, run.end)), len(text)]
        notes = (piece for run in runs.values() for piece in run.notes())
        rest = "".join(map(text.__getitem__, map(slice, edges[::2], edges[1::2])))
        return nested.unquoted(" ".join(["", *set(_VALUE.findall(rest)), *notes, ""]))

    last = max(reversed(lists), key=lambda each: bool(each.cells), default=None)
    return Layout(spellings, find, partial(_appended, text, last), values, counts)


def _lists(text: str, holder: Cell, name: str) -> Iterator[Cell]:
    """The lists in and below a bracket, each with its name, and with only its entries as cells."""
    entries, inner = [], list[Cell]()
    for member in holder.cells:
        if member.opener == '"' and (words := _words_in(text, member, holder, name)):
            inner.append(words)
        elif member.opener in ('"', RECORD):
            if not member.name or (holder.opener and _is_filed(member)):
                entries.append(member)
        elif (holder.opener, member.opener, len(member.cells)) == ("[", "(", 1):
            entries.append(member._replace(text=member.cells[0].text))  # String::from("crane")
        elif member.opener:
            is_block = member.opener == "{" and holder.opener in ("[", "{")
            inner += _lists(text, member, _name(member) or name * (not is_block))
    if keys := _word_keys(text, holder, name, inner):
        entries += (key._replace(text=key.name) for key in keys)
        yield holder._replace(name="words", cells=sorted(entries, key=lambda each: each.start))
        return
    if len(entries) < 3 and not _is_array(text, holder):
        entries = [each for each in entries if each.opener == RECORD]
    declared = holder.name or _STATEMENT.match(holder.text) or name == "words"
    if entries or (declared and not holder.cells and _is_array(text, holder)):
        yield holder._replace(name=name, cells=entries)
    yield from inner


def _is_filed(member: Cell) -> bool:
    """Whether its name only files it, as a number or a date does."""
    is_record = member.opener == RECORD and not re.search(r"[=.]|^[a-z]\w?$|meta", member.name)
    return is_record or member.name[0].isdecimal()


def _is_array(text: str, holder: Cell) -> bool:
    """Whether a bracket is plainly no call, index or block of code."""
    before = holder.text if holder.text or holder.name else text[holder.start - 1 : holder.start]
    if not holder.opener or (holder.opener != "{" and _CALL.match(before, len(before))):
        return False
    return holder.opener == "[" or not any(each.text for each in holder.cells if not each.opener)


def _word_keys(text: str, holder: Cell, name: str, inner: list[Cell]) -> list[Cell]:
    """The members whose keys are the words. A record has none, nor have keys that group lists."""
    named = bool(_WORDS.search(name))
    keys = [
        each
        for each in holder.cells
        if each.name and holder.opener and (named or text[each.start] in "\"'")
        if each.opener != RECORD and not each.name[0].isdecimal()
    ]
    if len(keys) > _MANY or not keys:
        return keys
    is_field = text[holder.start] in "\"'" and len(holder.name) > 2
    if not (named or (not is_field and (name or holder.name))):
        return []
    lists = [each for each in inner if not _NOT_WORDS.search(each.name)]
    if any(_WORDS.search(each.name) or len(each.cells) > _MANY for each in lists):
        return []
    values = [member.text for each in lists for member in each.cells if member.text.isalpha()]
    length = len(keys[0].name)
    alike = length > 3 and look_alike([key.name for key in keys])
    grouped = values and (not alike or (look_alike(values) and len(values[0]) != length))
    return [] if grouped else keys


def _words_in(text: str, string: Cell, holder: Cell, name: str) -> Cell | None:
    """The string as a list, if the code splits it, or calls it words and they look alike."""
    if not string.name and (holder.opener in ("[", "{") or len(holder.cells) > 2):
        return None
    start = max(string.start, text.find(string.name, string.start) + len(string.name))
    start += bool(string.name) and text[string.start] in "\"'"  # the key's closing quote
    start += len(re.split(r"""["'`\[(]""", text[start : string.end], maxsplit=1)[0])
    end = len(re.sub(r"(?<=[\"'`])\.\w++\(\)$", "", text[start : string.end])) + start
    words = [
        Cell("", nested.unquoted(f'"{word[1]}"'), *word.span(1), string.line)
        for word in _IN_STRING.finditer(text, start, end)
    ]
    named = _WORDS.search(_name(string) or name * (len(words) > 1))
    around = string if string.name or not holder.opener else holder
    is_split = _SPLIT.search(text, around.start, around.end + 20)
    if is_split or (named and look_alike([word.text for word in words])):
        return Cell("words", "", start, end, string.line, words, '"')
    return None


def _name(member: Cell) -> str:
    """The words of its key or its variable's name, such as "const valid guesses"."""
    name = re.split(r"[:=]|<-", member.name or member.text * (member.opener != '"'))[0]
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def _comma(text: str, listed: Cell) -> str:
    """What parts the members of a list. In a string or a shell script it may be a space alone."""
    one, *others = listed.cells[:2] or [listed]
    return "," * ("," in text[one.end : others[0].start] if others else listed.opener != '"')


def _own_line(text: str, member: Cell) -> tuple[int, int] | None:
    """The member's line, if it has that to itself and its comment."""
    comment, indent = _OWN_COMMENT.match(text, member.end), _indent(text, member)
    if not comment or indent == " ":
        return None
    return member.start - len(indent.lstrip("\r\n")), comment.end()


def _indent(text: str, member: Cell) -> str:
    """The line break and indent before a member that starts its line, or else a space."""
    found = re.search(r"(?:\r\n|\r|\n)[ \t]*+\Z", text[max(0, member.start - 80) : member.start])
    return found[0] if found else " "


def _appended(text: str, listed: Cell | None, additions: Additions) -> str:
    """A word gets its old entry back, or else one in the form of its neighbour."""
    if not listed:
        return text
    if not listed.cells:
        end, form = listed.end - 1, '"{}": 1' if text.strip() == "{}" else '"{}"'
        new = ", ".join(old or form.format(word) for word, old in additions)
        return text[:end] + new + text[end:]
    last = listed.cells[-1]
    source, gap = text[last.start : last.end], _comma(text, listed) + _indent(text, last)

    def entry(word: str) -> str:
        if last.name:
            return f'"{word}"' + (" => 1" if "=>" in source else ": 1")
        if field := last.opener == RECORD and re.search(f"({_WORD_KEY})(.)", source):
            return f"{source[0]}{field[1]}{field[2]}{word}{field[2]}{source[-1]}"
        return (
            re.sub(STRING, lambda old: old[0][0] + word + old[0][0], source)
            if last.opener
            else word
        )

    new = "".join(gap + (old or entry(word)) for word, old in additions)
    return text[: last.end] + new + text[last.end :]
