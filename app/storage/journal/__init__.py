"""The journal of finished real games. docs/reference/journal.md says what is kept and counted."""

from guessagain.app.storage.journal.entry import DamagedGame, Entry, Grades, PoorTurn
from guessagain.app.storage.journal.store import Journal

__all__ = ["DamagedGame", "Entry", "Grades", "Journal", "PoorTurn"]
