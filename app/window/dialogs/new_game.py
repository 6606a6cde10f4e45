"""The dialog for rules that no named game has: boards, length, a list of one's own, practice."""

import os
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from guessagain.app.model.phrases import MODES
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs import practice
from guessagain.app.window.dialogs.base import Dialog, choose_file
from guessagain.app.window.widgets.controls import Button, across, down, drop_down, select
from guessagain.resources.translation import tr, tr_later
from guessagain.solver import Mode
from guessagain.solver.rules.game import BOARDS
from guessagain.solver.rules.language import ENGLISH, find_language, languages
from guessagain.solver.rules.letters import LENGTHS

_WORD_LIST_LINES = 13


class _Kind(Enum):
    SOLVE = auto()
    PRACTISE = auto()
    ABSURDLE = auto()


_KINDS = {
    _Kind.SOLVE: tr_later("Solve a game that I play elsewhere"),
    _Kind.PRACTISE: tr_later("Practise against a secret word"),
    _Kind.ABSURDLE: tr_later("Practise against Absurdle"),
}


def show(parent: QWidget, controller: Controller) -> None:
    _NewGame(parent, controller).present()


class _NewGame(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Other rules"))
        self._window = parent
        self._options = options = controller.store.options
        self._first_language = options.language or (None if options.words else ENGLISH)
        self._make_fields()
        self._lay_out()
        self._show_list_fields(bool(options.words or options.fold_accents or options.keep_letters))
        self._kind.currentIndexChanged.connect(self._enable)
        self._boards.currentIndexChanged.connect(self._enable)
        self._language.currentIndexChanged.connect(self._follow_language)
        self._fold.toggled.connect(self._enable)
        self._words.textChanged.connect(self._follow_list)
        self._fold.toggled.connect(self._propose_letters)
        self._words.editingFinished.connect(self._propose_letters)
        self._enable()

    def _make_fields(self) -> None:
        options = self._options
        kinds = ((tr(text), kind) for kind, text in _KINDS.items())
        self._kind = drop_down("new-game-kind", tr("Game"), kinds)
        self._kind.insertSeparator(1)
        names = [(each.own_name, each.code) for each in languages()]
        own = tr("That of my own word list"), None
        self._language = drop_down("new-language", tr("Language"), [*names, own])
        select(self._language, self._first_language)
        self._boards = _number("new-boards", tr("Boards"), BOARDS, options.boards)
        self._sequence = _switch("new-sequence", tr("One at a time (Sequence)"), options.sequence)
        self._length = _number("new-letters", tr("Letters"), LENGTHS, options.length)
        modes = ((tr(text), mode) for mode, text in MODES.items())
        self._mode = drop_down("new-mode", tr("Mode"), modes)
        select(self._mode, options.mode)
        self._answer = _text("new-secret-word", tr("Secret word"), "")
        self._answer.setPlaceholderText(tr("A random word"))
        self._answer.setEchoMode(QLineEdit.EchoMode.Password)
        self._words = _text("new-word-list", tr("Word list"), options.words or "")
        self._words.setPlaceholderText(tr("The language's own list"))
        self._words.setMinimumWidth(_WORD_LIST_LINES * self.fontMetrics().height())
        folds = options.fold_accents or options.letter_rules.ignores_accents
        self._fold = _switch("new-accents", tr("The game ignores accents"), folds)
        self._keep = _text("new-extra-tiles", tr("Extra tiles"), options.keep_letters)
        self._keep.setToolTip(tr("Accented letters that have tiles of their own in your game."))
        self._more = Button(tr("word list and accents…"), self._unfold, "quiet", name="new-more")

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setVerticalSpacing(10)
        self._list_row = across(self._words, Button(tr("browse…"), self._browse, name="browse"))
        rows = self._kind, self._language, self._length, self._mode, self._answer
        for field in rows:
            form.addRow(field.accessibleName(), field)
        boards = across(self._boards, self._sequence)
        boards.setSpacing(8)
        form.insertRow(2, self._boards.accessibleName(), boards)
        form.addRow(self._words.accessibleName(), self._list_row)
        form.addRow("", self._fold)
        form.addRow(self._keep.accessibleName(), self._keep)
        start = Button(tr("start"), self.accept, "primary", name="start")
        start.setDefault(True)
        holder = down()
        holder.addLayout(form)
        self.outcome.setProperty("role", "warning")
        cancel = Button(tr("cancel"), self.reject, name="cancel")
        self.lay_out(holder, None, buttons=[self._more, None, cancel, start])

    def _show_list_fields(self, shown: bool) -> None:
        self._form.setRowVisible(self._list_row, shown)
        for field in self._fold, self._keep:
            self._form.setRowVisible(field, shown)
        self._more.setHidden(shown)

    def _unfold(self) -> None:
        self._show_list_fields(True)
        self._words.setFocus()
        self._enable()

    def _enable(self) -> None:
        kind = self._kind.currentData()
        self._boards.setEnabled(kind is not _Kind.ABSURDLE)
        self._mode.setEnabled(self._board_count() == 1)
        self._sequence.setEnabled(self._board_count() > 1)
        rules = find_language(self._language.currentData() or ENGLISH)
        self._fold.setEnabled(not rules.ignores_accents)
        self._keep.setEnabled(self._fold.isChecked())
        example = "".join(rules.replacements)[:3] or "ñ"
        self._keep.setPlaceholderText(tr("such as {letters}", letters=example))
        self._form.setRowVisible(self._answer, kind is _Kind.PRACTISE)
        if self.isVisible():  # rows may have come
            self.fit(self.size())

    def _follow_language(self) -> None:
        self._fold.setChecked(
            find_language(self._language.currentData() or ENGLISH).ignores_accents
        )
        self._keep.clear()
        if self._language.currentData() is None:
            self._show_list_fields(True)
        self._enable()

    def _follow_list(self, path: str) -> None:
        """Another list shows its own language, unless the player then says otherwise."""
        if self._language.currentData() == self._first_language:
            code = None if path.strip() else self._first_language
            self._language.setCurrentIndex(self._language.findData(code))

    def _board_count(self) -> int:
        return int(self._boards.currentText()) if self._boards.isEnabled() else 1

    def _browse(self) -> None:
        def take(path: Path) -> None:
            self._words.setText(str(path))
            self._propose_letters()

        choose_file(self, tr("Open a word list"), take)

    def _path(self) -> str | None:
        text = self._words.text().strip()
        return os.path.abspath(os.path.expanduser(text)) if text else None  # noqa: PTH100, PTH111

    def _propose_letters(self) -> None:
        """Spanish Wordles ignore accents, but ñ is a letter of its own."""

        def propose(contents: Contents) -> None:
            if not self._keep.text() and any("ñ" in word for word in contents.words):
                self._keep.setText("ñ")

        if (path := self._path()) and self._fold.isChecked() and self._fold.isEnabled():
            file, length = WordFile(Path(path), lambda _: None), int(self._length.currentText())
            self.run(lambda: file.read(length), propose, lambda _: None)

    def _changes(self) -> dict[str, Any]:
        """Only what the player changed here: the rest may come from flags, and is not saved."""
        shown = {
            "boards": self._board_count(),
            "sequence": self._sequence.isEnabled() and self._sequence.isChecked(),
            "length": int(self._length.currentText()),
            "mode": [*MODES][self._mode.currentIndex()] if self._mode.isEnabled() else Mode.NORMAL,
            "words": self._path(),
            "fold_accents": self._fold.isEnabled() and self._fold.isChecked(),
            "keep_letters": self._keep.text().strip(),
        }
        changes = {name: now for name, now in shown.items() if now != getattr(self._options, name)}
        if (language := self._language.currentData()) != self._first_language or "words" in changes:
            # Each of these would clear the others, and the player has seen them all.
            changes |= {name: shown[name] for name in ("words", "fold_accents", "keep_letters")}
            changes["language"] = language
        return changes | ({"answers": None} if changes.keys() & {"words", "length"} else {})

    def accept(self) -> None:
        """Stay open until the game has started, or to say why it can't."""
        controller, kind = self.controller, self._kind.currentData()
        done, failed = self.if_open(super().accept), self.if_open(self.show_error)
        if kind is _Kind.SOLVE:
            with controller.acting():
                controller.change_options(self._changes(), new_game=True, done=done, failed=failed)
            return
        answers = self._answer.text().replace(",", " ").split() if kind is _Kind.PRACTISE else []

        def practise(setup: GameSetup) -> None:
            keeps = setup.options.boards == 1 and not controller.session.options.rules.first_letter
            letter = controller.session.game.clues.first_letter if keeps else ""
            rules = {"answers": answers, "absurdle": kind is _Kind.ABSURDLE, "first_letter": letter}
            practice.start(self._window, controller, setup, rules, done, failed)

        options = controller.store.proposal(self._options, self._changes())
        controller.session.open(options, practise, failed)


def _number(name: str, title: str, allowed: range, value: int) -> QComboBox:
    box = drop_down(name, title, ((str(number), number) for number in allowed))
    select(box, value)
    return box


def _text(name: str, title: str, text: str) -> QLineEdit:
    edit = QLineEdit(text)
    edit.setObjectName(name)
    edit.setAccessibleName(title)
    return edit


def _switch(name: str, text: str, on: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setChecked(on)
    return box
