"""The worker process, as the window uses it."""

import os
import signal
import subprocess
import sys
import textwrap
from functools import partial
from multiprocessing import active_children
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from guessagain.app.engine.analysis import Analyse
from guessagain.app.model.moves import EnterRow
from guessagain.app.window.engine_client import EngineClient, WorkerError
from guessagain.solver import Game, advise, english, score
from guessagain.solver.rules.game import Row

from driver import wait_until
from support import ROOT, children, linux_only, process_state, spawn


@pytest.fixture
def engine(qtbot, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)  # so that the worker can import questions from this file
    parent, errors = QObject(), []
    client = EngineClient(parent, errors.append)
    client.errors = errors
    yield client
    client.close()


@pytest.fixture
def asked(monkeypatch):
    """The rows of each game that the window asks the worker to analyse."""
    games, ask = [], EngineClient.ask

    def spy(client, question, *rest):
        if isinstance(question, Analyse):
            games.append(list(map(str, question.game.rows)))
        return ask(client, question, *rest)

    monkeypatch.setattr(EngineClient, "ask", spy)
    return games


def endless(start):
    """A window in a search of hours."""
    ui = start("--effort", "proof")
    ui.type("adieu")
    ui.click("guess-again", settle=False)
    return ui


def test_a_cancelled_answer_is_never_delivered_though_it_was_on_its_way(engine):
    answers = []
    engine.ask(bool, answers.append)
    wait_until(lambda: answers)
    stale = engine.ask(len, answers.append)
    engine.cancel(stale)
    engine.ask(callable, answers.append)
    engine.ask(callable, answers.append)
    wait_until(lambda: answers.count(False) == 2)
    assert answers == [True, False, False]


def test_a_fault_in_the_worker_is_reported_and_the_worker_goes_on(engine, qtbot):
    answers = []
    with qtbot.captureExceptions() as raised:
        engine.ask(int, answers.append)
        engine.ask(len, answers.append)
        wait_until(lambda: answers and raised)
    assert (answers, raised[0][0], len(engine.errors)) == ([2], WorkerError, 1)
    assert "TypeError" in str(raised[0][1])


def test_a_question_that_cannot_be_sent_is_reported(engine, qtbot):
    with qtbot.captureExceptions() as raised:
        engine.ask(lambda _: None, pytest.fail)
        wait_until(lambda: raised)
    assert (raised[0][0], len(engine.errors)) == (WorkerError, 1)


def refuse_to_start(*_):
    raise OSError(24, "Too many open files")


def test_a_worker_that_cannot_start_gets_one_message_with_the_cause(engine, monkeypatch):
    monkeypatch.setattr("multiprocessing.context.SpawnProcess._Popen", refuse_to_start)
    engine.ask(len, pytest.fail)
    wait_until(lambda: engine.errors)
    assert ["could not start (Too many open files)" in str(e) for e in engine.errors] == [True]


def die(how, _):
    signal.raise_signal(signal.SIGKILL) if how == "killed" else os._exit(3)


@pytest.mark.parametrize(
    ("how", "cause"),
    [pytest.param("killed", "memory runs out", marks=linux_only), ("crashed", "with code 3")],
)
def test_a_worker_that_keeps_dying_gets_its_cause_and_the_next_question_a_new_one(
    engine, monkeypatch, how, cause
):
    monkeypatch.setattr("guessagain.app.window.engine_client._MOST_DEATHS", 2)
    engine.ask(partial(die, how), pytest.fail)
    wait_until(lambda: engine.errors)
    answers = []
    engine.ask(len, answers.append)
    wait_until(lambda: answers)
    assert ([cause in str(error) for error in engine.errors], answers) == ([True], [2])


def times_seen(game, _):
    game.lexicon.seen = getattr(game.lexicon, "seen", 0) + 1
    return game.lexicon.seen


def test_the_worker_builds_a_lexicon_once(engine, shipped):
    answers = []
    for game in Game(shipped), Game(shipped).after("crane", "eeeee"):
        engine.ask(partial(times_seen, game), answers.append)
    wait_until(lambda: len(answers) == 2)
    assert sorted(answers) == [1, 2]


def test_a_word_asked_for_under_the_old_rules_never_shows(start):
    ui, shown = start(), []
    ui.window.controller.suggested.connect(shown.append)
    ui.window.controller.play(EnterRow(Row("catch", ("egggg",))))
    ui.find("mode").setCurrentIndex(1)
    ui.settle()
    assert [word[1:] for word in shown] == ["atch"]


def test_switching_tabs_leaves_the_search_running(start, asked):
    ui = endless(start)
    for tab in 1, 0:
        ui.find("tabs").setCurrentIndex(tab)
    assert asked.count(["adieu:eeeee"]) == 1
    assert ui.window.controller.scheduler.searching


def test_a_long_search_can_be_stopped_for_its_best_so_far(start):
    ui = start("--effort", "proof")
    ui.type("adieu" + "eoeoe")
    ui.click("guess-again", settle=False)
    wait_until(lambda: ui.offers)
    assert "Searching" in ui.status
    ui.click("offer-1")
    assert (len(ui.word(2)), ui.offers) == (5, [])


def test_the_next_word_is_ready_and_the_same_as_without_thinking_ahead(start, cli):
    ui = start()
    scheduler, row = ui.window.controller.scheduler, f"crane:{score('crane', 'bench')}"
    ui.type(row.replace(":", ""))
    wait_until(lambda: scheduler.at_rest)
    ui.click("guess-again", settle=False)
    assert ui.word(2) == cli("suggest", "--json", row).json["guess"]


@linux_only
def test_killing_the_worker_in_mid_search_loses_nothing(start):
    ui = start()
    ui.enter("crane:eeeee")
    (worker,) = active_children()
    os.kill(worker.pid, signal.SIGSTOP)
    ui.type("sloth" + "oeooe")
    ui.click("guess-again", settle=False)
    worker.kill()
    ui.settle()
    game = Game(english(), everyday=True).after("crane", "eeeee").after("sloth", "oeooe")
    assert [ui.word(row) for row in (1, 2, 3)] == ["crane", "sloth", advise(game).guess]


@pytest.mark.parametrize("button", ["offer-1", "guess-again"])
def test_a_solver_that_keeps_stopping_says_why_and_can_be_tried_again(start, monkeypatch, button):
    with monkeypatch.context() as broken:
        broken.setattr("multiprocessing.context.SpawnProcess._Popen", refuse_to_start)
        ui = start()
        ui.enter("crane:eeeee")
        ui.click(button)
        assert "could not start (Too many open files)" in ui.status
        assert (ui.word(2), ui.offers) == ("", ["Try again"])
    ui.click(button)
    assert (len(ui.word(2)), "keeps stopping" in ui.status) == (5, False)


def test_closing_the_window_ends_an_endless_search(start):
    ui = endless(start)
    wait_until(active_children)
    ui.window.close()
    assert active_children() == []


def is_a_started_worker(pid):
    command, loaded = (Path(f"/proc/{pid}/{name}").read_text() for name in ("cmdline", "maps"))
    return "--multiprocessing-fork" in command and "numpy" in loaded


@linux_only
@pytest.mark.parametrize("how", ["SIGKILL", "SIGINT"])
def test_no_process_outlives_the_window(how):
    with spawn("--effort", "proof", "--length", 4) as window:
        wait_until(lambda: any(map(is_a_started_worker, children(window.pid))))
        started = children(window.pid)
        window.send_signal(getattr(signal, how))
        try:
            assert window.wait(60) in ((0, 130) if how == "SIGINT" else (-signal.SIGKILL,))
        finally:
            window.kill()
        assert "Traceback" not in window.stderr.read()
    wait_until(lambda: {*map(process_state, started)} <= {None, "Z"})


def test_a_script_needs_no_main_guard(tmp_path, small):
    script = tmp_path / "script.py"
    script.write_text(
        textwrap.dedent(f"""
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QApplication, QWidget
        from guessagain.app.main import main

        print("began")
        app = QApplication([])

        def look():
            for window in app.topLevelWidgets():
                tile = window.findChild(QWidget, "tile-1-1")
                if tile and tile.accessibleName() != "empty":
                    window.close()

        timer = QTimer(interval=20)
        timer.timeout.connect(look)
        timer.start()
        print(main(["--words", {str(small)!r}]))
        """)
    )
    output = subprocess.check_output([sys.executable, script], text=True, timeout=120)
    assert output.split() == ["began", "0"]


def test_colouring_many_boards_starts_no_pile_of_searches(start, small, monkeypatch):
    ui = start("--words", small, "--boards", 8)
    engine, asked = ui.window.controller.engine, []
    monkeypatch.setattr(engine, "ask", lambda *given: asked.append(given) or len(asked))
    ui.type("goeeg" * 8)
    assert len(asked) <= 1
