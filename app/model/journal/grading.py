"""Grade the journal's games. It searches, so it belongs in the terminal or the worker."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from threading import Event

from guessagain.app.model.coach.review import played_game
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.documents import Warn
from guessagain.app.storage.files import FileError
from guessagain.app.storage.journal import Entry, Grades, Journal, PoorTurn
from guessagain.resources.translation import tr
from guessagain.solver import IllegalError, MalformedError
from guessagain.solver.coach.verdict import Verdict
from guessagain.solver.rules.letters import normalise


def rules_of(entry: Entry) -> Options:
    """The options to open a game's words with. Its opener may have left the list since."""
    return replace(entry.options, opener=None, seed=None)


def grade_games(
    journal: Journal, entries: Iterable[Entry], warn: Warn, stop: Event | None = None
) -> Iterator[Entry]:
    """Grade each game and store its grades, yielding it when done. It ends early on `stop`.

    If a game's word list can't be read, the player is told and the game waits for another time.
    """
    setups: dict[Options, GameSetup | None] = {}
    for entry in entries:
        grades: Grades | None = Grades()  # several boards have no single verdict
        if entry.options.boards == 1:
            rules = rules_of(entry)
            if rules not in setups:
                setups[rules] = _open(rules, warn)
            if not (setup := setups[rules]):
                continue
            grades = _judge(entry, setup, stop)
        if grades is None:
            return
        journal.set_grades(entry, grades)
        yield replace(entry, grades=grades, graded=True)


def _open(options: Options, warn: Warn) -> GameSetup | None:
    try:
        return GameSetup(options, warn)
    except FileError as error:
        warn(f"{error} " + tr("Games played with it are not graded yet."))
        return None


def _judge(entry: Entry, setup: GameSetup, stop: Event | None) -> Grades | None:
    try:
        answer = entry.answer and normalise(entry.answer)
        played = played_game(setup, entry.turns(), answer, entry.day, entry.clues)
        verdict = played.judge(stop)
    except (IllegalError, MalformedError):  # no word gives these colours, or fits these clues
        return Grades()
    return _grades(entry, verdict) if verdict else None


def _grades(entry: Entry, verdict: Verdict) -> Grades:
    """The review's figures. A game played wholly on our suggestions shows no skill."""
    suggested = set(map(normalise, entry.suggested))
    own = {row: each for row, each in enumerate(verdict.grades) if each.word not in suggested}
    return Grades(
        None if entry.followed else verdict.skill,
        verdict.luck,
        len(verdict.solver) or None,
        tuple(
            PoorTurn(row, each.skill, each.mistakes) for row, each in own.items() if each.mistakes
        ),
    )
