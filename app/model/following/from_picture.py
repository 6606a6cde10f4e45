"""What one picture gives a game: its whole rows, and word of those that it doesn't show."""

from typing import NamedTuple

from guessagain.app.model.choices import Choices
from guessagain.app.model.moves import NewGame
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.phrases import counted, joined
from guessagain.app.model.state import Doubt, PlayState
from guessagain.app.options import Options
from guessagain.app.sources.reading import PictureReading
from guessagain.solver import GuessAgainError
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
    covered += [gap.row for gap in reading.gaps if gap.row == len(reading.rows())]
    warnings = []
    if covered:
        warnings.append(
            f"{_left_out(covered)}: part of the board is covered. Take the picture again."
        )
    if cut_off:
        warnings.append(f"{_left_out(cut_off)}: some boards are cut off. Zoom out or scroll.")
    if reading.game_boards > reading.count:
        warnings.append("Some of the boards are out of sight. Zoom out until they all show.")
    return WholeRows(tuple(kept.values()), frozenset(doubts), warnings)


def _left_out(places: list[int]) -> str:
    numbers = joined(str(place + 1) for place in places)
    return f"Row {numbers} was left out" if len(places) == 1 else f"Rows {numbers} were left out"


def why_no_rows(reading: PictureReading, name: str) -> str:
    """What to tell the player of a picture in which no row was submitted."""
    if reading.empty:
        return f"The board in {name} has no submitted row."
    why = " It shows the game's instructions: close them first." * reading.has_examples
    return f"No Wordle board was found in {name}.{why}"


def offer_to_switch(
    source: str, length: int, boards: int, state: PlayState, now: Options, choices: Choices
) -> Notice:
    """Say that `source` shows another kind of game, and offer to play it from `state`.

    The switch is for that game alone, and is not saved.
    """
    shown, played = [], []
    if boards != now.boards:
        shown.append(counted(boards, "board"))
        played.append(counted(now.boards, "board"))
    if length != now.length:
        shown.append(counted(length, "letter"))
        played.append(counted(now.length, "letter"))
    theirs, ours = " of ".join(shown), " of ".join(played)
    text = f"{source} shows a game with {theirs}, and this one has {ours}."
    try:
        options = choices.proposal(now, {"length": length, "boards": boards})
    except GuessAgainError as error:
        return Notice(f"{text} {error}", warning=True)
    return Notice(text, (Offer(f"Switch to {theirs}", NewGame(state, options)),), warning=True)
