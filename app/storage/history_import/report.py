"""What an import understood and what became of it, in sentences."""

from collections.abc import Iterator, Sequence

from guessagain.app.storage.history import Merge, Past
from guessagain.app.storage.history_import import Imported
from guessagain.solver.rules.letters import capitals

_NAMED = 3
"""How many answers a sentence names before it only counts the rest."""


def describe_import(sources: Sequence[Imported], merge: Merge) -> list[str]:
    """The counts, then a sentence for each kind of answer that was not kept as it was given."""
    answers = sum(len(source.entries) for source in sources)
    skipped = sum(source.skipped for source in sources)
    notes = [note for source in sources for note in source.notes[:_NAMED]]
    counts = f"Answers: {answers:,}. New: {len(merge.new):,}. Lines skipped: {skipped:,}."
    return [counts, *notes, *describe_losses(merge)]


def describe_losses(merge: Merge) -> Iterator[str]:
    """A sentence for each kind of answer that a merge leaves out or replaces."""
    now = {day: word for word, day in merge.new}
    overruled = [f"{capitals(kept)}, not {_named(past)}" for past, kept in merge.overruled]
    replaced = [f"{capitals(now[past.day])} for {_named(past)}" for past in merge.replaced]
    for lead, cases in (
        ("Skipped, as the date is in the future", list(map(_named, merge.future))),
        ("Skipped, as the date is before the first puzzle", list(map(_named, merge.too_early))),
        ("Of two answers for one date the last is kept", overruled),
        ("In place of an answer in the history", replaced),
    ):
        if cases:
            more = f"; and {len(cases) - _NAMED:,} more" * (len(cases) > _NAMED)
            yield f"{lead}: {'; '.join(cases[:_NAMED])}{more}."


def _named(past: Past) -> str:
    return f"{capitals(past.word)} on {past.day}"
