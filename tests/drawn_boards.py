"""Screenshots of made-up games, for testing the picture reader. Drawing needs a Qt application."""

import random
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter, QPen, QRawFont

from guessagain import resources
from guessagain.solver import english, score
from guessagain.solver.rules.letters import capitals

CLEAR_SANS = resources.path("ClearSans-Bold.ttf"), resources.path("ClearSans-Regular.ttf")
QWERTY = "qwertyuiop", "asdfghjkl", "zxcvbnm"
SUTOM_FILLS = "#0077c7", "#ffbd00", "#e7002a"


@dataclass(frozen=True)
class Look:
    """The default is the NYT's light theme."""

    page: str = "#ffffff"
    fills: tuple = ("#787c7e", "#c9b458", "#6aaa64")
    """Grey, orange and green."""
    inks: tuple = ("#ffffff",) * 3
    text: str = "#000000"
    outline: str | None = "#d3d6da"
    blank: str | None = None
    """The fill of a tile not yet played, if it isn't the page's."""
    key: str = "#d3d6da"
    width: float = 62
    height: float = 62
    gap: float = 5
    radius: float = 0
    letter: float = 0.52
    """The font's size, as a share of the tile's height."""
    font: object = CLEAR_SANS[0]
    small_letters: bool = False


LIGHT = Look()
DARK = Look("#121213", ("#3a3a3c", "#b59f3b", "#538d4e"), text="#ffffff", outline="#3a3a3c")
DARK = replace(DARK, key="#818384")
NYT = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": replace(LIGHT, fills=("#787c7e", "#85c0f9", "#f5793a")),
    "dark contrast": replace(
        DARK, fills=("#3a3a3c", "#85c0f9", "#f5793a"), inks=("#ffffff", "#000000", "#000000")
    ),
}
_BLACK = ("#000000",) * 3
_WHITE_ON_GREY = ("#ffffff", "#000000", "#000000")
CLONES = {
    "slate": Look(fills=("#94a3b8", "#eab308", "#22c55e"), outline="#e2e8f0", radius=4),
    "navy": Look("#0f172a", ("#334155", "#eab308", "#22c55e"), text="#ffffff", outline="#475569"),
    "cyan": Look(fills=("#94a3b8", "#06b6d4", "#f97316"), outline="#e2e8f0", radius=4),
    "pale": Look(fills=("#a4aec4", "#f3c237", "#79b851"), outline="#dee1e9", blank="#fbfcff"),
    "mauve": Look("#6e5c62", ("#312a2c", "#d3ad69", "#3aa394"), outline=None, blank="#615458"),
    "bright": Look(fills=("#a2a2a2", "#e9c601", "#57ac78"), inks=_BLACK, outline="#666666"),
    "plain": Look("#f0f0f0", ("#808080", "#ffa500", "#008000"), outline="#000000"),
    "bare": Look(fills=("#ffffff", "#ffc72c", "#00cc88"), inks=_BLACK, outline="#444444"),
    "many light": Look(
        fills=("#e4e4e7", "#ffcc00", "#00cc88"), inks=_BLACK, outline=None, blank="#f4f4f5"
    ),
    "many dark": Look(
        "#1f2937", ("#374151", "#ffcc00", "#00cc88"), _WHITE_ON_GREY, "#ffffff", None, "#111827"
    ),
    "purple": Look("#2a1b45", ("#5b5b66", "#d9b93b", "#3fae5a"), text="#ffffff", outline="#6b5a94"),
}


def board_picture(boards, look=LIGHT, *, rows=6, typed="", across=2, keys=QWERTY, length=5):
    """A game's page. `boards` holds the ROWs of each board, and `typed` is not yet submitted."""
    length = next((len(board[0]) // 2 for board in boards if board), length)
    across = min(across, len(boards))
    pitch = look.width + look.gap, look.height + look.gap
    size = (length + 0.3) * pitch[0], (rows + 0.3) * pitch[1]
    grid = across * size[0], -(-len(boards) // across) * size[1]
    width = max(grid[0], 7.5 * look.height if keys else 0) + look.width
    image = QImage(round(width), round(grid[1] + (1.5 + len(keys)) * pitch[1]), QImage.Format_RGB32)
    image.fill(QColor(look.page))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        _write(painter, QRectF(0, 0, width, pitch[1]), "Wordle", look.text, look)
        for n, board in enumerate(boards):
            left = (width - grid[0]) / 2 + n % across * size[0] + 0.15 * pitch[0]
            top = 1.2 * pitch[1] + n // across * size[1]
            won = board and set(board[-1].split(":")[1]) == {"g"}
            lines = [*board, f"{'' if won else typed}:", *[":"] * rows][:rows]
            for row, (word, colours) in enumerate(line.split(":") for line in lines):
                for column in range(length):
                    x, y = round(left + column * pitch[0]), round(top + row * pitch[1])
                    place = QRectF(x, y, look.width, look.height)
                    tile(painter, place, word[column:][:1], colours[column:][:1], look)
        _keyboard(painter, keys, boards[0], width, grid[1] + 1.4 * pitch[1], look)
    return image


def tile(painter, place, letter, colour, look):
    fill = look.fills["eog".index(colour)] if colour else look.blank or look.page
    line = max(1, round(look.height / 31))
    outlined = look.outline and (not colour or fill == look.page)
    painter.setPen(QPen(QColor(look.outline if outlined else fill), line))
    painter.setBrush(QColor(fill))
    inner = place.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    painter.drawRoundedRect(inner, look.radius, look.radius)
    ink = look.inks["eog".index(colour)] if colour else look.text
    _write(painter, place, letter if look.small_letters else capitals(letter), ink, look)


def _keyboard(painter, keys, board, width, top, look):
    seen = {letter: c for row in board for letter, c in zip(*row.split(":"), strict=True)}
    key = replace(look, blank=look.key, outline=None, radius=4, letter=0.3)
    pitch = 0.72 * look.height
    for row, letters in enumerate(keys):
        for column, letter in enumerate(letters):
            x, y = width / 2 + (column - len(letters) / 2) * pitch, top + row * look.height
            place = QRectF(x, y, 0.88 * pitch, 0.88 * look.height)
            tile(painter, place, letter, seen.get(letter, ""), key)


def _write(painter, place, text, colour, look):
    font = QFont(_font(look.font))
    font.setPixelSize(round(look.letter * look.height))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(place, Qt.AlignCenter | Qt.TextDontClip, text)


@cache
def _font(path):
    family = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))[0]
    return QFontDatabase.font(family, QRawFont(str(path), 12).styleName(), 12)


def scrolling_page(boards, scroll=0, rows_in_sight=11, typed=""):
    """Four boards that scroll between a heading and a keyboard whose keys line up with the tiles.

    `scroll` and `rows_in_sight` are in rows. The row to type in is shaded.
    """
    look, pitch, gap = replace(CLONES["many light"], width=36, height=36, letter=0.66), 40, 5
    shaded, view = replace(look, blank="#d1d5db"), round(rows_in_sight * pitch)
    image = QImage(12 * pitch, view + 5 * pitch, QImage.Format_RGB32)
    image.fill(Qt.white)
    with QPainter(image) as painter:
        painter.fillRect(0, 0, image.width(), pitch + 4, QColor(shaded.blank))
        for column, title in (2, "Four words"), (5, "Daily"), (7, "Practice"):
            place = QRectF(column * pitch, 4, pitch, pitch)
            _write(painter, place, title, "#000000", replace(look, letter=0.36))
        for row, keys in enumerate(QWERTY):
            for column, key in enumerate(keys):
                place = QRectF((column + 1) * pitch, view + (row + 1.3) * pitch, 36, 36)
                tile(painter, place, key, "", shaded)
        painter.setClipRect(0, pitch + 6, image.width(), view)
        for n, board in enumerate(boards):
            won = board and board[-1].endswith("ggggg")
            lines = [*board, f"{'' if won else typed}:", *[":"] * 9][:9]
            for row, (word, colours) in enumerate(line.split(":") for line in lines):
                for column in range(5):
                    x = (1 + column) * pitch + n % 2 * (5 * pitch + gap)
                    y = round((1 + row - scroll) * pitch) + 8 + n // 2 * (9 * pitch + gap)
                    style = shaded if row == len(board) and not won else look
                    tile(
                        painter,
                        QRectF(x, y, 36, 36),
                        word[column:][:1],
                        colours[column:][:1],
                        style,
                    )
    return image


def instructions(look=LIGHT, examples=("weary:g    ", "pilot:  o  ", "vague:   e ")):
    """A "How to play" pop-up over an empty board: example rows, each with a caption below it."""
    image, small = board_picture([[]], look), replace(look, width=40, height=40)
    with QPainter(image) as painter:
        painter.fillRect(50, 110, image.width() - 100, 400, QColor(look.page))
        for row, (word, colours) in enumerate(line.split(":") for line in examples):
            for column in range(5):
                place = QRectF(70 + 44 * column, 150 + 94 * row, 40, 40)
                tile(painter, place, word[column], colours[column].strip(), small)
            caption = "The marked letter tells you something about the word."
            place = QRectF(70, 196 + 94 * row, 340, 30)
            _write(
                painter, place, caption, look.text, replace(small, letter=0.35, font=CLEAR_SANS[1])
            )
    return image


def sutom(*rows, length=7, next_row="", turned=None, fills=SUTOM_FILLS):
    """A board of blue tiles with white lines between. `next_row` is as in `MA....E`.

    Only the first `turned` tiles of the last row have their colours yet.
    """
    look = Look(fills[0], fills, outline=None, text="#ffffff", width=48, height=48, letter=0.64)
    length = len(rows[0]) // 2 if rows else len(next_row) or length
    lines = [row.split(":") for row in rows]
    if turned is not None:
        lines[-1][1] = lines[-1][1][:turned]
    lines = [*lines, (next_row, ""), *[("", "")] * 6][:6]
    image = QImage(720, 460, QImage.Format_RGB32)
    image.fill(QColor("#2b2b2b"))
    left = 360 - 25 * length
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        painter.fillRect(left - 1, 79, 50 * length, 300, Qt.white)
        for row, (word, colours) in enumerate(lines):
            for column in range(length):
                place, colour = (
                    QRectF(left + 50 * column, 80 + 50 * row, 48, 48),
                    colours[column:][:1],
                )
                tile(painter, place, "", "", look)
                shape = replace(look, radius=24 * (colour == "o"))
                tile(painter, place, word[column:][:1], colour, shape)
    return image


def under_dialog(page, place, squares=(), size=28, look=LIGHT, dimmed=0.5):
    """The page dimmed behind a dialog, which may show the colours of a share grid."""
    image = page.copy()
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QColor.fromRgbF(0, 0, 0, dimmed))
        painter.fillRect(place, QColor(look.page))
        for row, colours in enumerate(squares):
            for column, colour in enumerate(colours):
                x = place.center().x() + 1.1 * size * (column - len(colours) / 2)
                square = QRectF(round(x), round(place.top() + 1.1 * size * (row + 0.3)), size, size)
                tile(painter, square, "", colour, look)
    return image


def with_banner(page, row, look=LIGHT):
    """A page from `board_picture`, with a line of print in place of one row."""
    image, pitch = page.copy(), look.height + look.gap
    place = QRectF(20, (1.2 + row) * pitch - 2, page.width() - 40, pitch)
    with QPainter(image) as painter:
        painter.fillRect(place, QColor("#eeeeee"))
        _write(painter, place, "We value your privacy", "#222222", replace(look, letter=0.25))
    return image


def on_desktop(page, width, height, seed=0):
    """The page in a window, among a grainy wallpaper, icons, a spreadsheet and much text."""
    chance, noise = random.Random(seed), np.random.default_rng(seed)
    hills = noise.integers(0, 256, (9, 16, 4), np.uint8) | np.uint8([0, 0, 0, 255])
    image = QImage(hills.data, 16, 9, QImage.Format_RGB32)
    image = image.scaled(width, height, Qt.IgnoreAspectRatio, Qt.SmoothTransformation)
    grain = np.frombuffer(image.bits(), np.uint8).reshape(height, width, 4)[..., :3]
    grain[:] = grain * 0.9 + noise.integers(0, 12, (height, width, 1))
    words, small = english().common(), replace(LIGHT, letter=0.23, font=CLEAR_SANS[1])
    with QPainter(image) as painter:
        for n in range(24):
            colour = QColor.fromHsv(chance.randrange(360), 200, 220)
            icon = QRectF(width / 4 + 56 * n, height - 52, 44, 44)
            painter.fillRect(icon, colour)
            _write(painter, icon, chance.choice("WXPNOETS"), "#ffffff", LIGHT)
        painter.fillRect(20, 20, width // 3, height - 100, Qt.white)
        for y in range(30, height - 110, 19):
            text = " ".join(chance.sample(words, width // 130))
            _write(painter, QRectF(20, y, width // 3, 19), text, "#202020", small)
        for n in range(8 * 20):
            cell = QRectF(width - 540 + n % 8 * 64, 40 + n // 8 * 26, 64, 26)
            painter.fillRect(cell, Qt.lightGray)
            painter.fillRect(cell.adjusted(1, 1, 0, 0), Qt.white)
            _write(painter, cell, str(chance.randrange(30)), "#000000", small)
        x = chance.randrange(width // 4, max(width // 4 + 1, width - page.width() - 300))
        y = chance.randrange(max(1, height - page.height() - 60))
        painter.fillRect(x - 150, y - 40, page.width() + 300, page.height() + 40, page.pixel(0, 0))
        painter.drawImage(x, y, page)
    return image


def encoded(image, kind="PNG", quality=-1):
    buffer = QBuffer()
    buffer.open(QBuffer.WriteOnly)
    image.save(buffer, kind, quality)
    return buffer.data().data()


def as_jpeg(image, quality, scale=1):
    smaller = image.scaledToWidth(round(image.width() * scale), Qt.SmoothTransformation)
    return QImage.fromData(encoded(smaller, "JPEG", quality))


def played(words, *answers):
    """The ROWs of each board, up to its win."""
    ends = [words.index(answer) + 1 if answer in words else None for answer in answers]
    return [
        [f"{word}:{score(word, answer)}" for word in words[:end]]
        for answer, end in zip(answers, ends, strict=True)
    ]


def spelt(reading):
    return [[f"{word}:{colours}" for word, colours in board] for board in reading.boards]


def random_game(chance, kind, fonts=CLEAR_SANS):
    """A picture of kind nyt, clone or multi, and the ROWs of its boards."""
    length = chance.choice([5] * 8 + [*range(4, 12)]) if kind == "clone" else 5
    count = chance.choice([2, 4, 4, 8]) if kind == "multi" else 1
    words = chance.sample(english(length).common(), 2 * count + 6)
    answers, guesses = words[:count], words[count:][: chance.randint(1, count + 4)]
    if chance.random() < 0.4:
        guesses.insert(len(guesses) if count == 1 else chance.randint(1, len(guesses)), answers[0])
    boards = played(guesses, *answers)
    look = _random_look(chance, kind, fonts)
    typed = words[-1][: chance.choice([0, 0, 0, 2, length])]
    keys = QWERTY if chance.random() < 0.7 else ()
    across = chance.choice([2, 4])
    return board_picture(
        boards, look, rows=count + 5, typed=typed, across=across, keys=keys
    ), boards


def _random_look(chance, kind, fonts):
    size = chance.choice([36, 44, 52, 62, 62, 78, 104, 124])
    if kind == "nyt":
        look = chance.choice([*NYT.values()])
        font = chance.choice([font for font in fonts if "Bold" in font.name])
        return replace(look, width=size, height=size, gap=round(size / 12), font=font)
    look = replace(chance.choice([*CLONES.values()]), font=chance.choice(fonts))
    if kind == "multi":
        size = chance.choice([30, 36, 44, 56])
        width = size * chance.choice([1, 1, 1.2, 1.5])
        return replace(look, width=width, height=size, gap=chance.randint(2, 4), letter=0.6)
    return replace(
        look,
        width=size * chance.choice([1, 1, 1, 1, 0.85, 1.25]),
        height=size,
        gap=round(size * chance.choice([0, 0.03, 0.06, 0.08, 0.1, 0.15, 0.25])),
        radius=size * chance.choice([0, 0, 0.06, 0.12, 0.25, 0.5]),
        letter=chance.uniform(0.36, 0.66),
    )
