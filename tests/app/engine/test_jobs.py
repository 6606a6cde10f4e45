import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from multiprocessing import active_children
from threading import Event

import pytest

from guessagain.app.engine import jobs, pool
from guessagain.app.engine.jobs import Jobs
from guessagain.app.engine.pool import Pool
from guessagain.app.engine.self_play import SelfPlay
from guessagain.app.options import Options
from guessagain.app.terminal.output import warn

from support import ROOT, children, linux_only, posix_only, process_state, spawn, wait_for


def job(parent, signpost, in_worker, item):
    """The parent holds its first item until a worker has taken another."""
    if os.getpid() == parent:
        wait_for(signpost.exists)
    else:
        signpost.touch()
        in_worker()
    return item * item, os.getpid()


@pytest.fixture
def squares(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)  # so that a worker can import `job` from this file

    def run(in_worker=int, stop=None, warn=pytest.fail):
        square = partial(job, os.getpid(), tmp_path / "taken", in_worker)
        return Jobs(2, warn, stop, at_once=True)(square, range(6))

    return run


def test_results_come_in_order_and_no_worker_is_left(squares):
    values, processes = zip(*squares(), strict=True)
    assert values == (0, 1, 4, 9, 16, 25)
    assert len(set(processes)) == 2
    assert not active_children()


def test_what_a_dead_worker_leaves_is_done_here_and_said_once(squares):
    said = []
    results = squares(partial(os._exit, 1), warn=said.append)
    assert list(results) == [(n * n, os.getpid()) for n in range(6)]
    assert said == ["An extra process failed, so this will take longer."]


def test_an_error_in_a_worker_is_raised_here(squares):
    with pytest.raises(ValueError, match="invalid literal"):
        list(squares(partial(int, "x")))
    assert not active_children()


def test_the_interpreter_is_left_as_it_is(squares):
    usual = sys.getswitchinterval()
    assert {sys.getswitchinterval() for _ in squares()} == {usual}


def test_no_more_workers_are_asked_for_than_windows_allows(monkeypatch):
    asked, said = [], []

    def refuse(count):
        asked.append(count)
        raise OSError

    monkeypatch.setattr(jobs, "_MOST_FOR_A_CORE", 200)
    monkeypatch.setattr(pool, "Pool", refuse)
    results = Jobs(200, said.append, at_once=True)(time.sleep, iter(lambda: 0.01, None))
    wait_for(lambda: next(results) or said)
    results.close()
    assert set(asked) == {60}


def test_a_stop_does_not_wait_for_a_busy_worker(squares):
    stop = Event()
    results = squares(partial(time.sleep, 600), stop)
    next(results)
    stop.set()
    assert len(list(results)) == 5
    assert not active_children()


def test_workers_end_when_their_results_are_not_wanted(squares):
    results = squares(partial(time.sleep, 600))
    next(results)
    results.close()
    assert not active_children()


def test_a_worker_can_play_a_batch_of_games(shipped):
    """If it couldn't, the first process would play them all, and no result would show it."""
    play = SelfPlay(Options(), shipped, warn, past=[], opener="salet").play_batch
    games = {7: ["sleet"], 9: ["inlet"]}
    with Pool(1) as workers:
        assert workers.submit(play, games).result() == play(games)


def test_small_work_starts_no_worker(monkeypatch):
    monkeypatch.setattr(jobs, "_SMALL_WORK_SECONDS", 600)
    results = Jobs(4, pytest.fail)(time.sleep, [0.05] * 3)
    assert [(result, active_children()) for result in results] == [(None, [])] * 3


def test_a_worker_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    for name in "signal", "random", "pickle":
        (tmp_path / f"{name}.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    before = dict(os.environ), sys.modules["__main__"]
    with Pool(1) as workers:
        assert workers.submit(abs, -2).result() == 2
    assert (dict(os.environ), sys.modules["__main__"]) == before


@pytest.mark.parametrize("count", ["0", "-2"])
def test_fewer_than_one_job_is_refused(cli, count):
    result = cli("bench", "--jobs", count)
    assert (result.status, result.err) == (
        2,
        f"guessagain: --jobs must be 1 or more, not {count}.\n",
    )


def test_a_script_with_no_main_guard_plays_the_same_games_with_any_jobs(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from guessagain.app.engine import jobs\n"
        "from guessagain.app.main import main\n"
        "jobs._SMALL_WORK_SECONDS = 0\n"
        "for count in '12':\n"
        "    main(['bench', '--json', '--games=60', '--jobs', count, '--log', f'{count}.jsonl'])\n"
    )
    output = subprocess.check_output([sys.executable, "-P", script], cwd=tmp_path, text=True)
    assert [json.loads(line)["games"] for line in output.splitlines()] == [60, 60]
    assert (tmp_path / "1.jsonl").read_text() == (tmp_path / "2.jsonl").read_text()


@linux_only
@pytest.mark.parametrize(("how", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_no_job_outlives_a_long_bench(how, status):
    long = "bench", "--effort", "proof", "--opener", "salet", "--jobs", "2"
    with spawn(*long, start_new_session=True) as bench:
        wait_for(lambda: len(children(bench.pid)) == 2)  # the library's helper, and a worker
        started = children(bench.pid)
        # A terminal sends Ctrl-C to them all, and this worker is still starting.
        (os.killpg if how == "SIGINT" else os.kill)(bench.pid, getattr(signal, how))
        assert bench.wait(60) == status
        assert how == "SIGKILL" or "Traceback" not in bench.stderr.read()
    wait_for(lambda: {*map(process_state, started)} <= {None, "Z"})


@posix_only
def test_a_long_proof_shows_its_best_so_far_and_ctrl_c_gives_it():
    with spawn("suggest", "--json", "--effort", "proof", "salet:eeeee") as suggest:
        assert any("Best so far: " in line for line in suggest.stderr)
        suggest.send_signal(signal.SIGINT)
        result = json.loads(suggest.stdout.read())
    assert result["guess"]
    assert not result["proven"]


@pytest.mark.parametrize(("mode", "said"), [(["--hard"], 1), ([], 0)])
def test_no_sure_win_is_said_once(cli, tmp_path, mode, said):
    answers = tmp_path / "answers.txt"
    answers.write_text("batch hatch latch match patch watch")
    result = cli("suggest", "--json", "--effort=proof", "--answers", answers, *mode, "catch:egggg")
    assert result.err.count("No sure win") == said
    assert (result.json["loss_chance"] > 0) == said
