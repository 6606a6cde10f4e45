"""What we keep about one word list: the words cut from it, and how it was being read."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify
from guessagain.app.storage.encoding import Encoding, decode
from guessagain.app.storage.wordlists.splicing import Cut
from guessagain.solver import MalformedError

_CONTEXT = 32


@dataclass(frozen=True)
class Record:
    file: str = ""
    chosen: str | None = None
    """The encoding that the user chose."""
    encoding: str = "utf-8"
    """The encoding of the last edit. A file that lost an accented word may no longer show it."""
    digest: str = ""
    """Of the bytes that the last edit left."""
    cuts: tuple[Cut, ...] = ()
    intact: bool = False
    """Nothing but the cuts has changed the list since the first of them."""
    counted: bool = True
    """It had counts before the cuts. Their gaps can make a column of ranks look like counts."""

    def describes(self, data: bytes) -> bool:
        """Whether the file is as the last edit left it, and so is in the same encoding."""
        if self.digest or all((c.text + c.before + c.after).isascii() for c in self.cuts):
            return self.digest == digest(data)
        with suppress(MalformedError):  # release 1.0 kept no digest
            text, _ = decode(data, self.encoding)
            return all(_is_at(text, c, c.offset) for c in self.cuts)
        return False

    def recoded(self, data: bytes, new: Encoding) -> Self:
        """With the cuts as `new` reads them, if they were made from the same bytes."""
        if new.name == self.encoding or not self.describes(data):
            return self
        cuts, parts = [], []
        position = offset = 0
        try:
            text, old = decode(data, self.encoding)

            def reread(part: str) -> str:
                return Encoding(new.name).decode(Encoding(old.name).encode(part))

            for c in self.cuts:
                parts.append(reread(text[position : c.offset]))
                position, offset = c.offset, offset + len(parts[-1])
                cuts.append(
                    replace(c, text=reread(c.text), spelling=reread(c.spelling), offset=offset)
                )
            text = new.decode(data)
        except MalformedError:
            return self
        return replace(self, encoding=new.name, cuts=anchored(text, cuts))


def record_file(path: Path, folder: Path, notify: Notify) -> Document[Record]:
    """The record of the list at `path`. A list in the data folder can move with that folder."""
    path, home = files.resolve(path), files.resolve(files.data_folder())
    key = path.relative_to(home) if path.is_relative_to(home) else path
    name = sha256(os.fsencode(key)).hexdigest()[:16]
    return Document(folder / f"{name}.json", Record, notify, [_to_version_2])


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def anchored(text: str, cuts: Sequence[Cut]) -> tuple[Cut, ...]:
    """Note each cut's surroundings in `text`."""
    return tuple(
        replace(
            c,
            before=text[max(0, c.offset - _CONTEXT) : c.offset],
            after=text[c.offset : c.offset + _CONTEXT],
        )
        for c in cuts
    )


def relocated(text: str, cuts: Sequence[Cut]) -> list[Cut]:
    """Find each cut's place in a text that may have changed. A lost one goes to the end."""
    found, shift = [], 0
    for old in cuts:
        # An outside edit moves all that follows it by the same amount, which spares a search.
        nearby = (n for n in (old.offset + shift, old.offset) if _is_at(text, old, n))
        offset = next(nearby, None)
        offset = _search(text, old) if offset is None else offset
        if offset is None:
            found.append(replace(old, offset=len(text), unproven=False))
        else:
            shift = offset - old.offset
            found.append(replace(old, offset=offset, unproven=old.unproven and not shift))
    return sorted(found, key=lambda c: c.offset)


def _is_at(text: str, old: Cut, offset: int) -> bool:
    """A context shorter than usual reached the start or the end of the text."""
    return (
        0 <= offset <= len(text)
        and text[max(0, offset - _CONTEXT) : offset] == old.before
        and text[offset : offset + _CONTEXT] == old.after
    )


def _search(text: str, old: Cut) -> int | None:
    for size in _CONTEXT, _CONTEXT // 4:
        before, after = old.before[-size:], old.after[:size]
        for lead, trail in (before, after), (before, ""), (before[-1:], after):
            if len(lead + trail) > 1 and text.count(lead + trail) == 1:
                return text.index(lead + trail) + len(lead)
    return 0 if not old.before and text.startswith(old.after[:1]) else None


def _to_version_2(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept each entry's separator with it, and didn't say on which side."""
    runs = groupby(record.get("cuts", ()), lambda old: (old["offset"], old["whole_line"]))
    return record | {"cuts": [new for _, run in runs for new in _parted(list(run))]}


def _parted(run: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The sides are those that version 1 would have chosen."""
    for old in run:
        place = {name: old[name] for name in ("offset", "before", "after", "whole_line")}
        entry = place | {"text": old["body"], "spelling": old["spelling"], "unproven": True}
        separator = [place | {"text": old["separator"]}] if old["separator"] else []
        ends = {old["before"].rstrip()[-1:], old["before"].rstrip(" \t,;|")[-1:]}
        if old["whole_line"]:
            yield entry | {"text": old["body"] + old["separator"]}
        elif old["after"][:1] not in ("", *"\r\n\t ,;|#]}"):
            yield from (entry, *separator)
        elif ends.isdisjoint(("", *"\r\n[{")):
            yield from (*separator, entry)
        else:  # the line or list was emptied, so the last entry has no neighbour
            yield from (entry,) if old is run[-1] else (entry, *separator)
