"""The window of a practice game: its boards and keyboard, and the coach beside them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from guessagain.app.engine.analysis import Analyse, Findings
from guessagain.app.engine.worker import Stoppable
from guessagain.app.model import phrases
from guessagain.app.model.coach.comments import comment
from guessagain.app.model.coach.practice import Practice, no_grade, what_fits
from guessagain.app.model.notices import Notice
from guessagain.app.model.typed_word import ENTER, TypedWord
from guessagain.app.storage.statistics import Statistics, StatisticsFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.dialogs.review import Review
from guessagain.app.window.widgets.board_view import BoardView, faces, view_of
from guessagain.app.window.widgets.boards import Boards
from guessagain.app.window.widgets.charts import SpreadChart
from guessagain.app.window.widgets.controls import Button, Scrolling, across, announce, down, label
from guessagain.app.window.widgets.keyboard import Keyboard, Legend
from guessagain.app.window.widgets.keys import KeyReader
from guessagain.app.window.widgets.status import Status
from guessagain.app.window.widgets.tile import tiles_text
from guessagain.resources.translation import tr, tr_in
from guessagain.solver import GuessAgainError
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.mistakes import TOP_SCORE
from guessagain.solver.rules.named_games import ANY
from guessagain.solver.rules.share import share_text


class PracticeWindow(Dialog):
    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        practice: Practice,
        statistics: StatisticsFile,
    ) -> None:
        self._options = practice.setup.options
        super().__init__(parent, controller, _title(practice))
        self.setWindowFlags(Qt.WindowType.Window)
        self._practice, self._statistics = practice, statistics
        self._keys = KeyReader(self)
        self._typed, self._board = TypedWord(self._options), 0
        self._notices: list[Notice] = []
        self._hints: list[str] = []
        self._grade: Grade | None = None
        self._boards = Boards(self, clickable=False, prefix="practice-")
        self._keyboard = Keyboard(self)
        self._status, self._spread = Status("practice-status"), SpreadChart()
        self._make_controls()
        self._lay_out()
        self._boards.composed.connect(self._press)
        self._boards.stepped.connect(self._pick_board)
        self._keyboard.pressed.connect(self._press)
        self._begin(practice)
        self._boards.setFocus()

    def _make_controls(self) -> None:
        self._hint = Button(tr("hint"), self._ask_hint, name="practice-hint")
        self._hint.setShortcut("Ctrl+I")
        self._give_up = Button(tr("give up"), self._resign, name="give-up")
        self._share = Button(tr("copy grid"), self._copy_grid, name="practice-share")
        self._review = Button(tr_in("verb", "review"), self._open_review, name="practice-review")
        self._again = Button(tr("new game"), self._new_game, name="practice-new")
        self._again.setShortcut("Ctrl+N")
        self._show_left = self._switch(tr("Show the words left"), "practice_words_left")
        self._show_grades = self._switch(tr("Grade each move"), "practice_grades")
        self._show_grades.setHidden(not self._practice.gradable)
        self._show_grades.toggled.connect(self._ask_grade)
        self._left = label(name="practice-left")
        self._skill = label(role="heading", name="practice-skill")
        self._comment = label(name="practice-comment")
        self._figures = label(role="muted", name="practice-statistics")
        self._spread_title = label(tr("Wins, by number of guesses"), "heading")

    def _switch(self, text: str, setting: str) -> QCheckBox:
        def change(on: bool) -> None:
            self.controller.change_setting(**{setting: on})
            self._display()

        switch = QCheckBox(text)
        switch.setObjectName(setting.replace("_", "-"))
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.setChecked(getattr(self.controller.settings, setting))
        switch.toggled.connect(change)
        return switch

    def _lay_out(self) -> None:
        table = down(self._boards, Legend(self), self._keyboard)
        table.setStretch(0, 1)
        coaching = self._status, self.outcome, self._skill, self._comment, self._left
        news = down(*coaching, None, self._spread_title, self._spread, self._figures)
        news.setContentsMargins(0, 4, 0, 4)
        news.setSpacing(8)
        page, side = QWidget(), QWidget()
        page.setLayout(news)
        buttons = across(self._hint, self._give_up, self._review, self._share, self._again)
        side.setLayout(down(buttons, Scrolling(page), self._show_left, self._show_grades))
        for button in self._hint, self._give_up:  # the row is widest once the game is over
            button.hide()
        side.setFixedWidth(max(self.fontMetrics().height() * 18, side.minimumSizeHint().width()))
        layout = across(table, side)
        layout.setContentsMargins(10, 14, 10, 10)
        self.setLayout(layout)

    def _display(self) -> None:
        practice, game = self._practice, self._practice.game
        board, over = game.board(self._board), practice.over
        self._boards.display(list(map(self._view, range(game.boards))), game.lexicon.length)
        self._keyboard.display(game.lexicon.alphabet, board.letter_colours(), game.lexicon.language)
        turn = tr("Guess {number} of {limit}", number=len(game.rows) + 1, limit=game.limit)
        if practice.absurdle:
            turn = tr("Guess {number}", number=len(game.rows) + 1)
        notices = [*self._notices, *map(Notice, self._hints)]
        self._status.display(practice.result() if over else turn, notices)
        for button in self._hint, self._give_up:
            button.setHidden(over)
        for button, usable in (self._review, game.rows), (self._share, not practice.given_up):
            button.setVisible(over)
            button.setEnabled(over and bool(usable))
        wanted = self._show_left.isChecked() and not (over or board.solved)
        self._left.setText(what_fits(game, board) if wanted else "")
        skill = said = ""
        if self._show_grades.isChecked() and practice.gradable and practice.followed_hint:
            said = no_grade()
        elif self._show_grades.isChecked() and (grade := self._grade):
            skill = tr("Skill {skill} out of {top}", skill=grade.skill, top=TOP_SCORE)
            said = comment(grade, spoilers=over)
        self._skill.setText(skill)
        self._comment.setText(said)
        for widget in self._left, self._skill, self._comment:
            widget.setHidden(not widget.text())
        self.outcome.setHidden(not self.outcome.text())

    def _view(self, index: int) -> BoardView:
        game = self._practice.game
        board, length = game.board(index), game.lexicon.length
        rows = [faces(turn.word, turn.colours, length) for turn in board.turns]
        playing = not (board.solved or self._practice.over)
        rows += [faces(self._typed.tiles or game.clues.first_letter, "", length)] if playing else []
        cursor = len(rows) - 1 if playing and index == self._board else None
        all_rows = self.controller.settings.all_rows
        return view_of(game, index, rows, cursor, all_rows=all_rows)

    def _show_statistics(self, record: Statistics) -> None:
        game, played = self._practice.game, len(record.results)
        self._figures.setText(
            tr(
                "{played:,} played, {share:.0%} won\nStreak {streak}, best {best}",
                played=played,
                share=record.won / max(1, played),
                streak=record.streak,
                best=record.best_streak,
            )
        )
        spread = {guesses: record.spread[guesses] for guesses in range(game.boards, game.limit + 1)}
        self._spread.display(spread, len(game.rows) if game.won else None)
        self._figures.setHidden(self._practice.absurdle or not played)
        for widget in self._spread, self._spread_title:
            widget.setHidden(self._practice.absurdle or not record.won)

    def show_error(self, error: GuessAgainError) -> None:
        super().show_error(error)
        self._display()

    def _press(self, key: str) -> None:
        if self._practice.over:
            if key == ENTER:
                self._new_game()
            return
        self._notices = []
        if key == ENTER:
            self._guess()
        else:
            self._typed = self._typed.after(key)
        self._display()

    def _guess(self) -> None:
        if not self._typed.text:
            return
        try:
            self._practice.guess(self._typed.text)
        except GuessAgainError as error:
            self._notices = [Notice(str(error), warning=True)]
            announce(self._status, str(error))
            return
        self._next_turn()
        word, colours = self._practice.game.board(self._board).turns[-1]
        announce(self._status, tiles_text(zip(word, colours, strict=True)))

    def _next_turn(self) -> None:
        practice, boards = self._practice, self._practice.game.all_boards
        self.cancel_questions()
        self.outcome.clear()
        self._typed = TypedWord(self._options, first_letter=practice.game.clues.first_letter)
        self._grade = None
        self._hints = [] if practice.over else practice.standing_hints()
        self._hint.setEnabled(not practice.over)
        if boards[self._board].solved:
            self._board = next((n for n, board in enumerate(boards) if not board.solved), 0)
        self._notices = [Notice(tr("Press Enter for a new game."))] if practice.over else []
        if not (practice.over or practice.game.rows):
            self._notices = [Notice(tr("Type a word and press Enter."))]
        if practice.over or not practice.game.rows:
            self.run(partial(self._statistics.load, self._options), self._show_statistics)
        self._ask_grade()

    def _ask_grade(self) -> None:
        def take(grade: Grade) -> None:
            self._grade = grade
            self._display()

        practice = self._practice
        if self._show_grades.isChecked() and practice.gradable and practice.game.rows:
            self.ask(Stoppable(practice.played().grade_last), take)

    def _resign(self) -> None:
        self._practice.give_up()
        self._next_turn()
        self._display()

    def _new_game(self) -> None:
        self.run(self._practice.again, self._begin)

    def _begin(self, practice: Practice) -> None:
        self._practice, self._board = practice, 0
        self._next_turn()
        self._display()

    def _pick_board(self, _row: int, board: int) -> None:
        self._board = board % self._practice.game.boards_in_view
        self._display()

    def _ask_hint(self) -> None:
        setup, game = self._practice.setup, self._practice.game
        if hint := self._practice.next_hint():
            self._give_hint(hint)
        else:
            self._hint.setEnabled(False)
            question = Analyse(game, setup.options, setup.words.spare_words())
            self.ask(question, self._take_advice)

    def _take_advice(self, findings: Findings) -> None:
        if findings.advice:
            self._give_hint(self._practice.give_word(findings.advice))

    def _give_hint(self, hint: str) -> None:
        self._notices = []
        self._hints.append(hint)
        announce(self._status, hint)
        self._display()

    def _copy_grid(self) -> None:
        limited, contrast = not self._practice.absurdle, self.controller.settings.high_contrast
        grid = share_text(self._practice.game, limited=limited, high_contrast=contrast)
        QApplication.clipboard().setText(grid)
        self._notices = [Notice(tr("The grid is on the clipboard."))]
        self._display()

    def _open_review(self) -> None:
        practice, game = self._practice, self._practice.game
        turns = [turn for turn in game.board(self._board).turns if not turn.hidden]
        answer = practice.answers()[self._board]
        setup, day = practice.setup, practice.day
        Review(self, self.controller, setup, turns, answer=answer, day=day, clues=game.clues)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := self._keys.read(event):
            self._press(key)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._pick_board(0, self._board + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)


def _title(practice: Practice) -> str:
    options = practice.setup.options
    labels = ["Absurdle" if practice.absurdle else tr("Practice")]
    if options.game != ANY:
        labels.append(options.rules.title)
    elif options.sequence:
        labels.append(tr("Sequence"))
    if options.boards == 1:
        labels.append(tr(phrases.MODES[options.mode]))
    return " · ".join(labels)
