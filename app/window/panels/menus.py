"""The table of actions as a menu bar and buttons, kept in step with the game."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar

from guessagain.app.model.notices import Offered
from guessagain.app.window import actions
from guessagain.app.window.actions import ACTIONS, MENUS, Action
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.controls import Button, tooltip
from guessagain.app.window.widgets.keys import native_keys, typed_text
from guessagain.resources.translation import tr

_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    "settings": QAction.MenuRole.PreferencesRole,
}


class Menus(QObject):
    left = Signal()
    """The keys belong to the board again."""

    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        super().__init__(window)
        self._window, self._controller = window, controller
        self._items: dict[str, QAction] = {}
        self._buttons: dict[str, Button] = {}
        self._path = ""
        for title, entries in MENUS.items():
            menu = window.menuBar().addMenu(tr(title))
            for action in entries:
                menu.addAction(menu.addSeparator() if action is None else self._item(action))
        for name, action in ACTIONS.items():
            if action.keys and name not in self._items:
                window.addAction(self._item(action))
        window.menuBar().installEventFilter(self)
        self._give_keys()
        if application := QApplication.instance():
            application.focusWindowChanged.connect(self._give_keys)  # type: ignore[attr-defined]

    def button(self, name: str, *styles: str) -> Button:
        """The button for an action."""
        self._buttons[name] = Button(
            tr(ACTIONS[name].button), partial(self.accept, name), *styles, name=name
        )
        return self._buttons[name]

    def discard(self) -> None:
        """Take the menus and their keys out of the window."""
        for item in self._items.values():
            self._window.removeAction(item)
        self._window.setMenuBar(QMenuBar())
        self._items.clear()
        self.setParent(None)
        self.deleteLater()

    def accept(self, offered: Offered) -> None:
        actions.accept(self._window, self._controller, offered)

    def display(self) -> None:
        controller = self._controller
        for name, action in ACTIONS.items():
            for control in filter(None, [self._items.get(name), self._buttons.get(name)]):
                if action.enabled:
                    control.setEnabled(action.enabled(controller))
                if action.checked and isinstance(control, QAction):
                    control.setChecked(action.checked(controller))
        if (path := str(controller.session.setup.file.path)) != self._path:
            self._path = path
            self._give_tooltips()

    def eventFilter(self, bar: QObject, event: QEvent) -> bool:
        """After Esc or a tap on Alt the menu bar keeps the keys, and would eat a word's letters."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if not typed_text(event).strip() or QApplication.activePopupWidget():
            return False
        self.left.emit()
        self._window.event(event)
        return True

    def _item(self, action: Action) -> QAction:
        item = self._items[action.name] = QAction(action.text and tr(action.text), self)
        item.setObjectName(f"menu-{action.name}")
        item.setAutoRepeat(False)
        item.setCheckable(action.checked is not None)
        item.setMenuRole(_ROLES.get(action.name, QAction.MenuRole.NoRole))
        item.triggered.connect(lambda: self.accept(action.name))
        return item

    def _give_tooltips(self) -> None:
        for name, button in self._buttons.items():
            keys = ("Enter",) if name == "guess-again" else ACTIONS[name].keys
            tip = tr(ACTIONS[name].tip) + (f" ({native_keys(keys[0])})" if keys else "")
            button.setToolTip(tooltip(tip) + (tooltip(self._path) if name == "nope" else ""))

    def _give_keys(self) -> None:
        """Have shortcuts only while ours is the active window.

        macOS has one menu bar for all windows, which would take the keys meant for a dialog.
        """
        active = QApplication.activeWindow() in (None, self._window)
        for name, item in self._items.items():
            if keys := ACTIONS[name].keys:
                item.setShortcuts([QKeySequence(key) for key in keys if active or name == "quit"])
