"""The user's files: word lists, removed words, history, settings, games and caches."""
