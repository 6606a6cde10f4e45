"""Opening pictures, and the commands that take one."""

import os
import struct
import subprocess
import sys
import zlib
from dataclasses import replace

import pytest
from drawn_boards import LIGHT, board_picture, encoded, played, spelt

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


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_file_that_is_cut_short(kind):
    whole = encoded(board_picture(GAME), kind)
    with pytest.raises(PictureError, match="damaged"):
        load_picture(whole[: len(whole) // 3])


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
    assert cli("read", path, "--json").json == {"boards": boards, "doubts": []}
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


def test_no_rows(cli, shot):
    path = shot([[]])
    assert cli("read", path) == (1, "", f"guessagain: The board in {path} has no submitted row.\n")
    assert cli("suggest", "--picture", path).status == 0
    path = shot([[]], rows=0)
    assert cli("read", path, "--json")[:2] == (1, '{"boards": [], "doubts": []}\n')
    status, _, err = cli("suggest", "--picture", path)
    assert (status, err) == (2, f"guessagain: No Wordle board was found in {path}.\n")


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
