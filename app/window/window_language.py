"""The language that the window speaks, which is a choice apart from that of the words."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from guessagain.resources import translation
from guessagain.resources.translation import SOURCE_LANGUAGE
from guessagain.solver.rules.language import find_language, language_codes


def of_the_system() -> str:
    """The first of the system's languages that we speak."""
    codes = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in codes if translation.can_speak(code)), SOURCE_LANGUAGE)


def take_up(choice: str | None) -> None:
    """Speak the chosen language from now on, or with None the system's. So do Qt's own parts."""
    code = choice if choice and translation.can_speak(choice) else of_the_system()
    if code == translation.spoken():
        return
    translation.speak(code)
    QLocale.setDefault(QLocale.system() if code == of_the_system() else QLocale(code))
    translator = _translator()
    QCoreApplication.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(QLocale(code), "qtbase", "_", folder):
        QCoreApplication.installTranslator(translator)


@cache
def _translator() -> QTranslator:
    return QTranslator()


def own_name(code: str) -> str:
    """What its speakers call a language."""
    has_words = code in language_codes()
    return find_language(code).own_name if has_words else QLocale(code).nativeLanguageName()
