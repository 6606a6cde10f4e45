"""The help sheet: how to play, and then the keys."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from guessagain.app.window.actions import ACTIONS
from guessagain.app.window.controller import Controller
from guessagain.app.window.dialogs.base import Dialog
from guessagain.app.window.widgets.controls import Button, Scrolling, across, down, label
from guessagain.app.window.widgets.keyboard import Legend
from guessagain.app.window.widgets.keys import native_keys
from guessagain.app.window.widgets.tile import TileRow
from guessagain.resources.translation import tr
from guessagain.solver import score

_SHORTCUTS = "got-it", "nope", "undo", "paste", "first-offer"
"""Those that a game needs. The menus and the tooltips show the rest."""


def show(parent: QWidget, controller: Controller) -> None:
    steps = (
        tr("Pick your game under the board, and play the word that the board shows."),
        tr("Click each tile until it has your game's colour."),
        tr("Press guess again for the next word, or got it when you have won."),
    )
    # Translators: the picture beside this shows RESET played against the English word REBUT.
    repeats = tr(
        "A letter lights up only as often as the answer has it. "
        "The answer here is REBUT, so the second E is grey."
    )
    example = across(TileRow("reset", score("reset", "rebut"), side=28), label(repeats))
    example.setSpacing(12)
    sheet = QWidget()
    layout = down(
        *(label(f"{number}.  {step}") for number, step in enumerate(steps, 1)),
        label(tr("Or press watch and just play: the board fills itself from your screen.")),
        label(tr("Colours"), "heading"),
        across(Legend(sheet), None),
        example,
        label(tr("Keys"), "heading"),
    )
    layout.addLayout(_keys())
    layout.addStretch(1)
    layout.setContentsMargins(0, 0, 0, 0)
    sheet.setLayout(layout)
    dialog = Dialog(parent, controller, tr("Keys and colours"))
    close = Button(tr("close"), dialog.accept, "primary", name="close")
    dialog.lay_out(Scrolling(sheet), buttons=[None, close])
    dialog.present(QSize(660, layout.heightForWidth(610) + 110), modal=False)


def _keys() -> QGridLayout:
    jobs = [
        ("A-Z", tr("Play another word. Esc brings the suggestion back")),
        ("1-5", tr("Change that tile's colour")),
        # Translators: g, o and e are typed as they are in every language.
        ("goeeg", tr("Set all the colours: g right place, o wrong place, e not there")),
        ("_a_er", tr("Give letters that you know")),
        ("M.......", tr("In Sutom, give the first letter and the length")),
        (native_keys("Enter"), tr("Guess again")),
        ("↑ ↓", tr("Move from row to row")),
        ("← →", tr("Move from board to board")),
        *((native_keys(ACTIONS[name].keys[0]), tr(ACTIONS[name].tip)) for name in _SHORTCUTS),
    ]
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    for line, (key, job) in enumerate(jobs):
        grid.addWidget(label(key, "muted", wrap=False), line, 0)
        grid.addWidget(label(job), line, 1)
    return grid
