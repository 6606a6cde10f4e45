"""The forms that word lists come in. Each gives its entries, with their places in the text.

What a file declares comes before any guess. A guess rests as little as it can on the words
themselves, since any of them may leave. Each form is imported when a text may need it.
"""

from guessagain.app.storage.wordlists.formats.layout import Layout
from guessagain.app.storage.wordlists.formats.lines import read_hunspell, read_plain


def read_layout(text: str, has_affixes: bool = False) -> Layout:
    """`has_affixes` says that an `.aff` file is beside it. Raises MalformedError."""
    layout = read_hunspell(text, declared=has_affixes)
    if not layout and any(bracket in text for bracket in "[{(="):
        from guessagain.app.storage.wordlists.formats.code import read_code

        layout = read_code(text)
    if not layout and any(separator in text for separator in "\t;|, "):
        from guessagain.app.storage.wordlists.formats.table import read_columns

        layout = read_columns(text)
    return layout or read_plain(text)
