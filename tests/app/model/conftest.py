import pytest

from guessagain.app.model.file_queue import ImmediateQueue
from guessagain.app.model.moves import EnterRow
from guessagain.app.model.session import Session
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.solver.rules.game import Row


class Played(Session):
    """A session that keeps what it is told, and takes rows as the command line spells them."""

    def __init__(self, file_queue=None, autosave=None, state=None, **options):
        self.said = []
        setup = GameSetup(Options(**options), pytest.fail)
        super().__init__(setup, file_queue or ImmediateQueue(), self.said.append, autosave, state)

    def enter(self, *rows):
        for row in rows:
            word, colours = row.split(":")
            self.play(EnterRow(Row(word, tuple(colours.split(",")))))

    @property
    def rows(self):
        return list(map(str, self.state.rows))


@pytest.fixture
def begin(small):
    return lambda **options: Played(**{"words": str(small), **options})
