"""Every screen and menu, in a language that marks and lengthens each message."""

import re
from functools import partial

import made_up_language
import pytest
import screen_texts
from made_up_language import CLOSE, OPEN, PADDING
from PySide6.QtWidgets import QApplication
from screenshots import SCENES

from guessagain.app.engine import worker
from guessagain.resources import translation
from guessagain.solver.rules.language import find_language, language_codes
from guessagain.solver.rules.named_games import named_games

NAMES = [
    *("Guess Again", "Unicode", "Enter", "goeeg"),  # Qt names the keys
    *(find_language(code).own_name for code in language_codes()),
    *(game.title for code in language_codes() for game in named_games(code)),
]
NOT_PROSE = re.compile(
    "|".join(map(re.escape, sorted(NAMES, key=len, reverse=True)))
    + r"|</?\w+>|\S*[/\\]\S*|\S+\.txt|\S*\+\S+"  # markup, files and keys
)


@pytest.fixture(autouse=True)
def made_up(tmp_path, monkeypatch):
    made_up_language.install(tmp_path / "locale", "de")
    monkeypatch.setattr(translation, "FOLDER", tmp_path / "locale")
    monkeypatch.setattr(worker, "_begin", partial(made_up_language.begin, tmp_path / "locale"))
    monkeypatch.setattr("guessagain.app.window.panels.dictionary.define", lambda _: "…")


def is_unmarked(text):
    """A message's words are padded. A game's are in capitals, or else spelt out to be spoken."""
    text = re.sub(r"\w+: (\w )+\w", "", text)
    words = NOT_PROSE.sub(" ", text).split()
    return any(re.search("[a-z]{3}", word) and PADDING not in word for word in words)


def faults(screen):
    widgets, painted = screen_texts.widgets(screen), screen_texts.painted(screen)
    ours = [widget for widget in widgets if widget.objectName() != "review-definition"]
    texts = [text for widget in ours for text in screen_texts.texts(widget)]
    yield from (f"unmarked: {text}" for text in texts if is_unmarked(text))
    for widget in filter(screen_texts.is_cut_off, widgets):
        yield f"cut off: {widget.objectName()} {[*filter(None, screen_texts.texts(widget))][-1:]}"
    for text, fits in painted:
        if is_unmarked(text):
            yield f"unmarked: {text}"
        elif not fits or text.count(OPEN) > text.count(CLOSE):
            yield f"cut off: {text}"


@pytest.mark.parametrize(("scene", "arguments"), SCENES, ids=[each[0].__name__ for each in SCENES])
def test_no_text_is_unmarked_or_cut_off(start, scene, arguments):
    ui, found = start(*arguments), {}
    ui.window.controller.change_setting(window_language="de")
    ui.settle()
    for name, screen in scene(ui):
        ui.settle()
        QApplication.processEvents()
        found |= {fault: name for fault in faults(screen) if fault not in found}
    assert not found, "\n".join(f"{name}: {fault}" for fault, name in found.items())
