"""Make the stand-alone download for this system, in `dist`. `python3 run.py build` runs this.

It freezes the Guess Again that is installed beside it, which must not be an editable install.
"""

import argparse
import os
import platform
import plistlib
import re
import shutil
import struct
import subprocess
import sys
import tarfile
import time
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
WORK = ROOT / "build" / sys.platform
_ICON_SIZES = 16, 24, 32, 48, 64, 256
_IMAGE_ATTEMPTS, _IMAGE_PAUSE = 6, 10
"""On a busy machine hdiutil fails at random with "Resource busy", so it rests and tries again."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description="Make a download in dist.")
    parser.add_argument("--folder-only", action="store_true", help="leave the program unpacked")
    folder_only = parser.parse_args().folder_only
    wrap = {"win32": windows_installer, "darwin": disk_image}.get(sys.platform, tarball)
    if wrap is windows_installer and not folder_only:
        _makensis()  # better to hear of it now than after the wait
    try:
        freeze(WORK)
        print(WORK / "guessagain" if folder_only else wrap(WORK, version("guessagain")))
    except subprocess.CalledProcessError:
        sys.exit("The build failed: see the message above.")


def freeze(work: Path) -> None:
    """Leave the program's folder, `guessagain`, and its icons in `work`, which is emptied first."""
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    _draw_icons(work)
    places = "--distpath", work, "--workpath", work / "pyinstaller"
    recipe = HERE / "guessagain.spec", "--", work
    _run(sys.executable, "-P", "-m", "PyInstaller", "--log-level", "WARN", *places, *recipe)
    (work / "licences").rename(work / "guessagain" / "licences")
    if sys.platform == "linux":
        # Only Python's own files: the wheels come stripped, and strip breaks NumPy's libraries.
        inside = work / "guessagain" / "_internal"
        _run("strip", *inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so"))


def tarball(work: Path, release: str) -> Path:
    """Pack the frozen folder for Linux."""

    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    download = _download(f"{release}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(download, "w:gz", compresslevel=7) as archive:
        archive.add(work / "guessagain", "guessagain", filter=anonymous)
    return download


def windows_installer(work: Path, release: str) -> Path:
    """Wrap the frozen folder with NSIS."""
    download = _download(f"{release}-windows-setup.exe")
    names = f"-DVERSION={release}", f"-DWORK={work}", f"-DDOWNLOAD={download}"
    _run(_makensis(), "-V2", *names, HERE / "installer.nsi")
    return download


def disk_image(work: Path, release: str) -> Path:
    """Put the macOS application in an image, beside a link to drag it to."""
    _check_oldest_macos(work / "Guess Again.app")
    image = work / "image"
    image.mkdir()
    (work / "Guess Again.app").rename(image / "Guess Again.app")
    (image / "Applications").symlink_to("/Applications")
    download = _download(f"{release}-macos-{platform.machine()}.dmg")
    options = "-volname", "Guess Again", "-format", "UDZO", "-srcfolder", image
    for _ in range(_IMAGE_ATTEMPTS - 1):
        try:
            _run("hdiutil", "create", "-ov", *options, download)
            return download
        except subprocess.CalledProcessError:
            time.sleep(_IMAGE_PAUSE)
    _run("hdiutil", "create", "-ov", *options, download)
    return download


def _check_oldest_macos(application: Path) -> None:
    """Stop if a library was built for a newer macOS than the application says that it needs."""

    def number(version: str) -> list[int]:
        return [int(part) for part in f"{version}.0".split(".")[:2]]

    settings = plistlib.loads((application / "Contents" / "Info.plist").read_bytes())
    for library in *application.rglob("*.so"), *application.rglob("*.dylib"):
        header = subprocess.check_output(["otool", "-l", library], text=True)
        for needed in re.findall(r"minos (\S+)", header):
            if number(needed) > number(settings["LSMinimumSystemVersion"]):
                sys.exit(f"{library.name} needs macOS {needed}: build with an older release of it.")


def _download(ending: str) -> Path:
    """The path for a new download. Earlier ones of its kind go, so that a glob finds one."""
    DIST.mkdir(exist_ok=True)
    for earlier in DIST.glob(f"guessagain-*-{ending.partition('-')[2]}"):
        earlier.unlink()
    return DIST / f"guessagain-{ending}"


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    program = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return program or sys.exit("The installer needs NSIS: run `winget install NSIS.NSIS`.")


def _draw_icons(folder: Path) -> None:
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    def draw(size: int, name: str) -> bytes:
        reader = QImageReader(str(HERE.parent / "icon.svg"))
        reader.setScaledSize(QSize(size, size))
        if not reader.read().save(str(folder / name)):
            sys.exit(f"Qt could not draw {name}.")
        return (folder / name).read_bytes()

    draw(512, "icon.icns")
    # Qt writes one size to a file, but an .ico should hold several: a directory, then the PNGs.
    pictures = [draw(size, "icon.png") for size in _ICON_SIZES]
    directory, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, png in zip(_ICON_SIZES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    (folder / "icon.ico").write_bytes(directory + b"".join(pictures))


def _run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


if __name__ == "__main__":
    main()
