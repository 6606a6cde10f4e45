"""The Qt application around the main window: fonts, Ctrl-C and unexpected errors."""

import gc
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from guessagain import resources
from guessagain.app.window.main_window import MainWindow
from guessagain.resources import translation
from guessagain.resources.translation import tr

_START_MILLISECONDS = 100
"""The wait for whatever would hold up the first suggestion."""


def show_window(args: Namespace) -> int:
    app = QApplication.instance() or QApplication(["guessagain", "-style", "fusion"])
    QApplication.setApplicationName("Guess Again")
    QApplication.setDesktopFileName("guessagain")
    with _ctrl_c_quits(), ExitStack() as afterwards:
        afterwards.callback(translation.speak, translation.SOURCE_LANGUAGE)
        window = MainWindow(args)
        QTimer.singleShot(_START_MILLISECONDS, window, _finish_starting)
        window.closed.connect(app.quit, Qt.ConnectionType.QueuedConnection)
        with guarded(window):
            window.show()
            app.exec()
        window.close()
    window.deleteLater()
    return 0


@contextmanager
def _ctrl_c_quits() -> Iterator[None]:
    """Make Ctrl-C quit. A KeyboardInterrupt would be lost in whichever method Qt was calling.

    Python sees a signal only when it next runs. The timer that checks the word list sees to that.
    """
    usual = signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, QApplication.quit))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _finish_starting() -> None:
    from PySide6.QtGui import QIcon

    gc.enable()
    QApplication.setWindowIcon(QIcon(str(resources.path("icon.svg"))))


@contextmanager
def guarded(window: MainWindow) -> Iterator[None]:
    """Show and log any unexpected error, and let the game go on."""

    def report(_kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        from PySide6.QtWidgets import QMessageBox

        from guessagain.app import crashlog

        text = crashlog.report(error)
        if not window.findChild(QMessageBox, "error"):  # a failing paint would pile them up
            box = QMessageBox(QMessageBox.Icon.Warning, "Guess Again", "", parent=window)
            box.setObjectName("error")
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setText(text + "\n\n" + tr("Your game is kept, and you can go on."))
            box.open()

    hook, sys.excepthook = sys.excepthook, report
    try:
        yield
    finally:
        sys.excepthook = hook
