"""When a row has stopped changing, and so can be believed."""

from guessagain.app.model.following.sightings import SeenRows, Sighting

BRIEFLY, OUTLASTING_A_TOAST = 0.25, 2.5
"""For how many seconds a sighting must last to be believed, if it is unsure or is unlikely."""
_FOR_EACH_TILE = 0.35
"""Seconds in which a game that colours its tiles one by one gets to the next. Sutom takes 0.22."""
_OUTLASTING_A_FLASH = 0.6
"""Seconds. A rejected word may flash a colour, but doesn't hold one shade of it for so long."""


class Stopwatch:
    """Tells for how long a value has stayed the same."""

    def __init__(self) -> None:
        self._value: object = object()
        self._since = 0.0

    def seconds_of(self, value: object, now: float) -> float:
        if value != self._value:
            self._value, self._since = value, now
        return now - self._since


class Steadiness:
    """For how many seconds the screen has shown what it shows now."""

    def __init__(self) -> None:
        self._rows, self._fills, self._picture = Stopwatch(), Stopwatch(), Stopwatch()
        self.same_rows = self._same_fills = self._at_rest = 0.0
        self._still = True

    def note(self, sighting: Sighting | None, now: float, *, still: bool) -> None:
        """Take in one look. `still` says that the picture had stopped moving."""
        rows = sighting and (sighting.groups, sighting.first_letter)
        self.same_rows = self._rows.seconds_of(rows, now)
        self._same_fills = self._fills.seconds_of((rows, sighting and sighting.last_fills), now)
        self._at_rest = min(self.same_rows, self._picture.seconds_of(still, now) * still)
        self._still = still

    def allows(self, sighting: Sighting, new_rows: SeenRows) -> bool:
        """Whether the latest sighting, which adds these rows, can be believed yet."""
        if not new_rows:
            return self._still or self.same_rows >= BRIEFLY
        if sighting.unturned and self.same_rows < _FOR_EACH_TILE * (sighting.unturned + 1):
            return False
        if self.same_rows >= OUTLASTING_A_TOAST:
            return True
        if any(each.doubts for each in new_rows):  # as a row reads while it turns, or is typed
            may_change = new_rows[-1].may_be_typed or (sighting.unturned and sighting.first_letter)
            return self._at_rest >= BRIEFLY and not may_change
        # No half-turned row looks like a win, and a fast game clears one before it comes to rest.
        if any(each.wins for each in new_rows) and not sighting.may_be_a_flash:
            return True
        if sighting.has_new_fills:  # they may be fading in
            return self._same_fills >= (BRIEFLY if self._still else _OUTLASTING_A_FLASH)
        return self._still or self._same_fills >= BRIEFLY
