"""What one picture gives a game: its whole rows, and word of those that it doesn't show."""

from dataclasses import replace
from typing import NamedTuple

from guessagain.app.model.following import switching
from guessagain.app.model.following.entering import new_game, take_rows
from guessagain.app.model.moves import Move
from guessagain.app.model.notices import Notice
from guessagain.app.model.session import Session
from guessagain.app.model.settings_store import SettingsStore
from guessagain.app.model.state import Doubt
from guessagain.app.sources.reading import PictureReading
from guessagain.resources.translation import all_of, tr, tr_count
from guessagain.solver.rules.colours import HIDDEN
from guessagain.solver.rules.game import Row


class WholeRows(NamedTuple):
    """The rows of a picture whose colours all show."""

    rows: tuple[Row, ...]
    doubts: frozenset[Doubt]
    warnings: list[str]
    """What was left out, and what to do about it."""


def whole_rows(reading: PictureReading) -> WholeRows:
    """Leave out each row with a tile that is covered or out of sight, as its colour is unknown."""
    # A board with no turns at all is hiding its colours, as in Sequence mode.
    showing = [n for n, turns in enumerate(reading.boards) if turns]
    kept, covered, cut_off = {}, [], []
    for place, row in enumerate(reading.rows()):
        unseen = [n for n in showing if HIDDEN in row.colours[n]]
        if not unseen:
            kept[place] = row
        elif any(place < len(reading.boards[n]) for n in unseen):
            covered.append(place)
        else:
            cut_off.append(place)
    places = {old: new for new, old in enumerate(kept)}
    doubts = {(b, places[row], column) for b, row, column in reading.doubts if row in places}
    if covered and kept:  # the game is not as it was played, so it stays out of the journal
        doubts.add((0, min(sum(place < covered[0] for place in kept), len(kept) - 1), None))
    if reading.next_row_is_covered:
        covered.append(len(reading.rows()))
    warnings = []
    if covered:
        text = tr_count(
            "Row {rows} is covered, and was left out. Uncover it and take the picture again.",
            "Rows {rows} are covered, and were left out. Uncover them and take the picture again.",
            len(covered),
            rows=_numbers(covered),
        )
        warnings.append(text)
    if cut_off:
        text = tr_count(
            "Row {rows} was left out: some boards are cut off. Zoom out or scroll.",
            "Rows {rows} were left out: some boards are cut off. Zoom out or scroll.",
            len(cut_off),
            rows=_numbers(cut_off),
        )
        warnings.append(text)
    if reading.game_boards > reading.count:
        warnings.append(tr("Some of the boards are out of sight. Zoom out until they all show."))
    return WholeRows(tuple(kept.values()), frozenset(doubts), warnings)


def _numbers(places: list[int]) -> str:
    return all_of(str(place + 1) for place in places)


def why_no_rows(reading: PictureReading) -> str:
    """What to tell the player of a picture in which no row was submitted."""
    if reading.empty:
        return tr("The board in the picture has no submitted row.")
    if reading.has_examples:
        return tr("The picture shows the game's instructions: close them first.")
    return tr("No Wordle board was found in the picture.")


def move_and_notices(
    reading: PictureReading, session: Session, store: SettingsStore
) -> tuple[Move | None, list[Notice]]:
    """The move that enters a picture's game, and what to say. Another shape is only offered."""
    (rows, doubts, warnings), letter = whole_rows(reading), reading.first_letter
    options, notices = session.options, [Notice(text, warning=True) for text in warnings]
    if not (reading.boards or letter):
        return None, [Notice(why_no_rows(reading), warning=True)]
    pictured = new_game(rows, doubts, letter)
    game = switching.game_to_offer(reading, session.setup)
    if (reading.length, reading.count) == (options.length, options.boards):
        move = take_rows(session.state, rows, doubts, letter) if rows or letter else None
    elif letter and not game and reading.length in options.rules.lengths:  # today's length
        move = replace(pictured, options=store.proposal(options, {"length": reading.length}))
    else:
        state, setup = pictured.state, session.setup
        offer = switching.offer_to_switch(reading, reading.count, state, setup, store)
        return None, [offer, *notices]
    if rows:
        text = tr_count(
            "Read {count} row from the picture.", "Read {count} rows from the picture.", len(rows)
        )
        notices.insert(0, Notice(text))
    return move, [*notices, *([switching.offer_to_name(game, reading.length)] if game else [])]
