"""Messages in the player's language, from the gettext catalogues in `locale`.

A message is a whole sentence or label, written out where it is used, with named placeholders.
Only the window calls `speak`, so the commands and the library are always in English.

>>> tr("Row {row} is covered.", row=3)
'Row 3 is covered.'
>>> tr_count("{count:,} word left", "{count:,} words left", 2309)
'2,309 words left'
"""

import gettext
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from string import Formatter

from guessagain import resources

DOMAIN = "guessagain"
SOURCE_LANGUAGE = "en"
FOLDER = resources.path("locale")

_catalogue = gettext.NullTranslations()
_spoken = SOURCE_LANGUAGE


def available() -> list[str]:
    """The codes of the languages that we can speak."""
    catalogues = FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in catalogues)]


def can_speak(code: str) -> bool:
    return code == SOURCE_LANGUAGE or bool(gettext.find(DOMAIN, FOLDER, [code]))


def speak(code: str) -> None:
    """Give every later message of this process in that language, or else in English."""
    global _catalogue, _spoken
    _catalogue, _spoken = gettext.translation(DOMAIN, FOLDER, [code], fallback=True), code


def spoken() -> str:
    return _spoken


def tr(message: str, /, **fields: object) -> str:
    """The message, translated and filled in. Numbers and dates follow the language."""
    text = _catalogue.gettext(message)
    return _fill(text, **fields) if fields else text


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Like `tr`, in the form that suits `count`, which fills the placeholder `{count}`."""
    return _fill(_catalogue.ngettext(singular, plural, count), count=count, **fields)


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """Like `tr`, for a message that has another meaning elsewhere."""
    return _fill(_catalogue.pgettext(context, message), **fields)


def tr_later(message: str) -> str:
    """Mark a message in a table that is built before the language is known. Show it with `tr`."""
    return message


def figure(number: float, spec: str = ",") -> str:
    """Like `format`, with the language's own marks.

    >>> figure(14855), figure(3.4416, ".2f"), figure(0.25, ".0%")
    ('14,855', '3.44', '25%')
    """
    return format(number, spec).translate(_marks(_catalogue))


@lru_cache(maxsize=1)
def _marks(catalogue: gettext.NullTranslations) -> dict[int, str]:
    return {
        ord(","): catalogue.pgettext("between thousands", ","),
        ord("."): catalogue.pgettext("before decimals", "."),
        ord("%"): catalogue.pgettext("after a percentage", "%"),
    }


def day_text(day: date) -> str:
    """
    >>> day_text(date(2021, 6, 19))
    '2021-06-19'
    """
    year, month, day_of_month = day.isoformat()[:10].split("-")
    return tr_in("date", "{year}-{month}-{day}", year=year, month=month, day=day_of_month)


def all_of(items: Iterable[str]) -> str:
    """
    >>> all_of("FHJ")
    'F, H and J'
    """
    return _series(_catalogue.gettext("{others} and {last}"), items)


def one_of(items: Iterable[str]) -> str:
    """
    >>> one_of("FH")
    'F or H'
    """
    return _series(_catalogue.gettext("{others} or {last}"), items)


def none_of(items: Iterable[str]) -> str:
    """For a sentence that denies them all, such as "The answer has no F or H"."""
    # Translators: it follows a denial, as in "The answer has no F or H".
    return _series(_catalogue.pgettext("neither", "{others} or {last}"), items)


def _series(pattern: str, items: Iterable[str]) -> str:
    *others, last = [*items] or [""]
    return _fill(pattern, others=", ".join(others), last=last) if others else last


class _LocalFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, date):
            return day_text(value)
        if isinstance(value, int | float):
            return figure(value, format_spec)
        return format(value, format_spec)


_fill = _LocalFormatter().format
