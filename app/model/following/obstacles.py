"""What keeps the watched game from being followed, as one notice that says what to do."""

from typing import NamedTuple

from guessagain.app.model.following.follower import Follower, Stage
from guessagain.app.model.following.sightings import Sighting
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.sources.reading import PictureReading
from guessagain.resources.translation import all_of, tr, tr_count
from guessagain.solver.rules.colours import is_win

SOON, AFTER_A_RELOAD, AFTER_AN_ANIMATION, AT_LAST = 0.5, 1.2, 2.5, 6.0
"""For how many seconds an obstacle must last to be told. Any sooner, and it may be none."""
_MOST_BOARDS_NAMED = 4


class Obstacle(NamedTuple):
    notice: Notice
    patience: float


def own_window() -> Obstacle:
    text = tr("This window overlaps the board. Move it aside.")
    return Obstacle(Notice(text, warning=True), AFTER_AN_ANIMATION)


def no_board(follower: Follower, reading: PictureReading, rows_in_hand: int) -> Obstacle:
    """For an unfinished game. Until a board has shown, a missing one is no cause for alarm."""
    if follower.stage is not Stage.STARTING and (rows_in_hand or not reading.has_examples):
        text = tr("The board is covered or gone, so row {row} can't be seen.", row=rows_in_hand + 1)
        return Obstacle(Notice(text, _choose_area(), warning=True), _under_a_cover(rows_in_hand))
    if reading.has_examples:
        text = tr("Watching. Close the instructions or pop-up over the board.")
    else:
        text = tr("Waiting for a board. Open your game, and close any pop-up over it.")
    return Obstacle(Notice(text, _choose_area()), SOON)


def lost() -> Obstacle:
    text = tr("The rows on the screen don't fit this game. Uncover the board, or press new game.")
    # A game that stays is taken after a toast's time, and needs no warning first.
    return Obstacle(Notice(text, _choose_area(), warning=True), AFTER_AN_ANIMATION + SOON)


def covered_row(follower: Follower, sighting: Sighting, rows_in_hand: int) -> Obstacle | None:
    """The row that we wait for, if it can't be read or has no place in sight."""
    seen, place, rows = follower.seen, follower.handover.given, sighting.rows
    row = place - seen.start
    if row < rows_in_hand:  # the player has entered it
        return None
    is_played = len(rows) > len(seen.rows) and not follower.is_lost
    has_no_place = sighting.next_row_is_covered or (
        follower.expects_empty_rows and not sighting.has_empty_row
    )
    if seen.boards == 1 and has_no_place and not is_played:
        patience = _under_a_cover(row)
    elif place < len(seen.rows) or (is_played and not rows[-1].shown):
        patience = _under_a_cover(row) if follower.has_settled else AFTER_AN_ANIMATION
    elif is_played:  # it never stops changing
        patience = AT_LAST
    else:
        return None
    text = tr("Row {row} is covered or unclear. Uncover it, or type it here.", row=row + 1)
    return Obstacle(Notice(text, warning=True), patience)


def out_of_sight(follower: Follower, reading: PictureReading) -> Obstacle | None:
    """The row that must be scrolled to, in a game of several boards. Till then there's no word."""
    seen, place = follower.seen, follower.handover.given
    if seen.boards == 1:
        return None
    boards = seen.unseen(place) if place < len(seen.rows) else []
    if not boards and (
        not seen.rows or seen.is_over or _shows_row_after(seen.rows[-1].row.word, reading)
    ):
        return None
    if 0 < len(boards) <= _MOST_BOARDS_NAMED:
        text = tr_count(
            "Row {row} is out of sight on board {boards}. Scroll to it, or zoom out.",
            "Row {row} is out of sight on boards {boards}. Scroll to it, or zoom out.",
            len(boards),
            row=place + 1,
            boards=all_of(str(n + 1) for n in boards),
        )
    else:
        text = tr("Row {row} is out of sight. Scroll to it, or zoom out.", row=place + 1)
    return Obstacle(Notice(text, warning=bool(boards)), SOON)


def _under_a_cover(row: int) -> float:
    """The patience for a row that is plainly covered. Toasts come and go over the first."""
    return AFTER_A_RELOAD if row else AFTER_AN_ANIMATION


def _choose_area() -> tuple[Offer, ...]:
    return (Offer(tr("Show me where the board is"), "watch-area"),)


def _shows_row_after(word: str, reading: PictureReading) -> bool:
    """Whether the row that follows this word is in sight on some unsolved board."""
    return any(
        turns and turns[-1].word == word and not is_win(turns[-1].colours) and height > len(turns)
        for part in filter(None, (reading, reading.scrolled))
        for turns, height in zip(part.boards, part.heights, strict=False)
    )
