"""Finds the board within given bounds, keeps a poller on it, and finds it again if it moves."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRect, Signal

from guessagain.app.model.file_queue import FileQueue
from guessagain.app.window.screen import capture
from guessagain.app.window.screen.capture import ScreenError
from guessagain.app.window.screen.poller import Read, ScreenPoller, ScreenReading, pause_after
from guessagain.solver import GuessAgainError

_ASTRAY = 1.0
"""Seconds for which the board must look moved or hidden before the bounds are searched."""
_MARGIN = 1.25
"""In tiles: room for a board that grows by a row."""
_JITTER = 6
"""In pixels: how far two readings of one grid can differ."""


class Tracker(QObject):
    saw = Signal(object, bool)
    """As `ScreenPoller.saw`."""
    failed = Signal(str)

    def __init__(
        self,
        read: Read,
        is_ours: Callable[[ScreenReading], bool],
        file_queue: FileQueue,
        parent: QObject,
    ) -> None:
        """`is_ours` says whether a board found in another place is the game in hand."""
        super().__init__(parent)
        self._read, self._is_ours, self._file_queue = read, is_ours, file_queue
        self._poller = ScreenPoller(read, file_queue, self)
        self._poller.saw.connect(self._check_place)
        self._poller.saw.connect(self.saw)
        self._poller.failed.connect(self.failed)
        self._bounds: Sequence[QRect] = ()
        self.grid = QRect()
        """Where the board was last found; empty until it is."""
        self.area = QRect()
        """What the poller watches."""
        self._searched: list[int] = []
        self._search_due = 0.0
        self._round = 0
        """Counts the stops, so that a late result can be dropped."""

    def search(self, areas: Sequence[QRect], done: Callable[[list[ScreenReading]], object]) -> None:
        """Read each area once, and give `done` those views that show a board."""
        self._searched = []
        self._search(areas, done)

    def follow(self, bounds: Sequence[QRect], view: ScreenReading | None = None) -> None:
        """Watch the board in `view`, or else all of the first bound. Nothing outside is grabbed."""
        self.stop()
        self._bounds, self.grid, self.area = bounds, QRect(), bounds[0]
        if view:
            self._close_in(view)
        else:
            self._poller.watch(self.area)

    def stop(self) -> None:
        self._round += 1
        self._poller.stop()

    def _check_place(self, view: ScreenReading, still: bool) -> None:
        now = time.monotonic()
        if self.grid.isEmpty():
            if still and not view.grid.isEmpty():
                self._close_in(view)
        elif (
            _within(view.grid, self.grid) and _within(self.grid, view.grid) and self._is_ours(view)
        ):
            self._search_due = now + _ASTRAY
        elif now >= self._search_due:
            self._search(self._bounds, self._move)

    def _search(
        self, areas: Sequence[QRect], done: Callable[[list[ScreenReading]], object]
    ) -> None:
        try:
            shots = [capture.grab(area) for area in areas]
        except ScreenError as error:
            self._fail(error)
            return
        self._search_due = time.monotonic() + _ASTRAY + sum(map(pause_after, shots))
        before, self._searched = self._searched, [shot.fingerprint() for shot in shots]
        started = self._round

        def found(views: list[ScreenReading]) -> None:
            if started == self._round:
                done([view for view in views if not view.grid.isEmpty()])

        if self._searched != before:
            self._file_queue.run(lambda: list(map(self._read, shots)), found, self._fail)

    def _move(self, views: list[ScreenReading]) -> None:
        for view in views:
            if view.grid.intersects(self.grid) or self._is_ours(view):
                if not _within(view.grid, self.grid):  # else it is only partly covered
                    self._close_in(view)
                return

    def _close_in(self, view: ScreenReading) -> None:
        margin = round(_MARGIN * view.grid.width() / view.reading.length)
        around = view.grid.adjusted(-margin // 2, -margin, margin // 2, margin)
        bound = next(each for each in self._bounds if each.intersects(view.grid))
        self.grid, self.area = view.grid, around & bound
        self._search_due = time.monotonic() + _ASTRAY
        self._poller.watch(self.area)

    def _fail(self, error: GuessAgainError) -> None:
        self.stop()
        self.failed.emit(str(error))


def _within(inner: QRect, outer: QRect) -> bool:
    return outer.adjusted(-_JITTER, -_JITTER, _JITTER, _JITTER).contains(inner)
