"""The two tabs: the words that fit, and the reasons for the word in hand."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTabWidget, QWidget

from guessagain.app.model.moves import ChooseWord
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.widgets.controls import Scrolling, down, label
from guessagain.app.window.widgets.keys import ENTER_KEYS
from guessagain.app.window.widgets.word_list import Listed, WordList
from guessagain.resources.translation import figure, tr, tr_count
from guessagain.solver import Board
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.openings import stored_openers

if TYPE_CHECKING:
    from guessagain.app.window.panels.opener_search import OpenerSearch

_MOST_UNFOLDED = 1000
"""A longer list would be slow to fill on every turn, and nobody reads it."""
_FIRST_TURN_WORDS = 60


class WordsLeft(QTabWidget):
    finished = Signal()
    """The search is over, and the keys belong to the board again."""

    def __init__(self, controller: Controller, dictionary: Dictionary) -> None:
        super().__init__()
        self._controller, self._dictionary = controller, dictionary
        self.setObjectName("tabs")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setUsesScrollButtons(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self._words = WordList("likely-words", tr("Likeliest answers"), dictionary.look_up)
        self._words.chosen.connect(self._choose)
        self._words.unfolded.connect(self._unfold)
        self._why = Scrolling(QWidget())
        self._board: Board | None = None
        self._ranks_openers = False
        self._opener_search: OpenerSearch | None = None
        self._first_row = 0
        """Where the keys go from the search."""
        self._caption = label(role="muted", name="about-openers")
        self._caption.setToolTip(
            tr("The first word is the best for speed and safety together. The rest go by speed.")
        )
        self._caption.setContentsMargins(8, 0, 8, 0)
        self._search = QLineEdit()
        self._search.setObjectName("search")
        self._search.setAccessibleName(tr("Search the words left"))
        self._search.setToolTip(tr("Type part of a word, with _ for any letter."))
        self._search.textChanged.connect(self._list_words)
        # The clear button's icon takes 30 ms to load, so it waits until there is text to clear.
        self._search.textChanged.connect(lambda: self._search.setClearButtonEnabled(True))
        page = QWidget()
        self._page = down(self._search, self._caption, self._words)
        self._page.setContentsMargins(0, 0, 0, 0)
        self._page.setSpacing(3)
        page.setLayout(self._page)
        self.addTab(page, tr("Likely words"))
        self.addTab(self._why, tr("Why this word"))
        self.setCurrentIndex(controller.settings.details)
        self.currentChanged.connect(lambda tab: controller.change_setting(details=bool(tab)))

    def display(self) -> None:
        controller, session = self._controller, self._controller.session
        board = None if session.hints_only else session.game.board(controller.cursor.board)
        if board is not self._board:
            self._board = board
            with QSignalBlocker(self._search):
                self._search.clear()
            game = session.game
            self._rank_openers(bool(board and game.boards == 1 and stored_openers(game)))
            self._list_words()
        if controller.settings.details and not session.hints_only:
            self._explain()

    def hasHeightForWidth(self) -> bool:
        """A layout would take that height as the least, and squeeze the news for it."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key that the search passes over may reach the board: Enter would submit its row."""
        if not self._search.hasFocus():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._search.clear()
            self.finished.emit()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Down) and self._words.entries:
            self._words.setFocus()
            self._words.setCurrentRow(self._first_row)

    def _rank_openers(self, on: bool) -> None:
        self._ranks_openers = on
        self._caption.setVisible(on)
        hint = tr("Type any opener to rate it") if on else tr("Search these words")
        self._search.setPlaceholderText(hint)

    def _list_words(self) -> None:
        session, board, self._first_row = self._controller.session, self._board, 0
        text = session.options.spell(self._search.text().strip())
        if self._ranks_openers and text in session.game.lexicon:
            self._rate(text)
            return
        if self._opener_search:
            self._opener_search.cancel()
        # Translators: over the list of openers, whose figures are averages such as 3.49.
        self._caption.setText(tr("Guesses on average, over every game"))
        if not (board and text):
            self._words.display(*(self._folded(board) if board else ([], "")))
            return
        if self._ranks_openers:
            found = view_state.openers_containing(session, text, _MOST_UNFOLDED)
            whole = len(text) >= session.game.lexicon.length and text.isalpha()
            unlisted = tr("{word} is not in your word list.", word=capitals(text))
            self._caption.setText(unlisted if whole else tr("Type a whole word to rate it."))
        else:
            found = view_state.fitting_words(session, board, _MOST_UNFOLDED, containing=text)
        number = figure(len(found)) + "+" * (len(found) == _MOST_UNFOLDED)
        self.setTabText(0, tr("Found {number}", number=number))
        self._words.display(found)

    def _rate(self, opener: str) -> None:
        from guessagain.app.window.panels.opener_search import OpenerSearch  # late: seldom used

        if not self._opener_search:
            self._opener_search = OpenerSearch(self, self._controller)
            self._opener_search.changed.connect(self._list_words)
        game = self._controller.session.game
        caption, entries, self._first_row = self._opener_search.standing(game, opener)
        self._name_tab(openers=True)
        self._caption.setText(caption)
        self._words.display(entries)
        self._page.activate()  # the caption may have grown
        middle = WordList.ScrollHint.PositionAtCenter
        self._words.scrollToItem(self._words.item(self._first_row), middle)

    def _folded(self, board: Board) -> tuple[list[Listed], str]:
        """The words worth a look, and the text of the line that unfolds the rest."""
        session = self._controller.session
        openers = view_state.openers(session)
        self._name_tab(openers=bool(openers))
        if openers:
            return openers, tr_count(
                "Show {count:,} word", "Show all {count:,} words", board.remaining
            )
        most = min(board.likely, _MOST_UNFOLDED if board.turns else _FIRST_TURN_WORDS)
        words = view_state.fitting_words(session, board, most) if most else []
        if most == board.likely > 0:  # leaving out an offensive word must not let a rare one in
            least = board.chances[most - 1] * (1 - 1e-9)
            words = [word for word in words if word.bar >= least] or words
        rest = len(board.lexicon.fit_to_show(board.ids)) - len(words)
        if rest <= 0 or board.solved:
            return words, ""
        if most == board.likely:
            return words, tr_count("Show {count:,} rare word", "Show {count:,} rare words", rest)
        return words, tr_count("Show {count:,} more word", "Show {count:,} more words", rest)

    def _name_tab(self, *, openers: bool) -> None:
        several, board = self._controller.session.game.boards > 1, self._controller.cursor.board
        likely = tr("Board {board}", board=board + 1) if several else tr("Likely words")
        self.setTabText(0, tr("Good openers") if openers else likely)

    def _unfold(self) -> None:
        if self._board:
            everything = view_state.fitting_words(self._controller.session, self._board)
            self._name_tab(openers=False)
            self._rank_openers(False)
            self._words.display(everything, keep_place=True)

    def _explain(self) -> None:
        from guessagain.app.window.panels.explanation import WhyThisWord  # late: seldom open

        why = self._why.widget()
        if not isinstance(why, WhyThisWord):
            why = WhyThisWord(self._dictionary)
            why.alternatives.chosen.connect(self._choose)
            self._why.setWidget(why)
        why.display(self._controller)

    def _choose(self, word: str) -> None:
        self._controller.play(ChooseWord(word))
        if self._search.text():
            self.finished.emit()
