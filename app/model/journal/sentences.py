"""The journal's games and figures in words, for the window and the terminal."""

from pathlib import PurePath

from guessagain.app.model.phrases import counted
from guessagain.app.storage.journal import Entry
from guessagain.app.storage.journal.figures import Comparison, Summary
from guessagain.solver import Mode
from guessagain.solver.rules.language import ENGLISH, find_language
from guessagain.solver.rules.letters import capitals

MISTAKES_NAMED = 3
ALREADY_KEPT = "That game is already in the journal."


def score_line(entry: Entry) -> str:
    """As the game writes it: 4/6, or X/6 for a loss."""
    return f"{len(entry.rows) if entry.won else 'X'}/{entry.options.limit}"


def notes(entry: Entry) -> list[str]:
    """What sets a game apart from a plain Wordle of the player's own words."""
    options, first_letter = entry.options, entry.clues.first_letter
    language = options.language or ENGLISH
    ours = sum(row.word in entry.suggested for row in entry.rows)
    all_notes = (
        entry.daily and "daily",
        language != ENGLISH and find_language(language).name,
        options.mode is not Mode.NORMAL and f"{options.mode} mode",
        options.sequence and "sequence",
        entry.clues
        and (f"first letter {capitals(first_letter)}" if first_letter else "with clues"),
        ours and ("on our suggestions" if entry.followed else f"{counted(ours, 'word')} suggested"),
        entry.revealed and f"it was {capitals(entry.revealed)}",
    )
    return [note for note in all_notes if isinstance(note, str)]


def against_solver(comparison: Comparison) -> str:
    games, player, solver = comparison
    which = "that game" if games == 1 else f"the same {games:,} games"
    return f"You take {player:.2f} guesses a game. The solver would take {solver:.2f} on {which}."


def skill(summary: Summary) -> str:
    """The mean skill and what it covers, or nothing if no game has one."""
    if summary.skill is None:
        return "Skill counts only words that you chose yourself." if summary.followed else ""
    return f"Your skill is {summary.skill:.0f} out of 99, on the words that you chose yourself."


def times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"


def exported(count: int, path: PurePath) -> str:
    return f"Saved {counted(count, 'game')} in {path}."


def imported(read: int, added: int) -> str:
    known = f" The journal already had {read - added:,}." if read > added else ""
    return f"Added {counted(added, 'game')}.{known}"
