"""Many games of the adviser against known answers, shared among processes."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from guessagain.app.engine.adviser import Adviser
from guessagain.app.engine.jobs import Jobs
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.history import Past, last_used
from guessagain.solver import Game, Lexicon, Strategy, for_daily
from guessagain.solver.rules.clues import NO_CLUES
from guessagain.solver.rules.colours import decode
from guessagain.solver.rules.opponents import play_all, play_on

Answers: TypeAlias = Sequence[str]
"""One game's secrets, one for each board."""
Deal: TypeAlias = dict[int, Answers]
"""Games by their number, which for a replay is their place in the history."""
Played: TypeAlias = dict[int, list[str]]
"""The guesses of each game, by its number."""

_GAMES_A_BATCH = 5
"""How many games a process takes at a time, where games have no positions in common."""
_MANY_GAMES = 1000
"""This many games always take long, so the workers start at once."""


@dataclass(frozen=True)
class SelfPlay:
    """What all the games of one `bench` run have in common."""

    options: Options
    lexicon: Lexicon
    warn: Warn
    past: list[Past]
    """In a replay of the daily game, each game is weighed by the puzzles before it."""
    opener: str | None
    """The first word of every game, or None if each game has its own."""

    def play(self, games: Deal) -> Iterator[Played]:
        """The games, a batch at a time. They are the same for any number of jobs."""
        batches: dict[object, Deal] = defaultdict(dict)
        for key, (number, answers) in zip(self._batch_keys(games), games.items(), strict=True):
            batches[key][number] = answers
        jobs = Jobs(self.options.jobs, self.warn, at_once=len(games) >= _MANY_GAMES)
        return jobs(self.play_batch, sorted(batches.values(), key=len, reverse=True))

    def _batch_keys(self, games: Deal) -> list[int]:
        """Games that give the opener the same colours go together: no search is then repeated."""
        if self.options.rules.first_letter:
            return [ord(answer[0]) for (answer,) in games.values()]
        if not self.opener or self.options.boards > 1:
            return [place // _GAMES_A_BATCH for place in range(len(games))]
        return _codes(self.lexicon, self.opener, [answer for (answer,) in games.values()])

    def play_batch(self, games: Deal) -> Played:
        """Play `games` in this process."""
        if self.past or self.options.strategy is Strategy.RANDOM:
            return {number: self._play_alone(number, answers) for number, answers in games.items()}
        adviser = Adviser(self.options, self.warn)
        start = self._start(self.lexicon, next(iter(games.values())))
        opener = self.opener or adviser.guess(start)
        if start.boards == 1:
            wanted = {answer for (answer,) in games.values()}
            lines = {line[-1]: line for line in _after_opener(start, opener, adviser, wanted)}
            return {number: lines[answer] for number, (answer,) in games.items()}

        def guess(game: Game) -> str:
            return adviser.guess(game) if game.rows else opener

        played = play_all(start, guess, games.values())
        return dict(zip(games, played, strict=True))

    def _play_alone(self, number: int, answers: Answers) -> list[str]:
        options, lexicon = self.options, self.lexicon
        if self.past:
            lexicon = for_daily(lexicon, last_used(self.past[:number]))
        luck = random.Random(f"{options.seed or 0} {number}").getrandbits(32)
        adviser = Adviser(options, self.warn, seed=luck)
        return next(play_all(self._start(lexicon, answers), adviser.guess, [answers]))

    def _start(self, lexicon: Lexicon, answers: Answers) -> Game:
        """The game as a player finds it: with the answer's first letter, if the rules give it."""
        return self.options.start(lexicon, self.options.with_first_letter(NO_CLUES, answers))


def _after_opener(
    start: Game, opener: str, adviser: Adviser, answers: set[str]
) -> Iterator[list[str]]:
    """The guesses against each of `answers`. A batch meets few of the opener's many groups."""
    for code in set(_codes(start.lexicon, opener, answers)):
        game = start.after(opener, decode(code, len(opener)))
        lines = [()] if game.won else play_on(game, adviser.guess(game), adviser.guess, answers)
        yield from ([opener, *line] for line in lines)


def _codes(lexicon: Lexicon, guess: str, answers: Iterable[str]) -> list[int]:
    ids = np.array([lexicon.index(answer) for answer in answers])
    return list(lexicon.scorer.against(guess, ids).tolist())
