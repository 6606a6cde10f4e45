"""What a word list turned out to hold, as a sentence."""

from guessagain.app.model.phrases import counted
from guessagain.app.storage.wordlists.word_file import Contents


def describe_list(contents: Contents, length: int) -> str:
    skipped = {
        "of other lengths": contents.other_lengths,
        "not words": contents.not_words,
        "repeated": len(contents.entries) - len(contents.words),
    }
    account = ", ".join(f"{number:,} {what}" for what, number in skipped.items() if number)
    weighted = ", with counts" if any(contents.words.values()) else ""
    return (
        f"Loaded {counted(len(contents.words), 'word')} of {length} letters "
        f"({contents.layout}{weighted}, {contents.encoding})."
    ) + (f" Skipped: {account}." if account else "")
