import signal
import socket
import time
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from threading import Event

import pytest
from answers_server import answer, days_ago, endless, fill_history, hang, reply, word_for

from guessagain.app.sources import answers
from guessagain.app.sources.answers import PAUSE, fetch_answers
from guessagain.app.storage.history import HistoryFile, Past

from support import posix_only, spawn


def fetched(history):
    return [day for word, day in reversed(history.entries()) if day and word == word_for(day)]


def gaps(server):
    return [second.time - first.time for first, second in pairwise(server.requests)]


def test_only_the_missing_days_are_asked_for_newest_first(server, cli):
    history = fill_history(but=4)
    history.add([Past("crane", *days_ago(2))])
    assert cli("history", "fetch", "--json").json == {"changed": 3}
    assert server.days == fetched(history) == days_ago(1, 3, 4)
    assert cli("history", "fetch").out == "No past answers are missing.\n"
    assert len(server.requests) == 3


def test_there_are_at_most_four_requests_a_second_retries_included(server, monkeypatch):
    monkeypatch.setattr(answers, "PAUSE", PAUSE)
    server.script[days_ago(1)[0]] = [reply(503)]
    assert fetch_answers(fill_history(but=2)).added == 2
    assert [gap >= 0.25 for gap in gaps(server)] == [True, True]


def test_requests_name_us_and_say_nothing_of_the_player(server, make, monkeypatch):
    monkeypatch.setenv("NETRC", str(make("default login player password secret")))
    fetch_answers(fill_history(but=2))
    headers = server.requests[-1].headers
    assert headers["User-Agent"].startswith("GuessAgain/")
    assert set(headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding", "Connection"}


@posix_only
@pytest.mark.parametrize("hours", [-12, -8, -3.5, 0, 5.75, 9, 12, 14])
def test_today_is_never_asked_for_in_any_time_zone(server, hours):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", f"ZONE{int(-hours)}:{int(abs(hours) % 1 * 60):02}")
        time.tzset()
        fetch_answers(fill_history(but=2))
    time.tzset()
    today = (datetime.now(UTC) + timedelta(hours=hours)).date()
    assert server.days == [today - timedelta(1), today - timedelta(2)]


def test_no_request_is_made_unasked(server, cli):
    commands = "history list", "history import", "suggest --game daily", "play --puzzle 1891"
    for command in (*commands, "solve --game daily", "review crane sloth --game daily"):
        cli(*command.split(), typed="crane")
    assert server.requests == []


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ([reply(404, b'{"status":"ERROR","errors":["Not Found"],"results":[]}')], "error 404"),
        ([reply(500)] * 3, "error 500"),
        ([endless(500)] * 3, "error 500"),
        ([reply(302, Location=f"/v2/{date.today()}.json")], "error 302"),
        ([hang], "did not reply in time"),
        ([endless(200, b" ", pause=0.05)], "did not reply in time"),
        ([lambda handler: None], "can't be reached"),
        ([reply(200, b"upstream request timeout")], "is not JSON"),
        ([reply(200, b"[" * 8000)], "is not JSON"),
        ([reply(200, b"[]")], "no five-letter answer"),
        ([answer(solution="cranes")], "no five-letter answer"),
        ([answer(solution=12345)], "no five-letter answer"),
        ([answer(print_date=str(date.today()))], "for another date"),
        ([endless(200)], "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_reply_costs_only_its_own_day(server, monkeypatch, bad, cause):
    if "in time" in cause:
        monkeypatch.setattr(answers, "TIMEOUT", 0.5)
    history, server.script[days_ago(1)[0]] = fill_history(but=2), list(bad)
    fetch = fetch_answers(history)
    assert cause in fetch.summary()
    assert server.days == days_ago(*[1] * len(bad), 2)
    assert (fetch.succeeded, fetch.failed, fetched(history)) == (True, days_ago(1), days_ago(2))
    assert fetch_answers(history).added == 1


def test_it_gives_up_after_three_failures_running(server, cli):
    history = fill_history(but=9)
    server.script = {day: [reply(404)] for day in days_ago(1, 2, 4, 5, 6)}
    result = cli("history", "fetch", "--json")
    assert (result.status, result.json, result.err.count("\n")) == (2, {"changed": 1}, 1)
    assert (server.days, fetched(history)) == (days_ago(1, 2, 3, 4, 5, 6), days_ago(3))


def test_retry_after_is_honoured(server):
    server.script[days_ago(1)[0]] = [reply(429, Retry_After="1")]
    assert fetch_answers(fill_history(but=1)).added == 1
    assert gaps(server)[0] >= 1


@pytest.mark.parametrize(
    "refusals",
    [
        [reply(429)] * 3,
        [reply(503, Retry_After="0")] * 3,
        [reply(429, Retry_After="3600")],
        [reply(429, Retry_After="Fri, 31 Dec 2100 23:59:59 GMT")],
        [reply(429, Retry_After="soon")],
    ],
)
def test_a_server_that_stays_busy_is_left_in_peace(server, refusals):
    server.script[days_ago(1)[0]] = list(refusals)
    fetch = fetch_answers(fill_history(but=2))
    assert fetch.summary() == "The answers' server asks us to come back later."
    assert (fetch.succeeded, len(server.requests)) == (False, len(refusals))


def test_offline_gets_one_plain_sentence(server, cli, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("GUESSAGAIN_ANSWERS_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        result = cli("history", "fetch")
    sentence = "guessagain: The answers' server can't be reached: you may be offline.\n"
    assert result == (2, "", sentence)


def test_a_cancel_keeps_what_has_arrived_and_the_next_fetch_goes_on(server):
    history, cancel = fill_history(but=4), Event()
    fetch = fetch_answers(history, lambda done, _: done == 2 and cancel.set(), cancel)
    assert fetch.summary() == "Added 2 past answers. 2 days are left for the next fetch."
    assert server.days == fetched(history) == days_ago(1, 2)
    fetch_answers(history)
    assert server.days == fetched(history) == days_ago(1, 2, 3, 4)


def test_a_cancel_ends_the_wait_for_a_retry(server):
    cancel = Event()
    server.script[days_ago(1)[0]] = [lambda h: (cancel.set(), reply(429, Retry_After="50")(h))]
    fetch = fetch_answers(fill_history(but=2), cancel=cancel)
    assert (fetch.gave_up, fetch.done, len(server.requests)) == (False, 0, 1)


@posix_only
def test_ctrl_c_keeps_what_has_arrived(server):
    history = fill_history(but=3)
    server.script[days_ago(2)[0]] = [lambda h: (process.send_signal(signal.SIGINT), hang(h))]
    with spawn("history", "fetch") as process:
        assert (process.communicate()[1], process.returncode) == ("", 130)
    assert fetched(history) == days_ago(1)


def test_a_removed_answer_stays_out_and_its_day_is_not_asked_for_again(server, cli):
    fill_history(but=2)
    yesterday, before = days_ago(1, 2)
    server.script[before] = [answer(solution="cigar")]
    cli("history", "remove", "cigar")
    assert "Left out 1 answer that you had removed" in cli("history", "fetch").out
    cli("history", "remove", word_for(yesterday), "--date", yesterday)
    assert cli("history", "fetch", "--json").json == {"changed": 0}
    assert server.days == [yesterday, before]
    assert not {"cigar", word_for(yesterday)} & {w for w, _ in HistoryFile(print).entries()}
    assert "up to date" in cli("history", "list").err


def test_of_days_that_are_named_only_past_puzzles_are_asked_for(server):
    days = [date.today(), date(2026, 8, 24), date(2021, 6, 18), date.today() + timedelta(1)]
    assert fetch_answers(HistoryFile(pytest.fail), days=days).added == 1
    assert server.days == [date(2026, 8, 24)]
