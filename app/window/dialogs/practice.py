"""Practice in a window of its own, so that the game being solved stays as it is."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from guessagain.app.engine.analysis import Analyse, Findings
from guessagain.app.model.coach.hints import HINT_COUNT, hints_for
from guessagain.app.model.coach.practice import Practice
from guessagain.app.model.file_queue import Failed, FileQueue
from guessagain.app.model.notices import Notice
from guessagain.app.model.phrases import MODES
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.statistics import Statistics, StatisticsFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.dialogs.review import Review
from guessagain.app.window.widgets.board_view import faces, view_of
from guessagain.app.window.widgets.boards import Boards
from guessagain.app.window.widgets.charts import SpreadChart
from guessagain.app.window.widgets.controls import Button, across, announce, down, label
from guessagain.app.window.widgets.keyboard import BACKSPACE, ENTER, Keyboard, Legend
from guessagain.app.window.widgets.keys import ENTER_KEYS, HeldKeys, typed_text
from guessagain.app.window.widgets.status import Status
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.colours import COLOUR_NAMES
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.share import share_text


def show(parent: QWidget, controller: Controller) -> None:
    start(parent, controller, controller.session.setup, {})


def start(
    parent: QWidget,
    controller: Controller,
    setup: GameSetup,
    rules: dict[str, Any],
    done: Callable[[], object] | None = None,
    failed: Failed | None = None,
) -> None:
    """Deal a game and open its window. `rules` are `Practice`'s own arguments."""
    statistics = _LateStatistics(controller.warn, controller.file_queue)

    def open_window(practice: Practice) -> None:
        if done:
            done()
        size = QSize(1280 if practice.game.boards > 2 else 800, 660)
        _PracticeWindow(parent, controller, setup, practice, statistics).present(size, modal=False)

    controller.file_queue.run(partial(Practice, setup, statistics, **rules), open_window, failed)


class _LateStatistics(StatisticsFile):
    """A game ends on the window's thread, which must not wait while it is recorded."""

    def __init__(self, notify: Notify, file_queue: FileQueue) -> None:
        super().__init__(notify)
        self._file_queue = file_queue

    def record(self, options: Options, guesses: int | None) -> None:
        self._file_queue.run(partial(super().record, options, guesses))


class _PracticeWindow(Dialog):
    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        setup: GameSetup,
        practice: Practice,
        statistics: StatisticsFile,
    ) -> None:
        kind = "Absurdle" if practice.absurdle else "Practice"
        super().__init__(parent, controller, f"{kind} · {MODES[setup.options.mode]}")
        self.setWindowFlags(Qt.WindowType.Window)
        self._setup, self._practice, self._statistics = setup, practice, statistics
        self._held_keys = HeldKeys(self)
        self._letters, self._board = "", 0
        self._notices: list[Notice] = []
        self._hints: list[str] = []
        self._hints_given = 0
        self._boards = Boards(self, clickable=False, prefix="practice-")
        self._keyboard = Keyboard(self)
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
        self._next_turn()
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
        side.setLayout(down(buttons, self._status, self.outcome, None, self._figures, self._spread))
        layout = across(table, side)
        layout.setContentsMargins(10, 14, 10, 10)
        self.setLayout(layout)

    def _display(self) -> None:
        practice, game = self._practice, self._practice.game
        length, views = game.lexicon.length, []
        for index, board in enumerate(game.all_boards):
            rows = [faces(*turn, length) for turn in board.turns]
            playing = not (board.solved or practice.over)
            rows += [faces(self._letters, "", length)] if playing else []
            cursor = len(rows) - 1 if playing and index == self._board else None
            all_rows = self.controller.settings.all_rows
            views.append(view_of(game, index, rows, cursor, all_rows=all_rows))
        self._boards.display(views, length)
        self._keyboard.display(game.lexicon.alphabet, game.board(self._board).letter_colours())
        turn = f"Guess {len(game.rows) + 1}" + ("" if practice.absurdle else f" of {game.limit}")
        hints = map(Notice, self._hints[: self._hints_given])
        self._status.display(practice.result() if practice.over else turn, [*self._notices, *hints])
        self._hint.setEnabled(not practice.over and self._hints_given < HINT_COUNT)
        self._share.setEnabled(practice.over)
        self._review.setEnabled(practice.over)

    def _show_statistics(self, record: Statistics) -> None:
        game, played = self._practice.game, len(record.results)
        self._figures.setText(
            f"{played} played, {record.won / max(1, played):.0%} won\n"
            f"Streak {record.streak}, best {record.best_streak}"
        )
        spread = {guesses: record.spread[guesses] for guesses in range(game.boards, game.limit + 1)}
        self._spread.display(spread, len(game.rows) if game.won else None)
        for widget in self._figures, self._spread:
            widget.setHidden(self._practice.absurdle)

    def _press(self, key: str) -> None:
        options = self._setup.options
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
                word, colours = practice.game.board(self._board).turns[-1]
                tiles = zip(capitals(word), map(COLOUR_NAMES.get, colours), strict=True)
                announce(self._status, ", ".join(f"{letter} {name}" for letter, name in tiles))
        except GuessAgainError as error:
            self._notices = [Notice(str(error), warning=True)]
            announce(self._status, str(error))

    def _next_turn(self) -> None:
        self.cancel_questions()
        self._letters, self._hints, self._hints_given = "", [], 0
        boards = self._practice.game.all_boards
        if boards[self._board].solved:
            self._board = next((n for n, board in enumerate(boards) if not board.solved), 0)
        self._notices = [Notice("Press Enter for a new game.")] if self._practice.over else []
        if self._practice.over or not self._practice.game.rows:
            self.run(partial(self._statistics.load, self._setup.options), self._show_statistics)

    def _new_game(self) -> None:
        absurdle = self._practice.absurdle
        self.run(partial(Practice, self._setup, self._statistics, absurdle=absurdle), self._begin)

    def _begin(self, practice: Practice) -> None:
        self._practice, self._board = practice, 0
        self._next_turn()
        self._display()

    def _pick_board(self, _row: int, board: int) -> None:
        self._board = board % self._practice.game.boards
        self._display()

    def _ask_hint(self) -> None:
        setup, game = self._setup, self._practice.game
        if not self._hints_given:
            self._hints = hints_for(game, None)  # only the last needs the solver
            self.ask(
                Analyse(game, setup.options, False, setup.words.spare_words()), self._take_advice
            )
        self._hints_given += 1
        self._display()

    def _take_advice(self, findings: Findings) -> None:
        self._hints = hints_for(self._practice.game, findings.advice)
        self._display()

    def _copy_grid(self) -> None:
        limited, contrast = not self._practice.absurdle, self.controller.settings.high_contrast
        grid = share_text(self._practice.game, limited=limited, high_contrast=contrast)
        QApplication.clipboard().setText(grid)
        self._notices = [Notice("The grid is on the clipboard.")]
        self._display()

    def _open_review(self) -> None:
        Review(self, self.controller, self._setup, self._practice.game.board(self._board).turns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Unlike other dialogs, this one doesn't close on Esc: that would lose the game."""
        if event.key() in ENTER_KEYS:
            if not self._held_keys.is_repeat(event):
                self._press(ENTER)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._pick_board(0, self._board + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif event.key() == Qt.Key.Key_Backspace:
            self._press(BACKSPACE)
        elif text := typed_text(event):
            self._press(text)
