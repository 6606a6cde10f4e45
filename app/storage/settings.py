"""The window's settings, and the options that the player chose in it."""

import os
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.solver.rules.colours import COLOUR_NAMES
from guessagain.solver.rules.language import ENGLISH
from guessagain.solver.rules.named_games import ANY, named_games


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Settings:
    options: Options = field(default_factory=Options)
    openers: dict[str, str] = field(default_factory=dict)
    """The player's own openers, by `opener_key`. `options` holds none."""
    window_language: str | None = None
    """None is the system's."""
    theme: Theme = Theme.SYSTEM
    high_contrast: bool = False
    animate: bool = True
    compact: bool = False
    hints_only: bool = False
    count_with_hints: bool = True
    """Hints-only play still says how many words are left."""
    copy_suggestions: bool = False
    fill_greens: bool = False
    keyboard: bool = False
    details: bool = False
    all_rows: bool = False
    fetch_at_start: bool = False
    practice_words_left: bool = False
    practice_grades: bool = False
    geometry: str = ""
    compact_geometry: str = ""
    watch_area: str = ""
    sharing_token: str = ""
    """What a Wayland desktop gave us, to share the same window or screen again unasked."""
    palettes: tuple[dict[str, str], ...] = ()
    """What the squares of other games' share grids mean, as the player has explained them."""
    language_offered: bool = False
    """The system's language has been offered, which is done only once."""

    def __post_init__(self) -> None:
        if not all(colour in COLOUR_NAMES for each in self.palettes for colour in each.values()):
            raise ValueError(self.palettes)

    def with_choices(self, choices: dict[str, Any], during: Options) -> Self:
        """With these options chosen, and all else as it was. `during` is the game in hand's."""
        choices, openers = dict(choices), dict(self.openers)
        if "opener" in choices:
            openers[opener_key(during)] = choices.pop("opener")
        return replace(
            self,
            options=self.options.changed(**choices),
            openers={key: word for key, word in openers.items() if word},
        )


def opener_key(options: Options) -> str:
    """Openers are kept for each length and language: "5" is English, and "es-5" Spanish."""
    english = options.language in (None, ENGLISH)
    return str(options.length) if english else f"{options.language}-{options.length}"


def _opener_by_length(content: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had a single opener."""
    options = content.get("options", {})
    opener = options.pop("opener", None)
    return content | {"openers": {str(len(opener)): opener} if opener else {}}


def name_the_daily_game(options: dict[str, Any]) -> None:
    """Stored options once had "daily" for Wordle, and kept it whatever their other rules."""
    if options.get("game") == "daily":
        language, length = options.get("language") or ENGLISH, options.get("length", 5)
        shape = (length,), options.get("boards", 1)
        alike = (game for game in named_games(language) if (game.lengths, game.boards) == shape)
        options["game"] = next((game.name for game in alike if game.boards == 1), ANY)


def _with_named_game(content: dict[str, Any]) -> dict[str, Any]:
    """Version 2 had no named games."""
    name_the_daily_game(content.get("options", {}))
    return content


def is_first_start() -> bool:
    """Whether the player has no settings or games yet."""
    kept = "settings.json", "game.json", "journal.sqlite", "statistics.json"
    return not any(os.path.lexists(files.data_folder() / name) for name in kept)


def settings_file(warn: Warn) -> Document[Settings]:
    migrations = [_opener_by_length, _with_named_game]
    return Document(files.data_folder() / "settings.json", Settings, warn, migrations)
