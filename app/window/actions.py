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
from guessagain.app.model.notices import FORGET_WIN, USE_WORKING_COPY, Choice, Notice, Offered
from guessagain.app.model.state import HINT_COUNT
from guessagain.app.options import Vocabulary
from guessagain.app.window import messages
from guessagain.app.window.controller import Controller
from guessagain.solver.rules.letters import capitals, with_final_forms

Run: TypeAlias = Callable[[QWidget, Controller], object]
Test: TypeAlias = Callable[[Controller], bool]


class Action(NamedTuple):
    name: str
    """For offers, and as its button's object name. The button's text is the same, with spaces."""
    text: str
    """What its menu item, or its control in Settings, says."""
    run: Run
    keys: tuple[str, ...] = ()
    tip: str = ""
    """What it does, for its button's tooltip and the help. `{path}` stands for the word list."""
    enabled: Test | None = None
    checked: Test | None = None


def _do(act: Callable[[Controller], object]) -> Run:
    """Make an action of something that needs no window."""

    def run(_: QWidget, controller: Controller) -> None:
        with controller.acting():
            act(controller)

    return run


def _late(module: str, function: str = "show") -> Run:
    """Make an action of a function whose module is imported only then, for a quick start."""
    return lambda *given: getattr(import_module(f"{__package__}.{module}"), function)(*given)


def _setting(text: str, name: str, *keys: str, tip: str = "") -> Action:
    """A switch for the setting of this name."""

    def checked(controller: Controller) -> bool:
        return bool(getattr(controller.settings, name))

    def run(_: QWidget, controller: Controller) -> None:
        controller.change_setting(**{name: not checked(controller)})

    return Action(name.replace("_", "-"), text, run, keys, tip, checked=checked)


def _has_draft(controller: Controller) -> bool:
    """Whether there is a word to colour, or soon will be: buttons must not blink meanwhile."""
    game, state = controller.session.game, controller.session.state
    return not game.won and bool(
        controller.session.position.word or game.open_boards or state.waiting
    )


def _has_hint(controller: Controller) -> bool:
    session = controller.session
    unsent = session.state.draft.marks or session.state.waiting
    return _has_draft(controller) and bool(session.state.hints < HINT_COUNT or unsent)


def _flip_vocabulary(_: QWidget, controller: Controller) -> None:
    everyday = controller.session.options.everyday
    controller.choose(vocabulary=Vocabulary.ANY if everyday else Vocabulary.EVERYDAY)


def _copy(controller: Controller) -> None:
    if word := controller.session.position.word:
        QApplication.clipboard().setText(with_final_forms(word))
        controller.tell(Notice(f"Copied {capitals(word)}."))


def _show_folder(_: QWidget, controller: Controller) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(controller.session.setup.file.path.parent))


def _install(controller: Controller) -> None:
    from guessagain.app.window.desktop_entry import install

    controller.file_queue.run(install, lambda path: controller.tell(Notice(f"Wrote {path}.")))


def _first_offer(window: QWidget, controller: Controller) -> None:
    offers = [offer for notice in messages.notices(controller) for offer in notice.offers]
    if offers:
        accept(window, controller, offers[0].accept)


def _help(window: QWidget, controller: Controller) -> None:
    from guessagain.app.window.dialogs import help

    keys = {action.keys[0]: action.tip for action in ACTIONS.values() if action.keys and action.tip}
    help.show(window, controller, keys)


MENUS: dict[str, list[Action | None]] = {
    "&File": [
        Action(
            "open-picture",
            "Open s&creenshot…",
            _late("screen.picture_input", "choose_picture"),
            ("Ctrl+Shift+O",),
        ),
        Action("open-list", "&Open word list…", _late("dialogs.open_list"), ("Ctrl+O",)),
        None,
        Action("removed-words", "&Removed words…", _late("dialogs.removed_words")),
        Action("past-answers", "&Past answers…", _late("dialogs.past_answers")),
        None,
        Action("settings", "&Settings…", _late("dialogs.settings"), ("Ctrl+,",)),
        Action("quit", "&Quit", lambda window, _: window.close(), ("Ctrl+Q",)),
    ],
    "&Game": [
        Action("new-game", "&New game", lambda _, c: c.new_game(), ("Ctrl+N",), "Start a new game"),
        Action(
            "rules", "New game with other &rules…", _late("dialogs.new_game"), ("Ctrl+Shift+N",)
        ),
        None,
        Action(
            "undo",
            "&Undo",
            lambda _, c: c.undo(),
            ("Ctrl+Z",),
            "Take back the last move, even a nope or a new game",
            lambda c: c.session.can_undo,
        ),
        Action("copy", "&Copy the word", _do(_copy), ("Ctrl+C",), "Copy the word"),
        Action(
            "paste",
            "&Paste a screenshot, words or a grid",
            _late("screen.picture_input", "paste"),
            ("Ctrl+V",),
            "Paste a screenshot, words or a shared grid",
        ),
        None,
        Action(
            "watch",
            "&Watch the screen",
            _late("screen.watching", "toggle"),
            ("Ctrl+L",),
            "Follow your game on the screen, with no clicks here; again to stop",
            checked=lambda c: c.watching,
        ),
        Action("watch-area", "Choose the area to watc&h…", _late("screen.watching", "choose_area")),
    ],
    "&Coach": [
        Action("practice", "&Practice", _late("dialogs.practice"), ("Ctrl+P",)),
        Action("past-puzzle", "Play a past pu&zzle…", _late("dialogs.practice.past_puzzle")),
        Action("review", "&Review a game…", _late("dialogs.review"), ("Ctrl+R",)),
        Action("train", "&Train", _late("dialogs.train")),
        Action("journal", "&Journal", _late("dialogs.journal"), ("Ctrl+J",)),
        None,
        _setting("Hints &only, no spoilers", "hints_only", "Ctrl+Shift+I"),
    ],
    "&View": [
        _setting("&Compact, always on top", "compact", "Ctrl+T", tip="The compact window"),
        _setting("Letter &keyboard", "keyboard", "Ctrl+K"),
        _setting("All &rows of every board", "all_rows"),
    ],
    "&Help": [
        Action("help", "&Keys and colours", _help, ("F1",)),
        Action("about", "&About Guess Again", _late("dialogs.about")),
    ],
}

_INSTALL = Action("install", "add to the applications menu", _do(_install))
SETTINGS: dict[str, list[Action]] = {
    "Suggestions": [
        Action(
            "vocabulary",
            "Suggest only words that most people know",
            _flip_vocabulary,
            checked=lambda c: c.session.options.everyday,
        ),
        _setting("Copy each suggestion, ready to paste", "copy_suggestions"),
        _setting("Fill in the tiles that are known to be in the right place", "fill_greens"),
        _setting("With hints only, still say how many words are left", "count_with_hints"),
    ],
    "Looks": [
        _setting("High-contrast colours", "high_contrast"),
        _setting("Animate the tiles", "animate"),
        *([_INSTALL] if sys.platform == "linux" else []),
    ],
    "Your word list": [
        Action("show-list", "open its folder", _show_folder),
        Action("default-list", "use the default list", _do(lambda c: c.lists.open(None))),
        Action("encoding", "mend its accents…", _late("dialogs.encoding")),
    ],
}
"""The sections of the Settings dialog."""

_IN_NO_MENU = [
    Action(
        "guess-again",
        "",
        lambda _, c: c.finish_row(Submit()),
        tip="The colours match my game: suggest the next word (Enter)",
        enabled=_has_draft,
    ),
    Action(
        "nope",
        "",
        lambda _, c: c.finish_row(Nope()),
        ("Ctrl+D",),
        "The game doesn't know this word: remove it from {path}",
        _has_draft,
    ),
    Action(
        "got-it",
        "",
        lambda _, c: c.finish_row(GotIt(c.cursor.board)),
        ("Ctrl+G",),
        "This word was the answer",
        _has_draft,
    ),
    Action(
        "win-and-go-on",
        "",
        lambda _, c: c.win_and_go_on(),
        ("Ctrl+Return", "Ctrl+Enter"),
        "This word was the answer: start the next game",
    ),
    Action(
        "hint",
        "",
        lambda _, c: c.finish_row(GiveHint()),
        ("Ctrl+I",),
        "A hint about the answer, and no spoilers in this game",
        _has_hint,
    ),
    Action(
        "clues",
        "",
        lambda _, c: c.open_clues(),
        tip="Start from letters that you know, such as _A_ER with a T and no S",
        enabled=lambda c: c.session.game.boards == 1 and not c.session.game.won,
    ),
    Action("first-offer", "", _first_offer, ("Ctrl+F",), "Press the first blue button, if any"),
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
    elif isinstance(offered, Choice):
        controller.choose(**offered.changes)
    else:
        controller.play(offered)
