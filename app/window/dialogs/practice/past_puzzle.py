"""Choose a past daily puzzle to play as practice, and fetch its answer if that is not known."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QSize, Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach import practice_puzzles
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.history import HistoryFile, Past, puzzle_day, puzzle_number
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs import practice
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, across, label
from guessagain.app.window.widgets.dates import day_format, qt_date
from guessagain.resources.translation import spoken, tr
from guessagain.solver import GuessAgainError
from guessagain.solver.words.priors import WORDLE_LENGTH


def show(parent: QWidget, controller: Controller) -> None:
    _PastPuzzle(parent, controller).present(QSize(440, 190))


class _PastPuzzle(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Play a past puzzle"))
        self._main_window = parent
        self._history, self._known = controller.session.setup.history, dict[date | None, Past]()
        yesterday = date.today() - timedelta(1)
        self._day, self._number = QDateEdit(), QSpinBox()
        self._day.setObjectName("puzzle-day")
        self._day.setAccessibleName(tr("Date"))
        self._day.setLocale(QLocale(spoken()))
        self._day.setDisplayFormat(day_format())
        self._day.setCalendarPopup(True)
        for weekend in Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday:  # red is hard to read on dark
            self._day.calendarWidget().setWeekdayTextFormat(weekend, QTextCharFormat())
        self._day.setDateRange(qt_date(puzzle_day(0)), qt_date(yesterday))
        self._number.setObjectName("puzzle-number")
        self._number.setAccessibleName(tr("Puzzle number"))
        self._number.setRange(0, puzzle_number(yesterday))
        self._about = label(name="puzzle-about")
        self._play = Button(tr("play"), self._choose, "primary", name="puzzle-play")
        self._play.setDefault(True)
        fields = (
            label(tr("Date")),
            self._day,
            label(tr("or number"), wrap=False),
            self._number,
            None,
        )
        buttons = [None, Button(tr("cancel"), self.reject, name="cancel"), self._play]
        self.lay_out(across(*fields), self._about, None, buttons=buttons)
        self._day.dateChanged.connect(self._take_day)
        self._number.valueChanged.connect(self._display)
        self._number.setValue(self._number.maximum())
        self.run(self._history.entries, self._take_history)

    def _take_history(self, entries: list[Past]) -> None:
        self._known = {past.day: past for past in entries}
        self._display()

    def _take_day(self, day: QDate) -> None:
        self._number.setValue(puzzle_number(date(day.year(), day.month(), day.day())))

    def _display(self) -> None:
        day = puzzle_day(self._number.value())
        self._day.setDate(qt_date(day))
        if day in self._known:
            self._about.setText(tr("The answer of this puzzle is among your past answers."))
        else:
            self._about.setText(
                tr("We don't know this answer yet. A fetch asks nytimes.com for that one day.")
            )
        self._play.relabel(tr("play") if day in self._known else tr("fetch and play"))

    def _choose(self) -> None:
        self._play.setEnabled(False)
        if past := self._known.get(puzzle_day(self._number.value())):
            self._start(past)
        else:
            self.outcome.setText(tr("Fetching…"))
            self.ask(partial(_fetch, self._number.value()), self._fetched, self.controller.warn)

    def _fetched(self, past: Past) -> None:
        self._known[past.day] = past
        self.controller.session.reload_history()
        self._start(past)

    def _start(self, past: Past) -> None:
        session, failed = self.controller.session, self.if_open(self.show_error)

        def start(setup: GameSetup) -> None:
            done = self.if_open(self.accept)
            practice.start(self._main_window, self.controller, setup, {"past": past}, done, failed)

        wordle = {"boards": 1, "length": WORDLE_LENGTH, "language": None, "answers": None}
        words = session.options.words if session.setup.plain.english else None
        session.open(session.options.changed(**wordle, words=words), self.if_open(start), failed)

    def show_error(self, error: GuessAgainError) -> None:
        super().show_error(error)
        self._play.setEnabled(True)


def _fetch(number: int, task: Task) -> Past:
    """It runs in the worker, so that a silent server holds up neither the window nor its files."""
    return practice_puzzles.fetch_puzzle(HistoryFile(task.report), number, task.stop)
