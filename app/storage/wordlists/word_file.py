"""A user's word-list file: read it, cut words out, put them back.

Start-up reads the default list, so whatever that doesn't need is imported late.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.app.storage.encoding import Encoding, EncodingError, decode, label
from guessagain.app.storage.files import FileError
from guessagain.app.storage.wordlists.spelling import Spell, count_bare_words, in_list, spell_all
from guessagain.resources.translation import tr
from guessagain.solver import MalformedError
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import capitals, has_dotless_i, normalise

if TYPE_CHECKING:
    from guessagain.app.storage.wordlists.editing import Editor
    from guessagain.app.storage.wordlists.record import ListRecord
    from guessagain.app.storage.wordlists.splicing import Cut

MOST_ITEMS = 5_000_000
"""The most words, numbers and other items in a file. Debian's Polish list has 4.3 million."""
MOST_WORDS = 1_000_000
"""The most words of the length in play."""

_ITEM = rb"\s*+(?>[^\s,;|\[{(]++[,;|]?|\S)"
"""A word, a number, a bracket or an empty cell: whatever takes memory to read."""
_TITLES = (b"word", b"answer", b"guess", b"list")
"""What a title of one word may start with."""
_SET = re.compile(rb"(?:^|[\r\n]|\xbf)[ \t]*SET[ \t]+(?:microsoft-)?([-\w]+?)(?:-2533)?(?![-\w])")
"""The line of an `.aff` file that names its dictionary's encoding."""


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
            spell = self._speller(text, self._cuts())
            entries = re.findall(rf"\n(.{{{length}}})(?=\n)", spell(text))
            other_lengths, not_words = total - len(entries), 0
        else:
            from guessagain.app.storage.wordlists.formats import read_layout

            with self._explained():
                text, codec = self._decode(data, self._record.load())
                layout = read_layout(text, has_affixes=bool(self._affix_file()))
            del data  # a long list peaks below
            spell = self._speller(text, self._cuts())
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
        cuts = self._cuts()
        if cuts and self._encoding:  # this run's encoding may spell them otherwise
            with suppress(FileError), self._explained():
                data, record = files.read(self.path), self._record.load()
                cuts = record.recoded(data, self._decode(data, record)[1].name).cuts
        spellings = [cut.spelling for cut in cuts if cut.spelling]
        return sorted({in_list(self._spell, self._dotless_i, each) for each in spellings})

    def remove(self, *words: str) -> list[str]:
        """Cut every spelling of the words in one write, or none. Returns those that were there."""
        with self._editing() as (editor, codec, old_record):
            if found := set(words).intersection(editor.words):
                data, record = old_record.after_edit(self.path, *editor.without(found), codec)
                # The record goes first: a kill between the two writes must not lose a word.
                self._save(record)
                try:
                    files.write(self.path, data)
                except FileError:
                    with suppress(FileError):
                        self._save(old_record)
                    raise
        return [word for word in dict.fromkeys(words) if word in found]

    def add(self, *words: str) -> list[str]:
        """Put the words back where they were cut, or else at the end. Returns the missing ones."""
        words = tuple(dict.fromkeys(words))
        with self._editing() as (editor, codec, old_record):
            missing = set(words).difference(editor.words)
            if missing or editor.removed.intersection(words):
                data, record = old_record.after_edit(self.path, *editor.with_words(words), codec)
                files.write(self.path, data)
                self._save(record)
        return [word for word in words if word in missing]

    def remember_encoding(self, name: str | None) -> None:
        """Read the file in this encoding from now on. None goes back to working it out."""
        data = files.read(self.path)
        with self._explained():
            found = WordFile(self.path, self.warn, encoding=name)._decode(data, None)[1].name
        self._record.update(lambda old: replace(old.recoded(data, found), chosen=name and found))
        self._encoding = name

    def copy_to(self, path: Path) -> "WordFile":
        """Copy the list to a new file, with what it takes to read it in the same way."""
        files.create(path, files.read(self.path))
        if (affixes := self._affix_file()) and path.suffix == self.path.suffix:
            files.create(path.with_suffix(affixes.suffix), files.read(affixes))
        copy = WordFile(path, self.warn, self._spell, None, self._language)
        if name := self._encoding or self._record.load().chosen:
            copy.remember_encoding(name)
        return copy

    def _count_if_bare(self, data: bytes) -> int:
        """How many words there are, if each has a line and nothing else needs reading; or 0."""
        titled = data[:1000].lstrip().lower().startswith(_TITLES)
        declared = self._encoding or self.path.suffix.lower() == ".dic"
        return 0 if titled or declared else count_bare_words(data)

    def _decode(self, data: bytes, record: "ListRecord | None") -> tuple[str, Encoding]:
        """Read the bytes in the encoding that was declared, if one was."""
        chosen = record and record.chosen
        if chosen and not (self._encoding or data.isascii()):
            with suppress(MalformedError):
                if not decode(data)[1].guessed:  # it was saved as Unicode since the choice was made
                    chosen = None
        in_affixes = (affixes := self._affix_file()) and _SET.search(files.read(affixes))
        if name := self._encoding or chosen or (in_affixes and in_affixes[1].decode()):
            with self._explained(EncodingError):
                return decode(data, name)
        last = record.encoding if record and record.describes(data) else None
        text, codec = decode(data, last or "utf-8" * bool(count_bare_words(data)), self._language)
        return text, codec._replace(guessed=not codec.name.startswith("utf"))

    def _affix_file(self) -> Path | None:
        """The `.aff` file that makes a `.dic` a Hunspell dictionary."""
        names = (n for n in (self.path, files.resolve(self.path)) if n.suffix.lower() == ".dic")
        beside = (name.with_suffix(suffix) for name in names for suffix in (".aff", ".AFF"))
        return next(filter(files.exists, beside), None)

    def _cuts(self) -> Sequence["Cut"]:
        return self._record.load().cuts if files.stamp(_records_folder()) else ()

    def _speller(self, text: str, cuts: Sequence["Cut"]) -> Spell:
        """The words that were cut count too, lest the last İ take the list's capitals with it."""
        self._dotless_i = has_dotless_i(text + "".join(cut.text for cut in cuts))
        return partial(in_list, self._spell, self._dotless_i)

    def _too_long(self, limit: int) -> FileError:
        return FileError(
            tr("{path} has more words than the limit of {limit:,}.", path=self.path, limit=limit)
        )

    def _explained(self, kind: type[FileError] = FileError) -> AbstractContextManager[None]:
        return files.explained(tr("Can't use {path}.", path=self.path), kind)

    @contextmanager
    def _editing(self) -> Iterator[tuple["Editor", Encoding, "ListRecord"]]:
        """Hold the lock, and read afresh within it: another copy may have edited the file."""
        from guessagain.app.storage.wordlists.editing import Editor

        if not files.stamp(self.path):
            files.read(self.path)  # raises the error that fits
        files.check_writable(self.path)
        with files.explained(tr("Can't edit {path}.", path=self.path)), files.locked(self.path):
            data, record = files.read(self.path), self._record.read()
            text, codec = self._decode(data, record)
            if codec.encode(text) != data:
                raise MalformedError(tr("That edit would spoil its form."))
            record = record.recoded(data, codec.name)
            editor = Editor(
                text,
                record.cuts,
                self._speller(text, record.cuts),
                has_affixes=bool(self._affix_file()),
                edited_outside=not record.describes(data),
            )
            yield editor, codec, record

    def _save(self, record: "ListRecord") -> None:
        """Save all but the user's choice of encoding, which the list's lock doesn't guard."""
        self._record.update(lambda stored: replace(record, chosen=stored.chosen))

    @cached_property
    def _record(self) -> Document["ListRecord"]:
        from guessagain.app.storage.wordlists.record import record_file

        return record_file(self.path, _records_folder(), self.warn)


def _records_folder() -> Path:
    return files.data_folder() / "removed"
