"""What a word list turned out to hold, as sentences."""

from pathlib import Path

from guessagain.app.storage.encoding import label
from guessagain.app.storage.wordlists.word_file import Contents
from guessagain.resources.translation import all_of, tr, tr_count, tr_later
from guessagain.solver.rules.letters import capitals

_MOST_NAMED = 5


def describe_list(contents: Contents, length: int, *, code_page: bool = True) -> str:
    """How many words were loaded and skipped, and any code page that we had to guess.

    A caller that shows `code_page_notice` as well leaves the `code_page` out.
    """
    words, unread = contents.words, list(map(capitals, contents.unread[:_MOST_NAMED]))
    sentences = [
        tr_count(
            "Loaded {count:,} word of {length} letters.",
            "Loaded {count:,} words of {length} letters.",
            len(words),
            length=length,
        )
    ]
    if any(words.values()):
        sentences.append(tr("Their counts are used."))
    repeated = len(contents.entries) - len(words)
    for message, number in (
        (tr_later("Skipped for their length: {count:,}."), contents.other_lengths),
        (tr_later("Skipped as not words: {count:,}."), contents.not_words),
        (tr_later("Repeated: {count:,}."), repeated),
    ):
        sentences += [tr(message, count=number)] * bool(number)
    if len(contents.unread) > _MOST_NAMED:
        sentences.append(
            tr(
                "Skipped, as outside the list: {count:,} words, such as {words}.",
                count=len(contents.unread),
                words=all_of(unread),
            )
        )
    elif unread:
        sentences.append(tr("Skipped, as outside the list: {words}.", words=all_of(unread)))
    if code_page and contents.code_page:
        sentences.append(tr("Its encoding was taken to be {name}.", name=label(contents.code_page)))
    return " ".join(sentences)


def code_page_notice(path: Path, code_page: str) -> str:
    """Which code page we guessed, and how to choose another."""
    # Translators: --encoding is an option, and stays as it is.
    return tr(
        "Read {path} as {name}. If {code} is the wrong encoding, --encoding NAME chooses another.",
        path=path,
        name=label(code_page),
        code=code_page,
    )
