"""A game against the computer, for the window and the terminal alike."""

import random
from collections.abc import Iterable, Sequence
from datetime import date

from guessagain.app.model import phrases
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.history import Past, puzzle_day, puzzle_number
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.solver import IllegalError, Lexicon, MalformedError
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.opponents import Absurdle, Host, Secrets
from guessagain.solver.words.priors import SHIPPED_HISTORY_ENDS


class Practice:
    """The history of daily answers sways no odds here, and nothing here enters it."""

    def __init__(
        self,
        setup: GameSetup,
        statistics: StatisticsFile | None,
        answers: Sequence[str] = (),
        *,
        absurdle: bool = False,
        past: Past | None = None,
    ) -> None:
        """Without `statistics`, the game leaves no trace. `past` is a daily puzzle to play.

        Raises a GuessAgainError if the options or the list don't allow the game.
        """
        self._options, self._statistics = setup.options, statistics
        self.game = setup.options.start(setup.plain)
        self.absurdle = absurdle
        self._host: Host
        if absurdle:
            if self.game.boards > 1:
                raise IllegalError("Absurdle has a single board.")
            self._host = Absurdle(self._pool())
        elif past:
            self._host = Secrets([self._checked_past(past)])
        else:
            self._host = Secrets(self._checked(answers) if answers else self._draw())

    @property
    def over(self) -> bool:
        return self.game.won or (self.game.lost and not self.absurdle)

    def guess(self, text: str) -> None:
        """Play a word. A refused one costs no turn."""
        word = self._options.word(text)
        if word not in self.game.lexicon:
            raise IllegalError(f"{capitals(word)} is not in the word list.")
        if objection := self.game.objection(word):
            raise IllegalError(objection)
        was_over = self.over
        self.game = self.game.after(word, self._host.respond(self.game, word))
        if self.over and not was_over and self._statistics and not self.absurdle:
            self._statistics.record(self._options, len(self.game.rows) if self.game.won else None)

    def result(self) -> str:
        if self.game.won and self.absurdle:
            return f"You beat Absurdle in {phrases.counted(len(self.game.rows), 'guess')}!"
        if self.game.won:
            return phrases.result(self.game)
        answers = self._host.reveal(self.game)
        return f"The answer{'s were' if len(answers) > 1 else ' was'} {phrases.listed(answers)}."

    def _checked(self, texts: Sequence[str]) -> list[str]:
        answers = [self._options.word(text) for text in texts]
        if len(answers) != self.game.boards:
            raise MalformedError(
                f"Give one answer for each board: {self.game.boards}, not {len(answers)}."
            )
        for word in answers:
            if not self.game.lexicon.weight(word):
                raise IllegalError(f"{capitals(word)} is not among the possible answers.")
        return answers

    def _checked_past(self, past: Past) -> str:
        """Unlike `_checked`, this must not give the word away."""
        if (self.game.boards, self.game.lexicon.length) != (1, len(past.word)):
            raise IllegalError("A daily puzzle has one board of five letters.")
        if not self.game.lexicon.weight(past.word):
            raise IllegalError(f"The answer of {past.day} is not among the possible answers.")
        return past.word

    def _pool(self) -> list[str]:
        return secret_pool(self.game.lexicon, self.game.boards)

    def _draw(self) -> list[str]:
        """Random answers. Unless seeded, they avoid as many of the latest ones as they can."""
        pool, boards, seed = self._pool(), self.game.boards, self._options.seed
        if seed is not None or not self._statistics:
            return random.Random(seed).sample(pool, boards)
        dealt = [word for word in self._statistics.dealt() if word in pool]
        recent = set(dealt[::-1][: len(pool) - boards])
        answers = random.sample([word for word in pool if word not in recent], boards)
        self._statistics.deal(answers)
        return answers


def past_puzzle(entries: Iterable[Past], number: int) -> Past:
    """The daily puzzle with this number. IllegalError unless it is over and in the history."""
    last = puzzle_number(date.today()) - 1
    if not 0 <= number <= last:
        raise IllegalError(f"Puzzle {number} is not a past puzzle: those run from 0 to {last}.")
    day = puzzle_day(number)
    if past := next((past for past in entries if past.day == day), None):
        return past
    remedy = "fetch or import" if day > SHIPPED_HISTORY_ENDS else "import"
    raise IllegalError(f"The history has no answer for puzzle {number}, of {day}: {remedy} it.")


def secret_pool(lexicon: Lexicon, boards: int) -> list[str]:
    """The common words, or every possible answer if those are too few for the boards."""
    for pool in lexicon.common(), sorted(lexicon.spell(lexicon.answers)):
        if len(pool) >= boards:
            return pool
    raise IllegalError(f"The list has too few answers for {phrases.counted(boards, 'board')}.")
