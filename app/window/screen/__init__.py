"""Seeing the player's game: in a picture that they give us, or live on their screen."""
