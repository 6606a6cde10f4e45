"""The program in awkward surroundings: odd streams, no console, no display, no data folder."""

import ctypes
import io
import os
import socket
import subprocess
import sys

import pytest

from guessagain.app import VERSION, crashlog
from guessagain.app.main import main
from guessagain.app.window import desktop_entry, launch

from support import COMMAND, linux_only, spawn

SCREENS = "DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET XDG_SESSION_TYPE QT_QPA_PLATFORM".split()


def in_shell(line):
    shell = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    return subprocess.run(shell, capture_output=True, text=True, check=False)


def test_version(cli):
    assert cli("--version") == (0, f"Guess Again {VERSION}\n", "")


@pytest.mark.parametrize("arguments", ["play --auto", "words list", "--help"])
def test_a_closed_pipe_ends_quietly(arguments):
    with spawn(*arguments.split()) as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == ("", 0)


@linux_only
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("suggest >/dev/full", "no space left"),
        ("review crane >/dev/full", "no space left"),
        ("--version >/dev/full", "no space left"),
        ("suggest >&-", "standard output is closed"),
        ("history import <&-", "standard input: it is closed"),
        ("solve <&-", "standard input: it is closed"),
        ("solve 0>/dev/null", "standard input: bad file descriptor"),
    ],
)
def test_a_useless_stream_gets_one_line(line, cause):
    result = in_shell(line)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


@linux_only
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_complaint_with_nowhere_to_go_stays_out_of_the_output(redirection):
    result = in_shell(f"suggest crane --json {redirection}")
    assert (result.returncode, result.stdout) == (2, "")


def test_with_no_console_the_window_quits_with_status_0(monkeypatch, home):
    monkeypatch.setattr(launch, "run", lambda _: 0)
    for name in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, name, None)
    assert main([]) == 0
    assert sys.stdout is None
    assert not (home / "errors.log").exists()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has programs with no console")
def test_with_no_console_a_complaint_gets_a_box(monkeypatch):
    shown = []
    monkeypatch.setattr(
        ctypes.windll.user32, "MessageBoxW", lambda _, text, *__: shown.append(text)
    )
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["--length", "12"]) == 2
    assert "4 to 11" in shown[0]


def test_pipes_carry_utf8_on_windows(make, monkeypatch):
    words = make("слово\nкнига\n")
    typed = io.TextIOWrapper(io.BytesIO("книга 🟩🟩🟩🟩🟩\n".encode()), "cp1252")
    printed = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr("guessagain.app.streams._WINDOWS", True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdin", typed)
    monkeypatch.setattr(sys, "stdout", printed)
    assert main(["solve", "--words", str(words), "--opener", "слово"]) == 0
    text = printed.buffer.getvalue().decode()
    assert "СЛОВО" in text
    assert "You won" in text


def test_a_share_grid_survives_a_pipe():
    assert "🟩" * 5 in spawn("play", "--answer", "crane").communicate("crane\n")[0]


def obey_permissions():
    """Root gives up its right to enter any folder. Others have none, and the call just fails."""
    drop_capability, dac_override, dac_read_search = 24, 1, 2
    for capability in dac_override, dac_read_search:
        ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0)


@linux_only
@pytest.mark.parametrize("arguments", ["suggest", "words remove crane", "history add crane"])
def test_a_data_folder_that_cannot_be_entered_is_named(home, arguments):
    home.mkdir(mode=0)
    program = spawn(*arguments.split(), preexec_fn=obey_permissions)
    complaints = program.communicate()[1].splitlines()
    home.chmod(0o700)
    assert program.returncode in (0, 2)
    assert complaints
    assert all("permission denied" in line and str(home) in line for line in complaints)


def test_the_error_log_keeps_the_latest_within_a_limit(home):
    for number in range(12):
        assert "errors.log" in crashlog.report(ValueError(f"fault {number} {'x' * 60_000}"))
    logs = sorted(home.iterdir())
    assert [log.name for log in logs] == ["errors.log", "errors.log.1"]
    assert all(log.stat().st_size <= crashlog.SIZE_LIMIT for log in logs)
    assert "fault 11" in logs[0].read_text("utf-8")


@linux_only
def test_an_error_that_cannot_be_logged_is_still_reported(home, capsys):
    home.mkdir()
    (home / "errors.log").symlink_to("/dev/full")
    assert crashlog.report(KeyError("x")) == "Something went wrong: KeyError: 'x'"
    assert capsys.readouterr().err == ""


@linux_only
@pytest.mark.parametrize(
    "screen",
    [
        {},
        {"WAYLAND_DISPLAY": "gone"},
        {"WAYLAND_DISPLAY": "", "DISPLAY": "nonsense"},
        {"WAYLAND_DISPLAY": "left-behind", "QT_QPA_PLATFORM": "wayland;xcb"},
    ],
)
def test_with_no_live_display_it_solves_in_the_terminal(tmp_path, monkeypatch, screen):
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind("left-behind")
    environment = {name: value for name, value in os.environ.items() if name not in SCREENS}
    out, err = spawn(env=environment | screen | {"XDG_RUNTIME_DIR": "."}).communicate("")
    assert "14,855 words left" in out
    assert (err.count("\n"), "no display" in err) == (1, True)


@linux_only
@pytest.mark.parametrize(("frozen", "arguments"), [(False, " -m guessagain.app"), (True, "")])
def test_the_desktop_entry_suits_the_installation(tmp_path, monkeypatch, frozen, arguments):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(sys, "executable", "/my jeux é/100%/guessagain")
    lines = desktop_entry.install().read_text("utf-8").splitlines()
    assert f'Exec="/my jeux é/100%%/guessagain"{arguments}' in lines
