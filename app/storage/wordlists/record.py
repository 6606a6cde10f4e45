"""What we keep about one word list: the words cut from it, and how it was being read."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.app.storage.encoding import Encoding, decode
from guessagain.app.storage.wordlists.splicing import Cut, is_in_place
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError, MalformedError


@dataclass(frozen=True)
class ListRecord:
    file: str = ""
    chosen: str | None = None
    """The encoding that the user chose."""
    encoding: str = "utf-8"
    """The encoding of the last edit. A file that lost an accented word may no longer show it."""
    digest: str = ""
    """The digest of the bytes that the last edit left."""
    cuts: tuple[Cut, ...] = ()

    def describes(self, data: bytes) -> bool:
        """Whether the file is as the last edit left it."""
        return self.digest == _digest(data)

    def after_edit(
        self, path: Path, text: str, cuts: list[Cut], codec: Encoding
    ) -> tuple[bytes, Self]:
        """The bytes and the record that an edit leaves."""
        data = codec.encode(text)
        if decode(data, codec.name)[0] != text:
            raise MalformedError(tr("That edit would spoil its form."))
        file = str(files.resolve(path))
        return data, type(self)(file, self.chosen, codec.name, _digest(data), tuple(cuts))

    def recoded(self, data: bytes, encoding: str) -> Self:
        """The record with its cuts as another encoding reads them, if the bytes are the same."""

        def reread(text: str) -> str:
            return text.encode(self.encoding, "surrogateescape").decode(encoding, "surrogateescape")

        if encoding != self.encoding and self.describes(data):
            with suppress(UnicodeError):
                cuts = tuple(
                    Cut(reread(c.text), c.offset, *map(reread, (c.spelling, c.before, c.after)))
                    for c in self.cuts
                )
                # The offsets may be wrong now, so the cuts must be found as after an outside edit.
                return replace(self, encoding=encoding, digest="", cuts=cuts)
        return self


def record_file(path: Path, folder: Path, warn: Warn) -> Document[ListRecord]:
    """The record of the list at `path`. A list in the data folder can move with that folder."""
    path, home = files.resolve(path), files.resolve(files.data_folder())
    key = path.relative_to(home) if path.is_relative_to(home) else path
    name = sha256(os.fsencode(key)).hexdigest()[:16]
    migrations = partial(_to_version_2, path), _to_version_3
    return Document(folder / f"{name}.json", ListRecord, warn, migrations)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _to_version_2(path: Path, record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no digest, and didn't say on which side of an entry its separator stood."""
    runs = groupby(record.get("cuts", ()), lambda old: (old["offset"], old["whole_line"]))
    cuts = [new for _, run in runs for new in _parted(list(run))]
    with suppress(GuessAgainError):
        text, _ = decode(data := files.read(path), record.get("encoding"))
        if cuts and all(is_in_place(text, Cut(**cut)) for cut in cuts):
            record |= {"digest": _digest(data), "intact": True}
    return record | {"cuts": cuts}


def _parted(run: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Entries that stood side by side, with their separators on the sides that version 1 chose."""
    for old in run:
        place = {name: old[name] for name in ("offset", "before", "after")}
        entry = place | {"text": old["body"], "spelling": old["spelling"]}
        separator = [place | {"text": old["separator"]}] if old["separator"] else []
        ends = {old["before"].rstrip()[-1:], old["before"].rstrip(" \t,;|")[-1:]}
        if old["whole_line"] or old["after"][:1] not in ("", *"\r\n\t ,;|#]}"):
            yield from (entry, *separator)
        elif ends.isdisjoint(("", *"\r\n[{")):
            yield from (*separator, entry)
        else:  # the line or list was emptied, so the last entry has no neighbour
            yield from (entry,) if old is run[-1] else (entry, *separator)


def _to_version_3(record: dict[str, Any]) -> dict[str, Any]:
    """Version 2 kept a digest even where an outside edit had left it unsure of its cuts.

    It marked the cuts of version 1 as "unproven" while they had not moved, and it put a cut whose
    place was lost at the very end.
    """
    cuts = [cut for cut in record.get("cuts", ()) if cut.get("spelling")]
    unmoved = any(cut.get("unproven") for cut in cuts)
    sure = record.get("intact") or (unmoved and all(c.get("unproven") or c["after"] for c in cuts))
    return record if sure else record | {"digest": ""}
