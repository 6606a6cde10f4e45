"""The licences that must travel with a download."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.metadata import Distribution, distributions
from pathlib import Path

from guessagain import resources

_NOTICES = "*licen[cs]e*", "*copying*", "*notice*", "*/sboms/pyside6-essentials-*.spdx"


def gather(folder: Path, shipped: Iterable[Path]) -> None:
    """Fill `folder` with the notices of the data, of Python, and of whatever owns these files."""
    files = set(shipped)
    shutil.copytree(Path(__file__).parent / "licences", folder)
    shutil.copytree(resources.path("notices"), folder / "data")
    _copy(_python_licence(), folder / "packages" / "Python" / "LICENSE.txt")
    versions = [f"Python {sys.version.split()[0]}"]
    for package in distributions():
        # PyInstaller's own part is the start-up code in each program.
        if package.name == "pyinstaller" or not files.isdisjoint(_files(package)):
            versions.append(f"{package.name} {package.version}")
            _copy_notices(package, folder / "packages" / package.name)
    (folder / "versions.txt").write_text("\n".join(sorted(versions, key=str.lower)) + "\n")
    for name in _debian_packages(files):
        _copy(Path("/usr/share/doc", name, "copyright"), folder / "system" / f"{name}.txt")
    for name, notice in _conda_notices(files):
        _copy(notice, folder / "system" / f"{name}-{notice.name}")


def _files(package: Distribution) -> list[Path]:
    return [Path(str(file.locate())) for file in package.files or []]


def _copy_notices(package: Distribution, folder: Path) -> None:
    for file in package.files or []:
        name = file.as_posix().lower()
        if ".dist-info/" in name and any(fnmatch(name, pattern) for pattern in _NOTICES):
            _copy(Path(str(file.locate())), folder / "-".join(file.parts[1:]))


def _python_licence() -> Path:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for place in places for file in place.glob("LICENSE*.txt"))


def _debian_packages(files: set[Path]) -> set[str]:
    """The packages that own these libraries, by file name: dpkg may say /lib or /usr/lib."""
    system = [f"*/{file.name}" for file in files if file.match("lib/*-linux-gnu/lib*")]
    if not (system and shutil.which("dpkg-query")):
        return set()
    search = subprocess.run(["dpkg-query", "-S", *system], capture_output=True, check=False)
    return {line.partition(":")[0] for line in search.stdout.decode().splitlines()}


def _conda_notices(files: set[Path]) -> Iterator[tuple[str, Path]]:
    """A Python from conda has its libraries as packages of their own, with notices in a cache."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if not files.isdisjoint(Path(sys.base_prefix, file) for file in package["files"]):
            for notice in Path(package["extracted_package_dir"]).glob("info/licenses/*"):
                yield package["name"], notice


def _copy(source: Path, target: Path) -> None:
    if source.is_file():  # a slimmed system keeps no /usr/share/doc
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
