"""The forms that word lists come in. Each gives its entries, with their places in the text.

What a file declares comes before any guess. A guess rests as little as it can on the words
themselves, since any of them may leave. Errors are phrased to follow "Can't use FILE: ".
"""

from guessagain.app.storage.wordlists.formats.arrays import read_arrays
from guessagain.app.storage.wordlists.formats.hunspell import read_hunspell
from guessagain.app.storage.wordlists.formats.layout import Layout
from guessagain.app.storage.wordlists.formats.plain import read_plain
from guessagain.app.storage.wordlists.formats.table import read_columns


def read_layout(text: str, suffix: str = "", has_affixes: bool = False) -> Layout:
    """`suffix` is that of the file's name. `has_affixes` says that an `.aff` file is beside it."""
    return (
        read_hunspell(text, declared=has_affixes)
        or read_arrays(text, suffix)
        or read_columns(text)
        or read_plain(text)
    )
