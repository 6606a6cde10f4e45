import pytest
from PySide6.QtGui import QImage

from guessagain.app.storage.journal import Journal
from guessagain.solver.rules.share import parse_share

from driver import wait_until


def reviewed(ui, words, answer=""):
    review = ui.screen() or ui.menu("Review")
    ui.find("review-words").setText(words)
    ui.find("review-answer").setText(answer)
    ui.click("review-start")
    wait_until(lambda: ui.find("review-message").text() != "Thinking…")
    return review


@pytest.mark.parametrize("source", ["this game", "the answer", "a pasted grid"])
def test_review(ui, qapp, source):
    if source == "this game":
        ui.enter("crane:eeeee", "sloth:oeooe")
    review = ui.menu("Review")
    ui.find("review-words").setText("crane sloth")
    if source == "the answer":
        ui.find("review-answer").setText("moist")
        ui.click("review-start")
    elif source == "a pasted grid":
        qapp.clipboard().setText("⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛")
        ui.click("paste-grid")
    wait_until(lambda: review.grades)
    assert [(grade.colours, grade.after) for grade in review.grades] == [("eeeee", 4), ("oeooe", 1)]


def test_the_verdict_is_the_terminals(ui, cli, small, qapp):
    expected = cli("review", "hatch", "crane", "match", "--words", small, "--json").json
    reviewed(ui, "hatch crane match")
    assert ui.find("review-skill").accessibleName() == f"Skill {expected['skill']}"
    assert ui.find("review-luck").accessibleName() == f"Luck {expected['luck']}"
    for number, word in enumerate(expected["solver_guesses"], 1):
        tiles = ui.find(f"review-solver-{number}").accessibleName().split("; ")
        assert "".join(tile[0] for tile in tiles) == word.upper()
    assert "Normal mode · 6 guesses · 22 words · small.txt" in ui.find("review-rules").text()
    assert ui.find("review-definition").text().startswith("MATCH: ")
    ui.click("review-copy")
    assert parse_share(qapp.clipboard().text())[0] == ("egggg", "oeoee", "ggggg")
    assert f"Skill {expected['skill']}" in qapp.clipboard().text()


def test_a_row_opens_to_the_words_that_were_left(ui):
    reviewed(ui, "hatch match")
    words = ui.find("review-left-1")
    assert not words.isVisible()
    ui.click("review-row-1")
    shown = {words.item(place).text().split()[0] for place in range(words.count())}
    assert shown == {"BATCH", "CATCH", "LATCH", "MATCH", "PATCH", "WATCH"}
    assert words.viewport().rect().contains(words.visualItemRect(words.item(5)))


def test_a_bad_game_takes_the_old_verdict_away(ui):
    reviewed(ui, "hatch match")
    review = reviewed(ui, "match hatch", answer="match")
    assert "ended at MATCH" in ui.find("review-message").text()
    assert (review.grades, ui.find("review-skill")) == ((), None)
    assert not ui.find("review-copy").isEnabled()


def test_each_of_several_boards_can_be_reviewed(start, small):
    ui = start("--words", small, "--boards", 2)
    played = ui.win("moist", "match")
    review = ui.menu("Review")
    for board, answer in enumerate(["moist", "match"]):
        ui.find("review-board").setCurrentIndex(board)
        wait_until(lambda: review.grades)
        assert [grade.word for grade in review.grades] == played[: played.index(answer) + 1]


def test_each_turn_has_the_terminals_comment(ui, cli, small):
    expected = cli("review", "hatch", "batch", "match", "--words", small, "--json").json
    reviewed(ui, "hatch batch match")
    said = [ui.find(f"review-comment-{number}").text() for number in (1, 2, 3)]
    assert said == [row["comment"] for row in expected["rows"]]
    verdict = ui.find("review-verdict").text(), ui.find("review-key-turn").text()
    assert " ".join(verdict) == expected["verdict"]


def test_one_click_keeps_a_typed_game(ui):
    reviewed(ui, "hatch batch", answer="match")
    assert not ui.find("review-keep").isVisible()
    reviewed(ui, "hatch batch match")
    ui.click("review-keep")
    (entry,) = Journal(pytest.fail).games()
    assert entry.spelt == "hatch:egggg batch:egggg match:ggggg"


def test_try_again_opens_the_position_before_a_turn(ui, home):
    reviewed(ui, "hatch batch match")
    ui.click("review-retry-2")
    assert ui.screen().objectName() == "train"
    assert "You played BATCH" in ui.find("train-text").text()
    assert ui.find("train-tile-1-1").accessibleName().startswith("H")
    ui.type("blimp")
    ui.press("Return")
    wait_until(lambda: ui.find("train-heading").text() == "Solved: skill 99")
    assert not list(home.rglob("training.json"))
    ui.press("Return")
    assert ui.screen().windowTitle() == "Review"


def test_hard_mode_is_offered_when_every_row_obeys_it_and_takes_one_click(ui, cli, small):
    reviewed(ui, "hatch blimp match")
    assert ui.find("review-normal").isChecked()
    assert not ui.find("review-offer").isVisible()
    review = reviewed(ui, "hatch batch match")
    assert ui.find("review-offer").isVisible()
    assert review.grades[1].best == "blimp"
    ui.click("review-hard")
    wait_until(lambda: review.grades)
    expected = cli("review", "hatch", "batch", "match", "--words", small, "--hard", "--json").json
    assert [grade.skill for grade in review.grades] == [row["skill"] for row in expected["rows"]]
    assert not ui.find("review-offer").isVisible()
    ui.click("review-keep")
    assert Journal(pytest.fail).games()[0].options.mode == "hard"
    assert ui.window.controller.session.options.mode == "normal"


def test_the_whole_review_is_copied_and_saved_as_a_picture(ui, qapp, tmp_path):
    def save(path):
        ui.click("save-picture")
        chooser = ui.screen()
        chooser.fileSelected.emit(str(path))
        ui.dismiss(chooser)
        ui.settle()

    def copied(words):
        reviewed(ui, words)
        ui.click("copy-picture")
        return qapp.clipboard().image()

    short, long = copied("hatch match"), copied("hatch batch catch latch patch match")
    review = ui.screen()
    assert long.height() > 1.5 * short.height()
    save(tmp_path / "game.png")
    assert QImage(str(tmp_path / "game.png")).size() == long.size()
    save(tmp_path / "game.png" / "inside.png")
    assert "inside.png" in review.outcome.text()
    assert review.grades


def test_a_sutom_game_of_any_length_is_reviewed_under_its_rule(start):
    ui = start("--game", "sutom")
    review = reviewed(ui, "tanieres maritime montagne")
    assert review.grades[0].mistakes == ("broke-rule",)
    assert {grade.best[0] for grade in review.grades} == {"m"}
