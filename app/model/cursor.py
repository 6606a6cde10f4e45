"""What the keys mean: the row and board that they act on, and the letters typed so far.

None of this is play state, so undo leaves it alone. A key that completes something gives a move.
"""

from bisect import bisect_left

from guessagain.app.model.moves import (
    ChooseWord,
    CycleTile,
    Move,
    PaintRow,
    TakeSuggestion,
    TypeAhead,
)
from guessagain.app.model.session import Session
from guessagain.app.model.typed_word import TypedWord
from guessagain.resources.translation import tr
from guessagain.solver import IllegalError, MalformedError
from guessagain.solver.rules.colours import SHADES, Colours, parse_colours


class Cursor:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.reset()

    def reset(self) -> None:
        """Put the cursor back on the draft, on the first board that is not solved."""
        self._text = ""
        self._unfinished = ""
        """What was typed for a row that is full, if that is no word and more keys may belong."""
        self.board = next(iter(self._open_boards()), 0)
        self._earlier: int | None = None
        """The earlier row that the player has moved up to, if any."""
        self._to_colour: int | None = None
        """Of the rows that wait for their colours, the one that typed colours go to."""
        self._just_typed = False
        """A word has just been typed. It and its Enter may have been meant for the browser, so
        that Enter must not submit the row."""
        self._confirmed = False
        """Enter has confirmed the draft's word, so another word gets another row."""
        if self._session.game.sequence and self._session.state.waiting:
            self._confirm()

    @property
    def letters(self) -> str:
        """The tiles that were typed so far."""
        return self._session.options.spell(self._text)

    @property
    def row(self) -> int:
        """The row that colours go to."""
        rows = self._earlier, self._to_colour, len(self._session.state.rows)
        return min(row for row in rows if row is not None)

    @property
    def word_row(self) -> int:
        """The row that a typed word goes to."""
        draft = len(self._session.state.rows)
        return draft + self._adds_row if self._earlier is None else min(self._earlier, draft)

    @property
    def colours_so_far(self) -> Colours:
        """The typed letters read as colours. It is empty if they are, or may become, a word."""
        letters, words = self.letters, self._session.game.lexicon.words
        if set(letters) <= set(SHADES):
            return letters
        place = bisect_left(words, letters)
        if any(word.startswith(letters) for word in words[place : place + 1]):
            return ""
        try:
            return parse_colours(letters, len(letters))
        except MalformedError:
            return ""

    def type(self, key: str) -> Move | None:
        """Take one key. A space after a word confirms it, as Enter does.

        Raises MalformedError for a word that has too many letters once it is spelt.
        """
        options, game = self._session.options, self._session.game
        if key.isspace() and self._just_typed and not self.letters:
            self.enter_submits()
        if game.won and self._earlier is None:
            return None
        so_far = self._unfinished if self._unfinished and key.isalpha() else self._text
        typed = TypedWord(options, so_far, may_be_colours=True).after(key)
        self._text, self._unfinished = typed.text, ""
        if len(self.letters) < options.length:
            return None
        colours, letters = self.colours_so_far, self.take_letters()
        if len(letters) > options.length:
            options.word(typed.text)
        if not (typed.full or letters in game.lexicon):
            self._unfinished = typed.text
        return self._paint(colours) if colours else self._choose(letters)

    def typed_ahead(self) -> None:
        """Go to the first of several words that were pasted at once, to take its colours."""
        self.reset()
        self._confirm()

    def follow_suggestion(self) -> None:
        """Go to the first board that needs colours, unless the player has begun on the row."""
        if not (self.letters or self._session.state.draft.marks) and self._earlier is None:
            self._skip_certain_boards(self.board)

    def cycle(self, column: int) -> Move | None:
        """The move for a digit key, which changes one tile of the cursor's row."""
        self.take_letters()
        self._just_typed = False
        fits = column < self._session.options.length
        return CycleTile(self.row, self.board, column) if fits else None

    def click(self, board: int) -> None:
        self.take_letters()
        self._just_typed, self._to_colour, self.board = False, None, board

    def take_letters(self) -> str:
        """Forget the letters that were typed so far, and give them."""
        letters, self._text, self._unfinished = self.letters, "", ""
        return letters

    def escape(self) -> Move | None:
        """Drop what was being typed, and on the draft bring the suggestion back."""
        next_word = self._adds_row and self.letters
        move = TakeSuggestion() if self._earlier is None and not next_word else None
        self.reset()
        return move

    def move_row(self, step: int) -> None:
        row, drafts = max(0, self.row + step), len(self._session.state.rows)
        self.take_letters()
        self._to_colour = None
        self._earlier = row if row < drafts else None

    def move_board(self, step: int) -> None:
        boards = self._open_boards() or [0]
        ahead = [board for board in boards[::step] if (board - self.board) * step > 0]
        self.take_letters()
        self.board = (ahead or boards[::step])[0]

    def check_finished(self) -> None:
        """Raises IllegalError in the middle of a word or its colours."""
        if self.letters and self.colours_so_far:
            raise IllegalError(tr("Finish typing the colours, or press Esc."))
        if self.letters:
            raise IllegalError(tr("Finish typing the word, or press Esc."))

    def enter_submits(self) -> bool:
        """Take a press of Enter, and say whether it submits the draft.

        After a typed word it only confirms that word, and on another row it moves the cursor on.
        """
        self.check_finished()
        just_typed, self._just_typed, self._unfinished = self._just_typed, False, ""
        if self._earlier is not None:
            self._earlier = None
        elif just_typed:
            if not self._confirmed:
                self._confirm()
        elif self._to_colour is not None:
            self._next_row()
        else:
            return True
        return False

    @property
    def _adds_row(self) -> bool:
        return self._confirmed and self._session.state.draft.own

    def _confirm(self) -> None:
        state = self._session.state
        self._confirmed = True
        self._to_colour = len(state.rows) - state.waiting if state.waiting else None

    def _choose(self, word: str) -> Move | None:
        if not word.isalpha():
            return None
        if self._earlier is not None:
            return ChooseWord(word, self._earlier)
        move = TypeAhead((word,)) if self._adds_row else ChooseWord(word)
        self._just_typed, self._confirmed, self._to_colour = True, False, None
        return move

    def _paint(self, colours: Colours) -> Move:
        move = PaintRow(self.row, self.board, colours)
        self._just_typed = False
        last_board = self.board >= max(self._open_boards(), default=0)
        if self._to_colour is not None and last_board:
            self._next_row()
            self._just_typed = True  # players press Enter after a row's colours, from habit
        else:
            self._skip_certain_boards(self.board + 1)
        return move

    def _next_row(self) -> None:
        row = self.row + 1
        self._to_colour = row if row < len(self._session.state.rows) else None
        self.board = next(iter(self._open_boards()), 0)

    def _open_boards(self) -> list[int]:
        game = self._session.game
        return [n for n in range(game.boards_in_view) if not game.board(n).solved]

    def _skip_certain_boards(self, first: int) -> None:
        position = self._session.position
        boards = (n for n in self._open_boards() if n >= first and position.needs_colours(n))
        self.board = next(boards, self.board)
