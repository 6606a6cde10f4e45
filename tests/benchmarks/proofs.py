"""Check every published optimum, and time each proof against `quick` on the same games.

`--only short` takes about a minute, `long` and `deep` a few minutes each. It needs Linux.
"""

import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

import measuring
from measuring import GUESSAGAIN, closed, compile_ours, fresh_home, row

# The answers, the guesses, the opener, whether in hard mode, and Alex Selby's proven total.
OPTIMA = [
    (2315, 12972, "salet", False, 7920),
    (2315, 12972, "salet", True, 8122),
    (2309, 14855, "tarse", False, 7883),
    (2309, 14855, "salet", True, 8097),
    (3158, 14855, "tarse", False, 11219),
    (3158, 14855, "tarse", True, 11627),
]


class Run(NamedTuple):
    seconds: float
    processor: float
    megabytes: float
    """The peak of the largest process."""
    total: int
    lost: int


def bench(*arguments):
    started = time.perf_counter()
    command = [*GUESSAGAIN, "bench", "--json", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds, processor = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return Run(seconds, processor, usage.ru_maxrss / 1024, result["total_guesses"], result["lost"])


def measure(data, optimum, effort, rounds):
    """Print one row, and say whether every run at this effort reached the optimum."""
    answers, guesses, opener, hard, total = optimum
    games = [*closed(data, answers, guesses), f"--opener={opener}", *["--hard"] * hard]
    sides = [("quick", 1), (effort, 1), *[(effort, 2)] * (effort == "proof")]
    # The sides take turns, so that a slow spell falls on all alike.
    runs = [
        [bench(*games, f"--effort={e}", f"--jobs={n}") for e, n in sides] for _ in range(rounds)
    ]
    quick, one, *two = (sorted(side)[rounds // 2] for side in zip(*runs, strict=True))
    reached = {(run.total, run.lost) for turn in runs for run in turn[1:]} == {(total, 0)}
    row(
        f"`{effort}`, {answers:,}{', hard' * hard}",
        f"{one.total:,}" + ("" if reached else f", NOT ALWAYS {total:,}"),
        f"{one.processor:.1f} s",
        f"{one.processor / quick.processor:.1f}",
        f"{one.seconds / two[0].seconds:.1f}" if two else "",
        f"{one.megabytes:.0f} MB",
    )
    return reached


def main():
    parts = {
        "short": (OPTIMA[:2], "proof", 5),
        "long": (OPTIMA[4:], "proof", 1),
        "deep": (OPTIMA, "deep", 1),
    }
    parser = measuring.parser(__doc__)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    compile_ours()
    row("Run", "Total", "Processor time", "Against `quick`", "Speed-up with two jobs", "Memory")
    with fresh_home():
        reached = [
            measure(args.data, optimum, effort, rounds)
            for optima, effort, rounds in ([parts[args.only]] if args.only else parts.values())
            for optimum in optima
        ]
    sys.exit(not all(reached))


if __name__ == "__main__":
    main()
