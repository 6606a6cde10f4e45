"""What the window keeps between runs: its settings and the game in progress."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Notify
from guessagain.solver.rules.colours import parse_colours
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import parse_word


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Settings:
    options: Options = field(default_factory=Options)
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
    geometry: str = ""
    compact_geometry: str = ""


@dataclass(frozen=True)
class SavedGame:
    """Rows are spelt as on the command line: `house:goeeg`."""

    day: str = "2021-06-19"
    options: Options = field(default_factory=Options)
    rows: tuple[str, ...] = ()
    draft: str | None = None
    """The row not yet submitted, if the player touched it."""

    def __post_init__(self) -> None:
        date.fromisoformat(self.day)
        for text in (*self.rows, *filter(None, [self.draft])):
            self.parse(text)

    @property
    def unfinished(self) -> bool:
        return bool(self.rows or self.draft)

    def parse(self, text: str) -> Row:
        word, _, boards = text.partition(":")
        length = self.options.length
        colours = tuple(each and parse_colours(each, length) for each in boards.split(","))
        if len(colours) != self.options.boards:
            raise ValueError(text)
        return Row(parse_word(word, length), colours)


def settings_file(notify: Notify) -> Document[Settings]:
    return Document(files.data_folder() / "settings.json", Settings, notify)


def game_file(notify: Notify) -> Document[SavedGame]:
    return Document(files.data_folder() / "game.json", SavedGame, notify)
