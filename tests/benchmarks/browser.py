"""A virtual desktop with our own Wordle page open in Chromium, and a keyboard to type at it."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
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

    with ExitStack() as stack:
        server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(60,), daemon=True).start()
        profile = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        command = [
            shutil.which("chromium") or "chromium-browser",
            f"--app=http://127.0.0.1:{server.server_port}/",
            f"--user-data-dir={profile}",
            f"--force-device-scale-factor={scale}",
            "--window-size={},{}".format(*SIZE),
            "--window-position=0,0",
            "--no-first-run",
            "--disable-gpu",
            *OFFLINE,
            *(["--no-sandbox", "--test-type"] if os.geteuid() == 0 else []),
        ]
        stack.enter_context(running(*command, **QUIET))
        yield events


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()
