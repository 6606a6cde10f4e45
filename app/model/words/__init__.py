"""The words in play: a list in memory, the edits made to it, and its weights for a game."""
