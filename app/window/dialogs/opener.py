"""The player's own first word."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QWidget

from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import MARGINS


def show(parent: QWidget, controller: Controller) -> None:
    def choose(text: str) -> None:
        with controller.acting():
            word = controller.session.options.word(text) if text.strip() else None
            controller.change_options({"opener": word})

    options, dialog = controller.session.options, QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("My opener")
    dialog.setLabelText(
        f"Your first word in every game of {options.length} letters.\n"
        "Leave it empty for the solver's own."
    )
    dialog.setTextValue(options.opener or "")
    dialog.setOkButtonText("save")
    dialog.setCancelButtonText("cancel")
    if layout := dialog.layout():
        layout.setContentsMargins(*MARGINS)
        layout.setSpacing(10)
    dialog.textValueSelected.connect(choose)
    dialog.open()
