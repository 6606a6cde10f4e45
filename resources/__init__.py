"""The one loader of the data that ships with Guess Again. `notices` has its sources."""

from pathlib import Path

__all__: list[str] = []


def path(name: str) -> Path:
    """A shipped file. Qt needs real paths, so the package is never run from a zip."""
    return Path(__file__).parent / name


def text(name: str) -> str:
    return path(name).read_text(encoding="utf-8")


def word_groups(name: str) -> dict[str, list[str]]:
    """The words of a shipped file that lists them under `[group]` headings."""
    sections = (section.split("]") for section in text(name).split("[")[1:])
    return {group: words.split() for group, words in sections}
