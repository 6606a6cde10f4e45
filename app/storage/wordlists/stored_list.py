"""A word list and our record of it, read and written together."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document
from guessagain.app.storage.encoding import Encoding, EncodingError, decode
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.editing import Editor
from guessagain.app.storage.wordlists.formats import read_layout
from guessagain.app.storage.wordlists.formats.layout import Layout
from guessagain.app.storage.wordlists.record import ListRecord, digest
from guessagain.app.storage.wordlists.spelling import Spell, count_bare_words, in_list
from guessagain.app.storage.wordlists.splicing import Cut
from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import has_dotless_i

_SET = re.compile(rb"(?:^|[\r\n]|\xbf)[ \t]*SET[ \t]+(?:microsoft-)?([-\w]+?)(?:-2533)?(?![-\w])")
"""The line of an `.aff` file that names its dictionary's encoding."""


class StoredList:
    def __init__(
        self,
        path: Path,
        record: Document[ListRecord],
        spell: Spell,
        encoding: str | None,
        language: Language | None,
    ) -> None:
        """`encoding` and `language` are the user's choices for this run."""
        self._path, self._record, self._spell = path, record, spell
        self._encoding, self._language, self._affixes = encoding, language, _affix_file(path)
        self._layout = partial(read_layout, has_affixes=bool(self._affixes))

    def read(self, data: bytes) -> tuple[str, Layout, Encoding]:
        text, codec = self._decode(data, self._record.load())
        return text, self._layout(text), codec

    def recoded(self, record: ListRecord) -> ListRecord:
        """The record, with its words as this run's encoding spells them."""
        data = files.read(self._path)
        return record.recoded(data, self._decode(data, record)[1].name)

    def remove(self, words: Sequence[str]) -> list[str]:
        with self._editing() as (editor, codec, old_record):
            if found := set(words).intersection(editor.words):
                data, record = self._encoded(*editor.without(found), codec)
                # The record goes first: a kill between the two writes must not lose a word.
                self._save(record)
                try:
                    files.write(self._path, data)
                except FileError:
                    with suppress(FileError):
                        self._save(old_record)
                    raise
        return [word for word in words if word in found]

    def add(self, words: Sequence[str]) -> list[str]:
        with self._editing() as (editor, codec, _):
            missing = set(words).difference(editor.words)
            if missing or editor.removed.intersection(words):
                data, record = self._encoded(*editor.with_words(words), codec)
                files.write(self._path, data)
                self._save(record)
        return [word for word in words if word in missing]

    def remember_encoding(self) -> None:
        """Keep this run's choice of encoding, or the lack of one, for later runs."""
        data = files.read(self._path)
        _, codec = self._decode(data, ListRecord())
        chosen = self._encoding and codec.name
        self._record.update(lambda record: replace(record.recoded(data, codec.name), chosen=chosen))

    def copy_to(self, path: Path) -> None:
        files.create(path, files.read(self._path))
        if self._affixes and path.suffix == self._path.suffix:
            files.create(path.with_suffix(self._affixes.suffix), files.read(self._affixes))

    def _decode(self, data: bytes, record: ListRecord) -> tuple[str, Encoding]:
        """Read the bytes in the encoding that was declared, if one was."""
        chosen = record.chosen
        if chosen and not (self._encoding or data.isascii()):
            with suppress(MalformedError):
                if not decode(data)[1].guessed:  # it was saved as Unicode since the choice was made
                    chosen = None
        in_affixes = self._affixes and _SET.search(files.read(self._affixes))
        if name := self._encoding or chosen or (in_affixes and in_affixes[1].decode()):
            with files.explained(tr("Can't use {path}.", path=self._path), EncodingError):
                return decode(data, name)
        last = record.encoding if record.describes(data) else "utf-8" * bool(count_bare_words(data))
        text, codec = decode(data, last, self._language)
        return text, codec._replace(guessed=not codec.name.startswith("utf"))

    @contextmanager
    def _editing(self) -> Iterator[tuple[Editor, Encoding, ListRecord]]:
        """Hold the lock, and read afresh within it: another copy may have edited the file."""
        if not files.stamp(self._path):
            files.read(self._path)  # raises the error that fits
        files.check_writable(self._path)
        with files.locked(self._path):
            data, record = files.read(self._path), self._record.read()
            text, codec = self._decode(data, record)
            if codec.encode(text) != data:
                raise MalformedError(tr("That edit would spoil its form."))
            record = record.recoded(data, codec.name)
            outside = not record.describes(data)
            dotless = has_dotless_i(text + "".join(cut.text for cut in record.cuts))
            spell = partial(in_list, self._spell, dotless)
            yield (
                Editor(text, record.cuts, spell, self._layout, edited_outside=outside),
                codec,
                record,
            )

    def _encoded(self, text: str, cuts: list[Cut], codec: Encoding) -> tuple[bytes, ListRecord]:
        """The bytes and the record that an edit leaves."""
        data = codec.encode(text)
        if decode(data, codec.name)[0] != text:
            raise MalformedError(tr("That edit would spoil its form."))
        file = str(files.resolve(self._path))
        return data, ListRecord(file, encoding=codec.name, digest=digest(data), cuts=tuple(cuts))

    def _save(self, record: ListRecord) -> None:
        """Save all but the user's choice of encoding, which the list's lock doesn't guard."""
        self._record.update(lambda stored: replace(record, chosen=stored.chosen))


def _affix_file(path: Path) -> Path | None:
    """The `.aff` file that makes a `.dic` a Hunspell dictionary."""
    names = (name for name in (path, files.resolve(path)) if name.suffix.lower() == ".dic")
    beside = (name.with_suffix(suffix) for name in names for suffix in (".aff", ".AFF"))
    return next(filter(files.exists, beside), None)
