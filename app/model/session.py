"""One player's games, move by move. The window and the terminal both drive this.

The session never searches: whoever drives it asks about `game` and hands the answer to `suggest`.
Whatever waits on a file goes through its file queue.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from guessagain.app.model.file_queue import Failed, FileQueue
from guessagain.app.model.moves import AddWords, Effect, Move, NewGame, SetClues
from guessagain.app.model.notices import Notice, Offer, Tell, language_offer
from guessagain.app.model.phrases import language_name
from guessagain.app.model.recorder import Recorder, as_finished
from guessagain.app.model.saved_games import as_saved
from guessagain.app.model.state import HINT_COUNT, Draft, PlayState, Position, play_out
from guessagain.app.model.words.editor import ListEditor, Listings
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.autosave import Autosave
from guessagain.app.storage.history import Past
from guessagain.resources.translation import tr
from guessagain.solver import Advice, IllegalError
from guessagain.solver.rules.language import Language
from guessagain.solver.rules.letters import capitals
from guessagain.solver.words.recognition import language_of_word

_shape = attrgetter("length", "boards", "sequence")
"""The options that no game can go on without."""


class _UndoStep(NamedTuple):
    """How things stood before one move."""

    state: PlayState
    setup: GameSetup
    move: Move | None = None
    listings: Listings | None = None
    """Whether each word that the move added or removed was in the list before."""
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
        self.editor = ListEditor(file_queue, tell, self._refresh)
        self._recorder = Recorder(file_queue, tell, autosave, self.reload_history)
        self._always_hints_only = self._fill_greens = False
        self._steps = [
            _UndoStep(
                replace(self.state, rows=self.state.rows[:n], draft=Draft.of(row), waiting=0), setup
            )
            for n, row in enumerate(self.state.rows)
        ]
        self.on_change: Callable[[], object] = lambda: None
        """Called after any change, even one that comes later from the file queue."""
        self.advice: Advice | None = None
        """The advice about `game`, once it is in. It is no part of the state, or of undo."""
        self._first_advised = ""
        """The word advised since the player last changed the game. They may have played it
        already, so it stays on screen if a fetch or another program then changes the words."""
        self._game_inputs: object = None
        self._refresh()

    @property
    def options(self) -> Options:
        """The options of the game in hand. A resumed game may have others than this run's."""
        return self.setup.options

    @property
    def hints_only(self) -> bool:
        return self._always_hints_only or self.state.hints_only

    @property
    def needs_first_letter(self) -> bool:
        """The game gives a first letter that we don't know yet. Till then we suggest nothing."""
        return self.options.rules.first_letter and not self.game.clues.first_letter

    @property
    def position(self) -> Position:
        state = self.state
        # An opener spoils nothing, so asking for a hint on an empty board leaves it there.
        spoils = self._always_hints_only or (state.hints_only and (state.rows or state.clues))
        hidden = state.waiting or self.needs_first_letter or (spoils and state.hints < HINT_COUNT)
        coloured_ours = "" if state.draft.own else state.draft.word
        suggestion = coloured_ours or ("" if hidden else self._first_advised)
        return Position(state, self.game, suggestion, self._fill_greens)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def play(self, move: Move) -> None:
        """Make a move. Raises IllegalError, and then nothing has changed."""
        position = self.position
        if position.state.blank:  # the window may have stood open since yesterday
            position = position._replace(state=replace(position.state, day=date.today()))
        effect = move.effect(position)
        if effect.options:
            self.open(effect.options, lambda setup: self._apply(move, effect, setup))
        elif effect != Effect(position.state):
            self._apply(move, effect, self.setup)

    def undo(self) -> None:
        """Take back the latest move. Raises IllegalError if there is none."""
        if not self._steps:
            raise IllegalError(tr("There is nothing to undo."))
        step, before = self._steps.pop(), as_finished(self.position, self.setup)
        same_game = step.state.id == self.state.id
        if step.listings:
            self.editor.set_listings(step.setup.words, step.listings)
        self.state, self.setup = step.state, self.setup if same_game else step.setup
        self._refresh(by_player=True)
        after = as_finished(self.position, self.setup) if same_game else None
        self._recorder.record(before, after, self.setup)

    def suggest(self, advice: Advice | None) -> None:
        """Take the advice about `game`."""
        self.advice = advice
        self._first_advised = self._first_advised or (advice.guess if advice else "")

    def set_help(self, *, hints_only: bool, fill_greens: bool) -> None:
        self._always_hints_only, self._fill_greens = hints_only, fill_greens

    def open(
        self, options: Options, done: Callable[[GameSetup], object], failed: Failed | None = None
    ) -> None:
        """Get the words for these options, through the file queue if they must be read."""
        setup = self.setup
        if setup.needs_files(options):
            self._file_queue.run(lambda: setup.under(options), done, failed)
        else:
            done(setup.under(options))

    def switch(self, setup: GameSetup, *, new_game: bool = False) -> None:
        """Go on with other words or options. If the rows no longer make sense, a game begins."""
        old, new = self.setup, setup
        same_list = (old.file.path, old.options.length) == (new.file.path, new.options.length)
        if same_list and new.words is not old.words:
            new.words.override(old.words.overrides)
        entered = "".join([*(row.word for row in self.state.rows), self.state.draft.word])
        respelt = any(new.options.spell(text) != text for text in (entered, str(self.state.clues)))
        if new_game or respelt or _shape(old.options) != _shape(new.options):
            move = NewGame()
            self._apply(move, move.effect(self.position), new)
        else:
            self.setup = new
            self._refresh(by_player=True)

    def use_working_copy(self, done: Callable[[Options], object] | None = None) -> None:
        """Go on with a copy of the list, less the words that could not be cut from it."""
        old = self.setup
        banned = old.words.removed_this_run()

        def switch(setup: GameSetup) -> None:
            setup.words.override(old.words.overrides)
            for number, step in enumerate(self._steps):  # so that undo restores to the copy
                if step.setup.options == old.options:
                    self._steps[number] = step._replace(setup=setup)
            self.switch(setup)
            self._tell(Notice(tr("Now using the working copy {file}.", file=setup.file.path)))
            if done:
                done(setup.options)

        self._file_queue.run(
            lambda: old.under(replace(old.options, words=str(old.words.copy(banned)))), switch
        )

    def forget_win(self) -> None:
        """Take the answer that was last recorded out of the history. Its game stays won."""
        self._recorder.forget_win(self.setup)

    def reload_history(self) -> None:
        """Weigh the words again, after any change to the past answers."""

        def take(past: list[Past]) -> None:
            self.setup = self.setup.with_past(past)
            self._refresh()

        self._file_queue.run(self.setup.history.entries, take)

    def _apply(self, move: Move, effect: Effect, setup: GameSetup) -> None:
        old, new = self.state, effect.state
        before = as_finished(self.position, self.setup) if new.id == old.id else None
        self._remember(move, effect)
        # A fixed opener is shown as our suggestion, but it was the player who chose it.
        self.state = replace(new, suggested=new.suggested.difference(setup.options.openers))
        self.setup = setup
        if effect.edit:
            self.editor.edit(setup.words, effect.edit)
            self._first_advised = ""
        self._refresh(by_player=True)
        self._recorder.record(before, as_finished(self.position, setup), setup)
        if new.id == old.id and not new.waiting:
            for word, _ in new.rows[len(old.rows) - old.waiting :]:
                self._mention_unlisted(word)

    def _remember(self, move: Move, effect: Effect) -> None:
        """Add the undo step for a move that is about to be applied."""
        old, steps, (new, edit, _) = self.state, self._steps, effect
        same_edit = isinstance(move, SetClues) and move.same_edit
        if same_edit and steps and isinstance(steps[-1].move, SetClues):
            return
        while move.ends_draft and len(steps) > 1 and steps[-1].in_draft:
            steps.pop()
        in_draft = not edit and replace(old, draft=new.draft, day=new.day) == new
        listings = edit and self.editor.listings(self.setup.words, edit)
        steps.append(_UndoStep(old, self.setup, move, listings, in_draft))

    def _refresh(self, *, by_player: bool = False) -> None:
        """Bring the game, the advice and the saved game in line with the state."""
        self.setup.use_capitals()
        lexicon, state = self.setup.lexicon, self.state
        if (inputs := (lexicon, self.options, state.clues, state.rows)) != self._game_inputs:
            self._game_inputs = inputs
            clues = self.options.with_first_letter(state.clues, (row.word for row in state.rows))
            self.game = play_out(self.setup.start(clues), state.rows)
            self.advice = None
            if by_player:
                self._first_advised = ""
        self._recorder.save(as_saved(self.position, self.options))
        self.on_change()

    def _mention_unlisted(self, word: str) -> None:
        """Offer to add a played word that the list lacks, or to play in the language it is from."""
        lexicon, name = self.setup.lexicon, capitals(word)

        def tell(language: Language | None) -> None:
            text = tr("{word} is not in your word list.", word=name)
            offers = [Offer(tr("Add {word} to the list", word=name), AddWords((word,)))]
            if language:
                text = tr(
                    "{word} is not in your word list, but it is {language}.",
                    word=name,
                    language=language_name(language),
                )
                foreign = not set(word) <= set(lexicon.alphabet)
                offers.insert(0 if foreign else 1, language_offer(language, len(word)))
            self._tell(Notice(text, tuple(offers)))

        if word not in lexicon:
            self._file_queue.run(partial(language_of_word, word, len(word), lexicon.language), tell)
