"""The user's word lists: their layouts, and edits that leave every other byte alone."""
