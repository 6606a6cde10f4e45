"""Choosing the window's language. What each language says is in test_catalogues.py."""

import made_up_language
import pytest
from made_up_language import OPEN
from PySide6.QtCore import QCoreApplication, QLocale

from guessagain.resources import translation


@pytest.fixture(autouse=True)
def catalogues(tmp_path, monkeypatch):
    for code in "de", "pt":
        made_up_language.install(tmp_path / "locale", code)
    monkeypatch.setattr(translation, "FOLDER", tmp_path / "locale")


@pytest.fixture
def system(monkeypatch):
    class System(QLocale):
        def uiLanguages(self):
            return names

    names = []
    monkeypatch.setattr(QLocale, "system", System)
    return names


def words_language(ui):
    return ui.find("language").currentText()


def is_translated(ui):
    return OPEN in ui.find("guess-again").accessibleName() + ui.find("guess-again").text()


def test_a_newcomer_gets_the_first_of_the_systems_languages_and_its_words(start, system):
    system += "sv-SE", "de-AT", "en-GB"
    ui = start()
    assert (is_translated(ui), words_language(ui), ui.offers) == (True, "Deutsch", [])
    system[:] = "en-GB", "de-AT"
    ui = start()
    assert (is_translated(ui), words_language(ui)) == (False, "Deutsch")


@pytest.mark.parametrize("kept", ["settings", "games"])
def test_a_player_with_settings_or_games_keeps_their_words_and_is_asked_once(
    start, system, cli, kept
):
    if kept == "settings":
        start()
    else:
        cli("journal", "add", "crane", "moist")
    system += ["de-DE"]
    ui = start()
    assert (is_translated(ui), words_language(ui), len(ui.offers)) == (True, "English", 1)
    assert start().offers == []


def test_settings_change_the_language_at_once_and_keep_the_game_and_its_words(start):
    ui = start()
    ui.enter("crane:eeoee")
    ui.menu("Settings")
    ui.find("window-language").setCurrentText("Português")
    ui.settle()
    assert OPEN in ui.screen().windowTitle()
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"
    ui.screen().accept()
    ui.screen()
    assert (is_translated(ui), words_language(ui)) == (True, "English")
    ui.enter("moist:eeeee")
    ui.press("Ctrl+Z")
    assert len(ui.window.controller.session.state.rows) == 1
    assert is_translated(start())


def test_the_commands_stay_english(cli, system, monkeypatch):
    system += ["de-DE"]
    monkeypatch.setenv("LANGUAGE", "de")
    result = cli("review", "crane", "moist")
    assert "Skill" in result.out
    assert OPEN not in result.out + cli("suggest", "cran").err


def test_a_hint_on_the_screen_changes_its_language_too(start):
    ui = start()
    ui.enter("crane:eeoee")
    ui.click("hint")
    ui.window.controller.change_setting(window_language="de")
    ui.settle()
    assert [line for line in ui.status.splitlines() if OPEN not in line] == []
