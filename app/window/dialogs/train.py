"""The training window: one position at a time, and a grade for each word that the player tries."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFormLayout, QWidget

from guessagain.app.engine.worker import Stoppable
from guessagain.app.model.coach import training, training_phrases
from guessagain.app.model.coach.comments import MISTAKE_NAMES
from guessagain.app.model.coach.review import PlayedGame
from guessagain.app.model.coach.training import SET_SIZE, Attempt, Deal, Trainer
from guessagain.app.model.typed_word import BACKSPACE, ENTER, TypedWord
from guessagain.app.storage.training import Exercise, TrainingRecord, progress_file
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.board_view import faces, view_of
from guessagain.app.window.widgets.boards import Boards
from guessagain.app.window.widgets.controls import (
    Button,
    Scrolling,
    across,
    announce,
    down,
    drop_down,
    label,
)
from guessagain.app.window.widgets.keyboard import Keyboard, Legend
from guessagain.app.window.widgets.keys import KeyReader
from guessagain.app.window.widgets.split_picture import SplitPicture
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.coach.grading import Assessment
from guessagain.solver.coach.mistakes import Mistake

_SIZE = QSize(840, 640)


def show(
    parent: QWidget,
    controller: Controller,
    theme: TrainingTheme | None = None,
    mistake: Mistake | None = None,
) -> None:
    """Open training on a theme, on one of the player's mistakes, or else on every theme in turn."""
    Training(parent, controller, Trainer.of(controller.session.setup, theme, mistake))


class _PositionWindow(Dialog):
    """A position in which the player tries words. Its subclasses choose the position."""

    def __init__(self, parent: QWidget, controller: Controller, title: str, onward: str) -> None:
        """`onward` is the text of the button that leaves the position."""
        super().__init__(parent, controller, title)
        self.setObjectName("train")
        self.setWindowFlags(Qt.WindowType.Window)
        self._keys = KeyReader(self)
        self._position: PlayedGame | None = None
        self._typed = TypedWord(controller.session.options)
        self._submitted = False
        """The letters have been handed in, so the next letter starts a new word."""
        self._explained = False
        """Their grade is on the screen, so Enter moves on."""
        self._boards, self._keyboard = (
            Boards(self, clickable=False, prefix="train-"),
            Keyboard(self),
        )
        self._situation = label(role="muted", name="train-situation")
        self._heading = label(role="heading", name="train-heading")
        self._text, self._words = label(name="train-text"), label(role="muted", name="train-words")
        self._split = SplitPicture("train-split-picture", lines=2)
        self.outcome.setProperty("role", "warning")
        self._show_words = Button(tr("show words"), self._list_words, name="train-show-words")
        self._show_best = Button(tr("show best"), self._reveal, name="train-show-best")
        self._onward = Button(onward, self._leave, "primary", name="train-next")
        self._boards.composed.connect(self._press)
        self._keyboard.pressed.connect(self._press)

    def _open_with(self, above: list[QWidget], below: list[QBoxLayout]) -> None:
        """Lay the window out, with these parts above and below the coach's words, and show it."""
        table, page = down(self._boards, Legend(self), self._keyboard), QWidget()
        table.setStretch(0, 1)
        lines = down(self._heading, self.outcome, self._text, self._split, self._words, None)
        page.setLayout(lines)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(10)
        self.outcome.hide()
        buttons = across(self._show_words, self._show_best, self._onward)
        side = QWidget()
        side.setLayout(down(*above, self._situation, Scrolling(page), buttons, *below))
        side.setFixedWidth(max(self.fontMetrics().height() * 19, side.minimumSizeHint().width()))
        self.setLayout(layout := across(table, side))
        layout.setContentsMargins(10, 14, 10, 10)
        self.present(_SIZE, modal=False)
        self._boards.setFocus()

    def _pose(self, position: PlayedGame, tempting: Assessment, heading: str, task: str) -> None:
        self._position, self._game, self._tempting = position, position.game(), tempting
        self._typed = TypedWord(position.options, first_letter=self._game.clues.first_letter)
        self._submitted = False
        self._situation.setText(training_phrases.situation(self._game))
        self._say(heading, task)
        self._words.clear()
        self._show_words.setEnabled(tempting.likely > 1)
        self._show_best.setEnabled(True)
        self._draw()
        self._boards.setFocus()

    def _say(self, heading: str, *paragraphs: str) -> None:
        self._heading.setText(heading)
        self._text.setText("\n\n".join(paragraphs))
        self.outcome.hide()
        self._split.display(None)
        announce(self._text, "\n".join([heading, *paragraphs]))

    def show_error(self, error: GuessAgainError) -> None:
        super().show_error(error)
        self.outcome.show()
        announce(self.outcome, str(error))

    def _draw(self) -> None:
        game, board = self._game, self._game.board()
        length = game.lexicon.length
        rows = [faces(*turn, length) for turn in (*board.turns, (self._typed.tiles, ""))]
        self._boards.display([view_of(game, 0, rows, len(rows) - 1, all_rows=True)], length)
        self._keyboard.display(game.lexicon.alphabet, board.letter_colours(), game.lexicon.language)

    def _press(self, key: str) -> None:
        if not (position := self._position):
            return
        if key == ENTER:
            if not self._submitted:
                self._submit(position)
            elif self._explained:
                self._leave()
            return
        afresh = self._submitted and key != BACKSPACE
        before = replace(self._typed, text="") if afresh else self._typed
        if (typed := before.after(key)) != before:
            self._typed, self._submitted = typed, False
            self.outcome.hide()
            self._draw()

    def _submit(self, position: PlayedGame) -> None:
        try:
            if self._typed.text:
                self._ask_about(position, position.playable(self._typed.text), unaided=True)
        except GuessAgainError as error:
            self.show_error(error)

    def _reveal(self) -> None:
        if self._position:
            self._ask_about(self._position, self._tempting.best, unaided=False)

    def _ask_about(self, position: PlayedGame, word: str, *, unaided: bool) -> None:
        self.cancel_questions()
        self._typed, self._submitted, self._explained = replace(self._typed, text=word), True, False
        self._draw()
        self.ask(Stoppable(partial(position.assess, word)), partial(self._explain, unaided))

    def _explain(self, unaided: bool, judged: Assessment) -> None:
        heading = training_phrases.result(judged) if unaided else tr("The best word")
        notes = self._tried(judged if unaided else None)
        self._say(heading, *training_phrases.explanation(judged, self._tempting), *notes)
        rival = self._tempting.word if judged.word == judged.best else judged.best
        self._split.display(self._game.board(), [judged.word, rival])
        self._list_words()
        self._explained = True
        self._show_best.setEnabled(False)

    def _list_words(self) -> None:
        if self._position and self._tempting.likely > 1:
            self._words.setText(training_phrases.likely_by_name(self._game.board()))
        self._show_words.setEnabled(False)

    def _tried(self, judged: Assessment | None) -> list[str]:
        """Take note of a try, or with None of a look at the best word. Give any more to be said."""
        return []

    def _leave(self) -> None:
        self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := self._keys.read(event):
            self._press(key)
        else:
            super().keyPressEvent(event)


class Retry(_PositionWindow):
    """One turn of a reviewed game. The review has shown its best word, so nothing is recorded."""

    def __init__(
        self, parent: QWidget, controller: Controller, position: PlayedGame, played: Assessment
    ) -> None:
        super().__init__(parent, controller, tr("Try again"), tr("back to review"))
        self._open_with([], [])
        self._pose(position, played, tr("Try again"), training_phrases.retry(played))


class Training(_PositionWindow):
    """Deals sets of positions, each with a result at its end. Only a first try counts."""

    def __init__(self, parent: QWidget, controller: Controller, trainer: Trainer) -> None:
        super().__init__(parent, controller, tr("Train"), tr("next"))
        self._trainer, self._dealt = trainer, tuple[Exercise, ...]()
        self._untried: Deal | None = None
        self._attempts: list[Attempt] = []
        """Of the set in hand."""
        self._between_sets = False
        self._count = label(role="muted", name="train-count")
        self._standings = {t: label(role="muted", name=f"train-{t}") for t in TrainingTheme}
        record = QFormLayout()
        record.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        record.setContentsMargins(0, 8, 0, 0)
        for theme, standing in self._standings.items():
            record.addRow(label(tr(training_phrases.THEMES[theme]), wrap=False), standing)
        below = down()
        below.addLayout(record)
        self._open_with([self._theme_chooser(), self._count], [below])
        self._game = trainer.options.start(trainer.lexicon)
        self.run(progress_file(controller.warn).load, self._show_progress)
        self._leave()

    def _theme_chooser(self) -> QComboBox:
        trainer = self._trainer
        choices: list[tuple[str, TrainingTheme | None, Mistake | None]] = [
            (tr("A bit of everything"), None, None),
            *((tr(name), theme, None) for theme, name in training_phrases.THEMES.items()),
        ]
        if trainer.mistake:
            name = tr("Your mistake: {mistake}", mistake=tr(MISTAKE_NAMES[trainer.mistake]))
            choices.append((name, trainer.theme, trainer.mistake))
        chooser = drop_down(
            "train-theme", tr("What to train"), ((each[0], None) for each in choices)
        )
        chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        wanted = [each[1:] for each in choices].index((trainer.theme, trainer.mistake))
        chooser.setCurrentIndex(wanted)
        chooser.currentIndexChanged.connect(lambda place: self._choose(*choices[place][1:]))
        return chooser

    def _choose(self, theme: TrainingTheme | None, mistake: Mistake | None) -> None:
        """Another theme begins another set."""
        self._trainer = replace(self._trainer, theme=theme, mistake=mistake)
        self._untried, self._attempts = None, []
        self._leave()

    def _press(self, key: str) -> None:
        if self._between_sets and key == ENTER:
            self._leave()
        else:
            super()._press(key)

    def _leave(self) -> None:
        """Deal the next position, or end the set."""
        if self._untried:  # a pass counts in the set, but is not dealt again
            self._attempts.append(Attempt(self._untried, None))
        self.cancel_questions()
        self._position, self._untried, self._between_sets = None, None, False
        self._typed, self._game = replace(self._typed, text=""), replace(self._game, rows=())
        self._draw()
        self._onward.relabel(tr("next"))
        for text in self._count, self._situation, self._words:
            text.clear()
        for button in self._show_words, self._show_best:
            button.setEnabled(False)
            button.show()
        if len(self._attempts) == SET_SIZE:
            self._end_set()
        else:
            self._say(tr("Finding a position…"))
            deal = partial(self._trainer.deal, self._dealt, date.today())
            self.ask(deal, self._take_deal, self.controller.warn)

    def _end_set(self) -> None:
        self._say(*training_phrases.set_result(self._attempts))
        self._attempts, self._between_sets = [], True
        self._show_words.hide()
        self._show_best.hide()
        self._onward.relabel(tr("another set"))

    def _take_deal(self, deal: Deal | None) -> None:
        if deal:
            self._untried, self._dealt = deal, (*self._dealt, deal.exercise)
            number = len(self._attempts) + 1
            self._count.setText(tr("Position {number} of {size}", number=number, size=SET_SIZE))
            name = tr(training_phrases.THEMES[deal.exercise.theme])
            self._pose(deal.position, deal.tempting, name, training_phrases.task(deal))
        elif self._attempts:
            self._end_set()
        else:
            self._say(tr("Nothing to train on"), training_phrases.no_more(self._trainer))

    def _tried(self, judged: Assessment | None) -> list[str]:
        deal, self._untried = self._untried, None
        if not deal:
            return []
        self._attempts.append(attempt := Attempt(deal, judged))
        keep = partial(training.record, deal.exercise, date.today(), self.controller.warn)
        self.run(partial(keep, solved=attempt.solved), self._show_progress)
        return [] if attempt.solved else [training_phrases.will_return()]

    def _show_progress(self, progress: TrainingRecord) -> None:
        for theme, standing in self._standings.items():
            standing.setText(training_phrases.standing(progress, theme))
