"""The journal's games and figures in words, for the window and the terminal."""

from dataclasses import replace
from pathlib import PurePath

from guessagain.app.model.phrases import MODES, language_name
from guessagain.app.storage.journal import Entry
from guessagain.app.storage.journal.figures import Kind, Summary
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
    if kind.boards == 1:
        return tr("Any game: {length} letters", length=kind.length)
    return tr("Any game: {boards} boards, {length} letters", boards=kind.boards, length=kind.length)


def notes(entry: Entry) -> list[str]:
    """Labels for what sets a game apart from others of its kind."""
    options, first_letter = entry.options, capitals(entry.clues.first_letter)
    named, language = find_game(options.game), options.language or ENGLISH
    suggested = sum(row.word in entry.suggested for row in entry.rows)
    some_suggested = tr_count("{count} word suggested", "{count} words suggested", suggested)
    all_notes = (
        named.name == ANY and entry.daily and tr("daily"),
        language not in (ENGLISH, named.language) and language_name(find_language(language)),
        options.mode is not Mode.NORMAL and tr(MODES[options.mode]),
        options.sequence and not named.sequence and tr("Sequence"),
        first_letter and tr("first letter {letter}", letter=first_letter),
        bool(replace(entry.clues, first_letter="")) and tr("with clues"),
        suggested and (tr("on our suggestions") if entry.followed else some_suggested),
        entry.revealed and tr("it was {word}", word=capitals(entry.revealed)),
    )
    return [note for note in all_notes if note and isinstance(note, str)]


def skill(summary: Summary) -> str:
    """The mean skill, and what it leaves out. Empty if there is nothing to say."""
    said = []
    if summary.skill is not None:
        said.append(tr("Your skill is {skill:.0f} out of 99.", skill=summary.skill))
    if summary.followed:
        said.append(tr("A game played wholly on our suggestions has no skill."))
    return " ".join(said)


def times(count: int) -> str:
    return tr("once") if count == 1 else tr_count("{count} time", "{count:,} times", count)


def already_kept() -> str:
    return tr("That game is already in the journal.")


def exported(count: int, path: PurePath) -> str:
    return tr_count(
        "Saved {count} game in {path}.", "Saved {count:,} games in {path}.", count, path=path
    )


def imported(read: int, added: int) -> str:
    done = tr_count("Added {count} game.", "Added {count:,} games.", added)
    if known := read - added:
        return f"{done} " + tr("The journal already had {known:,}.", known=known)
    return done
