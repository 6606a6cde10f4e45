"""A record of errors that are our fault."""

import sys
import traceback
from datetime import datetime

from guessagain.app.storage import files


def report(error: BaseException) -> str:
    """Log `error`, and return a sentence for the user."""
    path = files.data_folder() / "errors.log"
    summary = (
        f"Something went wrong: {' '.join(traceback.format_exception_only(error)[-1].split())}"
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(datetime.now().isoformat(timespec="seconds"), sys.platform, sys.version, file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return summary
    return f"{summary} (details in {path})"
