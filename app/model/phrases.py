"""Sentences that the window and the terminal share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from guessagain.resources.translation import figure, tr, tr_count, tr_later
from guessagain.solver import Game, Lexicon, Mode
from guessagain.solver.coach.repair import Repair
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import capitals

MODES = {
    Mode.NORMAL: tr_later("Normal mode"),
    Mode.HARD: tr_later("Hard mode"),
    Mode.ULTRA: tr_later("Ultra mode"),
}
_LANGUAGE_NAMES = {
    # Translators: each of these fills {language}, so write it as in the middle of a sentence.
    tr_later("Dutch"),
    tr_later("English"),
    tr_later("French"),
    tr_later("German"),
    tr_later("Italian"),
    tr_later("Portuguese"),
    tr_later("Spanish"),
}
_NOTABLE_RISK = 0.005
_MOST_NAMED = 5


class _Questions(NamedTuple):
    """The ways to ask whether a tile had one colour."""

    by_letter: str
    by_place: str
    """For a letter that the word has twice."""
    further: str
    """For another tile of the same row."""


_QUESTIONS = {
    GREY: _Questions(
        tr_later("Row {row}: was the {letter} grey?"),
        tr_later("Row {row}: was tile {place} ({letter}) grey?"),
        tr_later("And tile {place} ({letter}) grey?"),
    ),
    ORANGE: _Questions(
        tr_later("Row {row}: was the {letter} orange?"),
        tr_later("Row {row}: was tile {place} ({letter}) orange?"),
        tr_later("And tile {place} ({letter}) orange?"),
    ),
    GREEN: _Questions(
        tr_later("Row {row}: was the {letter} green?"),
        tr_later("Row {row}: was tile {place} ({letter}) green?"),
        tr_later("And tile {place} ({letter}) green?"),
    ),
}
_HIGH_CONTRAST_QUESTIONS = _QUESTIONS | {
    ORANGE: _Questions(
        tr_later("Row {row}: was the {letter} in the wrong place?"),
        tr_later("Row {row}: was tile {place} ({letter}) in the wrong place?"),
        tr_later("And tile {place} ({letter}) in the wrong place?"),
    ),
    GREEN: _Questions(
        tr_later("Row {row}: was the {letter} in the right place?"),
        tr_later("Row {row}: was tile {place} ({letter}) in the right place?"),
        tr_later("And tile {place} ({letter}) in the right place?"),
    ),
}
"""In high contrast the right place is orange, so a colour's name would mislead."""


def listed(words: Iterable[str]) -> str:
    return ", ".join(map(capitals, words))


def named(words: Sequence[str]) -> str:
    """A few words by name, or many by number."""
    if len(words) <= _MOST_NAMED:
        return listed(words)
    return tr_count("{count:,} word", "{count:,} words", len(words))


def percent(chance: float) -> str:
    if 0 < chance < 0.001:
        return "<" + figure(0.001, ".1%")
    if 0.995 <= chance < 1:
        return ">" + figure(0.99, ".0%")
    return figure(chance, ".1%" if 0 < chance < 0.1 else ".0%")


def how_often_it_loses(chance: float) -> str:
    """A small risk, which a percentage would round away.

    >>> how_often_it_loses(0.0000314), how_often_it_loses(0.3), how_often_it_loses(0)
    ('loses 1 in 32,000', 'loses 30%', 'never loses')
    """
    if not chance:
        # Translators: these three stand beside a first word, in a narrow list: keep them short.
        return tr("never loses")
    if chance > 0.1:
        return tr("loses {chance}", chance=percent(chance))
    # Translators: one game in so many.
    return tr("loses 1 in {games:,}", games=round(float(f"{1 / chance:.2g}")))


def risk(chance: float) -> str:
    """The chance of losing, if it matters."""
    if chance < _NOTABLE_RISK:
        return ""
    return tr("Chance of losing: {chance}.", chance=percent(chance))


def count_left(game: Game) -> str:
    """The words that still fit or, with several boards, the unsolved boards."""
    if game.boards == 1:
        return tr_count("{count:,} word left", "{count:,} words left", game.board().remaining)
    unsolved = sum(not board.solved for board in game.all_boards)
    return tr_count("{count} board left", "{count} boards left", unsolved)


def result(game: Game) -> str:
    """How the game stands, once it is won or lost."""
    if game.won and game.lost:
        return tr_count(
            "Solved in {count} guess, past the limit.",
            "Solved in {count} guesses, past the limit.",
            len(game.rows),
        )
    if game.won:
        return tr_count("You won in {count} guess!", "You won in {count} guesses!", len(game.rows))
    if game.lost:
        return tr_count(
            "The game is lost after {count} guess, but you can go on.",
            "The game is lost after {count} guesses, but you can go on.",
            game.limit,
        )
    return ""


def language_used(lexicon: Lexicon) -> str:
    """Says whose weights the words of a player's own list have got."""
    if lexicon.language:
        # Translators: "They" are the words of a list.
        return tr("They are taken to be {language}.", language=language_name(lexicon.language))
    return tr("They are in no language that we know.")


def language_name(language: Language) -> str:
    """In the window's language. One that the catalogues don't know has its own name."""
    return tr(language.name) if language.name in _LANGUAGE_NAMES else language.own_name


def question(repair: Repair, *, high_contrast: bool = False) -> str:
    """Such as "Row 1: was the R orange?"."""
    asked = []
    for row, word, colours, columns in repair.changes:
        for column in columns:
            ways = (_HIGH_CONTRAST_QUESTIONS if high_contrast else _QUESTIONS)[colours[column]]
            first = ways.by_letter if word.count(word[column]) == 1 else ways.by_place
            message = first if column == columns[0] else ways.further
            asked.append(tr(message, row=row + 1, place=column + 1, letter=capitals(word[column])))
    return " ".join(asked)
