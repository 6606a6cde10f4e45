"""The rules for following a game, on sightings written out by hand."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessagain.app.model.following import Follower, Outline, Sighting
from guessagain.app.model.moves import ConfirmDoubts, CycleTile, EnterRow, NewGame, SetRows
from guessagain.app.model.state import PlayState, Position, play_out
from guessagain.solver import Game, Lexicon, score
from guessagain.solver.rules.game import Row

from support import SMALL_LIST

CRANE, SLOTH, HOUSE, MOIST = "crane:eeeee", "sloth:oeooe", "house:egege", "moist:ggggg"
WHOLE = Outline(top=0, width=50, height=60)
TOP_HIDDEN, BOTTOM_HIDDEN = Outline(10, 50, 50), Outline(0, 50, 20)
LEXICON = Lexicon(SMALL_LIST)


def rows(*texts):
    return tuple(Row(text[:5], tuple(text[6:].split(","))) for text in texts)


class Watch:
    """A follower, a clock, and the game that its moves are played in."""

    def __init__(self, *played, boards=1):
        self.follower, self.state, self.now = Follower(), PlayState(rows(*played)), 0
        self.start, self.moves = Game(LEXICON, boards=boards), []

    def play(self, move):
        self.state = move.after(Position(self.state, play_out(self.start, self.state.rows)))

    def show(self, *texts, grid=WHOLE, doubts=(), seconds=0, still=True):
        """Give one sighting at once, and then every tenth of a second."""
        sighting = grid and Sighting.of(rows(*texts), doubts, grid)
        for _ in range(1 + round(seconds * 10)):
            self.now += 0.1
            if move := self.follower.see(sighting, self.state, self.now, still=still):
                self.moves.append(type(move))
                self.play(move)
        return [str(row) for row in self.state.rows]


@pytest.fixture
def watch():
    """Two rows into a game."""
    watch = Watch()
    for played in ((), (CRANE,), (CRANE, SLOTH)):
        watch.show(*played)
    watch.moves.clear()
    return watch


def test_each_row_is_taken_at_once_and_only_once(watch):
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, HOUSE]
    watch.show(CRANE, SLOTH, HOUSE, seconds=5)
    assert watch.moves == [SetRows]


def test_a_word_played_twice_is_two_rows(watch):
    assert watch.show(CRANE, SLOTH, SLOTH) == [CRANE, SLOTH, SLOTH]


@pytest.mark.parametrize(
    ("entered", "move"),
    [((), SetRows), (("crane:eeoee",), SetRows), ((HOUSE,), NewGame), ((CRANE, MOIST), NewGame)],
)
def test_the_first_sight_goes_on_with_the_same_words_and_else_starts_a_game(entered, move):
    watch = Watch(*entered)
    assert watch.show(CRANE, SLOTH) == [CRANE, SLOTH]
    assert watch.moves == [move]


def test_a_turning_row_is_not_taken(watch):
    watch.show(CRANE, SLOTH, "house:eeeee", doubts=[(0, 2, None)], still=False, seconds=1.5)
    watch.show(CRANE, SLOTH, "house:eeeee", doubts=[(0, 2, None)])  # a dropped frame
    watch.show(CRANE, SLOTH, "house:egeee", still=False, seconds=0.1)
    assert watch.moves == []
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, HOUSE]


def test_a_board_that_never_rests_is_followed_all_the_same(watch):
    assert watch.show(CRANE, SLOTH, HOUSE, still=False, seconds=0.3) == [CRANE, SLOTH, HOUSE]


def test_a_row_that_was_still_being_coloured_is_completed(watch):
    watch.show(CRANE, SLOTH, "house:egeee")
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, HOUSE]


@pytest.mark.parametrize(
    ("shown", "how"),
    [
        ((), {"grid": None}),
        ((), {"grid": Outline(20, 50, 40)}),
        ((SLOTH,), {"grid": TOP_HIDDEN}),
        ((CRANE,), {"grid": BOTTOM_HIDDEN}),
        (("crwne:eeeee", SLOTH), {"doubts": [(0, 0, None)]}),
        (("xxxxx:eeeee", SLOTH), {}),
        ((CRANE, "sloth:eeeee"), {}),
    ],
    ids=["all", "rows", "top", "bottom", "toast", "misread", "dimmed"],
)
def test_a_covered_board_changes_nothing(watch, shown, how):
    watch.show(*shown, **how, seconds=10)
    assert watch.moves == []
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, HOUSE]
    assert watch.moves == [SetRows]


def test_a_toast_that_makes_the_only_row_another_word_is_waited_out():
    watch = Watch()
    watch.show(CRANE)
    assert watch.show("cloth:eeeee", seconds=2) == [CRANE]


def test_a_row_is_taken_while_a_toast_lies_on_the_first(watch):
    assert watch.show("crwne:eeeee", SLOTH, MOIST, doubts=[(0, 0, None)]) == [CRANE, SLOTH, MOIST]
    assert not watch.state.doubts


@pytest.mark.parametrize("grid", [WHOLE, Outline(200, 100, 120), Outline(0, 50, 10)])
def test_an_emptied_board_starts_the_next_game_though_it_moved_or_shrank(watch, grid):
    assert watch.show(grid=grid) == [CRANE, SLOTH]
    assert watch.show(grid=grid, seconds=3) == []
    assert watch.moves == [NewGame]


def test_a_win_counts_though_it_is_cleared_before_it_rests(watch):
    assert watch.show(CRANE, SLOTH, MOIST, still=False) == [CRANE, SLOTH, MOIST]
    assert watch.show() == []


@pytest.mark.parametrize("opener", [CRANE, "crane:ggeee", HOUSE])
def test_the_next_game_is_noticed_though_the_empty_board_never_showed(watch, opener):
    watch.show(CRANE, SLOTH, MOIST)
    assert watch.show(opener) == [opener]
    assert watch.moves == [SetRows, NewGame]


def test_an_unfinished_game_gives_way_to_one_that_stays(watch):
    assert watch.show(HOUSE, seconds=2) == [CRANE, SLOTH]
    assert watch.show(HOUSE, seconds=1) == [HOUSE]


def test_a_glimpse_of_the_empty_board_spares_that_wait(watch):
    watch.show()
    assert watch.show(HOUSE) == [HOUSE]


def test_rows_that_scroll_away_are_kept(watch):
    watch.show(SLOTH, HOUSE)
    assert watch.show(HOUSE, MOIST) == [CRANE, SLOTH, HOUSE, MOIST]


def test_a_row_below_a_win_starts_the_next_game(watch):
    watch.show(CRANE, SLOTH, MOIST)
    assert watch.show(SLOTH, MOIST, CRANE) == [CRANE]
    assert watch.show(MOIST, CRANE, HOUSE) == [CRANE, HOUSE]
    assert watch.moves == [SetRows, NewGame, SetRows]


def test_a_correction_stays_even_if_watching_stops_and_starts(watch):
    watch.play(CycleTile(0, 0, 4))
    watch.show(CRANE, SLOTH, seconds=5)
    watch.follower.resume()
    assert watch.show(CRANE, SLOTH, HOUSE) == ["crane:eeeeo", SLOTH, HOUSE]


def test_an_undone_row_stays_out(watch):
    watch.state = replace(watch.state, rows=rows(CRANE))
    assert watch.show(CRANE, SLOTH, seconds=5) == [CRANE]
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, HOUSE]


def test_a_new_game_by_hand_stays_empty_until_the_screen_gains_a_row(watch):
    watch.play(NewGame())
    assert watch.show(CRANE, SLOTH, seconds=5) == []
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, HOUSE]


def test_a_row_entered_ahead_of_the_screen_stays_with_its_difference_marked(watch):
    watch.play(EnterRow(*rows("house:egeoe")))
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, "house:egeoe"]
    assert watch.state.doubts == {(0, 2, 3)}


def test_a_doubt_is_marked_and_a_clear_look_settles_it(watch):
    watch.show(CRANE, SLOTH, "horse:egege", doubts=[(0, 2, 2)], seconds=0.3)
    assert watch.state.doubts == {(0, 2, 2)}
    assert watch.show(CRANE, SLOTH, HOUSE) == [CRANE, SLOTH, HOUSE]
    assert not watch.state.doubts


def test_a_doubt_that_the_player_settled_stays_settled(watch):
    watch.show(CRANE, SLOTH, "horse:egege", doubts=[(0, 2, 2)], seconds=0.3)
    watch.play(ConfirmDoubts())
    assert watch.show(CRANE, SLOTH, HOUSE, MOIST) == [CRANE, SLOTH, "horse:egege", MOIST]
    assert not watch.state.doubts


def test_a_doubtful_row_that_was_only_typed_follows_the_typing_and_goes(watch):
    for typed in "hatch:eeeee", "blimp:eeeee":
        assert watch.show(CRANE, SLOTH, typed, doubts=[(0, 2, None)], seconds=0.3)[2] == typed
    assert watch.show(CRANE, SLOTH, grid=BOTTOM_HIDDEN) == [CRANE, SLOTH, "blimp:eeeee"]
    assert watch.show(CRANE, SLOTH) == [CRANE, SLOTH]
    assert not watch.state.doubts


def test_rows_that_were_hidden_at_the_start_come_in_when_they_show():
    watch = Watch()
    watch.show(SLOTH, grid=TOP_HIDDEN)
    assert watch.show(CRANE, SLOTH, seconds=3) == [CRANE, SLOTH]


def test_one_solved_board_of_two_does_not_end_the_game():
    watch, played = Watch(boards=2), ["crane:ggggg,eeeee", "sloth:,oeooe", "moist:,ggggg"]
    for count in (1, 2, 3):
        assert watch.show(*played[:count]) == played[:count]
    assert NewGame not in watch.moves


def test_a_board_elsewhere_is_ours_only_if_it_goes_on_from_our_rows(watch):
    def recognised(*texts):
        return watch.follower.recognises(Sighting.of(rows(*texts), (), Outline(300, 50, 60)))

    assert recognised(CRANE, SLOTH, HOUSE)
    assert not recognised(HOUSE)
    assert not recognised()
    watch.show(CRANE, SLOTH, MOIST)
    assert recognised()


@settings(max_examples=25)
@given(st.data())
def test_any_run_of_games_is_followed_through_any_covers(data):
    watch = Watch()
    for _ in range(3):
        words = data.draw(
            st.lists(st.sampled_from(SMALL_LIST), min_size=1, max_size=6, unique=True)
        )
        played = [f"{word}:{score(word, words[-1])}" for word in words]
        assert watch.show() == []
        game = watch.state.id
        for count in range(1, len(played) + 1):
            assert watch.show(*played[:count]) == played[:count]
            first = data.draw(st.integers(0, count))
            last = data.draw(st.integers(max(first, 1), 5 + bool(first)))
            grid = Outline(10 * first, 50, 10 * (last - first)) if last > first else None
            assert (
                watch.show(*played[first : min(last, count)], grid=grid, seconds=3)
                == played[:count]
            )
        assert watch.state.id == game
