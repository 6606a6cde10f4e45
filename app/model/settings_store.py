"""The options in two layers: those that are saved, and this run's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from guessagain.app.model.file_queue import FileQueue
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn, once
from guessagain.app.storage.settings import Settings, opener_key, settings_file


class SettingsStore:
    """The window's settings, and the options that its new games get.

    Only an explicit choice is saved, and only its own fields. So a command-line flag never
    becomes permanent, and two windows never undo each other's choices.
    """

    def __init__(self, flags: dict[str, Any], file_queue: FileQueue, warn: Warn) -> None:
        self._file_queue, self._warn, self._file = file_queue, once(warn), settings_file(warn)
        self.settings = self._file.load()
        self.options = self.proposal(self.settings.options, flags)
        """This run's options: the saved ones, overlaid by the flags and then by later choices."""
        if "opener" in flags:
            self.options = replace(self.options, opener=self.options.read_openers(flags["opener"]))

    def proposal(self, options: Options, changes: dict[str, Any]) -> Options:
        """`options` with these changes and, if it then has no opener, the one saved for it."""
        options = options.changed(**changes)
        if options.opener or "opener" in changes:
            return options
        return replace(options, opener=self.settings.openers.get(opener_key(options)))

    def choose(self, changes: dict[str, Any], during: Options) -> None:
        """Keep options that the player chose. `during` holds those of the game in hand."""
        in_this_run = dict(changes)
        if opener_key(self.options.changed(**changes)) != opener_key(during):
            in_this_run.pop("opener", None)  # it is for a resumed game of another length
        self._change(lambda settings: settings.with_choices(changes, during))
        self.options = self.proposal(self.options, in_this_run)

    def set(self, **changes: Any) -> None:
        """Change settings by name."""
        self._change(lambda settings: replace(settings, **changes))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = change(self.settings)
        save = partial(self._file.update, change)
        self._file_queue.run(save, failed=lambda error: self._warn(str(error)))
