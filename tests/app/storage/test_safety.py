"""Kills, races, full disks and permissions."""

import errno
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from guessagain.app.storage import files
from guessagain.app.storage.files import FileError, ReadOnlyError
from guessagain.app.storage.wordlists.word_file import WordFile

from support import posix_only

PRELUDE = """
import os, signal, sys, filelock, msgspec, shutil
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
            signal.pause()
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
    window, cut = 0.02, 0
    with python(PRUNE_IN_FORKS, path) as server:
        for _ in range(80):
            server.stdin.write(" ".join(words[cut : cut + 3]) + "\n")
            child = int(server.stdout.readline())
            time.sleep(rng.uniform(0, window))
            os.kill(child, 9)
            assert server.stdout.readline() == "dead\n"
            done = [lines(words[cut + n :]) for n in range(4)].index(path.read_bytes())
            # On a machine of any speed, most kills should land in the first edits.
            window, cut = window * (0.8 if done else 1.25), cut + done
    assert 0 < cut < 240
    assert set(words[:cut]) <= set(WordFile(path, pytest.fail).removed())
    assert len(list(tmp_path.glob("*.tmp"))) <= 1


@posix_only
def test_four_processes_lose_no_prune(make, shipped, tmp_path):
    words = list(shipped.words[:400])
    path, link = make(lines(words)), tmp_path / "link.txt"
    link.symlink_to(path)
    pruners = [python(PRUNE, name, *words[n:80:4]) for n, name in enumerate([path] * 3 + [link])]
    for pruner in pruners:
        pruner.stdin.write("go\n")
    for pruner in pruners:
        pruner.communicate()
        assert pruner.returncode == 0
    assert path.read_bytes() == lines(words[80:])
    assert link.is_symlink()
    assert WordFile(link, pytest.fail).removed() == words[:80]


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


def test_extended_attributes_are_kept(make):
    file = WordFile(make("crane\nslate\n"), pytest.fail)
    try:
        os.setxattr(file.path, "user.tag", b"mine")
    except (AttributeError, OSError):
        pytest.skip("needs Linux's extended attributes")
    os.utime(file.path, (0, 0))
    file.remove("crane")
    assert os.getxattr(file.path, "user.tag") == b"mine"
    assert file.path.stat().st_mtime > 0


@pytest.mark.parametrize("method", ["open", "replace"])
@pytest.mark.parametrize("refusals", [3, 99])
def test_a_file_that_another_program_holds_is_tried_for_a_second(
    make, monkeypatch, method, refusals
):
    path, real, pauses = make("old"), getattr(Path, method), []

    def held(*arguments):
        if path in arguments and len(pauses) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments)

    def rewrite():
        files.write(path, files.read(path) + b"er")

    with monkeypatch.context() as patch:
        patch.setattr(time, "sleep", pauses.append)
        patch.setattr(Path, method, held)
        if refusals == 3:
            rewrite()
        else:
            with pytest.raises(FileError, match="permission denied"):
                rewrite()
            assert 0.9 < sum(pauses) < 1.5
    assert path.read_bytes() == (b"older" if refusals == 3 else b"old")


@pytest.mark.parametrize(
    "action",
    [files.exists, files.read, files.set_aside, lambda path: files.create(path, b"crane")],
)
def test_a_folder_that_cannot_be_entered_names_the_cause(home, monkeypatch, action):
    def barred(real):  # as the system would, for anyone but root
        def call(path, *arguments, **options):
            if home in Path(path).parents:
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path, *arguments, **options)

        return call

    home.mkdir()
    for method in "stat", "lstat", "open", "unlink":
        monkeypatch.setattr(Path, method, barred(getattr(Path, method)))
    with pytest.raises(FileError, match=r"words\.txt.*: permission denied"):
        action(home / "words.txt")


@posix_only
def test_a_redirected_data_folder_is_shown_by_its_real_path_on_windows(monkeypatch, tmp_path):
    (tmp_path / "Packages").mkdir()
    (tmp_path / "AppData").symlink_to(tmp_path / "Packages")
    monkeypatch.delenv("GUESSAGAIN_HOME")
    monkeypatch.setattr(
        "platformdirs.user_data_path", lambda name, **_: tmp_path / "AppData" / name
    )
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    assert files.data_folder() == tmp_path / "Packages" / "guessagain"


@posix_only
@pytest.mark.parametrize("variable", ["data", ""])
def test_macos_has_one_data_folder_and_gathers_what_was_stored_in_another(
    monkeypatch, tmp_path, variable
):
    stray = tmp_path / (variable or ".local/share") / "guessagain"
    monkeypatch.setenv("GUESSAGAIN_HOME", str(stray))
    files.write(stray / "words.txt", b"crane\nslate\n")
    WordFile(stray / "words.txt", pytest.fail).remove("crane")
    folder = tmp_path / "Library" / "Application Support" / "guessagain"
    for path in stray / "journal.sqlite", stray / "journal.sqlite-journal":
        files.write(path, b"the shell's")
    files.write(folder / "journal.sqlite", b"Finder's")
    monkeypatch.delenv("GUESSAGAIN_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", variable and str(tmp_path / variable))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    assert files.data_folder() == folder
    for each in folder, stray:  # a saved setting may name a list by its old path
        assert WordFile(each / "words.txt", pytest.fail).removed() == ["crane"]
    journals = [path.read_bytes() for each in (folder, stray) for path in each.glob("journal*")]
    assert journals == [b"Finder's", b"the shell's", b"the shell's"]


@posix_only
def test_a_pipe_is_never_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(FileError, match="not an ordinary file"):
        files.write(pipe, b"crane")
    with pytest.raises(FileError, match="not an ordinary file"):
        WordFile(pipe, pytest.fail).remove("crane")
    assert pipe.is_fifo()


def test_a_save_removes_what_killed_saves_of_any_release_left(make, tmp_path):
    others = [".training.json.lock", ".game.json.7.tmp", "training.json.7.tmp"]
    for name in (".training.json.4711.tmp", ".training.json.new.tmp", *others):
        make("", name)
    files.write(tmp_path / "training.json", b"{}")
    assert {path.name for path in tmp_path.iterdir()} == {"training.json", *others}
