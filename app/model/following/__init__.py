"""Follows a watched game: turns what the screen shows, moment by moment, into moves."""

from guessagain.app.model.following.entering import take_rows
from guessagain.app.model.following.follower import OUTLASTING_A_TOAST, Follower
from guessagain.app.model.following.sightings import Outline, Sighting

__all__ = ["OUTLASTING_A_TOAST", "Follower", "Outline", "Sighting", "take_rows"]
