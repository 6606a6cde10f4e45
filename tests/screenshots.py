"""Photograph every screen in every look.

python tests/screenshots.py                     the pictures in docs/images
python tests/screenshots.py FOLDER [LOOK ...]   all of them; set QT_SCALE_FACTOR=2 for 200%

A look is light, dark, contrast, or the code of a language for the window to speak.
"""

import os
import re
import sys
import tempfile
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from guessagain.app.model.coach.training import SET_SIZE
from guessagain.app.model.moves import EnterRow
from guessagain.app.model.words.game_setup import GameSetup
from guessagain.app.options import Options
from guessagain.app.storage.journal import Entry, Journal
from guessagain.app.storage.settings import Theme
from guessagain.solver import Strategy, score
from guessagain.solver.rules.game import Row
from guessagain.solver.rules.named_games import WORDLE

from driver import Driver, in_english, wait_until

DOCS = Path(__file__).parents[1] / "docs" / "images"
IN_DOCS = {"main-light", "repair-light", "compact-contrast", "quordle-dark"}
IN_DOCS |= {"practice-light", "review-light", "train-light", "clues-light", "journal-light"}
LOOKS = {
    "light": {"theme": Theme.LIGHT},
    "dark": {"theme": Theme.DARK},
    "contrast": {"theme": Theme.DARK, "high_contrast": True},
}


def smallest(ui, name):
    size = ui.window.size()
    ui.window.resize(1, 1)
    yield f"{name}-smallest", ui.window
    ui.window.resize(size)


def drop_downs(ui):
    for menu in ui.window.menuBar().findChildren(QMenu):
        if menu.title():
            menu.popup(ui.window.pos())
            menu.setActiveAction(menu.actions()[0])
            yield f"menu-{in_english(menu.title()).strip('&').lower()}", menu
            menu.close()
    box = ui.find("mode")
    box.showPopup()
    yield "drop-down", box.view().window()
    box.hidePopup()


def solving(ui):
    yield "start", ui.window
    ui.find("search").setText("crane")
    yield "opener", ui.window
    ui.find("search").clear()
    ui.play_row(1, "route")
    yield "main", ui.window
    yield from smallest(ui, "main")
    ui.menu("Compact")
    yield "compact", ui.window
    yield from smallest(ui, "compact")
    ui.menu("Compact")
    ui.find("tabs").setCurrentIndex(1)
    ui.menu("Letter keyboard")
    yield "why", ui.window
    yield from smallest(ui, "why")
    ui.menu("Letter keyboard")
    ui.find("tabs").setCurrentIndex(0)
    ui.win("route", row=2)
    yield "won", ui.window


def mending(ui):
    ui.enter("crane:eeeee", "cloth:geeee")
    yield "repair", ui.window
    ui.menu("Compact")
    yield "compact-repair", ui.window
    ui.menu("Compact")
    ui.click("new-game")
    ui.click("nope")
    ui.find("game").setCurrentIndex(1)
    yield "nope", ui.window
    ui.enter("adieu", "story", "clamp")
    yield "catching-up", ui.window
    ui.enter("eegee", "oooee")
    ui.type("eeeoe")
    ui.click("hint")
    ui.click("hint")
    yield "hints", ui.window
    screens = {"removed": "Removed", "history": "Past", "help": "Keys", "new": "New game with"}
    screens |= {"settings": "Settings", "about": "About"}
    for name, item in screens.items():
        screen = ui.menu(item)
        yield name, screen
        screen.close()


def knowing_letters(ui):
    ui.type("_a_er")
    yield "pattern", ui.window
    for letters in "t", "s":
        ui.press("Tab")
        ui.type(letters)
    yield "clues", ui.window
    yield from smallest(ui, "clues")
    ui.type("t")
    yield "clues-clash", ui.window
    ui.press("Backspace")
    ui.find("search").setText("ter")
    yield "search", ui.window
    ui.menu("Compact")
    yield "compact-clues", ui.window
    ui.menu("Compact")
    ui.window.controller.paste("💚💛🖤🖤🖤\n💚💚💚💚💚")
    yield "squares", ui.screen()
    ui.screen().close()
    ui.screen()
    ui.menu("Settings")
    ui.click("encoding")
    yield "encoding", ui.screen()


def in_spanish(ui):
    ui.enter("niños:eeeoe")
    yield "foreign", ui.window
    ui.click("offer-1")
    ui.menu("Letter keyboard")
    yield "spanish", ui.window


def in_sutom(ui):
    ui.choose("language", "Français")
    box = ui.find("game")
    box.showPopup()
    yield "games", box.view().window()
    box.hidePopup()
    ui.choose("game", "Sutom")
    yield "sutom-asks", ui.window
    ui.type("M.......")
    yield "sutom", ui.window
    dialog = ui.action("rules")
    ui.click("new-more")
    yield "other-rules", dialog


def in_sequence(ui):
    ui.enter("crane:eeeee", "moist:ggggg")
    yield "sequence", ui.window


def coaching(ui):
    review = ui.action("review")
    ui.find("review-words").setText("stare cloud stink moist joist hoist")
    ui.click("review-start")
    wait_until(lambda: review.grades)
    yield "review", review
    ui.click("review-retry-5")
    yield "try-again", ui.screen()
    ui.dismiss(ui.screen())
    ui.find("review-words").setText("stare moist hoist")
    ui.click("review-start")
    wait_until(ui.find("review-offer").isVisible)
    yield "review-offer", review
    review.close()
    training = ui.action("train")
    wait_until(ui.find("train-situation").text)
    ui.click("train-show-words")
    ui.enter(re.findall(r"\b[A-Z]{5}\b", ui.find("train-words").text())[0].lower())
    wait_until(ui.find("train-split-picture").isVisible)
    yield "train", training
    for _ in range(SET_SIZE):
        wait_until(ui.find("train-situation").text)
        ui.click("train-next")
    yield "train-result", training


def practising(ui):
    ui.window.controller.change_setting(practice_words_left=True, practice_grades=True)
    dialog = ui.action("rules")
    ui.find("new-game-kind").setCurrentIndex(2)
    ui.find("new-secret-word").setText("moist")
    dialog.accept()
    ui.settle()
    practice = ui.screen()
    ui.enter("crane", "sloth")
    wait_until(ui.find("practice-skill").text)
    ui.click("practice-hint")
    yield "practice", practice


def remembering(ui):
    """A month of dailies: a classic strategy plays most of them, and the solver the rest."""
    daily = GameSetup(Options(game=WORDLE), print)
    classic = daily.under(replace(daily.options, strategy=Strategy.FREQUENCY))
    for ago, answer in enumerate(daily.lexicon.common()[7::27][:30]):
        setup = daily if ago % 5 == 1 else classic
        game = setup.start()
        while not game.won:
            word = setup.adviser().guess(game)
            game = game.after(word, score(word, answer))
        day = date.today() - timedelta(ago)
        ours = frozenset(row.word for row in game.rows if setup is daily)
        Journal(print).record(Entry(str(ago), day, game.rows, setup.options, True, ours))
    screen = ui.menu("Journal")
    wait_until(lambda: screen.overview and not screen.overview.waiting, seconds=300)
    yield "journal", screen


def keeping_records(ui):
    screen = ui.menu("Journal")
    wait_until(lambda: screen.overview)
    yield "journal-empty", screen
    rows = Row("monde", ("geeeo",)), Row("merci", ("ggggg",))
    french = Options(language="fr")
    Journal(print).record(Entry("", date.today(), rows, french, False, frozenset({"merci"})))
    wait_until(lambda: screen.overview.skills, seconds=60)
    yield "journal-any-game", screen
    screen.close()
    ui.screen()
    ui.menu("Past")
    QApplication.clipboard().setText("2021-06-19 cigar\n2021-06-20 zonal\n2999-01-01 crane\nqajaq")
    ui.click("paste-list")
    yield "history-import", ui.screen()


def several(name, answers, rows):
    def scene(ui):
        for _ in range(rows):
            word = ui.window.controller.session.position.word
            colours = tuple(score(word, answer) for answer in answers(ui))
            ui.window.controller.play(EnterRow(Row(word, colours)))
            ui.settle()
        yield name, ui.window

    return scene


def spread(ui):
    game = ui.window.controller.session.game
    return game.lexicon.common()[41::67][: game.boards]


SCENES = [
    (solving, []),
    (mending, []),
    (knowing_letters, []),
    (in_spanish, []),
    (in_sutom, []),
    (in_sequence, ["--boards", 4, "--sequence"]),
    (drop_downs, []),
    (remembering, []),
    (keeping_records, []),
    (practising, []),
    (coaching, ["--seed", 2]),
    (several("quordle", spread, 3), ["--game", "quordle"]),
    (several("two", spread, 2), ["--boards", 2]),
    (several("eight", spread, 5), ["--boards", 8]),
    (several("thirty-two", spread, 6), ["--boards", 32]),
    (several("eleven", spread, 1), ["--length", 11]),
]


def main():
    everything = len(sys.argv) > 1
    folder = Path(sys.argv[1]) if everything else DOCS
    folder.mkdir(parents=True, exist_ok=True)
    QApplication([])
    for look in sys.argv[2:] or LOOKS:
        for scene, arguments in SCENES:
            with tempfile.TemporaryDirectory(prefix="guessagain-") as home:
                os.environ.update(HOME=home, GUESSAGAIN_HOME=f"{home}/.local/share/guessagain")
                ui = Driver(*arguments)
                ui.window.controller.change_setting(**LOOKS.get(look, {"window_language": look}))
                ui.settle()
                for name, widget in scene(ui):
                    ui.settle()
                    QTest.qWait(200)
                    if everything or f"{name}-{look}" in IN_DOCS:
                        widget.grab().save(str(folder / f"{name}-{look}.png"))
                ui.close()


if __name__ == "__main__":
    main()
