"""A word as it is typed, key by key: on the main board, in practice and in training."""

from dataclasses import dataclass, replace
from typing import Self

from guessagain.app.options import Options
from guessagain.solver.rules.colours import COLOUR_LETTERS
from guessagain.solver.rules.letters import normalise

ENTER, BACKSPACE = "\r", "\b"
"""A key is one of these, or else the text that it types."""


@dataclass(frozen=True)
class TypedWord:
    """It keeps what was typed, not only the tiles, since a letter may take two of them.

    >>> typed = TypedWord(Options(language="de")).after("küche")
    >>> typed.tiles, typed.text
    ('kuech', 'küche')
    """

    options: Options
    text: str = ""
    first_letter: str = ""
    """The letter that the game gives. The player may type it or leave it out."""
    may_be_colours: bool = False

    @property
    def tiles(self) -> str:
        return self.options.spell(self.text)[: self.options.length]

    @property
    def full(self) -> bool:
        """As many keys were typed as a word has letters, so any more are ignored."""
        return len(normalise(self.text)) >= self.options.length

    def after(self, keys: str) -> Self:
        typed = self
        for key in keys:
            typed = replace(typed, text=typed._text_after(key))
        return typed

    def _text_after(self, key: str) -> str:
        if key == BACKSPACE:
            return self.text[:-1]
        text = self.text + key
        if not self.options.spell(text).startswith(self.first_letter):
            text = self.first_letter + text
        spelt = self.options.spell(text)
        colours = self.may_be_colours and set(spelt) <= {*COLOUR_LETTERS, "."}
        fits = len(normalise(text)) <= self.options.length
        return text if fits and (spelt.isalpha() or colours) else self.text
