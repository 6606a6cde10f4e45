"""What each look at the watched screen gives the game: perhaps a move, and perhaps a notice."""

from functools import lru_cache

from guessagain.app.model.choices import Choices
from guessagain.app.model.following.follower import BRIEFLY, OUTLASTING_A_TOAST, Follower
from guessagain.app.model.following.from_picture import offer_to_switch
from guessagain.app.model.following.sightings import Sighting
from guessagain.app.model.moves import Move, NewGame
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.phrases import counted, joined
from guessagain.app.model.session import Session
from guessagain.app.model.state import PlayState
from guessagain.app.sources.reading import PictureReading
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.game import guess_limit

_CHOOSE = Offer("Show me where the board is", "watch-area")
_NO_BOARD = Notice("Still watching, but the board can't be seen.", (_CHOOSE,), warning=True)
_INSTRUCTIONS = Notice("Watching. Close the instructions or pop-up over the board.", (_CHOOSE,))
_IN_THE_WAY = Notice("This window overlaps the board. Move it aside.", warning=True)
_UNBELIEVABLE = Notice(
    "The rows on the screen don't fit this game. Uncover the board, or press new game.",
    (_CHOOSE,),
    warning=True,
)
_sighting = lru_cache(maxsize=1)(Sighting.of)
"""A board at rest gives the same reading several times a second."""


class ScreenInput:
    """Follows the games on the screen, of whatever kind. It changes nothing itself."""

    def __init__(self, session: Session, choices: Choices) -> None:
        self._session, self._choices = session, choices
        self._follower, self._kind = Follower(), (0, 0, False)
        self.trouble: Notice | None = None
        """Why the board isn't being followed, once that has lasted."""
        self._latest_trouble: Notice | None = None
        self._trouble_since = 0.0

    def resume(self) -> None:
        """Watching starts again, so whatever game shows next is believed at once."""
        self._follower.resume()
        self.trouble = self._latest_trouble = None

    def see(
        self, reading: PictureReading, now: float, *, still: bool = True, overlapped: bool = False
    ) -> Move | None:
        """The move that is due, if any. The caller must play it, and show `trouble`.

        `now` is in seconds. `still` says that the picture had stopped moving, and `overlapped`
        that our own window lies over the board.
        """
        session, options = self._session, self._session.options
        if self._kind != (kind := (options.length, options.boards, options.sequence)):
            self._follower, self._kind = Follower(options.boards, sequence=options.sequence), kind
        sighting = _sighting(reading, session.setup.lexicon, options.boards)
        is_ours = self._is_our_kind(reading, sighting)
        move = self._follower.see(sighting if is_ours else None, session.state, now, still=still)
        patience = OUTLASTING_A_TOAST
        if not reading.area:
            trouble = self._why_no_board(reading)
        elif not is_ours:
            trouble = self._other_kind(reading)
        elif self._follower.is_lost and not (reading.is_cut_off and len(sighting.rows) == 1):
            trouble, patience = _UNBELIEVABLE, OUTLASTING_A_TOAST + 2 * BRIEFLY
        elif trouble := self._out_of_sight(reading):
            patience = 2 * BRIEFLY  # until they scroll, the player has no next word
        else:
            trouble = self._covered(sighting)
        self._note(_IN_THE_WAY if overlapped else trouble, now, patience)
        if reading.area and not is_ours and not overlapped:
            return self._switch(reading, sighting)
        return move

    def _is_our_kind(self, reading: PictureReading, sighting: Sighting) -> bool:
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
        return bool(is_up_to_date) or (options.sequence and reading.height != guess_limit(1))

    def _other_kind(self, reading: PictureReading) -> Notice:
        shown = reading.length, reading.game_boards
        return offer_to_switch(
            "The screen", *shown, PlayState(), self._session.options, self._choices
        )

    def _switch(self, reading: PictureReading, sighting: Sighting) -> Move | None:
        """Go with a player who has left the game that we followed for another kind of game.

        Before any game was followed, the kind is the one that they chose, so we only offer.
        """
        follower, offers = self._follower, self.trouble.offers if self.trouble else ()
        move = offers[0].accept if offers else None
        is_in_play = reading.height > len(sighting.rows) and not reading.unclear
        if not (isinstance(move, NewGame) and follower.has_followed and is_in_play):
            return None
        if self._may_be_part_of_ours(reading):
            return None
        follower.has_followed = False  # so that a switch that fails is not tried again
        self.trouble = self._latest_trouble = None
        return move

    def _may_be_part_of_ours(self, reading: PictureReading) -> bool:
        """Whether another kind of game may be just ours, with a window over one side of it."""
        options, seen = self._session.options, self._follower.seen
        if reading.length < options.length:
            words = [each.row.word for each in seen.rows]
            return all(any(row.word in word for word in words) for row in reading.rows())
        is_whole = reading.height == guess_limit(reading.game_boards)
        return reading.game_boards < options.boards and not is_whole

    def _why_no_board(self, reading: PictureReading) -> Notice | None:
        if reading.has_examples:
            return _INSTRUCTIONS
        game = self._session.game
        return None if game.won or game.lost else _NO_BOARD  # a pop-up follows every game

    def _out_of_sight(self, reading: PictureReading) -> Notice | None:
        seen, place = self._follower.seen, self._follower.given
        if seen.boards == 1:
            return None
        if place == len(seen.rows):
            if not seen.rows or seen.is_over or _shows_row_after(seen.rows[-1].row.word, reading):
                return None
            return Notice(f"Row {place + 1} is out of sight. Scroll to it, or zoom out.")
        boards = seen.unseen(place)
        named = f"board{'s' * (len(boards) > 1)} {joined(str(n + 1) for n in boards)}"
        if len(boards) > 4:
            named = counted(len(boards), "board")
        text = f"Row {place + 1} is out of sight on {named}. Scroll to it, or zoom out."
        offers: tuple[Offer, ...] = ()
        if not place and reading.height == guess_limit(reading.game_boards) != seen.limit:
            offers = self._other_kind(reading).offers  # it may be a game of fewer boards
        return Notice(text, offers, warning=True)

    def _covered(self, sighting: Sighting) -> Notice | None:
        """Name a row that is on the screen, but can't be read."""
        seen, place = self._follower.seen, self._follower.given
        is_new = len(sighting.rows) > len(seen.rows) and not sighting.rows[-1].shown
        if place == len(seen.rows) and not is_new:
            return None
        text = f"Row {place - seen.start + 1} can't be read. Uncover it, zoom in, or type it here."
        return (
            None
            if place - seen.start < len(self._session.state.rows)
            else Notice(text, warning=True)
        )

    def _note(self, trouble: Notice | None, now: float, patience: float) -> None:
        """Tell of a trouble once it has lasted, and take that back when it ends."""
        if (trouble and trouble.text) != (self._latest_trouble and self._latest_trouble.text):
            self.trouble, self._latest_trouble, self._trouble_since = None, trouble, now
        if now - self._trouble_since >= patience:
            self.trouble = self._latest_trouble


def _shows_row_after(word: str, reading: PictureReading) -> bool:
    """Whether the row that follows this word is in sight on some unsolved board."""
    return any(
        turns and turns[-1].word == word and not is_win(turns[-1].colours) and height > len(turns)
        for part in filter(None, (reading, reading.scrolled))
        for turns, height in zip(part.boards, part.heights, strict=False)
    )
