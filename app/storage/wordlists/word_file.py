"""A user's word-list file: read it, cut words out, put them back.

Start-up reads the default list, so whatever that doesn't need is imported late.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify
from guessagain.app.storage.encoding import Encoding, EncodingError, label
from guessagain.app.storage.files import FileError
from guessagain.solver.rules.letters import normalise

if TYPE_CHECKING:
    from guessagain.app.storage.wordlists.record import ListRecord
    from guessagain.app.storage.wordlists.stored_list import StoredList

MOST_ITEMS = 5_000_000
"""The most words, numbers and other items in a file. Debian's Polish list has 4.3 million."""
MOST_WORDS = 1_000_000
"""The most words of the length in play."""

_ITEM = rb"\s*+(?>[^\s,;|\[{(]++[,;|]?|\S)"
"""A word, a number, a bracket or an empty cell: whatever takes memory to read."""
_TITLES = ("word", "answer", "guess", "list")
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


class WordFile:
    """Every method raises FileError, with the cause, if the file can't be read or changed."""

    def __init__(
        self,
        path: Path,
        notify: Notify,
        spell: Callable[[str], str] = normalise,
        encoding: str | None = None,
    ) -> None:
        """`encoding` is the user's choice for this run."""
        self.path, self.notify, self._spell, self._encoding = path, notify, spell, encoding

    def read(self, length: int) -> Contents:
        """What the file holds, which may be no words at all."""
        data = files.read(self.path)
        if len(data) > MOST_ITEMS and re.match(b"(?:%b){%d}+" % (_ITEM, MOST_ITEMS + 1), data):
            raise FileError(f"{self.path} has more than the limit of {MOST_ITEMS:,} entries.")
        counts: Sequence[float]
        if text := self._bare_text(data):
            spellings, counts, ignored, codec = self._spell(text).split(), (), 0, Encoding("utf-8")
        else:
            with self._stored("use") as stored:
                layout, codec = stored.read(data)
            spellings = list(map(self._spell, layout.spellings))
            counts, ignored = layout.counts, layout.ignored
        all_words = spellings if text else list(filter(str.isalpha, spellings))
        entries = [word for word in all_words if len(word) == length]
        if len(entries) > MOST_WORDS:
            raise FileError(
                f"{self.path} has more than the limit of {MOST_WORDS:,} words of {length} letters."
            )
        words = dict.fromkeys(entries, 0.0)
        if len(set(counts)) > 1:
            for spelling, count in zip(spellings, counts, strict=True):
                if spelling in words:
                    words[spelling] += count
        return Contents(
            words,
            entries,
            codec.name,
            other_lengths=len(all_words) - len(entries),
            not_words=len(spellings) - len(all_words) + ignored,
            code_page=codec.name if codec.guessed else None,
        )

    def read_words(self, length: int) -> Contents:
        """As `read`, but a file with no words of this length is an error that says why."""
        contents = self.read(length)
        if contents.words:
            return contents
        if not (contents.other_lengths or contents.not_words):
            raise FileError(f"{self.path} is empty.")
        if not contents.encoding.startswith("utf") or (self._encoding and contents.not_words):
            raise EncodingError(
                f"{self.path} has no words of {length} letters when read as "
                f"{label(contents.encoding)}: try another encoding, or another length."
            )
        if contents.other_lengths:
            raise WrongLengthError(
                f"{self.path} has no words of {length} letters: try another length."
            )
        raise FileError(f"{self.path} has no words.")

    def removed(self) -> list[str]:
        """The words cut from this file. After a kill or an outside edit, some may be back in it."""
        if not files.stamp(_records_folder()):
            return []
        record = self._record.load()
        if record.cuts and self._encoding:
            with suppress(FileError), self._stored("use") as stored:
                record = stored.recoded(record)
        return sorted({self._spell(cut.spelling) for cut in record.cuts if cut.spelling})

    def remove(self, word: str) -> bool:
        """Cut every spelling of `word`. False if there was none."""
        return bool(self.remove_all([word]))

    def add(self, word: str) -> bool:
        """Put `word` back where it was cut, or else at the end. False if it is there already."""
        return bool(self.add_all([word]))

    def remove_all(self, words: Iterable[str]) -> list[str]:
        """Cut all the words in one write, or none of them. Returns those that were there."""
        with self._stored("edit") as stored:
            return stored.remove(list(dict.fromkeys(words)))

    def add_all(self, words: Iterable[str]) -> list[str]:
        """Add or restore all the words in one write, or none. Returns those that were missing."""
        with self._stored("edit") as stored:
            return stored.add(list(dict.fromkeys(words)))

    def remember_encoding(self, name: str | None) -> None:
        """Read the file in this encoding from now on. None goes back to working it out."""
        with WordFile(self.path, self.notify, self._spell, name)._stored("use") as stored:
            stored.remember_encoding()
        self._encoding = name

    def copy_to(self, path: Path) -> "WordFile":
        """Copy the list to a new file, with what it takes to read it in the same way."""
        with self._stored("copy") as stored:
            stored.copy_to(path)
        copy = WordFile(path, self.notify, self._spell)
        if name := self._encoding or self._record.load().chosen:
            copy.remember_encoding(name)
        return copy

    def _bare_text(self, data: bytes) -> str:
        """The text if it is like our own lists, a word on each line, or else nothing."""
        if self._encoding or self.path.suffix.lower() == ".dic":
            return ""
        letters = data.translate(None, b"\r\n")
        if not (letters.isalpha() or letters.decode(errors="replace").isalpha()):
            return ""
        text = data.decode(errors="replace").lstrip()
        return "" if text[:10].lower().startswith(_TITLES) else text

    @contextmanager
    def _stored(self, verb: str) -> Iterator["StoredList"]:
        """The list behind the file. Its errors leave here with the file's name."""
        from guessagain.app.storage.wordlists.stored_list import StoredList

        with files.explained(f"Can't {verb} {self.path}"):
            yield StoredList(self.path, self._record, self._spell, self._encoding)

    @cached_property
    def _record(self) -> Document["ListRecord"]:
        from guessagain.app.storage.wordlists.record import record_file

        return record_file(self.path, _records_folder(), self.notify)


def _records_folder() -> Path:
    return files.data_folder() / "removed"
