"""A game as an immutable value: the rows so far, and what follows from them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from guessagain.solver.errors import IllegalError, MalformedError
from guessagain.solver.rules import modes
from guessagain.solver.rules.colours import (
    GREEN,
    SHADES,
    Clue,
    Colours,
    decode,
    encode,
    is_win,
    parse_colours,
)
from guessagain.solver.rules.letters import capitals, parse_word
from guessagain.solver.rules.lexicon import Lexicon, Standing
from guessagain.solver.rules.modes import Mode
from guessagain.solver.rules.scorer import Flags, Floats, Ids

BOARDS = range(1, 33)
SPARE_GUESSES = 5
_LIKELY_RATIO, _LIKELY_SHARE = 0.08, 0.75


class Row(NamedTuple):
    """A played word and its colours on each board; empty on a board solved earlier."""

    word: str
    colours: tuple[Colours, ...]

    def __str__(self) -> str:
        return f"{self.word}:{','.join(self.colours)}"


class Candidate(NamedTuple):
    word: str
    probability: float


@dataclass(frozen=True, eq=False)
class Board:
    """What is known of one secret word."""

    lexicon: Lexicon
    clues: tuple[Clue, ...]
    ids: Ids
    """The answers that fit the clues, heaviest first."""

    def after(self, word: str, colours: Colours) -> Self:
        fits = self.lexicon.scorer.against(word, self.ids) == encode(colours)
        return type(self)(self.lexicon, (*self.clues, Clue(word, colours)), self.ids[fits])

    @cached_property
    def solved(self) -> bool:
        return bool(self.clues) and is_win(self.clues[-1].colours)

    @property
    def remaining(self) -> int:
        return len(self.ids)

    @property
    def stuck(self) -> bool:
        """No word fits."""
        return not self.solved and not self.remaining

    @cached_property
    def chances(self) -> Floats:
        """The probability of each of `ids`."""
        weights = self.lexicon.weights[self.ids]
        return weights / float(weights.sum())

    @cached_property
    def likely(self) -> int:
        """How many of the leading `ids`, or `candidates()`, are likely. The rest are rare.

        A likely word has about a tenth of the first one's chance or more. If those leave much of
        the chance to others, the next words count too. Equal words are never parted.
        """
        if not self.remaining:
            return 0
        chances = self.chances
        last_needed = chances[chances.cumsum().searchsorted(_LIKELY_SHARE)]
        return int(np.count_nonzero(chances >= min(_LIKELY_RATIO * chances[0], last_needed)))

    def chance_of(self, word: str) -> float:
        if word not in self.lexicon:
            return 0.0
        return float(self.chances[self.ids == self.lexicon.index(word)].sum())

    def learns_from(self, guess: str) -> bool:
        """Whether `guess` can win, or tell any two of the words that fit apart."""
        return len(self.split(guess)) > 1 or self.chance_of(guess) > 0

    def candidates(self, most: int | None = None, *, polite: bool = False) -> list[Candidate]:
        """The words that fit, likeliest first. `polite` omits slurs while other words fit."""
        weights = self.lexicon.weights
        ids = self.lexicon.fit_to_show(self.ids) if polite else self.ids
        if most and most < len(ids):  # sort only those that can make the cut
            ids = ids[weights[ids] >= weights[ids[most - 1]]]
        ids = ids[np.lexsort((ids, -weights[ids]))][:most]
        chances = weights[ids] / weights[self.ids].sum()
        return list(map(Candidate, self.lexicon.spell(ids), chances.tolist()))

    def split(self, guess: str) -> dict[Colours, Ids]:
        """The words that fit, grouped by the colours that they would give `guess`."""
        codes = self.lexicon.scorer.against(guess, self.ids)
        order = np.argsort(codes, kind="stable")
        distinct, starts = np.unique(codes[order], return_index=True)
        groups = np.split(self.ids[order], starts)[1:]
        return {
            decode(code, len(guess)): group
            for code, group in zip(distinct.tolist(), groups, strict=True)
        }

    def certain_colours(self, guess: str) -> dict[int, str]:
        """The tiles of `guess`, by column, on which all the words that fit agree."""
        codes = self.lexicon.scorer.against(guess, self.ids)
        certain = {}
        for column in range(len(guess) if self.remaining else 0):
            digits = codes // 3 ** (len(guess) - 1 - column) % 3
            if digits.min() == digits.max():
                certain[column] = SHADES[digits[0]]
        return certain

    def known_greens(self, guess: str) -> dict[int, str]:
        """The tiles of `guess`, by column, that an earlier row has shown to be green."""
        return {
            column: GREEN
            for word, colours in self.clues
            for column, colour in enumerate(colours)
            if colour == GREEN and word[column] == guess[column]
        }

    def letter_colours(self) -> dict[str, str]:
        """The best colour that each played letter has had: green, then orange, then grey."""
        tiles = [tile for clue in self.clues for tile in zip(*clue, strict=True)]
        return dict(sorted(tiles, key=lambda tile: SHADES.index(tile[1])))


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
    rows: tuple[Row, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "mode", Mode(self.mode))
        if self.boards not in BOARDS:
            raise IllegalError(f"A game has {BOARDS[0]} to {BOARDS[-1]} boards, not {self.boards}.")
        if self.boards > 1 and self.mode is not Mode.NORMAL:
            raise IllegalError(f"{self.mode.capitalize()} mode needs a single board.")

    def after(self, word: str, colours: str | Sequence[str]) -> Self:
        """The game with one more row. Give colours for each board, or join them by commas."""
        if self.won:
            raise IllegalError("The game is already won.")
        word = parse_word(word, self.lexicon.length)
        texts = colours.split(",") if isinstance(colours, str) else colours
        if len(texts) != self.boards:
            raise MalformedError(
                f"Give one set of colours for each board: {self.boards}, not {len(texts)}."
            )
        parsed = tuple(
            "" if board.solved else parse_colours(text, len(word))
            for board, text in zip(self.all_boards, texts, strict=True)
        )
        game = replace(self, rows=(*self.rows, Row(word, parsed)))
        # Spare the new game from filtering the whole list again.
        vars(game)["all_boards"] = _advance(self.all_boards, game.rows[-1])
        return game

    @cached_property
    def all_boards(self) -> tuple[Board, ...]:
        boards = (Board(self.lexicon, (), self.lexicon.answers),) * self.boards
        for row in self.rows:
            boards = _advance(boards, row)
        return boards

    def board(self, index: int = 0) -> Board:
        return self.all_boards[index]

    @property
    def open_boards(self) -> list[Board]:
        """The unsolved boards on which some word fits."""
        return [board for board in self.all_boards if board.remaining and not board.solved]

    @property
    def limit(self) -> int:
        return self.boards + SPARE_GUESSES

    @property
    def guesses_left(self) -> int:
        return max(0, self.limit - len(self.rows))

    @property
    def won(self) -> bool:
        """Every board is solved, within the limit or not."""
        return all(board.solved for board in self.all_boards)

    @property
    def lost(self) -> bool:
        """The guesses ran out. Play may go on."""
        return len(self.rows) > self.limit if self.won else not self.guesses_left

    def objection(self, guess: str) -> str | None:
        """Why the mode forbids `guess`, or None if it doesn't."""
        for clue in self.board().clues:
            if reason := modes.objection(self.mode, clue, guess):
                return f"{capitals(guess)} breaks {self.mode} mode: {reason}."
        return None

    def suggestible(self) -> Ids:
        """The legal guesses that may be suggested now. Some word of each open board is one."""
        polite = self._polite()
        if not self.everyday:
            return self._legal(polite)
        known = polite & self.lexicon.everyday
        offered = known.copy()
        for board in self.open_boards:
            if not known[board.ids[: board.likely]].any():
                offered[board.ids] = polite[board.ids]
        return self._legal(offered)

    def suggestible_later(self) -> Ids:
        """What a search may plan to guess on later turns, when a rare word may have come to fit."""
        offered = self._polite()
        if self.everyday:
            usable = self.lexicon.everyday.copy()
            for board in self.open_boards:
                usable[board.ids] = True
            offered &= usable
        return self._legal(offered)

    def _polite(self) -> Flags:
        """The words that are welcome, and the best-standing ones that fit each board."""
        standings = self.lexicon.standings
        polite: Flags = standings == Standing.WELCOME
        for board in self.open_boards:
            polite[board.ids[standings[board.ids] == standings[board.ids].min()]] = True
        return polite

    def _legal(self, words: Flags) -> Ids:
        ids = np.flatnonzero(words)
        if self.mode is not Mode.NORMAL:
            for clue in self.board().clues:
                ids = ids[modes.allowed(self.mode, clue, self.lexicon.scorer, ids)]
        return ids


def _advance(boards: tuple[Board, ...], row: Row) -> tuple[Board, ...]:
    return tuple(
        board if board.solved else board.after(row.word, colours)
        for board, colours in zip(boards, row.colours, strict=True)
    )
