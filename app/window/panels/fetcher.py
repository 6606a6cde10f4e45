"""The window's one fetch of past answers, which goes on whether or not a dialog shows it."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from guessagain.app.model.notices import Notice
from guessagain.app.storage.history import HistoryFile
from guessagain.app.window.controller import Controller
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError

_POLL_MILLISECONDS = 100
_CATCH_UP_MILLISECONDS = 500
"""The wait before fetching at the start, so that the first suggestion is not held up."""


class Fetcher(QObject):
    """Fetches past answers on a thread that nothing waits for, so no server can delay quitting.

    That thread may outlive the window, so it touches nothing of Qt's: a timer collects its news.
    """

    changed = Signal()
    finished = Signal(str)

    def __init__(self, controller: Controller) -> None:
        """If the player has switched that on, it fetches the missing days soon after the start."""
        super().__init__(controller)
        self.done = self.wanted = 0
        self._controller, self._cancel = controller, Event()
        self._news: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._take_news)
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MILLISECONDS)
        self._catch_up.timeout.connect(partial(self._start, asked=False))
        if controller.settings.fetch_at_start:
            self._watch_window()
            self._catch_up.start()

    @property
    def running(self) -> bool:
        return self._poll.isActive()

    @property
    def stopping(self) -> bool:
        return self.running and self._cancel.is_set()

    @property
    def progress(self) -> str:
        if self.stopping:
            return tr("Stopping the fetch…")
        if not self.wanted:
            return tr("Fetching past answers…")
        return tr(
            "Fetching past answers: {done:,} of {wanted:,}", done=self.done, wanted=self.wanted
        )

    def toggle(self) -> None:
        """Start, or stop and keep what has arrived."""
        if self.running:
            self._cancel.set()
            self.changed.emit()
        else:
            self._start(asked=True)

    def _start(self, *, asked: bool) -> None:
        self._watch_window()
        self._catch_up.stop()
        self.done = self.wanted = 0
        self._cancel.clear()
        Thread(target=self._fetch, args=(asked,), name="fetch", daemon=True).start()
        self._poll.start()
        self.changed.emit()

    def _fetch(self, asked: bool) -> None:
        def later(action: Callable[..., object], *given: object) -> None:
            self._news.put(partial(action, *given))

        try:
            from guessagain.app.sources.answers import fetch_answers

            history = HistoryFile(partial(later, self._controller.warn))
            fetch = fetch_answers(history, partial(later, self._advance), self._cancel)
        except Exception as error:
            later(self._fail, error)
        else:
            notice = Notice(fetch.summary(), warning=not fetch.succeeded)
            later(self._finish, notice if asked or fetch.wanted else None)

    def _take_news(self) -> None:
        while not self._news.empty():
            self._news.get()()
            self.changed.emit()

    def _advance(self, done: int, wanted: int) -> None:
        self.done, self.wanted = done, wanted

    def _finish(self, notice: Notice | None) -> None:
        self._poll.stop()
        self._controller.session.reload_history()
        self.finished.emit(notice.text if notice else "")
        if notice:
            self._controller.tell(notice)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, GuessAgainError):
            self._finish(Notice(str(error), warning=True))
        else:
            self._finish(None)
            raise error

    def _watch_window(self) -> None:
        if window := self._controller.parent():
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self._cancel.set()
            self._catch_up.stop()
            self._poll.stop()
            window.removeEventFilter(self)
        return False
