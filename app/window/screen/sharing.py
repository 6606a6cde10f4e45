"""What a Wayland desktop shares with us, as a `capture.Source`.

It counts as one screen, whose coordinates are the picture's own pixels.
"""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from threading import Event, Lock, Thread
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtGui import QImage

from guessagain.app.window.screen import capture, frames, outlines
from guessagain.app.window.screen.capture import ScreenError, Shot
from guessagain.resources.translation import tr

_SHORTEST_REST, _REST_PER_PIXEL = 0.05, 5e-8
"""Seconds between frames, so that a video on a large screen can't take a whole core."""
_OUTLINE_DELAY = 1.0
"""Seconds for a new outline to be drawn and come back to us in a frame."""


class _Frame(NamedTuple):
    pixels: NDArray[np.uint8]
    own_windows: list[QRect]

    @property
    def area(self) -> QRect:
        return QRect(0, 0, self.pixels.shape[1], self.pixels.shape[0])


class SharedScreen(QObject):
    """Asks the desktop, and then keeps its latest frame. All waiting is done on other threads.

    It calls back on the window's thread, and never after `close`: `granted` with the token that
    spares the player the question next time, `ready` when pictures can be had and whenever their
    size changes, and `ended` with the reason why the sharing is over or never began.
    """

    _due = Signal(object)

    def __init__(
        self,
        granted: Callable[[str], None],
        ready: Callable[[], None],
        ended: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._granted, self._ready, self._ended = granted, ready, ended
        self._due.connect(self._call_back)
        self._frame = _Frame(np.zeros((0, 0, 3), np.uint8), [])
        self._outlined_at = 0.0
        self._closed, self._lock = Event(), Lock()
        self._endings: list[Callable[[], None]] = []

    def open(self, restore_token: str) -> None:
        self.own_windows()
        capture.take_from(self)
        Thread(target=self._share, args=[restore_token], daemon=True).start()

    def close(self) -> None:
        capture.take_from(None)
        outlines.take_off()
        with self._lock:
            self._closed.set()
            for end in self._endings:
                end()

    def screens(self) -> list[QRect]:
        return [self._frame.area]

    def own_windows(self) -> list[QRect]:
        """Until a new window's outline has had time to show, it may be anywhere."""
        if outlines.put_on():
            self._outlined_at = time.monotonic()
        is_settled = time.monotonic() >= self._outlined_at + _OUTLINE_DELAY
        return self._frame.own_windows if is_settled else self.screens()

    def shots(self, area: QRect) -> list[Shot]:
        rows, columns = slice(area.top(), area.bottom() + 1), slice(area.left(), area.right() + 1)
        pixels = self._frame.pixels[rows, columns].copy()
        layout = area.width(), area.height(), 3 * area.width(), QImage.Format.Format_RGB888
        return [Shot(QImage(pixels.data, *layout).convertedTo(QImage.Format.Format_RGB32), area)]

    def _keep(self, frame: _Frame) -> None:
        before, self._frame = self._frame, frame
        if before.area != frame.area:
            self._ready()

    def _call_back(self, call: Callable[[], None]) -> None:
        if not self._closed.is_set():
            call()

    def _share(self, restore_token: str) -> None:
        from guessagain.app.window.screen.portal import Portal  # late: jeepney is for Linux alone

        why = tr("The desktop stopped sharing, so press watch to share your game again.")
        try:
            frames.check_installed()
            with closing(Portal()) as portal:
                self._end_with(portal.hang_up)
                stream = portal.ask(restore_token)
                self._due.emit(partial(self._granted, stream.restore_token))
                source = frames.Frames(stream.remote, stream.node)
                self._end_with(source.stop)
                Thread(target=self._receive, args=[source, portal.hang_up], daemon=True).start()
                portal.wait_for_the_end()
                source.stop()
        except ScreenError as error:
            why = str(error)
        self._due.emit(partial(self._ended, why))

    def _end_with(self, end: Callable[[], None]) -> None:
        """Have `close` call this, even if it has been called already."""
        with self._lock:
            self._endings.append(end)
            if self._closed.is_set():
                end()

    def _receive(self, source: frames.Frames, hang_up: Callable[[], None]) -> None:
        try:
            for pixels in source:
                self._due.emit(partial(self._keep, _Frame(pixels, outlines.find(pixels))))
                self._closed.wait(max(_SHORTEST_REST, _REST_PER_PIXEL * pixels[..., 0].size))
        finally:
            hang_up()
