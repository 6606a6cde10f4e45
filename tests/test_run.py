"""`run.py`, the set-up script."""

import importlib.util
import os
import signal
import sys

import pytest

from guessagain.app import arguments

from support import ROOT, posix_only


@pytest.fixture
def script():
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def on_an_old_python(script, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    monkeypatch.setattr(sys, "argv", ["run.py", "suggest"])
    monkeypatch.setenv("PATH", str(tmp_path))
    script.PYTHON_FOLDERS.clear()
    script.hand_over = lambda *command: command


def test_it_knows_which_commands_need_no_window(script):
    assert set(arguments._COMMANDS) - script.COMMANDS == {"read"}


def test_it_names_a_missing_library_where_it_cannot_install_it(script, capsys, monkeypatch):
    script.LIBRARIES = {"libnot-there.so.1": "libnot-there1"}
    monkeypatch.setattr("shutil.which", lambda _: None)
    script.install_libraries()
    assert "libnot-there.so.1" in capsys.readouterr().err


@pytest.mark.usefixtures("on_an_old_python")
def test_an_old_python_says_where_to_get_a_newer(script):
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 .* https://www\.python\.org/"):
        script.main()


@posix_only
@pytest.mark.usefixtures("on_an_old_python")
def test_an_old_python_hands_over_to_a_newer_that_works(script, tmp_path):
    (tmp_path / "python3.11").write_text("#!/bin/sh\nexit 127\n")
    (tmp_path / "python3.11").chmod(0o755)
    (tmp_path / "python3.13").symlink_to(sys.executable)
    assert script.main() == (str(tmp_path / "python3.13"), ROOT / "run.py", "suggest")


def test_ctrl_c_during_set_up_ends_quietly(script, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "argv", ["run.py", "suggest"])
    script.make_environment = interrupted
    assert script.main() == 130


def test_on_windows_ctrl_c_is_left_to_the_program(script, monkeypatch):
    def program(_):
        signal.raise_signal(signal.SIGINT)
        return 7

    script.WINDOWS = True
    monkeypatch.setattr("subprocess.call", program)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert script.hand_over(os.devnull) == 7
    except KeyboardInterrupt:
        pytest.fail("run.py did not wait for the program's answer")
    finally:
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize(("session", "named"), [("wayland", True), ("x11", False)])
def test_under_wayland_it_names_what_watching_needs_once(
    script, tmp_path, capsys, monkeypatch, session, named
):
    script.ENVIRONMENT = tmp_path
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("XDG_SESSION_TYPE", session)
    monkeypatch.setattr("shutil.which", lambda _: None)
    script.install_gstreamer()
    script.install_gstreamer()
    assert capsys.readouterr().err.count("gstreamer1.0-pipewire") == named
