"""The main window: the boards beside the panel, and the keys and drops that reach them."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QMainWindow, QWidget

from guessagain.app.model.moves import Move
from guessagain.app.window import messages, view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.footer import Footer
from guessagain.app.window.panels.frame import Frame
from guessagain.app.window.panels.menus import Menus
from guessagain.app.window.panels.side import Form, SidePanel
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.boards import Boards
from guessagain.app.window.widgets.controls import across, announce, discard, down
from guessagain.app.window.widgets.keyboard import Keyboard, Legend
from guessagain.app.window.widgets.keys import KeyReader
from guessagain.solver.rules.letters import with_final_forms

if TYPE_CHECKING:
    from guessagain.app.window.panels.clue_fields import ClueFields

_TILE_KEYS = "1234567890-"
_FIRST_ANNOUNCEMENT_MILLISECONDS = 300
_TINY_LINES, _LOW_LINES = 23, 29
"""The heights, in lines of text, under which a compact window is tiny and any other is low."""
_LEAST_LINES = 11
"""The letter keyboard shows only if it leaves this many."""


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, args: Namespace) -> None:
        super().__init__()
        self.setWindowTitle("Guess Again")
        self.setAcceptDrops(True)
        self.controller = controller = Controller(self, args)
        self._apply_theme()
        self._frame, self._keys = Frame(self, controller), KeyReader(self)
        self._make_parts()
        controller.language_changed.connect(self._make_parts_again)
        controller.clues_typed.connect(lambda pattern: self._clue_fields().open(pattern))
        controller.grid_pasted.connect(self._read_grid)
        controller.changed.connect(self._display)
        controller.suggested.connect(self._on_suggestion)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        controller.update()
        self._boards.setFocus()
        if args.picture or args.watch:
            self._take_from_screen(args.picture, args.watch)

    def _make_parts(self) -> None:
        controller = self.controller
        self._menus = Menus(self, controller)
        self._boards, self._keyboard, self._legend = Boards(self), Keyboard(self), Legend(self)
        self._panel, self._footer = (
            SidePanel(controller, self._menus),
            Footer(controller, self._menus),
        )
        self._clues: ClueFields | None = None
        self._lay_out()
        self._boards.stepped.connect(controller.click)
        self._boards.composed.connect(controller.type)
        self._keyboard.pressed.connect(controller.type)
        for done_with_keys in self._menus.left, self._panel.words.finished:
            done_with_keys.connect(self._boards.setFocus)

    def _make_parts_again(self) -> None:
        for screen in self.findChildren(QDialog):
            screen.close()
        self._menus.discard()
        if central := self.takeCentralWidget():
            discard(central)
        self._make_parts()
        self._take_form(compact=self.controller.settings.compact)
        self._boards.setFocus()

    def _take_from_screen(
        self, picture: Path | None, area: tuple[int, int, int, int] | None
    ) -> None:
        from guessagain.app.window.screen import picture_input, watching

        if picture:
            picture_input.take_picture(self.controller, picture)
        if area:
            watching.start(self, self.controller, QRect(*area))

    def _lay_out(self) -> None:
        self._table = down(self._boards, self._legend, self._keyboard)
        self._table.setStretch(0, 1)
        self._sides = across(self._table, self._panel)
        self._sides.setStretch(0, 2)
        self._page = down(self._sides, self._footer)
        self._page.setStretch(0, 1)
        central = QWidget(self)
        central.setLayout(self._page)
        self.setCentralWidget(central)

    def _apply_theme(self) -> None:
        settings = self.controller.settings
        contrast, animate = settings.high_contrast, settings.animate
        theme.apply(theme.look_for(settings.theme, high_contrast=contrast, animate=animate))

    def _display(self) -> None:
        controller, game = self.controller, self.controller.session.game
        self._apply_theme()
        if controller.settings.keyboard:
            known = game.board(controller.cursor.board).letter_colours()
            self._keyboard.display(game.lexicon.alphabet, known, game.lexicon.language)
        if controller.settings.compact != self._frame.compact:
            self._take_form(compact=controller.settings.compact)
        self._frame.make_room(1 if game.sequence else game.boards, game.lexicon.length)
        self._show_what_fits()
        views = view_state.boards(controller)
        self._boards.display(views, len(next(iter(views[0].rows.values()))))
        self._boards.setAccessibleName(messages.spoken(controller))
        for part in self._menus, self._panel, self._footer:
            part.display()
        if self._clues or game.clues:
            self._clue_fields().display()
        if controller.settings.compact:
            self._page.activate()

    def _clue_fields(self) -> "ClueFields":
        """They are made on first use: most games have no clues, and the start must be quick."""
        from guessagain.app.window.panels.clue_fields import ClueFields

        if self._clues is None:
            self._clues = ClueFields(self, self.controller)
            self._clues.finished.connect(self._boards.setFocus)
            self._table.insertWidget(0, self._clues)
        return self._clues

    def _take_form(self, *, compact: bool) -> None:
        direction = QBoxLayout.Direction
        self._frame.remember()
        self._sides.setDirection(direction.TopToBottom if compact else direction.LeftToRight)
        self._boards.set_compact(compact)
        self._footer.setVisible(not compact)
        self._show_what_fits()
        self._page.activate()
        self._frame.take_form(compact=compact)

    def _show_what_fits(self) -> None:
        settings, line = self.controller.settings, self.fontMetrics().height()
        if settings.compact:
            form = Form.TINY if self.height() < _TINY_LINES * line else Form.COMPACT
        else:
            form = Form.LOW if self.height() < _LOW_LINES * line else Form.USUAL
        usual = form is Form.USUAL
        self._sides.setSpacing(16 if usual else 4)
        self._page.setContentsMargins(*((10, 14, 18, 8) if usual else (8, 4, 8, 6)))
        self._panel.set_form(form)
        self._sides.setStretch(1, 3 if form is Form.LOW else 0)
        spare = self.height() - self._keyboard.minimumHeight()
        self._keyboard.setVisible(
            settings.keyboard and spare > line * (_TINY_LINES if form.compact else _LEAST_LINES)
        )
        needed = settings.high_contrast and form is not Form.TINY
        wide = self.width() > 3 * self._legend.sizeHint().width()
        self._legend.setVisible(usual or (needed if form.compact else wide))
        self._legend.setMinimumWidth(0 if usual else 1)

    def _on_suggestion(self, word: str) -> None:
        status, text = self._panel.news.status, messages.spoken(self.controller)
        if self.isVisible():
            announce(status, text)
        else:  # a screen reader heeds only a window that is up
            QTimer.singleShot(
                _FIRST_ANNOUNCEMENT_MILLISECONDS, status, lambda: announce(status, text)
            )
        if self.controller.settings.copy_suggestions:
            QApplication.clipboard().setText(with_final_forms(word))

    def _read_grid(self, text: str) -> None:
        from guessagain.app.window.dialogs.squares import read_grid

        controller = self.controller
        with controller.acting():
            read_grid(self, controller, text, controller.session.options, controller.colour_rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        controller, cursor, key = self.controller, self.controller.cursor, self._keys.read(event)
        edits: dict[int, Callable[[], Move | None]] = {
            Qt.Key.Key_Escape: cursor.escape,
            Qt.Key.Key_Up: partial(cursor.move_row, -1),
            Qt.Key.Key_Down: partial(cursor.move_row, 1),
            Qt.Key.Key_Left: partial(cursor.move_board, -1),
            Qt.Key.Key_Right: partial(cursor.move_board, 1),
        }
        if event.key() in edits:
            controller.first_row.clear()
            controller.adjust(edits[event.key()]())
        elif len(key) == 1 and key in _TILE_KEYS and not controller.session.needs_first_letter:
            controller.adjust(cursor.cycle(_TILE_KEYS.index(key)))
        elif key:
            controller.type(key)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._frame.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_what_fits()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dragged = event.mimeData()
        if dragged.hasImage() or any(url.isLocalFile() for url in dragged.urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        from guessagain.app.window.screen import picture_input

        # Accepting a proposed move would have the file manager delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        picture_input.drop(self.controller, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self._frame.remember()
        for screen in self.findChildren(QDialog):
            screen.close()
        self.hide()  # the last saves may have to wait for a lock
        self.controller.close()
        self.closed.emit()
