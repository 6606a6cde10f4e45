"""The review's window: it reads the game that the player enters, and asks for its verdict."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QBoxLayout, QComboBox, QLineEdit, QWidget

from guessagain.app.engine.worker import Stoppable
from guessagain.app.model.coach import verdict_phrases
from guessagain.app.model.coach.review import PlayedGame, played_game, read_turns, turns_from_grid
from guessagain.app.model.journal import adding
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.journal import Journal
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog, choose_file
from guessagain.app.window.dialogs.review.mode_row import ModeRow
from guessagain.app.window.dialogs.review.report import Report
from guessagain.app.window.dialogs.squares import read_grid
from guessagain.app.window.dialogs.train import Retry
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.controls import (
    Button,
    Scrolling,
    across,
    announce,
    down,
    drop_down,
    label,
)
from guessagain.resources.translation import tr, tr_in, tr_later
from guessagain.solver import GuessAgainError, MalformedError, Mode
from guessagain.solver.coach.grading import Grade
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Colours, Turn

_INVITATION = tr_later(
    "Type the words of a game, ending with its answer, and press review.\n"
    "For a game that you didn't solve, give the answer too, or paste its grid of colours."
)


class Review(Dialog):
    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        setup: GameSetup,
        turns: Sequence[Turn],
        *,
        answer: str | None = None,
        day: date | None = None,
        clues: Clues = NO_CLUES,
        boards: Sequence[Sequence[Turn]] = (),
    ) -> None:
        """Open on the `turns` of a game played on `day`. They may be one of several `boards`."""
        super().__init__(parent, controller, tr("Review"))
        self._setup, self._day, self._clues, self._boards = setup, day, clues, boards
        self.grades: Sequence[Grade] = ()
        self._shown: tuple[PlayedGame, Verdict, str] | None = None
        """The game under review, its verdict, and what its answer means."""
        self._words = _field("review-words", tr("The words you played, in order"))
        self._answer = _field("review-answer", tr("Answer, if not the last"))
        self._message = label(role="muted", name="review-message")
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._page = Scrolling(QWidget())
        self._modes = ModeRow(setup.options.mode, self._change_mode)
        self._make_buttons()
        self._typed_game: PlayedGame | None = None
        """The finished game under review, if the player typed it here."""
        grade = Button(tr_in("verb", "review"), self._grade, "primary", name="review-start")
        grade.setDefault(True)
        paste = Button(tr("paste grid"), self._paste, name="paste-grid")
        entry = across(self._words, self._answer, paste, grade)
        entry.setStretch(0, 5)
        entry.setStretch(1, 3)
        if len(boards) > 1:
            entry.insertWidget(0, self._board_chooser(boards.index(turns)))
        body = down(entry, self._modes, self._page, self._message)
        self._modes.setHidden(setup.options.boards > 1)
        for part in self._page, self._message:  # only one of them shows at a time
            body.setStretchFactor(part, 1)
        close = Button(tr("close"), self.accept, name="close")
        self.lay_out(body, buttons=[*self._sharing, self._keep, None, close])
        cast(QBoxLayout, self.layout()).setStretchFactor(body, 1)
        self._take(turns, answer)
        self.present(QSize(860, 800), modal=False)

    def show_error(self, error: GuessAgainError) -> None:
        self._clear(str(error))

    def _make_buttons(self) -> None:
        summary = Button(tr("copy summary"), self._copy_summary, name="review-copy")
        summary.setToolTip(tr("The grid and your scores, with no letter of any word"))
        self._sharing = [
            Button(tr("save picture"), self._save_picture, name="save-picture"),
            Button(tr("copy picture"), self._copy_picture, name="copy-picture"),
            summary,
        ]
        self._keep = Button(tr("keep in journal"), self._keep_in_journal, name="review-keep")

    def _change_mode(self, mode: Mode) -> None:
        self._setup = self._setup.under(self._setup.options.changed(mode=mode))
        if self._words.text().strip():
            self._grade()

    def _board_chooser(self, board: int) -> QComboBox:
        chooser = drop_down("review-board", tr("Board"))
        chooser.addItems([tr("Board {board}", board=n + 1) for n in range(len(self._boards))])
        chooser.setCurrentIndex(board)
        chooser.currentIndexChanged.connect(lambda chosen: self._take(self._boards[chosen]))
        return chooser

    def _take(self, turns: Sequence[Turn], answer: str | None = None) -> None:
        self._played = [turn.word for turn in turns]
        self._grid: Sequence[Colours] = [turn.colours for turn in turns]
        self._pasted = False
        """A pasted grid fits any words; the game's own fits only those that were played."""
        self._words.setText(" ".join(self._played))
        self._answer.setText(answer or "")
        if turns:
            self._grade()
        else:
            self._clear(tr(_INVITATION))

    def _paste(self) -> None:
        text, options = QApplication.clipboard().text(), self._options().changed(boards=1)
        try:
            read_grid(self, self.controller, text, options, lambda grids: self._take_grid(*grids))
        except GuessAgainError as error:
            self.outcome.setText(str(error))

    def _take_grid(self, grid: Sequence[Colours]) -> None:
        self._grid, self._pasted = grid, True
        self._grade()

    def _texts(self) -> list[str]:
        return self._words.text().replace(",", " ").split()

    def _options(self) -> Options:
        """Of a game with several lengths, such as Sutom, the words typed show the day's."""
        options = self._setup.options
        lengths = [len(options.spell(text)) for text in self._texts()[:1]]
        if lengths and lengths[0] in options.rules.lengths:
            return options.changed(length=lengths[0])
        return options

    def _played_game(self) -> PlayedGame:
        options = self._setup.options
        words = list(map(options.word, self._texts()))
        answer = options.word(self._answer.text()) if self._answer.text().strip() else None
        if not answer and self._grid and (self._pasted or words == self._played):
            turns = turns_from_grid(words, self._grid)
        elif words:
            turns = read_turns(words, options, answer)
        else:
            raise MalformedError(tr("Give the words that you played."))
        if words == self._played:
            return played_game(self._setup, turns, answer, self._day, self._clues)
        # Other words are another game, which shares the clues only if they came with no words.
        # If the game gives the first letter, that game had its own.
        shared = not (self._played or options.rules.first_letter)
        return played_game(self._setup, turns, answer, None, self._clues if shared else NO_CLUES)

    def _grade(self) -> None:
        self.cancel_questions()
        self._clear(tr("Thinking…"))
        if self._setup.needs_files(options := self._options()):
            self.run(partial(self._setup.under, options), self._grade_with)
        else:
            self._grade_with(self._setup)

    def _grade_with(self, setup: GameSetup) -> None:
        self._setup = setup
        try:
            played = self._played_game()
        except GuessAgainError as error:
            self.show_error(error)
        else:
            self.ask(Stoppable(played.judge_and_define), partial(self._display, played))

    def _clear(self, message: str) -> None:
        """With no report to show, the message takes its place."""
        self.grades, self._shown = (), None
        for button in self._sharing:
            button.setEnabled(False)
        self._modes.offer_hard_mode(False)
        self._keep.hide()
        self.outcome.clear()
        self._page.hide()
        self._page.setWidget(QWidget())
        self._message.setText(message)
        self._message.show()

    def _display(self, played: PlayedGame, result: tuple[Verdict | None, str]) -> None:
        verdict, definition = result
        assert verdict, "only a cancelled question is stopped"
        self.grades, self._shown = verdict.grades, (played, verdict, definition)
        for button in self._sharing:
            button.setEnabled(True)
        self._modes.offer_hard_mode(played.may_be_hard_mode())
        self._message.clear()
        self._message.hide()
        typed = [turn.word for turn in played.turns] != self._played
        one_board = self._setup.options.boards == 1
        finished = one_board and (verdict.won or verdict.lost)
        self._typed_game = played if typed and finished else None
        self._keep.setVisible(bool(self._typed_game))
        report = Report(played, verdict, definition, partial(self._try_again, played))
        bar = self._page.verticalScrollBar()
        self._page.setWidget(report)
        self._page.setMinimumSize(report.minimumSizeHint().width() + bar.sizeHint().width(), 200)
        self._page.show()
        announce(self, verdict_phrases.headline(verdict))

    def _try_again(self, played: PlayedGame, row: int) -> None:
        Retry(self, self.controller, played.before(row), self.grades[row])

    def _keep_in_journal(self) -> None:
        if game := self._typed_game:
            journal = Journal(self.controller.warn)
            keep = partial(
                adding.keep, journal, self._setup, game.turns, game.answer, clues=game.clues
            )
            self.run(keep, self.outcome.setText, self._report_failure)

    def _copy_summary(self) -> None:
        assert self._shown
        played, verdict, _ = self._shown
        summary = verdict_phrases.summary(played, verdict, high_contrast=theme.current().contrast)
        QApplication.clipboard().setText(summary)
        self.outcome.setText(tr("The summary is on the clipboard. It gives no word away."))

    def _picture(self) -> QImage:
        assert self._shown
        return Report(*self._shown, try_again=None).picture()

    def _copy_picture(self) -> None:
        QApplication.clipboard().setImage(self._picture())
        self.outcome.setText(tr("The picture is on the clipboard. It shows your words."))

    def _save_picture(self) -> None:
        def save(path: Path) -> None:
            self.run(partial(_write_png, image, path), self.outcome.setText, self._report_failure)

        image, kinds = self._picture(), tr("PNG pictures (*.png)")
        start = Path.home() / "review.png"
        choose_file(self, tr("Save the review as a picture"), save, start, kinds=kinds, saving=True)

    def _report_failure(self, error: GuessAgainError) -> None:
        """Unlike `show_error`, this leaves the review on the screen."""
        self.outcome.setText(str(error))


def _write_png(image: QImage, path: Path) -> str:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs want bytes, Qt a str
    files.write(path, bytes(buffer.data().data()))
    return tr("Saved the picture as {file}.", file=path)


def _field(name: str, purpose: str) -> QLineEdit:
    edit = QLineEdit()
    edit.setObjectName(name)
    edit.setAccessibleName(purpose)
    edit.setPlaceholderText(purpose)
    return edit
