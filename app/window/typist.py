"""What the keys mean. No Qt here: this is the state between one key press and the next."""

from guessagain.app.model.session import Session
from guessagain.solver import IllegalError
from guessagain.solver.rules.colours import SHADES, Colours


class Typist:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.board = 0
        self.reset()

    def reset(self) -> None:
        """Back to the current row, on the first board that needs colours."""
        self.letters = ""
        self._row: int | None = None
        self.unconfirmed = False
        """A word was just typed, perhaps meant for the browser, so Enter must not submit it."""
        self.board = next(iter(self._open_boards()), 0)

    @property
    def row(self) -> int:
        """The row that the keys act on."""
        current = len(self._session.rows)
        return current if self._row is None else min(self._row, current)

    @property
    def colours_so_far(self) -> Colours:
        """Letters count as colours until one of them isn't g, o or e."""
        return self.letters if set(self.letters) <= set(SHADES) else ""

    def type(self, text: str) -> None:
        session = self._session
        letters = session.options.spell(self.letters + text)
        if not letters.isalpha() or (session.game.won and self._row is None):
            return
        self.letters = letters[: session.options.length]
        if len(self.letters) < session.options.length:
            return
        letters, colours, self.letters = self.letters, self.colours_so_far, ""
        self.unconfirmed = not colours
        if colours:
            session.paint(self.row, self.board, colours)
            self._skip_certain_boards(self.board + 1)
        else:
            session.choose(letters, self.row)

    def follow_suggestion(self) -> None:
        """Begin at the first board that needs colours, unless the player has begun already."""
        if not (self.letters or self._session.draft.marks) and self._row is None:
            self._skip_certain_boards(self.board)

    def cycle(self, column: int) -> None:
        if column < self._session.options.length:
            self.click(self.row, self.board, column, 1)

    def click(self, row: int, board: int, column: int, step: int) -> None:
        self.letters, self.unconfirmed, self.board = "", False, board
        self._session.click(row, board, column, step)

    def backspace(self) -> None:
        self.letters = self.letters[:-1]

    def escape(self) -> None:
        if self._row is None:
            self._session.take_suggestion()
        self.reset()

    def move_row(self, step: int) -> None:
        row = max(0, self.row + step)
        self.letters, self._row = "", row if row < len(self._session.rows) else None

    def move_board(self, step: int) -> None:
        boards = self._open_boards() or [0]
        ahead = [board for board in boards[::step] if (board - self.board) * step > 0]
        self.letters, self.board = "", (ahead or boards[::step])[0]

    def check_finished(self) -> None:
        if self.letters:
            what = "colours" if self.colours_so_far else "word"
            raise IllegalError(f"Finish typing the {what}, or press Esc.")

    def enter_submits(self) -> bool:
        """Press Enter. After a typed word, or on an earlier row, it only confirms."""
        self.check_finished()
        submits = not self.unconfirmed and self._row is None
        self.unconfirmed, self._row = False, None
        return submits

    def _open_boards(self) -> list[int]:
        return [n for n, board in enumerate(self._session.game.all_boards) if not board.solved]

    def _skip_certain_boards(self, first: int) -> None:
        session = self._session
        word = session.draft.word
        for board in self._open_boards():
            known = session.game.board(board).certain_colours(word) if word else {}
            if board >= first and len(known) < session.options.length:
                self.board = board
                return
