"""Everything beside the board: the buttons, what the window says, and the words left."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessagain.app.model.moves import ChooseWord
from guessagain.app.window import messages, view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.panels.menus import Menus
from guessagain.app.window.panels.news import News
from guessagain.app.window.panels.words_left import WordsLeft
from guessagain.app.window.widgets.controls import (
    UNLIMITED,
    Button,
    ElidedLabel,
    across,
    down,
    tooltip,
)
from guessagain.solver.rules.letters import capitals

_TOP_WORDS = 3
_WIDTH, _NEWS, _COMPACT_NEWS, _LEAST_NEWS, _LEAST_WORDS = 16, 8, 6, 3, 5
"""In lines of text."""
_TALL = 33
"""A compact window of this many lines holds the whole board, and can spare the news one more."""


class SidePanel(QWidget):
    """The news has a fixed height whenever anything lies under it, or the board above it, so
    that a message never moves anything from under the pointer."""

    def __init__(self, controller: Controller, menus: Menus) -> None:
        super().__init__()
        self._controller, dictionary = controller, Dictionary(controller)
        self._compact = self._tiny = False
        self._top_words = [
            Button("", partial(self._choose_top_word, n), "word", name=f"word-{n + 1}")
            for n in range(_TOP_WORDS)
        ]
        self._words_on_top: list[str] = []
        self._alert = ElidedLabel("alert", Qt.AlignmentFlag.AlignHCenter, warning=True)
        self._alert.setFixedHeight(self._top_words[0].sizeHint().height())
        self._guess_again = menus.button("guess-again", "big", "primary")
        main = across(self._guess_again, menus.button("nope", "big"))
        main.setStretch(0, 3)
        main.setStretch(1, 2)
        self._got_it, self._watch = menus.button("got-it", "win"), menus.button("watch")
        self._main, self._second = main, across(self._got_it, self._watch)
        self._second.setStretch(0, 3)
        self._second.setStretch(1, 2)
        self._minor = [menus.button(name, "quiet") for name in ("undo", "hint", "new-game")]
        self._buttons = down(
            across(*self._top_words, self._alert), main, self._second, across(*self._minor)
        )
        self.news = News(controller, menus, dictionary)
        self._words_left = WordsLeft(controller, dictionary)
        self._words_left.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout = down(self._buttons, self.news, self._words_left)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def set_form(self, *, compact: bool, tiny: bool) -> None:
        """Beside the board, or compact under it. A tiny one has only the words and nope's row."""
        if tiny != self._tiny:
            (self._second if tiny else self._main).removeWidget(self._watch)
            (self._main if tiny else self._second).addWidget(self._watch, 2)
        self._compact, self._tiny = compact, tiny
        width = _WIDTH * self.fontMetrics().height()
        self.setMinimumWidth(0 if compact else width)
        self.setMaximumWidth(UNLIMITED if compact else width)
        for widget in self._got_it, *self._minor, self.news:
            widget.setVisible(not tiny)
        self._display_alert()
        self._display_watching()
        self._share_height()

    def display(self) -> None:
        self._display_watching()
        self._display_alert()
        self.news.display(compact=self._compact)
        self._share_height()
        if self._compact:
            self._display_top_words()
        else:
            self._words_left.display()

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
        self._words_left.setVisible(with_words)
        compact_news = _COMPACT_NEWS + (self.window().height() >= _TALL * line)
        fixed = line * (compact_news if self._compact else _NEWS if with_words else 0)
        self.news.setMinimumHeight(fixed or line)
        self.news.setMaximumHeight(fixed or UNLIMITED)

    def _display_watching(self) -> None:
        button, on = self._watch, self._controller.watching
        if on != bool(button.property("on")):
            button.setText("stop watching" if on else "watch")
            button.setAccessibleName(button.text())
            button.setProperty("on", on)
            button.style().polish(button)
        # There is no room for both, and the rows need no submitting.
        self._guess_again.setVisible(not (on and self._tiny))

    def _display_alert(self) -> None:
        """A tiny window has no room for the news, so a warning takes the place of the words."""
        notices = messages.notices(self._controller) if self._tiny else []
        alert = next((notice.text for notice in notices if notice.warning and notice.text), "")
        self._alert.setText(alert)
        self._alert.setToolTip(tooltip(alert))
        self._alert.setVisible(bool(alert))
        for button in self._top_words:
            button.setVisible(self._compact and not alert)

    def _display_top_words(self) -> None:
        session = self._controller.session
        board = session.game.board(self._controller.cursor.board)
        listed = view_state.openers(session) or view_state.words_left(session, board, _TOP_WORDS)
        hidden = session.hints_only or session.state.waiting
        self._words_on_top = [] if hidden else [entry.word for entry in listed[:_TOP_WORDS]]
        for button, word in zip(self._top_words, [*self._words_on_top, "", "", ""], strict=False):
            button.setText(capitals(word))
            button.setAccessibleName(capitals(word) or "no word")
            button.setEnabled(bool(word))

    def _choose_top_word(self, place: int) -> None:
        self._controller.play(ChooseWord(self._words_on_top[place]))
