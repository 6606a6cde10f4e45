"""Grade the journal's games. It searches, so it belongs in the terminal or the worker."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from threading import Event

from guessagain.app.model.coach.review import played_game
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options, Puzzle
from guessagain.app.storage.documents import Notify
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal import Entry, Journal, Marks
from guessagain.solver import Effort, IllegalError


def rules_of(entry: Entry) -> Options:
    """The options to grade a game under. Every game gets the same effort, so that marks compare."""
    game = Puzzle.DAILY if entry.daily else Puzzle.ANY
    return replace(entry.options, game=game, effort=Effort.QUICK, opener=None, seed=None)


def mark_games(
    journal: Journal, entries: Iterable[Entry], notify: Notify, stop: Event | None = None
) -> Iterator[Entry]:
    """Grade each game and store its marks, yielding it when done. It ends early on `stop`.

    A game whose word list can't be read is told of and passed over, to be tried another time.
    """
    setups: dict[Options, GameSetup | None] = {}
    for entry in entries:
        marks: Marks | None = Marks()  # several boards have no single verdict
        if entry.options.boards == 1:
            rules = rules_of(entry)
            if rules not in setups:
                setups[rules] = _open(rules, notify)
            if not (setup := setups[rules]):
                continue
            marks = _marks(entry, setup, stop)
        if marks is None:
            return
        journal.mark(entry, marks)
        yield replace(entry, marks=marks)


def _open(options: Options, notify: Notify) -> GameSetup | None:
    try:
        return GameSetup(options, notify)
    except FileError as error:
        notify(f"{error} Games played with it are not graded yet.")
        return None


def _marks(entry: Entry, setup: GameSetup, stop: Event | None) -> Marks | None:
    try:
        verdict = played_game(setup, entry.turns(), entry.answer, entry.day).judge(stop)
    except IllegalError:  # no word gives these colours
        return Marks()
    return Marks(verdict.skill, verdict.luck, len(verdict.solver) or None) if verdict else None
