"""Hints, practice, reviews and the journal, for the window and the terminal alike."""
