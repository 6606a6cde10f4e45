"""A win with a word that the earlier rows or the clues rule out. One of the two is a slip."""

from dataclasses import dataclass, replace

from guessagain.app.model.moves import Move, PaintRow
from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.state import PlayState, Position, play_out
from guessagain.resources.translation import tr
from guessagain.solver import Clues, score
from guessagain.solver.rules.colours import is_win
from guessagain.solver.rules.letters import capitals


@dataclass(frozen=True)
class WinAnyway(Move):
    """The draft did win on this board, so it corrects what was entered before."""

    winning: Move
    board: int
    ends_draft = True

    def after(self, position: Position) -> PlayState:
        state, answer = self.winning.after(position), position.word
        for place, row in enumerate(state.rows):
            paint = PaintRow(place, self.board, score(row.word, answer))
            state = paint.after(position._replace(state=state))
        if not state.clues.fits(answer):
            given = state.clues.first_letter
            state = replace(state, clues=Clues(first_letter=given * answer.startswith(given)))
        return state


def question_about(move: Move, position: Position) -> Notice | None:
    """What to ask in place of making `move`, if it would submit such a win."""
    state, word = position.state, position.word
    new_rows = move.after(position).rows[len(state.rows) :]
    entered = new_rows[0].colours if new_rows else ()
    won = [number for number, colours in enumerate(entered) if colours and is_win(colours)]
    if not won:
        return None
    # Rows that still wait for their colours can contradict nothing.
    coloured = replace(position.game, rows=())
    coloured = play_out(coloured, state.rows[: len(state.rows) - state.waiting])
    for number in won:
        turns = [turn for turn in coloured.board(number).turns if not turn.hidden]
        fits = all(score(turn.word, word) == turn.colours for turn in turns)
        if not (fits and state.clues.fits(word)):
            name = capitals(word)
            text = tr(
                "{word} doesn't fit what you entered. If another word won, type it.", word=name
            )
            label = tr("{word} won: correct the rest", word=name)
            return Notice(text, (Offer(label, WinAnyway(move, number)),), warning=True)
    return None
