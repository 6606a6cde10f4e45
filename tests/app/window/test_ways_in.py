"""Clues, the search of the words left, Sequence mode and pasted colours, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from guessagain.app.storage.journal import Journal


def listed(ui):
    return [entry.word for entry in ui.find("likely-words").entries]


def test_a_gap_opens_the_clues_and_the_words_follow_each_key(start):
    ui = start()
    ui.type("_a")
    assert {word[1] for word in listed(ui)} == {"a"}
    ui.type("_er")
    for letters in "t", "s":
        ui.press("Tab")
        ui.type(letters)
    assert {"cater", "later", "water"} <= set(listed(ui))
    assert "11 likely words" in ui.status
    ui.press("Return")
    assert (len(ui.word(1)), ui.word(2)) == (5, "")
    ui.win("water")
    assert "You won" in ui.status


def test_letters_typed_before_the_gap_join_the_pattern(ui):
    ui.type("cra?e")
    assert (ui.find("clue-pattern").text(), set(listed(ui))) == ("cra?e", {"crane", "crate"})


def test_clues_are_saved_undone_in_one_step_and_left_behind_by_a_new_game(start, small):
    ui = start("--words", small)
    ui.type("_atch")
    ui.click("undo")
    assert (
        ui.window.controller.session.game.board().remaining == 22,
        ui.find("clue-fields").isVisible(),
    ) == (True, False)
    ui.type("_o_se")
    ui = start("--words", small)
    assert (ui.find("clue-pattern").text(), "3 words left" in ui.status) == ("_o_se", True)
    ui.click("new-game")
    assert (
        ui.window.controller.session.game.board().remaining == 22,
        ui.find("clue-fields").isVisible(),
    ) == (True, False)


def test_a_clash_with_a_row_is_named_and_cleared(ui):
    ui.enter("crane:eeeee")
    ui.click("clues")
    ui.type("c")
    assert "Row 1 clashes with the clues" in ui.status
    ui.click("clear-clues")
    assert ui.word(2)


def test_cleared_clues_come_back_with_undo(ui):
    ui.enter("_o_se")
    ui.click("clear-clues")
    ui.click("undo")
    assert (ui.find("clue-pattern").text(), "3 words left" in ui.status) == ("_o_se", True)


def test_a_letter_is_ruled_out_of_a_place_by_typing_it_there(start):
    ui = start()
    ui.click("clues")
    for _ in range(6):
        ui.press("Tab")
    ui.type("rt")
    assert all({"r", "t"} <= set(word) and word[3] not in "rt" for word in listed(ui))
    assert (len(listed(ui)) > 20, ui.find("clue-not-at-6").isVisible()) == (True, False)
    assert start().find("clue-not-at-4").text() == "rt"


def test_a_first_letter_comes_from_the_command_line_or_the_box(start, small):
    ui = start("--words", small, "--first-letter", "m")
    assert (ui.word(1)[0], ui.find("clue-first-letter").isChecked()) == ("m", True)
    assert ui.colours(1) == "geeee"
    ui.type("crane")
    assert "every guess begins with M" in ui.status
    ui.find("clue-first-letter").click()
    assert "every guess" not in ui.status


def test_a_longer_pattern_offers_a_game_of_its_length(start):
    ui = start()
    ui.type("pl_n_t")
    assert ui.offers == ["Start a game of 6 letters"]
    ui.click("offer-1")
    assert ui.word(1) == "planet"


def test_the_words_left_can_be_searched(start):
    ui = start()
    ui.enter("slate:eeeee")
    ui.find("search").setFocus()
    ui.type("u_py")
    assert "jumpy" in listed(ui)
    assert {word[1] + word[3:] for word in listed(ui)} == {"upy"}
    word = ui.pick("likely-words", 0)
    ui.type("egegg")
    assert (ui.word(2), ui.colours(2)) == (word, "egegg")


def test_got_it_gives_typed_words_their_colours(ui):
    ui.enter("stare", "cloud", "stink", "moist")
    ui.click("got-it")
    rows = ["stare:ooeee", "cloud:eeoee", "stink:oogee", "moist:ggggg"]
    assert [list(map(str, game.rows)) for game in Journal(pytest.fail).games()] == [rows]


def test_in_sequence_a_board_is_coloured_when_it_comes_into_view(start, small):
    arguments = "--words", small, "--boards", 3, "--sequence"
    ui = start(*arguments)
    ui.enter("crane:eeeee")
    assert [ui.tile(2, 1, board).isVisible() for board in (1, 2)] == [True, False]
    assert (ui.colours(1, 2), ui.colours(2, 2)) == ("", "")
    ui.enter("moist:ggggg")
    ui = start(*arguments)
    assert ui.status.startswith("Colour board 2")
    ui.enter("ggggg")
    ui.click("guess-again")
    assert ui.status.startswith("Colour board 3")
    ui.paint(1, "eegeg", 3)
    ui.paint(2, "eeeoo", 3)
    ui.click("guess-again")
    assert ui.word(3, 3) == "slate"


def test_unknown_squares_are_asked_about_once(start, small, qapp):
    qapp.clipboard().setText("🖤💛🖤🖤💚")
    ui = start("--words", small)
    ui.press("Ctrl+V")
    assert not ui.find("use-these").isEnabled()
    for number, meaning in enumerate(["not there", "wrong place", "right place"], 1):
        ui.find(f"square-{number}").setCurrentText(meaning)
    ui.click("use-these")
    assert ui.colours(1) == "eoeeg"
    ui = start()
    ui.press("Ctrl+V")
    assert (ui.screen(), ui.colours(1)) == (None, "eoeeg")


def test_pasted_digits_are_colours(ui, qapp):
    qapp.clipboard().setText("20100")
    ui.press("Ctrl+V")
    assert ui.colours(1) == "geoee"


def test_after_a_menu_is_dismissed_the_letters_reach_the_board(ui, qapp):
    ui.press("Alt+G")
    QTest.keyClick(qapp.activePopupWidget(), Qt.Key.Key_Escape)
    ui.enter("stare", "cloud")
    assert (ui.word(1), ui.word(2)) == ("stare", "cloud")


def test_settings_refuse_an_opener_that_the_list_lacks(ui):
    ui.setting("opener", "crane zzzzz")
    assert ui.screen().outcome.text() == "ZZZZZ is not in your word list."
