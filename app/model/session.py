"""One player's games, move by move. The window and the terminal both drive this.

The session never searches: whoever drives it asks about `game` and hands the answer to `suggest`.
Whatever waits on a file goes through its file_queue.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from guessagain.app.model.coach.hints import HINT_COUNT
from guessagain.app.model.file_queue import Failed, FileQueue
from guessagain.app.model.moves import AddWords, Move, NewGame, Nope
from guessagain.app.model.notices import Notice, Offer, Tell
from guessagain.app.model.recorder import Recorder, as_finished, as_saved
from guessagain.app.model.state import Draft, PlayState, Position, play_out
from guessagain.app.model.words.editor import ListEditor
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.autosave import Autosave
from guessagain.app.storage.history import Past
from guessagain.solver import Advice, IllegalError
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import capitals

_shape = attrgetter("length", "boards", "fold_accents", "keep_letters")
"""The options under which the rows were entered."""


class _Step(NamedTuple):
    """What undo goes back to."""

    state: PlayState
    setup: GameSetup
    listings: Mapping[str, bool | None] = {}
    """How the words stood that the move added or removed."""
    in_draft: bool = False
    """The move changed nothing but the draft."""


class Session:
    def __init__(
        self,
        setup: GameSetup,
        file_queue: FileQueue,
        tell: Tell,
        autosave: Autosave | None = None,
        state: PlayState | None = None,
    ) -> None:
        """Given the `state` of an earlier run, its rows can be taken back one by one."""
        self.setup, self.state = setup, state or PlayState()
        self._file_queue, self._tell = file_queue, tell
        self.editor = ListEditor(file_queue, tell, self._follow)
        self._recorder = Recorder(file_queue, tell, autosave, self.reload_history)
        self._hints_only = self._fill_greens = False
        self._steps = [
            _Step(
                replace(self.state, rows=self.state.rows[:n], draft=Draft.of(row), waiting=0), setup
            )
            for n, row in enumerate(self.state.rows)
        ]
        self.on_change: Callable[[], object] = lambda: None
        """Called after any change, among them those that end an errand."""
        self.advice: Advice | None = None
        self._basis: object = None
        self._follow()

    @property
    def options(self) -> Options:
        """Those of the game in hand."""
        return self.setup.options

    @property
    def hints_only(self) -> bool:
        return self._hints_only or self.state.hints_only

    @property
    def position(self) -> Position:
        hidden = self.hints_only and self.state.hints < HINT_COUNT
        word = self.advice.guess if self.advice and not (hidden or self.state.waiting) else ""
        offered = "" if self.state.draft.own else self.state.draft.word
        return Position(self.state, self.game, offered or word, self._fill_greens)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def play(self, move: Move) -> None:
        """Make a move. Raises IllegalError, and then nothing has changed."""
        if isinstance(move, NewGame) and move.options:
            self.open(move.options, lambda setup: self._play(move, setup))
        else:
            self._play(move, self.setup)

    def undo(self) -> None:
        """Take back the latest move. Raises IllegalError if there is none."""
        if not self._steps:
            raise IllegalError("There is nothing to undo.")
        step, before = self._steps.pop(), as_finished(self.position, self.setup)
        same_game = step.state.id == self.state.id
        if step.listings:
            self.editor.edit(step.setup.words, step.listings)
        self.state, self.setup = step.state, self.setup if same_game else step.setup
        self._follow()
        after = as_finished(self.position, self.setup) if same_game else None
        self._recorder.record(before, after, self.setup)

    def suggest(self, advice: Advice | None) -> None:
        """Take the advice about `game`. It fills the draft only if that has no word."""
        self.advice = advice
        if not self.state.draft.word:
            draft = replace(self.state.draft, word=self.position.suggestion)
            self.state = replace(self.state, draft=draft)

    def set_help(self, *, hints_only: bool, fill_greens: bool) -> None:
        hiding = hints_only and not self._hints_only
        self._hints_only, self._fill_greens = hints_only, fill_greens
        if hiding:
            self._withdraw_suggestion()

    def open(
        self, options: Options, done: Callable[[GameSetup], object], failed: Failed | None = None
    ) -> None:
        """Get the words for these options, which may take an errand."""
        setup = self.setup
        if setup.needs_files(options):
            self._file_queue.run(lambda: setup.under(options), done, failed)
        else:
            done(setup.under(options))

    def switch(self, setup: GameSetup, *, new_game: bool = False) -> None:
        """Go on with other words or options. If the rows no longer make sense, a game begins."""
        old, new = self.options, setup.options
        if setup.words is not self.setup.words and (old.words, old.length) == (
            new.words,
            new.length,
        ):
            setup.words.override(self.setup.words.overrides)
        if new_game or _shape(old) != _shape(new):
            self._play(NewGame(), setup)
            return
        self.setup = setup
        if self._follow():
            self._withdraw_suggestion()

    def use_working_copy(self, done: Callable[[Options], object] | None = None) -> None:
        """Go on with a copy of the list, less the words that could not be cut from it."""
        old = self.setup
        banned = [word for word, wanted in old.words.overrides.items() if not wanted]

        def switch(setup: GameSetup) -> None:
            setup.words.override(old.words.overrides)
            for number, step in enumerate(self._steps):  # so that undo restores to the copy
                if step.setup.options == old.options:
                    self._steps[number] = step._replace(setup=setup)
            self.switch(setup)
            self._tell(Notice(f"Now using the working copy {setup.file.path}."))
            if done:
                done(setup.options)

        self._file_queue.run(
            lambda: old.under(replace(old.options, words=str(old.words.copy(banned)))), switch
        )

    def forget_win(self) -> None:
        """Take the answer that was last recorded out of the history. Its game stays won."""
        self._recorder.forget_win(self.setup)

    def reload_history(self) -> None:
        """Weigh the words again, after any change to the past answers.

        The suggestion stays, since the player may have played it while a fetch ran.
        """

        def take(past: list[Past]) -> None:
            self.setup = self.setup.with_past(past)
            self._follow()

        self._file_queue.run(self.setup.history.entries, take)

    def _play(self, move: Move, setup: GameSetup) -> None:
        old, position = self.state, self.position
        if old.blank:  # the window may have stood open since yesterday
            position = position._replace(state=replace(old, day=date.today()))
        new = move.after(position)
        listings = _listings(move, old)
        if new == position.state and not listings:
            return
        before = as_finished(position, self.setup) if new.id == old.id else None
        self._remember(move, new, {word: self.setup.words.listing(word) for word in listings})
        self.state, self.setup = new, setup
        if listings:
            self.editor.edit(setup.words, listings)
        if self._follow() or listings:
            self._withdraw_suggestion()
        self._recorder.record(before, as_finished(self.position, setup), setup)
        if new.id == old.id:
            self._mention_unlisted(new.rows[len(old.rows) - old.waiting :])

    def _remember(self, move: Move, new: PlayState, listings: Mapping[str, bool | None]) -> None:
        old, steps = self.state, self._steps
        while move.ends_draft and len(steps) > 1 and steps[-1].in_draft:
            steps.pop()
        in_draft = not listings and replace(old, draft=new.draft, day=new.day) == new
        steps.append(_Step(old, self.setup, listings, in_draft))

    def _follow(self) -> bool:
        """Bring the game and the saved game in line with the state. True if the game changed."""
        basis = self.setup.lexicon, self.options, self.state.rows
        if changed := basis != self._basis:
            self._basis = basis
            self.game = play_out(self.setup.start(), self.state.rows)
            self.advice = None
        self._recorder.save(as_saved(self.position, self.options))
        self.on_change()
        return changed

    def _withdraw_suggestion(self) -> None:
        """The player changed what is known, so an untouched suggestion may be replaced."""
        if not self.state.draft.touched:
            self.state = replace(self.state, draft=replace(self.state.draft, word=""))

    def _mention_unlisted(self, rows: tuple[Row, ...]) -> None:
        for word, _ in () if self.state.waiting else rows:
            if word not in self.setup.lexicon:
                offer = Offer(f"Add {capitals(word)} to the list", AddWords((word,)))
                self._tell(Notice(f"{capitals(word)} is not in your word list.", (offer,)))


def _listings(move: Move, state: PlayState) -> dict[str, bool]:
    """The words that a move puts in the list, or takes out."""
    match move:
        case Nope():
            return {state.draft.word: False}
        case AddWords(words):
            return dict.fromkeys(words, True)
    return {}
