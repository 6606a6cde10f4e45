"""Decides when to wait, when to follow a game, and when another has begun.

The screen often misleads. Tiles flip, toasts and pop-ups hide rows, a backdrop dims the colours.
So each sighting is set against the rows seen so far, which makes it one `Scene`, and nothing is
done about a scene until it has lasted:

    Scene           After        The follower
    NO_BOARD                     waits
    PART_OF_GAME                 waits
    NO_GAME                      waits, and is lost
    THIS_GAME       at once      takes the new rows
    BETTER_READING  a toast      corrects the rows
    NEXT_GAME       at once      starts a game
    EMPTIED         a moment     starts a game
    OTHER_GAME      a toast      starts a game, and is lost till then

"At once" is as soon as the new rows have stopped changing, which `Steadiness` tells.
"""

from enum import Enum, auto
from functools import lru_cache

from guessagain.app.model.following.handover import Handover
from guessagain.app.model.following.seen_game import SeenGame
from guessagain.app.model.following.sightings import Sighting
from guessagain.app.model.following.steadiness import BRIEFLY, OUTLASTING_A_TOAST, Steadiness
from guessagain.app.model.moves import Move
from guessagain.app.model.state import PlayState
from guessagain.app.sources.reading import Legend
from guessagain.solver.rules.colours import GREY

_OUTLASTING_A_FLIP = 1.0
_with_sighting = lru_cache(maxsize=2)(SeenGame.with_sighting)
"""A board at rest gives the same sighting several times a second."""


class Stage(Enum):
    """Where the follower stands."""

    STARTING = auto()
    """Nothing has been believed since watching started, so the first game in sight is ours."""
    FOLLOWING = auto()
    """We have a game, and are slow to give it up."""
    BETWEEN_GAMES = auto()
    """An empty board has shown since our last row, so other rows are the next game's."""


class Scene(Enum):
    """What a sighting is, beside the game being followed."""

    NO_BOARD = auto()
    PART_OF_GAME = auto()
    """Too little of it to place: only empty rows, or one row with the rest scrolled away."""
    NO_GAME = auto()
    """Rows that neither go on from ours nor can be a game in progress."""
    THIS_GAME = auto()
    BETTER_READING = auto()
    """A clear view of our whole board, which differs from what we took it for."""
    NEXT_GAME = auto()
    EMPTIED = auto()
    """Our unfinished game has been cleared."""
    OTHER_GAME = auto()
    """A game in progress in place of ours, with no sign that ours had ended."""


class Follower:
    """Follows games of one word length and one number of boards."""

    def __init__(self, empty: SeenGame) -> None:
        self.handover = Handover(empty)
        self.stage, self.scene = Stage.STARTING, Scene.NO_BOARD
        self.legend: Legend = frozenset()
        """What the colours have meant so far. The reader holds to it."""
        self.expects_empty_rows = False
        """The latest game began with empty rows in sight, so without them it is covered."""
        self._steadiness = Steadiness()

    @property
    def seen(self) -> SeenGame:
        return self.handover.seen

    @property
    def is_lost(self) -> bool:
        return self.scene in (Scene.NO_GAME, Scene.OTHER_GAME)

    @property
    def has_settled(self) -> bool:
        """Whether the screen has shown the same rows for longer than a tile takes to turn."""
        return self._steadiness.same_rows >= _OUTLASTING_A_FLIP

    def resume(self) -> None:
        """Watching starts again, so whatever game shows next is believed at once."""
        self.stage, self.legend, self.expects_empty_rows = Stage.STARTING, frozenset(), False
        self._steadiness = Steadiness()

    def see(
        self, sighting: Sighting | None, state: PlayState, now: float, *, still: bool = True
    ) -> Move | None:
        """The move that brings `state` up to date, if one is due. The caller must play it.

        Give None while no board shows, and the same sighting again while it lasts. `now` is in
        seconds, and `still` says that the picture had stopped moving.
        """
        self._steadiness.note(sighting, now, still=still)
        self.scene, game = self._scene_of(sighting, state) if sighting else (Scene.NO_BOARD, None)
        if not (sighting and game):
            return None
        new_rows = tuple(each for each in game.rows if each not in self.seen.rows)
        if not self._steadiness.allows(sighting, new_rows):
            return None
        if (
            self.scene is not Scene.THIS_GAME
            and not sighting.rows
            and self.stage is Stage.FOLLOWING
        ):
            self.stage = Stage.BETWEEN_GAMES
        if self._steadiness.same_rows < _patience(self.scene):
            return None
        if new_rows:
            self.legend = sighting.legend
        was_starting, self.stage = self.stage is Stage.STARTING, Stage.FOLLOWING
        if self.scene in (Scene.THIS_GAME, Scene.BETTER_READING):
            self.scene = Scene.THIS_GAME
            return self.handover.go_on(game, sighting, state)
        self.scene, self.expects_empty_rows = Scene.THIS_GAME, sighting.has_empty_row
        may_go_on = was_starting or not self.handover.goes_to(state)
        return self.handover.begin(game, state, may_go_on=may_go_on)

    def _scene_of(self, sighting: Sighting, state: PlayState) -> tuple[Scene, SeenGame | None]:
        """The scene, and the game that it would leave us with. There is none if we only wait."""
        seen = self.seen
        continued = _with_sighting(seen, sighting)
        afresh = _with_sighting(seen.cleared(sighting.first_letter), sighting)
        if not (afresh and self._can_be_in_play(sighting, afresh)):
            return (
                (Scene.THIS_GAME, continued) if continued and seen.rows else (Scene.NO_GAME, None)
            )
        if self._is_next_game(sighting, state, goes_on=bool(continued)):
            return Scene.NEXT_GAME, afresh
        if seen.rows and not sighting.rows:
            scene = self._scene_of_empty_rows(sighting)
        elif afresh.corrects(seen, sighting) and not (continued and sighting.may_be_dimmed):
            scene = Scene.BETTER_READING
        elif continued:
            return Scene.THIS_GAME, continued
        else:
            scene = self._scene_of_other_rows(sighting, state)
        return scene, None if scene in (Scene.PART_OF_GAME, Scene.NO_GAME) else afresh

    def _can_be_in_play(self, sighting: Sighting, game: SeenGame) -> bool:
        """Whether a board can be a game in progress, and not just a picture of some rows.

        It can if it has an empty row to play in. Some games show none, and then its rows must
        agree, and be unlike the examples in instructions, which light one tile each.
        """
        rows = sighting.rows
        if not rows or sighting.has_empty_row:
            return bool(game.rows) or not rows
        agree = any(each.shown and all(c is not None for _, c in each.doubts) for each in rows)
        if game.boards > 1:  # the empty rows may have scrolled away
            return agree
        lit = {len(each.row.word) - each.row.colours[0].count(GREY) for each in rows}
        is_a_part = self.expects_empty_rows and (len(rows) == 1 or sighting.next_row_is_covered)
        return agree and lit != {1} and not is_a_part

    def _is_next_game(self, sighting: Sighting, state: PlayState, *, goes_on: bool) -> bool:
        """Whether a game in progress is plainly a new one for us."""
        seen, rows = self.seen, sighting.rows
        if self.stage is Stage.STARTING:
            return not (goes_on and self.handover.goes_to(state))
        if sighting.first_letter and not seen.rows:
            return sighting.first_letter != seen.first_letter or state.blank
        # Cleared between two looks, and perhaps opened with the same word.
        has_one_row = len(rows) == 1 < len(seen.rows) and rows[0] not in seen.rows[1:]
        is_whole = sighting.height >= seen.limit
        return seen.is_over and has_one_row and is_whole and not (goes_on and seen.boards > 1)

    def _scene_of_empty_rows(self, sighting: Sighting) -> Scene:
        """With the top out of sight, these may be only the empty rows below ours."""
        seen, is_whole = self.seen, sighting.height >= self.seen.limit
        if seen.is_over and self.handover.given == len(seen.rows):
            return Scene.NEXT_GAME if is_whole or seen.boards == 1 else Scene.OTHER_GAME
        return Scene.EMPTIED if is_whole else Scene.PART_OF_GAME

    def _scene_of_other_rows(self, sighting: Sighting, state: PlayState) -> Scene:
        seen, rows = self.seen, sighting.rows
        if self.stage is Stage.BETWEEN_GAMES or not self.handover.goes_to(state):
            return Scene.NEXT_GAME
        has_top = sighting.height >= seen.limit or sighting.groups[0].is_below_others
        if seen.boards > 1 and len(rows) == 1 and not (has_top or seen.is_over):
            return Scene.PART_OF_GAME
        is_misread = len(rows) <= len(seen.rows) and any(each in seen.rows for each in rows[1:])
        return Scene.NO_GAME if is_misread else Scene.OTHER_GAME


def _patience(scene: Scene) -> float:
    """For how many seconds a scene must last before we act on it."""
    if scene in (Scene.BETTER_READING, Scene.OTHER_GAME):
        return OUTLASTING_A_TOAST
    return BRIEFLY if scene is Scene.EMPTIED else 0
