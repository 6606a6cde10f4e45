"""A record of errors that are our fault."""

import sys
import traceback

from guessagain.app import VERSION
from guessagain.app.storage import files
from guessagain.resources.translation import tr

SIZE_LIMIT = 2**18
"""The log's limit in bytes. A full one becomes `errors.log.1`, replacing the one before."""


def report(error: BaseException) -> str:
    """Log `error` if the log can be written, and return a sentence for the user."""
    import logging.handlers  # late: most runs have nothing to log

    cause = " ".join(traceback.format_exception_only(error)[-1].split())
    entry = logging.makeLogRecord(
        {
            "msg": f"Guess Again {VERSION} on {sys.platform}, Python {sys.version}",
            "exc_info": (type(error), error, error.__traceback__),
        }
    )
    try:
        path = files.data_folder() / "errors.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        log = logging.handlers.RotatingFileHandler(
            path, maxBytes=SIZE_LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.handleError = _raise  # type: ignore[method-assign]
        try:
            log.handle(entry)
        finally:
            log.close()  # Windows can't rotate a file that another copy holds open
    except (OSError, files.FileError):
        return tr("Something went wrong: {cause}", cause=cause)
    return tr("Something went wrong: {cause} (details in {path})", cause=cause, path=path)


def _raise(record: object) -> None:
    """Pass on a failure to log. By default the handler would print a traceback and go on."""
    raise
