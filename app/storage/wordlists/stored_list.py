"""A word list and our record of it, read and written together.

MalformedError is phrased to follow "Can't use FILE: " or "Can't edit FILE: ".
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document
from guessagain.app.storage.encoding import Encoding, decode, is_ascii, lookup
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists import formats
from guessagain.app.storage.wordlists.decoding import affix_file, decode_list
from guessagain.app.storage.wordlists.editing import Draft
from guessagain.app.storage.wordlists.formats import Reading, Speller
from guessagain.app.storage.wordlists.record import Record, anchored, digest, relocated
from guessagain.solver import MalformedError


class _Opened(NamedTuple):
    """A list as it stands at the start of an edit."""

    draft: Draft
    codec: Encoding
    record: Record


class StoredList:
    def __init__(
        self, path: Path, record: Document[Record], spell: Speller, encoding: str | None
    ) -> None:
        self._path, self._record, self._spell, self._encoding = path, record, spell, encoding
        self._detect = partial(formats.detect, has_affixes=bool(affix_file(path)))

    def read(self, data: bytes) -> tuple[Reading, str, Encoding]:
        """The entries in the list's bytes, the name of its layout, and its encoding."""
        text, codec = self._decode(data, Record() if is_ascii(data) else self._record.load())
        layout = self._detect(text)
        reading = layout.read(self._spell)
        if (
            reading.counts
            and not (record := self._record.load()).counted
            and record.describes(data)
        ):
            reading.counts = None
        return reading, layout.name, codec

    def recoded(self, record: Record) -> Record:
        """The record, with its words as this run's encoding spells them."""
        data = files.read(self._path)
        return record.recoded(data, self._decode(data, record)[1])

    def remove(self, words: Sequence[str]) -> list[str]:
        with self._editing() as old:
            found = [word for word in words if word in old.draft.words]
            if found:
                data, record = self._result(old, old.draft.without(set(found)))
                # The record goes first: a kill between the two writes must not lose a word.
                self._save(record)
                try:
                    files.write(self._path, data, locked=True)
                except FileError:
                    with suppress(FileError):
                        self._save(old.record)
                    raise
        return found

    def add(self, words: Sequence[str]) -> list[str]:
        with self._editing() as old:
            draft = old.draft.with_words(words)
            data, record = self._result(old, draft)
            if draft.text != old.draft.text:
                files.write(self._path, data, locked=True)
            if draft != old.draft:
                self._save(record)
            return [word for word in words if word not in old.draft.words]

    def remember_encoding(self, name: str | None) -> None:
        data = files.read(self._path)
        _, codec = decode_list(self._path, data, Record(), name)
        chosen = name and lookup(name)
        self._record.update(lambda record: replace(record.recoded(data, codec), chosen=chosen))

    def copy_to(self, path: Path) -> None:
        files.create(path, files.read(self._path))
        if (affixes := affix_file(self._path)) and path.suffix == self._path.suffix:
            files.create(path.with_suffix(affixes.suffix), files.read(affixes))

    def _decode(self, data: bytes, record: Record) -> tuple[str, Encoding]:
        return decode_list(self._path, data, record, self._encoding)

    @contextmanager
    def _editing(self) -> Iterator[_Opened]:
        """Hold the lock, and read afresh within it: another copy may have edited the file."""
        if not files.stamp(self._path):
            files.read(self._path)  # raises the error that fits
        files.check_writable(self._path)
        with files.locked(self._path):
            data, record = files.read(self._path), self._record.read()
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
        data = old.codec.encode(draft.text)
        if decode(data, old.codec.name)[0] != draft.text:
            raise MalformedError("its bytes would no longer read as the same text")
        counted = old.record.counted if old.record.cuts else bool(old.draft.reading.counts)
        return data, Record(
            file=str(files.resolve(self._path)),
            encoding=old.codec.name,
            digest=digest(data),
            cuts=anchored(draft.text, draft.cuts),
            intact=draft.intact,
            counted=counted or not draft.cuts,
        )

    def _save(self, record: Record) -> None:
        """The list's lock guards all of the record but the user's choice."""
        self._record.update(lambda stored: replace(record, chosen=stored.chosen))
