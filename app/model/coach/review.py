"""Turn what a player remembers of a game into a value that any process can grade."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from threading import Event
from typing import Self

from guessagain.app.engine.adviser import Adviser
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.history import known_before, last_used
from guessagain.solver import Game, IllegalError, Lexicon, MalformedError, Mode, Strategy, score
from guessagain.solver.coach.grading import Assessment, Grade, Yardstick, assess, grade
from guessagain.solver.coach.verdict import Verdict, judge
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Colours, Turn, is_win, parse_colours
from guessagain.solver.rules.letters import capitals
from guessagain.solver.words import priors
from guessagain.solver.words.definitions import define


@dataclass(frozen=True)
class PlayedGame:
    """One board as it was played, and all else that its verdict depends on. It can be pickled."""

    turns: tuple[Turn, ...]
    answer: str | None
    options: Options
    lexicon: Lexicon
    clues: Clues = NO_CLUES

    def game(self) -> Game:
        game = self.options.start(self.lexicon, self.clues)
        for word, colours in self.turns:
            game = game.after(word, colours)
        return game

    def judge(self, stop: Event | None = None) -> Verdict | None:
        """Search for the verdict; None if `stop` was set. `IllegalError` if no word fits."""
        return judge(self.game(), self.answer, yardstick(self.options, stop), stop)

    def grade_last(self, stop: Event | None = None) -> Grade:
        """Search for the grade of the last row alone. `IllegalError` if no word fits."""
        before = self.before(len(self.turns) - 1).game()
        return grade(before, *self.turns[-1], yardstick(self.options, stop), stop)

    def assess(self, word: str, stop: Event | None = None) -> Assessment:
        """Search for how good `word` would be as the next guess."""
        return assess(self.game(), word, yardstick(self.options, stop), stop)

    def playable(self, text: str) -> str:
        """Read a word that the player typed as the next guess. `GuessAgainError` unless allowed."""
        return playable(text, self.options, self.game())

    def before(self, row: int) -> Self:
        """The game as it stood before a row, counted from 0."""
        return replace(self, turns=self.turns[:row], answer=None)

    def definition(self) -> str:
        """What the answer means; empty if that is not known. It may read a file."""
        return (self.answer and self.lexicon.english and define(self.answer)) or ""

    def judge_and_define(self, stop: Event) -> tuple[Verdict | None, str]:
        """All that a review waits for, as one question for the worker."""
        return self.judge(stop), self.definition()


def playable(text: str, options: Options, game: Game) -> str:
    """The word that `text` spells. `GuessAgainError` unless the game would take it next."""
    word = options.word(text)
    if word not in game.lexicon:
        raise IllegalError(f"{capitals(word)} is not in the word list.")
    if objection := game.objection(word):
        raise IllegalError(objection)
    return word


def yardstick(options: Options, stop: Event | None) -> Yardstick:
    """The solver that words are measured against."""
    # Its only news would be of the opener cache, which is no matter for a grade.
    adviser = Adviser(options, lambda _: None)
    return partial(adviser, stop=stop)


def read_turns(texts: Sequence[str], options: Options, answer: str | None = None) -> list[Turn]:
    """Read words, or rows such as `crane:eeoee`. Raises `GuessAgainError` for what is neither.

    A bare word takes its colours from `answer`, which is by default the last word.
    """
    if not texts:
        raise MalformedError("Give the words that you played.")
    parts = [text.partition(":") for text in texts]
    words = [options.word(word) for word, _, _ in parts]
    turns = [
        Turn(word, parse_colours(given, len(word)) if colon else score(word, answer or words[-1]))
        for word, (_, colon, given) in zip(words, parts, strict=True)
    ]
    if not (answer or is_win(turns[-1].colours) or all(colon for _, colon, _ in parts)):
        raise MalformedError("Give the answer, or the colours of every word.")
    if won := [word for word, colours in turns[:-1] if is_win(colours)]:
        raise IllegalError(f"The game ended at {capitals(won[0])}, but more words follow it.")
    return turns


def turns_from_grid(words: Sequence[str], grid: Sequence[Colours]) -> list[Turn]:
    if len(words) != len(grid):
        raise MalformedError(f"Give one word for each pasted row: {len(grid)}, not {len(words)}.")
    return list(map(Turn, words, grid))


def check_colours(turns: Sequence[Turn], answer: str) -> None:
    """Raise `IllegalError` for the first row that `answer` would have coloured otherwise."""
    for number, (word, colours) in enumerate(turns, 1):
        if score(word, answer) != colours:
            raise IllegalError(f"The colours of row {number} don't fit {capitals(answer)}.")


def played_game(
    setup: GameSetup,
    turns: Sequence[Turn],
    answer: str | None = None,
    day: date | None = None,
    clues: Clues = NO_CLUES,
) -> PlayedGame:
    """The game as it was played on `day`. `IllegalError` if the colours don't fit its answer.

    The yardstick is the solver at its best: never the player's opener, or a classic strategy.
    """
    answer = answer or next((word for word, colours in turns if is_win(colours)), None)
    if answer:
        check_colours(turns, answer)
        if reason := clues.objection(Mode.ULTRA, answer):
            raise IllegalError(f"{capitals(answer)} doesn't fit the clues: {reason}.")
    lexicon = setup.lexicon
    if setup.daily:
        lexicon = priors.for_daily(setup.plain, last_used(known_before(setup.past, day, answer)))
    if answer and not lexicon.weight(answer):
        lexicon = lexicon.with_word(answer, priors.FLOOR)
    options = setup.options if setup.daily else setup.options.without_past_answers()
    options = options.changed(boards=1, opener=None, strategy=Strategy.BEST)
    return PlayedGame(tuple(turns), answer, options, lexicon, clues)
