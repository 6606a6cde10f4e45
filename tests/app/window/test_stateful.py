import os
import re
import tempfile
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import Qt

from guessagain.solver import Mode, score

from driver import Driver
from support import SMALL_LIST


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        os.environ["GUESSAGAIN_HOME"] = self.folder.name
        self.path = Path(self.folder.name, "words.txt")
        self.path.write_text("\n".join(SMALL_LIST))
        self.ui = Driver()

    def teardown(self):
        self.ui.close()
        self.folder.cleanup()

    @rule(row=st.integers(1, 4), column=st.integers(1, 5), right=st.booleans())
    def click_tile(self, row, column, right):
        button = Qt.MouseButton.RightButton if right else Qt.MouseButton.LeftButton
        self.ui.click(self.ui.tile(row, column), button)

    @rule(
        name=st.sampled_from(["guess-again", "nope", "undo", "new-game", "got-it", "hint", "clues"])
    )
    def click_button(self, name):
        self.ui.click(name)

    @rule(answer=st.sampled_from(SMALL_LIST))
    def play_truthfully(self, answer):
        self.ui.press("Esc")
        if word := self.ui.window.controller.session.position.word:
            self.ui.enter(score(word, answer))

    @rule(
        text=st.sampled_from(
            ["1", "5", "9", "g", "x", "ñ", "?", "goeeg", "ggggg", "crane", "qqqqq"]
        )
    )
    def type(self, text):
        self.ui.type(text)

    @rule(
        keys=st.sampled_from(
            [
                "Return",
                "Esc",
                "Backspace",
                "Up",
                "Down",
                "Left",
                "Ctrl+D",
                "Ctrl+Z",
                "Ctrl+Return",
                "Ctrl+Shift+I",
                "Ctrl+I",
            ]
        )
    )
    def press(self, keys):
        self.ui.press(keys)

    @rule()
    def take_an_offer(self):
        elsewhere = "Review", "Play in", "Start a game"
        if self.ui.offers and not self.ui.offers[0].startswith(elsewhere):
            self.ui.click("offer-1")

    @rule()
    def restart(self):
        if self.path.read_text().split():
            self.ui.close()
            self.ui = Driver()

    @invariant()
    def the_words_left_match_the_rows(self):
        ui, controller = self.ui, self.ui.window.controller
        game = controller.session.game
        rows = [(word, colours) for word, (colours,) in game.rows]
        if not controller.cursor.letters:
            assert rows == [(ui.word(n), ui.colours(n)) for n in range(1, len(rows) + 1)]
        words = self.path.read_text().split()
        fit = {word for word in words if all(score(guess, word) == c for guess, c in rows)}
        fit = {word for word in fit if not game.clues.objection(Mode.ULTRA, word)}
        assert {word for word, _ in game.board().candidates()} == fit
        if not (game.won or controller.session.hints_only or controller.session.state.waiting):
            counts = re.match(r"(\d+) (?:likely )?word.*(?:\n\+ (\d+) rare)?", ui.status)
            assert sum(map(int, counts.groups(0))) == len(fit) if fit else "No word" in ui.status


def test_random_play(qtbot):
    """Shrinking a failure would open hundreds of windows, and be taken for a hang."""
    quick = settings(max_examples=5, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(Player, settings=quick)
