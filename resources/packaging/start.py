"""What the stand-alone program runs first."""

import multiprocessing
import os
import sys

from guessagain.app.main import main


def keep_our_libraries_to_ourselves() -> None:
    """A file manager that we open must not load them. A worker finds them again by itself."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


if sys.platform == "linux":
    keep_our_libraries_to_ourselves()
elif sys.platform == "win32":
    import ctypes

    # Wine 8 has no accent colour, and Qt aborts when it asks for one.
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        from PySide6.QtGui import QGuiApplication

        QGuiApplication.setDesktopSettingsAware(False)
multiprocessing.freeze_support()  # in a worker process, this never returns
sys.exit(main())
