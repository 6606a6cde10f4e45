"""In place of PyInstaller's own hook, which takes every plugin and so half of Qt with them."""

from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

PLUGINS = {
    "iconengines": ["qsvgicon"],
    "imageformats": ["qgif", "qjpeg", "qsvg", "qtiff", "qwebp", "qmacheif"],  # PNG is built in
    "platforminputcontexts": ["compose*", "ibus*"],  # accents and other alphabets
    "platforms": ["qcocoa", "qoffscreen", "qwayland", "qwayland-generic", "qwindows", "qxcb"],
    "platformthemes": ["qxdgdesktopportal"],  # the desktop's file dialogs and dark mode
    "wayland-decoration-client": ["*"],
    "wayland-shell-integration": ["xdg-shell"],
}


def is_wanted(plugin: Path) -> bool:
    name = plugin.stem.removeprefix("lib")
    return any(fnmatch(name, pattern) for pattern in PLUGINS.get(plugin.parent.name, []))


hiddenimports, offered, datas = add_qt6_dependencies(__file__)
binaries = [(source, target) for source, target in offered if is_wanted(Path(source))]
