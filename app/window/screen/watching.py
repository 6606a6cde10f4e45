"""Watch the screen: the player's rows come from their game, with no click or key in our window."""

import time
from contextlib import suppress

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtWidgets import QWidget

from guessagain.app.model.following import OUTLASTING_A_TOAST, Follower, Outline, Sighting
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.sources.reading import PictureReading
from guessagain.app.window.controller import Controller
from guessagain.app.window.file_thread import FileThread
from guessagain.app.window.screen import capture, picture_input
from guessagain.app.window.screen.capture import ScreenError, Shot
from guessagain.app.window.screen.picker import AreaPicker
from guessagain.app.window.screen.poller import ScreenReading
from guessagain.app.window.screen.tracker import Tracker

_PASTE = Offer("Paste a screenshot instead", "paste")
_CHOOSE = Offer("Show me where the board is", "watch-area")
_HIDDEN = Notice("Still watching, but the board can't be seen.", (_CHOOSE,), warning=True)
_IN_THE_WAY = Notice("This window overlaps the board. Move it aside.", warning=True)


def toggle(window: QWidget, controller: Controller) -> None:
    """Stop watching, or find the board and start. If none is found, the player is asked."""
    watcher = _watcher(window, controller)
    with controller.acting():
        if controller.watching:
            watcher.stop()
        else:
            watcher.find()


def start(window: QWidget, controller: Controller, area: QRect) -> None:
    """Watch this area, in Qt's global coordinates, and nothing outside it."""
    window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # the game keeps the keyboard
    _watcher(window, controller).watch(area)


def choose_area(window: QWidget, controller: Controller) -> None:
    """Let the player drag a rectangle round the board, and watch that."""
    with controller.acting():
        _watcher(window, controller).ask()


def _watcher(window: QWidget, controller: Controller) -> "Watcher":
    return window.findChild(Watcher) or Watcher(window, controller)


class Watcher(QObject):
    """Where the screen can't be had, each way of starting tells the player so and offers paste."""

    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window)
        self._controller = controller
        # A thread of its own, so that neither a slow save nor a download holds up the next word.
        self._file_queue = FileThread(self, controller.complain)
        self._tracker = Tracker(self._read, self._is_ours, self._file_queue, self)
        self._tracker.saw.connect(self._see)
        self._tracker.failed.connect(self._give_up)
        self._followers: dict[tuple[int, int], Follower] = {}
        self._place = _parse_area(controller.settings.watch_area)
        self._remember_moves = False
        self._trouble: Notice | None = None
        self._told: Notice | None = None
        self._started = self._trouble_since = 0.0
        window.closed.connect(self._close)  # type: ignore[attr-defined]

    def find(self) -> None:
        """Look at the remembered place, and then at every screen."""
        screens = capture.screens()
        places = [self._place] if any(map(self._place.intersects, screens)) else []

        def merit(view: ScreenReading) -> tuple[bool, bool, int]:
            fits = picture_input.fits(view.reading, self._controller.session.options)
            return fits, view.grid.intersects(self._place), view.grid.width() * view.grid.height()

        def choose(views: list[ScreenReading]) -> None:
            if views:
                self._tracker.follow(screens, max(views, key=merit))
            else:
                self.ask()

        if self._start(remember_moves=True):
            self._tracker.search([*places, *screens], choose)

    def ask(self) -> None:
        def picked(area: QRect) -> None:
            self._remember(area)
            self.watch(area)

        self.stop()
        try:
            capture.check_access()
            AreaPicker(self).picked.connect(picked)
        except ScreenError as error:
            self._give_up(str(error))

    def watch(self, area: QRect) -> None:
        if self._start(remember_moves=False):
            self._place = area
            self._tracker.follow([area])

    def stop(self) -> None:
        self._tracker.stop()
        self._report(None)
        self._controller.watching = False
        self._controller.update()

    def _close(self) -> None:
        self._tracker.stop()
        self._file_queue.close()
        for picker in self.findChildren(AreaPicker):
            picker.cancel()

    def _start(self, *, remember_moves: bool) -> bool:
        try:
            capture.check_access()
        except ScreenError as error:
            self._give_up(str(error))
            return False
        self._remember_moves, self._started = remember_moves, time.monotonic()
        self._follower().resume()
        self._controller.watching = True
        self._controller.update()
        return True

    def _give_up(self, why: str) -> None:
        self.stop()
        self._controller.tell(Notice(why, (_PASTE,), warning=True))

    def _follower(self) -> Follower:
        """The one for this kind of game. A change of kind starts afresh."""
        options = self._controller.session.options
        shape = options.length, options.boards
        self._followers = {shape: self._followers.get(shape) or Follower()}
        return self._followers[shape]

    def _read(self, shot: Shot) -> ScreenReading:
        """Runs in the background, where the reader is also imported."""
        from guessagain.app.sources.pictures import read_picture

        reading = read_picture(shot.image, self._controller.session.setup.lexicon)
        return ScreenReading(
            reading, shot.on_screen(QRect(*reading.area)) if reading.area else QRect()
        )

    def _sighting(self, view: ScreenReading) -> Sighting | None:
        reading, options = view.reading, self._controller.session.options
        if not picture_input.fits(reading, options):
            return None
        grid = Outline(view.grid.top(), view.grid.width(), view.grid.height())
        return Sighting.of(picture_input.rows_of(reading, options), reading.doubts, grid)

    def _is_ours(self, view: ScreenReading) -> bool:
        sighting = self._sighting(view)
        return sighting is not None and self._follower().recognises(sighting)

    def _see(self, view: ScreenReading, still: bool) -> None:
        controller, sighting = self._controller, self._sighting(view)
        state, now = controller.session.state, time.monotonic()
        if move := self._follower().see(sighting, state, now, still=still):
            if now - self._started < OUTLASTING_A_TOAST:
                picture_input.play_keeping_warnings(controller, move)
            else:
                controller.play(move)
        if self._remember_moves and self._tracker.area != self._place:
            self._remember(self._tracker.area)
        self._report(self._trouble_with(view.reading, seen=sighting is not None))

    def _trouble_with(self, reading: PictureReading, *, seen: bool) -> Notice | None:
        grid, game = self._tracker.grid, self._controller.session.game
        place = self._tracker.area if grid.isEmpty() and not seen else grid
        if any(map(place.intersects, capture.own_windows())):
            return _IN_THE_WAY
        if seen:
            return None
        if reading.area:
            return picture_input.offer_to_switch(reading, self._controller, "The screen")
        return None if game.won or game.lost else _HIDDEN  # a pop-up follows every game

    def _report(self, trouble: Notice | None) -> None:
        """Tell of a trouble once it has lasted, and take that back when it ends."""
        now = time.monotonic()
        if (trouble and trouble.text) != (self._trouble and self._trouble.text):
            self._trouble, self._trouble_since = trouble, now
            if self._told in self._controller.notices:
                self._controller.notices.remove(self._told)
                self._controller.update()
            self._told = None
        if trouble and not self._told and now - self._trouble_since > OUTLASTING_A_TOAST:
            self._told = trouble
            self._controller.tell(trouble)

    def _remember(self, area: QRect) -> None:
        self._place = area
        text = f"{area.x()},{area.y()},{area.width()},{area.height()}"
        self._controller.change_setting(watch_area=text)


def _parse_area(text: str) -> QRect:
    """The remembered place is only a hint, so anything else counts as none."""
    with suppress(ValueError, OverflowError):
        x, y, width, height = map(int, text.split(","))
        return QRect(x, y, width, height)
    return QRect()
