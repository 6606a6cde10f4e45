"""How many boards the picture reader gets right, and how long it takes."""

import json
import os
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the program
os.environ["QT_QPA_PLATFORM"] = "offscreen"
sys.path.append(str(Path(__file__).parents[1]))

import drawn_boards as drawn
from PySide6.QtGui import QGuiApplication
from speed import compare, suggestion_times

from guessagain.app.sources.pictures import load_picture, read_picture
from guessagain.app.sources.pictures.loading import opaque
from guessagain.solver import english

import measuring
from measuring import row

SAVINGS = {
    "as it is": lambda image: image,
    "JPEG 50": lambda image: drawn.as_jpeg(image, 50),
    "half size, JPEG 75": lambda image: drawn.as_jpeg(image, 75, 0.5),
}
OUTCOMES = "right", "right, doubted", "wrong, doubted", "no board", "wrong in silence"


def outcome(image, boards):
    reading = read_picture(image)
    if drawn.spelt(reading) == boards:
        return "right, doubted" if reading.doubts else "right"
    if not reading.boards:
        return "no board"
    return "wrong, doubted" if reading.doubts else "wrong in silence"


def accuracy(kind, games):
    tallies = {name: Counter() for name in SAVINGS}
    for image, boards in games:
        for name, save in SAVINGS.items():
            tallies[name][outcome(save(image), boards)] += 1
    for name, tally in tallies.items():
        row(kind, name, tally.total(), *(tally[each] for each in OUTCOMES))


def screenshots(args):
    folder = args.data / "screenshots"
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    row("Screenshots", "Saved", "Pictures", *OUTCOMES)
    for kind in "nyt", "clone", "multi", "none":
        chosen = [label for label in labels if label["kind"] == kind]
        accuracy(kind, ((opaque(load_picture(folder / c["file"])), c["boards"]) for c in chosen))


def drawings(args):
    fonts = [*drawn.CLEAR_SANS, *args.fonts]
    row("Drawn", "Saved", "Pictures", *OUTCOMES)
    for kind, count in ("nyt", 100), ("clone", 200), ("multi", 40):
        chance = random.Random(kind)
        accuracy(kind, (drawn.random_game(chance, kind, fonts) for _ in range(count)))


def seconds(image):
    times = []
    for _ in range(7):
        started = time.perf_counter()
        read_picture(image, english())
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def times(args):
    slowest = max(suggestion_times(english(), 500))
    words = ["raise", "cloth", "dumpy"]
    pages = {
        "One board": drawn.board_picture(drawn.played(words, "joker")),
        "Four boards": drawn.board_picture(
            drawn.played(words, "joker", "vixen", "amber", "wagon"),
            drawn.Look(width=50, height=36, gap=3),
            rows=9,
        ),
    }
    for name, page in pages.items():
        full_hd = seconds(drawn.on_desktop(page, 1920, 1080))
        compare(f"{name} on a busy 1080p desktop, against the slowest suggestion", full_hd, slowest)
        compare("At 4K, against 1080p", seconds(drawn.on_desktop(page, 3840, 2160)), full_hd)
        compare("The page alone, against the slowest suggestion", seconds(page), slowest)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (screenshots, drawings, times)}
    parser = measuring.parser(__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--fonts", type=Path, nargs="+", default=[], help="more fonts to draw in")
    arguments = parser.parse_args()
    application = QGuiApplication([])
    for name in [arguments.only] if arguments.only else parts:
        parts[name](arguments)
