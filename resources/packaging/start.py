"""What the stand-alone program runs first."""

import multiprocessing
import os
import sys
import warnings

from guessagain.app.main import main


def keep_our_libraries_to_ourselves() -> None:
    """Hide our libraries from programs that we open. A worker finds them again by itself."""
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
warnings.filterwarnings("ignore", module="multiprocessing")  # a frozen program has no -W
multiprocessing.freeze_support()  # in a worker process, this never returns
sys.exit(main())
