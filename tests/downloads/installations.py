"""A download, installed for a player who has no Python and no files of ours yet."""

import os
import shutil
import subprocess
import tarfile
from contextlib import suppress
from pathlib import Path

from screen import wait_for


class Installation:
    """The program is in `folder`, and keeps the player's files in `data`."""

    window = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.window:
            self.window.kill()

    def run(self, *arguments, typed=""):
        """What a command prints. It must end with status 0."""
        command = [*self.command, *map(str, arguments)]
        options = {"env": self.command_environment, "encoding": "utf-8", "timeout": 300}
        result = subprocess.run(command, input=typed, capture_output=True, check=False, **options)
        assert result.returncode == 0, f"{arguments}: status {result.returncode}: {result.stderr}"
        return result.stdout

    def open_window(self):
        self.window = subprocess.Popen(self.window_command, env=self.environment)
        return self.window

    def processes(self):
        """The ids of all that have the program's files loaded."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.fsencode(self.folder) in (process / "maps").read_bytes():
                    found.append(int(process.name))
        return found


class LinuxFolder(Installation):
    def __init__(self, download, scratch):
        with tarfile.open(download) as archive:
            archive.extractall(scratch / "mes jeux préférés", filter="data")
        self.folder = scratch / "mes jeux préférés" / "guessagain"
        self.data = scratch / ".local/share/guessagain"
        self.command = self.window_command = [self.folder / "guessagain"]
        self.command_environment = {
            "HOME": str(scratch),
            "PATH": str(scratch / "nothing"),
            "GUESSAGAIN_ANSWERS_URL": os.environ["GUESSAGAIN_ANSWERS_URL"],
        }
        screen = {name: os.environ.get(name, "") for name in ("DISPLAY", "XAUTHORITY")}
        self.environment = self.command_environment | screen | {"LANG": "C.UTF-8"}

    def remove(self):
        shutil.rmtree(self.folder)


class WindowsInstallation(Installation):
    """In a Wine prefix of its own."""

    _KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\guessagain"

    def __init__(self, download, scratch):
        hidden = "WINEPATH", "GUESSAGAIN_HOME"
        self.environment = self.command_environment = {
            name: value for name, value in os.environ.items() if name not in hidden
        } | {"WINEPREFIX": str(scratch / "prefix")}
        assert self._wine("winecfg", "-v", "win10") == 0
        assert self._wine(download, "/S") == 0
        (self.folder,) = scratch.glob("prefix/drive_c/users/*/AppData/Local/Programs/Guess Again")
        self.data = self.folder.parents[1] / "guessagain"
        self.command = ["wine", self.folder / "guessagain.exe"]
        self.window_command = ["wine", self.folder / "Guess Again.exe"]
        self._shortcut = (
            self.folder.parents[2] / "Roaming/Microsoft/Windows/Start Menu/Programs/Guess Again.lnk"
        )
        assert self._shortcut.exists()
        assert self._wine("reg", "query", self._KEY) == 0

    def __exit__(self, *_):
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)
        subprocess.run(["wineserver", "--wait"], env=self.environment, check=False)

    def open_window(self):
        """As the Start menu does: with no console, and so no standard streams."""
        header = (self.folder / "Guess Again.exe").read_bytes()
        subsystem, graphical = header[int.from_bytes(header[60:64], "little") + 92], 2
        assert subsystem == graphical
        command = ["wine", "start", "/wait", "/unix", self.folder / "Guess Again.exe"]
        self.window = subprocess.Popen(command, env=self.environment)
        return self.window

    def remove(self):
        assert self._wine(self.folder / "Uninstall Guess Again.exe", "/S") == 0
        wait_for("the uninstaller", lambda: self._wine("reg", "query", self._KEY) != 0)
        assert not self.folder.exists()
        assert not self._shortcut.exists()

    def _wine(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.call(["wine", *command], env=self.environment, **quiet)
