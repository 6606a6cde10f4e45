"""The main window: the boards beside the panel, and the keys, drops and geometry around them."""

from argparse import Namespace
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QMainWindow, QWidget

from guessagain.app.model import phrases
from guessagain.app.storage.history import freshness
from guessagain.app.window import scene, theme
from guessagain.app.window.boards import Boards
from guessagain.app.window.keyboard import Keyboard, Legend
from guessagain.app.window.menus import Menus
from guessagain.app.window.panel import Panel
from guessagain.app.window.presenter import Presenter
from guessagain.app.window.thinker import right_of_way
from guessagain.app.window.widgets import (
    ENTER_KEYS,
    PathLabel,
    across,
    announce,
    down,
    label,
    typed_text,
)
from guessagain.solver.rules.letters import capitals

_TILE_KEYS = "1234567890-"
_USUAL_SIZE, _COMPACT_SIZE, _WIDE_SIZE = QSize(800, 620), QSize(310, 600), QSize(1280, 700)


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, args: Namespace) -> None:
        super().__init__()
        self.setWindowTitle("Guess Again")
        self.setAcceptDrops(True)
        self.presenter = presenter = Presenter(self, args)
        self._dress()
        self._boards, self._keyboard, self._legend = Boards(self), Keyboard(self), Legend(self)
        self.panel = Panel(presenter)
        self._path, self._freshness = PathLabel(), label(role="muted", wrap=False)
        self._path.setObjectName("word-list")
        self._freshness.setObjectName("freshness")
        self._lay_out()
        self._menus = Menus(self)
        self._shape = (1, 5)
        self._boards.stepped.connect(presenter.click)
        self._boards.composed.connect(self._type)
        self._keyboard.pressed.connect(self._type)
        presenter.changed.connect(self._display)
        presenter.suggested.connect(self._on_suggestion)
        QApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self._place()
        presenter.update()
        self._boards.setFocus()

    def change_setting(self, **changes: Any) -> None:
        presenter = self.presenter
        if "compact" in changes:
            self._remember_geometry()
        presenter.keeper.change(**changes)
        if changes.keys() & {"theme", "high_contrast", "animate"}:
            self._dress()
        if "hints_only" in changes:
            presenter.follow_hint_setting()
        presenter.update()
        if "compact" in changes:
            self._place()

    def _lay_out(self) -> None:
        table = down(self._boards, self._legend, self._keyboard)
        table.setStretch(0, 1)
        self._sides = across(table, self.panel)
        self._sides.setStretch(0, 1)
        footer = across(self._path, self._freshness)
        footer.setStretch(0, 1)
        self._page = down(self._sides, footer)
        central = QWidget(self)
        central.setLayout(self._page)
        self.setCentralWidget(central)

    def _dress(self) -> None:
        settings = self.presenter.keeper.settings
        contrast, animate = settings.high_contrast, settings.animate
        theme.apply(theme.look_for(settings.theme, high_contrast=contrast, animate=animate))

    def _place(self) -> None:
        settings, direction = self.presenter.keeper.settings, QBoxLayout.Direction
        compact = settings.compact
        self._stay_on_top(compact)
        self.panel.set_compact(compact)
        self._sides.setDirection(direction.TopToBottom if compact else direction.LeftToRight)
        self._sides.setSpacing(6 if compact else 16)
        self._page.setContentsMargins(*((8, 6, 8, 4) if compact else (10, 14, 18, 8)))
        self._page.activate()
        self.setMinimumSize(self.minimumSizeHint().boundedTo(_COMPACT_SIZE))
        saved = settings.compact_geometry if compact else settings.geometry
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode("ascii", "ignore"))):
            self._resize_within_screen(_COMPACT_SIZE if compact else _USUAL_SIZE)

    def _stay_on_top(self, on: bool) -> None:
        """`setWindowFlag` would hide the window, and it would come back without the focus."""
        flag = Qt.WindowType.WindowStaysOnTopHint
        self.overrideWindowFlags(self.windowFlags() | flag if on else self.windowFlags() & ~flag)
        if handle := self.windowHandle():
            handle.setFlag(flag, on)

    def _resize_within_screen(self, size: QSize) -> None:
        self.resize(size.boundedTo(self.screen().availableSize() - QSize(16, 40)))

    def _remember_geometry(self) -> None:
        keeper = self.presenter.keeper
        name = "compact_geometry" if keeper.settings.compact else "geometry"
        keeper.change(**{name: bytes(self.saveGeometry().toBase64().data()).decode()})

    def _display(self) -> None:
        presenter = self.presenter
        session, settings = presenter.session, presenter.keeper.settings
        game, bank = session.game, session.bank
        self._make_room(game.boards, game.lexicon.length)
        self._boards.display(scene.boards(presenter), game.lexicon.length)
        self.panel.display()
        self._menus.display()
        self._legend.setVisible(settings.high_contrast or not settings.compact)
        self._keyboard.setVisible(settings.keyboard)
        if settings.keyboard:
            known = game.board(presenter.typist.board).letter_colours()
            self._keyboard.display(game.lexicon.alphabet, known)
        self._path.setText(f"Word list: {bank.file.path}")
        self._path.setVisible(not settings.compact)
        self._freshness.setVisible(bank.daily and not settings.compact)
        self._freshness.setText(freshness(bank.past, date.today()) if bank.daily else "")

    def _make_room(self, boards: int, length: int) -> None:
        """Grow once for a game that needs it. After that the size is the player's."""
        if (boards, length) != self._shape and not self.presenter.keeper.settings.compact:
            wanted = _WIDE_SIZE if boards > 2 else QSize(380 + 62 * length * boards, 0)
            self._resize_within_screen(self.size().expandedTo(wanted))
        self._shape = boards, length

    def _on_suggestion(self, word: str) -> None:
        left = phrases.words_left(self.presenter.session.game)
        announce(self.panel.status, f"Try {word}: {' '.join(capitals(word))}. {left}.")
        if self.presenter.keeper.settings.copy_suggestions:
            QApplication.clipboard().setText(word)

    def _type(self, text: str) -> None:
        self.presenter.key(partial(self.presenter.typist.type, text))

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with right_of_way():
            return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        presenter, typist, text = self.presenter, self.presenter.typist, typed_text(event)
        edits: dict[int, partial[None]] = {
            Qt.Key.Key_Escape: partial(typist.escape),
            Qt.Key.Key_Backspace: partial(typist.backspace),
            Qt.Key.Key_Up: partial(typist.move_row, -1),
            Qt.Key.Key_Down: partial(typist.move_row, 1),
            Qt.Key.Key_Left: partial(typist.move_board, -1),
            Qt.Key.Key_Right: partial(typist.move_board, 1),
        }
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                presenter.act(presenter.enter)
        elif event.key() in edits:
            presenter.key(edits[event.key()])
        elif len(text) == 1 and text in _TILE_KEYS:
            presenter.key(partial(typist.cycle, _TILE_KEYS.index(text)))
        elif text:
            self._type(text)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            # Accepting a proposed move would have the file manager delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.presenter.open_list(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self._remember_geometry()
        self._menus.close_screens()
        self.presenter.close()
        self.closed.emit()
