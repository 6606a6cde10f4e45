"""The play state: all that the player has entered in one game, as one frozen value."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias

from guessagain.solver import Board, Game
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import GREEN, GREY, HIDDEN, Colours
from guessagain.solver.rules.game import BOARDS, Row
from guessagain.solver.rules.share import Grid

HINT_COUNT = 4
"""The most hints in one turn. The last of them is the word to try."""

Tile: TypeAlias = tuple[int, int]
"""A board and a column."""
Doubt: TypeAlias = tuple[int, int, int | None]
"""A board, a row, and a column or None for the whole row. All count from 0."""


@dataclass(frozen=True)
class Draft:
    """What the player has entered in the row that is not submitted yet."""

    word: str = ""
    """Empty until the player types a word or colours ours. Till then the row shows the advice."""
    own: bool = False
    """The player chose the word."""
    marks: Mapping[Tile, str] = field(default_factory=dict)
    """The colours that the player set."""

    @classmethod
    def of(cls, row: Row) -> Self:
        marks = {(b, n): c for b, each in enumerate(row.colours) for n, c in enumerate(each)}
        return cls(row.word, own=True, marks=marks)


_certain_colours = lru_cache(maxsize=BOARDS[-1])(Board.certain_colours)
"""Remembered, because each click asks it again of every board."""


def _today() -> date:
    return date.today()


@dataclass(frozen=True)
class PlayState:
    """All that the player has entered in one game. It is what undo restores."""

    rows: tuple[Row, ...] = ()
    """As entered. If an edit makes an early row a win, the game ends there but these stay."""
    draft: Draft = field(default_factory=Draft)
    waiting: int = 0
    """How many of the last rows still need their colours: they were typed ahead, or their board
    has just come into view."""
    clues: Clues = NO_CLUES
    pasted: tuple[Grid, ...] = ()
    """A share grid for each board. Rows still to come take their colours from it."""
    doubts: frozenset[Doubt] = frozenset()
    """The tiles that a picture left unsure."""
    hints: int = 0
    """How many hints were given in this turn."""
    hints_only: bool = False
    """The player asked for a hint, so this game shows no answers."""
    suggested: frozenset[str] = frozenset()
    """The words that were played on our advice. The player chose the others."""
    day: date = field(default_factory=_today)
    """The puzzle's date: the day of the game's first move."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    """Tells this game from every other, in the saved games and the journal."""

    @property
    def blank(self) -> bool:
        return not (self.rows or self.draft.word or self.clues)

    def pasted_row(self, place: int) -> dict[int, Colours]:
        """The colours that the pasted grids give a row, by board."""
        return {board: grid[place] for board, grid in enumerate(self.pasted) if place < len(grid)}

    @property
    def followed(self) -> bool:
        """Whether every word so far was our suggestion."""
        return self.suggested.issuperset(row.word for row in self.rows)


class Position(NamedTuple):
    """A state with what follows from it: all that a move may look at."""

    state: PlayState
    game: Game
    suggestion: str = ""
    """Our word for this turn, if the player may see it."""
    fill_greens: bool = False
    """Tiles start green where an earlier row has shown them to be."""

    @property
    def word(self) -> str:
        """The word in the row that is not submitted yet: the player's, or else ours."""
        return self.state.draft.word or self.suggestion

    def known_colours(self, board: int) -> dict[int, str]:
        """The draft's tiles that fill themselves in, by column."""
        word, view = self.word, self.game.board(board)
        if not word or self.state.waiting:
            return {}
        if self.game.boards > 1:
            return _certain_colours(view, word)
        if self.fill_greens:
            return view.known_greens(word)
        return {0: GREEN} if word[0] == self.game.clues.first_letter else {}

    def draft_colours(self, board: int) -> Colours:
        """The draft's colours: those that the player set, or else those known, or else grey."""
        known, marks = self.known_colours(board), self.state.draft.marks
        columns = range(self.game.lexicon.length)
        if board >= self.game.boards_in_view:
            return HIDDEN * len(columns)
        return "".join(marks.get((board, n), known.get(n, GREY)) for n in columns)

    def draft_row(self) -> Row:
        """The row that submitting would add."""
        boards = enumerate(self.game.all_boards)
        colours = ("" if board.solved else self.draft_colours(n) for n, board in boards)
        return Row(self.word, tuple(colours))

    def needs_colours(self, board: int) -> bool:
        """Whether the player has anything to tell us about the draft on this board."""
        unknown = len(self.known_colours(board)) < self.game.lexicon.length
        return unknown and board < self.game.boards_in_view and not self.game.board(board).solved


def play_out(start: Game, rows: tuple[Row, ...]) -> Game:
    """The game after these rows, up to its win. A board that an edit has reopened reads grey."""
    game = start
    for word, colours in rows:
        if not game.won:
            game = game.after(word, [each or GREY * len(word) for each in colours])
    return game
