"""What outlasts a run: the unfinished game, the journal's entry and the day's answer.

The session hands over the state before a move and after it. Which move it was plays no part.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from guessagain.app.model.file_queue import FileQueue
from guessagain.app.model.notices import FORGET_WIN, Notice, Offer, Tell
from guessagain.app.model.past_answers import other_uses
from guessagain.app.model.state import Position
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.storage.autosave import Autosave, SavedGame
from guessagain.app.storage.documents import once
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError
from guessagain.solver.rules.letters import capitals

if TYPE_CHECKING:  # the journal is imported only once a game ends
    from guessagain.app.storage.journal import Entry


def as_finished(position: Position, setup: GameSetup) -> "Entry | None":
    """The game as the journal has it, or None while it is open or in doubt."""
    state, game = position.state, position.game
    if state.doubts or not (game.won or (game.lost and not state.waiting)):
        return None
    from guessagain.app.model.journal.naming import as_kept
    from guessagain.app.storage.journal import Entry

    options, daily = as_kept(setup), setup.options.rules.daily
    suggested = state.suggested.intersection(row.word for row in game.rows)
    return Entry(state.id, state.day, game.rows, options, daily, suggested, game.clues)


class Recorder:
    def __init__(
        self,
        file_queue: FileQueue,
        tell: Tell,
        autosave: Autosave | None,
        history_changed: Callable[[], None],
    ) -> None:
        self._file_queue, self._tell, self._autosave = file_queue, tell, autosave
        self._history_changed = history_changed
        self._latest: SavedGame | None = None
        # Every move saves the game, so one cause would otherwise be told at every click.
        self._warn_once = once(lambda text: tell(Notice(text, warning=True)))
        # Only queued work touches these two, so they say what the files hold now.
        self._written: SavedGame | None = None
        self._wins: dict[str, tuple[str, date]] = {}

    def save(self, game: SavedGame | None) -> None:
        """Keep the game, if it has changed. A run of quick moves makes a single write."""
        autosave = self._autosave
        if autosave is None or game == self._latest:
            return
        self._latest = game

        def write() -> None:
            if (latest := self._latest) != self._written:
                autosave.save(latest)
                self._written = latest

        self._file_queue.run(write, failed=lambda error: self._warn_once(str(error)))

    def record(self, before: "Entry | None", after: "Entry | None", setup: GameSetup) -> None:
        """Follow one game as it is finished, corrected or reopened."""
        if before == after:
            return
        from guessagain.app.storage.journal import Journal

        journal = Journal(setup.file.warn)
        if before and not (after and after.answer == before.answer):
            self.forget_win(setup, before.id)
        if after and setup.daily and after.answer:
            self._record_win(after.id, after.answer, after.day, setup)
        if after:
            last = capitals(after.rows[-1].word)
            loss = tr("The game ending in {word} is not in the journal.", word=last)
            self._file_queue.run(lambda: journal.record(after), failed=partial(self._warn, loss))
        elif before:
            loss = tr("The reopened game is still in the journal.")
            self._file_queue.run(
                lambda: journal.delete(before.id), failed=partial(self._warn, loss)
            )

    def forget_win(self, setup: GameSetup, game_id: str | None = None) -> None:
        """Take an answer out of the history again: one that this game put there, or the latest."""

        def forget() -> tuple[str, date] | None:
            if win := self._wins.pop(game_id or next(reversed(self._wins), ""), None):
                setup.history.forget_win(*win)
            return win

        def done(win: tuple[str, date] | None) -> None:
            if win:
                word, day = capitals(win[0]), win[1]
                self._tell(
                    Notice(tr("{word} is no longer recorded for {day}.", word=word, day=day))
                )
                self._history_changed()

        self._file_queue.run(forget, done, partial(self._warn, tr("The answer is still recorded.")))

    def _record_win(self, game_id: str, word: str, day: date, setup: GameSetup) -> None:
        name = capitals(word)

        def record() -> tuple[bool, str]:
            if is_new := setup.history.record_win(word, day):
                self._wins[game_id] = word, day
            return is_new, other_uses(setup.history.entries(), word, day)

        def done(outcome: tuple[bool, str]) -> None:
            is_new, also = outcome
            if is_new:
                text = tr("Recorded {word} as the answer for {day}.", word=name, day=day)
                offer = Offer(tr("Remove {word} from the past answers", word=name), FORGET_WIN)
                self._tell(Notice(f"{text} {also}".strip(), (offer,)))
                self._history_changed()
            elif also:
                self._tell(Notice(also))

        loss = tr("{word} was not recorded.", word=name)
        self._file_queue.run(record, done, partial(self._warn, loss))

    def _warn(self, consequence: str, error: GuessAgainError) -> None:
        self._tell(Notice(f"{consequence} {error}", warning=True))
