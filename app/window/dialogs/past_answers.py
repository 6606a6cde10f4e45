"""The past daily answers, to look through and mend."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from guessagain.app.model import phrases
from guessagain.app.storage.history import Past, freshness
from guessagain.app.storage.history_import import Imported, decode_history, read_history
from guessagain.app.storage.history_import.report import describe_import
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog, choose_file
from guessagain.app.window.widgets.controls import Button, label
from guessagain.solver.rules.letters import capitals


def show(parent: QWidget, controller: Controller) -> None:
    _PastAnswers(parent, controller).present(QSize(480, 440))


class _PastAnswers(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Past answers")
        self._history, self._entries = controller.session.bank.history, list[Past]()
        self._about, self._list = label(), QListWidget()
        self._list.setObjectName("records")
        self._list.setAccessibleName("Past answers")
        self._list.setProperty("framed", True)
        self._list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        buttons = [
            Button("import…", partial(choose_file, self, "Import past answers", self._import)),
            Button("paste list", self._paste),
            Button("remove", self._remove),
            None,
            Button("close", self.accept),
        ]
        self.lay_out(self._about, self._list, buttons=buttons)
        self.run(self._history.entries, self._display)

    def _display(self, entries: list[Past]) -> None:
        dated = [past for past in reversed(entries) if past.day]
        self._entries = dated + [past for past in entries if not past.day]
        fresh = freshness(entries, date.today(), self._history.fetched)
        self._about.setText(f"{fresh}. The daily game makes these words less likely.")
        self._list.clear()
        self._list.addItems([f"{capitals(word)}\t{day or ''}" for word, day in self._entries])
        self._list.setCurrentRow(0)

    def _change(self, work: Callable[[], str]) -> None:
        self.run(work, self.outcome.setText)
        self.run(self._history.entries, self._display)
        self.controller.session.reload_history()

    def _add(self, source: Imported) -> str:
        return " ".join(describe_import([source], self._history.merge(source.entries)))

    def _import(self, path: Path) -> None:
        self._change(lambda: self._add(read_history(path)))

    def _paste(self) -> None:
        data = QApplication.clipboard().text().encode(errors="replace")
        self._change(lambda: self._add(decode_history(data, "the clipboard")))

    def _remove(self) -> None:
        chosen = [self._entries[index.row()] for index in self._list.selectedIndexes()]

        def remove() -> str:
            self._history.remove_all(chosen)
            return f"Removed {phrases.counted(len(chosen), 'answer')}."

        self._change(remove)
