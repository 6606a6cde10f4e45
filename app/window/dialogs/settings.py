"""The Settings dialog: the choices that are made too seldom to deserve a menu item."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLineEdit, QWidget

from guessagain.app.storage.settings import Theme
from guessagain.app.window import window_language
from guessagain.app.window.actions import SETTINGS, Action
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import (
    Button,
    Scrolling,
    across,
    down,
    drop_down,
    label,
    select,
)
from guessagain.resources import translation
from guessagain.resources.translation import tr, tr_later
from guessagain.solver import GuessAgainError, IllegalError
from guessagain.solver.rules.letters import capitals

_THEMES = {
    Theme.SYSTEM: tr_later("The same as the system"),
    Theme.LIGHT: tr_later("Light"),
    Theme.DARK: tr_later("Dark"),
}


def show(parent: QWidget, controller: Controller) -> None:
    _Settings(parent, controller)


class _Settings(Dialog):
    """Each choice takes effect at once, so there is nothing to save or cancel."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Settings"))
        self._switches: dict[QCheckBox, Action] = {}
        self._path = QLineEdit(readOnly=True)
        self._path.setAccessibleName(tr("Your word list"))
        self.outcome.setProperty("role", "warning")
        leading = [
            self._opener_field(),
            down(self._language_field(), self._theme_field()),
            across(self._path),
        ]
        page, sections = QWidget(), down()
        for (title, actions), first in zip(SETTINGS.items(), leading, strict=True):
            sections.addLayout(down(label(tr(title), "heading"), first, *self._controls(actions)))
            sections.addSpacing(10)
        sections.addStretch(1)
        sections.setContentsMargins(0, 0, 4, 0)
        page.setLayout(sections)
        self.lay_out(
            Scrolling(page),
            buttons=[None, Button(tr("close"), self.accept, "primary", name="close")],
        )
        controller.changed.connect(self._display)
        self._display()
        self.present(
            QSize(max(520, page.minimumSizeHint().width() + 50), sections.sizeHint().height() + 100)
        )

    def _controls(self, actions: list[Action]) -> list[QWidget | QBoxLayout]:
        """A box to tick for each switch, and then a row of buttons for the other actions."""
        boxes = {QCheckBox(tr(action.text)): action for action in actions if action.checked}
        for box, action in boxes.items():
            box.setObjectName(action.name)
            box.clicked.connect(partial(self._run, action))
        self._switches |= boxes
        buttons = [
            Button(tr(action.text), partial(self._run, action), name=action.name)
            for action in actions
            if not action.checked
        ]
        return [*boxes, across(*buttons, None)]

    def _opener_field(self) -> QBoxLayout:
        options = self.controller.session.options
        self._openers = QLineEdit(", ".join(map(capitals, options.openers)))
        self._openers.setObjectName("opener")
        self._openers.setPlaceholderText(tr("the solver's word"))
        self._openers.setToolTip(tr("One word, or several to play in order."))
        self._openers.editingFinished.connect(self._take_openers)
        return _titled(tr("Always start with"), self._openers)

    def _language_field(self) -> QBoxLayout:
        names = [(window_language.own_name(code), code) for code in translation.available()]
        choices = [(tr("The same as the system"), None), *sorted(names)]
        box = drop_down("window-language", tr("Language of the window"), choices)
        select(box, self.controller.settings.window_language)
        box.currentIndexChanged.connect(lambda n: self._speak(choices[n][1]))
        return _titled(box.accessibleName(), box)

    def _speak(self, code: str | None) -> None:
        """This closes every dialog, so Settings opens again, in the new language."""
        window = self.parentWidget()
        assert window
        self.controller.change_setting(window_language=code)
        show(window, self.controller)

    def _theme_field(self) -> QBoxLayout:
        box = drop_down("theme", tr("Theme"), ((tr(text), key) for key, text in _THEMES.items()))
        select(box, self.controller.settings.theme)
        box.currentIndexChanged.connect(lambda n: self.controller.change_setting(theme=[*Theme][n]))
        return _titled(box.accessibleName(), box)

    def _run(self, action: Action, *_: object) -> None:
        action.run(self, self.controller)

    def _take_openers(self) -> bool:
        """Use the openers as typed. False if they can't be used, and then it says why."""
        session = self.controller.session
        try:
            openers = session.options.read_openers(self._openers.text())
            for word in openers.split(",") if openers else ():
                if word not in session.game.lexicon:
                    raise IllegalError(tr("{word} is not in your word list.", word=capitals(word)))
        except GuessAgainError as error:
            self.show_error(error)
            return False
        self.outcome.clear()
        if openers != session.options.opener:
            self.controller.choose(opener=openers)
        return True

    def _display(self) -> None:
        for box, action in self._switches.items():
            box.setChecked(bool(action.checked and action.checked(self.controller)))
        self._path.setText(str(self.controller.session.setup.file.path))

    def accept(self) -> None:
        if not self._openers.isModified() or self._take_openers():
            super().accept()


def _titled(title: str, field: QWidget) -> QBoxLayout:
    field.setAccessibleName(title)
    row = across(label(title, wrap=False), field)
    row.setStretch(1, 1)
    return row
