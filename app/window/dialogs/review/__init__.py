"""The review of a game: a verdict, then a grade and a comment for each turn."""

from PySide6.QtWidgets import QWidget

from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.review.dialog import Review

__all__ = ["Review", "show"]


def show(parent: QWidget, controller: Controller) -> None:
    session = controller.session
    game = session.game
    boards = [board.turns for board in game.all_boards[: game.boards_in_view]]
    turns, day = boards[min(controller.cursor.board, len(boards) - 1)], session.state.day
    Review(parent, controller, session.setup, turns, day=day, clues=game.clues, boards=boards)
