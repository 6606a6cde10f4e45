"""Everything that a player can do to a game. A move is a plain value that makes a new state."""

import re
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from guessagain.app.model.state import Doubt, Draft, PlayState, Position, Tile, play_out
from guessagain.app.options import Options
from guessagain.resources.translation import tr
from guessagain.solver import Game, IllegalError, MalformedError
from guessagain.solver.coach.repair import Change
from guessagain.solver.rules.clues import Clues
from guessagain.solver.rules.colours import (
    GREEN,
    GREY,
    HIDDEN,
    Colours,
    cycle,
    is_win,
    recolour,
    score,
)
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.share import Grid


class ListEdit(NamedTuple):
    """Words to put in the player's word list, and words to take out of it."""

    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class Effect(NamedTuple):
    """All that a move changes."""

    state: PlayState
    edit: ListEdit | None = None
    options: Options | None = None
    """The options of a new game, if it has others."""


@dataclass(frozen=True)
class Move:
    """Most moves change only the state, and define `after`. The others define `effect`.

    Both raise IllegalError if the move can't be made.
    """

    ends_draft: ClassVar[bool] = False
    """Undo brings the draft back whole, without the clicks that built it as further steps."""

    def after(self, position: Position) -> PlayState:
        return position.state

    def effect(self, position: Position) -> Effect:
        return Effect(self.after(position))


@dataclass(frozen=True)
class CycleTile(Move):
    """A click: the next colour, or with a step of -1 the one before."""

    row: int
    board: int
    column: int
    step: int = 1

    def after(self, position: Position) -> PlayState:
        state, column = position.state, self.column
        if self.row < len(state.rows):
            word, boards = state.rows[self.row]
            colours = boards[self.board].strip(HIDDEN) or GREY * len(word)
            colours = recolour(colours, column, cycle(colours[column], self.step))
            checked = {(self.board, self.row, column), (self.board, self.row, None)}
            state = _recoloured(state, self.row, self.board, colours)
            return replace(state, doubts=position.state.doubts - checked)
        if not position.word or self.board >= position.game.boards_in_view:
            return state
        colour = cycle(position.draft_colours(self.board)[column], self.step)
        return _marked(position, {(self.board, column): colour})


@dataclass(frozen=True)
class PaintRow(Move):
    """All the colours of one row on one board."""

    row: int
    board: int
    colours: Colours

    def after(self, position: Position) -> PlayState:
        if self.row < len(position.state.rows):
            return _recoloured(position.state, self.row, self.board, self.colours)
        return _marked(position, _marks(self.board, self.colours))


@dataclass(frozen=True)
class PasteGrid(Move):
    """Colour the rows from a share grid: one for each board, or a single one for `board`."""

    grids: tuple[Grid, ...]
    board: int = 0

    def after(self, position: Position) -> PlayState:
        whole = len(self.grids) == position.game.boards
        state = replace(position.state, pasted=self.grids if whole else ())
        for board, grid in enumerate(self.grids, 0 if whole else self.board):
            for row, colours in enumerate(grid[: len(state.rows) + 1]):
                state = PaintRow(row, board, colours).after(position._replace(state=state))
        return _with_next_board(state, position.game)


@dataclass(frozen=True)
class AcceptRepair(Move):
    board: int
    changes: tuple[Change, ...]

    def after(self, position: Position) -> PlayState:
        state = position.state
        for change in self.changes:
            state = _recoloured(state, change.row, self.board, change.colours)
        return state


@dataclass(frozen=True)
class ChooseWord(Move):
    """Put the player's own word in the draft, or in an earlier row."""

    word: str
    row: int | None = None

    def after(self, position: Position) -> PlayState:
        state = position.state
        if self.row is not None and self.row < len(state.rows):
            state = _with_row(state, self.row, state.rows[self.row]._replace(word=self.word))
            doubts = frozenset(doubt for doubt in state.doubts if doubt[1] != self.row)
            return replace(state, doubts=doubts)
        if position.game.won:
            return state
        return replace(state, draft=replace(state.draft, word=self.word, own=True))


class TakeSuggestion(Move):
    """Put our word back in the draft."""

    def after(self, position: Position) -> PlayState:
        state = position.state
        if state.waiting:  # there is no suggestion yet, and the word would be lost
            return state
        word = position.suggestion if state.draft.marks else ""
        return replace(state, draft=replace(state.draft, word=word, own=False))


@dataclass(frozen=True)
class TypeAhead(Move):
    """Words that were played already, each in a row of its own, to be coloured afterwards."""

    words: tuple[str, ...]

    def after(self, position: Position) -> PlayState:
        for word in self.words:
            state, game = position.state, position.game
            if state.draft.own and not game.won:
                state = replace(
                    _appended(position, position.draft_row()), waiting=state.waiting + 1
                )
                game = play_out(game, state.rows[-1:])
            position = position._replace(state=state, game=game, suggestion="")
            position = position._replace(state=ChooseWord(word).after(position))
        return position.state


class Submit(Move):
    """Guess again: the draft becomes a row."""

    ends_draft = True

    def after(self, position: Position) -> PlayState:
        state = position.state
        if state.waiting and (position.game.won or not position.word):
            state = replace(state, waiting=0)
        elif position.word:
            state = _appended(position, position.draft_row())
        else:
            raise IllegalError(tr("There is no word to colour yet."))
        return _with_next_board(_coloured_by_answers(state), position.game)


@dataclass(frozen=True)
class EnterRow(Move):
    """A whole row at once: the next one, or in place of an earlier one."""

    row: Row
    place: int | None = None
    ends_draft = True

    def after(self, position: Position) -> PlayState:
        if self.place is not None and self.place < len(position.state.rows):
            state = _with_row(position.state, self.place, self.row)
        else:
            state = _appended(position, self.row)
        return _with_next_board(state, position.game)


@dataclass(frozen=True)
class ColourBoard(Move):
    """The colours of the rows so far, for the board that has come into view in Sequence mode."""

    colours: tuple[Colours, ...]

    def after(self, position: Position) -> PlayState:
        state, board = position.state, position.game.boards_in_view - 1
        for place, colours in enumerate(self.colours):
            state = _recoloured(state, place, board, colours)
        return _with_next_board(replace(state, waiting=0), position.game)


@dataclass(frozen=True)
class SetClues(Move):
    """Replace what the player knows of the answer apart from the rows."""

    clues: Clues
    same_edit: bool = False
    """It follows on from the clues set last, as each key typed does, and is undone with them."""
    keeps_first_letter: bool = True
    """A given first letter is a rule of the game, so other clues leave it in force."""

    def after(self, position: Position) -> PlayState:
        clues = self.clues
        if self.keeps_first_letter and not clues.first_letter:
            clues = replace(clues, first_letter=position.state.clues.first_letter)
        replace(position.game, clues=clues)  # the rules may refuse them
        return replace(position.state, clues=clues)


@dataclass(frozen=True)
class GotIt(Move):
    """The draft is the answer on this board. That submits it, unless other boards need colours."""

    board: int = 0
    ends_draft = True

    def after(self, position: Position) -> PlayState:
        if not position.word:
            raise IllegalError(tr("There is no word to colour yet."))
        marks = _marks(self.board, GREEN * position.game.lexicon.length)
        position = position._replace(state=_marked(position, marks))
        others = (n for n in range(position.game.boards) if n != self.board)
        if any(map(position.needs_colours, others)):
            return position.state
        return Submit().after(position)


@dataclass(frozen=True)
class SetRows(Move):
    """This game's rows, as a picture or the watched screen shows them."""

    rows: tuple[Row, ...]
    doubts: frozenset[Doubt] = frozenset()
    ends_draft = True

    def after(self, position: Position) -> PlayState:
        state = position.state
        if self.rows == state.rows and not state.waiting:
            return replace(state, doubts=frozenset(self.doubts))
        next_words = [row.word for row in self.rows[len(state.rows) :][:1]]
        suggested = state.suggested | {position.suggestion}.intersection(next_words)
        state = replace(state, rows=self.rows, draft=Draft(), waiting=0, hints=0, pasted=())
        return replace(state, doubts=frozenset(self.doubts), suggested=suggested)


class ConfirmDoubts(Move):
    """The doubtful tiles are right as they are."""

    def after(self, position: Position) -> PlayState:
        return replace(position.state, doubts=frozenset())


class GiveHint(Move):
    """One more hint, and no spoilers. A row that the player has coloured is submitted first."""

    def after(self, position: Position) -> PlayState:
        state = position.state
        if position.word and (state.draft.marks or state.waiting):
            state = Submit().after(position)
        return replace(state, hints=state.hints + 1, hints_only=True)


class ShowSuggestions(Move):
    def after(self, position: Position) -> PlayState:
        return replace(position.state, hints=0, hints_only=False)


class Nope(Move):
    """The game doesn't know the draft's word, so it leaves the list."""

    ends_draft = True

    def effect(self, position: Position) -> Effect:
        if not position.word or position.game.won:
            raise IllegalError(tr("There is no word to remove."))
        return Effect(replace(position.state, draft=Draft()), ListEdit(removed=(position.word,)))


@dataclass(frozen=True)
class AddWords(Move):
    """Add words to the list, or restore them."""

    words: tuple[str, ...]

    def effect(self, position: Position) -> Effect:
        return Effect(position.state, ListEdit(added=self.words))


@dataclass(frozen=True)
class NewGame(Move):
    """Another game: a fresh one, a resumed one, or one in a picture."""

    state: PlayState = field(default_factory=PlayState)
    options: Options | None = None
    """None keeps those in use."""
    ends_draft = True

    @classmethod
    def from_first_row(cls, text: str, options: Options) -> Self:
        """A game that gives its first letter, from its row as it stands: `M.......` or `m8`.

        Raises MalformedError unless that is one letter and one of the game's lengths.
        """
        lengths = options.rules.lengths
        if not (parts := re.fullmatch(r"([^\W\d_])\s*(?:([_?.…\s]+)|(\d\d?))", text.strip())):
            raise MalformedError(
                tr("Type the first letter, and a dot for each other tile, as in M.......")
            )
        dots = "".join((parts[2] or "").replace("…", "...").split())
        if (length := 1 + len(dots) if dots else int(parts[3])) not in lengths:
            raise MalformedError(
                tr(
                    "{game} has words of {least} to {most} letters, not {length}.",
                    game=options.rules.title,
                    least=min(lengths),
                    most=max(lengths),
                    length=length,
                )
            )
        clues = options.spell_clues(Clues(first_letter=parts[1]))
        return cls(PlayState(clues=clues), options.changed(length=length))

    def effect(self, position: Position) -> Effect:
        return Effect(self.state, options=self.options)


def _appended(position: Position, row: Row) -> PlayState:
    """The state with one more row, and a fresh draft."""
    state = position.state
    if position.game.won:
        raise IllegalError(tr("The game is already won."))
    rows, suggested = (*state.rows, row), state.suggested | ({position.suggestion} & {row.word})
    marks: dict[Tile, str] = {}
    for board, colours in state.pasted_row(len(rows)).items():
        marks |= _marks(board, colours)
    return replace(
        state, rows=rows, draft=Draft(marks=marks), waiting=0, hints=0, suggested=suggested
    )


def _coloured_by_answers(state: PlayState) -> PlayState:
    """Once a board's answer is known, it gives the colours of the rows that were left grey."""
    answer, boards = state.rows[-1]
    for board in (number for number, colours in enumerate(boards) if is_win(colours)):
        for place, (word, colours) in enumerate(state.rows):
            if set(colours[board]) == {GREY}:
                state = _recoloured(state, place, board, score(word, answer))
    return state


def _with_next_board(state: PlayState, game: Game) -> PlayState:
    """In Sequence mode, the rows of a board that comes into view turn grey and await colours."""
    if not game.sequence:
        return state
    game = play_out(replace(game, rows=()), state.rows)
    board = game.boards_in_view - 1
    for place, turn in enumerate(game.board(board).turns):
        if turn.hidden and (colours := state.pasted_row(place).get(board)):
            return _with_next_board(_recoloured(state, place, board, colours), game)
        if turn.hidden:
            state = _recoloured(state, place, board, GREY * len(turn.word))
            state = replace(state, waiting=len(state.rows))
    return state


def _marks(board: int, colours: Colours) -> dict[Tile, str]:
    return {(board, column): colour for column, colour in enumerate(colours)}


def _marked(position: Position, marks: dict[Tile, str]) -> PlayState:
    state = position.state
    if position.game.won:
        return state
    # Colours belong to a word, so from now on the row keeps it whatever the advice.
    draft = replace(state.draft, word=position.word, marks={**state.draft.marks, **marks})
    return replace(state, draft=draft)


def _recoloured(state: PlayState, place: int, board: int, colours: Colours) -> PlayState:
    word, old = state.rows[place]
    doubts = frozenset(doubt for doubt in state.doubts if doubt[:2] != (board, place))
    row = Row(word, (*old[:board], colours, *old[board + 1 :]))
    return replace(_with_row(state, place, row), doubts=doubts)


def _with_row(state: PlayState, place: int, row: Row) -> PlayState:
    return replace(state, rows=(*state.rows[:place], row, *state.rows[place + 1 :]))
