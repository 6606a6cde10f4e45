"""Bring each catalogue up to date with the source's messages, compile it, and say what it lacks.

    python -m guessagain.resources.build_catalogues [CODE ...]

A code that has no catalogue yet gets an empty one. This needs Babel, which the tests install.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from guessagain.resources.translation import DOMAIN, FOLDER

_ROOT = Path(__file__).resolve().parents[1]
_CALLS: dict[str, Any] = {
    "tr": (1,),
    "tr_later": (1,),
    "tr_count": (1, 2),
    "tr_in": ((1, "c"), 2),
    "gettext": (1,),
    "pgettext": ((1, "c"), 2),
}


def source_files() -> list[Path]:
    return [
        p for name in ("app", "resources", "solver") for p in sorted(_ROOT.glob(f"{name}/**/*.py"))
    ]


def extracted() -> Catalog:
    """Every message in the source. Lines are left out, or each edit would change each catalogue."""
    template = Catalog(project="Guess Again")
    for path in source_files():
        place = path.relative_to(_ROOT).as_posix()
        for _, text, comments, context in extract_from_file(
            "python", path, _CALLS, ["Translators:"]
        ):
            template.add(text, locations=[(place, 0)], auto_comments=comments, context=context)
    return template


def po_file(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(code: str) -> Catalog:
    if not po_file(code).exists():
        return Catalog(code, project="Guess Again", header_comment="", fuzzy=False)
    with po_file(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := BytesIO(), catalogue)
    return data.getvalue()


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What is wrong with a catalogue, a message at a time."""
    wanted = {(message.context, message.id) for message in template if message.id}
    held = {(message.context, message.id): message for message in catalogue if message.id}
    yield from (f"no longer used: {text!r}" for _, text in held.keys() - wanted)
    yield from (f"missing: {text!r}" for _, text in wanted - held.keys())
    for message in held.values():
        if message.fuzzy or not all(_forms(message.string)):
            yield f"not translated: {message.id!r}"
        elif not _keeps_placeholders(message):
            yield f"placeholders differ: {message.id!r}"


def _forms(text: Any) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _keeps_placeholders(message: Message) -> bool:
    """The last form has just the placeholders of the source. A singular may do without count."""

    def fields(text: str) -> set[tuple[str, str | None]]:
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}

    sources = [*map(fields, _forms(message.id))]
    try:
        *others, last = map(fields, _forms(message.string))
    except ValueError:  # a stray brace
        return False
    needed = {field for field in sources[0] if field[0] != "count"}
    return last == sources[-1] and all(needed <= each <= last | sources[0] for each in others)


def main(*codes: str) -> int:
    template, found = extracted(), []
    for code in codes or sorted(path.name for path in FOLDER.iterdir()):
        catalogue, path = read(code), po_file(code)
        catalogue.update(template, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(code)))
        found += [f"{code}: {problem}" for problem in problems(catalogue, template)]
    print(*found, sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
