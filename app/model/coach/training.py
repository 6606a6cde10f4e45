"""Choose the next position to train on, and keep the player's results."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from threading import Event
from typing import NamedTuple, Self

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach.review import PlayedGame, game_on, grading_options
from guessagain.app.model.journal.grading import grade_games
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.history import HistoryFile
from guessagain.app.storage.journal import Journal
from guessagain.app.storage.training import (
    Exercise,
    Origin,
    TrainingRecord,
    progress_file,
    word_list_key,
)
from guessagain.solver import GuessAgainError, Lexicon
from guessagain.solver.coach import exercises
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.coach.grading import Assessment
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.letters import normalise

SET_SIZE = 10
_IN_TURN = (TrainingTheme.TRAP, TrainingTheme.SPLIT, TrainingTheme.FINISH)
_REMEDIES = {
    Mistake.TRAP: TrainingTheme.TRAP,
    Mistake.RISKED_LOSS: TrainingTheme.TRAP,
    Mistake.WEAK_SPLIT: TrainingTheme.SPLIT,
}
"""The theme for each mistake. Any other comes of misreading the board, which `FINISH` trains."""
_GAMES_GRADED_FIRST = 50
_OWN_TURNS_READ = 1000


class Deal(NamedTuple):
    exercise: Exercise
    position: PlayedGame
    tempting: Assessment
    """Of the exercise's tempting word. Its `best` is the solution."""
    returning: bool
    """The player missed it on an earlier day."""


class Attempt(NamedTuple):
    """The first try at a position of a set."""

    deal: Deal
    judged: Assessment | None
    """None if the player passed, or asked for the best word."""

    @property
    def solved(self) -> bool:
        return bool(self.judged and self.judged.passes)


@dataclass(frozen=True)
class Trainer:
    """Deals the positions of one theme, for one mistake, or else of each theme in turn.

    It holds no state and can be pickled, so that any process can deal.
    """

    options: Options
    lexicon: Lexicon
    theme: TrainingTheme | None = None
    mistake: Mistake | None = None

    @classmethod
    def of(
        cls, setup: GameSetup, theme: TrainingTheme | None = None, mistake: Mistake | None = None
    ) -> Self:
        """With the setup's words and rules. Past answers play no part in new positions."""
        options = setup.options.without_past_answers()
        if options.boards > 1:  # with all of their guesses, one board would be no test
            options = options.changed(boards=1, guesses=None)
        return cls(grading_options(options), setup.plain, theme, mistake)

    def deal(self, dealt: tuple[Exercise, ...], today: date, task: Task) -> Deal | None:
        """The position to follow those `dealt`, or None if there are no more. It searches.

        Missed positions come first, then the player's own turns if wanted, then new positions.
        """
        progress, seen = progress_file(task.report).load(), {each.key for each in dealt}
        for miss in progress.missed:
            due = miss.day < today and miss.exercise.key not in seen and self._wants(miss.exercise)
            if due and (deal := self._deal_again(miss.exercise, task)):
                return deal._replace(returning=True)
        if self.theme is TrainingTheme.MINE or self.mistake:
            seen.update(progress.own_turns_tried)
            for exercise in self._own_turns(task, grade_first=not dealt):
                deal = None if exercise.key in seen else self._deal_again(exercise, task)
                if deal and not deal.tempting.passes:
                    return deal
        return self._new_position(dealt, task.stop)

    def _themes(self) -> tuple[TrainingTheme, ...]:
        """The themes of which new positions are made."""
        if self.theme:
            return () if self.theme is TrainingTheme.MINE else (self.theme,)
        return (_REMEDIES.get(self.mistake, TrainingTheme.FINISH),) if self.mistake else _IN_TURN

    def _wants(self, missed: Exercise) -> bool:
        everything = not (self.theme or self.mistake)
        return everything or missed.theme in (self.theme, *self._themes())

    def _deal_again(self, exercise: Exercise, task: Task) -> Deal | None:
        """None if the exercise is for other words, or the list has since lost its answer."""
        by_length = (replace(self.options, length=each) for each in self.options.rules.lengths)
        if not (options := {word_list_key(o): o for o in by_length}.get(exercise.word_list)):
            return None
        try:
            position = self._under(options, task.report)._position(exercise, task.report)
            return Deal(exercise, position, position.assess(exercise.tempting, task.stop), False)
        except GuessAgainError:
            return None

    def _under(self, options: Options, warn: Warn) -> Self:
        """A trainer for any length that the game has, as Sutom's changes daily."""
        if options == self.options:
            return self
        return replace(self, options=options, lexicon=GameSetup(options, warn).plain)

    def _position(self, exercise: Exercise, warn: Warn) -> PlayedGame:
        turns, clues = exercise.turns, exercise.clues
        if not (origin := exercise.origin):
            options = self.options.changed(mode=exercise.mode)
            return PlayedGame(turns, None, options, self.lexicon, clues)
        daily = origin.options.rules.past_answers and self.lexicon.english
        past = HistoryFile(warn).entries() if daily else None
        game = game_on(origin.options, self.lexicon, past, turns, origin.answer, origin.day, clues)
        return game.before(len(turns))

    def _own_turns(self, task: Task, *, grade_first: bool) -> Iterator[Exercise]:
        journal = Journal(task.report)
        if grade_first:
            waiting = journal.ungraded(_GAMES_GRADED_FIRST)
            list(grade_games(journal, waiting, task.report, task.stop))
        for entry, row in journal.worst_turns(self.mistake, _OWN_TURNS_READ):
            turns, options = tuple(entry.turns()), entry.options
            yield Exercise(
                TrainingTheme.MINE,
                word_list_key(options),
                options.mode,
                turns[:row],
                turns[row].word,
                entry.clues,
                Origin(options, entry.answer and normalise(entry.answer), entry.day),
            )

    def _new_position(self, dealt: tuple[Exercise, ...], stop: Event) -> Deal | None:
        options, themes, number = self.options, self._themes(), len(dealt)
        rng = random.Random(None if options.seed is None else f"{options.seed} {number}")
        start, seen = options.start(self.lexicon), {each.turns for each in dealt}
        for step in range(len(themes)):  # a list may have no position of one theme
            theme = themes[(number + step) % len(themes)]
            first_letter = options.rules.first_letter
            if found := exercises.find(start, theme, rng, seen, stop, first_letter=first_letter):
                turns, word, clues = found.game.board().turns, found.tempting.word, found.game.clues
                exercise = Exercise(theme, word_list_key(options), options.mode, turns, word, clues)
                position = PlayedGame(turns, None, options, self.lexicon, clues)
                return Deal(exercise, position, found.tempting, returning=False)
        return None


def record(exercise: Exercise, today: date, warn: Warn, *, solved: bool) -> TrainingRecord:
    """Keep the result of a first try, and give the progress. Raises FileError."""
    change = partial(TrainingRecord.after, exercise=exercise, solved=solved, today=today)
    return progress_file(warn).update(change)
