"""Practice in a window of its own, so that the game being solved stays as it is."""

from collections.abc import Iterator, Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from guessagain.app.model.hints import hints_for
from guessagain.app.model.notices import Notice
from guessagain.app.model.practice import Practice
from guessagain.app.model.word_bank import WordBank
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.app.window.boards import Boards
from guessagain.app.window.charts import SpreadChart
from guessagain.app.window.keeper import Keeper
from guessagain.app.window.keyboard import BACKSPACE, ENTER, Keyboard, Legend
from guessagain.app.window.panel import MODES
from guessagain.app.window.pictures import faces, picture
from guessagain.app.window.review import Review
from guessagain.app.window.thinker import Step, Thinker
from guessagain.app.window.widgets import (
    ENTER_KEYS,
    Button,
    Status,
    across,
    announce,
    down,
    label,
    typed_text,
)
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.colours import COLOUR_NAMES
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.share import share_text


class PracticeWindow(QDialog):
    def __init__(
        self,
        parent: QWidget,
        bank: WordBank,
        keeper: Keeper,
        answers: Sequence[str] = (),
        absurdle: bool = False,
    ) -> None:
        statistics = StatisticsFile(bank.file.notify)
        practice = Practice(bank, statistics, answers, absurdle=absurdle)  # may refuse: so, first
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(
            f"{'Absurdle' if absurdle else 'Practice'} · {MODES[bank.options.mode]}"
        )
        self._bank, self._keeper, self._statistics = bank, keeper, statistics
        self._practice, self._thinker = practice, Thinker(self)
        self._letters, self._board = "", 0
        self._notices: list[Notice] = []
        self._hints: list[str] = []
        self._hints_given = 0
        self._boards = Boards(self, clickable=False, prefix="practice-")
        self._keyboard = Keyboard(self, with_enter=True)
        self._status, self._figures, self._spread = (
            Status("practice-status"),
            label(),
            SpreadChart(),
        )
        self._hint = Button("hint", self._ask_hint, name="practice-hint")
        self._hint.setShortcut("Ctrl+I")
        self._share = Button("copy grid", self._copy_grid, name="practice-share")
        self._review = Button("review", self._open_review, name="practice-review")
        self._lay_out()
        self._boards.composed.connect(self._press)
        self._boards.stepped.connect(self._pick_board)
        self._keyboard.pressed.connect(self._press)
        self.finished.connect(self._thinker.close)
        self._show_statistics()
        self._display()
        self._boards.setFocus()

    def _lay_out(self) -> None:
        table = down(self._boards, Legend(self), self._keyboard)
        table.setStretch(0, 1)
        again = Button("new game", self._new_game, name="practice-new")
        again.setShortcut("Ctrl+N")
        self._figures.setObjectName("practice-statistics")
        side = QWidget()
        side.setFixedWidth(self.fontMetrics().height() * 15)
        buttons = down(across(self._hint, again), across(self._share, self._review))
        side.setLayout(down(buttons, self._status, None, self._figures, self._spread))
        self._status.scale = 1.6
        layout = across(table, side)
        layout.setContentsMargins(10, 14, 10, 10)
        self.setLayout(layout)
        size = QSize(1280 if self._practice.game.boards > 2 else 800, 660)
        self.resize(size.boundedTo(self.screen().availableSize() - QSize(16, 40)))

    def _display(self) -> None:
        practice, game = self._practice, self._practice.game
        length, pictures = game.lexicon.length, []
        for index, board in enumerate(game.all_boards):
            rows = [faces(*clue, length) for clue in board.clues]
            playing = not (board.solved or practice.over)
            rows += [faces(self._letters, "", length)] if playing else []
            cursor = len(rows) - 1 if playing and index == self._board else None
            all_rows = self._keeper.settings.all_rows
            pictures.append(picture(game, index, rows, cursor, all_rows=all_rows, counts=False))
        self._boards.display(pictures, length)
        self._keyboard.display(game.lexicon.alphabet, game.board(self._board).letter_colours())
        turn = f"Guess {len(game.rows) + 1}" + ("" if practice.absurdle else f" of {game.limit}")
        hints = map(Notice, self._hints[: self._hints_given])
        self._status.display(practice.result() if practice.over else turn, [*self._notices, *hints])
        self._hint.setEnabled(not practice.over)
        self._share.setEnabled(practice.over)
        self._review.setEnabled(practice.over)

    def _show_statistics(self) -> None:
        game, record = self._practice.game, self._statistics.load(self._bank.options)
        played = len(record.results)
        self._figures.setText(
            f"{played} played, {record.won / max(1, played):.0%} won\n"
            f"Streak {record.streak}, best {record.best_streak}"
        )
        spread = {guesses: record.spread[guesses] for guesses in range(game.boards, game.limit + 1)}
        self._spread.display(spread, len(game.rows) if game.won else None)
        for widget in self._figures, self._spread:
            widget.setHidden(self._practice.absurdle)

    def _press(self, key: str) -> None:
        options = self._bank.options
        if self._practice.over:
            if key == ENTER:
                self._new_game()
            return
        self._notices = []
        if key == ENTER:
            self._guess()
        elif key == BACKSPACE:
            self._letters = self._letters[:-1]
        elif (letters := options.spell(self._letters + key)).isalpha():
            self._letters = letters[: options.length]
        self._display()

    def _guess(self) -> None:
        practice = self._practice
        try:
            if self._letters:
                practice.guess(self._letters)
                self._next_turn()
                word, colours = practice.game.board(self._board).clues[-1]
                tiles = zip(capitals(word), map(COLOUR_NAMES.get, colours), strict=True)
                announce(self._status, ", ".join(f"{letter} {name}" for letter, name in tiles))
        except GuessAgainError as error:
            self._notices = [Notice(str(error), warning=True)]
            announce(self._status, str(error))

    def _next_turn(self) -> None:
        self._thinker.cancel()
        self._letters, self._hints, self._hints_given = "", [], 0
        boards = self._practice.game.all_boards
        if boards[self._board].solved:
            self._board = next((n for n, board in enumerate(boards) if not board.solved), 0)
        self._notices = [Notice("Press Enter for a new game.")] if self._practice.over else []
        self._show_statistics()

    def _new_game(self) -> None:
        self._practice = Practice(self._bank, self._statistics, absurdle=self._practice.absurdle)
        self._next_turn()
        self._display()

    def _pick_board(self, _row: int, board: int) -> None:
        self._board = board % self._practice.game.boards
        self._display()

    def _ask_hint(self) -> None:
        game, adviser = self._practice.game, self._bank.adviser()

        def think(stop: Event) -> Iterator[Step]:
            if advice := adviser(game, stop):
                yield partial(self._take_hints, hints_for(game, advice))

        self._hints_given += 1
        if not self._hints and not self._thinker.busy:
            self._thinker.start(think)
        self._display()

    def _take_hints(self, hints: list[str]) -> None:
        self._hints = hints
        self._display()

    def _copy_grid(self) -> None:
        limited, contrast = not self._practice.absurdle, self._keeper.settings.high_contrast
        grid = share_text(self._practice.game, limited=limited, high_contrast=contrast)
        QApplication.clipboard().setText(grid)
        self._notices = [Notice("The grid is on the clipboard.")]
        self._display()

    def _open_review(self) -> None:
        review = Review(self, self._bank, self._practice.game.board(self._board).clues)
        review.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        review.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Unlike other dialogs, this one doesn't close on Esc: that would lose the game."""
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self._press(ENTER)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._pick_board(0, self._board + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif event.key() == Qt.Key.Key_Backspace:
            self._press(BACKSPACE)
        elif text := typed_text(event):
            self._press(text)
