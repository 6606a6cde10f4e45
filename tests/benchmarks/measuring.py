"""What the benchmarks share."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

GUESSAGAIN = [sys.executable, "-P", "-m", "guessagain.app"]


def compile_ours():
    """Cache the bytecode of this checkout, as installing would."""
    for package in "app", "solver", "resources":
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)


def parser(description):
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument(
        "data", type=Path, help="the folder described in docs/developers/benchmarks.md"
    )
    return arguments


@contextmanager
def fresh_home():
    """An empty user's folder, so that nothing is cached and nothing of the user's is touched."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["GUESSAGAIN_HOME"] = home
        yield Path(home)


def timed(*command):
    """The last line that a whole process prints, as JSON, and the seconds that it took."""
    started = time.perf_counter()
    output = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout
    return json.loads(output.splitlines()[-1]), time.perf_counter() - started


def measured(*command):
    """What `timed` gives, as one result, with the processor time of the process and its workers."""
    before = os.times()
    result, seconds = timed(*command)
    after = os.times()
    processor = sum(after[2:4]) - sum(before[2:4])
    return result | {"seconds": seconds, "processor": processor}


def bench(*arguments):
    return measured(*GUESSAGAIN, "bench", "--json", *arguments)


def closed(data, answers, guesses):
    lists = data / "lists"
    return (
        "--answers",
        lists / f"answers-{answers}.txt",
        "--words",
        lists / f"guesses-{guesses}.txt",
    )


def read_list(data, name):
    return (data / "lists" / f"{name}.txt").read_text().split()


def real_answers(data):
    return [line.split(",")[2] for line in (data / "nyt-history.csv").read_text().split()[1:]]


def write_list(path, words):
    path.write_text("\n".join(words))
    return path


def words_alpha(data, folder):
    with zipfile.ZipFile(data / "user-files" / "words_alpha.zip") as archive:
        return Path(archive.extract("words_alpha.txt", folder))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def peak_megabytes(process=Path("/proc/self")):
    """Of one process. Unlike `getrusage`, this doesn't count the parent that started it."""
    status = (process / "status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024
