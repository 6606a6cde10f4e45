"""Our own speed and memory, each beside its baseline. It needs Linux and a display."""

import math
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from guessagain.solver import Game, Lexicon, advise, english, score

import measuring
from measuring import compile_ours, fresh_home, peak_megabytes, read_list, row, timed

WINDOWS = sys.executable, Path(__file__).with_name("windows.py")
FRAME = 1 / 60


def until_painted(*command):
    """The processor time that a new process takes to paint its window."""
    return timed(*command)[0]["processor"]


def compare(measure, ours, baseline):
    row(measure, f"{1000 * ours:.0f} ms", f"{1000 * baseline:.0f} ms", f"{ours / baseline:.2f}")


def suggestion_times(lexicon, games, boards=1, opener=None):
    """The seconds of each suggestion in seeded games. The opener counts once, unless given."""
    rng, first, seconds = random.Random(1), Game(lexicon, boards=boards, everyday=True), []

    def guess(game):
        started = time.perf_counter()
        word = advise(game).guess
        seconds.append(time.perf_counter() - started)
        return word

    opener, pool = opener or guess(first), lexicon.common()
    for _ in range(games):
        game, word, answers = first, opener, rng.sample(pool, boards)
        while not (game := game.after(word, [score(word, answer) for answer in answers])).won:
            word = guess(game)
    return seconds


def generated(count):
    """Five-letter words with English letter frequencies at each position."""
    rng, words = random.Random(1), set()
    columns = [Counter(column) for column in zip(*english().words, strict=True)]
    while len(words) < count:
        words.add("".join(rng.choices([*column], column.values())[0] for column in columns))
    return Lexicon(words)


def start(_):
    compile_ours()
    commands = {
        "": (*WINDOWS, "start"),
        "Start, against an empty window with NumPy": (*WINDOWS, "empty"),
        "The same, that window having one BLAS thread": (*WINDOWS, "empty", 1),
    }
    rounds = [[until_painted(*command) for command in commands.values()] for _ in range(21)]
    ours, *baselines = map(statistics.median, zip(*rounds, strict=True))
    for name, baseline in zip([*commands][1:], baselines, strict=True):
        compare(name, ours, baseline)


def german(_):
    """Starts on a German desktop, which brings German words too, beside an English one."""
    compile_ours()
    with fresh_home() as folder:
        desktops = [(f"LANGUAGE={c}", f"GUESSAGAIN_HOME={folder / c}") for c in ("de", "en")]
        rounds = [
            [until_painted("env", *d, *WINDOWS, "start") for d in desktops] for _ in range(41)
        ]
    compare("Start in German, against English", *map(statistics.median, zip(*rounds, strict=True)))


def turns(_):
    result = timed(*WINDOWS, "turns")[0]
    waits = result["waits"]
    slow = waits[math.ceil(0.95 * len(waits)) - 1]
    compare(f"Guess again to the word, 95% of {len(waits)} turns, against a frame", slow, FRAME)
    compare("The longest of those turns", waits[-1], FRAME)
    row("CPU of an idle window and its worker", f"{result['idle']:.1%}")
    row("Peak memory in play, all processes", f"{timed(*WINDOWS, 'play')[0]['megabytes']:.0f} MB")


def frames(_):
    idle, busy = (timed(*WINDOWS, "frames", "--effort", e)[0] for e in ("quick", "proof"))
    compare("Longest gap between frames, proof against idle", busy["gaps"][-1], idle["gaps"][-1])
    row("Peak memory in that proof, all processes", f"{busy['megabytes']:.0f} MB")


def suggestions(data):
    classic = Lexicon.closed(read_list(data, "answers-2315"), read_list(data, "guesses-14855"))
    for name, lexicon in ("the 2,315", classic), ("the default list", english()):
        four, one = (suggestion_times(lexicon, 100, boards, "tarse") for boards in (4, 1))
        for summary in statistics.mean, max:
            compare(
                f"Four boards against one, {name}, {summary.__name__}", summary(four), summary(one)
            )

    usual = suggestion_times(english(), 500)
    for length in 4, 6, 7, 8, 9, 10, 11:
        compare(
            f"{length} letters against five, max",
            max(suggestion_times(english(length), 500)),
            max(usual),
        )
    huge = suggestion_times(generated(150_000), 60)
    for summary in statistics.mean, max:
        compare(f"150,000 words against 14,855, {summary.__name__}", summary(huge), summary(usual))
    row("Peak memory with 150,000 words", f"{peak_megabytes():.0f} MB")


def main():
    parts = {part.__name__: part for part in (start, german, turns, frames, suggestions)}
    parser = measuring.parser(__doc__)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    row("Measure", "Ours", "Baseline", "Ratio")
    for name in [args.only] if args.only else parts:
        with fresh_home():
            parts[name](args.data)


if __name__ == "__main__":
    main()
