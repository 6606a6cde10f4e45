"""Which encoding a word list is read in: the user's choice, its own word, or our last guess."""

from contextlib import suppress
from pathlib import Path

from guessagain.app.storage import files
from guessagain.app.storage.encoding import Encoding, EncodingError, decode, is_ascii
from guessagain.app.storage.wordlists.formats.hunspell import declared_encoding
from guessagain.app.storage.wordlists.record import Record
from guessagain.solver import MalformedError


def affix_file(path: Path) -> Path | None:
    """The `.aff` file that makes a `.dic` a Hunspell dictionary."""
    names = (name for name in (path, files.resolve(path)) if name.suffix.lower() == ".dic")
    beside = (name.with_suffix(suffix) for name in names for suffix in (".aff", ".AFF"))
    return next(filter(files.exists, beside), None)


def decode_list(path: Path, data: bytes, record: Record, name: str | None) -> tuple[str, Encoding]:
    """The text of the list at `path`. `name` is the user's choice for this run.

    Raises EncodingError if an encoding was named and doesn't fit, or else as `decode` does.
    """
    if record.chosen and not (name or is_ascii(data)):
        with suppress(MalformedError):
            text, codec = decode(data)
            if not codec.guessed:  # it has been saved as Unicode since the choice was made
                return text, codec
    if name := name or record.chosen or _declared(path):
        try:
            return decode(data, name)
        except MalformedError as error:
            raise EncodingError(f"Can't use {path}: {error}.") from None
    code_page = not record.encoding.startswith("utf")
    if record.describes(data) or (code_page and is_ascii(data)):
        text, codec = decode(data, record.encoding)
        return text, codec._replace(guessed=code_page and not codec.mark)
    return decode(data)


def _declared(path: Path) -> str | None:
    affixes = affix_file(path)
    return declared_encoding(files.read(affixes)) if affixes else None
