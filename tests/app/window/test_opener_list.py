import re

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driver import wait_until


def lines(ui):
    words = ui.find("likely-words")
    return [words.item(row).text() for row in range(words.count())]


def search(ui, text):
    field = ui.find("search")
    field.setFocus()
    field.clear()
    QTest.keyClicks(field, text)


def test_openers_have_two_decimals_and_a_risk_and_the_suggestion_leads(start):
    ui = start()
    *ranking, _ = lines(ui)
    assert all(re.fullmatch(r"[A-Z]{5} 3\.\d\d loses 1 in [\d,]+", line) for line in ranking)
    assert ranking[0].split()[0] == ui.word(1).upper()
    third = ranking[2].split()[0]
    search(ui, third[:4])
    assert ranking[2] in lines(ui)
    search(ui, third)
    assert (ui.find("about-openers").text(), lines(ui)) == (f"{third} comes in place 3.", ranking)
    QTest.keyClick(ui.find("search"), Qt.Key.Key_Return)
    ui.press("Return")
    assert ui.word(1) == third.lower()


def test_any_other_word_is_played_out_with_progress(start):
    ui = start()
    *ranking, _ = lines(ui)
    search(ui, "adieu")
    wait_until(lambda: re.fullmatch(r"ADIEU [1-9]\d%", lines(ui)[0]))
    wait_until(lambda: len(lines(ui)) > 1)
    assert lines(ui) == [*ranking, "ADIEU 3.68 loses 1 in 9,400"]
    assert ui.find("about-openers").text() == f"ADIEU is not among the best {len(ranking)}."


def test_a_play_out_ends_when_the_game_moves_on(start):
    ui = start()
    search(ui, "adieu")
    ui.click("guess-again")
    wait_until(lambda: not ui.window.controller.engine._open)
    assert not ui.find("about-openers").isVisible()
    assert not any("ADIEU" in line for line in lines(ui))


def test_a_word_that_cannot_be_rated_is_told_why(start):
    ui = start()
    search(ui, "zzzz")
    assert ui.find("about-openers").text() == "Type a whole word to rate it."
    search(ui, "zzzzz")
    assert ui.find("about-openers").text() == "ZZZZZ is not in your word list."
