"""Choose how a word list's bytes become letters, by seeing what each choice makes of them."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model import phrases
from guessagain.app.storage.encoding import CHOICES
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, across, label
from guessagain.app.window.word_lists import path_of

_SAMPLE = 8


def show(parent: QWidget, controller: Controller) -> None:
    _Encoding(parent, controller).present(QSize(460, 240))


class _Encoding(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Encoding")
        unread, setup = controller.lists.unread, controller.session.setup
        self._options = unread or setup.options
        self._box = QComboBox()
        self._box.setObjectName("encoding")
        self._box.setAccessibleName("Encoding")
        self._box.addItem("Let the program guess", None)
        for name, title in CHOICES.items():
            self._box.addItem(title, name)
        if not unread:
            self._box.setCurrentIndex(max(0, self._box.findData(setup.contents.encoding)))
        self._box.currentIndexChanged.connect(self._preview)
        row = across(label("Encoding", wrap=False), self._box)
        row.setStretch(1, 1)
        name = path_of(self._options).name
        use = Button("use it", self.accept, "primary")
        self.lay_out(
            label(
                f"Accents look wrong when a file is read in the wrong encoding. Choose the one "
                f"that spells the words of {name} right, and it will be used from now on."
            ),
            row,
            None,
            buttons=[None, Button("cancel", self.reject), use],
        )
        use.setDefault(True)
        self._preview()

    def _preview(self) -> None:
        options, name = self._options, self._box.currentData()
        self.outcome.clear()
        if name:
            file = WordFile(path_of(options), self.controller.warn, options.spell, name)
            self.run(partial(file.read, options.length), self._show_sample)

    def _show_sample(self, contents: Contents) -> None:
        """Words with other letters than a to z are those that tell encodings apart."""
        sample = phrases.listed(sorted(contents.words, key=str.isascii)[:_SAMPLE])
        count = phrases.counted(len(contents.words), "word")
        self.outcome.setText(f"{count}, such as {sample}." if sample else "No words: try another.")

    def accept(self) -> None:
        with self.controller.acting():
            self.controller.lists.read_as(self._options, self._box.currentData())
        super().accept()
