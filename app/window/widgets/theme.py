"""Colours and fonts. Every pair of text and ground here meets WCAG AA, which a test checks."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from guessagain import resources
from guessagain.app.storage.settings import Theme
from guessagain.solver.rules.colours import GREEN, GREY, ORANGE


class Ink(NamedTuple):
    ground: str
    text: str


@dataclass(frozen=True)
class Look:
    page: str
    panel: str
    line: str
    text: str
    muted: str
    warning: str
    focus: str
    bar: str
    key: Ink
    """An untried letter."""
    tiles: dict[str, Ink]
    contrast: bool = False
    animate: bool = True


_WHITE, _BLACK = "#ffffff", "#1a1a1b"
LIGHT = Look(
    page=_WHITE,
    panel="#f3f4f6",
    line="#d3d6da",
    text=_BLACK,
    muted="#5c6063",
    warning="#a63a00",
    focus="#1565d8",
    bar="#cfe5cc",
    key=Ink("#d9dce0", _BLACK),
    tiles={
        GREY: Ink("#6b6f72", _WHITE),
        ORANGE: Ink("#f5921e", _BLACK),
        GREEN: Ink("#3d8038", _WHITE),
    },
)
DARK = Look(
    page="#121213",
    panel="#1f1f21",
    line="#414144",
    text="#f4f4f5",
    muted="#a9acb0",
    warning="#ffb066",
    focus="#7ab8ff",
    bar="#2c4a2a",
    key=Ink("#707274", _WHITE),
    tiles={**LIGHT.tiles, GREY: Ink("#3a3a3c", _WHITE), ORANGE: Ink("#ec8a1a", _BLACK)},
)
_HIGH_CONTRAST = {GREEN: Ink("#f5793a", _BLACK), ORANGE: Ink("#85c0f9", _BLACK)}

_STYLE = """
QPushButton {{
    background: {panel}; color: {text}; border: 2px solid {panel};
    border-radius: 7px; padding: 6px 12px; outline: none;
}}
QPushButton:hover {{ border-color: {line}; }}
QPushButton:pressed {{ background: {line}; }}
QPushButton[big="true"] {{ font-size: {big}pt; font-weight: bold; padding: 9px 2px; }}
QPushButton[primary="true"], QDialogButtonBox QPushButton:default {{
    background: {text}; color: {page}; border-color: {text};
}}
QPushButton[primary="true"]:pressed {{ background: {muted}; }}
QPushButton[win="true"] {{
    background: {win.ground}; color: {win.text}; border-color: {win.ground}; font-weight: bold;
}}
QPushButton[win="true"]:hover {{ border-color: {text}; }}
QPushButton[quiet="true"] {{ padding: 3px 4px; }}
QPushButton[word="true"] {{ padding: 3px 0; font-weight: bold; min-width: 1px; }}
QPushButton[offer="true"] {{
    color: {focus}; border: 1px solid {focus}; font-weight: bold; padding: 4px 8px;
}}
QPushButton[offer="true"]:hover {{ background: {focus}; color: {page}; }}
QPushButton[on="true"] {{ background: {warning}; color: {page}; border-color: {warning}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; button-layout: 3; }}
QPushButton:disabled, QPushButton[primary="true"]:disabled, QPushButton[win="true"]:disabled {{
    background: {page}; color: {muted}; border-color: {panel};
}}
QPushButton[word="true"]:disabled {{ border-color: {page}; }}
QPushButton:focus, QListWidget:focus {{ border: 2px solid {focus}; }}
QListWidget {{ border: 2px solid {page}; background: {page}; }}
QListWidget[framed="true"] {{ border: 1px solid {line}; }}
QComboBox, QLineEdit {{
    background: {page}; border: 1px solid {line}; border-radius: 6px; padding: 4px 8px;
    selection-background-color: {focus}; selection-color: {page};
}}
QLineEdit[clue="true"] {{ min-width: 1px; }}
QLineEdit[narrow="true"] {{ padding: 4px 0; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{ background: {page}; border: 1px solid {line}; outline: none; }}
QComboBox:focus, QLineEdit:focus {{ border-color: {focus}; }}
QComboBox:disabled, QLineEdit:disabled {{ background: {panel}; border-color: {panel}; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{arrow}"); }}
QMenu {{ background: {page}; border: 1px solid {line}; padding: 4px 0; }}
QMenu::item {{ padding: 4px 16px 4px 12px; }}
QMenu::item:selected {{ background: {focus}; color: {page}; }}
QMenu::item:disabled {{ background: {page}; color: {muted}; }}
QMenu::separator {{ background: {line}; height: 1px; margin: 3px 8px; }}
QCheckBox::indicator, QMenu::indicator {{
    background: {page}; width: 13px; height: 13px; border: 2px solid {muted}; border-radius: 4px;
}}
QMenu::indicator {{ left: 6px; }}
QMenu::indicator:exclusive {{ border-radius: 8px; }}
QCheckBox::indicator:checked, QMenu::indicator:checked {{
    background: #1565d8; border-color: #1565d8; image: url("{tick}");
}}
QScrollBar:vertical {{ background: {page}; width: 9px; }}
QScrollBar:horizontal {{ background: {page}; height: 9px; }}
QScrollBar::handle {{ background: {line}; border-radius: 4px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QTabWidget::pane {{ border: none; padding-top: 4px; }}
QTabBar::tab {{
    color: {muted}; background: {page}; padding: 5px 7px; border-bottom: 2px solid transparent;
}}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {text}; }}
QTabBar::tab:focus {{ color: {focus}; border-bottom-color: {focus}; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="warning"] {{ color: {warning}; }}
QLabel[role="invitation"] {{
    color: {muted}; background: {page}; border: 2px solid {line}; border-radius: 6px;
}}
QLabel[role="heading"] {{ font-size: {big}pt; font-weight: bold; }}
"""


def look_for(theme: Theme, *, high_contrast: bool, animate: bool = True) -> Look:
    look = DARK if theme is Theme.DARK or (theme is Theme.SYSTEM and _system_is_dark()) else LIGHT
    tiles = look.tiles | (_HIGH_CONTRAST if high_contrast else {})
    return replace(look, tiles=tiles, contrast=high_contrast, animate=animate)


def current() -> Look:
    look: Look | None = _app().property("look")
    return look or LIGHT


def apply(look: Look) -> None:
    """Give the whole application this look. Our own widgets read `current()` as they paint."""
    app = _app()
    if app.property("look") == look:
        return
    if app.property("look") is None:
        _started_dark()
        font = QFont(_family())
        font.setPointSizeF(max(10.5, app.font().pointSizeF()))
        app.setFont(font)
    app.setProperty("look", look)
    app.setPalette(_palette(look))
    images = {name: resources.path(f"{name}.svg").as_posix() for name in ("arrow", "tick")}
    big = round(app.font().pointSizeF() * 1.3)
    app.setStyleSheet(_STYLE.format(**vars(look), **images, big=big, win=look.tiles[GREEN]))
    for window in app.topLevelWidgets():
        window.update()


@lru_cache(maxsize=64)
def bold(pixels: float) -> QFont:
    font = QFont(_family())
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(True)
    return font


def _app() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


@cache
def _family() -> str:
    for style in "Regular", "Bold":
        QFontDatabase.addApplicationFont(str(resources.path(f"ClearSans-{style}.ttf")))
    return "Clear Sans"


@cache
def _started_dark() -> bool:
    """Whether the system's palette is dark. The first call must come before ours replaces it."""
    return _app().palette().window().color().lightness() < 128


def _system_is_dark() -> bool:
    scheme = _app().styleHints().colorScheme()
    return _started_dark() if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark


def _palette(look: Look) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.panel), QColor(look.page))
    inks = role.WindowText, role.Text, role.ButtonText
    for roles, colour in (
        ((*inks, role.ToolTipText), look.text),
        ((role.Base, role.HighlightedText), look.page),
        ((role.AlternateBase, role.ToolTipBase), look.panel),
        ((role.Highlight, role.Link), look.focus),
        ((role.PlaceholderText,), look.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(look.muted))
    return palette
