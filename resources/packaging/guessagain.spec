# What PyInstaller puts in the program's folder. build.py runs this, with a folder for the icons.
import sys
from fnmatch import fnmatch
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from guessagain.resources import translation

HERE, ICONS = Path(SPECPATH), Path(sys.argv[1])
sys.path.append(SPECPATH)
from notices import gather

# Modules that a dependency can use, but not for anything that we ask of it.
UNUSED_MODULES = """
    PySide6.QtDBus PySide6.QtNetwork PySide6.QtOpenGL _distutils_hack curses distutils doctest
    numpy.f2py numpy.fft numpy.testing pdb pkg_resources pydoc readline setuptools tkinter unittest
""".split()
UNUSED_FILES = [
    "PySide6/*translations/*",  # those that we need are put back below
    "PySide6/*plugins/styles/*",  # the window draws with Fusion, which is built in
    "PySide6/opengl32sw.dll",
    "api-ms-win-*.dll",  # part of Windows since 10
    "ucrtbase.dll",
]
# Every Linux desktop has these, and its own copies suit its fonts, settings and services.
UNUSED_FILES += [
    f"lib{name}.so*"
    for name in """
        X11 X11-xcb Xau Xdmcp brotli* bsd cap dbus-1 fontconfig freetype gcc_s gcrypt glib-2.0
        gpg-error gthread-2.0 lz4 md pcre2-8 png16 stdc++ systemd
    """.split()
]
# This would load Qt into every command and worker. PySide6 finds its plugins without it, except
# in a macOS bundle, whose folders PyInstaller rearranges.
UNUSED_SCRIPTS = [] if sys.platform == "darwin" else ["pyi_rth_pyside6"]
QT_TRANSLATIONS = [f"qtbase_{code}[._]*" for code in translation.available()]


def is_for_players(module):
    return not module.rpartition(".")[2].startswith(("__main__", "build_"))


def without(entries, patterns):
    return [e for e in entries if not any(fnmatch(Path(e[0]).as_posix(), p) for p in patterns)]


found = Analysis(
    [str(HERE / "start.py")],
    # Commands, workers and dialogs are imported by name, and so are chardet's compiled parts.
    hiddenimports=[
        name
        for package in ("guessagain.app", "guessagain.solver", "chardet")
        for name in collect_submodules(package, is_for_players)
    ],
    datas=[
        entry
        for package in ("guessagain.app", "guessagain.resources", "guessagain.solver", "chardet")
        for entry in collect_data_files(package, excludes=["**/*.po", "**/*.pot"])
    ],
    hookspath=[str(HERE / "hooks")],
    excludes=UNUSED_MODULES,
)
binaries, datas = without(found.binaries, UNUSED_FILES), without(found.datas, UNUSED_FILES)
datas += [e for e in found.datas if any(map(Path(e[0]).match, QT_TRANSLATIONS))]
modules, scripts = PYZ(found.pure), without(found.scripts, UNUSED_SCRIPTS)
licences = Path(DISTPATH) / "licences"
gather(licences, [Path(source) for _, source, _ in [*binaries, *found.pure] if source])


def program(name, **options):
    return EXE(modules, scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # Windows decides by the file whether to open a console, so the window has one of its own.
    icon = str(ICONS / "icon.ico")
    programs = [program("guessagain", icon=icon), program("Guess Again", icon=icon, console=False)]
else:
    programs = [program("guessagain", console=sys.platform != "darwin")]
if sys.platform == "darwin":  # a signed bundle can't be added to afterwards
    datas += Tree(str(licences), prefix="licences")
folder = COLLECT(*programs, binaries, datas, name="guessagain", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Guess Again.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier="app.guessagain",
        version=version("guessagain"),
        info_plist={
            "LSApplicationCategoryType": "public.app-category.word-games",
            "LSMinimumSystemVersion": "14.0",  # NumPy's; build.py checks it against every library
        },
    )
