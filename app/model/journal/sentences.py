"""The journal's games and figures in words, for the window and the terminal."""

from dataclasses import replace
from pathlib import PurePath

from guessagain.app.model.phrases import MODES, language_name
from guessagain.app.storage.journal import Entry
from guessagain.app.storage.journal.figures import Comparison, Kind, Summary
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import Mode
from guessagain.solver.rules.language import ENGLISH, find_language
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.named_games import ANY, find_game

MISTAKES_NAMED = 3


def score_line(entry: Entry) -> str:
    """As the game writes it: 4/6, or X/6 for a loss."""
    return f"{len(entry.rows) if entry.won else 'X'}/{entry.options.limit}"


def title(kind: Kind) -> str:
    if kind.game != ANY:
        return find_game(kind.game).title
    return tr_count(
        "Any game: {count} board of {length} letters",
        "Any game: {count} boards of {length} letters",
        kind.boards,
        length=kind.length,
    )


def notes(entry: Entry) -> list[str]:
    """Labels for what sets a game apart from a plain one of the player's own words."""
    options, first_letter = entry.options, capitals(entry.clues.first_letter)
    named, language = find_game(options.game), options.language or ENGLISH
    ours = sum(row.word in entry.suggested for row in entry.rows)
    some_ours = tr_count("{count} word suggested", "{count} words suggested", ours)
    all_notes = (
        named.title if named.name != ANY else entry.daily and tr("daily"),
        language not in (ENGLISH, named.language) and language_name(find_language(language)),
        options.mode is not Mode.NORMAL and tr(MODES[options.mode]),
        options.sequence and not named.sequence and tr("Sequence"),
        first_letter and tr("first letter {letter}", letter=first_letter),
        bool(replace(entry.clues, first_letter="")) and tr("with clues"),
        ours and (tr("on our suggestions") if entry.followed else some_ours),
        entry.revealed and tr("it was {word}", word=capitals(entry.revealed)),
    )
    return [note for note in all_notes if note and isinstance(note, str)]


def against_solver(comparison: Comparison) -> str:
    return tr(
        "You take {player:.2f} guesses a game. On the same answers, the solver takes {solver:.2f}.",
        player=comparison.player,
        solver=comparison.solver,
    )


def skill(summary: Summary) -> str:
    """The mean skill and what it covers, or nothing if no game has one."""
    if summary.skill is None:
        return tr("Skill counts only words that you chose yourself.") if summary.followed else ""
    return tr(
        "Your skill is {skill:.0f} out of 99, on the words that you chose yourself.",
        skill=summary.skill,
    )


def times(count: int) -> str:
    return tr_count("{count} time", "{count:,} times", count)


def already_kept() -> str:
    return tr("That game is already in the journal.")


def exported(count: int, path: PurePath) -> str:
    return tr_count(
        "Saved {count} game in {path}.", "Saved {count:,} games in {path}.", count, path=path
    )


def imported(read: int, added: int) -> str:
    done = tr_count("Added {count} game.", "Added {count:,} games.", added)
    return (
        f"{done} " + tr("The journal already had {known:,}.", known=read - added)
        if read > added
        else done
    )
