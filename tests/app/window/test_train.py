import pytest

from guessagain.app.model.coach import training
from guessagain.app.window.dialogs import train
from guessagain.solver.coach.mistakes import Mistake

from driver import wait_until


def text(ui, name):
    return ui.find(f"train-{name}").text()


def dealt(ui):
    wait_until(lambda: text(ui, "situation"))


def attempt(ui, word):
    before = text(ui, "text")
    ui.type(word)
    ui.press("Return")
    wait_until(lambda: text(ui, "text") != before)
    ui.settle()


def test_only_the_first_try_counts_and_this_process_never_deals(start, cli, monkeypatch):
    first, _ = cli("train", "--seed", 3, "--count", 2, "--json").json["positions"]
    monkeypatch.setattr(training.exercises, "find", pytest.fail)
    monkeypatch.setattr("guessagain.app.model.coach.review.assess", pytest.fail)
    ui = start("--seed", 3)
    window = ui.menu("Train")
    assert window is ui.find("train")
    dealt(ui)
    assert text(ui, "heading") == "Escaping a trap"
    assert first["tempting"].upper() not in text(ui, "text") + text(ui, "words")

    ui.type("zzzzz")
    ui.press("Return")
    assert window.outcome.isVisible()
    assert window.outcome.text() == "ZZZZZ is not in the word list."
    for _ in range(5):
        ui.press("Backspace")
    attempt(ui, first["tempting"])
    assert first["best"].upper() in text(ui, "text")
    assert first["tempting"].upper() in text(ui, "words")
    attempt(ui, first["best"])
    assert text(ui, "heading") == "Solved: skill 99"
    assert text(ui, "trap") == "0 of 1 solved, 1 to retry"

    ui.press("Return")
    dealt(ui)
    assert text(ui, "heading") == "Splitting many words"
    ui.click("train-show-best")
    wait_until(lambda: text(ui, "split") == "0 of 1 solved, 1 to retry")


def test_training_opens_on_a_mistake_and_the_theme_can_change(ui, cli, small):
    cli("journal", "add", "blimp", "blimp", "match", "--words", small)
    train.show(ui.window, ui.window.controller, mistake=Mistake.REPEATED_WORD)
    ui.screen()
    dealt(ui)
    assert "You played BLIMP here, for skill 0" in text(ui, "text")
    attempt(ui, "match")
    assert text(ui, "mine") == "1 of 1 solved"
    ui.find("train-theme").setCurrentText("Your own worst turns")
    wait_until(lambda: text(ui, "heading") == "Nothing to train on")
    ui.type("crane")
    ui.press("Return")
    assert not ui.find("train-show-best").isEnabled()


def test_a_set_of_ten_ends_with_its_result(start, cli):
    first, *_ = cli("train", "--seed", 3, "--count", 1, "--json").json["positions"]
    ui = start("--seed", 3)
    ui.menu("Train")
    dealt(ui)
    attempt(ui, first["best"])
    assert ui.find("train-split-picture").accessibleName().startswith(first["best"].upper())
    for number in range(1, 11):
        dealt(ui)
        assert text(ui, "count") == f"Position {number} of 10"
        ui.click("train-next")
    assert text(ui, "heading") == "You solved 1 of 10."
    assert text(ui, "text").count("Position ") == 9
    ui.press("Return")
    dealt(ui)
    assert text(ui, "count") == "Position 1 of 10"


def test_from_a_game_of_several_boards_a_position_has_the_usual_guesses(start):
    ui = start("--game", "quordle", "--seed", 3)
    ui.menu("Train")
    dealt(ui)
    assert "of 6" in text(ui, "situation")
