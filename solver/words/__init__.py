"""What we know of English words: how likely each is, and what it means."""
