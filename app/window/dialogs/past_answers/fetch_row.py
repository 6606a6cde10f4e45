"""How fresh the history is, with the button that fetches the rest and the switch to catch up."""

from collections.abc import Collection
from datetime import date

from PySide6.QtWidgets import QCheckBox, QProgressBar, QWidget

from guessagain.app.model.past_answers import freshness
from guessagain.app.storage.history import Past, missing_days
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.fetcher import Fetcher
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.controls import Button, across, down, label
from guessagain.resources.translation import tr


class FetchRow(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        fetcher = controller.findChild(Fetcher)
        assert fetcher
        self.fetcher, self._freshness, self._stale = fetcher, "", False
        self._state = label(name="history-state")
        self._button = Button(tr("fetch"), fetcher.toggle, name="fetch-answers")
        self._bar = _progress_bar()
        switch = QCheckBox(tr("Fetch new answers at each start"))
        switch.setObjectName("fetch-at-start")
        switch.setChecked(controller.settings.fetch_at_start)
        switch.toggled.connect(lambda on: controller.change_setting(fetch_at_start=on))
        about = tr(
            "The NYT seldom repeats an answer, so in Wordle these words count as less likely. "
            "Fetch downloads the missing days from nytimes.com, and never today's answer."
        )
        top = across(self._state, self._button)
        top.setStretch(0, 1)
        layout = down(top, self._bar, label(about, "muted"), switch)
        layout.setContentsMargins(0, 0, 0, 6)
        layout.setSpacing(4)
        self.setLayout(layout)
        fetcher.changed.connect(self._display)
        self._display()

    def show_history(self, entries: Collection[Past], fetched: Collection[date]) -> None:
        self._freshness = freshness(entries, date.today(), fetched)
        self._stale = bool(missing_days(entries, date.today(), fetched))
        self._display()

    def _display(self) -> None:
        fetcher, running = self.fetcher, self.fetcher.running
        self._state.setText(fetcher.progress if running else self._freshness)
        self._button.relabel(tr("stop") if running else tr("fetch"))
        self._button.setEnabled(not fetcher.stopping if running else self._stale)
        self._bar.setVisible(running)
        self._bar.setRange(0, max(1, fetcher.wanted))
        self._bar.setValue(fetcher.done)


def _progress_bar() -> QProgressBar:
    """It keeps its room while hidden, so that nothing moves under the pointer."""
    bar, look = QProgressBar(), theme.current()
    bar.setObjectName("fetch-progress")
    bar.setAccessibleName(tr("Days fetched"))
    bar.setTextVisible(False)
    bar.setFixedHeight(4)
    bar.setStyleSheet(
        f"QProgressBar {{ border: none; background: {look.line}; }}"
        f"QProgressBar::chunk {{ background: {look.focus}; }}"
    )
    policy = bar.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    bar.setSizePolicy(policy)
    return bar
