"""What we know of words: how likely each is, its language, and what it means."""
