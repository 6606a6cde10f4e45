"""The journal's window. It shows any change to the file, whichever process made it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from guessagain.app.engine.worker import Task
from guessagain.app.model.journal import tasks
from guessagain.app.model.journal.grading import rules_of
from guessagain.app.model.journal.naming import as_kept
from guessagain.app.model.journal.overview import Overview, read_overview
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage import files
from guessagain.app.storage.journal import Entry, Journal
from guessagain.app.storage.journal.figures import Kind
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog, choose_file
from guessagain.app.window.dialogs.journal.dashboard import Dashboard
from guessagain.app.window.dialogs.journal.game_list import GameList
from guessagain.app.window.dialogs.review import Review
from guessagain.app.window.widgets.controls import Button, across, down, label
from guessagain.resources.translation import tr, tr_count, tr_in, tr_later
from guessagain.solver import GuessAgainError
from guessagain.solver.coach.mistakes import Mistake

_PAGE = 50
_LOOK_AGAIN_MILLISECONDS = 1000
_CSV = tr_later("CSV files (*.csv);;All files (*)")


class JournalDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, tr("Journal"))
        self._journal = Journal(controller.warn)
        self.overview: Overview | None = None
        self._kind, self._wanted = Kind.of(as_kept(controller.session.setup)), _PAGE
        self._grading, self._tried, self._deleted = False, list[Entry](), list[Entry]()
        self._dashboard, self._games = Dashboard(), GameList()
        self._dashboard.kind_chosen.connect(self._choose_kind)
        self._dashboard.period_chosen.connect(self._read)
        self._dashboard.mistakes.train_chosen.connect(self._train)
        self._games.opened.connect(self._review)
        self._games.delete_pressed.connect(self._delete)
        self._games.near_the_end.connect(self._read_more)
        self._games.selectionModel().selectionChanged.connect(self._enable)
        self._lay_out()
        self._timer = QTimer(self, interval=_LOOK_AGAIN_MILLISECONDS)
        self._timer.timeout.connect(self._look_again)
        self._read()

    def _lay_out(self) -> None:
        empty = tr(
            "No games yet.\nEach real game that you finish is kept here, with its skill and luck.\n"
            "To bring games from another machine, import them."
        )
        self._empty = label(empty, "muted", name="journal-empty")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._open_game = Button(
            tr_in("verb", "review"), self._review, "primary", name="journal-review"
        )
        self._remove = Button(tr("delete"), self._delete, name="journal-delete")
        self._undo = Button(tr("undo delete"), self._undelete, name="journal-undo")
        self._save = Button(tr("export…"), self._export, name="journal-export")
        load = Button(tr("import…"), self._import, name="journal-import")
        self._damage = label(role="warning", name="journal-damage")
        self._purge = Button(
            tr("delete damaged"), self._delete_damaged, name="journal-delete-damaged"
        )
        damage = across(self._damage, self._purge)
        damage.setStretch(0, 1)
        body = down(self._dashboard, self._games, self._empty, damage)
        for place in 1, 2:
            body.setStretch(place, 1)
        close = Button(tr("close"), self.accept, name="close")
        buttons = [self._save, load, self._remove, self._undo, None, close, self._open_game]
        self.lay_out(body, buttons=buttons)
        self._empty.hide()
        self._games.setFocus()
        self._enable()

    def _enable(self) -> None:
        chosen = self._games.chosen()
        self._open_game.setEnabled(len(chosen) == 1)
        self._remove.setEnabled(bool(chosen))
        self._undo.setVisible(bool(self._deleted))
        for widget in self._damage, self._purge:
            widget.setVisible(bool(self.overview and self.overview.damaged))
        self._save.setEnabled(bool(self.overview and self.overview.kinds))

    def _read(self) -> None:
        monthly = self._dashboard.monthly
        read = partial(read_overview, self._journal, self._kind, self._wanted)
        self.run(partial(read, monthly=monthly), self._display)

    def _look_again(self) -> None:
        def compare(stamp: tuple[int, ...]) -> None:
            if self.overview and stamp != self.overview.stamp:
                self._read()

        if not self.controller.file_queue.busy:
            self.run(partial(files.stamp, self._journal.path), compare)

    def _read_more(self) -> None:
        if self.overview and self.overview.summary.games > self._wanted:
            self._wanted *= 2
            self._read()

    def _choose_kind(self, kind: Kind) -> None:
        self._kind, self._wanted = kind, _PAGE
        self._read()

    def _display(self, overview: Overview) -> None:
        self.overview, self._kind = overview, overview.kind
        self._dashboard.display(overview)
        self._games.display(overview.games)
        self._dashboard.setVisible(bool(overview.kinds))
        self._games.setVisible(bool(overview.games))
        self._empty.setVisible(not overview.games)
        lost = (
            tr("A game is damaged, and can't be shown: {rows}.", rows=str(game))
            for game in overview.damaged[:3]
        )
        self._damage.setText("\n".join(lost))
        self._enable()
        self._timer.start()
        # If the same games still wait after grading, their list is missing: don't try again.
        if not self._grading and overview.waiting not in ([], self._tried):
            self._grading, self._tried = True, overview.waiting
            self.ask(tasks.grade_waiting, self._graded, self.outcome.setText)

    def _graded(self, _: None) -> None:
        self._grading = False
        self._read()

    def _review(self) -> None:
        if len(chosen := self._games.chosen()) != 1:
            return
        entry, open_words = chosen[0], self.controller.session.open
        rules = rules_of(entry)

        def review(setup: GameSetup) -> None:
            boards = [entry.turns(board) for board in range(rules.boards)]
            game = partial(Review, self, self.controller, setup, boards[0])
            game(answer=entry.revealed, day=entry.day, clues=entry.clues, boards=boards)

        def without_its_list(error: GuessAgainError) -> None:
            self.outcome.setText(f"{error} " + tr("The review uses the default list instead."))
            plain = replace(rules, words=None, answers=None, encoding=None)
            open_words(plain, self.if_open(review), self.if_open(self.show_error))

        open_words(rules, self.if_open(review), self.if_open(without_its_list))

    def _train(self, mistake: Mistake) -> None:
        from guessagain.app.window.dialogs import train  # late: most visits never need it

        train.show(self.parentWidget() or self, self.controller, mistake=mistake)

    def _delete(self) -> None:
        def deleted(_: None) -> None:
            self._settle(_deleted(len(chosen)), chosen)

        if chosen := self._games.chosen():
            self.run(partial(self._journal.delete, *(entry.id for entry in chosen)), deleted)

    def _delete_damaged(self) -> None:
        games = self.overview.damaged if self.overview else []
        outcome = _deleted(len(games))
        self.run(partial(self._journal.delete_damaged, games), lambda _: self._settle(outcome, []))

    def _undelete(self) -> None:
        def restored(count: int) -> None:
            self._settle(tr_count("Restored {count} game.", "Restored {count:,} games.", count), [])

        self.run(partial(self._journal.merge, self._deleted[::-1]), restored)

    def _settle(self, outcome: str, deleted: list[Entry]) -> None:
        self._deleted = deleted
        self.outcome.setText(outcome)
        self._read()

    def _export(self) -> None:
        start, chosen = Path.home() / "journal.csv", partial(self._move, tasks.export_to)
        choose_file(self, tr("Export the journal"), chosen, start, kinds=tr(_CSV), saving=True)

    def _import(self) -> None:
        chosen = partial(self._move, tasks.import_from)
        choose_file(self, tr("Import a journal"), chosen, kinds=tr(_CSV))

    def _move(self, work: Callable[[Path, Task], str], path: Path) -> None:
        """A long journal takes seconds, so the worker does it."""
        self.outcome.setText(tr("Working on {file}…", file=path.name))
        done = partial(self._settle, deleted=self._deleted)
        self.ask(partial(work, path), done, self.controller.warn)


def _deleted(count: int) -> str:
    return tr_count("Deleted {count} game.", "Deleted {count:,} games.", count)
