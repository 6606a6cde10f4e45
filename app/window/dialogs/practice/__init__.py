"""Practice, in a window of its own, so that the game being solved stays as it is."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from guessagain.app.model.coach.practice import Practice
from guessagain.app.model.file_queue import Failed, FileQueue
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.practice.window import PracticeWindow


def show(parent: QWidget, controller: Controller) -> None:
    session = controller.session
    # A game that gives the first letter deals its own: today's would only repeat.
    letter = "" if session.options.rules.first_letter else session.game.clues.first_letter
    start(parent, controller, session.setup, {"first_letter": letter})


def start(
    parent: QWidget,
    controller: Controller,
    setup: GameSetup,
    rules: dict[str, Any],
    done: Callable[[], object] | None = None,
    failed: Failed | None = None,
) -> None:
    """Deal a game and open its window. `rules` are `Practice`'s own arguments."""
    statistics = _QueuedStatistics(controller.warn, controller.file_queue)

    def open_window(practice: Practice) -> None:
        if done:
            done()
        size = QSize(1280 if practice.game.boards > 2 else 840, 680)
        PracticeWindow(parent, controller, practice, statistics).present(size, modal=False)

    controller.file_queue.run(partial(Practice, setup, statistics, **rules), open_window, failed)


class _QueuedStatistics(StatisticsFile):
    """Statistics saved through the file queue, since a game ends on the window's thread."""

    def __init__(self, warn: Warn, file_queue: FileQueue) -> None:
        super().__init__(warn)
        self._file_queue = file_queue

    def record(self, options: Options, guesses: int | None) -> None:
        self._file_queue.run(partial(super().record, options, guesses))
