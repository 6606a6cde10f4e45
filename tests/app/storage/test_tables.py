"""The one reader of tables, and the one rule for the order of a date."""

from datetime import date

import pytest

from guessagain.app.storage.dates import read_date, read_dates
from guessagain.app.storage.tables import read_table
from guessagain.solver import MalformedError


def table_of(text):
    return read_table(
        text, lambda name: name.lower() * (name.lower() in ("word", "note")), {"word"}
    )


@pytest.mark.parametrize(
    "text",
    [
        "word,note\ncrane,a bird\nsloth,slow",
        'My words, sorted\r\n\r\nWord;Note\r\n"crane" ; "a bird"\r\n;\r\nsloth;slow\r\n\x1a',
        "# mine, all\nword\tnote\rcrane\ta bird\rword\tnote\r// more\rsloth\tslow\r",
        'word note\n  crane "a bird"\nsloth\tslow\n',
        "word   note\ncrane  a bird\nsloth  slow\n",
    ],
)
def test_the_separator_and_the_header_are_found(text):
    table = table_of(text)
    assert (table.column("word"), table.column("note"), table.column("date")) == (0, 1, None)
    assert [row.texts for row in table.rows()] == [["crane", "a bird"], ["sloth", "slow"]]


def test_cells_know_their_names_and_places():
    text = 'word,note\n\ncrane,"a ""tall""\nbird",7\nsloth,"slow\nmoist,'
    crane, sloth, moist = table_of(text).rows()
    assert [(cell.name, cell.text, text[cell.start : cell.end]) for cell in crane.cells] == [
        ("word", "crane", "crane"),
        ("note", 'a "tall"\nbird', '"a ""tall""\nbird"'),
        ("", "7", "7"),
    ]
    assert (text[sloth.start : sloth.end], sloth.line, moist.line) == ('sloth,"slow', 5, 6)


@pytest.mark.parametrize(
    ("text", "separator"),
    [("crane 3,400\nsloth 2,100", " "), ("crane;0,3\nsloth;0,2", ";"), ("crane,words,sloth", ",")],
)
def test_a_table_without_a_header(text, separator):
    assert (table_of(text).header, table_of(text).separator) == (None, separator)


def test_two_columns_for_one_role_are_named():
    with pytest.raises(MalformedError, match="columns 1 and 2 could be meant"):
        table_of("word,Word\ncrane,7").column("word")


def first_day(cells, heading=""):
    return read_dates([(1, read_date(cell, heading)) for cell in cells.split()])[0]


@pytest.mark.parametrize(
    ("cells", "heading", "day"),
    [
        ("01/02/2026 13/02/2026", "", date(2026, 2, 1)),
        (" ".join(f"01/0{day}/2026" for day in range(2, 9)), "", date(2026, 1, 2)),
        ("26/11/25 13/11/25", "", date(2025, 11, 26)),
        ("01/02/2026", "Date (DD/MM/YYYY)", date(2026, 2, 1)),
        ("01/02/26", "date mm/dd/yy", date(2026, 1, 2)),
        ("26/11/25", "date (yy/mm/dd)", date(2026, 11, 25)),
    ],
)
def test_the_order_of_a_date_must_show(cells, heading, day):
    assert first_day(cells, heading) == day


@pytest.mark.parametrize(
    "cells", ["01/01/2026 01/02/2026 01/03/2026", "26/12/01 26/11/25", "26/11/25", "25-12-01"]
)
def test_an_unclear_order_is_refused_with_the_cure(cells):
    with pytest.raises(MalformedError, match=r"could be .* Name the order"):
        first_day(cells)
