"""A game against the computer, for the window and the terminal alike."""

import random
from collections.abc import Sequence

from guessagain.app.model import phrases
from guessagain.app.model.word_bank import WordBank
from guessagain.app.storage.statistics import StatisticsFile
from guessagain.solver import IllegalError, Lexicon, MalformedError
from guessagain.solver.rules.letters import capitals
from guessagain.solver.rules.opponents import Absurdle, Host, Secrets


class Practice:
    """Past daily answers play no part here, and nothing here enters that history."""

    def __init__(
        self,
        bank: WordBank,
        statistics: StatisticsFile | None,
        answers: Sequence[str] = (),
        *,
        absurdle: bool = False,
    ) -> None:
        """Without `statistics`, the game leaves no trace."""
        self._options, self._statistics = bank.options, statistics
        self.game = bank.options.start(bank.plain)
        self.absurdle = absurdle
        self._host: Host
        if absurdle:
            if self.game.boards > 1:
                raise IllegalError("Absurdle has a single board.")
            self._host = Absurdle(self._pool())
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


def secret_pool(lexicon: Lexicon, boards: int) -> list[str]:
    """The common words, or every possible answer if those are too few for the boards."""
    for pool in lexicon.common(), sorted(lexicon.spell(lexicon.answers)):
        if len(pool) >= boards:
            return pool
    raise IllegalError(f"The list has too few answers for {phrases.counted(boards, 'board')}.")
