"""Choose the next position to train on, and keep the player's results."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from threading import Event
from typing import NamedTuple, Self

from guessagain.app.engine.worker import Task
from guessagain.app.model.coach.review import PlayedGame, yardstick
from guessagain.app.model.journal.grading import grade_games
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.journal import Journal
from guessagain.app.storage.training import Exercise, TrainingRecord, progress_file, word_list_key
from guessagain.solver import Effort, GuessAgainError, Lexicon, Strategy
from guessagain.solver.coach import exercises
from guessagain.solver.coach.exercises import TrainingTheme
from guessagain.solver.coach.grading import Assessment
from guessagain.solver.coach.mistakes import Mistake
from guessagain.solver.rules.named_games import ANY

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
    tempting: Assessment
    """Of the exercise's tempting word. Its `best` is the solution."""
    returning: bool
    """The player missed it on an earlier day."""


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
        """With the setup's words and mode. Past answers play no part, and the search is quick."""
        options = replace(setup.options, game=ANY).changed(
            boards=1, opener=None, strategy=Strategy.BEST, effort=Effort.QUICK
        )
        return cls(options, setup.plain, theme, mistake)

    def position(self, exercise: Exercise) -> PlayedGame:
        options = self.options.changed(mode=exercise.mode)
        return PlayedGame(exercise.turns, None, options, self.lexicon, exercise.clues)

    def deal(self, dealt: tuple[Exercise, ...], today: date, task: Task) -> Deal | None:
        """The position to follow those `dealt`, or None if there are no more. It searches.

        Missed positions come first, then the player's own turns if wanted, then new positions.
        """
        progress, seen = progress_file(task.report).load(), {each.key for each in dealt}
        for miss in progress.missed:
            due = miss.day < today and miss.exercise.key not in seen and self._wants(miss.exercise)
            if due and (tempting := self._assess_tempting(miss.exercise, task.stop)):
                return Deal(miss.exercise, tempting, returning=True)
        if self.theme is TrainingTheme.MINE or self.mistake:
            seen.update(progress.own_turns_tried)
            for exercise in self._own_turns(task, grade_first=not dealt):
                played = (
                    None if exercise.key in seen else self._assess_tempting(exercise, task.stop)
                )
                if played and not played.passes:
                    return Deal(exercise, played, returning=False)
        return self._new_position(dealt, task.stop)

    def _themes(self) -> tuple[TrainingTheme, ...]:
        """The themes of which new positions are made."""
        if self.theme:
            return () if self.theme is TrainingTheme.MINE else (self.theme,)
        return (_REMEDIES.get(self.mistake, TrainingTheme.FINISH),) if self.mistake else _IN_TURN

    def _wants(self, missed: Exercise) -> bool:
        everything = not (self.theme or self.mistake)
        return everything or missed.theme in (self.theme, *self._themes())

    def _assess_tempting(self, exercise: Exercise, stop: Event) -> Assessment | None:
        """None if the exercise is for other words, or the list has since lost its answer."""
        if exercise.word_list != word_list_key(self.options):
            return None
        try:
            return self.position(exercise).assess(exercise.tempting, stop)
        except GuessAgainError:
            return None

    def _own_turns(self, task: Task, *, grade_first: bool) -> Iterator[Exercise]:
        journal = Journal(task.report)
        if grade_first:
            waiting = journal.ungraded(_GAMES_GRADED_FIRST)
            list(grade_games(journal, waiting, task.report, task.stop))
        for entry, row in journal.worst_turns(self.mistake, _OWN_TURNS_READ):
            turns, words = tuple(entry.turns()), word_list_key(entry.options)
            mode = entry.options.mode
            yield Exercise(
                TrainingTheme.MINE, words, mode, turns[:row], turns[row].word, entry.clues
            )

    def _new_position(self, dealt: tuple[Exercise, ...], stop: Event) -> Deal | None:
        options, themes, number = self.options, self._themes(), len(dealt)
        rng = random.Random(None if options.seed is None else f"{options.seed} {number}")
        start, seen = options.start(self.lexicon), {each.turns for each in dealt}
        for step in range(len(themes)):  # a list may have no position of one theme
            theme = themes[(number + step) % len(themes)]
            if found := exercises.find(start, theme, rng, yardstick(options, stop), seen, stop):
                turns, word = found.game.board().turns, found.tempting.word
                exercise = Exercise(theme, word_list_key(options), options.mode, turns, word)
                return Deal(exercise, found.tempting, returning=False)
        return None


def record(exercise: Exercise, today: date, notify: Notify, *, solved: bool) -> TrainingRecord:
    """Keep the result of a first try, and give the progress. Raises FileError."""
    change = partial(TrainingRecord.after, exercise=exercise, solved=solved, today=today)
    return progress_file(notify).update(change)
