"""The past daily answers: to search, add to, import, fetch, remove and play."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QWidget

from guessagain.app.model import phrases
from guessagain.app.model.past_answers import uses
from guessagain.app.storage.history import Past
from guessagain.app.storage.history_import import Imported, parse_history, read_history
from guessagain.app.storage.history_import.report import describe_import, describe_losses
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs import practice
from guessagain.app.window.dialogs.base import Dialog, choose_file
from guessagain.app.window.dialogs.past_answers.answer_list import AnswerList, cells
from guessagain.app.window.dialogs.past_answers.fetch_row import FetchRow
from guessagain.app.window.dialogs.past_answers.preview import ImportPreview, Understood, understand
from guessagain.app.window.dialogs.practice import past_puzzle
from guessagain.app.window.widgets.controls import Button, across, label
from guessagain.resources.translation import tr, tr_count
from guessagain.solver.words.priors import WORDLE_LENGTH

_HIDDEN_WORD = "• • • • •"


def show(parent: QWidget, controller: Controller) -> None:
    _PastAnswers(parent, controller).present(QSize(560, 620))


class _PastAnswers(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Past answers"))
        self._main_window, self._history = parent, controller.session.setup.history
        self._entries: dict[Past, list[str]] = {}
        self._shown: list[Past] = []
        self._removed: list[Past] = []
        self._fetching, self._count = FetchRow(controller), label(role="muted", name="found")
        self._search = _field("search", tr("Search"), tr("Search for a word, a date or a number"))
        # Translators: keep the example as it is. The past answers are English.
        example = tr("Add: crane, or crane 2026-01-31")
        self._new = _field("new-answer", tr("Answer to add"), example)
        self._hide = QCheckBox(tr("Hide the words"))
        self._hide.setObjectName("hide-words")
        self._hide.setToolTip(tr("To pick a puzzle to play without seeing its answer."))
        self._list = AnswerList("records", tr("Past answers"))
        self._list.setSelectionMode(AnswerList.SelectionMode.ExtendedSelection)
        self._play = Button(tr("play this puzzle"), self._start_practice, name="play-puzzle")
        self._play.setToolTip(tr("Play a puzzle from before today as practice."))
        self._remove = Button(tr("remove"), self._remove_chosen, name="remove")
        self._undo = Button(tr("undo"), self._put_back, name="undo-removal")
        self._lay_out()
        self._connect()
        self._enable()
        self._reload()
        self._search.setFocus()

    def _lay_out(self) -> None:
        choose = partial(choose_file, self, tr("Import past answers"), self._import)
        adding = across(self._new, Button(tr("add"), self._add, name="add-answer"))
        adding.addWidget(Button(tr("import…"), choose, name="import…"))
        adding.addWidget(Button(tr("paste list"), self._paste, name="paste-list"))
        self.lay_out(
            self._fetching,
            across(self._search, self._hide),
            self._list,
            self._count,
            across(None, self._undo, self._remove, self._play),
            adding,
            buttons=[None, Button(tr("close"), self.accept, "primary", name="close")],
        )

    def _connect(self) -> None:
        self._search.textChanged.connect(self._display)
        self._hide.toggled.connect(self._display)
        self._new.returnPressed.connect(self._add)
        self._list.itemSelectionChanged.connect(self._enable)
        self._fetching.fetcher.finished.connect(self._after_fetch)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self._list, self._remove_chosen)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.setAutoRepeat(False)

    def _reload(self) -> None:
        def read() -> dict[Past, list[str]]:
            entries = self._history.entries()
            newest_first = [past for past in reversed(entries) if past.day]
            return {past: cells(past) for past in newest_first + entries}

        self.run(read, self._take_entries)

    def _take_entries(self, entries: dict[Past, list[str]]) -> None:
        self._entries = entries
        self._fetching.show_history(entries, self._history.fetched)
        scrolled = self._list.verticalScrollBar().value()
        self._display()
        self._list.doItemsLayout()
        self._list.verticalScrollBar().setValue(scrolled)

    def _display(self) -> None:
        rows = self._entries
        if self._hide.isChecked():
            rows = {past: [_HIDDEN_WORD, *row[1:]] for past, row in rows.items() if past.day}
        terms = self._search.text().lower().replace(",", "").split()
        self._shown = [past for past, row in rows.items() if _matches(terms, past, row)]
        self._list.display([rows[past] for past in self._shown])
        self._list.setCurrentRow(0)
        self._count.setText(self._found(terms))
        self._enable()

    def _found(self, terms: list[str]) -> str:
        """The count, or for a whole word that finds nothing, the answer to "was it used?"."""
        word = "".join(terms)
        whole = [word] == terms and word.isalpha() and len(word) == WORDLE_LENGTH
        if whole and not (self._shown or self._hide.isChecked()):
            return uses(self._entries, word)
        return tr_count("{count:,} answer", "{count:,} answers", len(self._shown))

    def _chosen(self) -> list[Past]:
        return [self._shown[index.row()] for index in self._list.selectedIndexes()]

    def _enable(self) -> None:
        chosen = self._chosen()
        day = chosen[0].day if len(chosen) == 1 else None
        self._play.relabel(tr("play this puzzle") if day else tr("play by date…"))
        self._play.setEnabled(day is None or day < date.today())
        self._remove.setEnabled(bool(chosen))
        self._undo.setVisible(bool(self._removed))

    def _change(self, work: Callable[[], str], removed: list[Past] | None = None) -> None:
        """Change the history, say what came of it, and have the solver and the list follow."""

        def done(outcome: str) -> None:
            self._removed = removed or []
            self.outcome.setText(outcome)

        self.run(work, done)
        self._reload()
        self.controller.session.reload_history()

    def _after_fetch(self, outcome: str) -> None:
        self.outcome.setText(outcome)
        self._reload()

    def _add(self) -> None:
        def add(source: Imported) -> str:
            merge = self._history.merge(source.entries)
            losses = list(describe_losses(merge))
            outcome = [] if losses else [tr("That is in the history already.")]
            if words := [past.word for past in merge.new]:
                outcome = [tr("Added {words}.", words=phrases.listed(words))]
            return " ".join([*outcome, *source.notes, *losses])

        def understood(source: Imported) -> None:
            self._new.clear()
            self._change(partial(add, source))

        if text := self._new.text().strip():
            self.run(partial(parse_history, text, tr("what you typed")), understood)
        else:
            self._new.setFocus()

    def _import(self, path: Path) -> None:
        self._preview(partial(read_history, path))

    def _paste(self) -> None:
        self._preview(partial(parse_history, QApplication.clipboard().text(), tr("the clipboard")))

    def _preview(self, read: Callable[[], Imported]) -> None:
        def save(source: Imported) -> str:
            return describe_import([source], self._history.merge(source.entries))[0]

        def show_preview(understood: Understood) -> None:
            self.outcome.clear()
            ImportPreview(self, understood, partial(self._change, partial(save, understood.source)))

        self.outcome.setText(tr("Reading…"))
        self.run(lambda: understand(read(), self._history), show_preview)

    def _remove_chosen(self) -> None:
        def remove() -> str:
            count = len(self._history.remove_all(chosen))
            return tr_count("Removed {count:,} answer.", "Removed {count:,} answers.", count)

        if chosen := self._chosen():
            self._change(remove, chosen)

    def _put_back(self) -> None:
        def put_back(removed: list[Past]) -> str:
            count = self._history.add(removed)
            return tr_count("Put back {count:,} answer.", "Put back {count:,} answers.", count)

        self._change(partial(put_back, self._removed))

    def _start_practice(self) -> None:
        if [bool(past.day) for past in self._chosen()] != [True]:  # that dialog offers the fetch
            self.accept()
            past_puzzle.show(self._main_window, self.controller)
            return
        setup = self.controller.session.setup
        setup = setup.under(setup.options.changed(boards=1))
        rules = {"past": self._chosen()[0]}
        done, failed = self.if_open(self.accept), self.if_open(self.show_error)
        practice.start(self._main_window, self.controller, setup, rules, done, failed)


def _field(name: str, title: str, hint: str) -> QLineEdit:
    field = QLineEdit()
    field.setObjectName(name)
    field.setAccessibleName(title)
    field.setPlaceholderText(hint)
    field.setMaxLength(200)
    field.setMinimumWidth(field.fontMetrics().horizontalAdvance(hint) + field.sizeHint().height())
    return field


def _matches(terms: list[str], past: Past, row: list[str]) -> bool:
    """Letters match anywhere in the word; numbers match whole, so that "2 aug" is one day."""
    word, day, number = map(str.lower, row)

    def matches(term: str) -> bool:
        if re.fullmatch(r"#?\d+", term):
            return term in (*day.split(), number, number[1:])
        return term in f"{word} {day}" or str(past.day or "").startswith(term)

    return all(map(matches, terms))
