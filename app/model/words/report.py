"""What a word list turned out to hold, as sentences."""

from pathlib import Path

from guessagain.app.model.phrases import counted
from guessagain.app.storage.encoding import label
from guessagain.app.storage.wordlists.word_file import Contents


def describe_list(contents: Contents, length: int, *, code_page: bool = True) -> str:
    """How many words were loaded and skipped, and any code page that we had to guess.

    A caller that shows `code_page_notice` as well leaves the `code_page` out.
    """
    skipped = {
        "of other lengths": contents.other_lengths,
        "not words": contents.not_words,
        "repeated": len(contents.entries) - len(contents.words),
    }
    account = ", ".join(f"{number:,} {what}" for what, number in skipped.items() if number)
    weighted = ", with counts" if any(contents.words.values()) else ""
    sentences = [f"Loaded {counted(len(contents.words), 'word')} of {length} letters{weighted}."]
    if account:
        sentences.append(f"Skipped: {account}.")
    if code_page and contents.code_page:
        sentences.append(f"Its encoding was taken to be {label(contents.code_page)}.")
    return " ".join(sentences)


def code_page_notice(path: Path, code_page: str) -> str:
    """For the terminal: which code page we guessed, and how to choose another."""
    return (
        f"Read {path} as {label(code_page)}. "
        f"If {code_page} is the wrong encoding, --encoding NAME chooses another."
    )
