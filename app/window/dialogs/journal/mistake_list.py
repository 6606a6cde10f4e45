"""The player's commonest mistakes, each a click from training."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from guessagain.app.model.coach.comments import MISTAKE_NAMES
from guessagain.app.model.journal.sentences import MISTAKES_NAMED, times
from guessagain.app.window.widgets.controls import Button, label
from guessagain.resources.translation import tr, tr_in
from guessagain.solver.coach.mistakes import Mistake


class MistakeList(QWidget):
    train_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("journal-mistakes")
        self._shown: list[Mistake] = []
        self._none = label(tr("None so far in the words that you chose."), "muted")
        self._lines = [
            (
                label(name=f"journal-mistake-{place + 1}"),
                Button(
                    tr_in("verb", "train"),
                    partial(self._train, place),
                    name=f"journal-train-{place + 1}",
                ),
            )
            for place in range(MISTAKES_NAMED)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._none, 0, 0)
        for row, (text, button) in enumerate(self._lines):
            grid.addWidget(text, row, 0)
            grid.addWidget(button, row, 1)
        grid.setColumnStretch(0, 1)

    def display(self, mistakes: Counter[Mistake]) -> None:
        self._shown = [mistake for mistake, _ in mistakes.most_common(MISTAKES_NAMED)]
        self._none.setHidden(bool(self._shown))
        for place, line in enumerate(self._lines):
            for widget in line:
                widget.setVisible(place < len(self._shown))
        for mistake, (text, button) in zip(self._shown, self._lines, strict=False):
            name = tr(MISTAKE_NAMES[mistake])
            text.setText(f"{name}\n{times(mistakes[mistake])}")
            button.setAccessibleDescription(name)

    def _train(self, place: int) -> None:
        self.train_chosen.emit(self._shown[place])
