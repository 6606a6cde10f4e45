"""Turns an unfinished game into the form in which it is stored, and back."""

from guessagain.app.model.state import Draft, PlayState, Position
from guessagain.app.options import Options
from guessagain.app.storage.autosave import SavedGame


def as_saved(position: Position, options: Options) -> SavedGame | None:
    """The game as it is stored, or None if there is nothing to come back to."""
    state = position.state
    if state.blank or position.game.won:
        return None
    return SavedGame(
        state.id,
        state.day,
        options,
        tuple(map(str, state.rows)),
        draft=str(position.draft_row()) if state.draft.word else None,
        waiting=state.waiting,
        clues=state.clues,
        suggested=tuple(sorted(state.suggested)),
        hints_only=state.hints_only,
        doubts=tuple(sorted(state.doubts, key=str)),
    )


def resumed(saved: SavedGame) -> PlayState:
    return PlayState(
        tuple(map(saved.parse, saved.rows)),
        Draft.of(saved.parse(saved.draft)) if saved.draft else Draft(),
        saved.waiting,
        saved.clues,
        doubts=frozenset(saved.doubts),
        hints_only=saved.hints_only,
        suggested=frozenset(saved.suggested),
        day=saved.day,
        id=saved.id,
    )
