import threading
from datetime import date

import pytest
from answers_server import days_ago, fill_history, hang, reply, word_for
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from guessagain.app.storage import files
from guessagain.app.storage.history import HistoryFile, Past
from guessagain.app.window.panels.fetcher import Fetcher

from driver import wait_until

MURKY = Past("murky", date(2026, 9, 2))


def stored():
    return HistoryFile(pytest.fail).entries()


def rows(ui, name="records"):
    answers = ui.find(name)
    return [" ".join(answers.item(n).text().split()) for n in range(answers.count())]


def write(ui, name, text):
    ui.find(name).setFocus()
    ui.press("Ctrl+A")
    ui.type(text)


def finish_fetch(ui):
    wait_until(lambda: not ui.window.findChild(Fetcher).running)
    ui.settle()


@pytest.fixture
def dialog(start, small):
    HistoryFile(pytest.fail).add([MURKY, Past("sloth", date(2026, 9, 12))])
    ui = start("--words", small, "--game", "daily")
    ui.menu("Past answers")
    return ui


def test_search_finds_words_dates_and_numbers(dialog):
    for text in "URKY sep", "2 sep 2026", "2026-09-02", "#1901", "1,901":
        write(dialog, "search", text)
        assert rows(dialog) == ["MURKY 2 Sep 2026 #1901"]


def test_a_search_says_whether_a_word_was_used_before(dialog):
    write(dialog, "search", "cigar")
    assert rows(dialog) == ["CIGAR 2 Feb 2026 #1689", "CIGAR 19 Jun 2021 #0"]
    write(dialog, "search", "qajaq")
    assert dialog.find("found").text() == "QAJAQ is not among the past answers."


def test_an_answer_is_added_by_typing_it(dialog):
    write(dialog, "new-answer", "zonal 2026-09-13")
    dialog.press("Return")
    assert (dialog.find("outcome").text(), rows(dialog)[0]) == (
        "Added ZONAL.",
        "ZONAL 13 Sep 2026 #1912",
    )
    assert Past("zonal", date(2026, 9, 13)) in dialog.window.controller.session.setup.past
    write(dialog, "new-answer", "zon")
    dialog.click("add-answer")
    assert "no five-letter answers" in dialog.find("outcome").text()
    assert dialog.find("new-answer").text() == "zon"


def test_a_pasted_list_is_shown_before_it_is_saved(dialog, qapp):
    before = stored()
    qapp.clipboard().setText("2026-09-02 zonal\n2026-09-12 sloth\n2099-03-01 jumpy")
    dialog.click("paste-list")
    assert rows(dialog, "understood") == [
        "ZONAL 2 Sep 2026 #1901 replaces MURKY",
        "SLOTH 12 Sep 2026 #1911 already known",
        "JUMPY 1 Mar 2099 #28379 skipped: in the future",
    ]
    dialog.click("cancel-import")
    assert stored() == before
    dialog.click("paste-list")
    dialog.click(dialog.screen().findChild(QPushButton, "save-import"))
    assert Past("zonal", MURKY.day) in stored()
    assert dialog.find("outcome").text() == "Answers: 3. New: 1. Lines skipped: 0."


def test_a_file_with_two_readings_is_refused_by_name(dialog, make):
    dialog.click("import…")
    chooser = dialog.window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(make("2025-10-01,salet,crane")))
    chooser.accept()
    dialog.settle()
    assert '"salet" or "crane" could be meant' in dialog.find("outcome").text()


def test_all_are_removed_in_one_write_off_the_windows_thread_and_put_back(dialog, monkeypatch):
    before, writers, save = stored(), [], files.write

    def spy(path, *given, **options):
        writers.extend([threading.current_thread()] * (path.name == "history.json"))
        save(path, *given, **options)

    monkeypatch.setattr(files, "write", spy)
    dialog.find("records").setFocus()
    dialog.press("Ctrl+A")
    dialog.press("Delete")
    assert stored() == rows(dialog) == []
    assert [thread is threading.main_thread() for thread in writers] == [False]
    dialog.click("undo-removal")
    assert stored() == before


def test_a_dated_puzzle_is_played_without_seeing_its_word(dialog):
    write(dialog, "search", "qajaq")
    assert dialog.find("play-puzzle").text() == "play by date…"
    write(dialog, "search", "sep 2026")
    QTest.keyClick(dialog.find("hide-words"), Qt.Key.Key_Space)
    assert rows(dialog) == ["• • • • • 12 Sep 2026 #1911", "• • • • • 2 Sep 2026 #1901"]
    dialog.click("play-puzzle")
    assert dialog.screen().windowTitle().startswith("Practice")
    dialog.enter("sloth")
    assert "You won in 1 guess" in dialog.find("practice-status").text()


def test_the_footer_fetches_only_when_asked(server, start):
    fill_history(but=2)
    ui = start("--game", "daily")
    assert ui.find("freshness").text() == "2 answers missing"
    fetcher = ui.window.findChild(Fetcher)
    assert not any(timer.isActive() for timer in fetcher.findChildren(QTimer))
    assert server.requests == []
    ui.click("fetch")
    finish_fetch(ui)
    assert server.days == days_ago(1, 2)
    assert "Added 2 past answers." in ui.status
    assert ui.find("freshness").text() == "Past answers are up to date"
    assert not ui.find("fetch").isVisible()


def test_a_fetch_shows_its_progress_and_can_be_stopped(server, start, small):
    fill_history(but=3)
    yesterday, before = days_ago(1, 2)
    server.script[before] = [reply(429, Retry_After="50")]
    ui = start("--words", small)
    ui.menu("Past answers")
    ui.click("fetch-answers")
    wait_until(lambda: ui.find("history-state").text() == "Fetching past answers: 1 of 3")
    ui.click("fetch-answers")
    finish_fetch(ui)
    assert ui.find("outcome").text().endswith("2 days are left for the next fetch.")
    assert rows(ui)[0].startswith(word_for(yesterday).upper())


def test_closing_the_window_ends_a_fetch(server, start, small):
    fill_history(but=3)
    server.script[days_ago(1)[0]] = [hang]
    ui = start("--words", small, "--game", "daily")
    ui.click("fetch")
    wait_until(lambda: server.requests)
    [thread] = [thread for thread in threading.enumerate() if thread.name == "fetch"]
    ui.window.close()
    assert thread.is_alive()
    server.closing.set()
    thread.join()
    assert len(server.requests) == 1


def test_the_switch_catches_up_at_the_next_start(server, start, small):
    fill_history(but=1)
    ui = start("--words", small)
    ui.menu("Past answers")
    assert not ui.find("fetch-at-start").isChecked()
    QTest.keyClick(ui.find("fetch-at-start"), Qt.Key.Key_Space)
    ui.settle()
    assert server.requests == []
    ui = start("--words", small)
    wait_until(lambda: "Added 1 past answer." in ui.status)
    assert server.days == days_ago(1)
