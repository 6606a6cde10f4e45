"""What each look at the watched screen gives the game: perhaps a move, and perhaps a notice."""

from functools import lru_cache

from guessagain.app.model.following import obstacles, switching
from guessagain.app.model.following.entering import new_game
from guessagain.app.model.following.follower import Follower
from guessagain.app.model.following.obstacles import Obstacle
from guessagain.app.model.following.seen_game import SeenGame
from guessagain.app.model.following.sightings import Sighting
from guessagain.app.model.following.steadiness import Stopwatch
from guessagain.app.model.moves import Move, NewGame
from guessagain.app.model.notices import Notice
from guessagain.app.model.session import Session
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.model.state import PlayState
from guessagain.app.sources.reading import Legend, PictureReading
from guessagain.solver.rules.named_games import NamedGame, usual_guesses

_sighting = lru_cache(maxsize=1)(Sighting.of)
"""A board at rest gives the same reading several times a second."""


class ScreenInput:
    """Follows the games on the screen, of whatever shape. It changes nothing itself."""

    def __init__(self, session: Session, store: SettingsStore) -> None:
        self._session, self._store = session, store
        self._follower, self._rules = Follower(SeenGame()), (0, SeenGame())
        self.obstacle: Notice | None = None
        """Why the board isn't being followed, once that has lasted."""
        self._obstacle_watch, self._hindrance_watch = Stopwatch(), Stopwatch()
        """They time the latest obstacle, and the run of obstacles that it ends."""
        self._shape_watch = Stopwatch()
        self._has_followed = False
        """A row has come from the screen, so its shape counts for more than the options."""
        self._switched_to: tuple[int, int] | None = None
        """The shape that we have asked for and not got. Its words may be loading, or be none."""
        self._offered: set[NamedGame] = set()

    @property
    def legend(self) -> Legend:
        return self._follower.legend

    def resume(self) -> None:
        """Watching starts again, so whatever game shows next is believed at once."""
        self._follower.resume()
        self._note(None, 0)

    def see(
        self, reading: PictureReading, now: float, *, still: bool = True, overlapped: bool = False
    ) -> Move | None:
        """The move that is due, if any. The caller must play it, and show `obstacle`.

        `now` is when the picture was taken, in seconds. `still` says that it had stopped moving,
        and `overlapped` that our own window lies over the board.
        """
        session, options = self._session, self._session.options
        empty = SeenGame(options.boards, options.sequence, options.limit)
        if self._rules != (options.length, empty):
            self._follower, self._rules = Follower(empty), (options.length, empty)
            self._switched_to = None
        sighting = _sighting(reading, session.setup.lexicon, options.boards)
        is_ours = self._has_our_shape(reading, sighting)
        move = self._follower.see(sighting if is_ours else None, session.state, now, still=still)
        self._has_followed |= bool(self._follower.seen.rows)
        is_next = not (is_ours or overlapped) and self._may_switch_to(reading, sighting)
        lasted = self._shape_watch.seconds_of(is_next and _shape(reading), now)
        if is_ours:
            obstacle = self._in_the_way_of_ours(reading, sighting)
        elif is_next:
            obstacle, move = None, self._switch(reading, lasted)
        else:
            obstacle = self._in_place_of_ours(reading, sighting)
        if overlapped and (obstacle or not is_ours):  # else it hides nothing that we need
            obstacle = obstacles.own_window()
        self._note(obstacle, now)
        return move

    def offer_of_game(self, reading: PictureReading) -> Notice | None:
        """Offer the named game that is being followed, the first time that it is recognised."""
        game = switching.game_to_offer(reading, self._session.setup)
        if not game or game in self._offered or reading.length != self._session.options.length:
            return None
        if self.obstacle or self._session.state.blank or self._is_over():
            return None
        self._offered.add(game)
        return switching.offer_to_name(game, reading.length)

    def _is_over(self) -> bool:
        return self._session.game.won or self._session.game.lost

    def _has_our_shape(self, reading: PictureReading, sighting: Sighting) -> bool:
        """Whether the boards can be all of this game's, or a part of them."""
        options, seen = self._session.options, self._follower.seen
        if reading.length != options.length or reading.count > options.boards:
            return False
        if reading.count == options.boards:
            return not (reading.scrolled and reading.across > 1)
        if reading.across > 1 or reading.has_empty_neighbour or reading.scrolled:
            return True
        # A board alone is a game of its own, unless it ends with our latest row.
        # In Sequence mode it may also be the next to show, which has more rows than a usual one.
        game = seen.with_sighting(sighting) if seen.rows and sighting.groups else None
        is_up_to_date = game and game.rows[-1].row.word == sighting.rows[-1].row.word
        return bool(is_up_to_date) or (options.sequence and reading.height != usual_guesses(1))

    def _in_the_way_of_ours(self, reading: PictureReading, sighting: Sighting) -> Obstacle | None:
        follower = self._follower
        if self._is_over():
            return None
        is_lost = follower.is_lost and not (reading.is_cut_off and len(sighting.rows) == 1)
        if not is_lost and (obstacle := obstacles.out_of_sight(follower, reading)):
            is_smaller = reading.height == usual_guesses(reading.game_boards) != follower.seen.limit
            if follower.handover.given or not is_smaller:
                return obstacle
            offers = self._offer_to_switch(reading).offers  # it may be a game of fewer boards
            return obstacle._replace(notice=obstacle.notice._replace(offers=offers))
        covered = obstacles.covered_row(follower, sighting, len(self._session.state.rows))
        return covered or (obstacles.lost() if is_lost else None)

    def _in_place_of_ours(self, reading: PictureReading, sighting: Sighting) -> Obstacle | None:
        is_a_game = reading.area and (sighting.has_empty_row or not reading.doubts)
        if is_a_game and not self._is_one_side_of_ours(reading):
            return Obstacle(self._offer_to_switch(reading), obstacles.AFTER_AN_ANIMATION)
        if self._is_over():  # a pop-up follows every game
            return None
        return obstacles.no_board(self._follower, reading, len(self._session.state.rows))

    def _is_one_side_of_ours(self, reading: PictureReading) -> bool:
        words, parts = [each.row.word for each in self._follower.seen.rows], reading.rows()
        is_narrower = bool(parts) and reading.length < self._session.options.length
        return is_narrower and all(any(part.word in word for word in words) for part in parts)

    def _may_switch_to(self, reading: PictureReading, sighting: Sighting) -> bool:
        """Whether the player has plainly gone on to a game of another shape.

        Before any game was followed, the shape is the one that they chose, so we only offer.
        """
        options, seen = self._session.options, self._follower.seen
        is_whole = sighting.has_empty_row and not (reading.unclear or reading.may_be_wider)
        if not is_whole or self._switched_to == _shape(reading):
            return False
        if switching.game_to_play(reading, self._session.setup):
            return False
        is_todays = reading.length in options.rules.lengths and reading.count == options.boards
        if not (self._has_followed or is_todays):
            return False
        if reading.length < options.length:  # it may be ours, with a window over one side of it
            if not reading.boards:
                return bool(seen.rows) or is_todays
            return not self._is_one_side_of_ours(reading)
        boards = reading.game_boards
        return boards >= options.boards or reading.height == usual_guesses(boards)

    def _switch(self, reading: PictureReading, lasted: float) -> Move | None:
        """The move to the shape on the screen, once it has lasted. Slower if it costs a game."""
        is_playing = self._session.state.rows and not self._is_over()
        if lasted < (obstacles.AFTER_AN_ANIMATION if is_playing else obstacles.SOON):
            return None
        self._switched_to = _shape(reading)
        moves = (offer.accept for offer in self._offer_to_switch(reading).offers)
        state = new_game((), frozenset(), reading.first_letter).state
        return next((NewGame(state, m.options) for m in moves if isinstance(m, NewGame)), None)

    def _offer_to_switch(self, reading: PictureReading) -> Notice:
        state, setup = PlayState(), self._session.setup
        return switching.offer_to_switch(reading, reading.game_boards, state, setup, self._store)

    def _note(self, obstacle: Obstacle | None, now: float) -> None:
        """Tell of an obstacle once it has lasted, and take that back when it ends.

        One obstacle may give way to another again and again, which must not keep us silent.
        """
        this_one = self._obstacle_watch.seconds_of(obstacle and obstacle.notice.text, now)
        any_one = self._hindrance_watch.seconds_of(obstacle is None, now)
        if obstacle is None:
            self.obstacle = None
        elif self.obstacle:
            if this_one >= obstacle.patience and self.obstacle.text != obstacle.notice.text:
                self.obstacle = obstacle.notice
        elif this_one >= obstacle.patience or any_one >= max(
            obstacle.patience, obstacles.AFTER_AN_ANIMATION
        ):
            self.obstacle = obstacle.notice


def _shape(reading: PictureReading) -> tuple[int, int]:
    return reading.length, reading.game_boards
