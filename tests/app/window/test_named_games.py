"""Picking a game by its name, and playing it."""

import pytest
from PySide6.QtWidgets import QApplication

from guessagain.solver import score
from guessagain.solver.rules.language import find_language, language_codes
from guessagain.solver.rules.named_games import named_games


def entries(ui):
    box = ui.find("game")
    return [box.itemText(place) for place in range(box.count())]


@pytest.fixture
def sutom(start):
    ui = start()
    ui.choose("language", "Français")
    ui.choose("game", "Sutom")
    return ui


@pytest.mark.parametrize("code", language_codes())
def test_every_named_game_is_picked_and_won(start, make, shipped, code):
    # With 32 boards, a search of the whole English list would take most of the time.
    ui = start("--words", make("\n".join(shipped.common()[::50])))
    ui.choose("language", find_language(code).own_name)
    assert entries(ui) == ["Any game", *(game.title for game in named_games(code)), "Other rules…"]
    session = ui.window.controller.session
    for game in named_games(code):
        ui.choose("game", game.title)
        ui.click("new-game")
        if game.first_letter:
            ui.type("M.......")
        first = session.game.clues.first_letter
        words = [word for word in session.game.lexicon.common() if word.startswith(first)]
        answers = words[3:][: game.boards]
        assert (session.game.boards, session.game.limit) == (game.boards, game.guesses)
        play_by_keys(ui, answers)
        assert ui.status.startswith("You won"), game.name


def play_by_keys(ui, answers):
    """Type the colours that the window asks for. A board that comes into view has them pasted."""
    session, cursor = ui.window.controller.session, ui.window.controller.cursor
    while not session.game.won:
        assert not session.game.lost
        if session.state.waiting:
            board = cursor.board
            rows = " ".join(score(row.word, answers[board]) for row in session.state.rows)
            QApplication.clipboard().setText(rows.translate(str.maketrans("eog", "012")))
            ui.press("Ctrl+V")
            if session.game.board(board).solved:  # by an earlier row, so the next is in view
                continue
        else:
            boards = filter(session.position.needs_colours, range(len(answers)))
            ui.type("".join(score(session.position.word, answers[board]) for board in boards))
        ui.click("guess-again")


def test_the_game_is_remembered_and_its_rules_stay_with_its_language(start):
    start().choose("game", "Quordle")
    ui = start()
    assert (ui.find("game").currentText(), len(ui.word(1, 4))) == ("Quordle", 5)
    ui.choose("language", "Deutsch")
    assert (ui.find("game").currentText(), ui.word(1, 2)) == ("Any game", "")


def test_other_rules_are_spelt_out_and_any_game_leads_back(start):
    ui = start()
    ui.choose("game", "Other rules…")
    dialog = ui.screen()
    assert ui.find("game").currentText() == "Any game"
    assert not any(ui.find(f"new-{name}").isVisible() for name in ("word-list", "extra-tiles"))
    ui.click("new-more")
    assert ui.find("new-word-list").isVisible()
    ui.choose("new-boards", "3")
    dialog.accept()
    ui.settle()
    box = ui.find("game")
    assert (box.currentIndex(), box.placeholderText()) == (-1, "3 boards, 5 letters")
    ui.choose("game", "Any game")
    assert (len(ui.word(1)), ui.word(1, 2)) == (5, "")


@pytest.mark.parametrize(
    ("keys", "length"), [("M.......", 8), ("m______\r", 7), ("m10", 10), ("É?????\r", 6)]
)
def test_sutom_takes_its_letter_and_length_in_one_step(sutom, keys, length):
    assert (sutom.word(1), "M......." in sutom.status) == ("", True)
    assert not sutom.find("likely-words").isVisible()
    sutom.type(keys.strip())
    if keys.endswith("\r"):
        sutom.press("Return")
    letter = "e" if "É" in keys else "m"
    assert (sutom.word(1)[0], len(sutom.word(1)), sutom.word(2)) == (letter, length, "")


def test_sutom_counts_on_after_a_pause_and_takes_a_word_that_was_played(sutom):
    sutom.type("m.....")
    sutom.type("..")
    sutom.press("Backspace")
    assert (sutom.word(1)[0], len(sutom.word(1))) == ("m", 7)
    sutom.click("new-game")
    sutom.enter("tableaux", "geeeeeee")
    assert (sutom.word(1), sutom.word(2)[0]) == ("tableaux", "t")


def test_once_sutom_has_begun_the_keys_are_the_games(sutom):
    sutom.enter("m.......")
    sutom.press("Return")
    assert sutom.colours(1) == "geeeeeee"
    sutom.click("new-game")
    sutom.type("m.......")
    sutom.type("_a")
    assert (sutom.find("clue-pattern").text(), len(sutom.word(1))) == ("_a", 8)


def test_sutom_refuses_a_length_that_it_lacks(sutom):
    sutom.enter("m...")
    assert "6 to 10 letters, not 4" in sutom.status
    sutom.type("..")
    assert len(sutom.word(1)) == 6


def test_sutoms_rule_lasts_for_the_game_and_the_next_asks_again(sutom, start):
    sutom.type("M.......")
    sutom.click("clues")
    sutom.press("Tab")
    sutom.type("t")
    assert sutom.word(1)[0] == "m"
    sutom.click("clear-clues")
    sutom.click("undo")
    word = sutom.play_row(1, "marmites")
    ui = start()
    assert (ui.word(1), ui.word(2)[0], len(ui.word(2))) == (word, "m", 8)
    ui.click("new-game")
    assert (ui.word(1), "M......." in ui.status) == ("", True)
    ui.click("undo")
    assert ui.word(2)[0] == "m"
