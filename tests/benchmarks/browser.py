"""A virtual desktop with a game open in Chromium, and a keyboard to type at it."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PAGE = Path(__file__).with_name("wordle.html")
SIZE = 440, 640
"""Of the browser's window, which is in the top left corner."""
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(width, height, scale=1):
    """Xvfb with a window manager, for this process and its children. Gives the X server."""
    size = f"{width * scale}x{height * scale}x24"
    command = "Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, size
    with running(*command, **QUIET | {"stdout": subprocess.PIPE}) as server:
        os.environ.update(
            DISPLAY=f":{int(server.stdout.readline())}",
            XDG_SESSION_TYPE="x11",
            QT_QPA_PLATFORM="xcb",
            QT_SCALE_FACTOR=str(scale),
        )
        with running("openbox", **QUIET):
            yield server


@contextmanager
def wordle(words, answers, dark=False, scale=1):
    """Open the page, which plays `answers` in turn. Gives the growing list of its events."""
    game = json.dumps({"words": words, "answers": answers, "dark": dark}).encode()
    events = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(game if self.path == "/game" else PAGE.read_bytes())

        def do_POST(self):
            events.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *_):
            pass

    with serving(Handler) as address, chromium(f"--app={address}", SIZE, scale):
        yield events


@contextmanager
def serving(handler):
    """A server on loopback. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(60,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"


def serving_folder(folder):
    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    return serving(partial(Handler, directory=folder))


@contextmanager
def chromium(target, size, scale=1, *more):
    """A browser with a fresh profile, which can reach nothing but loopback. Gives its `Tab`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            # Chromium takes commands on descriptor 3, and answers on 4.
            *("sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh"),
            shutil.which("chromium") or "chromium-browser",
            target,
            f"--user-data-dir={profile}",
            f"--force-device-scale-factor={scale}",
            "--window-size={},{}".format(*size),
            "--window-position=0,0",
            "--no-first-run",
            "--disable-gpu",
            "--remote-debugging-pipe",
            *OFFLINE,
            *(["--no-sandbox", "--test-type"] if os.geteuid() == 0 else []),
            *more,
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with running(*command, **QUIET | pipes) as process:
            yield Tab(process)


class Tab:
    """The browser's one page, driven through Chromium's DevTools protocol."""

    def __init__(self, process):
        self._process, self._sent, self._unread, self._session = process, 0, b"", {}
        pages = []
        while not pages:
            targets = self.call("Target.getTargets")["targetInfos"]
            pages = [target["targetId"] for target in targets if target["type"] == "page"]
        self._session = self.call("Target.attachToTarget", targetId=pages[0], flatten=True)

    def call(self, method, **params):
        self._sent += 1
        message = {"id": self._sent, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (reply := self._receive()).get("id") != self._sent:
            pass
        return reply.get("result", {})

    def evaluate(self, script):
        """The value of some JavaScript, or None if it fails, as it may while a page loads."""
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        return reply.get("result", {}).get("value")

    def resize(self, width, height):
        window = self.call("Browser.getWindowForTarget")["windowId"]
        bounds = {"width": width, "height": height}
        self.call("Browser.setWindowBounds", windowId=window, bounds=bounds)

    def _receive(self):
        while b"\0" not in self._unread:
            more = self._process.stdout.read1(1 << 20)
            assert more, "the browser has gone"
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()
