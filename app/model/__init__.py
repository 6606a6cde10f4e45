"""The game as the window and the terminal both see it. No Qt."""
