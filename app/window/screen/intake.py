"""The old name of `picture_input`, until the window imports that."""

from guessagain.app.window.screen.picture_input import choose_picture, drop, paste, take_picture

__all__ = ["choose_picture", "drop", "paste", "take_picture"]
