"""The main window's size and place, which it keeps apart for its usual and its compact form."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QApplication, QMainWindow

from guessagain.app.model.notices import Notice
from guessagain.app.window.controller import Controller
from guessagain.app.window.widgets.controls import fit_on_screen
from guessagain.resources.translation import tr

_USUAL_SIZE, _COMPACT_SIZE = QSize(820, 660), QSize(330, 345)
_SMALLEST_COMPACT, _SMALLEST = QSize(310, 240), QSize(0, 300)
"""The window changes its form to suit its height. A width of 0 is left to its contents."""
_FOUR_BOARDS, _MANY_BOARDS = QSize(1000, 800), QSize(1280, 800)


class Frame:
    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        self._window, self._controller = window, controller
        self.compact: bool | None = None
        self._shape = 1, 5
        self._enlarged: tuple[QSize, QSize] | None = None
        """The size that the player had, and the one that we gave the window for more tiles."""

    def take_form(self, *, compact: bool) -> None:
        """Go to where this form last was, once the window's contents have been arranged for it."""
        window, settings = self._window, self._controller.settings
        self.compact = compact
        self._stay_on_top(compact)
        window.setMinimumSize(_SMALLEST_COMPACT if compact else _SMALLEST)
        self._lay_out_now()
        saved = settings.compact_geometry if compact else settings.geometry
        if not window.restoreGeometry(QByteArray.fromBase64(saved.encode("ascii", "ignore"))):
            fit_on_screen(window, _COMPACT_SIZE if compact else _USUAL_SIZE)

    def fit(self) -> None:
        """Call this once the contents have their form, which may allow a smaller size."""
        if not (self._window.isMaximized() or self._window.isFullScreen()):
            self._lay_out_now()
            fit_on_screen(self._window, self._window.size())

    def _lay_out_now(self) -> None:
        central = self._window.centralWidget()
        for layout in central.layout() if central else None, self._window.layout():
            if layout:
                layout.invalidate()
                layout.activate()

    def remember(self) -> None:
        if self.compact is not None:
            name = "compact_geometry" if self.compact else "geometry"
            geometry = bytes(self._window.saveGeometry().toBase64().data()).decode()
            self._controller.store.set(**{name: geometry})

    def make_room(self, boards: int, length: int) -> None:
        """Enlarge the window for a game with more tiles, until that ends or the player sizes it.

        While the screen is watched it keeps its size, or it could grow over the board.
        """
        is_placed = self.compact or self._window.isMaximized() or self._controller.watching
        if (boards, length) != self._shape and not is_placed:
            side_by_side = QSize(390 + 62 * length * boards, 0)
            wanted = side_by_side if boards < 4 else _FOUR_BOARDS if boards == 4 else _MANY_BOARDS
            own = self._window.size()
            if self._enlarged and self._enlarged[1] == own:
                own = self._enlarged[0]
            fit_on_screen(self._window, own.expandedTo(wanted))
            self._enlarged = own, self._window.size()
        self._shape = boards, length

    def _stay_on_top(self, on: bool) -> None:
        """Set the flag on the native window: `setWindowFlag` would hide it and lose the focus."""
        window, flag = self._window, Qt.WindowType.WindowStaysOnTopHint
        flags = window.windowFlags()
        window.overrideWindowFlags(flags | flag if on else flags & ~flag)
        if handle := window.windowHandle():
            handle.setFlag(flag, on)
        if on and QApplication.platformName().startswith("wayland"):
            advice = tr(
                "To stay on top under Wayland, right-click the title bar and choose Always on Top."
            )
            self._controller.tell(Notice(advice))
