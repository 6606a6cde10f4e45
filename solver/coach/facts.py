"""What a player could have seen for themselves about a word, with no search.

Rare words would swamp every count, so these facts are about the board's likely words.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from guessagain.solver.rules.board import Board
from guessagain.solver.rules.clues import OPEN
from guessagain.solver.rules.colours import GREY, ORANGE, Colours, is_win
from guessagain.solver.rules.lexicon import Lexicon
from guessagain.solver.rules.scorer import Flags, Ids

_SMALLEST_TRAP = 3


class Trap(NamedTuple):
    """Three or more likely words that differ in one place only."""

    pattern: str
    """Such as `_oist`."""
    words: tuple[str, ...]
    chance: float
    """That the answer is one of them."""


class Group(NamedTuple):
    """The likely words that would give a guess the same colours."""

    colours: Colours
    ids: Ids


@dataclass(frozen=True)
class Split:
    """What playing a word does to the likely words."""

    chance: float
    """That the word is the answer."""
    sizes: tuple[int, ...]
    """Of its groups, largest first. A win is a group of one."""
    tests: str
    """Its untried letters whose colours could go either way."""
    doubled: str
    """Its untried letters that take two tiles or more."""
    average_left: float
    most_left: int
    """The likely words that it leaves on average, and at worst. A win leaves none."""
    most_of_all: int
    """The words that it leaves at worst, rare ones included."""
    worst_trap: Trap | None
    """The largest trap that its colours can leave, with no other likely word beside it."""


@dataclass(frozen=True)
class Slips:
    """The ways in which a word ignores the board. A good test of new letters has some too."""

    absent: str
    """Its letters that are known not to be in the answer."""
    dropped: str
    """The letters known to be in the answer that it leaves out."""
    same_place: str
    """Its letters that stand where they have been orange, or where a clue says they are not."""
    repeated: bool
    """It has been played before."""


def likely_words(board: Board) -> list[str]:
    """The likely words that are fit to show, likeliest first."""
    lexicon = board.lexicon
    return lexicon.spell(lexicon.ranked(lexicon.fit_to_show(board.ids[: board.likely])))


def untried(board: Board, word: str) -> str:
    """The letters of `word` of which nothing is known yet, each once."""
    known = board.letter_colours()
    return _distinct([letter for letter in word if letter not in known])


def groups(board: Board, word: str) -> list[Group]:
    """The likely words by the colours that they would give `word`, the largest group first."""
    by_colours = replace(board, ids=board.ids[: board.likely]).split(word)
    found = map(Group, by_colours, by_colours.values())
    return sorted(found, key=lambda group: (-len(group.ids), is_win(group.colours)))


def split(board: Board, word: str) -> Split:
    """Some word must fit `board`."""
    likely, weights = replace(board, ids=board.ids[: board.likely]), board.lexicon.weights
    found = groups(board, word)
    left = [ids for colours, ids in found if not is_win(colours)]
    certain, new = likely.certain_colours(word), untried(board, word)
    return Split(
        chance=board.chance_of(word),
        sizes=tuple(len(group.ids) for group in found),
        tests=_distinct([x for place, x in enumerate(word) if x in new and place not in certain]),
        doubled="".join(letter for letter in new if word.count(letter) > 1),
        average_left=float(
            sum(weights[ids].sum() * len(ids) for ids in left) / weights[likely.ids].sum()
        ),
        most_left=max(map(len, left), default=0),
        most_of_all=max(map(len, board.split(word).values())),
        worst_trap=next(filter(None, (_as_trap(board, ids) for ids in left)), None),
    )


def slips_of(board: Board, words: Iterable[str]) -> Iterator[Slips]:
    known = board.letter_colours()
    present = sorted(letter for letter, colour in known.items() if colour != GREY)
    played = {turn.word for turn in board.turns}
    wrong_places = {
        (place, letter)
        for turn in board.turns
        for place, (letter, colour) in enumerate(zip(*turn, strict=True))
        if colour == ORANGE
    }.union(board.clues.misplaced)
    for word in words:
        yield Slips(
            absent=_distinct([letter for letter in word if known.get(letter) == GREY]),
            dropped="".join(letter for letter in present if letter not in word),
            same_place=_distinct([tile[1] for tile in enumerate(word) if tile in wrong_places]),
            repeated=word in played,
        )


def pattern(board: Board) -> str:
    """The letters whose places are known, such as `_a_er`."""
    placed = board.placed()
    return "".join(placed.get(place, OPEN) for place in range(board.lexicon.length))


def trap_around(board: Board, word: str) -> Trap | None:
    """The likeliest trap that `word` is a guess inside."""
    if not board.chance_of(word):
        return None
    ids = board.ids[: board.likely]
    differs = differences(board.lexicon, ids, word)
    count = differs.sum(axis=0)  # a word is in a place's trap if it differs nowhere else
    traps = (_as_trap(board, ids[count == in_place]) for in_place in differs)
    return max(filter(None, traps), key=lambda trap: trap.chance, default=None)


def differences(lexicon: Lexicon, ids: Ids, word: str) -> Flags:
    """By place and then by word, where the words of `ids` differ from `word`."""
    return np.asarray(lexicon.scorer.letters[:, ids] != np.array([*map(ord, word)])[:, None])


def _as_trap(board: Board, ids: Ids) -> Trap | None:
    if len(ids) < _SMALLEST_TRAP:
        return None
    lexicon = board.lexicon
    letters = lexicon.scorer.letters[:, ids]
    shared = (letters == letters[:, :1]).all(axis=1)
    if np.count_nonzero(~shared) > 1:
        return None
    words = tuple(lexicon.spell(lexicon.ranked(ids)))
    shape = "".join(x if same else OPEN for x, same in zip(words[0], shared, strict=True))
    return Trap(shape, words, float(lexicon.weights[ids].sum() / lexicon.weights[board.ids].sum()))


def _distinct(letters: Sequence[str]) -> str:
    return "".join(dict.fromkeys(letters))
