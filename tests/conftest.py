import gc
import io
import json
import os
import signal
import socket
from typing import NamedTuple

import pytest
from answers_server import AnswersServer
from hypothesis import HealthCheck, settings

from guessagain.app.main import main
from guessagain.resources import translation
from guessagain.solver import english
from guessagain.solver.rules.letters import use_dotless_i

from support import SMALL_LIST

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
# A shell's background job ignores Ctrl-C, and so would each program that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Set here, so that every process that a test starts has them too. Nothing can listen on port 0.
os.environ["GUESSAGAIN_ANSWERS_URL"] = "http://127.0.0.1:0"
os.environ["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # so the real desktop is never asked to share
os.environ["NO_PROXY"] = os.environ["no_proxy"] = "*"
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's files, or any network but loopback."""
    monkeypatch.setenv("GUESSAGAIN_HOME", str(tmp_path / "home"))
    connect = socket.socket.connect

    def connect_on_loopback(self, address):
        is_own_socket = isinstance(address, str) and "guessagain-test-" in address
        if not is_own_socket and address[0] not in ("127.0.0.1", "::1"):
            pytest.fail(f"used the network: {address}")
        connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", connect_on_loopback)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_dotless_i(False)
    if translation.spoken() != translation.SOURCE_LANGUAGE:
        from guessagain.app.window import window_language

        window_language.take_up(translation.SOURCE_LANGUAGE)


@pytest.fixture(autouse=True)
def thawed_afterwards():
    """The program freezes what it has loaded, which hides it from Hypothesis's own checks."""
    yield
    gc.unfreeze()


@pytest.fixture(scope="session")
def shipped():
    return english()


@pytest.fixture
def make(tmp_path):
    def make(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return make


@pytest.fixture
def small(make):
    return make("".join(f"{word}\n" for word in SMALL_LIST), "small.txt")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    def cli(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        status = main(list(map(str, arguments)))
        return Result(status, *capsys.readouterr())

    return cli


@pytest.fixture
def server(monkeypatch):
    """Where fetches go. They don't pause between requests, unless a test puts that back."""
    server = AnswersServer()
    monkeypatch.setenv("GUESSAGAIN_ANSWERS_URL", server.url)
    monkeypatch.setattr("guessagain.app.sources.answers.PAUSE", 0)
    yield server
    server.close()
