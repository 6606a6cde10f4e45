"""A user's word-list file: read it, cut words out, put them back.

Start-up reads the default list, so whatever that doesn't need is imported late.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.app.storage.encoding import Encoding, EncodingError, label
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.spelling import Spell, count_bare_words, in_list, spell_all
from guessagain.resources.translation import tr
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import capitals, has_dotless_i, normalise

if TYPE_CHECKING:
    from guessagain.app.storage.wordlists.record import ListRecord
    from guessagain.app.storage.wordlists.stored_list import StoredList

MOST_ITEMS = 5_000_000
"""The most words, numbers and other items in a file. Debian's Polish list has 4.3 million."""
MOST_WORDS = 1_000_000
"""The most words of the length in play."""

_ITEM = rb"\s*+(?>[^\s,;|\[{(]++[,;|]?|\S)"
"""A word, a number, a bracket or an empty cell: whatever takes memory to read."""
_TITLES = (b"word", b"answer", b"guess", b"list")
"""What a title of one word may start with."""


class WrongLengthError(FileError):
    """The list has words, but none of the length asked for."""


@dataclass(frozen=True)
class Contents:
    """The words of one length in a file, and an account of the rest."""

    words: dict[str, float]
    """Each word with its count; 0 in a file without counts."""
    entries: list[str]
    """The words in the file's order, repeats included."""
    encoding: str = "utf-8"
    other_lengths: int = 0
    not_words: int = 0
    code_page: str | None = None
    """The encoding, if it is a code page that we had to guess."""
    unread: Sequence[str] = ()
    """The words of this length that stand outside the entries: in a title, a note or other code."""
    dotless_i: bool = False
    """I is the capital of ı in this list, as in Turkish."""


class WordFile:
    """Every method raises FileError, with the cause, if the file can't be read or changed."""

    def __init__(
        self,
        path: Path,
        warn: Warn,
        spell: Spell = normalise,
        encoding: str | None = None,
        language: Language | None = None,
    ) -> None:
        """`encoding` and `language` are the user's choices for this run."""
        self.path, self.warn, self._spell, self._encoding = path, warn, spell, encoding
        self._language, self._dotless_i = language, False

    @classmethod
    def under(cls, options: Options, path: Path, warn: Warn) -> Self:
        language = options.letter_rules if options.language else None
        return cls(path, warn, options.spell, options.encoding, language)

    def read(self, length: int) -> Contents:
        """What the file holds, which may be no words at all."""
        data = files.read(self.path)
        if len(data) > MOST_ITEMS and re.match(b"(?:%b){%d}+" % (_ITEM, MOST_ITEMS + 1), data):
            raise self._too_long(MOST_ITEMS)
        weighed: Iterable[tuple[str, float]] = ()
        if total := self._count_if_bare(data):
            text, codec, values = f"\n{data.decode()}\n".replace("\r", "\n"), Encoding("utf-8"), ""
            entries = re.findall(rf"\n(.{{{length}}})(?=\n)", self._speller(text)(text))
            other_lengths, not_words = total - len(entries), 0
        else:
            with self._stored() as stored:
                text, layout, codec = stored.read(data)
            del data  # a long list peaks below
            spell = self._speller(text)
            spellings, values = spell_all(spell, layout.spellings), spell(layout.values())
            entries = [word for word in spellings if len(word) == length and word.isalpha()]
            not_words = len(spellings) - sum(map(str.isalpha, spellings))
            other_lengths = len(spellings) - not_words - len(entries)
            if min(layout.counts, default=0) < max(layout.counts, default=0):
                weighed = zip(spellings, layout.counts, strict=True)
        if len(entries) > MOST_WORDS:
            raise self._too_long(MOST_WORDS)
        words = dict.fromkeys(entries, 0.0)
        for spelling, count in weighed:
            if spelling in words:
                words[spelling] += count
        anywhere = re.findall(rf"\b(?<!\w['’-])[^\W\d_]{{{length}}}\b(?!['’-]\w)", values)
        return Contents(
            words,
            entries,
            codec.name,
            other_lengths,
            not_words,
            code_page=codec.name if codec.guessed else None,
            unread=sorted({word for word in anywhere if word not in words}),
            dotless_i=self._dotless_i,
        )

    def read_words(self, length: int) -> Contents:
        """As `read`, but a file with no words of this length is an error that says why."""
        contents, path = self.read(length), self.path
        if contents.words:
            return contents
        cause = tr("{path} has no words of {length} letters.", path=path, length=length)
        if contents.unread:
            # Translators: "word" is a heading that must stay in English.
            cure = tr(
                'To have {word} read, give it a line of its own, or a column or key called "word".',
                word=capitals(contents.unread[0]),
            )
            raise FileError(f"{cause} {cure}")
        if not contents.encoding.startswith("utf") or (self._encoding and contents.not_words):
            cure = tr("It was read as {name}: try another encoding.", name=label(contents.encoding))
            raise EncodingError(f"{cause} {cure}")
        if contents.other_lengths:
            raise WrongLengthError(cause + " " + tr("Try another length."))
        raise FileError(cause if files.read(path).strip() else tr("{path} is empty.", path=path))

    def removed(self) -> list[str]:
        """The words cut from this file. After a kill or an outside edit, some may be back in it."""
        if not files.stamp(_records_folder()):
            return []
        record = self._record.load()
        if record.cuts and self._encoding:
            with suppress(FileError), self._stored() as stored:
                record = stored.recoded(record)
        spellings = [cut.spelling for cut in record.cuts if cut.spelling]
        return sorted({in_list(self._spell, self._dotless_i, each) for each in spellings})

    def remove(self, word: str) -> bool:
        """Cut every spelling of `word`. False if there was none."""
        return bool(self.remove_all([word]))

    def add(self, word: str) -> bool:
        """Put `word` back where it was cut, or else at the end. False if it is there already."""
        return bool(self.add_all([word]))

    def remove_all(self, words: Iterable[str]) -> list[str]:
        """Cut all the words in one write, or none of them. Returns those that were there."""
        with self._stored(editing=True) as stored:
            return stored.remove(list(dict.fromkeys(words)))

    def add_all(self, words: Iterable[str]) -> list[str]:
        """Add or restore all the words in one write, or none. Returns those that were missing."""
        with self._stored(editing=True) as stored:
            return stored.add(list(dict.fromkeys(words)))

    def remember_encoding(self, name: str | None) -> None:
        """Read the file in this encoding from now on. None goes back to working it out."""
        with WordFile(self.path, self.warn, self._spell, name)._stored() as stored:
            stored.remember_encoding()
        self._encoding = name

    def copy_to(self, path: Path) -> "WordFile":
        """Copy the list to a new file, with what it takes to read it in the same way."""
        with self._stored() as stored:
            stored.copy_to(path)
        copy = WordFile(path, self.warn, self._spell, None, self._language)
        if name := self._encoding or self._record.load().chosen:
            copy.remember_encoding(name)
        return copy

    def _count_if_bare(self, data: bytes) -> int:
        """How many words there are, if each has a line and nothing else needs reading; or 0."""
        titled = data[:1000].lstrip().lower().startswith(_TITLES)
        declared = self._encoding or self.path.suffix.lower() == ".dic"
        return 0 if titled or declared else count_bare_words(data)

    def _speller(self, text: str) -> Spell:
        """The words that were cut count too, lest the last İ take the list's capitals with it."""
        record = self._record.load() if files.stamp(_records_folder()) else None
        cut = "".join(each.text for each in record.cuts) if record else ""
        self._dotless_i = has_dotless_i(text + cut)
        return partial(in_list, self._spell, self._dotless_i)

    def _too_long(self, limit: int) -> FileError:
        return FileError(
            tr("{path} has more words than the limit of {limit:,}.", path=self.path, limit=limit)
        )

    @contextmanager
    def _stored(self, *, editing: bool = False) -> Iterator["StoredList"]:
        """The list behind the file. Its errors leave here with the file's name."""
        from guessagain.app.storage.wordlists.stored_list import StoredList

        path = self.path
        failure = (
            tr("Can't edit {path}.", path=path) if editing else tr("Can't use {path}.", path=path)
        )
        with files.explained(failure):
            yield StoredList(path, self._record, self._spell, self._encoding, self._language)

    @cached_property
    def _record(self) -> Document["ListRecord"]:
        from guessagain.app.storage.wordlists.record import record_file

        return record_file(self.path, _records_folder(), self.warn)


def _records_folder() -> Path:
    return files.data_folder() / "removed"
