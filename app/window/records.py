"""The two lists that the player can look through and mend: removed words and past answers."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QListWidget, QWidget

from guessagain.app.model import phrases
from guessagain.app.storage.history import Past, freshness
from guessagain.app.storage.history_import import Imported, decode_history, read_history
from guessagain.app.storage.history_import.report import describe_import
from guessagain.app.window.presenter import Presenter
from guessagain.app.window.widgets import Button, across, down, label
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.letters import capitals


class _Records(QDialog):
    def __init__(self, parent: QWidget, presenter: Presenter, title: str, *buttons: Button) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._presenter = presenter
        self._about, self._outcome, self._list = label(), label(role="muted"), QListWidget()
        self._outcome.setObjectName("outcome")
        self._list.setObjectName("records")
        self._list.setAccessibleName(title)
        self._list.setProperty("framed", True)
        self._list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        row = across(*buttons, None, Button("close", self.accept))
        layout = down(self._about, self._list, self._outcome, row)
        layout.setContentsMargins(16, 14, 16, 12)
        self.setLayout(layout)
        self.resize(480, 440)

    def _fill(self, about: str, lines: list[str]) -> None:
        self._about.setText(about)
        self._list.clear()
        self._list.addItems(lines)
        self._list.setCurrentRow(0)

    def _selected(self) -> list[int]:
        return [index.row() for index in self._list.selectedIndexes()]


class RemovedWords(_Records):
    def __init__(self, parent: QWidget, presenter: Presenter) -> None:
        super().__init__(
            parent, presenter, "Removed words", Button("restore", self._restore, "primary")
        )
        self._display()

    def _display(self) -> None:
        bank = self._presenter.session.bank
        self._words = bank.removed()
        about = f"{phrases.counted(len(self._words), 'word')} removed from {bank.file.path}"
        self._fill(about, list(map(capitals, self._words)))

    def _restore(self) -> None:
        presenter, words = self._presenter, [self._words[row] for row in self._selected()]
        for word in words:
            presenter.act(partial(presenter.session.add, word))
            self._outcome.setText(" ".join(notice.text for notice in presenter.notices))
        self._display()


class PastAnswers(_Records):
    def __init__(self, parent: QWidget, presenter: Presenter) -> None:
        super().__init__(
            parent,
            presenter,
            "Past answers",
            Button("import…", self._import),
            Button("paste list", partial(self._change, self._paste)),
            Button("remove", partial(self._change, self._remove)),
        )
        self._history = presenter.session.bank.history
        self._display()

    def _display(self) -> None:
        entries = self._history.entries()
        dated = [past for past in reversed(entries) if past.day]
        self._entries: list[Past] = dated + [past for past in entries if not past.day]
        about = f"{freshness(entries, date.today())}. The daily game makes these words less likely."
        self._fill(about, [f"{capitals(word)}\t{day or ''}" for word, day in self._entries])

    def _change(self, action: Callable[[], str]) -> None:
        try:
            self._outcome.setText(action())
        except GuessAgainError as error:
            self._outcome.setText(str(error))
            return
        self._presenter.act(self._presenter.session.follow_history)
        self._display()

    def _add(self, source: Imported) -> str:
        return " ".join(describe_import([source], self._history.merge(source.entries)))

    def _import(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Import past answers")[0]:
            self._change(lambda: self._add(read_history(Path(path))))

    def _paste(self) -> str:
        text = QApplication.clipboard().text()
        return self._add(decode_history(text.encode(errors="replace"), "the clipboard"))

    def _remove(self) -> str:
        removed = sum(self._history.remove(*self._entries[row]) for row in self._selected())
        return f"Removed {phrases.counted(removed, 'answer')}."
