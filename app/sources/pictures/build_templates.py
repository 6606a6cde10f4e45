"""Rebuild resources/letters.npz from openly licensed fonts.

    apt-get install fonts-dejavu-core fonts-inter fonts-jetbrains-mono fonts-lato \
        fonts-league-spartan fonts-liberation2 fonts-open-sans fonts-quicksand \
        fonts-roboto-slab fonts-roboto-unhinted fonts-comic-neue \
        fonts-cabin fonts-crosextra-caladea fonts-manrope
    python -m guessagain.app.sources.pictures.build_templates /usr/share/fonts

Clear Sans is left out on purpose: the tests draw their boards in it.
"""

import argparse
from pathlib import Path

import numpy as np
from PySide6.QtGui import QFont, QFontDatabase, QRawFont

from guessagain import resources
from guessagain.app.sources.pictures import templates

_FOR_EVERY_ALPHABET = """
    DejaVuSans DejaVuSans-Bold Inter-Bold LiberationSans-Bold LiberationSans-Regular
    LiberationSerif-Bold OpenSans-Semibold Roboto-Bold
""".split()
_FOR_A_TO_Z = """
    ComicNeue-Bold DejaVuSansMono DejaVuSansMono-Bold DejaVuSerif Inter-Black JetBrainsMono-Bold
    Lato-Black Lato-Regular LeagueSpartan-Bold LeagueSpartan-Regular LiberationMono-Bold
    LiberationMono-Regular LiberationSerif-Regular OpenSans-ExtraBold OpenSans-Regular
    Quicksand-Bold Roboto-Light RobotoCondensed-Bold RobotoSlab-Bold
    Cabin-SemiBold Caladea-Bold Manrope-SemiBold
""".split()


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the letter templates.")
    parser.add_argument("fonts", type=Path, help="a folder that holds the fonts, at any depth")
    files = {path.stem: path for path in parser.parse_args().fonts.rglob("*.[ot]tf")}
    wanted = dict.fromkeys(_FOR_EVERY_ALPHABET, templates.SHIPPED)
    wanted |= dict.fromkeys(_FOR_A_TO_Z, templates.PLAIN + templates.SMALL)
    if missing := wanted.keys() - files.keys():
        parser.error(f"these fonts are missing: {', '.join(sorted(missing))}")
    with templates.application():
        drawn = [templates.draw(text, [_font(files[name])]) for name, text in wanted.items()]
    characters, shapes, sizes = templates.joined(drawn)
    levels = (shapes.clip(0, 1) * templates.LEVELS).round().astype(np.uint8)
    np.savez_compressed(
        resources.path(templates.FILE), characters=characters, shapes=levels, sizes=sizes
    )


def _font(path: Path) -> QFont:
    QFontDatabase.removeAllApplicationFonts()
    family = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))[0]
    font = QFontDatabase.font(family, QRawFont(str(path), 12).styleName(), 12)
    font.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)
    return font


if __name__ == "__main__":
    main()
