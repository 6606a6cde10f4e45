"""One game with the solver at the player's side. The window and the terminal both drive this.

The session never searches. Whoever drives it asks `adviser` about `game`, on any thread, and
hands the answer to `accept`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import NamedTuple, TypeAlias

from guessagain.app.model.notices import Notice, Offer
from guessagain.app.model.word_bank import WordBank
from guessagain.app.options import Options
from guessagain.app.storage.files import FileError, ReadOnlyError
from guessagain.solver import Advice, Game, IllegalError
from guessagain.solver.coach.repair import Repair
from guessagain.solver.rules.colours import GREY, Colours, cycle, recolour
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.letters import capitals

Tile: TypeAlias = tuple[int, int]
"""A board and a column."""


@dataclass(frozen=True)
class Draft:
    """The row that is not submitted yet."""

    word: str = ""
    own: bool = False
    """The player chose the word."""
    marks: Mapping[Tile, str] = field(default_factory=dict)
    """The colours that the player set."""

    @classmethod
    def of(cls, row: Row) -> "Draft":
        marks = {(b, n): c for b, each in enumerate(row.colours) for n, c in enumerate(each)}
        return cls(row.word, own=True, marks=marks)

    @property
    def touched(self) -> bool:
        return bool(self.word and (self.own or self.marks))


class _Nope(NamedTuple):
    draft: Draft
    in_file: bool
    """The word was cut from the file."""


class Session:
    def __init__(self, bank: WordBank, tell: Callable[[Notice], None]) -> None:
        self.bank, self._tell = bank, tell
        self.show_suggestions = True
        self.fill_greens = False
        """Start tiles green where an earlier row has shown them to be."""
        self.new_game()

    @property
    def options(self) -> Options:
        return self.bank.options

    def new_game(self, rows: Sequence[Row] = (), draft: Draft | None = None) -> None:
        self.rows = list(rows)
        """As entered. If an edit makes an early row a win, `game` ends there but these stay."""
        self.draft = draft or Draft()
        self._steps: list[_Nope | None] = [None] * len(rows)
        """What undo takes back; None is a submitted row."""
        self._pasted: Sequence[Colours] = ()
        self._recorded: tuple[str, date] | None = None
        self.refresh()

    def configure(self, options: Options) -> None:
        """Change options, keeping the rows if they still make sense. On error, nothing changes."""
        old, bank = self.options, WordBank(options, self.bank.file.notify)
        if (old.words, old.length) == (options.words, options.length):
            bank.banned = self.bank.banned
            bank.reweigh()
        else:
            self._steps = [step for step in self._steps if step is None]
        self.bank = bank
        if replace(old, words=options.words, game=options.game, mode=options.mode).same_game(
            options
        ):
            self._changed()
        else:
            self.new_game()

    def refresh(self) -> None:
        """Follow a change in the word list or the rows. The draft stays as it is."""
        game = self.bank.start()
        for word, colours in self.rows:
            if not game.won:
                game = game.after(word, [each or GREY * len(word) for each in colours])
        self.game, self.adviser = game, self.bank.adviser()
        self.advice: Advice | None = None

    def accept(self, game: Game, advice: Advice | None) -> bool:
        """Take advice about `game`, unless the game has moved on."""
        if game is not self.game:
            return False
        self.advice = advice
        if advice and self.show_suggestions and not self.draft.word:
            self.draft = replace(self.draft, word=advice.guess)
        return True

    def colours(self, board: int) -> Colours:
        """The draft's colours: the player's marks, over whatever is known already."""
        word, view = self.draft.word, self.game.board(board)
        known: dict[int, str] = {}
        if word and self.game.boards > 1:
            known = view.certain_colours(word)
        elif word and self.fill_greens:
            known = view.known_greens(word)
        return "".join(
            self.draft.marks.get((board, column), known.get(column, GREY))
            for column in range(self.options.length)
        )

    def click(self, row: int, board: int, column: int, step: int = 1) -> None:
        if row < len(self.rows):
            colours = self.rows[row].colours[board] or GREY * self.options.length
            self.paint(row, board, recolour(colours, column, cycle(colours[column], step)))
        elif self.draft.word:
            self._mark({(board, column): cycle(self.colours(board)[column], step)})

    def paint(self, row: int, board: int, colours: Colours) -> None:
        if row < len(self.rows):
            word, old = self.rows[row]
            self.rows[row] = Row(word, (*old[:board], colours, *old[board + 1 :]))
            self._changed()
        else:
            self._mark({(board, column): colour for column, colour in enumerate(colours)})

    def paste(self, grid: Sequence[Colours], board: int = 0) -> None:
        """Colour the rows from a share grid. Rows still to come take theirs when they do."""
        self._pasted = grid if self.game.boards == 1 else ()
        for row, colours in enumerate(grid[: len(self.rows) + 1]):
            self.paint(row, board, colours)

    def choose(self, word: str, row: int | None = None) -> None:
        """Put the player's own word in the draft, or in an earlier row."""
        if row is not None and row < len(self.rows):
            self.rows[row] = self.rows[row]._replace(word=word)
            self._changed()
        elif not self.game.won:
            self.draft = replace(self.draft, word=word, own=True)

    def take_suggestion(self) -> None:
        word = self.advice.guess if self.advice and self.show_suggestions else ""
        self.draft = replace(self.draft, word=word, own=False)

    def clear_draft(self) -> None:
        """Drop the draft's colours too."""
        self.draft = Draft()
        self.take_suggestion()

    def submit(self) -> None:
        if not self.draft.word or self.game.won:
            raise IllegalError("There is no word to colour yet.")
        word = self.draft.word
        self.game = self.game.after(word, [self.colours(n) for n in range(self.game.boards)])
        self.rows.append(self.game.rows[-1])
        self._steps.append(None)
        self.draft, self.advice = Draft(), None
        if len(self._pasted) > len(self.rows):
            self.paint(len(self.rows), 0, self._pasted[len(self.rows)])
        if word not in self.bank.lexicon:
            offer = Offer(f"Add {capitals(word)}", partial(self.add, word), f"add {word}")
            self._tell(Notice(f"{capitals(word)} is not in your word list.", (offer,)))
        if self.game.won and self.bank.daily:
            self._record(word)

    def nope(self) -> None:
        word, path = self.draft.word, self.bank.file.path
        if not word or self.game.won:
            raise IllegalError("There is no word to remove.")
        name, in_file = capitals(word), False
        try:
            in_file = self.bank.remove(word)
            text = f"Removed {name} from {path}." if in_file else f"{name} is not in {path}."
            notice = Notice(text)
        except FileError as error:
            offers = (Offer("Use a working copy", self.use_working_copy, "copy"),)
            text = f"{error} {name} stays out for this run only."
            notice = Notice(text, offers if isinstance(error, ReadOnlyError) else (), warning=True)
        self._steps.append(_Nope(self.draft, in_file))
        self.draft = Draft()
        self.refresh()
        self._tell(notice)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def undo(self) -> None:
        if not self._steps:
            raise IllegalError("There is nothing to undo.")
        step = self._steps.pop()
        if step is None:
            self.forget_win()
            self.draft = Draft.of(self.rows.pop())
        elif step.in_file:
            self.add(step.draft.word)
            self.draft = step.draft
        else:
            self.bank.unban(step.draft.word)
            self.draft = step.draft
            self._tell(Notice(f"{capitals(step.draft.word)} is no longer ruled out."))
        self.refresh()

    def add(self, word: str) -> None:
        """Add a word to the list, or restore a removed one."""
        name, path, back = capitals(word), self.bank.file.path, word in self.bank.removed()
        try:
            self.bank.add(word)
            self._tell(
                Notice(f"Put {name} back in {path}." if back else f"Added {name} to {path}.")
            )
        except FileError as error:
            self._tell(Notice(f"{error} {name} is in play for this run only.", warning=True))
        self._changed()

    def repair(self, board: int, repair: Repair) -> None:
        for change in repair.changes:
            self.paint(change.row, board, change.colours)

    def use_working_copy(self) -> None:
        steps = self._steps
        self.configure(replace(self.options, words=str(self.bank.working_copy())))
        cut = self.bank.removed()
        self._steps = [s and s._replace(in_file=s.draft.word in cut) for s in steps]
        self._tell(Notice(f"Now using the working copy {self.bank.file.path}."))

    def follow_history(self) -> None:
        self.bank.reweigh()
        self._changed()

    def forget_win(self) -> None:
        """Take this game's answer out of the history again."""
        if self._recorded:
            (word, day), self._recorded = self._recorded, None
            self.bank.history.remove(word, day)
            self.bank.reweigh()
            self._tell(Notice(f"{capitals(word)} is no longer recorded as today's answer."))

    def _record(self, word: str) -> None:
        today = date.today()
        try:
            if not self.bank.history.record_win(word, today):
                return
        except FileError as error:
            self._tell(Notice(f"Today's answer was not recorded. {error}", warning=True))
            return
        self._recorded = word, today
        self.bank.reweigh()
        offer = Offer("Remove it", self.forget_win, "undo")
        self._tell(Notice(f"Recorded {capitals(word)} as the answer for {today}.", (offer,)))

    def _mark(self, marks: Mapping[Tile, str]) -> None:
        if not self.game.won:
            self.draft = replace(self.draft, marks={**self.draft.marks, **marks})

    def _changed(self) -> None:
        """The player changed what is known, so an untouched suggestion may be replaced."""
        self.refresh()
        if not self.draft.touched:
            self.draft = replace(self.draft, word="", own=False)
        if self._recorded and not (self.game.won and self.game.rows[-1].word == self._recorded[0]):
            self.forget_win()
