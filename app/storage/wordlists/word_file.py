"""A user's word-list file: read it, cut words out, put them back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify
from guessagain.app.storage.encoding import Encoding, EncodingError, decode, is_ascii, label, lookup
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists import formats
from guessagain.app.storage.wordlists.decoding import affix_file, decode_list
from guessagain.app.storage.wordlists.editing import Draft
from guessagain.app.storage.wordlists.formats import Speller
from guessagain.app.storage.wordlists.record import Record, anchored, digest, record_file, relocated
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import normalise


class WrongLengthError(FileError):
    """The list has words, but none of the length asked for."""


@dataclass(frozen=True)
class Contents:
    """The words of one length in a file, and an account of the rest."""

    words: dict[str, float]
    """Each word with its count; 0 in a file without counts."""
    entries: list[str]
    """The words in the file's order, repeats included."""
    layout: str
    encoding: str
    other_lengths: int
    not_words: int
    code_page: str | None = None
    """The encoding, if it is a code page that we had to guess."""


class _Opened(NamedTuple):
    """A file as it stands at the start of an edit."""

    draft: Draft
    codec: Encoding
    record: Record


class WordFile:
    """Every method raises FileError, with the cause, if the file can't be read or changed."""

    def __init__(
        self, path: Path, notify: Notify, spell: Speller = normalise, encoding: str | None = None
    ) -> None:
        """`encoding` is the user's choice for this run."""
        self.path, self.notify, self._spell, self._encoding = path, notify, spell, encoding

    def read(self, length: int) -> Contents:
        """What the file holds, which may be no words at all."""
        with self._naming_the_file("use"):
            data = files.read(self.path)
            # The default list is ASCII, and start-up shouldn't wait for its record.
            text, codec = self._decode(data, Record() if is_ascii(data) else self._record.load())
            layout = self._detect(text)
            reading = layout.read(self._spell)
        spellings, counts = reading.spellings, reading.counts
        all_words = list(filter(str.isalpha, spellings))
        entries = [word for word in all_words if len(word) == length]
        words = dict.fromkeys(entries, 0.0)
        if counts and len(set(counts)) > 1 and self._had_counts(data):
            for spelling, count in zip(spellings, counts, strict=True):
                if spelling in words:
                    words[spelling] += count
        return Contents(
            words,
            entries,
            layout.name,
            codec.name,
            other_lengths=len(all_words) - len(entries),
            not_words=len(spellings) - len(all_words) + reading.ignored,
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
        record = self._record.load()
        if record.cuts and self._encoding:
            with suppress(FileError, MalformedError):
                data = files.read(self.path)
                record = record.recoded(data, self._decode(data, record)[1])
        return sorted({self._spell(cut.spelling) for cut in record.cuts if cut.spelling})

    def remove(self, word: str) -> bool:
        """Cut every spelling of `word`. False if there was none."""
        return bool(self.remove_all([word]))

    def add(self, word: str) -> bool:
        """Put `word` back where it was cut, or else at the end. False if it is there already."""
        return bool(self.add_all([word]))

    def remove_all(self, words: Iterable[str]) -> list[str]:
        """Cut all the words in one write, or none of them. Returns those that were there."""
        with self._editing() as old:
            found = [word for word in dict.fromkeys(words) if word in old.draft.words]
            if found:
                data, record = self._result(old, old.draft.without(set(found)))
                # The record goes first: a kill between the two writes must not lose a word.
                self._save(record)
                try:
                    files.write(self.path, data, locked=True)
                except FileError:
                    with suppress(FileError):
                        self._save(old.record)
                    raise
        return found

    def add_all(self, words: Iterable[str]) -> list[str]:
        """Add or restore all the words in one write, or none. Returns those that were missing."""
        words = list(dict.fromkeys(words))
        with self._editing() as old:
            draft = old.draft.with_words(words)
            data, record = self._result(old, draft)
            if draft.text != old.draft.text:
                files.write(self.path, data, locked=True)
            if draft != old.draft:
                self._save(record)
            return [word for word in words if word not in old.draft.words]

    def remember_encoding(self, name: str | None) -> None:
        """Read the file in this encoding from now on. None goes back to working it out."""
        with self._naming_the_file("use"):
            data = files.read(self.path)
            _, codec = decode_list(self.path, data, Record(), name)
            chosen = name and lookup(name)
        self._record.update(lambda record: replace(record.recoded(data, codec), chosen=chosen))
        self._encoding = name

    def copy_to(self, path: Path) -> "WordFile":
        """Copy the list to a new file, with what it takes to read it in the same way."""
        files.create(path, files.read(self.path))
        if (affixes := affix_file(self.path)) and path.suffix == self.path.suffix:
            files.create(path.with_suffix(affixes.suffix), files.read(affixes))
        copy = WordFile(path, self.notify, self._spell)
        if name := self._encoding or self._record.load().chosen:
            copy.remember_encoding(name)
        return copy

    def _decode(self, data: bytes, record: Record) -> tuple[str, Encoding]:
        return decode_list(self.path, data, record, self._encoding)

    @property
    def _detect(self) -> Callable[[str], formats.Layout]:
        return partial(formats.detect, has_affixes=bool(affix_file(self.path)))

    def _had_counts(self, data: bytes) -> bool:
        record = self._record.load()
        return record.counted or not record.describes(data)

    @contextmanager
    def _editing(self) -> Iterator[_Opened]:
        """Hold the lock, and read afresh within it: another copy may have edited the file."""
        if not files.exists(files.resolve(self.path)) or not self.path.is_file():
            files.read(self.path)  # raises the error that fits
        files.check_writable(self.path)
        with files.locked(self.path), self._naming_the_file("edit"):
            data, record = files.read(self.path), self._record.read()
            text, codec = self._decode(data, record)
            if codec.encode(text) != data:
                raise MalformedError(f"{codec.name} would not write its other bytes back alike")
            record = record.recoded(data, codec)
            if not record.describes(data):
                record = replace(record, intact=False, counted=True)
            cuts = relocated(text, record.cuts)
            draft = Draft(text, cuts, self._spell, self._detect, record.intact or not cuts)
            yield _Opened(draft, codec, record)

    def _result(self, old: _Opened, draft: Draft) -> tuple[bytes, Record]:
        """The bytes and the record that an edit leaves."""
        data, record = old.codec.encode(draft.text), old.record
        if decode(data, old.codec.name)[0] != draft.text:
            raise MalformedError("its bytes would no longer read as the same text")
        counted = record.counted if record.cuts else bool(old.draft.reading.counts)
        return data, Record(
            file=str(files.resolve(self.path)),
            encoding=old.codec.name,
            digest=digest(data),
            cuts=anchored(draft.text, draft.cuts),
            intact=draft.intact,
            counted=counted or not draft.cuts,
        )

    def _save(self, record: Record) -> None:
        """The list's lock guards all of the record but the user's choice."""
        self._record.update(lambda stored: replace(record, chosen=stored.chosen))

    @contextmanager
    def _naming_the_file(self, verb: str) -> Iterator[None]:
        try:
            yield
        except MalformedError as error:
            raise FileError(f"Can't {verb} {self.path}: {error}.") from None

    @cached_property
    def _record(self) -> Document[Record]:
        return record_file(self.path, self.notify)
