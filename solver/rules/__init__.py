"""The rules of the game: letters, colours, word lists, modes and opponents."""
