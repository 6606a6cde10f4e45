"""Finds the board within given bounds, keeps it under watch, and finds it again if it moves."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QPainter

from guessagain.app.model.file_queue import FileQueue
from guessagain.app.window.screen import capture
from guessagain.app.window.screen.capture import MissedShotError, ScreenError, Shot
from guessagain.app.window.screen.poller import Read, ScreenPoller, ScreenReading, pause_after
from guessagain.solver import GuessAgainError

_ASTRAY = 1.0
"""Seconds for which the board must look moved or hidden before the bounds are searched."""
_IDLE = 3.0
"""Seconds for which the board must be unchanged before we look for play somewhere else."""
_MARGIN = 1.25
"""In tiles: room for a board that grows by a row, and to see that it has no further column."""
_JITTER = 6
"""In pixels: how far two readings of one board can differ."""


class Tracker(QObject):
    """Knows where boards are, and nothing of what their rows mean for the game."""

    found = Signal(list)
    """The result of `search`: a `ScreenReading` for each area."""
    saw = Signal(object, bool, float)
    """As `ScreenPoller.saw`."""
    failed = Signal(str)
    """The screen can't be had or read, and the tracker has stopped."""

    def __init__(self, file_queue: FileQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._file_queue = file_queue
        self._poller = ScreenPoller(file_queue, self)
        self._poller.saw.connect(self._check_place)
        self._poller.failed.connect(self._fail)
        self._read: Read
        self._bounds: Sequence[QRect] = ()
        self.board = QRect()
        """Where the board has been seen; empty until it is found."""
        self._reach = QRect()
        """Where its rows can show without its having moved."""
        self.area = QRect()
        """What the poller watches."""
        self._latest: ScreenReading | None = None
        """The last look that showed the board."""
        self._others: list[ScreenReading] | None = None
        """The boards that the last search found elsewhere. None before the first."""
        self._searched: list[int] = []
        """The fingerprints of that search, which needn't be read twice."""
        self._missed_in: ScreenReading | None = None
        """The look for which the board was last searched for."""
        self._in_place_at = self._changed_at = 0.0
        self._search_allowed = self._search_due = 0.0
        """When the next search may start if something has changed, and if nothing has."""
        self._stops = 0
        """Counts the stops, so that a result which comes after one can be dropped."""

    def read_with(self, read: Read) -> None:
        """Say how pictures are read from now on. `read` is called in the background."""
        self._read = read
        self._poller.read_with(read)

    def search(self, areas: Sequence[QRect]) -> None:
        """Read each area once, and emit `found`."""
        self.stop()
        self._search(areas, self.found.emit, patiently=True)

    def follow(self, bounds: Sequence[QRect], view: ScreenReading | None = None) -> None:
        """Watch the board in `view`, or else all of the first bound. Nothing outside is grabbed."""
        self.stop()
        self._bounds, self.board, self.area = bounds, QRect(), bounds[0]
        self._latest = self._others = None
        self._reach = QRect()
        if view:
            self._close_in(view)
        else:
            self._poller.watch(self.area)

    def stop(self) -> None:
        self._stops += 1
        self._searched, self._search_allowed, self._search_due = [], 0, 0
        self._poller.stop()

    def _check_place(self, view: ScreenReading, still: bool, grabbed: float) -> None:
        now, stops = time.monotonic(), self._stops
        self.saw.emit(view, still, grabbed)
        if stops != self._stops:
            return
        if self.board.isEmpty() and still and not view.board.isEmpty():
            self._close_in(view)
        elif self._is_in_place(view):
            if not self._latest or view.reading != self._latest.reading:
                self._changed_at = now
            self._latest, self._in_place_at = view, now
            # The first search only notes the boards that were there already.
            idle_from = max(self._changed_at, self._search_due - _ASTRAY)
            if now >= (self._search_due if self._others is None else idle_from + _IDLE):
                self._search(self._bounds, self._look_for_play, leaving_out=self.area)
            if view.reading.is_whole and now >= self._changed_at + _ASTRAY:
                self._tighten(view)
        elif now >= self._in_place_at + _ASTRAY and self._sees_a_part():
            has_changed = still and view is not self._missed_in
            if now >= (self._search_allowed if has_changed else self._search_due):
                self._missed_in = view
                self._search(self._bounds, self._find_again)

    def _is_in_place(self, view: ScreenReading) -> bool:
        """Whether the board has its usual tiles, and lies where the poller sees all of it."""
        room = self._reach.adjusted(-_JITTER, -_JITTER, _JITTER, _JITTER)
        same_tiles = self._latest and self._latest.reading.length == view.reading.length
        return bool(same_tiles) and room.contains(view.board) and not view.board.isEmpty()

    def _sees_a_part(self) -> bool:
        """Whether a search could find more than the poller does."""
        return not self.board.isEmpty() or len(self._bounds) > 1

    def _search(
        self,
        areas: Sequence[QRect],
        done: Callable[[list[ScreenReading]], object],
        *,
        leaving_out: QRect | None = None,
        patiently: bool = False,
    ) -> None:
        try:
            shots = _grab(areas, patiently=patiently)
        except MissedShotError:
            return
        except ScreenError as error:
            self._fail(error)
            return
        if leaving_out:
            for shot in shots:
                _paint_out(shot, leaving_out)
        started, stops, read = time.monotonic(), self._stops, self._read
        before, self._searched = self._searched, [shot.fingerprint() for shot in shots]

        def rest() -> None:
            self._search_allowed = 2 * time.monotonic() - started + _ASTRAY
            self._search_due = self._search_allowed + sum(map(pause_after, shots))

        def searched(views: list[ScreenReading]) -> None:
            if stops == self._stops:
                rest()
                done(views)

        if self._searched == before:
            rest()
        else:
            self._search_allowed = self._search_due = float("inf")
            self._file_queue.run(lambda: list(map(read, shots)), searched, self._fail)

    def _find_again(self, views: list[ScreenReading]) -> None:
        """Go to the board that has taken the place of ours, or else to one that has turned up."""
        views = [view for view in views if not view.board.isEmpty()]
        here = [view for view in views if view.board.intersects(self.board)]
        turned_up = [
            view
            for view in views
            if view not in (self._others or ())
            and (not view.reading.is_finished or _begin_alike(view, self._latest))
        ]
        if (view := next(iter(here + turned_up), None)) and not self._is_in_place(view):
            self._close_in(view)

    def _look_for_play(self, views: list[ScreenReading]) -> None:
        """Go to another board that is being played. One that only stands there is left alone."""
        before, self._others = self._others, [view for view in views if not view.board.isEmpty()]
        if any(_touch(view, self.area) for view in self._others):  # we may see half of a game
            self._search(self._bounds, self._find_again)
            return
        watched = self._latest and self._latest.reading
        is_between_games = watched and (watched.empty or watched.is_finished)
        for view in self._others if before is not None else ():
            earlier = [
                other.reading for other in before or () if other.board.intersects(view.board)
            ]
            has_changed = any(other.boards != view.reading.boards for other in earlier)
            if not view.reading.is_finished and (has_changed or (is_between_games and not earlier)):
                self._others = [self._latest] if self._latest else []
                self._close_in(view)
                return

    def _close_in(self, view: ScreenReading) -> None:
        """Watch this board. If it overlaps the old place, that stays under watch too."""
        bound = next(each for each in self._bounds if each.intersects(view.board))
        reach = view.board | self._reach if view.board.intersects(self._reach) else view.board
        if view.reading.is_cut_off:  # scrolling may bring rows to any height
            reach = QRect(reach.left(), bound.top(), reach.width(), bound.height())
        self._watch(view, reach)

    def _tighten(self, view: ScreenReading) -> None:
        """Watch no more than a whole game needs, as a larger area costs time at every look."""
        if not view.board.adjusted(-_JITTER, -_JITTER, _JITTER, _JITTER).contains(self._reach):
            self._watch(view, view.board)

    def _watch(self, view: ScreenReading, reach: QRect) -> None:
        bound = next(each for each in self._bounds if each.intersects(view.board))
        margin = _margin(view)
        self.board, self._reach, self._latest = view.board, reach, view
        self.area = reach.adjusted(-margin, -margin, margin, margin) & bound
        self._in_place_at = self._changed_at = time.monotonic()
        self._poller.watch(self.area)

    def _fail(self, error: GuessAgainError | str) -> None:
        self.stop()
        self.failed.emit(str(error))


def _grab(areas: Sequence[QRect], *, patiently: bool) -> list[Shot]:
    """A picture of each area. Told to be patient, it tries again after a miss."""
    while True:
        try:
            return [capture.grab(area) for area in areas]
        except MissedShotError:  # after a few in a row, the error is another
            if not patiently:
                raise


def _paint_out(shot: Shot, area: QRect) -> None:
    shot.image.setDevicePixelRatio(1)
    with QPainter(shot.image) as painter:
        painter.scale(shot.scale, shot.scale)
        painter.fillRect(area.translated(-shot.area.topLeft()), Qt.GlobalColor.black)


def _begin_alike(one: ScreenReading, other: ScreenReading | None) -> bool:
    return other is not None and one.reading.rows()[:1] == other.reading.rows()[:1]


def _margin(view: ScreenReading) -> int:
    return round(_MARGIN * view.board.width() / view.reading.length / view.reading.across)


def _touch(view: ScreenReading, area: QRect) -> bool:
    """Whether a board is as near to an area as the next board of one game would be."""
    margin = _margin(view)
    return view.board.adjusted(-margin, -margin, margin, margin).intersects(area)
