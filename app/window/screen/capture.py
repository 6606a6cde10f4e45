"""Pictures of the screen, with our own windows painted out. They are only ever held in memory.

Areas are in Qt's global coordinates. A picture has every pixel that the display has there.
"""

import ctypes
import os
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPixmap, QScreen, QTransform

from guessagain.solver import GuessAgainError

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_SAMPLE_STEP = 4
"""A tile that is big enough to read can't change without changing a sample this far apart."""


class ScreenError(GuessAgainError):
    """The system won't give us the screen."""


class Shot(NamedTuple):
    image: QImage
    area: QRect

    @property
    def scale(self) -> float:
        return self.image.width() / self.area.width()

    def on_screen(self, part: QRect) -> QRect:
        """Where a part of the image is."""
        shrink = QTransform.fromScale(1 / self.scale, 1 / self.scale)
        return shrink.mapRect(part).translated(self.area.topLeft())

    def fingerprint(self) -> int:
        """A number that changes when the picture does."""
        sample = self.image.scaled((self.area.size() / _SAMPLE_STEP).expandedTo(QSize(1, 1)))
        return hash(bytes(sample.constBits()))


def check_access() -> None:
    """Raise `ScreenError` where the screen would come back blank, or without other programs."""
    platform = QGuiApplication.platformName()
    through_xwayland = platform == "xcb" and os.environ.get("XDG_SESSION_TYPE") == "wayland"
    if platform.startswith("wayland") or through_xwayland:
        raise ScreenError("Wayland doesn't let one program watch another.")
    if platform == "cocoa" and not _macos_allows():
        raise ScreenError(
            "macOS hasn't let Guess Again see the screen. Allow it in System Settings, under "
            "Privacy & Security, Screen Recording, and start it again."
        )


def _macos_allows() -> bool:
    """The first call also makes macOS ask the user."""
    request = ctypes.CDLL(_CORE_GRAPHICS).CGRequestScreenCaptureAccess
    request.restype = ctypes.c_bool
    return bool(request())


def screens() -> list[QRect]:
    return [screen.geometry() for screen in QGuiApplication.screens()]


def own_windows() -> list[QRect]:
    """Where our windows are, menus included. Qt can't say whether another lies on top."""
    return [
        window.frameGeometry()
        for window in QGuiApplication.topLevelWindows()
        if window.isVisible() and window.isExposed()
    ]


def visible_part(area: QRect) -> QRect:
    """As much of `area` as is on any screen. Raises `ScreenError` if none is."""
    return reduce(QRect.united, _parts(area).values())


def grab(area: QRect) -> Shot:
    """A picture of the visible part of `area`. Raises `ScreenError` if it can't be had."""
    shots = [Shot(pixels(screen, part).toImage(), part) for screen, part in _parts(area).items()]
    shot = shots[0] if len(shots) == 1 else _joined(shots)
    for window in own_windows():
        if window.intersects(shot.area):
            with _painter(shot) as painter:
                painter.fillRect(window, Qt.GlobalColor.black)
    return shot


def _parts(area: QRect) -> dict[QScreen, QRect]:
    parts = {each: part for each in QGuiApplication.screens() if (part := each.geometry() & area)}
    if not parts:
        raise ScreenError("The place to watch is not on any screen.")
    return parts


def _joined(shots: list[Shot]) -> Shot:
    area = reduce(QRect.united, (shot.area for shot in shots))
    scale = max(shot.scale for shot in shots)
    whole = Shot(QImage(area.size() * scale, QImage.Format.Format_RGB32), area)
    whole.image.fill(Qt.GlobalColor.black)
    with _painter(whole) as painter:
        for shot in shots:
            painter.drawImage(shot.area, shot.image)
    return whole


def _painter(shot: Shot) -> QPainter:
    """Paints on a shot in the screen's coordinates."""
    shot.image.setDevicePixelRatio(1)
    painter = QPainter(shot.image)
    painter.scale(shot.scale, shot.scale)
    painter.translate(-shot.area.topLeft())
    return painter


def pixels(screen: QScreen, area: QRect) -> QPixmap:
    """What one screen shows in `area`, our windows and all."""
    local = area.translated(-screen.geometry().topLeft())
    pixmap = screen.grabWindow(0, local.x(), local.y(), local.width(), local.height())
    if pixmap.isNull():
        raise ScreenError("This system doesn't let Guess Again see the screen.")
    return pixmap
