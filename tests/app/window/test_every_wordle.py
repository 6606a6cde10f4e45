import pytest

from guessagain.app.window.widgets.keyboard import key_rows
from guessagain.solver import score


def test_four_boards_are_won_by_clicks(start):
    ui = start("--boards", 4)
    assert len(ui.win("moist", "crane", "watch", "jumpy")) <= 9
    assert "You won" in ui.status


def test_keys_move_between_boards_and_certain_tiles_fill_themselves(start, small):
    ui = start("--words", small, "--boards", 2)
    ui.type("foist" + "egggg" + score("foist", "watch"))
    ui.press("Left")
    ui.type("111")
    assert (ui.colours(1), ui.colours(1, 2)) == ("egggg", "eeeeo")
    ui.press("Return")
    assert (ui.word(2), ui.colours(2)) == ("moist", "ggggg")
    ui.enter(score("moist", "watch"))
    assert [ui.word(row) for row in (1, 2, 3)] == ["foist", "moist", ""]
    assert "1 board left" in ui.status


def test_each_board_has_its_own_repair(start):
    ui = start("--boards", 2)
    ui.enter("crane:eeeee,eeeee", "cloth:eeeee,geeee")
    assert "No word fits on board 2" in ui.status
    ui.click("offer-1")
    assert ui.colours(2, 2) == "eeeee"


def test_32_boards_keep_their_tiles_large_enough_to_hit(start):
    ui = start("--boards", 32)
    assert min(ui.tile(1, 5, board).width() for board in range(1, 33)) >= 24


def test_the_dialog_chooses_boards_length_and_list(start, make):
    ui = start()
    dialog = ui.menu("New game with")
    ui.find("new-boards").setCurrentText("2")
    ui.find("new-letters").setCurrentText("6")
    ui.find("new-word-list").setText(str(make("señora\nespaña\nárbol\ncamión\n")))
    dialog.accept()
    ui.settle()
    ui = start()
    ui.win("señora", "camión")
    assert "You won" in ui.status


def test_nope_prunes_the_list_of_that_length(start, home):
    ui = start("--length", 7)
    word = ui.word(1)
    ui.click("nope")
    assert len(word) == 7
    assert word not in (home / "words-7.txt").read_text().split()


@pytest.mark.parametrize(("answer", "tile"), [("señor", "Ñ"), ("größe", "ß"), ("книга", "И")])
def test_any_alphabet(start, make, answer, tile):
    ui = start("--words", make(f"{answer}\nperro\nhuevo\n"))
    ui.menu("Letter keyboard")
    assert answer[2] in ui.find("keyboard").boxes()
    ui.type(answer)
    ui.play_row(1, answer)
    assert f"{tile}, green" in [ui.tile(1, n).accessibleName() for n in range(1, 6)]
    assert "You won" in ui.status


def test_the_keyboard_follows_the_list():
    assert key_rows("abcñ") == ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]
    assert key_rows("абвёії")[::3] == ["йцукенгшщзхъ", "ёії"]
    assert key_rows("אבג") == ["אבג"]
