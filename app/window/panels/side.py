"""Everything beside the board: the buttons, what the window says, and the words left."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from guessagain.app.model.moves import ChooseWord
from guessagain.app.model.session import Session
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.panels.menus import Menus
from guessagain.app.window.panels.news import News
from guessagain.app.window.panels.words_left import WordsLeft
from guessagain.app.window.widgets.controls import (
    UNLIMITED,
    Button,
    across,
    down,
    label,
    room_on_screen,
)
from guessagain.resources.translation import tr
from guessagain.solver.rules.letters import capitals

_TOP_WORDS = 3
_WIDTH, _NARROW_WIDTH, _BOARD_WIDTH = 16, 11, 14
_NEWS, _LEAST_NEWS, _LEAST_WORDS = 6, 3, 7
"""In lines of text."""
_COMPACT_REST = 5
"""The lines that a compact window needs for its menus, its margins and one row of tiles."""


class Form(Enum):
    USUAL = auto()
    """Beside the board: the buttons, the news and the words, in one column."""
    LOW = auto()
    """The words have a column of their own, as the window is too low for them under the news."""
    COMPACT = auto()
    """Under the board, with only the three likeliest words."""
    TINY = auto()
    """Compact, with fewer buttons, and only pressing news above them."""

    @property
    def compact(self) -> bool:
        return self in (Form.COMPACT, Form.TINY)


class SidePanel(QWidget):
    """A message must not move a button or a word from under the pointer.

    So the news keeps its height whenever anything lies under it, unless it would be cut off.
    """

    def __init__(self, controller: Controller, menus: Menus) -> None:
        super().__init__()
        self._controller, dictionary = controller, Dictionary(controller)
        self._form: Form | None = None
        self._top_words = [
            Button("", partial(self._choose_top_word, n), "word", name=f"word-{n + 1}")
            for n in range(_TOP_WORDS)
        ]
        self._words_on_top: list[str] = []
        self._make_buttons(menus)
        self.news = News(controller, menus, dictionary)
        self.words = WordsLeft(controller, dictionary)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._upper = down(self._buttons, self.news)
        self._upper.setStretch(1, 1)
        self._lower = down(self.words)
        self._lower.setStretch(0, 1)
        self._parts = down(self._upper, self._lower)
        self._parts.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._parts)

    def _make_buttons(self, menus: Menus) -> None:
        self._guess_again = menus.button("guess-again", "big", "primary")
        self._nope = menus.button("nope", "big")
        # Translators: one short line under the button "nope".
        self._about_nope = label(
            tr("Word rejected? Press nope."), "muted", wrap=False, name="about-nope"
        )
        self._about_nope.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._got_it, self._watch = menus.button("got-it", "win"), menus.button("watch")
        self._minor = [
            menus.button(name, "quiet") for name in ("undo", "hint", "clues", "new-game")
        ]
        main = across(self._guess_again, self._nope)
        self._rows = across(self._got_it, self._watch), across(*self._minor), across()
        for row in main, self._rows[0]:
            row.setStretch(0, 3)
            row.setStretch(1, 2)
        self._buttons = down(across(*self._top_words), main, self._about_nope, *self._rows)

    def set_form(self, form: Form) -> None:
        if form is not self._form:
            self._form = form
            self._arrange_buttons(form)
            self._arrange_parts(form)
            if self.isVisible():  # before that, the window is about to display everything anyway
                self.display()
        self._share_height()

    def _arrange_buttons(self, form: Form) -> None:
        rows = {Form.LOW: (1, 1, 2, 2), Form.TINY: (0, 1, 1, 1)}.get(form, (1, 1, 1, 1))
        for button, row in zip(self._minor, rows, strict=True):
            for each in self._rows:
                each.removeWidget(button)
            self._rows[row].addWidget(button, 2 if row == 0 else 0)
            button.setVisible(form is not Form.TINY or row == 0)
        self._display_about_nope(form)
        for button in self._guess_again, self._nope:
            if button.property("big") != (big := form in (Form.USUAL, Form.COMPACT)):
                button.setProperty("big", big)
                button.style().polish(button)
                button.updateGeometry()

    def _arrange_parts(self, form: Form) -> None:
        direction, low = QBoxLayout.Direction, form is Form.LOW
        self._upper.setDirection(
            direction.BottomToTop if form is Form.TINY else direction.TopToBottom
        )
        self._parts.setDirection(direction.LeftToRight if low else direction.TopToBottom)
        self._parts.setSpacing(10 if low else 6)
        self._upper.setSpacing(6)
        self._parts.setStretch(0, int(low))
        self._parts.setStretch(1, 1)
        self._buttons.setSpacing(6 if form is Form.USUAL else 4)
        for row in self._rows:  # each remembers its size at the old spacing
            row.invalidate()
        line, buttons = self.fontMetrics().height(), self._buttons.minimumSize().width()
        width = max(buttons, _WIDTH * line)
        self.setMinimumWidth(width if form is Form.USUAL else 0)
        self.setMaximumWidth(UNLIMITED if form.compact else 2 * width if low else width)

    def display(self) -> None:
        form = self._form or Form.USUAL
        self._display_watching()
        self._display_about_nope(form)
        self.news.display(compact=form is not Form.USUAL, pressing_only=form is Form.TINY)
        self._display_top_words(form)
        self._share_height()
        if form is Form.TINY:
            self._parts.activate()  # at once, or the buttons would be pushed out for a frame
        elif not form.compact:
            self.words.display()
            self._widen_words(form)

    def _widen_words(self, form: Form) -> None:
        """A column of their own is as wide as its tabs, if the screen has that beside a board."""
        line, buttons = self.fontMetrics().height(), self._buttons.minimumSize().width()
        wanted = max(_NARROW_WIDTH * line, self.words.tabBar().sizeHint().width())
        spare = room_on_screen(self).width() - buttons - _BOARD_WIDTH * line
        self.words.setMinimumWidth(max(0, min(wanted, spare)) if form is Form.LOW else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        session, line = self._controller.session, self.fontMetrics().height()
        form = self._form or Form.USUAL
        with_words = bool(session.game.open_boards) and _lists_words(session) and not form.compact
        _show(self.words, with_words, keep_room=form is Form.LOW)
        first, second = self._column_widths() if form is Form.LOW else (self.width(), 0)
        needed, fixed = self.news.height_needed(first), 0
        buttons = self._buttons.sizeHint().height()
        spare = self.window().height() - buttons - line * _COMPACT_REST
        cut_off = needed > self.height() - buttons - self._upper.spacing()
        over_words = form is Form.LOW and self.news.pressing and cut_off
        self._place_news(over_words=over_words)
        if over_words:
            fixed = min(self.news.height_needed(second), self.height())
        elif form is Form.TINY:
            fixed = min(needed, max(spare, line))
        elif form is Form.COMPACT:
            fixed = max(line * _NEWS, min(needed, spare))
        elif form is Form.USUAL and with_words:
            spare = self.height() - buttons - line * _LEAST_WORDS
            fixed = max(line * _NEWS, min(needed, spare))
        # In the usual form the least height stays low, or the window could never become low.
        self.news.setMinimumHeight(fixed if form.compact or over_words else line * _LEAST_NEWS)
        self.news.set_height(fixed)

    def _column_widths(self) -> tuple[int, int]:
        """Those of a low window. The layout knows them only after the news has been placed."""
        both = self.width() - self._parts.spacing()
        first = min(both // 2, both - self.words.minimumWidth())
        first = max(first, self._buttons.minimumSize().width())
        return first, both - first

    def _place_news(self, *, over_words: bool) -> None:
        """News that is too long for a low window's first column pushes the words down instead."""
        if over_words != (self._lower.indexOf(self.news) >= 0):
            (self._upper if over_words else self._lower).removeWidget(self.news)
            if over_words:
                self._lower.insertWidget(0, self.news)
            else:
                self._upper.addWidget(self.news, 1)
            top = Qt.AlignmentFlag.AlignTop if over_words else Qt.AlignmentFlag(0)
            self._upper.setAlignment(self._buttons, top)

    def _display_about_nope(self, form: Form) -> None:
        usual = form is Form.USUAL
        _show(self._about_nope, usual and self._nope.isEnabled(), keep_room=usual)

    def _display_watching(self) -> None:
        button, on = self._watch, self._controller.watching
        if on != bool(button.property("on")):
            button.relabel(tr("stop watching") if on else tr("watch"))
            button.setProperty("on", on)
            button.style().polish(button)

    def _display_top_words(self, form: Form) -> None:
        session, self._words_on_top = self._controller.session, []
        crowded = form is Form.TINY and self.news.pressing
        if form.compact and _lists_words(session) and not crowded:
            board = session.game.board(self._controller.cursor.board)
            words = view_state.openers(session) or view_state.fitting_words(
                session, board, _TOP_WORDS
            )
            self._words_on_top = [entry.word for entry in words[:_TOP_WORDS]]
        for button, word in zip(self._top_words, [*self._words_on_top, "", "", ""], strict=False):
            button.relabel(capitals(word))
            button.setEnabled(bool(word))
            button.setVisible(bool(self._words_on_top) if form is Form.TINY else form.compact)

    def _choose_top_word(self, place: int) -> None:
        self._controller.play(ChooseWord(self._words_on_top[place]))


def _lists_words(session: Session) -> bool:
    return not (session.hints_only or session.state.waiting or session.needs_first_letter)


def _show(widget: QWidget, shown: bool, *, keep_room: bool) -> None:
    """With `keep_room`, nothing around the widget moves when it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(keep_room)
    widget.setSizePolicy(policy)
    widget.setVisible(shown)
