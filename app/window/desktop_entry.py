"""Put Guess Again in a Linux desktop's applications menu."""

import re
import sys
from pathlib import Path

import platformdirs

from guessagain import resources
from guessagain.app.storage import files


def install() -> Path:
    """Write an entry that starts this very installation, and return its path.

    Raises FileError if it can't be saved.
    """
    program = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    arguments = "" if getattr(sys, "frozen", False) else " -m guessagain.app"
    entry = (
        resources.text("guessagain.desktop")
        .replace("Exec=guessagain", f'Exec="{program}"{arguments}')
        .replace("Icon=guessagain", f"Icon={resources.path('icon.svg')}")
    )
    path = platformdirs.user_data_path() / "applications" / "guessagain.desktop"
    files.write(path, entry.encode(errors="surrogateescape"))
    return path
