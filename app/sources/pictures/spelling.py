"""From glyphs to words. The word list and the colours settle close calls, and only those."""

import unicodedata
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from guessagain.app.sources.pictures import templates
from guessagain.app.sources.pictures.cells import Cell, Glyph
from guessagain.app.sources.pictures.glyphs import Floats
from guessagain.solver.rules.letters import capitals, normalise

# How like a letter a glyph is, from 0 to 1.
ILLEGIBLE = 0.76
_POOR = 0.84
GOOD = 0.9
_FOREIGN = 0.025
"""How much more alike a letter outside the expected alphabet must be, to be chosen."""

# Evidence, in natural logarithms.
_CLOSE_CALL = 12
_CLEAR_LEAD = 2.5
_MOST_SPELLINGS = 48
_HIDDEN_OPTIONS = 26
"""A tile with no glyph could be any of the expected letters, which come first."""
_LARGEST_ALPHABET = 120

_KEYBOARDS = "qwertyuiop|asdfghjkl|zxcvbnm|azerty|qsdf|klm|wxc|rtzui|yxc|" + templates.SMALL


class RoughWord(NamedTuple):
    """A row in the nearest of the letters a to z: enough to tell boards and keyboards apart."""

    text: str
    fits: list[float]
    """The likeness of each tile's glyph to its letter, or 0 if it has none."""

    @property
    def fit(self) -> float:
        return fmean([fit for fit in self.fits if fit] or [0])


class Spelling(NamedTuple):
    word: str
    evidence: float


class RowSpellings(NamedTuple):
    """The words that one row of tiles may spell."""

    spellings: list[Spelling]
    """The likeliest first. Letters are in the picture's order, from the left."""
    poor: set[int]
    """The columns that are like no letter."""

    @property
    def is_pattern(self) -> bool:
        """Whether its tiles hold no letters or nearly all the same, as a share grid's do."""
        word = self.spellings[0].word
        return len(self.poor) == len(word) or max(map(word.count, word)) > 0.75 * len(word)

    def settle(self, support: Callable[[str], float]) -> tuple[str, set[int]]:
        """The best word once `support` adds its evidence, and the columns still in doubt."""
        if len(self.spellings) == 1:
            return self.spellings[0].word, self.poor
        extra = {word: support(word) for word, _ in self.spellings}
        totals = {word: evidence + extra[word] for word, evidence in self.spellings}
        best = max(totals, key=totals.__getitem__)
        # A rival that looks less alike but makes far more sense is not chosen, nor passed over.
        rivals = [
            word
            for word, total in totals.items()
            if total > totals[best] - _CLEAR_LEAD or extra[word] > extra[best] + _CLEAR_LEAD
        ]
        unsure = {i for word in rivals for i, letter in enumerate(word) if letter != best[i]}
        return best, self.poor | unsure


def rough_words(rows: Sequence[Sequence[Cell]]) -> list[RoughWord]:
    """A first reading of the rows. A tile with no glyph is a space, and numbers fit badly."""
    found = [cell.glyph for row in rows for cell in row if cell.glyph]
    if not found:
        return []
    alike = _likeness(found, templates.PLAIN + templates.DIGITS)
    letters, digits = np.split(alike, [len(templates.PLAIN)], axis=1)
    is_number = np.mean(digits.max(axis=1) > letters.max(axis=1) + 0.01) > 0.4
    is_number &= np.median(alike.max(axis=1)) > GOOD
    if letters.max(axis=1).mean() < GOOD:
        letters = max(letters, _likeness(found, templates.SMALL), key=lambda a: a.max(axis=1).sum())
    fits = letters.max(axis=1) * (0.5 if is_number else 1)
    best = zip((templates.SMALL[i] for i in letters.argmax(axis=1)), fits.tolist(), strict=True)
    words = []
    for row in rows:
        tiles = [next(best) if cell.glyph else (" ", 0) for cell in row]
        words.append(RoughWord("".join(letter for letter, _ in tiles), [fit for _, fit in tiles]))
    return words


def is_keyboard(text: str) -> bool:
    """Whether the letters are a run of keys. A long run may have a few misread."""
    if len(text.strip()) > 3:  # the key at either end may lie off the lattice
        text = text.strip()
    runs = sum(text[i : i + 3] in _KEYBOARDS for i in range(len(text) - 2))
    return runs >= min(3, len(text) - 2)


def spell_rows(
    boards: Sequence[Sequence[Sequence[Cell]]], alphabet: str, spell: Callable[[str], str]
) -> list[RowSpellings]:
    """The possible words of each row. Boards show the same words, so they pool their evidence.

    `spell` gives the letter that a tile counts as, such as e for É.
    """
    tiles = [
        ((row, column), cell.glyph)
        for board in boards
        for row, cells in enumerate(board)
        for column, cell in enumerate(cells)
        if cell.glyph
    ]
    places, found = zip(*tiles, strict=True)
    letters, alike = _best_script(found, alphabet)
    # A letter that the language writes as two, such as Ä, keeps the one tile that it has here.
    letters = "".join(spelt if len(spelt := spell(c)) == 1 else c for c in letters)
    size = max(map(len, boards)), len(boards[0][0])
    totals, counts = np.zeros((*size, len(letters))), np.zeros((*size, 1))
    np.add.at(totals, tuple(np.transpose(places)), alike)
    np.add.at(counts, tuple(np.transpose(places)), 1)
    return [_spell_row(row, letters) for row in totals / np.maximum(counts, 1)]


def is_right_to_left(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


def _best_script(found: Sequence[Glyph], alphabet: str) -> tuple[str, Floats]:
    """The letters of the script that the glyphs are in, and the likeness of each to each."""
    expected = _as_tiles_show(alphabet[:_LARGEST_ALPHABET]) or templates.PLAIN
    scripts = [templates.LATIN, templates.CYRILLIC, templates.GREEK, templates.HEBREW]
    home = max(scripts, key=lambda script: len(set(script) & set(expected)))
    scripts.remove(home)
    first = "".join(dict.fromkeys(expected + home))
    tried = []
    for script in first, templates.SMALL, *scripts:
        alike = _likeness(found, script)
        alike -= [_handicap(c, expected) if script is first else _FOREIGN / 2 for c in script]
        fits = alike.max(axis=1)
        tried.append((float(fits.mean()), script, alike))
        if np.quantile(fits, 0.1) > GOOD and fits.mean() > GOOD + 0.03:
            break
    _, script, alike = max(tried, key=lambda each: each[0])
    # In Turkish, I is the capital of the dotless ı.
    return normalise(script.replace("I", "ı") if "ı" in alphabet else script), alike


def _as_tiles_show(alphabet: str) -> str:
    """The capitals; and other letters as they are too, since Georgian tiles use no capitals."""
    rare = "".join(letter for letter in alphabet if capitals(letter) not in templates.SHIPPED)
    return capitals(alphabet) + rare + "İ" * ("ı" in alphabet)


def _handicap(letter: str, expected: str) -> float:
    """Of two unexpected letters that look alike, Ö is likelier than Ő."""
    if letter in expected or normalise(letter) in expected:  # a final form counts as its letter
        return 0
    return _FOREIGN if letter <= "ÿ" else 1.4 * _FOREIGN


def _likeness(found: Sequence[Glyph], characters: str) -> Floats:
    height = np.median([glyph.height for glyph in found])
    blur = 0 if height > 14 else 0.5 if height > 8.5 else 1
    shapes = np.array([glyph.shape for glyph in found])
    sizes = np.array([(glyph.aspect, glyph.height / height) for glyph in found], np.float32)
    return templates.likeness(shapes, sizes, characters, blur)


def _spell_row(alike: Floats, letters: str) -> RowSpellings:
    spellings = [Spelling("", 0)]
    for scores in alike:
        best = float(scores.max())
        # The worse the best match, the less its lead over the next one means.
        evidence = (scores - best) / (0.002 + 0.08 * (1 - best))
        options: dict[str, float] = {}
        for i in np.argsort(-evidence, kind="stable")[: 5 if best else _HIDDEN_OPTIONS]:
            if evidence[i] > -_CLOSE_CALL:
                options.setdefault(letters[i], float(evidence[i]))  # a letter may have two forms
        longer = [
            Spelling(word + letter, total + more)
            for word, total in spellings
            for letter, more in options.items()
        ]
        spellings = sorted(longer, key=lambda spelling: -spelling.evidence)[:_MOST_SPELLINGS]
    return RowSpellings(spellings, set(np.flatnonzero(alike.max(axis=1) < _POOR).tolist()))
