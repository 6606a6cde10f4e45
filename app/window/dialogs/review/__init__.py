"""The review of a game: a verdict, then skill and luck row by row."""

from PySide6.QtWidgets import QWidget

from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.review.dialog import Review

__all__ = ["Review", "show"]


def show(parent: QWidget, controller: Controller) -> None:
    session = controller.session
    boards = [board.turns for board in session.game.all_boards]
    turns, day = boards[controller.cursor.board], session.state.day
    Review(parent, controller, session.setup, turns, day=day, boards=boards)
