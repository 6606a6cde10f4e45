"""Kills, races, full disks and permissions."""

import errno
import os
import random
import subprocess
import sys
import time

import pytest

from guessagain.app.storage.files import FileError, ReadOnlyError
from guessagain.app.storage.wordlists.word_file import WordFile

from support import posix_only

PRELUDE = """
import os, sys, filelock
from pathlib import Path
from guessagain.app.storage.wordlists.word_file import WordFile
file = WordFile(Path(sys.argv[1]), sys.exit)
"""
PRUNE = PRELUDE + "input(); assert all(map(file.remove, sys.argv[2:]))"
# Forking a warm process lets each kill land in the edit, and not in Python's start-up.
PRUNE_IN_FORKS = (
    PRELUDE
    + """
for line in sys.stdin:
    child = os.fork()
    if not child:
        print(os.getpid(), flush=True)
        for word in line.split():
            file.remove(word)
        while True:
            pass
    os.waitpid(child, 0)
    print("dead", flush=True)
"""
)


def python(code, *arguments):
    command = [sys.executable, "-P", "-c", code, *map(str, arguments)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1, env=environment)


def lines(words):
    return "".join(f"{word}\r\n" for word in words).encode()


@posix_only
def test_a_kill_leaves_the_old_file_or_the_new(make, shipped, tmp_path):
    rng, words = random.Random(7), list(shipped.words[:3000])
    path = make(lines(words))
    started = time.perf_counter()
    WordFile(make(lines(words), "trial.txt"), pytest.fail).remove(words[0])
    window, cut = min(0.05, 3 * (time.perf_counter() - started)), 0
    with python(PRUNE_IN_FORKS, path) as server:
        for _ in range(200):
            server.stdin.write(" ".join(words[cut : cut + 3]) + "\n")
            child = int(server.stdout.readline())
            time.sleep(rng.uniform(0, window))
            os.kill(child, 9)
            assert server.stdout.readline() == "dead\n"
            cut += [lines(words[cut + n :]) for n in range(4)].index(path.read_bytes())
    assert 0 < cut < 600
    assert set(words[:cut]) <= set(WordFile(path, pytest.fail).removed())
    assert len(list(tmp_path.glob("*.tmp"))) <= 1


@posix_only
def test_four_processes_lose_no_prune(make, shipped, tmp_path):
    words = list(shipped.words[:400])
    path, link = make(lines(words)), tmp_path / "link.txt"
    link.symlink_to(path)
    pruners = [python(PRUNE, name, *words[n:200:4]) for n, name in enumerate([path] * 3 + [link])]
    for pruner in pruners:
        pruner.stdin.write("go\n")
    for pruner in pruners:
        pruner.communicate()
        assert pruner.returncode == 0
    assert path.read_bytes() == lines(words[200:])
    assert link.is_symlink()
    assert WordFile(link, pytest.fail).removed() == words[:200]


@pytest.mark.parametrize("failing_write", ["the record", "the list"])
def test_a_full_disk_changes_nothing(make, monkeypatch, tmp_path, failing_write):
    file, fsync = WordFile(make("crane\nslate\n"), pytest.fail), os.fsync

    def fill_disk(descriptor):
        if failing_write == "the record" or list(tmp_path.glob("*.tmp")):
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", fill_disk)
    with pytest.raises(FileError, match="no space left"):
        file.remove("crane")
    assert (file.path.read_bytes(), file.removed()) == (b"crane\nslate\n", [])
    assert list(tmp_path.rglob("*.tmp")) == []


@posix_only
def test_the_mode_is_kept_and_honoured(make):
    file = WordFile(make("crane\nslate\n"), pytest.fail)
    file.path.chmod(0o640)
    file.remove("crane")
    assert file.path.stat().st_mode & 0o777 == 0o640
    file.path.chmod(0o444)
    with pytest.raises(ReadOnlyError):
        file.remove("slate")
    assert file.path.read_bytes() == b"slate\n"
