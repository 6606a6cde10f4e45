from datetime import date

import pytest
from answers_server import answer
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from guessagain.app.window.dialogs import practice

from driver import wait_until


def practise(ui, *answers, **rules):
    controller = ui.window.controller
    practice.start(ui.window, controller, controller.session.setup, {"answers": answers, **rules})
    ui.settle()
    return ui.screen()


def text(ui, name):
    return ui.find(f"practice-{name}").text()


def tick(ui, name):
    QTest.keyClick(ui.find(f"practice-{name}"), Qt.Key.Key_Space)
    ui.settle()


def test_giving_up_shows_the_answer_and_offers_the_review(ui):
    practise(ui, "moist")
    ui.enter("catch")
    ui.click("give-up")
    assert "The answer was MOIST." in text(ui, "status")
    assert text(ui, "statistics").startswith("1 played, 0% won")
    assert not ui.find("give-up").isVisible()
    ui.click("practice-review")
    review = ui.screen()
    wait_until(lambda: len(review.grades) == 1)


def test_the_words_left_and_the_grades_are_switched_on_and_remembered(ui):
    window = practise(ui, "watch")
    ui.enter("catch")
    assert text(ui, "left") == text(ui, "skill") == ""
    tick(ui, "words-left")
    tick(ui, "grades")
    assert "words left: BATCH, HATCH" in text(ui, "left")
    wait_until(lambda: text(ui, "skill"))
    ui.enter("catch")
    wait_until(lambda: text(ui, "skill"))
    assert text(ui, "skill").startswith("Skill 0 ")
    assert text(ui, "comment").startswith("CATCH")
    assert "WATCH" not in text(ui, "comment")
    window.close()
    boxes = practise(ui).findChildren(QCheckBox)
    assert [box.isChecked() for box in boxes] == [True, True]


def test_a_hint_stays_until_the_board_shows_it(ui):
    practise(ui, "moist")
    for _ in range(3):
        ui.click("practice-hint")
    ui.enter("qqqqq")
    assert "starts with M" in text(ui, "status")
    for _ in range(5):
        ui.press("Backspace")
    ui.enter("match")
    assert "starts with M" not in text(ui, "status")


@pytest.mark.parametrize("typed", ["moist", "oist"])
def test_the_first_letter_is_given_and_need_not_be_typed(ui, typed):
    practise(ui, "moist", first_letter="m")
    assert ui.find("practice-tile-1-1").accessibleName().startswith("M")
    ui.enter(typed)
    assert "You won in 1" in text(ui, "status")
    ui.press("Return")
    assert ui.find("practice-tile-1-1").accessibleName() == "M"


def test_in_sequence_a_hidden_board_shows_no_colours(start, small):
    ui = start("--words", small, "--boards", 2, "--sequence")
    practise(ui, "moist", "catch")
    ui.enter("watch")
    assert ui.find("practice-tile-1-2-2").accessibleName() == "A"
    ui.enter("moist")
    assert ui.find("practice-tile-1-2-2").accessibleName() == "A, green"


def test_an_unknown_past_puzzle_offers_the_fetch(server, start):
    server.script[date(2026, 9, 1)] = [answer(solution="tiger")]
    ui = start()
    ui.menu("Play a past puzzle")
    ui.find("puzzle-number").setValue(1900)
    assert ui.find("puzzle-day").text() == "1 Sep 2026"
    assert (ui.find("puzzle-play").text(), server.requests) == ("fetch and play", [])
    ui.click("puzzle-play")
    wait_until(lambda: ui.find("give-up"))
    ui.screen()
    ui.enter("tiger")
    assert ("You won in 1" in text(ui, "status"), len(server.requests)) == (True, 1)


def test_a_word_that_grows_as_it_is_spelt_is_counted_whole(start):
    ui = start("--language", "de")
    practise(ui, "höhe")
    ui.enter("küche")
    assert "has 6 letters as KUECHE" in text(ui, "status")
    for _ in "küche":
        ui.press("Backspace")
    ui.enter("höhe")
    assert "You won in 1" in text(ui, "status")


def test_escape_closes_practice(ui):
    practise(ui, "moist")
    ui.press("Esc")
    assert ui.screen() is None


def test_the_word_that_a_hint_gave_gets_no_grade(ui):
    practise(ui, "watch")
    tick(ui, "grades")
    while "Try " not in text(ui, "status"):
        ui.click("practice-hint")
    ui.enter(text(ui, "status").split("Try ")[1][:5].lower())
    assert (text(ui, "skill"), "no grade" in text(ui, "comment")) == ("", True)
    ui.enter("catch")
    wait_until(lambda: text(ui, "skill"))
