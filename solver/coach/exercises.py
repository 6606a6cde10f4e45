"""Find positions worth training on, by playing games as a hasty player would."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from enum import StrEnum
from threading import Event
from typing import NamedTuple

import numpy as np

from guessagain.solver.coach import facts
from guessagain.solver.coach.grading import Assessment, assess
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.clues import OPEN, Clues
from guessagain.solver.rules.colours import Turn, score
from guessagain.solver.rules.game import Game
from guessagain.solver.rules.lexicon import Lexicon
from guessagain.solver.rules.modes import Mode

_MOST_GAMES = 1000
_MOST_SEARCHES = 40
"""What one deal may try. A list that has no position of a theme must say so soon."""
_MANY, _TOO_MANY = 20, 60
"""The likely words in a position about splitting. Long words leave fewer, so half will do."""
_TRAP_SHARE = 0.6
"""The least chance that the answer is in the trap."""
_OPENERS = 60
_COME_TO_MIND = 6
"""People open with one of a few well-known words, and go on with the first that they think of."""


class TrainingTheme(StrEnum):
    TRAP = "trap"
    SPLIT = "split"
    FINISH = "finish"
    MINE = "mine"
    """The player's own worst turns. They come from the journal, not from here."""


class Found(NamedTuple):
    game: Game
    tempting: Assessment
    """Of the best-known word that fits. Only in `FINISH` is that the best word too."""


def find(
    start: Game,
    theme: TrainingTheme,
    rng: random.Random,
    seen: Container[tuple[Turn, ...]] = (),
    stop: Event | None = None,
    *,
    first_letter: bool = False,
) -> Found | None:
    """Search for a position of `theme` whose turns are not among `seen`. None if none turns up.

    With `first_letter`, each game gives its answer's, as Sutom does.
    """
    looks_right, searches = _LOOKS_RIGHT[theme], 0
    for game in _hasty_positions(start, theme, rng, first_letter):
        if searches == _MOST_SEARCHES or (stop and stop.is_set()):
            break
        word = game.board().candidates(1, polite=True)[0].word
        if game.board().turns not in seen and looks_right(game, word):
            searches += 1
            if _teaches(game, theme, tempting := assess(game, word, stop=stop)):
                return Found(game, tempting)
    return None


def _hasty_positions(
    start: Game, theme: TrainingTheme, rng: random.Random, first_letter: bool
) -> Iterator[Game]:
    """The positions of games with a usual opener, and then well-known words that fit."""
    lexicon = start.lexicon
    known = lexicon.everyday & lexicon.welcome
    common = [word for word in lexicon.common() if known[lexicon.index(word)]]
    answers = _in_traps(common) if theme is TrainingTheme.TRAP else common
    openers = _usual_openers(lexicon, common)
    many = _MANY if lexicon.length <= 5 else _MANY // 2
    fewest = {TrainingTheme.TRAP: 3, TrainingTheme.SPLIT: many}.get(theme, 1)
    for _ in range(_MOST_GAMES if answers else 0):
        game, word, answer = start, rng.choice(openers), rng.choice(answers)
        if first_letter:
            game = replace(start, clues=Clues(first_letter=answer[0]))
            word = _hasty_guess(game, answer, rng)
        while word != answer and game.guesses_left > 2:
            game = game.after(word, score(word, answer))
            if game.board().likely < fewest:
                break
            yield game
            word = _hasty_guess(game, answer, rng)


def _usual_openers(lexicon: Lexicon, words: list[str]) -> list[str]:
    """Of the better-known half of `words`, those with the most common letters."""
    counts = Counter("".join(words))
    known = sorted(words, key=lambda word: -int(lexicon.familiarity[lexicon.index(word)]))
    known = known[: max(_OPENERS, len(words) // 2)]
    return sorted(known, key=lambda word: -sum(counts[letter] for letter in set(word)))[:_OPENERS]


def _hasty_guess(game: Game, answer: str, rng: random.Random) -> str:
    """One of the best-known words that fit. People put off those with a repeated letter."""
    board, lexicon = game.board(), game.lexicon
    ids = board.ids[: board.likely]
    ids = ids[lexicon.everyday[ids] & lexicon.welcome[ids]]
    if game.mode is not Mode.NORMAL:  # with one place left open, the mode would leave no choice
        ids = ids[facts.differences(lexicon, ids, answer).sum(axis=0) > 1]
    words = lexicon.spell(lexicon.ranked(ids)[:_COME_TO_MIND]) or [answer]
    most = max(len(set(word)) for word in words)
    return rng.choice([word for word in words if len(set(word)) == most])


def _in_traps(words: list[str]) -> list[str]:
    """The words that differ from two or more others in one and the same place."""
    families = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            families[word[:place] + OPEN + word[place + 1 :]].append(word)
    return sorted({word for family in families.values() if len(family) > 2 for word in family})


def _looks_like_trap(game: Game, word: str) -> bool:
    """The answer is likely in a trap that takes too long to guess through, and has a way out."""
    trap = facts.trap_around(game.board(), word)
    if not trap or trap.chance < _TRAP_SHARE or len(trap.words) <= min(3, game.guesses_left):
        return False
    ids = np.array([*map(game.lexicon.index, trap.words)])
    codes = np.sort(game.lexicon.scorer.table(ids, game.suggestible()), axis=0)
    most_outcomes = 1 + np.count_nonzero(np.diff(codes, axis=0), axis=0).max()
    return bool(most_outcomes > 2)


def _looks_like_split(game: Game, word: str) -> bool:
    """Many words fit, and the tempting one leaves a large share of them."""
    board = game.board()
    return board.likely <= _TOO_MANY and facts.split(board, word).average_left >= board.likely / 5


def _looks_like_finish(game: Game, word: str) -> bool:
    """One word fits, and the green letters don't all but spell it."""
    board = game.board()
    return board.remaining == 1 and len(board.known_greens(word)) <= len(word) - 2


_LOOKS_RIGHT: dict[TrainingTheme, Callable[[Game, str], bool]] = {
    TrainingTheme.TRAP: _looks_like_trap,
    TrainingTheme.SPLIT: _looks_like_split,
    TrainingTheme.FINISH: _looks_like_finish,
}
"""Cheap tests of a position and its tempting word, which spare most searches."""


def _teaches(game: Game, theme: TrainingTheme, tempting: Assessment) -> bool:
    """Whether players know the best word, and the tempting one fails in the theme's own way."""
    if not game.lexicon.everyday[game.lexicon.index(tempting.best)]:
        return False
    return theme is TrainingTheme.FINISH or (
        not tempting.passes and (Mistake.TRAP in tempting.mistakes) == (theme is TrainingTheme.TRAP)
    )
