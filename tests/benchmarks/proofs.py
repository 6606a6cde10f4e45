"""Time the proofs beside release 65ac531, with one job and with two. Needs Linux and git.

The release is installed once, under `.peers`. `short` takes about two minutes and `long` five.
"""

import json
import os
import subprocess
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from peers import compile_ours, installed

import measuring
from measuring import GUESSAGAIN, closed, fresh_home, row

RELEASE = "65ac531"
ROOT = Path(__file__).resolve().parents[2]
JOBS = (1, 2)
SHORT_RUNS = 5


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    result: str


def released():
    """The release's command. It gets the same libraries as the current code."""
    names = "numpy", "PySide6-Essentials", "filelock", "platformdirs", "rich"
    libraries = [f"{name}=={version(name)}" for name in names]
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "source.tar"
        subprocess.run(["git", "-C", ROOT, "archive", "-o", source, RELEASE], check=True)
        python = installed(f"{RELEASE}-numpy-{version('numpy')}", libraries, ["--no-deps", source])
    return [python, *GUESSAGAIN[1:]]


def finish(process, started, result):
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Run(time.perf_counter() - started, usage.ru_maxrss / 1024, result)


def bench(program, *arguments):
    started = time.perf_counter()
    command = [*program, "bench", "--json", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)
        return finish(process, started, f"{result['total_guesses']:,}, {result['lost']} lost")


def until_no_sure_win(*arguments):
    started = time.perf_counter()
    command = [*GUESSAGAIN, "suggest", "--effort=proof", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        said = any("No sure win" in line for line in process.stderr)
        process.kill()
        return finish(process, started, "No sure win" if said else "Nothing said")


def middle(runs):
    return sorted(runs)[len(runs) // 2]


def report(name, old, new):
    times = (f"{run.seconds:.2f} s, {old.seconds / run.seconds:.1f} times" for run in new)
    results = " or ".join(sorted({run.result for run in new}))
    row(name, f"{old.seconds:.2f} s", *times, f"{max(r.megabytes for r in new):.0f} MB", results)


def short(data, release):
    for name, *options in [
        ("Quick, 2,315",),
        ("Proof, 2,315", "--effort=proof"),
        ("The same, hard", "--effort=proof", "--hard"),
    ]:
        arguments = [*closed(data, 2315, 12972), "--opener=salet", *options]
        sides = [(release, []), *((GUESSAGAIN, [f"--jobs={n}"]) for n in JOBS)]
        rounds = [  # in turn, so that a slow spell falls on all alike
            [bench(program, *arguments, *jobs) for program, jobs in sides]
            for _ in range(SHORT_RUNS)
        ]
        old, *new = map(middle, zip(*rounds, strict=True))
        report(name, old, new)


def long(data, release):
    """The release can't finish in hard mode, so every row is set against its normal proof."""
    lists = closed(data, 3158, 14855)
    arguments = [*lists, "--opener=tarse", "--effort=proof"]
    old = bench(release, *arguments)
    for name, *mode in [("Proof, 3,158",), ("The same, hard", "--hard")]:
        report(name, old, [bench(GUESSAGAIN, *arguments, *mode, f"--jobs={n}") for n in JOBS])
    runs = [until_no_sure_win(*lists, "--hard", f"--jobs={n}", "adieu:eoege") for n in JOBS]
    report("`adieu:eoege`, hard", old, runs)


def main():
    parts = {"short": short, "long": long}
    parser = measuring.parser(__doc__)
    parser.add_argument("--only", choices=parts, help="the 2,315, or the 3,158")
    args, release = parser.parse_args(), released()
    compile_ours()
    row("Run", RELEASE, "One job", "Two jobs", "Memory a job", "Result")
    with fresh_home():
        for name in [args.only] if args.only else parts:
            parts[name](args.data, release)


if __name__ == "__main__":
    main()
