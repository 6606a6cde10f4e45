"""The status, the offers that go with it, and what the word in hand means."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from guessagain.app.model.notices import Offer
from guessagain.app.window import messages
from guessagain.app.window.controller import Controller
from guessagain.app.window.panels.dictionary import Dictionary
from guessagain.app.window.panels.menus import Menus
from guessagain.app.window.widgets.controls import (
    UNLIMITED,
    Scrolling,
    WrappingButton,
    discard,
    down,
    label,
)
from guessagain.app.window.widgets.status import Status
from guessagain.solver.rules.letters import capitals


class News(Scrolling):
    def __init__(self, controller: Controller, menus: Menus, dictionary: Dictionary) -> None:
        content = QWidget()
        super().__init__(content)
        self._controller, self._menus, self._dictionary = controller, menus, dictionary
        self.status, self._definition = Status("status"), label(role="muted", name="definition")
        self._offers, self._offer_box = list[Offer](), down()
        self._offer_box.setSpacing(4)
        self.pressing = False
        """Some of the news must not be missed."""
        layout = down(self.status, self._offer_box, self._definition, None)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(4)
        content.setLayout(layout)

    def display(self, *, compact: bool, pressing_only: bool) -> None:
        controller, notices = self._controller, messages.notices(self._controller)
        headline, detail = messages.headline(controller)
        pressing = messages.pressing(controller, notices)
        notices, self.pressing = pressing if pressing_only else notices, bool(pressing)
        self.status.set_scale(1.2 if compact else 1.5)
        self._show_offers([offer for notice in notices for offer in notice.offers])
        if self.status.display(headline, notices, detail):
            self.verticalScrollBar().setValue(0)
        # A definition gives way to any news that needs an answer.
        crowded = not controller.session.game.won and (self._offers or len(notices) > (not compact))
        meaning = "" if crowded or pressing_only else self._meaning()
        self._definition.setText(meaning)
        self._definition.setVisible(bool(meaning))
        self._scroll_only_if_needed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_only_if_needed()

    def _scroll_only_if_needed(self) -> None:
        """Once Qt's bar is up it makes the text wrap more, and so keeps itself needed."""
        fits, policy = self.height_needed(self.width()) <= self.height(), Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAsNeeded
        )

    def set_height(self, height: int) -> None:
        """With 0, the news takes whatever room there is."""
        self.setMaximumHeight(height or UNLIMITED)

    def sizeHint(self) -> QSize:
        return QSize(0, 0 if self.maximumHeight() == UNLIMITED else self.maximumHeight())

    def height_needed(self, width: int) -> int:
        """To show all the news without scrolling."""
        content = self.widget()
        return max(0, content.heightForWidth(width)) if content else 0

    def _meaning(self) -> str:
        """The definition of the word in hand, if it is one that people may not know."""
        session, lexicon = self._controller.session, self._controller.session.game.lexicon
        word = session.game.rows[-1].word if session.game.won else session.position.word
        known = word in lexicon and lexicon.everyday[lexicon.index(word)]
        meaning = self._dictionary.look_up(word)  # the first look-up loads the tooltips' too
        return f"{capitals(word)}: {meaning}" if meaning and not known else ""

    def _show_offers(self, offers: list[Offer]) -> None:
        unchanged = [offer.label for offer in offers] == [offer.label for offer in self._offers]
        self._offers = offers
        if unchanged:
            return
        while (item := self._offer_box.takeAt(0)) and (old := item.widget()):
            discard(old)
        previous: QWidget = self
        for place, offer in enumerate(offers):
            button = WrappingButton(offer.label, partial(self._accept, place), f"offer-{place + 1}")
            self._offer_box.addWidget(button)
            button.show()
            QWidget.setTabOrder(previous, button)
            previous = button

    def _accept(self, place: int) -> None:
        self._menus.accept(self._offers[place].accept)
