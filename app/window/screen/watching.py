"""Watch the screen: the player's rows come from their game, with no click or key in our window."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from guessagain.app.model.following.from_screen import ScreenInput
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.session import Session
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.options import Options
from guessagain.app.sources.reading import Legend
from guessagain.app.window.controller import Controller
from guessagain.app.window.file_thread import FileThread
from guessagain.app.window.screen import capture
from guessagain.app.window.screen.capture import ScreenError, Shot
from guessagain.app.window.screen.picker import AreaPicker
from guessagain.app.window.screen.poller import ScreenReading
from guessagain.app.window.screen.sharing import SharedScreen
from guessagain.app.window.screen.tracker import Tracker
from guessagain.resources.translation import tr
from guessagain.solver import Lexicon


def toggle(window: QWidget, controller: Controller) -> None:
    """Stop watching, or find the board and start. If none shows, wait for one."""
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
    """The window's watcher, which is made and connected when it is first needed."""
    if watcher := window.findChild(Watcher):
        return watcher
    watcher = Watcher(window, controller.session, controller.store)
    watcher.moved.connect(controller.play_from_picture)
    watcher.told.connect(controller.tell)
    watcher.status_changed.connect(controller.show_watching)
    watcher.area_changed.connect(lambda area: controller.change_setting(watch_area=area))
    watcher.token_changed.connect(lambda token: controller.change_setting(sharing_token=token))
    window.closed.connect(watcher.close)  # type: ignore[attr-defined]
    return watcher


class Watcher(QObject):
    """An input, like the keyboard: it reads the game and the screen, and only emits signals."""

    moved = Signal(object)
    """A `Move` to play."""
    told = Signal(object)
    """A `Notice` to show once."""
    status_changed = Signal(bool, object)
    """Whether it is watching, and the `Notice` of what keeps it from following, or None."""
    area_changed = Signal(str)
    """The place to look first next time, as X,Y,WIDTH,HEIGHT."""
    token_changed = Signal(str)
    """What makes a Wayland desktop share the same thing next time."""

    def __init__(self, parent: QObject, session: Session, store: SettingsStore) -> None:
        super().__init__(parent)
        self._session, self._input = session, ScreenInput(session, store)
        # A thread of its own, so that neither a slow save nor a download holds up the next word.
        self._file_queue = FileThread(self, lambda error: self._give_up(str(error)))
        self._tracker = Tracker(self._file_queue, self)
        self._tracker.found.connect(self._choose)
        self._tracker.saw.connect(self._see)
        self._tracker.failed.connect(self._give_up)
        self._place = _parse_area(store.settings.watch_area)
        self._remember_moves = False
        self._shared: SharedScreen | None = None
        self._sharing_token = store.settings.sharing_token
        self._rules: tuple[Lexicon, Options] | None = None
        """Those under which the tracker reads."""

    def find(self) -> None:
        """Look at the remembered place, and then at every screen."""

        def search() -> None:
            screens = capture.screens()
            places = [self._place] if any(map(self._place.intersects, screens)) else []
            self._tracker.search([*places, *screens])

        self._start(search, remember_moves=True)

    def ask(self) -> None:
        """Let the player drag a rectangle, or under Wayland choose what to share, and watch it."""

        def picked(area: QRect) -> None:
            self._remember(area)
            self.watch(area)

        self.stop()
        if capture.needs_sharing():
            self._keep_token("")
            self.find()
            return
        try:
            capture.check_access()
            AreaPicker(self).picked.connect(picked)
        except ScreenError as error:
            self._give_up(str(error))

    def watch(self, area: QRect) -> None:
        """Watch this area, and nothing outside it."""
        self._place = area
        self._start(lambda: self._tracker.follow([area]), remember_moves=False)

    def stop(self) -> None:
        self._stop_looking()
        self.status_changed.emit(False, None)

    def close(self) -> None:
        """Stop for good, as the window is closing."""
        self._stop_looking()
        self._file_queue.close()
        for picker in self.findChildren(AreaPicker):
            picker.cancel()

    def _start(self, look: Callable[[], None], *, remember_moves: bool) -> None:
        """Call `look` once the system gives us pictures, and again if their size changes."""

        def begin() -> None:
            self._remember_moves = remember_moves
            self._input.resume()
            self._take_up_new_rules()
            self.status_changed.emit(True, None)
            look()

        self._stop_looking()
        if capture.needs_sharing():
            waiting = Notice(tr("Choose your game's window when the desktop asks what to share."))
            self.status_changed.emit(True, waiting)
            self._shared = SharedScreen(self._keep_token, begin, self._give_up)
            self._shared.open(self._sharing_token)
            return
        try:
            capture.check_access()
        except ScreenError as error:
            self._give_up(str(error))
        else:
            begin()

    def _stop_looking(self) -> None:
        self._tracker.stop()
        if shared := self._shared:
            self._shared = None
            shared.close()

    def _keep_token(self, token: str) -> None:
        self._sharing_token = token
        self.token_changed.emit(token)

    def _give_up(self, why: str) -> None:
        self.stop()
        paste = Offer(tr("Paste a screenshot instead"), "paste")
        self.told.emit(Notice(why, (paste,), warning=True))

    def _take_up_new_rules(self) -> bool:
        """Have the tracker read under the game's words and options. True if they had changed."""
        rules = self._session.setup.lexicon, self._session.options
        before, self._rules = self._rules, rules
        if before != rules:
            self._tracker.read_with(lambda shot: _read(shot, *rules, self._input.legend))
        return before != rules

    def _choose(self, views: list[ScreenReading]) -> None:
        """Follow the best board that the first search found. With none, wait for one."""
        options, screens = self._session.options, capture.screens()

        def merit(view: ScreenReading) -> tuple[bool, bool, int]:
            fits = (view.reading.length, view.reading.game_boards) == (
                options.length,
                options.boards,
            )
            return (
                fits,
                view.board.intersects(self._place),
                view.board.width() * view.board.height(),
            )

        if boards := [view for view in views if not view.board.isEmpty()]:
            self._tracker.follow(screens, max(boards, key=merit))
        else:  # it may be behind a pop-up, or not open yet
            self._tracker.follow(screens)

    def _see(self, view: ScreenReading, still: bool, grabbed: float) -> None:
        if self._take_up_new_rules():
            return
        tracker, obstacle = self._tracker, self._input.obstacle
        # While the whole screen is watched for a board, our window is bound to be on it.
        unfound = tracker.board.isEmpty() and view.board.isEmpty() and not self._remember_moves
        place = tracker.area if unfound else tracker.board
        overlapped = any(map(place.intersects, capture.own_windows()))
        if move := self._input.see(view.reading, grabbed, still=still, overlapped=overlapped):
            self.moved.emit(move)
        if self._input.obstacle != obstacle:
            self.status_changed.emit(True, self._input.obstacle)
        if offer := self._input.offer_of_game(view.reading):
            self.told.emit(offer)
        if self._remember_moves and not tracker.board.isEmpty() and tracker.area != self._place:
            self._remember(tracker.area)

    def _remember(self, area: QRect) -> None:
        self._place = area
        self.area_changed.emit(f"{area.x()},{area.y()},{area.width()},{area.height()}")


def _read(shot: Shot, lexicon: Lexicon, options: Options, legend: Legend) -> ScreenReading:
    """Runs in the background, where the reader is also imported."""
    from guessagain.app.sources.pictures import read_picture

    reading = read_picture(shot.image, lexicon, options, legend)
    return ScreenReading(reading, shot.on_screen(QRect(*reading.area)) if reading.area else QRect())


def _parse_area(text: str) -> QRect:
    """The remembered place. It is only a hint, so malformed text counts as none."""
    with suppress(ValueError, OverflowError):
        x, y, width, height = map(int, text.split(","))
        return QRect(x, y, width, height)
    return QRect()
