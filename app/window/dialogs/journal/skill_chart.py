"""The chart of the player's skill over time."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from guessagain.app.storage.journal.figures import Point
from guessagain.app.window.widgets import theme
from guessagain.app.window.widgets.dates import day_name, month_name
from guessagain.resources.translation import tr

_SMOOTHED_OVER = 7
_TOP = 99
_Align = Qt.AlignmentFlag


class SkillChart(QWidget):
    """A dot for each game or month, evenly spaced, and a line for the trend."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("journal-chart")
        self.setAccessibleName(tr("Skill over time"))
        self.setMinimumSize(260, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._points: Sequence[Point] = ()
        self._monthly = False

    def display(self, points: Sequence[Point], *, monthly: bool) -> None:
        self._points, self._monthly = points, monthly
        self.setAccessibleDescription("; ".join(map(self._told, points)))
        self.update()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and self._points):
            return super().event(event)
        places = range(len(self._points))
        nearest = min(places, key=lambda place: abs(self._spot(place, 0).x() - event.x()))
        QToolTip.showText(event.globalPos(), self._told(self._points[nearest]), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        small = QFont(self.font())
        small.setPointSizeF(small.pointSizeF() * 0.85)
        with QPainter(self) as painter:
            painter.setFont(small)
            self._paint_scale(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._points:
                self._paint_dates(painter)
                self._paint_points(painter)
                self._paint_legend(painter)

    def _paint_scale(self, painter: QPainter) -> None:
        look, plot, lowest = theme.current(), self._plot(), self._lowest()
        for skill in (*range(lowest, _TOP, 10 if lowest else 25), _TOP):
            y = round(self._spot(0, skill).y())
            painter.setPen(QColor(look.line))
            painter.drawLine(QPointF(plot.left() - 6, y), QPointF(plot.right() + 6, y))
            painter.setPen(QColor(look.muted))
            box = QRectF(0, y - 10, plot.left() - 11, 20)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, str(skill))

    def _paint_dates(self, painter: QPainter) -> None:
        plot, last = self._plot(), len(self._points) - 1
        line = QRectF(plot.left() - 6, plot.bottom() + 4, plot.width() + 12, self._line())
        labels = (
            {0: _Align.AlignLeft, last: _Align.AlignRight} if last else {0: _Align.AlignHCenter}
        )
        for place, side in labels.items():
            painter.drawText(line, side, self._when(self._points[place]))
        if last >= 4 and plot.width() > 300:
            line.moveCenter(QPointF(self._spot(last // 2, 0).x(), line.center().y()))
            painter.drawText(line, _Align.AlignHCenter, self._when(self._points[last // 2]))

    def _paint_points(self, painter: QPainter) -> None:
        skills, span = [point.skill for point in self._points], self._span()
        recent = (skills[max(0, end - span) : end] for end in range(1, len(skills) + 1))
        painter.setPen(_trend_pen())
        painter.drawPolyline(
            [self._spot(n, sum(each) / len(each)) for n, each in enumerate(recent)]
        )
        for place, point in enumerate(self._points):
            _paint_dot(painter, self._spot(place, point.skill))

    def _paint_legend(self, painter: QPainter) -> None:
        spot = QPointF(self._plot().left(), self.height() - self._line() / 2)

        def name(text: str) -> None:
            painter.setPen(QColor(theme.current().muted))
            box = QRectF(spot.x() + 10, spot.y() - 11, self.width(), 20)
            painter.drawText(box, _Align.AlignVCenter, text)
            spot.setX(spot.x() + painter.fontMetrics().horizontalAdvance(text) + 32)

        _paint_dot(painter, spot)
        name(tr("a month's average") if self._monthly else tr("one game"))
        if not self._monthly:
            painter.setPen(_trend_pen())
            painter.drawLine(spot - QPointF(7, 0), spot + QPointF(5, 0))
            name(tr("average of the last {games}", games=_SMOOTHED_OVER))

    def _span(self) -> int:
        return 1 if self._monthly else _SMOOTHED_OVER

    def _lowest(self) -> int:
        """The foot of the scale. For a player who stays above 50, the lower half would be empty."""
        return 50 if self._points and min(point.skill for point in self._points) >= 50 else 0

    def _line(self) -> int:
        return self.fontMetrics().height()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._line() + 12, 8, -8, -2 * self._line() - 4)

    def _spot(self, place: int, skill: float) -> QPointF:
        plot, last, lowest = self._plot(), len(self._points) - 1, self._lowest()
        along, up = place / last if last > 0 else 0.5, (skill - lowest) / (_TOP - lowest)
        return QPointF(plot.left() + along * plot.width(), plot.bottom() - up * plot.height())

    def _when(self, point: Point) -> str:
        return month_name(point.day) if self._monthly else day_name(point.day)

    def _told(self, point: Point) -> str:
        return f"{self._when(point)}: {point.skill:.0f}"


def _trend_pen() -> QPen:
    pen = QPen(QColor(theme.current().focus), 2.2)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _paint_dot(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.current().muted))
    painter.drawEllipse(centre, 3, 3)
