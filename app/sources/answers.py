"""Download the past daily answers that the history lacks. Nothing else uses the network.

The server would tell today's answer, and those of weeks ahead. `fetch_answers` asks for no day
after yesterday. Import this module late: `requests` is slow to load.
"""

import json
import os
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from http import HTTPStatus
from http.cookiejar import DefaultCookiePolicy
from threading import Event
from typing import Any, Self

import requests
from requests.adapters import HTTPAdapter, Retry

from guessagain.app import VERSION
from guessagain.app.storage.history import HistoryFile, missing_days
from guessagain.resources.translation import tr, tr_count, tr_later
from guessagain.solver.words.priors import FIRST_PUZZLE

ADDRESS = "https://www.nytimes.com/svc/wordle/v2"
PAUSE = 0.25
"""Seconds between a reply and the next request, so that there are at most four a second."""
TIMEOUT = 5.0
"""Seconds for connecting, for any silence, and for a reply's body."""
LONGEST_WAIT = 60
"""Asked to wait for more seconds than this, we stop instead."""
FAILURES_RUNNING = 3
_RETRIES = 2
_REPLY_LIMIT = 8192
_BUSY = tr_later("The answers' server asks us to come back later.")


@dataclass
class Fetch:
    """How far a fetch has come."""

    wanted: int
    added: int = 0
    left_out: int = 0
    """Answers that arrived but that the user had removed, or had entered meanwhile."""
    failed: list[date] = field(default_factory=list)
    problem: str = ""
    """Why the last failure happened, as a sentence."""
    gave_up: bool = False

    @property
    def done(self) -> int:
        return self.added + self.left_out + len(self.failed)

    @property
    def succeeded(self) -> bool:
        """False if it gave up, or if every day that it asked for failed."""
        return not self.gave_up and not 0 < len(self.failed) == self.done

    def summary(self) -> str:
        if not self.wanted:
            return tr("No past answers are missing.")
        arrived = self.added + self.left_out
        if self.problem and not arrived:
            return self.problem
        said = [
            tr_count("Added {count:,} past answer.", "Added {count:,} past answers.", self.added)
        ]
        if self.left_out:
            said.append(
                tr_count(
                    "Left out {count:,} answer that you had removed.",
                    "Left out {count:,} answers that you had removed.",
                    self.left_out,
                )
            )
        if self.problem:
            said.append(self.problem)
        if rest := self.wanted - arrived:
            said.append(
                tr_count(
                    "{count:,} day is left for the next fetch.",
                    "{count:,} days are left for the next fetch.",
                    rest,
                )
            )
        return " ".join(said)


class _DayError(Exception):
    """One day's answer can't be had. The next day's might."""


class _StopError(Exception):
    """No more requests may be made. With no message, the user cancelled."""


def fetch_answers(
    history: HistoryFile,
    progress: Callable[[int, int], None] = lambda done, wanted: None,
    cancel: Event | None = None,
    days: Iterable[date] | None = None,
) -> Fetch:
    """Ask for `days`, or else for each missing day, and save each answer as it arrives.

    It blocks until it is done, has given up, or finds `cancel` set, which takes at most a
    time-out. Trouble with the network is in the result; FileError means that saving failed.
    """
    cancel = cancel or Event()
    if days is None:
        days = missing_days(history.entries(), date.today(), history.fetched)
    days = [day for day in days if FIRST_PUZZLE <= day < date.today()]
    fetch, failures = Fetch(len(days)), 0
    with _session(cancel) as session:
        for day in days:
            progress(fetch.done, fetch.wanted)
            if cancel.wait(PAUSE if fetch.done else 0):
                break
            try:
                added = history.record_fetched(_answer(session, day), day)
            except _StopError as reason:
                fetch.problem, fetch.gave_up = str(reason), not cancel.is_set()
            except _DayError as reason:
                fetch.failed.append(day)
                failures += 1
                fetch.problem, fetch.gave_up = str(reason), failures == FAILURES_RUNNING
            else:
                fetch.added += added
                fetch.left_out += not added
                failures = 0
            if fetch.gave_up:
                break
    return fetch


def _session(cancel: Event) -> requests.Session:
    class PacedRetry(Retry):
        """urllib3's own waiting can't be cancelled, and would let the first retry go at once."""

        def increment(self, *args: Any, **details: Any) -> Self:
            if response := details.get("response"):
                response.close()  # or urllib3 reads the body to its end, however long
            return super().increment(*args, **details)

        def sleep(self, response: Any = None) -> None:
            asked = self.get_retry_after(response) or 0
            if asked > LONGEST_WAIT:
                raise _StopError(tr(_BUSY))
            if cancel.wait(max(asked, PAUSE * 2 ** len(self.history))):
                raise _StopError

    retry = PacedRetry(
        total=_RETRIES,
        connect=0,
        read=False,
        other=0,
        status_forcelist=(429, 500, 502, 503, 504),
        raise_on_status=False,
    )
    session = requests.Session()
    for scheme in "http://", "https://":
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    session.headers["User-Agent"] = f"GuessAgain/{VERSION} (Wordle solver; past answers only)"
    # Nothing about the player is sent: no cookies, and no login from a .netrc file.
    session.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
    session.auth = lambda request: request
    session.hooks["response"].append(_check_status)
    return session


def _check_status(response: requests.Response, **_: object) -> None:
    """As a hook this comes before any redirect, which could lead to today's answer."""
    status = response.status_code
    if status == HTTPStatus.OK:
        return
    response.close()
    if status == HTTPStatus.TOO_MANY_REQUESTS or "Retry-After" in response.headers:
        raise _StopError(tr(_BUSY))
    raise requests.HTTPError(status)


def _answer(session: requests.Session, day: date) -> str:
    address = (os.environ.get("GUESSAGAIN_ANSWERS_URL") or ADDRESS).rstrip("/")
    try:
        with session.get(f"{address}/{day}.json", timeout=TIMEOUT, stream=True) as response:
            return _word(_body(response), day)
    except requests.HTTPError as error:
        raise _DayError(
            tr("The answers' server gave error {status} for {day}.", status=str(error), day=day)
        ) from None
    except requests.exceptions.SSLError:
        raise _StopError(tr("A secure connection to the answers' server can't be made.")) from None
    except requests.ReadTimeout:
        raise _DayError(tr("The answers' server did not reply in time.")) from None
    except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
        raise _DayError(tr("The answers' server can't be reached: you may be offline.")) from None
    except requests.exceptions.InvalidHeader:  # then we can't know how long to wait
        raise _StopError(tr(_BUSY)) from None
    except (OSError, ValueError) as error:  # such as a bad address, proxy or certificate file
        cause = str(error).rstrip(".")
        raise _DayError(
            tr("The request for {day} failed: {cause}.", day=day, cause=cause)
        ) from None


def _body(response: requests.Response) -> bytes:
    """The body, cut just past the limit. A byte at a time, so that a trickle can't hold us."""
    body, deadline = bytearray(), time.monotonic() + TIMEOUT
    for chunk in response.iter_content(1):
        body += chunk
        if len(body) > _REPLY_LIMIT:
            break
        if time.monotonic() > deadline:
            raise requests.ReadTimeout
    return bytes(body)


def _word(body: bytes, day: date) -> str:
    if len(body) > _REPLY_LIMIT:
        raise _DayError(tr("The reply for {day} is too large.", day=day))
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise _DayError(tr("The reply for {day} is not JSON.", day=day)) from None
    word = reply.get("solution") if isinstance(reply, dict) else None
    if not (isinstance(word, str) and re.fullmatch("[A-Za-z]{5}", word)):
        raise _DayError(tr("The reply for {day} holds no five-letter answer.", day=day))
    if reply.get("print_date") != str(day):
        raise _DayError(tr("The reply for {day} is for another date.", day=day))
    return word.lower()
