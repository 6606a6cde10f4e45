"""The words that nope has cut from the list, to look through and restore."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QWidget

from guessagain.app.model.moves import AddWords
from guessagain.app.window import messages
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, label
from guessagain.resources.translation import tr, tr_count
from guessagain.solver.rules.letters import capitals


def show(parent: QWidget, controller: Controller) -> None:
    _RemovedWords(parent, controller).present(QSize(440, 440))


class _RemovedWords(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Removed words"))
        self._words: list[str] | None = None
        self._restoring = False
        self._about, self._list = label(), QListWidget()
        self._list.setObjectName("records")
        self._list.setAccessibleName(tr("Removed words"))
        self._list.setProperty("framed", True)
        self._list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self._list.itemDoubleClicked.connect(self._restore)
        self._button = Button(tr("restore"), self._restore, "primary", name="restore")
        self._button.setDefault(True)
        select_all = Button(tr("select all"), self._list.selectAll, name="select-all")
        close = Button(tr("close"), self.accept, name="close")
        self.lay_out(self._about, self._list, buttons=[select_all, None, close, self._button])
        controller.changed.connect(self._display)
        self._display()
        self._list.setFocus()

    def _display(self) -> None:
        setup = self.controller.session.setup
        if self._restoring:
            self.outcome.setText(" ".join(notice.text for notice in messages.told(self.controller)))
        if (words := setup.words.removed()) == self._words:
            return
        self._words = words
        name = setup.file.path.name
        self._about.setText(
            tr_count(
                "{count:,} word removed from {file} by nope.",
                "{count:,} words removed from {file} by nope.",
                len(words),
                file=name,
            )
            if words
            else tr(
                "No words have been removed from {file}. "
                "When your game rejects a suggestion, press nope.",
                file=name,
            )
        )
        self._list.clear()
        self._list.addItems(list(map(capitals, words)))
        self._list.setCurrentRow(0)
        self._button.setEnabled(bool(words))

    def _restore(self) -> None:
        words = self._words or []
        if chosen := tuple(words[index.row()] for index in self._list.selectedIndexes()):
            self._restoring = True
            self.controller.play(AddWords(chosen))
