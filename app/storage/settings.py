"""The window's settings, and the options that the player chose in it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Settings:
    options: Options = field(default_factory=Options)
    openers: dict[str, str] = field(default_factory=dict)
    """The player's own opener for each word length. `options` holds none."""
    theme: Theme = Theme.SYSTEM
    high_contrast: bool = False
    animate: bool = True
    compact: bool = False
    hints_only: bool = False
    copy_suggestions: bool = False
    fill_greens: bool = False
    keyboard: bool = False
    details: bool = False
    all_rows: bool = False
    fetch_at_start: bool = False
    geometry: str = ""
    compact_geometry: str = ""
    watch_area: str = ""

    def with_choices(self, choices: dict[str, Any], length: int) -> Self:
        """With these options chosen during a game of `length` letters, and all else as it was."""
        choices, openers = dict(choices), dict(self.openers)
        if "opener" in choices:
            openers[str(length)] = choices.pop("opener")
        return replace(
            self,
            options=self.options.changed(**choices),
            openers={length: word for length, word in openers.items() if word},
        )


def _opener_by_length(content: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had a single opener."""
    options = content.get("options", {})
    opener = options.pop("opener", None)
    return content | {"openers": {str(len(opener)): opener} if opener else {}}


def settings_file(notify: Notify) -> Document[Settings]:
    return Document(files.data_folder() / "settings.json", Settings, notify, [_opener_by_length])
