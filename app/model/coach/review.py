"""Turn what a player remembers of a game into a value that any process can grade."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from threading import Event
from typing import Self

from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.history import Past, known_before, last_used
from guessagain.resources.translation import tr
from guessagain.solver import (
    Effort,
    Game,
    IllegalError,
    Lexicon,
    MalformedError,
    Mode,
    Strategy,
    score,
)
from guessagain.solver.coach.grading import Assessment, Grade, assess, grade
from guessagain.solver.coach.verdict import Verdict, judge
from guessagain.solver.rules.clues import NO_CLUES, Clues
from guessagain.solver.rules.colours import Colours, Turn, is_win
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
    day: date | None = None
    """The day of a puzzle on which past answers weigh."""

    def game(self) -> Game:
        game = self.options.start(self.lexicon, self.clues)
        for word, colours in self.turns:
            game = game.after(word, colours)
        return game

    def judge(self, stop: Event | None = None) -> Verdict | None:
        """Search for the verdict; None if `stop` was set. `IllegalError` if no word fits."""
        return judge(self.game(), self.answer, stop)

    def grade_last(self, stop: Event | None = None) -> Grade:
        """Search for the grade of the last row alone. `IllegalError` if no word fits."""
        before = self.before(len(self.turns) - 1).game()
        return grade(before, *self.turns[-1], stop=stop)

    def assess(self, word: str, stop: Event | None = None) -> Assessment:
        """Search for how good `word` would be as the next guess."""
        return assess(self.game(), word, stop=stop)

    def playable(self, text: str) -> str:
        """Read a word that the player typed as the next guess. `GuessAgainError` unless allowed."""
        return playable(text, self.options, self.game())

    def may_be_hard_mode(self) -> bool:
        """Whether it is set as normal mode, though each of several rows obeys hard mode."""
        if self.options.mode is not Mode.NORMAL or len(self.turns) < 2:
            return False
        game = replace(self.before(0).game(), mode=Mode.HARD)
        for word, colours in self.turns:
            if game.objection(word):
                return False
            game = game.after(word, colours)
        return True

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
        raise IllegalError(tr("{word} is not in the word list.", word=capitals(word)))
    if objection := game.objection(word):
        raise IllegalError(objection)
    return word


def read_turns(texts: Sequence[str], options: Options, answer: str | None = None) -> list[Turn]:
    """Read words, or rows such as `crane:eeoee`. Raises `GuessAgainError` for what is neither.

    A bare word takes its colours from `answer`, which is by default the last word.
    """
    if not texts:
        raise MalformedError(tr("Give the words that you played."))
    words = [options.word(text.partition(":")[0]) for text in texts]
    turns = [
        _turn(text, options) if ":" in text else Turn(word, score(word, answer or words[-1]))
        for text, word in zip(texts, words, strict=True)
    ]
    if not (answer or is_win(turns[-1].colours) or all(":" in text for text in texts)):
        raise MalformedError(tr("Give the answer, or the colours of every word."))
    if won := [capitals(word) for word, colours in turns[:-1] if is_win(colours)]:
        raise IllegalError(tr("The game ended at {word}, but more words follow it.", word=won[0]))
    return turns


def _turn(text: str, options: Options) -> Turn:
    word, (colours, *others) = options.row(text)
    turn = Turn(word, colours)
    if others or turn.hidden or not colours:
        raise MalformedError(tr("{text!r} is not a row of one board.", text=text))
    return turn


def turns_from_grid(words: Sequence[str], grid: Sequence[Colours]) -> list[Turn]:
    if len(words) != len(grid):
        raise MalformedError(
            tr(
                "Give one word for each pasted row: {rows}, not {words}.",
                rows=len(grid),
                words=len(words),
            )
        )
    return list(map(Turn, words, grid))


def check_colours(turns: Sequence[Turn], answer: str) -> None:
    """Raise `IllegalError` for the first row that `answer` would have coloured otherwise."""
    for row, (word, colours) in enumerate(turns, 1):
        if score(word, answer) != colours:
            raise IllegalError(
                tr("The colours of row {row} don't fit {word}.", row=row, word=capitals(answer))
            )


def grading_options(options: Options) -> Options:
    """One board under the game's rules. No choice of how the solver plays may change a grade."""
    if options.boards > 1:
        options = options.changed(boards=1, guesses=options.limit).without_past_answers()
    return options.changed(opener=None, strategy=Strategy.BEST, effort=Effort.QUICK)


def lexicon_on(day: date, plain: Lexicon, past: Sequence[Past], answer: str | None) -> Lexicon:
    """The words as a player could weigh them on `day`, before its `answer` was known."""
    return priors.for_daily(plain, last_used(known_before(past, day, answer)))


def played_game(
    setup: GameSetup,
    turns: Sequence[Turn],
    answer: str | None = None,
    day: date | None = None,
    clues: Clues = NO_CLUES,
) -> PlayedGame:
    """The game as it was played on `day`, or else today. Every grade that we show begins here.

    Raises `IllegalError` if the colours or the clues don't fit its answer.
    """
    past = setup.past if setup.daily else None
    return game_on(setup.options, setup.plain, past, turns, answer, day or date.today(), clues)


def game_on(
    options: Options,
    plain: Lexicon,
    past: Sequence[Past] | None,
    turns: Sequence[Turn],
    answer: str | None,
    day: date,
    clues: Clues,
) -> PlayedGame:
    """`played_game` from the parts of a setup. `past` is None if past answers don't weigh."""
    answer = answer or next((word for word, colours in turns if is_win(colours)), None)
    clues = options.with_first_letter(clues, [answer or "", *(turn.word for turn in turns)])
    if answer:
        check_colours(turns, answer)
        if not clues.fits(answer):
            raise IllegalError(tr("{word} doesn't fit the clues.", word=capitals(answer)))
    lexicon = plain if past is None else lexicon_on(day, plain, past, answer)
    if answer and not lexicon.weight(answer):
        lexicon = lexicon.with_word(answer, priors.FLOOR)
    options = grading_options(options.without_past_answers() if past is None else options)
    return PlayedGame(tuple(turns), answer, options, lexicon, clues, None if past is None else day)
