"""The menu bar, and the screens that it opens. Those are imported late, for a quick start."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QAction, QActionGroup, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QInputDialog, QMenu

from guessagain.app.model.notices import Notice
from guessagain.app.storage.state import Theme
from guessagain.solver.rules.letters import capitals

if TYPE_CHECKING:
    from guessagain.app.window.main_window import MainWindow
    from guessagain.app.window.new_game import Choice


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._presenter = window, window.presenter
        self._presenter.list_wanted.connect(self._open_list)
        self._presenter.rules_wanted.connect(self._new_game)
        self._presenter.review_wanted.connect(self._review)
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_game(bar.addMenu("&Game"))
        self._fill_coach(bar.addMenu("&Coach"))
        self._fill_view(bar.addMenu("&View"))
        self._item(bar.addMenu("&Help"), "&Keys and colours", self._help, "F1")

    def display(self) -> None:
        session = self._presenter.session
        self._nope.setEnabled(bool(session.draft.word) and not session.game.won)
        self._undo.setEnabled(session.can_undo)
        self._hint.setEnabled(self._presenter.keeper.settings.hints_only)

    def close_screens(self) -> None:
        for screen in self._window.findChildren(QDialog):
            screen.close()

    def _fill_file(self, menu: QMenu) -> None:
        self._item(menu, "&Open word list…", self._open_list, "Ctrl+O")
        self._item(menu, "Use the &default list", partial(self._presenter.open_list, None))
        self._item(menu, "Show the list's &folder", self._show_folder)
        menu.addSeparator()
        self._item(menu, "&Removed words…", self._removed)
        self._item(menu, "&Past answers…", self._history)
        menu.addSeparator()
        if sys.platform == "linux":
            self._move(menu, "Add to the &applications menu", self._install)
        self._item(menu, "&Quit", self._window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _fill_game(self, menu: QMenu) -> None:
        presenter = self._presenter
        self._move(menu, "&New game", presenter.new_game, "Ctrl+N")
        self._item(menu, "New game with other &rules…", self._new_game, "Ctrl+Shift+N")
        self._move(
            menu, "&All green, next game", presenter.win_and_go_on, "Ctrl+Return", "Ctrl+Enter"
        )
        menu.addSeparator()
        self._nope = self._move(menu, "No&pe", presenter.nope, "Ctrl+D")
        self._undo = self._move(menu, "&Undo", presenter.undo, "Ctrl+Z")
        self._item(menu, "Accept the &first offer", self._window.panel.take_first_offer, "Ctrl+F")
        self._move(menu, "&Copy the word", self._copy, "Ctrl+C")
        self._move(menu, "Paste &share text", self._paste, "Ctrl+V")
        menu.addSeparator()
        self._item(menu, "My &opener…", self._opener)
        self._switch(menu, "Copy &each suggestion", "copy_suggestions")
        self._switch(menu, "Start known tiles &green", "fill_greens")

    def _fill_coach(self, menu: QMenu) -> None:
        self._move(menu, "&Practice", self._practice, "Ctrl+P")
        self._item(menu, "&Review a game…", self._review, "Ctrl+R")
        menu.addSeparator()
        self._switch(menu, "Hints &only, no spoilers", "hints_only", "Ctrl+Shift+I")
        self._hint = self._move(menu, "Next &hint", self._presenter.hint, "Ctrl+I")

    def _fill_view(self, menu: QMenu) -> None:
        self._switch(menu, "&Compact, always on top", "compact", "Ctrl+T")
        self._switch(menu, "Letter &keyboard", "keyboard", "Ctrl+K")
        self._switch(menu, "All &rows of every board", "all_rows")
        menu.addSeparator()
        group = QActionGroup(menu)
        for theme in Theme:
            choose = partial(self._window.change_setting, theme=theme)
            action = self._item(menu, f"&{theme.capitalize()} theme", choose)
            action.setCheckable(True)
            action.setChecked(theme is self._presenter.keeper.settings.theme)
            group.addAction(action)
        menu.addSeparator()
        self._switch(menu, "&High-contrast colours", "high_contrast")
        self._switch(menu, "&Animate tiles", "animate")

    def _item(self, menu: QMenu, text: str, action: Callable[[], object], *keys: str) -> QAction:
        item = QAction(text, self)
        item.setShortcuts([QKeySequence(key) for key in keys])
        item.setAutoRepeat(False)
        item.triggered.connect(lambda: action())
        menu.addAction(item)
        return item

    def _move(self, menu: QMenu, text: str, action: Callable[[], object], *keys: str) -> QAction:
        return self._item(menu, text, partial(self._presenter.act, action), *keys)

    def _switch(self, menu: QMenu, text: str, setting: str, *keys: str) -> None:
        def flip() -> None:
            self._window.change_setting(**{setting: item.isChecked()})

        item = self._item(menu, text, flip, *keys)
        item.setCheckable(True)
        item.setChecked(getattr(self._presenter.keeper.settings, setting))

    def _show(self, screen: QDialog, *, modal: bool = True) -> None:
        screen.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        screen.setModal(modal)
        screen.show()

    def _copy(self) -> None:
        if word := self._presenter.session.draft.word:
            QApplication.clipboard().setText(word)
            self._presenter.notices.append(Notice(f"Copied {capitals(word)}."))

    def _paste(self) -> None:
        self._presenter.paste(QApplication.clipboard().text())

    def _open_list(self) -> None:
        folder = self._presenter.session.bank.file.path.parent
        dialog = QFileDialog(self._window, "Open a word list", str(folder))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._presenter.open_list)
        self._show(dialog)

    def _show_folder(self) -> None:
        folder = self._presenter.session.bank.file.path.parent
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))

    def _install(self) -> None:
        from guessagain.app.window.desktop_entry import install

        self._presenter.notices.append(Notice(f"Wrote {install()}."))

    def _opener(self) -> None:
        presenter = self._presenter

        def choose(text: str) -> None:
            options = presenter.session.options
            presenter.configure(
                replace(options, opener=options.word(text) if text.strip() else None)
            )

        dialog = QInputDialog(self._window)
        dialog.setWindowTitle("My opener")
        dialog.setLabelText("The first word of every game. Leave it empty for the solver's own.")
        dialog.setTextValue(presenter.session.options.opener or "")
        dialog.textValueSelected.connect(lambda text: presenter.act(partial(choose, text)))
        self._show(dialog)

    def _removed(self) -> None:
        from guessagain.app.window.records import RemovedWords

        self._show(RemovedWords(self._window, self._presenter))

    def _history(self) -> None:
        from guessagain.app.window.records import PastAnswers

        self._show(PastAnswers(self._window, self._presenter))

    def _help(self) -> None:
        from guessagain.app.window.help import Help

        self._show(Help(self._window), modal=False)

    def _review(self) -> None:
        from guessagain.app.window.review import Review

        session = self._presenter.session
        clues = session.game.board(self._presenter.typist.board).clues
        self._show(Review(self._window, session.bank, clues), modal=False)

    def _new_game(self) -> None:
        from guessagain.app.window.new_game import NewGame

        self._show(NewGame(self._window, self._presenter.session.options, self._start))

    def _start(self, choice: "Choice") -> None:
        """Errors go back to the dialog, which stays open."""
        from guessagain.app.model.word_bank import WordBank
        from guessagain.app.window.practice import PracticeWindow

        presenter = self._presenter
        if choice.practice:
            bank = WordBank(choice.options, presenter.warn)
            window = PracticeWindow(
                self._window, bank, presenter.keeper, choice.answers, choice.absurdle
            )
            self._show(window, modal=False)
        else:
            presenter.start_with(choice.options)

    def _practice(self) -> None:
        from guessagain.app.window.new_game import Choice

        self._start(Choice(self._presenter.session.options, practice=True))
