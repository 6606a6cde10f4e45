"""Choose how a word list's bytes become letters, by seeing what each choice makes of them."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guessagain.app.model import phrases
from guessagain.app.storage import encoding
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, across, drop_down, label
from guessagain.app.window.word_lists import path_of
from guessagain.resources.translation import tr, tr_count

_SAMPLE = 8


def show(parent: QWidget, controller: Controller) -> None:
    _Encoding(parent, controller).present(QSize(460, 240))


class _Encoding(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Encoding"))
        unread, setup = controller.lists.unread, controller.session.setup
        self._options = unread or setup.options
        self._box = drop_down("encoding", tr("Encoding"))
        self._box.addItem(tr("Let the program guess"), None)
        for name in encoding.CHOICES:
            self._box.addItem(encoding.label(name), name)
        if not unread:
            self._box.setCurrentIndex(max(0, self._box.findData(setup.contents.encoding)))
        self._box.currentIndexChanged.connect(self._preview)
        row = across(label(tr("Encoding"), wrap=False), self._box)
        row.setStretch(1, 1)
        name = path_of(self._options).name
        use = Button(tr("use it"), self.accept, "primary", name="use-it")
        self.lay_out(
            label(tr("Choose the encoding that spells the words of {file} right.", file=name)),
            row,
            None,
            buttons=[None, Button(tr("cancel"), self.reject, name="cancel"), use],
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
        count = len(contents.words)
        self.outcome.setText(
            tr_count(
                "{count:,} word: {words}.", "{count:,} words, such as {words}.", count, words=sample
            )
            if sample
            else tr("No words: try another.")
        )

    def accept(self) -> None:
        with self.controller.acting():
            self.controller.lists.read_as(self._options, self._box.currentData())
        super().accept()
