"""A game as an immutable value: the rows so far, and what follows from them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from guessagain.resources.translation import tr, tr_count
from guessagain.solver.errors import IllegalError, MalformedError
from guessagain.solver.rules import modes, vocabulary
from guessagain.solver.rules.board import Board
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import (
    HIDDEN,
    Colours,
    parse_colours,
)
from guessagain.solver.rules.letters import capitals, normalise, parse_word
from guessagain.solver.rules.lexicon import Lexicon
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.named_games import usual_guesses
from guessagain.solver.rules.scorer import Flags, Ids

BOARDS = range(1, 33)
MOST_GUESSES = 64


class Row(NamedTuple):
    """A played word and its colours on each board; empty on a board solved earlier."""

    word: str
    colours: tuple[Colours, ...]

    def __str__(self) -> str:
        """The row as the command line and our files spell it: `house:goeeg,,?`."""
        return f"{self.word}:{','.join(HIDDEN if HIDDEN in c else c for c in self.colours)}"

    @classmethod
    def parse(cls, text: str, length: int, spell: Callable[[str], str] = normalise) -> Self:
        """Read what `str` writes, with the colours in any spelling. Raises MalformedError."""
        word, colon, boards = text.partition(":")
        if not colon:
            raise MalformedError(
                tr("{text!r} is not a row: write word:colours, as in house:goeeg.", text=text)
            )
        word = parse_word(word, length, spell)
        return cls(word, tuple(c and _shown_or_hidden(c, length) for c in boards.split(",")))


@dataclass(frozen=True, eq=False)
class Game:
    """A game in progress. A move gives a new game, so the old one is the undo.

    >>> game = Game(Lexicon(["house", "mouse", "horse"])).after("horse", "ggegg")
    >>> game.board().candidates()
    [Candidate(word='house', probability=1.0)]
    """

    lexicon: Lexicon
    _: KW_ONLY
    mode: Mode = Mode.NORMAL
    boards: int = 1
    strict: bool = False
    """No saving in expected guesses is worth any chance of losing."""
    everyday: bool = False
    """Suggest everyday words, unless only rare ones are likely or a rare one averts a loss."""
    sequence: bool = False
    """Only the first unsolved board shows its colours. Those of the later ones are `?`."""
    guesses: int | None = None
    """The guesses allowed, if they are not those that are usual for such boards."""
    clues: Clues = NO_CLUES
    rows: tuple[Row, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "mode", Mode(self.mode))
        if self.boards not in BOARDS:
            raise IllegalError(
                tr(
                    "A game has {least} to {most} boards, not {boards}.",
                    least=BOARDS[0],
                    most=BOARDS[-1],
                    boards=self.boards,
                )
            )
        if self.guesses is not None and not self.boards <= self.guesses <= MOST_GUESSES:
            raise IllegalError(
                tr(
                    "This game can have {least} to {most} guesses, not {guesses}.",
                    least=self.boards,
                    most=MOST_GUESSES,
                    guesses=self.guesses,
                )
            )
        if self.boards > 1 and self.mode is not Mode.NORMAL:
            raise IllegalError(tr("Hard mode and ultra mode need a single board."))
        if self.boards > 1 and self.clues:
            raise IllegalError(tr("Clues need a single board."))
        if self.boards == 1 and self.sequence:
            raise IllegalError(tr("Sequence mode needs several boards."))
        for pattern in self.clues.pattern, *self.clues.not_at:
            if len(pattern) not in (0, length := self.lexicon.length):
                raise MalformedError(
                    tr_count(
                        "{pattern} has {count} place, not {length}.",
                        "{pattern} has {count} places, not {length}.",
                        len(pattern),
                        pattern=capitals(pattern),
                        length=length,
                    )
                )

    def after(self, word: str, colours: str | Sequence[str]) -> Self:
        """The game with one more row. Give colours for each board, or join them by commas."""
        if self.won:
            raise IllegalError(tr("The game is already won."))
        word = parse_word(word, self.lexicon.length)
        texts = colours.split(",") if isinstance(colours, str) else colours
        if len(texts) != self.boards:
            raise MalformedError(
                tr(
                    "Give one set of colours for each board: {boards}, not {given}.",
                    boards=self.boards,
                    given=len(texts),
                )
            )
        parse = _shown_or_hidden if self.sequence else parse_colours
        parsed = tuple(
            "" if board.solved else parse(text, len(word))
            for board, text in zip(self.all_boards, texts, strict=True)
        )
        game = replace(self, rows=(*self.rows, Row(word, parsed)))
        # Spare the new game from filtering the whole list again.
        vars(game)["all_boards"] = _advance(self.all_boards, game.rows[-1])
        return game

    @cached_property
    def all_boards(self) -> tuple[Board, ...]:
        boards = (Board.start(self.lexicon, self.clues),) * self.boards
        for row in self.rows:
            boards = _advance(boards, row)
        return boards

    def board(self, index: int = 0) -> Board:
        return self.all_boards[index]

    @cached_property
    def open_boards(self) -> list[Board]:
        """The unsolved boards in view on which some word fits. Don't change the result."""
        in_view = self.all_boards[: self.boards_in_view]
        return [board for board in in_view if board.remaining and not board.solved]

    @property
    def boards_in_view(self) -> int:
        """How many boards, from the first, show their colours. In most games they all do."""
        unsolved = (number for number, board in enumerate(self.all_boards, 1) if not board.solved)
        return next(unsolved, self.boards) if self.sequence else self.boards

    @property
    def limit(self) -> int:
        return self.guesses or usual_guesses(self.boards, sequence=self.sequence)

    @property
    def guesses_left(self) -> int:
        return max(0, self.limit - len(self.rows))

    @property
    def begun(self) -> bool:
        """Something is known of the answer, so the next guess is no opener."""
        return bool(self.rows or self.clues)

    @property
    def won(self) -> bool:
        """Every board is solved, within the limit or not."""
        return all(board.solved for board in self.all_boards)

    @property
    def lost(self) -> bool:
        """The guesses ran out. Play may go on."""
        return len(self.rows) > self.limit if self.won else not self.guesses_left

    def objection(self, guess: str) -> str | None:
        """Why the rules forbid `guess`, or None if they don't."""
        by_rows = (modes.objection(self.mode, turn, guess) for turn in self.board().turns)
        by_clues = self.clues.objection(self.mode, guess) if self.clues else None
        return by_clues or next(filter(None, by_rows), None)

    def suggestible(self) -> Ids:
        """The legal guesses that may be suggested now. Some word of each open board is one."""
        return self._legal(vocabulary.for_now(self.lexicon, self.open_boards, self.everyday))

    def suggestible_later(self) -> Ids:
        """What a search may plan to guess on later turns, when a rare word may have come to fit."""
        return self._legal(vocabulary.for_later(self.lexicon, self.open_boards, self.everyday))

    def _legal(self, words: Flags) -> Ids:
        ids = np.flatnonzero(words)
        if self.clues:
            ids = ids[self.clues.allow(self.mode, self.lexicon.scorer, ids)]
        if self.mode is not Mode.NORMAL:
            for turn in self.board().turns:
                ids = ids[modes.allowed(self.mode, turn, self.lexicon.scorer, ids)]
        return ids


def _shown_or_hidden(text: str, length: int) -> Colours:
    return HIDDEN * length if set(text.strip()) == {HIDDEN} else parse_colours(text, length)


def _advance(boards: tuple[Board, ...], row: Row) -> tuple[Board, ...]:
    return tuple(
        board if board.solved else board.after(row.word, colours)
        for board, colours in zip(boards, row.colours, strict=True)
    )
