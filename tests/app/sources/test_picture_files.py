"""Opening pictures, and the commands that take one."""

import os
import struct
import subprocess
import sys
import zlib
from dataclasses import replace
from itertools import product

import pytest
from drawn_boards import (
    LIGHT,
    board_picture,
    encoded,
    instructions,
    played,
    scrolling_page,
    spelt,
    sutom,
)
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from guessagain.app.sources.pictures import (
    PictureError,
    load_picture,
    looks_like_picture,
    read_picture,
)
from guessagain.app.sources.pictures.loading import MAX_BYTES

from support import COMMAND, posix_only

pytestmark = pytest.mark.usefixtures("qapp")

GAME = played(["crane", "sloth"], "moist")
NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


@pytest.fixture
def shot(make):
    def shot(boards=GAME, *look, **options):
        return make(encoded(board_picture(boards, *look, **options)), "shot.png")

    return shot


def headless(*command):
    environment = {name: value for name, value in os.environ.items() if name not in NO_DISPLAY}
    command = list(map(str, command))
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP", "TIFF"])
def test_the_content_decides_the_format(make, kind):
    path = make(encoded(board_picture(GAME), kind), "misnamed.txt")
    assert looks_like_picture(path)
    assert spelt(read_picture(load_picture(path))) == GAME


@pytest.mark.parametrize("content", [b"", b"crane\nslate\n", b"BMWS\nBMXER\n", b"<svg></svg>"])
def test_other_files_are_no_pictures(make, content):
    path = make(content, "named.png")
    assert not looks_like_picture(path)
    with pytest.raises(PictureError, match="is not a PNG"):
        load_picture(path)


def test_a_missing_file_and_a_folder(tmp_path):
    for path, message in (tmp_path / "gone.png", "Can't read"), (tmp_path, "is not a file"):
        assert not looks_like_picture(path)
        with pytest.raises(PictureError, match=message):
            load_picture(path)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "WEBP", "GIF"])
@pytest.mark.parametrize("share", [0.5, 0.97])
def test_a_file_that_is_cut_short(kind, share):
    whole = animation(0, 1, 0) if kind == "GIF" else encoded(board_picture(GAME), kind)
    with pytest.raises(PictureError, match="damaged"):
        load_picture(whole[: int(len(whole) * share)])


def animation(*frames):
    """A GIF of one pixel, which is 0 for black or 1 for white in each frame."""
    start = b"GIF89a" + struct.pack("<HHBBB", 1, 1, 0x80, 0, 0) + bytes(3) + b"\xff" * 3
    place = b"," + struct.pack("<4HB", 0, 0, 1, 1, 0)
    return start + b"".join(place + bytes([2, 2, 0x44 + 8 * n, 1, 0]) for n in frames) + b";"


def with_chunk(png, name, body):
    chunk = struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
    return png[:33] + chunk + png[33:]


def test_an_animation_gives_its_last_frame_or_is_refused():
    assert load_picture(animation(0, 0, 1)).pixelColor(0, 0) == Qt.white
    with pytest.raises(PictureError, match="animated PNG"):
        load_picture(with_chunk(encoded(board_picture(GAME)), b"acTL", struct.pack(">II", 2, 0)))


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("order", "<>")
def test_png_and_webp_are_turned_by_exif_as_jpeg_is(orientation, order):
    image = QImage(32, 16, QImage.Format_RGB32)
    image.fill(Qt.white)
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 8, 8, Qt.black)
    exif = {"<": b"II", ">": b"MM"}[order]
    exif += struct.pack(order + "HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)
    jpeg = encoded(image, "JPEG", 100)
    jpeg = jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 8) + b"Exif\0\0" + exif + jpeg[2:]
    webp = encoded(image, "WEBP", 100)
    webp = (
        b"WEBPVP8X" + struct.pack("<II", 10, 8) + b"\x1f\0\0\x0f\0\0" + webp[webp.index(b"VP8L") :]
    )
    webp += b"EXIF" + struct.pack("<I", len(exif)) + exif
    webp = b"RIFF" + struct.pack("<I", len(webp)) + webp

    def dark_corners(data):
        shown = load_picture(data)
        corners = product((0, shown.width() - 1), (0, shown.height() - 1))
        return shown.size(), [shown.pixelColor(*corner).red() < 128 for corner in corners]

    png = with_chunk(encoded(image), b"eXIf", exif)
    assert dark_corners(png) == dark_corners(webp) == dark_corners(jpeg)


def test_the_limits_hold_before_decoding():
    png = encoded(board_picture(GAME))
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + png[24:29]
    vast = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    with pytest.raises(PictureError, match="20000 by 20000: the limit is 40 million pixels"):
        load_picture(vast)
    with pytest.raises(PictureError, match="the limit is 50 MB"):
        load_picture(png + bytes(MAX_BYTES))


def test_read_prints_rows_that_suggest_takes(cli, shot):
    boards = played(["crane", "sloth", "dumpy"], "sloth", "moist")
    path = shot(boards, rows=7)
    status, out, err = cli("read", path)
    assert (status, err) == (0, "")
    assert out.split() == ["crane:eeeee,eeeee", "sloth:ggggg,oeooe", "dumpy:,eeoee"]
    read = cli("read", path, "--json").json
    assert read == {"boards": boards, "doubts": [], "first_letter": None}
    typed = cli("suggest", "--json", "--boards", 2, *out.split())
    assert cli("suggest", "--json", "--picture", path) == typed


def test_suggest_follows_the_length_and_adds_typed_rows(cli, shot):
    path = shot(played(["planet"], "sprout"))
    assert cli("suggest", "--json", "--picture", path, "sprout:gggggg").json["solved"]
    status, _, err = cli("suggest", "--picture", path, "--length", 5)
    assert (status, err) == (2, f"guessagain: --length is 5, but in {path} it is 6.\n")


def test_doubts_count_from_one_and_go_to_standard_error(cli, shot):
    path = shot([["crane:eeoee"]], replace(LIGHT, fills=("#787c7e", "#aa44cc", "#aa44cc")))
    assert cli("read", path, "--json").json["doubts"] == [{"board": 1, "row": 1, "column": 3}]
    for command in ["read"], ["suggest", "--json", "--picture"]:
        status, out, err = cli(*command, path)
        assert status == 0
        assert "tile 3 of row 1 (CRANE)" in err
        assert "tile 3" not in out


def test_a_row_that_is_out_of_sight_is_left_out_with_a_warning(cli, make):
    boards = played(["raise", "cloth", "dumpy"], "joker", "vixen", "amber", "wagon")
    path = make(encoded(scrolling_page(boards, 0, 11.2)), "shot.png")
    status, out, err = cli("read", path)
    assert (status, [row[:5] for row in out.split()]) == (0, ["raise", "cloth"])
    assert err == "guessagain: Row 3 was left out: some boards are cut off. Zoom out or scroll.\n"
    assert cli("suggest", "--picture", path).out == cli("suggest", "--boards", 4, *out.split()).out


def test_a_games_instructions_are_named(cli, make):
    status, out, err = cli("read", make(encoded(instructions()), "shot.png"))
    assert (status, out) == (1, "")
    assert "instructions" in err


def test_the_language_spells_the_tiles(cli, shot):
    assert cli("read", shot([["leçon:eeoee"]]), "--language", "fr").out == "lecon:eeoee\n"


def test_no_rows(cli, shot):
    path = shot([[]])
    said = f"guessagain: {path}: The board in the picture has no submitted row.\n"
    assert cli("read", path) == (1, "", said)
    assert cli("suggest", "--picture", path).status == 0
    path = shot([[]], rows=0)
    read = cli("read", path, "--json")
    assert (read.status, read.json) == (1, {"boards": [], "doubts": [], "first_letter": None})
    status, _, err = cli("suggest", "--picture", path)
    assert (status, err) == (2, f"guessagain: {path}: No Wordle board was found in the picture.\n")


def test_a_given_first_letter_is_read_and_obeyed(cli, make):
    path = make(encoded(sutom(next_row="m......")), "shot.png")
    assert cli("read", path, "--json").json["first_letter"] == "m"
    assert cli("suggest", "--picture", path).out.startswith("Try M")


def test_the_list_gives_the_alphabet(cli, shot, make):
    words = make("сорта\nтрасс\nкомар\n")
    path = shot(played(["сорта"], "комар"), keys=())
    assert cli("read", path).out == "copta:egoeo\n"
    assert cli("read", path, "--words", words).out == "сорта:egoeo\n"


def test_with_no_display_a_broken_picture_gets_one_message(shot, make):
    assert headless(*COMMAND, "read", shot()).stdout.split() == GAME[0]
    broken = headless(*COMMAND, "read", make(shot().read_bytes()[:900], "broken.png"))
    assert (broken.returncode, len(broken.stderr.splitlines())) == (2, 1)


@posix_only
def test_drawing_a_letter_needs_no_application_and_allows_a_later_one(shot):
    script = """
import pathlib, sys, threading
from PySide6.QtWidgets import QApplication, QLabel
from guessagain.app.sources.pictures import load_picture, read_picture
from guessagain.solver import Lexicon
def read():
    image = load_picture(pathlib.Path(sys.argv[1]))
    print(ascii(read_picture(image, Lexicon(["\\u0127amsa"])).rows()[0].word))
thread = threading.Thread(target=read)
thread.start()
thread.join()
read()
application = QApplication(["", "-platform", "offscreen"])
print(QLabel("text").sizeHint().isValid())
"""
    result = headless(sys.executable, "-P", "-c", script, shot([["ħamsa:goeee"]]))
    assert (result.returncode, result.stdout.split()[1:]) == (0, [ascii("ħamsa"), "True"])
