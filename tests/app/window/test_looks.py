import configparser
import itertools
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from guessagain.app.storage.settings import Theme
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.tile import paint_tile

LOOKS = list(itertools.product([Theme.LIGHT, Theme.DARK], [False, True]))


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(pair):
    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(("which", "high_contrast"), LOOKS)
def test_text_contrast_meets_wcag_aa(which, high_contrast):
    look = theme.look_for(which, high_contrast=high_contrast)
    inks = look.text, look.muted, look.warning, look.focus
    pairs = [*itertools.product(inks, (look.page, look.panel)), (look.text, look.bar)]
    assert [pair for pair in [*pairs, look.key, *look.tiles.values()] if contrast(pair) < 4.5] == []


def test_ruled_out_keys_are_dimmer_in_the_dark():
    assert luminance(theme.DARK.tiles["e"].ground) < luminance(theme.DARK.key.ground) / 2


@pytest.mark.parametrize(("which", "high_contrast"), LOOKS)
def test_the_three_states_differ_by_mark(qapp, which, high_contrast):
    theme.apply(theme.look_for(which, high_contrast=high_contrast))

    def mark(colour):
        image = QImage(60, 60, QImage.Format.Format_Grayscale8)
        with QPainter(image) as painter:
            paint_tile(painter, QRectF(0, 0, 60, 60), "", colour, 30)
        ground, inside = image.pixelColor(30, 30).value(), itertools.product(range(3, 57), repeat=2)
        return frozenset(p for p in inside if abs(image.pixelColor(*p).value() - ground) > 60)

    grey, orange, green = map(mark, "eog")
    assert not grey
    assert min(len(orange - green), len(green - orange)) > 10


@pytest.mark.parametrize("compact", [False, True])
def test_board_and_buttons_fit_a_small_screen(ui, compact):
    """The tightest case: 1366×768 at 200% leaves 683×384, less a title bar."""
    ui.window.controller.change_setting(compact=compact)
    size = (310, 640) if compact else (683, 350)
    ui.window.resize(*size)
    ui.settle()
    assert ui.window.size().toTuple() == size
    for name in "tile-1-1", "tile-6-5", "guess-again", "nope", "undo", "new-game":
        widget = ui.find(name)
        assert widget.visibleRegion().boundingRect() == QRect(0, 0, widget.width(), widget.height())


def test_the_look_and_geometry_are_remembered(start):
    ui = start()
    ui.setting("theme", "Dark")
    ui.menu("Compact")
    ui.window.resize(333, 610)
    ui = start()
    assert ui.window.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert ui.window.size().toTuple() == (333, 610)
    assert ui.window.grab().toImage().pixelColor(2, 300).name() == theme.DARK.page


def test_each_suggestion_is_announced(ui, monkeypatch):
    said = []
    monkeypatch.setattr(
        "guessagain.app.window.main_window.announce", lambda _, text: said.append(text)
    )
    ui.enter("foist:egggg")
    assert said == ["Try moist: M O I S T. 1 word left."]
    # Orca 43 knows no announcements, but it speaks the name of what has the focus.
    assert QApplication.focusWidget().accessibleName() == said[0]


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_desktop_entry_starts_this_installation(ui, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    ui.setting("install")
    entry = configparser.ConfigParser()
    entry.read(tmp_path / "applications" / "guessagain.desktop")
    assert entry["Desktop Entry"]["Exec"] == f'"{sys.executable}" -m guessagain.app'


@pytest.mark.parametrize("look", ["Light", "Dark"])
def test_a_menu_shows_its_edge_its_separators_and_its_empty_boxes(ui, look):
    ui.setting("theme", look)
    menu = next(each for each in ui.window.findChildren(QMenu) if each.title() == "&Game")
    menu.popup(QPoint())
    image = menu.grab().toImage()
    line = menu.actionGeometry(next(each for each in menu.actions() if each.isSeparator()))
    switch = menu.actionGeometry(menu.actions()[-2])
    menu.close()
    strokes = {
        "edge": [(x, line.top()) for x in range(6)],
        "separator": [(line.center().x(), y) for y in range(line.top(), line.bottom() + 1)],
        "box": [(x, switch.center().y()) for x in range(switch.left() + 3, switch.left() + 24)],
    }
    for name, points in strokes.items():
        shades = [image.pixelColor(*point).lightness() for point in points]
        assert max(shades) - min(shades) > 25, name


def test_the_compact_window_has_room_for_two_repairs(ui):
    ui.menu("Compact")
    ui.enter("crane:eeeee", "cloth:geeee")
    offers = [ui.find("offer-1"), ui.find("offer-2")]
    for height in ui.window.height() - 30, ui.window.height():  # a scroll bar comes, and must go
        ui.window.resize(ui.window.width(), height)
        ui.settle()
    assert [each.visibleRegion().boundingRect() == each.rect() for each in offers] == [True, True]
