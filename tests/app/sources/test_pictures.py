"""PictureReading boards that the tests draw in Clear Sans, which the templates don't use."""

import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from drawn_boards import (
    CLEAR_SANS,
    CLONES,
    DARK,
    LIGHT,
    NYT,
    as_jpeg,
    board_picture,
    instructions,
    on_desktop,
    played,
    scrolling_page,
    spelt,
    sutom,
    tile,
    under_dialog,
    with_banner,
)
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from guessagain.app.options import Options
from guessagain.app.sources.pictures import (
    Doubt,
    PictureReading,
    finder,
    load_picture,
    read_picture,
)
from guessagain.app.sources.pictures.palette import at_odds
from guessagain.app.sources.pictures.regions import regions
from guessagain.app.sources.pictures.spelling import is_keyboard
from guessagain.solver import Game, Lexicon, lexicon_for, score
from guessagain.solver.rules.colours import Turn

from support import DATA, needs_data

pytestmark = pytest.mark.usefixtures("qapp")

GAME = played(["crane", "quick", "blimp", "fjord"], "joker")
FOUR = played(["raise", "cloth", "dumpy", "wagon"], "cloth", "vixen", "amber", "wagon")


def assert_reads(image, boards, lexicon=None, options=None):
    reading = read_picture(image, lexicon, options)
    assert (spelt(reading), reading.doubts) == (boards, ())
    return reading


def place(image, row, column):
    """Of a tile on a board in the NYT's sizes."""
    area = read_picture(image).area
    return QRectF(area.x + 2 + 67 * column, area.y + 2 + 67 * row, 63, 63)


@pytest.mark.parametrize("name", NYT | CLONES)
def test_every_palette(name):
    assert_reads(board_picture(GAME, (NYT | CLONES)[name], typed="jo"), GAME)


@pytest.mark.parametrize(
    "changes",
    [
        {"radius": 31},
        {"gap": 0},
        {"gap": 0, "outline": None},
        {"gap": 18},
        {"width": 95},
        {"width": 48},
        {"letter": 0.3, "font": CLEAR_SANS[1]},
        {"letter": 0.8},
        {"small_letters": True},
        {"width": 18, "height": 18, "gap": 2},
        {"width": 190, "height": 190, "gap": 15},
    ],
    ids=str,
)
def test_tiles_of_other_shapes(changes):
    assert_reads(board_picture(GAME, replace(LIGHT, **changes)), GAME)


def test_shaded_tiles():
    image = board_picture(GAME)
    places = [place(image, row, 0).united(place(image, row, 4)) for row in range(4)]
    with QPainter(image) as painter:
        for row in places:
            shade = QLinearGradient(row.topLeft(), row.bottomLeft())
            shade.setStops([(0, QColor(255, 255, 255, 50)), (1, QColor(0, 0, 0, 50))])
            painter.fillRect(row, shade)
    assert_reads(image, GAME)


@pytest.mark.parametrize("look", [LIGHT, DARK])
@pytest.mark.parametrize(("quality", "scale"), [(50, 1), (75, 0.5), (90, 3)])
def test_saved_again_as_jpeg(look, quality, scale):
    assert_reads(as_jpeg(board_picture(GAME, look), quality, scale), GAME)


def test_every_letter_with_no_help_from_a_list():
    words = ["abcdexghijk", "zmwyfqrntpv", "ulosulosulo"]
    boards = played([word[::-1] for word in words], "abracadabra")
    assert_reads(board_picture(boards), boards, Lexicon(["crane"]))


@pytest.mark.parametrize("length", [4, 6, 8, 10, 11])
def test_another_length_than_the_lists(length, shipped):
    boards = played(["playgrounds"[:length], "documentary"[:length]], "personality"[:length])
    assert assert_reads(board_picture(boards), boards, shipped).length == length


@pytest.mark.parametrize(
    "words",
    [
        ["größe", "hölle", "bäume"],
        ["señor", "niños", "dueño"],
        ["книга", "жизнь", "земля"],
        ["λογοσ", "ψυχεσ", "φιλοσ"],
        ["çıkış", "içmek", "ışıma"],
    ],
    ids=lambda words: words[0],
)
def test_the_letters_of_the_list(words):
    boards = played(words, words[-1])
    image = board_picture(
        [[row.replace("i", "İ") for row in boards[0]]] if "ı" in words[0] else boards
    )
    assert_reads(image, boards, Lexicon(words))


def test_another_alphabet_with_no_list():
    boards = played(["книга", "жизнь"], "земля")
    assert_reads(board_picture(boards, keys=("йцукенгшщзх", "фывапролджэ", "ячсмитьбю")), boards)


def test_a_letter_with_no_shipped_template_is_drawn():
    words = ["ħamsa", "xewqa", "baħar"]
    boards = played(words, "baħar")
    assert spelt(read_picture(board_picture(boards), Lexicon(words))) == boards


def test_a_clear_letter_is_not_bent_to_make_a_word(shipped):
    boards = [["crame:goeee", "qlick:eeeoe"]]
    assert_reads(board_picture(boards), boards, shipped)


@pytest.mark.parametrize(("size", "look"), [((1920, 1080), LIGHT), ((3840, 2160), DARK)])
def test_on_a_busy_desktop(size, look):
    area = assert_reads(on_desktop(board_picture(GAME, look), *size), GAME).area
    assert (area.width, area.height) == pytest.approx((5 * 67, 6 * 67), abs=4)


@pytest.mark.parametrize("look", [LIGHT, DARK])
@pytest.mark.parametrize("rows", [["crane:eeeee"], ["crane:eeeee", "dumpy:eeeee"], GAME[0]])
def test_a_typed_row_is_left_out_and_a_grey_one_is_not(look, rows):
    assert_reads(board_picture([rows], look, typed="joker"), [rows])


def test_where_absent_tiles_stay_bare_the_rules_tell_a_typed_row():
    assert_reads(board_picture(GAME, CLONES["bare"], typed="joker"), GAME)
    reading = read_picture(board_picture(GAME, CLONES["bare"], typed="stuff"))
    assert (reading.boards[0][4], reading.doubts) == (("stuff", "eeeee"), (Doubt(0, 4, None),))


@pytest.mark.parametrize("row", ["crane:eeeee", "crane:goeee", "crane:ggggg"])
@pytest.mark.parametrize("look", [LIGHT, DARK])
def test_one_row_cropped_tightly(row, look):
    image = board_picture([[row]], look)
    crop = place(image, 0, 0).united(place(image, 0, 4)).toRect()
    assert_reads(image.copy(crop), [[row]])


@pytest.mark.parametrize("look", [LIGHT, DARK, CLONES["many light"]])
@pytest.mark.parametrize("typed", ["", "cr", "crane"])
def test_an_empty_board_is_not_no_board(look, typed):
    reading = read_picture(board_picture([[]], look, typed=typed))
    assert (reading.empty, reading.boards, reading.length) == (True, (), 5)
    assert reading.area.height == pytest.approx(6 * 67, abs=4)


def test_pictures_with_no_board():
    blank = QImage(600, 400, QImage.Format_RGB32)
    blank.fill(Qt.white)
    page = board_picture(GAME)
    keyboard = page.copy(0, 500, page.width(), page.height() - 500)
    no_letters = board_picture([["     :" + row[6:] for row in GAME[0]]], rows=4, keys=())
    numbers = board_picture([["12345:goeee", "67890:eegoe", "24680:ggeeo"]], keys=())
    desktop = on_desktop(blank, 1280, 720)
    for image in blank, keyboard, no_letters, numbers, desktop, blank.scaled(1, 1), QImage():
        assert read_picture(image) == PictureReading()


@pytest.mark.parametrize(("name", "across"), [("many light", 2), ("many dark", 4), ("pale", 1)])
def test_several_boards(name, across, shipped):
    look = replace(CLONES[name], width=44, height=34, gap=3)
    image = board_picture(FOUR, look, rows=9, across=across, typed="am")
    game = Game(shipped, boards=4)
    for row in assert_reads(image, FOUR).rows():
        game = game.after(*row)
    assert [board.solved for board in game.all_boards] == [True, False, False, True]


def test_boards_with_no_gap_between_them():
    boards = played(["raise", "cloth"], "vixen", "amber")
    joined = [f"{a[:5] * 2}:{a[6:]}{b[6:]}" for a, b in zip(*boards, strict=True)]
    assert_reads(board_picture([joined], rows=7), boards)


def test_the_edges_of_tiles_are_not_letters():
    boards = played(["melee"], "vixen", "abort", "adept", "women")
    look = replace(CLONES["slate"], width=44, height=44, gap=4, letter=0.6)
    assert_reads(as_jpeg(board_picture(boards, look, rows=9, typed="pinto"), 50), boards)


def test_a_board_out_of_sight_is_a_doubt():
    assert read_picture(board_picture(FOUR[:3], rows=9, across=3)).doubts


def test_two_different_games_are_a_doubt():
    assert read_picture(board_picture([GAME[0], FOUR[1]])).doubts


@pytest.mark.parametrize(("look", "row"), [(LIGHT, 0), (DARK, 2)])
def test_a_row_that_is_turning_over_is_never_wrong_in_silence(look, row):
    rows = played(["crane", "quick", "fjord"], "cider")[0][: row + 1]
    word, colours = rows[-1].split(":")
    before = board_picture([rows[:-1]], look, keys=())
    places = [place(before, row, column) for column in range(5)]
    for moment in np.arange(0.3, 3.4, 0.3):
        image = before.copy()
        with QPainter(image) as painter:
            for column, spot in enumerate(places):
                turned = np.clip(moment - 0.6 * column, 0, 1)
                painter.resetTransform()
                painter.fillRect(spot.adjusted(-1, -1, 1, 1), QColor(look.page))
                painter.translate(spot.center())
                painter.scale(1, max(0.01, abs(np.cos(np.pi * turned))))
                colour = colours[column] * bool(turned > 0.5)
                tile(painter, spot.translated(-spot.center()), word[column], colour, look)
        reading = read_picture(image)
        doubted = any(doubt.row == row for doubt in reading.doubts)
        assert doubted or spelt(reading) in ([rows], [rows[:-1]] if row else []), moment


@pytest.mark.parametrize(("row", "played_rows"), [(0, 1), (0, 4), (1, 4), (2, 3), (3, 4)])
@pytest.mark.parametrize("cover", ["#000000", "#ffffff", "#787c7e"])
def test_a_covered_row_is_doubted_and_the_others_are_read(row, played_rows, cover):
    image = board_picture([GAME[0][:played_rows]])
    toast = place(image, row, 1).united(place(image, row, 3)).adjusted(20, 8, -20, -8)
    with QPainter(image) as painter:
        painter.fillRect(toast, QColor(cover))
    reading = read_picture(image)
    assert row in {doubt.row for doubt in reading.doubts}
    [rows] = spelt(reading)
    assert rows[:row] + rows[row + 1 :] == GAME[0][:row] + GAME[0][row + 1 : played_rows]


@pytest.mark.parametrize(
    ("first", "last"), [((0, 0), (0, 3)), ((0, 0), (3, 0)), ((3, 1), (3, 4))], ids=str
)
def test_another_window_over_part_of_the_board_is_a_doubt(first, last):
    image = board_picture(played(["crane", "quick", "blimp", "joker"], "joker"))
    cover = place(image, *first).united(place(image, *last)).adjusted(5, 18, -5, -18)
    with QPainter(image) as painter:
        painter.fillRect(cover, Qt.black)
    reading = read_picture(image)
    assert (reading.length, len(reading.boards[0])) == (5, 4)
    assert first[0] in {doubt.row for doubt in reading.doubts}


@pytest.mark.parametrize(("row", "top", "height"), [(0, 40, 500), (3, -500, 520)])
def test_a_row_cut_off_by_the_edge_is_a_doubt(row, top, height):
    image = board_picture(GAME, keys=())
    y = round(place(image, row, 0).top()) + top
    crop = image.rect().intersected(QRectF(0, y, image.width(), height).toRect())
    assert read_picture(image.copy(crop)).doubts


def test_a_toast_neither_colours_a_tile_nor_changes_what_the_other_rows_mean():
    rows = played(["crony", "mound", "pound"], "pound")[0]
    image = board_picture([rows])
    toast = place(image, 0, 1).united(place(image, 0, 3)).adjusted(25, 14, -15, 14)
    with QPainter(image) as painter:
        painter.fillRect(toast, QColor("#1a1a1b"))
    reading = read_picture(image)
    assert spelt(reading)[0][1:] == rows[1:]
    assert all(
        read in ("?", true) for read, true in zip(reading.boards[0][0][1], "eeoge", strict=True)
    )
    assert {doubt.row for doubt in reading.doubts} == {0}


@pytest.mark.parametrize("look", [LIGHT, DARK])
@pytest.mark.parametrize("examples", [["weary:g    ", "pilot:  o  "], ["clone:goeee"]])
def test_the_examples_in_a_games_instructions_are_no_rows(look, examples):
    assert read_picture(instructions(look, examples)) == PictureReading(has_examples=True)


@pytest.mark.parametrize("look", [LIGHT, DARK])
def test_an_empty_board_that_touches_the_keyboard(look):
    page = board_picture([[]], look)
    image = page.copy()
    with QPainter(image) as painter:
        painter.drawImage(0, 484, page, 0, 516, -1, -1)
    reading = read_picture(image)
    assert (reading.empty, reading.heights) == (True, (6,))


def test_a_run_of_keys_is_known_though_the_last_one_is_out_of_line():
    assert is_keyboard("yuio ")
    assert not is_keyboard("wer  ")


def test_letters_that_fill_their_tiles():
    boards = played(["jumpy", "whelm", "major"], "maxim")
    assert spelt(read_picture(board_picture(boards, replace(LIGHT, letter=0.95)))) == boards


@pytest.mark.parametrize("typed", ["", "c", "cra"])
@pytest.mark.parametrize("rows_in_sight", [5, 11])
def test_a_heading_is_no_row_of_empty_boards(typed, rows_in_sight):
    reading = read_picture(scrolling_page([[]] * 4, 0, rows_in_sight, typed))
    assert (reading.empty, reading.length, reading.across) == (True, 5, 2)


def test_boards_between_a_heading_and_a_keyboard():
    assert_reads(scrolling_page(FOUR, rows_in_sight=18.2, typed="am"), FOUR)


@pytest.mark.parametrize("rows_in_sight", [11.1, 11.3, 11.7])
def test_rows_behind_the_keyboard_have_no_colours(rows_in_sight):
    boards = played(["raise", "cloth", "dumpy"], "joker", "vixen", "amber", "wagon")
    reading = read_picture(scrolling_page(boards, 0, rows_in_sight))
    assert spelt(reading) == [*boards[:2], *(board[:2] for board in boards[2:])]
    assert str(reading.rows()[2]) == "dumpy:eeeee,eeeee,?,?"
    assert reading.unclear == ()


@pytest.mark.parametrize("played_rows", [4, 9])
def test_a_scrolled_page_shows_the_end_of_some_boards_and_the_start_of_others(played_rows):
    words = "raise cloth dumpy fjord blimp quick shade night lemon".split()[:played_rows]
    boards = played(words, "joker", "vixen", "amber", "wagon")
    reading = read_picture(scrolling_page(boards, 1.6, 10.5))
    assert spelt(reading.scrolled) == [board[2:] for board in boards[:2]]
    assert spelt(reading) == [board[:3] for board in boards[2:]]
    assert reading.game_boards == 4


def test_in_sequence_mode_later_boards_that_look_grey_have_no_colours():
    boards = [*FOUR[:2], *[[f"{row[:5]}:eeeee" for row in FOUR[1]]] * 2]
    image = scrolling_page(boards, rows_in_sight=18.2)
    reading = assert_reads(image, [*FOUR[:2], [], []], None, Options(boards=4, sequence=True))
    assert str(reading.rows()[0]) == "raise:eeeee,eeoeo,?,?"


@pytest.mark.parametrize(
    ("language", "shown", "meant"),
    [
        ("fr", "leçon épave", "lecon epave"),
        ("es", "árbol señor", "arbol señor"),
    ],
)
def test_a_tile_counts_as_the_letter_that_the_language_makes_of_it(language, shown, meant):
    image = board_picture([[f"{word}:eeeee" for word in shown.split()]], keys=())
    boards = [[f"{word}:eeeee" for word in meant.split()]]
    assert_reads(image, boards, lexicon_for(language), Options(language=language))


def test_a_letter_that_the_language_writes_as_two_keeps_its_one_tile():
    boards = [["hölle:eeeee"]]
    assert_reads(board_picture(boards), boards, Lexicon(["hölle"]), Options(language="de"))


def test_the_work_on_a_screen_full_of_lettered_tiles_is_bounded(monkeypatch):
    chance, look = random.Random(1), replace(LIGHT, width=18, height=18)
    image = QImage(1100, 400, QImage.Format_RGB32)
    image.fill(Qt.white)
    with QPainter(image) as painter:
        for x, y in product(range(0, 1100, 20), range(0, 400, 20)):
            tile(
                painter, QRectF(x, y, 18, 18), chance.choice("abcdefgh"), chance.choice("eog"), look
            )
    cells, cut = [], finder.cut
    monkeypatch.setattr(finder, "_MOST_CELLS", 500)
    monkeypatch.setattr(
        finder, "cut", lambda *of: cells.append(of[1].rows * of[1].columns) or cut(*of)
    )
    assert not read_picture(image).boards
    assert sum(cells) <= 500


def test_colours_that_no_answer_gives_are_doubted():
    reading = read_picture(board_picture([["crane:geeee", "moist:eeeee", "cloth:eeeee"]]))
    assert reading.doubts == (Doubt(0, 0, None), Doubt(0, 2, None))


def test_the_rules_settle_what_red_means():
    red_is_right = replace(LIGHT, fills=("#0077c7", "#ffbd00", "#e7002a"))
    red_is_absent = replace(LIGHT, fills=("#e7002a", "#ffbd00", "#22aa22"))
    boards = played(["crane", "joint", "poker", "joker"], "joker")
    assert_reads(board_picture(boards, red_is_right), boards)
    assert_reads(board_picture(boards, red_is_absent), boards)


@pytest.mark.parametrize(
    ("rows", "next_row"),
    [
        (["bonjour:geeeeee"], "b......"),
        (["marines:ggeoooe"], "mqzxvjk"),
        (["marines:ggeoooe", "moulage:geeeoeg"], "ma....e"),
        (["tortue:gggggg"], ""),
        (played("malins marche manche maudit maison matins".split(), "marron")[0], ""),
    ],
    ids=["one red", "typed", "known letters", "won at once", "lost"],
)
@pytest.mark.parametrize("game", ["any", "sutom"])
def test_a_named_game_is_known_by_its_colours(rows, next_row, game):
    options = Options().changed(game=game)
    reading = assert_reads(sutom(*rows, next_row=next_row), [rows], None, options)
    assert (reading.game.name, reading.first_letter) == ("sutom", rows[0][0])


@pytest.mark.parametrize("shown", ["i.....", "mach...", "qsdfghj", "o........."])
def test_an_empty_board_may_give_the_first_letter(shown):
    reading = read_picture(sutom(next_row=shown))
    assert (reading.empty, reading.length, reading.first_letter) == (True, len(shown), shown[0])


def test_only_a_game_that_gives_its_first_letter_has_one():
    reading = read_picture(board_picture(GAME))
    assert (reading.game.name, reading.first_letter) == ("wordle", "")
    assert read_picture(board_picture(GAME, CLONES["plain"])).game is None
    assert read_picture(sutom(next_row="m....")).first_letter == ""


@pytest.mark.parametrize("turned", range(1, 7))
def test_a_row_that_is_coloured_tile_by_tile_is_doubted_until_the_next_begins(turned):
    reading = read_picture(sutom("moulage:geeeoeg", "marines:ggeoooe", turned=turned))
    assert reading.doubts == (Doubt(0, 1, None),)
    assert reading.unturned >= 7 - turned


def test_a_tile_in_the_colour_of_the_empty_ones_is_absent():
    fills = "#7a1fa2", "#db7c00", "#096800"
    rows = ["marines:ggeoooe"]
    assert_reads(sutom(*rows, next_row="ma.....", fills=fills), [rows])


def test_red_is_absent_where_nothing_else_is():
    look = replace(LIGHT, fills=("#d64a49", "#f2d009", "#329962"))
    assert_reads(board_picture([["serao:eoeoe"]], look), [["serao:eoeoe"]])


def test_a_colour_keeps_the_meaning_that_earlier_pictures_gave_it():
    look = replace(LIGHT, fills=("#787c7e", "#22aa22", "#aa44cc"))
    legend = frozenset({((0xAA, 0x44, 0xCC), "g")})
    reading = read_picture(board_picture([["crane:eegee"]], look), legend=legend)
    assert (spelt(reading), reading.doubts) == ([["crane:eegee"]], ())
    assert reading.legend > legend


@pytest.mark.parametrize("typed", ["abcde", "qwert", "illil"])
@pytest.mark.parametrize("rows", [[], GAME[0][:2]])
def test_any_typed_word_leaves_the_board_whole(typed, rows):
    reading = assert_reads(board_picture([rows], typed=typed), [rows] * bool(rows))
    assert reading.heights == (6,)


def test_a_shaking_row_is_no_second_board():
    rows = played(["pedra", "mundo", "balas", "fatas", "mapas"], "casas")
    image = board_picture(rows, CLONES["mauve"], typed="casas", keys=())
    last = image.copy(0, 413, image.width(), 68)
    with QPainter(image) as painter:
        painter.drawImage(-10, 413, last)
    assert_reads(image, rows)


@pytest.mark.parametrize(("top", "height"), [(213, 250), (245, 200), (213, 135)])
def test_a_pop_up_leaves_the_rows_above_it_clear_and_the_next_in_doubt(top, height):
    rows = played("crane quick blimp fjord poker joker".split(), "joker")
    page = board_picture(rows, replace(LIGHT, gap=5, width=58, height=58), keys=())
    reading = read_picture(under_dialog(page, QRectF(10, top - 12, 400, height), dimmed=0.4))
    assert (spelt(reading), reading.doubts) == ([rows[0][:2]], (Doubt(0, 2, None),))


@pytest.mark.parametrize("name", ["light", "dark", "mauve"])
def test_a_banner_over_the_next_row_puts_it_in_doubt(name):
    look, rows = (NYT | CLONES)[name], GAME[0][:2]
    reading = read_picture(with_banner(board_picture([rows], look), 2, look))
    assert (spelt(reading)[0][:2], reading.doubts) == (rows, (Doubt(0, 2, None),))


@pytest.mark.parametrize(("name", "top", "size"), [("many dark", 100, 20), ("light", 78, 61)])
def test_a_share_grid_over_a_dimmed_board_is_no_rows(name, top, size):
    look, rows = (NYT | CLONES)[name], played(["blimp", "joker"], "joker")
    squares = [row[6:] for row in rows[0]]
    dialog = QRectF(33, top, 460, 300)
    assert not read_picture(
        under_dialog(board_picture(rows, look), dialog, squares, size, look)
    ).boards


def test_olive_is_green_beside_yellow_and_orange_beside_green():
    for fills in ("#665c54", "#fabd2f", "#b8bb26"), ("#665c54", "#b8bb26", "#22aa22"):
        assert_reads(board_picture(GAME, replace(LIGHT, fills=fills)), GAME)


def test_a_colour_that_could_mean_either_is_doubted():
    look = replace(LIGHT, fills=("#787c7e", "#aa44cc", "#aa44cc"))
    assert read_picture(board_picture([["crane:eeoee"]], look)).doubts == (Doubt(0, 0, 2),)


def test_real_games_are_never_at_odds():
    chance = random.Random(1)
    for _ in range(300):
        answer, *words = ("".join(chance.choices("abcd", k=5)) for _ in range(4))
        turns = [Turn(word, score(word, answer)) for word in words if word != answer]
        assert not at_odds([*turns, Turn(answer, "ggggg")])


def test_regions_agree_with_a_flood_fill():
    mask = np.random.default_rng(1).random((40, 50)) < 0.55
    left, expected = {(int(y), int(x)) for y, x in np.argwhere(mask)}, []
    while left:
        region = [left.pop()]
        for y, x in region:
            touching = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= touching
            region += touching
        ys, xs = zip(*region, strict=True)
        expected.append((min(xs), min(ys), max(xs) + 1, max(ys) + 1, len(region)))
    assert sorted(zip(*regions(mask), strict=True)) == sorted(expected)


def test_it_reads_on_another_thread_and_the_reading_pickles():
    image = board_picture(GAME).convertToFormat(QImage.Format_ARGB32)
    image.setDevicePixelRatio(2)
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(read_picture, image).result()
    assert spelt(pickle.loads(pickle.dumps(reading))) == GAME


@needs_data
def test_the_reference_screenshots():
    for label in json.loads((DATA / "screenshots" / "labels.json").read_text(encoding="utf-8")):
        reading = read_picture(load_picture(DATA / "screenshots" / label["file"]))
        assert spelt(reading) == label["boards"], label["file"]
        assert label["kind"] != "nyt" or not reading.doubts, label["file"]


@needs_data
def test_the_screenshots_of_more_games():
    folder = DATA / "screenshots" / "more-games"
    for label in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        reading = read_picture(load_picture(folder / label["file"]))
        assert (spelt(reading), reading.unclear) == (label["boards"], ()), label["file"]
        assert reading.area, label["file"]
        assert bool(reading.gaps) == ("covered" in label["file"]), label["file"]


@needs_data
def test_the_screenshots_of_watched_games():
    folder = DATA / "screenshots" / "watched"
    for label in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        reading, boards = read_picture(load_picture(folder / label["file"])), label["boards"]
        read = spelt(reading)
        if label["file"] == "original-toast.png":
            read, boards = read[0][1:], boards[0][1:]
        elif label["file"] == "quordle-cut-off.png":
            boards = [*boards[:2], *(board[:2] for board in boards[2:])]
        assert read == boards, label["file"]
        assert bool(reading.area) != label["file"].endswith("help.png"), label["file"]
