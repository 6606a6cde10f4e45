"""Changes to a word list: in play at once, and in the file as soon as may be."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias

from guessagain.app.model import phrases
from guessagain.app.model.file_queue import FileQueue
from guessagain.app.model.moves import ListEdit
from guessagain.app.model.notices import USE_WORKING_COPY, Notice, Offer, Tell
from guessagain.app.model.words.loaded_list import Listing, LoadedList, Snapshot
from guessagain.app.storage.files import ReadOnlyError
from guessagain.resources.translation import tr, tr_count
from guessagain.solver import GuessAgainError

Listings: TypeAlias = Mapping[str, Listing]
"""How each of some words stands in a list."""


class ListEditor:
    def __init__(self, file_queue: FileQueue, tell: Tell, changed: Callable[[], object]) -> None:
        """`changed` is called whenever a list has been read again from its file."""
        self._file_queue, self._tell, self._changed = file_queue, tell, changed
        self._edits = 0
        """Counts the edits, so that a reading of the file can tell if it is already out of date."""

    def listings(self, words: LoadedList, edit: ListEdit) -> Listings:
        """How the words of an edit stand now. Setting these again takes the edit back."""
        return {word: words.listing(word) for word in (*edit.added, *edit.removed)}

    def edit(self, words: LoadedList, edit: ListEdit) -> None:
        """Add and remove words. If the file refuses, the edit still holds for this run."""
        added = dict.fromkeys(edit.added, Listing.IN)
        self.set_listings(words, added | dict.fromkeys(edit.removed, Listing.REMOVED))

    def set_listings(self, words: LoadedList, listings: Listings) -> None:
        removed_before = words.spare_words().removed
        self._edits += 1
        for listed in True, False:
            if some := [word for word in listings if (listings[word] is Listing.IN) == listed]:
                self._write(words, some, listed=listed, back=removed_before.issuperset(some))
        words.override(listings)  # weighing takes as long as writing, so the write starts first
        self.look(words, after_edit=True)

    def look(
        self,
        words: LoadedList,
        done: Callable[[], object] | None = None,
        failed: Callable[[GuessAgainError], object] | None = None,
        *,
        after_edit: bool = False,
    ) -> None:
        """Read the file again if it has changed, and call `done` if the words in play did too."""
        edits = self._edits

        def take(snapshot: Snapshot | None) -> None:
            if snapshot is None:
                return
            before = words.lexicon
            words.take(snapshot, settle=edits == self._edits)
            self._changed()
            if done and words.lexicon is not before:
                done()

        # After an edit of ours, the edit itself has reported any trouble with the file.
        self._file_queue.run(
            lambda: words.look(may_be_empty=after_edit), take, failed or (lambda _: None)
        )

    def _write(self, words: LoadedList, some: list[str], *, listed: bool, back: bool) -> None:
        path = words.file.path

        def done(changed: list[str]) -> None:
            self._tell(Notice(_outcome(path, some, changed, listed=listed, back=back)))

        def failed(error: GuessAgainError) -> None:
            names, count = phrases.named(some), len(some)
            effect = (
                tr_count(
                    "{words} is in play for this run only.",
                    "{words} are in play for this run only.",
                    count,
                    words=names,
                )
                if listed
                else tr_count(
                    "{words} stays out for this run only.",
                    "{words} stay out for this run only.",
                    count,
                    words=names,
                )
            )
            offer = Offer(tr("Use a working copy of {file}", file=path.name), USE_WORKING_COPY)
            offers = (offer,) if isinstance(error, ReadOnlyError) and not listed else ()
            self._tell(Notice(f"{error} {effect}", offers, warning=True))

        self._file_queue.run(lambda: words.write(some, listed=listed), done, failed)


def _outcome(path: Path, asked: list[str], changed: list[str], *, listed: bool, back: bool) -> str:
    names = phrases.named(changed or asked)
    count = len(asked)
    if not changed and listed:
        return tr_count(
            "{words} is in play again.", "{words} are in play again.", count, words=names
        )
    if not changed:
        return tr_count(
            "{words} is not in {path}.", "{words} are not in {path}.", count, words=names, path=path
        )
    if not listed:
        return tr("Removed {words} from {path}.", words=names, path=path)
    if back:
        return tr("Put {words} back in {path}.", words=names, path=path)
    return tr("Added {words} to {path}.", words=names, path=path)
