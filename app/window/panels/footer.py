"""The line under the board: the language, the game, the mode, and the past answers' state."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QWidget

from guessagain.app.model.past_answers import freshness
from guessagain.app.model.phrases import MODES
from guessagain.app.storage.history import missing_days
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.fetcher import Fetcher
from guessagain.app.window.panels.menus import Menus
from guessagain.app.window.widgets.controls import Button, ElidedLabel, across, drop_down, select
from guessagain.resources.translation import tr, tr_count
from guessagain.solver.rules.language import languages
from guessagain.solver.rules.named_games import ANY, NamedGame, find_game, named_games


class Footer(QWidget):
    def __init__(self, controller: Controller, menus: Menus) -> None:
        super().__init__()
        self._controller, self._menus = controller, menus
        self._past: object = None
        self._games: list[NamedGame] = []
        self._language = _box(
            "language",
            tr("Language of the words"),
            ((each.own_name, each.code) for each in languages()),
            controller.choose_language,
        )
        self._game = _box("game", tr("The game that you play"), (), self._choose_game)
        self._mode = _box(
            "mode",
            tr("Mode"),
            ((tr(text), mode) for mode, text in MODES.items()),
            lambda _: controller.choose(mode=[*MODES][self._mode.currentIndex()]),
        )
        self._mode.setToolTip(
            tr(
                "Hard mode: a guess must use every letter found so far.\n"
                "Ultra mode: it must fit all the colours."
            )
        )
        self._freshness = ElidedLabel("freshness", Qt.AlignmentFlag.AlignRight)
        self._sentence, self._missing, self._fetcher = "", 0, Fetcher(controller)
        self._fetcher.changed.connect(self._show_freshness)
        self._fetch = Button("", self._fetcher.toggle, "offer", name="fetch")
        self._fetch.setToolTip(
            tr("Download the missing past answers from nytimes.com, never today's.")
        )
        layout = across(self._language, self._game, self._mode)
        layout.addWidget(self._freshness, 1)
        layout.addWidget(self._fetch)
        layout.setContentsMargins(12, 0, 0, 0)
        self.setLayout(layout)
        self._show_freshness()

    def display(self) -> None:
        setup = self._controller.session.setup
        options, language = setup.options, setup.plain.language
        # Translators: the box of languages says this for a word list in none of ours.
        self._language.setPlaceholderText("" if language else tr("Other language"))
        select(self._language, language and language.code)
        self._display_game(named_games(language.code) if language else [])
        select(self._mode, options.mode)
        self._mode.setVisible(options.boards == 1)
        past = setup.daily and (setup.past, date.today(), setup.history.fetched)
        if past != self._past:
            self._past = past
            self._sentence = freshness(*past) if past else ""
            self._missing = len(missing_days(*past)) if past else 0
            self._show_freshness()

    def _display_game(self, of_the_language: list[NamedGame]) -> None:
        """Rules that no game has are spelt out, and then every entry is there to be chosen."""
        box, options = self._game, self._controller.session.options
        games = [*dict.fromkeys([find_game(ANY), *of_the_language, find_game(options.game)])]
        with QSignalBlocker(box):
            if games != self._games:
                self._games = games
                box.clear()
                for game in games:
                    box.addItem(tr(game.title), game.name)
                box.addItem(tr("Other rules…"))
            rules = tr_count(
                "{count} board, {length} letters",
                "{count} boards, {length} letters",
                options.boards,
                length=options.length,
            )
            box.setPlaceholderText("" if options.is_named_game else rules)
        select(box, options.game if options.is_named_game else "")

    def _choose_game(self, name: str | None) -> None:
        if name:
            self._controller.choose(game=name)
        else:
            self.display()
            self._menus.accept("rules")

    def _show_freshness(self) -> None:
        fetcher, running = self._fetcher, self._fetcher.running
        # Translators: past answers. It stands beside the button "fetch", with little room.
        missing = tr_count("{count:,} answer missing", "{count:,} answers missing", self._missing)
        brief = missing if self._missing else self._sentence
        self._freshness.setText(fetcher.progress if running else brief)
        self._freshness.setToolTip(self._sentence)
        # Translators: a button that downloads past answers.
        self._fetch.relabel(tr("stop") if running else tr("fetch"))
        self._fetch.setEnabled(not fetcher.stopping)
        self._fetch.setVisible(running or bool(self._missing))


def _box(
    name: str, title: str, items: Iterable[tuple[str, object]], chosen: Callable[[Any], object]
) -> QComboBox:
    box = drop_down(name, title, items)
    box.setToolTip(title)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.currentIndexChanged.connect(lambda place: chosen(box.itemData(place)))
    return box
