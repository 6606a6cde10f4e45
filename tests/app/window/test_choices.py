"""What is chosen in the window's dialogs, and what of it is kept."""

import json

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit

from guessagain.app import VERSION
from guessagain.app.storage import files

from driver import wait_until
from support import SMALL_LIST


def saved_options(home):
    return json.loads((home / "settings.json").read_text())["options"]


def test_a_resumed_games_flags_hold_for_that_game_only(start, small, home):
    start("--words", small, "--strategy", "random").enter("blimp:eeeee")
    ui = start()
    ui.click("offer-1")
    assert (ui.word(1), ui.word(2) in SMALL_LIST) == ("blimp", True)
    ui.find("mode").setCurrentIndex(1)
    ui.click("new-game")
    assert "3,171 likely words" in ui.status
    options = saved_options(home)
    assert (options["words"], options["strategy"], options["mode"]) == (None, "best", "hard")


def test_the_new_game_dialog_saves_only_what_was_changed_in_it(ui, home):
    dialog = ui.menu("New game with")
    assert not ui.find("new-secret-word").isVisible()
    ui.find("new-boards").setCurrentText("2")
    dialog.accept()
    ui.settle()
    assert (saved_options(home)["words"], saved_options(home)["boards"]) == (None, 2)


def test_any_word_is_one_switch_away(start, cli):
    ui = start()
    ui.setting("vocabulary")
    assert start().word(1) == cli("suggest", "--json", "--vocabulary", "any").json["guess"]
    assert saved_options(files.data_folder())["vocabulary"] == "any"


def test_ignoring_accents_proposes_to_keep_the_tilde(start, make):
    ui = start("--words", make("señor\nárbol\n"))
    dialog = ui.menu("New game with")
    ui.find("new-accents").setChecked(True)
    ui.settle()
    assert "ñ" in [edit.text() for edit in dialog.findChildren(QLineEdit)]


def test_a_guessed_code_page_is_named_and_another_is_remembered(start, make):
    path = make("żółty\nręcze\nwiatr\n".encode("iso8859-2"))
    ui = start("--words", path)
    assert "encoding was taken to be" in ui.status
    ui.click("offer-1")
    dialog, box = ui.screen(), ui.find("encoding")
    box.setCurrentIndex(box.findData("iso8859-2"))
    wait_until(lambda: "ŻÓŁTY" in dialog.outcome.text())
    dialog.accept()
    ui = start("--words", path)
    assert "żółty" in [entry.word for entry in ui.find("likely-words").entries]
    assert "encoding" not in ui.status


def test_enter_restores_many_words_in_one_write(start, small, cli, monkeypatch):
    original, written, write = small.read_bytes(), [], files.write
    cli("words", "remove", "--words", small, *SMALL_LIST[1:])
    ui = start("--words", small)
    ui.menu("Removed words")
    ui.click("select-all")
    monkeypatch.setattr(files, "write", lambda *a, **k: (written.append(a[0]), write(*a, **k)))
    ui.press("Return")
    assert (small.read_bytes(), written.count(small)) == (original, 1)
    assert ui.find("records").count() == 0


def test_the_file_dialog_is_opened_in_the_way_that_macos_needs(ui):
    dialog = ui.menu("Open word list")
    assert isinstance(dialog, QFileDialog)
    assert dialog.windowModality() == Qt.WindowModality.WindowModal


def test_the_menus_give_up_their_keys_to_another_window(ui):
    def keys():
        return {each.shortcut().toString() for each in ui.window.findChildren(QAction)}

    practice = ui.menu("Practice")
    assert keys().isdisjoint({"Ctrl+N", "Ctrl+D"})
    practice.close()
    ui.screen()
    assert keys() >= {"Ctrl+N", "Ctrl+D"}


def test_closing_practice_while_its_review_thinks_does_nothing(start):
    ui = start()
    practice = ui.menu("Practice")
    ui.enter(*["fuzzy"] * 6)
    ui.click("practice-review", settle=False)
    practice.close()
    assert ui.screen() is None
    ui.enter("foist:egggg")
    assert ui.word(2)


def test_about_names_the_version(ui):
    assert any(VERSION in each.text() for each in ui.menu("About").findChildren(QLabel))
