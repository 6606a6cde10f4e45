"""Our own speed and memory, each beside its baseline. It needs Linux and a display."""

import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from guessagain.solver import Game, Lexicon, advise, english, score

import measuring
from measuring import fresh_home, peak_megabytes, read_list, row, timed

WINDOWS = sys.executable, Path(__file__).with_name("windows.py")


def until_painted(*task):
    started = time.time()
    return timed(*WINDOWS, *task)[0]["painted"] - started


def compare(measure, ours, baseline):
    row(measure, f"{1000 * ours:.0f} ms", f"{1000 * baseline:.0f} ms", f"{ours / baseline:.2f}")


def suggestion_times(lexicon, games, boards=1, opener=None):
    """The seconds of each suggestion in seeded games. The opener counts once, unless given."""
    rng, start, seconds = random.Random(1), Game(lexicon, boards=boards), []

    def guess(game):
        started = time.perf_counter()
        word = advise(game).guess
        seconds.append(time.perf_counter() - started)
        return word

    opener, pool = opener or guess(start), lexicon.common()
    for _ in range(games):
        game, word, answers = start, opener, rng.sample(pool, boards)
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


def window():
    with fresh_home():
        tasks = ["start"], ["empty"], ["empty", 1]
        rounds = [[until_painted(*task) for task in tasks] for _ in range(21)]
        ours, empty, leanest = map(statistics.median, zip(*rounds, strict=True))
        compare("Start, against an empty window with NumPy", ours, empty)
        compare("The same, that window having one BLAS thread", ours, leanest)
        row("Peak memory in play", f"{timed(*WINDOWS, 'play')[0]['megabytes']:.0f} MB")
        idle, busy = (
            timed(*WINDOWS, "frames", "--effort", e)[0]["gaps"] for e in ("quick", "proof")
        )
        compare("Longest gap between frames, searching against idle", busy[-1], idle[-1])


def main():
    data = measuring.parser(__doc__).parse_args().data
    row("Measure", "Ours", "Baseline", "Ratio")
    window()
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


if __name__ == "__main__":
    main()
