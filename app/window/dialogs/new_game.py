"""The dialog that chooses all of a game's rules: its kind, language, boards, length and list."""

import os
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from guessagain.app.model.phrases import MODES
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.wordlists.word_file import Contents, WordFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs import practice
from guessagain.app.window.dialogs.base import Dialog, choose_file
from guessagain.app.window.widgets.controls import Button, across, down
from guessagain.solver import Mode
from guessagain.solver.rules.game import BOARDS
from guessagain.solver.rules.language import ENGLISH, find_language, languages
from guessagain.solver.rules.letters import LENGTHS
from guessagain.solver.rules.named_games import ANY, WORDLE

_ANY, _DAILY, _PRACTICE, _ABSURDLE = _GAMES = (
    "Solve any game (Unlimited, Squabble, Quordle…)",
    "Solve the daily puzzle",
    "Practise against a secret word",
    "Practise against Absurdle",
)


def show(parent: QWidget, controller: Controller) -> None:
    _NewGame(parent, controller).present()


class _NewGame(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "New game")
        self._window = parent
        self._options = options = controller.choices.options
        self._game, self._mode = QComboBox(), QComboBox()
        self._game.addItems(_GAMES)
        self._game.setCurrentText(_DAILY if options.game == WORDLE else _ANY)
        self._mode.addItems([*MODES.values()])
        self._mode.setCurrentText(MODES[options.mode])
        self._boards, self._length = (
            _number(BOARDS, options.boards),
            _number(LENGTHS, options.length),
        )
        self._sequence = QCheckBox("Shown one at a time (Sequence)")
        self._sequence.setObjectName("new-sequence")
        self._sequence.setChecked(options.sequence)
        self._language = QComboBox()
        for language in languages():
            self._language.addItem(language.own_name, language.code)
        self._language.addItem("That of my own word list", None)
        self._first_language = options.language or (None if options.words else ENGLISH)
        self._language.setCurrentIndex(self._language.findData(self._first_language))
        self._words = _text(options.words or "", "The language's own list")
        self._fold = QCheckBox("The game ignores accents")
        self._fold.setChecked(options.fold_accents or options.letter_rules.ignores_accents)
        self._keep = _text(options.keep_letters, "")
        self._answer = _text("", "A random word")
        self._answer.setEchoMode(QLineEdit.EchoMode.Password)
        self.outcome.setProperty("role", "warning")
        self._lay_out()
        self._game.currentIndexChanged.connect(self._enable)
        self._boards.currentIndexChanged.connect(self._enable)
        self._language.currentIndexChanged.connect(self._follow_language)
        self._fold.toggled.connect(self._enable)
        self._words.textChanged.connect(self._follow_list)
        self._fold.toggled.connect(self._propose_letters)
        self._words.editingFinished.connect(self._propose_letters)
        self._enable()

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setVerticalSpacing(10)
        fields: dict[str, tuple[QWidget, ...]] = {
            "Game": (self._game,),
            "Language": (self._language,),
            "Boards": (self._boards, self._sequence),
            "Letters": (self._length,),
            "Mode": (self._mode,),
            "Word list": (self._words, Button("browse…", self._browse)),
            "Accents": (self._fold,),
            "Extra tiles": (self._keep,),
            "Secret word": (self._answer,),
        }
        for title, widgets in fields.items():
            widgets[0].setObjectName(f"new-{title.lower().replace(' ', '-')}")
            widgets[0].setAccessibleName(title)
            form.addRow(title, row := across(*widgets))
            row.setSpacing(8)
        self._game.setObjectName("new-game-kind")  # `new-game` is the main window's button
        self._keep.setToolTip("Accented letters that have tiles of their own in your game.")
        start = Button("start", self.accept, "primary")
        start.setDefault(True)
        holder = down()
        holder.addLayout(form)
        self.lay_out(holder, None, buttons=[None, Button("cancel", self.reject), start])

    def _enable(self) -> None:
        game = self._game.currentText()
        self._boards.setEnabled(game in (_ANY, _PRACTICE))
        self._mode.setEnabled(self._board_count() == 1)
        self._sequence.setEnabled(self._board_count() > 1)
        rules = find_language(self._language.currentData() or ENGLISH)
        self._fold.setEnabled(not rules.ignores_accents)
        self._keep.setEnabled(self._fold.isChecked())
        self._keep.setPlaceholderText(f"such as {''.join(rules.replacements)[:3] or 'ñ'}")
        self._form.setRowVisible(self._form.rowCount() - 1, game == _PRACTICE)

    def _follow_language(self) -> None:
        self._fold.setChecked(
            find_language(self._language.currentData() or ENGLISH).ignores_accents
        )
        self._keep.clear()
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

        choose_file(self, "Open a word list", take)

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
        game = self._game.currentText()
        shown = {
            "game": WORDLE if game == _DAILY else ANY,
            "boards": self._board_count(),
            "sequence": self._sequence.isEnabled() and self._sequence.isChecked(),
            "length": int(self._length.currentText()),
            "mode": [*MODES][self._mode.currentIndex()] if self._mode.isEnabled() else Mode.NORMAL,
            "words": self._path(),
            "fold_accents": self._fold.isEnabled() and self._fold.isChecked(),
            "keep_letters": self._keep.text().strip(),
        }
        changes = {name: now for name, now in shown.items() if now != getattr(self._options, name)}
        if "game" in changes:  # it would bring its own rules
            changes |= {name: shown[name] for name in ("boards", "sequence", "length")}
            changes["language"] = self._options.language
        if (language := self._language.currentData()) != self._first_language or "words" in changes:
            # Each of these would clear the others, and the player has seen them all.
            changes |= {name: shown[name] for name in ("words", "fold_accents", "keep_letters")}
            changes["language"] = language
        return changes | ({"answers": None} if changes.keys() & {"words", "length"} else {})

    def accept(self) -> None:
        """Stay open until the game has started, or to say why it can't."""
        controller, game = self.controller, self._game.currentText()
        done, failed = self.if_open(super().accept), self.if_open(self.complain)
        if game in (_ANY, _DAILY):
            with controller.acting():
                controller.change_options(self._changes(), new_game=True, done=done, failed=failed)
            return
        answers = self._answer.text().replace(",", " ").split() if game == _PRACTICE else []

        def practise(setup: GameSetup) -> None:
            letter = controller.session.game.clues.first_letter * (setup.options.boards == 1)
            rules = {"answers": answers, "absurdle": game == _ABSURDLE, "first_letter": letter}
            practice.start(self._window, controller, setup, rules, done, failed)

        options = controller.choices.proposal(self._options, self._changes())
        controller.session.open(options, practise, failed)


def _number(allowed: range, value: int) -> QComboBox:
    box = QComboBox()
    box.addItems([str(number) for number in allowed])
    box.setCurrentText(str(value))
    return box


def _text(text: str, placeholder: str) -> QLineEdit:
    edit = QLineEdit(text)
    edit.setPlaceholderText(placeholder)
    return edit
