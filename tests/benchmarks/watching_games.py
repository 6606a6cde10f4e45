"""Play other people's Wordles in Chromium by the window's suggestions, pressing watch only once.

Each game opens as on a first visit, pop-up and all, at another zoom or in a window of another
height. In every other game a banner covers the second row, where the page lets us find it.
It needs Xvfb, openbox, xdotool and Chromium. A game takes 15 to 40 seconds.
"""

import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import browser
from games import GAMES, deal
from watching import RESTING_SECONDS, pause, window

import measuring
from measuring import fresh_home, row

DESKTOP, WIDTH = (1600, 1000), 720
LAYOUTS = [(100, 900), (150, 900), (100, 900), (100, 660), (67, 900), (125, 800), (80, 660)]
"""The zoom in per cent, and the browser's height."""
CALM_LAYOUTS = {1: (100, 900), 4: (50, 900)}
"""By the number of boards: all of them are in sight."""
ZOOM_STEPS = {50: -5, 67: -4, 80: -2, 100: 0, 125: 2, 150: 3}
PATIENCE = 10
"""The seconds after which a row, or a new game, counts as missed."""
WHEEL_UP, WHEEL_DOWN = 4, 5


def waited(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        pause(0.04)
    return result


def xdotool(*arguments):
    """As `browser.xdotool`, but our window goes on running meanwhile."""
    with browser.running("xdotool", *arguments) as process:
        waited(lambda: process.poll() is not None)


class Player:
    """Types the window's words into a game, and notes every row that the window ever shows."""

    def __init__(self, ui, tab, game):
        self.ui, self.tab, self.game = ui, tab, game
        self.tally, self.delays, self.warning_delays = Counter(), [], []
        self._all_is_well, self._false_warnings = False, set()
        self._entered = self._named_after = None
        self._shown, self._words, self._played = {}, {}, []
        self._controller = ui.window.controller
        self._controller.changed.connect(self._note_rows)
        self._controller.changed.connect(self._note_warning)
        self._controller.suggested.connect(self._note_word)
        self._note_word(ui.word(1))

    @property
    def rows(self):
        return [str(row) for row in self._controller.session.state.rows]

    def _ask(self, script):
        """Ask the page, without holding up our window while a busy browser answers."""
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self.tab.evaluate, script)
            waited(answer.done, 60)
        return answer.result()

    def _note_rows(self):
        marked = {place for _, place, _ in self._controller.session.state.doubts}
        for place, text in enumerate(self.rows):
            self._shown.setdefault((place, text, place in marked), time.monotonic())

    def _note_warning(self):
        trouble = self._controller.watch_trouble
        if self._all_is_well and trouble and trouble.warning and "Scroll" not in trouble.text:
            self._false_warnings.add(trouble.text)

    def _note_word(self, word):
        self._words[tuple(self.rows)] = word

    def play(self, covered_place=None):
        """One game, from its empty board to its last row."""
        session, start = self._controller.session, self._ask(self.game.start)
        followed = waited(lambda: not self.rows and re.fullmatch(start, self._word() or ""))
        self._shown = {key: at for key, at in self._shown.items() if key[1] not in self._played}
        self._played, self._all_is_well = [], True
        # Our list may lack the answer, and then no board is left open.
        while followed and session.game.open_boards and not session.game.lost:
            followed = self._play_row(covered=len(self._played) == covered_place)
        self.tally.update(games=1, missed=not followed, won=session.game.won)
        pause(3)  # for the toast and the pop-up
        self._all_is_well = False
        self._judge(followed)

    def _word(self):
        return self._words.get(tuple(self.rows))

    def _play_row(self, covered):
        word, place = waited(self._word, 60), len(self._played)
        xdotool("key", "--delay", 40, *word)
        pause(0.3)
        self._entered, self._named_after = time.monotonic(), None
        if covered:
            self._all_is_well = False
            self._ask(self.game.cover(place))
        xdotool("key", "Return")

        def new_rows():
            self._is_named(place)
            return (self._ask(self.game.rows) or [])[place:]

        played = waited(new_rows, 1.5 + 0.25 * len(word))
        if not played:  # the game doesn't know the word
            self._ask(self.game.uncover)
            pause(1)
            xdotool("key", *["BackSpace"] * 2 * len(word))  # Termo takes two for a tile
            del self._words[tuple(self._played)]
            self.ui.click("nope")
            return True
        self._played += played
        if self.game.close_result and (place == 5 or played[0].endswith("g" * len(word))):
            self._all_is_well = False
        self._help_row_in(place)
        pause(0.4)
        self._all_is_well = True
        return self._has_come()

    def _has_come(self):
        return self.rows == self._played

    def _is_named(self, place):
        """Whether the window has said that this row is covered. The first time is noted."""
        words = rf"[Rr]ow {place + 1}\b.* (covered|seen)"
        if not self._named_after and re.search(words, self.ui.status):
            self._named_after = time.monotonic() - self._entered
        return self._named_after

    def _help_row_in(self, place):
        """Wait for the row, and uncover it or scroll to it if the window asks."""
        waited(lambda: self._has_come() or self._is_named(place) or "Scroll" in self.ui.status)
        if not self._all_is_well:
            if not self._has_come():
                self.warning_delays.append(self._named_after or PATIENCE)
            for _ in range(PATIENCE):  # a pop-up may yet follow the banner
                self._ask(self.game.uncover)
                if waited(self._has_come, 1):
                    break
        elif not self._has_come() and "Scroll" in self.ui.status:
            self.tally["scrolled"] += 1
            self._scroll_until(self._has_come)
        elif waited(self._has_come):
            times = (at for (_, text, _), at in self._shown.items() if text == self._played[-1])
            self.delays.append(min(times) - self._entered)

    def _scroll_until(self, done):
        """Turn the wheel to the end of the boards and back, as the window has asked."""
        script = f"""{{ const s = {self.game.scroller};
            [s.scrollTop < 1, s.scrollTop + s.clientHeight > s.scrollHeight - 2] }}"""
        wheel, deadline = WHEEL_DOWN, time.monotonic() + 2 * PATIENCE
        while not done() and time.monotonic() < deadline:
            at_top, at_bottom = self._ask(script)
            wheel = WHEEL_UP if at_bottom else WHEEL_DOWN if at_top else wheel
            xdotool("click", wheel)
            waited(done, 0.6)

    def _judge(self, followed):
        """A row is right first time if no other was ever shown in its place."""
        truth = dict(enumerate(self._played))
        wrong = [key for key in self._shown if truth.get(key[0]) != key[1]]
        came = {place for place, _, _ in self._shown} - {place for place, _, _ in wrong}
        self.tally.update(rows=len(truth), right=len(came))
        self.tally.update(unmarked=sum(not marked for _, _, marked in wrong))
        self.tally.update(marked=len({place for place, _, marked in self._shown if marked}))
        self.tally.update(warnings=len(self._false_warnings))
        if wrong or self._false_warnings or not followed:
            print(f"played {self._played}, but saw {[*self._shown]}", file=sys.stderr)
            print(f"the window says: {self.ui.status} {self._false_warnings}", file=sys.stderr)
        self._false_warnings = set()
        self._shown, self._words = {}, {(): self._words.get(())}


def arrange(tab, zoom, height):
    tab.resize(WIDTH, height)
    steps = ZOOM_STEPS[zoom]
    xdotool("key", "ctrl+0", *["ctrl+plus" if steps > 0 else "ctrl+minus"] * abs(steps))
    xdotool("mousemove", WIDTH // 2 + 20, height // 2 + 30)


def measure(name, args):
    game = GAMES[name]
    layouts = cycle([CALM_LAYOUTS[game.boards]] if args.calm else LAYOUTS)
    with (
        fresh_home(),
        browser.desktop(*DESKTOP),
        browser.serving_folder(args.data / "games" / name) as address,
        window(*game.arguments) as ui,
        browser.chromium("about:blank", (WIDTH, 900)) as tab,
    ):
        ui.window.move(WIDTH + 8, 0)
        player, started = Player(ui, tab, game), time.process_time()
        games = args.games or game.games
        for number in range(games + 1):
            deal(tab, address, game, args.first_day + number)
            tab.call("Page.bringToFront")
            arrange(tab, *next(layouts))
            pause(1)
            if args.calm:
                tab.evaluate(game.close_help)
                pause(1)
            if not number:
                ui.click("watch")
            pause(2)
            tab.evaluate(game.close_help)
            pause(0.5)
            if number < games:
                player.play(1 if game.row_elements and number % 2 and not args.calm else None)
        playing = time.process_time() - started
        pause(4)
        started = time.process_time()
        pause(RESTING_SECONDS)
        resting = time.process_time() - started
    tally = player.tally
    row(
        name,
        *(tally[each] for each in ("games", "missed", "rows", "right", "unmarked", "marked")),
        tally["warnings"],
        tally["scrolled"],
        len(player.warning_delays),
        f"{max(player.warning_delays, default=0):.1f} s",
        f"{statistics.median(player.delays):.2f} s",
        f"{playing / tally['rows']:.2f} s",
        f"{resting / RESTING_SECONDS:.1%}",
    )


def main():
    parser = measuring.parser(__doc__)
    parser.add_argument("--games", type=int, help="for each page, in place of its own number")
    parser.add_argument("--first-day", type=int, default=0, help="another day has other answers")
    parser.add_argument("--calm", action="store_true", help="no pop-ups, zooming or scrolling")
    parser.add_argument("--only", choices=GAMES)
    args = parser.parse_args()
    if args.only:
        measure(args.only, args)
        return
    counts = "Games", "Missed", "Rows", "Right first time", "Wrong, unmarked", "Marked"
    troubles = "False warnings", "Scrolled", "Covered", "Named after, at worst"
    row("Game", *counts, *troubles, "Enter to row, median", "CPU a row", "CPU at rest")
    row(*["---"] * 14)
    for name in GAMES:  # Qt keeps to one display for the life of a process
        subprocess.run([sys.executable, *sys.argv, "--only", name], check=True)


if __name__ == "__main__":
    main()
