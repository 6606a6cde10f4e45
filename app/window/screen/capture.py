"""Pictures of the screen, with our own windows painted out. They are only ever held in memory.

Areas are in Qt's global coordinates. A picture has every pixel that the display has there.
"""

import ctypes
import os
import time
from functools import reduce
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPixmap, QScreen, QTransform

from guessagain.resources.translation import tr, tr_later
from guessagain.solver import GuessAgainError

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_SAMPLE_STEP = 4
"""A tile that is big enough to read can't change without changing a sample this far apart."""
_MOST_MISSES = 4
"""After this many failed grabs in a row, the failure is taken to be lasting."""
_MACOS_REST = 4
"""A grab on macOS holds up the window, so a rest this many times as long follows each one."""
_LONGEST_REST = 3
_MACOS_PERMISSION = tr_later(
    "macOS hasn't let Guess Again see the screen. Allow it in System Settings, under Privacy & "
    "Security, Screen Recording, and start it again. If it is allowed there already, remove it "
    "from that list and add it again."
)


class ScreenError(GuessAgainError):
    """The system won't give us the screen."""


class MissedShotError(ScreenError):
    """One grab failed, and the next may well work."""


class _Attempts:
    """How the latest grabs went."""

    misses = 0
    rest_until = 0.0


class Shot(NamedTuple):
    """A picture of an area of the screen."""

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


class Source(Protocol):
    """Where pictures come from."""

    def screens(self) -> list[QRect]: ...

    def own_windows(self) -> list[QRect]:
        """Where our windows are, whether or not another lies on top."""

    def shots(self, area: QRect) -> list[Shot]:
        """What each screen shows of `area`, which is all visible, our windows and all."""


class _Desktop:
    """The screens themselves, on systems that let a program look."""

    def screens(self) -> list[QRect]:
        return [screen.geometry() for screen in QGuiApplication.screens()]

    def own_windows(self) -> list[QRect]:
        windows = QGuiApplication.topLevelWindows()
        return [each.frameGeometry() for each in windows if each.isVisible() and each.isExposed()]

    def shots(self, area: QRect) -> list[Shot]:
        parts = ((screen, screen.geometry() & area) for screen in QGuiApplication.screens())
        return [Shot(pixels(screen, part).toImage(), part) for screen, part in parts if part]


_source: Source = _Desktop()


def take_from(source: Source | None) -> None:
    """Take all further pictures from this source, or else from the screens themselves."""
    global _source
    _source = source or _Desktop()


def needs_sharing() -> bool:
    """Whether the desktop must be asked for pictures. Through XWayland they would be blank."""
    platform = QGuiApplication.platformName()
    through_xwayland = platform == "xcb" and os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return platform.startswith("wayland") or through_xwayland


def check_access() -> None:
    """Raise `ScreenError` where the screen would come back without other programs."""
    if QGuiApplication.platformName() == "cocoa" and not _macos_allows():
        raise ScreenError(tr(_MACOS_PERMISSION))
    _Attempts.misses = 0


def _macos_allows() -> bool:
    """The first call also makes macOS ask the user."""
    request = ctypes.CDLL(_CORE_GRAPHICS).CGRequestScreenCaptureAccess
    request.restype = ctypes.c_bool
    return bool(request())


def strips_are_cheap() -> bool:
    """Whether a grab's cost follows its size. On macOS each lists every window, however narrow."""
    return QGuiApplication.platformName() != "cocoa"


def seconds_to_rest() -> float:
    """How long to wait before the next grab, so that the window stays responsive."""
    return 0 if strips_are_cheap() else max(0, _Attempts.rest_until - time.monotonic())


def screens() -> list[QRect]:
    return _source.screens()


def own_windows() -> list[QRect]:
    return _source.own_windows()


def visible_part(area: QRect) -> QRect:
    """As much of `area` as is on any screen. Raises `ScreenError` if none is."""
    parts = [part for screen in screens() if (part := screen & area)]
    if not parts:
        raise ScreenError(tr("The place to watch is not on any screen."))
    return reduce(QRect.united, parts)


def grab(area: QRect) -> Shot:
    """A picture of the visible part of `area`. Raises `ScreenError` if it can't be had."""
    shots = _source.shots(visible_part(area))
    shot = shots[0] if len(shots) == 1 else _joined(shots)
    for window in own_windows():
        if window.intersects(shot.area):
            with _painter(shot) as painter:
                painter.fillRect(window, Qt.GlobalColor.black)
    return shot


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
    """What one screen shows in `area`, our windows and all.

    A grab can fail for a moment on macOS and on Windows, which raises `MissedShotError`.
    """
    platform, started = QGuiApplication.platformName(), time.monotonic()
    local = area.translated(-screen.geometry().topLeft())
    if platform == "windows":
        pixmap = _windows_pixels(screen, local)
    else:  # on macOS alone, Qt takes global coordinates
        place = area if platform == "cocoa" else local
        pixmap = screen.grabWindow(0, place.x(), place.y(), place.width(), place.height())
    now = time.monotonic()
    _Attempts.rest_until = now + min(_MACOS_REST * (now - started), _LONGEST_REST)
    _Attempts.misses = _Attempts.misses + 1 if pixmap.isNull() else 0
    if not pixmap.isNull():
        return pixmap
    if platform in ("cocoa", "windows") and _Attempts.misses < _MOST_MISSES:
        raise MissedShotError(tr("The screen could not be read just now. Try again."))
    refusal = tr("This system doesn't let Guess Again see the screen.")
    raise ScreenError(tr(_MACOS_PERMISSION) if platform == "cocoa" else refusal)


def _windows_pixels(screen: QScreen, local: QRect) -> QPixmap:
    """Qt's own grab uses the CAPTUREBLT flag, which makes the pointer flicker on some machines."""
    import mss.windows.gdi

    mss.windows.gdi.CAPTUREBLT = 0
    # Qt scales a screen's size, but leaves its corner where it is in Windows's own pixels.
    scale = screen.devicePixelRatio()
    corner, size = screen.geometry().topLeft() + local.topLeft() * scale, local.size() * scale
    box = {"left": corner.x(), "top": corner.y(), "width": size.width(), "height": size.height()}
    try:
        with mss.MSS() as camera:
            data = camera.grab(box).bgra
    except mss.ScreenShotError:  # the screen is locked, or Windows is asking a question
        return QPixmap()
    image = QImage(data, size.width(), size.height(), QImage.Format.Format_RGB32)
    # Qt expects 255 in each pixel's spare byte, and Windows leaves anything there.
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_RGB888))
