"""Play our Wordle page in Chromium by the window's suggestions, typing only into the browser.

It needs Xvfb, openbox, xdotool and Chromium. A game takes about ten seconds. `watching_games.py`
does the same with other people's games.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import browser

from measuring import fresh_home, row

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the program

LOOKS = ["light-100", "dark-100", "light-200", "dark-200"]
DESKTOP = 1280, 720
RESTING_SECONDS = 20
NO_WORD = "qzxvj"


def pause(seconds):
    """Let the window run as it does for a player."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def wait_for(condition, what):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        pause(0.01)
    return result


class Player:
    """Reads our window's tiles, and types in the browser. It never learns an answer."""

    def __init__(self, ui, events):
        self.ui, self._events, self._heard = ui, events, 0
        self.delays, self._ever_shown, self._played = [], set(), []
        self.typing_milliseconds, self.thinking_seconds = 30, 0
        ui.window.controller.changed.connect(self._note_rows)

    def hear(self, name):
        event = wait_for(lambda: self._events[self._heard :], name)[0]
        assert event["event"] == name, event
        self._heard += 1
        return event

    def press(self, *keys):
        command = "xdotool", "key", "--delay", self.typing_milliseconds, *keys
        with browser.running(*command) as typist:
            wait_for(lambda: typist.poll() is not None, "xdotool")

    def play(self, blunder_at=None):
        """One game, up to its pop-up. In turn `blunder_at`, first try what is no word."""
        ui = self.ui
        wait_for(lambda: ui.word(1) and not ui.word(2) and ui.colours(1) != "ggggg", "an opener")
        self._played = []
        for turn in range(1, 7):
            if turn == blunder_at:
                self.press(*NO_WORD, "Return")
                self.hear("rejected")
                self.press(*["BackSpace"] * len(NO_WORD))
            pause(self.thinking_seconds)
            self.press(*ui.word(turn), "Return")
            flipped = self.hear("flipped")
            self._played.append(f"{flipped['word']}:{flipped['colours']}")
            if flipped["colours"] == "ggggg" or turn == 6:
                break
            wait_for(lambda turn=turn: ui.word(turn + 1), "the next word")
            self.delays.append(time.time() - flipped["time"])
        won = self.hear("ended")["won"]
        wait_for(lambda: self._shown() == self._played, "the last row")
        return won

    def next_game(self):
        self.press("Return")
        self.hear("started")

    def _shown(self):
        return [str(row) for row in self.ui.window.controller.session.state.rows]

    def _note_rows(self):
        """The reader can be a frame ahead of the page's report, so this is judged at the end."""
        self._ever_shown.update(self._shown())

    def rows_never_played(self):
        flips = (each for each in self._events if each["event"] == "flipped")
        return self._ever_shown - {f"{each['word']}:{each['colours']}" for each in flips}


@contextmanager
def window(*arguments):
    """Our window on the virtual desktop, under a `Driver`."""
    sys.path.append(str(Path(__file__).parents[1]))
    from PySide6.QtWidgets import QApplication

    from driver import Driver

    application = QApplication(["guessagain", "-style", "fusion"])
    ui = Driver(*arguments)
    try:
        yield ui
    finally:
        ui.close()
        application.shutdown()


@contextmanager
def table(answers, dark=False, scale=1, size=DESKTOP):
    """The browser and our window side by side, with the focus in the browser."""
    from guessagain.solver import english

    with (
        fresh_home(),
        browser.desktop(*size, scale) as x_server,
        browser.wordle(list(english().words), answers, dark, scale) as events,
        window() as ui,
    ):
        ui.window.move(browser.SIZE[0] + 8, 0)
        player = Player(ui, events)
        player.hear("started")
        pause(1)
        browser.xdotool("search", "--name", "Word game", "windowactivate", "--sync")
        yield player, x_server


def cpu_seconds(process):
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9


def measure(look, games):
    from guessagain.solver import english

    theme, percent = look.split("-")
    answers = random.Random(look).sample(english().common(), games + 1)
    with table(answers, theme == "dark", int(percent) // 100) as (player, x_server):
        player.ui.click("watch")
        pause(3)
        focus, won = browser.xdotool("getactivewindow"), 0
        for game in range(games):
            won += player.play(blunder_at=game % 4 or None)
            assert browser.xdotool("getactivewindow") == focus, "the browser lost the focus"
            player.next_game()
        pause(3)
        ours, theirs = time.process_time(), cpu_seconds(x_server)
        pause(RESTING_SECONDS)
        spent = time.process_time() - ours, cpu_seconds(x_server) - theirs
        delays = statistics.median(player.delays), max(player.delays)
        row(
            f"{theme}, {percent}%",
            f"{won} of {games}",
            len(player.rows_never_played()),
            *(f"{delay:.2f} s" for delay in delays),
            *(f"{seconds / RESTING_SECONDS:.1%}" for seconds in spent),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--only", choices=LOOKS)
    args = parser.parse_args()
    if args.only:
        measure(args.only, args.games)
        return
    row("Page", "Won", "Wrong rows", "Next word, median", "Slowest", "CPU at rest", "X server's")
    row(*["---"] * 7)
    for look in LOOKS:  # Qt takes its scale once for a process
        command = sys.executable, __file__, "--only", look, "--games", str(args.games)
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
