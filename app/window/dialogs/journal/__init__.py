"""The journal of finished games: their figures, a chart of skill, and the games themselves."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.journal.dialog import JournalDialog


def show(parent: QWidget, controller: Controller) -> None:
    dialog = parent.findChild(JournalDialog)
    if dialog and dialog.isVisible():
        dialog.raise_()
        dialog.activateWindow()
    else:
        JournalDialog(parent, controller).present(QSize(900, 700), modal=False)
