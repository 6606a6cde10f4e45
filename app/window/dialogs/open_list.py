"""File → Open word list."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import choose_file
from guessagain.resources.translation import tr


def show(parent: QWidget, controller: Controller) -> None:
    def open_list(path: Path) -> None:
        with controller.acting():
            controller.lists.open(str(path))

    choose_file(
        parent, tr("Open a word list"), open_list, controller.session.setup.file.path.parent
    )
