"""What an import understood and what became of it, in sentences."""

from collections.abc import Iterator, Sequence

from guessagain.app.storage.history import Merge
from guessagain.app.storage.history_import import Imported
from guessagain.resources.translation import tr, tr_count, tr_later
from guessagain.solver.rules.letters import capitals

_NAMED = 3
"""How many answers of one kind are named before the rest are only counted."""


def describe_import(sources: Sequence[Imported], merge: Merge) -> list[str]:
    """The counts, then a sentence for each kind of answer that was not kept as it was given."""
    answers = sum(len(source.entries) for source in sources)
    skipped = sum(source.skipped for source in sources)
    notes = [note for source in sources for note in source.notes[:_NAMED]]
    counts = tr(
        "Answers: {answers:,}. New: {new:,}. Lines skipped: {skipped:,}.",
        answers=answers,
        new=len(merge.new),
        skipped=skipped,
    )
    return [counts, *notes, *describe_losses(merge)]


def describe_losses(merge: Merge) -> Iterator[str]:
    """A sentence for each answer that a merge leaves out or replaces."""
    now = {day: word for word, day in merge.new}
    for message, cases in (
        (tr_later("{word} is skipped: {day} is in the future."), [(p, "") for p in merge.future]),
        (
            tr_later("{word} is skipped: {day} is before the first puzzle."),
            [(p, "") for p in merge.too_early],
        ),
        (tr_later("{word} is skipped: a later line gives {kept} for {day}."), merge.overruled),
        (tr_later("{kept} replaces {word} on {day}."), [(p, now[p.day]) for p in merge.replaced]),
    ):
        for (word, day), kept in cases[:_NAMED]:
            yield tr(message, word=capitals(word), day=day, kept=capitals(kept))
        if (more := len(cases) - _NAMED) > 0:
            yield tr_count(
                "There is {count:,} more like that.", "There are {count:,} more like that.", more
            )
