"""Advice under the player's options, with stored first moves where they save time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Event

from guessagain.app import VERSION
from guessagain.app.engine.jobs import Jobs
from guessagain.app.options import Options
from guessagain.app.storage import files
from guessagain.app.storage.documents import Document, Warn
from guessagain.app.storage.files import FileError
from guessagain.solver import Advice, Effort, Game, Strategy, advise
from guessagain.solver.advice import estimate
from guessagain.solver.search.effort import LIMITS, Caller, Progress
from guessagain.solver.search.openings import stored_move

_CACHED_OPENERS = 50


@dataclass(frozen=True)
class _Openers:
    by_game: dict[str, Advice] | None = None


class Adviser:
    """Call it with a game to get the advice: a fixed opener, a stored move, or else a search."""

    def __init__(
        self,
        options: Options,
        warn: Warn,
        *,
        seed: int | None = None,
        megabytes: int | None = None,
    ) -> None:
        self._seed = seed or options.seed or 0
        self._options, self._warn, self._megabytes = options, warn, megabytes
        self._cache = Document(files.cache_folder() / "openers.json", _Openers, warn)

    def __call__(
        self,
        game: Game,
        stop: Event | None = None,
        progress: Callable[[Progress], None] | None = None,
        *,
        jobs: int | None = 1,
    ) -> Advice | None:
        """The guess to play, or None if the game is won or no word fits.

        A long search tells `progress` how it stands, and uses up to `jobs` processes; None is
        one for each core. Setting `stop` ends it with its best so far.
        """
        if advice := self._looked_up(game):
            return advice
        options, caller = self._options, Caller(stop, progress, Jobs(jobs, self._warn, stop))
        if game.begun or options.answers or options.strategy is Strategy.RANDOM:
            return self._work_out(game, caller)
        return self._cached_opener(game, caller)

    def stored(self, game: Game) -> Advice | None:
        """The first turn's advice, if it needs no search and none of the user's files."""
        return None if game.rows else self._looked_up(game)

    def guess(self, game: Game) -> str:
        """The word alone, for a game in which some word fits."""
        if opener := self._own_opener(game):
            return opener
        advice = self(game)
        assert advice
        return advice.guess

    def _looked_up(self, game: Game) -> Advice | None:
        options = self._options
        if not game.open_boards:
            return None
        if opener := self._own_opener(game):
            return Advice(*estimate(game, opener))
        thorough = game.rows and options.effort is not Effort.QUICK
        if thorough or options.strategy is not Strategy.BEST:
            return None
        move = stored_move(game)
        return Advice(*move) if move else None

    def _own_opener(self, game: Game) -> str | None:
        """The player's next fixed opener, while they have played no word of another kind.

        One that the mode or the clues forbid is skipped. They all give way to a sure answer.
        """
        openers = self._options.openers
        if len(game.rows) >= len(openers):
            return None
        played = {row.word for row in game.rows}
        if not played.issubset(openers):
            return None
        if game.begun and any(board.remaining == 1 for board in game.open_boards):
            return None
        allowed = (w for w in openers if w in game.lexicon and not game.objection(w))
        return next((word for word in allowed if word not in played), None)

    def _work_out(self, game: Game, caller: Caller) -> Advice | None:
        options = self._options
        return advise(
            game,
            options.effort,
            strategy=options.strategy,
            seed=self._seed,
            stop=caller.stop,
            progress=caller.progress,
            share=caller.share,
            megabytes=self._megabytes,
        )

    def _cached_opener(self, game: Game, caller: Caller) -> Advice | None:
        lexicon, options = game.lexicon, self._options
        # All that the word depends on, so that the cache changes no suggestion and no grade.
        rules = game.mode, game.boards, game.sequence, game.limit, game.everyday
        room = self._megabytes if LIMITS[options.effort].thorough else None
        search = options.strategy, options.effort, room
        key = " ".join(map(str, [VERSION, lexicon.fingerprint, *rules, *search]))
        cached = self._cache.load().by_game or {}
        if key in cached and cached[key].guess in lexicon:
            return cached[key]
        advice = self._work_out(game, caller)
        if advice and not (caller.stop and caller.stop.is_set()):
            with suppress(FileError):  # the cache only saves time
                self._cache.save(
                    _Openers(dict([*cached.items(), (key, advice)][-_CACHED_OPENERS:]))
                )
        return advice
