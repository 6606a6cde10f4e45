"""Keeps looking at one part of the screen, and reads it when it changes.

Grabbing pixels is the whole cost of watching a board at rest. So at rest only a strip down the
middle is grabbed, which every row crosses, and the whole area just now and then.
"""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal

from guessagain.app.model.file_queue import FileQueue
from guessagain.app.sources.reading import PictureReading
from guessagain.app.window.screen import capture
from guessagain.app.window.screen.capture import MissedShotError, ScreenError, Shot
from guessagain.solver import GuessAgainError

_AT_REST, _IN_MOTION = 0.15, 0.05
"""Seconds between looks."""
_ALERT = 1.5
"""For this many seconds after a change, such as typing, looks are as frequent as in motion.

Some games cover a winning row with a pop-up within a quarter of a second.
"""
_LONGEST_ANIMATION = 4
"""What moves for more seconds than this is a video or a clock, and is looked at less often."""
_PAUSE_IN_MOTION = 0.25
"""The least seconds between readings of a moving picture, so that the still one needn't wait."""
_SECONDS_PER_PIXEL = 1.5e-6
"""A pause of this much after a grab keeps grabbing near 1% of a core, display server included."""
_WITH_NO_BOARD = 1.0
"""The most seconds between looks at a whole area in which a board may turn up anywhere."""
_STRIP_SHARE = 0.08
_MOST_WAITING = 2
"""A winning row, and the pop-up that covers it."""
_REMEMBERED = 8
"""Enough readings for a blinking cursor to cost no new ones."""


class ScreenReading(NamedTuple):
    """What a part of the screen shows, and where."""

    reading: PictureReading
    board: QRect
    """Where the board or boards are on the screen; empty if there are none."""


Read: TypeAlias = Callable[[Shot], ScreenReading]


def pause_after(shot: Shot) -> float:
    """The seconds to leave before another grab of this size, when nothing is urgent."""
    return max(_AT_REST, shot.image.width() * shot.image.height() * _SECONDS_PER_PIXEL)


class ScreenPoller(QObject):
    """Looks at an area several times a second, and has each new picture read in the background."""

    saw = Signal(object, bool, float)
    """A `ScreenReading`, whether the picture was still, and when it was grabbed.

    It repeats while that picture lasts.
    """
    failed = Signal(str)
    """The screen can't be had or read, and the poller has stopped."""

    def __init__(self, file_queue: FileQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._file_queue = file_queue
        self._read: Read
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._look)
        self._area = QRect()
        self._windows: list[QRect] = []
        self._views: dict[int, ScreenReading] = {}
        """The latest readings, by the picture's fingerprint, oldest first."""
        self._picture = self._strip = 0
        """The fingerprints of the whole area and of the strip, as last grabbed."""
        self._rested: deque[int] = deque(maxlen=_REMEMBERED)
        """The latest pictures that came to rest. One may be gone by the time that it is read."""
        self._still = self._busy = False
        self._last_still = self._last_change = self._last_strip_change = 0.0
        self._read_due = self._whole_due = self._repeat_due = 0.0
        self._waiting: deque[tuple[Shot, float]] = deque(maxlen=_MOST_WAITING)
        """The first frames of changes, which came while another picture was being read."""

    def read_with(self, read: Read) -> None:
        """Say how pictures are read from now on. All earlier readings are dropped."""
        self._read, self._views, self._whole_due = read, {}, 0

    def watch(self, area: QRect) -> None:
        """Start, or turn to another area. All earlier readings are dropped."""
        self._area, self._views, self._still = area, {}, False
        self._picture = self._strip = 0
        self._last_still = time.monotonic()
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()
        self._waiting.clear()
        self._views = {}

    def _look(self) -> None:
        now = time.monotonic()
        is_alert = now - self._last_change < _ALERT and capture.strips_are_cheap()
        self._look_again_in(_IN_MOTION if is_alert and self._still else _AT_REST)
        if capture.seconds_to_rest():
            return
        windows, self._windows = self._windows, capture.own_windows()
        if windows != self._windows:  # Qt learns late where a moving window is
            self._whole_due = 0
            return
        try:
            strip = self._strip_fingerprint() if capture.strips_are_cheap() else self._strip + 1
            if strip != self._strip:
                if now - self._last_strip_change > 3 * _AT_REST:  # a new change, so read it now
                    self._read_due = 0
                self._strip, self._last_strip_change = strip, now
                self._look_at_whole()
            elif self._needs_whole(now):
                self._look_at_whole()
            elif now - self._last_change > _LONGEST_ANIMATION or now < self._repeat_due:
                return  # nobody is waiting to hear that this picture has lasted
        except MissedShotError:
            return
        except ScreenError as error:
            self._fail(error)
        if self._picture in self._views:
            self._repeat_due = now + 0.8 * _AT_REST
            self.saw.emit(self._views[self._picture], self._still, now)

    def _needs_whole(self, now: float) -> bool:
        """Whether a change may be coming that the strip would miss."""
        if now >= self._whole_due:
            return True
        if not self._still:  # what goes on moving beside a quiet strip is a cursor, and no row
            return now - self._last_strip_change < _LONGEST_ANIMATION
        view = self._views.get(self._picture)
        is_turning = not view or view.reading.unturned
        return bool(is_turning and now - self._last_change < _ALERT)

    def _strip_fingerprint(self) -> int:
        shown = capture.visible_part(self._area)
        inset = int(shown.width() * (1 - _STRIP_SHARE) / 2)
        return capture.grab(shown.adjusted(inset, 0, -inset, 0)).fingerprint()

    def _look_at_whole(self) -> None:
        shot, now = capture.grab(self._area), time.monotonic()
        before, self._picture = self._picture, shot.fingerprint()
        was_still = self._still
        if was_still or self._picture == before:
            self._last_still = now
        self._still = self._picture == before
        if not self._still:
            self._last_change = now
        elif not was_still:
            self._rested.append(self._picture)
        self._whole_due = now + 2 * pause_after(shot)
        if (view := self._views.get(self._picture)) and view.board.isEmpty():
            self._whole_due = min(self._whole_due, now + _WITH_NO_BOARD)
        if now - self._last_still > _LONGEST_ANIMATION:
            self._look_again_in(min(pause_after(shot), 2 * _AT_REST))
        elif not (self._still and was_still):
            self._look_again_in(_IN_MOTION)
        if self._picture in self._views:
            return
        if not self._busy and (was_still or self._still or now >= self._read_due):
            self._start_reading(shot, now)
            return
        self._whole_due = 0
        if was_still and not self._still:
            self._waiting.append((shot, now))

    def _start_reading(self, shot: Shot, grabbed: float) -> None:
        picture, views, started = shot.fingerprint(), self._views, time.monotonic()

        def done(view: ScreenReading) -> None:
            now = time.monotonic()
            self._busy, self._read_due = False, now + max(_PAUSE_IN_MOTION, 2 * (now - started))
            if views is not self._views:
                self._waiting.clear()
                return
            if self._waiting:
                self._start_reading(*self._waiting.popleft())
            views[picture] = view
            if view.board.isEmpty():
                self._whole_due = min(self._whole_due, now + _WITH_NO_BOARD)
            if len(views) > _REMEMBERED:
                del views[next(iter(views))]
            if self._still and picture != self._picture:
                self._look_again_in(0)
            self.saw.emit(view, picture in self._rested, grabbed)

        self._busy = True
        self._file_queue.run(partial(self._read, shot), done, self._fail)

    def _fail(self, error: GuessAgainError) -> None:
        self._busy = False
        self.stop()
        self.failed.emit(str(error))

    def _look_again_in(self, seconds: float) -> None:
        self._timer.start(round(1000 * max(seconds, capture.seconds_to_rest())))
