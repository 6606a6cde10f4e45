"""What the window does and says for each look at the screen, with drawn pages and a false clock."""

from dataclasses import replace

import pytest
from drawn_boards import (
    CLONES,
    DARK,
    LIGHT,
    board_picture,
    instructions,
    sutom,
    under_dialog,
    with_banner,
)
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from guessagain.app.model.following.from_screen import ScreenInput
from guessagain.app.sources.pictures import read_picture

from driver import Driver

CRANE, SLOTH, MOIST = "crane:eeeee", "sloth:oeooe", "moist:ggggg"
MARINES, MACHINE = "marines:ggeoooe", "machine:ggggggg"


class Watch:
    """Plays the part of the `Watcher`, and keeps all that the window was ever given."""

    def __init__(self, ui):
        self.ui, self.controller, self.now = ui, ui.window.controller, 0
        self.input = ScreenInput(self.controller.session, self.controller.store)
        self.ever_shown, self.warnings = set(), set()

    def show(self, page, seconds=0.6, **how):
        """Look at a page every tenth of a second, and give the window's rows."""
        session = self.controller.session
        reading = read_picture(page, session.setup.lexicon, session.options, self.input.legend)
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            if move := self.input.see(reading, self.now, **how):
                self.controller.play_from_picture(move)
                self.ui.settle()
            if offer := self.input.offer_of_game(reading):
                self.controller.tell(offer)
            if (obstacle := self.input.obstacle) and obstacle.warning:
                self.warnings.add(obstacle.text)
            self.ever_shown.update(map(str, session.state.rows))
        self.controller.show_watching(True, self.input.obstacle)
        self.ui.settle()
        return [str(row) for row in session.state.rows]


@pytest.fixture
def watch(ui):
    return Watch(ui)


@pytest.fixture
def open_window(qtbot):
    """Like `watch`, but with the shipped lists."""
    running = []

    def open_window(*arguments):
        running.append(Driver(*arguments))
        return Watch(running[-1])

    yield open_window
    for ui in running:
        ui.close()


def test_sutom_is_followed_tile_by_tile_and_each_game_has_its_own_letter(open_window):
    watch = open_window("--game", "sutom")
    watch.show(sutom(next_row="m......"), 1)
    assert (watch.ui.word(1)[0], len(watch.ui.word(1))) == ("m", 7)
    for rows, next_row in ((MARINES,), "ma....."), ((MARINES, MACHINE), ""):
        for turned in range(1, 8):
            watch.show(sutom(*rows, turned=turned), 0.3)
        assert watch.show(sutom(*rows, next_row=next_row)) == list(rows)
    for start in "p......", "t.....":
        assert watch.show(sutom(next_row=start), 1) == []
        assert (watch.ui.word(1)[0], len(watch.ui.word(1))) == (start[0], len(start))
    assert (watch.ever_shown, watch.warnings) == ({MARINES, MACHINE}, set())


@pytest.mark.parametrize("rows", [(), (MARINES,)])
def test_sutom_is_offered_to_a_player_who_has_not_named_it(open_window, rows):
    watch, page = open_window(), sutom(*rows, next_row="ma....." if rows else "m......")
    watch.show(page, 3)
    assert watch.ui.status.endswith("rare\nThis looks like Sutom.")
    assert watch.ui.offers == ["Play Sutom"]
    watch.ui.click("offer-1")
    assert watch.show(page, 1) == list(rows)
    assert watch.controller.session.options.game == "sutom"
    assert watch.ui.word(len(rows) + 1).startswith("m")
    assert "Sutom" not in watch.ui.status


def test_a_game_in_wordles_colours_is_offered_once_and_keeps_its_rows(open_window):
    watch = open_window()
    watch.show(board_picture([[SLOTH]]))
    assert watch.ui.offers == ["Play Wordle"]
    watch.ui.click("offer-1")
    assert watch.show(board_picture([[SLOTH]])) == [SLOTH]
    assert (watch.controller.session.options.game, watch.ui.offers) == ("wordle", [])


@pytest.mark.parametrize(
    ("look", "rows"), [(LIGHT, ()), (LIGHT, (CRANE,)), (DARK, (CRANE,)), (CLONES["mauve"], ())]
)
def test_a_banner_over_the_next_row_is_named_within_three_seconds(watch, look, rows):
    watch.show(board_picture([rows], look))
    played = board_picture([[*rows, SLOTH]], look)
    assert watch.show(with_banner(played, len(rows), look), 2.8) == list(rows)
    assert f"row {len(rows) + 1} " in watch.ui.status.lower()
    assert watch.show(played) == [*rows, SLOTH]
    assert "Just play there" in watch.ui.status


def test_a_toast_over_a_rejected_first_word_is_no_cause_for_a_warning(watch):
    typed = board_picture([[]], typed="qzxvj")
    watch.show(typed, 5)
    watch.show(with_banner(typed, 0), 2)
    assert (watch.show(typed, 5), watch.warnings) == ([], set())


def test_a_win_under_its_pop_up_is_named_and_taken_later(watch):
    watch.show(board_picture([[CRANE, SLOTH]]))
    won = board_picture([[CRANE, SLOTH, MOIST]])
    assert watch.show(under_dialog(won, QRect(40, 212, 450, 300)), 2) == [CRANE, SLOTH]
    assert "Row 3 is covered" in watch.ui.status
    assert watch.show(won) == [CRANE, SLOTH, MOIST]
    watch.warnings.clear()
    watch.show(QImage(), 10)
    watch.show(won.copy(0, 70, 365, 78), 10)  # all that shows is CRAN
    assert not watch.warnings, "a finished game's pop-up is in nobody's way"


def test_a_pop_up_that_looks_like_instructions_hides_the_next_row_all_the_same(watch):
    watch.show(board_picture([[CRANE]]))
    watch.show(instructions(), 2)
    assert "row 2 can't be seen" in watch.ui.status


def test_our_window_is_blamed_only_if_it_hides_something(watch):
    assert watch.show(board_picture([[CRANE]]), 5, overlapped=True) == [CRANE]
    assert not watch.warnings
    watch.show(QImage(), 3, overlapped=True)
    assert watch.warnings == {"This window overlaps the board. Move it aside."}


def test_obstacles_that_take_turns_do_not_keep_it_silent(watch):
    page = board_picture([[CRANE]])
    watch.show(page)
    for each in QImage(), with_banner(page, 1), QImage():
        watch.show(each, 1)
    assert len(watch.warnings) == 1


def test_another_length_is_taken_only_from_a_whole_board(open_window):
    watch = open_window()
    watch.show(board_picture([[CRANE, MOIST]]))
    longer = board_picture([[]], replace(LIGHT, width=40, height=40), length=8, keys=())
    watch.show(longer.copy(0, 0, 27 + 6 * 45, longer.height()), 5)
    assert watch.controller.session.options.length == 5
    assert "Switch to 6 letters" in watch.ui.offers
    size = watch.ui.window.size()
    watch.show(longer.copy(-60, 0, longer.width() + 120, longer.height()), 1)
    assert (watch.controller.session.options.length, watch.ui.window.size()) == (8, size)
