"""Long work in a terminal: how it stands goes to standard error, and Ctrl-C cuts it short."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.terminal.output import printable, warn
from guessagain.solver import Advice, Effort, Game
from guessagain.solver.rules.letters import capitals
from guessagain.solver.search.effort import Progress

_QUIET_SECONDS = 1.5
_SCREEN_SECONDS, _LOG_SECONDS = 0.25, 5.0
"""Between reports: a screen's are overwritten, and a log's pile up."""


class Status:
    """A line that follows `describe` while the work is long. Use it in a `with` block."""

    def __init__(self, describe: Callable[[], str], *, in_logs: bool) -> None:
        self._describe, self._on_screen = describe, sys.stderr.isatty()
        self._wanted = self._on_screen or in_logs
        self._ended, self._writing = threading.Event(), threading.Lock()
        self._shown = ""

    def __enter__(self) -> "Status":
        if self._wanted:
            threading.Thread(target=self._follow, name="status", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._writing:
            self._ended.set()
            self._show("")

    def interject(self, text: str) -> None:
        """Say something at once, on a line that stays."""
        with self._writing:
            self._show("")
            warn(text)

    def _follow(self) -> None:
        pause = _QUIET_SECONDS
        while not self._ended.wait(pause):
            with self._writing:
                if not self._ended.is_set():
                    self._show(printable(self._describe()))
            pause = _SCREEN_SECONDS if self._on_screen else _LOG_SECONDS

    def _show(self, text: str) -> None:
        if text == self._shown:
            return
        if self._on_screen:
            print(f"\r{text:{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
        elif text:
            warn(text)
        self._shown = text


def advice_with_progress(
    setup: GameSetup, game: Game, stop: threading.Event | None = None
) -> Advice | None:
    """The adviser's word, from as many processes as the options allow."""
    latest = Progress(0.0, None, no_sure_win=False)

    def describe() -> str:
        text = f"Searching: {int(100 * latest.done)}%."
        if best := latest.best:
            risk = f", {best.loss_chance:.1%} lost" if best.loss_chance >= 0.0005 else ""
            guesses = f"{best.expected_guesses:.4f} guesses"
            text += f" Best so far: {capitals(best.word)}, {guesses}{risk}."
        return text

    def hear(progress: Progress) -> None:
        nonlocal latest
        if progress.no_sure_win and not latest.no_sure_win:
            status.interject("No sure win exists from here. Looking for the fewest losses.")
        latest = progress

    with Status(describe, in_logs=setup.options.effort is not Effort.QUICK) as status:
        return setup.adviser()(game, stop, hear, jobs=setup.options.jobs)


@contextmanager
def ctrl_c_as_stop(effort: Effort) -> Iterator[threading.Event]:
    """Let the first Ctrl-C end a long search with its best so far. A second one quits.

    Nobody means to cut a quick search short, so during one the first Ctrl-C quits.
    """
    stop = threading.Event()
    if effort is Effort.QUICK or threading.current_thread() is not threading.main_thread():
        yield stop
        return

    def interrupt(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, usual)
