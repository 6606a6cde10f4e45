"""What Qt's decoders overlook in a picture file: a missing end, and EXIF in PNG and WebP."""

import struct
from collections.abc import Iterator
from contextlib import suppress

_PNG = b"\x89PNG"
_ORIENTATION_TAG = 0x0112


def is_cut_short(data: bytes) -> bool:
    """Whether the file's end is missing. Qt would show the part that it has, without a word."""
    if data.startswith(_PNG):
        return b"IEND" not in data
    if data.startswith(b"BM"):
        return len(data) < int.from_bytes(data[2:6], "little")
    if data.startswith(b"RIFF"):
        return len(data) < 8 + int.from_bytes(data[4:8], "little")
    if data.startswith(b"GIF"):
        return not data.rstrip(b"\0\r\n").endswith(b"\0;")
    return data.startswith(b"\xff\xd8") and b"\xff\xd9" not in data[data.find(b"\xff\xda") :]


def is_animated_png(data: bytes) -> bool:
    return any(name == b"acTL" for name, _ in _chunks(data))


def orientation(data: bytes) -> int:
    """The EXIF orientation of a PNG or WebP file, from 1 to 8. An upright picture has 1."""
    exif = next((body for name, body in _chunks(data) if name.upper() == b"EXIF"), b"")
    exif = bytes(exif).removeprefix(b"Exif\0\0")
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (table,) = struct.unpack_from(order + "I", exif, 4)
        (entries,) = struct.unpack_from(order + "H", exif, table)
        for entry in range(entries):
            tag, value = struct.unpack_from(order + "H6xH", exif, table + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    return 1


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """The name and body of each chunk of a PNG or WebP file. Other files have none."""
    is_png = data.startswith(_PNG)
    at = 8 if is_png else 12 if data.startswith(b"RIFF") else len(data)
    while at + 8 <= len(data):
        if is_png:
            size, name = struct.unpack_from(">I4s", data, at)
        else:
            name, size = struct.unpack_from("<4sI", data, at)
        yield name, memoryview(data)[at + 8 : at + 8 + size]
        at += 8 + size + (4 if is_png else size % 2)  # a checksum, or padding
