"""A user's word-list file: read it, cut a word out, put one back."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from guessagain.app.storage import encoding, files
from guessagain.app.storage.documents import Document, Notify
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists import formats, splicing
from guessagain.app.storage.wordlists.formats import JsonList, Layout, Speller
from guessagain.app.storage.wordlists.splicing import Cut
from guessagain.solver import MalformedError
from guessagain.solver.rules.letters import capitals, normalise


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


@dataclass(frozen=True)
class Removed:
    file: str = ""
    encoding: str = "utf-8"
    """A file that has lost its last accented word no longer shows its encoding."""
    cuts: tuple[Cut, ...] = ()
    chosen: str | None = None
    """The encoding that the user chose for the file."""


class WordFile:
    def __init__(
        self, path: Path, notify: Notify, spell: Speller = normalise, encoding: str | None = None
    ) -> None:
        self.path, self.notify, self._spell, self._encoding = path, notify, spell, encoding

    def remember_encoding(self, name: str | None) -> None:
        """Read the file in this encoding from now on. None goes back to working it out."""
        self._record.update(lambda record: replace(record, chosen=name))
        self._encoding = name

    def remove_all(self, words: Iterable[str]) -> list[str]:
        return list(filter(self.remove, words))

    def add_all(self, words: Iterable[str]) -> list[str]:
        return list(filter(self.add, words))

    @property
    def _chosen(self) -> str | None:
        return self._encoding or self._record.load().chosen

    def read(self, length: int) -> Contents:
        with self._naming_the_file("use"):
            text, codec = encoding.decode(files.read(self.path), self._chosen)
            layout = formats.detect(text)
            reading = layout.read(self._spell)
        spellings, counts = reading.spellings, reading.counts
        all_words = list(filter(str.isalpha, spellings))
        entries = [word for word in all_words if len(word) == length]
        words = dict.fromkeys(entries, 0.0)
        if counts and len(set(counts)) > 1:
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
            code_page=None if self._chosen or codec.name.startswith("utf") else codec.name,
        )

    def removed(self) -> list[str]:
        """The words cut from this file. After a kill or an outside edit, some may be back in it."""
        return sorted({self._spell(cut.spelling) for cut in self._record.load().cuts})

    def remove(self, word: str) -> bool:
        """Cut every spelling of `word`. False if there was none."""
        with self._editing() as (layout, codec, cuts):
            entries = list(layout.find(word, self._spell))
            if not entries:
                return False
            text, old_cuts = layout.text, cuts
            cuts = [cut for cut in cuts if self._spell(cut.spelling) != word]
            for entry in reversed(entries):
                text, cuts = splicing.cut(text, cuts, entry, json=isinstance(layout, JsonList))
            formats.detect(text)  # never write what can't be read again
            # The record goes first: a kill between the two writes must not lose the word.
            self._save_record(text, codec, cuts)
            try:
                files.write(self.path, codec.encode(text), locked=True)
            except FileError:
                with suppress(FileError):
                    self._save_record(layout.text, codec, old_cuts)
                raise
        return True

    def add(self, word: str) -> bool:
        """Put `word` back where it was cut, or else at the end. False if it is there already."""
        with self._editing() as (layout, codec, cuts):
            others = [cut for cut in cuts if self._spell(cut.spelling) != word]
            text, missing = layout.text, not any(layout.find(word, self._spell))
            if missing:
                text, others = self._with_word(layout, word, cuts, others)
                files.write(self.path, codec.encode(text), locked=True)
            if cuts:
                self._save_record(text, codec, others)
        return missing

    def _with_word(
        self, layout: Layout, word: str, cuts: list[Cut], others: list[Cut]
    ) -> tuple[str, list[Cut]]:
        """The first way of adding `word` that gains it and loses nothing."""
        wanted = {word, *self._words(layout, len(word))}
        for text, left in self._ways_to_add(layout, word, cuts, others):
            with suppress(MalformedError):
                if wanted == self._words(formats.detect(text), len(word)):
                    return text, left
        raise MalformedError(f"there is no safe place in it for {capitals(word)}")

    def _words(self, layout: Layout, length: int) -> set[str]:
        return {w for w in layout.read(self._spell).spellings if len(w) == length and w.isalpha()}

    def _ways_to_add(
        self, layout: Layout, word: str, cuts: list[Cut], others: list[Cut]
    ) -> Iterator[tuple[str, list[Cut]]]:
        if own := [cut for cut in cuts if self._spell(cut.spelling) == word]:
            text = layout.text
            for _ in own:
                number = next(n for n, cut in enumerate(cuts) if self._spell(cut.spelling) == word)
                text, cuts = splicing.put_back(text, cuts, number)
            yield text, cuts
            yield layout.append(word, own[0].body), others
        yield layout.append(word), others

    @contextmanager
    def _editing(self) -> Iterator[tuple[Layout, encoding.Encoding, list[Cut]]]:
        """Hold the lock, and read afresh within it: another copy may have edited the file."""
        if not self.path.is_file():
            files.read(self.path)  # raises the error that fits
        files.check_writable(self.path)
        with files.locked(self.path), self._naming_the_file("edit"):
            text, codec = encoding.decode(files.read(self.path), self._chosen)
            record = self._record.load()
            if text.isascii() and codec == encoding.UTF_8 and record.encoding == "cp1252":
                codec = encoding.Encoding(record.encoding)
            yield formats.detect(text), codec, splicing.relocated(text, [*record.cuts])

    @contextmanager
    def _naming_the_file(self, verb: str) -> Iterator[None]:
        try:
            yield
        except MalformedError as error:
            raise FileError(f"Can't {verb} {self.path}: {error}.") from None

    @property
    def _record(self) -> Document[Removed]:
        """Guarded by the word file's lock. A list in the data folder can move with that folder."""
        path, folder = files.resolve(self.path), files.resolve(files.data_folder())
        key = path.relative_to(folder) if path.is_relative_to(folder) else path
        name = hashlib.sha256(os.fsencode(key)).hexdigest()[:16]
        return Document(folder / "removed" / f"{name}.json", Removed, self.notify)

    def _save_record(self, text: str, codec: encoding.Encoding, cuts: list[Cut]) -> None:
        path = str(files.resolve(self.path))
        anchored = (*splicing.anchored(text, cuts),)
        self._record.save(Removed(path, codec.name, anchored, self._record.load().chosen))
