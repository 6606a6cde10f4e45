"""A stand-in for the NYT's server, on loopback. Like the real one, it would tell any day."""

import json
import threading
import time
from contextlib import suppress
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from guessagain.app.storage.history import HistoryFile, Past, missing_days, puzzle_number


class Request(NamedTuple):
    day: date
    time: float
    headers: dict


def word_for(day):
    """A word that no other day has, and no list."""
    return "q" + "".join("abcdefghij"[int(digit)] for digit in f"{puzzle_number(day):04}")


def days_ago(*numbers):
    return [date.today() - timedelta(number) for number in numbers]


def fill_history(but):
    """Fill the history, but for the last few days."""
    history = HistoryFile(print)
    history.add(Past("murky", day) for day in missing_days([], date.today())[but:])
    return history


class AnswersServer(ThreadingHTTPServer):
    """`script[day]` holds that day's next replies, each a function of the handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v2"
        self.requests, self.script, self.closing = [], {}, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()

    @property
    def days(self):
        return [request.day for request in self.requests]

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.day = date.fromisoformat(self.path.removeprefix("/v2/").removesuffix(".json"))
        self.server.requests.append(Request(self.day, time.monotonic(), dict(self.headers)))
        replies = self.server.script.get(self.day)
        with suppress(OSError):  # the client may hang up
            (replies.pop(0) if replies else answer())(self)

    def log_message(self, *_):
        pass


def reply(status, body=b"", **headers):
    def send(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return send


def answer(**changes):
    def send(handler):
        day = handler.day
        content = {"id": 77, "solution": word_for(day), "print_date": str(day)}
        content |= {"days_since_launch": puzzle_number(day), "editor": "The editor"}
        reply(200, json.dumps(content | changes).encode(), Set_Cookie="visitor=1")(handler)

    return send


def hang(handler):
    handler.server.closing.wait()


def endless(status, chunk=b" " * 2**16, pause=0):
    def send(handler):
        reply(status)(handler)
        while not handler.server.closing.wait(pause):
            handler.wfile.write(chunk)

    return send
