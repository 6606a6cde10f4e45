"""Dates for lists and charts, where a month is easier to find by its name."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from guessagain.resources.translation import spoken, tr_in


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_format() -> str:
    # Translators: a date in Qt's notation, such as 2 Oct 2025. Change only the order and the marks.
    return tr_in("date format", "d MMM yyyy")


def day_name(day: date, *, weekday: bool = False) -> str:
    return QLocale(spoken()).toString(qt_date(day), "ddd " * weekday + day_format())


def month_name(day: date) -> str:
    return QLocale(spoken()).toString(qt_date(day), "MMM yyyy")
