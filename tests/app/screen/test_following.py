"""The rules for following a game, on sightings written out by hand."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessagain.app.model.following.follower import Follower, Scene, Stage
from guessagain.app.model.following.seen_game import SeenGame
from guessagain.app.model.following.sightings import Sighting
from guessagain.app.model.moves import ConfirmDoubts, CycleTile, EnterRow, NewGame, SetRows
from guessagain.app.model.state import PlayState, Position, play_out
from guessagain.app.sources.reading import Area, Doubt, PictureReading
from guessagain.solver import Game, Lexicon, score
from guessagain.solver.rules.colours import Turn
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import usual_guesses

from support import SMALL_LIST

CRANE, SLOTH, HOUSE, MOIST = "crane:eeeee", "sloth:oeooe", "house:egege", "moist:ggggg"
LEXICON = Lexicon(SMALL_LIST)


def rows(*texts):
    return tuple(Row(word, tuple(each.split(","))) for word, each in (t.split(":") for t in texts))


def reading(*texts, height=6, doubts=(), **more):
    """Of a picture that shows these ROWs, and `height` rows in all."""
    boards = zip(
        *([Turn(word, each) for each in colours] for word, colours in rows(*texts)), strict=True
    )
    boards = tuple(tuple(turn for turn in board if turn.colours) for board in boards)
    count, unclear = len(boards) or 1, tuple(Doubt(*doubt) for doubt in doubts)
    shape = {"length": len(texts[0].split(":")[0]) if texts else 5, "across": min(count, 2)}
    place = {"area": Area(0, 0, 9, 9), "heights": (height,) * count}
    return PictureReading(boards, unclear=unclear, **shape | place | more)


class Watch:
    """A follower, a clock, and the game that its moves are played in."""

    def __init__(self, *played, boards=1, sequence=False):
        self.follower = Follower(
            SeenGame(boards, sequence, usual_guesses(boards, sequence=sequence))
        )
        self.state, self.now, self.moves = PlayState(rows(*played)), 0, []
        self.start = Game(LEXICON, boards=boards, sequence=sequence)

    def play(self, move):
        self.state = move.effect(Position(self.state, play_out(self.start, self.state.rows))).state

    def show(self, *texts, seconds=0, still=True, **how):
        """Give one sighting at once, and then every tenth of a second. No height is no board."""
        sighting = Sighting.of(reading(*texts, **how), LEXICON, self.start.boards)
        for _ in range(1 + round(seconds * 10)):
            self.now += 0.1
            seen = sighting if sighting.height else None
            if move := self.follower.see(seen, self.state, self.now, still=still):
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


def test_the_stages_and_scenes_of_two_games():
    watch = Watch()
    for shown, how, stage, scene in (
        ((), {"height": 0}, Stage.STARTING, Scene.NO_BOARD),
        ((CRANE, SLOTH), {}, Stage.FOLLOWING, Scene.THIS_GAME),
        ((), {"height": 0}, Stage.FOLLOWING, Scene.NO_BOARD),
        ((), {"height": 4}, Stage.FOLLOWING, Scene.PART_OF_GAME),
        ((CRANE, "sloth:geooe"), {}, Stage.FOLLOWING, Scene.BETTER_READING),
        ((HOUSE,), {}, Stage.FOLLOWING, Scene.OTHER_GAME),
        ((), {}, Stage.BETWEEN_GAMES, Scene.EMPTIED),
        ((HOUSE,), {}, Stage.FOLLOWING, Scene.THIS_GAME),
    ):
        watch.show(*shown, **how)
        assert (watch.follower.stage, watch.follower.scene) == (stage, scene)


def test_a_clear_look_corrects_the_rows_that_the_player_has_not_touched(watch):
    watch.play(CycleTile(0, 0, 4))
    better = "crane:geeee", "sloth:geooe"
    assert watch.show(*better, seconds=2) == ["crane:eeeeo", SLOTH]
    assert watch.show(*better, seconds=1) == ["crane:eeeeo", better[1]]
    assert watch.moves == [SetRows]


def test_a_row_waits_for_the_tiles_that_may_not_have_turned(watch):
    for colours, unturned in ("egeee", 3), ("egege", 1):
        watch.show(CRANE, SLOTH, f"house:{colours}", unturned=unturned, seconds=0.5)
    assert watch.moves == []
    assert watch.show(CRANE, SLOTH, HOUSE, unturned=1, seconds=0.3) == [CRANE, SLOTH, HOUSE]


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
        ((), {"height": 0}),
        ((), {"height": 4}),
        ((SLOTH,), {"height": 5}),
        ((CRANE,), {"height": 1}),
        (("crwne:eeeee", SLOTH), {"doubts": [(0, 0, None)]}),
        (("xxxxx:eeeee", SLOTH), {}),
        ((CRANE, "sloth:eeeee"), {}),
        (("chary:ee??e", SLOTH), {"doubts": [(0, 0, None)]}),
    ],
    ids=["all", "rows", "top", "bottom", "toast", "misread", "dimmed", "hidden"],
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


def test_an_emptied_board_starts_the_next_game(watch):
    assert watch.show() == [CRANE, SLOTH]
    assert watch.show(seconds=0.5) == []
    assert watch.moves == [NewGame]


def test_a_win_counts_though_it_is_cleared_before_it_rests(watch):
    fading_in = {"last_fills": ((30, 90, 30),) * 5, "has_new_fills": True}
    assert watch.show(CRANE, SLOTH, MOIST, still=False, **fading_in) == [CRANE, SLOTH, MOIST]
    assert watch.show() == []


def test_a_rejected_word_that_flashes_a_new_colour_is_no_win(watch):
    for red in 150, 200, 150:
        flash = {"last_fills": ((red, 40, 40),) * 5, "has_new_fills": True}
        watch.show(CRANE, SLOTH, MOIST, still=False, seconds=0.3, **flash)
    assert watch.moves == []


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
        assert watch.show(CRANE, SLOTH, typed, doubts=[(0, 2, None)], seconds=3)[2] == typed
    assert watch.show(CRANE, SLOTH, height=2) == [CRANE, SLOTH, "blimp:eeeee"]
    assert watch.show(CRANE, SLOTH) == [CRANE, SLOTH]
    assert not watch.state.doubts


def test_rows_that_were_hidden_at_the_start_come_in_when_they_show():
    watch = Watch()
    watch.show(SLOTH, height=5)
    assert watch.show(CRANE, SLOTH, seconds=3) == [CRANE, SLOTH]


def test_one_solved_board_of_two_does_not_end_the_game():
    watch, played = Watch(boards=2), ["crane:ggggg,eeeee", "sloth:,oeooe", "moist:,ggggg"]
    for count in (1, 2, 3):
        assert watch.show(*played[:count]) == played[:count]
    assert NewGame not in watch.moves


def test_a_covered_row_waits_and_holds_back_those_below(watch):
    covered = "hxxse:e??ge", [(0, 2, None)]
    assert watch.show(CRANE, SLOTH, covered[0], doubts=covered[1], seconds=5) == [CRANE, SLOTH]
    assert watch.show(CRANE, SLOTH, covered[0], MOIST, doubts=covered[1], seconds=5) == [
        CRANE,
        SLOTH,
    ]
    assert watch.show(CRANE, SLOTH, HOUSE, MOIST) == [CRANE, SLOTH, HOUSE, MOIST]


def test_a_row_that_cannot_be_read_may_be_typed_here(watch):
    shown = CRANE, SLOTH, "hxxse:e??ge", MOIST
    watch.show(*shown, doubts=[(0, 2, None)])
    watch.play(EnterRow(*rows(HOUSE)))
    assert watch.show(*shown, doubts=[(0, 2, None)], seconds=1) == [CRANE, SLOTH, HOUSE, MOIST]


def test_an_unclear_row_that_is_no_word_is_not_believed_and_a_clear_one_is():
    watch = Watch()
    assert watch.show("fmbbw:eeeee", doubts=[(0, 0, None)], seconds=5) == []
    assert watch.show("qajaq:eeeee") == ["qajaq:eeeee"]


def test_rows_that_contradict_each_other_and_leave_no_room_are_no_game(watch):
    examples = {"doubts": [(0, 0, None), (0, 1, None)], "height": 2, "seconds": 5}
    assert watch.show("house:geeee", "horse:eoeee", **examples) == [CRANE, SLOTH]
    assert watch.follower.is_lost


def test_an_example_with_no_empty_row_below_it_is_no_game():
    watch = Watch()
    assert watch.show("house:geeee", "title:eeoee", height=2, seconds=5) == []
    watch.show()
    assert watch.show(SLOTH, height=1, seconds=5) == []
    assert watch.follower.is_lost


def test_a_game_that_shows_only_its_played_rows_is_followed():
    watch = Watch()
    assert watch.show(CRANE, height=1) == [CRANE]
    assert watch.show(CRANE, SLOTH, height=2) == [CRANE, SLOTH]


def test_a_row_that_may_be_only_typed_is_given_time_to_be_submitted(watch):
    typed = {"doubts": [(0, 2, None)]}
    assert watch.show(CRANE, SLOTH, "hatch:eeeee", **typed, seconds=2) == [CRANE, SLOTH]
    assert watch.show(CRANE, SLOTH, "hatch:eeeee", **typed, seconds=1)[2] == "hatch:eeeee"


def test_a_new_game_with_the_same_opener_in_fewer_colours_is_noticed():
    watch = Watch()
    watch.show("sloth:oeooe", HOUSE)
    assert watch.show("sloth:eeoee", seconds=3) == ["sloth:eeoee"]


def quordle(words, answers=("moist", "hatch", "house", "title")):
    """A game's ROWs, and a function that gives those of some boards and rows."""
    boards = [
        ["" if answer in words[:n] else score(word, answer) for n, word in enumerate(words)]
        for answer in answers
    ]

    def part(first, last, start=0, stop=None):
        shown = zip(words, *boards[first:last], strict=True)
        return [f"{word}:{','.join(each)}" for word, *each in shown if any(each)][start:stop]

    return part(0, 4), part


def test_a_row_comes_in_only_when_every_board_has_shown_it():
    watch, (played, part) = Watch(boards=4), quordle(["crane", "sloth", "horse"])
    cut_off = [*played[:2], part(0, 2)[2] + ",,"]
    assert watch.show(*cut_off, height=9, seconds=5) == played[:2]
    assert watch.follower.seen.unseen(2) == [2, 3]
    assert watch.show(*part(2, 4, 1), height=4) == played
    assert watch.show(*cut_off, height=9, seconds=5) == played
    assert (watch.moves, watch.state.doubts) == ([SetRows, SetRows], frozenset())


def test_boards_that_are_never_in_sight_together_keep_their_places():
    watch, (played, part) = Watch(boards=4), quordle(["sloth", "crane", "hatch", "moist"])
    for count in 1, 2, 3, 4:
        assert watch.show(*part(0, 2, 0, count), height=5) == played[: count - 1]
        assert watch.show(height=5, seconds=5) == played[: count - 1], "only empty rows show"
        assert watch.show(*part(2, 4, 0, count), height=5) == played[:count]


def test_the_lower_boards_are_known_by_the_end_of_the_upper_ones():
    watch, (played, part) = Watch(boards=4), quordle(["sloth", "crane"])
    watch.show(*part(2, 4), scrolled=reading(height=3))
    assert watch.show(*part(0, 2)) == played


def test_both_halves_of_a_scrolled_page_are_read():
    watch, (played, part) = Watch(boards=4), quordle(["sloth", "crane", "horse"])
    watch.show(*played[:2], height=9)
    assert watch.show(*part(2, 4), scrolled=reading(*part(0, 2, 1))) == played


def test_a_new_row_with_the_rest_scrolled_away_is_not_a_new_game():
    watch, (played, part) = Watch(boards=4), quordle(["sloth", "crane", "horse"])
    watch.show(*played[:2], height=9)
    assert watch.show(*part(0, 2, 2), height=7, seconds=5) == played[:2]


def test_scrolling_past_the_empty_rows_of_a_finished_game_does_not_end_it():
    watch, (played, _) = Watch(boards=4), quordle(["moist", "hatch", "house", "title"])
    watch.show(*played, height=9)
    assert watch.show(height=5, seconds=2) == played
    assert watch.show(height=5, seconds=1) == []


def test_solved_boards_need_not_be_scrolled_to():
    watch, (played, part) = Watch(boards=4), quordle(["house", "title", "crane"])
    watch.show(*played[:2], height=9)
    assert watch.show(*part(0, 2), height=9) == played


def test_in_sequence_mode_a_board_gets_its_colours_when_its_turn_comes():
    watch, (_, part) = Watch(boards=4, sequence=True), quordle(["sloth", "moist"])
    assert watch.show("sloth:oeooe,,,", height=10) == ["sloth:oeooe,?,?,?"]
    watch.show("sloth:eeeee,", scrolled=reading(height=3), seconds=5)  # the third only looks grey
    shown = [row + ",," for row in part(0, 2)]
    assert watch.show(*shown, height=10) == ["sloth:oeooe,eeeog,?,?", "moist:ggggg,eeeeo,?,?"]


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
            shown = played[first : min(last, count)]
            if shown or count < len(played):  # a finished game gives way to any empty rows
                assert watch.show(*shown, height=max(0, last - first), seconds=3) == played[:count]
        assert watch.state.id == game
