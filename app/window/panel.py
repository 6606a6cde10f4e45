"""Everything beside the board: the buttons, the status, and the words left."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QScrollArea, QSizePolicy, QTabWidget, QWidget

from guessagain.app.model.notices import Offer
from guessagain.app.options import Puzzle
from guessagain.app.window import scene
from guessagain.app.window.details import Details
from guessagain.app.window.presenter import Presenter
from guessagain.app.window.ranked import RankedWords
from guessagain.app.window.widgets import Button, Status, across, down
from guessagain.solver import Mode

PUZZLES = {Puzzle.ANY: "Any game", Puzzle.DAILY: "Daily puzzle"}
MODES = {Mode.NORMAL: "Normal", Mode.HARD: "Hard mode", Mode.ULTRA: "Ultra mode"}


class Panel(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._game = self._choice("game", "Game", [*PUZZLES.values()], self._choose_game)
        self._game.setToolTip("In the daily puzzle, past answers are less likely.")
        self._mode = self._choice("mode", "Mode", [*MODES.values()], self._choose_mode)
        self._submit = self._button("guess again", presenter.submit, "Enter", "big", "primary")
        self._nope = self._button("nope", presenter.nope, "Ctrl+D", "big")
        self._nope.setToolTip("The game doesn't know this word: remove it from your list (Ctrl+D)")
        self._undo = self._button("undo", presenter.undo, "Ctrl+Z")
        self._new = self._button("new game", presenter.new_game, "Ctrl+N")
        self._hint = self._button("hint", presenter.hint, "Ctrl+I")
        self.status = Status("status")
        self._offers, self._offer_box = list[Offer](), down()
        self._likely = RankedWords("likely-words", "Likeliest answers")
        self._details = Details()
        self._tabs = QTabWidget()
        self._tabs.setObjectName("tabs")
        self._tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._tabs.setMinimumHeight(110)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.addTab(self._likely, "Likely words")
        self._tabs.addTab(_scrolling(self._details), "Why this word")
        self._tabs.setCurrentIndex(presenter.keeper.settings.details)
        self._tabs.currentChanged.connect(self._choose_tab)
        for words in self._likely, self._details.alternatives:
            words.chosen.connect(self._choose_word)
        self._lay_out()

    def _lay_out(self) -> None:
        main = across(self._submit, self._nope)
        main.setStretch(0, 3)
        main.setStretch(1, 2)
        self._offer_box.setSpacing(4)
        news = down(self.status, self._offer_box, self._tabs, None)
        news.setContentsMargins(0, 4, 0, 0)
        news.setStretch(2, 1000)
        holder = QWidget()
        holder.setLayout(news)
        self._news = _scrolling(holder)
        minor = across(self._undo, self._hint, self._new)
        layout = down(across(self._game, self._mode), main, minor, self._news)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        self.setLayout(layout)

    def display(self) -> None:
        presenter = self._presenter
        session, settings = presenter.session, presenter.keeper.settings
        game, options = session.game, session.options
        self._game.setCurrentIndex([*PUZZLES].index(options.game))
        self._mode.setCurrentIndex([*MODES].index(options.mode))
        self._mode.setEnabled(game.boards == 1)
        playable = not game.won and bool(session.draft.word or game.open_boards)
        self._submit.setEnabled(playable)
        self._nope.setEnabled(playable)
        self._undo.setEnabled(session.can_undo)
        self._hint.setVisible(settings.hints_only)
        self._hint.setEnabled(bool(game.open_boards) and presenter.hints_given < 3)
        notices = scene.notices(presenter)
        self.status.scale = 1.3 if settings.compact else 1.75
        self.status.display(scene.headline(presenter), notices)
        offers = [offer for notice in notices for offer in notice.offers]
        self._show_offers(offers[:1] if settings.compact else offers)
        for widget in self._game, self._mode:
            widget.setVisible(not settings.compact)
        self._tabs.setVisible(
            bool(game.open_boards) and not (settings.compact or settings.hints_only)
        )
        self._likely.display([] if settings.hints_only else scene.likely_words(presenter))
        if settings.details and not settings.hints_only:
            self._details.display(presenter)

    def set_compact(self, compact: bool) -> None:
        """The height is fixed there, so that a notice never moves a tile from under the mouse."""
        line = self.fontMetrics().height()
        self._news.setMinimumHeight(line * 6 if compact else 0)
        self._news.setMaximumHeight(line * 6 if compact else 16_777_215)
        self.setMinimumWidth(0 if compact else line * 15)
        self.setMaximumWidth(16_777_215 if compact else line * 15)

    def _show_offers(self, offers: list[Offer]) -> None:
        unchanged = [offer.label for offer in offers] == [offer.label for offer in self._offers]
        self._offers = offers
        if unchanged:
            return
        while (item := self._offer_box.takeAt(0)) and (old := item.widget()):
            old.setObjectName("")
            old.hide()
            old.deleteLater()
        previous: QWidget = self._new
        for place, offer in enumerate(offers):
            button = _OfferButton(
                offer.label, partial(self._take_offer, place), f"offer-{place + 1}"
            )
            self._offer_box.addWidget(button)
            button.show()
            QWidget.setTabOrder(previous, button)
            previous = button

    def _take_offer(self, place: int) -> None:
        self._presenter.act(self._offers[place].accept)

    def take_first_offer(self) -> None:
        if self._offers:
            self._take_offer(0)

    def _button(self, text: str, action: Callable[[], None], key: str, *styles: str) -> Button:
        button = Button(text, partial(self._presenter.act, action), *styles)
        button.setToolTip(key)
        return button

    def _choice(
        self, name: str, title: str, texts: list[str], chosen: Callable[[int], None]
    ) -> QComboBox:
        box = QComboBox()
        box.setObjectName(name)
        box.setAccessibleName(title)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.addItems(texts)
        box.currentIndexChanged.connect(chosen)
        return box

    def _choose_game(self, index: int) -> None:
        self._configure(game=[*PUZZLES][index])

    def _choose_mode(self, index: int) -> None:
        self._configure(mode=[*MODES][index])

    def _configure(self, *, game: Puzzle | None = None, mode: Mode | None = None) -> None:
        old = self._presenter.session.options
        new = replace(old, game=game or old.game, mode=mode or old.mode)
        if new != old:
            self._presenter.act(partial(self._presenter.configure, new))

    def _choose_tab(self, index: int) -> None:
        self._presenter.keeper.change(details=bool(index))
        self._presenter.update()

    def _choose_word(self, word: str) -> None:
        self._presenter.act(partial(self._presenter.choose, word))


class _OfferButton(Button):
    """A button whose text wraps."""

    def __init__(self, text: str, action: Callable[[], None], name: str) -> None:
        super().__init__(text, action, "offer", name=name)
        self._words = text.replace("&", "&&").split()
        self.setMinimumWidth(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        lines = self._words[:1]
        for word in self._words[1:]:
            longer = f"{lines[-1]} {word}"
            if self.fontMetrics().horizontalAdvance(longer) < self.width() - 24:
                lines[-1] = longer
            else:
                lines.append(word)
        self.setText("\n".join(lines))


def _scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidgetResizable(True)
    area.setWidget(content)
    return area
