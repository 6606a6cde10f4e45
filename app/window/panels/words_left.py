"""The two tabs: the words that fit, and the reasons for the word in hand."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTabWidget, QWidget

from guessagain.app.model.moves import ChooseWord
from guessagain.app.window import view_state
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.widgets.controls import Scrolling, down
from guessagain.app.window.widgets.keys import ENTER_KEYS
from guessagain.app.window.widgets.word_list import Listed, WordList
from guessagain.resources.translation import figure, tr, tr_count
from guessagain.solver import Board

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
        self._search = QLineEdit(placeholderText=tr("Search these words"))
        self._search.setObjectName("search")
        self._search.setAccessibleName(tr("Search the words left"))
        self._search.setToolTip(tr("Type part of a word, with _ for any letter."))
        self._search.textChanged.connect(self._list_words)
        # The clear button's icon takes 30 ms to load, so it waits until there is text to clear.
        self._search.textChanged.connect(lambda: self._search.setClearButtonEnabled(True))
        page = QWidget()
        page.setLayout(layout := down(self._search, self._words))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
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
            self._list_words()
        if controller.settings.details and not session.hints_only:
            self._explain()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key that the search passes over may reach the board: Enter would submit its row."""
        if not self._search.hasFocus():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._search.clear()
            self.finished.emit()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Down) and self._words.entries:
            self._words.setFocus()
            self._words.setCurrentRow(0)

    def _list_words(self) -> None:
        session, board = self._controller.session, self._board
        if board and (text := session.options.spell(self._search.text().strip())):
            found = view_state.words_left(session, board, _MOST_UNFOLDED, containing=text)
            self.setTabText(
                0,
                tr(
                    "Found {number}",
                    number=figure(len(found)) + "+" * (len(found) == _MOST_UNFOLDED),
                ),
            )
            self._words.display(found)
        else:
            self._words.display(*(self._folded(board) if board else ([], "")))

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
        words = view_state.words_left(session, board, most) if most else []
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
            everything = view_state.words_left(self._controller.session, self._board)
            self._name_tab(openers=False)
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
