import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest
from entries import DAY, LOSS, game
from PySide6.QtWidgets import QFileDialog

from guessagain.app.model.coach.comments import MISTAKE_NAMES
from guessagain.app.model.journal import overview  # noqa: F401  (so that `set_today` finds it)
from guessagain.app.options import Options
from guessagain.app.storage.history import HistoryFile
from guessagain.app.storage.journal import Grades, Journal, spreadsheet
from guessagain.app.storage.journal.figures import Kind
from guessagain.solver import Mode, score
from guessagain.solver.rules.game import Row

from driver import wait_until
from support import ROOT

GRADES = Grades(80, 50, 3)


@pytest.fixture
def journal():
    return Journal(pytest.fail)


@pytest.fixture
def set_today(monkeypatch):
    def set_today(day):
        stand_in = type("Date", (date,), {"today": staticmethod(lambda: day)})
        for name, module in list(sys.modules.items()):
            if name.startswith("guessagain.app") and hasattr(module, "date"):
                monkeypatch.setattr(module, "date", stand_in)

    return set_today


def opened(ui):
    dialog = ui.menu("Journal")
    wait_until(lambda: dialog.overview)
    return dialog


def listed(ui):
    model = ui.find("journal-games").model()
    return [model.index(row).data() for row in range(model.rowCount())]


def figure(ui, name):
    return ui.find(f"journal-{name}").accessibleName().split()[-1]


def test_seven_days_running(start, small, journal, set_today):
    """The third day is lost, and the fifth is finished after midnight."""
    answers = ["lupus", "blimp", "match", "elite", "sloth", "house", "title"]
    days = [date(2036, 3, 10) + timedelta(number) for number in range(7)]  # none is shipped
    set_today(days[0])
    ui = start("--words", small, "--game", "daily")
    for number, (day, answer) in enumerate(zip(days, answers, strict=True)):
        set_today(day)
        if number == 2:
            ui.enter(*(f"{word}:{score(word, answer)}" for word in LOSS.split()))
        elif number == 4:
            ui.enter(f"blimp:{score('blimp', answer)}")
            set_today(days[5])
            ui.win(answer, row=2)
        else:
            ui.win(answer)
        ui.click("new-game")

    dialog = opened(ui)
    wait_until(lambda: not dialog.overview.waiting)
    games = journal.games()
    assert [(each.day, each.won) for each in games] == [(day, day != days[2]) for day in days]
    assert [each.followed for each in games] == [True, True, False, True, False, True, True]
    figures = [figure(ui, name) for name in ("played", "won", "streak", "best-streak")]
    assert figures == ["7", "85%", "4", "4"]

    skills = [each.grades.skill for each in games]
    assert [skill is None for skill in skills] == [each.followed for each in games]
    assert ui.find("journal-chart").accessibleDescription().split("; ") == [
        f"{days[number].day} Mar 2036: {skills[number]}" for number in (2, 4)
    ]
    assert ["our suggestions" in text for text in listed(ui)] == [not s for s in skills[::-1]]

    history = [tuple(past) for past in HistoryFile(pytest.fail).entries() if past.day in days]
    assert history == [pair for pair in zip(answers, days, strict=True) if pair[0] != "match"]


def test_an_open_journal_shows_a_game_as_it_is_finished(ui):
    dialog = opened(ui)
    assert ui.find("journal-empty").isVisible()
    assert not any(ui.find(f"journal-{name}").isEnabled() for name in ("review", "export"))
    ui.focus(ui.window)
    played = ui.win("moist")
    wait_until(lambda: dialog.overview.summary.comparison)
    assert not ui.find("journal-empty").isVisible()
    assert figure(ui, "mean") == figure(ui, "solver-mean") == f"{len(played)}.00"


def test_a_game_reopens_under_its_own_rules(ui, journal, tmp_path):
    options = Options(mode=Mode.HARD, words=str(tmp_path / "gone.txt"))
    journal.record(
        game("a", LOSS, answer="match", revealed="match", options=options, grades=GRADES)
    )
    dialog = opened(ui)
    ui.press("Return")
    review = ui.screen()
    wait_until(lambda: review.grades)
    assert [grade.word for grade in review.grades] == LOSS.split()
    assert "Hard mode" in ui.find("review-rules").text()
    assert "finds it in" in ui.find("review-comparison").text()
    assert "gone.txt does not exist" in dialog.outcome.text()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_kind_that_a_release_stored_is_drawn_and_reviewed(ui, journal, version):
    export = ROOT / f"tests/app/storage/journals/version-{version}/journal.csv"
    games = {Kind.of(each.options): each for each in spreadsheet.read_games(export, DAY)}
    journal.merge(replace(each, graded=True) for each in games.values())
    dialog = opened(ui)
    for place, kind in enumerate(journal.kinds()):
        ui.find("journal-kind").activated.emit(place)
        wait_until(lambda kind=kind: dialog.overview.kind == kind)
        dialog.grab()
        ui.click("journal-review")
        wait_until(lambda: ui.screen() is not dialog)
        review = ui.screen()
        review.grab()
        assert review.windowTitle().startswith("Review")
        review.close()


def test_deleting_can_be_undone(ui, journal):
    games = [game(word, word, grades=GRADES) for word in ("crane", "moist", "sloth")]
    journal.merge(games)
    opened(ui)
    ui.press("Down")
    ui.press("Shift+Down")
    ui.press("Del")
    assert (journal.games(), figure(ui, "played")) == (games[2:], "1")
    ui.click("journal-undo")
    assert sorted(journal.games(), key=games.index) == games


def test_scrolling_reaches_the_oldest_game(ui, journal):
    journal.merge(game(str(n), day=DAY - timedelta(n), grades=GRADES) for n in range(120))
    opened(ui)
    assert len(listed(ui)) < 120
    for _ in range(3):
        ui.press("End")
    assert ui.find("journal-games").chosen() == journal.games()[:1]


def test_other_kinds_of_game_have_their_own_figures(ui, journal):
    short = game("short", "bird tree", options=Options(length=4), grades=GRADES)
    journal.merge([game("a", "moist", grades=GRADES), short])
    opened(ui)
    assert figure(ui, "mean") == "1.00"
    ui.find("journal-kind").setFocus()
    ui.press("Up")
    assert figure(ui, "mean") == "2.00"


def test_several_boards_have_an_average_but_no_solver_beside_it(ui, journal):
    rows = Row("crane", ("ggggg", "eeeee")), Row("moist", ("", "ggggg"))
    journal.record(game("a", rows=rows, options=Options().changed(game="dordle"), daily=True))
    opened(ui)
    assert (ui.find("journal-kind").currentText(), figure(ui, "mean")) == ("Dordle", "2.00")
    assert not ui.find("journal-solver-mean").isVisible()


def test_it_opens_on_the_game_in_play_and_only_a_daily_one_has_a_streak(start, journal):
    parle, today = Options().changed(game="parle"), date.today()
    journal.record(game("any", grades=GRADES))
    journal.record(game("old", "campo", today - timedelta(1), daily=True, options=parle))
    ui = start("--game", "parle")
    ui.enter("tempo:ggggg")
    opened(ui)
    assert (ui.find("journal-kind").currentText(), figure(ui, "streak")) == ("Parle", "2")
    ui.find("journal-kind").setFocus()
    ui.press("Up")
    assert not ui.find("journal-streak").isVisible()
    assert "choose your daily game" in ui.find("journal-about").text()


def test_export_and_import(ui, journal, tmp_path):
    def move(button, name):
        ui.click(f"journal-{button}")
        picker = ui.screen()
        assert isinstance(picker, QFileDialog)
        ui.find("fileNameEdit").setText(str(tmp_path / name))
        picker.accept()
        wait_until(lambda: not dialog.outcome.text().startswith("Working"))
        ui.settle()
        return dialog.outcome.text()

    journal.record(game("a", grades=GRADES))
    dialog = opened(ui)
    before = listed(ui)
    assert move("export", "games.csv").startswith("Saved 1 game")
    ui.click("journal-delete")
    assert listed(ui) == []
    assert move("import", "games.csv") == "Added 1 game."
    assert "not a journal" in move("import", "small.txt")
    assert listed(ui) == before


def test_a_damaged_game_is_named_and_can_be_deleted(ui, journal):
    journal.merge([game("a", grades=GRADES), game("b", "sloth", grades=GRADES)])
    journal.path.write_bytes(journal.path.read_bytes().replace(b"moist:ggggg", b"moistxggggg"))
    opened(ui)
    assert len(listed(ui)) == 1
    assert "moistxggggg" in ui.find("journal-damage").text()
    ui.click("journal-delete-damaged")
    assert journal.games() == [game("b", "sloth", grades=GRADES)]
    assert not ui.find("journal-damage").isVisible()


def test_each_game_that_the_journal_cannot_take_is_reported(ui, journal):
    journal.record(game("a"))
    journal.path.chmod(0o444)
    for answer in "moist", "sloth", "sloth":
        assert "journal" not in ui.status
        ui.enter(f"{answer}:ggggg")
        assert f"{answer.upper()} is not in the journal" in ui.status
        ui.click("new-game")


def test_a_game_typed_without_colours_is_kept_with_its_colours(ui, journal):
    ui.enter("catch", "sloth")
    ui.type("moist")
    ui.click("got-it")
    (entry,) = journal.games()
    assert (entry.rows, entry.suggested) == (game("", "catch sloth moist").rows, set())


def test_the_commonest_mistakes_are_each_a_click_from_training(ui, journal, small):
    journal.record(game("a", "blimp blimp blimp watch", options=Options(words=str(small))))
    dialog = opened(ui)
    wait_until(lambda: dialog.overview.summary.mistakes)
    assert ui.find("journal-mistake-1").text() == f"{MISTAKE_NAMES['repeated-word']}\n2 times"
    ui.click("journal-train-1")
    assert ui.screen().windowTitle().startswith("Train")
