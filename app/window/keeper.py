"""Keeps the window's settings and game on disk, and brings them back."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import fields, replace
from datetime import date
from typing import Any

from guessagain.app.model.session import Draft, Session
from guessagain.app.options import Options, options_from
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.files import FileError
from guessagain.app.storage.state import SavedGame, game_file, settings_file
from guessagain.solver.rules.game import Row


class Keeper:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._settings_file, self._game_file = settings_file(notify), game_file(notify)
        self.settings = self._settings_file.load()
        self.saved_game = self._game_file.load()
        self._last_saved: SavedGame | None = None
        self._failing = False

    def options(self, args: Namespace) -> Options:
        """Flags hold for this run only; choices made in the window are remembered."""
        return options_from(args, self.settings.options)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        # Start from the file, which another running copy may have changed.
        self._write(
            lambda: self._settings_file.save(replace(self._settings_file.load(), **changes))
        )

    def remember(self, old: Options, new: Options) -> None:
        """Keep what the player just changed, and nothing that came from a flag."""
        names = [f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)]
        if {"mode", "boards"} & set(names):  # these are only valid as a pair
            names += ["mode", "boards"]
        if names:
            changes = {name: getattr(new, name) for name in names if name != "answers"}
            self.change(options=replace(self.settings.options, **changes))

    def is_due(self, options: Options) -> bool:
        """Whether the saved game should come back by itself."""
        saved = self.saved_game
        return saved.day == date.today().isoformat() and saved.options.same_game(options)

    def resume(self, session: Session) -> None:
        saved = self.saved_game
        draft = Draft.of(saved.parse(saved.draft)) if saved.draft else None
        session.new_game([saved.parse(row) for row in saved.rows], draft)

    def save(self, session: Session) -> None:
        """An old game that is on offer stays saved until the player begins another."""
        game, draft = session.game, None
        if session.draft.touched:
            draft = str(Row(session.draft.word, tuple(map(session.colours, range(game.boards)))))
        now = SavedGame()
        if (session.rows or draft) and not game.won:
            rows = tuple(map(str, session.rows))
            now = SavedGame(date.today().isoformat(), session.options, rows, draft)
        if now != self._last_saved and (self._last_saved or now.unfinished or game.won):
            self._last_saved = now
            self._write(lambda: self._game_file.save(now))

    def _write(self, save: Callable[[], None]) -> None:
        was_failing, self._failing = self._failing, False
        try:
            save()
        except FileError as error:
            self._failing = True
            if not was_failing:  # once is enough
                self._notify(str(error))
