"""The one table of actions, which feeds the menus, the buttons, their tooltips and the help."""

import sys
from collections.abc import Callable
from importlib import import_module
from itertools import chain
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from guessagain.app.model.moves import GiveHint, GotIt, Nope, Submit
from guessagain.app.model.notices import (
    FORGET_WIN,
    USE_WORKING_COPY,
    ChangeOptions,
    Notice,
    Offered,
)
from guessagain.app.model.state import HINT_COUNT
from guessagain.app.options import Vocabulary
from guessagain.app.window import messages
from guessagain.app.window.controller import Controller
from guessagain.resources.translation import tr, tr_later
from guessagain.solver.rules.letters import capitals, with_final_forms

Run: TypeAlias = Callable[[QWidget, Controller], object]
Test: TypeAlias = Callable[[Controller], bool]


class Action(NamedTuple):
    name: str
    """For offers, and as the object name of its controls. Its texts are shown through `tr`."""
    text: str
    """What its menu item, or its control in Settings, says."""
    run: Run
    keys: tuple[str, ...] = ()
    tip: str = ""
    """What it does, for its button's tooltip and the help."""
    enabled: Test | None = None
    checked: Test | None = None
    button: str = ""
    """What its button in the main window says."""


def _do(act: Callable[[Controller], object]) -> Run:
    """Make an action of something that needs no window."""

    def run(_: QWidget, controller: Controller) -> None:
        with controller.acting():
            act(controller)

    return run


def _late(module: str, function: str = "show") -> Run:
    """Make an action of a function whose module is imported only then, for a quick start."""
    return lambda *given: getattr(import_module(f"{__package__}.{module}"), function)(*given)


def _setting(text: str, name: str, *keys: str) -> Action:
    """A switch for the setting of this name."""

    def checked(controller: Controller) -> bool:
        return bool(getattr(controller.settings, name))

    def run(_: QWidget, controller: Controller) -> None:
        controller.change_setting(**{name: not checked(controller)})

    return Action(name.replace("_", "-"), text, run, keys, checked=checked)


def _has_draft(controller: Controller) -> bool:
    """Whether there is a word to colour, or soon will be: buttons must not blink meanwhile."""
    game, state = controller.session.game, controller.session.state
    return not (game.won or controller.session.needs_first_letter) and bool(
        controller.session.position.word or game.open_boards or state.waiting
    )


def _has_hint(controller: Controller) -> bool:
    session = controller.session
    unsent = session.state.draft.marks or session.state.waiting
    return _has_draft(controller) and bool(session.state.hints < HINT_COUNT or unsent)


def _takes_clues(controller: Controller) -> bool:
    session = controller.session
    return session.game.boards == 1 and not (session.game.won or session.needs_first_letter)


def _flip_vocabulary(_: QWidget, controller: Controller) -> None:
    everyday = controller.session.options.everyday
    controller.choose(vocabulary=Vocabulary.ANY if everyday else Vocabulary.EVERYDAY)


def _copy(controller: Controller) -> None:
    if word := controller.session.position.word:
        QApplication.clipboard().setText(with_final_forms(word))
        controller.tell(Notice(tr("Copied {word}.", word=capitals(word))))


def _show_folder(_: QWidget, controller: Controller) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(controller.session.setup.file.path.parent))


def _install(controller: Controller) -> None:
    from guessagain.app.window.desktop_entry import install

    controller.file_queue.run(
        install, lambda path: controller.tell(Notice(tr("Wrote {path}.", path=path)))
    )


def _first_offer(window: QWidget, controller: Controller) -> None:
    offers = [offer for notice in messages.notices(controller) for offer in notice.offers]
    if offers:
        accept(window, controller, offers[0].accept)


# Translators: in menus, & marks the letter that Alt reaches. Keep it unique within its menu.
MENUS: dict[str, list[Action | None]] = {
    tr_later("&File"): [
        Action(
            "open-picture",
            tr_later("Open s&creenshot…"),
            _late("screen.picture_input", "choose_picture"),
            ("Ctrl+Shift+O",),
        ),
        Action("open-list", tr_later("&Open word list…"), _late("dialogs.open_list"), ("Ctrl+O",)),
        None,
        Action("removed-words", tr_later("&Removed words…"), _late("dialogs.removed_words")),
        Action("past-answers", tr_later("&Past answers…"), _late("dialogs.past_answers")),
        None,
        Action("settings", tr_later("&Settings…"), _late("dialogs.settings"), ("Ctrl+,",)),
        Action("quit", tr_later("&Quit"), lambda window, _: window.close(), ("Ctrl+Q",)),
    ],
    tr_later("&Game"): [
        Action(
            "new-game",
            tr_later("&New game"),
            lambda _, c: c.new_game(),
            ("Ctrl+N",),
            tr_later("Start a new game"),
            button=tr_later("new game"),
        ),
        Action(
            "rules",
            tr_later("New game with other &rules…"),
            _late("dialogs.new_game"),
            ("Ctrl+Shift+N",),
        ),
        None,
        Action(
            "undo",
            tr_later("&Undo"),
            lambda _, c: c.undo(),
            ("Ctrl+Z",),
            tr_later("Take back the last move, even a nope or a new game"),
            lambda c: c.session.can_undo,
            button=tr_later("undo"),
        ),
        Action("copy", tr_later("&Copy the word"), _do(_copy), ("Ctrl+C",)),
        Action(
            "paste",
            tr_later("&Paste a screenshot, words or a grid"),
            _late("screen.picture_input", "paste"),
            ("Ctrl+V",),
            tr_later("Paste a screenshot, words or a shared grid"),
        ),
        None,
        Action(
            "watch",
            tr_later("&Watch the screen"),
            _late("screen.watching", "toggle"),
            ("Ctrl+L",),
            tr_later("Follow your game on the screen, with no clicks here"),
            checked=lambda c: c.watching,
            # Translators: a button. A verb: follow the game on the screen.
            button=tr_later("watch"),
        ),
        Action(
            "watch-area",
            tr_later("Choose the area to watc&h…"),
            _late("screen.watching", "choose_area"),
        ),
    ],
    tr_later("&Coach"): [
        Action("practice", tr_later("&Practice"), _late("dialogs.practice"), ("Ctrl+P",)),
        Action(
            "past-puzzle", tr_later("Play a past pu&zzle…"), _late("dialogs.practice.past_puzzle")
        ),
        Action("review", tr_later("&Review a game…"), _late("dialogs.review"), ("Ctrl+R",)),
        Action("train", tr_later("&Train"), _late("dialogs.train")),
        Action("journal", tr_later("&Journal"), _late("dialogs.journal"), ("Ctrl+J",)),
        None,
        _setting(tr_later("Hints &only, no spoilers"), "hints_only", "Ctrl+Shift+I"),
    ],
    tr_later("&View"): [
        _setting(tr_later("&Compact, always on top"), "compact", "Ctrl+T"),
        _setting(tr_later("Letter &keyboard"), "keyboard", "Ctrl+K"),
        _setting(tr_later("All &rows of every board"), "all_rows"),
    ],
    tr_later("&Help"): [
        Action("help", tr_later("&Keys and colours"), _late("dialogs.help"), ("F1",)),
        Action("about", tr_later("&About Guess Again"), _late("dialogs.about")),
    ],
}

_INSTALL = Action("install", tr_later("add to the applications menu"), _do(_install))
SETTINGS: dict[str, list[Action]] = {
    tr_later("Suggestions"): [
        Action(
            "vocabulary",
            tr_later("Suggest only words that most people know"),
            _flip_vocabulary,
            checked=lambda c: c.session.options.everyday,
        ),
        _setting(tr_later("Copy each suggestion, ready to paste"), "copy_suggestions"),
        _setting(
            tr_later("Fill in the tiles that are known to be in the right place"), "fill_greens"
        ),
        _setting(
            tr_later("With hints only, still say how many words are left"), "count_with_hints"
        ),
    ],
    tr_later("Looks"): [
        _setting(tr_later("High-contrast colours"), "high_contrast"),
        _setting(tr_later("Animate the tiles"), "animate"),
        *([_INSTALL] if sys.platform == "linux" else []),
    ],
    tr_later("Your word list"): [
        Action("show-list", tr_later("open its folder"), _show_folder),
        Action("default-list", tr_later("use the default list"), _do(lambda c: c.lists.open(None))),
        Action("encoding", tr_later("mend its accents…"), _late("dialogs.encoding")),
    ],
}
"""The sections of the Settings dialog."""

_IN_NO_MENU = [
    Action(
        "guess-again",
        "",
        lambda _, c: c.play_draft(Submit()),
        tip=tr_later("The colours match my game: suggest the next word"),
        enabled=_has_draft,
        # Translators: the main button: take these colours, and suggest the next word.
        button=tr_later("guess again"),
    ),
    Action(
        "nope",
        "",
        lambda _, c: c.play_draft(Nope()),
        ("Ctrl+D",),
        tr_later("The game doesn't know this word: remove it from your list"),
        _has_draft,
        # Translators: a button, for a word that the game rejects. One short, casual word.
        button=tr_later("nope"),
    ),
    Action(
        "got-it",
        "",
        lambda _, c: c.play_draft(GotIt(c.cursor.board)),
        ("Ctrl+G",),
        tr_later("This word was the answer"),
        _has_draft,
        # Translators: a button: this word won the game.
        button=tr_later("got it"),
    ),
    Action(
        "win-and-go-on",
        "",
        lambda _, c: c.win_and_go_on(),
        ("Ctrl+Return", "Ctrl+Enter"),
    ),
    Action(
        "hint",
        "",
        lambda _, c: c.play_draft(GiveHint()),
        ("Ctrl+I",),
        tr_later("A hint about the answer, and no spoilers in this game"),
        _has_hint,
        button=tr_later("hint"),
    ),
    Action(
        "clues",
        "",
        lambda _, c: c.open_clues(),
        tip=tr_later("Start from letters that you know, such as _A_ER with a T and no S"),
        enabled=_takes_clues,
        # Translators: a button: type the letters that you know. It must differ from "hint".
        button=tr_later("clues"),
    ),
    Action(
        "first-offer",
        "",
        _first_offer,
        ("Ctrl+F",),
        tr_later("Press the first blue button, if any"),
    ),
    Action("hurry", "", _do(lambda c: c.scheduler.hurry())),
    Action("retry", "", _do(lambda c: c.scheduler.retry())),
    Action("renew-list", "", _do(lambda c: c.lists.renew())),
    Action(USE_WORKING_COPY, "", _do(lambda c: c.lists.use_working_copy())),
    Action(FORGET_WIN, "", _do(lambda c: c.session.forget_win())),
]
"""These have a button, a key or an offer instead."""

ACTIONS = {
    action.name: action
    for action in chain(_IN_NO_MENU, *MENUS.values(), *SETTINGS.values())
    if action
}


def accept(window: QWidget, controller: Controller, offered: Offered) -> None:
    """Take up an offer."""
    if isinstance(offered, str):
        ACTIONS[offered].run(window, controller)
    elif isinstance(offered, ChangeOptions):
        controller.choose(**offered.changes)
    else:
        controller.play(offered)
