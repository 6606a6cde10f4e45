"""The strip above the board in which the player types what they know of the answer."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from guessagain.app.model.moves import SetClues
from guessagain.app.model.notices import Choice, Notice, Offer
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.controls import Button, label
from guessagain.app.window.widgets.keys import ENTER_KEYS
from guessagain.solver import Clues
from guessagain.solver.rules.clues import NO_CLUES, OPEN, OPEN_MARKS
from guessagain.solver.rules.letters import LENGTHS

_FIELDS = {
    "pattern": ("In place", "_a_er", "Letters whose places you know, with _ for each gap"),
    "with": ("Has", "t", "Letters that the word has. Type one twice for two copies"),
    "without": ("Has no", "s", "Letters that the word lacks, apart from those in place"),
}
"""Each field's title, an example of what it takes, and its tooltip."""
_MOST_LETTERS = 60


class ClueFields(QWidget):
    """It is hidden until it is asked for, and stays open while the game has clues."""

    finished = Signal()
    """The keys belong to the board again."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self.setObjectName("clue-fields")
        self._controller = controller
        self._shown: object = controller.session.state.id, NO_CLUES
        """The game and the clues that the fields stand for. Their text may be spelt otherwise."""
        self._awaited_length: int | None = None
        """The length of the pattern, while that is too long for the game."""
        self._typing = False
        """The clues were last set from these fields, which have had the keys since."""
        self._edits = [self._field(name) for name in _FIELDS]
        self._sutom = QCheckBox("Guesses keep the first letter (Sutom)")
        self._sutom.setObjectName("clue-first-letter")
        self._sutom.setToolTip("Sutom gives the first letter, and every guess must begin with it.")
        self._sutom.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sutom.clicked.connect(self._play)
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 0, 12, 4)
        grid.setVerticalSpacing(3)
        for column, edit in enumerate(self._edits):
            grid.addWidget(label(edit.accessibleName(), "muted", wrap=False), 0, column)
            grid.addWidget(edit, 1, column)
        grid.addWidget(Button("clear", self._clear, "quiet", name="clear-clues"), 1, 3)
        grid.addWidget(self._sutom, 2, 0, 1, 4)
        self.hide()

    def open(self, pattern: str) -> None:
        """Take the keys. A `pattern` that the player began on the board replaces the old one."""
        self.show()
        self._edits[0].setFocus()
        if pattern:
            self._edits[0].setText(pattern)
            self._play()

    def display(self) -> None:
        """Follow an undo, a new game or a resumed one."""
        state = self._controller.session.state
        if (state.id, state.clues) == self._shown:
            return
        self._shown, clues = (state.id, state.clues), state.clues
        if self._awaited_length == self._controller.session.options.length:
            self._play()  # the player took up the offer of a game that suits their pattern
            return
        texts = clues.first_letter + clues.pattern[bool(clues.first_letter) :], clues.present
        for edit, text in zip(self._edits, (*texts, clues.absent), strict=True):
            edit.setText(text)
        self._sutom.setChecked(bool(clues.first_letter))
        if clues:
            self.show()
        elif not self.isHidden():
            self._leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key that a field passes over may reach the board: Enter would submit its row."""
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self._leave()

    def _field(self, name: str) -> QLineEdit:
        title, example, tip = _FIELDS[name]
        edit = QLineEdit(placeholderText=f"such as {example}", maxLength=_MOST_LETTERS)
        edit.setObjectName(f"clue-{name}")
        edit.setAccessibleName(title)
        edit.setToolTip(tip)
        edit.setProperty("clue", True)
        others = OPEN_MARKS if name == "pattern" else ", "
        edit.setValidator(QRegularExpressionValidator(QRegularExpression(rf"[\p{{L}}{others}]*")))
        edit.textEdited.connect(self._play)
        return edit

    def _play(self) -> None:
        controller, session = self._controller, self._controller.session
        pattern, present, absent = (edit.text() for edit in self._edits)
        pattern = session.options.spell(pattern)
        length = session.options.length
        with controller.acting():
            self._awaited_length = len(pattern) if len(pattern) > length else None
            if self._awaited_length:
                controller.tell(_too_long(len(pattern), length))
                return
            first = pattern[:1].strip(OPEN_MARKS) if self._sutom.isChecked() else ""
            clues = Clues(pattern.ljust(length, OPEN), present, absent, first)
            clues = session.options.spell_clues(clues)
            self._shown = session.state.id, clues
            session.play(SetClues(clues, self._typing, keeps_first_letter=False))
            self._typing = True

    def _clear(self) -> None:
        for edit in self._edits:
            edit.clear()
        self._sutom.setChecked(False)
        self._typing = False
        self._play()
        self._leave()

    def _leave(self) -> None:
        self._typing = False
        self.finished.emit()
        self.setVisible(bool(self._controller.session.state.clues))


def _too_long(places: int, length: int) -> Notice:
    offer = Offer(f"Start a game of {places} letters", Choice({"length": places}))
    offers = (offer,) if places in LENGTHS else ()
    return Notice(f"That is {places} places, but this game has {length}.", offers, warning=True)
