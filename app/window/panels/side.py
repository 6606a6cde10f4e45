"""Everything beside the board: the buttons, what the window says, and the words left."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from guessagain.app.model.moves import ChooseWord
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.panels.menus import Menus
from guessagain.app.window.panels.news import News
from guessagain.app.window.panels.words_left import WordsLeft
from guessagain.app.window.widgets.controls import UNLIMITED, Button, across, down, label
from guessagain.solver.rules.letters import capitals

_TOP_WORDS = 3
_WIDTH, _NEWS, _COMPACT_NEWS, _LEAST_NEWS, _LEAST_WORDS = 16, 7, 6, 3, 9
"""In lines of text."""
_TALL = 33
"""A compact window of this many lines holds the whole board, and can spare the news one more."""
_TINY_REST = 8
"""The lines that a tiny window needs for its menus, one row of tiles and its buttons."""


class SidePanel(QWidget):
    """The panel stands beside the board, or under it in a compact window.

    A message must never move a button or a word from under the pointer. So the news has a fixed
    height whenever anything lies under it. A tiny window has no room for that, and shows only
    pressing news, above its buttons.
    """

    def __init__(self, controller: Controller, menus: Menus) -> None:
        super().__init__()
        self._controller, dictionary = controller, Dictionary(controller)
        self._compact = self._tiny = False
        self._form: tuple[bool, bool] | None = None
        self._top_words = [
            Button("", partial(self._choose_top_word, n), "word", name=f"word-{n + 1}")
            for n in range(_TOP_WORDS)
        ]
        self._words_on_top: list[str] = []
        self._lay_out_buttons(menus)
        self.news = News(controller, menus, dictionary)
        self.words = WordsLeft(controller, dictionary)
        self.words.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._parts = down(self._buttons, self.news, self.words)
        self._parts.setContentsMargins(0, 0, 0, 0)
        self._parts.setSpacing(6)
        self._parts.setStretch(1, 1)
        self._parts.setStretch(2, 1)
        self.setLayout(self._parts)

    def _lay_out_buttons(self, menus: Menus) -> None:
        self._guess_again = menus.button("guess-again", "big", "primary")
        self._nope = menus.button("nope", "big")
        self._main = across(self._guess_again, self._nope)
        about_nope = label("Your game rejects the word? Press nope.", "muted", name="about-nope")
        about_nope.setAlignment(Qt.AlignmentFlag.AlignRight)
        about_nope.setWordWrap(False)
        got_it, self._watch = menus.button("got-it", "win"), menus.button("watch")
        self._second = across(got_it, self._watch)
        for row in self._main, self._second:
            row.setStretch(0, 3)
            row.setStretch(1, 2)
        self._undo, *minor = (
            menus.button(name, "quiet") for name in ("undo", "hint", "clues", "new-game")
        )
        self._minor = across(self._undo, *minor)
        self._not_when_tiny = about_nope, got_it, *minor
        self._buttons = down(
            across(*self._top_words), self._main, about_nope, self._second, self._minor
        )

    def set_form(self, *, compact: bool, tiny: bool) -> None:
        """A tiny panel has the three likeliest words and a single row of buttons."""
        if (compact, tiny) == self._form:
            self._share_height()
            return
        if tiny != self._tiny:
            for button, row, place in (self._watch, self._second, 1), (self._undo, self._minor, 0):
                (row if tiny else self._main).removeWidget(button)
                if tiny:
                    self._main.addWidget(button)
                else:
                    row.insertWidget(place, button, 2 * place)
            for button in self._guess_again, self._nope:
                button.setProperty("big", not tiny)
                button.style().polish(button)
                button.updateGeometry()
            direction = QBoxLayout.Direction
            self._parts.setDirection(direction.BottomToTop if tiny else direction.TopToBottom)
        self._compact, self._tiny = self._form = compact, tiny
        width = _WIDTH * self.fontMetrics().height()
        self.setMinimumWidth(0 if compact else width)
        self.setMaximumWidth(UNLIMITED if compact else width)
        for widget in self._not_when_tiny:
            widget.setVisible(not tiny)
        if self.isVisible():  # before that, the window is about to display everything anyway
            self.display()

    def display(self) -> None:
        self._display_watching()
        self._display_top_words()
        self.news.display(compact=self._compact, pressing_only=self._tiny)
        self._share_height()
        if self._tiny:
            self._parts.activate()  # at once, or the buttons would be pushed out for a frame
        elif not self._compact:
            self.words.display()

    def minimumSizeHint(self) -> QSize:
        if self._compact:
            return super().minimumSizeHint()
        return self._buttons.minimumSize() + QSize(0, _LEAST_NEWS * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        session, line = self._controller.session, self.fontMetrics().height()
        room = self.height() - self._buttons.sizeHint().height()
        spoils = session.hints_only or session.state.waiting
        with_words = bool(session.game.open_boards) and not (spoils or self._compact)
        with_words &= room >= (_NEWS + _LEAST_WORDS) * line
        self.words.setVisible(with_words)
        lines = self.window().height() // line
        if self._tiny:
            needed = self.news.height_needed(self.width())
            fixed = min(needed, line * (lines - _TINY_REST + (not self._words_on_top)))
        elif self._compact:
            fixed = line * (_COMPACT_NEWS + (lines >= _TALL))
        else:
            fixed = line * _NEWS * with_words
        self.news.setMinimumHeight(fixed or line)
        self.news.setMaximumHeight(fixed or UNLIMITED)

    def _display_watching(self) -> None:
        button, on = self._watch, self._controller.watching
        if on != bool(button.property("on")):
            button.setText("stop watching" if on else "watch")
            button.setAccessibleName(button.text())
            button.setProperty("on", on)
            button.style().polish(button)
        # There is no room for both, and watched rows need no submitting.
        self._guess_again.setVisible(not (on and self._tiny))

    def _display_top_words(self) -> None:
        session, self._words_on_top = self._controller.session, []
        if self._compact and not (session.hints_only or session.state.waiting):
            board = session.game.board(self._controller.cursor.board)
            words = view_state.openers(session) or view_state.words_left(session, board, _TOP_WORDS)
            self._words_on_top = [entry.word for entry in words[:_TOP_WORDS]]
        for button, word in zip(self._top_words, [*self._words_on_top, "", "", ""], strict=False):
            button.setText(capitals(word))
            button.setAccessibleName(capitals(word) or "no word")
            button.setEnabled(bool(word))
            button.setVisible(bool(self._words_on_top) if self._tiny else self._compact)

    def _choose_top_word(self, place: int) -> None:
        self._controller.play(ChooseWord(self._words_on_top[place]))
