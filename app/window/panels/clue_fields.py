"""The strip above the board in which the player types what they know of the answer."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from guessagain.app.model.moves import SetClues
from guessagain.app.model.notices import ChangeOptions, Notice, Offer
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.controls import Button, across, label
from guessagain.app.window.widgets.keys import ENTER_KEYS
from guessagain.resources.translation import tr, tr_later
from guessagain.solver import Clues
from guessagain.solver.rules.clues import NO_CLUES, OPEN, OPEN_MARKS
from guessagain.solver.rules.letters import LENGTHS, capitals

# Translators: three narrow fields for what is known of the answer. Keep the titles short.
_FIELDS = {
    "pattern": (tr_later("In place"), tr_later("Letters whose places you know, with _ for a gap")),
    "with": (tr_later("Has"), tr_later("Letters that the word has. Type one twice for two copies")),
    "without": (tr_later("Has no"), tr_later("Letters that the word lacks, but those in place")),
}
"""Each field's title and its tooltip."""
_MOST_LETTERS = 60


class ClueFields(QWidget):
    """It is hidden until it is asked for, and stays open while the player has given clues."""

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
        self._edits = [self._field(name, *map(tr, texts)) for name, texts in _FIELDS.items()]
        self._places = [self._place(number) for number in range(1, LENGTHS[-1] + 1)]
        self._first_letter = QCheckBox()
        self._first_letter.setObjectName("clue-first-letter")
        self._first_letter.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._first_letter.setMinimumWidth(1)
        self._first_letter.clicked.connect(self._play)
        self._lay_out()
        self._fit_the_game()
        self.hide()

    def _lay_out(self) -> None:
        clear = Button(tr("clear"), self._clear, "quiet", name="clear-clues")
        grid, places = QGridLayout(self), across(*self._places)
        grid.setContentsMargins(12, 0, 12, 4)
        grid.setVerticalSpacing(2)
        for column, edit in enumerate(self._edits):
            grid.addWidget(label(edit.accessibleName(), "muted", wrap=False), 0, column)
            grid.addWidget(edit, 1, column)
            grid.setColumnStretch(column, 2 if column else 3)
        # Translators: over a row of boxes, one for each place in the word.
        title = across(label(tr("Has, but not here"), "muted", wrap=False), None, clear)
        grid.addLayout(title, 2, 0, 1, 3)
        places.setSpacing(3)
        grid.addLayout(places, 3, 0, 1, 3)
        grid.addWidget(self._first_letter, 4, 0, 1, 3)
        for first, second in pairwise([*self._edits, *self._places, self._first_letter, clear]):
            QWidget.setTabOrder(first, second)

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
        if (state.id, state.clues) != self._shown:
            self._shown, self._typing = (state.id, state.clues), False
            if self._awaited_length == self._controller.session.options.length:
                self._play()  # the player took up the offer of a game that suits their pattern
            else:
                self._fill(self._given())
        self._fit_the_game()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key that a field passes over may reach the board: Enter would submit its row."""
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self._leave()

    def _given(self) -> Clues:
        """The player's own clues. A first letter that the game always gives is none of them."""
        session = self._controller.session
        clues = session.state.clues
        return replace(clues, first_letter="") if session.options.rules.first_letter else clues

    def _fill(self, clues: Clues) -> None:
        pattern = clues.first_letter + clues.pattern[bool(clues.first_letter) :]
        for edit, text in zip(self._edits, (pattern, clues.present, clues.absent), strict=True):
            edit.setText(text)
        for place, edit in enumerate(self._places):
            edit.setText("".join(letter for column, letter in clues.misplaced if column == place))
        self._first_letter.setChecked(bool(clues.first_letter))
        if clues:
            self.show()
        elif not self.isHidden():
            self._leave()

    def _fit_the_game(self) -> None:
        options, letter = self._controller.session.options, self._edits[0].text()[:1]
        self._edits[0].setPlaceholderText(OPEN * options.length)
        for place, edit in enumerate(self._places):
            edit.setVisible(place < options.length)
        self._first_letter.setText(tr("Guesses begin with {letter}", letter=capitals(letter)))
        self._first_letter.setVisible(letter.isalpha() and not options.rules.first_letter)

    def _field(self, name: str, title: str, tip: str = "") -> QLineEdit:
        edit = QLineEdit(maxLength=_MOST_LETTERS)
        edit.setObjectName(f"clue-{name}")
        edit.setAccessibleName(title)
        edit.setToolTip(tip or title)
        edit.setProperty("clue", True)
        edit.setMinimumWidth(1)
        others = OPEN_MARKS if name == "pattern" else ", "
        edit.setValidator(QRegularExpressionValidator(QRegularExpression(rf"[\p{{L}}{others}]*")))
        edit.textEdited.connect(self._play)
        return edit

    def _place(self, number: int) -> QLineEdit:
        title = tr("Letters that the word has, but not in place {place}", place=number)
        edit = self._field(f"not-at-{number}", title)
        edit.setPlaceholderText(str(number))
        edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        edit.setProperty("narrow", True)
        return edit

    def _play(self) -> None:
        controller, session = self._controller, self._controller.session
        pattern, present, absent = (edit.text() for edit in self._edits)
        pattern, length = session.options.spell(pattern), session.options.length
        with controller.acting():
            self._awaited_length = len(pattern) if len(pattern) > length else None
            if self._awaited_length:
                controller.tell(_too_long(len(pattern), length))
                return
            first = pattern[:1].strip(OPEN_MARKS) if self._first_letter.isChecked() else ""
            not_at = tuple(
                (OPEN * place + letter).ljust(length, OPEN)
                for place, edit in enumerate(self._places[:length])
                for letter in filter(str.isalpha, edit.text())
            )
            clues = Clues(pattern.ljust(length, OPEN), present, absent, first, not_at)
            clues = session.options.spell_clues(clues)
            session.play(SetClues(clues, self._typing, session.options.rules.first_letter))
            self._shown, self._typing = (session.state.id, session.state.clues), True

    def _clear(self) -> None:
        for edit in *self._edits, *self._places:
            edit.clear()
        self._first_letter.setChecked(False)
        self._typing = False
        self._play()
        self._leave()

    def _leave(self) -> None:
        self._typing = False
        self.finished.emit()
        self.setVisible(bool(self._given()))


def _too_long(places: int, length: int) -> Notice:
    offer = Offer(
        tr("Start a game of {length} letters", length=places), ChangeOptions({"length": places})
    )
    text = tr("That is {places} places, but this game has {length}.", places=places, length=length)
    return Notice(text, (offer,) if places in LENGTHS else (), warning=True)
